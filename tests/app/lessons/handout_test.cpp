#include "app/window/editor/code_edit.h"
#include "app/window/session/samples.h"
#include "core/authoring/handout.h"
#include "core/job/job_file.h"
#include "core/marking/mark.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// In these files, whatever students must not get has SECRET in it.
QByteArray secret(const QString &name)
{
    return readFile(sourcePath("tests/authoring/" + name));
}

Job secretRulesJob(const QTemporaryDir &folder)
{
    writeFile(folder.filePath("data/a.txt"), "pear 3\nfig 1\n");
    writeFile(folder.filePath("data/b.txt"), "pear 4\n");
    writeFile(folder.filePath("SECRET.txt"), "SECRET 2\nSECRET 5\n");
    return loadJob(writeFile(folder.filePath("fruit.toml"), secret("fruit.toml")));
}

Job secretProject(const QTemporaryDir &folder, const QByteArray &rows = "b\na\nb\n")
{
    writeFile(folder.filePath("SECRET/shop/Count.java"), secret("Count.java"));
    writeFile(folder.filePath("SECRET/shop/Sum.java"), secret("Sum.java").replace("\n", "\r\n"));
    writeFile(folder.filePath("SECRET/shop/SumOld.java"), secret("Sum.java").replace("Sum", "SumOld"));
    writeFile(folder.filePath("SECRET/next/Sum.java"), secret("Sum.java").replace("shop", "next"));
    writeFile(folder.filePath("SECRET/Broken.java"), "class SECRET {");
    writeFile(folder.filePath("SECRET/answer.txt"), "SECRET");
    Job job;
    job.project = {
        .sources = {folder.filePath("SECRET")},
        .files = {{"d:/in/put", writeFile(folder.filePath("rows.txt"), rows)}, {"expected", {}, "SECRET output"}}};
    return job;
}

/// The names and the content of all files in a folder.
QByteArray everythingIn(const QString &folder)
{
    QByteArray all;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        all += QDir(folder).relativeFilePath(path).toUtf8() + '\n' + readFile(path);
    }
    return all;
}

bool passes(const Job &handedIn, const Job &teachers)
{
    const QTemporaryDir folder;
    saveJob(handedIn, folder.filePath("li.toml"));
    return marking::markSubmission(marking::listSubmissions(folder.path()).front(), marking::answerKeyOf(teachers))
        .passed;
}

QString refusalOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.text();
    }
    return {};
}

} // namespace

class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingSecretIsHandedOutByDefault_data()
    {
        QTest::addColumn<bool>("isProject");
        QTest::addColumn<bool>("isAnythingFree");
        QTest::newRow("rules") << false << false;
        QTest::newRow("rules, anything") << false << true;
        QTest::newRow("project") << true << false;
        QTest::newRow("project, anything") << true << true;
    }

    void nothingSecretIsHandedOutByDefault()
    {
        QFETCH(bool, isProject);
        QFETCH(bool, isAnythingFree);
        const QTemporaryDir folder;
        const QTemporaryDir handedOut;
        Job job = isProject ? secretProject(folder) : secretRulesJob(folder);
        const Solution solution = solutionOf(job);
        job.assignment = isAnythingFree ? AssignmentSpec() : newAssignmentFor(solution);
        job.assignment->hidden = {{"SECRET", {}, "SECRET 7\n"}};
        savePackedJob(studentCopyOf(solution, *job.assignment), handedOut.filePath("copy.toml"));

        const QByteArray all = everythingIn(handedOut.path());
        QVERIFY2(!all.contains("SECRET") && !all.contains("desc"), all);
        QCOMPARE(entriesOf(handedOut.path()), QStringList{"copy.toml"});
        const Job copy = loadJob(handedOut.filePath("copy.toml"));
        QVERIFY(pathsReadBy(copy).isEmpty());
        QVERIFY(!isSolvedAsHandedOut(copy, solution));
        QVERIFY(!passes(copy, job));
        QVERIFY(passes(solution.packed.job, job));
    }

    void everySampleAndRecordedProjectGivesAStartThatCompiles_data()
    {
        QTest::addColumn<QString>("path");
        for (const Sample &sample : allSamples())
            QTest::newRow(qPrintable(sample.path)) << sample.path;
        for (const QFileInfo &project : QDir(sourcePath("tests/projects")).entryInfoList({"stage*"}, QDir::Dirs))
            QTest::newRow(qPrintable(project.fileName())) << project.filePath() + "/job.toml";
    }

    void everySampleAndRecordedProjectGivesAStartThatCompiles()
    {
        QFETCH(QString, path);
        const Job job = loadJob(path);
        const QString refusal = refusalOf([&] {
            const Solution solution = solutionOf(job);
            QCOMPARE(solution.lines.size(), outputLinesOf(job).size());
            const Job copy = studentCopyOf(solution, newAssignmentFor(solution));
            const bool hasOwnCode = job.project && std::ranges::any_of(solution.pieces, [](const auto &file) {
                                        return !std::ranges::all_of(file.second, &CodePiece::isRoutine);
                                    });
            QVERIFY(!isSolvedAsHandedOut(copy, solution) || !hasOwnCode);
        });
        QCOMPARE(refusal, QString());
    }

    void studentsGetWhatIsNotTickedAndCanPassWithIt()
    {
        const QTemporaryDir folder;
        Job job = secretProject(folder);
        const Solution solution = solutionOf(job);
        job.assignment = {.mayChangeFiles = {"shop/Sum.java"}};
        Job copy = studentCopyOf(solution, *job.assignment);
        auto &texts = copy.project->sourceTexts;
        QCOMPARE(texts.size(), 2);
        QVERIFY(texts["Count.java"].contains("cleanSECRET") && !texts["Count.java"].contains("SECRET doc"));
        QVERIFY(texts["shop/Sum.java"].contains("InterruptedException {\n        // TODO\n    }"));
        texts["shop/Sum.java"] = secret("Sum.java");
        QVERIFY(passes(copy, job));

        job.assignment->handout = {{{{"shop/Sum.java", "Sum.reduce(Text, Iterable, Context)"}, false}}, true};
        copy = studentCopyOf(solution, *job.assignment);
        QVERIFY(copy.project->sourceTexts["Count.java"].contains("SECRET doc"));
        QVERIFY(isSolvedAsHandedOut(copy, solution));
    }

    void commentsGoAndNothingElse()
    {
        QCOMPARE(withoutComments("// a\nint/* b */x = 1; // c\n\n  /** d\n e */\n  f(\"// g\", '\"'); /* h */"),
                 "int x = 1;\n\n  f(\"// g\", '\"'); ");
    }

    void dataThatIsNoTextIsCopiedBeside()
    {
        const QTemporaryDir folder;
        const QTemporaryDir handedOut;
        const Solution solution = solutionOf(secretProject(folder, "\xB3\xC9\n"));
        savePackedJob(studentCopyOf(solution, {}), handedOut.filePath("copy.toml"));
        QCOMPARE(pathsReadBy(loadJob(handedOut.filePath("copy.toml"))), {handedOut.filePath("data/rows.txt")});
        QCOMPARE(readFile(handedOut.filePath("data/rows.txt")), "\xB3\xC9\n");
        QVERIFY(!everythingIn(handedOut.path()).contains("SECRET"));
    }

    void hiddenDataIsRunAndMustBeUnseen()
    {
        const QTemporaryDir folder;
        const Solution solution = solutionOf(secretRulesJob(folder));
        QCOMPARE(outputOnHiddenData(solution, {"a", {folder.filePath("SECRET.txt")}}), {"SECRET\t5"});
        const auto refusal = [&](const HiddenData &data) {
            return refusalOf([&] { outputOnHiddenData(solution, data); });
        };
        QVERIFY(refusal({"a", {folder.filePath("data/b.txt")}}).contains("students would see"));
        QVERIFY(refusal({"a", {}, "pear 1\npear many\n"}).contains("many"));
        QVERIFY(refusal({"a", {folder.filePath("gone.txt")}}).contains("gone.txt"));
        QVERIFY(refusalOf([&] { solutionOf(studentCopyOf(solution, {})); }).contains("students' copy"));
    }

    void typedRowsReplaceOneTableOfAJoin()
    {
        const WindowFixture fixture;
        QVERIFY(fixture.workbench().openJob(loadJob(sourcePath("sample-data/projects/order-join/job.toml"))));
        fixture.find<QAction>("makeAssignment")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window()->findChild<QDialog *>("assignmentDialog"), 30000);
        fixture.find<QPlainTextEdit>("assignmentTitle")->setPlainText("Join");
        fixture.find<QPushButton>("assignmentNext")->click();
        fixture.find<QPushButton>("assignmentNext")->click();
        fixture.find<QPushButton>("addHidden")->click();
        fixture.find<QPlainTextEdit>("hiddenRows")->setPlainText("777\tPdt_05\t1\n");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.find<QPlainTextEdit>("hiddenOutput")->toPlainText(), "777\tmonitor", 30000);
    }

    void theTeachersFileRemembersWhatWasTicked()
    {
        const QTemporaryDir folder;
        const WindowFixture fixture;
        fixture.load(secretProject(folder));
        const auto openDialog = [&] {
            fixture.find<QAction>("makeAssignment")->trigger();
            QTRY_VERIFY_WITH_TIMEOUT(fixture.window()->findChild<QDialog *>("assignmentDialog"), 30000);
        };
        const auto piece = [&](const QString &name) {
            return fixture.find<QTreeWidget>("mayChange")
                ->findItems(name, Qt::MatchStartsWith | Qt::MatchRecursive)
                .at(0);
        };
        openDialog();
        fixture.find<QPlainTextEdit>("assignmentTitle")->setPlainText("Count");
        piece("Sum.reduce(")->setCheckState(0, Qt::Unchecked);
        piece("Count.main(")->setCheckState(0, Qt::Checked);
        fixture.find<QCheckBox>("keepComments")->setChecked(true);
        auto *next = fixture.find<QPushButton>("assignmentNext");
        for (int step = 0; step < 3; ++step)
            next->click();
        QTRY_VERIFY_WITH_TIMEOUT(next->isEnabled(), 30000);
        const QString path = fixture.path("count-teacher.toml");
        onNextDialog([&](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            qobject_cast<QDialog *>(dialog)->accept();
        });
        next->click();
        fixture.window()->findChild<QMessageBox *>()->accept();
        QVERIFY(loadJob(studentCopyPathFor(path)).assignment->handout == HandoutChoices());

        QTRY_VERIFY(!fixture.window()->findChild<QDialog *>("assignmentDialog"));
        fixture.workbench().openFile(path);
        fixture.waitForRun();
        openDialog();
        QCOMPARE(piece("Sum.reduce(")->checkState(0), Qt::Unchecked);
        QCOMPARE(piece("Count.main(")->checkState(0), Qt::Checked);
        QVERIFY(fixture.find<QCheckBox>("keepComments")->isChecked());
    }

    void aTeacherMakesOneAndAStudentOpensIt()
    {
        const WindowFixture fixture;
        fixture.find<QAction>("makeAssignment")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window()->findChild<QDialog *>("assignmentDialog"), 30000);
        auto *next = fixture.find<QPushButton>("assignmentNext");
        fixture.find<QPlainTextEdit>("assignmentTitle")->setPlainText("<b>Pairs</b>");
        fixture.find<QComboBox>("textLanguage")->setCurrentIndex(1);
        fixture.find<QPlainTextEdit>("assignmentText")->setPlainText("请排序。");
        next->click();
        fixture.find<QTreeWidget>("mayChange")->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        next->click();
        fixture.find<QPushButton>("addHidden")->click();
        fixture.find<QPlainTextEdit>("hiddenRows")->setPlainText("1 2\n777 x\n");
        QCOMPARE(namelessControls(fixture.find<QDialog>("assignmentDialog")), QStringList());
        next->click();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QLabel>("assignmentState")->text().contains("Test 1"), 30000);
        QVERIFY(!next->isEnabled());
        fixture.find<QPlainTextEdit>("hiddenRows")->setPlainText("777 2\n777 1\n");
        QTRY_VERIFY_WITH_TIMEOUT(next->isEnabled(), 30000);
        const QString shown = fixture.find<CodeEdit>("copyCode")->text();

        QTimer::singleShot(0, [&] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(fixture.path("pairs-teacher.toml"));
            dialog->accept();
        });
        next->click();
        fixture.window()->findChild<QMessageBox *>()->accept();
        QCOMPARE(fixture.document().path(), fixture.path("pairs-teacher.toml"));
        QCOMPARE(loadJob(fixture.document().path()).assignment->hidden.at(0).text, "777 2\n777 1\n");
        const QString copy = fixture.path("pairs-students/pairs-students.toml");
        QCOMPARE(QString::fromUtf8(readFile(copy)), shown);
        QVERIFY(!everythingIn(fixture.path("pairs-students")).contains("777"));

        fixture.workbench().openFile(copy);
        fixture.waitForRun();
        QVERIFY(fixture.runner().trace() && !fixture.runner().error());
        QCOMPARE(fixture.find<QLabel>("assignmentHeading")->accessibleName(), "<b>Pairs</b>");
        QCOMPARE(fixture.find<QLabel>("assignmentTask")->accessibleName(), "请排序。");
        const auto parts = fixture.window()->findChildren<QPushButton *>("assignmentPart");
        QCOMPARE(parts.size(), 5);
        QCOMPARE(parts.front()->text(), "Partitioner");
        fixture.workbench().openFile(fixture.path("pairs-teacher.toml"));
        QVERIFY(!fixture.window()->findChild<QWidget *>("assignmentPanel"));
    }
};

QTEST_MAIN(HandoutTest)
#include "handout_test.moc"
