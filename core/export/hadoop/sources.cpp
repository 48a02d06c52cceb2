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

Sources::Sources(const Job &exported) : job(exported), java(pastedJavaOf(job)), files(java.helpers), notes(java.notes)
{
    if (job.key.isBean())
        m_ownClasses.append(job.keyClass());
    if (job.value.isBean())
        m_ownClasses.append(job.valueClass());
    for (const auto &[place, source] : java.classes)
        m_ownClasses.append(source.file.className);
    for (const SourceFile &helper : java.helpers)
        m_ownClasses.append(helper.className);
}

const PastedSource *Sources::pasted(CodePlace place) const
{
    const auto found = java.classes.find(place);
    return found == java.classes.end() ? nullptr : &found->second;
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
    values.insert({{u"Key"_s, job.keyClass()}, {u"Value"_s, job.valueClass()}, {u"package"_s, java.package}});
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
    return u"src/main/java/%1/"_s.arg(QString(java.package).replace(u'.', u'/'));
}

QString Sources::textOf(const SourceFile &file) const
{
    QString imports;
    for (const QString &import : file.imports + missingImports(file.text, file.imports, m_ownClasses))
        imports += u"import %1;\n"_s.arg(import);
    QStringList parts = {file.preamble, u"package %1;"_s.arg(java.package), imports.trimmed(), file.text.trimmed()};
    parts.removeAll(QString());
    return parts.join(u"\n\n") + u'\n';
}

} // namespace shufflescope::hadoop
