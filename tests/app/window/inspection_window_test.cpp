// A record's bytes and "Why is this here?", through the real window.

#include "app/window/editor/code_edit.h"
#include "core/job/job_file.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"
#include "tests/core/support/findings_jobs.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace shufflescope;
using namespace shufflescope::test;

class InspectionWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60000;

    std::unique_ptr<WindowFixture> m_app;

    [[nodiscard]] QWidget *bytes() const { return m_app->find<QWidget>("bytesDialog"); }
    [[nodiscard]] QWidget *why() const { return m_app->find<QWidget>("whyDialog"); }
    [[nodiscard]] QTreeWidget *tree() const { return m_app->find<QTreeWidget>("whyTree"); }
    [[nodiscard]] bool showsBytes() const { return visibleTextOf(bytes()).contains("What write made"); }
    void click(const QString &button) const { QTest::mouseClick(m_app->find<QAbstractButton>(button), Qt::LeftButton); }
    void open(const QString &project) const
    {
        m_app->load(loadJob(sourcePath("tests/projects/" + project + "/job.toml")));
    }

    /// Returns its text.
    [[nodiscard]] QString clickLastOutputLine() const
    {
        auto *table = m_app->find<QTableView>("outputLines");
        QModelIndex line = table->model()->index(table->model()->rowCount() - 1, 0);
        while (line.data().toString().isEmpty())
            line = line.siblingAtRow(line.row() - 1);
        table->scrollTo(line);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(line).topLeft() + QPoint(20, 8));
        return line.data().toString();
    }

    void choose(const QString &start) const
    {
        tree()->setCurrentItem(tree()->findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0));
    }

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void theFollowedRecordOpensAsBytes()
    {
        QVERIFY(!m_app->window()->findChild<QWidget *>("bytesDialog"));
        m_app->player().follow(1);
        click("bytesOfFollowed");
        QTRY_VERIFY_WITH_TIMEOUT(showsBytes(), patience);
        const QString text = visibleTextOf(bytes());
        for (const char *part : {"first = 50", "51 → second", "00 00 00 33", "readFields takes all"})
            QVERIFY2(text.contains(part), qPrintable(text));
        QVERIFY(!bytes()->findChild<QLabel *>("parting"));
        QCOMPARE(illegibleTexts(bytes()), QStringList());
        QCOMPARE(namelessControls(bytes()), QStringList());

        m_app->edit([](Job &job) { job.shuffle.bufferBytes += 64; });
        QVERIFY(!bytes()->isVisible());
    }

    void theKeyOpensTheFirstRecordAndLeadsToTheNext()
    {
        QTest::keyClick(m_app->window(), Qt::Key_X);
        QTRY_VERIFY_WITH_TIMEOUT(visibleTextOf(bytes()).contains("from the input line “20 21”"), patience);
        QVERIFY(!m_app->find<QPushButton>("previousBytes")->isEnabled());
        click("nextBytes");
        QTRY_VERIFY_WITH_TIMEOUT(visibleTextOf(bytes()).contains("from the input line “50 51”"), patience);
        QVERIFY(visibleTextOf(bytes()).contains("first = 50"));
    }

    void aFindingOpensTheBytesAndTheyLeadToTheLine()
    {
        open("mistake-int-read-as-long");
        click("findingsTab");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->window()->findChild<QWidget *>("showFindingBytes"), patience);
        click("showFindingBytes");
        QTRY_VERIFY_WITH_TIMEOUT(showsBytes(), patience);
        QVERIFY(m_app->find<QLabel>("parting")->text().contains("but readLong reads them"));
        QVERIFY(visibleTextOf(bytes()).contains("java.io.EOFException"));

        const QWidget *failed = m_app->find<QWidget>("valueBytes")->findChildren<QWidget *>("readRun").last();
        QVERIFY(failed->findChild<QLabel *>("hex")->text().contains("??"));
        QTest::mouseClick(failed->findChild<QPushButton *>("runSource"), Qt::LeftButton);
        const auto *editor = m_app->find<CodeEdit>("sourceCode");
        int line = 0;
        int column = 0;
        editor->getCursorPosition(&line, &column);
        QVERIFY(editor->text(line).contains("in.readLong()"));
    }

    void aLineLeadsIntoTheJobBeforeAndToItsBytes()
    {
        open("stage3-sum-then-sort");
        m_app->runner().showJob(1);
        const QString line = clickLastOutputLine();
        click("whyThisLine");
        QVERIFY(tree()->topLevelItem(0)->text(0).endsWith(line.simplified()));
        QVERIFY(!m_app->find<QPushButton>("whyBytes")->isEnabled());
        QCOMPARE(namelessControls(why()), QStringList());

        choose("bills.txt, line");
        QTest::keyClick(tree(), Qt::Key_Return);
        QCOMPARE(m_app->runner().shownJob(), 0);
        const Trace &trace = *m_app->player().trace();
        const TracedRecord &emitted = trace.records.at(trace.steps[m_app->player().step()].record());
        QVERIFY(why()->isVisible());
        QVERIFY(tree()->currentItem()->text(0).endsWith(trace.lines[emitted.line].text));

        choose("Record from the combiner");
        click("whyBytes");
        QTRY_VERIFY_WITH_TIMEOUT(showsBytes(), patience);
        QVERIFY(visibleTextOf(bytes()).contains(emitted.keyFields.at(0)));
    }

    void theContextMenuAsksTooAndALessonsQuestionEndsIt()
    {
        const QString line = clickLastOutputLine();
        m_app->find<QTableView>("outputLines")->actions().at(0)->trigger();
        QVERIFY(tree()->topLevelItem(0)->text(0).endsWith(line.simplified()));
        m_app->runner().withholdResults(true);
        QVERIFY(!why()->isVisible());
        QVERIFY(!m_app->find<QAction>("whyIsThisHere")->isEnabled());
    }

    void theDebuggerOpensFromTheWhyWindow()
    {
        QVERIFY(!clickLastOutputLine().isEmpty());
        QTest::keyClick(m_app->window(), Qt::Key_Y);
        QTRY_COMPARE(QApplication::activeWindow(), why());
        QTest::keyClick(tree(), Qt::Key_D);
        QVERIFY(m_app->find<QAction>("debug")->isChecked());
        QTRY_COMPARE(QApplication::activeWindow(), m_app->window());
    }

    void aLargeGroupOpensRangeByRange()
    {
        m_app->load(jobOf(rowsOf(500, [](int row) { return QString("1 %1").arg(row); }), pairColumns,
                          "key = ['a: IntWritable']\nvalue = ['b: IntWritable']\n"));
        QVERIFY(!clickLastOutputLine().isEmpty());
        QTest::keyClick(m_app->window(), Qt::Key_Y);
        QTRY_COMPARE(QApplication::activeWindow(), why());
        QTreeWidgetItem *call = tree()->topLevelItem(0)->child(0);
        QVERIFY(tree()->currentItem()->text(0).contains("the last read before the line"));
        QCOMPARE(tree()->currentItem()->parent(), call->child(9));
        QCOMPARE(call->childCount(), 10);
        QCOMPARE(call->child(8)->childCount(), 0);
        tree()->setCurrentItem(call->child(8));
        QTest::keyClick(tree(), Qt::Key_Right);
        QCOMPARE(call->child(8)->childCount(), 50);
        QVERIFY(call->child(8)->child(49)->child(0)->text(0).startsWith("Input line"));
    }

    void aLargeJobSaysWhatToDo()
    {
        m_app->load(jobOf(rowsOf(2500, [](int row) { return QString("1 %1").arg(row); }), pairColumns, pairKey));
        click("whyThisLine");
        QVERIFY(visibleTextOf(why()).contains("Animate the first rows"));
    }
};

QTEST_MAIN(InspectionWindowTest)
#include "inspection_window_test.moc"
