#include "app/window/frame/blank_screen.h"

#include "app/window/session/preferences.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>
#include <QWidget>

namespace shufflescope {
namespace {

class BlankScreen : public QWidget {
public:
    explicit BlankScreen(QWidget *window) : QWidget(window)
    {
        setObjectName(u"blankScreen"_s);
        setCursor(Qt::BlankCursor);
        hide();
    }

protected:
    void showEvent(QShowEvent *) override
    {
        setGeometry(parentWidget()->rect());
        raise();
        // The filter that is installed last sees a key first.
        qApp->installEventFilter(this);
    }

    void hideEvent(QHideEvent *) override { qApp->removeEventFilter(this); }
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), Qt::black); }
    void mousePressEvent(QMouseEvent *) override { hide(); }

    bool eventFilter(QObject *object, QEvent *event) override
    {
        if (object == parent() && event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *widget = qobject_cast<QWidget *>(object);
        if (!widget || widget->window() != window())
            return false;
        if (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->isAutoRepeat())
            hide();
        event->accept();
        return true;
    }
};

} // namespace

void installBlankScreen(Workbench &workbench)
{
    auto *screen = new BlankScreen(workbench.window());
    auto *shortcut = new QShortcut(workbench.window());
    shortcut->setKeys({Qt::Key_B, Qt::Key_Period});
    shortcut->setAutoRepeat(false);
    shortcut->setEnabled(false);
    QObject::connect(shortcut, &QShortcut::activated, screen, [screen, &workbench] {
        workbench.player().pause();
        screen->show();
    });
    const Preferences *preferences = &workbench.preferences();
    QObject::connect(preferences, &Preferences::presentingChanged, shortcut, [screen, shortcut, preferences] {
        shortcut->setEnabled(preferences->isPresenting());
        screen->hide();
    });
}

} // namespace shufflescope
