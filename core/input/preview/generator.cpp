#include "core/input/preview/generator.h"

#include "core/base/literals.h"
#include "core/job/names.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

/// The values that a column may take, numbered in their order.
class ValueRange {
public:
    ValueRange(ScalarType type, QStringList examples)
        : m_type(type), m_unit(type == ScalarType::Float || type == ScalarType::Double ? 10 : 1)
    {
        if (type == ScalarType::String) {
            examples.removeAll(QString());
            examples.removeDuplicates();
            m_words = examples.size() > 1
                          ? examples
                          : u"apple berry cherry date fig grape kiwi lemon mango olive peach plum"_s.split(u' ');
            m_words.sort();
            m_size = m_words.size();
            return;
        }
        constexpr double largest = 1e15;
        std::vector<qint64> numbers;
        for (const QString &example : examples) {
            bool isNumber = false;
            if (const double number = example.toDouble(&isNumber); isNumber && std::abs(number) < largest)
                numbers.push_back(qRound64(number * m_unit));
        }
        const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
        const bool spans = !numbers.empty() && *least < *most;
        m_first = spans ? *least : m_unit;
        m_size = spans ? *most - *least + 1 : 99 * m_unit;
    }

    [[nodiscard]] qint64 size() const { return m_size; }

    [[nodiscard]] QString text(qint64 index) const
    {
        if (m_type == ScalarType::String)
            return m_words[index];
        return QString::number(static_cast<double>(m_first + index) / m_unit, 'f', m_unit == 1 ? 0 : 1);
    }

private:
    ScalarType m_type;
    int m_unit;
    QStringList m_words;
    qint64 m_first = 0;
    qint64 m_size = 0;
};

std::vector<ValueRange> rangesOf(const TablePreview &model)
{
    const std::vector<Column> &columns = model.reading.input.columns;
    std::vector<ValueRange> ranges;
    for (size_t c = 0; c < columns.size(); ++c) {
        QStringList examples;
        for (const PreviewRow &row : model.rows)
            examples += model.cell(row, c);
        ranges.emplace_back(columns[c].type, examples);
    }
    if (columns.empty()) {
        constexpr size_t wordsPerLine = 4;
        QStringList words;
        for (const PreviewRow &row : model.rows)
            words += row.cells.value(0).simplified().split(u' ');
        ranges.assign(wordsPerLine, {ScalarType::String, words});
    }
    return ranges;
}

/// A column with the direction that it is sorted in.
using Term = std::pair<size_t, bool>;

std::vector<Term> termsOf(const std::vector<RuleTerm> &order, const std::vector<Column> &columns, size_t count)
{
    std::vector<Term> terms;
    for (const RuleTerm &term : order) {
        if (const qsizetype column = namesOf(columns).indexOf(term.field); column >= 0)
            terms.emplace_back(column, term.descending);
    }
    for (size_t column = 0; column < count; ++column)
        terms.emplace_back(column, false);
    return terms;
}

} // namespace

QString generateTable(const TablePreview &model, const std::vector<RuleTerm> &order, const GeneratorSettings &settings)
{
    const std::vector<Column> &columns = model.reading.input.columns;
    const std::vector<ValueRange> ranges = rangesOf(model);
    const std::vector<Term> terms = termsOf(order, columns, ranges.size());
    const size_t leading = terms.front().first;
    const auto keyEnd = terms.begin() + std::max<qsizetype>(1, std::ssize(terms) - std::ssize(ranges));

    QRandomGenerator random(static_cast<quint32>(settings.seed));
    const auto below = [&](qint64 bound) {
        return static_cast<qint64>(random.generate64() % static_cast<quint64>(bound));
    };
    const auto amongFew = [&](qint64 size, qint64 few) {
        return few >= size ? below(size) : below(few) * ((size - 1) / (few - 1));
    };
    const auto draw = [&](size_t column) {
        const qint64 size = ranges[column].size();
        const bool isKey =
            columns.empty() || std::any_of(terms.begin(), keyEnd, [&](const Term &t) { return t.first == column; });
        const bool leads = columns.empty() || column == leading;
        if (settings.pattern == DataPattern::ManyTies && isKey)
            return amongFew(size, 3);
        if (settings.pattern == DataPattern::Skewed && leads && below(10) < 7)
            return size / 2;
        // Keys that start alike make groups.
        return leads && keyEnd - terms.begin() > 1 ? amongFew(size, std::max(3, settings.rows / 4)) : below(size);
    };

    std::vector<std::vector<qint64>> rows(settings.rows);
    for (std::vector<qint64> &row : rows) {
        for (size_t column = 0; column < ranges.size(); ++column)
            row.push_back(draw(column));
    }
    if (settings.pattern == DataPattern::Sorted || settings.pattern == DataPattern::Reversed) {
        std::sort(rows.begin(), rows.end(), [&](const std::vector<qint64> &a, const std::vector<qint64> &b) {
            const auto decider =
                std::find_if(terms.begin(), terms.end(), [&](const Term &t) { return a[t.first] != b[t.first]; });
            return decider != terms.end() && (a[decider->first] < b[decider->first]) != decider->second;
        });
    }
    if (settings.pattern == DataPattern::Reversed)
        std::reverse(rows.begin(), rows.end());

    const QString &chosen = model.reading.input.separator;
    const QString separator = chosen.isEmpty() ? u"\t"_s : chosen;
    QString text;
    for (const std::vector<qint64> &row : rows) {
        QStringList cells;
        for (size_t column = 0; column < row.size(); ++column)
            cells += ranges[column].text(row[column]);
        text += (columns.empty() ? cells.join(u' ') : joinCells(cells, separator)) + u'\n';
    }
    return text;
}

} // namespace shufflescope
