#include "core/project/deciding_lines.h"

#include "core/java/model/class_table.h"

namespace shufflescope {
namespace {

int lineIn(const CodePart &part, const Location &returned)
{
    return returned.file == part.file ? static_cast<int>(returned.line) : 0;
}

} // namespace

DecidingLines::DecidingLines(java::Machine &machine, JobOutline outline)
    : m_machine(machine), m_outline(std::move(outline))
{
    machine.watchReturns([this](const java::Method &method, int line) {
        if (!method.declaration || !method.owner->file)
            return;
        if (method.name == u"getPartition")
            m_partitioned = {method.owner->file->path, line};
        else if (method.name == u"compare" || method.name == u"compareTo")
            m_compared = {method.owner->file->path, line};
    });
}

DecidingLines::~DecidingLines()
{
    m_machine.watchReturns({});
}

int DecidingLines::takeComparisonLine(int kind)
{
    const CodePart &own = kind == 1 ? m_outline.combinerGroup : kind == 2 ? m_outline.group : m_outline.sort;
    return lineIn(own.exists() ? own : m_outline.sort, std::exchange(m_compared, {}));
}

int DecidingLines::takePartitionLine()
{
    return lineIn(m_outline.partitioner, std::exchange(m_partitioned, {}));
}

} // namespace shufflescope
