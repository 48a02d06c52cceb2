#pragma once

// Labels and buttons for sentences of any length.

#include "app/window/style/widgets.h"
#include "core/base/message.h"

class QPushButton;

namespace shufflescope {

/// A plain label that wraps, and that never widens its column for a long word.
QLabel *wrappingLabel(WidgetLook look = WidgetLook::Plain, const QString &name = {});

/// These two follow the language.
QLabel *paragraph(const Message &text, WidgetLook look = WidgetLook::Plain);
QPushButton *namedButton(const QString &name, const Message &text, WidgetLook look = WidgetLook::Plain);

} // namespace shufflescope
