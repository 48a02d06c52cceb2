#include "core/findings/findings.h"
#include "core/job/job_file.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"
#include "tests/core/support/files.h"
#include "tests/core/support/findings_jobs.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

Findings findingsOfCase(const QString &name)
{
    return findingsOf(traceJob(loadJob(test::sourcePath("tests/conformance/" + name + "/job.toml"))));
}

void add(const char *name, const QString &rows, const QString &columns, const QString &rest, const char *ids)
{
    QTest::newRow(name) << rows << columns << rest << ids;
}

void addCombiners()
{
    const QString text = "'s: String', 't: String'";
    const char *changes = "combiner-changes-result";
    const QString prices = rowsOf(60, [](int i) { return QString("k%1 %2").arg(i % 3).arg(0.1 * (i * 7 % 23) - 1); });
    const QString priced = "'k: String', 'v: double'";
    const QString doubles = "key = ['k: Text']\nvalue = ['v: DoubleWritable']\n";
    const QString emitSum = sumAndCount + "emit(key.toString(), s);";
    add("sums of doubles", prices, priced, doubles + combining(emitSum, sumAndCount + "write(key, s);"), "");
    add("sums that cancel", "k 0.1;k 0.2;k -0.3;k 0.7;k 0.1;k -0.8", priced,
        doubles + combining(emitSum, sumAndCount + "write(key, s);"), "");
    const QString floatSum = "float s = 0; for (FloatWritable v : values) s += v.get(); ";
    add("sums of floats", prices, "'k: String', 'v: float'",
        "key = ['k: Text']\nvalue = ['v: FloatWritable']\n" +
            combining(floatSum + "emit(key.toString(), s);", floatSum + "write(key, s);"),
        "");
    add("counting sums", prices, priced, doubles + combining(emitSum, sumAndCount + "write(key, n);"), changes);
    add("a mean in one spill", prices, priced,
        doubles + combining(sumAndCount + "emit(key.toString(), s / n);", sumAndCount + "write(key, s / n);", 80000),
        changes);
    add("a mean that is slightly off", "k 1000.01;k 1000.02;k 1000.02;k 1000.05;k 1000.01", priced,
        doubles + combining(sumAndCount + "emit(key.toString(), s / n);", sumAndCount + "write(key, s / n);"), changes);

    const QString names = rowsOf(30, [](int i) { return QString("k%1 name%2").arg(i % 2).arg(i); });
    const QString texts = "key = ['s: Text']\nvalue = ['t: Text']\n";
    const QString join = "String all = \"\"; for (Text v : values) all += (all.isEmpty() ? \"\" : \",\") + v; ";
    const QString first = "String one = values.iterator().next().toString(); ";
    add("joined in another order", names, text,
        texts + combining(join + "emit(key.toString(), all);", join + "write(key, all);"), "");
    add("any one value", names, text,
        texts + combining(first + "emit(key.toString(), one);", first + "write(key, one);"), "");
    add("values dropped before a join", names, text,
        texts + combining(first + "emit(key.toString(), one);", join + "write(key, all);"), changes);
    add("a filter applied early", names, text,
        texts + combining("if (key.toString().equals(\"k1\")) for (Text v : values) emit(\"k1\", v.toString());",
                          "if (key.toString().equals(\"k1\")) for (Text v : values) write(key, v);"),
        "");
    add("a combiner that emits nothing", names, text, texts + combining("int n = 0;", "write(key);"), changes);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachMistake_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<StepKind>("shownBy");
        QTest::newRow("never-zero") << "inconsistent-comparator" << StepKind::SortCompare;
        QTest::newRow("subtraction-overflow") << "inconsistent-comparator" << StepKind::SortCompare;
        QTest::newRow("truncated-difference") << "inconsistent-comparator" << StepKind::SortCompare;
        QTest::newRow("boxed-equality") << "inconsistent-comparator" << StepKind::GroupCompare;
        QTest::newRow("whole-key-hash") << "group-split-across-reducers" << StepKind::Place;
        QTest::newRow("group-not-adjacent") << "group-not-adjacent" << StepKind::GroupCompare;
        QTest::newRow("mean-of-means") << "combiner-changes-result" << StepKind::SpillCombine;
        QTest::newRow("combiner-changes-key") << "combiner-changes-result" << StepKind::SpillCombine;
        QTest::newRow("overload-never-called") << "method-never-called" << StepKind::GroupCompare;
        QTest::newRow("saved-value") << "saved-value-overwritten" << StepKind::ValueRead;
        QTest::newRow("text-numbers") << "numbers-sorted-as-text" << StepKind::SortCompare;
    }

    void findsEachMistake()
    {
        QFETCH(QString, id);
        QFETCH(StepKind, shownBy);
        const Findings findings = findingsOfCase(QString("mistake-") + QTest::currentDataTag());
        QCOMPARE(idsOf(findings), id);
        QVERIFY(findings.notes.empty());
        const Finding &finding = findings.list.front();
        const Trace &trace = *findings.trace;
        const Step &step = trace.steps.at(finding.step.value());
        QCOMPARE(step.kind(), shownBy);
        const QString said = finding.evidence.text() + finding.consequence.text();
        QVERIFY2(said.contains(keyText(trace, finding.records.at(0).traced)), qPrintable(said));
        const RecordId shown = step.record() >= 0 ? step.record() : trace.calls[step.call()].records.front();
        QVERIFY(std::ranges::any_of(finding.records, [&](const CitedRecord &cited) {
            return cited.traced == shown || cited.traced == step.other();
        }));
    }

    void findsNothingInCourseJobs()
    {
        const QStringList names = QDir(test::sourcePath("tests/conformance")).entryList({"course-*", "java-*"});
        QVERIFY(names.size() >= 16);
        for (const QString &name : names)
            QCOMPARE(name + idsOf(findingsOfCase(name)), name);
    }

    void examinesJobsThatFail()
    {
        for (const QString &name : QDir(test::sourcePath("tests/conformance")).entryList({"error-*"})) {
            const Findings findings = findingsOfCase(name);
            QVERIFY(findings.trace->failure);
            QCOMPARE(name + idsOf(findings), name);
        }
    }

    void tellsSoundFromUnsound_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("ids");

        const QString pairs = "1 5;2 3;1 2;3 9;2 8;1 7";
        const char *inconsistent = "inconsistent-comparator";
        add("no rows", "", pairColumns, pairKey + sortBy("return 1;"), "");
        add("small differences", pairs, pairColumns, pairKey + sortBy("return b - o.b;"), "");
        add("never negative", pairs, pairColumns, pairKey + sortBy("return a > o.a ? 1 : 0;"), inconsistent);
        add("crossed fields", pairs, pairColumns, pairKey + sortBy("return a - o.b;"), inconsistent);
        add("a circle", "0 0;1 0;2 0", pairColumns,
            pairKey + sortBy("return a == o.a ? 0 : (a + 1) % 3 == o.a ? -1 : 1;"), inconsistent);
        add("one bad pair", rowsOf(200, [](int i) { return QString("%1 0").arg(i); }), pairColumns,
            pairKey + sortBy("return a * o.a == 41 * 137 ? o.a - a : a - o.a;"), inconsistent);
        add("grouping by 0 or 1", pairs, pairColumns, pairKey + groupBy("return x.getA() == y.getA() ? 0 : 1;"), "");
        add("grouping the near", pairs, pairColumns,
            pairKey + groupBy("return Math.abs(x.getA() - y.getA()) <= 1 ? 0 : 1;"), inconsistent);
        add("grouping by tens", "11 0;25 0;12 0;29 0", pairColumns,
            pairKey + groupBy("return x.getA() / 10 - y.getA() / 10;"), "");
        add("grouping by parity", pairs, pairColumns, pairKey + groupBy("return x.getA() % 2 - y.getA() % 2;"),
            "group-not-adjacent");

        const QString stores = "[sort]\njava = '''class Key implements WritableComparable<Key> { int a; int b;"
                               " public int compareTo(Key o) { return a - o.a; }"
                               " public void write(DataOutput out) { out.writeInt(a); out.writeInt(b); }"
                               " public void readFields(DataInput in) { %1 = in.readInt(); %2 = in.readInt(); } }'''";
        add("fields read in order", pairs, pairColumns, pairKey + stores.arg("a", "b"), "");
        add("fields read crosswise", pairs, pairColumns, pairKey + stores.arg("b", "a"), "key-not-stored-as-written");
        add("the last value saved", pairs, pairColumns,
            "key = ['a: IntWritable']\nvalue = ['b: IntWritable']\n[reduce]\n"
            "java = 'IntWritable last = null; for (IntWritable v : values) last = v; write(key, last);'",
            "");

        const char *split = "group-split-across-reducers";
        const QString byA = pairKey + "[group]\nby = ['a']\n[partition]\nreducers = 2\n";
        add("hash of the group", pairs, pairColumns, byA + "by = ['a']", "");
        add("a cut between groups", pairs, pairColumns, byA + "split_points = [[2, 0]]", "");
        add("a cut in a group", pairs, pairColumns, byA + "split_points = [[2, 5]]", split);
        add("ties of the sort", pairs, pairColumns,
            pairKey + "[sort]\nby = ['a']\n[partition]\nreducers = 2\nby = ['b']", split);
        add("partition by value", pairs, pairColumns,
            "key = ['a: IntWritable']\nvalue = ['b: IntWritable']\n[partition]\nreducers = 2\njava = '''public int "
            "getPartition(IntWritable k, IntWritable v, int n) { return v.get() % n; }'''",
            "");

        const char *asText = "numbers-sorted-as-text";
        const QString text = "'s: String', 't: String'";
        const QString textKey = "key = ['s: String', 't: String']\n";
        add("ids of one width", "0000010 x;0000009 x;0000100 x", text, textKey, "");
        add("phones", "13470253144 x;13509468723 x;13170253144 x", text, textKey, "");
        add("large amounts", "25000000 x;130000000 x;9000000 x", text, textKey, asText);
        add("a word among numbers", "10 x;9 x;many x", text, textKey, "");
        add("numbers that agree", "1 x;20 x;300 x", text, textKey, "");
        add("numbers, descending", "10 x;9 x", text, textKey + "[sort]\nby = ['s desc']", asText);
        add("agreeing, descending", "1 x;20 x", text, textKey + "[sort]\nby = ['s desc']", "");
        add("numbers in the second field", "x 10;x 9", text, textKey, asText);
        add("numbers that never decide", "x 10;y 9", text, textKey, "");
        add("negative numbers", "-1 x;-2 x", text, textKey, asText);
        const auto addValues = [&](const char *name, QString values, const char *ids) {
            add(name, values.replace(' ', QChar(0xA0)).replace(';', " x;") + " x", text, textKey, ids);
        };
        addValues("a leading zero", "9;100;05", asText);
        addValues("padding that is outgrown", "01;02;03;11;99;100", asText);
        addValues("fractions", "9.5;10.25;.5", asText);
        addValues("dollars", "$1,200.00;$95.00", asText);
        addValues("dollars that agree", "$1.50;$20.00;$300.00", "");
        addValues("debts", "-$5;-$7", asText);
        addValues("debts in brackets", "(5);(7)", asText);
        addValues("yuan", "¥900;¥80;¥1000", asText);
        addValues("yuan in words", "900元;1000元", asText);
        addValues("Taiwan dollars", "NT$1,200;NT$95", asText);
        addValues("euros", "1.234,50 €;95,00 €", asText);
        addValues("thousands", "1,234;980", asText);
        addValues("thousands with spaces", "1 234;980", asText);
        addValues("percentages", "100%;9%", asText);
        addValues("missing values", "9;N/A;100;-;none;缺考", asText);
        addValues("codes with a stray", "00120;00345;01200;04000;10010;789", "");
        addValues("area codes", "010;0755;021;09", "");
        addValues("phones of several widths", "01012345678;075512345678;13800138000;84138413", "");
        addValues("phones with a country", "+8613800138000;+14155550100;+442079460000;+97141234567", "");
        addValues("phones and a hotline", "13470253144;13509468723;13170253144;15910133277;95588", "");
        addValues("dates", "2024-1-5;2024-10-2;2024-2-1", "");
        addValues("addresses", "10.0.0.1;9.0.0.1", "");
        addValues("names with numbers", "A10;A9", "");
        add("numbers that are parsed", "10 x;9 x", text,
            textKey + sortBy("return Integer.parseInt(o.s) - Integer.parseInt(s);"), "");
        add("evens before odds", "1 x;2 x;4 x;3 x", text,
            textKey + sortBy("int a = Integer.parseInt(s), b = Integer.parseInt(o.s); return a % 2 != b % 2 ? a % 2 - "
                             "b % 2 : a - b;"),
            "");
        add("numbers that Java sorts as text", "10 x;9 x", text, textKey + sortBy("return s.compareTo(o.s);"), asText);

        addCombiners();
    }

    void tellsSoundFromUnsound()
    {
        QFETCH(QString, rows);
        QFETCH(QString, columns);
        QFETCH(QString, rest);
        QFETCH(QString, ids);
        const Findings findings = findingsOf(traceJob(jobOf(rows, columns, rest)));
        QVERIFY(!findings.trace->failure);
        QCOMPARE(idsOf(findings), ids);
    }

    void notesAComparatorThatFails_data()
    {
        QTest::addColumn<QString>("body");
        QTest::newRow("always") << "return a / (b - b);";
        QTest::newRow("on a copy") << "return (a - o.a) / Math.abs(a - o.a);";
        QTest::newRow("for ever") << "while (a == o.a) { } return a - o.a;";
    }

    void notesAComparatorThatFails()
    {
        QFETCH(QString, body);
        const Findings findings = findingsOf(traceJob(jobOf("1 1;2 2;3 3", pairColumns, pairKey + sortBy(body))));
        QCOMPARE(idsOf(findings), "");
        QCOMPARE(findings.notes.size(), 1U);
        QVERIFY(findings.notes[0].text().contains("(1, 1)"));
    }

    void findsOverflowAmongTheMostKeys()
    {
        const QString rows = rowsOf(maxAnimatedRecords - 2, [](int i) { return QString("%1 0").arg(i); });
        const Job job = jobOf(rows + ";1500000000 0;-1500000000 0", pairColumns, pairKey + sortBy("return a - o.a;"));
        QCOMPARE(idsOf(findingsOf(traceJob(job))), "inconsistent-comparator");
    }

    void namesTheSlipOfEachSignature_data()
    {
        QTest::addColumn<bool>("overrides");
        QTest::newRow("Object a, Object b") << true;
        QTest::newRow("java.lang.Object a, java.lang.Object b") << true;
        QTest::newRow("Key a, Key b") << false;
        QTest::newRow("WritableComparable a, Object b") << false;
    }

    /// With @Override, javac accepts the first two against Hadoop 3.4.2 and refuses the others.
    void namesTheSlipOfEachSignature()
    {
        QFETCH(bool, overrides);
        const QString group = QString("[group]\njava = 'class G extends WritableComparator { G() { super(Key.class, "
                                      "true); } public int compare(%1) { return 0; } }'")
                                  .arg(QTest::currentDataTag());
        const Findings findings = findingsOf(jobOf("1 1;1 2", pairColumns, pairKey + group));
        QCOMPARE(idsOf(findings), "method-never-called");
        QCOMPARE(findings.list[0].evidence.text().contains("overrides nothing"), !overrides);
        QCOMPARE(findings.list[0].mend.text().contains("javac points out"), !overrides);
    }

    void stopsWhenCancelled()
    {
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Error, findingsOf(traceJob(jobOf("1 1;2 2", pairColumns, pairKey)), cancellation));
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
