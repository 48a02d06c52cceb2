#include "core/findings/replay.h"

#include "core/base/literals.h"
#include "core/engine/segment/external_sort.h"
#include "core/findings/key_sample.h"

#include <array>
#include <random>

namespace shufflescope::checks {
namespace {

/// Another group's records, each passed through a function.
class AlteredGroup final : public GroupReader {
public:
    AlteredGroup(GroupReader &source, std::function<RecordView(RecordView)> alter)
        : m_source(source), m_alter(std::move(alter))
    {
    }

    [[nodiscard]] RecordView current() const override { return m_alter(m_source.current()); }
    [[nodiscard]] bool hasNext() const override { return m_source.hasNext(); }
    RecordView next() override { return m_alter(m_source.next()); }

private:
    GroupReader &m_source;
    std::function<RecordView(RecordView)> m_alter;
};

RecordView unwrapped(RecordView wrapper)
{
    const char *in = wrapper.value.data();
    return takeRecord(in);
}

} // namespace

Variation withFreshValues()
{
    return [](const TaskRules &code, GroupReader &group, LineSink &out) {
        code.machine->setValueReuse(false);
        code.machine->reduce(group, out);
    };
}

Variation withTiesReordered(unsigned seed, const Cancellation &cancellation)
{
    // A group may not fit in memory, so it is shuffled by a sort: each record is wrapped under a key that holds the
    // number of its tie and a lot.
    return [seed, cancellation, dice = std::mt19937_64(seed)](const TaskRules &code, GroupReader &group,
                                                              LineSink &out) mutable {
        static const Shape place{{{u"tie"_s, FieldType::Long}, {u"lot"_s, FieldType::Long}}};
        static const RuleOrder byPlace(place, {{u"tie"_s}, {u"lot"_s}});
        static const RuleOrder allAlike(place, {});

        ExternalSort sort(byPlace, cancellation);
        std::string tieKey(group.current().key);
        ByteBuffer wrapped;
        for (qint64 tie = 0, position = 0; group.hasNext(); ++position) {
            const RecordView record = group.next();
            if (record.key != tieKey && code.sort.compare(tieKey, record.key) != 0) {
                tieKey = record.key;
                ++tie;
            }
            const std::array key = {qToBigEndian(tie),
                                    qToBigEndian(seed == 0 ? -position : static_cast<qint64>(dice()))};
            wrapped.clear();
            wrapped.endAt(putRecord(wrapped.extend(mostBytesFor(record)), record));
            sort.add({{reinterpret_cast<const char *>(key.data()), sizeof key}, wrapped.bytes()});
        }
        const auto stream = sort.sorted();
        Groups wrappers(*stream, allAlike, nullptr);
        wrappers.nextGroup();
        AlteredGroup reordered(wrappers, unwrapped);
        code.machine->reduce(reordered, out);
    };
}

Variation withFieldNudged(int field, std::function<double()> share)
{
    return [field, share = std::move(share)](const TaskRules &code, GroupReader &group, LineSink &out) {
        const FieldType type = code.job.value.fields[field].type;
        std::string value;
        AlteredGroup nudged(group, [&](RecordView record) {
            const Bytes payload = fieldAt(code.job.value, record.value, field);
            const double number = fractionIn(type, payload).value_or(0);
            std::string replacement;
            appendField(replacement, type, convertedTo(scalarTypeOf(type), number + share() * std::abs(number)));
            value.assign(record.value).replace(payload.data() - record.value.data(), payload.size(), replacement);
            return RecordView{record.key, value};
        });
        code.machine->reduce(nudged, out);
    };
}

ReduceReplay::ReduceReplay(const WholeRun &run, const ReducerInputs &inputs, int reducer, Variation variation)
    : m_code(run.newCode()), m_isPure(run.compiled.program->isPure(CodePlace::Reduce)),
      m_calls(m_code, inputs, reducer), m_variation(std::move(variation))
{
}

bool ReduceReplay::advance()
{
    m_output.clear();
    if (m_failure)
        return false;
    bool isCalled = false;
    m_failure = javaFailureOf([this, &isCalled] {
        if (!m_calls.advance())
            return;
        m_key = m_calls.group().current().key;
        m_variation ? m_variation(m_code, m_calls.group(), m_output)
                    : m_code.machine->reduce(m_calls.group(), m_output);
        isCalled = true;
    });
    return isCalled;
}

const CallOutput &ReduceReplay::outputOf(qint64 call)
{
    if (m_isPure && !m_failure)
        m_calls.advanceTo(call - 1);
    while (number() < call && advance()) {
    }
    return m_output;
}

} // namespace shufflescope::checks
