#pragma once

class QWidget;

namespace shufflescope {

class TableDraft;

/// The row of lists for a draft's separator, header and encoding.
QWidget *newReadingBar(TableDraft *draft);

/// A line of the draft's data in each encoding, to pick the one that reads rightly.
QWidget *newEncodingChooser(TableDraft *draft);

} // namespace shufflescope
