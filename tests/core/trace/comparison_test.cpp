#include "core/job/job_file.h"
#include "core/trace/comparison.h"
#include "core/trace/tracing.h"
#include "tests/core/support/files.h"

#include <QTest>

using namespace shufflescope;

class ComparisonTest : public QObject {
    Q_OBJECT

    const Job m_job = loadJob(test::sourcePath("tests/conformance/course-secondary-sort-cluster/job.toml"));
    const std::shared_ptr<const Trace> m_trace = traceJob(m_job);

    std::shared_ptr<const Trace> traceWith(const std::function<void(Job &)> &change) const
    {
        Job job = m_job;
        change(job);
        return traceJob(job);
    }

    qint64 differingLines(const Trace &other) const
    {
        qint64 count = 0;
        for (const auto &part : pairOutputs(*m_trace, other))
            count += std::ranges::count(part, true, &LinePair::differs);
        return count;
    }

private slots:
    void equalRunsDoNotDiffer()
    {
        const auto again = traceJob(m_job);
        QVERIFY(changesBetween(m_job, m_job).empty());
        QVERIFY(!partingStep(*m_trace, *again));
        QCOMPARE(differingLines(*again), 0);
    }

    void onlyTheSignOfAResultCounts()
    {
        const auto other = traceWith([](Job &job) {
            job.setJava(CodePlace::Sort, "public int compareTo(IntPair o) {"
                                         " return first != o.first ? first - o.first : second - o.second; }");
        });
        QCOMPARE(changesBetween(m_job, other->job).size(), 1U);
        QVERIFY(!partingStep(*m_trace, *other));
    }

    void partsWhereTheChangeFirstActs()
    {
        const auto kindAtParting = [this](const std::function<void(Job &)> &change) {
            const auto other = traceWith(change);
            return other->steps.at(partingStep(*m_trace, *other).value()).kind();
        };
        QCOMPARE(kindAtParting([](Job &job) { job.sort = {{{"first"}, {"second", true}}}; }), StepKind::SortCompare);
        QCOMPARE(kindAtParting([](Job &job) { job.partition.reducers = 3; }), StepKind::Place);
        QCOMPARE(kindAtParting([](Job &job) { job.shuffle.bufferBytes /= 2; }), StepKind::BufferFull);
        QCOMPARE(kindAtParting([](Job &job) { job.group = {}; }), StepKind::GroupCompare);
        QCOMPARE(kindAtParting([](Job &job) { job.reduceJava.replace("---", "==="); }), StepKind::CallStart);
        QCOMPARE(kindAtParting([](Job &job) { job.mapJava = "emit(first / 0, second, second);"; }), StepKind::Failure);
    }

    void marksOnlyTheLinesThatWereAdded()
    {
        const auto other = traceWith([](Job &job) { job.group = {}; });
        const auto lines = [](const Trace &trace) { return trace.steps.back().counters[Counter::ReduceOutputRecords]; };
        QVERIFY(lines(*other) > lines(*m_trace));
        QCOMPARE(differingLines(*other), lines(*other) - lines(*m_trace));
    }

    void pairsEveryLineOnceAndInOrder()
    {
        const auto other = traceWith([](Job &job) { job.partition.reducers = 3; });
        const auto parts = pairOutputs(*m_trace, *other);
        QCOMPARE(parts.size(), 3U);
        for (size_t reducer = 0; reducer < parts.size(); ++reducer) {
            int first = 0;
            int second = 0;
            for (const LinePair &pair : parts[reducer]) {
                QVERIFY(pair.first < 0 || pair.first == first++);
                QVERIFY(pair.second < 0 || pair.second == second++);
            }
            QCOMPARE(first, reducer < 2 ? std::ssize(m_trace->reducers[reducer].lines) : 0);
            QCOMPARE(second, std::ssize(other->reducers[reducer].lines));
        }
    }

    void namesWhatChanged()
    {
        Job before = m_job;
        before.sort = {};
        before.reduceJava = "int n = 0;\nwrite(n);\nwrite(key);\n";
        Job after = before;
        after.sort.by = {{"first"}, {"second", true}};
        after.reduceJava = "int n = 0;\n  write(n + 1);\nwrite(key);\n";
        after.shuffle.mergeFactor = 2;
        QStringList told;
        for (const JobChange &change : changesBetween(before, after))
            told += change.part.text() + ": " + change.before.text() + " -> " + change.after.text();
        QCOMPARE(told, QStringList({"Sort comparator: first, second -> first, second descending",
                                    "Merge factor: 10 -> 2", "Reduce code: write(n); -> write(n + 1);"}));
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
