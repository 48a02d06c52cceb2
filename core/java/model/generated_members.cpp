#include "core/java/model/generated_members.h"

#include "core/base/literals.h"
#include "core/java/model/lombok.h"

namespace shufflescope::java {

QString generatedMembers(const ClassDeclaration &declaration, const ParsedFile &file)
{
    QString members = lombokMembers(declaration, file);
    if (declaration.kind != ClassDeclaration::Kind::Enum)
        return members;
    QStringList constants;
    for (const FieldDeclaration &field : declaration.fields) {
        if (field.isEnumConstant)
            constants += field.name;
    }
    return members + u"public static %1[] values() { return new %1[] {%2}; }"
                     "public static %1 valueOf(java.lang.String name) { return valueOf(%1.class, name); }"_s.arg(
                         declaration.name, constants.join(u','));
}

} // namespace shufflescope::java
