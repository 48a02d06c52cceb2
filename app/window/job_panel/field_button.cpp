#include "app/window/job_panel/field_button.h"

#include <QBoxLayout>
#include <QStyle>

namespace shufflescope {

FieldButton::FieldButton(QWidget *parent)
    : QPushButton(parent), m_name(new ElidedLabel(WidgetLook::Code)), m_remark(plainLabel(WidgetLook::Muted))
{
    setLook(this, WidgetLook::Field);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 3, 9, 3);
    layout->addWidget(m_name, 1);
    layout->addWidget(m_remark);
}

void FieldButton::setTexts(const QString &name, const QString &remark)
{
    m_name->setText(name);
    m_remark->setText(remark);
    setAccessibleName(name + u' ' + remark);
}

QSize FieldButton::sizeHint() const
{
    return layout()->sizeHint();
}

QSize FieldButton::minimumSizeHint() const
{
    return layout()->minimumSize();
}

void setDecided(QWidget *control, bool decided)
{
    if (control->property("decided").toBool() == decided)
        return;
    control->setProperty("decided", decided);
    control->style()->unpolish(control);
    control->style()->polish(control);
    control->update();
}

} // namespace shufflescope
