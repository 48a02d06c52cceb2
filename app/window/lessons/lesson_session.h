#pragma once

#include "app/window/lessons/lesson_progress.h"
#include "core/lesson/marking.h"
#include "core/lesson/rehearsal.h"

#include <QObject>

#include <functional>

class QTimer;

namespace shufflescope {

class Background;
class Workbench;

/// One user's way through one lesson. It puts each page's job in the window, drives the player and has the task marked.
class LessonSession : public QObject {
    Q_OBJECT

public:
    /// Before the first page: the window's job is untouched.
    static constexpr int cover = -1;

    LessonSession(Workbench &workbench, Lesson lesson, std::vector<RehearsedPage> pages);

    [[nodiscard]] Workbench &workbench() const { return m_workbench; }
    [[nodiscard]] const Lesson &lesson() const { return m_lesson; }
    /// Its author is trying it from the editor, and it has no file.
    [[nodiscard]] bool isTrial() const { return m_lesson.path.isEmpty(); }
    /// The cover, a page from 0, or the task after them.
    [[nodiscard]] int place() const { return m_place; }
    [[nodiscard]] int placeCount() const { return static_cast<int>(m_pages.size()) + (m_lesson.task ? 1 : 0); }
    /// Null on the cover and at the task.
    [[nodiscard]] const LessonPage *page() const;
    [[nodiscard]] bool isAtTask() const { return m_place == std::ssize(m_pages); }

    /// The page asks for a prediction, and its answer may not be shown yet.
    [[nodiscard]] bool isQuestionOpen() const { return page() && page()->prediction && !hasArrived(); }

    /// The document is loading a job at this session's request.
    [[nodiscard]] bool isLoadingJob() const { return m_loading; }

    /// It stays where it is if the user won't give up unsaved work.
    void goTo(int place);
    /// Goes to where the user left off.
    void resume();
    /// Goes to the first page, and forgets predictions and the task's answer.
    void startOver();
    /// Hands the player back to the user. The job stays.
    void leave();

    // These require a page.
    [[nodiscard]] const RehearsedPage &rehearsed() const { return m_pages[m_place]; }
    /// The number of a choice from 0, or what was typed. Empty if nothing was predicted.
    [[nodiscard]] const QString &prediction() const { return m_visits[m_place].prediction; }
    [[nodiscard]] bool isPredictionRight() const;
    /// The animation has reached the page's stop, so its answer may be shown.
    [[nodiscard]] bool hasArrived() const { return m_visits[m_place].arrived; }
    [[nodiscard]] bool isWatching() const;
    /// The player has left the page's first step, in the page's own job.
    [[nodiscard]] bool isUnderWay() const;
    /// The choice that the clicker points at, from 0. It may also be just before the first or just after the last.
    [[nodiscard]] int pointedChoice() const { return m_visits[m_place].pointed; }
    void pointAt(int choice);
    /// The counter that the prediction is about, with its value at the step now shown.
    [[nodiscard]] std::optional<std::pair<Counter, qint64>> watchedCounter() const;
    void predict(const QString &prediction);
    /// Both put back the page's job if the user has changed it.
    void watch();
    void skipToStop();
    void pause();

    // These require the task.
    /// Null until the job, as it now stands, has been checked.
    [[nodiscard]] const std::optional<TaskMark> &mark() const { return m_mark; }
    [[nodiscard]] bool isChecking() const { return m_checking; }
    /// The solution was shown before the task was first passed.
    [[nodiscard]] bool sawSolution() const { return m_progress.sawSolution; }
    void check();
    /// Plays the run on which the check failed, at the step that shows why.
    void showFault();
    /// Both can be undone.
    void showSolution();
    void resetTask();

signals:
    void placeChanged();
    /// Anything that a getter returns has changed, other than watchedCounter().
    void changed();
    void stepChanged();

private:
    struct PageState {
        QString prediction;
        int pointed = -1;
        bool arrived = false;
    };

    [[nodiscard]] bool isShowing(const Job &job) const;
    /// Also the right one of a project's jobs.
    [[nodiscard]] bool isShowingPage() const;
    [[nodiscard]] Job taskJob() const;
    bool showJob(const Job &job);
    void whenRun(std::function<void()> action);
    void cue(int step);
    void showBeside(const QString &tab, std::optional<CodePlace> place = {}, const Location &source = {});
    void barEditedJob();
    void onRunFinished();
    void onStep(int step);
    void onJobChanged();
    void stopChecking();
    void setMark(TaskMark mark);
    void finish();
    void keep();

    Workbench &m_workbench;
    Lesson m_lesson;
    std::vector<RehearsedPage> m_pages;
    std::vector<PageState> m_visits;
    LessonProgress m_progress;
    bool m_isProgressKept = true;
    int m_place = cover;
    Grain m_usersGrain = Grain::Tour;
    bool m_loading = false;
    /// What to do once the document's job has run.
    std::function<void()> m_afterRun;

    /// The task's job as the user left it to look back at a page.
    std::optional<Job> m_draft;
    std::optional<TaskMark> m_mark;
    bool m_checking = false;
    Background *m_marker;
    /// Runs while an edit of the task's project is not yet kept with the progress.
    QTimer *m_keeping;
};

} // namespace shufflescope
