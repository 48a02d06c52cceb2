#include "app/window/frame/side_bar.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace shufflescope {
namespace {

constexpr int iconPixels = 18;

/// As a default action would, but the button keeps its own icon and text.
void mirror(QToolButton *button, QAction *action)
{
    button->setCheckable(true);
    const auto follow = [button, action] {
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
}

} // namespace

SideBar::SideBar(Workbench &workbench) : m_workbench(workbench), m_layout(new QVBoxLayout(this))
{
    setObjectName(u"sideBar"_s);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(2);
    m_comparators = addButton(u"showComparators"_s, u"comparators"_s);
    m_compare = addButton(u"showCompare"_s, u"compare"_s);
    m_layout->addStretch();
    m_previousJob = addButton(u"toPreviousJob"_s, u"up"_s);
    m_job = plainLabel(WidgetLook::Heading);
    m_job->setObjectName(u"jobNumber"_s);
    m_job->setAlignment(Qt::AlignCenter);
    m_layout->addWidget(m_job);
    m_nextJob = addButton(u"toNextJob"_s, u"down"_s);
    m_layout->addStretch();
    m_leave = addButton(u"stopPresenting"_s, u"close"_s);

    const CommonActions &actions = workbench.commonActions();
    mirror(m_comparators, actions.comparatorsShown);
    mirror(m_compare, actions.compare);
    connect(m_leave, &QToolButton::clicked, actions.present, &QAction::trigger);
    Runner *runner = &workbench.runner();
    connect(m_previousJob, &QToolButton::clicked, runner, [runner] { runner->showJob(runner->shownJob() - 1); });
    connect(m_nextJob, &QToolButton::clicked, runner, [runner] { runner->showJob(runner->shownJob() + 1); });
    keepTranslated(this, [this] { setTexts(); });
}

QToolButton *SideBar::addButton(const QString &name, const QString &icon)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(QIcon(u":/resources/icons/%1.svg"_s.arg(icon)));
    button->setFocusPolicy(Qt::TabFocus);
    m_layout->addWidget(button, 0, Qt::AlignCenter);
    return button;
}

void SideBar::arrange(Qt::Orientation orientation, bool showsChain)
{
    const bool isUpright = orientation == Qt::Vertical;
    m_layout->setDirection(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_comparators->setToolButtonStyle(isUpright ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextBesideIcon);
    const Preferences &preferences = m_workbench.preferences();
    for (QToolButton *button : findChildren<QToolButton *>()) {
        button->setIconSize(QSize(iconPixels, iconPixels) * preferences.zoom());
        button->setVisible(button == m_previousJob || button == m_nextJob ? showsChain : preferences.isPresenting());
    }
    m_job->setVisible(showsChain);
    setTexts();
}

void SideBar::setTexts()
{
    const auto name = [](QToolButton *button, const QString &text) {
        button->setAccessibleName(text);
        button->setToolTip(text);
    };
    name(m_comparators, tr("Comparators (C)"));
    name(m_compare, tr("Compare two runs"));
    name(m_previousJob, tr("Previous job"));
    name(m_nextJob, tr("Next job"));
    name(m_leave, tr("Stop presenting (Esc)"));
    const bool isUpright = m_layout->direction() == QBoxLayout::TopToBottom;
    m_comparators->setText(isUpright || !m_job->isHidden() ? u"C"_s : m_comparators->accessibleName());

    const Runner &runner = m_workbench.runner();
    const qsizetype jobs = runner.project() ? std::ssize(runner.project()->jobs) : 0;
    m_job->setText((isUpright ? tr("Job\n%1/%2") : tr("Job %1/%2")).arg(runner.shownJob() + 1).arg(jobs));
    m_previousJob->setEnabled(runner.shownJob() > 0);
    m_nextJob->setEnabled(runner.shownJob() + 1 < jobs);
}

} // namespace shufflescope
