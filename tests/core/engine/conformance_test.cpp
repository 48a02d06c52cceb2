#include "core/export/counters_json.h"
#include "core/export/stages_writer.h"
#include "core/job/job_file.h"
#include "core/storage/part_folder.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QByteArray normalised(const QByteArray &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return document.isNull() ? "not JSON: " + json : document.toJson(QJsonDocument::Compact);
}

} // namespace

/// Every job in tests/conformance gives what real Hadoop gave.
class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void matchesHadoop_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<int>("threads");
        const QDir cases(sourcePath("tests/conformance"));
        int count = 0;
        for (const QString &name : cases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!cases.exists(name + "/job.toml"))
                continue;
            ++count;
            QTest::addRow("%s, observed", qPrintable(name)) << cases.filePath(name) << 0;
            for (const int threads : {1, 2, 5})
                QTest::addRow("%s, %d threads", qPrintable(name), threads) << cases.filePath(name) << threads;
        }
        QVERIFY(count >= 70);
    }

    void matchesHadoop()
    {
        QFETCH(QString, folder);
        QFETCH(int, threads);
        const QDir expected(folder + "/expected");
        const Job job = loadJob(folder + "/job.toml");
        QBuffer stages;
        stages.open(QIODevice::WriteOnly);
        const auto observer = threads == 0 ? newStagesWriter(job, stages) : nullptr;

        const EngineOutcome outcome = outcomeOf(job, {.observer = observer.get(), .threads = threads});

        if (expected.exists("error.txt")) {
            QVERIFY(outcome.error);
            QVERIFY2(outcome.error->kind == Error::Kind::JobFailed, qPrintable(outcome.errorText()));
            QCOMPARE(outcome.error->javaException.toUtf8() + '\n', readFile(expected.filePath("error.txt")));
            QVERIFY(!outcome.error->records.isEmpty());
            return;
        }
        QCOMPARE(outcome.errorText(), QString());
        QCOMPARE(outcome.parts.size(), expected.entryList({"part-r-*"}).size());
        for (int reducer = 0; reducer < outcome.parts.size(); ++reducer)
            QCOMPARE(outcome.parts[reducer], readFile(expected.filePath(partFileName(reducer))));
        QCOMPARE(countersToJson(outcome.summary.counters), readFile(expected.filePath("counters.json")));
        if (observer)
            QCOMPARE(normalised(stages.data()), normalised(readFile(expected.filePath("stages.json"))));
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
