#include "core/project/code_watcher.h"

#include "core/project/shown_variables.h"

namespace shufflescope {

CodeWatcher::CodeWatcher(java::Machine &machine, JobOutline outline, std::optional<TaskName> task)
    : m_machine(machine), m_outline(std::move(outline)), m_driverFrames(machine.state().frames().size())
{
    if (task)
        m_taskFile = (task->kind == TaskName::Kind::Map ? m_outline.mappers[task->number] : m_outline.reducer).file;
    machine.watchReturns([this](const java::Method &method, int line) { noteReturn(method, line); });
}

CodeWatcher::~CodeWatcher()
{
    m_machine.watchReturns({});
}

void CodeWatcher::noteReturn(const java::Method &method, int line)
{
    if (!method.declaration || !method.owner->file)
        return;
    const QString &file = method.owner->file->path;
    if (method.name == u"compare" || method.name == u"compareTo") {
        m_compared = {file, line};
    } else if (method.name == u"getPartition" && file == m_outline.partitioner.file) {
        m_partitioned = CodePoint{line};
        if (m_wantsVariables)
            m_partitioned->variables = shownVariables(m_machine, m_machine.state().frames().back());
    }
}

int CodeWatcher::runningLine() const
{
    return java::innermostLine(m_machine.state().frames().subspan(m_driverFrames),
                               [this](const QString &path) { return path == m_taskFile; });
}

int CodeWatcher::takeComparisonLine(OrderUse use)
{
    const CodePart &own = use == OrderUse::Combine ? m_outline.combinerGroup
                          : use == OrderUse::Group ? m_outline.group
                                                   : m_outline.sort;
    const Location returned = std::exchange(m_compared, {});
    return returned.file == (own.exists() ? own : m_outline.sort).file ? static_cast<int>(returned.line) : 0;
}

void CodeWatcher::awaitPartition(bool wantsVariables)
{
    m_wantsVariables = wantsVariables;
    m_partitioned.reset();
}

} // namespace shufflescope
