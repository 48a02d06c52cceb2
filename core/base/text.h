#pragma once

#include <QString>

namespace shufflescope {

/// The text or, if it has more than `longest` units, its start and an ellipsis. No character is cut in half.
inline QString cutShort(const QString &text, qsizetype longest)
{
    return text.size() <= longest ? text : text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace shufflescope
