#pragma once

#include "core/input/preview/preview.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;

namespace shufflescope {

class FieldTable;
class FirstRowsRun;

/// Makes a job of previewed data without any Java: the key, the value, the order and the reducer, beside the result.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage();

    /// Keeps the user's picks if the columns are the same as before.
    void setPreview(const TablePreview &preview);
    /// Calls `take` with the finished job, which may be a moment later.
    void finish(std::function<void(const Job &)> take);

signals:
    void validityChanged(bool isValid);

private:
    [[nodiscard]] Job plannedJob() const;
    void showPlan();

    TablePreview m_preview;
    QLabel *m_hint;
    FieldTable *m_fields;
    QComboBox *m_map;
    QComboBox *m_reducer;
    QLabel *m_summary;
    FirstRowsRun *m_firstRows;
    QString m_mapChoice;
    QString m_reducerChoice;
};

} // namespace shufflescope
