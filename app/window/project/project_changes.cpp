#include "app/window/project/project_changes.h"

#include "app/window/project/project_outcome.h"
#include "core/base/literals.h"

#include <QDir>

namespace shufflescope {
namespace {

template <typename Number> Message overrideText(const std::optional<Number> &value)
{
    return value ? Message::verbatim(QString::number(*value)) : Message("Project", "as the driver sets it");
}

QString dataText(const ProjectSpec &spec)
{
    QStringList lines;
    for (const BoundPath &bound : spec.files)
        lines += bound.path + u" ← "_s + bound.text.value_or(QDir::toNativeSeparators(bound.file));
    return lines.join(u'\n');
}

/// Without the lines that both have at their start and at their end.
JobChange changeOfText(const Message &part, const QString &before, const QString &after)
{
    QStringList a = before.split(u'\n');
    QStringList b = after.split(u'\n');
    while (!a.isEmpty() && !b.isEmpty() && (a.first() == b.first() || a.last() == b.last())) {
        const bool atStart = a.first() == b.first();
        for (QStringList *lines : {&a, &b})
            lines->removeAt(atStart ? 0 : lines->size() - 1);
    }
    const auto shown = [](const QStringList &lines) {
        return Message::verbatim(lines.isEmpty() ? u"–"_s : lines.join(u'\n').trimmed());
    };
    return {part, shown(a), shown(b)};
}

} // namespace

std::vector<JobChange> changesBetween(const ProjectOutcome &before, const ProjectOutcome &after)
{
    std::vector<JobChange> changes;
    const auto compareTexts = [&](const Message &part, const QString &a, const QString &b) {
        if (a != b)
            changes.push_back(changeOfText(part, a, b));
    };
    const auto compareOverrides = [&](const Message &part, auto member) {
        if (before.spec.overrides.*member != after.spec.overrides.*member)
            changes.push_back(
                {part, overrideText(before.spec.overrides.*member), overrideText(after.spec.overrides.*member)});
    };
    const auto argumentsOf = [](const ProjectSpec &spec) { return spec.args ? spec.args->join(u' ') : u"in out"_s; };
    const auto staticsOf = [](const ProjectSpec &spec) {
        return spec.statics == Statics::Shared ? Message("Project", "shared") : Message("Project", "for each task");
    };

    compareTexts(Message("Project", "Driver"), before.driver, after.driver);
    compareTexts(Message("Project", "Arguments"), argumentsOf(before.spec), argumentsOf(after.spec));
    compareTexts(Message("Project", "Data"), dataText(before.spec), dataText(after.spec));
    std::map<QString, std::array<QString, 2>> texts;
    for (const java::SourceFile &file : before.sources)
        texts[file.path][0] = file.text;
    for (const java::SourceFile &file : after.sources)
        texts[file.path][1] = file.text;
    for (const auto &[path, both] : texts)
        compareTexts(Message::verbatim(QFileInfo(path).fileName()), both[0], both[1]);
    compareOverrides(Message("Project", "Rows per MapTask"), &ProjectOverrides::recordsPerMap);
    compareOverrides(Message("Project", "Reducers"), &ProjectOverrides::reducers);
    compareOverrides(Message("Project", "Buffer, in bytes"), &ProjectOverrides::bufferBytes);
    compareOverrides(Message("Project", "Merge factor"), &ProjectOverrides::mergeFactor);
    if (before.spec.statics != after.spec.statics)
        changes.push_back({Message("Project", "Static fields"), staticsOf(before.spec), staticsOf(after.spec)});
    return changes;
}

ProjectSpec specToRepeat(const ProjectOutcome &run, const std::map<QString, QString> &stored)
{
    ProjectSpec spec = run.spec;
    spec.sourceTexts.clear();
    for (const java::SourceFile &file : run.sources) {
        if (const auto now = stored.find(file.path); now == stored.end() || now->second != file.text)
            spec.sourceTexts[file.path] = file.text;
    }
    return spec;
}

} // namespace shufflescope
