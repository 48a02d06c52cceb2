#include "app/window/editor/adoption.h"
#include "app/window/editor/code_edit.h"
#include "core/job/choices.h"
#include "core/job/job_file.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

using namespace shufflescope;

namespace {

Job caseNamed(const QString &name)
{
    return loadJob(test::sourcePath("tests/conformance/" + name + "/job.toml"));
}

QString keyClass(const QString &name, const QString &fields, const QString &comparison)
{
    return QString("package lab;\n\npublic class %1 implements WritableComparable<%1> {\n    %2\n\n"
                   "    public int compareTo(%1 o) {\n        return %3;\n    }\n}\n")
        .arg(name, fields, comparison);
}

QStringList outputOf(const Trace &trace)
{
    QStringList lines;
    for (const TracedReducer &reducer : trace.reducers) {
        for (const TracedOutputLine &line : reducer.lines)
            lines += line.text;
    }
    return lines;
}

QString underlined(const CodeEdit &code)
{
    const QByteArray bytes = code.text().toUtf8();
    QByteArray marked;
    for (int at = 0; at < bytes.size(); ++at) {
        if (code.SendScintilla(QsciScintilla::SCI_INDICATORVALUEAT, CodeEdit::errorIndicator, at))
            marked += bytes[at];
    }
    return QString::fromUtf8(marked);
}

int markedLine(const CodeEdit &code, int marker)
{
    return code.markerFindNext(0, 1U << marker) + 1;
}

void paste(QWidget *target, const QString &text)
{
    QApplication::clipboard()->setText(text);
    QTest::keySequence(target, QKeySequence::Paste);
}

/// Answers the next question about a comparator.
void answerWith(const char *button)
{
    QTimer::singleShot(0, [button] {
        if (QWidget *question = QApplication::activeModalWidget())
            question->findChild<QPushButton *>(button)->click();
        else
            answerWith(button);
    });
}

} // namespace

class JavaEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> m_app;

    template <typename T> T *inEditor(const QString &place, const QString &name = {}) const
    {
        return m_app->find<QWidget>(place + "Editor")->findChild<T *>(name);
    }

    /// The sort's editor on the job "dearest item", with the focus.
    CodeEdit *sortCode() const
    {
        m_app->load(caseNamed("course-dearest-item"));
        m_app->workbench().revealCode(CodePlace::Sort);
        return inEditor<CodeEdit>("sort");
    }

private slots:
    void initTestCase() { m_app = std::make_unique<test::WindowFixture>(); }
    void cleanupTestCase() { m_app.reset(); }

    void typingEditsTheJobAndUndoes()
    {
        CodeEdit *code = sortCode();
        const QString before = code->text();
        QCOMPARE(before, m_app->document().job().sort.java);
        code->setCursorPosition(0, 0);
        QTest::keyClicks(code, "/* a b */");
        QCOMPARE(m_app->document().job().sort.java, "/* a b */" + before);
        QVERIFY(!m_app->player().isPlaying());
        QTest::keySequence(code, QKeySequence::Undo);
        QCOMPARE(code->text(), before);
        QVERIFY(!m_app->document().isModified());
    }

    void marksAnErrorAfterChineseText()
    {
        CodeEdit *code = sortCode();
        code->selectAll();
        paste(code, "public int compareTo(Order o) {\n    /* 金额😀 */ return o.getPrize();\n}\n");
        auto *error = inEditor<QLabel>("sort", "javaError");
        QTRY_VERIFY(error->isVisible());
        QCOMPARE(underlined(*code), "getPrize");
        QCOMPARE(markedLine(*code, CodeEdit::errorMarker), 2);
        QVERIFY(error->text().contains("getPrice"));

        const QString english = error->text();
        m_app->preferences().setLanguage(Language::SimplifiedChinese);
        QTRY_VERIFY(error->text() != english);
        m_app->preferences().setLanguage(Language::English);

        m_app->document().undoStack()->undo();
        QTRY_VERIFY(error->isHidden());
        QCOMPARE(underlined(*code), "");
        QCOMPARE(markedLine(*code, CodeEdit::errorMarker), 0);
    }

    void followsAnErrorThatAnotherEditMakes()
    {
        const CodeEdit *code = sortCode();
        m_app->edit([](Job &job) { job.key.className = "Item"; });
        QTRY_VERIFY(inEditor<QPushButton>("sort", "adopt")->isVisible());
        m_app->edit([](Job &job) {
            job.key.className = "Order";
            job.key.fields.pop_back();
        });
        QTRY_COMPARE(underlined(*code), "getPrice");
    }

    void marksTheLineThatFails()
    {
        CodeEdit *code = sortCode();
        m_app->edit(
            [](Job &job) { job.sort.java = "public int compareTo(Order o) {\n int n = 0;\n return 1 / n;\n}"; });
        QTRY_COMPARE(underlined(*code), "return 1 / n;");
        QVERIFY(inEditor<QLabel>("sort", "javaError")->text().contains("ArithmeticException"));
        m_app->edit([](Job &job) { job.sort.java.replace("n = 0", "n = 1"); });
        QTRY_COMPARE(underlined(*code), "");
    }

    void marksTheLineThatReturned()
    {
        const CodeEdit *code = sortCode();
        m_app->player().jumpTo(firstStepOf(*m_app->runner().trace(), Phase::Sort, 0) + 1);
        QCOMPARE(markedLine(*code, CodeEdit::returnMarker), 3);
        m_app->player().goToEnd();
        QCOMPARE(markedLine(*code, CodeEdit::returnMarker), 0);
    }

    void completesGetters()
    {
        CodeEdit *code = sortCode();
        code->setCursorPosition(1, 0);
        QTest::keyClicks(code, "other.getPro");
        QVERIFY(code->isListActive());
        QTest::keyClick(code, Qt::Key_Tab);
        QVERIFY(m_app->document().job().sort.java.contains("other.getProductId()"));
        QTest::keyClicks(code, " // other.get");
        QVERIFY(!code->isListActive());
    }

    void takesOnlyWhatAnInputMethodCommits()
    {
        CodeEdit *code = sortCode();
        const QString before = code->text();
        code->setCursorPosition(0, 0);
        QTest::keyClicks(code, "//");
        for (const char *composed : {"j", "jin", "jin'e"}) {
            QInputMethodEvent composing(composed, {});
            QApplication::sendEvent(code, &composing);
            QCOMPARE(m_app->document().job().sort.java, "//" + before);
        }
        QInputMethodEvent commit;
        commit.setCommitString("金额");
        QApplication::sendEvent(code, &commit);
        QCOMPARE(m_app->document().job().sort.java, "//金额" + before);
    }

    void letsTabLeave()
    {
        // With no display, a list of completions takes the activation and does not give it back.
        m_app->window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_app->window()));
        CodeEdit *code = sortCode();
        QVERIFY(code->hasFocus());
        QVERIFY(!code->accessibleName().isEmpty());
        QTest::keyClick(code, Qt::Key_Tab);
        QVERIFY(!code->hasFocus());
        QVERIFY(!m_app->document().isModified());
    }

    void growsIntoALargerEditor()
    {
        const CodeEdit *code = sortCode();
        inEditor<QPushButton>("sort", "largerEditor")->click();
        auto *dialog = m_app->find<QDialog>("sortEditorDialog");
        auto *large = dialog->findChild<CodeEdit *>();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        QVERIFY(large->width() > 2 * code->width());
        QTest::keyClicks(large, "/**/");
        QVERIFY(code->text().startsWith("/**/public"));
        QTest::keyClick(large, Qt::Key_Escape);
        QVERIFY(dialog->isHidden());
        m_app->window()->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), m_app->window());
    }

    void runsThreeFilesPastedInAnyOrder()
    {
        const Job homework = caseNamed("java-whole-classes");
        const QStringList expected = outputOf(*traceJob(homework));
        std::array places = {CodePlace::Partition, CodePlace::Sort, CodePlace::Group};
        do {
            CodeEdit *code = sortCode();
            m_app->edit([](Job &job) { job.partition = {2, {"orderId"}, {}, false, {}}; });
            for (const CodePlace place : places) {
                if (place == CodePlace::Group)
                    answerWith("forGrouping");
                paste(place == CodePlace::Group ? m_app->window() : code,
                      QString(homework.java(place)).replace("\n", "\r\n"));
            }
            m_app->workbench().revealCode(CodePlace::Sort);
            auto *adopt = inEditor<QPushButton>("sort", "adopt");
            QTRY_VERIFY(adopt->isVisible());
            QTest::mouseClick(adopt, Qt::LeftButton);
            QTRY_COMPARE(m_app->document().job().key, homework.key);
            // The class has “product” and the data “productId”, which only the user can match.
            QCOMPARE(m_app->document().job().mapJava, "emit(orderId, FILL_IN_product, price);\n");
            m_app->edit([](Job &job) { job.mapJava.replace("FILL_IN_product", "productId"); });
            QVERIFY(!m_app->runner().error());
            QCOMPARE(m_app->document().job().sort.java, homework.sort.java);
            QCOMPARE(outputOf(*m_app->runner().trace()), expected);
            QTRY_VERIFY(!adopt->isVisible());
        } while (std::next_permutation(places.begin(), places.end()));
    }

    void aSortComparatorJoinsItsKeyClass()
    {
        const Job homework = caseNamed("java-whole-classes");
        m_app->load(homework);
        answerWith("forSorting");
        paste(m_app->window(), QString(homework.group.java).replace("ByOrder", "GroupSoundingName"));
        m_app->waitForRun();
        QVERIFY(m_app->document().job().sort.java.startsWith(homework.sort.java));
        QVERIFY(m_app->document().job().sort.java.contains("GroupSoundingName"));
        QCOMPARE(m_app->document().job().group.java, homework.group.java);
        QVERIFY(!m_app->runner().error());
    }

    void aJobCanBeEditedAsAProject()
    {
        const Job job = caseNamed("course-secondary-sort-cluster");
        m_app->load(job);
        auto *action = m_app->window()->findChild<QAction *>("editAsProject");
        action->trigger();
        m_app->waitForRun();
        QVERIFY(m_app->document().job().project->sourceTexts.contains("IntPair.java"));
        QVERIFY(!action->isEnabled());
        QCOMPARE(outputOf(*m_app->runner().trace()), outputOf(*traceJob(job)));
    }

    void survivesALineThatIsGone()
    {
        const CodeEdit *code = sortCode();
        m_app->workbench().revealCode(CodePlace::Sort, 4);
        m_app->edit([](Job &job) { job.sort.java = "public int compareTo(Order o) { return 0; }"; });
        m_app->workbench().revealCode(CodePlace::Sort, 40);
        QApplication::processEvents();
        QCOMPARE(code->lines(), 1);
    }

    void takesDroppedFiles()
    {
        const Job homework = caseNamed("java-whole-classes");
        sortCode();
        QList<QUrl> urls;
        for (const CodePlace place : {CodePlace::Group, CodePlace::Partition, CodePlace::Sort}) {
            const QString path = m_app->path(QString("作业%1.java").arg(urls.size()));
            urls += QUrl::fromLocalFile(test::writeFile(path, "\xEF\xBB\xBF" + homework.java(place).toUtf8()));
        }
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_app->window(), &enter);
        answerWith("forGrouping");
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_app->window(), &drop);
        for (const CodePlace place : {CodePlace::Group, CodePlace::Partition, CodePlace::Sort})
            QCOMPARE(m_app->document().job().java(place), homework.java(place));
        QCOMPARE(m_app->document().undoStack()->count(), 1);
    }

    void adoptionLeavesAJobThatRuns_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("map");
        QTest::addColumn<int>("notes");
        const QString order = keyClass("OrderBean", "int order_id; double price;", "Double.compare(o.price, price)");
        QTest::newRow("an id as a number")
            << "course-dearest-item" << order << "emit(Integer.parseInt(orderId), price);" << 0;
        QTest::newRow("the same columns")
            << "course-dearest-item" << keyClass("Item", "Double price; Text orderId;", "price.compareTo(o.price)")
            << "" << 0;
        QTest::newRow("other order and spelling")
            << "course-flow-by-total"
            << keyClass("FlowBean", "long total; long up_flow; int downFlow;", "Long.compare(o.total, total)")
            << "emit(upflow + downflow, upflow, (int) downflow, phone);" << 1;
    }

    void adoptionLeavesAJobThatRuns()
    {
        QFETCH(QString, start);
        QFETCH(QString, source);
        QFETCH(QString, map);
        QFETCH(int, notes);
        Job job = caseNamed(start);
        job.setJava(CodePlace::Sort, source);
        const AdoptedJob adoption = adoptShapes(job, CodePlace::Sort);
        QVERIFY2(map.isEmpty() ? adoption.job.mapJava.isEmpty() : adoption.job.mapJava.contains(map),
                 qPrintable(adoption.job.mapJava));
        QCOMPARE(std::ssize(adoption.notes), notes);
        QVERIFY(!shapesWantedBy(adoption.job, CodePlace::Sort));
        const auto trace = traceJob(adoption.job);
        QVERIFY(!trace->failure);
        QVERIFY(!outputOf(*trace).isEmpty());
    }

    void adoptionLeavesAGapAndNeverGuesses_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("map");
        QTest::newRow("the same types") << "course-secondary-sort-cluster"
                                        << "int upflow; int downflow;"
                                        << "emit(FILL_IN_upflow, FILL_IN_downflow, second);";
        QTest::newRow("a part of a name") << "course-flow-by-total"
                                          << "long flow; long upflow;"
                                          << "emit(FILL_IN_flow, upflow, phone);";
        QTest::newRow("a text left over") << "course-flow-by-total"
                                          << "String upper; long sumFlow;"
                                          << "emit(FILL_IN_upper, FILL_IN_sumFlow, phone);";
        QTest::newRow("an id that is no number") << "course-dearest-item"
                                                 << "int productId; int n;"
                                                 << "emit(FILL_IN_productId, FILL_IN_n);";
    }

    void adoptionLeavesAGapAndNeverGuesses()
    {
        QFETCH(QString, start);
        QFETCH(QString, fields);
        QFETCH(QString, map);
        Job job = caseNamed(start);
        job.setJava(CodePlace::Sort, keyClass("Bean", fields, "0"));
        const AdoptedJob adoption = adoptShapes(job, CodePlace::Sort);
        QVERIFY2(adoption.job.mapJava.contains(map), qPrintable(adoption.job.mapJava));
        QVERIFY(adoption.notes.at(0).text().contains("FILL_IN_"));
        const std::vector<Error> errors = javaErrorsOf(adoption.job);
        QCOMPARE(errors.size(), 1);
        QVERIFY(errors.front().text().contains("FILL_IN_"));
    }

    void adoptionKeepsTheReadyChoices()
    {
        Job job = withChoice(withReducerCount(caseNamed("course-dearest-item"), 2), CodePlace::Partition, "hash");
        job = withChoice(job, CodePlace::Reduce, "first 1");
        job.setJava(CodePlace::Sort, keyClass("Item",
                                              "String orderId; double price; public int hashCode() { return 1; }"
                                              "public String toString() { return \"$\" + price; }",
                                              "Double.compare(o.price, price)"));
        job.group = {};
        const auto trace = traceJob(adoptShapes(job, CodePlace::Sort).job);
        QVERIFY(trace->reducers.at(0).lines.empty());
        QCOMPARE(trace->reducers.at(1).lines.at(0).text, "$722.4");
    }

    void adoptsTheValueOfAPartitioner()
    {
        m_app->load(caseNamed("course-secondary-sort-cluster"));
        paste(m_app->window(), "public class ByFirst extends Partitioner<IntPair, IntWritable> {\n"
                               "public int getPartition(IntPair key, IntWritable value, int n) { return 0; } }");
        auto *adopt = inEditor<QPushButton>("partition", "adopt");
        QTRY_VERIFY(adopt->isVisible());
        adopt->click();
        QTRY_COMPARE(m_app->document().job().valueClass(), "IntWritable");
        m_app->waitForRun();
        QVERIFY(!m_app->runner().error());
        QVERIFY(m_app->document().job().reduceJava.contains("for (IntWritable value"));
    }
};

QTEST_MAIN(JavaEditorTest)
#include "java_editor_test.moc"
