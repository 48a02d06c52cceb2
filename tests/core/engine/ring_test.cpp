#include "core/export/counters_json.h"
#include "core/job/job_file.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

struct RingWatcher final : Observer {
    void mapStarted(int) override { spills.emplace_back(); }
    void buffered(const RingPlace &place) override
    {
        places.push_back(place);
        ++records;
    }
    void spillStarted(SpillCause) override
    {
        spills.back() += QString("%1 at %2").arg(std::exchange(records, 0)).arg(places.back().equator);
    }

    [[nodiscard]] QString placeOf(size_t record) const
    {
        const RingPlace &place = places.at(record);
        return QString("equator %1, key %2, value %3, index %4, in use %5")
            .arg(place.equator)
            .arg(place.keyStart)
            .arg(place.valueStart)
            .arg(place.indexStart)
            .arg(place.bytesInUse);
    }

    std::vector<RingPlace> places;
    /// For each map, in the words of the recordings.
    std::vector<QStringList> spills;
    int records = 0;
};

/// Its keys and values have 8 bytes each.
Job jobOfLongs(int rows, qint64 bufferBytes)
{
    Job job = jobOverPairs(numberedPairs(rows, 5));
    job.key.fields[0].type = FieldType::LongWritable;
    job.value.fields[0].type = FieldType::LongWritable;
    job.shuffle.bufferBytes = bufferBytes;
    return job;
}

RingWatcher watch(const Job &job)
{
    RingWatcher watcher;
    runJob(job, {.observer = &watcher});
    return watcher;
}

} // namespace

class RingTest : public QObject {
    Q_OBJECT

private slots:
    void movesTheEquatorAtEachSpill()
    {
        const RingWatcher ring = watch(jobOfLongs(17, 320));
        QCOMPARE(ring.placeOf(0), "equator 0, key 0, value 8, index 304, in use 32");
        QCOMPARE(ring.placeOf(7), "equator 0, key 112, value 120, index 192, in use 256");
        QCOMPARE(ring.placeOf(8), "equator 160, key 160, value 168, index 144, in use 32");
        QCOMPARE(ring.placeOf(16), "equator 0, key 0, value 8, index 304, in use 32");
    }

    void startsAnewForEachMap()
    {
        Job job = jobOfLongs(20, 320);
        job.input.recordsPerMap = 10;
        const QStringList spills = {"8 at 0", "2 at 160"};
        QCOMPARE(watch(job).spills, (std::vector{spills, spills}));
    }

    void hasNoPaddingInASmallBuffer()
    {
        const RingWatcher ring = watch(jobOfLongs(12, 170));
        QCOMPARE(ring.placeOf(4), "equator 95, key 95, value 103, index 79, in use 32");
        QCOMPARE(ring.placeOf(8), "equator 20, key 20, value 28, index 4, in use 32");
        QCOMPARE(ring.placeOf(9), "equator 20, key 36, value 44, index 158, in use 64");
    }

    void leavesARecordThatDoesNotFitAtTheEndOfTheData()
    {
        Job job = jobOfLongs(4, 120);
        job.shuffle.spillPercent = 1;
        QCOMPARE(watch(job).placeOf(3), "equator 48, key 48, value 56, index 32, in use 32");
    }

    void keepsKeysWholeAndEntriesAlignedInARealBuffer()
    {
        const Job job = loadJob(sourcePath("tests/ring/long-keys.toml"));
        int moved = 0;
        for (const RingPlace &place : watch(job).places) {
            QVERIFY(place.keyStart < place.valueStart || place.valueStart == 0);
            QCOMPARE(place.indexStart % 16, 0);
            moved += place.keyStart == 0 && place.equator != 0 ? 1 : 0;
        }
        QVERIFY(moved >= 3);
    }

    void matchesUnprobedHadoop_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("threads");
        const QFileInfoList jobs = QDir(sourcePath("tests/ring")).entryInfoList({"*.toml"});
        QVERIFY(jobs.size() >= 10);
        for (const QFileInfo &job : jobs) {
            QTest::addRow("%s, observed", qPrintable(job.baseName())) << job.filePath() << 0;
            for (const int threads : {1, 3})
                QTest::addRow("%s, %d threads", qPrintable(job.baseName()), threads) << job.filePath() << threads;
        }
    }

    void matchesUnprobedHadoop()
    {
        QFETCH(QString, path);
        QFETCH(int, threads);
        const Job job = loadJob(path);
        const QJsonObject hadoop = QJsonDocument::fromJson(readFile(path.replace(".toml", ".json"))).object();
        RingWatcher ring;

        const EngineOutcome outcome = outcomeOf(job, {.observer = threads == 0 ? &ring : nullptr, .threads = threads});

        QCOMPARE(outcome.errorText(), QString());
        const QJsonArray maps = hadoop["maps"].toArray();
        QCOMPARE(std::ssize(outcome.summary.maps), maps.size());
        for (int map = 0; map < maps.size(); ++map) {
            const QStringList spills = maps[map]["spills"].toVariant().toStringList();
            QCOMPARE(job.shuffle.softLimit(), maps[map]["soft_limit"].toInteger());
            if (threads == 0)
                QCOMPARE(ring.spills.at(map), spills);
            QCOMPARE(std::ssize(outcome.summary.maps[map].spillBytes), spills.size());
        }
        QCOMPARE(QJsonDocument::fromJson(countersToJson(outcome.summary.counters)).object(),
                 hadoop["counters"].toObject());
        QStringList hashes;
        for (const QByteArray &part : outcome.parts)
            hashes += QCryptographicHash::hash(part, QCryptographicHash::Sha256).toHex();
        QCOMPARE(hashes, hadoop["parts_sha256"].toVariant().toStringList());
    }
};

QTEST_GUILESS_MAIN(RingTest)
#include "ring_test.moc"
