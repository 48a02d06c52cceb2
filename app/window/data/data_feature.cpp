#include "app/window/data/data_feature.h"

namespace shufflescope {

void installData(Workbench &)
{
}

void openData(Workbench &, const QStringList &)
{
}

void editData(Workbench &)
{
}

void editFields(Workbench &)
{
}

} // namespace shufflescope
