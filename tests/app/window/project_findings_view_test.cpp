// The Findings tab and Two keys for a project, through the real window.

#include "app/window/editor/code_edit.h"
#include "app/window/project/source_edits.h"
#include "core/job/job_file.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

using namespace shufflescope;
using namespace shufflescope::test;

class ProjectFindingsViewTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60000;

    std::unique_ptr<WindowFixture> m_app;
    QString m_folder;

    [[nodiscard]] QString source(const QString &name) const { return m_folder + "/src/" + name + ".java"; }
    [[nodiscard]] QWidget *card(const QString &id) const { return m_app->window()->findChild<QWidget *>(id); }
    [[nodiscard]] QString text(const QString &label) const { return m_app->find<QLabel>(label)->text(); }
    [[nodiscard]] QString panelText() const { return visibleTextOf(m_app->find<QWidget>("resultsPanel")); }
    void click(const QString &button) const { QTest::mouseClick(m_app->find<QAbstractButton>(button), Qt::LeftButton); }

    [[nodiscard]] QString lineAtCursor() const
    {
        const auto *editor = m_app->find<CodeEdit>("sourceCode");
        int line = 0;
        int column = 0;
        editor->getCursorPosition(&line, &column);
        return editor->isVisible() ? editor->text(line).trimmed() : QString();
    }

    void copy(const QString &sample, const QByteArray &input)
    {
        m_folder = copyOfSample(*m_app, sample);
        writeFile(m_folder + "/in", input);
    }

    void open() const
    {
        m_app->load({.project = ProjectSpec{.sources = {m_folder},
                                            .args = QStringList{"in", "counts", "out"},
                                            .files = {{.path = "in", .file = m_folder + "/in"}}}});
        click("findingsTab");
    }

    static QByteArray orders() { return readFile(":/sample-data/orders.txt"); }

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void aFindingLeadsToItsLineAndGoesWhenMended()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderBean"), "Double.compare(other.price, price)", "price > other.price ? -1 : 1");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("inconsistent-comparator"), patience);
        QCOMPARE(m_app->find<QToolButton>("findingsTab")->text(), "Findings 1");
        QVERIFY(m_app->find<QPushButton>("showFindingSource")->text().startsWith("OrderBean.java, line "));

        QTest::mouseClick(card("inconsistent-comparator"), Qt::LeftButton, {}, {5, 5});
        QCOMPARE(lineAtCursor(), "return price > other.price ? -1 : 1;");
        QCOMPARE(m_app->runner().trace()->steps[m_app->player().step()].kind(), StepKind::SortCompare);

        click("tryFindingKeys");
        QTRY_COMPARE_WITH_TIMEOUT(text("sortResultA"), "A against B: 1, B goes first", patience);
        QCOMPARE(text("sortResultB"), "B against A: 1, A goes first");

        click("findingsTab");
        auto *editor = m_app->find<CodeEdit>("sourceCode");
        QVERIFY(editor->findFirst("price > other.price ? -1 : 1", false, true, false, true));
        QTest::keyClicks(editor, "Double.compare(other.price, price)");
        QTRY_VERIFY_WITH_TIMEOUT(panelText().startsWith("No findings."), patience);
    }

    void aFindingOfALaterJobShowsThatJob()
    {
        copy("word-ranking", "b a b\nc a\n");
        replaceInFile(source("LargestFirst"), "Integer.compare(((IntWritable) b).get(), ((IntWritable) a).get())",
                      "a.compareTo(b) > 0 ? -5 : 5");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("inconsistent-comparator"), patience);
        QVERIFY2(panelText().contains("This is in job 2 of the program, “rank them”."), qPrintable(panelText()));
        QCOMPARE(m_app->runner().shownJob(), 0);

        click("showFindingStep");
        QCOMPARE(m_app->runner().shownJob(), 1);
        QCOMPARE(m_app->runner().trace()->steps[m_app->player().step()].comparison()->verdict.result, 5);

        click("previousJob");
        click("tryFindingKeys");
        QCOMPARE(m_app->runner().shownJob(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(text("sortResultA"), "A against B: 5, B goes first", patience);
    }

    void aWrongImportIsFoundThoughNothingRuns()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderMapper"), "org.apache.hadoop.io.Text", "javax.xml.soap.Text");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("wrong-import"), patience);
        QVERIFY(!card("showFindingStep") && !card("tryFindingKeys"));
        click("showFindingSource");
        QCOMPARE(lineAtCursor(), "import javax.xml.soap.Text;");
    }

    void oneClickFixesSeveralFilesAndOneUndoTakesItBack()
    {
        copy("dearest-item", orders());
        for (const char *name : {"OrderMapper", "OrderDriver"})
            replaceInFile(source(name), "import org.apache.hadoop.io.NullWritable", "import other.NullWritable");
        const QByteArray stored = readFile(source("OrderMapper"));
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("fixDiff"), patience);
        QCOMPARE(text("removedLine").remove(QChar(0x200B)), "import other.NullWritable;");
        QCOMPARE(text("addedLine").remove(QChar(0x200B)), "import org.apache.hadoop.io.NullWritable;");

        click("applyFix");
        QCOMPARE(m_app->document().job().project->sourceTexts.size(), 2U);
        QCOMPARE(lineAtCursor(), "import org.apache.hadoop.io.NullWritable;");
        QTRY_VERIFY_WITH_TIMEOUT(panelText().startsWith("No findings."), patience);
        QCOMPARE(readFile(source("OrderMapper")), stored);

        m_app->find<QAction>("undo")->trigger();
        QVERIFY(m_app->document().job().project->sourceTexts.empty());
        QTRY_VERIFY_WITH_TIMEOUT(card("wrong-import"), patience);
    }

    void aProjectThatFailsOpensOnItsCause()
    {
        m_app->load(loadJob(sourcePath("tests/projects/mistake-no-empty-constructor/job.toml")));
        QTRY_VERIFY_WITH_TIMEOUT(card("fixDiff") && card("fixDiff")->isVisible(), patience);
    }

    void aFixNeverOverwritesANewerEdit()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderMapper"), "org.apache.hadoop.io.Text", "javax.xml.soap.Text");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("fixDiff"), patience);
        const QString before = readFile(source("OrderMapper"));
        editSource(m_app->document(), *m_app->runner().listing(), source("OrderMapper"), before, before + "// mine");
        click("applyFix");
        QCOMPARE(heldTextOf(*m_app->document().job().project, source("OrderMapper")), before + "// mine");
    }

    void skewIsANoteAndNotCounted()
    {
        copy("word-ranking", QByteArray("a b c d\n") + QByteArray("the\n").repeated(40));
        replaceInFile(source("RankingDriver"), "setCombinerClass(SumReducer.class)", "setNumReduceTasks(3)");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("skew"), patience);
        QVERIFY(panelText().startsWith("No findings."));
        QCOMPARE(m_app->find<QToolButton>("findingsTab")->text(), "Findings");
    }

    void aProgramThatFailsIsNotCalledClean()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderReducer"), "context.write(mostExpensive",
                      "items = null; items.iterator(); context.write(mostExpensive");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(panelText().startsWith("The program fails"), patience);
        replaceInFile(source("OrderReducer"), "items = null;", "items = 1;");
        QTRY_VERIFY_WITH_TIMEOUT(panelText().startsWith("The program does not compile"), patience);
    }

    void twoKeysAsksTheProjectsOwnCode()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderDriver"), "job.setMapperClass", "job.setNumReduceTasks(2); job.setMapperClass");
        open();
        click("keysTab");
        m_app->find<QComboBox>("keyB")->setCurrentIndex(2);
        QTRY_COMPARE_WITH_TIMEOUT(text("groupResultA"), "A against B: 0, one group", patience);
        QCOMPARE(text("sortResultB"), "B against A: 1, A goes first");
        QCOMPARE(text("sortReasonB").section(": ", 1), "return Double.compare(other.price, price);");
        QCOMPARE(text("groupHeading"), "Grouping comparator");
        QCOMPARE(text("partitionResultA"), "A goes to P1");
        m_app->find<QComboBox>("keyB")->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(text("partitionResultB"), "B goes to P0", patience);

        replaceInFile(source("OrderDriver"), "Tasks(2)", "Tasks(0)");
        QTRY_VERIFY_WITH_TIMEOUT(panelText().startsWith("This job has no reducers"), patience);
        QVERIFY(!m_app->find<QWidget>("keyA")->isEnabled());
    }

    void theKeysOfALargeJobsFindingCanBeTried()
    {
        copy("dearest-item", orders().repeated(300) + "0000001\tPdt_09\t5000\n");
        replaceInFile(source("OrderBean"), "orderId.hashCode()", "price < 1000 ? 0 : 1");
        replaceInFile(source("OrderDriver"), "job.setMapperClass", "job.setNumReduceTasks(2); job.setMapperClass");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("group-split-across-reducers"), patience);
        QVERIFY2(panelText().contains("is from line 2101 of in."), qPrintable(panelText()));
        click("tryFindingKeys");
        QTRY_COMPARE_WITH_TIMEOUT(text("partitionResultB"), "B goes to P1", patience);
        QCOMPARE(text("groupResultA"), "A against B: 0, one group");
    }

    void aLongNameIsNotCutOff()
    {
        copy("dearest-item", orders());
        replaceInFile(source("OrderDriver"), "job.setOutputKeyClass(OrderBean.class);", "");
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("type-mismatch"), patience);
        QVERIFY(panelText().remove(QChar(0x200B)).contains("org.apache.hadoop.io.LongWritable"));
        QTRY_VERIFY(std::ranges::all_of(card("type-mismatch")->findChildren<QLabel *>(), [](const QLabel *label) {
            return label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap, label->text()).width() <=
                   label->width();
        }));
    }

    void theCardsCanBeReadInEveryLanguage()
    {
        copy("dearest-item", orders() + "\n" + orders());
        open();
        QTRY_VERIFY_WITH_TIMEOUT(card("bad-line"), patience);
        for (const Language language : {Language::SimplifiedChinese, Language::TraditionalChinese, Language::English}) {
            m_app->preferences().setLanguage(language);
            QTRY_COMPARE(panelText().contains("is blank"), language == Language::English);
            QTRY_COMPARE(illegibleTexts(m_app->window()) + namelessControls(m_app->window()), QStringList());
        }
    }
};

QTEST_MAIN(ProjectFindingsViewTest)
#include "project_findings_view_test.moc"
