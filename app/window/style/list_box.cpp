#include "app/window/style/list_box.h"

#include "app/window/style/widgets.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>
#include <QWheelEvent>

namespace shufflescope {

ListBox::ListBox(QWidget *parent) : QComboBox(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::currentTextChanged, this,
            [this](const QString &text) { setToolTip(plainToolTip(text)); });
}

QSize ListBox::sizeHint() const
{
    return {fontMetrics().height() * 11, QComboBox::sizeHint().height()};
}

QSize ListBox::minimumSizeHint() const
{
    return {fontMetrics().height() * 3, QComboBox::minimumSizeHint().height()};
}

void ListBox::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
    QComboBox::showPopup();
}

void ListBox::keyPressEvent(QKeyEvent *event)
{
    // A pasted table or class is for the window; a combo box would search its items for the key.
    if (event->matches(QKeySequence::Paste))
        event->ignore();
    else
        QComboBox::keyPressEvent(event);
}

void ListBox::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width());
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ListBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace shufflescope
