#pragma once

// The default QSettings hold the user's preferences and lesson progress. They are read as usual, but changed only here:
// QSettings does not check its last flush, so on a full disk it would put an empty file in place of all of them.

#include "core/base/error.h"

#include <QVariantMap>

namespace shufflescope {

/// Stores all of the values or, if it returns an error, none. A null QVariant removes its key.
std::optional<Error> keepSettings(const QVariantMap &values);

/// For a convenience, such as the last folder, whose loss is not worth a message.
void keepSetting(QStringView key, const QVariant &value);

} // namespace shufflescope
