#include "app/window/data/data_feature.h"
#include "app/window/editor/code_edit.h"
#include "app/window/editor/java_files.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/trace/trace.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QByteArray pairsJob = "format = 1\n[input]\ntext = '''\n1,2\n3,4\n'''\ncolumns = ['a: int', 'b: int']\n"
                            "[map]\nkey = ['a: int', 'b: int']\n";

const QString ownComparator = "public class Backwards extends WritableComparator {\n"
                              "    Backwards() { super(Text.class, true); }\n"
                              "    public int compare(WritableComparable a, WritableComparable b) {\n"
                              "        return ((Text) b).compareTo((Text) a);\n    }\n}\n";

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

    [[nodiscard]] const Job &job() const { return m_app->document().job(); }

    QString open(const QByteArray &toml) const
    {
        const QString path = writeFile(m_app->path("jobs/job.toml"), toml);
        m_app->workbench().openFile(path);
        m_app->waitForRun();
        return path;
    }

    void save() const { m_app->find<QAction>("save")->trigger(); }

    /// Saves, and answers the question that must come. Returns that question.
    QString saveAnswering(const QString &answer) const
    {
        const auto asked = std::make_shared<QString>();
        onNextDialog([asked, answer](QWidget *dialog) {
            const auto *box = qobject_cast<QMessageBox *>(dialog);
            *asked = box->text();
            for (QAbstractButton *button : box->buttons()) {
                if (button->text().remove('&') == answer)
                    button->click();
            }
        });
        save();
        return *asked;
    }

    void editReducer() const
    {
        m_app->edit([](Job &job) { job.reduceJava += "write(key); // mine\n"; });
    }

    std::unique_ptr<WindowFixture> m_app;

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void saveAsksBeforeItOverwritesAnotherWindowsChange()
    {
        const QString path = open(pairsJob);
        editReducer();
        save();
        const QByteArray theirs = readFile(path).replace("3,4", "5,6");
        writeFile(path, theirs);
        editReducer();

        QVERIFY(saveAnswering("Cancel").contains("was changed by another"));
        QCOMPARE(readFile(path), theirs);
        QVERIFY(killAndRestore(*m_app, "// mine"));
        QVERIFY(saveAnswering("Overwrite").contains("was changed by another"));
        QVERIFY(loadJob(path) == job());
        QTRY_VERIFY(recoveryCopiesOf(*m_app).isEmpty());
    }

    void aRestoredJobIsSavedUnaskedOverAnUnchangedFile()
    {
        const QString path = open(pairsJob + "# kept\n");
        editReducer();
        QVERIFY(killAndRestore(*m_app, "// mine"));
        save();
        QVERIFY(readFile(path).contains("// mine") && readFile(path).contains("# kept"));
    }

    void aReleasedRecoveryCopyIsRestored()
    {
        const QString path = writeFile(m_app->path("jobs/job.toml"), pairsJob);
        writeFile(m_app->path("recovery/0123abcd.toml"), pairsJob + "[reduce]\njava = 'write(7);'\n");
        QSettings().setValue("recovery/0123abcd", path);
        QVERIFY(killAndRestore(*m_app, "write(7)"));
        QCOMPARE(m_app->document().path(), path);
        QVERIFY(saveAnswering("Overwrite").contains("may have changed"));
        QCOMPARE(loadJob(path).reduceJava, "write(7);");
        QTRY_VERIFY(!QSettings().contains("recovery/0123abcd"));
    }

    void anInvalidJobSurvivesAKillAndASave()
    {
        const QString path = open(pairsJob);
        m_app->edit([](Job &job) { job.input.columns.clear(); });
        const Job invalid = job();
        QVERIFY(killAndRestore(*m_app, "[map]"));
        QVERIFY(job() == invalid);
        save();
        m_app->restart();
        m_app->workbench().openFile(path);
        m_app->waitForRun();
        QVERIFY(job() == invalid);
        QVERIFY(m_app->find<QWidget>("runBanner")->isVisible());
        QVERIFY(m_app->runner().error()->text().contains("input.columns"));
    }

    void anyInvalidJobOpensWithItsError()
    {
        const QByteArrayList endings = {"[partition]\nreducers = 0",
                                        "[partition]\nreducers = -5\nby = ['a']",
                                        "[partition]\nreducers = 99999999999\nby = ['z']",
                                        "[partition]\nreducers = 2",
                                        "[partition]\nreducers = 3\nsplit_points = [[], ['x', 1, 2]]",
                                        "[sort]\nby = ['z', 'z']\njava = 'x'\n[group]\nby = ['y']",
                                        "[shuffle]\nbuffer_bytes = -9223372036854775807\nmerge_factor = -1",
                                        "[shuffle]\nbuffer_bytes = 0\nspill_percent = nan",
                                        "[shuffle]\nbuffer_bytes = 9223372036854775807\nspill_percent = 80",
                                        "value = [': int', 'a: Text', 'a: Text']\nvalue_class = '<b>'"};
        QByteArrayList jobs = {"format = 1\n", "format = 1\n[input]\nfiles = ['x']\ntext = ''\nencoding = 'klingon'\n"};
        for (const QByteArray &ending : endings)
            jobs += pairsJob + ending;
        for (const QByteArray &toml : jobs) {
            const QString path = open(toml);
            QVERIFY2(m_app->runner().error() && findJobProblem(job()), toml.constData());
            QVERIFY(!m_app->document().isModified());
            for (const char *tab : {"counters", "findings", "output"})
                m_app->workbench().showTab(tab);
            for (const auto openDialog : {editData, editFields}) {
                openDialog(m_app->workbench());
                QVERIFY(!m_app->window()->grab().isNull());
                QApplication::activeModalWidget()->close();
            }
            const QByteArray shown = jobToToml(job(), path);
            save();
            QCOMPARE(readFile(path), shown);
        }
    }

    void aTableBeingTypedSurvivesAKill()
    {
        m_app->find<QAction>("typeData")->trigger();
        m_app->find<QPlainTextEdit>("dataText")->insertPlainText("班级,成绩\n一班,90\n二班,\"8");
        QVERIFY(killAndRestore(*m_app, "二班"));
        QVERIFY(killAndRestore(*m_app, "二班"));
        QTRY_COMPARE(m_app->find<QPlainTextEdit>("dataText")->toPlainText().trimmed(), "班级,成绩\n一班,90\n二班,\"8");
        QVERIFY(!m_app->document().isModified());

        answerNextQuestion(QMessageBox::Discard);
        clickWhenOffered(*m_app, "dataCancel");
        QTRY_VERIFY(recoveryCopiesOf(*m_app).isEmpty());
    }

    void anEditOfTheJobsDataSurvivesAKill()
    {
        open(pairsJob);
        editData(m_app->workbench());
        auto *text = m_app->find<QPlainTextEdit>("dataText");
        QTRY_COMPARE(text->toPlainText(), "1,2\n3,4\n");
        text->insertPlainText("77,88\n");
        QVERIFY(killAndRestore(*m_app, "77,88"));
        clickWhenOffered(*m_app, "dataApply");
        QTRY_COMPARE(job().input.text.value_or(""), "77,88\n1,2\n3,4\n");
    }

    void javaBeingTypedSurvivesAKill()
    {
        m_app->workbench().revealCode(CodePlace::Reduce);
        QTest::keyClicks(m_app->find<QWidget>("reduceEditor")->findChild<CodeEdit *>(), "int unfinished = ");
        QVERIFY(killAndRestore(*m_app, "int unfinished ="));
        QVERIFY(job().reduceJava.contains("int unfinished ="));

        editFields(m_app->workbench());
        m_app->find<QPlainTextEdit>("fieldsMapCode")->insertPlainText("int half = ");
        QVERIFY(killAndRestore(*m_app, "int half ="));
        QVERIFY(job().mapJava.contains("int half =") && job().reduceJava.contains("int unfinished ="));
    }

    void aPasteOverTheLimitSurvivesAKillAndASave()
    {
        const QString path = open(pairsJob);
        const QString table = ("7," + QString(9000, 'x') + '\n').repeated(2000) + "8,last\n";
        QApplication::clipboard()->setText(table);
        m_app->find<QAction>("pasteData")->trigger();
        QVERIFY(killAndRestore(*m_app, "8,last"));
        QVERIFY(m_app->document().dialogWork().table->input.text == table);
        answerNextQuestion(QMessageBox::Discard);
        clickWhenOffered(*m_app, "dataCancel");
        QTRY_VERIFY(recoveryCopiesOf(*m_app).isEmpty());

        m_app->edit([&](Job &job) { job.input.text = table; });
        QVERIFY(killAndRestore(*m_app, "8,last"));
        save();
        QVERIFY(m_app->find<QMessageBox>("notice")->text().contains("_job-data.txt"));
        QVERIFY(readFile(loadJob(path).input.files.value(0)) == table.toUtf8());
    }

    void openingDataKeepsTheCodeThatStillApplies()
    {
        QVERIFY(takeClass(m_app->workbench(), ownComparator, CodePlace::Sort));
        m_app->edit([](Job &job) { job.reduceJava = "write(key.getSecond());"; });
        m_app->workbench().openFile(writeFile(m_app->path("fruit.csv"), "name,price\nfig,1\npear,2\nfig,3\n"));
        clickWhenOffered(*m_app, "dataNext");

        QStringList ticked;
        const auto answer = [&] {
            auto *question = m_app->window()->findChild<QDialog *>("ownCodeDialog");
            if (!question || !question->isVisible())
                return;
            for (const QCheckBox *box : question->findChildren<QCheckBox *>())
                ticked += box->objectName() + (box->isChecked() ? " yes" : " no");
            question->accept();
            answerNextQuestion(QMessageBox::Discard);
        };
        QTimer poll;
        connect(&poll, &QTimer::timeout, answer);
        poll.start(5);
        clickWhenOffered(*m_app, "dataFinish");
        QTRY_COMPARE_WITH_TIMEOUT(job().input.files, QStringList{m_app->path("fruit.csv")}, 30000);
        m_app->waitForRun();
        QCOMPARE(ticked, (QStringList{"keep-sort yes", "keep-reduce no"}));
        QCOMPARE(job().sort.java, ownComparator);
        QCOMPARE(m_app->runner().trace()->reducers[0].lines.front().text, "pear\t2");
    }
};

QTEST_MAIN(LostWorkTest)
#include "lost_work_test.moc"
