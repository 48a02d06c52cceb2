#pragma once

#include <QStringList>

namespace shufflescope::hadoop {

/// The imports, as in PastedClass, that `source` lacks for the library classes that it names.
QStringList missingImports(const QString &source, const QStringList &imports, const QStringList &ownClasses);

/// Gives its full name to each library class in `source` that a class of the job would hide, such as a key named Job.
QString withHiddenClassesQualified(QString source, const QStringList &ownClasses);

/// Whether the JDK or Hadoop provides what an import names.
bool isProvided(const QString &import);

} // namespace shufflescope::hadoop
