// A text field of numbers, which the sort orders character by character. One pass over the records says whether a field
// holds numbers, and one over the merged streams whether any two of them are out of order.

#include "core/engine/shortcuts/prefix_merge.h"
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
        PrefixCount &tally = m_byWidth[text.size()];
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
        PrefixCount all;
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
    struct PrefixCount {
        qint64 values = 0;
        qint64 withPrefix = 0;
    };

    bool m_areAllDigits = true;
    bool m_allOpenWithZero = true;
    std::map<size_t, PrefixCount> m_byWidth;
    std::unordered_set<size_t> m_seen;
};

/// One way to read a text as numbers.
struct Notation {
    char decimalMark = '.';
    /// If set, the text is several numbers with this between them.
    char separator = 0;
    bool isDigitsOnly = false;

    /// Empty if the text is not written so.
    [[nodiscard]] std::vector<double> numbersIn(Bytes text) const
    {
        std::vector<double> numbers;
        for (size_t start = 0; start <= text.size();) {
            const size_t end = separator == 0 ? text.size() : std::min(text.find(separator, start), text.size());
            const Bytes part = text.substr(start, end - start);
            const auto number = writtenNumber(part, decimalMark);
            if (!number || (isDigitsOnly && part.find_first_not_of("0123456789") != Bytes::npos))
                return {};
            numbers.push_back(*number);
            start = end + 1;
        }
        // A date is one value, not several numbers.
        const auto isYear = [](double number) { return number >= 1900 && number < 2200; };
        const bool isDate = (separator == '-' || separator == '/') && numbers.size() == 3 &&
                            (isYear(numbers.front()) || isYear(numbers.back()));
        return isDate || (separator != 0 && numbers.size() < 2) ? std::vector<double>() : numbers;
    }
};

/// What a field holds, if that is numbers and blanks only.
struct NumberField {
    Notation notation;
    /// Some value is blank, or has more than a number type reads.
    bool needsCleaning = false;
    /// A key to try other texts in.
    std::string firstKey = {};
};

std::optional<NumberField> numbersIn(const CheckedRun &run, int field)
{
    // "2,7" may be one number or two. With a fixed number of decimals, both give the same order.
    constexpr std::array<Notation, 14> notations = {{{'.'},
                                                     {'.', ',', true},
                                                     {','},
                                                     {'.', ','},
                                                     {'.', '\t'},
                                                     {'.', ' '},
                                                     {'.', '-'},
                                                     {'.', '_'},
                                                     {'.', ':'},
                                                     {'.', ';'},
                                                     {'.', '|'},
                                                     {'.', '#'},
                                                     {'.', '/'},
                                                     {'.', '@'}}};
    for (const Notation &notation : notations) {
        NumberField numbers{notation};
        IdEvidence ids;
        bool areAllNumbers = true;
        bool hasNumber = false;
        // "(3,4)" could be a negative amount, but where every text looks so, they are pairs.
        bool areAllPairs = true;
        run.forEachEmitted([&](const Emitted &emission) {
            const std::string text = run.keys().payloadOf(emission.record.key, field);
            if (numbers.firstKey.empty())
                numbers.firstKey = emission.record.key;
            numbers.needsCleaning = numbers.needsCleaning || text.find_first_not_of("0123456789+-.eE") != Bytes::npos;
            if (!notation.numbersIn(text).empty()) {
                ids.add(notation.separator == 0 ? text : text.substr(0, text.find(notation.separator, 1)));
                areAllPairs = areAllPairs && text.starts_with('(') && text.find(',') != Bytes::npos;
                return hasNumber = true;
            }
            numbers.needsCleaning = true;
            return areAllNumbers = isBlank(text) || marksMissingValue(text);
        });
        if (areAllNumbers)
            return ids.showsIds() || !hasNumber || areAllPairs ? std::nullopt : std::optional(numbers);
    }
    return std::nullopt;
}

/// Sees how the sort treats one field, by comparing keys in which it is replaced.
class FieldProbe {
public:
    FieldProbe(const RecordPart &keys, const KeyOrder &sort, int field) : m_keys(keys), m_sort(sort), m_field(field) {}

    /// Whether `a` with `textOfA` in the field comes before `b` with `textOfB`.
    [[nodiscard]] bool isBefore(Bytes a, Bytes textOfA, Bytes b, Bytes textOfB) const
    {
        return m_sort.compare(m_keys.with(a, m_field, textOfA), m_keys.with(b, m_field, textOfB)) < 0;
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
    const RecordPart &m_keys;
    const KeyOrder &m_sort;
    int m_field;
};

/// The first two keys that the field puts out of numeric order, or none.
std::vector<std::string> misplacedKeys(CheckedRun &run, int field, const NumberField &numbers)
{
    const auto sort = run.newOrder(CodePlace::Sort);
    const FieldProbe probe(run.keys(), *sort, field);
    const auto ascends = probe.ascendsAsText(numbers.firstKey);
    const ReducerInputs *inputs = ascends.has_value() ? run.uncombined() : nullptr;
    if (inputs == nullptr)
        return {};

    const auto stream = mergeByPrefix(inputs->store, inputs->segments, *sort);
    std::string last;
    std::vector<double> lastNumber;
    for (RecordCursor cursor(*stream); cursor.advance();) {
        const Bytes key = cursor.record().key;
        const std::string text = run.keys().payloadOf(key, field);
        const std::vector<double> number = numbers.notation.numbersIn(text);
        if (number.empty())
            continue;
        const bool isMisplaced = !last.empty() && (*ascends ? lastNumber > number : lastNumber < number);
        // If the keys keep their order with the two numbers exchanged, another field settled it.
        if (isMisplaced && !probe.isBefore(last, text, key, run.keys().payloadOf(last, field)) &&
            sort->compare(last, key) < 0)
            return {last, std::string(key)};
        last = key;
        lastNumber = number;
    }
    return {};
}

Message mendFor(const NumberField &numbers, bool isWholeKey)
{
    if (numbers.notation.separator == ',') {
        return Message("Findings", "Keep each number in a field of its own, with a type such as long or double, and "
                                   "compare one field after another. If the comma is a decimal mark, replace it by a "
                                   "point and parse the number.");
    }
    if (numbers.notation.separator != 0) {
        return Message("Findings", "Keep each number in a field of its own, with a type such as long or double, and "
                                   "compare one field after another.");
    }
    if (isWholeKey && !numbers.needsCleaning)
        return Message("Findings", "Use a key such as LongWritable or DoubleWritable in place of %1.");
    return numbers.needsCleaning
               ? Message("Findings", "Give %1 a number type such as long or double. In the map code, first take out "
                                     "currency signs and separators, and decide what an empty cell means.")
               : Message("Findings",
                         "Give %1 a number type such as long or double, or parse it in the sort comparator.");
}

void checkField(CheckedRun &run, int field, Findings &findings)
{
    const auto numbers = numbersIn(run, field);
    const std::vector<std::string> keys = numbers ? misplacedKeys(run, field, *numbers) : std::vector<std::string>();
    if (keys.empty())
        return;
    const std::vector<CitedRecord> records = run.citeKeys(keys);
    const bool isWholeKey = run.keys().fields()[field].name.isEmpty();
    const Message evidence =
        isWholeKey ? Message("Findings", "The keys hold only numbers, but they are text, so %2 comes before %3.")
                   : Message("Findings", "The field %1 holds only numbers, but it is text, so %2 comes before %3.");
    findings.list.push_back(
        {Finding::Kind::NumbersSortedAsText,
         evidence.arg(run.fieldName(field)).arg(run.keyText(keys[0])).arg(run.keyText(keys[1])),
         Message("Findings", "Text is compared character by character, so the output is not in numeric order."),
         mendFor(*numbers, isWholeKey).arg(run.fieldName(field)), records,
         stepComparing(run.trace.get(), CodePlace::Sort, records), CodePlace::Sort});
}

} // namespace

void checkTextNumbers(CheckedRun &run, Findings &findings)
{
    for (const int field : run.fieldsRead(CodePlace::Sort)) {
        // A comparator that fails on a short number takes the field apart, and so does not sort it as plain text.
        if (scalarTypeOf(run.keys().fields()[field].type) == ScalarType::String)
            javaFailureOf([&] { checkField(run, field, findings); });
    }
}

} // namespace shufflescope::checks
