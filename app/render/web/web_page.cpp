#include "app/render/web/web_page.h"

#include "app/render/web/lesson_data.h"
#include "app/render/web/page_html.h"
#include "app/render/web/page_words.h"
#include "app/render/web/run_data.h"
#include "app/scene/phase_bar.h"
#include "core/base/literals.h"
#include "core/lesson/lesson_file.h"

#include <QJsonArray>

namespace shufflescope {
namespace {

/// By the names that page.css has for them.
QJsonObject colorsOf(const Theme &theme)
{
    return {{u"backdrop"_s, theme.backdrop.name()},
            {u"surface"_s, theme.surface.name()},
            {u"inset"_s, theme.inset.name()},
            {u"border"_s, theme.border.name()},
            {u"text"_s, theme.text.name()},
            {u"muted"_s, theme.mutedText.name()},
            {u"accent"_s, theme.accent.name()},
            {u"accent-wash"_s, theme.accentWash.name()},
            {u"on-accent"_s, theme.onAccent.name()},
            {u"danger"_s, theme.danger.name()},
            {u"danger-wash"_s, theme.dangerWash.name()},
            {u"success"_s, theme.success.name()},
            {u"highlight"_s, theme.highlight.name()},
            {u"on-highlight"_s, Theme::light().text.name()}};
}

Message nameInChain(const Trace &trace)
{
    const QString name = trace.chain.empty() ? QString() : trace.chain[trace.placeInChain].name;
    return (name.isEmpty() ? Message("WebPage", "Job %1") : Message("WebPage", "Job %1: %2"))
        .arg(trace.placeInChain + 1)
        .arg(name);
}

/// All of PageData in resources/web/types.js, but for the title, the variations and the lesson.
QJsonObject commonDataOf(const WebPageSpec &spec, const std::vector<PageRun> &runs)
{
    QJsonArray languages;
    for (const Language language : allLanguages)
        languages += nameOf(language);
    QJsonArray shapes;
    for (const QSizeF size : pageShapes)
        shapes += QJsonArray{size.width(), size.height()};
    QJsonArray stations;
    for (int station = 0; station < stationCount; ++station)
        stations += inEachLanguage([&] { return nameOf(static_cast<Station>(station)); });
    QJsonArray runsJson;
    for (const PageRun &run : runs) {
        runsJson += QJsonObject{{u"variation"_s, run.variation},
                                {u"name"_s, inEachLanguage([&] { return nameInChain(*run.trace).text(); })}};
    }
    QJsonObject json{{u"languages"_s, languages},
                     {u"shapes"_s, shapes},
                     {u"stations"_s, stations},
                     {u"words"_s, pageWords()},
                     {u"themes"_s, QJsonArray{colorsOf(Theme::light()), colorsOf(Theme::dark())}},
                     {u"runs"_s, runsJson}};
    if (spec.language)
        json[u"language"] = static_cast<int>(*spec.language);
    if (spec.isDark)
        json[u"isDark"] = *spec.isDark;
    return json;
}

std::vector<PageRun> runsOfVariations(const WebPageSpec &spec, QStringList &sources)
{
    std::vector<PageRun> runs;
    for (int number = 0; number < std::ssize(spec.variations); ++number) {
        const PageVariation &variation = spec.variations[number];
        try {
            std::ranges::move(pageRunsOf(variation.job, number, spec, sources), std::back_inserter(runs));
        } catch (const Error &error) {
            if (number == 0 || error.kind == Error::Kind::Cancelled)
                throw;
            throw Error(error.kind,
                        Message("WebPage", "In the variation “%1”: %2").arg(variation.title).arg(error.text()));
        }
    }
    return runs;
}

std::vector<Message> notesForAuthor(const WebPageSpec &spec, const std::vector<PageRun> &runs)
{
    std::vector<Message> notes;
    for (const PageRun &run : runs) {
        std::vector<Message> own = run.trace->outline.notes;
        own.insert(own.end(), run.notes.begin(), run.notes.end());
        // A lesson shows a failure on purpose.
        if (run.trace->failure && spec.lesson.isEmpty())
            own.push_back(
                Message("WebPage", "The animation ends where the job fails: %1").arg(run.trace->failure->text()));
        const bool isOneOfSeveral = spec.lesson.isEmpty() && spec.variations.size() > 1;
        for (const Message &note : own) {
            notes.push_back(isOneOfSeveral ? Message("WebPage", "In the variation “%1”: %2")
                                                 .arg(spec.variations[run.variation].title)
                                                 .arg(note)
                                           : note);
        }
    }
    return notes;
}

} // namespace

bool isWebPagePath(const QString &path)
{
    return QStringList{u"html"_s, u"htm"_s}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<Message> writeWebPage(const WebPageSpec &spec, Destination destination)
{
    std::vector<PageRun> runs;
    QJsonObject lessonData;
    LessonText title;
    QJsonArray variations;
    if (spec.lesson.isEmpty()) {
        runs = runsOfVariations(spec, destination.sources);
        title.versions[codeOf(Language::English)] = spec.variations.front().title;
        for (const PageVariation &variation : spec.variations)
            variations += variation.title;
    } else {
        const Lesson lesson = loadLesson(spec.lesson);
        lessonData = dataOfLesson(lesson, spec.cancellation, runs, destination.sources);
        title = lesson.title;
        destination.sources += spec.lesson;
    }
    destination.sources.removeAll(QString());
    const StagedOutput output(destination);
    chooseGrains(runs, spec.finestGrain);
    // A lesson's pages have their own steps in any case.
    if (!spec.finestGrain && spec.lesson.isEmpty())
        noteOmittedSteps(runs);

    QByteArrayList packedRuns;
    for (const PageRun &run : runs) {
        packedRuns += packedJson(dataOfRun(run, spec.cancellation, [&](double done) {
            if (spec.progress)
                spec.progress((static_cast<double>(packedRuns.size()) + done) / static_cast<double>(runs.size()));
        }));
    }
    QJsonObject page = commonDataOf(spec, runs);
    page[u"title"] = jsonOf(title);
    page[u"variations"] = variations;
    if (!spec.lesson.isEmpty())
        page[u"lesson"] = lessonData;
    writeOutputFile(output.place(), pageHtml(title.in(codeOf(spec.language.value_or(currentLanguage()))),
                                             packedJson(page), packedRuns));
    spec.cancellation.throwIfRequested();
    output.commit();
    return notesForAuthor(spec, runs);
}

} // namespace shufflescope
