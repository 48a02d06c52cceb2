#include "core/worksheet/row_mixer.h"

#include "core/base/literals.h"

#include <QSet>

#include <numeric>

namespace shufflescope {
namespace {

constexpr qsizetype wordsInANewRow = 4;
/// With fewer rows than this, a class would soon run out of ways to choose among them.
constexpr qsizetype plentyOfRows = 20;
constexpr qsizetype mostLinkedColumns = 16;

const QString &anyOf(const QStringList &list, QRandomGenerator &random)
{
    return list[random.bounded(static_cast<int>(list.size()))];
}

/// The first that most rows have; empty if there is none.
QString separatorAmong(const QStringList &rows)
{
    for (const QString &separator : {u"\t"_s, u"::"_s, u"|"_s, u";"_s, u","_s, u"，"_s, u" "_s}) {
        if (2 * rows.filter(separator).size() > rows.size())
            return separator;
    }
    return {};
}

} // namespace

RowMixer::RowMixer(QStringList rows, Freedom freedom)
    : m_rows(std::move(rows)), m_freedom(freedom), m_separator(separatorAmong(m_rows))
{
    // Cells that are no words, as in "A:B,C,D", keep their places.
    if (freedom == Freedom::Words && 2 * m_rows.filter(u" "_s).size() > m_rows.size() && m_separator != u"\t")
        m_separator = u" "_s;
    else if (freedom == Freedom::Words && !m_separator.isEmpty())
        m_freedom = Freedom::Columns;
    linkSums();
}

QStringList RowMixer::cellsOf(const QString &row) const
{
    if (m_freedom == Freedom::Words && m_separator.isEmpty()) {
        QStringList characters;
        for (const char32_t character : row.toUcs4())
            characters += QString::fromUcs4(&character, 1);
        return characters;
    }
    if (m_freedom == Freedom::Words)
        return row.split(m_separator, Qt::SkipEmptyParts);
    // A quoted cell may hold the separator.
    return m_separator.isEmpty() || row.contains(u'"') ? QStringList(row) : row.split(m_separator);
}

void RowMixer::linkSums()
{
    const qsizetype width = std::min(mostLinkedColumns, cellsOf(m_rows.front()).size());
    m_leaders.resize(width);
    std::iota(m_leaders.begin(), m_leaders.end(), 0);
    std::vector<QStringList> table;
    for (const QString &row : m_rows.mid(0, plentyOfRows))
        table.push_back(cellsOf(row));
    for (qsizetype sum = 2; sum < width; ++sum) {
        for (qsizetype term = 0; term + 1 < sum; ++term) {
            const auto adds = [&](const QStringList &cells) {
                bool isNumber = false;
                const double total = cells.value(sum).toDouble(&isNumber);
                return isNumber &&
                       qFuzzyCompare(total, cells.value(term).toDouble() + cells.value(term + 1).toDouble());
            };
            if (std::ranges::all_of(table, adds))
                m_leaders[sum] = m_leaders[term + 1] = m_leaders[term];
        }
    }
}

QString RowMixer::newRow(QRandomGenerator &random) const
{
    QString row = anyOf(m_rows, random);
    if (m_freedom == Freedom::Words) {
        const QStringList words = cellsOf(row);
        const int starts = static_cast<int>(std::max<qsizetype>(1, words.size() - wordsInANewRow + 1));
        row = words.mid(random.bounded(starts), wordsInANewRow).join(m_separator);
    }
    return m_rows.size() < plentyOfRows ? blend(row, anyOf(m_rows, random), random) : row;
}

QString RowMixer::blend(const QString &row, const QString &other, QRandomGenerator &random) const
{
    QStringList cells = cellsOf(row);
    const QStringList others = cellsOf(other);
    if (m_freedom == Freedom::None || cells.isEmpty() || others.isEmpty())
        return row;
    if (m_freedom == Freedom::Words) {
        const int replaced = random.bounded(static_cast<int>(cells.size()));
        cells[replaced] = anyOf(others, random);
    } else if (cells.size() == others.size()) {
        std::vector<bool> isTaken;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const bool follows = column < std::ssize(m_leaders) && m_leaders[column] < column;
            isTaken.push_back(follows ? static_cast<bool>(isTaken[m_leaders[column]]) : random.bounded(2) == 0);
            if (isTaken.back())
                cells[column] = others[column];
        }
    }
    return cells.join(m_separator);
}

bool RowMixer::hasUniqueIds() const
{
    QSet<QString> ids;
    for (const QString &row : m_rows)
        ids.insert(cellsOf(row).value(0));
    return ids.size() == m_rows.size();
}

} // namespace shufflescope
