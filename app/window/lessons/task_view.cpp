#include "app/window/lessons/task_view.h"

#include "app/window/lessons/lesson_session.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace shufflescope {
namespace {

class TaskView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonTask)

public:
    explicit TaskView(LessonSession *session) : m_session(session), m_task(*session->lesson().task)
    {
        auto *help = new QHBoxLayout;
        help->setSpacing(16);
        help->addWidget(m_nextHint);
        help->addWidget(m_solution);
        help->addStretch();
        help->addWidget(m_reset);

        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_text);
        layout->addWidget(m_fault);
        layout->addWidget(m_showFault, 0, Qt::AlignLeft);
        layout->addWidget(m_hints);
        layout->addLayout(help);
        layout->addWidget(m_verdict);
        layout->addWidget(m_explanation);
        layout->addStretch();

        connect(m_nextHint, &QPushButton::clicked, this, [this] {
            ++m_hintsShown;
            refresh();
        });
        connect(m_solution, &QPushButton::clicked, session, &LessonSession::showSolution);
        connect(m_reset, &QPushButton::clicked, session, &LessonSession::resetTask);
        connect(m_showFault, &QPushButton::clicked, session, &LessonSession::showFault);
        connect(session, &LessonSession::changed, this, &TaskView::refresh);
        keepTranslated(this, [this] { refresh(); });
    }

private:
    [[nodiscard]] static QString faultText(const TaskMark &mark)
    {
        const QString heading =
            mark.onSecondData ? tr("× Right on the lesson's data, but not on a second data set.") : tr("× Not yet.");
        return heading + u'\n' + mark.fault->text();
    }

    [[nodiscard]] QString passText() const
    {
        return m_session->sawSolution() ? tr("✓ Passed, after the solution was shown.")
                                        : tr("✓ Passed, on the lesson's data and on a second data set.");
    }

    void refresh()
    {
        const std::optional<TaskMark> &mark = m_session->mark();
        const bool failed = mark && mark->fault;
        const bool passed = mark && !mark->fault;

        QStringList hints;
        for (int hint = 0; hint < m_hintsShown && !passed; ++hint)
            hints += tr("Hint %1: %2").arg(QString::number(hint + 1), localText(m_task.hints[hint]));
        showLessonText(m_text, localText(m_task.text));
        showLessonText(m_hints, hints.join(u"\n\n"));
        showLessonText(m_verdict, passed ? passText() : QString());
        showLessonText(m_explanation, passed ? localText(m_task.explanation) : QString());
        m_fault->setText(failed ? faultText(*mark) : QString());
        m_fault->setVisible(failed);

        m_showFault->setText(failed && mark->onSecondData ? tr("Show me, on that data") : tr("Show me"));
        m_showFault->setVisible(failed && mark->fault->step >= 0);
        m_nextHint->setText(tr("Hint"));
        m_nextHint->setEnabled(m_hintsShown < std::ssize(m_task.hints) && !passed);
        m_solution->setText(tr("Solution"));
        m_solution->setToolTip(
            tr("Puts a solution in the job panel. Undo brings back your own. Your progress will say that you saw it."));
        m_reset->setText(tr("Reset task"));
        m_reset->setToolTip(tr("Puts back the job and the data as they were at the start."));
    }

    LessonSession *m_session;
    const LessonTask &m_task;
    int m_hintsShown = 0;
    QLabel *m_text = lessonLabel(u"lessonText"_s);
    QLabel *m_hints = lessonLabel(u"lessonHints"_s, WidgetLook::Note);
    /// Plain, since it quotes the student's output, in which a ` or a * means nothing.
    QLabel *m_fault = wrappingLabel(WidgetLook::Warning, u"lessonFault"_s);
    QLabel *m_verdict = lessonLabel(u"lessonVerdict"_s, WidgetLook::Success);
    QLabel *m_explanation = lessonLabel(u"lessonExplanation"_s, WidgetLook::Note);
    QPushButton *m_showFault = lessonButton(u"lessonShowFault"_s, WidgetLook::Link);
    QPushButton *m_nextHint = lessonButton(u"lessonHint"_s, WidgetLook::Link);
    QPushButton *m_solution = lessonButton(u"lessonSolution"_s, WidgetLook::Link);
    QPushButton *m_reset = lessonButton(u"lessonReset"_s, WidgetLook::Link);
};

} // namespace

QWidget *newTaskView(LessonSession *session)
{
    return new TaskView(session);
}

} // namespace shufflescope
