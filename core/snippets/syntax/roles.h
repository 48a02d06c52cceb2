#pragma once

// What can be told about a pasted class from its syntax alone.

#include "core/snippets/pasted_class.h"
#include "core/snippets/syntax/tree.h"

namespace shufflescope::snippets {

PastedClass::Role roleOf(const ClassDeclaration &declaration, CodePlace place);

/// The classes that `place` could run. More than one means that the source does not say which.
std::vector<const ClassDeclaration *> candidatesFor(const Source &source, CodePlace place,
                                                    const QString &keyClass = {});

/// Those of `fields` that a method names, itself or by a getter or setter, in the order in which it first does.
QStringList fieldsNamedIn(const Source &source, const MethodDeclaration *method, const QStringList &fields);

/// Where a class's write and readFields would not store all of `fields`, or would not read them back in their order.
std::vector<Error> storageRemarks(const Source &source, const ClassDeclaration &declaration, const QStringList &fields);

} // namespace shufflescope::snippets
