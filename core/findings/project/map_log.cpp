#include "core/findings/project/map_log.h"

#include <QStringDecoder>
#include <QtEndian>

namespace shufflescope::checks {
namespace {

/// Travels as the key of a logged record, whose value is the record itself.
struct Label {
    qint64 line;
    qint64 file;
    std::int32_t partition;
    std::int32_t hash;
};

bool isUtf8(Bytes text)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString decoded = decoder(QByteArrayView(text.data(), std::ssize(text)));
    return !decoder.hasError();
}

} // namespace

/// Stands in for the engine in one map task.
class MapLog::Writer final : public MapContext, public TaskOutput {
public:
    explicit Writer(MapLog &log) : m_log(log), m_writer(log.m_store, 0) {}

    Segment finish() { return m_writer.finish(); }

    [[nodiscard]] bool isWatched() const override { return true; }
    void countRow() override
    {
        m_log.m_cancellation.throwIfRequested();
        ++m_log.m_rows;
    }
    void showRow(const ShownRow &row) override
    {
        if (m_log.m_files.isEmpty() || m_log.m_files.back() != row.file)
            m_log.m_files += row.file;
        m_log.m_now.row = {row.file, row.lineNumber};
        m_log.m_now.text = row.text;
    }
    void showEndOfRows() override { m_log.m_now = {.emitted = m_log.m_now.emitted}; }
    void reportProgress(qint64) override {}
    void showRecord(RecordView) override {}
    void emitRecord(const RecordView &record, const Placement &placement) override
    {
        lookForLoss(record.key);
        lookForLoss(record.value);
        const Label label{m_log.m_now.row.line, m_log.m_files.size() - 1, placement.partition, placement.hash};
        m_wrapped.clear();
        m_wrapped.endAt(putRecord(m_wrapped.extend(mostBytesFor(record)), record));
        m_writer.append(RecordView{{reinterpret_cast<const char *>(&label), sizeof label}, m_wrapped.bytes()});
        ++m_log.m_now.emitted;
    }
    [[nodiscard]] TaskOutput &output() override { return *this; }

    [[nodiscard]] bool wantsLines() const override { return true; }
    void countRecord() override {}
    void writeLine(const OutputLine &line) override { lookForLoss(line.text); }
    void writeAside(const QString &, const OutputLine &line) override { lookForLoss(line.text); }

private:
    void lookForLoss(Bytes written)
    {
        if (!m_log.m_garbled && written.find("\xEF\xBF\xBD") != Bytes::npos && !isUtf8(m_log.m_now.text))
            m_log.m_garbled = m_log.m_now;
    }

    MapLog &m_log;
    SegmentWriter m_writer;
    ByteBuffer m_wrapped;
};

/// A job whose maps emit the log again.
class MapLog::Player final : public JobCode {
public:
    Player(const MapLog &log, const KeyOrder &sort) : m_log(log), m_sort(sort), m_plan(log.jobAfterwards().plan())
    {
        m_plan.splits.resize(log.m_segments.size());
        m_plan.combines = m_plan.isPure = false;
    }

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override
    {
        return std::make_unique<Task>(*this, task.number);
    }
    [[nodiscard]] JobOutline outline() override { return {}; }
    [[nodiscard]] RecordFields describe(RecordView) override { return {}; }

private:
    /// shuffleJob neither groups nor reduces.
    struct Task final : TaskCode {
        Task(const Player &owner, int split) : player(owner), number(split) {}

        void map(MapContext &context) override
        {
            player.m_log.forEachOfMap(number, [&](const Emitted &emitted) {
                context.emitRecord(emitted.record, emitted.placement);
                return true;
            });
        }
        [[nodiscard]] const KeyOrder &sortOrder() override { return player.m_sort; }
        [[nodiscard]] const KeyOrder &groupOrder() override { return player.m_sort; }
        void combine(GroupStream &, RecordSink &) override {}
        void reduce(GroupStream &, TaskOutput &) override {}

        const Player &player;
        int number;
    };

    const MapLog &m_log;
    const KeyOrder &m_sort;
    JobPlan m_plan;
};

MapLog::MapLog(JobCode &job, JobChanges changes, const Cancellation &cancellation)
    : m_cancellation(cancellation), m_store(streamBlockBytes, cancellation)
{
    changes.notice = [this](const Notice &notice) { keep(notice); };
    m_copy = std::make_unique<JobCopy>(job, changes);
    for (int map = 0; !m_failure && map < std::ssize(job.plan().splits); ++map) {
        Writer writer(*this);
        m_failure = javaFailureOf([&] {
            m_copy->run([&](ProjectJob &copy) {
                const auto task = copy.newTask({TaskName::Kind::Map, map});
                task->map(writer);
                task->finishMap();
            });
        });
        writer.showEndOfRows();
        m_segments.push_back(writer.finish());
    }
}

void MapLog::keep(const Notice &notice)
{
    constexpr int mostOfAKind = 100;
    if (m_noticeCounts[notice.details.mid(0, 2) << notice.what]++ < mostOfAKind)
        m_notices.push_back({notice, m_now});
}

bool MapLog::forEachOfMap(size_t map, const std::function<bool(const Emitted &)> &visit) const
{
    const auto stream = m_store.read(m_segments[map]);
    Label label{};
    Emitted emitted = {{}, {}, [&] { return Location{m_files.value(label.file), label.line}; }};
    for (RecordCursor cursor(*stream); cursor.advance();) {
        label = qFromUnaligned<Label>(cursor.record().key.data());
        const char *in = cursor.record().value.data();
        emitted.record = takeRecord(in);
        emitted.placement = {label.partition, label.hash};
        if (!visit(emitted))
            return false;
    }
    return true;
}

void MapLog::forEach(const std::function<bool(const Emitted &)> &visit) const
{
    for (size_t map = 0; map < m_segments.size() && forEachOfMap(map, visit);)
        ++map;
}

std::unique_ptr<const ReducerInputs> MapLog::shuffled(const KeyOrder &sort) const
{
    Player player(*this, sort);
    return shuffleJob(player, {.cancellation = m_cancellation});
}

} // namespace shufflescope::checks
