#pragma once

class QString;
class QWidget;

namespace shufflescope {

/// Shows plain text in a message box over the window, and returns at once.
void showNotice(QWidget *window, const QString &text);

} // namespace shufflescope
