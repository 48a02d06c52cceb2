// The four commands, given a project.

#include "tests/app/support/command_desk.h"
#include "tests/core/support/project_runs.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace shufflescope::test;

namespace {

QString mapperWith(const QString &body)
{
    return "static class M extends Mapper<LongWritable, Text, LongWritable, Text> { protected void map(LongWritable "
           "key, Text value, Context context) throws IOException, InterruptedException { " +
           body + " } }";
}

const QString useMapper = "job.setMapperClass(M.class);";
/// Runs `job` first, and makes the job that follows read its output.
const QString chain = "job.waitForCompletion(true); job = Job.getInstance(); FileInputFormat.addInputPath(job, new "
                      "Path(args[1])); FileOutputFormat.setOutputPath(job, new Path(\"last\"));";

/// A desk with smallProject() in app/, and three rows in rows.txt.
class Desk : public CommandDesk {
public:
    explicit Desk(const QString &members = {}, const QString &setUp = {})
    {
        write("app/Driver.java", smallProject(members, setUp).sourceTexts.at("Driver.java").toUtf8());
        write("rows.txt", "b\na\nc\n");
    }

    [[nodiscard]] QJsonObject json(const QString &name) const { return QJsonDocument::fromJson(read(name)).object(); }
    [[nodiscard]] bool isUntouched() const
    {
        return entries() == QStringList{"app", "rows.txt"} && temporaries().isEmpty() &&
               read("rows.txt") == "b\na\nc\n";
    }
};

QString casePath(const QString &name)
{
    return '"' + sourcePath("tests/projects/" + name + "/job.toml") + '"';
}

} // namespace

class ProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void runsAJobFileAsHadoopDid()
    {
        Desk desk;
        QCOMPARE(desk.run("run " + casePath("stage1-map-only-cleaning") + " -o out --files all --counters c.json"), 0);
        const QString expected = sourcePath("tests/projects/stage1-map-only-cleaning/expected/");
        const QByteArray part = readFile(expected + "files/clean/parcels/part-m-00000");
        QCOMPARE(desk.entries("out"), entriesOf(expected + "files/clean/parcels"));
        QCOMPARE(desk.read("out/part-m-00000"), part);
        QCOMPARE(desk.read("all/clean/parcels/part-m-00000"), part);

        const QJsonValue job = QJsonDocument::fromJson(readFile(expected + "run.json"))["jobs"][0];
        QVariantMap counters = job["counters"].toObject().toVariantMap();
        counters.insert(job["own_counters"].toObject().toVariantMap());
        QCOMPARE(desk.json("c.json").toVariantMap(), counters);
        QVERIFY2(desk.messages.contains("\tDropped\n\t\tblank=2"), qPrintable(desk.messages));
    }

    void runsSourcesWithTheirArguments_data()
    {
        QTest::addColumn<QString>("sources");
        QTest::newRow("folder") << "app --main Driver";
        QTest::newRow("file") << "app/Driver.java";
    }

    void runsSourcesWithTheirArguments()
    {
        QFETCH(QString, sources);
        Desk desk("", "System.out.println(Arrays.asList(args)); System.err.println(\"aside\");");
        desk.write("app/Other.java", "class Other { public static void main(String[] args) {} }");
        QCOMPARE(desk.run("run " + sources + " --input rows.txt -o out -- d:\\in result --help -o"), 0);
        QCOMPARE(desk.read("out/part-r-00000"), "0\tb\n2\ta\n4\tc\n");
        QCOMPARE(desk.printed, "[d:\\in, result, --help, -o]\n");
        QVERIFY(desk.messages.startsWith("aside\n"));
    }

    void writesTheLastJobOrTheChosenOne()
    {
        Desk desk("", chain + "job.waitForCompletion(true); FileSystem.get(job.getConfiguration()).rename(new "
                              "Path(\"last\"), new Path(\"/moved\")); if (job != null) return;");
        desk.write("app/Driver.java", "import org.apache.hadoop.fs.FileSystem;" + desk.read("app/Driver.java"));
        QCOMPARE(desk.run("run app --input rows.txt -o out --files all --stages s.json"), 0);
        QCOMPARE(desk.read("out/part-r-00000"), "0\t0\tb\n4\t2\ta\n8\t4\tc\n");
        QCOMPARE(desk.entries("all"), (QStringList{"moved", "user"}));
        QCOMPARE(desk.json("s.json")["reducers"][0]["groups"][1][0], "4\t2\ta");

        QCOMPARE(desk.run("run app --input rows.txt -o out --overwrite --job 1 --stages s.json"), 0);
        QCOMPARE(desk.read("out/part-r-00000"), "0\tb\n2\ta\n4\tc\n");
        QCOMPARE(desk.json("s.json")["reducers"][0]["groups"][1][0], "2\ta");
    }

    void findsSeveralInputsInOneFolder()
    {
        Desk desk("", R"(FileInputFormat.setInputPaths(job, "/x/one.txt,/y/two.txt");)");
        desk.write("data/one.txt", "1\n");
        desk.write("data/two.txt", "2\n");
        desk.write("data/other.txt", "3\n");
        QCOMPARE(desk.run("run app --input data -o out"), 0);
        QCOMPARE(desk.read("out/part-r-00000").count('\n'), 2);
    }

    void usesTheJobFileInTheFolder()
    {
        Desk desk;
        const QByteArray job = "format = 2\n[project]\nsources = ['.']\n[project.files]\nin = '../rows.txt'\n";
        desk.write("app/rustfmt.toml", "edition = '2021'");
        desk.write("app/one.toml", job);
        QCOMPARE(desk.run("run app -o out"), 0);
        QCOMPARE(desk.read("out/part-r-00000").count('\n'), 3);

        desk.write("app/two.toml", job);
        QCOMPARE(desk.run("run app -o again"), 2);
        QVERIFY(!desk.entries().contains("again"));
    }

    void stagesAJobWithoutReducers()
    {
        Desk desk("", "job.setNumReduceTasks(0);");
        QCOMPARE(desk.run("run app --input rows.txt -o out --stages s.json"), 0);
        QCOMPARE(desk.json("s.json")["maps"].toArray().size(), 1);
        QCOMPARE(desk.json("s.json")["reducers"], QJsonValue(QJsonArray()));
    }

    void saysWhatWentWrong_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("words");
        const auto row = [](const char *name, const QString &members, const QString &setUp, const QString &options,
                            int status, const QStringList &words) {
            QTest::newRow(name) << members << setUp << options << status << words;
        };
        const QString input = "--input rows.txt ";
        const QString parses = mapperWith("if (key.get() > 0) Integer.parseInt(value.toString());");
        row("map throws", parses, useMapper, input, 1,
            {"Driver.java, line 2", "NumberFormatException: For input string: \"a\"", "line 2 of", "rows.txt"});
        row("failure ignored", parses, useMapper + "if (!job.waitForCompletion(true)) return;", input, 1,
            {"NumberFormat"});
        row("main throws", "", chain + "args[5].length();", input, 1, {"Driver.java, line 4", "ArrayIndexOutOfBounds"});
        row("no job", "", "System.exit(2);", input, 1, {"status 2, and ran no job"});
        row("no input", "", "", "", 1, {"Driver reads in, and no file", "--input", "Input path does not exist"});
        row("does not compile", "int x = \"\";", "new Driver();", input, 2, {"Driver.java, line 2"});
        row("missing input", "", "", "--input none.txt", 2, {"none.txt"});
        row("two inputs", "", "", input + input, 2, {"one --input"});
        row("wrong driver", "", "", input + "--main Nobody", 2, {"Nobody", "Driver"});
        row("no such job", "", "", input + "--job 2", 2, {"no job 2"});
        row("files in output", "", "", input + "--files out/all", 2, {"folder of its own"});
        row("counters over source", "", "", input + "--counters app/Driver.java --overwrite", 2, {"not replaced"});
        row("files over sources", "", "", input + "--files app --overwrite", 2, {"not replaced"});

        row("endless main", "", "while (job != null) {}", input, 1, {"Driver.java, line 4", "steps"});
        row("endless recursion", "static int f(int n) { return f(n + 1) + 1; }", "f(0);", input, 1,
            {"Driver.java, line 2", "StackOverflowError"});
        row("endless memory", "",
            "List<long[]> all = new ArrayList<>(); while (job != null) all.add(new long[1 << 20]);", input, 1,
            {"Driver.java, line 4", "512 MiB"});
        row("endless files", "", "for (int i = 0; job != null; i++) new File(\"f\" + i).mkdir();", input, 1,
            {"stopped"});
    }

    void saysWhatWentWrong()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(QString, options);
        QFETCH(QStringList, words);
        Desk desk(members, setUp);
        QTEST(desk.run("run app -o out " + options), "status");
        for (const QString &word : words)
            QVERIFY2(desk.messages.contains(word, Qt::CaseInsensitive), qPrintable(desk.messages));
        QVERIFY(desk.isUntouched());
    }

    void checkSaysHowToGiveTheInput()
    {
        Desk desk("", "");
        QCOMPARE(desk.run("check app"), 1);
        QVERIFY2(desk.messages.contains("--input"), qPrintable(desk.messages));
    }

    void keepsWhatAFailedProgramLeft()
    {
        Desk desk("", chain + "args[5].length();");
        QCOMPARE(desk.run("run app --input rows.txt -o out --files all"), 1);
        QCOMPARE(desk.entries(), (QStringList{"all", "app", "rows.txt"}));
        QCOMPARE(desk.read("all/user/student/out/part-r-00000"), "0\tb\n2\ta\n4\tc\n");
    }

    void passesOnAStatusOfTheDriversOwn()
    {
        Desk desk("", "System.exit(job.waitForCompletion(true) ? 1 : 0);");
        QCOMPARE(desk.run("run app --input rows.txt -o out"), 1);
        QVERIFY(desk.messages.contains("Every job succeeded"));
        QCOMPARE(desk.entries("out"), (QStringList{"_SUCCESS", "part-r-00000"}));
    }

    void keepsTheProgramOffTheDisk()
    {
        Desk desk("", R"(job.waitForCompletion(true);
            System.out.print(new File(args[2] + "/mine.txt").exists() + " " + new File(args[2] + "/mine.txt").delete());
            org.apache.hadoop.fs.FileSystem.getLocal(job.getConfiguration()).delete(new Path("file:" + args[2]), true);
            for (String name : new String[] {"in", args[2] + "/mine.txt", "../../../../up.txt", "out/..\\..\\..\\..\\back.txt"}) {
                new File(name).getAbsoluteFile().getParentFile().mkdirs();
                try (Writer file = new FileWriter(name)) { file.write("changed"); }
            }
            if (job != null) return;)");
        desk.write("mine.txt", "mine");
        QVERIFY2(desk.run("run app --input rows.txt -o out --files all -- in out \"" + desk.path(".") + '"') == 0,
                 qPrintable(desk.messages));
        QCOMPARE(desk.printed, "false false");
        QCOMPARE(desk.entries(), (QStringList{"all", "app", "mine.txt", "out", "rows.txt"}));
        QCOMPARE(desk.read("mine.txt"), "mine");
        QCOMPARE(desk.read("rows.txt"), "b\na\nc\n");
        for (const char *name : {"all/up.txt", "all/back.txt", "all/user/student/in"})
            QCOMPARE(desk.read(name), "changed");
    }

    void replacesOnlyAnEarlierOutput()
    {
        Desk desk("", "try (Writer file = new FileWriter(\"/log.txt\")) { file.write(\"x\"); }");
        const QString call = "run app --input rows.txt -o out --files all --counters out/c.json";
        QCOMPARE(desk.run(call), 0);
        QCOMPARE(desk.run(call), 2);
        desk.write("out/part-m-00007", "");
        QCOMPARE(desk.run(call + " --overwrite"), 0);
        QCOMPARE(desk.entries("out"), (QStringList{"_SUCCESS", "c.json", "part-r-00000"}));

        for (const QString name : {"out/notes/mine.txt", "all/user/mine.txt"}) {
            desk.write(name, "mine");
            QCOMPARE(desk.run(call + " --overwrite"), 2);
            QVERIFY2(desk.messages.contains("mine.txt"), qPrintable(desk.messages));
            QVERIFY(QFile::remove(desk.path(name)));
        }
    }

    void neverReplacesTheProjectsOwnData()
    {
        Desk desk;
        desk.write("app/data.csv", "x\n");
        QCOMPARE(desk.run("export app --as csv -o app/data.csv --overwrite -- data.csv out"), 2);
        QCOMPARE(desk.read("app/data.csv"), "x\n");
        QCOMPARE(desk.run("export app --as csv -o app/result.csv -- data.csv out"), 0);
        QVERIFY(desk.messages.contains("the project's own data.csv"));
    }

    void stopsAtCtrlC()
    {
#ifdef Q_OS_UNIX
        // No row passes a limit, but all of them would take hours.
        Desk desk(
            mapperWith("System.out.println(); for (int i = 0; i < 1000000; i++) context.getCounter(\"a\", \"b\");"),
            useMapper);
        desk.write("app/many.txt", QByteArray("row\n").repeated(100'000));
        desk.start("run app --input app/many.txt -o out --files all");
        QVERIFY(desk.process.waitForReadyRead(Desk::patience));
        kill(static_cast<pid_t>(desk.process.processId()), SIGINT);
        QCOMPARE(desk.finish(), 130);
        QVERIFY(desk.isUntouched());
#else
        QSKIP("Windows sends Ctrl+C only to all programs of a console, and a test has no console.");
#endif
    }

    void rendersAnyJobOfAChain()
    {
        Desk desk("", chain);
        QCOMPARE(desk.run("render app --input rows.txt -o last.png --size 640x360"), 0);
        QVERIFY(desk.messages.contains("job 2 of 2"));
        QCOMPARE(desk.run("render app --input rows.txt -o first.png --size 640x360 --job 1"), 0);
        QCOMPARE(QImage(desk.path("first.png")).size(), QSize(640, 360));
        QVERIFY(QImage(desk.path("first.png")) != QImage(desk.path("last.png")));

        desk.write("many.txt", QByteArray("row\n").repeated(3000));
        QCOMPARE(desk.run("render app --input many.txt --list"), 2);
        QVERIFY(desk.messages.contains("--rows"));
        QCOMPARE(desk.run("render app --input many.txt --list --rows 3 --job 1"), 0);
        QVERIFY(desk.printed.startsWith("0\t"));
    }

    void checksAnyJobOfAChain()
    {
        Desk desk(mapperWith("Integer.parseInt(value.toString());"), chain + useMapper);
        QCOMPARE(desk.run("check app --input rows.txt --json"), 1);
        const QJsonValue finding = QJsonDocument::fromJson(desk.printed.toUtf8())[0];
        QCOMPARE(finding["id"], "bad-line");
        QCOMPARE(finding["job"], 2);
        QCOMPARE(finding["line"], 2);
        QVERIFY(finding["file"].toString().endsWith("Driver.java"));
        QCOMPARE(desk.run("check app --input rows.txt --json --job 1"), 1);
        QVERIFY(!desk.printed.contains("bad-line"));
        QCOMPARE(Desk().run("check app --input rows.txt --job 2"), 2);
    }

    void refusesAProjectsOptionsForOtherJobs()
    {
        Desk desk;
        const QString call = "run \"" + sourcePath("sample-data/secondary-sort.toml") + "\" -o out ";
        for (const char *option : {"--files all", "--main A", "--job 1", "-- in out"}) {
            QCOMPARE(desk.run(call + option), 2);
            QVERIFY2(desk.messages.contains("for a project"), qPrintable(desk.messages));
        }
    }
};

QTEST_GUILESS_MAIN(ProjectCommandsTest)
#include "project_commands_test.moc"
