#pragma once

#include "core/record/field.h"
#include "core/record/record.h"

#include <QStringList>

#include <string>

namespace shufflescope {

/// Appends a number as Java 19 and later print it: 222.8, 1.0E7, 1.0E-4, NaN.
void appendJavaDouble(std::string &out, double number);
void appendJavaFloat(std::string &out, float number);

constexpr size_t mostNumberTextBytes = 32;

/// Writes the toString() of a payload (see takeField) as UTF-8 and returns the place after it.
/// `out` needs room for the payload and mostNumberTextBytes.
char *writeFieldText(char *out, FieldType type, Bytes payload);
void appendFieldText(std::string &out, FieldType type, Bytes payload);

/// The toString() of each field of a serialised key or value.
QStringList fieldTexts(const Shape &shape, Bytes serialised);

/// How a sentence names a key or value: 50, or (50, 51) for several fields.
QString tupleText(const QStringList &fields);

} // namespace shufflescope
