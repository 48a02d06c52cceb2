#include "core/export/export.h"
#include "core/export/project/maven_project.h"
#include "core/job/job_file.h"
#include "core/storage/part_folder.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// A job without reducers that writes each row, and a bean of its length and of its offset, as `printed` prints it.
ProjectSpec beanJob(const QString &printed, const QString &setUp = {}, const QString &input = "12\nabc\n")
{
    return smallProject(
        "static class Bean { int length; long offset; public String toString() { return " + printed +
            "; } } static class M extends Mapper<LongWritable, Text, Text, Bean> { protected void map(LongWritable "
            "key, Text row, Context context) throws IOException, InterruptedException { Bean bean = new Bean(); "
            "bean.length = row.getLength(); bean.offset = key.get(); context.write(row, bean); "
            "context.getCounter(\"=a \\\"group\\\"\", \"rows\").increment(1); } }",
        "job.setMapperClass(M.class); job.setNumReduceTasks(0);" + setUp, input);
}

QByteArray exported(const ProjectSpec &spec, ExportFormat format)
{
    const QTemporaryDir folder;
    try {
        exportProject(Project(spec), {}, format, {folder.filePath("file")});
    } catch (const Error &error) {
        return entriesOf(folder.path()).isEmpty() ? error.text().toUtf8() : "Files were left.";
    }
    return readFile(folder.filePath("file"));
}

QByteArray compact(const QJsonValue &array)
{
    return QJsonDocument(array.toArray()).toJson(QJsonDocument::Compact).replace('"', '\'');
}

} // namespace

class ProjectExportTest : public QObject {
    Q_OBJECT

private slots:
    void namesAColumnOnlyAfterTheFieldThatItHolds_data()
    {
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("table");
        const QString both = R"(length + "\t" + offset)";
        const QString usual = "['key','length','offset'][['12',2,0],['abc',3,3]]";
        QTest::newRow("in order") << both << "" << usual;
        QTest::newRow("turned round") << R"(offset + "\t" + length)"
                                      << ""
                                      << "['key','offset','length'][['12',0,2],['abc',3,3]]";
        QTest::newRow("worked out") << R"(length * 2 + "\t" + length + "\tat " + offset)"
                                    << ""
                                    << "['key','value 1','length','value 2'][['12',4,2,'at 0'],['abc',6,3,'at 3']]";
        QTest::newRow("own separator") << R"(length + "," + offset)"
                                       << R"(job.getConfiguration().set(TextOutputFormat.SEPARATOR, ",");)" << usual;
        QTest::newRow("packed") << both
                                << "FileOutputFormat.setOutputCompressorClass(job, "
                                   "org.apache.hadoop.io.compress.GzipCodec.class);"
                                << usual;
        QTest::newRow("deflated") << both << "FileOutputFormat.setCompressOutput(job, true);" << usual;
    }

    void namesAColumnOnlyAfterTheFieldThatItHolds()
    {
        QFETCH(QString, printed);
        QFETCH(QString, setUp);
        const QByteArray text = exported(beanJob(printed, setUp), ExportFormat::Json);
        const QJsonDocument json = QJsonDocument::fromJson(text);
        QVERIFY2(json.isObject(), text);
        QTEST(QString(compact(json["columns"]) + compact(json["rows"])), "table");
    }

    void saysFromWhichFileARowIs()
    {
        const ProjectSpec spec = *loadJob(sourcePath("tests/projects/stage3-multiple-outputs/job.toml")).project;
        const QByteArrayList rows = exported(spec, ExportFormat::Csv).split('\n');
        QVERIFY2(rows.front().contains("file,key"), rows.front());
        QVERIFY2(rows.at(1).startsWith("heavy-r-00000,"), rows.at(1));
    }

    void makesNoTableOfASequenceFile()
    {
        const ProjectSpec spec = smallProject("", "job.setOutputFormatClass(SequenceFileOutputFormat.class);");
        QVERIFY(exported(spec, ExportFormat::Xlsx).contains("part-r-00000 is not a text file"));
    }

    void listsTheProgramsOwnCounters()
    {
        const QJsonObject expected = {
            {"MAP_INPUT_RECORDS", 2}, {"MAP_OUTPUT_RECORDS", 2}, {"SPILLED_RECORDS", 0}, {"=a \"group\"/rows", 2}};
        QCOMPARE(QJsonDocument::fromJson(exported(beanJob("\"\""), ExportFormat::Counters)).object(), expected);
        QCOMPARE(QJsonDocument::fromJson(exported(beanJob("\"\""), ExportFormat::Json))["counters"], expected);
    }

    void laysOutTheSourcesThatTheDriverUses()
    {
        const QString driver = "package a; import b.*; import no.such.Thing; public class Main { public static void "
                               "main(String[] args) { new Bean(); c.Far.go(); } } // 流量";
        const Project project(ProjectSpec{
            .sourceTexts = {{"Pasted.java", driver},
                            {"x/Bean.java", "package b; import lombok.Data; @Data public class Bean { Part part; }"},
                            {"Part.java", "package b; class Part {}"},
                            {"Far.java", "package c; public class Far { public static void go() {} }"},
                            {"y/Bean.java", "package d; public class Bean {}"},
                            {"Broken.java", "class {"}},
            .args = QStringList{"my in", "it's"}});
        const HadoopProject maven = mavenProjectOf(project, "my <job>");
        QStringList names;
        for (const auto &file : maven.files)
            names += QString(file.first).remove("src/main/java/");
        QCOMPARE(names,
                 (QStringList{"README.md", "pom.xml", "a/Main.java", "b/Bean.java", "b/Part.java", "c/Far.java"}));
        QCOMPARE(maven.files.at("src/main/java/a/Main.java"), driver);
        QCOMPARE(maven.notes.size(), 2);
        QVERIFY(maven.notes[0].text().contains("no.such.Thing"));
        QVERIFY(maven.notes[1].text().endsWith("Broken.java, Bean.java"));
        QVERIFY(maven.files.at("README.md").contains(R"(hadoop jar target/my-job.jar 'my in' 'it'\''s')"));

        QXmlStreamReader pom(maven.files.at("pom.xml"));
        QStringList named;
        while (!pom.atEnd()) {
            if (pom.readNext() == QXmlStreamReader::StartElement &&
                (pom.name() == u"artifactId" || pom.name() == u"mainClass"))
                named += pom.readElementText();
        }
        QVERIFY(!pom.hasError());
        QCOMPARE(named.join(' '), "my-job hadoop-client lombok maven-compiler-plugin maven-jar-plugin a.Main");
    }

    void keepsAProgramsNamesInsideTheFolder()
    {
        const QTemporaryDir parent;
        const PartFolder folder({parent.filePath("out")}, {}, PartFolder::Content::ProgramFiles);
        for (const char *name : {"../x", "a/../../x", "..\\x", ".", ""})
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = folder.placeOf(name));
        writeOutputFile(folder.placeOf("/a/b"), "x");
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = folder.placeOf("a/b"));
        folder.commit();
        QCOMPARE(readFile(parent.filePath("out/a/b")), "x");
    }
};

QTEST_GUILESS_MAIN(ProjectExportTest)
#include "project_export_test.moc"
