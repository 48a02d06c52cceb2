#include "core/project/exported_pom.h"

#include "core/base/literals.h"

#include <QDir>

namespace shufflescope {

bool hasExportedPom(const QString &folder)
{
    QFile pom(QDir(folder).filePath(u"pom.xml"_s));
    return pom.open(QIODevice::ReadOnly) && pom.read(1024).contains("Exported from ShuffleScope");
}

} // namespace shufflescope
