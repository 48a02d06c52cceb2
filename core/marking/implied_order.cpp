#include "core/marking/implied_order.h"

#include "core/base/literals.h"

#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

#include <cmath>

namespace shufflescope::marking {
namespace {

/// One spelling for 90, 90.0 and a float that is nearly 90. It starts with a mark that no other word has.
QString wordOfNumber(double number)
{
    return u'#' + QString::number(std::abs(number), 'g', number == std::floor(number) ? 16 : 6);
}

QStringList wordsOfText(const QByteArray &text)
{
    static const QRegularExpression word(uR"(\d+\.\d+|[\p{L}\p{N}_]+)"_s);
    QStringList words;
    for (auto matches = word.globalMatch(QString::fromUtf8(text)); matches.hasNext();) {
        const QString found = matches.next().captured();
        bool isNumber = false;
        const double number = found.toDouble(&isNumber);
        words += isNumber ? wordOfNumber(number) : found;
    }
    return words;
}

/// Text and writeUTF put a short text's length in the byte before it. Empty if no text starts so.
QByteArray textAfterLength(const QByteArray &bytes, qsizetype offset)
{
    const qsizetype length = static_cast<uchar>(bytes[offset]);
    const QByteArray text = bytes.mid(offset + 1, length);
    const auto isControl = [](uchar byte) { return byte < ' ' && byte != '\t'; };
    return text.size() == length && std::ranges::none_of(text, isControl) ? text : QByteArray();
}

} // namespace

ImpliedOrder::ImpliedOrder(const QByteArrayList &lines)
{
    int place = 0;
    for (int line = 0; line < lines.size(); ++line) {
        for (const QString &word : wordsOfText(lines[line]))
            m_mentions[word].push_back({line, place++});
    }
}

QStringList ImpliedOrder::wordsOfRecord(const QByteArray &bytes) const
{
    // The record's layout is not known, so a number of each type is read at every offset outside its texts.
    constexpr qsizetype mostBytes = 1000;
    QStringList words;
    for (qsizetype offset = 0; offset < std::min(bytes.size(), mostBytes); ++offset) {
        const QByteArray text = textAfterLength(bytes, offset);
        words += wordsOfText(text);
        const char *start = bytes.constData() + offset;
        if (text.isEmpty() && offset + 4 <= bytes.size())
            words << wordOfNumber(qFromBigEndian<qint32>(start)) << wordOfNumber(qFromBigEndian<float>(start));
        if (text.isEmpty() && offset + 8 <= bytes.size())
            words << wordOfNumber(static_cast<double>(qFromBigEndian<qint64>(start)))
                  << wordOfNumber(qFromBigEndian<double>(start));
        // Where a text ends is less sure than where it starts: the last byte of a number may pass for a length.
        offset += offset == 0 || bytes[offset - 1] != 0 ? text.size() : 0;
    }
    words.removeIf([&](const QString &word) { return !m_mentions.contains(word); });
    words.removeDuplicates();
    return words;
}

int ImpliedOrder::countOnLine(const QStringList &words, int line) const
{
    return static_cast<int>(std::ranges::count_if(words, [&](const QString &word) {
        return std::ranges::binary_search(*m_mentions.constFind(word), line, {}, &Mention::line);
    }));
}

std::vector<ImpliedOrder::ItemWords> ImpliedOrder::wordsOfItems(const Tie &tie) const
{
    std::vector<ItemWords> items;
    QHash<QString, int> holders;
    for (const QByteArray &bytes : tie.items) {
        for (const QString &word : items.emplace_back(ItemWords{wordsOfRecord(bytes)}).all)
            ++holders[word];
    }
    // A number is often in the output by chance.
    const auto vagueness = [&](const QString &word) {
        const int count = holders.value(word);
        return std::tuple(count == tie.items.size(), word.startsWith(u'#') ? 4 * count : count,
                          m_mentions.constFind(word)->size());
    };
    for (ItemWords &item : items) {
        if (!item.all.isEmpty())
            item.mentions = *m_mentions.constFind(std::ranges::min(item.all, {}, vagueness));
    }
    return items;
}

int ImpliedOrder::firstLineOf(const std::vector<ItemWords> &items, int lineCount)
{
    // A name that is on many lines says less of each.
    std::map<int, qint64> weightOfLine;
    for (const ItemWords &item : items) {
        for (const Mention &mention : item.mentions)
            weightOfLine[mention.line] += 1'000'000 / std::ssize(item.mentions);
    }
    std::pair<qint64, int> best;
    qint64 weight = 0;
    auto end = weightOfLine.begin();
    for (const auto &[first, own] : weightOfLine) {
        for (; end != weightOfLine.end() && end->first < first + lineCount; ++end)
            weight += end->second;
        best = weight > best.first ? std::pair(weight, first) : best;
        weight -= own;
    }
    return best.second;
}

Arrangement ImpliedOrder::arrange(const Tie &tie, int guess) const
{
    struct NamedItem {
        int item = 0;
        int place = std::numeric_limits<int>::max();
        int wordsShown = 0;
    };
    const std::vector<ItemWords> words = wordsOfItems(tie);
    const int lineCount = static_cast<int>(tie.ascending.size());
    const int firstLine = firstLineOf(words, lineCount);
    std::vector<NamedItem> items;
    QSet<int> taken;
    int mostShown = 0;
    for (const int item : tie.ascending) {
        NamedItem &named = items.emplace_back(NamedItem{item});
        // Other groups may have the same name. The first guesses trust the words on a line, the others its place.
        std::pair<int, int> best;
        for (const Mention &mention : words[item].mentions) {
            const int shown = countOnLine(words[item].all, mention.line);
            const int nearness = -std::max({0, firstLine - mention.line, mention.line + 1 - firstLine - lineCount});
            const auto fit = guess < 2 ? std::pair(shown, nearness) : std::pair(nearness, shown);
            if (!taken.contains(mention.place) && (named.wordsShown == 0 || fit > best)) {
                named = {item, mention.place, shown};
                best = fit;
            }
        }
        taken += named.place;
        mostShown = std::max(mostShown, named.wordsShown);
    }
    std::ranges::stable_sort(items, {}, [&](const NamedItem &named) {
        return std::pair(guess < 2 && named.wordsShown < mostShown, named.place);
    });
    Arrangement order;
    std::ranges::transform(items, std::back_inserter(order), &NamedItem::item);
    if (guess % 2 == 1)
        std::ranges::reverse(order);
    return order;
}

} // namespace shufflescope::marking
