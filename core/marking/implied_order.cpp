#include "core/marking/implied_order.h"

#include "core/marking/record_words.h"

#include <QSet>

namespace shufflescope::marking {

ImpliedOrder::ImpliedOrder(const QByteArrayList &lines)
{
    int place = 0;
    for (int line = 0; line < lines.size(); ++line) {
        for (const QString &word : wordsOfText(lines[line]))
            m_mentions[word].push_back({line, place++});
    }
}

QStringList ImpliedOrder::mentionedWordsOf(const QByteArray &record) const
{
    const RecordWords own = wordsOfRecord(record);
    QStringList words = own.inTexts + own.possibleNumbers;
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
        for (const QString &word : items.emplace_back(ItemWords{mentionedWordsOf(bytes)}).all)
            ++holders[word];
    }
    // A number is often in the output by chance.
    const auto vagueness = [&](const QString &word) {
        const int count = holders.value(word);
        return std::tuple(count == tie.items.size(), isNumberWord(word) ? 4 * count : count,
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

std::vector<ImpliedOrder::NamedItem> ImpliedOrder::namedItemsOf(const Tie &tie, bool trustsWords) const
{
    struct Claim {
        std::pair<int, int> fit;
        size_t index = 0;
        NamedItem named;
    };
    const std::vector<ItemWords> words = wordsOfItems(tie);
    const int lineCount = static_cast<int>(tie.ascending.size());
    const int firstLine = firstLineOf(words, lineCount);
    std::vector<NamedItem> items;
    std::vector<Claim> claims;
    const int mostClaimsOfItem = std::max(16, 1'000'000 / lineCount);
    for (const int item : tie.ascending) {
        const auto first = std::ssize(claims);
        for (const Mention &mention : words[item].mentions) {
            const int shown = countOnLine(words[item].all, mention.line);
            const int nearness = -std::max({0, firstLine - mention.line, mention.line + 1 - firstLine - lineCount});
            claims.push_back({trustsWords ? std::pair(shown, nearness) : std::pair(nearness, shown),
                              items.size(),
                              {item, mention.place, shown}});
        }
        std::ranges::stable_sort(claims.begin() + first, claims.end(), std::greater(), &Claim::fit);
        claims.resize(std::min(std::ssize(claims), first + mostClaimsOfItem));
        items.push_back({item});
    }
    // Several rows may have the same name. Each mention goes to the one that fits it best.
    std::ranges::stable_sort(claims, std::greater(), &Claim::fit);
    QSet<int> taken;
    for (const Claim &claim : claims) {
        if (items[claim.index].wordsShown == 0 && !taken.contains(claim.named.place)) {
            items[claim.index] = claim.named;
            taken += claim.named.place;
        }
    }
    return items;
}

std::vector<std::pair<int, int>> ImpliedOrder::namesakesOf(const Tie &tie) const
{
    // A word that more items share is no name.
    constexpr size_t mostNamesakes = 5;
    const std::vector<ItemWords> words = wordsOfItems(tie);
    std::map<int, std::vector<int>> itemsByFirstMention;
    for (int item = 0; item < std::ssize(words); ++item) {
        if (!words[item].mentions.empty())
            itemsByFirstMention[words[item].mentions.front().place].push_back(item);
    }
    std::vector<std::pair<int, int>> pairs;
    for (const auto &[place, items] : itemsByFirstMention) {
        for (size_t later = 1; later < items.size() && items.size() <= mostNamesakes; ++later) {
            for (size_t earlier = 0; earlier < later; ++earlier)
                pairs.emplace_back(items[earlier], items[later]);
        }
    }
    return pairs;
}

Arrangement ImpliedOrder::arrange(const Tie &tie, int guess) const
{
    if (guess >= guessesFromLines)
        return commonTieBreak(guess - guessesFromLines)(tie);
    const bool trustsWords = guess < 2;
    std::vector<NamedItem> items = namedItemsOf(tie, trustsWords);
    const int mostShown = std::ranges::max(items, {}, &NamedItem::wordsShown).wordsShown;
    std::ranges::stable_sort(items, {}, [&](const NamedItem &named) {
        return std::pair(trustsWords && named.wordsShown < mostShown, named.place);
    });
    Arrangement order;
    std::ranges::transform(items, std::back_inserter(order), &NamedItem::item);
    if (guess % 2 == 1)
        std::ranges::reverse(order);
    return order;
}

} // namespace shufflescope::marking
