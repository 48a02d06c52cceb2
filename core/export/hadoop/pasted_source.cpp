#include "core/export/hadoop/pasted_source.h"

#include "core/base/literals.h"
#include "core/export/hadoop/imports.h"
#include "core/export/hadoop/java_text.h"

#include <QRegularExpression>

namespace shufflescope::hadoop {
namespace {

/// Where the comments above the code at `position` begin.
qsizetype startOfComments(const QString &source, qsizetype position)
{
    static const QRegularExpression notBlank(uR"(\S)"_s);
    const qsizetype previousCode = codeOnly(source).first(position).lastIndexOf(notBlank);
    if (previousCode < 0)
        return 0;
    const qsizetype lineEnd = source.indexOf(u'\n', previousCode);
    return lineEnd < 0 ? position : std::min(position, lineEnd);
}

/// A class that was nested has modifiers that a top-level class may not have.
QString asTopLevel(const QString &text)
{
    const qsizetype keyword = codeOnly(text).indexOf(QRegularExpression(wordPattern(u"class"_s) + uR"(\s)"_s));
    return replacedInCode(text.first(keyword), uR"(\b(static|private|protected)\b[ \t]*)"_s, {}) + text.sliced(keyword);
}

QString constructorName(const QString &outline)
{
    static const QRegularExpression constructor(uR"((?:^|[;}]|\bpublic|\bprotected|\bprivate)\s*(\p{Lu}\w*)\s*\()"_s);
    return constructor.match(outline).captured(1);
}

void dropLombok(PastedSource &pasted)
{
    const QString annotation = uR"(@(lombok\.)?(Data|Getter|Setter|ToString|EqualsAndHashCode|Builder|Accessors|Slf4j|)"
                               uR"(SneakyThrows|NonNull|(No|All|Required)ArgsConstructor)\b(\.\w+)?(\([^)]*\))?)"_s;
    const QString plain = replacedInCode(pasted.file.text, annotation, u"/* %1 */"_s);
    if (plain == pasted.file.text)
        return;
    pasted.file.text = plain;
    pasted.notes.push_back(Message("Export",
                                   "Lombok's annotations in %1 are commented out, and the methods that the job needs "
                                   "are written out instead.")
                               .arg(pasted.file.className));
}

void keepImportsThatResolve(const Job &job, PastedSource &pasted)
{
    for (const QString &import : std::as_const(pasted.syntax.imports)) {
        const QString name = import.section(u'.', -1);
        const bool isOwnClass =
            (job.key.isBean() && name == job.keyClass()) || (job.value.isBean() && name == job.valueClass());
        const bool isUsed = name != u"*" && mentions(pasted.file.text, name);
        if (isOwnClass || (!isUsed && !isProvided(import)))
            continue;
        pasted.file.imports.append(import);
        if (!isProvided(import)) {
            pasted.notes.push_back(
                Message("Export", "The pasted Java uses %1. Add that class to the project, or its library to pom.xml.")
                    .arg(import));
        }
    }
}

} // namespace

QString PastedSource::outline() const
{
    return outlineOf(file.text, syntax.isWholeClass() ? 1 : 0);
}

PastedSource pastedSourceOf(const Job &job, CodePlace place, const QString &code)
{
    PastedSource pasted{java::describePasted(code, place).value()};
    const java::PastedClass &syntax = pasted.syntax;
    const qsizetype start = startOfComments(code, syntax.begin);
    const qsizetype end = syntax.isWholeClass() ? syntax.end : code.size();
    pasted.file.text = indented(code.sliced(start, end - start), 0);
    if (!syntax.package.isEmpty() || !syntax.imports.isEmpty())
        pasted.file.preamble = code.first(codeOnly(code).indexOf(QRegularExpression(uR"(\S)"_s))).trimmed();

    if (syntax.isWholeClass()) {
        pasted.file.className = syntax.className;
        pasted.file.text = asTopLevel(pasted.file.text);
        if (matches(codeOnly(code.first(start) + code.sliced(end)), uR"(\bclass\s)"_s)) {
            pasted.notes.push_back(Message("Export",
                                           "%1 was pasted along with other classes. It has a file of its own, and "
                                           "those that the job does not use are left out.")
                                       .arg(syntax.className));
        }
    } else {
        pasted.file.className = constructorName(pasted.outline());
    }
    dropLombok(pasted);
    keepImportsThatResolve(job, pasted);
    return pasted;
}

} // namespace shufflescope::hadoop
