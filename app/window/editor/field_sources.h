#pragma once

// Filling the fields of a new key and value from what a job's map already has.

#include "app/window/editor/adoption.h"

#include <QHash>

namespace shufflescope {

/// Stands before the name of a field in the map code where the user has to fill it in. The job cannot run until then.
inline const QString gapMark = QStringLiteral("FILL_IN_");

struct FieldSources {
    /// Empty if each field can take the column of its name.
    QString mapJava;
    /// The new name of each field of the old key that lives on in the new one.
    QHash<QString, QString> keyNames;
    /// The new fields that get a gap.
    QStringList unfilled;
    /// The new fields that get a number through a cast.
    QStringList narrowed;
};

/// Matches fields by name alone, since type and position prove nothing. Only with `mayParse` does a number take a text
/// of the same name.
FieldSources refill(const Job &job, const RecordShapes &shapes, bool mayParse);

} // namespace shufflescope
