#include "app/render/web/lesson_data.h"

#include "app/render/web/tracks.h"
#include "core/base/literals.h"
#include "core/lesson/rehearsal.h"

#include <QJsonArray>

#include <algorithm>

namespace shufflescope {
namespace {

/// Runs each job of a lesson once, however many pages have it.
class LessonJobs {
public:
    LessonJobs(const Cancellation &cancellation, std::vector<PageRun> &runs, QStringList &sources)
        : m_spec{.variations = {}, .cancellation = cancellation}, m_runs(runs), m_sources(sources)
    {
    }

    /// The number of the first run of the job's chain.
    int runOf(const Job &job)
    {
        const int variation = static_cast<int>(std::ranges::find(m_jobs, job) - m_jobs.begin());
        if (variation == std::ssize(m_jobs)) {
            std::ranges::move(pageRunsOf(job, variation, m_spec, m_sources), std::back_inserter(m_runs));
            m_jobs.push_back(job);
        }
        return static_cast<int>(std::ranges::find(m_runs, variation, &PageRun::variation) - m_runs.begin());
    }

private:
    WebPageSpec m_spec;
    std::vector<PageRun> &m_runs;
    QStringList &m_sources;
    std::vector<Job> m_jobs;
};

Passage passageOf(const LessonPage &page, const RehearsedPage &rehearsed)
{
    Passage passage{rehearsed.from, rehearsed.to, page.pace, page.picture == PagePicture::Overview,
                    page.picture != PagePicture::CloseUps};
    if (page.prediction && page.prediction->measure) {
        if (const auto *counter = std::get_if<Counter>(&*page.prediction->measure))
            passage.counter = *counter;
    }
    return passage;
}

QJsonObject jsonOfPrediction(const Prediction &prediction, const RehearsedPage &rehearsed)
{
    QJsonArray choices;
    for (const PredictionChoice &choice : prediction.choices)
        choices += jsonOf(choice.text);
    return {{u"question"_s, jsonOf(prediction.question)},
            {u"choices"_s, choices},
            {u"rightChoice"_s, rehearsed.rightChoice},
            {u"answer"_s, rehearsed.answer}};
}

QJsonObject jsonOfTask(const LessonTask &task, bool followsPages, LessonJobs &jobs)
{
    QJsonArray hints;
    for (const LessonText &hint : task.hints)
        hints += jsonOf(hint);
    QJsonObject json{{u"text"_s, jsonOf(task.text)}, {u"hints"_s, hints}};
    try {
        json[u"run"] = jobs.runOf(task.job);
    } catch (const Error &error) {
        // The task may be to mend a job that does not even compile. It then has no picture, but a page needs one.
        if (error.kind == Error::Kind::Cancelled || !followsPages)
            throw;
    }
    return json;
}

} // namespace

QJsonArray jsonOf(const LessonText &text)
{
    QJsonArray versions;
    for (const Language language : allLanguages)
        versions += text.in(codeOf(language));
    return versions;
}

QJsonObject dataOfLesson(const Lesson &lesson, const Cancellation &cancellation, std::vector<PageRun> &runs,
                         QStringList &sources)
{
    const std::vector<RehearsedPage> rehearsed = rehearse(lesson, cancellation);
    LessonJobs jobs(cancellation, runs, sources);
    QJsonArray pages;
    for (const LessonPage &page : lesson.pages) {
        const RehearsedPage &found = rehearsed[pages.size()];
        const int run = jobs.runOf(page.job) + page.placeInChain;
        std::vector<Passage> &passages = runs.at(run).passages;
        QJsonObject json{{u"run"_s, run},
                         {u"track"_s, grainCount + static_cast<int>(passages.size())},
                         {u"followed"_s, found.followed},
                         {u"text"_s, jsonOf(page.text)},
                         {u"explanation"_s, jsonOf(page.explanation)}};
        passages.push_back(passageOf(page, found));
        if (page.prediction)
            json[u"prediction"] = jsonOfPrediction(*page.prediction, found);
        pages += json;
    }
    // JavaScript has no possessive repeat.
    QJsonObject json{{u"summary"_s, jsonOf(lesson.summary)},
                     {u"pages"_s, pages},
                     {u"countedAnswer"_s, countedAnswerPattern().replace(u"*+"_s, u"*"_s)}};
    if (lesson.task)
        json[u"task"] = jsonOfTask(*lesson.task, !pages.isEmpty(), jobs);
    return json;
}

} // namespace shufflescope
