#include "app/window/marking/marking_feature.h"

#include "app/window/marking/marks_page.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace shufflescope {
namespace {

/// Goes back and forth between the page of marks and the run of one student.
class Marking : public QObject {
public:
    explicit Marking(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        QAction *action = workbench.addAction(Workbench::ActionPlace::FileMenu, u"markHomework"_s,
                                              Message("Marking", "Mark homework…"));
        connect(action, &QAction::triggered, this, &Marking::showMarks);
        connect(&workbench.document(), &Document::loaded, this, &Marking::leave);
        connect(&workbench.document(), &Document::jobChanged, this, &Marking::followJob);
        connect(&workbench.runner(), &Runner::finished, this, &Marking::goToDifference);
    }

private:
    void showMarks()
    {
        if (!m_page) {
            m_page = new MarksPage(m_workbench.window());
            connect(m_page, &MarksPage::runRequested, this, &Marking::openRun);
            connect(m_page, &MarksPage::closeRequested, this, [this] { m_workbench.showPage(nullptr); });
            followJob();
        }
        m_workbench.commonActions().compare->setChecked(false);
        m_workbench.showPage(m_page);
        m_page->setFocus();
    }

    /// The open job is the assignment, unless it is a student's.
    void followJob()
    {
        const Document &document = m_workbench.document();
        if (m_page && !m_panel && !m_isOpeningRun)
            m_page->setAssignment(document.job(), document.path());
    }

    void leave()
    {
        m_awaited.reset();
        if (m_page && !m_page->isHidden())
            m_workbench.showPage(nullptr);
        if (!m_panel)
            return;
        if (!m_panel->isHidden())
            m_workbench.showLessonPanel(nullptr);
        m_panel->setParent(nullptr);
        std::exchange(m_panel, nullptr)->deleteLater();
    }

    void openRun(const marking::Mark &mark)
    {
        m_isOpeningRun = true;
        const bool isOpen = m_workbench.openJob(*mark.job);
        m_isOpeningRun = false;
        if (!isOpen)
            return;
        m_workbench.document().setTitle([student = mark.student] { return student; });
        m_awaited = mark;
        m_panel = panelFor(mark);
        m_workbench.showLessonPanel(m_panel);
    }

    void goToDifference()
    {
        const std::optional<marking::Mark> mark = std::exchange(m_awaited, std::nullopt);
        Runner &runner = m_workbench.runner();
        if (!mark || mark->passed || m_workbench.document().job() != *mark->job)
            return;
        runner.showJob(mark->placeInChain);
        if (runner.trace() && !runner.isLarge()) {
            const marking::ShownDifference shown = whereShown(*mark, *runner.trace());
            m_workbench.player().follow(shown.record);
            m_workbench.player().jumpTo(shown.step);
        }
    }

    QWidget *panelFor(const marking::Mark &mark)
    {
        auto *content = new QWidget;
        auto *column = new QVBoxLayout(content);
        column->setContentsMargins({});
        QLabel *student = plainLabel(WidgetLook::Heading);
        student->setText(mark.student);
        QLabel *verdict = plainLabel(mark.passed ? WidgetLook::Success : WidgetLook::Plain);
        verdict->setObjectName(u"markVerdict"_s);
        QLabel *notes = plainLabel(WidgetLook::Muted);
        for (QLabel *label : {student, verdict, notes}) {
            label->setWordWrap(true);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            column->addWidget(label);
        }
        column->addStretch();

        auto *back = new QPushButton;
        back->setObjectName(u"backToMarks"_s);
        connect(back, &QPushButton::clicked, this, &Marking::showMarks);
        auto *panel = new QWidget;
        auto *layout = new QVBoxLayout(panel);
        layout->addWidget(back);
        layout->addWidget(scrollingColumn(content), 1);
        keepTranslated(panel, [=] {
            back->setText(Message("Marking", "Back to the marks").text());
            verdict->setText(mark.passed ? Message("Marking", "The output is right on all the data.").text()
                                         : mark.differenceText());
            notes->setText(mark.notesText());
        });
        return panel;
    }

    Workbench &m_workbench;
    MarksPage *m_page = nullptr;
    /// It is there for as long as a student's job is open.
    QWidget *m_panel = nullptr;
    /// The mark whose job has not yet run.
    std::optional<marking::Mark> m_awaited;
    bool m_isOpeningRun = false;
};

} // namespace

void installMarking(Workbench &workbench)
{
    new Marking(workbench);
}

} // namespace shufflescope
