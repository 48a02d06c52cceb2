#include "core/export/hadoop/pasted_source.h"

#include "core/base/literals.h"
#include "core/export/hadoop/imports.h"
#include "core/export/hadoop/java_text.h"
#include "core/snippets/pasted_class.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

/// A class anywhere in a pasted file.
struct Declared {
    CodePlace place;
    QString name;
    /// The class around it; empty at the top level.
    QString outer;
    QString text;
};

/// A class that was nested has modifiers that a top-level class may not have.
QString asTopLevel(const QString &text)
{
    const qsizetype keyword = codeOnly(text).indexOf(QRegularExpression(uR"((?<!\.)\b(class|interface|enum)\s)"_s));
    const QString modifiers = replacedInCode(text.first(keyword), uR"(\b(static|private|protected)\b[ \t]*)"_s, {});
    return indented(modifiers + text.sliced(keyword), 0);
}

QString withoutLombok(const QString &text)
{
    const QString annotation = uR"(@(lombok\.)?(Data|Getter|Setter|ToString|EqualsAndHashCode|Builder|Accessors|Slf4j|)"
                               uR"(SneakyThrows|NonNull|(No|All|Required)ArgsConstructor)\b(\.\w+)?(\([^)]*\))?)"_s;
    return replacedInCode(text, annotation, u"/* %1 */"_s);
}

bool usesStatic(const QString &code, const Member &member)
{
    return member.className.isEmpty() && matches(outlineOf(member.text, 0), uR"(\bstatic\b)"_s) &&
           std::ranges::any_of(member.names, [&](const QString &name) { return mentions(code, name); });
}

/// A class that only holds the job's classes, such as a driver, cut down to the static members that `code` uses.
/// Empty if it uses none.
QString usedPartOf(const Declared &outer, QString code)
{
    const std::vector<Member> members = membersOf(bodyOf(outer.text));
    std::vector<bool> isKept(members.size());
    for (qsizetype before = 0; before != code.size();) {
        before = code.size();
        for (size_t i = 0; i < members.size(); ++i) {
            const bool fillsKeptField = members[i].isStaticBlock() && std::ranges::count(isKept, true) > 0;
            if (!isKept[i] && (fillsKeptField || usesStatic(code, members[i]))) {
                isKept[i] = true;
                code += u'\n' + members[i].text;
            }
        }
    }
    QStringList kept;
    for (size_t i = 0; i < members.size(); ++i) {
        if (isKept[i])
            kept.append(replacedInCode(members[i].text, uR"(\bprivate +)"_s, {}));
    }
    return kept.isEmpty() ? QString() : withMembers(u"final class %1 {\n}"_s.arg(outer.name), kept);
}

class Gatherer {
public:
    explicit Gatherer(const Job &job) : m_job(job) {}

    PastedJava gather()
    {
        for (const CodePlace place : {CodePlace::Sort, CodePlace::Group, CodePlace::Partition}) {
            if (!m_job.java(place).isEmpty())
                addPlace(place);
        }
        if (!m_result.key && m_job.key.isBean())
            m_result.key = classNamed(m_job.keyClass());
        if (m_job.value.isBean())
            m_result.value = classNamed(m_job.valueClass());
        if (m_result.package.isEmpty())
            m_result.package = u"mapreduce"_s;
        addHelpers();
        for (PastedSource *source : sources())
            finish(*source);
        for (const PastedSource &helper : m_helpers)
            m_result.helpers.push_back(helper.file);
        noteLeftOut();
        return m_result;
    }

private:
    void declareClassesIn(CodePlace place, const QString &body, const QString &outer)
    {
        for (const Member &member : membersOf(body)) {
            if (member.className.isEmpty())
                continue;
            m_declared.push_back({place, member.className, outer, asTopLevel(member.text)});
            declareClassesIn(place, bodyOf(member.text), member.className);
        }
    }

    void addPlace(CodePlace place)
    {
        const QString &code = m_job.java(place);
        const snippets::PastedClass &syntax = m_syntax[place] = snippets::describePasted(code, place).value();
        if (m_result.package.isEmpty())
            m_result.package = syntax.package;
        PastedSource source{place, syntax.isWholeClass()};
        if (source.isWholeClass) {
            declareClassesIn(place, code, {});
            const auto isIt = [&](const Declared &one) { return one.place == place && one.name == syntax.className; };
            source.file = {syntax.className, std::ranges::find_if(m_declared, isIt)->text};
        } else {
            static const QRegularExpression constructor(
                uR"((?:^|[;}]|\bpublic|\bprotected|\bprivate)\s*(\p{Lu}\w*)\s*\()"_s);
            const qsizetype header = codeOnly(code).first(syntax.begin).lastIndexOf(u';') + 1;
            source.file.text = indented(code.sliced(header), 0);
            source.file.className = constructor.match(source.outline()).captured(1);
        }
        if (place == CodePlace::Sort && syntax.role == snippets::PastedClass::Role::Key)
            m_result.key = source;
        else
            m_result.classes[place] = source;
    }

    [[nodiscard]] const Declared *declared(const QString &name) const
    {
        const auto found = std::ranges::find(m_declared, name, &Declared::name);
        return found == m_declared.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::optional<PastedSource> classNamed(const QString &name) const
    {
        const Declared *found = declared(name);
        return found ? std::optional(PastedSource{found->place, true, {name, found->text}}) : std::nullopt;
    }

    std::vector<PastedSource *> sources()
    {
        std::vector<PastedSource *> all;
        for (std::optional<PastedSource> *bean : {&m_result.key, &m_result.value}) {
            if (*bean)
                all.push_back(&**bean);
        }
        for (auto &[place, source] : m_result.classes)
            all.push_back(&source);
        for (PastedSource &helper : m_helpers)
            all.push_back(&helper);
        return all;
    }

    bool hasFile(const QString &name)
    {
        return std::ranges::any_of(sources(), [&](const PastedSource *one) { return one->file.className == name; });
    }

    /// Adds the classes that the job names and the used part of those around them, until nothing more is used.
    void addHelpers()
    {
        QString code = QStringList{m_job.mapJava, m_job.combineJava, m_job.reduceJava}.join(u'\n');
        for (const PastedSource *source : sources())
            code += u'\n' + source->file.text;
        const auto isOuter = [&](const Declared &one) {
            return std::ranges::any_of(m_declared, [&](const Declared &other) { return other.outer == one.name; });
        };
        std::map<QString, PastedSource> outers;
        for (qsizetype before = 0; before != code.size();) {
            before = code.size();
            for (const Declared &one : m_declared) {
                if (hasFile(one.name) || (!one.outer.isEmpty() && hasFile(one.outer)) || &one != declared(one.name))
                    continue;
                const QString text = isOuter(one)               ? usedPartOf(one, code)
                                     : mentions(code, one.name) ? one.text
                                                                : QString();
                if (text.isEmpty() || code.contains(text))
                    continue;
                code += u'\n' + text;
                (isOuter(one) ? outers[one.name] : m_helpers.emplace_back()) = {one.place, true, {one.name, text}};
            }
        }
        for (const auto &[name, outer] : outers)
            m_helpers.push_back(outer);
    }

    void finish(PastedSource &source)
    {
        SourceFile &file = source.file;
        const QString &code = m_job.java(source.place);
        const snippets::PastedClass &syntax = m_syntax.at(source.place);
        const QString name = file.className.isEmpty() ? m_job.keyClass() : file.className;
        if (!syntax.package.isEmpty() || !syntax.imports.isEmpty())
            file.preamble = code.first(codeOnly(code).indexOf(QRegularExpression(uR"(\S)"_s))).trimmed();
        if (!syntax.package.isEmpty() && syntax.package != m_result.package) {
            m_result.notes.push_back(
                Message("Export", "%1 has moved from the package %2 to %3, where all the job's classes are.")
                    .arg(name)
                    .arg(syntax.package)
                    .arg(m_result.package));
        }
        if (const QString plain = withoutLombok(file.text); plain != file.text) {
            file.text = plain;
            m_result.notes.push_back(Message("Export", "Lombok's annotations in %1 are commented out, and the methods "
                                                       "that the job needs are written out instead.")
                                         .arg(name));
        }
        for (const Declared &one : m_declared) {
            if (!one.outer.isEmpty() && hasFile(one.name))
                file.text = replacedInCode(file.text, wordPattern(one.outer + u'.' + one.name), one.name);
        }
        keepImportsThatResolve(syntax.imports, file);
        const Declared *own = declared(file.className);
        if (own && !own->outer.isEmpty() && hasFile(own->outer))
            file.imports.append(u"static %1.%2.*"_s.arg(m_result.package, own->outer));
    }

    void keepImportsThatResolve(const QStringList &imports, SourceFile &file)
    {
        for (const QString &import : imports) {
            const QString name = import.section(u'.', -1);
            const bool isOwnClass = (m_job.key.isBean() && name == m_job.keyClass()) ||
                                    (m_job.value.isBean() && name == m_job.valueClass()) || declared(name);
            const bool isUsed = name != u"*" && mentions(file.text, name);
            if (isOwnClass || (!isUsed && !isProvided(import)))
                continue;
            file.imports.append(import);
            if (!isProvided(import)) {
                m_result.notes.push_back(Message("Export", "The pasted Java uses %1. Add that class to the project, or "
                                                           "its library to pom.xml.")
                                             .arg(import));
            }
        }
    }

    void noteLeftOut()
    {
        QStringList names;
        for (const Declared &one : m_declared) {
            const auto isInside = [&](const PastedSource *source) {
                return matches(codeOnly(source->file.text),
                               uR"(\b(class|interface|enum)\s+)"_s + wordPattern(one.name));
            };
            if (std::ranges::none_of(sources(), isInside) && !names.contains(one.name))
                names.append(one.name);
        }
        if (!names.isEmpty()) {
            m_result.notes.push_back(
                Message("Export", "These pasted classes are left out, since the job does not run their code: %1")
                    .arg(names.join(u", ")));
        }
    }

    const Job &m_job;
    std::map<CodePlace, snippets::PastedClass> m_syntax;
    std::vector<Declared> m_declared;
    std::vector<PastedSource> m_helpers;
    PastedJava m_result;
};

} // namespace

QString PastedSource::outline() const
{
    return outlineOf(file.text, isWholeClass ? 1 : 0);
}

bool PastedSource::defines(const QString &method, const QString &parameters) const
{
    return matches(outline(), uR"([\w>\]]\s+%1\s*\(\s*%2\s*\))"_s.arg(wordPattern(method), parameters));
}

PastedJava pastedJavaOf(const Job &job)
{
    return Gatherer(job).gather();
}

} // namespace shufflescope::hadoop
