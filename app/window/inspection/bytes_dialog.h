#pragma once

#include "app/window/inspection/inspection_dialog.h"
#include "core/inspection/record_bytes.h"

class QPushButton;
class QScrollArea;

namespace shufflescope {

class Background;

/// One record as the bytes that write made, beside what readFields took from them.
class BytesDialog : public InspectionDialog {
    Q_OBJECT

public:
    explicit BytesDialog(Workbench &workbench);

    /// The trace is one of the runner's. The record's code runs off the UI thread.
    void openOn(const std::shared_ptr<const Trace> &trace, RecordId record);

private:
    void inspect(RecordId record);
    void showReport();

    Background *m_background;
    QScrollArea *m_area;
    QPushButton *m_previous;
    QPushButton *m_next;
    /// The one that was asked for last. The report may still be of another, which `m_origin` names.
    RecordId m_record = 0;
    Message m_origin;
    std::optional<RecordBytesReport> m_report;
};

} // namespace shufflescope
