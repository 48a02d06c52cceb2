#include "app/window/charts/chart_section.h"

#include "app/window/charts/plot.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace shufflescope {

ChartSection::ChartSection(Workbench &workbench, const QString &name, Plot *plot)
    : m_workbench(workbench), m_layout(new QVBoxLayout(this)), m_title(wrappingLabel(WidgetLook::Heading)),
      m_caption(wrappingLabel(WidgetLook::Muted)), m_plot(plot)
{
    plot->setObjectName(name);
    m_layout->setContentsMargins(6, 4, 4, 2);
    m_layout->setSpacing(2);
    m_layout->addWidget(m_title);
    m_layout->addWidget(m_caption);
    m_layout->addWidget(plot);

    connect(&workbench.runner(), &Runner::resultChanged, this, &ChartSection::refillIfVisible);
    connect(&workbench.preferences(), &Preferences::themeChanged, this, &ChartSection::refillIfVisible);
    connect(&workbench.preferences(), &Preferences::zoomChanged, this, &ChartSection::refillIfVisible);
    connect(&workbench.player(), &Player::stepChanged, this, [this](int step) {
        if (isVisible())
            followStep(step);
    });
}

void ChartSection::setTexts(const Message &title, const Message &caption)
{
    m_title->setText(title.text());
    m_plot->setAccessibleName(title.text());
    m_caption->setText(caption.text());
    m_caption->setHidden(caption.isEmpty());
}

void ChartSection::addControl(QWidget *control)
{
    m_layout->insertWidget(m_layout->indexOf(m_caption), control);
}

void ChartSection::showEvent(QShowEvent *)
{
    refill();
}

void ChartSection::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refillIfVisible();
}

void ChartSection::refillIfVisible()
{
    if (isVisible())
        refill();
}

} // namespace shufflescope
