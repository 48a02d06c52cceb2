#pragma once

#include "app/scene/theme.h"
#include "core/debugger/debugger.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QTableWidget;

namespace shufflescope {

/// What a call was given, how far it has read, and what has been written so far.
class CallView : public QWidget {
    Q_OBJECT

public:
    CallView();

    /// It is empty for a call that is about no record, such as the driver's.
    void showCall(const Trace *trace, const debugger::View &view, const Theme &theme);
    [[nodiscard]] bool isEmpty() const;

private:
    struct Row {
        QString key;
        QString value;
        QString remark = {};
        int partition = -1;
        bool isPresent = false;
        bool isPast = false;
    };

    static Row rowOf(const Trace &trace, RecordId record);
    void showGiven(const Trace &trace, const debugger::View &view, const Theme &theme);
    void showGroup(const Trace &trace, const debugger::View &view, const Theme &theme);
    void showRows(const QString &heading, const std::vector<Row> &rows, const Theme &theme);
    void showWritten(const Trace &trace, const debugger::View &view);

    QLabel *m_heading;
    QTableWidget *m_records;
    QLabel *m_writtenTitle;
    QListWidget *m_written;
};

} // namespace shufflescope
