#include "core/snippets/library/regex.h"

#include "core/snippets/syntax/position.h"

#include <algorithm>
#include <utility>

namespace shufflescope::snippets {
namespace {

/// A way not yet tried or, if `step` is below 0, the old content of slot ~step.
struct Choice {
    int step = 0;
    int position = 0;
};

/// The code point at `position`, which is moved past it.
char32_t takeCodePoint(QStringView text, int &position)
{
    const QChar unit = text[position++];
    return unit.isHighSurrogate() && position < text.size() && text[position].isLowSurrogate()
               ? QChar::surrogateToUcs4(unit, text[position++])
               : unit.unicode();
}

bool isWordAt(QStringView text, int position)
{
    if (position < 0 || position >= text.size())
        return false;
    if (position > 0 && text[position].isLowSurrogate())
        --position;
    const char32_t c = takeCodePoint(text, position);
    return c == U'_' || QChar::isLetter(c) || QChar::isDigit(c);
}

bool holds(int anchor, QStringView text, int position)
{
    if (anchor == u'^')
        return position == 0;
    if (anchor != u'$')
        return (isWordAt(text, position - 1) != isWordAt(text, position)) == (anchor == u'b');
    const QStringView rest = text.mid(position);
    if (rest == u"\n")
        return position == 0 || text[position - 1] != u'\r';
    return rest.isEmpty() || rest == u"\r\n" || (rest.size() == 1 && QStringView(u"\r\x85\u2028\u2029").contains(rest));
}

} // namespace

void BadPattern::raise(Runtime &runtime) const
{
    if (exception.isEmpty())
        stop(refusal(construct));
    runtime.raise(exception, text);
}

bool Regex::find(Runtime &runtime, QStringView text, int from, Match &match, bool whole) const
{
    // A step of the matcher takes longer than handling a character.
    constexpr size_t workPerMatcherStep = 4;
    constexpr size_t batch = 1024;
    constexpr size_t freeChoices = 4096;
    match.assign(m_slotCount, -1);
    std::vector<Choice> choices;
    size_t mostChoices = freeChoices;
    size_t work = workPerStep + match.size();
    int start = from;
    int position = from;
    for (int at = 0; start <= text.size();) {
        if ((work += workPerMatcherStep) > batch)
            runtime.spendWork(std::exchange(work, 0));
        if (choices.size() > mostChoices) {
            runtime.spendBytes(static_cast<std::int64_t>(mostChoices * sizeof(Choice)));
            mostChoices *= 2;
        }
        bool goesOn = false;
        if (at < std::ssize(m_code)) {
            const Step &step = m_code[at];
            int advance = 1;
            goesOn = true;
            switch (step.kind) {
            case Step::Kind::OneOf: {
                const Ranges &set = m_sets[step.first];
                const char32_t c = position < text.size() ? takeCodePoint(text, position) : ~char32_t();
                goesOn =
                    std::any_of(set.begin(), set.end(), [c](const auto &r) { return c >= r.first && c <= r.second; });
                work += set.size() / 2;
                break;
            }
            case Step::Kind::Either:
                choices.push_back({at + step.second, position});
                advance = step.first;
                break;
            case Step::Kind::Jump:
                advance = step.second;
                break;
            case Step::Kind::Save:
                choices.push_back({~step.first, std::exchange(match[step.first], position)});
                break;
            case Step::Kind::LeaveIfStuck:
                advance = match[step.first] == position ? step.second : 1;
                break;
            case Step::Kind::Anchor:
                goesOn = holds(step.first, text, position);
                break;
            }
            at += advance;
        } else if (!whole || position == text.size()) {
            match[0] = start;
            match[1] = position;
            break;
        }
        if (goesOn)
            continue;
        for (; !choices.empty() && choices.back().step < 0; choices.pop_back())
            match[~choices.back().step] = choices.back().position;
        if (!choices.empty()) {
            at = choices.back().step;
            position = choices.back().position;
            choices.pop_back();
        } else if (whole || start == text.size()) {
            break;
        } else {
            takeCodePoint(text, start);
            position = start;
            at = 0;
        }
    }
    runtime.spendWork(work);
    return match[0] >= 0;
}

} // namespace shufflescope::snippets
