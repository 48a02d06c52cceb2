#include "app/window/project/project_feature.h"

#include "app/window/project/data_questions.h"
#include "app/window/project/project_opening.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/project_questions.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/style/notice.h"
#include "app/window/workbench.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/export/hadoop/project.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QKeyEvent>
#include <QSet>
#include <QTimer>

namespace shufflescope {
namespace {

/// Puts each question that a run leaves open, once. After that, only the banner offers it.
class OpenQuestionAsker : public QObject {
public:
    explicit OpenQuestionAsker(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        connect(&workbench.document(), &Document::loaded, this, [this] {
            m_askedPaths.clear();
            m_hasAskedDriver = false;
            m_texts = m_workbench.document().job().project.value_or(ProjectSpec()).sourceTexts;
        });
        connect(&workbench.runner(), &Runner::finished, this, &OpenQuestionAsker::ask);
    }

private:
    void ask()
    {
        const std::optional<ProjectSpec> &spec = m_workbench.document().job().project;
        // A path that is being typed is a new one at each key.
        const bool isEditing = spec && std::exchange(m_texts, spec->sourceTexts) != spec->sourceTexts;
        if (!spec || isEditing || QApplication::activeModalWidget())
            return;
        const Runner &runner = m_workbench.runner();
        const QStringList &drivers = runner.listing()->drivers;
        if (spec->main.isEmpty() && drivers.size() > 1 && !std::exchange(m_hasAskedDriver, true))
            return askForDriver(m_workbench, drivers);
        const PathQuestion *question = runner.currentProject() ? runner.currentProject()->openQuestion() : nullptr;
        if (question && !m_askedPaths.contains(question->path)) {
            m_askedPaths.insert(question->path);
            askForPath(m_workbench, *question);
        }
    }

    Workbench &m_workbench;
    QSet<QString> m_askedPaths;
    bool m_hasAskedDriver = false;
    std::map<QString, QString> m_texts;
};

/// Notices a change that the user's IDE makes while this window is beside it.
class SourceWatcher : public QObject {
public:
    explicit SourceWatcher(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        // An IDE saves in several steps, and several files at once.
        m_settling.setSingleShot(true);
        m_settling.setInterval(150);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
        connect(&m_settling, &QTimer::timeout, this, [this] {
            m_workbench.runner().rerunIfInputChanged();
            watch();
        });
        connect(&workbench.runner(), &Runner::listed, this, &SourceWatcher::watch);
        connect(&workbench.document(), &Document::loaded, this, &SourceWatcher::watch);
    }

private:
    void watch()
    {
        // The system limits them. What is beyond is noticed when the user comes back to this window.
        constexpr qsizetype mostWatched = 1000;
        const ProjectSpec spec = m_workbench.document().job().project.value_or(ProjectSpec());
        QSet<QString> wanted(spec.sources.begin(), spec.sources.end());
        for (const BoundPath &bound : spec.files)
            wanted.insert(bound.file);
        for (const auto &file : m_workbench.runner().listing()->stored) {
            if (wanted.size() < mostWatched)
                wanted << file.first << QFileInfo(file.first).path();
        }
        for (const QString &path : m_watcher.files() + m_watcher.directories()) {
            if (!wanted.remove(path))
                m_watcher.removePath(path);
        }
        for (const QString &path : std::as_const(wanted)) {
            if (!isBundled(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }

    Workbench &m_workbench;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

class PasteFilter : public QObject {
public:
    explicit PasteFilter(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        return event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste) &&
               takeProjectText(m_workbench, QApplication::clipboard()->text());
    }

private:
    Workbench &m_workbench;
};

void addOpening(Workbench &workbench, const QString &name, const Message &text, const std::function<QStringList()> &ask)
{
    QAction *action = workbench.addAction(Workbench::ActionPlace::FileMenu, name, text);
    QObject::connect(action, &QAction::triggered, workbench.window(), [&workbench, ask] {
        const QStringList paths = ask();
        if (paths.value(0).isEmpty() || takeProjectFiles(workbench, paths))
            return;
        showNotice(
            workbench.window(),
            Message("Project", "No Java with a driver was found there. Choose your project's whole folder.").text());
    });
}

void addEditAsProject(Workbench &workbench)
{
    QAction *action = workbench.addAction(Workbench::ActionPlace::FileMenu, u"editAsProject"_s,
                                          Message("Project", "Edit as a project"));
    const auto follow = [&workbench, action] { action->setEnabled(!workbench.document().job().project); };
    QObject::connect(&workbench.document(), &Document::jobChanged, action, follow);
    follow();
    QObject::connect(action, &QAction::triggered, workbench.window(), [&workbench] {
        try {
            Job project = asProject(workbench.document().job());
            project.tour = workbench.document().job().tour;
            if (workbench.openJob(std::move(project)))
                workbench.document().markUnsaved();
        } catch (const Error &error) {
            showNotice(workbench.window(),
                       Message("Project", "Only a job that runs can become a project. %1").arg(error.text()).text());
        }
    });
}

} // namespace

void installProjects(Workbench &workbench)
{
    QWidget *window = workbench.window();
    addOpening(workbench, u"openProjectFolder"_s, Message("Project", "Open a project's folder…"), [window] {
        return QStringList(QFileDialog::getExistingDirectory(window, Message("Project", "Open a project").text()));
    });
    addOpening(workbench, u"openProjectFiles"_s, Message("Project", "Open a .zip or .java files…"), [window] {
        return QFileDialog::getOpenFileNames(window, Message("Project", "Open a project").text(), {},
                                             Message("Project", "Java projects (*.zip *.java)").text());
    });
    addEditAsProject(workbench);
    window->installEventFilter(new PasteFilter(workbench));
    new OpenQuestionAsker(workbench);
    new SourceWatcher(workbench);
}

} // namespace shufflescope
