#pragma once

#include <QByteArray>
#include <QStringList>

namespace shufflescope::test {

/// The absolute path of a file of the source tree: sourcePath("sample-data/pairs.txt").
QString sourcePath(const QString &relative);

/// These two end the test program if they fail. writeFile makes missing folders and returns `path`.
QByteArray readFile(const QString &path);
QString writeFile(const QString &path, const QByteArray &content);

/// The names in a folder, hidden ones too, in order.
QStringList entriesOf(const QString &folder);

} // namespace shufflescope::test
