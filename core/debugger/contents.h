#pragma once

// Reads the class library's objects from their fields, since calling their methods could change them.

#include "core/java/inspection.h"

#include <optional>

namespace shufflescope::debugger {

/// The text of a String, a boxed or big number, an enum's constant or a NullWritable: of what never changes.
std::optional<QString> constantText(java::Machine::State &state, java::Object *object);
/// The content of a Text, an IntWritable, a StringBuilder, an exception and their like. A text is in quotes.
std::optional<QString> wrappedText(java::Machine::State &state, java::Object *object);
/// As a stack trace begins, without the package.
QString exceptionText(java::Object *exception);
QString primitiveText(java::Type::Kind kind, java::Value value);

/// The first elements of an array or a collection, in the order in which a loop would get them.
struct Contents {
    /// For a map, its values.
    std::vector<java::NamedValue> elements = {};
    /// Only a map has them.
    std::vector<java::Object *> keys = {};
    qint64 size = 0;
    bool isMap = false;
};
std::optional<Contents> contentsOf(java::Machine::State &state, java::Object *object, qint64 most);

/// Whether it is that class or extends it. It loads no class.
bool extends(const java::Class *type, QStringView name);

} // namespace shufflescope::debugger
