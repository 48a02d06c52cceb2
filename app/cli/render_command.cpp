#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "app/cli/web_page_command.h"
#include "app/render/job_summary.h"
#include "app/render/render.h"
#include "app/scene/narration.h"
#include "core/base/literals.h"
#include "core/trace/project_tracing.h"

#include <QRegularExpression>

#include <cmath>

namespace shufflescope::cli {
namespace {

void addRenderOptions(Call &call)
{
    addJobOptions(call, Message("CommandLine", "The file to write: .html, .png, .svg, .pdf, .gif or .mp4."));
    call.addOption({u"step"_s},
                   Message("CommandLine", "Draws only this step, counted from 0. A picture shows the last by default."),
                   u"N"_s);
    call.addOption({u"steps"_s}, Message("CommandLine", "Draws only this range of steps."), u"FIRST-LAST"_s);
    call.addOption(
        {u"grain"_s},
        Message("CommandLine", "Where slides and videos stop: tour (the default), phase, record or comparison."),
        u"GRAIN"_s);
    call.addOption({u"overview"_s}, Message("CommandLine", "Draws steps in the overview, not in their close-ups."));
    call.addOption({u"speed"_s}, Message("CommandLine", "The speed of a video, from 0.1 to 10."), u"FACTOR"_s);
    call.addOption({u"size"_s}, Message("CommandLine", "The size in pixels, such as 1280x720."), u"WxH"_s);
    call.addOption({u"theme"_s}, Message("CommandLine", "The colours: light (the default) or dark."), u"THEME"_s);
    call.addOption({u"rows"_s}, Message("CommandLine", "Animates only the first rows of the input."), u"N"_s);
    call.addOption({u"title"_s}, Message("CommandLine", "The job's name on a web page."), u"TEXT"_s);
    call.addOption({u"variation"_s},
                   Message("CommandLine", "Another job file, to which the reader of a web page can switch. It may be "
                                          "given several times."),
                   u"[TITLE=]FILE"_s);
    call.addOption({u"list"_s}, Message("CommandLine", "Prints the number and narration of each step instead."));
}

/// The numbers that `pattern` captures in an option's value. Throws UsageError.
QList<int> numbersOf(const Call &call, const QString &option, const QString &pattern, const QString &example)
{
    const QStringList parts =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(call.value(option)).capturedTexts();
    if (parts.isEmpty()) {
        throw UsageError{Message("CommandLine", "--%1 cannot be %2. It takes a value such as %3.")
                             .arg(option)
                             .arg(call.value(option))
                             .arg(example)};
    }
    QList<int> numbers;
    for (const QString &part : parts.sliced(1))
        numbers.append(part.toInt());
    return numbers;
}

QSize sizeOf(const Call &call)
{
    constexpr int shortestSide = 64;
    constexpr int longestSide = 8192;
    const QList<int> sides = numbersOf(call, u"size"_s, uR"((\d{1,9})[xX×](\d{1,9}))"_s, u"1280x720"_s);
    if (std::min(sides[0], sides[1]) < shortestSide || std::max(sides[0], sides[1]) > longestSide) {
        throw UsageError{
            Message("CommandLine", "Each side of --size must be from %1 to %2.").arg(shortestSide).arg(longestSide)};
    }
    return {sides[0], sides[1]};
}

std::optional<Grain> grainOf(const Call &call)
{
    const Choices<Grain> grains = {{u"tour"_s, Grain::Tour},
                                   {u"phase"_s, Grain::Phase},
                                   {u"record"_s, Grain::Record},
                                   {u"comparison"_s, Grain::Comparison}};
    return call.isSet(u"grain"_s) ? std::optional(chosen(call, u"grain"_s, grains)) : std::nullopt;
}

Excerpt excerptOf(const Call &call, const Trace &trace, Grain defaultGrain, const TourSpec &tour)
{
    Excerpt excerpt{grainOf(call).value_or(defaultGrain), 0, trace.lastStep()};
    excerpt.overview = call.isSet(u"overview"_s);
    excerpt.tour = tour;
    if (call.isSet(u"step"_s) && call.isSet(u"steps"_s))
        throw UsageError{Message("CommandLine", "Give --step or --steps, not both.")};
    if (call.isSet(u"step"_s) || call.isSet(u"steps"_s)) {
        const QList<int> ends = call.isSet(u"step"_s)
                                    ? numbersOf(call, u"step"_s, uR"((\d{1,9}))"_s, u"40"_s)
                                    : numbersOf(call, u"steps"_s, uR"((\d{1,9})-(\d{1,9}))"_s, u"40-90"_s);
        excerpt.firstStep = ends.front();
        excerpt.lastStep = ends.back();
    }
    if (excerpt.firstStep > excerpt.lastStep || excerpt.lastStep > trace.lastStep()) {
        throw UsageError{
            Message("CommandLine", "This job's steps run from 0 to %1. --list shows them.").arg(trace.lastStep())};
    }
    if (call.isSet(u"speed"_s))
        excerpt.speed = call.value(u"speed"_s).toDouble();
    if (!(excerpt.speed >= 0.1 && excerpt.speed <= 10))
        throw UsageError{Message("CommandLine", "--speed must be from 0.1 to 10.")};
    return excerpt;
}

/// 0 if there is none.
qint64 rowLimitOf(const Call &call)
{
    return call.isSet(u"rows"_s) ? numbersOf(call, u"rows"_s, uR"(([1-9]\d{0,8}))"_s, u"100"_s).front() : 0;
}

using Chain = std::vector<std::shared_ptr<const Trace>>;

std::shared_ptr<const Trace> traceOfProject(const Call &call, const ProjectSpec &spec, QStringList &sources,
                                            Chain *chain)
{
    const JobChoice choice = jobChoiceOf(call);
    const Project project(spec, call.cancellation());
    const ProjectTrace traced =
        traceProject(project, {.cancellation = call.cancellation(), .rowLimit = rowLimitOf(call)});
    printNotesOn(traced.result);
    sources = sourcesOf(call, project);
    for (const BoundPath &bound : traced.result.boundOnTheWay)
        sources += bound.file;
    sources.removeAll(QString());

    const int index = indexOfJob(traced.result, choice);
    const auto &[trace, passedLimit] = traced.jobs[index];
    if (!trace) {
        throw traced.result.jobs[index].failure.value_or(Error(
            Error::Kind::BadInput,
            Message("CommandLine", "This job is too large to animate. %1 Add --rows to draw the job on its first rows.")
                .arg(passedLimit)));
    }
    if (chain && !choice) {
        for (const TraceAttempt &job : traced.jobs) {
            chain->push_back(job.trace);
            if (!job.trace)
                printMessage(
                    Message("CommandLine", "Job %1 is too large to animate. Add --rows to draw it on its first rows.")
                        .arg(chain->size())
                        .text());
        }
    } else if (!choice && traced.jobs.size() > 1) {
        printMessage(Message("CommandLine", "This is job %1 of %2. Choose another with --job.")
                         .arg(index + 1)
                         .arg(traced.jobs.size())
                         .text());
    }
    if (traced.result.failure && !trace->failure)
        printMessage(
            Message("CommandLine", "The program fails after this job: %1").arg(traced.result.failure->text()).text());
    return trace;
}

/// `sources` gets the files that the job reads, and `chain` every job of a project unless the call names one.
std::shared_ptr<const Trace> traceOf(const Call &call, const Job &job, QStringList &sources, Chain *chain = nullptr)
{
    if (job.project)
        return traceOfProject(call, *job.project, sources, chain);
    sources = sourcesOf(call, job);
    const TraceOptions options{.rowLimit = rowLimitOf(call), .cancellation = call.cancellation()};
    const auto [trace, passedLimit] = tryToTrace(job, options);
    if (trace)
        return trace;
    const auto fewer = traceFirstRows(job, options);
    const Message reason =
        fewer ? Message("CommandLine", "This job is too large to animate. %1 Add --rows %2, or fewer, to draw the job "
                                       "on its first rows.")
                    .arg(passedLimit)
                    .arg(fewer->lines.size())
              : Message("CommandLine", "Even the first row of this job is too large to animate. %1").arg(passedLimit);
    throw Error(Error::Kind::BadInput, reason);
}

void listSteps(const Call &call)
{
    QStringList sources;
    const Job job = jobOf(call);
    const auto trace = traceOf(call, job, sources);
    const Excerpt excerpt = excerptOf(call, *trace, Grain::Comparison, job.tour);
    for (const Stop &stop : storyboardOf(*trace, excerpt)) {
        call.cancellation().throwIfRequested();
        const bool isTour = excerpt.grain == Grain::Tour;
        const Narration narration =
            narrate(*trace, Moment::at(isTour ? stop.frame : frameOf(*trace, excerpt, stop.frame.step), stop.caption));
        QStringList cells = {QString::number(stop.frame.step), narration.title, narration.event, narration.outcome};
        // Rounded up, so that a caption never seems to get less than its time.
        if (isTour)
            cells += QString::number(std::ceil(stop.seconds() * 100) / 100, 'f', 2);
        printResult(cells.replaceInStrings(u"\t"_s, u" "_s).join(u'\t').trimmed());
    }
}

} // namespace

void renderCommand(Call &call)
{
    addRenderOptions(call);
    call.parse();
    if (call.isSet(u"list"_s)) {
        listSteps(call);
        return;
    }
    if (isWebPagePath(call.requiredValue(u"output"_s)))
        return renderWebPage(call, {.variations = {}, .rowLimit = rowLimitOf(call), .finestGrain = grainOf(call)});
    if (call.isSet(u"variation"_s))
        throw UsageError{Message("CommandLine", "Only a web page has variations. Let the output's name end in .html.")};
    const std::optional<PictureFormat> format = pictureFormatOf(call.requiredValue(u"output"_s));
    if (!format)
        throw UsageError{
            Message("CommandLine", "The output's name must end in .html, .png, .svg, .pdf, .gif or .mp4.")};
    if (isStill(*format) && call.isSet(u"steps"_s))
        throw UsageError{Message("CommandLine", "A picture shows one step. Choose it with --step.")};

    RenderOptions options{call.isSet(u"size"_s) ? sizeOf(call) : defaultSizeOf(*format)};
    if (call.isSet(u"theme"_s))
        options.look.theme =
            chosen<Theme>(call, u"theme"_s, {{u"light"_s, Theme::light()}, {u"dark"_s, Theme::dark()}});
    Destination destination{call.value(u"output"_s), call.isSet(u"overwrite"_s)};
    const Job job = jobOf(call);
    const bool coversChain = *format == PictureFormat::Pdf && !call.isSet(u"step"_s) && !call.isSet(u"steps"_s);
    const auto trace = traceOf(call, job, destination.sources, coversChain ? &options.chain : nullptr);
    options.title = titleOfJobAt(call.jobPath());
    options.comment = job.comment;
    options.excerpt = excerptOf(call, *trace, Grain::Tour, job.tour);
    options.cancellation = call.cancellation();
    ProgressBar progress;
    options.progress = [&](double done) { progress.show(done); };
    renderTrace(*trace, *format, destination, options);
    progress.wipe();

    for (const Message &note : trace->outline.notes)
        printMessage(note.text());
    if (trace->failure)
        printMessage(
            Message("CommandLine", "The animation ends where the job fails: %1").arg(trace->failure->text()).text());
}

} // namespace shufflescope::cli
