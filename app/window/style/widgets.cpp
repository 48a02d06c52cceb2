#include "app/window/style/widgets.h"

#include "core/base/literals.h"

#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QStyle>

namespace shufflescope {
namespace {

class Retranslator : public QObject {
public:
    Retranslator(QWidget *widget, std::function<void()> setTexts) : QObject(widget), m_setTexts(std::move(setTexts))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

} // namespace

void setLook(QWidget *widget, WidgetLook look)
{
    if (widget->property("look").toInt() == static_cast<int>(look))
        return;
    widget->setProperty("look", static_cast<int>(look));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->updateGeometry();
        widget->update();
    }
}

QLabel *plainLabel(WidgetLook look, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    setLook(label, look);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QScrollArea *scrollingColumn(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
}

void keepTranslated(QWidget *widget, std::function<void()> setTexts)
{
    setTexts();
    new Retranslator(widget, std::move(setTexts));
}

} // namespace shufflescope
