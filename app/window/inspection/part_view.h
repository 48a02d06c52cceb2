#pragma once

class QWidget;

namespace shufflescope {

class Workbench;
struct PartBytes;

/// A key's or a value's calls of write and of readFields side by side, in the colours of the present theme.
QWidget *partView(Workbench &workbench, const PartBytes &part, bool isKey);

} // namespace shufflescope
