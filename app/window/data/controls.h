#pragma once

// Small pieces that the data dialogs share.

#include "core/base/message.h"

#include <QVariant>

#include <vector>

class QBoxLayout;
class QComboBox;
class QDialog;
class QWidget;

namespace shufflescope {

using ListItems = std::vector<std::pair<QVariant, Message>>;

/// Replaces a list's items, and selects the one whose data is `current`.
void fillList(QComboBox *list, const ListItems &items, const QVariant &current);

/// Adds a control under a caption, which is also its accessible name.
void addCaptioned(QBoxLayout *row, const Message &caption, QWidget *control, const QString &name, int stretch = 0);

/// Names a control for tests and for screen readers.
void nameControl(QWidget *control, const QString &name, const Message &accessibleName);

/// Scrolls `content`, and leaves the focus to the controls in it.
QWidget *scrolled(QWidget *content);

/// Shows a dialog over its window, with a size in ems, and deletes it when it closes.
void openOverWindow(QDialog *dialog, int width, int height);

} // namespace shufflescope
