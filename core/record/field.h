#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace shufflescope {

/// The Java type of a field. It settles the field's bytes, order and hash.
enum class FieldType {
    Int,
    BoxedInt,
    IntWritable,
    Long,
    BoxedLong,
    LongWritable,
    Float,
    BoxedFloat,
    FloatWritable,
    Double,
    BoxedDouble,
    DoubleWritable,
    String,
    Text,
};

/// What a field holds, whatever wraps it. In the order of Scalar's alternatives.
enum class ScalarType { Int, Long, Float, Double, String };

/// A plain value. Text is UTF-8 and is not owned.
using Scalar = std::variant<std::int32_t, std::int64_t, float, double, std::string_view>;

constexpr ScalarType scalarTypeOf(FieldType type)
{
    constexpr int wrappingsPerNumber = 3;
    return static_cast<ScalarType>(static_cast<int>(type) / wrappingsPerNumber);
}

bool isWritable(FieldType type);

/// A number as another type of number, which must have room for it. Text stays as it is.
Scalar convertedTo(ScalarType type, const Scalar &value);

/// The name in Java and in job files: "int", "Integer", "IntWritable".
QString nameOf(FieldType type);
QString nameOf(ScalarType type);
std::optional<FieldType> fieldTypeNamed(QStringView name);
std::vector<FieldType> allFieldTypes();

struct Field {
    QString name;
    FieldType type = FieldType::Int;

    bool operator==(const Field &) const = default;
};

/// A key or a value: NullWritable (no fields), one bare Writable, or a bean.
struct Shape {
    std::vector<Field> fields;
    /// As the job gives it; empty for the default.
    QString className = {};

    [[nodiscard]] bool isBare() const;
    [[nodiscard]] bool isBean() const { return !fields.empty() && !isBare(); }
    /// The Java type: "NullWritable", the bare Writable, `className`, or else `defaultName`.
    [[nodiscard]] QString typeName(const QString &defaultName) const;
    /// -1 if there is no such field.
    [[nodiscard]] int indexOf(QStringView fieldName) const;

    bool operator==(const Shape &) const = default;
};

} // namespace shufflescope
