#include "core/engine/shortcuts/cores.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/made_up_job.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Enough for shared sorts, spills on a second thread, spill files on disk and reading ahead. Most keys tie.
Job largeJob()
{
    static const QByteArray rows = numberedPairs(45'000, 5'000);
    Job job = jobOverPairs(rows);
    job.shuffle.bufferBytes = 420'000;
    return job;
}

QString comparator(const QString &statements)
{
    return "public int compareTo(Key o) { " + statements + " return Integer.compare(first, o.first); }";
}

} // namespace

/// Qt is not built for ThreadSanitizer, which so misreads the end of Qt Test's watchdog. The engine uses neither name.
extern "C" const char *__tsan_default_suppressions()
{
    return "race:QWaitCondition\ncalled_from_lib:libQt6Test.so\n";
}

/// Threads change neither a byte nor the first error. ThreadSanitizer runs this too.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    /// On Windows this needs cmake/windows/thread_start.cpp.
    void threadsThatEndAtOnceCanBeAwaited()
    {
        constexpr int tasks = 4000;
        Cores cores(8);
        std::atomic<int> done = 0;
        const auto step = [&] { ++done; };
        cores.runTasks(tasks, 4, [&] { return [&](int /*task*/) { cores.startBeforeWaiting(step)->wait(); }; });
        QCOMPARE(done.load(), tasks);
    }

    void giveThePlainRunsResult_data()
    {
        QTest::addColumn<Job>("job");
        QTest::addColumn<bool>("fails");
        const auto add = [](const char *name, bool fails, const std::function<void(Job &)> &change) {
            Job job = largeJob();
            change(job);
            QTest::newRow(name) << job << fails;
        };
        add("one map", false, [](Job &) {});
        add("merge passes", false, [](Job &job) { job.shuffle = {.bufferBytes = 100'000, .mergeFactor = 3}; });
        add("maps and reducers", false, [](Job &job) {
            job.input.recordsPerMap = 16'000;
            job.partition = {.reducers = 3, .by = {"first"}};
        });
        add("text beyond the prefix", false, [](Job &job) {
            job.key.fields = {{"name", FieldType::Text}};
            job.mapJava = R"(emit("a long opening " + first, second);)";
            job.shuffle.bufferBytes *= 2;
        });
        add("Java comparator and combiner", false, [](Job &job) {
            job.sort.java = comparator("");
            job.combineJava = "int last = 0; for (IntWritable v : values) last = v.get(); emit(key.getFirst(), last);";
        });
        add("comparator fails in many ranges", true, [](Job &job) {
            job.sort.java = comparator("if (first % 500 == 7 && o.first == first + 1) return 1 / (first - first);");
        });
        add("a spill fails before the map does", true, [](Job &job) {
            job.sort.java = comparator("if (first == 4321 && o.first == 4321) return 1 / (first - first);");
            job.mapJava = "emit(first, second / (second - 14100));";
        });
        add("several maps fail", true, [](Job &job) {
            job.input.recordsPerMap = 15'000;
            job.mapJava = "emit(first, 1 / ((second - 14990) * (second / 15000 == 0 ? 1 : 0)));";
        });
        add("Java merges while Java reduces", false, [](Job &job) {
            job.sort.java = comparator("");
            job.reduceJava = "for (IntWritable value : values) write(value, key);";
        });
        add("a streamed merge fails after reduce does", true, [](Job &job) {
            job.mapJava = "emit(second == 0 ? 1000001 : second == 20000 ? 1000002 : first, second);";
            job.sort.java = comparator("if (first + o.first == 2000003) return 1 / (first - first);");
            job.reduceJava = "write(1 / (key.getFirst() - 100));";
        });
        add("reduce fails while the merge reads ahead", true,
            [](Job &job) { job.reduceJava = "write(1 / (key.getFirst() - 100));"; });
    }

    void giveThePlainRunsResult()
    {
        QFETCH(Job, job);
        QFETCH(bool, fails);
        Observer silent;
        const EngineOutcome plain = outcomeOf(job, {.observer = &silent});
        QVERIFY2(plain.error.has_value() == fails, qPrintable(plain.errorText()));
        QVERIFY(!fails || plain.error->kind == Error::Kind::JobFailed);
        for (const int threads : {2, 6}) {
            double done = 0;
            const auto progress = [&](const Progress &now) {
                QVERIFY(now.ofMaps + now.ofReducers >= std::exchange(done, now.ofMaps + now.ofReducers));
            };
            QCOMPARE(outcomeOf(job, {.threads = threads, .progress = progress}).digest(), plain.digest());
            QCOMPARE(done == 2, !fails);
        }
    }

    void shareOnlyAnInertSortOfAJobThatIsNotPure_data()
    {
        QTest::addColumn<MadeUpSpec>("spec");
        const auto add = [](const char *name, const std::function<void(MadeUpSpec &)> &change) {
            MadeUpSpec spec = {.maps = 3, .recordsPerMap = 12'000, .shuffle = {.bufferBytes = 200'000}};
            change(spec);
            QTest::newRow(name) << spec;
        };
        add("last spills outlive their maps", [](MadeUpSpec &) {});
        add("one spill in each map", [](MadeUpSpec &spec) { spec = {.maps = 2, .recordsPerMap = 33'000}; });
        add("one long map", [](MadeUpSpec &spec) { spec = {.recordsPerMap = 40'000}; });
        add("prefixes that are cut short", [](MadeUpSpec &spec) { spec.order = MadeUpOrder::Kind::CutShort; });
        add("refused keys", [](MadeUpSpec &spec) { spec.order = MadeUpOrder::Kind::RefusesNaN; });
        add("merge passes and reducers", [](MadeUpSpec &spec) {
            spec.shuffle = {.bufferBytes = 100'000, .mergeFactor = 3};
            spec.reducers = 2;
        });
        add("a combiner", [](MadeUpSpec &spec) {
            spec = {.recordsPerMap = 40'000, .combines = true, .order = MadeUpOrder::Kind::CutShort};
        });
        add("a map fails while the one before spills", [](MadeUpSpec &spec) { spec.failingMap = 1; });
        add("an order that is not inert", [](MadeUpSpec &spec) { spec.isInert = false; });
    }

    void shareOnlyAnInertSortOfAJobThatIsNotPure()
    {
        QFETCH(MadeUpSpec, spec);
        Observer silent;
        const MadeUpOutcome plain = outcomeOf(spec, {.observer = &silent});
        QVERIFY(!plain.usedOtherThreads);
        for (const int threads : {2, 6}) {
            const MadeUpOutcome fast = outcomeOf(spec, {.threads = threads});
            QCOMPARE(fast.digest, plain.digest);
            QVERIFY(!fast.brokeContract);
            QCOMPARE(fast.usedOtherThreads, spec.isInert);
        }
    }

    void stopWhenCancelled_data()
    {
        QTest::addColumn<Progress::Phase>("phase");
        QTest::newRow("map") << Progress::Phase::Map;
        QTest::newRow("merge") << Progress::Phase::Merge;
        QTest::newRow("reduce") << Progress::Phase::Reduce;
    }

    void stopWhenCancelled()
    {
        QFETCH(Progress::Phase, phase);
        JobOptions options = {.threads = 4};
        options.progress = [&](const Progress &now) {
            if (now.phase == phase && (phase == Progress::Phase::Reduce ? now.ofReducers > 0 : now.ofMaps > 0.5))
                options.cancellation.request();
        };
        const EngineOutcome outcome = outcomeOf(largeJob(), options);
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
