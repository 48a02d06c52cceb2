#include "tests/core/support/java_runs.h"

#include "core/record/wire.h"

namespace shufflescope::test {
namespace {

class NumberedGroup final : public GroupReader {
public:
    explicit NumberedGroup(int size) : m_size(size) { fill(1); }

    [[nodiscard]] RecordView current() const override { return {m_key, m_value}; }
    [[nodiscard]] bool hasNext() const override { return m_taken < m_size; }

    RecordView next() override
    {
        fill(++m_taken);
        return current();
    }

private:
    void fill(int number)
    {
        m_key = pairKeyBytes(number, std::string(1, static_cast<char>('a' + (number - 1) % 26)).c_str());
        m_value.clear();
        appendField(m_value, FieldType::IntWritable, Scalar(10 * number));
    }

    int m_size;
    int m_taken = 0;
    std::string m_key;
    std::string m_value;
};

class Collector final : public RecordSink, public LineSink {
public:
    explicit Collector(JavaOutcome &outcome) : m_outcome(outcome) {}

    void emitRecord(RecordView record) override { m_outcome.emitted.append(record.key).append(record.value); }

    void writeLine(const OutputLine &line) override
    {
        constexpr size_t longestKept = 1 << 16;
        m_outcome.output += decodeText(FieldType::Text, line.text.substr(0, longestKept)) + u'\n';
        m_outcome.cells.clear();
        for (const OutputCell &cell : line.cells)
            m_outcome.cells += cell.isNumber ? u'N' : u'T';
    }

private:
    JavaOutcome &m_outcome;
};

} // namespace

Job pairJob(CodePlace place, const QString &java)
{
    Job job;
    job.input.columns = {{"first", ScalarType::Int}, {"_"}, {"name"}};
    job.key = {{{"first", FieldType::Int}, {"name", FieldType::String}}, "Pair"};
    job.value = {{{"count", FieldType::IntWritable}}};
    job.setJava(place, java);
    return job;
}

std::string pairKeyBytes(int first, const char *name)
{
    std::string bytes;
    appendField(bytes, FieldType::Int, Scalar(first));
    appendField(bytes, FieldType::String, Scalar(std::string_view(name)));
    return bytes;
}

JavaOutcome runJava(const Job &job, CodePlace place, int groupSize, const Cancellation &cancellation)
{
    JavaOutcome outcome;
    Collector collector(outcome);
    NumberedGroup group(groupSize);
    try {
        const auto program = snippets::compile(job);
        const auto machine =
            program->newMachine([&](CodePlace, const QString &line) { outcome.console += line; }, cancellation);
        const std::vector<Scalar> cells = {1, "skipped", "a"};
        if (place == CodePlace::Map)
            machine->map("1 skipped a", cells, collector);
        else if (place == CodePlace::Combine)
            machine->combine(group, collector);
        else if (place == CodePlace::Reduce)
            machine->reduce(group, collector);
        else if (place == CodePlace::Partition)
            outcome.output = QString::number(machine->partition(group.current(), 7));
        else if (place == CodePlace::Sort)
            outcome.output =
                QString::number(machine->compare(OrderUse::Sort, pairKeyBytes(1, "a"), pairKeyBytes(2, "b")));
        else
            outcome.output =
                QString::number(machine->compare(OrderUse::Group, pairKeyBytes(1, "a"), pairKeyBytes(2, "b")));
    } catch (const Error &error) {
        outcome.error = error;
    }
    return outcome;
}

} // namespace shufflescope::test
