// How a project's sources are found and read, and how the paths that its driver names get their files.

#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

template <typename Code> QString errorOf(const Code &code)
{
    try {
        code();
    } catch (const Error &error) {
        return error.text();
    }
    return "no error";
}

/// It copies what is at the path, which is Java's text for it.
ProjectSpec readerOf(const QString &path)
{
    ProjectSpec spec = smallProject("", "FileInputFormat.setInputPaths(job, \"" + path + "\");");
    spec.files.clear();
    return spec;
}

QByteArray outputOf(const ProjectSpec &spec)
{
    const ProjectResult result = runProject(spec).result;
    return result.firstFailure() ? result.firstFailure()->text().toUtf8() : test::outputOf(result.jobs.at(0));
}

const QByteArray inGbk = "// \xC1\xF7\xC1\xBF";

} // namespace

class ProjectFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void readsAFolder()
    {
        for (const char *name : {"pom.xml", "data/in.txt", "target/classes/in.txt", "src/A.class", ".idea/B.java"})
            writeFile(at(name), "");
        writeFile(at("src/Gbk.java"), inGbk);
        writeFile(at("src/Marked.java"), "\xEF\xBB\xBF// 流量");
        writeFile(at("src/Old.java"), "// old");
        writeFile(at("src/Western.java"), "// caf\xE9");
        const ProjectSources sources =
            loadSources({.sources = {at(""), at("src/Old.java")}, .sourceTexts = {{"Old.java", "// new"}}});

        QStringList found;
        for (const java::SourceFile &file : sources.java)
            found += file.path.mid(at("").size()) + file.text;
        for (const DataFile &file : sources.data)
            found += file.pathInProject;
        QCOMPARE(found, QStringList({"src/Gbk.java// 流量", "src/Marked.java// 流量", "src/Old.java// new",
                                     "src/Western.java// café", "data/in.txt", "pom.xml"}));
    }

    void readsAnArchiveAndItsData()
    {
        ProjectSpec spec = readerOf("d:/work/input");
        const QByteArray driver = spec.sourceTexts.begin()->second.toUtf8() + inGbk;
        spec.sourceTexts.clear();
        spec.sources = {writeZip(
            at("p.zip"),
            {{"p/\xC1\xF7/Driver.java", driver}, {"__MACOSX/p/._Driver.java", "?"}, {"p/input/a.txt", "a\n"}})};
        const ProjectSources sources = loadSources(spec);
        QCOMPARE(sources.java.size(), 1);
        QCOMPARE(sources.java[0].path, at("p.zip/p/流/Driver.java"));
        QVERIFY(sources.java[0].text.endsWith("流量"));
        QCOMPARE(outputOf(spec), "0\ta\n");
    }

    void refusesBadSources()
    {
        const auto errorFor = [](const QString &path) { return errorOf([&] { loadSources({.sources = {path}}); }); };
        QVERIFY(errorFor(writeZip(at("bomb.zip"),
                                  {{"A.java", QByteArray(20 << 20, ' ')}, {"B.java", QByteArray(20 << 20, ' ')}}))
                    .contains("too large when unpacked"));
        QVERIFY(
            errorFor(writeFile(at("cut.zip"), readFile(at("bomb.zip")).left(1000))).contains("archive cannot be read"));
        QVERIFY(errorFor(writeFile(at("empty.zip"), "")).contains("archive cannot be read"));
        QVERIFY(errorFor(at("absent")).contains("no such file"));
        QVERIFY(errorFor(writeFile(at("notes.txt"), "")).contains("sources are folders"));
        QVERIFY(errorOf([&] {
                    loadSources({.sources = {writeFile(at("A.java"), "")}, .encoding = "Martian"});
                }).contains("Martian"));
    }

    void choosesTheDriver()
    {
        const QString main = " { public static void main(String[] args) {} }";
        const auto driverFor = [&](const QString &name) {
            QString driver;
            const Project project({.sourceTexts = {{"A.java", "package p; class A" + main},
                                                   {"B.java", "class B" + main},
                                                   {"C.java", "class C {"}},
                                   .main = name});
            const QString error = errorOf([&] { driver = project.driver(); });
            return driver.isEmpty() ? error : driver;
        };
        QCOMPARE(driverFor("A"), "p.A");
        QCOMPARE(driverFor("B"), "B");
        QVERIFY(driverFor("").endsWith("as main: B, p.A"));
        QVERIFY(driverFor("C").startsWith("C.java, line 1"));
        QVERIFY(driverFor("D").contains("no driver D"));
    }

    void bindsTheInputToTheFirstJobsPath()
    {
        const QString input = writeFile(at("rows.txt"), "row\n");
        for (const char *path : {"hdfs://hdp01:9000/data", "d:\\\\in\\\\a.txt", "logs/*"}) {
            ProjectSpec spec = readerOf(path);
            spec.input = input;
            QCOMPARE(outputOf(spec), "0\trow\n");
        }
        ProjectSpec bound = smallProject("", "");
        bound.input = input;
        QCOMPARE(outputOf(bound), "0\trow\n");
    }

    void usesTheProjectsOwnFileOnlyIfThereIsNoDoubt()
    {
        writeFile(at("a/rows.txt"), "a\n");
        writeFile(at("b/rows.txt"), "b\n");
        writeFile(at("out/part-r-00000"), "an earlier result");
        ProjectSpec spec = readerOf("/home/li/b/rows.txt");
        spec.sources = {at("")};
        QCOMPARE(outputOf(spec), "0\tb\n");
        QVERIFY(runProject(spec).result.notes.at(0).text().contains("/home/li/b/rows.txt"));

        spec.sourceTexts = readerOf("d:\\\\rows.txt").sourceTexts;
        const ProjectResult result = runProject(spec).result;
        QVERIFY(result.failure->javaException.contains("Input path does not exist"));
        QCOMPARE(result.missingPaths.size(), 1);
        QCOMPARE(result.missingPaths[0].driver, "Driver");
    }

    void anInputFileKeepsItsName()
    {
        ProjectSpec spec = smallProject(
            "static class M extends Mapper<LongWritable, Text, LongWritable, Text> { protected void map(LongWritable "
            "key, Text line, Context context) throws IOException, InterruptedException { context.write(key, new "
            "Text(((FileSplit) context.getInputSplit()).getPath().getName())); } }",
            "job.setMapperClass(M.class);");
        spec.files.clear();
        spec.input = writeFile(at("2023.csv"), "Oslo\n");
        QCOMPARE(outputOf(spec), "0\t2023.csv\n");
    }

    void leavesOutItsOwnExport()
    {
        const QByteArray driver = smallProject("", "").sourceTexts.begin()->second.toUtf8();
        writeFile(at("Driver.java"), driver);
        writeFile(at("exported/src/Driver.java"), driver);
        writeFile(at("exported/pom.xml"), "<!-- Exported from ShuffleScope. -->");
        QCOMPARE(loadSources({.sources = {at("")}}).java.size(), 1);
    }

    void asksOnceAboutAPath()
    {
        QStringList asked;
        const auto answer = [&](const PathQuestion &question) {
            asked += question.path;
            return question.need == java::Need::JobInput ? std::optional(BoundPath{.text = "typed\n"}) : std::nullopt;
        };
        ProjectSpec spec = smallProject("", "for (int i = 0; i < 2; i++) { try { new FileReader(\"/side\"); } catch "
                                            "(IOException e) {} } new File(\"/other\").exists();");
        spec.files.clear();
        const ProjectResult result = runProject(spec, {.askForPath = answer}).result;
        QCOMPARE(asked.size(), 2);
        QCOMPARE(asked[0], "/side");
        QCOMPARE(test::outputOf(result.jobs.at(0)), "0\ttyped\n");
        QCOMPARE(result.boundOnTheWay.at(0).path, asked[1]);
    }

private:
    [[nodiscard]] QString at(const QString &name) const { return m_folder->path() + '/' + name; }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(ProjectFilesTest)
#include "project_files_test.moc"
