#pragma once

#include <QString>

#include <string_view>

namespace shufflescope {

/// Decodes a cell or a line. QString::fromUtf8 drops a leading U+FEFF, which inside a file is an ordinary character.
inline QString textOfUtf8(std::string_view utf8)
{
    const QString text = QString::fromUtf8(utf8.data(), std::ssize(utf8));
    return utf8.starts_with("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
}

} // namespace shufflescope
