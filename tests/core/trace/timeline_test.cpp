#include "core/job/job_file.h"
#include "core/lesson/bookmarks.h"
#include "core/lesson/rehearsal.h"
#include "core/trace/clock.h"
#include "core/trace/queries.h"
#include "core/trace/task_state.h"
#include "core/trace/tracing.h"
#include "tests/core/support/conformance_jobs.h"
#include "tests/core/support/files.h"

#include <QSet>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

Job openingJob()
{
    return loadJob(sourcePath("sample-data/secondary-sort.toml"));
}

/// The bytes of the ring that some records and their index entries take, each as often as it is taken.
QList<qint64> bytesTaken(const Trace &trace, std::span<const RecordId> records)
{
    QList<qint64> bytes;
    for (const RecordId id : records) {
        const TracedRecord &record = trace.records[id];
        for (qint64 byte = 0; byte < record.bytes(); ++byte)
            bytes += (record.ring.keyStart + byte) % trace.plan.shuffle.bufferBytes;
        for (qint64 byte = 0; byte < 16; ++byte)
            bytes += (record.ring.indexStart + byte) % trace.plan.shuffle.bufferBytes;
    }
    return bytes;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void mapsRunSideBySideAndThenReducers()
    {
        const auto trace = traceJob(openingJob());
        const auto firstTick = [&](const auto &task) { return trace->steps[task.timeline.begin].tick; };
        const auto lastTick = [&](const auto &task) { return trace->steps[task.timeline.end - 1].tick; };
        QCOMPARE(firstTick(trace->maps[0]), firstTick(trace->maps[1]));
        for (const TracedReducer &reducer : trace->reducers) {
            QCOMPARE(firstTick(reducer), firstTick(trace->reducers[0]));
            QVERIFY(firstTick(reducer) > std::max(lastTick(trace->maps[0]), lastTick(trace->maps[1])));
        }
        const int firstEmit = trace->steps[trace->maps[0].timeline.begin + 1].tick;
        QCOMPARE(countersAtTick(*trace, firstEmit)[Counter::MapInputRecords], 2);
        QCOMPARE(countersAtTick(*trace, trace->steps.back().tick), trace->steps.back().counters);
    }

    void theReducerWithTooMuchEndsLast()
    {
        Job job = openingJob();
        job.mapJava = "emit(second % 4 == 0 ? first : 3, second, second);";
        const auto trace = traceJob(job);
        const int nearEnd = trace->steps.back().tick * 19 / 20;
        for (int reducer = 0; reducer < 3; ++reducer)
            QCOMPARE(stateAtTick(*trace, trace->reducers[reducer].timeline, nearEnd).hasEnded, reducer != 0);
    }

    void groupingKeepsOneRecordAheadOfReduce()
    {
        Job job = openingJob();
        job.input = {.text = "1 1\n1 2\n2 3\n3 4\n", .columns = job.input.columns};
        job.partition = {};
        const auto trace = traceJob(job);
        QString story;
        for (const Step &step : trace->steps) {
            if (step.kind() == StepKind::GroupCompare)
                story += step.comparison()->verdict.result == 0 ? '=' : '|';
            if (step.kind() == StepKind::CallStart)
                story += '(';
            if (step.kind() == StepKind::ValueRead)
                story += trace->records[step.record()].valueFields[0];
        }
        QCOMPARE(story, "=(1|2|(3(4");
    }

    void theMapWritesOnBesideASpillAndOverwritesNothing()
    {
        int besideSpills = 0;
        for (const int bufferBytes : {100, 320, 333, 500}) {
            for (const double spillPercent : {0.3, 0.5, 0.8, 1.0}) {
                Job job = openingJob();
                job.shuffle = {bufferBytes, spillPercent};
                const auto trace = traceJob(job);
                for (int step = 0; step <= trace->lastStep(); ++step) {
                    const TaskState state = stateAfter(*trace, step);
                    if (trace->steps[step].kind() != StepKind::Store || state.draining.spill < 0)
                        continue;
                    ++besideSpills;
                    const auto stored =
                        std::span(trace->spills[state.filling.spill].arrivals).first(state.filling.stored);
                    const QList<qint64> bytes =
                        bytesTaken(*trace, trace->spills[state.draining.spill].arrivals) + bytesTaken(*trace, stored);
                    QCOMPARE(QSet<qint64>(bytes.begin(), bytes.end()).size(), bytes.size());
                }
            }
        }
        QVERIFY(besideSpills > 100);
    }

    void theTopOfTheHeapIsWhatTheEngineTakes_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"engine-merge-passes", "engine-many-maps", "mistake-never-zero"})
            QTest::newRow(name) << name;
    }

    void theTopOfTheHeapIsWhatTheEngineTakes()
    {
        QFETCH(QString, name);
        Job job = conformanceJob(name);
        job.shuffle.bufferBytes = std::min<qint64>(job.shuffle.bufferBytes, 200);
        const auto trace = traceJob(job);
        size_t largestHeap = 0;
        for (int step = 0; step <= trace->lastStep(); ++step) {
            if (const auto *take = trace->steps[step].as<event::MergeTake>()) {
                const std::vector<int> heap = stateAfter(*trace, step - 1).merging.heap;
                QCOMPARE(heap.front(), take->input);
                largestHeap = std::max(largestHeap, heap.size());
            }
        }
        QVERIFY(largestHeap >= 3);
    }

    void aBookmarkFindsItsStepAgain()
    {
        for (const Job &job :
             {openingJob(), conformanceJob("course-top-two-items"), conformanceJob("error-number-format")}) {
            const auto trace = traceJob(job);
            for (int step = 0; step <= trace->lastStep(); ++step)
                QCOMPARE(stepOf(*trace, bookmarkAt(*trace, step)), step);
        }
    }

    void aPageMayGoFromGroupingToACallThatNowComesEarlier()
    {
        Lesson lesson;
        LessonPage &page = lesson.pages.emplace_back(LessonPage{.job = openingJob()});
        page.from = LessonStop{StepKind::GroupEnd};
        page.to = LessonStop{StepKind::CallStart};
        const RehearsedPage rehearsed = rehearse(lesson).at(0);
        QCOMPARE(traceJob(page.job)->steps[rehearsed.to].kind(), StepKind::CallStart);
        QVERIFY(rehearsed.from < rehearsed.to);

        page.to = LessonStop{StepKind::Fetch};
        QVERIFY_THROWS_EXCEPTION(Error, rehearse(lesson));
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
