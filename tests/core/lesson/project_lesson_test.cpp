// Lessons whose job is a whole Hadoop project: their tasks as students answer them, and their files.

#include "core/lesson/lesson_file.h"
#include "core/lesson/lesson_run.h"
#include "core/lesson/marking.h"
#include "core/lesson/rehearsal.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QString lessonPath(int number)
{
    const QDir folder(sourcePath("resources/lessons"));
    return folder.filePath(folder.entryList({QString::number(number) + "-*.toml"}).at(0));
}

/// `edits` holds pairs of an old and a new text. Each old one stands in just one file.
Job edited(Job job, const QStringList &edits)
{
    for (qsizetype index = 0; index < edits.size(); index += 2) {
        int files = 0;
        for (auto &[name, text] : job.project->sourceTexts) {
            files += text.contains(edits[index]) ? 1 : 0;
            text.replace(edits[index], edits[index + 1]);
        }
        if (files != 1)
            qFatal("%d files have %s", files, qPrintable(edits[index]));
    }
    return job;
}

TaskMark markEditedSolution(int lesson, const QStringList &edits)
{
    const LessonTask task = *loadLesson(lessonPath(lesson)).task;
    return markTask(task, edited(task.solution, edits));
}

const QString salt = "page + \"#\" + count++ % 3";
const QString unsalt = "fields[0].substring(0, fields[0].lastIndexOf(\"#\"))";
const QString lastLine = "System.exit(second.waitForCompletion(true) ? 0 : 1);";

} // namespace

class ProjectLessonTest : public QObject {
    Q_OBJECT

private slots:
    void otherRightAnswersPass_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<QStringList>("edits");
        const auto row = [](const char *name, int lesson, const QStringList &edits) {
            QTest::newRow(name) << lesson << edits;
        };
        row("both in the other order", 12,
            {"out.writeLong(up);", "", "out.writeLong(down);", "out.writeLong(down); out.writeLong(up);",
             "up = in.readLong();", "", "down = in.readLong();", "down = in.readLong(); up = in.readLong();"});
        row("as text", 12, {"out.writeLong(", "out.writeUTF(\"\" + ", "in.readLong()", "Long.parseLong(in.readUTF())"});
        row("variable length", 12,
            {"out.writeLong(", "org.apache.hadoop.io.WritableUtils.writeVLong(out, ", "in.readLong()",
             "org.apache.hadoop.io.WritableUtils.readVLong(in)"});
        row("no largest size", 13, {"CombineTextInputFormat.setMaxInputSplitSize(job, 4 * 1024 * 1024);", ""});
        row("containsKey", 14, {"name != null", "names.containsKey(fields[1])"});
        row("the folder between is deleted", 15,
            {lastLine, "second.waitForCompletion(true); counts.getFileSystem(conf).delete(counts, true);"});
        row("a raw comparator", 15,
            {"Descending.class", "Falling.class", "public class RankDriver {",
             "public class RankDriver { static class Falling extends IntWritable.Comparator {"
             "public int compare(byte[] a, int s, int l, byte[] b, int t, int m) {"
             "return super.compare(b, t, m, a, s, l); } }"});
        row("salt in front", 16, {salt, "count++ % 3 + \"_\" + page", unsalt, "fields[0].split(\"_\", 2)[1]"});
        row("salt from the offset", 16, {salt, "page + \" \" + offset.get() % 3", unsalt, "fields[0].split(\" \")[0]"});
        row("random salt", 16, {salt, "page + \"#\" + new java.util.Random().nextInt(3)"});
        row("salt for the hot key alone", 16,
            {salt, "page.equals(\"home\") ? page + count++ % 3 : page", unsalt,
             "fields[0].startsWith(\"home\") ? \"home\" : fields[0]"});
    }
    void otherRightAnswersPass()
    {
        QFETCH(int, lesson);
        QFETCH(QStringList, edits);
        const TaskMark mark = markEditedSolution(lesson, edits);
        QVERIFY2(!mark.fault, qPrintable(mark.fault ? mark.fault->text() : QString()));
    }

    void wrongAnswersAreToldWhy_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("onSecondData");
        // Which job "Show me" opens, from 1; 0 if there is no step to show.
        QTest::addColumn<int>("job");
        const auto row = [](const char *name, int lesson, const QStringList &edits, const QString &reason, int job,
                            bool onSecondData = false) {
            QTest::newRow(name) << lesson << edits << reason << onSecondData << job;
        };
        row("no constructor", 12, {"public FlowBean() {", "void unused() {"}, "NoSuchMethodException", 1);
        row("a field is not written", 12, {"out.writeLong(down);", ""}, "EOFException", 1);
        row("a field is not read", 12, {"down = in.readLong();", ""}, "It should be:\n13500000003  5  60", 1);
        row("ints", 12, {"out.writeLong(", "out.writeInt((int) ", "in.readLong()", "in.readInt()"},
            "It should be:\n15000000004  3000000001  9000000008", 1, true);
        row("does not compile", 12, {"in.readLong()", "in.readlong()"}, "FlowBean.java", 0);
        row("another file", 12, {"up += flow.getUp();", "up += 0;"}, "without changing FlowReducer.java", 0);
        row("only a larger split", 13, {"job.setInputFormatClass(CombineTextInputFormat.class);", ""},
            "The job has 4 MapTasks. It may have at most 1.", 1);
        row("one file alone", 13, {"new Path(args[0])", "new Path(args[0], \"a.txt\")"}, "It should be:\nbear  5", 1);
        row("no job is run", 13, {"job.waitForCompletion(true)", "true"}, "ran no job", 0);
        row("an unknown product", 14, {"name != null", "true"}, "NullPointerException", 1, true);
        row("the wrong field", 14, {"names.get(fields[1])", "names.get(fields[0])"}, "lacks this line:\n1001  pen", 1);
        row("never started", 15, {lastLine, ""}, "stops after job 1", 0);
        row("ascending", 15, {"second.setSortComparatorClass(Descending.class);", ""}, "It should be:\nto  10", 2);
        row("no map types", 15, {"second.setMapOutputValueClass(Text.class);", ""}, "Type mismatch in value", 2);
        row("the same folder", 15, {"new Path(args[1])", "counts"}, "FileAlreadyExistsException", 0);
        row("the same salt for all", 16, {"count++ % 3", "page.length()"}, "all with the key home#4", 1);
        row("too much salt", 16, {"count++ % 3", "count++ + \"/\" + hashCode()"}, "Job 2: ReduceTask 0 gets 22", 2);
        row("salt left on", 16, {unsalt, "fields[0]"}, "Job 2: Line 1 of part-r-00000 is:\nblog#2", 2);
        row("cut at the first mark", 16, {"lastIndexOf", "indexOf"}, "faq", 2, true);
    }
    void wrongAnswersAreToldWhy()
    {
        QFETCH(int, lesson);
        QFETCH(QStringList, edits);
        QFETCH(QString, reason);
        const TaskMark mark = markEditedSolution(lesson, edits);
        QVERIFY(mark.fault);
        QVERIFY2(mark.fault->text().contains(reason), qPrintable(mark.fault->text()));
        QTEST(mark.onSecondData, "onSecondData");
        QTEST(mark.fault->step < 0 ? 0 : mark.fault->placeInChain + 1, "job");
        if (mark.fault->step >= 0)
            QVERIFY(mark.fault->step <= runLessonJob(mark.job).jobs.at(mark.fault->placeInChain)->lastStep());
    }

    // The text of the pages quotes these numbers.
    void theSplitsAreAsTheLessonSays()
    {
        const Lesson lesson = loadLesson(lessonPath(13));
        const auto linesOfEachMap = [&](int page) {
            QList<size_t> counts;
            const LessonRun run = runLessonJob(lesson.pages[page].job);
            for (const TracedMap &map : run.jobs[0]->maps)
                counts += map.lines.size();
            return counts;
        };
        QCOMPARE(linesOfEachMap(0), QList<size_t>({3, 3}));
        QCOMPARE(linesOfEachMap(1).size(), 9);
        QCOMPARE(linesOfEachMap(1).count(0U), 3);
        QCOMPARE(linesOfEachMap(2).size(), 2);
        QCOMPARE(linesOfEachMap(3).size(), 4);
    }

    void thePanelsSettingsAreNoWayRoundTheCode()
    {
        const LessonTask task = *loadLesson(lessonPath(16)).task;
        Job answer = task.solution;
        answer.project->overrides.reducers = 9;
        const TaskMark mark = markTask(task, answer);
        QVERIFY(mark.fault && mark.fault->text().contains("without changing the number of reducers"));
    }

    void theStudentsOwnDataIsNotUsed()
    {
        const LessonTask task = *loadLesson(lessonPath(13)).task;
        Job answer = task.job;
        answer.project->files.resize(1);
        const TaskMark mark = markTask(task, answer);
        QVERIFY(mark.fault && mark.fault->text().contains("4 MapTasks"));
    }

    void badLessonsAreRefusedWithTheirLine_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("cause");
        // The text that stands on the line that the error must name.
        QTest::addColumn<QByteArray>("where");
        const auto row = [](const char *name, const char *right, const char *wrong, const char *cause,
                            const char *where = nullptr) {
            QTest::newRow(name) << QByteArray(right) << QByteArray(wrong) << QString(cause)
                                << QByteArray(where ? where : wrong);
        };
        row("unknown file", "show = \"SwapMapper.java\"", "show = \"SwopMapper.java\"", "SwapMapper.java");
        row("text that is not there", "show_at = \"Job first\"", "show_at = \"Job third\"", "does not have this text");
        row("text that is there twice", "old = 'second.setMapOutputKeyClass(IntWritable'", "old = 'second.set'",
            "more than once");
        row("no such job", "show_at = \"Job first\"", "chain_job = 3", "last job is number 2", "[[lesson.page]]");
        row("misspelt picture", "\"overview-first\"", "\"overveiw\"", "overview");
        row("misspelt second data", "[lesson.task.second_data]\n\"in/words.txt\".text",
            "[lesson.task.second_data]\n\"in/words.txt\".txet", "text", "txet");
        row("sources on the disk", "[project]\n", "[project]\nsources = ['.']\n", "holds its own Java", "[project]");
    }
    void badLessonsAreRefusedWithTheirLine()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, cause);
        QFETCH(QByteArray, where);
        const QByteArray text = readFile(lessonPath(15)).replace(right, wrong);
        const QString path = writeFile(m_folder.filePath("bad.toml"), text);
        try {
            rehearse(loadLesson(path));
            QFAIL("It was accepted.");
        } catch (const Error &error) {
            QVERIFY2(error.message.text().contains(cause), qPrintable(error.text()));
            QCOMPARE(error.location.file, path);
            QCOMPARE(error.location.line, text.left(text.indexOf(where)).count('\n') + 1);
        }
    }

    void aFileSavedOnWindowsWorks()
    {
        const QByteArray saved = "\xEF\xBB\xBF" + readFile(lessonPath(12)).replace("\n", "\r\n");
        QCOMPARE(rehearse(loadLesson(writeFile(m_folder.filePath("notepad.toml"), saved)))[0].answer, "28");
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ProjectLessonTest)
#include "project_lesson_test.moc"
