#include "core/job/job_file.h"
#include "core/project/zip_archive.h"
#include "core/trace/queries.h"
#include "tests/app/support/command_desk.h"
#include "tests/app/support/window_fixture.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

constexpr int patience = CommandDesk::patience;

QString pairsPath()
{
    return sourcePath("sample-data/secondary-sort.toml");
}

/// One student is right, one sorts the wrong way, and one has a name that a spreadsheet would work out.
void writePairsClass(const QString &folder)
{
    const QByteArray right = readFile(pairsPath());
    writeFile(folder + "/007.toml", right);
    writeFile(folder + "/wu.toml", QByteArray(right).replace("\"first\", \"second\"]", "\"first\", \"second desc\"]"));
    writeFile(folder + "/=1+1.docx", "x");
}

void pickInDialog(const WindowFixture &fixture, const QString &button, const QString &path)
{
    onNextDialog([path](QWidget *dialog) {
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        qobject_cast<QDialog *>(dialog)->accept();
    });
    fixture.find<QPushButton>(button)->click();
}

void startMarking(const WindowFixture &fixture)
{
    fixture.find<QAction>("markHomework")->trigger();
    pickInDialog(fixture, "chooseSubmissions", fixture.path("class"));
    fixture.find<QPushButton>("startMarking")->click();
}

void clickStudent(const WindowFixture &fixture, const QString &student)
{
    auto *table = fixture.find<QTableView>("marks");
    const QModelIndex cell = table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, student).at(0);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
}

QStringList linesAtPlayer(const WindowFixture &fixture)
{
    QStringList lines;
    for (const TracedOutputLine *line : linesWrittenAt(*fixture.player().trace(), fixture.player().step()))
        lines += line->text;
    return lines;
}

} // namespace

class MarkingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandWritesTextOnly()
    {
        CommandDesk desk;
        writePairsClass(desk.path("class"));
        const QString command = "mark \"" + pairsPath() + "\" class -o ";
        QCOMPARE(desk.run(command + "class/marks.csv"), 0);
        QVERIFY(desk.messages.contains("Passed: 1 of 3."));
        const QByteArray csv = desk.read("class/marks.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFstudent,passed,first difference,findings,notes\r\n"));
        QVERIFY(csv.contains("\r\n007,yes,,,\r\n") && csv.contains("\r\n'=1+1,no,") && csv.contains("\r\nwu,no,"));

        QCOMPARE(desk.run(command + "class/marks.csv"), 2);
        QCOMPARE(desk.run(command + "class/marks.csv --overwrite"), 0);
        QCOMPARE(desk.read("class/marks.csv"), csv);

        QCOMPARE(desk.run(command + "marks.xlsx"), 0);
        const ZipArchive book(desk.path("marks.xlsx"));
        QByteArray sheet;
        qint64 bytesLeft = 1 << 20;
        for (const ZipArchive::Entry &entry : book.entries())
            sheet += entry.path.startsWith("xl/worksheets/") ? book.read(entry, bytesLeft) : QByteArray();
        QVERIFY(sheet.contains("<t>007</t>") && sheet.contains("<t>=1+1</t>") && !sheet.contains("<f>"));
        QCOMPARE(desk.temporaries(), QStringList());
    }

    void aBadCallWritesNothing()
    {
        CommandDesk desk;
        writePairsClass(desk.path("class"));
        const QMap<QString, QString> calls = {{"-o m.csv", "folder is missing"},
                                              {"class -o m.txt", ".xlsx or .csv"},
                                              {"none -o m.csv", "no such folder"},
                                              {"class/wu.toml -o m.csv", "is no folder"}};
        for (const QString &call : calls.keys()) {
            QCOMPARE(desk.run("mark \"" + pairsPath() + "\" " + call), 2);
            QVERIFY2(desk.messages.contains(calls[call]), qPrintable(desk.messages));
        }
        QCOMPARE(desk.entries(), QStringList{"class"});
    }

    void aClickOpensTheRunAtTheFirstDifference()
    {
        const WindowFixture fixture;
        writePairsClass(fixture.path("class"));
        startMarking(fixture);
        auto *status = fixture.find<QLabel>("markingStatus");
        QTRY_VERIFY_WITH_TIMEOUT(status->text().startsWith("Passed: 1 of 3."), patience);
        clickStudent(fixture, "=1+1");
        QVERIFY(status->text().contains("is a document"));

        clickStudent(fixture, "wu");
        fixture.waitForRun();
        QVERIFY(!fixture.find<QWidget>("marksPage")->isVisible());
        QCOMPARE(fixture.document().title(), "wu");
        const QString wrongLine = fixture.find<QLabel>("markVerdict")->text().section('\n', 1, 1);
        QVERIFY2(linesAtPlayer(fixture).contains(QString(wrongLine).replace("  ", "\t")), qPrintable(wrongLine));

        // The student's job has not become the assignment.
        fixture.find<QPushButton>("backToMarks")->click();
        fixture.find<QPushButton>("startMarking")->click();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("saveMarks")->isEnabled(), patience);
        pickInDialog(fixture, "saveMarks", fixture.path("marks.csv"));
        QVERIFY(readFile(fixture.path("marks.csv")).contains("007,yes"));
    }

    void aZippedChainOpensAtTheJobThatIsWrong()
    {
        const WindowFixture fixture;
        const Job chain = loadJob(sourcePath("tests/projects/stage3-ready-made-classes/job.toml"));
        const QByteArray source = readFile(chain.project->sources.front() + "/radio/PlayChart.java");
        QVERIFY(QDir().mkdir(fixture.path("class")));
        writeZip(fixture.path("class/li.zip"),
                 {{"PlayChart.java", QByteArray(source).replace("DecreasingComparator", "Comparator")}});
        fixture.load(chain);
        startMarking(fixture);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("saveMarks")->isEnabled(), patience);
        clickStudent(fixture, "li");
        fixture.waitForRun();
        QCOMPARE(fixture.runner().shownJob(), 1);
        const QString wrongLine = fixture.find<QLabel>("markVerdict")->text().section('\n', 1, 1);
        QVERIFY2(linesAtPlayer(fixture).contains(QString(wrongLine).replace("  ", "\t")), qPrintable(wrongLine));
    }

    void cancelKeepsTheRowsButSavesNoHalfList()
    {
        const WindowFixture fixture;
        writePairsClass(fixture.path("class"));
        for (int student = 0; student < 200; ++student)
            writeFile(fixture.path(QString("class/z%1.java").arg(student)),
                      "class A { public static void main(String[] a) { while (a.length > 0) {} } }");
        startMarking(fixture);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QProgressBar>("markingProgress")->value() >= 2, patience);
        fixture.find<QPushButton>("cancelMarking")->click();
        QVERIFY(fixture.find<QLabel>("markingStatus")->text().startsWith("Cancelled after"));
        QCOMPARE(fixture.find<QTableView>("marks")->model()->rowCount(), 203);
        QVERIFY(!fixture.find<QPushButton>("saveMarks")->isEnabled());
        QVERIFY(fixture.find<QPushButton>("startMarking")->isEnabled());
    }
};

QTEST_MAIN(MarkingWindowTest)
#include "marking_window_test.moc"
