// The findings, the two keys, the charts and the comparison, through the real window.

#include "app/scene/narration.h"
#include "app/window/charts/plot.h"
#include "app/window/compare/paired_output.h"
#include "core/job/job_file.h"
#include "core/trace/queries.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"
#include "tests/core/support/findings_jobs.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <numeric>

using namespace shufflescope;

namespace {

QString pathOfCase(const QString &name)
{
    return test::sourcePath("tests/conformance/" + name + "/job.toml");
}

Job largeJob()
{
    QByteArray rows;
    for (int i = 0; i < 3000; ++i)
        rows += QByteArray::number(i % 1200) + '\n';
    return parseJob("format = 1\n[input]\ntext = '''\n" + rows +
                        "'''\ncolumns = ['n: String']\n[map]\n"
                        "key = ['n: Text']\n[partition]\nreducers = 12\nby = ['n']\n[shuffle]\nbuffer_bytes = 4000",
                    "job.toml");
}

/// The numbers above the bars.
QList<qint64> valuesOf(const Plot &plot)
{
    QList<qint64> values;
    for (const auto &placed : plot.placedLabels()) {
        if (placed.first.side == Qt::AlignTop)
            values += placed.first.text.toLongLong();
    }
    return values;
}

qint64 sumOf(const QList<qint64> &values)
{
    return std::accumulate(values.begin(), values.end(), qint64{0});
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> m_app;

    void load(const QString &name) const { m_app->load(loadJob(pathOfCase(name))); }
    QString text(const QString &label) const { return m_app->find<QLabel>(label)->text(); }
    void click(const QString &button) const { QTest::mouseClick(m_app->find<QAbstractButton>(button), Qt::LeftButton); }
    QWidget *card(const QString &id) const { return m_app->window()->findChild<QWidget *>(id); }
    QString findingsText() const
    {
        QStringList texts;
        for (const QLabel *label : m_app->find<QWidget>("findingsView")->findChildren<QLabel *>())
            texts += label->text();
        return texts.join('\n');
    }
    Plot *chart(const QString &name) const
    {
        return m_app->find<QWidget>("chartsView")->findChild<Plot *>(name + "Chart");
    }

private slots:
    void initTestCase() { m_app = std::make_unique<test::WindowFixture>(); }
    void cleanupTestCase() { m_app.reset(); }

    void aFindingLeadsToItsStepAndGoesWhenMended()
    {
        load("mistake-group-not-adjacent");
        const auto *tab = m_app->find<QToolButton>("findingsTab");
        QTRY_COMPARE(tab->text(), "Findings 1");
        click("findingsTab");
        QTest::mouseClick(card("group-not-adjacent"), Qt::LeftButton, {}, {5, 5});
        QCOMPARE(m_app->runner().trace()->steps[m_app->player().step()].kind(), StepKind::GroupCompare);

        m_app->preferences().setLanguage(Language::SimplifiedChinese);
        QTRY_COMPARE(card("group-not-adjacent")->accessibleName(), "排序把一组拆散了");
        m_app->preferences().setLanguage(Language::English);

        click("tryFindingKeys");
        QTRY_COMPARE(text("groupResultA"), "A against B: 0, one group");
        click("findingsTab");
        m_app->edit([](Job &job) { job.sort.by = {{"orderId"}, {"price", true}}; });
        QTRY_COMPARE(tab->text(), "Findings");
        QVERIFY(!card("group-not-adjacent"));
    }

    void aFindingOfALargeJobPlaysItsFirstRows()
    {
        m_app->load(largeJob());
        click("findingsTab");
        QTRY_VERIFY(card("numbers-sorted-as-text"));
        click("showFindingStep");
        QTRY_VERIFY(m_app->player().trace() && m_app->player().step() > 0);
        QCOMPARE(m_app->player().trace()->steps[m_app->player().step()].kind(), StepKind::SortCompare);
    }

    void aLateFindingNamesItsRowsAndOffersAPartitioner()
    {
        const Job job = loadJob(test::sourcePath("tests/faults/checks/late-split-group/job.toml"));
        m_app->load(job);
        click("findingsTab");
        QTRY_VERIFY(card("group-split-across-reducers"));
        QVERIFY2(findingsText().contains("(s0, 80) is from line 2001 of d.txt."), qPrintable(findingsText()));
        QVERIFY(!card("showFindingStep"));
        QTest::mouseClick(card("group-split-across-reducers"), Qt::LeftButton, {}, {5, 5});
        QVERIFY(!m_app->player().trace());

        click("tryFindingKeys");
        QTRY_VERIFY(m_app->find<QComboBox>("keyB")->currentText().endsWith("line 2001"));
        QTRY_VERIFY(text("partitionResultB").startsWith("B goes to") &&
                    text("partitionResultA").back() != text("partitionResultB").back());
        QCOMPARE(text("groupResultA"), "A against B: 0, one group");

        click("findingsTab");
        click("useMendingPartitioner");
        Job mended = job;
        mended.partition.by = {"id"};
        QVERIFY(m_app->document().job() == mended);
        QTRY_VERIFY(findingsText().startsWith("No findings."));
        m_app->document().undoStack()->undo();
        QVERIFY(m_app->document().job() == job);
    }

    void aLargeJobIsNeverPassedUnseen()
    {
        const QString rows = test::rowsOf(5000, [](int i) { return QString("%1 0").arg(i); });
        m_app->load(test::jobOf(rows, test::pairColumns, test::pairKey + test::sortBy("return a - o.a;")));
        click("findingsTab");
        QTRY_VERIFY_WITH_TIMEOUT(findingsText().contains("used only a sample"), 30000);

        // Only the check compares a key with its copy, and that takes minutes here, so the next edit has to end it.
        m_app->edit([](Job &job) {
            job.sort.java = "public int compareTo(Key o) { for (int n = 0; a == o.a && n < 3000000; n++) { } "
                            "return a - o.a; }";
        });
        QTRY_VERIFY(findingsText().startsWith("Checking the job…"));
        m_app->edit([](Job &job) {
            job.sort = {};
            job.mapJava = "emit(a, b / (a - 4321));";
        });
        QTRY_VERIFY(findingsText().startsWith("The job fails"));
        QVERIFY(m_app->runner().error()->text().contains("line 4322 of the job's own data"));
    }

    void triesTwoKeys()
    {
        load("course-dearest-item");
        m_app->edit([](Job &job) { job.partition = {2, {"orderId"}, {}, false, {}}; });
        click("keysTab");
        m_app->find<QComboBox>("keyA")->setCurrentIndex(0);
        m_app->find<QComboBox>("keyB")->setCurrentIndex(2);
        QTRY_VERIFY(text("sortReasonB").startsWith("Line 3: return byOrder") &&
                    text("groupResultB") == "B against A: 0, one group");
        QCOMPARE(text("sortResultA"), "A against B: −1, A goes first");
        QCOMPARE(text("sortResultB"), "B against A: 1, A goes first");

        QCOMPARE(text("partitionResultB"),
                 QString("B goes to P%1").arg(m_app->runner().trace()->records[2].partition()));

        const int step = firstStepOf(*m_app->runner().trace(), Phase::Sort, 0) + 1;
        m_app->player().jumpTo(step);
        click("keysFromStep");
        QCOMPARE(m_app->find<QComboBox>("keyB")->currentIndex(), m_app->runner().trace()->steps[step].other());

        m_app->edit([](Job &job) { job.sort.java = "public int compareTo(Order o) { return 1 / 0; }"; });
        QTRY_COMPARE(text("sortResultA"), "A against B fails");
        QVERIFY(text("sortReasonB").contains("ArithmeticException"));
    }

    void chartsMoveWithThePlayer()
    {
        load("course-secondary-sort-cluster");
        click("chartsTab");
        const Trace &trace = *m_app->runner().trace();
        QCOMPARE(valuesOf(*chart("reducers")), QList<qint64>({0, 0}));
        m_app->player().jumpTo(firstStepOf(trace, Phase::Sort, 0));
        QCOMPARE(sumOf(valuesOf(*chart("reducers"))), 9);
        QCOMPARE(chart("buffer")->accessibleDescription(), "256 B in use · spills: 0 of 3");
        m_app->player().goToEnd();
        QCOMPARE(valuesOf(*chart("reducers")), QList<qint64>({31, 11}));
        QCOMPARE(chart("buffer")->accessibleDescription(), "0 B in use · spills: 3 of 3");
        QCOMPARE(sumOf(valuesOf(*chart("groups"))), trace.steps.back().counters[Counter::ReduceInputGroups]);
        QCOMPARE(valuesOf(*chart("comparisons")).last(), 30 + 10);
    }

    void sweepShowsRealRuns()
    {
        load("engine-merge-passes");
        click("chartsTab");
        m_app->find<QComboBox>("sweepSetting")->setCurrentIndex(1);
        Job job = m_app->document().job();
        const auto spilledWith = [&job](int mergeFactor) {
            job.shuffle.mergeFactor = mergeFactor;
            return runJob(job).counters[Counter::SpilledRecords];
        };
        const qint64 withTwo = spilledWith(2);
        QTRY_COMPARE(valuesOf(*chart("sweep")).value(0), withTwo);
        QCOMPARE(valuesOf(*chart("sweep")).last(), spilledWith(20));
        QVERIFY(withTwo > spilledWith(20));
        m_app->find<QComboBox>("sweepSetting")->setCurrentIndex(0);
        QTRY_COMPARE(valuesOf(*chart("sweep")).last(), 2 * runJob(job).counters[Counter::MapOutputRecords]);
    }

    void chartsShowALargeJob()
    {
        m_app->load(largeJob());
        click("chartsTab");
        QCOMPARE(valuesOf(*chart("reducers")).size(), 6);
        QCOMPARE(sumOf(valuesOf(*chart("groups"))), 1200);
        QVERIFY(valuesOf(*chart("sweep")).isEmpty());
        m_app->find<QPushButton>("runSweep")->click();
        QTRY_COMPARE(valuesOf(*chart("sweep")).size(), 6);
    }

    void chartLabelsAreWholeAndApart()
    {
        click("chartsTab");
        for (const Language language : {Language::SimplifiedChinese, Language::English}) {
            m_app->preferences().setLanguage(language);
            for (const QString name : {"large", "engine-many-maps", "engine-merge-passes", "engine-heap-sort",
                                       "engine-empty-input", "engine-large-records", "error-division-by-zero"}) {
                m_app->load(name == "large" ? largeJob() : loadJob(pathOfCase(name)));
                m_app->player().goToEnd();
                QApplication::processEvents();
                for (const Plot *plot : m_app->find<QWidget>("chartsView")->findChildren<Plot *>()) {
                    const auto labels = plot->placedLabels();
                    for (auto a = labels.begin(); a != labels.end(); ++a) {
                        const QByteArray where = (name + ' ' + plot->objectName() + ' ' + a->first.text).toUtf8();
                        QVERIFY2(QRectF(plot->rect()).adjusted(-1, -1, 1, 1).contains(a->second), where);
                        QVERIFY2(std::none_of(labels.begin(), a,
                                              [&](const auto &b) { return b.second.intersects(a->second); }),
                                 where);
                    }
                }
            }
        }
    }

    void panelsAreLegibleAndNamed()
    {
        load("mistake-never-zero");
        m_app->edit([](Job &job) { job.partition = {3, {"upflow"}, {}, false, {}}; });
        const auto check = [this] {
            QTest::qWait(50);
            return test::illegibleTexts(m_app->window()) + test::namelessControls(m_app->window());
        };
        for (const Language language : {Language::SimplifiedChinese, Language::TraditionalChinese, Language::English}) {
            m_app->preferences().setLanguage(language);
            for (const char *tab : {"findingsTab", "keysTab", "chartsTab"}) {
                click(tab);
                QCOMPARE(check(), QStringList());
            }
            m_app->find<QAction>("compare")->trigger();
            m_app->edit([](Job &job) { ++job.partition.reducers; });
            QCOMPARE(check(), QStringList());
            click("closeCompare");
        }
    }

    void comparesAPinnedRun()
    {
        load("course-secondary-sort-cluster");
        const Job pinned = m_app->document().job();
        m_app->find<QAction>("compare")->trigger();
        QTRY_COMPARE(text("outputHeading"), "The output is the same");
        QVERIFY(m_app->find<QLabel>("compareHint")->isVisible());
        QAbstractItemModel *output = m_app->find<QTableView>("pairedOutput")->model();
        const QAbstractItemModelTester tester(output);

        m_app->edit([](Job &job) { job.group = {}; });
        QTRY_VERIFY(text("outputHeading").endsWith("lines of the output differ"));
        QVERIFY(text("jobChange").startsWith("Grouping comparator: "));
        const qsizetype marked = output->match(output->index(0, 1), PairedOutput::differsRole, true, -1).size();
        QCOMPARE(marked, text("present_REDUCE_INPUT_GROUPS").toInt() - text("pinned_REDUCE_INPUT_GROUPS").toInt());
        QVERIFY(text("pinnedNarration") != text("presentNarration"));

        const QString told = text("presentNarration");
        click("showPartingStep");
        QVERIFY(!m_app->find<QWidget>("comparePage")->isVisible());
        QVERIFY(told.contains(narrate(*m_app->runner().trace(), m_app->player().step()).event.toHtmlEscaped()));

        m_app->find<QAction>("compare")->trigger();
        click("swapRuns");
        QVERIFY(m_app->document().job() == pinned);
        QTRY_COMPARE(text("pinnedNarration"), told);
        click("pinRun");
        QTRY_COMPARE(text("outputHeading"), "The output is the same");

        m_app->edit([](Job &job) { job.mapJava = "emit(first / 0, second, second);"; });
        QTRY_COMPARE(text("outputHeading"), "A run that fails has no whole output to compare");
        m_app->edit([](Job &job) { job.mapJava = "emit("; });
        QVERIFY(!m_app->find<QPushButton>("showPartingStep")->isEnabled());
        load("course-word-count");
        QVERIFY(!m_app->find<QAction>("compare")->isChecked());
    }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
