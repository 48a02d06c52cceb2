#include "core/base/literals.h"
#include "core/java/model/symbols.h"

#include <array>

namespace shufflescope::java {

using Kind = Type::Kind;

const Type *basicType(Kind kind)
{
    static const std::array<Type, 10> types = {{{Kind::Void},
                                                {Kind::Boolean},
                                                {Kind::Byte},
                                                {Kind::Short},
                                                {Kind::Char},
                                                {Kind::Int},
                                                {Kind::Long},
                                                {Kind::Float},
                                                {Kind::Double},
                                                {Kind::Null}}};
    return &types.at(static_cast<size_t>(kind));
}

QStringView keywordOf(Kind kind)
{
    static constexpr std::array<QStringView, 10> keywords = {u"void", u"boolean", u"byte",  u"short",  u"char",
                                                             u"int",  u"long",    u"float", u"double", u"null"};
    return keywords.at(static_cast<size_t>(kind));
}

QString describe(const Type *type)
{
    switch (type->kind) {
    case Kind::Class: {
        QStringList arguments;
        for (const Type *argument : type->arguments)
            arguments += describe(argument);
        const Class &declaration = *type->declaration;
        const QString &name = declaration.simpleName.isEmpty() ? declaration.name : declaration.simpleName;
        return arguments.isEmpty() ? name : name + u'<' + arguments.join(u", ") + u'>';
    }
    case Kind::Array:
        return describe(type->element) + u"[]"_s;
    case Kind::Variable:
        return type->name;
    case Kind::Wildcard:
        return (type->isLowerBound ? u"? super "_s : u"? extends "_s) + describe(type->element);
    case Kind::Unknown:
        return type->solution ? describe(type->solution) : u"?"_s;
    default:
        return keywordOf(type->kind).toString();
    }
}

} // namespace shufflescope::java
