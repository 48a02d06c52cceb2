#include "core/snippets/classes/class_files.h"

#include "core/base/literals.h"
#include "core/snippets/classes/imports.h"

#include <QFile>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

QString templateText(const QString &name)
{
    QFile file(u":/templates/hadoop/"_s + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The template %s is not compiled in.", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

} // namespace

ClassFiles::ClassFiles(const Job &source) : job(source), roles(job)
{
    if (job.key.isBean())
        m_ownClasses += job.keyClass();
    if (job.value.isBean())
        m_ownClasses += job.valueClass();
    for (const CodePlace place : {CodePlace::Sort, CodePlace::Group, CodePlace::Partition}) {
        const auto paste = roles.pastes.find(place);
        if (paste == roles.pastes.end())
            continue;
        package = package.isEmpty() ? paste->second.file().package : package;
        for (const PastedClass &pasted : paste->second.classes())
            m_ownClasses += pasted.declaration->name;
    }
    if (package.isEmpty())
        package = u"mapreduce"_s;
}

QString ClassFiles::nameFor(const QString &generated) const
{
    QString name = generated;
    // Some file systems ignore letter case.
    for (int number = 2; m_ownClasses.contains(name, Qt::CaseInsensitive); ++number)
        name = generated + QString::number(number);
    return name;
}

CodeText ClassFiles::filled(const QString &templateName, TemplateValues values) const
{
    values.insert({{u"Key"_s, job.keyClass()}, {u"Value"_s, job.valueClass()}, {u"package"_s, package}});
    QString text = templateText(templateName);
    if (templateName.endsWith(u".java"))
        text = withHiddenClassesQualified(text, m_ownClasses);

    std::vector<Edit> edits;
    for (qsizetype begin = 0, end = 0; (begin = text.indexOf(u"{{", end)) >= 0;) {
        end = text.indexOf(u"}}", begin) + 2;
        const QString name = text.sliced(begin + 2, end - begin - 4);
        const CodeText value = values.value(name, nameFor(name));
        const qsizetype lineStart = text.lastIndexOf(u'\n', begin) + 1;
        if (!text.sliced(lineStart, begin - lineStart).trimmed().isEmpty() || text[end] != u'\n')
            edits.push_back({{begin, end}, value});
        else if (value.isEmpty())
            edits.push_back({{lineStart, end + 1}});
        else
            edits.push_back({{lineStart, end}, value.trimmed().indented(begin - lineStart)});
    }
    return edited(text, std::move(edits));
}

QString ClassFiles::addFromTemplate(const QString &generated, const TemplateValues &values,
                                    std::optional<CodePlace> place)
{
    files.push_back({nameFor(generated), filled(generated + u".java"_s, values), place});
    return files.back().className;
}

CodeText ClassFiles::sourceOf(const ClassFile &file) const
{
    const QString &code = file.code.text();
    QStringList imports = file.imports;
    QStringList nested;
    for (auto path = pathOf.begin(); path != pathOf.end(); ++path) {
        const auto isImported = [&](const QString &import) { return import.endsWith(u'.' + path.key()); };
        if (path->contains(u'.') && path->section(u'.', 0, 0) != file.className && code.contains(path.key()) &&
            java::mentions(code, path.key()) && std::ranges::none_of(imports, isImported))
            nested += package + u'.' + *path;
    }
    nested.sort();
    imports += missingImports(code, imports, m_ownClasses) + nested;

    QString header = file.preamble.isEmpty() ? QString() : file.preamble + u"\n\n"_s;
    header += u"package %1;\n\n"_s.arg(package);
    for (const QString &import : imports)
        header += u"import %1;\n"_s.arg(import);
    return CodeText(imports.isEmpty() ? header : header + u'\n') + file.code.trimmed() + u"\n"_s;
}

std::vector<java::SourceFile> ClassFiles::sources() const
{
    std::vector<java::SourceFile> all;
    for (const ClassFile &file : files) {
        const CodeText code = sourceOf(file);
        all.push_back({file.className + u".java"_s, code.text(), code.origins()});
    }
    return all;
}

} // namespace shufflescope::snippets
