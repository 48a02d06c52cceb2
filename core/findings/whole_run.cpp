#include "core/findings/whole_run.h"

#include "core/findings/parted_groups.h"
#include "core/findings/replay.h"
#include "core/rules/first_rows.h"
#include "core/rules/outline.h"
#include "core/rules/range_points.h"

namespace shufflescope::checks {
namespace {

class ShapedPart final : public RecordPart {
public:
    explicit ShapedPart(const Shape &shape) : m_shape(shape) {}

    [[nodiscard]] const std::vector<Field> &fields() const override { return m_shape.fields; }
    [[nodiscard]] std::string payloadOf(Bytes serialised, int field) const override
    {
        return std::string(fieldAt(m_shape, serialised, field));
    }
    [[nodiscard]] std::string with(Bytes serialised, int field, const Scalar &content) const override
    {
        std::string changed;
        const char *in = serialised.data();
        for (int each = 0; each < std::ssize(m_shape.fields); ++each) {
            const FieldType type = m_shape.fields[each].type;
            const char *begin = in;
            takeField(type, in);
            if (each == field)
                appendField(changed, type, content);
            else
                changed.append(begin, in);
        }
        return changed;
    }

private:
    const Shape &m_shape;
};

/// Snippets are called group by group, so a call is made only when it is asked for.
class SnippetReplay final : public ReduceReplay {
public:
    SnippetReplay(const WholeRun &run, const ReducerInputs &inputs, int reducer, Variation variation)
        : m_code(run.newCode()), m_isPure(run.compiled.program->isPure(CodePlace::Reduce)),
          m_calls(run, inputs, reducer), m_variation(std::move(variation))
    {
        m_code.machine->setValueReuse(!m_variation.hasFreshObjects);
    }

private:
    bool makeCall(std::string &key, CallOutput &output) override
    {
        if (!m_calls.advance())
            return false;
        key = m_calls.group().current().key;
        const auto altered = m_variation.alter ? m_variation.alter(m_calls.group(), m_calls.number()) : nullptr;
        m_code.machine->reduce(altered ? *altered : m_calls.group(), output);
        return true;
    }

    bool passOverCall() override { return m_isPure && m_calls.advance(); }

    TaskRules m_code;
    bool m_isPure;
    CallCursor m_calls;
    Variation m_variation;
};

} // namespace

WholeRun::WholeRun(const Job &source, std::shared_ptr<const Trace> firstRows, Cancellation stop, qint64 rowLimit)
    : CheckedRun(std::move(firstRows), std::move(stop)), compiled(source), job(compiled.job), m_rowLimit(rowLimit),
      m_input(openInput(job.input, cancellation)), m_keys(std::make_unique<ShapedPart>(job.key)),
      m_values(std::make_unique<ShapedPart>(job.value))
{
    cancellation.throwIfRequested();
    if (rowLimit > 0)
        m_input = shufflescope::firstRows(std::move(m_input), rowLimit, cancellation);
    m_sortFailure = javaFailureOf([&] { m_splitPoints = chooseSplitPoints(compiled, *m_input, cancellation); });
    m_outline = outlineOf(compiled, m_splitPoints);
}

RecordFields WholeRun::describe(RecordView record) const
{
    return fieldsOf(job, record);
}

std::shared_ptr<const KeyOrder> WholeRun::newOrder(CodePlace place) const
{
    const auto code = std::make_shared<TaskRules>(compiled, cancellation);
    return {code, place == CodePlace::Sort ? &code->sort : &code->group};
}

std::optional<std::vector<int>> WholeRun::tellingFields(CodePlace place) const
{
    return fieldsRead(place);
}

bool WholeRun::partsOnPurpose(RecordView, RecordView) const
{
    return !job.partition.java.isEmpty() && compiled.program->partitionerReadsValue();
}

bool WholeRun::keepsGroupsWhole(const PartitionSpec &partition) const
{
    Job changed = job;
    changed.partition = partition;
    try {
        WholeRun mended(changed, nullptr, cancellation, m_rowLimit);
        const ReducerInputs *inputs = mended.uncombined();
        return inputs != nullptr && findPartedGroups(mended, *inputs).splitKeys.empty();
    } catch (const Error &error) {
        // Other code may need a class that the partitioner's Java declares.
        if (error.kind != Error::Kind::BadJob && error.kind != Error::Kind::JobFailed)
            throw;
        return false;
    }
}

/// Java may group by a part of a field, such as its first letter. A hash then parts the groups, and ranges may not.
std::optional<PartitionSpec> WholeRun::mendingPartitioner() const
{
    const PartitionSpec hash{reducers(), groupFieldNames(*this), {}, false, {}};
    const PartitionSpec ranges{reducers(), {}, {}, true, {}};
    for (const PartitionSpec &candidate : {hash, ranges}) {
        if (candidate != job.partition && keepsGroupsWhole(candidate))
            return candidate;
    }
    return std::nullopt;
}

void WholeRun::forEachEmitted(const std::function<bool(const Emitted &)> &visit) const
{
    forEachEmission(compiled, *m_input, m_splitPoints, cancellation, [&](const Emission &emission) {
        return visit({emission.record, emission.placement, [&emission] { return emission.origin(); }});
    });
}

const ReducerInputs *WholeRun::uncombined()
{
    if (m_uncombined || m_sortFailure)
        return m_uncombined.get();
    Job plain = job;
    plain.combineJava.clear();
    const auto shuffleRows = [&](qint64 rows) {
        try {
            m_uncombined = shuffleJob(plain, {.rowLimit = rows, .cancellation = cancellation});
            m_sortFailure.reset();
        } catch (const Error &error) {
            // The run itself may have failed before it came to a bad row.
            if (error.kind != Error::Kind::JobFailed && error.kind != Error::Kind::BadInput)
                throw;
            m_sortFailure = error;
        }
    };
    shuffleRows(m_rowLimit);
    if (m_sortFailure) {
        const MapPass pass =
            forEachEmission(compiled, *m_input, m_splitPoints, cancellation, [](const Emission &) { return true; });
        if (pass.failure && pass.wholeRows > 0)
            shuffleRows(pass.wholeRows);
    }
    return m_uncombined.get();
}

std::unique_ptr<const ReducerInputs> WholeRun::shuffled(std::optional<qint64> bufferBytes) const
{
    Job changed = job;
    changed.shuffle.bufferBytes = bufferBytes.value_or(job.shuffle.bufferBytes);
    return shuffleJob(changed, {.rowLimit = m_rowLimit, .cancellation = cancellation});
}

void WholeRun::combine(GroupStream &groups, RecordSink &out) const
{
    const TaskRules code = newCode();
    while (groups.nextGroup())
        code.machine->combine(groups, out);
}

void WholeRun::reduce(GroupStream &groups, LineSink &out) const
{
    const TaskRules code = newCode();
    while (groups.nextGroup())
        code.machine->reduce(groups, out);
}

std::unique_ptr<ReduceReplay> WholeRun::replay(const ReducerInputs &inputs, int reducer,
                                               const Variation &variation) const
{
    return std::make_unique<SnippetReplay>(*this, inputs, reducer, variation);
}

} // namespace shufflescope::checks
