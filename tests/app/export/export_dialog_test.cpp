#include "app/render/render.h"
#include "app/window/export/export_choice.h"
#include "core/job/job_file.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QTest>
#include <QTimer>

using namespace shufflescope;
using namespace shufflescope::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> m_app;

    [[nodiscard]] QPushButton *button(const QString &name) const { return m_app->find<QPushButton>(name); }
    [[nodiscard]] QString notice() const { return m_app->find<QLabel>("exportNotice")->text(); }
    [[nodiscard]] QString target() const
    {
        return QDir::fromNativeSeparators(m_app->find<QLineEdit>("exportPath")->text());
    }
    void click(const QString &name) const { QTest::mouseClick(button(name), Qt::LeftButton); }

    void open() const
    {
        m_app->find<QAction>("export")->trigger();
        QVERIFY(QTest::qWaitForWindowExposed(m_app->find<QDialog>("exportDialog")));
        m_app->find<QLineEdit>("exportPath")->setText(m_app->path("out/job-output"));
    }

    void choose(const QString &title) const
    {
        auto *list = m_app->find<QListWidget>("exportChoices");
        const QListWidgetItem *item = list->findItems(title, Qt::MatchExactly).at(0);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    void waitForExport() const { QTRY_VERIFY_WITH_TIMEOUT(button("exportStart")->isEnabled(), 120000); }

    static void answerReplacing(QMessageBox::ButtonRole role)
    {
        auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        QVERIFY(question);
        for (QAbstractButton *answer : question->buttons()) {
            if (question->buttonRole(answer) == role)
                answer->click();
        }
    }

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void enterExportsThePartFiles()
    {
        open();
        QVERIFY(m_app->find<QPlainTextEdit>("exportPreview")->toPlainText().contains("part-r-00002"));
        QTest::keyClick(m_app->find<QLineEdit>("exportPath"), Qt::Key_Return);
        waitForExport();
        QByteArray shown;
        for (const TracedOutputLine &line : m_app->runner().trace()->reducers[1].lines)
            shown += line.text.toUtf8() + '\n';
        QCOMPARE(readFile(m_app->path("out/job-output/part-r-00001")), shown);
        QVERIFY(QFile::exists(m_app->path("out/job-output/_SUCCESS")));
    }

    void thePreviewFollowsADataFileThatChanged()
    {
        const QString data = writeFile(m_app->path("data/a.txt"), "a\nb\n");
        m_app->load(parseJob("format = 1\ninput.files = ['data']\n[map]\nkey = ['w: Text']\njava = 'emit(line);'\n",
                             m_app->path("job.toml")));
        writeFile(data, "a\nb\nc\n");
        open();
        const auto *preview = m_app->find<QPlainTextEdit>("exportPreview");
        QTRY_COMPARE(preview->toPlainText(), "part-r-00000:\na\nb\nc");

        writeFile(m_app->path("data/b.txt"), "d\n");
        click("exportStart");
        waitForExport();
        QCOMPARE(readFile(m_app->path("out/job-output/part-r-00000")), "a\nb\nc\nd\n");
        QTRY_COMPARE(preview->toPlainText(), "part-r-00000:\na\nb\nc\nd");
        QVERIFY2(notice().contains("changed on disk"), qPrintable(notice()));
    }

    void everyChoiceWritesWhatItProposes()
    {
        open();
        m_app->find<QComboBox>("exportPart")->setCurrentText("This phase");
        for (const ExportChoice &choice : exportChoices()) {
            choose(choice.title.text());
            m_app->find<QComboBox>("exportSize")->setCurrentIndex(0);
            m_app->find<QComboBox>("exportGrain")->setCurrentIndex(int(Grain::Phase));
            QCOMPARE(target(), m_app->path("out/job" + choice.ending));
            click("exportStart");
            waitForExport();
            QVERIFY2(notice().startsWith("Exported job"), qPrintable(notice()));
            QVERIFY(choice.isFolder() ? !QDir(target()).isEmpty() : QFileInfo(target()).size() > 100);
        }
    }

    void itIsLegibleInEveryLanguage()
    {
        open();
        for (const Language language : allLanguages) {
            m_app->preferences().setLanguage(language);
            QTest::qWait(1);
            for (const ExportChoice &choice : exportChoices()) {
                choose(choice.title.text());
                QTest::qWait(1);
                QCOMPARE(illegibleTexts(m_app->find<QDialog>("exportDialog")), QStringList());
                QCOMPARE(namelessControls(m_app->find<QDialog>("exportDialog")), QStringList());
            }
        }
    }

    void replacingIsAskedFirst()
    {
        open();
        choose("CSV table");
        writeFile(target(), "mine");
        QTimer::singleShot(0, [] { answerReplacing(QMessageBox::RejectRole); });
        click("exportStart");
        QVERIFY(button("exportStart")->isEnabled());
        QCOMPARE(readFile(target()), "mine");
        QTimer::singleShot(0, [] { answerReplacing(QMessageBox::DestructiveRole); });
        click("exportStart");
        waitForExport();
        QVERIFY(readFile(target()).contains("\r\n"));
    }

    void theClipboardGetsTheCurrentStepInTheChosenTheme()
    {
        m_app->player().jumpTo(30);
        open();
        choose("This step as PNG");
        m_app->find<QComboBox>("exportTheme")->setCurrentText("Dark");
        click("exportCopy");
        QCOMPARE(QApplication::clipboard()->image(),
                 slideImage(*m_app->runner().trace(), Moment::at(Frame::closeUp(*m_app->runner().trace(), 30)),
                            {Theme::dark()}, {1920, 1080}));
    }

    void escapeCancelsALongExportAndThenCloses()
    {
        open();
        choose("MP4 video");
        click("exportStart");
        const QPointer<QDialog> dialog = m_app->find<QDialog>("exportDialog");
        QCOMPARE(button("exportClose")->text(), "Cancel");
        QTest::keyClick(dialog, Qt::Key_Escape);
        waitForExport();
        QVERIFY(dialog->isVisible());
        QVERIFY(notice().startsWith("Cancelled"));
        QVERIFY(!QFileInfo::exists(m_app->path("out")));
        QTest::keyClick(dialog, Qt::Key_Escape);
        QTRY_VERIFY(dialog.isNull());
    }

    void aStaleRunIsNotExported()
    {
        m_app->edit([](Job &job) { job.reduceJava = "write(nothing);"; });
        QVERIFY(m_app->runner().isStale());
        open();
        for (const ExportChoice &choice : exportChoices()) {
            choose(choice.title.text());
            QVERIFY(!button("exportStart")->isEnabled());
            QVERIFY(!button("exportCopy")->isVisible());
            QVERIFY(notice().contains("nothing"));
        }
    }

    void aFailingJobHasAPictureAndAProjectButNoResult()
    {
        m_app->edit([](Job &job) { job.reduceJava = "int none = 0; write(1 / none);"; });
        open();
        QVERIFY(!button("exportStart")->isEnabled());
        QVERIFY(notice().contains("ArithmeticException"));
        for (const char *title : {"PDF slides", "Hadoop project"}) {
            choose(title);
            QVERIFY(button("exportStart")->isEnabled());
        }
    }

    void aLargeJobIsExportedWholeAndDrawnOnItsFirstRows()
    {
        Job job;
        job.input.text = QString("a\n").repeated(2500);
        job.key.fields = {{"word", FieldType::Text}};
        job.mapJava = "emit(line);";
        m_app->load(job);
        open();
        choose("CSV table");
        click("exportStart");
        waitForExport();
        QCOMPARE(readFile(target()).count('\n'), 2501);
        choose("This step as SVG");
        QVERIFY(!button("exportStart")->isEnabled());
        click("exportFirstRows");
        waitForExport();
        QVERIFY2(notice().contains("first rows only"), qPrintable(notice()));
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
