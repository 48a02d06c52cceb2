#pragma once

#include "core/marking/mark.h"

#include <QAbstractTableModel>

namespace shufflescope {

/// A row for each student, which is filled in when their submission has been marked.
class MarksModel : public QAbstractTableModel {
public:
    enum Column { Student, Passed, FirstDifference, FindingTitles, Notes, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void start(const std::vector<marking::Submission> &submissions);
    void setMark(int row, marking::Mark mark);
    /// Null until that student has been marked.
    [[nodiscard]] const marking::Mark *markAt(int row) const;
    /// Those that are done.
    [[nodiscard]] std::vector<marking::Mark> marks() const;
    [[nodiscard]] int markedCount() const;
    [[nodiscard]] int passedCount() const;
    [[nodiscard]] int toCheckCount() const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString student;
        std::optional<marking::Mark> mark = {};
    };

    std::vector<Row> m_rows;
};

} // namespace shufflescope
