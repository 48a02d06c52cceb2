#pragma once

#include "core/export/hadoop/sources.h"

namespace shufflescope::hadoop {

/// Adds the classes of the key and the value, where they are beans. A pasted key class gains only what it lacks.
/// Call it after the classes that use them are added: a member that those reach into cannot stay private.
void addBeans(Sources &sources);

/// The method of a key or value that sets every field from plain numbers and Strings: `set`, if that name is free.
QString setterOf(const std::optional<PastedSource> &bean);

/// "int first, String name"
QString plainParameters(const std::vector<Field> &fields);
QStringList namesOf(const std::vector<Field> &fields);

/// Makes the Java of a rule read the field itself wherever a pasted getter gives something else.
QString withTrueFields(const Sources &sources, QString ruleJava);

} // namespace shufflescope::hadoop
