#include "app/window/authoring/lesson_desk.h"

#include "app/window/authoring/form_widgets.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/same_run.h"
#include "core/lesson/lesson_file.h"

namespace shufflescope {
namespace {

int chainPlaceOf(const DraftTable &page)
{
    const TomlValue number = page[u"chain_job"_s];
    return number.kind() == TomlValue::Kind::Integer ? static_cast<int>(number.integer()) - 1 : 0;
}

} // namespace

LessonDesk::LessonDesk(Workbench &workbench, LessonDraft lesson, QObject *parent)
    : QObject(parent), draft(std::move(lesson)), language(languageToWriteIn(draft.head.text(u"title"_s))),
      m_workbench(workbench)
{
    connect(&workbench.document(), &Document::loaded, this, [this] { m_ownsDocument = false; });
    connect(&workbench.document(), &Document::jobChanged, this, [this] { m_afterRun = {}; });
    connect(&workbench.runner(), &Runner::shownJobChanged, this, &LessonDesk::windowChanged, Qt::QueuedConnection);
    connect(&workbench.runner(), &Runner::finished, this, [this] {
        if (const auto action = std::exchange(m_afterRun, {}))
            action();
        emit windowChanged();
    });
}

void LessonDesk::change(const std::function<void()> &edit)
{
    try {
        edit();
    } catch (const Error &error) {
        emit refused(error.message.text());
        return;
    }
    m_isModified = true;
    emit changed();
}

bool LessonDesk::ownsDocument() const
{
    const auto isShown = [this](const DraftTable &place) { return isInWindow([&] { return jobOf(draft, place); }); };
    return m_ownsDocument &&
           (!m_workbench.document().isModified() || isInWindow([this] { return draft.job; }) ||
            std::ranges::any_of(draft.pages, isShown) ||
            (draft.task && (isShown(*draft.task) || isInWindow([this] { return solutionOf(draft); }))));
}

void LessonDesk::adoptDocument()
{
    // If the user has saved the job meanwhile, it is their own.
    m_ownsDocument = m_workbench.document().path().isEmpty();
    if (m_ownsDocument) {
        m_workbench.document().setTitle(
            [title = draft.head.text(u"title"_s)] { return title.isEmpty() ? tr("New lesson") : localText(title); });
    }
}

void LessonDesk::show(const std::function<Job()> &job, std::function<void()> then)
{
    Document &document = m_workbench.document();
    try {
        if (ownsDocument() && document.path().isEmpty()) {
            document.edit(job());
            document.markSaved({});
        } else if (!m_workbench.openJob(job())) {
            return;
        }
    } catch (const Error &error) {
        emit refused(error.message.text());
        return;
    }
    adoptDocument();
    if (m_workbench.runner().isRunning())
        m_afterRun = std::move(then);
    else if (then)
        then();
}

bool LessonDesk::isInWindow(const std::function<Job()> &job) const
{
    try {
        return isSameButForTour(job(), m_workbench.document().job());
    } catch (const Error &) {
        return false;
    }
}

bool LessonDesk::isPlaying(const DraftTable &page) const
{
    const Runner &runner = m_workbench.runner();
    const auto &trace = m_workbench.player().trace();
    return trace && !runner.isRunning() && !runner.isStale() && trace->placeInChain == chainPlaceOf(page) &&
           isInWindow([&] { return jobOf(draft, page); });
}

int LessonDesk::stepOf(const DraftTable &page, const QString &key) const
{
    try {
        const std::optional<LessonStop> stop = readLessonStop(page[key]);
        return stop && isPlaying(page) ? findStop(*m_workbench.player().trace(), *stop) : -1;
    } catch (const Error &) {
        return -1;
    }
}

void LessonDesk::showPage(const DraftTable &page, const QString &key)
{
    show([&] { return jobOf(draft, page); },
         [this, page, key] {
             Player &player = m_workbench.player();
             const Runner &runner = m_workbench.runner();
             if (player.trace() && runner.project() && runner.shownJob() != chainPlaceOf(page))
                 m_workbench.runner().showJob(chainPlaceOf(page));
             if (const int step = stepOf(page, key); step >= 0) {
                 const QString followed = page.word(u"follow"_s);
                 player.follow(followed.isEmpty() ? -1 : findRecord(*player.trace(), followed));
                 player.jumpTo(step);
             }
         });
}

void LessonDesk::takeStep(size_t index, const QString &key)
{
    // Watching more steps than this would try a class's patience.
    constexpr int longestRun = 30;
    constexpr int runUp = 5;
    Player &player = m_workbench.player();
    const Runner &runner = m_workbench.runner();
    const std::shared_ptr<const Trace> trace = player.trace();
    player.pause();
    const int step = player.step();
    if (!trace || runner.isRunning() || runner.isStale() || runner.isLarge()) {
        emit refused(tr("There is no step to take. The job must run, and be small enough to animate."));
        return;
    }
    if (key == u"to" && step == 0) {
        emit refused(tr("Play or step the animation to where the page should stop, and then take that step."));
        return;
    }
    change([&] {
        DraftTable &page = draft.pages[index];
        setJob(draft, page, m_workbench.document().job());
        page.set(u"chain_job"_s, trace->placeInChain > 0 ? QString::number(trace->placeInChain + 1) : QString());
        page.set(key, stopTomlAt(*trace, step));
        if (key != u"to")
            return;
        const RecordId followed = player.followed();
        page.setWord(u"follow"_s, followed < 0 ? QString() : trace->records[followed].keyFields.join(u", "));
        const bool hasStart = page[u"from"_s].exists();
        const int start = hasStart    ? stepOf(page, u"from"_s)
                          : index > 0 ? std::max(0, stepOf(draft.pages[index - 1], u"to"_s))
                                      : 0;
        if (start < 0 || start >= step || (!hasStart && step - start > longestRun))
            page.set(u"from"_s, stopTomlAt(*trace, std::max(0, step - runUp)));
    });
}

} // namespace shufflescope
