#include "app/window/lessons/lessons_feature.h"

#include "app/window/authoring/authoring_feature.h"
#include "app/window/lessons/glossary_dialog.h"
#include "app/window/lessons/lesson_list.h"
#include "app/window/lessons/lesson_panel.h"
#include "app/window/lessons/lesson_session.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/lesson/lesson_file.h"

#include <QAction>
#include <QDialog>
#include <QMessageBox>

namespace shufflescope {
namespace {

/// Opens and closes lessons. At most one is open.
class Lessons : public QObject {
public:
    explicit Lessons(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        using Place = Workbench::ActionPlace;
        QAction *list = workbench.addAction(Place::TopBar, u"lessons"_s, Message("Lesson", "Lessons"));
        list->setShortcut(Qt::CTRL | Qt::Key_K);
        connect(list, &QAction::triggered, this, &Lessons::showList);
        connect(workbench.addAction(Place::HelpMenu, u"glossary"_s, Message("Lesson", "Glossary")), &QAction::triggered,
                this, &Lessons::showGlossary);
        connect(&workbench.document(), &Document::loaded, this, &Lessons::onJobLoaded);
    }

private:
    enum class Entry { Cover, Resume, StartOver };

    void showList()
    {
        if (const LessonPick pick = pickLesson(m_workbench.window()); pick.edit)
            editLesson(m_workbench, pick.path);
        else if (!pick.path.isEmpty())
            open(pick.path, pick.startOver ? Entry::StartOver : Entry::Resume);
    }

    void showGlossary()
    {
        if (!m_glossary)
            m_glossary = newGlossaryDialog(m_workbench.window());
        m_glossary->show();
        m_glossary->activateWindow();
    }

    void onJobLoaded()
    {
        if (m_panel && m_panel->session().isLoadingJob())
            return;
        m_loader->cancel();
        close();
        const Document &document = m_workbench.document();
        if (!document.job().lesson.isEmpty() && !document.path().isEmpty())
            open(document.path(), Entry::Cover);
    }

    void open(const QString &path, Entry entry)
    {
        m_loader->start(
            [this, path, entry](const Cancellation &cancellation) -> Background::Delivery {
                const Lesson lesson = loadLesson(path);
                return [this, lesson, pages = rehearse(lesson, cancellation), entry] { start(lesson, pages, entry); };
            },
            [this](const Error &error) { refuse(error); });
    }

    void start(const Lesson &lesson, const std::vector<RehearsedPage> &pages, Entry entry)
    {
        auto session = std::make_unique<LessonSession>(m_workbench, lesson, pages);
        if (entry == Entry::StartOver)
            session->startOver();
        else if (entry == Entry::Resume)
            session->resume();
        // The user may have chosen to stay with unsaved work. If not, loading a job has closed the lesson before.
        if (entry != Entry::Cover && session->place() == LessonSession::cover)
            return;

        m_panel = new LessonPanel(std::move(session));
        connect(m_panel, &LessonPanel::listRequested, this, &Lessons::showList);
        connect(m_panel, &LessonPanel::glossaryRequested, this, &Lessons::showGlossary);
        connect(m_panel, &LessonPanel::leaveRequested, this, &Lessons::close);
        connect(m_panel, &LessonPanel::nextLessonRequested, this, &Lessons::openNext);
        m_workbench.showLessonPanel(m_panel);
        m_panel->takeFocus();
    }

    void openNext()
    {
        const QStringList course = bundledLessons();
        const qsizetype index = course.indexOf(m_panel->session().lesson().path);
        if (index >= 0 && index + 1 < course.size())
            open(course[index + 1], Entry::Resume);
        else
            showList();
    }

    void close()
    {
        if (!m_panel)
            return;
        m_panel->session().leave();
        m_workbench.showLessonPanel(nullptr);
        m_panel->setParent(nullptr);
        std::exchange(m_panel, nullptr)->deleteLater();
    }

    void refuse(const Error &error)
    {
        auto *box = new QMessageBox(QMessageBox::Warning, Message("Lesson", "The lesson cannot be opened").text(),
                                    error.text(), QMessageBox::Ok, m_workbench.window());
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }

    Workbench &m_workbench;
    Background *m_loader = new Background(this);
    LessonPanel *m_panel = nullptr;
    QDialog *m_glossary = nullptr;
};

} // namespace

void installLessons(Workbench &workbench)
{
    new Lessons(workbench);
}

QString pathOfOpenLesson(const Workbench &workbench)
{
    const auto *panel = workbench.window()->findChild<LessonPanel *>();
    return panel ? panel->session().lesson().path : QString();
}

} // namespace shufflescope
