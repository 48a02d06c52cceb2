#include "core/job/job_file.h"
#include "core/job/names.h"
#include "core/job/validation.h"
#include "tests/core/support/files.h"
#include "tests/core/support/rooted.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;

namespace {

/// Five lines of a valid job, which ends inside [map].
const QByteArray start = "format = 1\n"
                         "input.files = ['a.txt']\n"
                         "input.columns = ['first: int', 'second: double', 'name: String']\n"
                         "[map]\n"
                         "key = ['first: int', 'second: double']\n";

std::optional<Error> errorOf(const QByteArray &toml)
{
    try {
        parseJob(toml, "/jobs/job.toml");
    } catch (const Error &error) {
        return error;
    }
    return std::nullopt;
}

QByteArray changed(const char *from, const QByteArray &to)
{
    return QByteArray(start).replace(from, to);
}

/// Text made of what TOML's strings are sensitive to.
QString awkwardText(QRandomGenerator &random, bool withControls = true)
{
    const QStringList pieces = {
        "'",   "''", "'''",  "\"", "\"\"\"", "\\", "\\n", "\n",   "\t",   " ",    "#",
        "[x]", "a",  "成绩", "😀",  "\uFEFF", "%1", "\r",  "\r\n", "\x01", "\x7F", QString(QChar(0))};
    QString text;
    for (int count = random.bounded(8); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()) - (withControls ? 0 : 5))];
    return text;
}

Job randomJob(QRandomGenerator &random)
{
    Job job = parseJob(start, "/jobs/job.toml");
    const auto sometimes = [&] { return random.bounded(2) == 0; };
    job.comment = awkwardText(random, false);
    if (sometimes()) {
        job.input.files.clear();
        job.input.text = awkwardText(random);
    } else {
        job.input.files += {test::rooted("/other/成绩 '1'.csv"), test::rooted("/jobs"), test::rooted("/jobs/:odd"),
                            ":/sample-data/pairs.txt"};
    }
    job.input.columns.push_back({"_", sometimes() ? ScalarType::Int : ScalarType::String});
    job.input.separator = QStringList{"", "\t", " ", "::", "\\", "，"}[random.bounded(6)];
    job.input.header = sometimes() ? std::nullopt : std::optional(sometimes());
    job.input.recordsPerMap = random.bounded(3);
    job.key.fields.push_back({"name", FieldType::Text});
    job.value = sometimes() ? Shape() : Shape{{{"second", FieldType::DoubleWritable}}, sometimes() ? "" : "价格"};
    job.sort.by = {{"second", sometimes()}, {"first", sometimes()}};
    for (const CodePlace place :
         {CodePlace::Map, CodePlace::Sort, CodePlace::Combine, CodePlace::Group, CodePlace::Reduce}) {
        if (sometimes())
            job.setJava(place, awkwardText(random));
    }
    job.partition.reducers = random.bounded(1, 12);
    job.partition.autoSplitPoints = sometimes();
    const std::vector<double> fractions = {0, -2, 0.1, 1e21, 5e-324, -std::numeric_limits<double>::infinity()};
    for (int i = 1; i < job.partition.reducers && !job.partition.autoSplitPoints; ++i)
        job.partition.splitPoints.push_back(
            {qint64(qint32(random.generate())), fractions[random.bounded(6)], awkwardText(random)});
    job.outputColumns = sometimes() ? QStringList() : QStringList{awkwardText(random), awkwardText(random)};
    job.shuffle = {random.bounded(1, 1000), 1 - random.generateDouble(), random.bounded(2, 12)};
    job.lesson = sometimes() ? "" : "[lesson]\n# Kept\ntitle.en = 'A'\n\n[[lesson.page]]\ntext = '''\n[sort]\n'''\n";
    return job;
}

} // namespace

class JobFileTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("line");
        const auto row = [](const char *words, int line, const QByteArray &toml) {
            QTest::newRow(words) << toml << line;
        };
        row("“format = 1”, which is missing", 1, "");
        row("Upgrade", 1, "format = 3\n[future]\n");
        row("Did you mean “partition”", 6, start + "[partiton]\n");
        row("Did you mean “reducers”", 7, start + "[partition]\nreducer = 2\n");
        row("The choices are: by, java", 7, start + "[sort]\ncomparator = 2\n");
        row("belongs under [partition]", 6, start + "reducers = 2\n");
        row("Did you mean “IntWritable”", 6, start + "value = ['first: IntWriteable']\n");
        row("Did you mean “String”", 3, changed("String", "string"));
        row("a name, a colon and a type", 6, start + "value = ['first']\n");
        row("Did you mean “second”", 9, start + "[sort]\nby = [\n'first',\n'secnod desc']\n");
        row("followed by asc or desc", 7, start + "[sort]\nby = ['first down']\n");
        row("lists no field", 7, start + "[group]\nby = []\n");
        row("lists “first” twice", 7, start + "[group]\nby = ['first', 'first desc']\n");
        row("is a field of the value", 8, start + "value = ['name: Text']\n[sort]\nby = ['name']\n");
        row("either “by” or “java”", 8, start + "[sort]\nby = ['first']\njava = 'x'\n");
        row("needs a list", 7, start + "[sort]\nby = 'first'\n");
        row("needs a whole number", 7, start + "[partition]\nreducers = '2'\n");
        row("must be a table", 2, "format = 1\nsort = 1\n");
        row("needs a partitioner", 7, start + "[partition]\nreducers = 2\n");
        row("from 1 to 1000", 7, start + "[partition]\nreducers = 4294967298\nby = ['first']\n");
        row("only one of", 6, start + "[partition]\nby = ['first']\nsplit_points = 'auto'\n");
        row("one split point fewer", 8, start + "[partition]\nreducers = 3\nsplit_points = [[1, 2]]\n");
        row("is a whole key", 8, start + "[partition]\nreducers = 2\nsplit_points = [[1]]\n");
        row("value of type int", 8, start + "[partition]\nreducers = 2\nsplit_points = [[3000000000, 2]]\n");
        row("write 0.8", 7, start + "[shuffle]\nspill_percent = 80\n");
        row("above 0", 7, start + "[shuffle]\nspill_percent = nan\n");
        row("at least 2", 7, start + "[shuffle]\nmerge_factor = 1\n");
        row("“buffer_bytes” must be", 7, start + "[shuffle]\nbuffer_bytes = 0\n");
        row("cannot be a name in Java", 3, changed("name:", "class:"));
        row("named “line”", 3, changed("name:", "line:"));
        row("Two columns", 3, changed("name:", "first:"));
        row("getter getA()", 7, start + "java = 'x'\nvalue = ['a: int', 'A: int']\n");
        row("taken by Java or Hadoop", 6, start + "key_class = 'Text'\n");
        row("both have the class Key", 7, start + "value = ['name: String']\nvalue_class = 'Key'\n");
        row("No column is named “nmae”", 6, start + "value = ['nmae: Text']\n");
        row("does not fit a field of type long", 6, start + "value = ['second: long']\n");
        row("at least one field", 4, changed("key =", "value ="));
        row("has no input", 2, changed("['a.txt']", "[]"));
        row("“files” or “text”", 4, changed("[map]", "input.text = ''\n[map]"));
        row("no encoding “klingon”", 4, changed("[map]", "input.encoding = 'klingon'\n[map]"));
        row("and not its name", 4, changed("[map]", "input.separator = 'tab'\n[map]"));
        row("at least 1 record", 4, changed("[map]", "input.records_per_map = 0\n[map]"));
        row("limit of 64 KiB", 6, start + "java = '" + QByteArray(65537, 'x') + "'\n");
        row("limit of 16 MiB", 0, start + QByteArray(maxJobFileBytes, '#'));
        row("not valid TOML", 6, start + "java = 'open\n");
        row("U+201C", 6, start + "java = “emit(1);”\n");
        row("saved as UTF-8", 6, start + "# \xB3\xC9\xBC\xA8\n");
        row("nested more than", 6, start + "x = " + QByteArray(100000, '['));
        row("Lists and tables are nested", 6, start + QByteArray("a.").repeated(100000) + "a = 1\n");
        row("closes nothing", 6, start + "x = [}\n");
        row("name of a table", 6, start + "[=]\n");
        row("keep all its tables together", 6, start + "[lesson]\na = 1\n[sort]\n[lesson.more]\n");
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(QByteArray, toml);
        QFETCH(int, line);
        const std::optional<Error> error = errorOf(toml);
        QVERIFY(error);
        QVERIFY2(error->text().contains(QTest::currentDataTag()), qPrintable(error->text()));
        QCOMPARE(error->kind, Error::Kind::BadJob);
        QCOMPARE(error->location.file, "/jobs/job.toml");
        QCOMPARE(error->location.line, line);
    }

    void readsAFileSavedOnWindows()
    {
        const QByteArray toml =
            "# Two\n# lines\n" + start + "java = '''\nemit(first,\n  second);\n'''\n[lesson]\na = 1\n";
        const Job job = parseJob(toml, "/jobs/job.toml");
        QCOMPARE(job.comment, "Two\nlines");
        QCOMPARE(job.mapJava, "emit(first,\n  second);\n");
        QCOMPARE(job.lesson, "[lesson]\na = 1\n");
        QVERIFY(parseJob("\xEF\xBB\xBF" + QByteArray(toml).replace("\n", "\r\n"), "/jobs/job.toml") == job);
    }

    void readsBackWhatItWrites()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 1000; ++i) {
            const Job job = randomJob(random);
            const QByteArray toml = jobToToml(job, "/jobs/job.toml");
            QVERIFY2(parseJob(toml, "/jobs/job.toml") == job, toml.constData());
        }
    }

    void writesAsAPersonWould()
    {
        const QString path = test::sourcePath("tests/conformance/course-total-order/job.toml");
        QCOMPARE(jobToToml(loadJob(path), path), test::readFile(path));
    }

    void survivesDamagedFiles()
    {
        QRandomGenerator random(2);
        const QByteArray marks = "[]{}\"'\\=.,#\n \t0-:+_eTx\xC3\xA9";
        int refused = 0;
        for (int i = 0; i < 3000; ++i) {
            QByteArray toml = jobToToml(randomJob(random), "/jobs/job.toml");
            for (int damage = random.bounded(1, 4); damage > 0; --damage)
                toml.replace(random.bounded(toml.size()), random.bounded(3),
                             marks.mid(random.bounded(marks.size()), random.bounded(3)));
            refused += errorOf(toml) ? 1 : 0;
        }
        QVERIFY(refused > 1500);
    }

    void followsItsFolderWhenThatMoves()
    {
        const QTemporaryDir scratch;
        Job job = parseJob(start, "job.toml");
        job.input.files = {test::writeFile(scratch.filePath("旧/data/a.txt"), "1\t2\tx\n")};
        saveJob(job, scratch.filePath("旧/作业.toml"));
        QVERIFY(QDir(scratch.path()).rename("旧", "new"));
        QCOMPARE(loadJob(scratch.filePath("new/作业.toml")).input.files, {scratch.filePath("new/data/a.txt")});
    }

    void findsTheLineOfSomeJava()
    {
        const QTemporaryDir scratch;
        const QString path =
            test::writeFile(scratch.filePath("job.toml"),
                            start + "java = '''\na\nb\n'''\n[sort]\njava = '''a\nb'''\n[reduce]\njava = \"a\\nb\"\n");
        QCOMPARE(lineInJobFile(path, CodePlace::Map, 2), 8);
        QCOMPARE(lineInJobFile(path, CodePlace::Sort, 2), 12);
        QCOMPARE(lineInJobFile(path, CodePlace::Reduce, 2), 14);
        QCOMPARE(lineInJobFile(path, CodePlace::Group, 1), 0);
    }

    void makesNamesOfHeadings()
    {
        const QStringList names = columnNamesFor({"Unit price", "ID", "class", "line", "", "成绩（分）", "2024", "a",
                                                  "A", "order_id", "int", "%", "😀x", "Ｎｏ．"});
        QCOMPARE(names.join(' '),
                 "unitPrice id className lineValue column5 成绩分 column2024 a a2 order_id intValue column12 x no");
    }
};

QTEST_GUILESS_MAIN(JobFileTest)
#include "job_file_test.moc"
