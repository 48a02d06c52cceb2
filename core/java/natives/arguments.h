#pragma once

// What natives check before they use an argument.

#include "core/base/literals.h"
#include "core/java/machine.h"

namespace shufflescope::java {

inline Object *objectOf(Machine &machine, Value argument)
{
    if (!argument.object())
        machine.raise(u"java.lang.NullPointerException"_s);
    return argument.object();
}

/// For a native that handles so many characters or bytes. A few are covered by the step that its call costs.
inline void chargeFor(Machine &machine, qsizetype units)
{
    if (units >= 64)
        machine.charge(units / 16);
}

/// The units of a String that the native will read through once.
inline QStringView textOf(Machine &machine, Value argument)
{
    const QStringView text = objectOf(machine, argument)->text();
    chargeFor(machine, text.size());
    return text;
}

/// Stops the program as Host.refuse does.
inline void refuse(Machine &machine, const QString &what)
{
    machine.call(machine.program().libraryMethod(u"shufflescope.runtime.Host"_s, u"refuse"_s),
                 {machine.newString(what)});
}

} // namespace shufflescope::java
