#include "core/export/counters_json.h"

#include "core/project/project_job.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace shufflescope {

CounterList::CounterList(const Counters &counters)
{
    for (const Counter counter : allCounters())
        entries.push_back({idOf(counter), counters[counter]});
}

CounterList::CounterList(const JobResult &job)
{
    for (const Counter counter : allCounters()) {
        if (hasCounter(job.job.reducers, counter))
            entries.push_back({idOf(counter), job.summary.counters[counter]});
    }
    for (const OwnCounter &own : job.ownCounters)
        entries.push_back({own.group + u'/' + own.name, own.value});
}

QByteArray countersToJson(const CounterList &counters)
{
    // QJsonObject would sort the names, and Hadoop's order follows the job.
    QByteArrayList lines;
    for (const auto &[id, value] : counters.entries) {
        const QByteArray name = QJsonDocument(QJsonArray{id}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        lines += ' ' + name + ": " + QByteArray::number(value);
    }
    return "{\n" + lines.join(",\n") + "\n}\n";
}

} // namespace shufflescope
