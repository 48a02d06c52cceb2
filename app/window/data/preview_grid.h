#pragma once

#include "core/input/preview/preview.h"

#include <QTableWidget>

namespace shufflescope {

class Preferences;

/// The first rows of some data under a name and a type for each column. All of it can be changed, if the data is small.
class PreviewGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit PreviewGrid(const Preferences &preferences);

    void setPreview(const TablePreview &preview);

signals:
    void columnEdited(int index, const shufflescope::Column &column);
    void textEdited(const QString &text);

private:
    void showColumn(int index);
    void showRows();
    void editCell(const QTableWidgetItem *item);
    [[nodiscard]] int firstDataRow() const;

    const Preferences &m_preferences;
    TablePreview m_preview;
};

} // namespace shufflescope
