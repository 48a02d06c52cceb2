#pragma once

#include <QByteArray>
#include <QString>

namespace shufflescope {

/// Returns the text with LF line ends and no byte order mark, fit to hand to toml++. Throws BadJob for what that parser
/// would overflow its stack on, abort on or explain badly: deep nesting, stray brackets, punctuation of an input
/// method.
QByteArray screenToml(const QByteArray &toml, const QString &path);

/// The offset just past the string that starts at `start`, or of the place where it is broken off.
qsizetype endOfTomlString(QByteArrayView text, qsizetype start);

} // namespace shufflescope
