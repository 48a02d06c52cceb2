// What can be told without a JVM. tests/hadoop/check.py compiles and runs the projects.

#include "core/export/hadoop/project.h"
#include "core/job/job_file.h"
#include "tests/core/support/files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Empty if there is no such class.
QString sourceOf(const HadoopProject &project, const QString &className)
{
    for (const auto &[path, text] : project.files) {
        if (path.endsWith('/' + className + ".java"))
            return text;
    }
    return {};
}

HadoopProject projectOf(const QString &jobFile)
{
    return hadoopProjectOf(loadJob(sourcePath("tests/" + jobFile)), "job");
}

} // namespace

class HadoopProjectTest : public QObject {
    Q_OBJECT

private slots:
    void pastedFilesStayAsWritten()
    {
        const Job job = loadJob(sourcePath("tests/conformance/java-whole-classes/job.toml"));
        const HadoopProject project = hadoopProjectOf(job, "job");
        QCOMPARE(project.files.at("src/main/java/lab/orders/ByOrder.java"), job.group.java);
        QVERIFY(sourceOf(project, "OrderLine").startsWith(job.sort.java.chopped(2)));
        QVERIFY(sourceOf(project, "ByHash").contains("\npublic class ByHash extends"));
        QVERIFY(project.files.at("pom.xml").contains("<mainClass>lab.orders.JobDriver</mainClass>"));
        QVERIFY(project.notes.empty());
    }

    void thePomNamesTheOldestJavaThatCompilesIt_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("release");
        QTest::newRow("older forms") << R"(int var = Math.floorMod(3, 2); write("a".isEmpty(), "\\s"); // var a = '\s')"
                                     << 8;
        QTest::newRow("var") << "for (var value : values) write(value);" << 11;
        QTest::newRow("floorMod") << "int rest = Math.floorMod(3L, 2);" << 11;
        QTest::newRow("isEmpty") << "write(new StringBuilder().isEmpty());" << 17;
        QTest::newRow("an escaped space") << R"(write("a\sb");)" << 17;
    }

    void thePomNamesTheOldestJavaThatCompilesIt()
    {
        QFETCH(QString, code);
        QFETCH(int, release);
        Job job = loadJob(sourcePath("tests/conformance/course-simple-sort/job.toml"));
        const size_t otherNotes = hadoopProjectOf(job, "job").notes.size();
        job.reduceJava = code;
        const HadoopProject project = hadoopProjectOf(job, "job");
        QVERIFY(project.files.at("pom.xml").contains(QString("<maven.compiler.source>%1<").arg(release)));
        QCOMPARE(project.notes.size(), otherNotes + (release > 8 ? 1 : 0));
    }

    void everyJobKeepsEveryLineOfItsJava_data()
    {
        const QDir cases(sourcePath("tests/conformance"));
        QTest::addColumn<QString>("file");
        for (const QString &name : cases.entryList({"course-*", "mistake-*", "error-*"}, QDir::Dirs))
            QTest::newRow(qPrintable(name)) << cases.filePath(name + "/job.toml");
    }

    void everyJobKeepsEveryLineOfItsJava()
    {
        QFETCH(QString, file);
        const Job job = loadJob(file);
        const HadoopProject project = hadoopProjectOf(job, "job");
        QString all;
        QStringList names;
        for (const auto &[path, text] : project.files) {
            all += text;
            names += path;
        }
        QCOMPARE(names, projectFileNames(job));
        QCOMPARE(all.count("void main("), 1);
        QVERIFY(!all.contains("{{"));
        for (const QString &code :
             {job.mapJava, job.sort.java, job.group.java, job.partition.java, job.combineJava, job.reduceJava}) {
            for (const QString &line : code.split('\n'))
                QVERIFY2(all.contains(line), qPrintable(line));
        }
    }

    void whatHadToChangeIsInTheReadme()
    {
        const HadoopProject project = projectOf("hadoop/jobs/lombok-key.toml");
        QVERIFY(sourceOf(project, "Order").startsWith("// Homework 3\n\npackage lab.bean;"));
        QVERIFY(project.files.at("pom.xml").contains("<artifactId>lombok</artifactId>"));
        QVERIFY(sourceOf(project, "Order").contains("private double price;"));
        QVERIFY(project.files.at("README.md").contains("from the package lab.sort to lab.bean"));
    }

    void leavesOutWhatDoesNotCompileAndNeverRuns()
    {
        const HadoopProject project = projectOf("hadoop/jobs/shared-helpers.toml");
        QVERIFY(!sourceOf(project, "Shop").contains("Missing"));
        QVERIFY(sourceOf(project, "Shop").contains("class ShopMapper"));
        QVERIFY(project.files.at("README.md").contains("does not run them: Shop.main"));
    }

    void theJobsTextStaysText()
    {
        QTemporaryDir folder;
        Job job = loadJob(sourcePath("tests/hadoop/jobs/own-text.toml"));
        QCOMPARE(hadoopProjectOf(job, "job").files.at("input/data.txt"), *job.input.text);

        job.input.text.reset();
        job.input.files = {writeFile(folder.filePath("a.csv"), "a\"b\\u000a,{{Key}},mark\nx,y,1\n")};
        job.input.header = true;
        const HadoopProject project = hadoopProjectOf(job, "a <b> \"$c\"");
        QVERIFY(sourceOf(project, "RowInputFormat").contains(".header(1, \"a\\\"b\\\\u000a,{{Key}},mark\")"));
        QVERIFY(project.files.at("pom.xml").contains("<artifactId>a-b-c</artifactId>"));
    }

    void namesakesWithOtherLayoutsAreNamed()
    {
        QTemporaryDir folder;
        Job job = loadJob(sourcePath("tests/hadoop/jobs/own-text.toml"));
        job.input.text.reset();
        job.input.files = {writeFile(folder.filePath("one/a.csv"), "x,y,1\n"),
                           writeFile(folder.filePath("two/a.csv"), "x\ty\t1\n")};
        const HadoopProject project = hadoopProjectOf(job, "job");
        QCOMPARE(project.notes.size(), 1);
        QVERIFY(project.notes[0].text().contains("two/a.csv"));
    }

    void saysWhatTheReaderSkips()
    {
        const HadoopProject project = projectOf("faults/tables/header-repeated/job.toml");
        QCOMPARE(project.notes.back().text(), "d0.csv: skipped the header again in line 4.");
    }

    void picksItsFilesOnlyWhereHadoopWouldPickOthers()
    {
        const QTemporaryDir folder;
        Job job = loadJob(sourcePath("tests/hadoop/jobs/own-text.toml"));
        job.input.text.reset();
        const auto formatFor = [&](const QString &input) {
            job.input.files = {input};
            return sourceOf(hadoopProjectOf(job, "job"), "JobDriver")
                .section("setInputFormatClass(", 1)
                .section('.', 0, 0);
        };
        QCOMPARE(formatFor(writeFile(folder.filePath("a.csv"), "x,y,1\n")), "RowInputFormat");
        QCOMPARE(formatFor(writeFile(folder.filePath("_job-data.txt"), "x,y,1\n")), "DataInputFormat");
        QCOMPARE(formatFor(folder.path()), "DataInputFormat");
    }

    void wrongJavaIsRefused()
    {
        Job job = loadJob(sourcePath("tests/hadoop/jobs/own-text.toml"));
        job.reduceJava = "write(key.getNothing());";
        QVERIFY_THROWS_EXCEPTION(Error, hadoopProjectOf(job, "job"));
    }
};

QTEST_GUILESS_MAIN(HadoopProjectTest)
#include "hadoop_project_test.moc"
