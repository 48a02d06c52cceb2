#include "app/window/debugger/debugger_page.h"

#include "app/window/debugger/call_view.h"
#include "app/window/debugger/debug_session.h"
#include "app/window/debugger/source_view.h"
#include "app/window/debugger/variables_view.h"
#include "app/window/frame/keyboard.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/debugger/sentences.h"

#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>

#include <array>

namespace shufflescope {
namespace {

using debugger::Direction;
using debugger::Move;
using debugger::Role;
using Place = debugger::Target::Place;

constexpr std::chrono::milliseconds noticeableReplay(400);
/// In the order of the list beside the key.
constexpr std::array<std::optional<Role>, 5> keyRoles = {std::nullopt, Role::Map, Role::Partition, Role::Compare,
                                                         Role::Reduce};

QString nameOf(const debugger::Source &source)
{
    return source.place ? nameOf(*source.place).text() : QFileInfo(source.file).fileName();
}

} // namespace

DebuggerPage::DebuggerPage(Workbench &workbench)
    : m_workbench(workbench), m_session(new DebugSession(workbench, this)), m_patience(new QTimer(this))
{
    setObjectName(u"debuggerPage"_s);
    setLook(this, WidgetLook::Card);
    setFocusPolicy(Qt::ClickFocus);
    addWidgets();

    m_patience->setSingleShot(true);
    connect(m_patience, &QTimer::timeout, this, &DebuggerPage::showCaption);
    connect(m_session, &DebugSession::busyChanged, this, [this] {
        m_patience->start(noticeableReplay);
        showCaption();
    });
    connect(m_session, &DebugSession::changed, this, [this] {
        if (m_session->hasMoved())
            movePlayer();
        if (m_session->hasMoved() || !m_session->view())
            showAll();
        showCaption();
    });
    const auto followPlayer = [this] {
        if (!isHidden() && !m_isMovingPlayer)
            open({m_workbench.player().step()});
    };
    connect(&workbench.player(), &Player::stepChanged, this, followPlayer);
    connect(&workbench.runner(), &Runner::resultChanged, this, [this, followPlayer] {
        m_session->close();
        const Runner &runner = m_workbench.runner();
        // A large job that ran well is shown by task, where there is no step to follow.
        if (!isHidden() && runner.isLarge() && !runner.trace() && !runner.error() && !runner.firstRowsError())
            emit closeRequested();
        followPlayer();
    });
    connect(&workbench.document(), &Document::loaded, this, [this] {
        m_breakpoints.clear();
        m_key->clear();
        if (!isHidden())
            emit closeRequested();
    });
    const auto dress = [this] {
        m_code->dressFor(m_workbench.preferences().theme(), m_workbench.preferences().zoom());
        showAll();
        showCaption();
    };
    connect(&workbench.preferences(), &Preferences::themeChanged, this, dress);
    connect(&workbench.preferences(), &Preferences::zoomChanged, this, dress);
    keepTranslated(this, dress);
}

void DebuggerPage::open(const debugger::Target &target)
{
    m_session->open(target);
}

void DebuggerPage::openPlace(Place place)
{
    const auto &view = m_session->view();
    open({m_workbench.player().step(), place, view ? view->call.record : -1});
}

void DebuggerPage::search(Direction direction)
{
    m_session->search({m_breakpoints, m_key->text(), keyRoles.at(m_keyRole->currentIndex())}, direction);
}

void DebuggerPage::toggleBreakpoint(int line)
{
    if (m_session->view() && m_breakpoints.erase({m_source, line}) == 0)
        m_breakpoints.insert({m_source, line});
    showBreakpoints();
}

void DebuggerPage::movePlayer()
{
    const QScopedValueRollback moving(m_isMovingPlayer, true);
    Player &player = m_workbench.player();
    if (const int step = m_session->view()->stop.step; step >= 0 && step != player.step() && !m_session->isOutdated())
        player.jumpTo(step);
}

void DebuggerPage::showAll()
{
    const auto &view = m_session->view();
    m_body->setVisible(view != nullptr);
    m_filler->setVisible(!view);
    for (QPushButton *button : m_stepButtons)
        button->setEnabled(view != nullptr);
    m_title->setText(view ? debugger::titleOf(view->call).text() : tr("Debugger"));
    // Only a trace knows the keys of the calls.
    for (QWidget *ofKeys : std::initializer_list<QWidget *>{m_key, m_keyRole})
        ofKeys->setEnabled(m_session->subject().trace != nullptr);
    if (!view)
        return;
    m_call->showCall(m_session->subject().trace.get(), *view, m_workbench.preferences().theme());
    m_call->setHidden(m_call->isEmpty());
    {
        const QSignalBlocker quiet(m_stack);
        m_stack->clear();
        for (const debugger::StackFrame &frame : view->stack)
            m_stack->addItem(tr("%1, line %2").arg(frame.method).arg(frame.at.line));
        if (const qint64 more = view->stop.depth - std::ssize(view->stack); more > 0)
            (new QListWidgetItem(tr("Not shown: %1 more.").arg(more), m_stack))->setFlags(Qt::NoItemFlags);
        m_stack->setCurrentRow(0);
    }
    showFrame();
}

void DebuggerPage::showFrame()
{
    const auto &view = m_session->view();
    const int row = m_stack->currentRow();
    if (!view || row < 0 || row >= std::ssize(view->stack))
        return;
    const debugger::StackFrame &frame = view->stack[row];
    m_source = frame.at.source;
    m_fileName->setText(nameOf(m_source));
    m_code->showCode(m_session->subject().textOf(m_source));
    m_code->showLine(frame.at.line, row == 0 && view->stop.kind == debugger::Stop::Kind::Throw);
    showBreakpoints();
    m_variables->showVariables(frame.variables.get(), m_workbench.preferences().theme());
}

void DebuggerPage::showBreakpoints()
{
    std::vector<int> lines;
    for (const debugger::SourceLine &breakpoint : m_breakpoints) {
        if (breakpoint.source == m_source)
            lines.push_back(breakpoint.line);
    }
    m_code->markBreakpoints(lines);
}

void DebuggerPage::showCaption()
{
    const bool isSlow = m_session->isBusy() && !m_patience->isActive();
    std::vector<Message> sentences = {m_session->remark()};
    if (isSlow || (m_session->isBusy() && !m_session->view())) {
        sentences = {Message("Debugger", "Replaying the run…")};
    } else if (m_session->view() && m_session->remark().isEmpty()) {
        sentences = debugger::captionOf(*m_session->view());
    } else if (m_session->view()) {
        sentences = {debugger::captionOf(*m_session->view()).front(), m_session->remark()};
    }
    sentences.resize(2);
    m_caption->setText(sentences[0].text());
    m_consequence->setText(sentences[1].text());
    m_cancel->setVisible(isSlow);
}

std::function<void()> DebuggerPage::actionFor(const QKeyEvent &press)
{
    const bool hasShift = press.modifiers().testFlag(Qt::ShiftModifier);
    const auto moving = [this](Move move) { return [this, move] { m_session->move(move); }; };
    switch (press.key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_PageDown:
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return moving(hasShift ? Move::Into : Move::Over);
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_PageUp:
        return moving(hasShift ? Move::BackInto : Move::Back);
    case Qt::Key_I:
        return moving(Move::Into);
    case Qt::Key_U:
        return moving(Move::Out);
    case Qt::Key_Home:
        return moving(Move::CallStart);
    case Qt::Key_N:
        return [this, hasShift] { search(hasShift ? Direction::Backwards : Direction::Forwards); };
    case Qt::Key_F9:
        return [this] { toggleBreakpoint(m_code->cursorLine()); };
    case Qt::Key_Escape:
        return [this] {
            if (m_session->isBusy())
                m_session->cancel();
            else if (isAncestorOf(QApplication::focusWidget()) && !hasFocus())
                setFocus();
            else
                emit closeRequested();
        };
    default:
        return {};
    }
}

bool DebuggerPage::eventFilter(QObject *object, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *widget = qobject_cast<QWidget *>(object);
    const auto *press = static_cast<QKeyEvent *>(event);
    const QWidget *focus = QApplication::focusWidget();
    if (!widget || widget->window() != window() || isLeftToFocus(m_workbench, press->key()) ||
        press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
        (isTypedIn(focus) && (press->key() != Qt::Key_Escape || focus != m_key)))
        return false;
    const std::function<void()> action = actionFor(*press);
    if (!action)
        return false;
    if (event->type() == QEvent::KeyPress)
        action();
    event->accept();
    return true;
}

void DebuggerPage::showEvent(QShowEvent *event)
{
    qApp->installEventFilter(this);
    if (!event->spontaneous())
        setFocus();
}

void DebuggerPage::hideEvent(QHideEvent *)
{
    // A window that is minimised, or changes to the whole screen, still has this page.
    if (!isHidden())
        return;
    qApp->removeEventFilter(this);
    m_session->close();
    if (isAncestorOf(QApplication::focusWidget()) && parentWidget())
        parentWidget()->setFocus();
    emit left();
}

} // namespace shufflescope
