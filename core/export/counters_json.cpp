#include "core/export/counters_json.h"

#include "core/base/literals.h"

#include <QStringList>

namespace shufflescope {

QByteArray countersToJson(const Counters &counters)
{
    // QJsonObject would sort the names, and Hadoop's order follows the job.
    QStringList lines;
    for (const Counter counter : allCounters())
        lines += u" \"%1\": %2"_s.arg(idOf(counter)).arg(counters[counter]);
    return "{\n" + lines.join(u",\n").toUtf8() + "\n}\n";
}

} // namespace shufflescope
