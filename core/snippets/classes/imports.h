#pragma once

#include <QStringList>

namespace shufflescope::snippets {

/// The full name of the library's class that a snippet means by this name without importing it; empty if there is none.
QString usualClassNamed(const QString &simpleName);

/// The imports that `code` lacks for such classes. An import is written as "java.util.*" or "static a.B.c".
QStringList missingImports(const QString &code, const QStringList &imports, const QStringList &ownClasses);

/// Gives its full name to each such class in a template that a class of the job would hide, such as a key named Job.
QString withHiddenClassesQualified(const QString &code, const QStringList &ownClasses);

/// Whether a name lies in a package of the JDK or of a library that comes with Hadoop.
bool isFromPlatform(const QString &fullName);

} // namespace shufflescope::snippets
