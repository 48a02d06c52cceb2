#pragma once

#include "core/java/syntax/tree.h"

namespace shufflescope::java {

/// The Java source of the members that a class has without declaring them: an enum's values() and valueOf(), and
/// what Lombok's annotations ask for. Empty if there are none. Throws BadJob for Lombok that is not run.
QString generatedMembers(const ClassDeclaration &declaration, const ParsedFile &file);

} // namespace shufflescope::java
