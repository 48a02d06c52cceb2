#include "tests/core/support/project_runs.h"

#include "core/base/utf8.h"

#include <QFileInfo>

namespace shufflescope::test {
namespace {

QString textOf(const std::vector<NamedField> &fields)
{
    QStringList texts;
    for (const NamedField &field : fields)
        texts += field.name.isEmpty() ? field.text : field.name + '=' + field.text;
    return texts.join(',');
}

struct Watcher final : Observer {
    explicit Watcher(ProjectRun &seen) : run(seen) {}

    void rowRead(const ShownRow &row) override
    {
        run.rows += QString("%1:%2:").arg(QFileInfo(row.file).fileName()).arg(row.lineNumber) + textOfUtf8(row.text);
    }

    void emitted(RecordView record) override
    {
        const RecordFields fields = code->describe(record);
        run.records += textOf(fields.key) + " -> " + textOf(fields.value);
    }

    void lineWritten(const OutputLine &line) override { run.lines += textOfUtf8(line.text); }

    ProjectRun &run;
    JobCode *code = nullptr;
};

} // namespace

ProjectRun runProject(const ProjectSpec &spec, ProjectOptions options, bool isWatched)
{
    ProjectRun run;
    Watcher watcher(run);
    options.console = [&](QStringView text, bool isError) { run.printed += isError ? QStringView() : text; };
    if (isWatched) {
        options.observe = [&](const SubmittedJob &, JobCode &code) {
            run.outlines.push_back(code.outline());
            watcher.code = &code;
            return &watcher;
        };
    }
    try {
        run.result = Project(spec).run(options);
    } catch (const Error &error) {
        if (error.kind != Error::Kind::BadJob)
            throw;
        run.result.failure = error;
    }
    return run;
}

ProjectSpec smallProject(const QString &members, const QString &setUp, const QString &input)
{
    QString source;
    for (const char *package : {"conf", "fs", "io", "mapreduce", "mapreduce.lib.input", "mapreduce.lib.output"})
        source += QString("import org.apache.hadoop.%1.*; ").arg(package);
    source += "import java.io.*; import java.util.*; public class Driver {\n" + members +
              "\npublic static void main(String[] args) throws Exception { Job job = Job.getInstance(); "
              "FileInputFormat.addInputPath(job, new Path(args[0])); "
              "FileOutputFormat.setOutputPath(job, new Path(args[1]));\n" +
              setUp + "\nSystem.exit(job.waitForCompletion(true) ? 0 : 1); } }\n";
    return {.sourceTexts = {{"Driver.java", source}}, .files = {{.path = "in", .text = input}}};
}

QByteArray outputOf(const JobResult &job)
{
    QByteArray all;
    for (const auto &[path, file] : job.output)
        all += file->readAll();
    return all;
}

} // namespace shufflescope::test
