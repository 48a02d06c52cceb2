#pragma once

#include "core/project/code_watcher.h"
#include "core/project/job_copy.h"
#include "core/project/project_comparator.h"

#include <array>

namespace shufflescope {

/// One plain value within a key or a value: a field of a bean, or what a bare Writable holds.
struct Leaf {
    /// As the letters of Leaves.java.
    enum class Type : char { Text = 'T', Whole = 'W', Float = 'F', Double = 'D', Other = 'O' };

    /// "upFlow", or "address.city". Empty for a bare Writable.
    QString name;
    Type type = Type::Other;
};

/// The comparators, the partitioner and the Writables of a project's job, to try on single records outside any task.
/// It works on a copy of the job. Where the user's code fails, a call throws JobFailed.
class JobProbe {
public:
    /// As for JobCopy. Requires a job with reducers.
    explicit JobProbe(JobCode &job, const JobChanges &changes = {});
    Q_DISABLE_COPY_MOVE(JobProbe)

    [[nodiscard]] const KeyOrder &sortOrder() const { return m_orders[0]; }
    /// The sort comparator again, if the job has no grouping comparator.
    [[nodiscard]] const KeyOrder &groupOrder() const { return m_orders[1]; }
    /// What the partitioner says of new objects that were read from the record. It may be out of range.
    int partitionOf(RecordView record, int reducers);
    /// The class of a comparator that would read keys into objects which it has not made. Empty if there is none.
    QString comparatorWithoutKeys();
    /// How many objects have been asked for an identity hash so far.
    [[nodiscard]] std::uint32_t identityHashes() const;

    std::vector<Leaf> leavesOf(bool isKey);
    /// One for each leaf. That of a null is empty.
    QStringList textsOf(Bytes bytes, bool isKey);
    /// The same key or value with another text in one leaf, which is parsed if that is a number.
    std::string withLeaf(Bytes bytes, bool isKey, int leaf, const QString &text);

private:
    class Order final : public KeyOrder {
    public:
        Order(JobProbe &probe, bool groups) : m_probe(probe), m_groups(groups) {}

        [[nodiscard]] int compare(Bytes a, Bytes b) const override;
        /// With the line of the job's outline on which the user's compare or compareTo has returned.
        [[nodiscard]] Verdict judge(Bytes a, Bytes b) const override;
        [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override;
        /// It is made when it is first needed.
        [[nodiscard]] ProjectComparator &comparator() const;

    private:
        JobProbe &m_probe;
        bool m_groups;
        mutable std::optional<ProjectComparator> m_comparator;
    };

    template <typename Code> auto guarded(const Code &code);
    java::Value call(const QString &method, std::initializer_list<java::Value> arguments);
    /// The Java probe. Since making it runs Java, fetch it before making the other arguments of a call.
    java::Object *probe();

    JobCopy m_copy;
    java::Machine &m_machine;
    java::Machine::Root m_probe;
    QHash<QString, java::Method *> m_methods;
    CodeWatcher m_lines;
    std::array<Order, 2> m_orders;
};

/// Runs a project until it submits the job of that number, and gives a probe of that job. Null if it never does.
/// Throws as Project::run does.
std::unique_ptr<JobProbe> probeJob(const Project &project, int number, const Cancellation &cancellation);

} // namespace shufflescope
