#include "core/java/model/lombok.h"

#include "core/base/literals.h"

#include <QHash>

#include <algorithm>

namespace shufflescope::java {
namespace {

QString sourceOf(const TypeName &type)
{
    QStringList arguments;
    for (const TypeName &argument : type.arguments)
        arguments += sourceOf(argument);
    const QString bound = type.wildcard == TypeName::Wildcard::None    ? QString()
                          : type.name.isEmpty()                        ? u"?"_s
                          : type.wildcard == TypeName::Wildcard::Super ? u"? super "_s
                                                                       : u"? extends "_s;
    return bound + (type.qualifier.empty() ? QString() : sourceOf(type.qualifier.front()) + u'.') + type.name +
           (arguments.isEmpty() ? QString() : u'<' + arguments.join(u',') + u'>') + u"[]"_s.repeated(type.dimensions);
}

class Lombok {
public:
    Lombok(const ClassDeclaration &declaration, const ParsedFile &file) : m_class(declaration), m_file(file)
    {
        refuseOthers(declaration.modifiers);
        for (const MethodDeclaration &method : declaration.methods)
            refuseOthers(method.modifiers);
        for (const FieldDeclaration &field : declaration.fields) {
            refuseOthers(field.modifiers);
            if (!field.name.isEmpty() && !field.modifiers.has(Modifiers::Static))
                m_fields.push_back(&field);
        }
    }

    [[nodiscard]] QString members() const
    {
        QString source = accessors() + constructors();
        if (asks(u"ToString", true) && !declares(u"toString"_s, 0))
            source += toString();
        if (asks(u"EqualsAndHashCode", true) && !declares(u"equals"_s, 1) && !declares(u"hashCode"_s, 0))
            source += equals() + hashCode();
        if (asks(u"Slf4j"))
            source += u"private static org.slf4j.Logger log = org.slf4j.LoggerFactory.getLogger(%1.class);"_s.arg(
                m_class.name);
        return source;
    }

private:
    using Fields = std::vector<const FieldDeclaration *>;

    void refuseOthers(const Modifiers &modifiers) const
    {
        static const QStringList run =
            u"Data Getter Setter ToString EqualsAndHashCode NoArgsConstructor AllArgsConstructor RequiredArgsConstructor Slf4j"_s
                .split(u' ');
        static const QStringList others =
            u"Builder Value With NonNull Cleanup Exclude Include Synchronized"_s.split(u' ');
        for (const Modifiers::Annotation &annotation : modifiers.annotations) {
            const auto importsIt = [&](const Import &import) {
                return import.name.startsWith(u"lombok") && import.name.endsWith(u'.' + annotation.name);
            };
            // @SneakyThrows only hides checked exceptions, which are not checked here.
            const bool isLombok = annotation.name != u"SneakyThrows" &&
                                  (others.contains(annotation.name) || std::ranges::any_of(m_file.imports, importsIt));
            if (run.contains(annotation.name) ? !annotation.arguments.empty() : isLombok) {
                fail(annotation.at, Message("Java", "ShuffleScope does not run Lombok's @%1 in this form. Write its "
                                                    "methods by hand.")
                                        .arg(annotation.name));
            }
        }
    }

    [[nodiscard]] bool asks(QStringView name, bool isPartOfData = false) const
    {
        return m_class.modifiers.annotation(name) || (isPartOfData && m_class.modifiers.annotation(u"Data"));
    }

    [[nodiscard]] bool declares(const QString &name, size_t parameters) const
    {
        return std::ranges::any_of(m_class.methods, [&](const MethodDeclaration &method) {
            return method.name.compare(name, Qt::CaseInsensitive) == 0 && method.parameters.size() == parameters;
        });
    }

    static bool isBoolean(const FieldDeclaration &field) { return sourceOf(field.type) == u"boolean"; }

    /// The boolean isOpen has the accessors isOpen and setOpen.
    static QString propertyOf(const FieldDeclaration &field)
    {
        const bool hasPrefix =
            isBoolean(field) && field.name.size() > 2 && field.name.startsWith(u"is") && !field.name[2].isLower();
        const QString name = field.name.sliced(hasPrefix ? 2 : 0);
        return name.first(1).toUpper() + name.sliced(1);
    }

    static QString getterOf(const FieldDeclaration &field)
    {
        return (isBoolean(field) ? u"is"_s : u"get"_s) + propertyOf(field);
    }

    /// Lombok reads a field through its getter, if there is one.
    [[nodiscard]] QString valueOf(const FieldDeclaration &field, const QString &object) const
    {
        const bool hasGetter = std::ranges::any_of(m_class.methods, [&](const MethodDeclaration &method) {
            return method.name == getterOf(field) && method.parameters.empty();
        });
        return object + u'.' + (hasGetter ? getterOf(field) + u"()"_s : field.name);
    }

    [[nodiscard]] QString accessors() const
    {
        QString source;
        for (const FieldDeclaration &field : m_class.fields) {
            if (field.name.isEmpty())
                continue;
            const bool isStatic = field.modifiers.has(Modifiers::Static);
            const auto wants = [&](QStringView name) {
                return field.modifiers.annotation(name) || (!isStatic && asks(name, true));
            };
            const QString start = isStatic ? u"public static "_s : u"public "_s;
            const QString place = (isStatic ? m_class.name : u"this"_s) + u'.' + field.name;
            const QString setter = u"set"_s + propertyOf(field);
            if (wants(u"Getter") && !declares(getterOf(field), 0))
                source += start + u"%1 %2() { return %3; }"_s.arg(sourceOf(field.type), getterOf(field), place);
            if (wants(u"Setter") && !field.modifiers.has(Modifiers::Final) && !declares(setter, 1))
                source += start + u"void %1(%2 value) { %3 = value; }"_s.arg(setter, sourceOf(field.type), place);
        }
        return source;
    }

    [[nodiscard]] QString constructors() const
    {
        const auto constructor = [&](bool takesVariable, bool takesFinal) {
            QStringList parameters;
            QString body;
            for (const FieldDeclaration *field : m_fields) {
                if (field->modifiers.has(Modifiers::Final) ? takesFinal && !field->initialiser : takesVariable) {
                    parameters += sourceOf(field->type) + u' ' + field->name;
                    body += u"this.%1 = %1;"_s.arg(field->name);
                }
            }
            return u"public %1(%2) { %3 }"_s.arg(m_class.name, parameters.join(u','), body);
        };
        const bool hasOther = asks(u"NoArgsConstructor") || asks(u"AllArgsConstructor") ||
                              std::ranges::count(m_class.methods, MethodDeclaration::constructorName.toString(),
                                                 &MethodDeclaration::name) > 0;
        return (asks(u"NoArgsConstructor") ? constructor(false, false) : QString()) +
               (asks(u"AllArgsConstructor") ? constructor(true, true) : QString()) +
               (asks(u"RequiredArgsConstructor", !hasOther) ? constructor(false, true) : QString());
    }

    /// The method of Arrays that suits an array field: toString, or deepToString.
    static QString arraysCall(const FieldDeclaration &field, const QString &method, const QString &arguments)
    {
        const bool isFlat = field.type.dimensions == 1 && isPrimitiveName(field.type.name);
        const QString name = isFlat ? method : u"deep"_s + method.first(1).toUpper() + method.sliced(1);
        return u"java.util.Arrays.%1(%2)"_s.arg(name, arguments);
    }

    /// With the classes around it: "Outer.Inner".
    [[nodiscard]] QString toString() const
    {
        QStringList parts;
        for (const FieldDeclaration *field : m_fields) {
            const QString value = valueOf(*field, u"this"_s);
            parts += uR"(%1=" + %2 + ")"_s.arg(
                field->name, field->type.dimensions > 0 ? arraysCall(*field, u"toString"_s, value) : value);
        }
        const qsizetype packageLength = m_file.package.isEmpty() ? 0 : m_file.package.size() + 1;
        return uR"java(public java.lang.String toString() { return %1.class.getName().substring(%2).replace('$', '.') + "(%3)"; })java"_s
            .arg(m_class.name, QString::number(packageLength), parts.join(u", "));
    }

    /// Lombok takes the primitives first, then their boxes, then the rest.
    [[nodiscard]] Fields comparedFields() const
    {
        static const QStringList boxes = u"Boolean Byte Short Character Integer Long Float Double"_s.split(u' ');
        Fields fields = m_fields;
        std::erase_if(fields, [](const FieldDeclaration *field) { return field->modifiers.has(Modifiers::Transient); });
        std::ranges::stable_sort(fields, {}, [](const FieldDeclaration *field) {
            const QString type = sourceOf(field->type);
            return isPrimitiveName(type) ? 0 : boxes.contains(type) ? 1 : 2;
        });
        return fields;
    }

    [[nodiscard]] QString equals() const
    {
        QString tests;
        for (const FieldDeclaration *field : comparedFields()) {
            const QString both = valueOf(*field, u"this"_s) + u',' + valueOf(*field, u"other"_s);
            tests += u"if (!%1) return false;"_s.arg(field->type.dimensions > 0
                                                         ? arraysCall(*field, u"equals"_s, both)
                                                         : u"java.util.Objects.equals(%1)"_s.arg(both));
        }
        return u"protected boolean canEqual(java.lang.Object other) { return other instanceof %1; }"
               "public boolean equals(java.lang.Object o) { if (o == this) return true; if (!(o instanceof %1)) return "
               "false;"
               "%1 other = (%1) o; if (!other.canEqual(this)) return false; %2 return true; }"_s.arg(m_class.name,
                                                                                                     tests);
    }

    [[nodiscard]] QString hashCode() const
    {
        QString steps;
        for (const FieldDeclaration *field : comparedFields()) {
            const QString value = valueOf(*field, u"this"_s);
            const QString hash = field->type.dimensions > 0 ? arraysCall(*field, u"hashCode"_s, value)
                                 : isBoolean(*field)        ? u"(%1 ? 79 : 97)"_s.arg(value)
                                                     : u"((part = %1) == null ? 43 : part.hashCode())"_s.arg(value);
            steps += u"result = result * 59 + %1;"_s.arg(hash);
        }
        return u"public int hashCode() { int result = 1; java.lang.Object part; %1 return result; }"_s.arg(steps);
    }

    const ClassDeclaration &m_class;
    const ParsedFile &m_file;
    /// The instance fields.
    Fields m_fields;
};

} // namespace

QString lombokMembers(const ClassDeclaration &declaration, const ParsedFile &file)
{
    const auto isLombok = [](const Import &import) { return import.name.startsWith(u"lombok"); };
    const bool mayUseIt = !declaration.name.isEmpty() && std::ranges::any_of(file.imports, isLombok);
    return mayUseIt ? Lombok(declaration, file).members() : QString();
}

} // namespace shufflescope::java
