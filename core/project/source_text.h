#pragma once

#include <QString>

namespace shufflescope {

/// The encoding in which a source file is read: that of its byte order mark, else `given`, else the first of UTF-8,
/// GB18030 and Latin-1 in which all of it is valid.
QByteArray encodingOfSource(QByteArrayView bytes, const QString &given);

/// Throws BadJob if `given` is no known encoding.
QString decodeSource(QByteArrayView bytes, const QString &given);

} // namespace shufflescope
