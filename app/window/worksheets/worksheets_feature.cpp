#include "app/window/worksheets/worksheets_feature.h"

#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "app/window/worksheets/worksheet_dialog.h"
#include "core/base/literals.h"

#include <QAction>

namespace shufflescope {

void installWorksheets(Workbench &workbench)
{
    QAction *action =
        workbench.addAction(Workbench::ActionPlace::FileMenu, u"worksheets"_s, Message("Worksheet", "Worksheets…"));
    QObject::connect(action, &QAction::triggered, workbench.window(), [&workbench] {
        workbench.player().pause();
        auto *dialog = new WorksheetDialog(workbench);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace shufflescope
