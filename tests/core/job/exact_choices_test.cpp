#include "core/export/export.h"
#include "core/job/choices.h"
#include "core/job/job_file.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// One group, "a", with these numbers as its values.
Job jobOver(const QByteArray &type, const QByteArrayList &numbers)
{
    const QByteArray writable = type.first(1).toUpper() + type.sliced(1) + "Writable";
    return parseJob("format = 1\n[input]\ncolumns = ['team: String', 'n: " + type + "']\ntext = '''\na\t" +
                        numbers.join("\na\t") + "\n'''\n[map]\nkey = ['team: Text']\nvalue = ['n: " + writable + "']\n",
                    "job.toml");
}

QString resultOf(const Job &job)
{
    const EngineOutcome outcome = outcomeOf(job);
    return outcome.error ? outcome.errorText() : QString::fromUtf8(outcome.lines().join(", ")).replace('\t', ' ');
}

/// The job, and the same with the ready combiner at several sizes of the buffer.
std::vector<Job> withAndWithoutCombiner(const Job &job, const QString &combiner)
{
    std::vector<Job> jobs = {job};
    for (const qint64 bytes : {qint64(64), qint64(100), qint64(700), defaultBufferBytes}) {
        jobs.push_back(withChoice(job, CodePlace::Combine, combiner));
        jobs.back().shuffle.bufferBytes = bytes;
    }
    return jobs;
}

QByteArray money(qint64 cents)
{
    return (cents < 0 ? "-" : "") + QByteArray::number(qAbs(cents) / 100) + '.' +
           QByteArray::number(qAbs(cents) % 100).rightJustified(2, '0');
}

} // namespace

class ExactChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void giveTheExactAnswerInPlainDigits_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArrayList>("numbers");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *choice, const char *type, const QByteArray &numbers, const char *expected) {
            QTest::addRow("%s %s %s", choice, type, expected)
                << choice << QByteArray(type) << numbers.trimmed().split(' ') << expected;
        };
        row("sum n", "int", "750000000 750000000 750000000", "a 2250000000");
        row("sum n", "int", "-2147483648 -2147483648 2147483647 -1 0", "a -2147483650");
        row("sum n", "long", "9223372036854775807 9223372036854775807 1", "a 18446744073709551615");
        row("sum n", "long", "-9223372036854775808 -1 9223372036854775807 -9223372036854775808",
            "a -9223372036854775810");
        row("sum n", "double", QByteArray("19.99 ").repeated(1000), "a 19990");
        row("sum n", "double", "12345678.5 0.25", "a 12345678.75");
        row("sum n", "double", "1e20 0.01 -1e20 0.30000000000000004", "a 0.31000000000000004");
        row("sum n", "double", "0.00000001 0.00000002", "a 0.00000003");
        row("sum n", "double", "0.00000001 -0.00000001", "a 0");
        row("sum n", "float", "16777216 1 0.1 0.2", "a 16777217.3");
        row("max n", "double", "12345678.75 3", "a 12345678.75");
        row("min n", "float", "0.00012 0.1", "a 0.00012");
        row("max n", "long", "-9223372036854775808", "a -9223372036854775808");
        row("mean n", "long", "9223372036854775807 9223372036854775806", "a 9223372036854775806.5");
        row("mean n", "double", "0.1 0.2", "a 0.15");
        row("mean n", "float", "0.1 0.1 0.1", "a 0.1");
        row("mean n", "int", "20000000 20000000 20000002", "a 20000000.66666667");
        row("every", "double", "12345678.75", "a 12345678.75");
        row("first 1", "float", "20000000", "a 20000000");
        row("first 2", "double", "0.00025 0.00025 0.00025", "a 0.00025, a 0.00025");
    }

    void giveTheExactAnswerInPlainDigits()
    {
        QFETCH(QString, choice);
        QFETCH(QByteArray, type);
        QFETCH(QByteArrayList, numbers);
        QFETCH(QString, expected);
        const Job job = withChoice(jobOver(type, numbers), CodePlace::Reduce, choice);
        // A fold has a combiner of its name. For the other choices there is none to add.
        for (const Job &variant : withAndWithoutCombiner(job, choice.section(' ', 0, 0)))
            QCOMPARE(resultOf(variant), expected);
    }

    void sumsOfMoneyEqualSumsOfCents()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 20; ++round) {
            // As many digits as the type holds, so that the sums have more.
            const qint64 most = round % 2 == 0 ? 999'999 : 999'999'999'999'999;
            QByteArrayList numbers;
            qint64 total = 0;
            for (int row = 0; row < 300; ++row) {
                const qint64 cents = random.bounded(-most / 4, most);
                numbers += money(cents);
                total += cents;
            }
            const Job job =
                withChoice(jobOver(round % 2 == 0 ? "float" : "double", numbers), CodePlace::Reduce, "sum n");
            const QString expected = QString(money(total)).remove(QRegularExpression(R"(\.00$|0$)"));
            for (const Job &variant : withAndWithoutCombiner(job, "sum"))
                QCOMPARE(resultOf(variant), "a " + expected);
        }
    }

    void aFractionInTheKeyIsPlainToo()
    {
        Job job = jobOver("double", {"12345678.75", "12345678.75"});
        job = withFields(job, job.value, {});
        QCOMPARE(resultOf(withChoice(job, CodePlace::Reduce, "count")), "12345678.75 2");
    }

    void whatHasNoDigitsFailsAndSaysWhy()
    {
        for (const char *choice : {"sum n", "mean n", "max n", "every"}) {
            const QString result = resultOf(withChoice(jobOver("double", {"-Infinity"}), CodePlace::Reduce, choice));
            QVERIFY2(result.contains("cannot be written in digits") && result.contains("(a, -Infinity)"),
                     qPrintable(result));
        }
    }

    void aCombinerLeavesTheAnswerOrIsRefused()
    {
        Job job = parseJob("format = 1\n[input]\ncolumns = ['k: int', 'day: int', 'x: int', 'y: int']\n"
                           "text = \"1 2 5 1\\n1 2 3 8\\n1 4 9 2\\n1 4 2 7\"\n[map]\nkey = ['k: int', 'day: int']\n"
                           "value = ['x: int', 'y: int']\n[group]\nby = ['k']\n",
                           "job.toml");
        QStringList accepted;
        for (const OfferedChoice &reducer : offeredChoices(job, CodePlace::Reduce)) {
            for (const char *combiner : {"sum", "max", "min"}) {
                const QString result = resultOf(withChoice(reducer.job, CodePlace::Combine, combiner));
                if (result.contains("would give a wrong answer"))
                    continue;
                QCOMPARE(result, resultOf(reducer.job));
                accepted += reducer.id;
            }
        }
        accepted.removeDuplicates();
        QCOMPARE(accepted.join(", "), "max day, min day, sum x, max x, min x, sum y, max y, min y");

        job = withChoice(withChoice(job, CodePlace::Reduce, "count"), CodePlace::Combine, "sum");
        QCOMPARE(resultOf(withFields(job, job.key, {{job.value.fields.front()}})), "1 4");
        job.combineJava += "// Mine\n";
        QCOMPARE(resultOf(job), "1 2");
    }

    void ownJavaKeepsJavasMeaning()
    {
        Job job = jobOver("double", {"12345678.5", "0.25"});
        job.reduceJava =
            "double sum = 0;\nfor (DoubleWritable value : values)\n    sum += value.get();\nwrite(key, sum);\n";
        QCOMPARE(resultOf(job), "a 1.234567875E7");
        QCOMPARE(currentChoice(job, CodePlace::Reduce), "");

        job = jobOver("double", {"12345678.75"});
        QCOMPARE(resultOf(job), "a 1.234567875E7");
        QCOMPARE(currentChoice(job, CodePlace::Reduce), "every by toString");
    }

    void aPastedToStringPrintsTheRecord()
    {
        Job job = jobOver("double", {"2.5"});
        job.key = {{{"n", FieldType::Double}}, "Price"};
        job.value = {};
        job.sort.java = "public int compareTo(Price o) { return 0; }\npublic String toString() { return \"$\" + n; }";
        QCOMPARE(resultOf(withChoice(job, CodePlace::Reduce, "first 1")), "$2.5");
    }

    void aVeryWideTableStillRuns()
    {
        Job job;
        job.input.text = QString("1.5\t").repeated(900).trimmed();
        for (int column = 0; column < 900; ++column) {
            job.input.columns.push_back({QString("measurementOfTheWeek%1").arg(column), ScalarType::Double});
            job.key.fields.push_back(fieldFor(job.input.columns.back(), false));
        }
        QCOMPARE(resultOf(withChoice(job, CodePlace::Reduce, "first 1")), job.input.text->simplified());
    }

    void samplesShowTheirChoices()
    {
        const Job words = loadJob(sourcePath("sample-data/word-count.toml"));
        QCOMPARE(currentChoice(words, CodePlace::Combine), "sum");
        QCOMPARE(currentChoice(words, CodePlace::Reduce), "sum count");
        QCOMPARE(currentChoice(loadJob(sourcePath("sample-data/dearest-item.toml")), CodePlace::Reduce),
                 "first 1 by toString");
    }

    void jobsForHadoopHoldTheChoices()
    {
        for (const char *type : {"int", "long", "float", "double"}) {
            const Job job = loadJob(sourcePath(QString("tests/hadoop/jobs/ready-sum-%1.toml").arg(type)));
            QCOMPARE(currentChoice(job, CodePlace::Combine), "sum");
            QCOMPARE(currentChoice(job, CodePlace::Reduce), QString("sum %1Amount").arg(type));
        }
        QCOMPARE(currentChoice(loadJob(sourcePath("tests/hadoop/jobs/ready-mean.toml")), CodePlace::Reduce),
                 "mean price");
        QCOMPARE(currentChoice(loadJob(sourcePath("tests/hadoop/jobs/ready-mean.toml")), CodePlace::Partition), "hash");
    }

    void exportsKeepThemNumbers()
    {
        const QTemporaryDir folder;
        const Job job = withChoice(jobOver("double", {"12345678.5", "0.25"}), CodePlace::Reduce, "sum n");
        exportJob(job, ExportFormat::Json, {folder.filePath("sum.json")});
        QVERIFY(readFile(folder.filePath("sum.json")).contains(R"(["a",12345678.75])"));

        const Job longer = withChoice(jobOver("double", {"1e17", "0.25"}), CodePlace::Reduce, "sum n");
        QVERIFY(exportJob(longer, ExportFormat::Xlsx, {folder.filePath("sum.xlsx")}).at(0).text().contains("rounded"));
    }
};

QTEST_GUILESS_MAIN(ExactChoicesTest)
#include "exact_choices_test.moc"
