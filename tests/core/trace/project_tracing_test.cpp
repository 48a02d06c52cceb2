#include "core/job/job_file.h"
#include "core/trace/project_tracing.h"
#include "core/trace/queries.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

ProjectTrace traceOf(const QString &folder)
{
    return traceProject(Project(*loadJob(sourcePath(folder + "/job.toml")).project));
}

QString sourceLine(const CodePart &part, int line)
{
    return line > 0 ? part.source.section('\n', line - 1, line - 1).trimmed() : QString();
}

} // namespace

class ProjectTracingTest : public QObject {
    Q_OBJECT

private slots:
    void thePicturesFilesAreThoseThatTheJobWrote_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(sourcePath("tests/projects")).entryList({"stage*", "sound*"}, QDir::Dirs))
            QTest::newRow(qPrintable(name)) << name;
    }

    void thePicturesFilesAreThoseThatTheJobWrote()
    {
        QFETCH(QString, name);
        const ProjectTrace traced = traceOf("tests/projects/" + name);
        QVERIFY(!traced.jobs.empty());
        for (size_t job = 0; job < traced.jobs.size(); ++job) {
            const JobResult &result = traced.result.jobs.at(job);
            const Trace *trace = traced.jobs[job].trace.get();
            if (!trace)
                continue;
            for (const Counter counter : allCounters())
                QCOMPARE(trace->steps.back().counters[counter], result.summary.counters[counter]);
            for (const OutputFileView &shown : outputFilesOf(*trace)) {
                // The user's own output format leaves no part file.
                if (shown.name.isEmpty())
                    continue;
                const auto written = std::ranges::find(result.output, shown.name, &java::FileSystem::Entry::path);
                QVERIFY2(written != result.output.end(), qPrintable(shown.name));
                const QByteArray bytes = written->file->readAll();
                QString text;
                for (const TracedOutputLine *line : shown.lines)
                    text += line->text + '\n';
                if (!shown.name.endsWith(".gz") && !bytes.startsWith("SEQ"))
                    QCOMPARE(text, QString::fromUtf8(bytes));
            }
        }
    }

    void eachDecisionHasTheLineThatReturnedIt()
    {
        const ProjectTrace traced = traceOf("sample-data/projects/secondary-sort");
        const Trace &trace = *traced.jobs.at(0).trace;
        QSet<QString> sorting;
        QSet<QString> grouping;
        for (const Step &step : trace.steps) {
            if (step.kind() == StepKind::GroupCompare) {
                grouping += sourceLine(trace.outline.group, step.comparison()->verdict.javaLine);
            } else if (step.kind() == StepKind::SortCompare && !step.comparison()->verdict.byPartition) {
                const QString line = sourceLine(trace.outline.sort, step.comparison()->verdict.javaLine);
                QCOMPARE(line.contains("second"), trace.records[step.record()].keyFields.first() ==
                                                      trace.records[step.other()].keyFields.first());
                sorting += line;
            }
        }
        QCOMPARE(sorting.size(), 2);
        QVERIFY(grouping.size() == 1 && grouping.begin()->startsWith("return "));
        for (const TracedRecord &record : trace.records)
            QVERIFY(sourceLine(trace.outline.partitioner, record.placement.javaLine).startsWith("return "));
    }

    void aJobThatIsTooLargeStillRunsOnce()
    {
        const ProjectTrace traced =
            traceProject(Project(smallProject("", "System.out.println(\"begun\");", "b\na\nc\n")), {}, 2);
        QVERIFY(!traced.jobs.at(0).trace);
        QCOMPARE(outputOf(traced.result.jobs.at(0)), "0\tb\n2\ta\n4\tc\n");
        QCOMPARE(traced.console.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(ProjectTracingTest)
#include "project_tracing_test.moc"
