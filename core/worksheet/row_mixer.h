#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace shufflescope {

/// Makes rows like those of one file, out of their cells. It knows nothing of the job, so the job must try them.
class RowMixer {
public:
    enum class Freedom {
        /// Only the file's own rows.
        None,
        /// Each cell may come from the same column of another row. A sum stays with its two terms.
        Columns,
        /// The rows are text, and a new one is a few of their words.
        Words,
    };

    /// Requires a row.
    RowMixer(QStringList rows, Freedom freedom);

    [[nodiscard]] QString newRow(QRandomGenerator &random) const;
    /// `row` with some of its cells taken from `other`, which is how ties and groups come about.
    [[nodiscard]] QString blend(const QString &row, const QString &other, QRandomGenerator &random) const;
    /// No two rows start with the same cell, as in a table that another file refers to.
    [[nodiscard]] bool hasUniqueIds() const;

private:
    [[nodiscard]] QStringList cellsOf(const QString &row) const;
    void linkSums();

    QStringList m_rows;
    Freedom m_freedom;
    QString m_separator;
    /// For each column, the first of those that are taken together with it.
    std::vector<qsizetype> m_leaders;
};

} // namespace shufflescope
