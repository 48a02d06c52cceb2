#include "app/window/authoring/authoring_feature.h"

#include "app/window/authoring/assignment_dialog.h"
#include "app/window/authoring/form_widgets.h"
#include "app/window/authoring/lesson_writing.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/style/notice.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/lesson/job_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QScrollArea>

namespace shufflescope {
namespace {

/// At the first place that is left to write.
void revealFileToChange(Workbench &workbench, const QString &name)
{
    const std::optional<ProjectSpec> &project = workbench.document().job().project;
    for (const auto &[file, text] : project ? project->sourceTexts : std::map<QString, QString>()) {
        if (file == name || file.endsWith(u'/' + name) || name.endsWith(u'/' + file))
            workbench.revealSource({file, text.left(std::max<qsizetype>(0, text.indexOf(u"TODO"))).count(u'\n') + 1});
    }
}

QWidget *newAssignmentPanel(Workbench &workbench, const AssignmentSpec &assignment)
{
    QLabel *title = lessonLabel(u"assignmentHeading"_s, WidgetLook::Heading);
    QLabel *text = lessonLabel(u"assignmentTask"_s);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(text);
    const bool isFree = assignment.mayChange.empty() && assignment.mayChangeFiles.isEmpty();
    column->addWidget(paragraph(isFree ? Message("Authoring", "You may change anything, or write a program anew.")
                                       : Message("Authoring", "You may change only these:"),
                                WidgetLook::Muted));
    const auto addLink = [&](const std::function<QString()> &label, const std::function<void()> &reveal) {
        QPushButton *link = lessonButton(u"assignmentPart"_s, WidgetLook::Link);
        keepTranslated(link, [link, label] { link->setText(label().replace(u'&', u"&&"_s)); });
        QObject::connect(link, &QPushButton::clicked, link, reveal);
        column->addWidget(link, 0, Qt::AlignLeft);
    };
    for (const QString &file : assignment.mayChangeFiles)
        addLink([file] { return file; }, [&workbench, file] { revealFileToChange(workbench, file); });
    for (const JobPart part : assignment.mayChange) {
        addLink([part] { return labelOf(part); },
                [&workbench, place = placeOf(part)] {
                    if (place)
                        workbench.revealCode(*place);
                    else
                        workbench.openJobPanel();
                });
    }
    column->addWidget(
        paragraph(Message("Authoring", "When you are done, save this file and hand it in."), WidgetLook::Muted));
    column->addStretch();

    auto *panel = new QFrame;
    panel->setObjectName(u"assignmentPanel"_s);
    setLook(panel, WidgetLook::Card);
    auto *layout = new QVBoxLayout(panel);
    layout->addWidget(title);
    QScrollArea *body = scrollingColumn(content);
    layout->addWidget(body, 1);
    keepTranslated(panel, [=] {
        showLessonText(title, localText(assignment.title));
        body->setAccessibleName(Message("Authoring", "What students should do").text());
        showLessonText(text, localText(assignment.text));
    });
    return panel;
}

class Assignments : public QObject {
public:
    explicit Assignments(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        QAction *make = workbench.addAction(Workbench::ActionPlace::FileMenu, u"makeAssignment"_s,
                                            Message("Authoring", "Make an assignment…"));
        connect(make, &QAction::triggered, this, &Assignments::runSolution);
        connect(&workbench.document(), &Document::loaded, this, &Assignments::showToStudent);
    }

private:
    void runSolution()
    {
        // It is modal, so the job cannot change while it runs.
        auto *waiting = new QProgressDialog(Message("Authoring", "Running the solution…").text(),
                                            Message("Authoring", "Cancel").text(), 0, 0, m_workbench.window());
        connect(waiting, &QProgressDialog::canceled, waiting, [this, waiting] {
            m_runs->cancel();
            waiting->deleteLater();
        });
        waiting->open();
        const auto stopWaiting = [waiting] {
            waiting->hide();
            waiting->deleteLater();
        };
        m_runs->start(
            [this, stopWaiting, job = m_workbench.document().job()](const Cancellation &stop) -> Background::Delivery {
                return [this, stopWaiting, solution = solutionOf(job, stop)] {
                    stopWaiting();
                    showAssignmentDialog(m_workbench, solution);
                };
            },
            [this, stopWaiting](const Error &error) {
                stopWaiting();
                const Message refusal =
                    Message("Authoring", "An assignment is made from your solution, which must be open and run.\n\n%1");
                showNotice(m_workbench.window(), refusal.arg(error.text()).text());
            });
    }

    void showToStudent()
    {
        if (m_panel) {
            if (!m_panel->isHidden())
                m_workbench.showLessonPanel(nullptr);
            m_panel->setParent(nullptr);
            std::exchange(m_panel, nullptr)->deleteLater();
        }
        const std::optional<AssignmentSpec> &assignment = m_workbench.document().job().assignment;
        if (assignment && assignment->isStudentCopy)
            m_workbench.showLessonPanel(m_panel = newAssignmentPanel(m_workbench, *assignment));
    }

    Workbench &m_workbench;
    Background *m_runs = new Background(this);
    QWidget *m_panel = nullptr;
};

} // namespace

void installAuthoring(Workbench &workbench)
{
    new Assignments(workbench);
    new LessonWriting(workbench);
}

void editLesson(Workbench &workbench, const QString &path)
{
    workbench.window()->findChild<LessonWriting *>()->start(path);
}

bool restoreLesson(Workbench &workbench, const UnsavedLesson &lesson)
{
    return workbench.window()->findChild<LessonWriting *>()->restore(lesson);
}

} // namespace shufflescope
