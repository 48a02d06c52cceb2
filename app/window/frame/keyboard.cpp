#include "app/window/frame/keyboard.h"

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
#include <QShortcut>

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

bool usesKey(const QWidget *widget, int key)
{
    const bool moves = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
    if (qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QComboBox *>(widget))
        return key == Qt::Key_Space;
    return moves && (qobject_cast<const QAbstractSlider *>(widget) || qobject_cast<const QAbstractItemView *>(widget));
}

/// Watches the whole application for whether the user moves about by Tab or by mouse.
class TabNavigation : public QObject {
public:
    explicit TabNavigation(QObject *parent) : QObject(parent) { qApp->installEventFilter(this); }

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
        case QEvent::ShortcutOverride:
            if (m_byTab && object == QApplication::focusWidget() &&
                usesKey(QApplication::focusWidget(), static_cast<QKeyEvent *>(event)->key())) {
                event->accept();
                return true;
            }
            break;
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
    bind({Qt::Key_Right, Qt::Key_PageDown}, &Player::stepForward);
    bind({Qt::Key_Left, Qt::Key_PageUp}, &Player::stepBack);
    bind({Qt::SHIFT | Qt::Key_Right, Qt::CTRL | Qt::Key_Right}, &Player::nextPhase);
    bind({Qt::SHIFT | Qt::Key_Left, Qt::CTRL | Qt::Key_Left}, &Player::previousPhase);
    bind({Qt::Key_Home}, &Player::goToStart);
    bind({Qt::Key_End}, &Player::goToEnd);
    bind({Qt::Key_F}, &Player::toggleFollowing);
    bind({Qt::Key_N}, &Player::nextStepOfFollowed);
    new TabNavigation(workbench.window());
}

} // namespace shufflescope
