#pragma once

// Turns a running frame into Variables. Nothing here runs Java or makes an object.

#include "core/debugger/stop.h"
#include "core/java/inspection.h"

#include <unordered_map>

namespace shufflescope::debugger {

/// Gives the user's objects and Hadoop's Writables a number within their class, in the order in which the user's code
/// meets them. That order is the same in every replay, which an address is not.
class ObjectNumbers {
public:
    /// A new object may lie where a collected one did.
    void forget(const java::Object *object) { m_numbers.erase(object); }
    void meet(const java::Object *object);
    /// 0 if it has none.
    [[nodiscard]] int of(const java::Object *object) const;

private:
    struct Numbered {
        const java::Class *type;
        int number;
    };

    std::unordered_map<const java::Object *, Numbered> m_numbers;
    QHash<QString, int> m_counts;
    int m_given = 0;
};

/// Parameters and locals, then the fields of `this`, then static fields. `isSnippet` leaves out what the user did not
/// write. Large collections and deep objects are cut short.
Variables readVariables(java::Machine::State &state, const java::Frame &frame, const ObjectNumbers &numbers,
                        bool isSnippet);
QString textOf(java::Machine::State &state, const java::NamedValue &value, const ObjectNumbers &numbers);

/// Returns whether any has changed.
bool markChanges(Variables &now, const Variables &before);
/// With all their parts.
qint64 countOf(const Variables &variables);

} // namespace shufflescope::debugger
