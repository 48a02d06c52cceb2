#pragma once

#include <QByteArray>
#include <QString>

namespace shufflescope::test {

/// The absolute path of a file of the source tree: sourcePath("sample-data/pairs.txt").
QString sourcePath(const QString &relative);

/// These two end the test program if they fail. writeFile makes missing folders and returns `path`.
QByteArray readFile(const QString &path);
QString writeFile(const QString &path, const QByteArray &content);

} // namespace shufflescope::test
