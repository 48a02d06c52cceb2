// What a program sees of its private file system, where no JVM can be asked: other systems' paths, and the limits.

#include "tests/java/support/program_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;

namespace {

/// What the statements print, and then the error that ends them.
QString resultOf(const QString &statements)
{
    const QString source =
        "import java.io.*; import java.net.URI; import java.nio.file.Files; import java.nio.file.Paths;"
        "import java.util.zip.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*;"
        "import org.apache.hadoop.io.compress.*;"
        "public class Main { static void say(Object what) { System.out.print(what + \" \"); }"
        "public static void main(String[] args) throws Exception {"
        "Configuration conf = new Configuration(); FileSystem fs = FileSystem.get(conf);" +
        statements + "} }";
    const test::ProgramRun run = test::runProgram({{"Main.java", source}});
    return run.output + (run.error ? run.error->text() : QString());
}

} // namespace

class OwnFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyApiAndSpellingReachesTheSameFile();
    void copyingAPathToItselfOnHdfsLosesNothing();
    void theUsersDiskIsOutOfReach();
    void runawayCodeIsStopped_data();
    void runawayCodeIsStopped();
};

void OwnFilesTest::everyApiAndSpellingReachesTheSameFile()
{
    const QString result = resultOf(R"java(
        try (OutputStream out = fs.create(new Path("D:\\data\\in.txt"))) { out.write('7'); }
        say(new FileReader("d:/data/in.txt").read() - '0');
        say(Files.readAllLines(Paths.get("d:\\data", "in.txt")));
        say(new File("hdfs://hdp01:9000/d/data/in.txt").length());
        say(new File(new URI("file:///d:/data/in.txt")).exists());
        say(new File("d:\\data\\in.txt").getName());
        say(fs.exists(new Path(new URI("d:/data/in.txt#name"))));
        say(FileSystem.getLocal(conf).listStatus(new Path("file:///d:/data"))[0].getLen());
        Path remote = new Path("hdfs://hdp01:9000/d/data");
        say(remote.getFileSystem(conf).globStatus(new Path(remote, "*.txt"))[0].getPath());
        say(fs.makeQualified(new Path("out")));
    )java");
    QCOMPARE(result, "7 [7] 1 true in.txt true 1 hdfs://hdp01:9000/d/data/in.txt hdfs://localhost/user/student/out ");
}

void OwnFilesTest::copyingAPathToItselfOnHdfsLosesNothing()
{
    const QString result = resultOf(R"java(
        Files.write(Files.createDirectories(Paths.get("in")).resolve("a"), new byte[3]);
        fs.moveFromLocalFile(new Path("in"), new Path("in"));
        fs.copyToLocalFile(new Path("in/a"), new Path("in"));
        say(fs.getContentSummary(new Path("/")).getLength());
    )java");
    QCOMPARE(result, "3 ");
}

void OwnFilesTest::theUsersDiskIsOutOfReach()
{
    const QTemporaryDir disk;
    QVERIFY(QDir(disk.path()).mkdir("kept"));
    const QString result = resultOf("String disk = \"" + disk.path() + R"java(";
        say(new File(disk).exists());
        say(fs.delete(new Path("file:///" + disk), true));
        say(new File(disk, "new").mkdirs());
        say(new File(disk).list().length);
    )java");
    QCOMPARE(result, "false false true 1 ");
    QCOMPARE(QDir(disk.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"kept"});
}

void OwnFilesTest::runawayCodeIsStopped_data()
{
    QTest::addColumn<QString>("statements");
    QTest::addColumn<QString>("message");
    QTest::newRow("bytes") << "OutputStream out = fs.create(new Path(\"a\")); byte[] piece = new byte[65536];"
                              "while (true) try { out.write(piece); } catch (Throwable e) {}"
                           << "MB of files";
    QTest::newRow("gap") << "new RandomAccessFile(\"a\", \"rw\").setLength(Long.MAX_VALUE);"
                         << "MB of files";
    QTest::newRow("files") << "for (int i = 0; ; i++) new File(\"f\" + i).mkdir();"
                           << "files and folders";
    QTest::newRow("streams") << "new File(\"a\").createNewFile(); while (true) new FileInputStream(\"a\");"
                             << "without closing";
    QTest::newRow("bomb") << R"java(
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(member)) { out.write(new byte[1 << 20]); }
        try (OutputStream out = fs.create(new Path("a.gz"))) { for (int i = 0; i < 200; i++) member.writeTo(out); }
        InputStream in = new GzipCodec().createInputStream(fs.open(new Path("a.gz")));
        for (byte[] piece = new byte[65536]; in.read(piece) >= 0;) {}
    )java"
                          << "have unpacked to";
    QTest::newRow("other codec") << "new CompressionCodecFactory(conf).getCodec(new Path(\"a.bz2\"));"
                                 << "BZip2Codec";
}

void OwnFilesTest::runawayCodeIsStopped()
{
    QFETCH(QString, statements);
    QFETCH(QString, message);
    const QString result = resultOf(statements);
    QVERIFY2(result.contains(message), qPrintable(result));
}

QTEST_GUILESS_MAIN(OwnFilesTest)
#include "own_files_test.moc"
