#include "core/job/job_file.h"
#include "core/trace/trace.h"
#include "tests/app/support/data_dialog_driver.h"
#include "tests/app/support/widget_checks.h"
#include "tests/core/support/files.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStringEncoder>
#include <QTableWidget>
#include <QTest>
#include <QUndoStack>

using namespace shufflescope;

namespace {

const QString marks =
    "期末成绩,,,\r\n学号,姓名,班级,成绩\r\n"
    "001,张伟,一班,78\r\n002,王芳,二班,91\r\n003,李娜,一班,100\r\n004,刘洋,二班,9\r\n005,陈静,一班,85\r\n"
    "006,杨磊,二班,64\r\n007,赵敏,一班,60\r\n008,黄强,二班,88\r\n009,周杰,一班,92\r\n";

} // namespace

class OwnDataTest : public QObject, test::DataDialogDriver {
    Q_OBJECT

private slots:
    void init() { m_app = std::make_unique<test::WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void takesMarksToTheTopThreeOfEachClass()
    {
        open("成绩.csv", QStringEncoder("GB18030").encode(marks));
        waitFor("useGB18030");
        QCOMPARE(find<QLabel>("sampleGB18030")->text(), "期末成绩,,,");
        QVERIFY(!isOffered("dataNext") && !isOffered("useUTF-8"));
        click("useGB18030");
        click("dataNext");
        pick("fieldRole3", "Key: sort descending");
        pick("planReducer", "The first 3 records");
        QTRY_COMPARE(find<QTableWidget>("trialResult")->rowCount(), 6);
        finishWith("dataFinish");

        QCOMPARE(result(), "一班 100 003 李娜, 一班 92 009 周杰, 一班 85 005 陈静, 二班 91 002 王芳, 二班 88 008 黄强, "
                           "二班 64 006 杨磊");
        QCOMPARE(job().outputColumns.join(' '), "班级 成绩 学号 姓名");
        QCOMPARE(m_app->runner().trace()->maps.size(), 2);
        QVERIFY(m_app->runner().trace()->spills.size() > 2);
        QVERIFY(m_app->document().isModified());
        saveJob(job(), m_app->path("job.toml"));
        QVERIFY(loadJob(m_app->path("job.toml")) == job());
    }

    void takesAPastedTableWithOtherNamesAndTypes()
    {
        QApplication::clipboard()->setText("b\t10\r\na\t9\r\nb\t2\r\n");
        QTest::keySequence(m_app->window()->findChild<QComboBox *>("jobPicker"), QKeySequence::Paste);
        retype("columnName1", "Unit price");
        QTest::keyClick(find<QLineEdit>("columnName1"), Qt::Key_Return);
        QTRY_COMPARE(find<QLineEdit>("columnName1")->text(), "unitPrice");
        pick("columnType1", "Decimal (double)");
        click("dataNext");
        pick("planReducer", "The sum of unitPrice");
        finishWith("dataFinish");
        QCOMPARE(result(), "a 9, b 12");
        QCOMPARE(job().input.text, "b\t10\na\t9\nb\t2\n");
    }

    void takesDroppedFilesAndFolders()
    {
        test::writeFile(m_app->path("more/b.txt"), "to be or\n");
        drop({test::writeFile(m_app->path("a.txt"), "not to be\n"), m_app->path("more")});
        click("dataNext");
        finishWith("dataFinish");
        QCOMPARE(result(), "be 2, not 1, or 1, to 2");
    }

    void countsRaggedRowsFromTheirEnd()
    {
        open("log.txt", "phone\tsite\tup\tstatus\n137\twww.a.com\t65\t200\n136\t48\t200\n\n137\twww.b.com\t29\t404\n");
        click("countFromEnd");
        click("dataNext");
        pick("fieldRole2", "Not used");
        pick("fieldRole0", "Key: group by it");
        pick("planReducer", "The sum of up");
        finishWith("dataFinish");
        QCOMPARE(result(), "136 48, 137 94");
    }

    void mendsACellWithoutTouchingTheFile()
    {
        const QByteArray content = "name,mark\nAnn,70\nBo,7O\nCy,9\n";
        open("marks.csv", content);
        waitFor("dataProblem");
        QVERIFY(find<QLabel>("dataProblem")->text().startsWith("marks.csv, line 3: Cell 2 is “7O”"));
        QVERIFY(!isOffered("dataNext"));
        find<QTableWidget>("previewGrid")->item(3, 1)->setText("71");
        click("dataNext");
        finishWith("dataFinish");
        QCOMPARE(result(), "Ann 70, Bo 71, Cy 9");
        QVERIFY(job().input.files.isEmpty());
        QCOMPARE(test::readFile(m_app->path("marks.csv")), content);
    }

    void editsTheSampleAsOneStepOfUndo()
    {
        const Job before = job();
        click("editData");
        finishWith("dataApply");
        QVERIFY(job() == before);

        click("editData");
        QTRY_VERIFY(find<QPlainTextEdit>("dataText")->toPlainText().startsWith("20 21\n"));
        find<QPlainTextEdit>("dataText")->setPlainText("3 2\n3 1\n");
        finishWith("dataApply");
        QCOMPARE(result(), "3 1, 3 2");
        m_app->document().undoStack()->undo();
        QVERIFY(job() == before);
    }

    void runsThePresentJobOnOtherData()
    {
        const Job before = job();
        open("mine.csv", "x;y\n6;2\n6;1\n");
        finishWith("dataReuse");
        QCOMPARE(result(), "6 1, 6 2");
        QVERIFY(job().key == before.key);
    }

    void fieldsFollowARenamedColumn()
    {
        m_app->load(loadJob(":/sample-data/dearest-item.toml"));
        const QString before = result();
        click("editData");
        retype("columnName2", "cost");
        QTest::keyClick(find<QLineEdit>("columnName2"), Qt::Key_Return);
        finishWith("dataApply");
        QCOMPARE(job().sort.by.back().field, "cost");
        QCOMPARE(result(), before);

        saveJob(loadJob(":/sample-data/dearest-item.toml"), m_app->path("copy.toml"));
        QCOMPARE(loadJob(m_app->path("copy.toml")).input.text->toUtf8(), test::readFile(":/sample-data/orders.txt"));
    }

    void generatesRowsForTheJob()
    {
        find<QAction>("generateJobData")->trigger();
        pick("generatorPattern", "Already sorted");
        find<QSpinBox>("generatorRows")->setValue(25);
        finishWith("dataApply");
        const QStringList rows = job().input.text->split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 25);
        QVERIFY(std::is_sorted(rows.begin(), rows.end(), [](const QString &a, const QString &b) {
            return a.section(' ', 0, 0).toInt() < b.section(' ', 0, 0).toInt();
        }));
    }

    void goesBackFromGeneratedRows()
    {
        const Job before = job();
        click("editData");
        click("generateData");
        QTRY_COMPARE(find<QLabel>("dataSize")->text(), "40 rows");
        click("generateData");
        finishWith("dataApply");
        QVERIFY(job() == before);
    }

    void leavesALargeJobAtHadoopsDefaults()
    {
        open("large.csv", QByteArray("a,1\nb,2\n").repeated(1500));
        click("dataNext");
        finishWith("dataFinish");
        QVERIFY(m_app->runner().isLarge());
        QVERIFY(job().shuffle == ShuffleSpec());
        QCOMPARE(job().input.recordsPerMap, 0);
    }

    void asksBeforeDroppingTypedData()
    {
        find<QAction>("typeData")->trigger();
        QTest::keyClicks(find<QPlainTextEdit>("dataText"), "a,1");
        for (const char *button : {"dataCancel", "otherFiles"}) {
            test::answerNextQuestion(QMessageBox::Cancel);
            click(button);
        }
        QTRY_COMPARE(find<QLabel>("dataSize")->text(), "1 row");
        QCOMPARE(find<QPlainTextEdit>("dataText")->toPlainText(), "a,1");
        test::answerNextQuestion(QMessageBox::Discard);
        finishWith("dataCancel");
        QVERIFY(!m_app->document().isModified());
    }

    void movesAFieldFromTheKeyToTheValue()
    {
        m_app->load(loadJob(":/sample-data/dearest-item.toml"));
        click("editFields");
        for (const char *name : {"fieldRole0", "fieldRole1", "fieldRole2"})
            pick(name, "Value");
        QVERIFY(!isOffered("fieldsApply"));
        pick("fieldRole0", "Key");
        pick("fieldRole2", "Key");
        finishWith("fieldsApply");
        QCOMPARE(result().section(", ", 0, 0), "0000001 222.8 Pdt_01");
    }

    void theEmitCallFollowsItsFields()
    {
        const QString code = "emit(Math.max(first, 0), second, \",)\".length());\n";
        m_app->edit([&](Job &edited) { edited.mapJava = code; });
        click("editFields");
        pick("fieldRole0", "Value");
        retype("fieldName2", "size");
        QTRY_COMPARE(find<QPlainTextEdit>("fieldsMapCode")->toPlainText(),
                     "emit(second, Math.max(first, 0), \",)\".length());\n");
        finishWith("fieldsApply");
        QVERIFY2(result().contains("21 20 2"), qPrintable(result()));
    }

    void addsAFieldThatMapCodeFills()
    {
        click("editFields");
        click("addField");
        QTRY_VERIFY(find<QLabel>("trialProblem")->text().contains("map code"));
        pick("fieldRole2", "Not used");
        retype("fieldName3", "twice");
        pick("fieldType3", "LongWritable");
        find<QPlainTextEdit>("fieldsMapCode")->selectAll();
        QTest::keyClicks(find<QPlainTextEdit>("fieldsMapCode"), "emit(first, second, 2 * second);");
        finishWith("fieldsApply");
        QVERIFY2(result().contains("20 42"), qPrintable(result()));
    }

    void isLegibleInEveryLanguage()
    {
        open("成绩.csv", marks.toUtf8());
        click("generateData");
        const auto *dialog = find<QDialog>("dataDialog");
        for (const char *page : {"dataNext", "dataFinish"}) {
            waitFor(page);
            for (const Language language :
                 {Language::SimplifiedChinese, Language::TraditionalChinese, Language::English}) {
                m_app->preferences().setLanguage(language);
                QTRY_COMPARE(find<QPushButton>("dataCancel")->text() == "Cancel", language == Language::English);
                QTRY_COMPARE(test::illegibleTexts(dialog), QStringList());
                QCOMPARE(test::namelessControls(dialog), QStringList());
                QVERIFY(dialog->width() <= 1366 && dialog->height() <= 700);
            }
            click(page);
        }
    }
};

QTEST_MAIN(OwnDataTest)
#include "own_data_test.moc"
