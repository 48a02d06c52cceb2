// A text field of numbers, which the sort orders character by character. One pass over the records says whether a field
// holds numbers, and one over the merged streams whether any two of them are out of order.

#include "core/engine/segment/merge.h"
#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/findings/written_number.h"
#include "core/input/cell_value.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

namespace shufflescope::checks {
namespace {

bool isBlank(Bytes text)
{
    return text.find_first_not_of(' ') == Bytes::npos;
}

/// Tells codes and phone numbers, whose numeric order means nothing, from amounts.
class IdEvidence {
public:
    void add(Bytes text)
    {
        // A value counts once, however common it is, for as long as there is room to remember it.
        constexpr size_t mostRemembered = 10'000;
        if (!m_areAllDigits || m_seen.contains(std::hash<Bytes>()(text)))
            return;
        if (m_seen.size() < mostRemembered)
            m_seen.insert(std::hash<Bytes>()(text));
        const bool hasPrefix = text.starts_with('0') || text.starts_with('+');
        m_areAllDigits = text.find_first_not_of("0123456789", text.starts_with('+') ? 1 : 0) == Bytes::npos;
        Tally &tally = m_byWidth[text.size()];
        ++tally.values;
        tally.withPrefix += hasPrefix ? 1 : 0;
        m_allOpenWithZero = m_allOpenWithZero && text.starts_with('0');
    }

    [[nodiscard]] bool showsIds() const
    {
        constexpr size_t shortestCode = 4;
        constexpr size_t shortestPhone = 7;
        constexpr size_t mobilePhone = 10;
        if (!m_areAllDigits || m_byWidth.empty())
            return false;
        Tally all;
        for (const auto &entry : m_byWidth) {
            all.values += entry.second.values;
            all.withPrefix += entry.second.withPrefix;
        }
        const auto &[width, usual] =
            *std::ranges::max_element(m_byWidth, {}, [](const auto &entry) { return entry.second.values; });
        const bool sharesWidth = 5 * usual.values >= 4 * all.values;
        const bool areAllLong = m_byWidth.begin()->first >= shortestPhone;
        const bool isPadded = width >= shortestCode && usual.withPrefix > 0;
        return m_allOpenWithZero || (areAllLong && all.withPrefix > 0) ||
               (sharesWidth && (areAllLong || isPadded || width >= mobilePhone));
    }

private:
    struct Tally {
        qint64 values = 0;
        qint64 withPrefix = 0;
    };

    bool m_areAllDigits = true;
    bool m_allOpenWithZero = true;
    std::map<size_t, Tally> m_byWidth;
    std::unordered_set<size_t> m_seen;
};

/// What a field holds, if that is numbers and blanks only.
struct NumberField {
    char decimalMark = '.';
    /// Some value is blank, or has more than a number type reads.
    bool needsCleaning = false;
    /// A key to try other texts in.
    std::string firstKey = {};
};

std::optional<NumberField> numbersIn(const WholeRun &run, int field)
{
    for (const char decimalMark : {'.', ','}) {
        NumberField numbers{decimalMark};
        IdEvidence ids;
        bool areAllNumbers = true;
        run.forEachEmitted([&](const Emission &emission) {
            const Bytes text = fieldAt(run.job.key, emission.record.key, field);
            if (numbers.firstKey.empty())
                numbers.firstKey = emission.record.key;
            numbers.needsCleaning = numbers.needsCleaning || text.find_first_not_of("0123456789+-.eE") != Bytes::npos;
            if (writtenNumber(text, decimalMark)) {
                ids.add(text);
                return true;
            }
            numbers.needsCleaning = true;
            return areAllNumbers = isBlank(text) || marksMissingValue(text);
        });
        if (areAllNumbers)
            return ids.showsIds() || numbers.firstKey.empty() ? std::nullopt : std::optional(numbers);
    }
    return std::nullopt;
}

/// Sees how the sort treats one field, by comparing keys in which it is replaced.
class FieldProbe {
public:
    FieldProbe(const TaskRules &code, int field) : m_code(code), m_field(field) {}

    /// Whether `a` with `textOfA` in the field comes before `b` with `textOfB`.
    [[nodiscard]] bool isBefore(Bytes a, Bytes textOfA, Bytes b, Bytes textOfB) const
    {
        return m_code.sort.compare(keyWith(a, textOfA), keyWith(b, textOfB)) < 0;
    }

    /// Whether the field ascends; none unless it is sorted as text.
    [[nodiscard]] std::optional<bool> ascendsAsText(Bytes key) const
    {
        const bool ascends = isBefore(key, "1", key, "2");
        // An order of the user's own, such as evens before odds, may agree with that of text on a pair or two.
        constexpr std::array<Bytes, 9> asText = {"1", "10", "100", "11", "2", "21", "3", "4", "9"};
        for (size_t i = 1; i < asText.size(); ++i) {
            if (!isBefore(key, asText[ascends ? i - 1 : i], key, asText[ascends ? i : i - 1]))
                return std::nullopt;
        }
        return ascends;
    }

private:
    [[nodiscard]] std::string keyWith(Bytes original, Bytes text) const
    {
        const std::vector<Field> &fields = m_code.job.key.fields;
        std::string key;
        const char *in = original.data();
        for (int field = 0; field < std::ssize(fields); ++field) {
            const char *begin = in;
            takeField(fields[field].type, in);
            if (field == m_field)
                appendField(key, fields[field].type, Scalar(text));
            else
                key.append(begin, in);
        }
        return key;
    }

    const TaskRules &m_code;
    int m_field;
};

/// The first two keys that the field puts out of numeric order, or none.
std::vector<std::string> misplacedKeys(WholeRun &run, int field, const NumberField &numbers)
{
    const TaskRules code = run.newCode();
    const FieldProbe probe(code, field);
    const auto ascends = probe.ascendsAsText(numbers.firstKey);
    const ReducerInputs *inputs = ascends.has_value() ? run.uncombined() : nullptr;
    if (inputs == nullptr)
        return {};

    const auto stream = mergeSegments(inputs->store, inputs->segments, code.sort);
    std::string last;
    double lastNumber = 0;
    for (RecordCursor cursor(*stream); cursor.advance();) {
        const Bytes key = cursor.record().key;
        const Bytes text = fieldAt(run.job.key, key, field);
        const auto number = writtenNumber(text, numbers.decimalMark);
        if (!number)
            continue;
        const bool isMisplaced = !last.empty() && (*ascends ? lastNumber > *number : lastNumber < *number);
        // If the keys keep their order with the two numbers exchanged, another field settled it.
        if (isMisplaced && !probe.isBefore(last, text, key, fieldAt(run.job.key, last, field)) &&
            code.sort.compare(last, key) < 0)
            return {last, std::string(key)};
        last = key;
        lastNumber = *number;
    }
    return {};
}

void checkField(WholeRun &run, int field, Findings &findings)
{
    const auto numbers = numbersIn(run, field);
    const std::vector<std::string> keys = numbers ? misplacedKeys(run, field, *numbers) : std::vector<std::string>();
    if (keys.empty())
        return;
    const QString &name = run.job.key.fields[field].name;
    const std::vector<CitedRecord> records = run.citeKeys(keys);
    const Message mend =
        numbers->needsCleaning
            ? Message("Findings", "Give %1 a number type such as long or double. In the map code, first take out "
                                  "currency signs and separators, and decide what an empty cell means.")
            : Message("Findings", "Give %1 a number type such as long or double, or parse it in the sort comparator.");
    findings.list.push_back(
        {Finding::Kind::NumbersSortedAsText,
         Message("Findings", "The field %1 holds only numbers, but it is text, so %2 comes before %3.")
             .arg(name)
             .arg(run.keyText(keys[0]))
             .arg(run.keyText(keys[1])),
         Message("Findings", "Text is compared character by character, so the output is not in numeric order."),
         mend.arg(name), records, stepComparing(run.trace.get(), CodePlace::Sort, records), CodePlace::Sort});
}

} // namespace

void checkTextNumbers(WholeRun &run, Findings &findings)
{
    for (const int field : run.compiled.keyFieldsRead(CodePlace::Sort)) {
        // A comparator that fails on a short number takes the field apart, and so does not sort it as plain text.
        if (scalarTypeOf(run.job.key.fields[field].type) == ScalarType::String)
            javaFailureOf([&] { checkField(run, field, findings); });
    }
}

} // namespace shufflescope::checks
