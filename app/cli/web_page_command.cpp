#include "app/cli/web_page_command.h"

#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "app/render/job_summary.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"

#include <QFileInfo>

namespace shufflescope::cli {
namespace {

/// TITLE=FILE, or FILE alone. Returns the title and the file.
std::pair<QString, QString> partsOfVariation(const QString &value)
{
    const qsizetype sign = value.lastIndexOf(u'=');
    if (sign <= 0 || QFileInfo::exists(value))
        return {titleOfJobAt(value), value};
    return {value.first(sign), value.sliced(sign + 1)};
}

void refuseGiven(const Call &call, const QStringList &options, const Message &refusal)
{
    for (const QString &option : options) {
        if (call.isSet(option))
            throw UsageError{refusal.arg(option)};
    }
}

} // namespace

void renderWebPage(const Call &call, WebPageSpec spec)
{
    refuseGiven(call, {u"step"_s, u"steps"_s, u"overview"_s, u"speed"_s, u"size"_s, u"job"_s},
                Message("CommandLine", "--%1 is not for a web page, whose reader chooses what to see."));
    if (call.isSet(u"theme"_s))
        spec.isDark = chosen<bool>(call, u"theme"_s, {{u"light"_s, false}, {u"dark"_s, true}});
    if (call.isSet(u"language"_s))
        spec.language = currentLanguage();

    const Job job = jobOf(call);
    Destination destination = destinationOf(call, job);
    if (!job.lesson.isEmpty()) {
        refuseGiven(call, {u"variation"_s, u"title"_s, u"input"_s, u"main"_s, u"rows"_s},
                    Message("CommandLine", "--%1 is not for a lesson, which has its own title, jobs and data."));
        spec.lesson = jobFileOf(call);
    }
    spec.variations = {{call.isSet(u"title"_s) ? call.requiredValue(u"title"_s) : titleOfJobAt(call.jobPath()), job}};
    for (const QString &value : call.values(u"variation"_s)) {
        const auto [title, file] = partsOfVariation(value);
        spec.variations.push_back({title, loadJob(file)});
        destination.sources += file;
    }

    ProgressBar progress;
    spec.cancellation = call.cancellation();
    spec.progress = [&](double done) { progress.show(done); };
    const std::vector<Message> notes = writeWebPage(spec, destination);
    progress.wipe();
    for (const Message &note : notes)
        printMessage(note.text());
}

} // namespace shufflescope::cli
