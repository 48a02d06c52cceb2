#include "core/engine/shortcuts/heads.h"

namespace shufflescope {
namespace {

class StreamHeads final : public HeadSource {
public:
    StreamHeads(std::unique_ptr<RecordStream> records, MergeState &merge)
        : m_records(std::move(records)), m_merge(merge), m_heads(merge.headsPerBatch + 1)
    {
    }

    std::span<Head> nextHeads() override
    {
        if (m_unread.empty())
            m_unread = m_records->nextBlock();
        const KeyOrder &order = m_merge.order;
        const char *in = m_unread.data();
        const char *const end = in + m_unread.size();
        Head *head = m_heads.data();
        bool isAnyRefused = false;
        for (const Head *const full = &m_heads.back(); head != full && in != end; ++head) {
            const char *start = in;
            const KeyPrefix prefix = order.prefixOf(takeRecord(in).key, {});
            *head = {prefix.high, prefix.low, static_cast<std::uint32_t>(in - start), start};
            isAnyRefused |= prefix.isRefused;
        }
        m_merge.hasMetRefusal |= isAnyRefused;
        m_unread = {in, end};
        return {m_heads.data(), head};
    }

private:
    std::unique_ptr<RecordStream> m_records;
    MergeState &m_merge;
    Bytes m_unread;
    std::vector<Head> m_heads;
};

} // namespace

std::unique_ptr<HeadSource> headsOf(std::unique_ptr<RecordStream> records, MergeState &merge)
{
    return std::make_unique<StreamHeads>(std::move(records), merge);
}

} // namespace shufflescope
