#pragma once

#include "core/findings/findings.h"

#include <functional>

class QWidget;

namespace shufflescope {

class FindingsSearch;
class Workbench;

using TryKeys = std::function<void(const CitedRecord &a, const CitedRecord &b)>;

/// A card for each finding. `tryKeys` is called to take two of its records to "Try two keys".
QWidget *findingsView(Workbench &workbench, FindingsSearch &search, TryKeys tryKeys);

} // namespace shufflescope
