#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace shufflescope::test {

/// The absolute path of a file of the source tree: sourcePath("sample-data/pairs.txt").
QString sourcePath(const QString &relative);

/// These two end the test program if they fail. writeFile makes missing folders and returns `path`.
QByteArray readFile(const QString &path);
QString writeFile(const QString &path, const QByteArray &content);

/// The entries' names are stored as the bytes that they are. Returns `path`.
QString writeZip(const QString &path, const QMap<QByteArray, QByteArray> &entries);

/// The names in a folder, hidden ones too, in order.
QStringList entriesOf(const QString &folder);

} // namespace shufflescope::test
