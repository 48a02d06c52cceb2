#include "core/engine/order/quick_sort.h"
#include "core/record/wire.h"
#include "core/rules/rule_order.h"
#include "tests/core/support/engine_runs.h"

#include <QSet>
#include <QTest>

#include <rapidcheck.h>

#include <limits>
#include <numeric>
#include <random>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

int anyBelow(int limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

template <typename Value> Value anyOf(const std::vector<Value> &values)
{
    return values[anyBelow(static_cast<int>(values.size()))];
}

template <typename Number> Scalar anyNumber()
{
    using Limits = std::numeric_limits<Number>;
    std::vector<Number> numbers = {0, 1, -1, 256, -257, Limits::max(), Limits::lowest(), Limits::min()};
    if constexpr (std::is_floating_point_v<Number>)
        numbers.insert(numbers.end(), {-0.0F, Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()});
    else
        numbers.push_back(Limits::max() - 1);
    return anyOf(numbers);
}

/// Made of the values that a prefix could get wrong: extremes, U+0000, surrogates and texts that open with others.
std::string anyKey(const Shape &shape)
{
    std::string key;
    for (const Field &field : shape.fields) {
        const std::vector<QString> pieces = {"a",    "b",    "abcdefg", "abcdefgh", QString(QChar(0)),
                                             "\x01", "\x7f", "é",       "￥",       "😀"};
        QString text;
        switch (scalarTypeOf(field.type)) {
        case ScalarType::Int:
            appendField(key, field.type, anyNumber<std::int32_t>());
            break;
        case ScalarType::Long:
            appendField(key, field.type, anyNumber<std::int64_t>());
            break;
        case ScalarType::Float:
            appendField(key, field.type, anyNumber<float>());
            break;
        case ScalarType::Double:
            appendField(key, field.type, anyNumber<double>());
            break;
        case ScalarType::String:
            for (int count = anyBelow(4); count > 0; --count)
                text += anyOf(pieces);
            appendField(key, field.type, QStringView(text));
            break;
        }
    }
    return key;
}

/// Any number of maps, spills, merge passes and reducers.
Job anyJobOverPairs()
{
    Job job = jobOverPairs(numberedPairs(anyBelow(400), anyOf<int>({1, 3, 40, 1000000})));
    job.input.recordsPerMap = anyOf<int>({0, 7, 150});
    job.shuffle.bufferBytes = anyOf<int>({64, 500, 3000, 100000});
    job.shuffle.mergeFactor = anyOf<int>({2, 3, 10});
    job.partition.reducers = anyOf<int>({1, 2, 5});
    job.partition.by = {"first"};
    return job;
}

QByteArrayList sorted(QByteArrayList lines)
{
    lines.removeAll("");
    std::sort(lines.begin(), lines.end());
    return lines;
}

int firstOf(const QByteArray &line)
{
    return line.left(line.indexOf('\t')).toInt();
}

int signOf(int number)
{
    return number > 0 ? 1 : number < 0 ? -1 : 0;
}

/// Answers at random, or always the same, and notes any step outside the slots.
struct LyingSlots : IndexedSortable {
    std::vector<int> *items;
    std::function<int()> *answer;

    [[nodiscard]] int compare(int a, int b, SortMove) const
    {
        RC_ASSERT(items->at(a) != items->at(b));
        return (*answer)();
    }
    void swap(int a, int b, SortMove) const { std::swap(items->at(a), items->at(b)); }
};

} // namespace

class EnginePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void prefixesOrderAsTheRuleDoes()
    {
        QVERIFY(rc::check([] {
            Shape shape;
            std::vector<RuleTerm> rule;
            for (int count = 1 + anyBelow(3); count > 0; --count) {
                const auto types = anyBelow(2) == 0 ? allFieldTypes() : std::vector{FieldType::String, FieldType::Text};
                shape.fields.push_back({QString("f%1").arg(count), anyOf(types)});
                rule.insert(rule.begin() + anyBelow(static_cast<int>(rule.size()) + 1),
                            {shape.fields.back().name, anyBelow(2) == 0});
            }
            const RuleOrder order(shape, rule);
            PrefixWriter partition;
            partition.add(0, anyBelow(11));
            std::vector<std::string> keys(30);
            std::generate(keys.begin(), keys.end(), [&] { return anyKey(shape); });
            for (const std::string &a : keys) {
                for (const std::string &b : keys) {
                    const int result = order.compare(a, b);
                    const int byPrefix = comparePrefixes(order.prefixOf(a, partition), order.prefixOf(b, partition),
                                                         [&] { return result; });
                    RC_ASSERT(signOf(byPrefix) == signOf(result));
                }
            }
        }));
    }

    void theSortSurvivesAnyAnswers()
    {
        QVERIFY(rc::check([] {
            std::vector<int> items(anyBelow(500));
            std::iota(items.begin(), items.end(), 0);
            const std::vector<int> before = items;
            const auto answers = anyOf<std::vector<int>>({{-1}, {0}, {1}, {-1, 1}, {-1, 0, 1}, {-1, -1, -1, -1, 1}});
            std::minstd_rand random(anyBelow(1000));
            std::function<int()> answer = [&] { return answers[random() % answers.size()]; };
            quickSort(LyingSlots{{}, &items, &answer}, SortRange::whole(static_cast<int>(items.size())));
            std::sort(items.begin(), items.end());
            RC_ASSERT(items == before);
        }));
    }

    void noRecordIsLostOrDoubledWhateverTheComparator()
    {
        QVERIFY(rc::check([] {
            Job job = anyJobOverPairs();
            const auto result =
                anyOf<QString>({"1", "-1", "0", "first > o.first ? 1 : -1", "first * 99991 - o.first * 99991",
                                "(first * 31 + o.first * 17) % 3 - 1"});
            job.sort.java = "public int compareTo(Key o) { return " + result + "; }";
            const EngineOutcome outcome = outcomeOf(job, {.threads = 3});
            RC_ASSERT(outcome.errorText().toStdString() == "");
            RC_ASSERT(sorted(outcome.lines()) == sorted(job.input.text->toUtf8().split('\n')));
            Observer silent;
            RC_ASSERT(outcome.digest() == outcomeOf(job, {.observer = &silent}).digest());
        }));
    }

    void aRuleSortsEachPartAndShortCutsChangeNoByte()
    {
        QVERIFY(rc::check([] {
            Job job = anyJobOverPairs();
            const bool descending = anyBelow(2) == 0;
            job.sort.by = {{"first", descending}};
            const EngineOutcome outcome = outcomeOf(job, {.threads = 1 + anyBelow(4)});
            RC_ASSERT(sorted(outcome.lines()) == sorted(job.input.text->toUtf8().split('\n')));
            for (const QByteArray &part : outcome.parts) {
                const QByteArrayList lines = part.trimmed().split('\n');
                RC_ASSERT(std::is_sorted(lines.begin(), lines.end(), [&](const QByteArray &a, const QByteArray &b) {
                    return descending ? firstOf(a) > firstOf(b) : firstOf(a) < firstOf(b);
                }));
            }
            // An observed run makes every comparison in full and writes every merge.
            Observer silent;
            RC_ASSERT(outcome.digest() == outcomeOf(job, {.observer = &silent}).digest());
        }));
    }

    void sampledRangesGiveOneOrderAndKeepGroupsWhole()
    {
        QVERIFY(rc::check([] {
            Job job = anyJobOverPairs();
            job.key.fields.push_back({"second", FieldType::Int});
            job.value.fields.clear();
            job.sort.by = {{"first", false}, {"second", anyBelow(2) == 0}};
            job.group.by = {{"first", false}};
            job.partition = {};
            const EngineOutcome single = outcomeOf(job);
            job.partition = {.reducers = 2 + anyBelow(6), .autoSplitPoints = true};
            const EngineOutcome ranged = outcomeOf(job);

            RC_ASSERT(ranged.errorText().toStdString() == "");
            RC_ASSERT(ranged.lines() == single.lines());
            const qint64 groups = single.summary.counters[Counter::ReduceInputGroups];
            RC_ASSERT(ranged.summary.counters[Counter::ReduceInputGroups] == groups);
            RC_ASSERT(ranged.parts.count("") == std::max<qint64>(0, job.partition.reducers - groups));
        }));
    }
};

QTEST_GUILESS_MAIN(EnginePropertiesTest)
#include "engine_properties_test.moc"
