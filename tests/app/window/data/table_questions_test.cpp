#include "tests/app/support/data_dialog_driver.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace shufflescope;

class TableQuestionsTest : public QObject, test::DataDialogDriver {
    Q_OBJECT

    void openFault(const QString &name) const
    {
        m_app->workbench().openFile(test::sourcePath("tests/faults/tables/") + name);
    }

    void answer(int index, const QString &text) const
    {
        const QString name = "dataAnswer" + QString::number(index);
        QTRY_VERIFY(isOffered(name) && find<QPushButton>(name)->text().contains(text));
        click(name);
    }

    void finishWithReducer(const QString &choice) const
    {
        click("dataNext");
        pick("planReducer", choice);
        finishWith("dataFinish");
    }

private slots:
    void init() { m_app = std::make_unique<test::WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void writesItsDecisionsAndShowsWhatWasSkipped()
    {
        QVERIFY(!isOffered("skippedRows"));
        open("sales.csv", "Sales\ncity;n\nOslo;1\nRome;4\nOslo;2\n");
        finishWithReducer("The sum of n");
        QCOMPARE(result(), "Oslo 3, Rome 4");
        QVERIFY(job().input.separator == ";" && job().input.header == true && job().input.titleRows == 1);
        QVERIFY(isOffered("skippedRows"));
        QCOMPARE(find<QLabel>("skippedRows")->text(),
                 "sales.csv: skipped the header in line 2 (city, n) and the title above it.");
    }

    void offersToLeaveOutTotals()
    {
        openFault("total-subtotal/d0.csv");
        waitFor("dataProblem");
        QVERIFY(!isOffered("dataNext"));
        answer(0, "Leave out");
        finishWithReducer("The sum of amount");
        QCOMPARE(result(), "Oslo 40, Rome 20");
        QVERIFY(find<QLabel>("skippedRows")->text().contains("left out 3 rows of totals"));
    }

    void offersARowOfWordsAsTheHeader()
    {
        open("people.csv", "Ada,Oslo\nBen,Rome\n");
        answer(0, "Line 1 is a record");
        QTRY_COMPARE(find<QLabel>("dataSize")->text(), "2 rows");
        click("dataNext");
        finishWith("dataFinish");
        QCOMPARE(result(), "Ada Oslo, Ben Rome");
    }

    void takesTheTitleRowsThatTheUserCounts()
    {
        openFault("title-over-text-header/d0.csv");
        QTRY_COMPARE(find<QLabel>("dataSize")->text(), "3 rows");
        pick("titleRows", "1");
        QTRY_COMPARE(find<QLineEdit>("columnName0")->text(), "city");
        click("dataNext");
        finishWith("dataFinish");
        QCOMPARE(result(), "Oslo Ada, Rome Ben");
    }

    void asksAboutEachDoubtfulColumnEvenAfterARename()
    {
        open("zero.csv", "shop,zip,amount\nA,0123,9\nA,55,100\nA,7,05\nB,0123,20\n");
        retype("columnName0", "store");
        QTest::keyClick(find<QLineEdit>("columnName0"), Qt::Key_Return);
        QTRY_VERIFY(find<QLabel>("dataProblem")->text().contains("“zip”"));
        answer(1, "text");
        QTRY_VERIFY(find<QLabel>("dataProblem")->text().contains("“amount”"));
        QVERIFY(!isOffered("dataNext"));
        answer(0, "numbers");
        click("dataNext");
        pick("fieldRole2", "Key: sort descending");
        finishWith("dataFinish");
        QCOMPARE(result(), "A 100 55, A 9 0123, A 5 7, B 20 0123");
    }

    void asksWhatACommaMeans()
    {
        openFault("thousands-or-decimal-comma/d0.csv");
        answer(0, "it is 1234");
        finishWithReducer("The sum of amount");
        QCOMPARE(result(), "Oslo 2214, Rome 2500");
    }

    void offersButtonsInPlaceOfSettings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("size");
        QTest::newRow("title") << "Pairs\n3 2\n3 1\n"
                               << 1 << "Line 1 is a title"
                               << "2 rows";
        QTest::newRow("header") << "1st 2nd\n3 2\n3 1\n"
                                << 0 << "Line 1 is the header"
                                << "2 rows";
        QTest::newRow("header far down") << "5 5\nfirst second\n3 1\n"
                                         << 0 << "Line 2 is the header"
                                         << "1 row";
        QTest::newRow("totals") << "3 2\n4 9\nTotal 11\n"
                                << 0 << "Leave out"
                                << "2 rows";
        QTest::newRow("ragged") << "3 2\n4 9\n1 2 3\n"
                                << 0 << "whole lines"
                                << "3 rows";
    }

    void offersButtonsInPlaceOfSettings()
    {
        QFETCH(QString, text);
        QFETCH(int, index);
        QFETCH(QString, button);
        QFETCH(QString, size);
        click("editData");
        QTRY_VERIFY(find<QPlainTextEdit>("dataText")->toPlainText().startsWith("20 21\n"));
        find<QPlainTextEdit>("dataText")->setPlainText(text);
        waitFor("dataProblem");
        const QString problem = find<QLabel>("dataProblem")->text();
        QVERIFY2(!problem.contains(QRegularExpression("“(header|title_rows|totals|columns)”")), qPrintable(problem));
        answer(index, button);
        QTRY_COMPARE(find<QLabel>("dataSize")->text(), size);
    }

    void ignoresFurtherCellsWhenAsked()
    {
        click("editData");
        QTRY_VERIFY(find<QPlainTextEdit>("dataText")->toPlainText().startsWith("20 21\n"));
        find<QPlainTextEdit>("dataText")->setPlainText("3 2 x\n3 1 y\n");
        answer(0, "Ignore");
        finishWith("dataApply");
        QCOMPARE(result(), "3 1, 3 2");
    }
};

QTEST_MAIN(TableQuestionsTest)
#include "table_questions_test.moc"
