#include "app/window/results/results_panel.h"

#include "app/window/results/console_view.h"
#include "app/window/results/counters_view.h"
#include "app/window/results/output_view.h"
#include "app/window/session/runner.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QToolButton>

namespace shufflescope {
namespace {

constexpr int tabsPerRow = 3;
constexpr int largestBadge = 99;

} // namespace

ResultsPanel::ResultsPanel(Workbench &workbench)
    : m_layout(new QVBoxLayout(this)), m_strip(new QGridLayout), m_buttons(new QButtonGroup(this))
{
    setObjectName(u"resultsPanel"_s);
    setLook(this, WidgetLook::Card);
    m_layout->setContentsMargins(6, 6, 6, 6);
    m_layout->setSpacing(6);
    m_strip->setSpacing(2);
    m_layout->addLayout(m_strip);

    addTab(u"output"_s, Message("ResultsPanel", "Output"), [&workbench] { return outputView(workbench); });
    addTab(u"counters"_s, Message("ResultsPanel", "Counters"),
           [this, &workbench] { return countersView(workbench, m_countersSections); });
    addTab(u"console"_s, Message("ResultsPanel", "Console"), [&workbench] { return consoleView(workbench); });
    showTab(u"output"_s);
    connect(&workbench.runner(), &Runner::resultChanged, this,
            [this, &workbench] { setBadge(u"console"_s, consoleLineCount(workbench.runner())); });
    keepTranslated(this, [this] { std::for_each(m_tabs.begin(), m_tabs.end(), showTitle); });
}

void ResultsPanel::addTab(const QString &name, const Message &title, Workbench::WidgetFactory create)
{
    auto *button = new QToolButton;
    button->setObjectName(name + u"Tab"_s);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLook(button, WidgetLook::Tab);
    m_buttons->addButton(button);
    const int index = static_cast<int>(m_tabs.size());
    m_strip->addWidget(button, index / tabsPerRow, index % tabsPerRow);
    if (index > 0)
        setTabOrder(m_tabs.back().button, button);
    connect(button, &QToolButton::clicked, this, [this, name] { showTab(name); });
    showTitle(m_tabs.emplace_back(Tab{name, title, std::move(create), button}));
}

void ResultsPanel::showTitle(const Tab &tab)
{
    const QString count = tab.badge > largestBadge ? u"%1+"_s.arg(largestBadge) : QString::number(tab.badge);
    tab.button->setText(tab.badge == 0 ? tab.title.text() : tab.title.text() + u' ' + count);
}

void ResultsPanel::setBadge(const QString &name, int count)
{
    for (Tab &tab : m_tabs) {
        if (tab.name == name) {
            tab.badge = count;
            showTitle(tab);
        }
    }
}

void ResultsPanel::showTab(const QString &name)
{
    for (Tab &tab : m_tabs) {
        if (tab.name == name) {
            if (!tab.widget) {
                tab.widget = tab.create();
                m_layout->addWidget(tab.widget, 1);
            }
            tab.button->setChecked(true);
        }
        if (tab.widget)
            tab.widget->setVisible(tab.name == name);
    }
}

void ResultsPanel::addCountersSection(Workbench::WidgetFactory create)
{
    m_countersSections.push_back(std::move(create));
}

} // namespace shufflescope
