#include "core/export/counters_json.h"
#include "core/job/job_file.h"
#include "core/rules/run_job.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"
#include "core/trace/task_state.h"
#include "core/trace/tracing.h"
#include "tests/core/support/conformance_jobs.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QJsonArray toJson(const Trace &trace, const std::vector<RecordId> &records)
{
    QJsonArray texts;
    for (const RecordId id : records)
        texts += (trace.records[id].keyFields + trace.records[id].valueFields).join('\t');
    return texts;
}

QJsonArray segmentsToJson(const Trace &trace, const std::vector<int> &segments)
{
    QJsonArray partitions;
    for (const int segment : segments)
        partitions.append(toJson(trace, trace.segments[segment].records));
    return partitions;
}

/// stages.json, put together from the steps that a viewer sees.
QJsonObject stagesOfSteps(const Trace &trace)
{
    QJsonArray maps;
    QJsonArray spills;
    QJsonArray reducers;
    std::vector<std::vector<RecordId>> groups;
    int comparisons = 0;
    for (const Step &step : trace.steps) {
        if (step.kind() == StepKind::SortCompare)
            ++comparisons;
        if (const auto *end = step.as<event::SpillEnd>()) {
            spills += QJsonObject{{"comparisons", std::exchange(comparisons, 0)},
                                  {"partitions", segmentsToJson(trace, trace.spills[end->spill].segments)}};
        }
        if (step.kind() == StepKind::MapEnd) {
            maps += QJsonObject{{"spills", std::exchange(spills, {})},
                                {"output", segmentsToJson(trace, trace.maps[step.map].output)}};
        }
        if (step.kind() == StepKind::GroupStart)
            groups = {{streamOf(trace, step.reducer).front()}};
        if (step.kind() == StepKind::GroupCompare)
            (step.comparison()->verdict.result == 0 ? groups.back() : groups.emplace_back()).push_back(step.other());
        if (step.kind() == StepKind::ReducerEnd) {
            QJsonArray texts;
            for (const std::vector<RecordId> &group : std::exchange(groups, {}))
                texts.append(toJson(trace, group));
            reducers += QJsonObject{{"groups", texts}};
        }
    }
    return {{"maps", maps}, {"reducers", reducers}};
}

Job numbersJob(int rows)
{
    Job job;
    job.input.text = QString();
    for (int row = 0; row < rows; ++row)
        *job.input.text += QString::number(row * 7 % 100) + '\n';
    job.input.columns = {{"n", ScalarType::Int}};
    job.key.fields = {{"n", FieldType::IntWritable}};
    return job;
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatHadoopDid_data()
    {
        QTest::addColumn<QString>("expected");
        for (const QFileInfo &folder :
             QDir(sourcePath("tests/conformance")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QFile::exists(folder.filePath() + "/expected/stages.json"))
                QTest::newRow(qPrintable(folder.fileName())) << folder.filePath() + "/expected/";
        }
    }

    void showsWhatHadoopDid()
    {
        QFETCH(QString, expected);
        const auto trace = traceJob(conformanceJob(QTest::currentDataTag()), {.recordLimit = 100000});
        QVERIFY(trace && !trace->failure);
        QCOMPARE(stagesOfSteps(*trace), QJsonDocument::fromJson(readFile(expected + "stages.json")).object());
        QCOMPARE(QJsonDocument::fromJson(countersToJson(trace->steps.back().counters)),
                 QJsonDocument::fromJson(readFile(expected + "counters.json")));

        for (int reducer = 0; reducer < std::ssize(trace->reducers); ++reducer) {
            QString text;
            for (const TracedOutputLine &line : trace->reducers[reducer].lines) {
                text += line.text + '\n';
                QCOMPARE(trace->steps[line.step].call(), line.call);
            }
            QCOMPARE(text.toUtf8(), readFile(expected + QString::asprintf("part-r-%05d", reducer)));
        }
        for (int step = 0; step <= trace->lastStep(); ++step) {
            if (const auto *end = trace->steps[step].as<event::SortEnd>()) {
                const TracedSpill &spill = trace->spills[end->spill];
                QCOMPARE(slotsAfter(spill, stateAfter(*trace, step).draining.swaps), spill.sorted);
            }
        }
    }

    void failureEndsAtItsRecord_data()
    {
        QTest::addColumn<int>("phase");
        QTest::addColumn<QString>("key");
        QTest::newRow("error-illegal-partition") << int(Phase::Partition) << "(132, 1512, 1644)";
        QTest::newRow("error-division-by-zero") << int(Phase::Sort) << ", 0, ";
        QTest::newRow("error-number-format") << int(Phase::Map) << "";
    }

    void failureEndsAtItsRecord()
    {
        QFETCH(int, phase);
        QFETCH(QString, key);
        const auto trace = traceJob(conformanceJob(QTest::currentDataTag()));
        const Step &last = trace->steps.back();
        QCOMPARE(last.kind(), StepKind::Failure);
        QCOMPARE(int(last.phase), phase);
        const auto textOf = [&](RecordId id) { return id < 0 ? QString() : keyText(*trace, id); };
        const QString keys = textOf(last.record()) + textOf(last.other());
        QVERIFY2(keys.contains(key) && keys.isEmpty() == key.isEmpty(), qPrintable(keys));
    }

    void followsRecordThroughCombiner()
    {
        const auto trace = traceJob(conformanceJob("course-word-count"));
        QCOMPARE(keyText(*trace, 0), "the");
        using Kind = Waypoint::Kind;
        std::vector<std::pair<Kind, qint64>> path;
        for (const Waypoint &waypoint : pathOf(*trace, 0))
            path.emplace_back(waypoint.kind, waypoint.number);
        const Step &call = trace->steps[pathOf(*trace, 0).back().step];
        QCOMPARE(keyText(*trace, call.record()), "the");
        const std::vector<std::pair<Kind, qint64>> expected = {
            {Kind::Line, 1},      {Kind::Map, 0},
            {Kind::Partition, 0}, {Kind::Combiner, 0},
            {Kind::Spill, 0},     {Kind::Combiner, 0},
            {Kind::Reducer, 0},   {Kind::Group, trace->calls[call.call()].number + 1}};
        QCOMPARE(path, expected);
    }

    void printedLinesSitAtTheirSteps()
    {
        Job job = numbersJob(3);
        job.mapJava = "System.out.println(\"before \" + n); emit(n); System.out.println(\"after \" + n);";
        job.reduceJava = "System.out.println(\"reduce \" + key);";
        const auto trace = traceJob(job);
        QCOMPARE(trace->console.size(), 9U);
        for (const ConsoleLine &line : trace->console) {
            const Step &step = trace->steps[line.step];
            QCOMPARE(keyText(*trace, step.record()), line.text.section(' ', 1));
            QCOMPARE(step.phase == Phase::Reduce, line.place == CodePlace::Reduce);
        }
    }

    void largeJobGivesItsFirstRows()
    {
        QVERIFY(traceJob(numbersJob(50), {.recordLimit = 50}));
        QVERIFY(!traceJob(numbersJob(51), {.recordLimit = 50}));
        QCOMPARE(traceFirstRows(numbersJob(500), {.recordLimit = 50})->records.size(), 50U);
    }

    void fewRecordsOnManyReducersAreAnimated()
    {
        Job job = numbersJob(200);
        job.partition = {maxReducers, {"n"}, {}, false, {}};
        job.shuffle.bufferBytes = 1;
        QVERIFY(traceJob(job));
        job.input.recordsPerMap = 1;
        QVERIFY(traceJob(job));
    }

    void aRefusalNamesTheLimitThatWasPassed()
    {
        const auto limitOf = [](const Job &job) { return tryToTrace(job, {.recordLimit = 500}).passedLimit.text(); };
        Job job = numbersJob(3000);
        QVERIFY(limitOf(job).contains("500 records"));
        job.mapJava = "if (n < 0) emit(n);";
        QVERIFY(limitOf(job).contains("2500 rows"));
        job = numbersJob(500);
        job.partition = {maxReducers, {"n"}, {}, false, {}};
        job.input.recordsPerMap = 1;
        QVERIFY(limitOf(job).contains("MiB"));
    }

    void rerunKeepsPhaseAndTask()
    {
        Job job = conformanceJob("course-secondary-sort-cluster");
        const auto before = traceJob(job);
        job.sort.by[1].descending = true;
        job.shuffle.bufferBytes = 200;
        const auto after = traceJob(job);
        for (int step = 0; step <= before->lastStep(); ++step) {
            const Step &was = before->steps[step];
            const Step &is = after->steps[matchingStep(*before, step, *after)];
            QCOMPARE(std::tie(is.phase, is.map, is.reducer), std::tie(was.phase, was.map, was.reducer));
        }
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
