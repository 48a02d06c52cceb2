#pragma once

// The Java with which the ready combiners and reducers fold a group's numbers into one.
//
// Java's own + is not enough for a right sum: an int or a long wraps around without a word, and a double cannot hold
// 19.99. A reducer therefore adds in a type that has room, long or BigDecimal. A combiner has no such choice, since it
// must emit the map's own types. It emits the sum so far whenever one more value would not fit, and starts again.

#include "core/job/job.h"

namespace shufflescope {

/// A field of the key or the value as the code of a combiner or reducer reads it.
struct Operand {
    QString name;
    ScalarType type;
    /// Gives a plain number or String.
    QString java;

    [[nodiscard]] bool isFraction() const { return type == ScalarType::Float || type == ScalarType::Double; }
};

std::vector<Operand> operandsOf(const Shape &shape, const QString &variable);

/// An argument of write(…) that prints the operand in plain digits: 12345678.75, where Java has 1.234567875E7.
QString plainCell(const Operand &operand);

QString loopOver(const Job &job, const QStringList &body);

enum class Fold { Sum, Maximum, Minimum };
/// "sum", "max" or "min".
QString nameOf(Fold fold);

/// A reducer's statements before, in and after its loop, and the cell that it then writes.
struct Total {
    QString before;
    QStringList steps;
    QString after;
    QString cell;
};

Total totalOf(Fold fold, const Operand &operand);
Total meanOf(const Operand &operand);

/// Folds each field of the value. Requires that all of them are numbers.
QString combinerOf(const Job &job, Fold fold);

} // namespace shufflescope
