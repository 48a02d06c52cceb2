#include "app/window/frame/banners.h"

#include "app/window/authoring/authoring_feature.h"
#include "app/window/data/data_dialog.h"
#include "app/window/data/data_feature.h"
#include "app/window/debugger/debugger_feature.h"
#include "app/window/frame/banner.h"
#include "app/window/project/data_questions.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/project_questions.h"
#include "app/window/project/source_edits.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/recovery.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLocale>
#include <QTimer>

namespace shufflescope {
namespace {

/// A quicker run shows nothing, so that the window does not flicker with each edit.
constexpr std::chrono::milliseconds noticeableRun(400);

Offer debuggingOfFailure(Workbench &workbench)
{
    return {Message("Banner", "Debug"),
            [&workbench] { openDebugger(workbench, {.place = debugger::Target::Place::Failure}); }};
}

std::vector<Offer> fixesFor(const Error &error, Workbench &workbench)
{
    const Location where = error.location;
    const Offer again{Message("Banner", "Run again"), [&workbench] { workbench.runner().rerun(); }};
    if (workbench.document().job().project) {
        if (!sourcePathsOf(*workbench.document().job().project, *workbench.runner().listing()).contains(where.file))
            return {again};
        return {{Message("Banner", "Show the code"), [&workbench, where] { workbench.revealSource(where); }}};
    }
    if (where.place) {
        return {{Message("Banner", "Show the code"),
                 [&workbench, where] { workbench.revealCode(*where.place, static_cast<int>(where.line)); }}};
    }
    if (error.kind == Error::Kind::BadInput)
        return {{Message("Banner", "Show the data"), [&workbench] { editData(workbench); }}, again};
    return error.kind == Error::Kind::BadJob ? std::vector<Offer>() : std::vector{again};
}

/// A banner has no room for the folders of a project's Java and data.
QString detailOf(Error error, const Workbench &workbench)
{
    if (workbench.document().job().project && error.location.line > 0) {
        error.location.file = QFileInfo(error.location.file).fileName();
        error.input.file = QFileInfo(error.input.file).fileName();
    }
    const ProjectOutcome *run = workbench.runner().currentProject();
    const bool mayLackArguments =
        run && !run->spec.args && run->result.failure && run->result.failure->javaException == error.javaException &&
        error.javaException.endsWith(u"ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2");
    const Message hint =
        Message("Banner", "The driver was given only the arguments “in out”. Type more in the job panel.");
    return mayLackArguments ? error.text() + u'\n' + hint.text() : error.text();
}

/// Says so if a change from the user's IDE does not run, since they have edited the same file here. False if none.
bool warnOfHiddenChange(Banner &banner, Workbench &workbench)
{
    const QString path = changedUnderEdit(workbench.document(), *workbench.runner().listing());
    if (path.isEmpty())
        return false;
    banner.say(
        WidgetLook::Warning, Message("Banner", "Another program has changed %1.").arg(QFileInfo(path).fileName()),
        Message("Banner", "What runs is your unsaved edit of that file here, without that change.").text(),
        {{Message("Banner", "Show the code"), [&workbench, path] { workbench.revealSource({path}); }},
         {Message("Banner", "Discard the edit"), [&workbench, path] { discardEdit(workbench.document(), path); }}});
    return true;
}

/// What a project still needs from the user. False if nothing.
bool askAboutProject(Banner &banner, Workbench &workbench)
{
    const Runner &runner = workbench.runner();
    const std::optional<ProjectSpec> &spec = workbench.document().job().project;
    const QStringList drivers = runner.listing()->drivers;
    if (spec && spec->main.isEmpty() && drivers.size() > 1) {
        banner.say(WidgetLook::Note, Message("Banner", "This project has several drivers."), {},
                   {{Message("Banner", "Choose one…"), [&workbench, drivers] { askForDriver(workbench, drivers); }}});
    } else if (const PathQuestion *open = runner.currentProject() ? runner.currentProject()->openQuestion() : nullptr) {
        banner.say(
            WidgetLook::Note, wordingOf(*open), {},
            {{Message("Banner", "Choose it…"), [&workbench, question = *open] { askForPath(workbench, question); }}});
    } else {
        return false;
    }
    return true;
}

/// What went wrong in a project outside the job on show. False if nothing.
bool warnAboutProject(Banner &banner, Workbench &workbench)
{
    Runner &runner = workbench.runner();
    const ProjectOutcome *project = runner.areResultsWithheld() ? nullptr : runner.currentProject();
    const int failed = project ? project->firstFailedJob() : -1;
    if (failed >= 0) {
        banner.say(WidgetLook::Warning, Message("Banner", "Job %1 of this program fails.").arg(failed + 1),
                   detailOf(*project->jobs[failed].result.failure, workbench),
                   {{Message("Banner", "Show that job"), [&runner, failed] { runner.showJob(failed); }}});
    } else if (project && project->result.failure) {
        banner.say(WidgetLook::Warning, Message("Banner", "This job runs, but the program fails later."),
                   detailOf(*project->result.failure, workbench), fixesFor(*project->result.failure, workbench));
    } else {
        return false;
    }
    return true;
}

/// Empty unless a project's job is under way.
QString progressOf(const Runner &runner)
{
    if (runner.runningJob() < 0)
        return {};
    return Message("Banner", "Job %1: map %2 %, reduce %3 %")
        .arg(runner.runningJob() + 1)
        .arg(qRound(runner.progress().ofMaps * 100))
        .arg(qRound(runner.progress().ofReducers * 100))
        .text();
}

enum class Topic {
    Nothing,
    /// The picture is not that of the job as it stands.
    NoResult,
    /// The picture itself will tell it.
    Failure,
    /// Something to know beside a good picture.
    Remark,
};

Topic describeRun(Banner &banner, Workbench &workbench, bool slow)
{
    Runner &runner = workbench.runner();
    const std::shared_ptr<const Trace> &trace = runner.trace();
    const std::optional<Error> &error = runner.error();
    if (!slow && askAboutProject(banner, workbench))
        return trace ? Topic::Remark : Topic::NoResult;
    if (slow && !runner.isLarge()) {
        banner.say(WidgetLook::Note, Message("Banner", "Running the job…"), progressOf(runner),
                   {{Message("Banner", "Cancel"), [&runner] { runner.cancel(); }}});
    } else if (error && error->kind == Error::Kind::Cancelled) {
        banner.say(WidgetLook::Note, error->message,
                   runner.isStale() ? Message("Banner", "What you see is from an earlier run.").text() : QString(),
                   fixesFor(*error, workbench));
    } else if (error) {
        std::vector<Offer> offers = fixesFor(*error, workbench);
        if (error->kind == Error::Kind::JobFailed && error->location.line > 0)
            offers.push_back(debuggingOfFailure(workbench));
        banner.say(WidgetLook::Warning,
                   runner.isStale() ? Message("Banner", "The job has an error. What you see is its last good run.")
                                    : Message("Banner", "The job has an error."),
                   detailOf(*error, workbench), std::move(offers));
    } else if (trace && trace->failure) {
        if (runner.areResultsWithheld())
            return Topic::Nothing;
        std::vector<Offer> offers;
        offers.push_back({Message("Banner", "Go to the failure"), [&workbench] { workbench.player().goToEnd(); }});
        if (trace->failure->location.place || (runner.project() && trace->failure->location.line > 0))
            offers.push_back(fixesFor(*trace->failure, workbench).front());
        if (trace->failure->location.line > 0)
            offers.push_back(debuggingOfFailure(workbench));
        // The failure's own step shows the records.
        Error brief = *trace->failure;
        brief.records.clear();
        banner.say(WidgetLook::Warning, Message("Banner", "The job fails, and plays only up to that point."),
                   detailOf(brief, workbench), std::move(offers));
        return Topic::Failure;
    } else if (trace && runner.isLarge()) {
        banner.say(WidgetLook::Note,
                   Message("Banner", "This is the job on the first rows of its input only. Rows: %1.")
                       .arg(QLocale().toString(std::ssize(trace->lines))),
                   {}, {{Message("Banner", "Show the whole job"), [&runner] { runner.animateFirstRows(false); }}});
        banner.insist();
        return Topic::Remark;
    } else {
        const bool warns = warnAboutProject(banner, workbench) || warnOfHiddenChange(banner, workbench);
        return warns ? Topic::Remark : Topic::Nothing;
    }
    return Topic::NoResult;
}

void offerLeftover(Banner &banner, Workbench &workbench, Recovery &recovery)
{
    if (!recovery.hasLeftover())
        return banner.hide();
    const Offer discard{Message("Banner", "Discard it"), [&recovery] { recovery.dropLeftover(); }};
    const auto restore = [&banner, &workbench, &recovery, discard] {
        try {
            const UnsavedWork work = recovery.readLeftover();
            if (!workbench.openJob(work.job, work.path))
                return;
            Document &document = workbench.document();
            document.setFileDigest(work.fileDigest);
            for (const auto &[file, digest] : work.editedDigests.asKeyValueRange())
                document.setEditedDigest(file, digest);
            if (work.isJobModified || document.isChangedOnDisk())
                document.markUnsaved();
            if (work.lesson && !restoreLesson(workbench, *work.lesson))
                return;
            if (work.table)
                reopenDataDialog(workbench, *work.table);
            recovery.takeOverLeftover();
        } catch (const Error &error) {
            banner.say(WidgetLook::Warning, Message("Banner", "The unsaved job could not be restored."), error.text(),
                       {discard});
        }
    };
    banner.say(WidgetLook::Note,
               Message("Banner", "ShuffleScope was stopped while a job or a lesson had unsaved changes."), {},
               {{Message("Banner", "Restore it"), restore}, discard});
}

void warnOfMissingCopy(Banner &banner, const Recovery &recovery)
{
    if (!recovery.failure())
        return banner.hide();
    banner.say(WidgetLook::Warning,
               Message("Banner", "No recovery copy can be written, so a crash would lose your changes. Save the job."),
               recovery.failure()->text(), {});
}

} // namespace

Banner *runBanner(Workbench &workbench)
{
    auto *banner = new Banner(u"runBanner"_s);
    auto *patience = new QTimer(banner);
    patience->setSingleShot(true);
    const Runner *runner = &workbench.runner();
    const auto describe = [banner, patience, runner, &workbench] {
        const Topic topic = describeRun(*banner, workbench, runner->isRunning() && !patience->isActive());
        if (topic == Topic::Nothing)
            return banner->hide();
        // A row of its own would take a presentation's picture below the size that the back row can read.
        const bool staysAbove =
            (topic == Topic::Remark || runner->isLarge()) && !workbench.preferences().isPresenting();
        banner->setPlace(staysAbove                 ? Banner::Place::OwnRow
                         : topic == Topic::NoResult ? Banner::Place::OverCaption
                                                    : Banner::Place::OverCaptionUntilNextStep);
    };
    patience->start(noticeableRun);
    QObject::connect(runner, &Runner::started, patience, qOverload<>(&QTimer::start));
    QObject::connect(patience, &QTimer::timeout, banner, [runner, describe] {
        if (runner->isRunning())
            describe();
    });
    QObject::connect(&workbench.preferences(), &Preferences::presentingChanged, banner, describe);
    QObject::connect(&workbench.player(), &Player::stepChanged, banner, [banner] {
        if (banner->place() == Banner::Place::OverCaptionUntilNextStep)
            banner->hide();
    });
    QObject::connect(runner, &Runner::resultChanged, banner, describe);
    QObject::connect(runner, &Runner::withholdingChanged, banner, [runner, describe] {
        // When a lesson's question closes, the picture itself tells of a failure in the job on show.
        if (runner->areResultsWithheld() || (runner->trace() && !runner->trace()->failure))
            describe();
    });
    QObject::connect(runner, &Runner::progressed, banner, [patience, runner, describe] {
        if (runner->runningJob() >= 0 && !patience->isActive())
            describe();
    });
    keepTranslated(banner, describe);
    return banner;
}

QWidget *recoveryBanner(Workbench &workbench, Recovery &recovery)
{
    auto *banner = new Banner(u"recoveryBanner"_s);
    const auto offer = [banner, &workbench, &recovery] { offerLeftover(*banner, workbench, recovery); };
    QObject::connect(&recovery, &Recovery::leftoverChanged, banner, offer);
    keepTranslated(banner, offer);
    QTimer::singleShot(0, banner, offer);

    auto *warning = new Banner(u"noRecoveryBanner"_s);
    const auto warn = [warning, &recovery] { warnOfMissingCopy(*warning, recovery); };
    QObject::connect(&recovery, &Recovery::failureChanged, warning, warn);
    keepTranslated(warning, warn);

    auto *both = new QWidget;
    auto *layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner);
    layout->addWidget(warning);
    return both;
}

} // namespace shufflescope
