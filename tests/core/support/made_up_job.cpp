#include "tests/core/support/made_up_job.h"

#include "core/export/counters_json.h"

#include <atomic>
#include <random>
#include <thread>

namespace shufflescope::test {
namespace {

std::pair<quint32, quint32> majorAndMinor(Bytes key)
{
    return {qFromBigEndian<quint32>(key.data()), qFromBigEndian<quint32>(key.data() + 4)};
}

template <typename Value> int threeWay(const Value &a, const Value &b)
{
    return a < b ? -1 : b < a ? 1 : 0;
}

class MadeUpJob final : public JobCode, public ResultSink {
public:
    explicit MadeUpJob(const MadeUpSpec &spec)
        : m_spec(spec),
          m_parts(std::max(spec.maps, spec.reducers)), m_plan{
                                                           std::vector<Split>(spec.maps, {.bytes = spec.recordsPerMap}),
                                                           spec.reducers, spec.shuffle, spec.combines, spec.isPure}
    {
    }

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override
    {
        return std::make_unique<Task>(*this, task.number);
    }
    [[nodiscard]] JobOutline outline() override { return {}; }
    [[nodiscard]] RecordFields describe(RecordView) override { return {}; }
    std::unique_ptr<PartWriter> openPart(int number) override { return std::make_unique<Part>(m_parts.at(number)); }
    [[nodiscard]] bool takesPartsConcurrently() const override { return true; }

    MadeUpOutcome run(RunOptions options)
    {
        options.result = this;
        QByteArray digest;
        try {
            const RunSummary summary = runJob(*this, options);
            const auto add = [&](const Counters &counters, const std::vector<qint64> &numbers) {
                digest += countersToJson(counters);
                for (const qint64 number : numbers)
                    digest += QByteArray::number(number) + ' ';
            };
            for (const MapSummary &map : summary.maps) {
                add(map.counters, map.spillBytes);
                add({}, map.recordsByPartition);
            }
            for (const ReducerSummary &reducer : summary.reducers)
                add(reducer.counters, reducer.groupsBySize);
            for (const std::string &part : m_parts)
                digest += "\npart " + QByteArray::number(qulonglong{std::hash<std::string>()(part)});
        } catch (const Error &error) {
            digest = error.text().toUtf8();
        }
        return {"calls " + QByteArray::number(qulonglong{m_calls}) + '\n' + digest, m_brokeContract,
                m_usedOtherThreads};
    }

private:
    struct Part final : PartWriter {
        explicit Part(std::string &to) : text(to) {}
        void writeLine(const OutputLine &line) override { text.append(line.text) += '\n'; }
        std::string &text;
    };

    class Task final : public TaskCode {
    public:
        Task(MadeUpJob &job, int number)
            : m_job(job), m_spec(job.m_spec), m_number(number),
              m_sort(m_spec.order, m_spec.isInert, m_spec.paddingBits, [&job](Bytes a, Bytes b) { job.hear(a, b); })
        {
            m_job.noteCall("start");
            if (++m_job.m_tasksAlive > 1 && !m_spec.isPure)
                m_job.m_brokeContract = true;
        }

        ~Task() override { --m_job.m_tasksAlive; }

        void map(MapContext &context) override
        {
            if (m_number == m_spec.failingMap)
                throw Error(Error::Kind::JobFailed, Message("Engine", "%1").arg(m_number));
            std::mt19937 random(m_spec.seed + m_number);
            for (int row = 0; row < m_spec.recordsPerMap; ++row) {
                context.countRow();
                if (row % 100 == 99)
                    context.reportProgress(row);
                const quint32 major = random() % m_spec.majors;
                const quint32 minor = random() % m_spec.minors;
                const std::string key = MadeUpOrder::keyOf(major, minor);
                // A few values need two bytes for their length.
                std::string value(minor % 61 == 0 ? 130 : minor % 5, 'v');
                if (m_spec.valuesDiffer)
                    value += std::to_string(row);
                m_job.noteCall(key);
                if (m_spec.reducers == 0)
                    context.output().writeLine({key, {}});
                else
                    context.emitRecord({key, value}, {static_cast<int>(major % m_spec.reducers)});
            }
        }

        void finishMap() override { m_job.noteCall("finish"); }

        const KeyOrder &sortOrder() override
        {
            m_job.requireOwnThread();
            return m_sort;
        }

        const KeyOrder &combineOrder() override { return m_byMajor; }
        const KeyOrder &groupOrder() override { return m_byMajor; }

        /// It keeps the first two records of a group, and of some groups none.
        void combine(GroupStream &groups, RecordSink &out) override
        {
            while (groups.nextGroup()) {
                m_job.noteCall(groups.current().value);
                for (int kept = 0; majorAndMinor(groups.current().key).first % 7 != 3 && kept < 2 && groups.hasNext();
                     ++kept)
                    out.emitRecord(groups.next());
            }
        }

        void reduce(GroupStream &groups, TaskOutput &out) override
        {
            while (groups.nextGroup()) {
                m_job.noteCall(groups.current().value);
                while (groups.hasNext()) {
                    const RecordView record = groups.next();
                    out.writeLine({std::string(record.key).append(record.value), {}});
                }
            }
        }

    private:
        struct ByMajor final : KeyOrder {
            [[nodiscard]] int compare(Bytes a, Bytes b) const override
            {
                return a.substr(0, 4).compare(b.substr(0, 4));
            }
        };

        MadeUpJob &m_job;
        const MadeUpSpec &m_spec;
        int m_number;
        MadeUpOrder m_sort;
        ByMajor m_byMajor;
    };

    void requireOwnThread()
    {
        if (!m_spec.isPure && std::this_thread::get_id() != m_thread)
            m_brokeContract = true;
    }

    /// Code that is not pure can tell when it is called, so its calls must come in the plain run's order.
    void noteCall(Bytes about)
    {
        requireOwnThread();
        if (!m_spec.isPure)
            m_calls = 31 * m_calls + std::hash<Bytes>()(about);
    }

    void hear(Bytes a, Bytes b)
    {
        if (std::this_thread::get_id() != m_thread)
            m_usedOtherThreads = true;
        if (m_spec.isInert)
            return;
        requireOwnThread();
        // An order that gives prefixes has agreed to be asked less.
        if (m_spec.order == MadeUpOrder::Kind::Arbitrary && !b.empty()) {
            noteCall(a);
            noteCall(b);
        }
    }

    const MadeUpSpec m_spec;
    std::vector<std::string> m_parts;
    JobPlan m_plan;
    const std::thread::id m_thread = std::this_thread::get_id();
    size_t m_calls = 0;
    std::atomic<int> m_tasksAlive = 0;
    std::atomic<bool> m_brokeContract = false;
    std::atomic<bool> m_usedOtherThreads = false;
};

} // namespace

std::string MadeUpOrder::keyOf(quint32 major, quint32 minor)
{
    std::string key(8, '\0');
    qToBigEndian(major, key.data());
    qToBigEndian(minor, key.data() + 4);
    return key;
}

int MadeUpOrder::compare(Bytes a, Bytes b) const
{
    if (m_listener)
        m_listener(a, b);
    const auto [majorA, minorA] = majorAndMinor(a);
    const auto [majorB, minorB] = majorAndMinor(b);
    switch (m_kind) {
    case Kind::NeverEqual:
        return majorA > majorB ? 1 : -1;
    case Kind::CircularInTies:
        return majorA != majorB ? threeWay(majorA, majorB) : static_cast<int>((minorA % 3 + 4 - minorB % 3) % 3) - 1;
    case Kind::RefusesNaN:
        return minorA % 499 == 0 || minorB % 499 == 0 ? 0 : a.compare(b);
    case Kind::RefusesLowest:
        return majorA == 0 && majorB == 0 ? threeWay(minorB, minorA) : a.compare(b);
    case Kind::Arbitrary:
        return static_cast<int>((31 * majorA + 17 * majorB + minorA) % 3) - 1;
    case Kind::Whole:
    case Kind::CutShort:
        break;
    }
    return a.compare(b);
}

KeyPrefix MadeUpOrder::prefixOf(Bytes key, const PrefixWriter &start) const
{
    if (m_listener)
        m_listener(key, {});
    if (m_kind == Kind::Arbitrary)
        return KeyOrder::prefixOf(key, start);
    const auto [major, minor] = majorAndMinor(key);
    PrefixWriter writer = start;
    writer.add(0, m_paddingBits);
    writer.add(std::uint64_t{major} << 32, 32);
    if (m_kind == Kind::CutShort || m_kind == Kind::NeverEqual || m_kind == Kind::CircularInTies)
        writer.cutShort();
    writer.add(std::uint64_t{minor} << 32, 32);
    if ((m_kind == Kind::RefusesNaN && minor % 499 == 0) || (m_kind == Kind::RefusesLowest && major == 0))
        writer.refuse();
    return writer.prefix();
}

MadeUpOutcome outcomeOf(const MadeUpSpec &spec, RunOptions options)
{
    return MadeUpJob(spec).run(std::move(options));
}

} // namespace shufflescope::test
