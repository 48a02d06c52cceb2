#pragma once

#include "core/java/syntax/tree.h"

namespace shufflescope::java {

/// The Java source of the getters, setters, constructors, toString, equals, hashCode and logger that Lombok would add
/// to a class. Throws BadJob for any other annotation or option of Lombok, since the class would mean something else
/// without it.
QString lombokMembers(const ClassDeclaration &declaration, const ParsedFile &file);

} // namespace shufflescope::java
