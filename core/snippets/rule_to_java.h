#pragma once

#include "core/job/job.h"

namespace shufflescope::snippets {

/// The Java that the rule or the default of a place means, tidy enough for a textbook, ending in a line end.
/// Giving it to Job::setJava changes no result. Any Java that the place already has is disregarded.
///
/// - Sort: compareTo for a bean, or compare for a bare Writable.
/// - Group: compare. Without a rule it follows the sort rule, or calls the key's compareTo.
/// - Partition: a hash of the rule's fields, a search among `splitPoints`, or else the key's hashCode.
///   For automatic split points, pass a job whose `splitPoints` are the chosen ones.
/// - Map and Reduce: the default statements. Combine: one that passes every record on.
///
/// Requires that the rule names only fields of the key.
QString ruleToJava(const Job &job, CodePlace place);

/// A Java literal for any text, and for the plain value of a field.
QString stringLiteral(const QString &text);
QString literal(FieldType type, const KeyLiteral::value_type &value);

/// The hashCode of `value`, which is an expression of the type of one of the shape's fields.
QString hashExpression(const Shape &shape, FieldType type, const QString &value);

} // namespace shufflescope::snippets
