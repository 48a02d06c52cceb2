#include "app/window/lessons/lesson_clicker.h"

#include "app/window/frame/keyboard.h"
#include "app/window/lessons/lesson_session.h"
#include "app/window/session/preferences.h"
#include "app/window/workbench.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace shufflescope {
namespace {

/// What a key does. Empty if it is not the lesson's.
using Move = std::function<void()>;

class LessonClicker : public QObject {
public:
    LessonClicker(LessonSession &session, Move goOn) : QObject(&session), m_session(session), m_goOn(std::move(goOn))
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject *object, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *widget = qobject_cast<QWidget *>(object);
        const auto *press = static_cast<QKeyEvent *>(event);
        const Workbench &workbench = m_session.workbench();
        if (!widget || widget->window() != workbench.window() ||
            press->modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier)) ||
            isLeftToFocus(workbench, press->key()))
            return false;
        const Move move = moveFor(press->key());
        if (!move)
            return false;
        // A key that is held down must not run through a question.
        if (event->type() == QEvent::KeyPress && !press->isAutoRepeat())
            move();
        event->accept();
        return true;
    }

private:
    [[nodiscard]] bool isPresenting() const { return m_session.workbench().preferences().isPresenting(); }

    /// 0 unless a question's choices wait for a pick.
    [[nodiscard]] int openChoices() const
    {
        const bool isOpen = m_session.isQuestionOpen() && !m_session.isUnderWay() && !m_session.isWatching();
        return isOpen ? static_cast<int>(m_session.page()->prediction->choices.size()) : 0;
    }

    Move moveFor(int key)
    {
        if (key >= Qt::Key_A && key <= Qt::Key_Z) {
            // Once the class has picked, B blanks the screen again, and C brings the comparators.
            const int choice = key - Qt::Key_A;
            if (choice < openChoices() && (!isPresenting() || m_session.prediction().isEmpty()))
                return [this, choice] { pick(choice); };
            return {};
        }
        const bool isForward =
            key == Qt::Key_Down || key == Qt::Key_PageDown || key == Qt::Key_Return || key == Qt::Key_Enter;
        if (!isForward && key != Qt::Key_Up && key != Qt::Key_PageUp)
            return {};
        if (!isPresenting())
            return isForward && canTurnPage() ? m_goOn : Move();
        if (const Move move = openChoices() > 0 ? amongChoices(key) : Move())
            return move;
        return isForward ? forward() : back();
    }

    [[nodiscard]] bool canTurnPage() const
    {
        return m_session.place() == LessonSession::cover ||
               (m_session.page() && m_session.hasArrived() && m_session.place() + 1 < m_session.placeCount());
    }

    /// The pointer can pass the last choice, so that a clicker with only ↑ and ↓ gets on too.
    Move amongChoices(int key)
    {
        const int pointed = m_session.pointedChoice();
        if (!m_session.prediction().isEmpty()) {
            if (key != Qt::Key_Up && key != Qt::Key_PageUp)
                return {};
            return [this] {
                m_session.pointAt(m_session.prediction().toInt());
                m_session.predict({});
            };
        }
        if (key == Qt::Key_Up && pointed >= 0)
            return [this, pointed] { m_session.pointAt(pointed - 1); };
        if (key == Qt::Key_Up || key == Qt::Key_PageUp || pointed == openChoices())
            return {};
        if (key == Qt::Key_Down || (pointed < 0 && key != Qt::Key_PageDown))
            return [this, pointed] { m_session.pointAt(pointed + 1); };
        if (pointed >= 0)
            return [this, pointed] { pick(pointed); };
        return {};
    }

    Move forward()
    {
        if (m_session.isAtTask() && m_session.mark() && m_session.mark()->fault) {
            return [this] {
                m_session.showSolution();
                m_session.check();
            };
        }
        if (!m_session.page() || m_session.hasArrived())
            return m_goOn;
        if (m_session.isWatching())
            return [this] { m_session.skipToStop(); };
        // Paused on the way, the presenter steps by hand.
        return m_session.isUnderWay() ? Move() : m_goOn;
    }

    Move back()
    {
        if (m_session.page() && !m_session.hasArrived() && m_session.isUnderWay())
            return {};
        return [this] {
            if (m_session.place() > 0)
                m_session.goTo(m_session.place() - 1);
        };
    }

    void pick(int choice) { m_session.predict(QString::number(choice)); }

    LessonSession &m_session;
    Move m_goOn;
};

} // namespace

void installLessonClicker(LessonSession &session, std::function<void()> goOn)
{
    new LessonClicker(session, std::move(goOn));
}

} // namespace shufflescope
