#pragma once

class QDialog;
class QWidget;

namespace shufflescope {

/// A searchable table of the terms in all three languages, with their meanings in the one now installed.
QDialog *newGlossaryDialog(QWidget *parent);

} // namespace shufflescope
