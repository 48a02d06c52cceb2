#include "app/window/marking/marks_model.h"

#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QFont>

namespace shufflescope {
namespace {

QString cellOf(const marking::Mark &mark, int column)
{
    switch (column) {
    case MarksModel::Passed:
        if (mark.needsCheck())
            return Message("Marking", "check").text();
        return (mark.passed ? Message("Marking", "yes") : Message("Marking", "no")).text();
    case MarksModel::FirstDifference:
        return mark.differenceText();
    case MarksModel::FindingTitles: {
        QStringList titles;
        for (const Finding &finding : mark.findings)
            titles += titleOf(finding.kind).text();
        return titles.join(u'\n');
    }
    default:
        return mark.notesText();
    }
}

} // namespace

void MarksModel::start(const std::vector<marking::Submission> &submissions)
{
    beginResetModel();
    m_rows.clear();
    for (const marking::Submission &submission : submissions)
        m_rows.push_back({submission.student});
    endResetModel();
}

void MarksModel::setMark(int row, marking::Mark mark)
{
    m_rows[row].mark = std::move(mark);
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

const marking::Mark *MarksModel::markAt(int row) const
{
    return row >= 0 && row < rowCount() && m_rows[row].mark ? &*m_rows[row].mark : nullptr;
}

std::vector<marking::Mark> MarksModel::marks() const
{
    std::vector<marking::Mark> done;
    for (const Row &row : m_rows) {
        if (row.mark)
            done.push_back(*row.mark);
    }
    return done;
}

int MarksModel::markedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_rows, [](const Row &row) { return row.mark.has_value(); }));
}

int MarksModel::passedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_rows, [](const Row &row) { return row.mark && row.mark->passed; }));
}

int MarksModel::toCheckCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_rows, [](const Row &row) { return row.mark && row.mark->needsCheck(); }));
}

int MarksModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MarksModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MarksModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    if (role == Qt::FontRole && index.column() <= Passed && row.mark && !row.mark->passed) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    constexpr qsizetype longest = 1500;
    QString text = (index.column() == Student ? row.student
                    : row.mark                ? cellOf(*row.mark, index.column())
                                              : QString())
                       .left(longest);
    if (role == Qt::ToolTipRole)
        return text.isEmpty() ? QVariant() : plainToolTip(text);
    return text.replace(u'\n', u"  "_s);
}

QVariant MarksModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::array<Message, ColumnCount> headings = {Message("Marking", "Student"), Message("Marking", "Passed"),
                                                       Message("Marking", "First difference"),
                                                       Message("Marking", "Findings"), Message("Marking", "Notes")};
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return headings.at(section).text();
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace shufflescope
