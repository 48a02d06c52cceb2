#pragma once

// What the readers of several tables share.

#include "core/job/lesson_text.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// A number too large for an int stays too large for whatever bound it has.
int clampedInt(const TomlValue &value, int fallback);

/// A path that may be relative to the job file, as an absolute one.
QString readPath(const TomlValue &value);

/// A plain text, or a table of texts by language, which may also have `otherKeys`.
LessonText readLessonText(const TomlValue &value, const QStringList &otherKeys = {});

} // namespace shufflescope
