#pragma once

// A class's submissions, and small programs to hand in.

#include "core/job/job_file.h"
#include "core/marking/mark.h"
#include "core/project/sources.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace shufflescope::test::homework {

using namespace marking;

/// A folder of submissions, and their marks.
class Class {
public:
    /// QTemporaryDir cannot remove a name that is not UTF-8.
    ~Class() { std::filesystem::remove_all(QDir(m_folder.path()).filesystemPath()); }

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    void add(const QString &name, const QByteArray &content) const { writeFile(path(name), content); }
    void add(const QString &name, const Job &job) const { add(name, jobToToml(job, path(name))); }

    void mark(const Job &assignment)
    {
        try {
            mark(answerKeyOf(assignment));
        } catch (const Error &error) {
            QFAIL(qPrintable(error.text()));
        }
    }

    void mark(const AnswerKey &key)
    {
        for (const Mark &mark : markClass(listSubmissions(m_folder.path()), key))
            marks[mark.student] = mark;
    }

    /// The students whose names start with "right" must pass, and the others fail. Gives those of whom that is not
    /// true.
    [[nodiscard]] QString surprises() const
    {
        QStringList lines;
        for (const Mark &mark : marks) {
            if (mark.passed != mark.student.startsWith("right") || mark.passed != mark.differenceText().isEmpty() ||
                mark.needsCheck())
                lines += mark.student + ": " + (mark.passed ? "passed" : mark.differenceText());
        }
        return marks.isEmpty() ? "nobody was marked" : lines.join('\n');
    }

    QMap<QString, Mark> marks;

private:
    QTemporaryDir m_folder;
};

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
#define VERIFY_VERDICTS(group) QVERIFY2((group).surprises().isEmpty(), qPrintable((group).surprises()))

inline Job sample(const QString &name)
{
    return loadJob(sourcePath("sample-data/" + name + ".toml"));
}

inline Job changed(Job job, const std::function<void(Job &)> &change)
{
    change(job);
    return job;
}

inline QByteArray javaOf(const QString &members, const QString &setUp)
{
    return smallProject(members, setUp).sourceTexts.begin()->second.toUtf8();
}

/// It counts equal lines.
inline QByteArray counter(const QString &setUp = {})
{
    return javaOf("public static class M extends Mapper<LongWritable, Text, Text, IntWritable> {"
                  " protected void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException {"
                  " c.write(v, new IntWritable(1)); } }\n"
                  "public static class R extends Reducer<Text, IntWritable, Text, IntWritable> {"
                  " protected void reduce(Text k, Iterable<IntWritable> vs, Context c)"
                  " throws IOException, InterruptedException {"
                  " int n = 0; for (IntWritable v : vs) n += v.get(); c.write(k, new IntWritable(n)); } }",
                  "job.setMapperClass(M.class); job.setReducerClass(R.class); job.setOutputKeyClass(Text.class);"
                  " job.setOutputValueClass(IntWritable.class);" +
                      setUp);
}

inline QByteArray miscounter()
{
    return counter().replace("n = 0", "n = 1");
}

/// Its reducer gets each line, such as "a,90", under a key that is made of the line's cells `f`.
inline QByteArray ranker(const QString &key, const QString &reduce, const QString &cleanup = {})
{
    return javaOf("public static class M extends Mapper<LongWritable, Text, Text, Text> {"
                  " protected void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException {"
                  " String[] f = v.toString().split(\",\"); c.write(new Text(" +
                      key +
                      "), v); } }\n"
                      "public static class R extends Reducer<Text, Text, Text, Text> {"
                      " int n; List<String> all = new ArrayList<>();"
                      " protected void reduce(Text k, Iterable<Text> vs, Context c)"
                      " throws IOException, InterruptedException { for (Text v : vs) all.add(v.toString());" +
                      reduce +
                      "}"
                      " protected void cleanup(Context c) throws IOException, InterruptedException {" +
                      cleanup + "} }",
                  "job.setMapperClass(M.class); job.setReducerClass(R.class); job.setOutputKeyClass(Text.class);"
                  " job.setOutputValueClass(Text.class);");
}

inline Job projectOf(const QByteArray &java, const QString &rows = "b\na\nb\nc\n")
{
    Job job;
    job.project = {.sourceTexts = {{"Driver.java", java}}, .files = {{.path = "in", .text = rows}}};
    return job;
}

inline Job projectCase(const QString &name)
{
    return loadJob(sourcePath("tests/projects/" + name + "/job.toml"));
}

/// Hands in only the Java of a project, with texts replaced.
inline void addSources(const Class &group, const QString &student, const Job &job,
                       const QMap<QString, QString> &changes = {})
{
    for (java::SourceFile &file : loadSources(*job.project).java) {
        for (const QString &old : changes.keys())
            file.text.replace(old, changes[old]);
        group.add(student + '/' + QFileInfo(file.path).fileName(), file.text.toUtf8());
    }
}

} // namespace shufflescope::test::homework
