#include "core/snippets/classes/beans.h"

#include "core/base/literals.h"
#include "core/java/syntax/lexer.h"
#include "core/job/names.h"
#include "core/snippets/classes/pasted_files.h"
#include "core/snippets/rule_to_java.h"

#include <algorithm>
#include <array>

namespace shufflescope::snippets {
namespace {

using java::Modifiers;
using java::Token;

/// The field as a generated method names it, past that method's own variables.
QString reference(const Field &field)
{
    const bool isHidden = field.name == u"in" || field.name == u"out" || field.name == u"hash";
    return isHidden ? u"this."_s + field.name : field.name;
}

/// The statements of write or of readFields, whose parameter is called `stream`.
QStringList storingStatements(const Shape &shape, bool writes, const QString &stream)
{
    constexpr std::array<QStringView, 5> endings = {u"Int", u"Long", u"Float", u"Double", u"UTF"};
    QStringList statements;
    for (const Field &field : shape.fields) {
        const QString name = reference(field);
        const QStringView ending = endings.at(static_cast<size_t>(scalarTypeOf(field.type)));
        if (isWritable(field.type))
            statements += (writes ? u"%1.write(%2);"_s : u"%1.readFields(%2);"_s).arg(name, stream);
        else
            statements += (writes ? u"%2.write%3(%1);"_s : u"%1 = %2.read%3();"_s).arg(name, stream, ending);
    }
    return statements;
}

QString joinedByTabs(const QStringList &names)
{
    // A chain of + may have only so many links.
    constexpr qsizetype longestChain = 50;
    if (names.size() > longestChain)
        return uR"(String.join("\t", "" + %1))"_s.arg(names.join(uR"(, "" + )"));
    return names.size() == 1 ? uR"("" + )"_s + names[0] : names.join(uR"( + "\t" + )");
}

QStringList wordsWithoutThis(std::span<const Token> tokens)
{
    QStringList words;
    for (const Token &token : tokens) {
        if (token.is(u".") && words.endsWith(u"this"_s))
            words.removeLast();
        else if (token.kind != Token::Kind::End)
            words += token.text.toString();
    }
    return words;
}

const PastedClass *pastedBean(const ClassFiles &classes, bool isKey)
{
    const std::optional<PlacedClass> &bean = isKey ? classes.roles.key : classes.roles.value;
    return bean ? bean->pasted : nullptr;
}

/// The method that sets every field from plain numbers and Strings: `set`, if that name is free.
QString setterOf(const PastedClass *pasted)
{
    QString name = u"set"_s;
    while (pasted && pasted->method(name))
        name += u"Fields";
    return name;
}

bool isSketch(const PastedClass *pasted)
{
    return !pasted || pasted->isLoose() || !(pasted->storingMethod(true) || pasted->storingMethod(false));
}

/// Null if it declares none without parameters.
const java::MethodDeclaration *plainConstructorOf(const PastedClass &pasted)
{
    const auto &methods = pasted.declaration->methods;
    const auto found = std::ranges::find_if(methods, [](const java::MethodDeclaration &method) {
        return method.name == java::MethodDeclaration::constructorName && method.parameters.empty();
    });
    return found == methods.end() ? nullptr : &*found;
}

bool lacksPlainConstructor(const PastedClass &pasted)
{
    const bool hasOther = pasted.hasAnnotation(u"AllArgsConstructor") ||
                          std::ranges::any_of(pasted.declaration->methods, [](const java::MethodDeclaration &method) {
                              return method.name == java::MethodDeclaration::constructorName;
                          });
    return hasOther && !plainConstructorOf(pasted) && !pasted.hasAnnotation(u"NoArgsConstructor");
}

bool isInner(const PastedClass &pasted)
{
    return pasted.path.size() > 1 && !pasted.declaration->modifiers.has(Modifiers::Static);
}

/// Writes the members that a bean needs and its pasted Java, if any, does not have.
class MissingMembers {
public:
    MissingMembers(const ClassFiles &classes, bool isKey)
        : m_job(classes.job), m_isKey(isKey), m_shape(isKey ? m_job.key : m_job.value),
          m_name(isKey ? m_job.keyClass() : m_job.valueClass()), m_pasted(pastedBean(classes, isKey)),
          m_takesSortRule(isKey && (!defines(u"compareTo", 1) || m_job.sort.java.isEmpty()))
    {
    }

    /// The key's order is the job's rule, in place of any compareTo that was pasted with it in another place.
    [[nodiscard]] bool takesSortRule() const { return m_takesSortRule; }

    [[nodiscard]] QString interface() const
    {
        if (!m_isKey)
            return u"Writable"_s;
        return isRaw() ? u"WritableComparable"_s : u"WritableComparable<%1>"_s.arg(m_name);
    }

    /// Fields, the constructor and accessors.
    [[nodiscard]] QStringList leading() const
    {
        QStringList members = {fields()};
        if (m_pasted && isSketch(m_pasted) && lacksPlainConstructor(*m_pasted))
            members += method(u"public %1()"_s.arg(m_name), {});
        QStringList assignments;
        for (const Field &field : m_shape.fields) {
            const java::FieldDeclaration *own = m_pasted ? m_pasted->field(field.name) : nullptr;
            const bool mayBeNull = own && !own->initialiser;
            assignments += (!isWritable(field.type) ? u"this.%1 = %1;"_s
                            : mayBeNull             ? u"this.%1 = new "_s + nameOf(field.type) + u"(%1);"_s
                                                    : u"this.%1.set(%1);"_s)
                               .arg(field.name);
        }
        if (!m_pasted && isMadeWithArguments()) {
            members += method(u"public %1()"_s.arg(m_name), {});
            members += method(u"public %1(%2)"_s.arg(m_name, plainParameters(m_shape.fields)), assignments);
        }
        members +=
            method(u"public void %1(%2)"_s.arg(setterOf(m_pasted), plainParameters(m_shape.fields)), assignments);
        for (const Field &field : m_shape.fields) {
            if (const QString getter = getterName(field.name); !defines(getter, 0))
                members +=
                    method(u"public %1 %2()"_s.arg(nameOf(field.type), getter), {u"return %1;"_s.arg(field.name)});
        }
        members.removeAll(QString());
        return members;
    }

    [[nodiscard]] QStringList overrides() const
    {
        QStringList members = m_takesSortRule ? order() : QStringList();
        const auto add = [&](const QString &signature, const QStringList &body) {
            members += method(u"@Override\npublic "_s + signature, body);
        };
        if (!definesStoring(true))
            add(u"void write(DataOutput out) throws IOException"_s, storingStatements(m_shape, true, u"out"_s));
        if (!definesStoring(false))
            add(u"void readFields(DataInput in) throws IOException"_s, storingStatements(m_shape, false, u"in"_s));
        QStringList hashes;
        for (const Field &field : m_shape.fields) {
            hashes += (hashes.isEmpty() ? u"int hash = %1;"_s : u"hash = 31 * hash + %1;"_s)
                          .arg(hashExpression(m_shape, field.type, reference(field)));
        }
        if (isSketch(m_pasted) && !defines(u"hashCode", 0) && !lombokWrites(u"EqualsAndHashCode"))
            add(u"int hashCode()"_s, hashes << u"return hash;"_s);
        if (!defines(u"toString", 0) && !lombokWrites(u"ToString"))
            add(u"String toString()"_s, {u"return %1;"_s.arg(joinedByTabs(namesOf(m_shape.fields)))});
        return members;
    }

private:
    [[nodiscard]] bool defines(QStringView name, size_t parameters) const
    {
        return m_pasted && m_pasted->method(name, parameters);
    }
    [[nodiscard]] bool definesStoring(bool writes) const { return m_pasted && m_pasted->storingMethod(writes); }
    [[nodiscard]] bool lombokWrites(QStringView annotation) const
    {
        return m_pasted && (m_pasted->hasAnnotation(annotation) || m_pasted->hasAnnotation(u"Data"));
    }

    /// As in context.write(key, new Part(sum, count)).
    [[nodiscard]] bool isMadeWithArguments() const
    {
        const QString code = QStringList{m_job.mapJava, m_job.combineJava, m_job.reduceJava}.join(u'\n');
        return std::ranges::any_of(java::findPhrase(code, u"new %1(?"_s.arg(m_name)),
                                   [](const std::vector<Token> &found) { return !found.back().is(u")"); });
    }

    /// Whether Hadoop calls compareTo(Object).
    [[nodiscard]] bool isRaw() const
    {
        if (!m_pasted)
            return false;
        for (const java::TypeName &type : m_pasted->declaration->interfaces) {
            if (simpleNameOf(type).endsWith(u"Comparable"))
                return type.arguments.empty();
        }
        return std::ranges::any_of(m_pasted->declaration->methods, [](const java::MethodDeclaration &method) {
            return method.name == u"compareTo" && method.parameters.size() == 1 &&
                   simpleNameOf(method.parameters[0].type) == u"Object";
        });
    }

    [[nodiscard]] QString fields() const
    {
        QStringList lines;
        for (const Field &field : m_shape.fields) {
            const QString type = nameOf(field.type);
            const java::FieldDeclaration *own = m_pasted ? m_pasted->field(field.name) : nullptr;
            if (!own) {
                lines += isWritable(field.type) ? u"private %1 %2 = new %1();"_s.arg(type, field.name)
                                                : u"private %1 %2;"_s.arg(type, field.name);
            } else if (isWritable(field.type) && !own->initialiser && !definesStoring(false)) {
                lines += u"{ %1 = new %2(); }"_s.arg(field.name, type);
            }
        }
        return lines.join(u'\n');
    }

    [[nodiscard]] QStringList order() const
    {
        const QString byRule = ruleToJava(m_job, CodePlace::Sort).trimmed();
        if (!isRaw())
            return {byRule};
        return {byRule.section(u'\n', 1), method(u"@Override\npublic int compareTo(Object other)"_s,
                                                 {u"return compareTo((%1) other);"_s.arg(m_name)})};
    }

    const Job &m_job;
    bool m_isKey;
    const Shape &m_shape;
    QString m_name;
    const PastedClass *m_pasted;
    bool m_takesSortRule;
};

CodeText memberText(const QStringList &members, qsizetype margin)
{
    return CodeText(members.join(u"\n\n")).indented(margin);
}

void addGeneratedBean(ClassFiles &classes, bool isKey)
{
    const MissingMembers missing(classes, isKey);
    ClassFile file = pastedBean(classes, isKey) ? looseMembersOf(classes, CodePlace::Sort) : ClassFile();
    file.className = isKey ? classes.job.keyClass() : classes.job.valueClass();
    const QString head = u"/** The map output %1. */\npublic class %2 implements %3 {\n"_s.arg(
        isKey ? u"key"_s : u"value"_s, file.className, missing.interface());
    const CodeText own = file.code.isEmpty() ? CodeText() : file.code.indented(4) + u"\n\n"_s;
    file.code =
        (CodeText(head) + memberText(missing.leading(), 4) + u"\n\n"_s + own + memberText(missing.overrides(), 4))
            .trimmed() +
        u"\n}"_s;
    classes.files.push_back(file);
}

/// Nothing if the class has a superclass, which may implement it.
std::optional<Edit> implementing(const PastedClass &pasted, const java::ParsedFile &file, const QString &interface)
{
    const java::ClassDeclaration &declaration = *pasted.declaration;
    const auto isEnough = [&](const java::TypeName &type) {
        return simpleNameOf(type) == u"WritableComparable" || simpleNameOf(type) == interface;
    };
    if (declaration.superclass || std::ranges::any_of(declaration.interfaces, isEnough))
        return std::nullopt;
    const qsizetype at = file.endOf(*(std::ranges::find(declaration.tokens, u"{", &Token::text) - 1));
    return Edit{{at, at}, (declaration.interfaces.empty() ? u" implements %1"_s : u", %1"_s).arg(interface)};
}

} // namespace

void addGeneratedBeans(ClassFiles &classes)
{
    for (const bool isKey : {true, false}) {
        const PastedClass *pasted = pastedBean(classes, isKey);
        if ((isKey ? classes.job.key : classes.job.value).isBean() && (!pasted || pasted->isLoose()))
            addGeneratedBean(classes, isKey);
    }
}

std::vector<Edit> completionOfBean(ClassFiles &classes, bool isKey)
{
    const PlacedClass &bean = isKey ? *classes.roles.key : *classes.roles.value;
    const java::ClassDeclaration &declaration = *bean.pasted->declaration;
    const java::ParsedFile &file = classes.roles.pastes.at(bean.place).file();
    const MissingMembers missing(classes, isKey);
    std::vector<Edit> edits;
    if (const std::optional<Edit> edit = implementing(*bean.pasted, file, missing.interface()))
        edits.push_back(*edit);
    if (const qsizetype keyword = file.beginOf(declaration.tokens.data()[-1]);
        isInner(*bean.pasted) && isSketch(bean.pasted))
        edits.push_back({{keyword, keyword}, u"static "_s});
    for (const java::MethodDeclaration &method : declaration.methods) {
        if (method.name != u"compareTo" || !missing.takesSortRule())
            continue;
        edits.push_back({{file.endOf(method.tokens.data()[-1]), file.endOf(method.tokens.back())}});
        classes.notes.push_back(
            Message("Export", "The job's own sort takes the place of the compareTo that was pasted with %1.")
                .arg(declaration.name));
    }

    QStringList members = missing.leading() + missing.overrides();
    members.front().prepend(u"// Added for the rest of the job.\n");
    const qsizetype margin = 4 * (bean.pasted->path.size() - 1);
    const qsizetype end = file.beginOf(declaration.tokens.back());
    edits.push_back(
        {{end, end}, CodeText(u"\n"_s) + memberText(members, margin + 4) + u"\n"_s + QString(margin, u' ')});
    return edits;
}

bool storesItself(const PastedClass &bean, const Shape &shape)
{
    return std::ranges::any_of(std::array{true, false}, [&](bool writes) {
        const java::MethodDeclaration *own = bean.storingMethod(writes);
        if (!own)
            return false;
        const QString &stream = own->parameters.front().name;
        const QString usual = u'{' + storingStatements(shape, writes, stream).join(u' ') + u'}';
        return shape.indexOf(stream) >= 0 ||
               wordsWithoutThis(own->body) != wordsWithoutThis(java::tokeniseLeniently(usual));
    });
}

QString creationOf(const ClassFiles &classes, bool isKey)
{
    const QString name = isKey ? classes.job.keyClass() : classes.job.valueClass();
    const PastedClass *pasted = pastedBean(classes, isKey);
    const java::MethodDeclaration *constructor = pasted ? plainConstructorOf(*pasted) : nullptr;
    const bool needsReflection = (constructor && constructor->modifiers.has(Modifiers::Private)) ||
                                 (!isSketch(pasted) && (lacksPlainConstructor(*pasted) || isInner(*pasted)));
    return (needsReflection ? u"ReflectionUtils.newInstance(%1.class, null)"_s : u"new %1()"_s).arg(name);
}

QStringList fillingStatements(const ClassFiles &classes, bool isKey, const QString &name, const QStringList &arguments)
{
    const PastedClass *pasted = pastedBean(classes, isKey);
    const QString filling = u"%1.%2(%3);"_s.arg(name, setterOf(pasted), arguments.join(u", "));
    // A class of the user's own may have more to it than its fields, so it is not used twice.
    if (isSketch(pasted))
        return {filling};
    return {u"%1 = %2;"_s.arg(name, creationOf(classes, isKey)), filling};
}

QString plainParameters(const std::vector<Field> &fields)
{
    QStringList parameters;
    for (const Field &field : fields)
        parameters += nameOf(scalarTypeOf(field.type)) + u' ' + field.name;
    return parameters.join(u", ");
}

} // namespace shufflescope::snippets
