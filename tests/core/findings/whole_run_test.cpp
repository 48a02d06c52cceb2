// Findings in jobs that are too large to animate, where only a late or far-flung part of the input shows the mistake.

#include "core/findings/external_sort.h"
#include "core/rules/rule_order.h"
#include "tests/core/support/findings_jobs.h"

#include <QTest>

#include <random>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

constexpr int manyRows = 6000;

/// Rows `i 0`, and then some more.
QString countedThen(const QString &late, int count = manyRows)
{
    return rowsOf(count, [](int i) { return QString("%1 0").arg(i); }) + ';' + late;
}

QList<qint64> linesOf(const Finding &finding)
{
    QList<qint64> lines;
    for (const CitedRecord &cited : finding.records)
        lines += cited.origin.line;
    return lines;
}

const QString groupedByA = pairKey + "[group]\nby = ['a']\n";
const QString sameA = "return x.getA() == y.getA() ? 0 : 1;";
const QString fractionColumns = "'a: int', 'b: double'";
const QString keyedDoubles = "key = ['a: IntWritable']\nvalue = ['b: DoubleWritable']\n";
const QString emitSum = sumAndCount + "emit(key.get(), s);";

} // namespace

class WholeRunTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatOnlyLateRowsShow_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("line");
        const auto add = [](const char *name, const QString &rows, const QString &columns, const QString &rest,
                            const char *id,
                            int line = manyRows + 1) { QTest::newRow(name) << rows << columns << rest << id << line; };

        const char *split = "group-split-across-reducers";
        const char *parted = "group-not-adjacent";
        const QString byB = "[partition]\nreducers = 2\nby = ['b']\n";
        const QString bFirst = "[sort]\nby = ['b', 'a']\n";
        const QString farApart = countedThen("7 1", 100'000);
        add("split, far apart", farApart, pairColumns, groupedByA + byB, split, 100'001);
        add("parted, far apart", farApart, pairColumns, groupedByA + bFirst, parted, 100'001);
        add("split, by 0 or 1", countedThen("7 1"), pairColumns, pairKey + groupBy(sameA) + byB, split);
        add("parted, by 0 or 1", countedThen("7 1"), pairColumns, pairKey + groupBy(sameA) + bFirst, parted);
        add("parted, by tens", countedThen("7 1"), pairColumns,
            pairKey + groupBy("return x.getA() / 10 - y.getA() / 10;") + bFirst, parted);
        add("ties of the sort, split", countedThen("7 1"), pairColumns, pairKey + "[sort]\nby = ['a']\n" + byB, split);

        const char *inconsistent = "inconsistent-comparator";
        add("one extreme key", countedThen("-2147483000 0"), pairColumns, pairKey + sortBy("return a - o.a;"),
            inconsistent);
        const QString manyPerA = rowsOf(manyRows, [](int i) { return QString("%1 %2").arg(i / 6).arg(i % 6 - 3); });
        add("an extreme in the second field", manyPerA + ";777 2147483647", pairColumns,
            pairKey + sortBy("return a != o.a ? a - o.a : b - o.b;"), inconsistent);
        add("an extreme that is parsed", countedThen("-2147483000 0"), "'a: String', 'b: int'",
            "key = ['a: String', 'b: int']\n" + sortBy("return Integer.parseInt(a) - Integer.parseInt(o.a);"),
            inconsistent);
        add("one close fraction", countedThen("4321.5 0"), "'a: double', 'b: int'",
            "key = ['a: double', 'b: int']\n" + sortBy("return (int) (a - o.a);"), inconsistent);
        add("one key unequal to itself", countedThen("4321 1"), pairColumns,
            pairKey + groupBy("return x.getA() == 4321 && x.getB() == 1 ? 1 : x.getA() - y.getA();"), inconsistent);

        add("one group combined wrongly", countedThen("7 5"), fractionColumns,
            keyedDoubles + combining(emitSum, sumAndCount + "write(key, s / n);", 1 << 20), "combiner-changes-result");
        add("one saved value", countedThen("7 5"), fractionColumns,
            keyedDoubles + "[reduce]\njava = 'DoubleWritable first = null; for (DoubleWritable v : values) "
                           "if (first == null) first = v; write(key, first);'",
            "saved-value-overwritten");
        add("one wider number", rowsOf(manyRows, [](int i) { return QString("%1 0").arg(1000 + i); }) + ";20000 0",
            "'a: String', 'b: int'", "key = ['a: Text']\n[partition]\nreducers = 7\nby = ['a']",
            "numbers-sorted-as-text");
    }

    void findsWhatOnlyLateRowsShow()
    {
        QFETCH(QString, rows);
        QFETCH(QString, columns);
        QFETCH(QString, rest);
        QFETCH(QString, id);
        QFETCH(int, line);
        const Findings findings = findingsOf(jobOf(rows, columns, rest));
        QCOMPARE(idsOf(findings), id);
        QVERIFY2(linesOf(findings.list[0]).contains(line), qPrintable(findings.list[0].evidence.text()));
        QVERIFY(!findings.list[0].step);
    }

    void tellsAMeanOfMeansFromTheRoundingOfManyFloats()
    {
        std::mt19937 dice(1);
        const QString rows =
            rowsOf(50'000, [&](int) { return QString("1 %1").arg(50 + 0.05 * static_cast<double>(dice() % 20)); });
        const auto idsFor = [&](const QString &emitted, const QString &written) {
            const QString loop = "float s = 0; int n = 0; for (FloatWritable v : values) { s += v.get(); n++; } ";
            return idsOf(findingsOf(jobOf(rows, "'a: int', 'b: float'",
                                          "key = ['a: IntWritable']\nvalue = ['b: FloatWritable']\n" +
                                              combining(loop + "emit(key.get(), " + emitted + ");",
                                                        loop + "write(key, " + written + ");", 280'000))));
        };
        QCOMPARE(idsFor("s / n", "s / n"), "combiner-changes-result");
        for (const char *written : {"s", "String.format(\"%.1f\", s)"})
            QCOMPARE(idsFor("s", written), "");
    }

    void allowsForRoundingInAWholeNumber()
    {
        const QString rows = rowsOf(600, [](int i) { return QString("1 %1.5").arg(1'000'000 + i * i % 1013); });
        const QString loop = "double s = 0; for (FloatWritable v : values) s += v.get(); ";
        const Job job =
            jobOf(rows, "'a: int', 'b: float'",
                  "key = ['a: IntWritable']\nvalue = ['b: FloatWritable']\n" +
                      combining(loop + "emit(key.get(), (float) s);", loop + "write(key, (long) s);", 5000));
        QCOMPARE(idsOf(findingsOf(job)), "");
    }

    void findsNothingInASoundJob_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<bool>("restsOnSample");
        const QString key = "key = ['a: int', 'b: double']\n";
        const QString hashed = "[partition]\nreducers = 3\nby = ['a']\n";
        QTest::newRow("rules") << key + "[group]\nby = ['a']\n" + hashed << false;
        QTest::newRow("ranges") << key + "[group]\nby = ['a']\n[partition]\nreducers = 3\nsplit_points = 'auto'"
                                << false;
        QTest::newRow("Java") << key + sortBy("return a != o.a ? a - o.a : Double.compare(b, o.b);") + groupBy(sameA) +
                                     hashed
                              << true;
        const auto addSum = [&](const char *name, const QString &write, const QString &combine = emitSum) {
            QTest::newRow(name) << keyedDoubles + combining(combine, write, 30000) + hashed << false;
        };
        addSum("sums", sumAndCount + "write(key, s);");
        addSum("sums cut to whole numbers", sumAndCount + "write(key, (int) s);");
        addSum("sums rounded for print", sumAndCount + "write(key, String.format(\"%.1f\", s));");
        addSum("any one value", "write(key, values.iterator().next());",
               "emit(key.get(), values.iterator().next().get());");
    }

    void findsNothingInASoundJob()
    {
        QFETCH(QString, rest);
        QFETCH(bool, restsOnSample);
        std::mt19937 dice(1);
        const QString rows = rowsOf(40'000, [&](int) {
            const auto group = dice() % 8000;
            return QString("%1 %2").arg(group).arg(0.05 * static_cast<double>(dice() % 400) - 5);
        });
        const Findings findings = findingsOf(jobOf(rows, fractionColumns, rest));
        QVERIFY2(findings.list.empty(), qPrintable(findings.list.empty() ? "" : findings.list[0].evidence.text()));
        QCOMPARE(findings.restsOnSample, restsOnSample);
        QCOMPARE(cleanVerdictOf(findings).text() == "No findings.", !restsOnSample);
    }

    void aSlowComparatorIsCheckedOnlyForSoManySteps()
    {
        const QString slow = "int n = 0; for (int i = 0; i < 5000; i++) n += i; return Integer.compare(a, o.a);";
        const Findings findings = findingsOf(jobOf(countedThen("-1 0", 200), pairColumns, pairKey + sortBy(slow)));
        QVERIFY(findings.list.empty());
        QCOMPARE(findings.notes.size(), 1);
        QVERIFY(findings.notes.front().text().contains("every pair of keys"));
    }

    void aCommonMistakeIsShownInTheFirstRows()
    {
        const QString rows =
            rowsOf(manyRows, [](int i) { return QString("%1 %2").arg((manyRows - i) / 2).arg(i % 2); });
        const Findings findings =
            findingsOf(jobOf(rows, pairColumns, groupedByA + "[partition]\nreducers = 2\nby = ['b']"));
        QCOMPARE(idsOf(findings), "group-split-across-reducers");
        QCOMPARE(findings.trace->steps.at(findings.list[0].step.value()).kind(), StepKind::Place);
        QCOMPARE(findings.list[0].mendingPartitioner.value().by, {"a"});
    }

    void offersRangesWhereAHashWouldPartGroups()
    {
        const Findings findings = findingsOf(jobOf(countedThen("7 1"), pairColumns,
                                                   pairKey + groupBy("return x.getA() / 10 - y.getA() / 10;") +
                                                       "[partition]\nreducers = 2\nby = ['b']"));
        QVERIFY(findings.list.at(0).mendingPartitioner.value().autoSplitPoints);
    }

    void checksTheRowsBeforeALateFailure()
    {
        const Findings findings = findingsOf(jobOf(countedThen("7 1;8 2"), pairColumns,
                                                   pairKey + "java = 'emit(a, b + 0 / (b - 2));'\n[group]\nby = ['a']\n"
                                                             "[partition]\nreducers = 2\nby = ['b']"));
        QCOMPARE(findings.failure.value().input.line, manyRows + 2);
        QCOMPARE(idsOf(findings), "group-split-across-reducers");
    }

    void blamesNoRowForAFailingSpill()
    {
        const Findings findings = findingsOf(jobOf(countedThen("7 1"), fractionColumns,
                                                   keyedDoubles + combining("emit(1 / (key.get() - 4321), 0);", "")));
        QCOMPARE(findings.failure.value().location.place, CodePlace::Combine);
        QCOMPARE(findings.failure->input.line, 0);
    }

    void sortsAcrossBatches()
    {
        const Shape shape{{{"n", FieldType::Int}}};
        const RuleOrder order(shape, {{"n"}});
        ExternalSort sort(order, {});
        constexpr qint32 count = 100'003;
        for (qint32 i = 0; i < count; ++i) {
            const qint32 key = qToBigEndian(i * 7919 % count);
            sort.add({{reinterpret_cast<const char *>(&key), sizeof key}, {}});
            if (i % 30'000 == 0)
                sort.endBatch();
        }
        const auto stream = sort.sorted();
        qint32 expected = 0;
        for (RecordCursor cursor(*stream); cursor.advance();)
            QCOMPARE(qFromBigEndian<qint32>(cursor.record().key.data()), expected++);
        QCOMPARE(expected, count);
    }
};

QTEST_GUILESS_MAIN(WholeRunTest)
#include "whole_run_test.moc"
