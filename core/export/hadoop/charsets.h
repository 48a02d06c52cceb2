#pragma once

#include <QString>

namespace shufflescope::hadoop {

/// The name of the Java charset that decodes as Qt does under this name. The two often mean different tables by one
/// name: Qt's Shift_JIS is the variant of Windows, with signs such as ①, and Java's is the bare standard.
QString javaCharsetFor(const QByteArray &encoding);

} // namespace shufflescope::hadoop
