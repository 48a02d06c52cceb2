#pragma once

namespace shufflescope {

class Workbench;

/// Lets the user change the fields and the class names of the present job's key and value.
void openFieldsDialog(Workbench &workbench);

} // namespace shufflescope
