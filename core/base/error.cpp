#include "core/base/error.h"

#include <QDir>

namespace shufflescope {
namespace {

Message located(const Location &where, const Message &cause)
{
    if (where.place && where.line > 0 && where.column > 0) {
        return Message("Error", "In %1, line %2, column %3: %4")
            .arg(nameOf(*where.place))
            .arg(where.line)
            .arg(where.column)
            .arg(cause);
    }
    if (where.place && where.line > 0)
        return Message("Error", "In %1, line %2: %3").arg(nameOf(*where.place)).arg(where.line).arg(cause);
    if (where.place)
        return Message("Error", "In %1: %2").arg(nameOf(*where.place)).arg(cause);

    const QString file = QDir::toNativeSeparators(where.file);
    if (!file.isEmpty() && where.line > 0)
        return Message("Error", "%1, line %2: %3").arg(file).arg(where.line).arg(cause);
    if (!file.isEmpty())
        return Message("Error", "%1: %2").arg(file).arg(cause);
    return where.line > 0 ? Message("Error", "Line %1: %2").arg(where.line).arg(cause) : cause;
}

} // namespace

QString Error::text() const
{
    QString result = located(location, message).text();
    if (input.line > 0) {
        const Message row = input.file.isEmpty() ? Message("Error", "The map was on line %2 of the job's own data.")
                                                 : Message("Error", "The map was on line %2 of %1.");
        result += u'\n' + row.arg(QDir::toNativeSeparators(input.file)).arg(input.line).text();
    }
    if (records.size() == 1)
        result += u'\n' + Message("Error", "The record was %1.").arg(records[0]).text();
    else if (records.size() == 2)
        result += u'\n' + Message("Error", "The keys were %1 and %2.").arg(records[0]).arg(records[1]).text();
    return result;
}

Message nameOf(CodePlace place)
{
    switch (place) {
    case CodePlace::Map:
        return Message("Error", "the map code");
    case CodePlace::Partition:
        return Message("Error", "the partitioner");
    case CodePlace::Sort:
        return Message("Error", "the sort comparator");
    case CodePlace::Combine:
        return Message("Error", "the combiner");
    case CodePlace::Group:
        return Message("Error", "the grouping comparator");
    case CodePlace::Reduce:
        return Message("Error", "the reduce code");
    }
    return {};
}

} // namespace shufflescope
