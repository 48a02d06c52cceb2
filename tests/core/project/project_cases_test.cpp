// Runs each program in tests/projects and in the lessons, and compares what it did with what it did on real Hadoop.

#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "core/project/project_run.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include <zlib.h>

using namespace shufflescope;
using namespace shufflescope::test;

Q_DECLARE_METATYPE(ProjectSpec)

namespace {

QByteArray unpacked(const QString &name, QByteArray bytes)
{
    if (!name.endsWith(".gz"))
        return bytes;
    QByteArray content(1 << 20, '\0');
    z_stream stream = {};
    stream.next_in = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef *>(content.data());
    stream.avail_out = content.size();
    inflateInit2(&stream, MAX_WBITS + 16);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? content.left(static_cast<qsizetype>(stream.total_out)) : "not gzip: " + bytes;
}

QMap<QString, QByteArray> recordedFiles(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString path = entry.next();
        files[path.mid(folder.size())] = unpacked(path, readFile(path));
    }
    return files;
}

QMap<QString, QByteArray> filesLeft(const ProjectResult &result)
{
    QMap<QString, QByteArray> files;
    for (const auto &[path, file] : result.files) {
        if (const QByteArray bytes = file->readAll(); !bytes.startsWith("SEQ\x06"))
            files[path] = unpacked(path, bytes);
    }
    return files;
}

/// What the JVM adds to an exception is its own affair.
QString withoutJvmWords(QString exception)
{
    static const QRegularExpression words(R"((?<=NullPointerException): Cannot .*| \(.* in (unnamed )?module .*)");
    return exception.remove(words);
}

QString textOf(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// In the form of run.json, with only the counters that Hadoop's `recorded` has.
QJsonObject reportOf(const JobResult &result, const QJsonObject &recorded)
{
    QJsonObject report = {{"output", result.job.outputPath}, {"state", result.failure ? "FAILED" : "SUCCEEDED"}};
    if (result.failure) {
        report["error"] = withoutJvmWords(result.failure->javaException);
        return report;
    }
    QJsonObject counters;
    for (const Counter counter : allCounters()) {
        if (recorded["counters"].toObject().contains(idOf(counter)) || result.summary.counters[counter] != 0)
            counters[idOf(counter)] = result.summary.counters[counter];
    }
    QJsonObject own;
    for (const OwnCounter &counter : result.ownCounters) {
        // A recording leaves out the groups of Hadoop's own classes, such as that of MultipleOutputs.
        if (!counter.group.startsWith("org.apache.hadoop."))
            own[counter.group + '/' + counter.name] = counter.value;
    }
    report["counters"] = counters;
    report["own_counters"] = own;
    return report;
}

/// By the names of their recordings. A project that several pages share is named after the first.
std::map<QString, ProjectSpec> projectsOf(const Lesson &lesson)
{
    std::map<QString, ProjectSpec> projects;
    if (!lesson.task->job.project)
        return projects;
    for (auto page = lesson.pages.begin(); page != lesson.pages.end(); ++page) {
        if (std::ranges::find(lesson.pages, page->job, &LessonPage::job) == page)
            projects[QString("page-%1").arg(page - lesson.pages.begin() + 1)] = *page->job.project;
    }
    projects["solution"] = projects["second-data"] = *lesson.task->solution.project;
    projects["second-data"].files = lesson.task->secondFiles;
    return projects;
}

} // namespace

class ProjectCasesTest : public QObject {
    Q_OBJECT

private slots:
    void doesWhatHadoopDid_data()
    {
        QTest::addColumn<ProjectSpec>("project");
        QTest::addColumn<QString>("recording");
        QTest::addColumn<bool>("isWatched");
        const QString root = sourcePath("tests/projects/");
        for (const QString &name : entriesOf(root)) {
            const QString recording = root + name + "/expected";
            if (QFile::exists(recording + "/run.json")) {
                const ProjectSpec project = *loadJob(root + name + "/job.toml").project;
                QTest::newRow(qPrintable(name)) << project << recording << false;
                QTest::newRow(qPrintable(name + " watched")) << project << recording << true;
            }
        }
        for (const QFileInfo &file : QDir(sourcePath("resources/lessons")).entryInfoList({"[0-9]*.toml"})) {
            for (const auto &[name, project] : projectsOf(loadLesson(file.filePath()))) {
                const QString place = "lessons/" + file.baseName() + '/' + name;
                QTest::newRow(qPrintable(place)) << project << sourcePath("tests/" + place) << true;
            }
        }
    }

    void doesWhatHadoopDid()
    {
        QFETCH(ProjectSpec, project);
        QFETCH(QString, recording);
        QFETCH(bool, isWatched);
        const QJsonObject recorded = QJsonDocument::fromJson(readFile(recording + "/run.json")).object();
        const ProjectRun run = runProject(project, {}, isWatched);
        const ProjectResult &result = run.result;

        const auto failure = result.firstFailure();
        const QByteArray cause = failure ? failure->text().toUtf8() : QByteArray();
        QVERIFY2(result.failure.has_value() == recorded.contains("uncaught"),
                 result.failure ? qUtf8Printable(result.failure->text()) : "main did not throw");
        if (result.failure)
            QCOMPARE(withoutJvmWords(result.failure->javaException), withoutJvmWords(recorded["uncaught"].toString()));
        QVERIFY2(result.exitStatus == recorded["exit"].toInt(), cause);

        const QJsonArray jobs = recorded["jobs"].toArray();
        QCOMPARE(std::ssize(result.jobs), jobs.size());
        for (qsizetype i = 0; i < jobs.size(); ++i) {
            QJsonObject job = jobs[i].toObject();
            if (job.contains("error"))
                job["error"] = withoutJvmWords(job["error"].toString());
            const QString ours = textOf(reportOf(result.jobs[i], job));
            QVERIFY2(ours == textOf(job), ("\nours:   " + ours + "\nHadoop: " + textOf(job) + '\n').toUtf8() + cause);
        }

        QCOMPARE(run.printed.split('\n'), recorded["stdout"].toString().split('\n'));
        const auto ours = filesLeft(result);
        const auto theirs = recordedFiles(recording + "/files");
        QCOMPARE(ours.keys(), theirs.keys());
        for (const QString &path : ours.keys())
            QCOMPARE(ours[path].split('\n'), theirs[path].split('\n'));
    }
};

QTEST_GUILESS_MAIN(ProjectCasesTest)
#include "project_cases_test.moc"
