#include "app/window/session/job_files.h"
#include "app/window/session/large_run.h"
#include "app/window/session/recovery.h"
#include "app/window/session/samples.h"
#include "app/window/stage/stage.h"
#include "core/job/job_file.h"
#include "core/trace/tracing.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

void reverseTheSort(Job &job)
{
    job.sort.by[0].descending = true;
}

void saveNextDialogAs(const QString &path)
{
    onNextDialog([path](QWidget *dialog) {
        auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QStringList copiesOf(const WindowFixture &app)
{
    return QDir(app.path("recovery")).entryList({"*.toml"});
}

/// The numbers from `rows` down to 1, sorted by one reducer.
Job countdownJob(const WindowFixture &app, int rows)
{
    QByteArray text;
    for (int number = rows; number > 0; --number)
        text += QByteArray::number(number) + '\n';
    Job job;
    job.input.files = QStringList{writeFile(app.path("countdown.txt"), text)};
    job.input.columns = {{"n", ScalarType::Int}};
    job.key.fields = {{"n", FieldType::IntWritable}};
    return job;
}

/// Large, and it would take hours.
Job endlessJob(const WindowFixture &app)
{
    Job job = countdownJob(app, 100000);
    job.reduceJava = "long sum = 0; for (int i = 0; i < 500000; i++) sum += i % 7; write(sum);";
    return job;
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleIsSavedAsANewFile()
    {
        const WindowFixture app;
        app.edit(reverseTheSort);
        saveNextDialogAs(app.path("我的作业"));
        app.find<QAction>("save")->trigger();
        const QString path = app.path("我的作业.toml");
        QCOMPARE(app.document().path(), path);
        QVERIFY(!app.document().isModified());
        QCOMPARE(JobFiles::recent(), QStringList{path});
        QVERIFY(loadJob(path).sort == app.document().job().sort);
        // The command line has no samples compiled in.
        QVERIFY(!readFile(path).contains(":/sample-data"));

        app.edit([](Job &job) { job.partition.reducers = 4; });
        app.find<QAction>("save")->trigger();
        QCOMPARE(loadJob(path).partition.reducers, 4);
    }

    void unsavedWorkIsNotLeftUnasked()
    {
        const WindowFixture app;
        app.edit(reverseTheSort);
        const Job edited = app.document().job();
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!app.window()->close());

        auto *picker = app.find<QComboBox>("jobPicker");
        answerNextQuestion(QMessageBox::Cancel);
        QTest::keyClick(picker, Qt::Key_Down);
        QVERIFY(app.document().job() == edited);
        QCOMPARE(picker->currentText(), "Secondary sort (edited)");

        answerNextQuestion(QMessageBox::Discard);
        QTest::keyClick(picker, Qt::Key_Down);
        QCOMPARE(picker->currentText(), "Simple sort");
        QVERIFY(app.window()->close());
    }

    void aFailedSaveOrOpenLosesNothing()
    {
        const WindowFixture app;
        const Job job = app.document().job();
        QString said;
        const auto readAndClose = [&](QWidget *dialog) {
            said = qobject_cast<QMessageBox *>(dialog)->text();
            dialog->close();
        };
        onNextDialog(readAndClose);
        app.workbench().openFile(writeFile(app.path("bad.toml"), "format = 1\n[input\n"));
        QVERIFY2(said.contains("bad.toml, line 2"), qPrintable(said));
        QVERIFY(app.document().job() == job);

        app.document().load(job, app.path("gone/job.toml"));
        app.edit(reverseTheSort);
        onNextDialog(readAndClose);
        app.find<QAction>("save")->trigger();
        QVERIFY(said.contains("could not be saved"));
        QVERIFY(app.document().isModified());
    }

    void workComesBackAfterACrashButOnlyWhenAskedFor()
    {
        WindowFixture app;
        const Job sample = app.document().job();
        app.edit([](Job &job) { job.reduceJava = "// 未完\nwrite("; });
        QTRY_COMPARE(copiesOf(app).size(), 1);

        // It stays on offer through a start at which the user ignores it.
        app.restart();
        QVERIFY(app.window()->close());
        app.restart();
        QVERIFY(app.document().job() == sample);
        const auto *banner = app.find<QWidget>("recoveryBanner");
        QTRY_VERIFY(banner->isVisible());
        QTest::mouseClick(banner->findChild<QPushButton *>(), Qt::LeftButton);
        QCOMPARE(app.document().job().reduceJava, "// 未完\nwrite(");
        QCOMPARE(app.document().path(), firstSamplePath());
        QVERIFY(app.document().isModified());
        QVERIFY(!banner->isVisible());
        QCOMPARE(copiesOf(app).size(), 1);

        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(app.window()->close());
        QCOMPARE(copiesOf(app), QStringList());
    }

    void aRunningWindowsWorkIsNotOffered()
    {
        const WindowFixture app;
        app.edit(reverseTheSort);
        QTRY_COMPARE(copiesOf(app).size(), 1);
        Document other;
        QVERIFY(!Recovery(&other, app.path("recovery")).hasLeftover());
    }

    void aDamagedCopyIsReportedAndKept()
    {
        WindowFixture app;
        writeFile(app.path("recovery/damaged.toml"), "[[[");
        app.restart();
        const auto *banner = app.find<QWidget>("recoveryBanner");
        QTRY_VERIFY(banner->isVisible());
        QTest::mouseClick(banner->findChild<QPushButton *>(), Qt::LeftButton);
        QCOMPARE(banner->findChild<QLabel *>()->text(), "The unsaved job could not be restored.");
        QCOMPARE(copiesOf(app).size(), 1);
    }

    void aLargeJobIsShownByTaskAndPaged()
    {
        const WindowFixture app;
        app.load(countdownJob(app, 5001));
        QVERIFY(app.find<QWidget>("largeJob")->isVisible());
        QVERIFY(!app.window()->findChild<Stage *>()->isVisible());
        const QAbstractItemModel *lines = app.find<QTableView>("outputLines")->model();
        auto *page = app.find<QSpinBox>("outputPage");
        QCOMPARE(lines->index(1, 0).data(), "1");
        page->setValue(2);
        QCOMPARE(lines->index(1, 0).data(), "201");
        page->setValue(page->maximum());
        QCOMPARE(lines->rowCount(), 2);
        QCOMPARE(lines->index(1, 0).data(), "5001");
        app.workbench().showTab("counters");
        QCOMPARE(app.find<QLabel>("REDUCE_OUTPUT_RECORDS")->text(), "5,001");

        QTest::mouseClick(app.find<QPushButton>("animateFirstRows"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(app.player().trace(), 60000);
        QCOMPARE(app.player().trace()->records.size(), maxAnimatedRecords);
        QVERIFY(app.window()->findChild<Stage *>()->isVisible());
        QTest::mouseClick(app.find<QWidget>("runBanner")->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(app.find<QWidget>("largeJob")->isVisible());

        const QString part = app.runner().largeRun()->partFile(0);
        QVERIFY(QFile::exists(part));
        app.workbench().openFile(firstSamplePath());
        QTRY_VERIFY(!QFile::exists(part));
    }

    void aLongRunIsCancelledByTheButtonOrAnEdit()
    {
        const WindowFixture app;
        app.document().load(endlessJob(app), {});
        QTRY_VERIFY_WITH_TIMEOUT(app.runner().progress().phase == Progress::Phase::Reduce, 60000);
        QTest::mouseClick(app.find<QPushButton>("cancelRun"), Qt::LeftButton);
        QVERIFY(!app.runner().isRunning());
        QCOMPARE(app.runner().error()->kind, Error::Kind::Cancelled);

        QTest::mouseClick(app.find<QWidget>("runBanner")->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(app.runner().isRunning());
        QSignalSpy finished(&app.runner(), &Runner::finished);
        app.edit([](Job &job) { job.reduceJava.clear(); });
        QCOMPARE(finished.count(), 1);
        QCOMPARE(app.runner().largeRun()->lineCount(0), 100000);
    }
};

QTEST_MAIN(SessionTest)
#include "session_test.moc"
