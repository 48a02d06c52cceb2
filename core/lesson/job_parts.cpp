#include "core/lesson/job_parts.h"

#include <algorithm>
#include <iterator>

namespace shufflescope {
namespace {

bool isSame(JobPart part, const Job &a, const Job &b)
{
    switch (part) {
    case JobPart::Maps:
        return a.input.recordsPerMap == b.input.recordsPerMap;
    case JobPart::Map:
        return a.key == b.key && a.value == b.value && a.mapJava == b.mapJava;
    case JobPart::Partitioner: {
        PartitionSpec other = b.partition;
        other.reducers = a.partition.reducers;
        // With one reducer it is never called.
        return a.partition == other || b.partition.reducers == 1;
    }
    case JobPart::Reducers:
        return a.partition.reducers == b.partition.reducers;
    case JobPart::Sort:
        return a.sort == b.sort || (a.sort.java == b.sort.java && a.sortRule() == b.sortRule());
    case JobPart::Combine:
        return a.combineJava == b.combineJava;
    case JobPart::Group:
        return a.group == b.group;
    case JobPart::Reduce:
        return a.reduceJava == b.reduceJava;
    case JobPart::Buffer:
        return a.shuffle.bufferBytes == b.shuffle.bufferBytes && a.shuffle.spillPercent == b.shuffle.spillPercent;
    case JobPart::MergeFactor:
        break;
    }
    return a.shuffle.mergeFactor == b.shuffle.mergeFactor;
}

bool isSame(JobPart part, const ProjectOverrides &a, const ProjectOverrides &b)
{
    switch (part) {
    case JobPart::Maps:
        return a.recordsPerMap == b.recordsPerMap;
    case JobPart::Reducers:
        return a.reducers == b.reducers;
    case JobPart::Buffer:
        return a.bufferBytes == b.bufferBytes && a.spillPercent == b.spillPercent;
    case JobPart::MergeFactor:
        return a.mergeFactor == b.mergeFactor;
    default:
        return true;
    }
}

} // namespace

Message nameOf(JobPart part)
{
    switch (part) {
    case JobPart::Map:
        return Message("Lesson", "the key, the value or the map code");
    case JobPart::Maps:
        return Message("Lesson", "the number of MapTasks");
    case JobPart::Reducers:
        return Message("Lesson", "the number of reducers");
    case JobPart::Buffer:
        return Message("Lesson", "the buffer");
    case JobPart::MergeFactor:
        return Message("Lesson", "the merge factor");
    default:
        return nameOf(*placeOf(part));
    }
}

std::optional<CodePlace> placeOf(JobPart part)
{
    return part <= JobPart::Reduce ? std::optional(static_cast<CodePlace>(part)) : std::nullopt;
}

std::vector<JobPart> changedParts(const Job &a, const Job &b)
{
    std::vector<JobPart> changed;
    for (int index = 0; index <= static_cast<int>(JobPart::MergeFactor); ++index) {
        const auto part = static_cast<JobPart>(index);
        if (!(a.project && b.project ? isSame(part, a.project->overrides, b.project->overrides) : isSame(part, a, b)))
            changed.push_back(part);
    }
    return changed;
}

QStringList changedFiles(const ProjectSpec &a, const ProjectSpec &b)
{
    std::vector<std::pair<QString, QString>> texts;
    std::ranges::set_symmetric_difference(a.sourceTexts, b.sourceTexts, std::back_inserter(texts));
    QStringList changed = a.sources == b.sources ? QStringList() : a.sources + b.sources;
    for (const auto &text : texts)
        changed += text.first;
    changed.removeDuplicates();
    return changed;
}

} // namespace shufflescope
