#include "core/marking/line_spellings.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <optional>

namespace shufflescope::marking {
namespace {

using ListForm = LineSpellings::ListForm;

QByteArray sortedBytes(QByteArray line)
{
    std::sort(line.begin(), line.end());
    return line;
}

bool isInWord(char byte)
{
    return byte == '_' || QChar::isLetterOrNumber(static_cast<uchar>(byte)) || static_cast<uchar>(byte) > 0x7F;
}

QStringList itemsOf(const QByteArray &line, const ListForm &form)
{
    const QByteArray list = line.mid(form.bytesBefore, line.size() - form.bytesBefore - form.bytesAfter);
    QStringList items = QString::fromLatin1(list).split(QString::fromLatin1(form.separator));
    for (QString &item : items)
        item = item.trimmed();
    return items;
}

/// The places at which all the lines have had the same items. None unless their ends are such a place.
std::vector<qsizetype> stretchEndsOf(const QByteArray &line, const QByteArrayList &others, const ListForm &form)
{
    const QStringList items = itemsOf(line, form);
    std::vector<bool> isEnd(items.size(), true);
    for (const QByteArray &other : others) {
        const QStringList otherItems = itemsOf(other, form);
        if (otherItems.size() != items.size())
            return {};
        QHash<QString, int> surplus;
        for (qsizetype index = 0; index < items.size(); ++index) {
            for (const auto &[item, change] : {std::pair(items[index], 1), {otherItems[index], -1}}) {
                if ((surplus[item] += change) == 0)
                    surplus.remove(item);
            }
            isEnd[index] = isEnd[index] && surplus.isEmpty();
        }
        if (!isEnd.back())
            return {};
    }
    std::vector<qsizetype> ends;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (isEnd[index])
            ends.push_back(index + 1);
    }
    return ends;
}

/// How many bytes at one end of the line may lie outside its list: all lines share them, and they stop at a mark.
std::vector<qsizetype> marginsOf(const QByteArray &line, const QByteArrayList &others, bool atEnd)
{
    constexpr size_t mostMargins = 6;
    std::vector<qsizetype> margins = {0};
    for (qsizetype count = 1; count < line.size(); ++count) {
        const qsizetype index = atEnd ? line.size() - count : count - 1;
        if (std::ranges::any_of(others, [&](const QByteArray &other) { return other[index] != line[index]; }))
            break;
        if (!isInWord(line[index]))
            margins.push_back(count);
    }
    if (margins.size() > mostMargins)
        margins.erase(margins.begin() + 1, margins.end() - (mostMargins - 1));
    return margins;
}

/// Of the forms that explain all the lines, that with the fewest items, so that "a:1" is not taken apart.
std::optional<ListForm> listFormOf(const QByteArray &line, const QByteArrayList &others)
{
    QByteArrayList separators = {"，", "、", "；"};
    separators.removeIf([&](const QByteArray &mark) { return !line.contains(mark); });
    for (const char byte : line) {
        if (!isInWord(byte) && !separators.contains(QByteArray(1, byte)))
            separators += QByteArray(1, byte);
    }
    std::optional<ListForm> best;
    const std::vector<qsizetype> afters = marginsOf(line, others, true);
    for (const qsizetype before : marginsOf(line, others, false)) {
        for (const qsizetype after : afters) {
            for (const QByteArray &separator : separators) {
                ListForm form{before, after, separator};
                form.ends = stretchEndsOf(line, others, form);
                if (!form.ends.empty() && (!best || form.ends.back() < best->ends.back()))
                    best = form;
            }
        }
    }
    return best;
}

bool isSameList(const QByteArray &a, const QByteArray &b, const ListForm &form)
{
    return a.first(form.bytesBefore) == b.first(form.bytesBefore) &&
           a.last(form.bytesAfter) == b.last(form.bytesAfter) &&
           std::ranges::includes(stretchEndsOf(a, {b}, form), form.ends);
}

struct Fractions {
    QByteArray rest;
    QStringList numbers;
};

Fractions fractionsOf(const QByteArray &line)
{
    static const QRegularExpression fraction(uR"((?<![\d.])\d+\.\d+(E-?\d+)?(?![\d.]))"_s);
    QString text = QString::fromLatin1(line);
    QStringList numbers;
    for (auto matches = fraction.globalMatch(text); matches.hasNext();)
        numbers += matches.next().captured();
    return {text.replace(fraction, u"\n"_s).toLatin1(), numbers};
}

/// A double keeps about 16 digits and a float 7. Numbers that are printed with fewer have been rounded on purpose.
bool areNear(const Fractions &a, const Fractions &b, bool asFloats)
{
    return a.rest == b.rest && std::ranges::equal(a.numbers, b.numbers, [&](const QString &x, const QString &y) {
               const double difference = std::abs(x.toDouble() - y.toDouble());
               return x == y || (difference > 0 && std::max(x.size(), y.size()) > (asFloats ? 7 : 14) &&
                                 difference <= x.toDouble() * (asFloats ? 1e-6 : 1e-12));
           });
}

} // namespace

bool differOnlyInLastDigits(const QByteArray &a, const QByteArray &b)
{
    return a == b || areNear(fractionsOf(a), fractionsOf(b), true);
}

bool isReorderedInSeveralPlaces(const QByteArray &line, const QByteArray &other)
{
    if (line == other || sortedBytes(line) != sortedBytes(other))
        return false;
    const std::vector<qsizetype> ends = listFormOf(line, {other}).value_or(ListForm()).ends;
    int movedParts = 0;
    for (size_t part = 0; part < ends.size(); ++part)
        movedParts += ends[part] - (part == 0 ? 0 : ends[part - 1]) > 1;
    return movedParts > 1;
}

void LineSpellings::add(const QByteArray &line, const QByteArrayList &others)
{
    if (const Fractions own = line.contains('.') ? fractionsOf(line) : Fractions(); !own.numbers.isEmpty()) {
        const auto isNear = [&](const QByteArray &other) {
            return areNear(own, fractionsOf(other), true) && !areNear(own, fractionsOf(other), false);
        };
        m_sums.insert(own.rest, {line, std::ranges::any_of(others, isNear)});
    }
    if (others.isEmpty())
        return;
    const QByteArray bytes = sortedBytes(line);
    QByteArrayList reordered = others;
    reordered.removeIf([&](const QByteArray &other) { return sortedBytes(other) != bytes; });
    // The first three orders show all that can move.
    constexpr qsizetype enough = 3;
    if (const auto form = reordered.isEmpty() ? std::nullopt : listFormOf(line, reordered.mid(0, enough)))
        m_lists.insert(bytes, {line, *form});
}

QByteArray LineSpellings::standardOf(const QByteArray &line) const
{
    for (auto [list, end] = m_lists.equal_range(sortedBytes(line)); list != end; ++list) {
        if (isSameList(list->line, line, list->form))
            return list->line;
    }
    const Fractions own = fractionsOf(line);
    for (auto [sum, end] = m_sums.equal_range(own.rest); sum != end; ++sum) {
        if (areNear(fractionsOf(sum->line), own, sum->drifts))
            return sum->line;
    }
    return line;
}

} // namespace shufflescope::marking
