#pragma once

#include "core/trace/trace.h"

#include <functional>

class QWidget;

namespace shufflescope {

class Examiner;
class Workbench;

/// A card for each finding. `tryKeys` is called to take two of its records to "Try two keys".
QWidget *findingsView(Workbench &workbench, Examiner &examiner, std::function<void(RecordId, RecordId)> tryKeys);

} // namespace shufflescope
