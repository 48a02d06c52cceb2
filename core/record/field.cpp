#include "core/record/field.h"

#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

/// In the order of FieldType.
constexpr std::array<QStringView, 14> typeNames = {
    u"int",   u"Integer",       u"IntWritable", u"long",   u"Long",           u"LongWritable", u"float",
    u"Float", u"FloatWritable", u"double",      u"Double", u"DoubleWritable", u"String",       u"Text"};

} // namespace

bool isWritable(FieldType type)
{
    return type == FieldType::Text || typeNames.at(static_cast<size_t>(type)).endsWith(u"Writable");
}

Scalar convertedTo(ScalarType type, const Scalar &value)
{
    return std::visit(
        [&]<typename Plain>(Plain plain) -> Scalar {
            if constexpr (std::is_arithmetic_v<Plain>) {
                switch (type) {
                case ScalarType::Int:
                    return static_cast<std::int32_t>(plain);
                case ScalarType::Long:
                    return static_cast<std::int64_t>(plain);
                case ScalarType::Float:
                    return static_cast<float>(plain);
                case ScalarType::Double:
                    return static_cast<double>(plain);
                case ScalarType::String:
                    break;
                }
            }
            return plain;
        },
        value);
}

QString nameOf(FieldType type)
{
    return typeNames.at(static_cast<size_t>(type)).toString();
}

QString nameOf(ScalarType type)
{
    constexpr std::array plain = {FieldType::Int, FieldType::Long, FieldType::Float, FieldType::Double,
                                  FieldType::String};
    return nameOf(plain.at(static_cast<size_t>(type)));
}

std::optional<FieldType> fieldTypeNamed(QStringView name)
{
    const auto index = std::find(typeNames.begin(), typeNames.end(), name) - typeNames.begin();
    return index < std::ssize(typeNames) ? std::optional(static_cast<FieldType>(index)) : std::nullopt;
}

std::vector<FieldType> allFieldTypes()
{
    std::vector<FieldType> types(typeNames.size());
    for (size_t i = 0; i < types.size(); ++i)
        types[i] = static_cast<FieldType>(i);
    return types;
}

bool Shape::isBare() const
{
    return className.isEmpty() && fields.size() == 1 && isWritable(fields.front().type);
}

QString Shape::typeName(const QString &defaultName) const
{
    if (fields.empty())
        return u"NullWritable"_s;
    if (isBare())
        return nameOf(fields.front().type);
    return className.isEmpty() ? defaultName : className;
}

int Shape::indexOf(QStringView fieldName) const
{
    const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field &f) { return f.name == fieldName; });
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

} // namespace shufflescope
