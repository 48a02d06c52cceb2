#pragma once

// Filling the fields of a new key and value from what a job's map already has.

#include "app/window/editor/adoption.h"

#include <QHash>

namespace shufflescope {

struct Refill {
    /// Empty if each field can take the column of its name.
    QString mapJava;
    /// The new name of each field of the old key that lives on in the new one.
    QHash<QString, QString> keyNames;
    /// The new fields that get only 0 or an empty text.
    QStringList unfilled;
};

/// Matches fields by name, then by type. Only with `mayParse` does a number take a text of the same name.
Refill refill(const Job &job, const RecordShapes &shapes, bool mayParse);

} // namespace shufflescope
