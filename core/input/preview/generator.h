#pragma once

#include "core/input/preview/preview.h"

namespace shufflescope {

enum class DataPattern { Random, Sorted, Reversed, Skewed, ManyTies };

struct GeneratorSettings {
    DataPattern pattern = DataPattern::Random;
    int rows = 40;
    int seed = 1;
};

/// Made-up rows for the columns of `model`, whose cells give the words and the ranges of numbers; lines of words if it
/// has no columns. `order` names the columns that the pattern applies to, and the others follow in their order.
/// The same arguments give the same text on every system.
QString generateTable(const TablePreview &model, const std::vector<RuleTerm> &order, const GeneratorSettings &settings);

} // namespace shufflescope
