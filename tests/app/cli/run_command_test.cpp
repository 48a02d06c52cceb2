#include "tests/app/support/command_desk.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QTest>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

using namespace shufflescope::test;

namespace {

constexpr int patience = CommandDesk::patience;

QByteArray pairsJob(const QByteArray &more = {})
{
    return "format = 1\n[input]\nfiles = ['pairs.txt']\ncolumns = ['first: int', 'second: int']\n"
           "[map]\nkey = ['first: int']\nvalue = ['second: IntWritable']\n" +
           more;
}

QByteArray java(const QByteArray &code)
{
    return "java = '''\n" + code + "'''\n";
}

/// A desk with a job and its input.
class Desk : public CommandDesk {
public:
    explicit Desk(const QByteArray &job = pairsJob(), const QByteArray &rows = "2\t20\n1\t10\n")
    {
        write("job.toml", job);
        write("pairs.txt", rows);
    }

    void addEarlierOutput() const
    {
        write("out/part-r-00000", "earlier\n");
        write("out/_SUCCESS", "");
    }

    /// The earlier output stands, and nothing is left beside it or in the temporary folder.
    [[nodiscard]] bool isUntouched() const
    {
        return entries() == QStringList{"job.toml", "out", "pairs.txt"} && temporaries().isEmpty() &&
               entries("out") == QStringList{"_SUCCESS", "part-r-00000"} && read("out/part-r-00000") == "earlier\n";
    }

#ifdef Q_OS_LINUX
    void limit(int resource, rlim_t most)
    {
        process.setChildProcessModifier([=] {
            const rlimit both = {most, most};
            setrlimit(static_cast<decltype(RLIMIT_AS)>(resource), &both);
        });
    }
#endif
};

} // namespace

class RunCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatHadoopWrites()
    {
        const QString folder = sourcePath("tests/conformance/course-word-count/");
        Desk desk;
        QCOMPARE(desk.run("run \"" + folder + "job.toml\" -o 结果/out --counters c.json --stages 结果/out/s.json"), 0);
        QCOMPARE(desk.entries("结果/out"), (QStringList{"_SUCCESS", "part-r-00000", "part-r-00001", "s.json"}));
        QCOMPARE(desk.read("结果/out/part-r-00001"), readFile(folder + "expected/part-r-00001"));
        QCOMPARE(desk.read("c.json"), readFile(folder + "expected/counters.json"));
        QCOMPARE(desk.read("结果/out/s.json"), readFile(folder + "expected/stages.json"));
        QVERIFY(desk.messages.contains("\t\tSpilled Records=72"));
        QCOMPARE(desk.printed, "");
    }

    void takesOtherInputAndPrintsTheConsole()
    {
        Desk desk(pairsJob(java("System.out.println(\"saw \" + first); emit(first, second);")));
        desk.write("a.csv", "first,second\n9,1\n");
        desk.write("b.txt", "8\t2\n");
        QCOMPARE(desk.run("run job.toml --input a.csv --input b.txt -o out"), 0);
        QCOMPARE(desk.read("out/part-r-00000"), "8\t2\n9\t1\n");
        QVERIFY(desk.messages.startsWith("saw 9\nsaw 8\n"));
    }

    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("answer");
        QTest::newRow("help") << "--help"
                              << "render";
        QTest::newRow("a command's help") << "run -h"
                                          << "--overwrite";
        QTest::newRow("version") << "--version"
                                 << "shufflescope-cli " SHUFFLESCOPE_VERSION;
        QTest::newRow("Chinese") << "run --help --language zh_CN"
                                 << "计数器";
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, answer);
        Desk desk;
        QCOMPARE(desk.run(arguments), 0);
        QVERIFY(desk.printed.contains(answer));
    }

    void refusesABadCall_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << ""
                                    << "command is missing";
        QTest::newRow("unknown command") << "walk job.toml"
                                         << "no command walk";
        QTest::newRow("unknown option") << "run job.toml -o new --fast"
                                        << "fast";
        QTest::newRow("unknown language") << "run job.toml -o new --language fr"
                                          << "no language fr";
        QTest::newRow("no job") << "run -o new"
                                << "job file is missing";
        QTest::newRow("two jobs") << "run job.toml b.toml -o new"
                                  << "b.toml is one too many";
        QTest::newRow("no output") << "run job.toml"
                                   << "--output";
        QTest::newRow("missing job") << "run none.toml -o new"
                                     << "none.toml";
        QTest::newRow("missing input") << "run job.toml -o new/deep --input none.txt"
                                       << "none.txt";
        QTest::newRow("bad input") << "run job.toml -o new --input job.toml"
                                   << "job.toml, line";
        QTest::newRow("output exists") << "run job.toml -o out"
                                       << "--overwrite";
        QTest::newRow("output is a file") << "run job.toml -o pairs.txt --overwrite"
                                          << "not a folder";
        QTest::newRow("output is under a file") << "run job.toml -o pairs.txt/new"
                                                << "pairs.txt";
        QTest::newRow("output is the input") << "run job.toml -o out --overwrite --input out"
                                             << "job's input";
        QTest::newRow("output holds the input") << "run job.toml -o . --overwrite"
                                                << "job's input";
        QTest::newRow("output holds other files") << "run job.toml -o . --overwrite --input /none"
                                                  << "holds job.toml";
        QTest::newRow("counters over the input") << "run job.toml -o new --overwrite --counters pairs.txt"
                                                 << "its input";
        QTest::newRow("stages over another file") << "run job.toml -o new --stages out/part-r-00000"
                                                  << "already exists";
        QTest::newRow("counters over the output") << "run job.toml -o new --counters new"
                                                  << "output";
        QTest::newRow("counters over a part") << "run job.toml -o new --counters new/part-r-00000"
                                              << "output";
        QTest::newRow("counters in no folder") << "run job.toml -o new --counters none/c.json"
                                               << "c.json";
        QTest::newRow("one file for both") << "run job.toml -o new --counters a --stages ./a"
                                           << "a file each";
    }

    void refusesABadCall()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        Desk desk;
        desk.addEarlierOutput();
        QCOMPARE(desk.run(arguments), 2);
        QVERIFY2(desk.messages.contains(message), qPrintable(desk.messages));
        QVERIFY(desk.isUntouched());
    }

    void replacesAnEarlierOutputWhole()
    {
        Desk desk;
        desk.addEarlierOutput();
        desk.write("out/part-r-00007", "stale\n");
        desk.write("out/.part-r-00007.crc", "from Hadoop");
        QCOMPARE(desk.run("run job.toml -o out/ --overwrite --counters c.json"), 0);
        QCOMPARE(desk.entries("out"), (QStringList{"_SUCCESS", "part-r-00000"}));
        QCOMPARE(desk.read("out/part-r-00000"), "1\t10\n2\t20\n");
        QCOMPARE(desk.run("run job.toml -o other --counters c.json"), 0);
        QCOMPARE(desk.entries(), (QStringList{"c.json", "job.toml", "other", "out", "pairs.txt"}));
    }

    void replacesItsOwnReportsInTheOutputFolder()
    {
        Desk desk;
        const QString call = "run job.toml -o out --overwrite --counters out/c.json";
        QCOMPARE(desk.run(call + " --stages ./out/s.json"), 0);
        desk.write("pairs.txt", "1\t1\n");
        QCOMPARE(desk.run(call + " --stages out/s.json"), 0);
        QVERIFY(desk.read("out/c.json").contains("\"MAP_INPUT_RECORDS\": 1,"));
        // This call would delete the stages and not replace them.
        QCOMPARE(desk.run(call), 2);
        QVERIFY2(desk.messages.contains("s.json"), qPrintable(desk.messages));
    }

    void writesNothingIntoAFolderThatTheJobReads()
    {
        Desk desk(pairsJob().replace("pairs.txt", "."));
        QCOMPARE(desk.run("run job.toml -o out"), 0);
        QCOMPARE(desk.run("run job.toml -o out --overwrite"), 0);
        QCOMPARE(desk.read("out/part-r-00000"), "1\t10\n2\t20\n");
        QCOMPARE(desk.run("run job.toml -o new --counters c.json"), 2);
        QCOMPARE(desk.run("run job.toml -o new --counters c.json --input pairs.txt"), 2);
        QCOMPARE(desk.entries(), (QStringList{"job.toml", "out", "pairs.txt"}));
    }

    void explainsAFailedJobAndKeepsTheEarlierOutput()
    {
        Desk desk(pairsJob("[reduce]\n" + java("write(key);\nwrite(1 / (key.getFirst() - 2));")));
        desk.addEarlierOutput();
        QCOMPARE(desk.run("run job.toml -o out --overwrite --counters c.json --stages s.json"), 1);
        for (const char *part : {"java.lang.ArithmeticException", "line 2", "(2, 20)"})
            QVERIFY2(desk.messages.contains(part), qPrintable(desk.messages));
        QVERIFY(desk.isUntouched());
    }

#ifdef Q_OS_LINUX
    void survivesAFailedWrite_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("option");
        QTest::addColumn<int>("mostKiB");
        QTest::addColumn<QString>("file");
        // The spills take 400,000 bytes, and the output about as much.
        QTest::newRow("spill") << QByteArray() << "" << 100 << "spills-";
        QTest::newRow("merge") << QByteArray("[shuffle]\nbuffer_bytes = 50000\nmerge_factor = 2\n") << "" << 600
                               << "spills-";
        QTest::newRow("output") << "[reduce]\n" + java("for (IntWritable v : values) write(v, v, v, v, v);") << ""
                                << 600 << "out/part-r-00000";
        QTest::newRow("stages") << QByteArray() << " --stages s.json" << 600 << "s.json";
        QTest::newRow("nothing at all") << QByteArray() << "" << 0 << "disk may be full";
    }

    void survivesAFailedWrite()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, option);
        QFETCH(int, mostKiB);
        QFETCH(QString, file);
        Desk desk(pairsJob(settings), numberedPairs(40'000, 1000));
        desk.addEarlierOutput();
        desk.limit(RLIMIT_FSIZE, mostKiB * rlim_t{1024});
        QCOMPARE(desk.run("run job.toml -o out --overwrite" + option), 2);
        QVERIFY2(desk.messages.contains(file), qPrintable(desk.messages));
        QVERIFY(desk.isUntouched());
    }
#endif

    void survivesASignal_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::addColumn<bool>("isKilled");
        // Each job prints far more than a pipe holds in one phase, and so waits there for the signal.
        const QByteArray print = "System.out.println(\"" + QByteArray(100, '.') + "\");";
        const QByteArray buffer = "[shuffle]\nbuffer_bytes = 300000\n";
        const std::pair<const char *, QByteArray> phases[] = {
            {"map", java("if (second > 35000) " + print + " emit(first, second);") + buffer},
            {"sort", "[sort]\n" + java("public int compareTo(Key o) { " + print + " return first - o.first; }")},
            {"merge",
             "[combine]\n" +
                 java("for (IntWritable v : values) { if (v.get() < 0) " + print + " emit(key.getFirst(), -1); }") +
                 buffer},
            {"reduce", "[reduce]\n" + java("for (IntWritable v : values) { write(v); " + print + " }")},
        };
        for (const auto &[phase, settings] : phases) {
            QTest::addRow("Ctrl+C in %s", phase) << pairsJob(settings) << false;
            QTest::addRow("kill in %s", phase) << pairsJob(settings) << true;
        }
    }

    void survivesASignal()
    {
        QFETCH(QByteArray, job);
        QFETCH(bool, isKilled);
#ifdef Q_OS_WIN
        if (!isKilled)
            QSKIP("Windows sends Ctrl+C only to all programs of a console, and a test has no console.");
#endif
        Desk desk(job, numberedPairs(40'000, 1000));
        desk.addEarlierOutput();
        desk.process.setReadChannel(QProcess::StandardError);
        desk.start("run job.toml -o out --overwrite --counters c.json");
        QVERIFY(desk.process.waitForReadyRead(patience));
#ifdef Q_OS_WIN
        desk.process.kill();
#else
        kill(static_cast<pid_t>(desk.process.processId()), isKilled ? SIGKILL : SIGINT);
#endif
        QCOMPARE(desk.finish(), isKilled ? -1 : 130);
        if (isKilled) {
            QVERIFY(!desk.isUntouched());
            QCOMPARE(desk.run("run missing.toml -o elsewhere"), 2);
        }
        QVERIFY(desk.isUntouched());
    }

#ifdef Q_OS_LINUX
    void refusesAReadOnlyFolder_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("around the output") << ".";
        QTest::newRow("the output itself") << "out";
    }

    void refusesAReadOnlyFolder()
    {
        QFETCH(QString, folder);
        Desk desk;
        desk.addEarlierOutput();
        // Root ignores permissions, so the program starts without root's privileges.
        desk.process.setChildProcessModifier([] { prctl(PR_SET_SECUREBITS, SECBIT_NOROOT); });
        QFile::setPermissions(desk.path(folder), QFile::ReadOwner | QFile::ExeOwner);
        const int status = desk.run("run job.toml -o out --overwrite");
        QFile::setPermissions(desk.path(folder), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(status, 2);
        QVERIFY2(desk.messages.contains("permission", Qt::CaseInsensitive), qPrintable(desk.messages));
        QVERIFY(desk.isUntouched());
    }
#endif

    void needsFewOpenFiles()
    {
        Desk desk(pairsJob("[partition]\nreducers = 1000\nby = ['first']\n"));
        for (int file = 0; file < 5000; ++file)
            desk.write(QString("many/%1.txt").arg(file), QByteArray::number(file) + "\t1\n");
#ifdef Q_OS_LINUX
        desk.limit(RLIMIT_NOFILE, 1024);
#endif
        QCOMPARE(desk.run("run job.toml --input many -o out"), 0);
        QCOMPARE(desk.entries("out").size(), 1001);
        QCOMPARE(desk.read("out/part-r-00999"), "999\t1\n1999\t1\n2999\t1\n3999\t1\n4999\t1\n");
    }

    void namesEachLimitUnderAMemoryCap_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("limit");
        const QByteArray row = "1\t2\n";
        const auto mapping = [](const QByteArray &code) { return pairsJob(java(code)); };
        QTest::newRow("line") << pairsJob() << row + QByteArray(3 << 20, '7') << 2 << "1 MiB";
        QTest::newRow("job file") << pairsJob('#' + QByteArray(17 << 20, '.')) << row << 2 << "16 MiB";
        QTest::newRow("Java") << mapping(QByteArray(70'000, ';')) << row << 2 << "64 KiB";
        QTest::newRow("nesting") << mapping("emit(1, " + QByteArray(20'000, '(') + '1' + QByteArray(20'000, ')') + ");")
                                 << row << 2 << "250";
        QTest::newRow("call depth") << pairsJob("[sort]\n" +
                                                java("public int compareTo(Key o) { return compareTo(o); }"))
                                    << row + row << 1 << "StackOverflowError";
        QTest::newRow("steps") << mapping("while (first > 0) second++;") << row << 1 << "steps";
        QTest::newRow("strings") << mapping("String s = \"ab\"; while (first > 0) s += s;") << row << 1 << "256 MiB";
        QTest::newRow("arrays") << mapping("long[] a = new long[2000000000];") << row << 1 << "256 MiB";
        QTest::newRow("reducers") << pairsJob("[partition]\nreducers = 1001\nby = ['first']\n") << row << 2 << "000";
        QTest::newRow("String field") << pairsJob().replace("first: int", "first: String")
                                      << QByteArray(70'000, 'x') + "\t1\n"
                                      << 1 << "65,535";
    }

    void namesEachLimitUnderAMemoryCap()
    {
        QFETCH(QByteArray, job);
        QFETCH(QByteArray, rows);
        QFETCH(QString, limit);
        Desk desk(job, rows);
        desk.addEarlierOutput();
#ifdef Q_OS_LINUX
        desk.limit(RLIMIT_AS, rlim_t{1} << 30);
#endif
        const int status = desk.run("run job.toml -o out --overwrite");
        QVERIFY2(desk.messages.contains(limit), qPrintable(desk.messages.left(500)));
        QTEST(status, "status");
        QVERIFY(desk.isUntouched());
    }
};

QTEST_GUILESS_MAIN(RunCommandTest)
#include "run_command_test.moc"
