#include "app/window/debugger/debugger_feature.h"

#include "app/window/debugger/debugger_page.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>

namespace shufflescope {

void installDebugger(Workbench &workbench)
{
    QAction *action = workbench.addAction(Workbench::ActionPlace::TopBar, u"debug"_s, Message("Debugger", "Debug"));
    workbench.commonActions().debug = action;
    action->setCheckable(true);
    action->setShortcut(Qt::Key_D);
    action->setAutoRepeat(false);
    keepTranslated(workbench.window(), [action] {
        action->setToolTip(Message("Debugger", "Go through your Java of this step, line by line (D)").text());
    });
    QObject::connect(action, &QAction::triggered, action, [&workbench](bool on) {
        if (on)
            openDebugger(workbench, {workbench.player().step()});
        else
            workbench.showPage(nullptr);
    });
    const Runner *runner = &workbench.runner();
    QObject::connect(runner, &Runner::withholdingChanged, action, [runner, action] {
        if (runner->areResultsWithheld() && action->isChecked())
            action->trigger();
        action->setDisabled(runner->areResultsWithheld());
    });
}

void openDebugger(Workbench &workbench, const debugger::Target &target)
{
    if (workbench.runner().areResultsWithheld())
        return;
    QAction *action = workbench.commonActions().debug;
    auto *page = workbench.window()->findChild<DebuggerPage *>();
    if (!page) {
        page = new DebuggerPage(workbench);
        QObject::connect(page, &DebuggerPage::closeRequested, action, [&workbench] { workbench.showPage(nullptr); });
        QObject::connect(page, &DebuggerPage::left, action, [action] { action->setChecked(false); });
    }
    workbench.commonActions().compare->setChecked(false);
    workbench.player().pause();
    // The page follows the runner to that trace.
    if (Runner &runner = workbench.runner(); runner.isLarge() && !runner.trace() && !runner.error())
        runner.animateFirstRows(true);
    if (!page->parentWidget() || page->isHidden())
        workbench.showPage(page);
    action->setChecked(true);
    page->open(target);
}

} // namespace shufflescope
