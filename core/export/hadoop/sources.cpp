#include "core/export/hadoop/sources.h"

#include "core/base/literals.h"
#include "core/export/hadoop/imports.h"
#include "core/export/hadoop/java_text.h"

#include <QFile>
#include <QRegularExpression>

namespace shufflescope::hadoop {
namespace {

QString templateText(const QString &name)
{
    QFile file(u":/templates/hadoop/"_s + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The template %s is not compiled in.", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

} // namespace

Sources::Sources(const Job &exported) : job(exported)
{
    if (job.key.isBean())
        m_ownClasses.append(job.keyClass());
    if (job.value.isBean())
        m_ownClasses.append(job.valueClass());
    for (const CodePlace place : {CodePlace::Sort, CodePlace::Group, CodePlace::Partition}) {
        if (job.java(place).isEmpty())
            continue;
        const PastedSource &source = m_pasted[place] = pastedSourceOf(job, place, job.java(place));
        m_ownClasses.append(source.file.className);
        notes.insert(notes.end(), source.notes.begin(), source.notes.end());
        if (package.isEmpty()) {
            package = source.syntax.package;
        } else if (!source.syntax.package.isEmpty() && source.syntax.package != package) {
            notes.push_back(
                Message("Export", "%1 has moved from the package %2 to %3, where all the job's classes are.")
                    .arg(source.file.className)
                    .arg(source.syntax.package)
                    .arg(package));
        }
    }
    if (package.isEmpty())
        package = u"mapreduce"_s;
}

const PastedSource *Sources::pasted(CodePlace place) const
{
    const auto found = m_pasted.find(place);
    return found == m_pasted.end() ? nullptr : &found->second;
}

const PastedSource *Sources::pastedKey() const
{
    const PastedSource *sort = pasted(CodePlace::Sort);
    return sort && sort->syntax.role == java::PastedClass::Role::Key ? sort : nullptr;
}

QString Sources::nameFor(const QString &generated) const
{
    QString name = generated;
    // Some file systems ignore letter case.
    for (int number = 2; m_ownClasses.contains(name, Qt::CaseInsensitive); ++number)
        name = generated + QString::number(number);
    return name;
}

QString Sources::filled(const QString &templateName, TemplateValues values) const
{
    values.insert({{u"Key"_s, job.keyClass()}, {u"Value"_s, job.valueClass()}, {u"package"_s, package}});
    QString text = templateText(templateName);
    if (templateName.endsWith(u".java"))
        text = withHiddenClassesQualified(text, m_ownClasses);

    static const QRegularExpression marker(uR"((?m)^( *)\{\{(\w+)\}\}\n|\{\{(\w+)\}\})"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &found : marker.globalMatch(text)) {
        result += text.sliced(copied, found.capturedStart() - copied);
        copied = found.capturedEnd();
        const QString name = found.captured(found.lastCapturedIndex());
        const QString value = values.value(name, nameFor(name));
        if (found.capturedLength(2) == 0)
            result += value;
        else if (!value.isEmpty())
            result += indented(value, static_cast<int>(found.capturedLength(1))) + u'\n';
    }
    return result + text.sliced(copied);
}

void Sources::addFromTemplate(const QString &generated, const TemplateValues &values)
{
    files.push_back({nameFor(generated), filled(generated + u".java"_s, values)});
}

QString Sources::folder() const
{
    return u"src/main/java/%1/"_s.arg(QString(package).replace(u'.', u'/'));
}

QString Sources::textOf(const SourceFile &file) const
{
    QString imports;
    for (const QString &import : file.imports + missingImports(file.text, file.imports, m_ownClasses))
        imports += u"import %1;\n"_s.arg(import);
    QStringList parts = {file.preamble, u"package %1;"_s.arg(package), imports.trimmed(), file.text.trimmed()};
    parts.removeAll(QString());
    return parts.join(u"\n\n") + u'\n';
}

} // namespace shufflescope::hadoop
