#include "core/lesson/variations.h"

#include "core/base/literals.h"
#include "core/job/job_tables.h"
#include "core/job/names.h"

namespace shufflescope {

const QString &sourceNamed(const ProjectSpec &project, const TomlValue &name)
{
    const auto found = project.sourceTexts.find(name.text());
    if (found == project.sourceTexts.end()) {
        QStringList names;
        for (const auto &file : project.sourceTexts)
            names += file.first;
        name.fail(withChoices(Message("Lesson", "The project has no file “%1”.").arg(name.text()), name.text(), names));
    }
    return found->second;
}

qsizetype onlyPlaceOf(const TomlValue &piece, const QString &text, const QString &file)
{
    const qsizetype at = text.indexOf(piece.text());
    if (at < 0)
        piece.fail(Message("Lesson", "%1 does not have this text. Copy it exactly, with its spaces.").arg(file));
    if (at != text.lastIndexOf(piece.text()))
        piece.fail(Message("Lesson", "%1 has this text more than once. Give a longer piece of it.").arg(file));
    return at;
}

Job varied(Job job, const TomlValue &tables, QStringList otherKeys)
{
    if (job.project)
        otherKeys += u"edits"_s;
    job = withTables(std::move(job), tables, otherKeys);
    for (const TomlValue &edit : tables[u"edits"].items()) {
        edit.allowOnly({u"file"_s, u"old"_s, u"new"_s});
        QString text = sourceNamed(*job.project, edit[u"file"]);
        const QString file = edit[u"file"].text();
        text.replace(onlyPlaceOf(edit[u"old"], text, file), edit[u"old"].text().size(), edit[u"new"].text());
        job.project->sourceTexts[file] = text;
    }
    return job;
}

} // namespace shufflescope
