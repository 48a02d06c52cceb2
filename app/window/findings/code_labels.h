#pragma once

#include "app/window/style/widgets.h"
#include "core/findings/fixes/fix.h"

namespace shufflescope {

/// A paragraph in which long names of Java can break too. It follows the language.
QLabel *sentenceWithCode(const Message &sentence, WidgetLook look = WidgetLook::Plain);

/// The lines that a fix takes out and puts in, under the name of each file. Long lines wrap.
QWidget *diffView(const Fix &fix);

} // namespace shufflescope
