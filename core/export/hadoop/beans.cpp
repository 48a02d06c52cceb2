#include "core/export/hadoop/beans.h"

#include "core/base/literals.h"
#include "core/export/hadoop/java_text.h"
#include "core/job/names.h"
#include "core/snippets/rule_to_java.h"

#include <QRegularExpression>

#include <array>

namespace shufflescope::hadoop {
namespace {

const QString anyParameters = u"[^)]*"_s;

/// The field as a generated method names it, past that method's own variables.
QString reference(const Field &field)
{
    const bool isHidden = field.name == u"in" || field.name == u"out" || field.name == u"hash";
    return isHidden ? u"this."_s + field.name : field.name;
}

/// The ending of the field's method in DataInput and DataOutput.
QString wireName(const Field &field)
{
    constexpr std::array<QStringView, 5> names = {u"Int", u"Long", u"Float", u"Double", u"UTF"};
    return names.at(static_cast<size_t>(scalarTypeOf(field.type))).toString();
}

/// Writes the members that a bean needs and its pasted Java, if any, does not have.
class MissingMembers {
public:
    MissingMembers(const Shape &shape, const PastedSource *pasted)
        : m_shape(shape), m_pasted(pasted), m_outline(pasted ? pasted->outline() : QString())
    {
    }

    [[nodiscard]] QString fields() const
    {
        QStringList lines;
        for (const Field &field : m_shape.fields) {
            const QString type = nameOf(field.type);
            const QString declared = uR"([\w\]>,]\s*)"_s + wordPattern(field.name) + uR"(\s*)"_s;
            if (!matches(withoutParameters(), declared + u"[;,=]"_s)) {
                lines.append(isWritable(field.type) ? u"private final %1 %2 = new %1();"_s.arg(type, field.name)
                                                    : u"private %1 %2;"_s.arg(type, field.name));
            } else if (isWritable(field.type) && !matches(withoutParameters(), declared + u'=') &&
                       !matches(withoutParameters(), uR"(\bfinal\b[^;{}]*)"_s + wordPattern(field.name))) {
                lines.append(u"{ %1 = new %2(); }"_s.arg(field.name, type));
            }
        }
        return lines.join(u'\n');
    }

    [[nodiscard]] QStringList accessors(const QString &className, const QString &setter) const
    {
        QStringList members;
        const QString constructor = uR"((?<!new )(?<!new)\s)"_s + wordPattern(className) + uR"(\s*\()"_s;
        if (matches(u' ' + m_outline, constructor) && !matches(u' ' + m_outline, constructor + uR"(\s*\))"_s))
            members.append(method(u"public %1()"_s.arg(className), {}));
        QStringList assignments;
        for (const Field &field : m_shape.fields)
            assignments.append((isWritable(field.type) ? u"this.%1.set(%1);"_s : u"this.%1 = %1;"_s).arg(field.name));
        members.append(method(u"public void %1(%2)"_s.arg(setter, plainParameters(m_shape.fields)), assignments));
        for (const Field &field : m_shape.fields) {
            const QString getter = getterName(field.name);
            if (!defines(getter)) {
                members.append(
                    method(u"public %1 %2()"_s.arg(nameOf(field.type), getter), {u"return %1;"_s.arg(field.name)}));
            }
            // Lombok would have written it.
            const QString fieldSetter = u's' + getter.sliced(1);
            if (m_pasted && !defines(fieldSetter, anyParameters) && mentions(m_pasted->file.text, fieldSetter)) {
                members.append(method(u"public void %1(%2 %3)"_s.arg(fieldSetter, nameOf(field.type), field.name),
                                      {u"this.%1 = %1;"_s.arg(field.name)}));
            }
        }
        return members;
    }

    [[nodiscard]] QStringList overrides() const
    {
        QStringList writes, reads, hashes, texts;
        for (const Field &field : m_shape.fields) {
            const QString name = reference(field);
            const bool isOwnWriter = isWritable(field.type);
            writes += isOwnWriter ? name + u".write(out);"_s : u"out.write%1(%2);"_s.arg(wireName(field), name);
            reads += isOwnWriter ? name + u".readFields(in);"_s : u"%1 = in.read%2();"_s.arg(name, wireName(field));
            hashes += (hashes.isEmpty() ? u"int hash = %1;"_s : u"hash = 31 * hash + %1;"_s)
                          .arg(snippets::hashExpression(m_shape, field.type, name));
            texts += field.name;
        }
        const QString text = texts.size() == 1 ? uR"("" + )"_s + texts[0] : texts.join(uR"( + "\t" + )");
        QStringList members;
        const auto add = [&](const QString &name, const QString &signature, const QStringList &body) {
            if (!defines(name, signature.contains(u"()") ? QString() : anyParameters))
                members.append(method(u"@Override\npublic "_s + signature.arg(name), body));
        };
        add(u"write"_s, u"void %1(DataOutput out) throws IOException"_s, writes);
        add(u"readFields"_s, u"void %1(DataInput in) throws IOException"_s, reads);
        add(u"hashCode"_s, u"int %1()"_s, hashes << u"return hash;"_s);
        add(u"toString"_s, u"String %1()"_s, {u"return %1;"_s.arg(text)});
        return members;
    }

private:
    [[nodiscard]] bool defines(const QString &name, const QString &parameters = {}) const
    {
        return m_pasted && m_pasted->defines(name, parameters);
    }
    [[nodiscard]] QString withoutParameters() const
    {
        static const QRegularExpression parameters(uR"(\([^()]*\))"_s);
        return QString(m_outline).replace(parameters, u"()"_s);
    }

    const Shape &m_shape;
    const PastedSource *m_pasted;
    QString m_outline;
};

/// The job's Java may read any member of a bean, so those that it names after a dot lose their `private`.
QString withUsedMembersOpened(QString bean, const Sources &sources, const QString &className)
{
    static const QRegularExpression member(uR"((?<!\bthis)\.\s*([\w$]+))"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    QStringList used;
    for (const SourceFile &file : sources.files) {
        const QString code = file.className == className ? QString() : codeOnly(file.text);
        for (const QRegularExpressionMatch &found : member.globalMatch(code))
            used.append(wordPattern(found.captured(1)));
    }
    used.removeDuplicates();
    return replacedInCode(std::move(bean), uR"(\bprivate +(?=[^;=({]*(%1)\s*[;,=(]))"_s.arg(used.join(u'|')), {});
}

/// The members that give the key its own order, if its pasted class does not. A compareTo that they replace is cut.
QStringList orderOf(Sources &sources, SourceFile &file)
{
    const std::optional<PastedSource> &pasted = sources.java.key;
    if (pasted && !pasted->isWholeClass)
        return {pasted->file.text};
    const bool hasOrder = pasted && pasted->defines(u"compareTo"_s, anyParameters);
    if (hasOrder && pasted->place == CodePlace::Sort)
        return {};
    if (hasOrder) {
        for (const Member &member : membersOf(bodyOf(file.text))) {
            if (member.names.contains(u"compareTo"))
                file.text.remove(member.text);
        }
        sources.notes.push_back(
            Message("Export", "The job's own sort takes the place of the compareTo that was pasted with %1.")
                .arg(file.className));
    }
    QStringList members = {snippets::ruleToJava(sources.job, CodePlace::Sort)};
    if (pasted && !matches(outlineOf(file.text, 0), uR"(Comparable\s*<)"_s)) {
        members.front().remove(u"@Override\n"_s);
        members +=
            method(u"public int compareTo(Object other)"_s, {u"return compareTo((%1) other);"_s.arg(file.className)});
    }
    return members;
}

void addBean(Sources &sources, bool isKey)
{
    const std::optional<PastedSource> &pasted = isKey ? sources.java.key : sources.java.value;
    const MissingMembers missing(isKey ? sources.job.key : sources.job.value, pasted ? &*pasted : nullptr);
    SourceFile file = pasted ? pasted->file : SourceFile();
    const QString name = file.className = isKey ? sources.job.keyClass() : sources.job.valueClass();
    QStringList members = QStringList{missing.fields()} + missing.accessors(name, setterOf(pasted));
    members.removeAll(QString());
    if (isKey)
        members += orderOf(sources, file);

    if (pasted && pasted->isWholeClass) {
        members.front().prepend(u"// Added for the rest of the job.\n");
    } else if (isKey) {
        const bool takesObject = pasted && pasted->defines(u"compareTo"_s, uR"((final\s+)?Object\s+\S+)"_s);
        file.text = u"/** The map output key. */\npublic class %1 implements WritableComparable%2 {\n}"_s.arg(
            name, takesObject ? QString() : u'<' + name + u'>');
    } else {
        file.text = u"/** The map output value. */\npublic class %1 implements Writable {\n}"_s.arg(name);
    }
    file.text = withUsedMembersOpened(withMembers(file.text, members + missing.overrides()), sources, name);
    sources.files.push_back(file);
}

} // namespace

void addBeans(Sources &sources)
{
    if (sources.job.key.isBean())
        addBean(sources, true);
    if (sources.job.value.isBean())
        addBean(sources, false);
}

QString setterOf(const std::optional<PastedSource> &bean)
{
    QString name = u"set"_s;
    while (bean && bean->defines(name, anyParameters))
        name += u"Fields";
    return name;
}

QString plainParameters(const std::vector<Field> &fields)
{
    QStringList parameters;
    for (const Field &field : fields)
        parameters.append(nameOf(scalarTypeOf(field.type)) + u' ' + field.name);
    return parameters.join(u", ");
}

QStringList namesOf(const std::vector<Field> &fields)
{
    QStringList names;
    for (const Field &field : fields)
        names.append(field.name);
    return names;
}

QString withTrueFields(const Sources &sources, QString ruleJava)
{
    const std::optional<PastedSource> &key = sources.java.key;
    for (const Field &field : sources.job.key.fields) {
        const QString getter = getterName(field.name);
        const QString plainGetter = uR"(\b%1\s+%2\s*\(\s*\)\s*\{\s*return\s+(this\.)?%3\s*;)"_s.arg(
            nameOf(field.type), wordPattern(getter), wordPattern(field.name));
        if (key && key->defines(getter, {}) && !matches(codeOnly(key->file.text), plainGetter))
            ruleJava.replace(u'.' + getter + u"()"_s, u'.' + field.name);
    }
    return ruleJava;
}

} // namespace shufflescope::hadoop
