#include "core/rules/run_job.h"
#include "core/trace/project_tracing.h"
#include "core/trace/tracing.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

struct InputWatcher final : Observer {
    void jobStarted(JobCode &code) override
    {
        const QStringList ends = {"file", "size", "rows", "format"};
        for (const Split &split : code.plan().splits) {
            splits += QString("%1+%2 %3 %4")
                          .arg(split.start)
                          .arg(split.bytes)
                          .arg(ends[static_cast<int>(split.end)])
                          .arg(split.limit);
            blockBytes = split.blockBytes;
        }
    }
    void rowRead(const ShownRow &row) override
    {
        rows += row.key + '>' + QString::fromUtf8(row.text.data(), std::ssize(row.text));
    }

    QStringList splits;
    QStringList rows;
    qint64 blockBytes = 0;
};

InputWatcher watch(const Job &job, qint64 rowLimit = 0)
{
    InputWatcher watcher;
    runJob(job, {.observer = &watcher, .rowLimit = rowLimit});
    return watcher;
}

InputWatcher watch(const ProjectSpec &spec)
{
    InputWatcher watcher;
    const ProjectResult result =
        Project(spec).run({.observe = [&](const SubmittedJob &, JobCode &) { return &watcher; }});
    if (result.exitStatus != 0)
        watcher.rows += "failed";
    return watcher;
}

/// Each map's as "line:key>text", between spaces.
QStringList unreadOf(const Trace &trace)
{
    QStringList maps;
    for (const TracedMap &map : trace.maps) {
        QStringList rows;
        for (const TracedLine &line : map.unread)
            rows += QString("%1:%2>%3").arg(line.number).arg(line.key, line.text);
        maps += rows.join(' ');
    }
    return maps;
}

const QString fiveLines = "a\tx\nbb\nc\ndd\ne\n";

/// Gives each line ten times its offset as its key, and prints whenever it is asked for one.
const QString ownFormat = R"(
public static class Own extends TextInputFormat {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit s, TaskAttemptContext c) {
        return new LineRecordReader() {
            public LongWritable getCurrentKey() {
                System.out.println("key");
                return new LongWritable(10 * super.getCurrentKey().get());
            }
        };
    }
})";

} // namespace

/// What the engine tells of rows and splits.
class ShownInputTest : public QObject {
    Q_OBJECT

private slots:
    void aRowsKeyCountsTheFilesOwnBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("LF and a blank line") << QByteArray("1\ta\n\n22\tb\n") << QStringList{"0>1\ta", "5>22\tb"};
        QTest::newRow("CR LF") << QByteArray("1\ta\r\n2\tb\r\n") << QStringList{"0>1\ta", "5>2\tb"};
        QTest::newRow("header") << QByteArray("n\ts\n1\ta\n2\tb\n") << QStringList{"4>1\ta", "8>2\tb"};
        QTest::newRow("two lines in a cell")
            << QByteArray("1\t\"a\nb\"\n2\tc\n") << QStringList{"0>1\t\"a\nb\"", "8>2\tc"};
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + QByteArray("1\ta\n2\tb\n")
                                         << QStringList{"0>1\ta", "7>2\tb"};
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 3100 0900 6100 0a00 3200 0900 6200")
                                << QStringList{"0>1\ta", "10>2\tb"};
    }

    void aRowsKeyCountsTheFilesOwnBytes()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, rows);
        const QTemporaryDir folder;
        Job job;
        job.input.files = {folder.filePath("rows.txt")};
        writeFile(job.input.files[0], bytes);
        job.input.columns = {{"n", ScalarType::Int}, {"s", ScalarType::String}};
        job.input.separator = "\t";
        job.key.fields = {{"n", FieldType::Int}};
        QCOMPARE(watch(job).rows, rows);
    }

    void aRuleJobsSplitsSayWhyTheyEnd()
    {
        Job job = jobOverPairs(numberedPairs(5, 9));
        QCOMPARE(watch(job).splits, {"0+20 file 0"});
        QCOMPARE(watch(job, 5).splits, {"0+20 file 0"});
        job.input.recordsPerMap = 2;
        QCOMPARE(watch(job).splits, (QStringList{"0+8 rows 2", "8+8 rows 2", "16+4 file 0"}));
        QCOMPARE(watch(job, 3).splits, (QStringList{"0+8 rows 2", "8+4 rows 1"}));
        QVERIFY(watch(job, 3).rows.at(2).startsWith("8>"));
    }

    void aProjectsSplitsSayWhyTheyEnd_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<int>("recordsPerMap");
        QTest::addColumn<QStringList>("splits");
        QTest::newRow("whole") << ""
                               << "" << 0 << QStringList{"0+14 file 0"};
        QTest::newRow("size") << ""
                              << "FileInputFormat.setMaxInputSplitSize(job, 6);" << 0
                              << QStringList{"0+6 size 6", "6+6 size 6", "12+2 file 0"};
        QTest::newRow("NLine")
            << ""
            << "job.setInputFormatClass(NLineInputFormat.class); NLineInputFormat.setNumLinesPerSplit(job, 2);" << 0
            << QStringList{"0+6 rows 2", "6+5 rows 2", "11+2 file 0"};
        QTest::newRow("records per map") << ""
                                         << "" << 2 << QStringList{"0+7 rows 2", "7+5 rows 2", "12+2 file 0"};
        QTest::newRow("records per map, own reader")
            << ownFormat << "job.setInputFormatClass(Own.class);" << 3 << QStringList{"0+9 rows 3", "9+5 file 0"};
        QTest::newRow("MultipleInputs")
            << ""
            << "MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, Mapper.class);" << 0
            << QStringList{"0+14 file 0"};
        QTest::newRow("combined") << ""
                                  << "job.setInputFormatClass(CombineTextInputFormat.class);" << 0
                                  << QStringList{"0+14 format 0"};
        QTest::newRow("own splits") << R"(public static class Own extends TextInputFormat {
                public List<InputSplit> getSplits(JobContext c) {
                    return Arrays.<InputSplit>asList(new FileSplit(getInputPaths(c)[0], 3, 5, null));
                } })"
                                    << "job.setInputFormatClass(Own.class);" << 0 << QStringList{"3+5 format 0"};
    }

    void aProjectsSplitsSayWhyTheyEnd()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(int, recordsPerMap);
        QFETCH(QStringList, splits);
        ProjectSpec spec = smallProject(members, setUp, fiveLines);
        if (recordsPerMap > 0)
            spec.overrides.recordsPerMap = recordsPerMap;
        const InputWatcher seen = watch(spec);
        QCOMPARE(seen.splits, splits);
        QCOMPARE(seen.blockBytes, 128 << 20);
        QVERIFY(!seen.rows.contains("failed"));
    }

    void aProjectsRowHasTheKeyThatMapGets()
    {
        const QString lines = "a\tx\nbb\n";
        QCOMPARE(watch(smallProject("", "", lines)).rows, (QStringList{"0>a\tx", "4>bb"}));
        QCOMPARE(watch(smallProject(ownFormat, "job.setInputFormatClass(Own.class);", lines)).rows,
                 (QStringList{"0>a\tx", "40>bb"}));
        const QString pairs =
            "job.setInputFormatClass(KeyValueTextInputFormat.class); job.setOutputKeyClass(Text.class);";
        QCOMPARE(watch(smallProject("", pairs, lines)).rows, (QStringList{">a\tx", ">bb"}));
        const QString oldApi = R"(org.apache.hadoop.mapred.JobConf old = new org.apache.hadoop.mapred.JobConf();
            org.apache.hadoop.mapred.FileInputFormat.addInputPath(old, new Path(args[0]));
            org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new Path(args[1]));
            org.apache.hadoop.mapred.JobClient.runJob(old);
            System.exit(0);)";
        const InputWatcher old = watch(smallProject("", oldApi, lines));
        QCOMPARE(old.rows, (QStringList{"0>a\tx", "4>bb"}));
        QCOMPARE(old.splits, {"0+7 file 0"});
    }

    void aFailedRuleJobKeepsTheRowsThatItNeverRead()
    {
        Job job = jobOverPairs("1\t1\n2\t1\n3\t0\n4\t1\n5\t1\n6\t1\n7\t1\nbad\n");
        job.input.recordsPerMap = 2;
        job.mapJava = "emit(first, 1 / second);";
        QCOMPARE(unreadOf(*traceJob(job)), (QStringList{"", "4:12>4\t1", "5:16>5\t1 6:20>6\t1", "7:24>7\t1"}));
        QCOMPARE(unreadOf(*traceJob(job, {.rowLimit = 5})), (QStringList{"", "4:12>4\t1", "5:16>5\t1"}));
    }

    void keepsOnlyTheFirstUnreadRows()
    {
        Job job = jobOverPairs(numberedPairs(1000, 9));
        job.mapJava = "emit(first, 1 / second);";
        QCOMPARE(traceJob(job)->maps.at(0).unread.size(), 300U);
    }

    void aFailedProjectKeepsThemWithoutRunningItsMapper()
    {
        const QString mapper = R"(public static class M extends Mapper<LongWritable, Text, LongWritable, Text> {
            protected void map(LongWritable k, Text v, Context c) {
                System.out.println("map " + v);
                if (v.toString().equals("c")) throw new IllegalStateException();
            } })";
        ProjectSpec spec = smallProject(mapper + ownFormat,
                                        "job.setMapperClass(M.class); job.setInputFormatClass(Own.class);", fiveLines);
        spec.overrides.recordsPerMap = 2;
        const ProjectTrace traced = traceProject(Project(spec));
        const Trace &trace = *traced.jobs.at(0).trace;
        QCOMPARE(unreadOf(trace), (QStringList{"", "4:90>dd", "5:120>e"}));
        QCOMPARE(trace.console.size(), 6U);
        QCOMPARE(trace.console.back().text, "map c");
        QVERIFY(traced.console.empty());
    }
};

QTEST_GUILESS_MAIN(ShownInputTest)
#include "shown_input_test.moc"
