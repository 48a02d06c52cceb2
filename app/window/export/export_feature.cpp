#include "app/window/export/export_feature.h"

#include "app/window/export/export_dialog.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>

namespace shufflescope {

void installExport(Workbench &workbench)
{
    QAction *action =
        workbench.addAction(Workbench::ActionPlace::TopBar, u"export"_s, Message("ExportDialog", "Export"));
    action->setShortcut(Qt::CTRL | Qt::Key_E);
    QObject::connect(action, &QAction::triggered, workbench.window(), [&workbench] {
        workbench.player().pause();
        auto *dialog = new ExportDialog(workbench);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace shufflescope
