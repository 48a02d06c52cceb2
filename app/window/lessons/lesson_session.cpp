#include "app/window/lessons/lesson_session.h"

#include "app/window/lessons/lesson_widgets.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/notice.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/same_run.h"

#include <QScopedValueRollback>
#include <QTimer>
#include <QWidget>

#include <algorithm>
#include <array>

namespace shufflescope {

/// In a lower window a page needs all of its column.
constexpr int heightForSharedColumn = 600;

LessonSession::LessonSession(Workbench &workbench, Lesson lesson, std::vector<RehearsedPage> pages)
    : m_workbench(workbench), m_lesson(std::move(lesson)), m_pages(std::move(pages)), m_visits(m_pages.size()),
      m_progress(progressOf(m_lesson.path)), m_marker(new Background(this)), m_keeping(new QTimer(this))
{
    m_keeping->setSingleShot(true);
    m_keeping->setInterval(1000);
    connect(m_keeping, &QTimer::timeout, this, &LessonSession::keep);
    connect(&workbench.runner(), &Runner::finished, this, &LessonSession::onRunFinished);
    connect(&workbench.player(), &Player::stepChanged, this, &LessonSession::onStep);
    connect(&workbench.player(), &Player::stepChanged, this, &LessonSession::stepChanged);
    connect(&workbench.player(), &Player::playingChanged, this, &LessonSession::changed);
    connect(&workbench.document(), &Document::jobChanged, this, &LessonSession::onJobChanged);
}

const LessonPage *LessonSession::page() const
{
    return m_place == cover || isAtTask() ? nullptr : &m_lesson.pages[m_place];
}

void LessonSession::goTo(int place)
{
    if (isAtTask())
        m_draft = m_workbench.document().job();
    const bool toTask = place == std::ssize(m_pages);
    if (!showJob(toTask ? taskJob() : m_lesson.pages[place].job))
        return;

    Player &player = m_workbench.player();
    if (!page())
        m_usersGrain = player.grain();
    m_place = m_progress.place = place;
    keep();
    stopChecking();
    player.pause();
    player.setBarrier(-1);
    m_workbench.runner().withholdResults(isQuestionOpen());
    if (toTask) {
        const LessonTask &task = *m_lesson.task;
        player.setGrain(m_usersGrain);
        showBeside(task.minimise.empty() ? u"output"_s : u"counters"_s,
                   task.mayChange.empty() ? std::nullopt : placeOf(task.mayChange.front()), task.source);
        m_workbench.openJobPanel();
        // A task is about the result, so edits should show in it at once.
        whenRun([&player] {
            player.follow(-1);
            player.goToEnd();
        });
    } else {
        showBeside(u"output"_s, page()->show, page()->source);
        whenRun([this] { cue(hasArrived() ? rehearsed().to : rehearsed().from); });
    }
    emit placeChanged();
    emit changed();
}

void LessonSession::resume()
{
    goTo(std::clamp(m_progress.place, 0, placeCount() - 1));
}

void LessonSession::startOver()
{
    const auto visits = std::exchange(m_visits, std::vector<PageState>(m_pages.size()));
    goTo(0);
    if (m_place != 0) {
        m_visits = visits;
        return;
    }
    m_draft.reset();
    m_progress.answer.clear();
    keep();
}

void LessonSession::leave()
{
    Player &player = m_workbench.player();
    for (QObject *source : std::array<QObject *, 3>{&player, &m_workbench.runner(), &m_workbench.document()})
        source->disconnect(this);
    m_marker->cancel();
    if (m_keeping->isActive())
        keep();
    m_workbench.runner().withholdResults(false);
    player.setBarrier(-1);
    if (page())
        player.setGrain(m_usersGrain);
}

bool LessonSession::isPredictionRight() const
{
    return rehearsed().rightChoice < 0 ? isSameAnswer(prediction(), rehearsed().answer)
                                       : prediction() == QString::number(rehearsed().rightChoice);
}

bool LessonSession::isWatching() const
{
    return m_workbench.player().isPlaying() && isShowingPage();
}

bool LessonSession::isUnderWay() const
{
    return !m_afterRun && isShowingPage() && m_workbench.player().step() > rehearsed().from;
}

void LessonSession::pointAt(int choice)
{
    m_visits[m_place].pointed = choice;
    emit changed();
}

std::optional<std::pair<Counter, qint64>> LessonSession::watchedCounter() const
{
    const auto &prediction = page()->prediction;
    const auto *counter = prediction && prediction->measure ? std::get_if<Counter>(&*prediction->measure) : nullptr;
    const Player &player = m_workbench.player();
    if (!counter || m_afterRun || !isShowingPage())
        return {};
    return std::pair(*counter, player.trace()->steps[player.step()].counters[*counter]);
}

void LessonSession::predict(const QString &prediction)
{
    if (hasArrived())
        return;
    m_visits[m_place].prediction = prediction.trimmed();
    emit changed();
}

void LessonSession::watch()
{
    if (!showJob(page()->job))
        return;
    whenRun([this] {
        const int step = isShowingPage() ? m_workbench.player().step() : -1;
        cue(step > rehearsed().from && step < rehearsed().to ? step : rehearsed().from);
        if (page()->picture == PagePicture::OverviewFirst)
            m_workbench.player().jumpTo(m_workbench.player().step());
        m_workbench.player().play();
    });
}

void LessonSession::skipToStop()
{
    if (showJob(page()->job))
        whenRun([this] { cue(rehearsed().to); });
}

void LessonSession::pause()
{
    m_workbench.player().pause();
}

void LessonSession::check()
{
    stopChecking();
    m_checking = true;
    const Job answer = m_workbench.document().job();
    m_progress.answer = jobToToml(answer, m_lesson.path);
    keep();
    m_marker->start(
        [this, task = *m_lesson.task, answer](const Cancellation &cancellation) -> Background::Delivery {
            return [this, mark = markTask(task, answer, cancellation)] { setMark(mark); };
        },
        [this](const Error &error) {
            setMark({RunFault{Message("Lesson", "The task could not be checked."), -1, -1, error}});
        });
    emit changed();
}

void LessonSession::showFault()
{
    const TaskMark mark = *m_mark;
    m_workbench.document().edit(mark.job);
    whenRun([this, fault = *mark.fault] {
        Player &player = m_workbench.player();
        m_workbench.runner().showJob(fault.placeInChain);
        player.jumpTo(fault.step);
        player.follow(fault.record);
    });
    setMark(mark);
}

void LessonSession::showSolution()
{
    if (!m_progress.finished) {
        m_progress.sawSolution = true;
        keep();
    }
    m_workbench.document().edit(m_lesson.task->solution);
}

void LessonSession::resetTask()
{
    m_workbench.document().edit(m_lesson.task->job);
}

bool LessonSession::isShowing(const Job &job) const
{
    const auto &trace = m_workbench.player().trace();
    // The trace of a project has none of the job's comments.
    return trace && (job.project ? trace->job.project == job.project : isSameButForTour(trace->job, job));
}

bool LessonSession::isShowingPage() const
{
    return isShowing(page()->job) && m_workbench.player().trace()->placeInChain == page()->placeInChain;
}

Job LessonSession::taskJob() const
{
    if (m_draft)
        return *m_draft;
    try {
        return m_progress.answer.isEmpty() ? m_lesson.task->job : parseDraft(m_progress.answer, m_lesson.path);
    } catch (const Error &) {
        // The stored answer is damaged, or from a later version.
        return m_lesson.task->job;
    }
}

bool LessonSession::showJob(const Job &job)
{
    Document &document = m_workbench.document();
    const QScopedValueRollback loading(m_loading, true);
    // A lesson's jobs have no file, so that saving can never put one over the lesson's file or the user's own.
    if (m_place == cover || !document.path().isEmpty()) {
        if (!m_workbench.openJob(job))
            return false;
    } else if (document.isModified()) {
        document.edit(job);
    } else if (!isSameButForTour(document.job(), job)) {
        document.load(job, {});
    }
    document.setTitle([title = m_lesson.title] { return localText(title); });
    return true;
}

void LessonSession::whenRun(std::function<void()> action)
{
    m_afterRun = std::move(action);
    if (!m_workbench.runner().isRunning())
        onRunFinished();
}

void LessonSession::cue(int step)
{
    Player &player = m_workbench.player();
    m_workbench.runner().showJob(page()->placeInChain);
    player.setGrain(page()->pace);
    // First, so that no view shows what lies beyond it. Arriving there lifts it.
    player.setBarrier(rehearsed().to);
    player.follow(rehearsed().followed);
    player.jumpTo(step);
    const bool isUnwatched = step == rehearsed().from && !hasArrived();
    if (page()->picture == PagePicture::Overview || (page()->picture == PagePicture::OverviewFirst && isUnwatched)) {
        if (!player.showsOverview())
            player.toggleOverview();
        player.scrubTo(step);
    }
    onStep(step);
    emit stepChanged();
}

void LessonSession::showBeside(const QString &tab, std::optional<CodePlace> place, const Location &source)
{
    const Preferences &preferences = m_workbench.preferences();
    if (preferences.isPresenting() ||
        (page() && m_workbench.window()->height() < heightForSharedColumn * preferences.zoom()))
        return;
    if (!isQuestionOpen())
        m_workbench.showTab(tab);
    // Last, since a narrow window keeps only the panel that was opened last.
    if (place)
        m_workbench.revealCode(*place);
    else if (!source.file.isEmpty())
        m_workbench.revealSource(source);
}

/// A small edit leaves the answer as it was, so the edited job too stops short of it.
void LessonSession::barEditedJob()
{
    Player &player = m_workbench.player();
    const int stop = findStop(*player.trace(), *page()->to);
    const int barrier = stop < 0 ? player.step() : std::max(0, stop - 1);
    player.setBarrier(barrier);
    if (player.step() > barrier)
        player.jumpTo(barrier);
}

void LessonSession::onRunFinished()
{
    const auto action = std::exchange(m_afterRun, {});
    if (!isShowing(m_workbench.document().job()))
        return;
    if (action)
        action();
    else if (page() && !hasArrived() && isShowing(page()->job)) // An edit was undone, or the job left.
        cue(rehearsed().from);
    else if (isQuestionOpen())
        barEditedJob();
}

void LessonSession::onStep(int step)
{
    // Until the page has been cued, the player is wherever the page before left it.
    if (!page() || m_afterRun || step != rehearsed().to || !isShowingPage())
        return;
    m_workbench.player().setBarrier(-1);
    if (std::exchange(m_visits[m_place].arrived, true))
        return;
    m_workbench.runner().withholdResults(false);
    // The explanation speaks of the overview, also if the student came here by the End key.
    if (page()->picture == PagePicture::Overview && !m_workbench.player().showsOverview())
        m_workbench.player().toggleOverview();
    if (page()->prediction) {
        const bool isAboutOutput =
            m_workbench.player().trace()->steps[step].phase == Phase::Reduce && !watchedCounter();
        showBeside(isAboutOutput ? u"output"_s : u"counters"_s);
    }
    if (m_place == placeCount() - 1)
        finish();
    emit changed();
}

void LessonSession::onJobChanged()
{
    m_afterRun = {};
    // Java takes long to write, so it is kept before it is ever checked.
    if (const Job &job = m_workbench.document().job(); isAtTask() && !m_loading && job.project) {
        m_progress.answer = jobToToml(job, m_lesson.path);
        m_keeping->start();
    }
    if (m_mark || m_checking) {
        stopChecking();
        emit changed();
    }
}

void LessonSession::stopChecking()
{
    m_marker->cancel();
    m_checking = false;
    m_mark.reset();
}

void LessonSession::setMark(TaskMark mark)
{
    m_checking = false;
    m_mark = std::move(mark);
    if (!m_mark->fault) {
        finish();
        // The answer is kept with the progress, so moving on need not ask to save it.
        if (m_isProgressKept && m_workbench.document().path().isEmpty())
            m_workbench.document().markSaved({});
    }
    emit changed();
}

void LessonSession::finish()
{
    m_progress.finished = true;
    keep();
}

void LessonSession::keep()
{
    m_keeping->stop();
    const std::optional<Error> failure = keepProgress(m_lesson.path, m_progress);
    // Said once, and not again on every page.
    if (std::exchange(m_isProgressKept, !failure) && failure) {
        showNotice(
            m_workbench.window(),
            Message("Lesson",
                    "Your progress in this lesson cannot be kept. It is tried again at each page and each check.\n\n%1")
                .arg(failure->text())
                .text());
    }
}

} // namespace shufflescope
