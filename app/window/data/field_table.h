#pragma once

#include "app/window/data/table_job.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QToolButton;

namespace shufflescope {

/// A row for each field, with its type and whether it belongs to the key or the value. The rows can be reordered.
class FieldTable : public QWidget {
    Q_OBJECT

public:
    enum class Mode {
        NewJob,  ///< The role of a key field also says how it sorts and groups.
        Columns, ///< Each field takes its column, so only the way in which it is stored can change.
        Free,    ///< Map code fills the fields, so they may have any name and type.
    };

    explicit FieldTable(Mode mode);

    [[nodiscard]] const std::vector<PlannedField> &fields() const { return m_fields; }
    /// `columns` limits the types in the mode Columns.
    void setFields(std::vector<PlannedField> fields, std::vector<Column> columns = {});

signals:
    void edited();

private:
    struct Row {
        QLineEdit *name;
        QComboBox *type;
        QComboBox *role;
        QToolButton *up;
        QToolButton *down;
    };

    void addRow();
    void move(size_t from, size_t to);
    void showFields();

    Mode m_mode;
    QGridLayout *m_grid;
    std::vector<Row> m_rows;
    std::vector<PlannedField> m_fields;
    std::vector<Column> m_columns;
};

} // namespace shufflescope
