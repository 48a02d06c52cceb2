// Whole classes in a job of snippets. The expected results of tests/faults/java are what Hadoop 3.4.2 did with them.

#include "core/export/hadoop/project.h"
#include "core/export/stages_writer.h"
#include "core/job/job_file.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"
#include "tests/core/support/findings_jobs.h"
#include "tests/core/support/project_runs.h"

#include <QBuffer>
#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

Job faultyJob(const QString &name)
{
    return loadJob(sourcePath("tests/faults/java/" + name + ".toml"));
}

} // namespace

class PastedClassesTest : public QObject {
    Q_OBJECT

private slots:
    void runAsOnHadoop_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("findings");
        QTest::newRow("key-and-comparator-together") << "n=1 n=2 n=3"
                                                     << "";
        QTest::newRow("static-initialiser") << "c\t3 b\t2 a\t1"
                                            << "";
        QTest::newRow("set-conf") << "c\t3 b\t2 a\t1"
                                  << "";
        QTest::newRow("float-read-as-int") << "n=1.07793613E9 n=1.07374182E9 n=1.06535322E9"
                                           << "key-not-stored-as-written";
        QTest::newRow("field-recomputed") << "n=1 n=2 n=3"
                                          << "";
        QTest::newRow("qualified-context") << "n=3 n=2 n=1"
                                           << "";
    }

    void runAsOnHadoop()
    {
        const Job job = faultyJob(QTest::currentDataTag());
        const EngineOutcome outcome = outcomeOf(job);
        QCOMPARE(outcome.errorText(), QString());
        QTEST(QString::fromUtf8(outcome.lines().join(' ')), "output");
        QTEST(idsOf(findingsOf(job)), "findings");
    }

    void aDriverThatWouldNotBeHeededIsRefused()
    {
        Job job = faultyJob("driver-names-grouping");
        QVERIFY(outcomeOf(job).errorText().contains("Open it as a project"));
        job.group.java = job.sort.java;
        QCOMPARE(outcomeOf(job).lines().size(), 2);
    }

    void noConstructorIsSupplied()
    {
        const Job job = faultyJob("no-default-constructor");
        const EngineOutcome outcome = outcomeOf(job);
        QVERIFY2(outcome.errorText().contains("java.lang.NoSuchMethodException: mapreduce.B.<init>()"),
                 qUtf8Printable(outcome.errorText()));
        const Findings findings = findingsOf(job);
        QCOMPARE(idsOf(findings), "cannot-be-constructed");
        QCOMPARE(findings.list[0].javaLine, 1);
    }

    void noHashCodeIsSupplied()
    {
        const Job job = faultyJob("no-hash-code");
        QVERIFY(outcomeOf(job).parts.count(QByteArray()) < 2);
        QVERIFY(idsOf(findingsOf(job)).contains("no-hash-code"));
    }

    void theShuffleHoldsWhatWriteStored()
    {
        Job job = faultyJob("field-recomputed");
        QCOMPARE(outcomeOf(job).summary.counters[Counter::MapOutputBytes], 3 * 4);
        job.partition = {2, {}, {{qint64(2), qint64(4)}}};
        job.group.by = {{"twice"}};
        job.combineJava = "for (Object v : values) emit(key.n, 0);";
        QCOMPARE(outcomeOf(job).parts, (QByteArrayList{"n=1\n", "n=2\nn=3\n"}));
    }

    void stagesAndFindingsReadStoredBytesBack()
    {
        Job job = faultyJob("field-recomputed");
        QBuffer stages;
        stages.open(QIODevice::WriteOnly);
        const std::unique_ptr<Observer> writer = newStagesWriter(job, stages);
        QCOMPARE(outcomeOf(job, {.observer = writer.get()}).errorText(), QString());
        QVERIFY2(stages.data().contains(R"("3\t6")"), stages.data());

        job.input.text = "3\n3\n";
        job.group.java = "public int compare(WritableComparable a, WritableComparable b) { return 1; }";
        QVERIFY(findingsOf(job).list.at(0).evidence.text().contains("(3, 6)"));
    }

    void everyJobCanBeEditedAsAProject_data()
    {
        QTest::addColumn<QString>("file");
        const QDir cases(sourcePath("tests/conformance"));
        for (const QString &name : cases.entryList({"course-*", "java-*", "student-*"}, QDir::Dirs))
            QTest::newRow(qPrintable(name)) << cases.filePath(name + "/job.toml");
        for (const QFileInfo &file : QDir(sourcePath("tests/hadoop/jobs")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void everyJobCanBeEditedAsAProject()
    {
        QFETCH(QString, file);
        const Job job = loadJob(file);
        const EngineOutcome expected = outcomeOf(job);
        const ProjectResult result = runProject(*asProject(job).project).result;
        const std::optional<Error> failure = result.firstFailure();
        QVERIFY2(failure.has_value() == expected.error.has_value(),
                 qUtf8Printable(failure ? failure->text() : expected.errorText()));
        if (failure)
            return;
        QCOMPARE(outputOf(result.jobs.at(0)), expected.parts.join());
    }
};

QTEST_GUILESS_MAIN(PastedClassesTest)
#include "pasted_classes_test.moc"
