#include "core/job/choices.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/trace/tracing.h"

#include <QTest>

using namespace shufflescope;

namespace {

constexpr std::array places = {CodePlace::Map,     CodePlace::Partition, CodePlace::Sort,
                               CodePlace::Combine, CodePlace::Group,     CodePlace::Reduce};

Job marksJob(const QByteArray &rest)
{
    return parseJob(
        "format = 1\n[input]\ncolumns = ['team: String', 'mark: int', 'words: String', 'value: double']\n"
        "text = '''\nB,2000000000,x y,-1.5\nA,60,y,-2\nB,2000000001,x,-4\nA,90,z,-3\nA,75,y,-1\n'''\n[map]\n" +
            rest,
        "job.toml");
}

Job secondarySort()
{
    return marksJob("key = ['team: String', 'mark: int']\nvalue = ['value: DoubleWritable']\n[group]\nby = ['team']\n");
}

/// Cells are parted by spaces, and lines by commas.
QString resultOf(const Job &job)
{
    try {
        const std::shared_ptr<const Trace> trace = traceJob(job);
        QStringList lines;
        for (const TracedReducer &reducer : trace->reducers) {
            for (const TracedOutputLine &line : reducer.lines)
                lines += QString(line.text).replace('\t', ' ');
        }
        return trace->failure ? "Failed: " + trace->failure->text() : lines.join(", ");
    } catch (const Error &error) {
        return "Failed: " + error.text();
    }
}

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void everyChoiceRunsAndIsRecognised_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("bare") << QByteArray("key = ['team: Text']\nvalue = ['mark: IntWritable']");
        QTest::newRow("no value") << QByteArray("key = ['mark: LongWritable']");
        QTest::newRow("beans") << QByteArray(
            "key = ['team: Text', 'mark: Integer']\nvalue = ['mark: FloatWritable', 'value: Double']\n"
            "[group]\nby = ['team']\n[partition]\nreducers = 2\nby = ['team']");
    }

    void everyChoiceRunsAndIsRecognised()
    {
        QFETCH(QByteArray, map);
        for (const CodePlace place : places) {
            for (const OfferedChoice &choice : offeredChoices(marksJob(map), place)) {
                // A combiner needs the reducer that computes the same.
                const Job job = place == CodePlace::Combine && choice.id != "none"
                                    ? withChoice(choice.job, CodePlace::Reduce,
                                                 choice.id + ' ' + choice.job.value.fields.back().name)
                                    : choice.job;
                const QString result = resultOf(job);
                QVERIFY2(!result.isEmpty() && !result.startsWith("Failed"), qPrintable(choice.id + ": " + result));
                QCOMPARE(currentChoice(job, place), choice.id);
                if (!job.outputColumns.isEmpty())
                    QCOMPARE(job.outputColumns.size(), result.section(", ", 0, 0).replace("x y", "xy").count(' ') + 1);
            }
        }
    }

    void reducersGiveWhatTheySay_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("first 1") << "A 90 -3.0, B 2000000001 -4.0";
        QTest::newRow("first 2") << "A 90 -3.0, A 75 -1.0, B 2000000001 -4.0, B 2000000000 -1.5";
        QTest::newRow("count") << "A 3, B 2";
        QTest::newRow("sum mark") << "A 225, B 4000000001";
        QTest::newRow("max value") << "A -1.0, B -1.5";
        QTest::newRow("min mark") << "A 60, B 2000000000";
        QTest::newRow("mean value") << "A -2, B -2.75";
    }

    void reducersGiveWhatTheySay()
    {
        QFETCH(QString, expected);
        const Job sorted = withChoice(secondarySort(), CodePlace::Sort, "descending mark");
        QCOMPARE(resultOf(withChoice(sorted, CodePlace::Reduce, QTest::currentDataTag())), expected);
    }

    void countsWordsAndRows()
    {
        const Job ones = withChoice(secondarySort(), CodePlace::Map, "words words");
        QCOMPARE(currentChoice(ones, CodePlace::Reduce), "every");
        const Job words = withChoice(ones, CodePlace::Reduce, "sum count");
        QCOMPARE(resultOf(words), "x 2, y 3, z 1");
        QCOMPARE(resultOf(withChoice(words, CodePlace::Combine, "sum")), "x 2, y 3, z 1");
        QCOMPARE(resultOf(withChoice(words, CodePlace::Map, "count team")), "A 3, B 2");
    }

    void moreReducersKeepGroupsWhole()
    {
        Job job = withReducerCount(secondarySort(), 3);
        QCOMPARE(job.partition.by, {"team"});

        job = secondarySort();
        job.setJava(CodePlace::Group, "int compare(WritableComparable a, WritableComparable b) { return 0; }");
        QVERIFY(withReducerCount(job, 2).partition.autoSplitPoints);

        job.partition = {2, {}, {{QString("B"), qint64(0)}}, false, {}};
        QVERIFY(withReducerCount(job, 2) == job);
        QVERIFY(!findJobProblem(withReducerCount(job, 3)));
    }

    void aComparatorChangesNoOtherChoice()
    {
        const Job job = withChoice(withReducerCount(secondarySort(), 3), CodePlace::Reduce, "max mark");
        for (const CodePlace place : {CodePlace::Sort, CodePlace::Group}) {
            for (const OfferedChoice &choice : offeredChoices(job, place)) {
                QVERIFY2(choice.job.partition == job.partition, qPrintable(choice.id));
                QVERIFY2(currentChoice(choice.job, CodePlace::Reduce) == "max mark" ||
                             choice.job.reduceJava == job.reduceJava,
                         qPrintable(choice.id));
            }
        }
    }

    void otherFieldsKeepTheChoices()
    {
        Job job = withChoice(withReducerCount(secondarySort(), 2), CodePlace::Reduce, "max mark");
        job.sort.by = {{"team", true}, {"mark"}};
        const Job edited = withFields(job, {{{"words", FieldType::Text}}}, {{{"mark", FieldType::LongWritable}}});
        QCOMPARE(edited.partition.by, {"words"});
        QCOMPARE(edited.outputColumns, QStringList({"words", "max(mark)"}));
        QCOMPARE(resultOf(withReducerCount(edited, 1)), "x 2000000001, x y 2000000000, y 75, z 90");
    }

    void theWholeKeyIsHashedByItsOwnHashCode()
    {
        // The class is pasted after the choice is made.
        Job job = withChoice(withReducerCount(secondarySort(), 3), CodePlace::Partition, "hash");
        job.key.className = "Mark";
        job.sort.java = "public int compareTo(Mark o) { return Integer.compare(mark, o.mark); }\n"
                        "public int hashCode() { return -mark; }";
        QCOMPARE(currentChoice(job, CodePlace::Partition), "hash");
        const std::shared_ptr<const Trace> trace = traceJob(job);
        QCOMPARE(trace->records.size(), 5);
        for (const TracedRecord &record : trace->records)
            QCOMPARE(record.partition(), (-record.keyFields[1].toInt() & INT_MAX) % 3);
    }

    void ownJavaStays()
    {
        Job job = secondarySort();
        job.reduceJava = "write(key.getTeam());";
        job.outputColumns = {"mine"};
        QCOMPARE(currentChoice(job, CodePlace::Reduce), "");
        const Job edited = withFields(job, job.key, {});
        QCOMPARE(edited.reduceJava, job.reduceJava);
        QCOMPARE(edited.outputColumns, job.outputColumns);
    }
};

QTEST_GUILESS_MAIN(ChoicesTest)
#include "choices_test.moc"
