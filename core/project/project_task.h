#pragma once

#include "core/project/code_watcher.h"
#include "core/project/project_comparator.h"
#include "core/project/project_job.h"

#include <array>

namespace shufflescope {

/// One task of a project's job. The work is done by an object of shufflescope.hadoop.Task, on the driver's machine or
/// on one of the task's own. This makes its exceptions into errors, and stops code that would never end.
class ProjectTask final : public TaskCode {
public:
    ProjectTask(Session &session, ProjectJob &job, TaskName name);
    ~ProjectTask() override;
    Q_DISABLE_COPY_MOVE(ProjectTask)

    void start();
    void map(MapContext &context) override;
    /// In place of start() and map(): only reads and shows the split's first rows.
    void showRows(MapContext &context, qint64 most);
    void finishMap() override { commit(); }
    void combine(GroupStream &groups, RecordSink &out) override;
    void reduce(GroupStream &groups, TaskOutput &out) override;
    /// As on Hadoop, a task makes its sort comparator even if it never compares two keys.
    [[nodiscard]] const KeyOrder &sortOrder() override
    {
        m_sort.comparator();
        return m_sort;
    }
    void renewSortOrder() override { m_sort.renew(); }
    [[nodiscard]] const KeyOrder &combineOrder() override { return m_combine; }
    [[nodiscard]] const KeyOrder &groupOrder() override { return m_group; }

    /// Of the key or the value that the map or the combiner has just written.
    std::vector<NamedField> fieldsOfWritten(bool isKey);
    /// That key and that value themselves, and the task's Configuration. Requires a map task that has written.
    std::array<java::Object *, 3> lastWritten();

    /// Null unless the job is watched.
    [[nodiscard]] CodeWatcher *watcher() { return m_watcher ? &*m_watcher : nullptr; }

    /// Whether decode() can stand in for the `readFields` of such a key and such a value. Never in a job that is
    /// watched.
    bool findDecoders(java::Object *key, java::Object *value);
    /// If it returns false, `readFields` has to run after all.
    [[nodiscard]] bool decode(RecordView record, java::Object *key, java::Object *value) const
    {
        return m_keyDecoder && m_valueDecoder && m_keyDecoder->fill(key, record.key) &&
               m_valueDecoder->fill(value, record.value);
    }

    // The natives report each record here.
    void countRow(MapContext &context, qint64 bytesRead);
    void countRecordRead();
    void countRecordWritten(qint64 bytesEmitted = 0);

private:
    /// One of the task's comparators, which is asked for when it is first needed.
    class Order final : public KeyOrder {
    public:
        Order(ProjectTask &task, OrderUse use) : m_task(task), m_use(use) {}

        ProjectComparator &comparator() const { return m_comparator ? *m_comparator : create(); }
        void renew();

        [[nodiscard]] int compare(Bytes a, Bytes b) const override;
        [[nodiscard]] Verdict judge(Bytes a, Bytes b) const override;
        [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override
        {
            return comparator().prefixOf(key, start);
        }
        [[nodiscard]] bool isInert() const override { return comparator().isInert(); }

    private:
        ProjectComparator &create() const;

        ProjectTask &m_task;
        OrderUse m_use;
        mutable std::optional<ProjectComparator> m_comparator;
    };

    template <typename Code, typename Blame> auto guarded(const Code &code, const Blame &blame);
    java::Value call(QStringView className, const QString &method, std::initializer_list<java::Value> arguments);
    void runOverGroups(QStringView className, const QString &method, const TaskChannels &channels);
    void blameRow(Error &error);
    [[nodiscard]] bool isWatched() const;
    void renewSteps();
    void commit();

    Session &m_session;
    ProjectJob &m_job;
    const ProjectLimits &m_limits;
    TaskName m_name;
    std::unique_ptr<java::Machine> m_ownMachine;
    java::Machine &m_machine;
    Override<java::Machine *> m_running;
    java::Machine::Root m_task;
    Order m_sort{*this, OrderUse::Sort};
    Order m_combine{*this, OrderUse::Combine};
    Order m_group{*this, OrderUse::Group};
    std::optional<FieldDecoder> m_keyDecoder;
    std::optional<FieldDecoder> m_valueDecoder;
    bool m_hasSoughtDecoders = false;
    /// Only in a job that is watched.
    std::optional<CodeWatcher> m_watcher;

    qint64 m_splitBytes;
    qint64 m_bytesReported = 0;
    qint64 m_rows = 0;
    qint64 m_recordsRead = 0;
    qint64 m_bytesEmitted = 0;
    /// Since the last record that was read.
    qint64 m_recordsInARow = 0;
    qint64 m_bytesInARow = 0;
};

/// Stops the program if a reader has given more rows than a split of that size can have.
void checkRowCount(const Session &session, qint64 rows, qint64 splitBytes);

} // namespace shufflescope
