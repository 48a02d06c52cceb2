#include "tests/app/support/widget_checks.h"

#include "app/scene/theme.h"
#include "app/window/style/elided_label.h"
#include "tests/app/support/window_fixture.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTest>
#include <QTimer>

namespace shufflescope::test {
namespace {

QString textOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->text();
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button ? button->text() : QString();
}

bool holdsItsText(const QWidget *widget)
{
    const auto *label = qobject_cast<const QLabel *>(widget);
    if (label && label->wordWrap())
        return widget->height() >= label->heightForWidth(widget->width());
    const QSize needed = widget->sizeHint();
    return widget->width() >= needed.width() && widget->height() >= needed.height();
}

/// What lies above or below the view of a scroll area can be scrolled to.
bool liesInsideItsParents(const QWidget *widget)
{
    QRect place = widget->rect();
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        place.translate(widget->pos());
        const QWidget *parent = widget->parentWidget();
        if (qobject_cast<const QScrollArea *>(parent->parentWidget()))
            return place.left() >= 0 && place.right() < parent->width();
        if (!parent->rect().contains(place))
            return false;
    }
    return true;
}

} // namespace

QStringList illegibleTexts(const QWidget *root)
{
    QStringList faults;
    for (const QWidget *widget : root->findChildren<QWidget *>()) {
        const QString text = textOf(widget);
        if (text.isEmpty() || !widget->isVisible())
            continue;
        if (widget->fontInfo().pixelSize() < smallestTextPixels)
            faults << "too small: " + text;
        const bool mayElide = qobject_cast<const ElidedLabel *>(widget) &&
                              widget->property("look").toInt() == static_cast<int>(WidgetLook::Code);
        if ((!mayElide && !holdsItsText(widget)) || !liesInsideItsParents(widget))
            faults << "cut off: " + text;
    }
    return faults;
}

QStringList namelessControls(const QWidget *root)
{
    QStringList faults;
    for (QWidget *widget : root->findChildren<QWidget *>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        // Qt names a combo box after its current item, which says nothing of what it is for.
        const QString name = qobject_cast<QComboBox *>(widget)
                                 ? widget->accessibleName()
                                 : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        if (name.isEmpty())
            faults << QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName());
    }
    return faults;
}

bool chooseFromMenu(QAbstractButton *button, const QString &item)
{
    bool opened = false;
    bool found = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        if (!menu)
            return;
        poll.stop();
        opened = true;
        for (QAction *action : menu->actions()) {
            if (action->text() == item) {
                found = true;
                menu->setActiveAction(action);
                return QTest::keyClick(menu, Qt::Key_Return);
            }
        }
        menu->close();
    });
    poll.start(5);
    QTest::mouseClick(button, Qt::LeftButton);
    if (!QTest::qWaitFor([&] { return opened; }))
        return false;
    // With no display, a menu takes the activation and does not give it back.
    QCoreApplication::processEvents();
    button->activateWindow();
    return QTest::qWaitForWindowActive(button->window()) && found;
}

void answerNextQuestion(int standardButton)
{
    onNextDialog([standardButton](QWidget *dialog) {
        QTest::mouseClick(qobject_cast<QMessageBox *>(dialog)->button(QMessageBox::StandardButton(standardButton)),
                          Qt::LeftButton);
    });
}

} // namespace shufflescope::test
