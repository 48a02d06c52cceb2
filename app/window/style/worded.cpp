#include "app/window/style/worded.h"

#include <QLabel>
#include <QPushButton>

namespace shufflescope {

QLabel *wrappingLabel(WidgetLook look, const QString &name)
{
    QLabel *label = plainLabel(look);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel *paragraph(const Message &text, WidgetLook look)
{
    QLabel *label = wrappingLabel(look);
    keepTranslated(label, [label, text] { label->setText(text.text()); });
    return label;
}

QPushButton *namedButton(const QString &name, const Message &text, WidgetLook look)
{
    auto *button = new QPushButton;
    button->setObjectName(name);
    setLook(button, look);
    keepTranslated(button, [button, text] { button->setText(text.text()); });
    return button;
}

} // namespace shufflescope
