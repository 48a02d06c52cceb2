#pragma once

#include <QStringList>

namespace shufflescope {

/// What a task may let the student change. It starts with the places of code, in the order of CodePlace.
enum class JobPart { Map, Partitioner, Sort, Combine, Group, Reduce, Maps, Reducers, Buffer, MergeFactor };

/// The names in a job file, in the order of JobPart.
inline QStringList jobPartNames()
{
    return QStringLiteral("map partitioner sort combine group reduce maps reducers buffer merge_factor").split(u' ');
}

} // namespace shufflescope
