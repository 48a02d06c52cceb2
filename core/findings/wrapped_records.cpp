#include "core/findings/wrapped_records.h"

#include "core/base/literals.h"
#include "core/rules/rule_order.h"

#include <array>

namespace shufflescope::checks {
namespace {

const KeyOrder &byTwoNumbers()
{
    static const Shape numbers{{{u"first"_s, FieldType::Long}, {u"second"_s, FieldType::Long}}};
    static const RuleOrder order(numbers, {{u"first"_s}, {u"second"_s}});
    return order;
}

/// A wrapper's value is a record as a stream holds it, and so a block of one.
class Unwrapped final : public RecordStream {
public:
    explicit Unwrapped(std::unique_ptr<RecordStream> wrappers) : m_wrappers(std::move(wrappers)), m_cursor(*m_wrappers)
    {
    }

    Bytes nextBlock() override { return m_cursor.advance() ? m_cursor.record().value : Bytes(); }

private:
    std::unique_ptr<RecordStream> m_wrappers;
    RecordCursor m_cursor;
};

} // namespace

WrappedRecords::WrappedRecords(const Cancellation &cancellation) : m_sort(byTwoNumbers(), cancellation)
{
}

void WrappedRecords::add(qint64 first, qint64 second, RecordView record)
{
    const std::array key = {qToBigEndian(first), qToBigEndian(second)};
    m_wrapped.clear();
    m_wrapped.endAt(putRecord(m_wrapped.extend(mostBytesFor(record)), record));
    m_sort.add({{reinterpret_cast<const char *>(key.data()), sizeof key}, m_wrapped.bytes()});
}

std::unique_ptr<RecordStream> WrappedRecords::sorted()
{
    return std::make_unique<Unwrapped>(m_sort.sorted());
}

} // namespace shufflescope::checks
