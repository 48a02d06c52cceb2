#include "core/rules/key_probe.h"

#include "core/rules/partitioner.h"

namespace shufflescope {
namespace {

class JobProbe final : public KeyProbe {
public:
    JobProbe(const Job &job, std::span<const std::string> splitPoints, const Cancellation &cancellation)
        : m_compiled(job), m_splitPoints(splitPoints.begin(), splitPoints.end()),
          m_code(m_compiled, cancellation, {}, RecordBytes::AsStored), m_placing(m_compiled, cancellation),
          m_partitioner(m_placing, m_splitPoints)
    {
    }

    Verdict sort(Bytes a, Bytes b) override { return m_code.sort.judge(a, b); }
    Verdict group(Bytes a, Bytes b) override { return m_code.group.judge(a, b); }
    Placement place(RecordView record) override
    {
        if (!m_compiled.storesItself())
            return m_partitioner.place(record);
        return m_partitioner.place(
            {m_code.machine->readBack(record.key, true), m_code.machine->readBack(record.value, false)});
    }

private:
    CompiledJob m_compiled;
    std::vector<std::string> m_splitPoints;
    TaskRules m_code;
    /// A partitioner gets its records before they are stored.
    TaskRules m_placing;
    Partitioner m_partitioner;
};

} // namespace

std::unique_ptr<KeyProbe> probeKeys(const Job &job, std::span<const std::string> splitPoints,
                                    const Cancellation &cancellation)
{
    return std::make_unique<JobProbe>(job, splitPoints, cancellation);
}

} // namespace shufflescope
