#include "core/lesson/lesson_file.h"
#include "core/lesson/marking.h"
#include "core/lesson/rehearsal.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"
#include "tests/core/support/files.h"
#include "tests/core/support/lesson_example.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

using Edit = std::function<void(Job &)>;
Q_DECLARE_METATYPE(Edit)

namespace {

QStringList lessonFiles()
{
    return QDir(sourcePath("resources/lessons")).entryList({"[0-9]*.toml"}, QDir::Files, QDir::Name);
}

/// Counting from 1, as the list does.
Lesson bundled(int number)
{
    return loadLesson(sourcePath("resources/lessons/" + lessonFiles().at(number - 1)));
}

Edit java(CodePlace place, const QString &code)
{
    return [=](Job &job) { job.setJava(place, code); };
}

Edit compareTo(const QString &body)
{
    return [=](Job &job) {
        job.setJava(CodePlace::Sort, "public int compareTo(" + job.keyClass() + " o) { " + body + " }");
    };
}

Edit getPartition(const QString &body)
{
    return [=](Job &job) {
        job.setJava(CodePlace::Partition, "public int getPartition(" + job.keyClass() + " key, " + job.valueClass() +
                                              " value, int n) { " + body + " }");
    };
}

Edit rules(const std::vector<RuleTerm> &sort, const std::vector<RuleTerm> &group = {})
{
    return [=](Job &job) {
        job.sort = {sort};
        job.group = {group};
    };
}

TaskMark markEdit(int lesson, const Edit &edit)
{
    const LessonTask task = *bundled(lesson).task;
    Job job = task.job;
    edit(job);
    return markTask(task, job);
}

std::vector<LessonText> textsOf(const Lesson &lesson)
{
    std::vector<LessonText> texts = lesson.task->hints;
    texts.insert(texts.end(), {lesson.title, lesson.summary, lesson.task->text, lesson.task->explanation});
    for (const LessonPage &page : lesson.pages) {
        texts.insert(texts.end(), {page.text, page.explanation});
        if (!page.prediction)
            continue;
        texts.push_back(page.prediction->question);
        for (const PredictionChoice &choice : page.prediction->choices) {
            if (choice.text.in("en") != choice.value)
                texts.push_back(choice.text);
        }
    }
    return texts;
}

void verifyInAllLanguages(const LessonText &text)
{
    static const QRegularExpression han("\\p{Han}");
    const QByteArray english = text.in("en").toUtf8();
    QVERIFY2(text.versions.keys() == lessonLanguages(), english);
    // Chinese courses leave these terms in English.
    const bool staysEnglish = english == "Shuffle" || english == "MapTask" || english == "ReduceTask";
    for (const char *code : {"zh_CN", "zh_TW"})
        QVERIFY2(text.in(code).contains(han) || staysEnglish, english);
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreSixteenLessons() { QCOMPARE(lessonFiles().size(), 16); }

    // The explanations quote these answers, so a change in one must be followed in the text.
    void runsGiveTheAnswersThatTheLessonsExplain_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QStringList>("answers");
        const std::vector<QStringList> course = {
            {"2", "8", "(60, 51)", "", "", "60"},
            {"zero", "512, 54, 51, 52, 62, 53, 53, 522", "53, 62, 512, 522, 54, 53, 52, 51"},
            {"negative", "38", "51, 52, 53, 53, 54, 62, 512, 522"},
            {"(7335, 110349, 117684)", "3", "19"},
            {"(6960, 690, 7650)", "", "2", "(50, 51)"},
            {"0000002 Pdt_05 722.4", "6", "1"},
            {"(0000002, Pdt_03, 522.8)", "0000002 Pdt_04 122.4 3", "B 70", "A 5 0"},
            {"0", "28", "0", "", ""},
            {"84", "11", "5", "178"},
            {"2", "62", "A 71.0", "A 65.0", ""},
            {"42", "2", "1", "10"},
            {"28", "13500000003 60 5", "reduce", "reduce"},
            {"44", "6", "43", "12"},
            {"4", "1001 pen, 1001 pen, 1001 pen", "9", "0"},
            {"be", "1", "4", "1"},
            {"22", "22", "2", "10"},
        };
        for (int index = 0; index < std::ssize(course); ++index)
            QTest::newRow(qPrintable(lessonFiles().at(index))) << index + 1 << course[index];
    }
    void runsGiveTheAnswersThatTheLessonsExplain()
    {
        QFETCH(int, number);
        QFETCH(QStringList, answers);
        const Lesson lesson = bundled(number);
        QStringList found;
        for (const RehearsedPage &page : rehearse(lesson)) {
            QVERIFY(page.from < page.to);
            found += page.answer;
        }
        QCOMPARE(found, answers);
        QVERIFY(markTask(*lesson.task, lesson.task->job).fault);
        QVERIFY(!markTask(*lesson.task, lesson.task->solution).fault);
    }

    void everyTextIsInAllThreeLanguages()
    {
        for (int number = 1; number <= lessonFiles().size(); ++number) {
            for (const LessonText &text : textsOf(bundled(number)))
                verifyInAllLanguages(text);
        }
        const auto glossary = loadGlossary(sourcePath("resources/lessons/glossary.toml"));
        QVERIFY(glossary.size() >= 20);
        for (const GlossaryTerm &term : glossary) {
            verifyInAllLanguages(term.name);
            verifyInAllLanguages(term.meaning);
        }
    }

    void missingLanguageFallsBackToTheNearest()
    {
        const LessonText both = {{{"en", "spill"}, {"zh_CN", "溢写"}}};
        QCOMPARE(both.in("en"), "spill");
        QCOMPARE(both.in("zh_TW"), "溢写");
        const LessonText one = {{{"zh_TW", "溢寫"}}};
        QCOMPARE(one.in("en"), "溢寫");
    }

    void otherRightAnswersPass_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<Edit>("edit");
        QTest::newRow("default buffer") << 1 << Edit([](Job &job) { job.shuffle = {}; });
        QTest::newRow("minimum by if") << 2
                                       << java(CodePlace::Reduce,
                                               "long least = values.iterator().next().get();"
                                               "for (LongWritable v : values) if (v.get() < least) least = v.get();"
                                               "write(key.get(), least);");
        QTest::newRow("secondary sort in Java") << 3 << Edit([](Job &job) {
            compareTo("return first != o.first ? first - o.first : o.second - second;")(job);
            job.group.by = {{"first", true}};
        });
        QTest::newRow("ties by downflow") << 4 << rules({{"total", true}, {"downflow"}});
        QTest::newRow("other ranges") << 5
                                      << getPartition(
                                             "return key.getTotal() > 10000 ? 0 : key.getTotal() > 3000 ? 1 : 2;");
        QTest::newRow("sampled ranges") << 5 << Edit([](Job &job) { job.partition = {3, {}, {}, true, {}}; });
        QTest::newRow("a third field") << 6 << rules({{"orderId"}, {"price"}, {"productId", true}}, {{"orderId"}});
        QTest::newRow("key as text") << 7
                                     << java(CodePlace::Reduce, "String first = key.toString(); int n = 0;"
                                                                "for (NullWritable v : values) n++; write(first, n);");
        QTest::newRow("floorMod") << 8 << getPartition("return Math.floorMod(key.getFirst() / 10, n);");
        QTest::newRow("hash rule") << 8 << Edit([](Job &job) { job.partition = {3, {"first"}, {}, false, {}}; });
        QTest::newRow("larger factor") << 9 << Edit([](Job &job) { job.shuffle.mergeFactor = 50; });
        QTest::newRow("iterator")
            << 10
            << java(CodePlace::Combine,
                    "double s = 0; int n = 0; Iterator<Part> it = values.iterator();"
                    "while (it.hasNext()) { Part p = it.next(); s += p.getSum(); n += p.getCount(); }"
                    "emit(key.toString(), s, n);");
        QTest::newRow("minimum to the context")
            << 2
            << java(CodePlace::Reduce, "long least = Long.MAX_VALUE;"
                                       "for (LongWritable v : values) least = Math.min(least, v.get());"
                                       "context.write(key, new LongWritable(least));");
        QTest::newRow("key as text to the context")
            << 7
            << java(CodePlace::Reduce, "Text first = new Text(key.toString()); int n = 0;"
                                       "for (NullWritable v : values) n++; context.write(first, new IntWritable(n));");
        QTest::newRow("a new bean to the context")
            << 10
            << java(CodePlace::Combine,
                    "double s = 0; int n = 0; for (Part p : values) { s += p.getSum(); n += p.getCount(); }"
                    "context.write(key, new Part(s, n));");
        QTest::newRow("rule for Java") << 11 << rules({{"total", true}});
    }
    void otherRightAnswersPass()
    {
        QFETCH(int, lesson);
        QFETCH(Edit, edit);
        const TaskMark mark = markEdit(lesson, edit);
        QVERIFY2(!mark.fault, qPrintable(mark.fault ? mark.fault->text() : QString()));
    }

    void wrongAnswersAreToldWhy_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("onSecondData");
        QTest::addColumn<bool>("hasStep");
        const Edit none = [](Job &) {};
        QTest::newRow("still two spills") << 1 << Edit([](Job &job) { job.shuffle.bufferBytes = 700; })
                                          << "is 126, and can be brought down to 84" << false << true;
        QTest::newRow("data emptied") << 1 << Edit([](Job &job) {
            job.input.files.clear();
            job.input.text = "1 2\n";
        }) << "is 126" << false << true;
        QTest::newRow("first value") << 2 << none << "part-r-00000 is:\n20  522\nIt should be:\n20  21" << false
                                     << true;
        QTest::newRow("writes nothing") << 2 << java(CodePlace::Reduce, "int unused = 0;") << "lacks this line:\n1  2"
                                        << false << true;
        QTest::newRow("does not compile") << 2 << java(CodePlace::Reduce, "write(kye);") << "kye" << false << false;
        QTest::newRow("no grouping") << 3 << rules({{"first"}, {"second", true}})
                                     << "A group was split. The keys (7, 82) and (7, 8)" << false << true;
        QTest::newRow("reducer rewritten")
            << 3 << java(CodePlace::Reduce, "write(key);") << "without changing the reduce code" << false << false;
        QTest::newRow("one busy reducer")
            << 5 << getPartition("return 0;") << "ReduceTask 0 gets 21 of the 21" << false << true;
        QTest::newRow("one reducer") << 5 << Edit([](Job &job) { job.partition.reducers = 1; })
                                     << "the number of reducers" << false << false;
        QTest::newRow("hard-coded") << 7
                                    << java(CodePlace::Reduce,
                                            R"(if (key.getPrice() == 222.8) write("0000001\tPdt_01\t222.8\t2");
                                               if (key.getPrice() == 722.4) write("0000002\tPdt_05\t722.4\t3");
                                               if (key.getPrice() == 232.8) write("0000003\tPdt_06\t232.8\t2");)")
                                    << "lacks this line" << true << true;
        QTest::newRow("abs of the least int")
            << 8 << getPartition("return Math.abs(key.getFirst()) % n;") << "Illegal partition" << true << true;
        QTest::newRow("default factor") << 9 << Edit([](Job &job) { job.shuffle.mergeFactor = 10; })
                                        << "is 132, and can be brought down to 126" << false << true;
        QTest::newRow("combiner removed")
            << 10 << java(CodePlace::Combine, {}) << "Reduce input records is 9" << false << true;
        QTest::newRow("counts the parts")
            << 10
            << java(CodePlace::Combine, "double s = 0; int n = 0; for (Part p : values) { s += p.getSum(); n++; }"
                                        "emit(key.toString(), s, n);")
            << "should be:\nA  71.0" << false << true;
        QTest::newRow("cast") << 11 << none << "Two groups were joined" << true << true;
        QTest::newRow("never 0") << 11 << compareTo("return total > o.total ? -1 : 1;")
                                 << "240) should share one reduce call" << false << true;
    }
    void wrongAnswersAreToldWhy()
    {
        QFETCH(int, lesson);
        QFETCH(Edit, edit);
        QFETCH(QString, reason);
        const TaskMark mark = markEdit(lesson, edit);
        QVERIFY(mark.fault);
        QVERIFY2(mark.fault->text().contains(reason), qPrintable(mark.fault->text()));
        QTEST(mark.onSecondData, "onSecondData");
        QTEST(mark.fault->step >= 0, "hasStep");
        if (mark.fault->step >= 0)
            QVERIFY(mark.fault->step <= traceJob(mark.job)->lastStep());
    }

    void wrongGroupsAreNamed_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("isShownAtPartition");
        QTest::newRow("by the grouping")
            << 3
            << "A group was split. The keys (7, 8) and (7, 82) should share one reduce call, but the comparator that "
               "groups them does not return 0."
            << false;
        QTest::newRow("by the sort")
            << 6
            << "A group was split. The keys (0000001, Pdt_02, 33.8) and (0000001, Pdt_01, 222.8) should share one "
               "reduce call, but the sort puts (0000002, Pdt_04, 122.4) between them."
            << false;
        QTest::newRow("by the partitioner")
            << 8
            << "A group was split. The keys (50, 52) and (50, 53) should share one reduce call, but the partitioner "
               "sends them to ReduceTask 0 and ReduceTask 1."
            << true;
        QTest::newRow("joined")
            << 4
            << "Two groups were joined. The keys (240, 0, 240) and (120, 120, 240) should be in different reduce "
               "calls, but the comparator that groups them returns 0."
            << false;
    }
    void wrongGroupsAreNamed()
    {
        QFETCH(int, lesson);
        QFETCH(bool, isShownAtPartition);
        const TaskMark mark = markEdit(lesson, [](Job &) {});
        QVERIFY(mark.fault);
        QTEST(mark.fault->text(), "reason");

        const auto trace = traceJob(mark.job);
        QVERIFY(mark.fault->text().contains(" and " + keyText(*trace, mark.fault->record)));
        const auto place = isShownAtPartition ? Waypoint::Kind::Partition : Waypoint::Kind::Group;
        const std::vector<Waypoint> path = pathOf(*trace, mark.fault->record);
        QVERIFY(std::any_of(path.begin(), path.end(), [&](const Waypoint &waypoint) {
            return waypoint.kind == place && waypoint.step == mark.fault->step;
        }));
    }

    // The phones that tie at 240 go to different ReduceTasks, but each phone gets its own line anyway.
    void aSplitThatChangesNoLineIsNotBlamed()
    {
        const TaskMark mark = markEdit(5, getPartition("return key.getUpflow() == 120 ? 0 : 1;"));
        QVERIFY(mark.fault);
        QVERIFY2(mark.fault->text().startsWith("Line 1 of part-r-00000 is"), qPrintable(mark.fault->text()));
    }

    void faultLeadsToTheStepThatWroteTheLine()
    {
        const TaskMark mark = markEdit(6, rules({{"orderId"}, {"price", true}}, {{"orderId"}}));
        const auto trace = traceJob(mark.job);
        const auto &lines = trace->reducers[0].lines;
        const auto written = std::find_if(lines.begin(), lines.end(),
                                          [&](const TracedOutputLine &line) { return line.step == mark.fault->step; });
        QVERIFY(written != lines.end());
        QVERIFY(mark.fault->text().simplified().contains("is: " + written->text.simplified()));
        QCOMPARE(trace->records[mark.fault->record].keyFields.join('\t'), written->text);
    }

    void tiedLinesMayChangePlaces()
    {
        const LessonTask task = *bundled(9).task;
        Job other = task.solution;
        other.shuffle.bufferBytes = defaultBufferBytes;
        const auto linesOf = [](const Job &job) {
            QStringList lines;
            const auto trace = traceJob(job);
            for (const TracedOutputLine &line : trace->reducers[0].lines)
                lines += line.text;
            return lines;
        };
        QVERIFY(linesOf(other) != linesOf(task.solution));

        LessonTask free = task;
        free.mayChange.push_back(JobPart::Buffer);
        QVERIFY(!markTask(free, other).fault);
    }

    void theDocumentedExampleWorks()
    {
        const Lesson lesson = loadLesson(writeFile(m_folder.filePath("水果.toml"), documentedLesson()));
        QCOMPARE(lesson.title.in("zh_CN"), "Sorting fruit");
        QVERIFY(lesson.pages[0].job.lesson.isEmpty());
        QCOMPARE(rehearse(lesson)[0].rightChoice, 0);
    }

    void aFailureCanBePredicted()
    {
        const QByteArray failing =
            documentedLesson()
                .replace("[lesson.task]", "[lesson.jobs.a]\nreduce.java = 'int n = 0; write(1 / n);'\n[lesson.task]")
                .replace("measure = \"key\"", "job = 'a'\nmeasure = 'outcome'")
                .replace("\"fig\"", "'failure'")
                .replace("call-start", "end");
        QCOMPARE(rehearse(loadLesson(writeFile(m_folder.filePath("failing.toml"), failing)))[0].rightChoice, 1);
    }

    void aStoredAnswerPicksItsChoice()
    {
        const QByteArray stored = documentedLesson().replace("measure = \"key\"", "answer = 'pear'");
        QCOMPARE(rehearse(loadLesson(writeFile(m_folder.filePath("stored.toml"), stored)))[0].rightChoice, 2);
    }

    void aFileSavedOnWindowsWorks()
    {
        const QByteArray saved = "\xEF\xBB\xBF" + documentedLesson().replace("\n", "\r\n");
        QCOMPARE(rehearse(loadLesson(writeFile(m_folder.filePath("notepad.toml"), saved)))[0].answer, "apple");
    }

    void typedAnswersAreReadKindly()
    {
        QVERIFY(isSameAnswer(" １１ ", "11"));
        QVERIFY(isSameAnswer("（50，51）", "(50, 51)"));
        QVERIFY(!isSameAnswer("1 1", "11"));
    }

    void aTypedNumberMayHaveAUnit()
    {
        for (const char *right : {"6次", "6 次", "6 times", "6个", "６筆", "6 Spills.", "6 reduce calls", "6 reducers",
                                  "6 passes", "共 6 条记录。", "6 個 ReduceTask"})
            QVERIFY2(isSameAnswer(right, "6"), right);
        for (const char *wrong :
             {"6.5", "6.5次", "16", "16 times", "-6", "6 or 7", "6 or more", "not 6", "6 million", "6 times 2", "6k",
              "6万", "6十次", "6次以上", "6或7次", "不是6", "6个半", "times", ""})
            QVERIFY2(!isSameAnswer(wrong, "6"), wrong);
        QVERIFY(isSameAnswer("6 bytes", "6 bytes"));
        QVERIFY(!isSameAnswer("6 records", "6 bytes"));
    }

    void badLessonsAreRefusedWithTheirLine_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("cause");
        // The text that stands on the line that the error must name.
        QTest::addColumn<QByteArray>("where");
        const auto row = [](const char *name, const char *right, const char *wrong, const char *cause,
                            const char *where) {
            QTest::newRow(name) << QByteArray(right) << QByteArray(wrong) << QString(cause) << QByteArray(where);
        };
        const char *page = "[[lesson.page]]";
        const char *task = "[lesson.task]";
        row("misspelt key", "question =", "qestion =", "question", "qestion");
        row("misspelt step", "\"call-start\"", "\"call_start\"", "call-start", "call_start");
        row("misspelt measure", "measure = \"key\"", "measure = \"SPILED_RECORDS\"", "SPILLED_RECORDS", "SPILED");
        row("misspelt language", "title =", "title.zh_cn =", "zh_CN", "zh_cn");
        row("misspelt part", "[\"sort\"]", "[\"srot\"]", "sort", "srot");
        row("number for text", "\"Sorting fruit\"", "7", "title", "title");
        row("no title", "title = \"Sorting fruit\"", "", "title", "[lesson]");
        row("no answer", "measure = \"key\"", "", "measure", page);
        row("no stop", "to = { step = \"call-start\" }", "", "“to”", page);
        row("choices without question", "question =", "# ", "question", page);
        row("nth of 0", "step = \"call-start\"", "step = \"call-start\", nth = 0", "nth", "nth = 0");
        row("unknown variation", "measure =", "job = \"other\"\nmeasure =", "other", "job = ");
        row("variations in a circle", task, "[lesson.jobs.a]\nextends = \"a\"\n[lesson.task]", "itself", "extends");
        row("bad variation", "\"fruit desc\"", "\"friut desc\"", "friut", "friut");
        row("stop never reached", "\"call-start\"", "\"spill-combine\"", "no step that matches “to”", page);
        row("stop before start", "to =", "from = { step = \"end\" }\nto =", "not after", page);
        row("nothing to measure", "\"call-start\"", "\"end\"", "cannot be taken", page);
        row("no right choice", "[\"apple\", ", "[", "“apple”, which is not among", page);
        row("no such record", "to =", "follow = \"kiwi\"\nto =", "kiwi", page);
        row("nothing to do", "\"fruit desc\"", "\"fruit\"", "passes as it is handed out", task);
        row("solution out of bounds", "[\"sort\"]", "[\"group\"]", "does not pass its own task", task);
        row("a project's key", "to =", "chain_job = 2\nto =", "only for a lesson whose job is a project", "chain_job");
        row("bad second data", "plum 9", "plum nine", "nine", task);
    }
    void badLessonsAreRefusedWithTheirLine()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, cause);
        QFETCH(QByteArray, where);
        const QByteArray text = documentedLesson().replace(right, wrong);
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

    void aPlainJobIsNoLesson()
    {
        const QByteArray example = documentedLesson();
        const QString path = writeFile(m_folder.filePath("plain.toml"), example.left(example.indexOf("[lesson]")));
        QVERIFY_THROWS_EXCEPTION(Error, loadLesson(path));
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
