#pragma once

class QWidget;

namespace shufflescope {

class TableDraft;

/// A button for each answer to what the draft's data leaves open, such as whether a row of totals is a record.
QWidget *newDoubtBar(TableDraft *draft);

} // namespace shufflescope
