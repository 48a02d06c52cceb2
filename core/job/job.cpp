#include "core/job/job.h"

#include "core/base/literals.h"

namespace shufflescope {

QString Job::keyClass() const
{
    return key.typeName(u"Key"_s);
}

QString Job::valueClass() const
{
    return value.typeName(u"Value"_s);
}

const QString &Job::java(CodePlace place) const
{
    switch (place) {
    case CodePlace::Map:
        return mapJava;
    case CodePlace::Partition:
        return partition.java;
    case CodePlace::Sort:
        return sort.java;
    case CodePlace::Combine:
        return combineJava;
    case CodePlace::Group:
        return group.java;
    case CodePlace::Reduce:
        break;
    }
    return reduceJava;
}

void Job::setJava(CodePlace place, const QString &code)
{
    switch (place) {
    case CodePlace::Map:
        mapJava = code;
        break;
    case CodePlace::Partition:
        partition = {partition.reducers, {}, {}, false, code};
        break;
    case CodePlace::Sort:
        sort = {{}, code};
        break;
    case CodePlace::Combine:
        combineJava = code;
        break;
    case CodePlace::Group:
        group = {{}, code};
        break;
    case CodePlace::Reduce:
        reduceJava = code;
        break;
    }
}

std::vector<RuleTerm> Job::sortRule() const
{
    std::vector<RuleTerm> rule = sort.by;
    if (rule.empty()) {
        for (const Field &field : key.fields)
            rule.push_back({field.name, false});
    }
    return rule;
}

} // namespace shufflescope
