#include "app/window/authoring/lesson_writing.h"

#include "app/window/authoring/assignment_saving.h"
#include "app/window/authoring/lesson_editor.h"
#include "app/window/lessons/lesson_panel.h"
#include "app/window/lessons/lesson_session.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/style/notice.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/authoring/packed_job.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QMessageBox>
#include <QPushButton>

namespace shufflescope {
namespace {

QByteArray lessonOnDisk(const QString &path)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A project's folder may also hold other exercises and their answers.
Job jobToHandOut(const Job &job, const Cancellation &cancellation)
{
    PackedJob packed = packedJobOf(job, cancellation);
    if (packed.job.project)
        packed.job.project = withOnlyWhatIsUsed(packed, cancellation);
    return packed.job;
}

void removePanel(Workbench &workbench, QWidget *panel)
{
    if (!panel->isHidden())
        workbench.showLessonPanel(nullptr);
    panel->setParent(nullptr);
    panel->deleteLater();
}

} // namespace

LessonWriting::LessonWriting(Workbench &workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_work(new Background(this))
{
    QAction *write = workbench.addAction(Workbench::ActionPlace::FileMenu, u"writeLesson"_s,
                                         Message("Authoring", "Write a lesson…"));
    connect(write, &QAction::triggered, this, &LessonWriting::startOrReturn);
    connect(&workbench.document(), &Document::loaded, this, [this] {
        m_work->cancel();
        if (m_trialPanel && !m_trialPanel->session().isLoadingJob()) {
            endTrial();
            m_workbench.showLessonPanel(m_editor);
        }
    });
    workbench.window()->installEventFilter(this);
}

bool LessonWriting::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Close || mayClose())
        return false;
    event->ignore();
    return true;
}

void LessonWriting::startOrReturn()
{
    const Document &document = m_workbench.document();
    if (!document.job().lesson.isEmpty() && !document.path().isEmpty())
        start(document.path());
    else if (m_editor && m_editor->isHidden())
        showEditor();
    else
        start({});
}

void LessonWriting::start(const QString &path)
{
    if (m_editor && !path.isEmpty() && path == m_path)
        return showEditor();
    if (!mayClose())
        return;
    m_work->start(
        [this, path, job = m_workbench.document().job()](const Cancellation &cancellation) -> Background::Delivery {
            const LessonDraft draft =
                path.isEmpty() ? newLessonDraft(jobToHandOut(job, cancellation)) : loadLessonDraft(path);
            return [this, draft, path] { open(draft, path); };
        },
        [this](const Error &error) {
            showNotice(m_workbench.window(), tr("The lesson cannot be edited.\n\n%1").arg(error.text()));
        });
}

void LessonWriting::open(LessonDraft draft, const QString &path)
{
    if (Document &document = m_workbench.document(); m_editor && m_editor->desk().ownsDocument())
        document.markSaved({});
    if (!m_workbench.openJob(draft.job))
        return;
    close();
    m_path = isBundled(path) ? QString() : path;
    m_contentOnDisk = lessonOnDisk(m_path);
    makeEditor(std::move(draft));
    m_editor->desk().adoptDocument();
    showEditor();
}

bool LessonWriting::restore(const UnsavedLesson &lesson)
{
    LessonDraft draft = lessonDraftOf(lesson.job, lesson.anchor);
    if (!mayClose())
        return false;
    close();
    m_path = lesson.path;
    // The file may have changed since, so Save asks before it replaces it.
    m_contentOnDisk.clear();
    makeEditor(std::move(draft));
    m_editor->desk().change([] {});
    // The window's job has been restored too, and stays.
    m_editor->desk().adoptDocument();
    m_workbench.showLessonPanel(m_editor);
    return true;
}

void LessonWriting::makeEditor(LessonDraft draft)
{
    m_editor = new LessonEditor(m_workbench, std::move(draft));
    connect(&m_editor->desk(), &LessonDesk::changed, this, [this, desk = &m_editor->desk()] {
        const LessonDraft &changed = desk->draft;
        m_workbench.document().setUnsavedLesson(
            UnsavedLesson{lessonFileOf(changed, changed.anchor), changed.anchor, m_path});
    });
    connect(m_editor, &LessonEditor::saveRequested, this, &LessonWriting::save);
    connect(m_editor, &LessonEditor::trialRequested, this,
            [this] { check({}, [this](const TriedLesson &tried) { startTrial(tried); }); });
    connect(m_editor, &LessonEditor::closeRequested, this, [this] {
        if (mayClose())
            close();
    });
}

void LessonWriting::showEditor()
{
    if (m_trial) {
        endTrial();
        m_editor->desk().adoptDocument();
    }
    // First, since loading a job closes any lesson that is open, and its panel.
    m_editor->showPlaceInWindow();
    m_workbench.showLessonPanel(m_editor);
    m_editor->setFocus();
}

void LessonWriting::check(const QString &lead, const std::function<void(const TriedLesson &)> &then)
{
    m_editor->showState(tr("Trying the lesson…"), WidgetLook::Muted);
    m_work->start(
        [then, draft = m_editor->desk().draft](const Cancellation &cancellation) -> Background::Delivery {
            return [then, tried = tryLessonDraft(draft, cancellation)] { then(tried); };
        },
        [this, lead](const Error &error) { m_editor->showState(lead + error.message.text(), WidgetLook::Warning); });
}

void LessonWriting::startTrial(const TriedLesson &tried)
{
    m_editor->showState({}, WidgetLook::Muted);
    if (m_editor->desk().ownsDocument())
        m_workbench.document().markSaved({});
    auto session = std::make_unique<LessonSession>(m_workbench, tried.lesson, tried.pages);
    session->goTo(std::clamp(m_editor->place(), 0, session->placeCount() - 1));
    if (session->place() == LessonSession::cover)
        return;
    m_trialPanel = new LessonPanel(std::move(session));
    QPushButton *back = namedButton(u"backToEditor"_s, Message("Authoring", "Back to the editor"));
    connect(back, &QPushButton::clicked, this, &LessonWriting::showEditor);
    connect(m_trialPanel, &LessonPanel::leaveRequested, this, &LessonWriting::showEditor);
    connect(m_trialPanel, &LessonPanel::nextLessonRequested, this, &LessonWriting::showEditor);
    m_trial = new QWidget;
    auto *layout = new QVBoxLayout(m_trial);
    layout->setContentsMargins({});
    layout->addWidget(back);
    layout->addWidget(m_trialPanel, 1);
    m_workbench.showLessonPanel(m_trial);
    m_trialPanel->takeFocus();
}

void LessonWriting::endTrial()
{
    std::exchange(m_trialPanel, nullptr)->session().leave();
    removePanel(m_workbench, std::exchange(m_trial, nullptr));
}

bool LessonWriting::save(bool asksForName)
{
    LessonDesk &desk = m_editor->desk();
    QString path = m_path;
    // If another program has changed the file, the dialog asks before it is replaced.
    if (asksForName || path.isEmpty() || lessonOnDisk(path) != m_contentOnDisk) {
        const QString fresh = QDir(lastJobFolder()).filePath(QFileInfo(desk.draft.anchor).fileName());
        path = askWhereToSave(m_workbench.window(), tr("Save the lesson"), path.isEmpty() ? fresh : path);
    }
    if (path.isEmpty())
        return false;
    try {
        saveJob(lessonFileOf(desk.draft, path), path);
    } catch (const Error &error) {
        showNotice(m_workbench.window(), tr("The lesson could not be saved.\n\n%1").arg(error.text()));
        return false;
    }
    m_path = path;
    m_contentOnDisk = lessonOnDisk(path);
    desk.markSaved();
    m_workbench.document().setUnsavedLesson({});
    // This puts it in the list of lessons.
    keepProgress(path, progressOf(path));
    check(tr("Saved, but students cannot open it yet.") + u'\n', [this](const TriedLesson &) {
        const QString name = QFileInfo(m_path).fileName();
        if (m_editor->desk().hasLooseEdit()) {
            m_editor->showState(
                tr("Saved as “%1”, without your change to the job. To keep that, take it for a page or for the task.")
                    .arg(name),
                WidgetLook::Warning);
        } else {
            m_editor->showState(tr("✓ Saved as “%1”.").arg(name), WidgetLook::Success);
        }
    });
    return true;
}

bool LessonWriting::mayClose()
{
    if (!m_editor || !m_editor->desk().isModified())
        return true;
    const auto answer =
        QMessageBox::question(m_workbench.window(), tr("Unsaved changes"), tr("Save the lesson that you are writing?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void LessonWriting::close()
{
    m_work->cancel();
    if (m_trial)
        endTrial();
    if (m_editor)
        removePanel(m_workbench, std::exchange(m_editor, nullptr));
    m_workbench.document().setUnsavedLesson({});
}

} // namespace shufflescope
