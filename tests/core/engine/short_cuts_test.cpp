#include "core/engine/order/quick_sort.h"
#include "core/engine/shortcuts/fast_layout.h"
#include "core/engine/shortcuts/prefix_sort.h"
#include "core/engine/shortcuts/radix_sort.h"
#include "core/findings/external_sort.h"
#include "tests/core/support/made_up_job.h"

#include <QTest>

#include <random>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

using Kind = MadeUpOrder::Kind;

struct Dice {
    template <typename Value> Value oneOf(std::initializer_list<Value> values)
    {
        return values.begin()[random() % values.size()];
    }
    bool toss() { return random() % 2 == 0; }

    std::mt19937 random;
};

/// Records in one piece of memory, with an entry for each. It is also what the plain quicksort sorts.
struct Batch {
    void add(quint32 major, quint32 minor, const std::string &value)
    {
        const std::string key = MadeUpOrder::keyOf(major, minor);
        const KeyPrefix prefix = order.prefixOf(key, {});
        entries.push_back({prefix.high, prefix.low, static_cast<std::uint32_t>(memory.size())});
        appendRecord(memory, {key, value});
    }

    [[nodiscard]] const char *records() const { return memory.bytes().data(); }

    [[nodiscard]] std::string bytes() const
    {
        std::string all;
        for (const PrefixedEntry &entry : entries)
            all += entry.storedIn(records());
        return all;
    }

    [[nodiscard]] std::string bytesAfterPlainSort() const
    {
        struct WithoutPrefixes : IndexedSortable {
            Batch &batch;
            [[nodiscard]] int compare(int a, int b, SortMove) const
            {
                return batch.order.compare(batch.entries[a].keyIn(batch.records()),
                                           batch.entries[b].keyIn(batch.records()));
            }
            void swap(int a, int b, SortMove) const { std::swap(batch.entries[a], batch.entries[b]); }
        };
        Batch copy = *this;
        quickSort(WithoutPrefixes{{}, copy}, SortRange::whole(static_cast<int>(entries.size())));
        return copy.bytes();
    }

    MadeUpOrder order;
    ByteBuffer memory = {};
    std::vector<PrefixedEntry> entries = {};
};

} // namespace

/// Holds each short cut to the plain code, over seeded cases with consistent and inconsistent orders.
class ShortCutsTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeRunIsThePlainRun()
    {
        for (unsigned seed = 0; seed < 250; ++seed) {
            Dice dice{std::mt19937(seed)};
            const bool isLarge = seed % 10 == 0;
            const MadeUpSpec spec = {
                .seed = seed,
                .maps = isLarge ? dice.oneOf({1, 3}) : dice.oneOf({0, 1, 2, 5}),
                .recordsPerMap = isLarge ? 7000 : dice.oneOf({0, 1, 20, 150, 700}),
                .majors = dice.oneOf({1U, 20U, 3000U, 4'000'000'000U}),
                .minors = dice.oneOf({2U, 1000U, 4'000'000'000U}),
                .valuesDiffer = dice.toss(),
                .reducers = dice.oneOf({0, 1, 1, 1, 2, 5}),
                .shuffle = {.bufferBytes = isLarge ? dice.oneOf({100'000, 1 << 20}) : dice.oneOf({120, 900, 40'000}),
                            .spillPercent = dice.oneOf({0.8, 1.0}),
                            .mergeFactor = dice.oneOf({2, 3, 10})},
                .combines = dice.oneOf({true, false, false}),
                .isPure = dice.toss(),
                .order = dice.oneOf({Kind::Whole, Kind::CutShort, Kind::NeverEqual, Kind::CircularInTies,
                                     Kind::RefusesNaN, Kind::RefusesLowest, Kind::Arbitrary}),
                .isInert = dice.toss(),
                .paddingBits = dice.oneOf({0, 20, 50}),
            };
            Observer silent;
            const MadeUpOutcome plain = outcomeOf(spec, {.observer = &silent});
            const MadeUpOutcome fast = outcomeOf(spec, {.threads = dice.oneOf({1, 2, 4})});
            QVERIFY2(fast.digest == plain.digest, qPrintable(QString("seed %1").arg(seed)));
            QVERIFY2(!fast.brokeContract, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void thePrefixSortLeavesThePlainOrder()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice{std::mt19937(seed)};
            const Kind kind =
                dice.oneOf({Kind::Whole, Kind::CutShort, Kind::NeverEqual, Kind::CircularInTies, Kind::Arbitrary});
            Batch batch{{kind, true, dice.oneOf({0, 20, 50})}};
            const quint32 count =
                seed % 50 == 0 ? RadixSort::longestRange + 5000 : dice.oneOf({12, 13, 256, 700, 2500});
            // From ties everywhere, through a few, to none.
            const quint32 majors = dice.oneOf({3U, count / 2, 12 * count, 300 * count});
            const quint32 minors = dice.oneOf({1U, 3U, 100'000U});
            const bool valuesDiffer = dice.toss();
            const bool isInOrder = dice.oneOf({true, false, false, false});
            for (quint32 row = 0; row < count; ++row) {
                const quint32 major = isInOrder ? row - dice.random() % 16 / 15 : dice.random() % majors;
                batch.add(major, dice.random() % minors, valuesDiffer ? std::to_string(row) : "");
            }
            const std::string expected = batch.bytesAfterPlainSort();
            sortByPrefix(batch.entries, batch.records(), {batch.order, {}, dice.toss()});
            QVERIFY2(batch.bytes() == expected, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void radixSortTakesOnlyRangesWithOneOrder_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<bool>("asksFreely");
        // The minor numbers and values of the only records whose major numbers are equal.
        QTest::addColumn<QList<int>>("minors");
        QTest::addColumn<QString>("values");
        QTest::addColumn<bool>("isTaken");
        QTest::newRow("no ties") << Kind::Whole << false << QList{2, 1} << "ab" << true;
        QTest::newRow("the same bytes") << Kind::Whole << false << QList{1, 1} << "aa" << true;
        QTest::newRow("a tie") << Kind::Whole << true << QList{1, 1} << "ab" << false;
        QTest::newRow("the order settles it") << Kind::CutShort << true << QList{2, 3, 1} << "abc" << true;
        QTest::newRow("the order may not be asked") << Kind::CutShort << false << QList{2, 1} << "ab" << false;
        QTest::newRow("a tie beyond the prefix") << Kind::CutShort << true << QList{1, 1} << "ab" << false;
        QTest::newRow("each is less") << Kind::NeverEqual << true << QList{2, 1} << "ab" << false;
        QTest::newRow("a circle") << Kind::CircularInTies << true << QList{0, 1, 2} << "abc" << false;
    }

    void radixSortTakesOnlyRangesWithOneOrder()
    {
        QFETCH(Kind, kind);
        QFETCH(bool, asksFreely);
        QFETCH(QList<int>, minors);
        QFETCH(QString, values);
        QFETCH(bool, isTaken);
        Batch batch{{kind, true}};
        for (quint32 row = 1; row < 1009; ++row)
            batch.add(row * 400 % 1009, 0, "");
        for (int tied = 0; tied < minors.size(); ++tied)
            batch.add(0, minors[tied], values.mid(tied, 1).toStdString());

        const std::string expected = isTaken ? batch.bytesAfterPlainSort() : batch.bytes();
        QCOMPARE(RadixSort(batch.records(), asksFreely ? &batch.order : nullptr).trySort(batch.entries), isTaken);
        QVERIFY(batch.bytes() == expected);
    }

    void theFastLayoutSpillsWhereTheRingDoes()
    {
        const std::string bytes(3 << 20, 'x');
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice{std::mt19937(seed)};
            const ShuffleSpec spec = {.bufferBytes = dice.oneOf({5000, 1 << 20, 2 << 20}),
                                      .spillPercent = dice.oneOf({0.2, 0.8, 0.99, 1.0})};
            const size_t longest = dice.oneOf({300, 5000, 200'000, 1'500'000});
            RingLayout plain(spec);
            FastLayout fast(spec);
            for (int row = 0; row < 20'000; ++row) {
                const RecordView record = {{bytes.data(), dice.random() % longest},
                                           {bytes.data(), dice.random() % longest}};
                const auto stateOf = [&](const std::optional<RingLayout::Spill> &spill, const RingLayout &ring) {
                    const RingLayout::Spill due = spill.value_or(RingLayout::Spill{.bytesInUse = -1});
                    return std::tuple(due.cause, due.bytesInUse, due.bypassesRing, ring.placeOf(record).keyStart,
                                      ring.outputBytes());
                };
                if (stateOf(plain.add(record), plain) != stateOf(fast.add(record), fast.ring()))
                    QFAIL(qPrintable(QString("seed %1, row %2").arg(seed).arg(row)));
            }
        }
    }

    void theExternalSortAsksAboutRefusedKeys()
    {
        const MadeUpOrder order(Kind::RefusesLowest, false);
        ExternalSort sort(order, {});
        std::mt19937 random;
        std::vector<std::string> keys;
        for (int row = 1; row <= 4000; ++row) {
            // The first batch has no refused key.
            const quint32 major = random() % 30 + (row <= 1000 ? 1 : 0);
            sort.add({keys.emplace_back(MadeUpOrder::keyOf(major, random())), {}});
            if (row % 1000 == 0)
                sort.endBatch();
        }
        std::sort(keys.begin(), keys.end(), [&](Bytes a, Bytes b) { return order.compare(a, b) < 0; });

        std::vector<std::string> sorted;
        const auto stream = sort.sorted();
        for (RecordCursor cursor(*stream); cursor.advance();)
            sorted.emplace_back(cursor.record().key);
        QVERIFY(sorted == keys);
    }
};

QTEST_GUILESS_MAIN(ShortCutsTest)
#include "short_cuts_test.moc"
