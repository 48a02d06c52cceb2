#pragma once

#include "core/snippets/classes/class_files.h"

namespace shufflescope::snippets {

/// Adds the classes of the key and the value, where they are beans that were not pasted whole.
void addGeneratedBeans(ClassFiles &classes);

/// The edits of its place's Java that give a pasted key or value class what it lacks.
///
/// A class with its own write or readFields is meant for Hadoop as it stands. It gains only accessors and a toString,
/// so a missing constructor or hashCode does what it does on Hadoop. A class with neither is a sketch, and gains all.
std::vector<Edit> completionOfBean(ClassFiles &classes, bool isKey);

/// Whether a pasted bean's write and readFields may do anything else than the generated ones would.
bool storesItself(const PastedClass &bean, const Shape &shape);

/// The statements that leave a bean, with the fields `arguments`, in the variable `name`.
QStringList fillingStatements(const ClassFiles &classes, bool isKey, const QString &name, const QStringList &arguments);
/// An expression for a new key or value.
QString creationOf(const ClassFiles &classes, bool isKey);

/// "int first, String name"
QString plainParameters(const std::vector<Field> &fields);

} // namespace shufflescope::snippets
