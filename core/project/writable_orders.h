#pragma once

#include "core/engine/job_code.h"

namespace shufflescope {

/// The order of one of Hadoop's own raw comparators, without any Java, if it is given the keys that it is made for.
/// Otherwise null. It lives for ever, and threads may share it.
const KeyOrder *writableOrder(const QString &comparatorClass, const QString &keyClass);

} // namespace shufflescope
