#include "app/window/frame/keyboard.h"

#include "app/window/children.h"
#include "app/window/session/preferences.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>
#include <QRadioButton>
#include <QShortcut>

#include <algorithm>

namespace shufflescope {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget *window) : QWidget(window)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setObjectName("focusRing");
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    }
};

bool isOneOf(int key, std::initializer_list<Qt::Key> keys)
{
    return std::ranges::find(keys, key) != keys.end();
}

bool isListOrTheLike(const QWidget *widget)
{
    return qobject_cast<const QAbstractScrollArea *>(widget) || qobject_cast<const QAbstractSlider *>(widget) ||
           qobject_cast<const QComboBox *>(widget) || qobject_cast<const QRadioButton *>(widget);
}

/// For a control that was reached with Tab.
bool usesKey(const QWidget *widget, int key)
{
    if (qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QComboBox *>(widget))
        return key == Qt::Key_Space;
    return isOneOf(key, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End}) &&
           (qobject_cast<const QAbstractSlider *>(widget) || qobject_cast<const QAbstractItemView *>(widget));
}

/// Watches the whole application for whether the user moves about by Tab or by mouse.
class TabNavigation : public QObject {
public:
    explicit TabNavigation(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        qApp->installEventFilter(this);
    }

    [[nodiscard]] bool keeps(const QWidget *focus, int key) const
    {
        const bool walksLists = isOneOf(key, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter});
        if (isTypedIn(focus))
            return walksLists || key < Qt::Key_Escape || isOneOf(key, {Qt::Key_PageUp, Qt::Key_PageDown});
        if (walksLists)
            return isListOrTheLike(focus) && (m_byTab || !m_workbench.preferences().isPresenting());
        return m_byTab && usesKey(focus, key);
    }

    bool eventFilter(QObject *object, QEvent *event) override
    {
        switch (event->type()) {
        case QEvent::FocusIn: {
            const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
                m_byTab = m_tabIsDown;
            placeRing();
            break;
        }
        case QEvent::KeyPress:
        case QEvent::KeyRelease: {
            const int key = static_cast<QKeyEvent *>(event)->key();
            m_tabIsDown = event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab);
            break;
        }
        case QEvent::MouseButtonPress:
            m_byTab = false;
            placeRing();
            break;
        case QEvent::Move:
        case QEvent::Resize:
        case QEvent::Hide:
            if (m_byTab && object != m_ring)
                QMetaObject::invokeMethod(this, &TabNavigation::placeRing, Qt::QueuedConnection);
            break;
        case QEvent::ShortcutOverride: {
            // An open list chooses its row on this very event, so it must still get it.
            if (QApplication::activePopupWidget()) {
                event->accept();
                break;
            }
            const auto *press = static_cast<QKeyEvent *>(event);
            const bool isCommand =
                press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
            // A key that the focus leaves alone climbs to its parents, which have no claim to it.
            const auto *widget = qobject_cast<QWidget *>(object);
            const QWidget *focus = QApplication::focusWidget();
            if (widget && (widget == focus || !widget->isAncestorOf(focus)) && !isCommand &&
                keeps(widget, press->key())) {
                event->accept();
                return true;
            }
            break;
        }
        default:
            break;
        }
        return false;
    }

private:
    void placeRing()
    {
        const QWidget *focus = QApplication::focusWidget();
        if (QApplication::activePopupWidget())
            return;
        if (!m_byTab || !focus || !focus->isVisible()) {
            if (m_ring)
                m_ring->hide();
            return;
        }
        if (m_ring && m_ring->parentWidget() != focus->window())
            delete m_ring;
        if (!m_ring)
            m_ring = new FocusRing(focus->window());
        const QRect seen = focus->visibleRegion().boundingRect();
        m_ring->setGeometry(seen.translated(focus->mapTo(focus->window(), QPoint())).adjusted(-2, -2, 2, 2));
        m_ring->setVisible(!seen.isEmpty());
        m_ring->raise();
    }

    Workbench &m_workbench;
    bool m_tabIsDown = false;
    bool m_byTab = false;
    QPointer<QWidget> m_ring;
};

} // namespace

void installKeyboard(Workbench &workbench)
{
    const auto bind = [&workbench](const QList<QKeySequence> &keys, void (Player::*move)()) {
        auto *shortcut = new QShortcut(workbench.window());
        shortcut->setKeys(keys);
        QObject::connect(shortcut, &QShortcut::activated, &workbench.player(), move);
        return shortcut;
    };
    bind({Qt::Key_Space}, &Player::togglePlaying)->setAutoRepeat(false);
    bind({Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter}, &Player::stepForward);
    bind({Qt::Key_Left, Qt::Key_PageUp, Qt::Key_Up}, &Player::stepBack);
    bind({Qt::SHIFT | Qt::Key_Right, Qt::CTRL | Qt::Key_Right}, &Player::nextPhase);
    bind({Qt::SHIFT | Qt::Key_Left, Qt::CTRL | Qt::Key_Left}, &Player::previousPhase);
    bind({Qt::Key_Home}, &Player::goToStart);
    bind({Qt::Key_End}, &Player::goToEnd);
    bind({Qt::Key_F}, &Player::toggleFollowing);
    bind({Qt::Key_N}, &Player::nextStepOfFollowed);
    new TabNavigation(workbench);
}

bool isLeftToFocus(const Workbench &workbench, int key)
{
    return childOfType<TabNavigation>(workbench.window())->keeps(QApplication::focusWidget(), key);
}

bool isTypedIn(const QWidget *widget)
{
    return widget && widget->testAttribute(Qt::WA_InputMethodEnabled);
}

} // namespace shufflescope
