// What students may hand in, and the data and limits that it runs under.

#include "core/marking/marks_file.h"
#include "tests/core/support/marked_class.h"

#include <fstream>

using namespace shufflescope;
using namespace shufflescope::test;
using namespace shufflescope::test::homework;

namespace {

QString refusalOf(const Job &assignment)
{
    try {
        answerKeyOf(assignment);
    } catch (const Error &error) {
        return error.text();
    }
    return "It was accepted";
}

} // namespace

class SubmissionsTest : public QObject {
    Q_OBJECT

private slots:
    void severalProgramsAreAlwaysNamed()
    {
        Class group;
        for (const QString student : {"right-first", "right-same"})
            group.add(student + "/a/Driver.java", counter());
        group.add("right-first/b/Driver.java", miscounter());
        group.add("right-same/b/Driver.java", counter());
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        for (const Mark &mark : std::as_const(group.marks))
            VERIFY_CONTAINS(mark.notesText(), QString("%1/a/Driver.java\n%1/b/Driver.java").arg(mark.student));
    }

    void copiesOfAClassInOneFolderAreVersions()
    {
        Class group;
        for (const QString student : {"right-same", "right-copy"}) {
            group.add(student + "/Driver.java", counter().replace("n = 0", "n = Start.N"));
            group.add(student + "/Start - 副本.java", "public class Start { static int N = 0; }");
        }
        group.add("right-same/Start.java", "public class Start { static int N = 0; }");
        group.add("right-copy/Start.java", "public class Start { static int N = 1; }");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["right-same"].notesText(), "Start - 副本.java");
        VERIFY_CONTAINS(group.marks["right-copy"].notesText(), "Start.java");
    }

    void sourcesAreFoundInOddArchives()
    {
        Class group;
        writeZip(group.path("right-sources.jar"), {{"src/Driver.java", counter()}});
        writeZip(group.path("right-upward.zip"), {{"../src/Driver.java", counter()}});
        writeZip(group.path("compiled.jar"), {{"Driver.class", "x"}});
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["compiled"].differenceText(), "only compiled");
    }

    void aPathMayPass260Characters()
    {
        Class group;
        // On Windows the standard library, which cleans up after a Class, cannot reach that far.
        const auto remove = qScopeGuard([&] { QDir(group.path("right")).removeRecursively(); });
        group.add("right/" + QString("a-folder-with-a-long-name/").repeated(12) + "Driver.java", counter());
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
    }

#ifdef Q_OS_UNIX
    void aLinkIsNoSubmission()
    {
        Class group;
        group.add("right.java", counter());
        QVERIFY(QFile::link(group.path("right.java"), group.path("link.java")));
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["link"].differenceText(), "is a link");
        QCOMPARE(listSubmissions(group.path("."), {group.path("right.java")}).size(), size_t(1));
    }
#endif

    void theDataIsPutWhereverAProgramLooks()
    {
        Class group;
        group.add("right-windows.java", counter().replace("args[0]", "\"D:\\\\data\\\\words.txt\""));
        group.add("right-hdfs.java", counter().replace("args[0]", "\"hdfs://master:9000/input/*\""));
        group.add("right-shifted.java", counter().replace("args[1]", "args[2]").replace("args[0]", "args[1]"));
        group.add("right-careful.java",
                  counter("FileSystem fs = FileSystem.get(job.getConfiguration()); fs.exists(new Path(args[1]));"
                          " if (!fs.exists(new Path(args[0]))) return;"));
        group.add("right-own/Driver.java", counter().replace("args[0]", "\"words.txt\""));
        group.add("right-own/words.txt", "own\n");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);

        const Job join = projectCase("stage3-cache-file-join");
        Class joins;
        addSources(joins, "right-moved", join, {{"dorm/cache", "mine"}, {"\\\\dorm\\\\in", "\\\\data"}});
        addSources(joins, "right-renamed", join, {{"buildings.txt", "z.txt"}, {"price.txt", "a.txt"}});
        joins.mark(join);
        VERIFY_VERDICTS(joins);
    }

    void everySetOfHiddenDataCounts()
    {
        QTemporaryDir folder;
        Job assignment = projectOf(counter());
        assignment.assignment.emplace().hidden = {{"few", {}, "x\n"},
                                                  {"file", {writeFile(folder.filePath("h.txt"), "y\ny\n")}},
                                                  {.name = "many", .paths = {{"in", {}, "z\nz\nz\n"}}}};
        Class group;
        group.add("right.java", counter());
        group.add("capped.java", counter().replace("IntWritable(n)", "IntWritable(Math.min(n, 2))"));
        group.mark(assignment);
        VERIFY_VERDICTS(group);
        QVERIFY(group.marks["capped"].differenceText().startsWith("On the hidden data “many”: Line 1"));
        QCOMPARE(group.marks["capped"].job->project->files.front().text, "z\nz\nz\n");

        assignment.assignment->hidden.back().paths.front().path = "elsewhere";
        VERIFY_CONTAINS(refusalOf(assignment), "does not read the path elsewhere");
    }

    void theAnswerCannotBeHandedIn()
    {
        const QByteArray answer = "a\t1\nb\t2\nc\t1\n";
        Class group;
        group.add("right/Driver.java", counter());
        group.add("output/out/part-r-00000", answer);
        group.add("copies/Driver.java", counter("job.setNumReduceTasks(0);")
                                            .replace("args[0]", "\"answer.txt\"")
                                            .replace("c.write(v, new IntWritable(1))", "c.write(v, null)"));
        group.add("copies/answer.txt", answer);
        group.add("own-data.java",
                  counter("try (Writer w = new FileWriter(\"mine\")) { w.write(\"b\\na\\nb\\nc\\n\"); }")
                      .replace("args[0]", "\"mine\""));
        group.add("built-in.java", counter().replace("c.write(v, new IntWritable(1));",
                                                     "if (k.get() == 0) for (String w : \"a b b c\".split(\" \"))"
                                                     " c.write(new Text(w), new IntWritable(1));"));
        group.add("rules.toml", "format = 1\ninput.text = '''\n" + answer +
                                    "'''\nmap.key = ['w: Text']\n"
                                    "map.java = 'emit(line);'\n");
        group.add("borrows.toml", "format = 2\nproject.sources = ['right']\n");
        group.add("borrows-too/job.toml", "format = 2\nproject.sources = ['../right']\n");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["own-data"].differenceText(), "does not read the assignment's data");
        VERIFY_CONTAINS(group.marks["built-in"].differenceText(), "does not come from the input");
        VERIFY_CONTAINS(group.marks["borrows"].differenceText(), "was not handed in");
    }

    void onlyWhatTheAssignmentAllowsMayChange()
    {
        Job pairs = sample("secondary-sort");
        pairs.assignment.emplace().mayChange = {JobPart::Sort};
        Class group;
        group.add("right.toml", changed(pairs, [](Job &job) { job.reduceJava += "// mine\n"; }));
        group.add("reduce.toml", changed(pairs, [](Job &job) { job.reduceJava += "int unused;"; }));
        group.mark(pairs);
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["reduce"].differenceText(), "changes the reduce code");

        Job shop = projectCase("stage1-dearest-item");
        shop.assignment.emplace().mayChangeFiles = {"mr/SameOrder.java"};
        Class projects;
        addSources(projects, "right", shop, {{"\n", "\r\n  "}});
        projects.add("right-alone.java", readFile(shop.project->sources.front() + "/shop/mr/SameOrder.java"));
        addSources(projects, "driver", shop, {{"Tasks(2)", "Tasks(1)"}});
        projects.add("other/Other.java", "class Other {}");
        projects.mark(shop);
        VERIFY_VERDICTS(projects);
        VERIFY_CONTAINS(projects.marks["driver"].differenceText(), "DearestMain.java");

        shop.assignment->mayChangeFiles = QStringList{"Same.java"};
        VERIFY_CONTAINS(refusalOf(shop), "no such file");
    }

    void aMessySubmissionGetsItsResultOrAReason()
    {
        QTemporaryDir folder;
        const QByteArray inner = readFile(writeZip(folder.filePath("inner.zip"), {{"src/Driver.java", counter()}}));
        // In GBK, these are 张三 and 词.
        const QByteArray name = "\xD5\xC5\xC8\xFD";
        const QByteArray inGbk = counter().replace("c.write(v, ", "if (\"\xB4\xCA\".equals(\"\\u8bcd\")) c.write(v, ");
        Class group;
        writeZip(group.path("right-nested.zip"), {{"lab.zip", inner}, {"broken.zip", "PK"}, {"report.docx", "x"}});
        writeZip(group.path("right-mac.ZIP"), {{"a/Driver.java", counter()}, {"__MACOSX/a/._Driver.java", "\1"}});
        writeZip(group.path("right-gbk.zip"), {{name + "\\Driver.java", inGbk}});
        writeZip(group.path("right-upward.zip"), {{"/Driver.java", counter()}, {"../escaped.java", "class E {}"}});
        writeZip(group.path("built.zip"),
                 {{"pom.xml", ""}, {"src/Driver.java", miscounter()}, {"target/Driver.java", counter()}});
        group.add("right-drivers/Hello.java", "class Hello { public static void main(String[] a) {} }");
        group.add("right-drivers/A.java", miscounter().replace("class Driver", "class A"));
        group.add("right-drivers/Z.java", counter().replace("class Driver", "class Z"));
        group.add("right-drivers/Draft.java", "class Draft {");
        group.add("right-versions/old/Driver.java", miscounter());
        group.add("right-versions/v2/Driver.java", counter());
        group.add("packed.rar", "Rar!");
        group.add("paper.docx", inner);
        group.add("damaged.zip", inner.left(40));
        group.add("compiled/Driver.class", "x");
        group.add("mapper.java", "class M {}");
        group.add("slip.java", counter().replace("int n = 0;", "int n = 0"));
        group.add("bad.toml", "format = 1\n[map]\nkee = 1\n");
        QVERIFY(QDir().mkdir(group.path("empty")));
        group.add("__MACOSX/._paper.docx", "x");
        group.add(".DS_Store", "x");
        const QStringList before = entriesOf(group.path("."));
        group.mark(projectOf(counter()));

        VERIFY_VERDICTS(group);
        QCOMPARE(group.marks.size(), before.size() - 2);
        QCOMPARE(entriesOf(group.path(".")), before);
        VERIFY_CONTAINS(group.marks["right-drivers"].notesText(), "Z.java");
        VERIFY_CONTAINS(group.marks["right-versions"].notesText(), "v2/Driver.java");
        VERIFY_CONTAINS(group.marks["right-nested"].notesText(), "broken.zip");
        QVERIFY(group.marks["right-gbk"].job->project->sourceTexts.contains("right-gbk.zip/张三/Driver.java"));
        const QMap<QString, QString> reasons = {{"packed", "not a .zip"},      {"paper", "is a document"},
                                                {"damaged", "cannot be read"}, {"compiled", "only compiled"},
                                                {"mapper", "has no driver"},   {"slip", "slip.java, line 3"},
                                                {"bad", "bad.toml, line 3"},   {"empty", "is empty"}};
        for (const QString &student : reasons.keys())
            VERIFY_CONTAINS(group.marks[student].differenceText(), reasons[student]);
    }

    void entriesOfOneNameAreKeptApart()
    {
        Class group;
        group.add("li/Driver.java", counter());
        group.add("li.java", miscounter());
        group.add("1.5/Driver.java", counter());
        const QString twice =
            writeZip(group.path("twice.zip"), {{"a/Driver.java", miscounter()}, {"b/Driver.java", counter()}});
        writeFile(twice, readFile(twice).replace("b/Driver.java", "a/Driver.java"));
        QStringList students = {"1.5", "li", "li.java", "twice"};
#ifdef Q_OS_LINUX
        std::ofstream(group.path("").toStdString() + "/\xD5\xC5\xC8\xFD.java") << counter().toStdString();
        group.add("张三.java", miscounter());
        students << "张三.java"
                 << "张三.java (2)";
#endif
        group.mark(projectOf(counter()));
        QCOMPARE(group.marks.keys(), students);
        QVERIFY(group.marks["li"].passed && !group.marks["li.java"].passed && group.marks["twice"].passed);
        VERIFY_CONTAINS(group.marks["twice"].notesText(), "is there twice");
#ifdef Q_OS_LINUX
        QVERIFY(group.marks["张三.java"].passed && !group.marks["张三.java (2)"].passed);
#endif
    }

    void aRunawayHarmsOnlyItsOwnRow()
    {
        Class group;
        group.add("right.java", counter());
        group.add("throws.java", counter().replace("n = 0", "n = 1 / (k.getLength() - 1)"));
        group.add("exits.java", counter().replace("int n = 0;", "int n = 0; System.exit(3);"));
        group.add("recurses.java", counter("main(args);"));
        group.add("floods.java", counter().replace("c.write(k, ", "k.set(new byte[1 << 20]); for (;;) c.write(k, "));
        writeZip(group.path("bomb.zip"), {{"Driver.java", QByteArray(33 << 20, ' ')}});
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["throws"].differenceText(), "ArithmeticException");
        VERIFY_CONTAINS(group.marks["bomb"].differenceText(), "too large");

        Class slow;
        slow.add("loops.java", counter("for (int i = 0; i >= 0; i = (i + 1) % 9) {}"));
        AnswerKey key = answerKeyOf(projectOf(counter()));
        key.timeLimit = std::chrono::milliseconds(100);
        slow.mark(key);
        VERIFY_CONTAINS(slow.marks["loops"].differenceText(), "loop that never ends");
    }

    void anUnclosedCommentHidesNoChange()
    {
        Job pairs = sample("secondary-sort");
        pairs.assignment.emplace().mayChange = {JobPart::Sort};
        Class group;
        // The end of each of these comments must not be sought anew.
        group.add("many.toml",
                  changed(pairs, [](Job &job) { job.reduceJava += "int n;" + QString("/* ").repeated(20'000); }));
        group.add("code.toml", changed(pairs, [](Job &job) { job.reduceJava.prepend("/* "); }));
        group.mark(pairs);
        for (const char *student : {"many", "code"})
            VERIFY_CONTAINS(group.marks[student].differenceText(), "changes the reduce code");
    }

    void aFaultOfOurOwnHarmsOnlyItsRow()
    {
        Class group;
        group.add("right.java", counter());
        group.add("odd.java", counter("job.setNumReduceTasks(7);"));
        AnswerKey key = answerKeyOf(projectOf(counter()));
        key.output.runJob = [](JobCode &code, const RunOptions &options) {
            if (code.plan().reducers == 7)
                throw std::out_of_range("no such index");
            return runJob(code, options);
        };
        group.mark(key);
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["odd"].differenceText(), "failed while it marked this submission: no such index");
    }

    void aLateCancelKeepsTheEarlierMarks()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("marks.xlsx"), "earlier");
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Error,
                                 saveMarks({{"li"}}, MarksFormat::Xlsx, StagedOutput({path, true}), cancellation));
        QCOMPARE(readFile(path), "earlier");
        QCOMPARE(entriesOf(folder.path()), QStringList{"marks.xlsx"});
    }

    void anAssignmentWithoutAnAnswerIsRefused()
    {
        const Job pairs = sample("secondary-sort");
        VERIFY_CONTAINS(refusalOf(changed(pairs, [](Job &job) { job.assignment.emplace().isStudentCopy = true; })),
                        "students' copy");
        VERIFY_CONTAINS(refusalOf(changed(pairs, [](Job &job) { job.reduceJava = "int n;"; })), "writes nothing");
        VERIFY_CONTAINS(refusalOf(changed(pairs,
                                          [](Job &job) {
                                              job.assignment.emplace().hidden = {{"odd", {}, "1 2\n1 x\n"}};
                                          })),
                        "hidden data “odd”");
    }
};

QTEST_GUILESS_MAIN(SubmissionsTest)
#include "submissions_test.moc"
