#include "tests/core/support/engine_runs.h"

#include "core/export/counters_json.h"

#include <random>

namespace shufflescope::test {
namespace {

struct PartInMemory final : PartWriter {
    explicit PartInMemory(QByteArray &to) : text(to) {}
    void writeLine(const OutputLine &line) override
    {
        text.append(line.text.data(), std::ssize(line.text)).append('\n');
    }
    QByteArray &text;
};

struct PartsInMemory final : ResultSink {
    explicit PartsInMemory(int reducers) : parts(reducers) {}
    std::unique_ptr<PartWriter> openPart(int reducer) override
    {
        return std::make_unique<PartInMemory>(parts.at(reducer));
    }
    [[nodiscard]] bool takesPartsConcurrently() const override { return true; }
    std::vector<QByteArray> parts;
};

} // namespace

QByteArrayList EngineOutcome::lines() const
{
    QByteArrayList all = parts.join().split('\n');
    all.removeLast();
    return all;
}

QByteArray EngineOutcome::digest() const
{
    return errorText().toUtf8() + countersToJson(summary.counters) + parts.join("-- next part --\n");
}

EngineOutcome outcomeOf(const Job &job, JobOptions options)
{
    PartsInMemory sink(job.partition.reducers);
    options.result = &sink;
    EngineOutcome outcome;
    try {
        outcome.summary = runJob(job, options);
        outcome.parts = QByteArrayList(sink.parts.begin(), sink.parts.end());
    } catch (const Error &error) {
        outcome.error = error;
    }
    return outcome;
}

Job jobOverPairs(const QByteArray &rows)
{
    Job job;
    job.input.text = QString::fromUtf8(rows);
    job.input.columns = {{"first", ScalarType::Int}, {"second", ScalarType::Int}};
    job.input.separator = "\t";
    job.input.header = false;
    job.key.fields = {{"first", FieldType::Int}};
    job.value.fields = {{"second", FieldType::IntWritable}};
    return job;
}

QByteArray numberedPairs(int count, int distinct)
{
    std::minstd_rand random;
    QByteArray rows;
    for (int row = 0; row < count; ++row)
        rows += QByteArray::number(static_cast<int>(random() % distinct)) + '\t' + QByteArray::number(row) + '\n';
    return rows;
}

} // namespace shufflescope::test
