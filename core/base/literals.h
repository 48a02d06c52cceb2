#pragma once

#include <QString>

namespace shufflescope {

// u"text"_s makes a QString with no conversion at run time.
using namespace Qt::StringLiterals;

} // namespace shufflescope
