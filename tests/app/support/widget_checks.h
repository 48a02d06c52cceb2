#pragma once

#include <QStringList>

class QAbstractButton;
class QWidget;

namespace shufflescope::test {

/// A line for each visible label or button in `root` whose text is cut off or smaller than 12 px.
QStringList illegibleTexts(const QWidget *root);
/// A line for each visible control in `root` that a screen reader would have no name for.
QStringList namelessControls(const QWidget *root);

/// Clicks a button that drops a menu down, and then the item with this text. False if there is no such item.
bool chooseFromMenu(QAbstractButton *button, const QString &item);
/// Clicks this standard button of the next message box that opens.
void answerNextQuestion(int standardButton);

} // namespace shufflescope::test
