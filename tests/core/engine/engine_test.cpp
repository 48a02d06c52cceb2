#include "core/record/field_text.h"
#include "core/rules/key_probe.h"
#include "core/rules/split_points.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Writes each event as a word.
struct Diary final : Observer {
    void mapStarted(int) override { words += "map"; }
    void emitted(RecordView) override { words += "emit"; }
    void buffered(const RingPlace &place) override { words += QString("buffer=%1").arg(place.bytesInUse); }
    void spillStarted(SpillCause cause) override { words += cause == SpillCause::EndOfMap ? "last-spill" : "spill"; }
    void slotsCompared(int a, int b, SortMove, const Verdict &verdict) override { compared("slots", a, b, verdict); }
    void slotsSwapped(int, int, SortMove) override { words += "swap"; }
    void segmentStarted(SegmentName, int) override { words += "("; }
    void recordWritten(RecordView) override { words += "write"; }
    void segmentEnded(qint64 bytes) override { words += QString(")=%1").arg(bytes); }
    void mergeStarted(std::span<const SegmentName> inputs) override { words += QString("merge=%1").arg(inputs.size()); }
    void headsCompared(int a, int b, const Verdict &verdict) override { compared("heads", a, b, verdict); }
    void headTaken(int input) override { words += QString("take=%1").arg(input); }
    void mergeEnded() override { words += "merged"; }
    void segmentFetched(int, qint64 bytes) override { words += QString("fetch=%1").arg(bytes); }
    void neighboursCompared(const Verdict &verdict) override { words += verdict.result == 0 ? "same" : "other"; }
    void callStarted() override { words += "{"; }
    void valueTaken(RecordView, bool skipped) override { words += skipped ? "skip" : "value"; }
    void lineWritten(const OutputLine &) override { words += "line"; }
    void callEnded() override { words += "}"; }

    void compared(const QString &what, int a, int b, const Verdict &verdict)
    {
        words += QString("%1%2:%3=%4").arg(what).arg(a).arg(b).arg(verdict.result);
    }

    QStringList words;
};

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const char *variable : {"TMPDIR", "TMP"})
            qputenv(variable, QFile::encodeName(m_temporary.path()));
    }

    void cleanup() { QCOMPARE(entriesOf(m_temporary.path()), QStringList()); }

    void tellsTheObserverEachStepInOrder()
    {
        Job job = jobOverPairs("1\t0\n2\t0\n1\t0\n");
        job.shuffle.bufferBytes = 80;
        job.reduceJava = "for (IntWritable value : values) { write(key); break; }";
        Diary diary;
        QCOMPARE(outcomeOf(job, {.observer = &diary}).parts, {"1\n2\n"});
        QCOMPARE(diary.words.join(' '),
                 "map emit buffer=24 emit buffer=48 emit spill slots0:1=1 swap ( write write )=26 buffer=24 "
                 "last-spill ( write )=16 "
                 "( merge=2 heads1:0=0 take=0 write heads1:0=-1 take=1 write take=0 write merged )=36 "
                 "fetch=36 merge=1 take=0 take=0 take=0 merged same { value line other skip } { value line }");
    }

    void summarisesEachTask()
    {
        Job job = jobOverPairs("1\t0\n2\t0\n1\t0\n1\t0\n3\t0\n");
        job.shuffle.bufferBytes = 80;
        job.partition = {.reducers = 2, .by = {"first"}};
        const RunSummary summary = outcomeOf(job).summary;
        QCOMPARE(summary.maps.at(0).spillBytes, (std::vector<qint64>{48, 48, 24}));
        QCOMPARE(summary.maps.at(0).recordsByPartition, (std::vector<qint64>{1, 4}));
        QCOMPARE(summary.reducers.at(1).groupsBySize, (std::vector<qint64>{1, 1}));
    }

    void readsOnlyTheFirstRows()
    {
        Job job = jobOverPairs("5\t0\n4\t1\n3\t2\n2\t3\n1\t4\n");
        job.input.recordsPerMap = 2;
        const EngineOutcome outcome = outcomeOf(job, {.rowLimit = 3});
        QCOMPARE(outcome.parts, {"3\t2\n4\t1\n5\t0\n"});
        QCOMPARE(outcome.summary.maps.size(), 2U);
    }

    void widensAColumnToItsField()
    {
        Job job = jobOverPairs("-3\t7\n");
        job.key.fields[0].type = FieldType::LongWritable;
        job.value.fields[0].type = FieldType::Double;
        QCOMPARE(outcomeOf(job).parts, {"-3\t7.0\n"});
    }

    void namesTheRecordsInHand_data()
    {
        QTest::addColumn<CodePlace>("place");
        QTest::addColumn<QString>("java");
        QTest::addColumn<QStringList>("records");
        QTest::newRow("map") << CodePlace::Map << "emit(first, 1 / (second - 8));" << QStringList{"4\t8"};
        QTest::newRow("partition") << CodePlace::Partition
                                   << "public int getPartition(Key k, IntWritable v, int n) { return n; }"
                                   << QStringList{"(2, 7)"};
        QTest::newRow("sort") << CodePlace::Sort << "public int compareTo(Key o) { return 1 / (first - 4); }"
                              << QStringList{"4", "2"};
        QTest::newRow("combine") << CodePlace::Combine << "for (IntWritable v : values) emit(1, 1 / (v.get() - 8));"
                                 << QStringList{"(4, 8)"};
        QTest::newRow("group") << CodePlace::Group
                               << "public int compare(WritableComparable a, WritableComparable b) "
                                  "{ return 1 / (((Key) a).getFirst() - 2); }"
                               << QStringList{"2", "4"};
        QTest::newRow("reduce") << CodePlace::Reduce << "write(1 / (key.getFirst() - 4));" << QStringList{"(4, 8)"};
    }

    void namesTheRecordsInHand()
    {
        QFETCH(CodePlace, place);
        QFETCH(QString, java);
        Job job = jobOverPairs("2\t7\n4\t8\n");
        job.partition = {.reducers = 2, .by = {"first"}};
        job.setJava(place, java);
        const EngineOutcome outcome = outcomeOf(job);
        QVERIFY2(outcome.error && outcome.error->kind == Error::Kind::JobFailed, qPrintable(outcome.errorText()));
        QVERIFY(outcome.error->location.place == place);
        QTEST(outcome.error->records, "records");
    }

    void refusesSplitPointsOutOfOrder()
    {
        Job job = jobOverPairs("1\t0\n");
        job.sort.by = {{"first", true}};
        job.partition = {.reducers = 3, .splitPoints = {{qint64{10}}, {qint64{20}}}};
        const EngineOutcome outcome = outcomeOf(job);
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::BadJob);
        QVERIFY(outcome.errorText().contains("10 does not come before 20"));
    }

    void sampledPointsBalanceTheReducersAndOpenTheirGroups()
    {
        // More keys than the sample holds, so that it misses the first key of most groups.
        Job job = jobOverPairs(numberedPairs(60'000, 300));
        job.key.fields.push_back({"second", FieldType::Int});
        job.value.fields.clear();
        job.group.by = {{"first", false}};
        job.partition = {.reducers = 6, .autoSplitPoints = true};
        const EngineOutcome outcome = outcomeOf(job);
        QCOMPARE(outcome.summary.counters[Counter::ReduceInputGroups], 300);
        const std::vector<std::string> points = splitPointsOf(job);
        QCOMPARE(points.size(), 5U);
        for (int reducer = 1; reducer < 6; ++reducer) {
            const QByteArray &part = outcome.parts[reducer];
            QVERIFY(qAbs(part.count('\n') - 10'000) < 1'000);
            QVERIFY(part.startsWith(fieldTexts(job.key, points[reducer - 1]).join('\t').toUtf8() + '\n'));
        }
    }

    void probesSingleKeys()
    {
        Job job = jobOverPairs("");
        job.key.fields.push_back({"second", FieldType::Int});
        job.sort.by = {{"first", false}, {"second", true}};
        job.group.java = "public int compare(WritableComparable a, WritableComparable b) {\n return 7; }";
        job.partition = {.reducers = 4, .by = {"first", "second"}};
        const auto probe = probeKeys(job, {});
        const std::string a("\0\0\0\1\0\0\0\2", 8);
        const std::string b("\0\0\0\1\0\0\0\3", 8);
        QCOMPARE(probe->sort(a, b).result, 1);
        QCOMPARE(probe->sort(a, b).ruleTerm, 1);
        QCOMPARE(probe->group(a, b).result, 7);
        QCOMPARE(probe->group(a, b).javaLine, 2);
        QCOMPARE(probe->place({a, {}}).hash, 33);
        QCOMPARE(probe->place({a, {}}).partition, 1);
    }

    void findsADamagedSpill_data()
    {
        QTest::addColumn<qint64>("offset");
        QTest::newRow("a block's length") << qint64{2};
        QTest::newRow("a record's length") << qint64{8};
        QTest::newRow("a record") << qint64{100'003};
        QTest::newRow("cut short") << qint64{-1};
    }

    void findsADamagedSpill()
    {
        QFETCH(qint64, offset);
        int damaged = 0;
        const auto damage = [&](const Progress &progress) {
            if (progress.phase != Progress::Phase::Reduce || damaged > 0)
                return;
            QDirIterator files(m_temporary.path(), {"spills-*"}, QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
            for (; files.hasNext(); ++damaged) {
                const QString path = files.next();
#ifndef Q_OS_WIN // There the temporary folder itself is the user's own.
                QVERIFY(!(QFile::permissions(QFileInfo(path).path()) & (QFile::ReadOther | QFile::ReadGroup)));
#endif
                QByteArray bytes = readFile(path);
                offset < 0 ? bytes.chop(1000) : void(bytes[offset] = static_cast<char>(~bytes[offset]));
                writeFile(path, bytes);
            }
        };
        const EngineOutcome outcome = outcomeOf(jobOverPairs(numberedPairs(40'000, 1000)), {.progress = damage});
        QCOMPARE(damaged, 1);
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::Storage);
        QVERIFY2(outcome.errorText().contains("checksum"), qPrintable(outcome.errorText()));
    }

    void namesInputThatVanishes()
    {
        const QTemporaryDir folder;
        Job job = jobOverPairs("");
        job.input.text.reset();
        job.input.files = {writeFile(folder.filePath("a.txt"), "1\t2\n"),
                           writeFile(folder.filePath("b.txt"), "3\t4\n")};
        const auto vanish = [&](const Progress &) { QFile::remove(job.input.files[1]); };
        const EngineOutcome outcome = outcomeOf(job, {.progress = vanish});
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::BadInput);
        QVERIFY(outcome.errorText().contains("b.txt"));
    }

private:
    QTemporaryDir m_temporary;
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
