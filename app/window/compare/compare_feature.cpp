#include "app/window/compare/compare_feature.h"

#include "app/window/compare/compare_page.h"
#include "app/window/session/runner.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>

namespace shufflescope {

void installCompare(Workbench &workbench)
{
    QAction *action = workbench.addAction(Workbench::ActionPlace::TopBar, u"compare"_s, Message("Compare", "Compare"));
    workbench.commonActions().compare = action;
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, action, [&workbench, action](bool on) {
        auto *page = workbench.window()->findChild<ComparePage *>();
        if (!page) {
            page = new ComparePage(workbench);
            QObject::connect(page, &ComparePage::closeRequested, action, [action] { action->setChecked(false); });
        }
        workbench.showPage(on ? page : nullptr);
    });
    const Runner *runner = &workbench.runner();
    QObject::connect(runner, &Runner::withholdingChanged, action, [runner, action] {
        if (runner->areResultsWithheld())
            action->setChecked(false);
        action->setDisabled(runner->areResultsWithheld());
    });
}

} // namespace shufflescope
