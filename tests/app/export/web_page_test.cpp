// What a web page holds, and the two ways to write one. tests/web plays such pages in a browser.

#include "app/language/thread_language.h"
#include "app/render/web/web_page.h"
#include "core/job/job_file.h"
#include "core/trace/tracing.h"
#include "tests/app/support/command_desk.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/picture_jobs.h"
#include "tests/app/support/window_fixture.h"

#include <QAction>
#include <QCheckBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include <thread>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QJsonObject blockOf(const QByteArray &page, const QByteArray &id)
{
    const QByteArray opening = "id=\"" + id + "\">";
    const qsizetype start = page.indexOf(opening) + opening.size();
    const QByteArray packed = QByteArray::fromBase64(page.sliced(start, page.indexOf('<', start) - start));
    // qUncompress starts with a guess at the length.
    return QJsonDocument::fromJson(qUncompress(QByteArray("\0\1\0\0", 4) + packed)).object();
}

/// The number of stops at each grain.
QList<qsizetype> stopCountsOf(const QByteArray &page)
{
    QList<qsizetype> counts;
    const QJsonObject run = blockOf(page, "run-data-0");
    for (const auto &track : run["editions"][0]["tracks"].toArray())
        counts += track.toArray().size();
    return counts;
}

QString sourceArgument(const QString &file)
{
    return '"' + sourcePath(file) + '"';
}

void chooseWebPage(const WindowFixture &app)
{
    app.find<QAction>("export")->trigger();
    QVERIFY(QTest::qWaitForWindowExposed(app.find<QDialog>("exportDialog")));
    auto *list = app.find<QListWidget>("exportChoices");
    list->setCurrentItem(list->findItems("Web page", Qt::MatchExactly).at(0));
    app.find<QLineEdit>("exportPath")->setText(app.path("page.html"));
}

void exportAndWait(const WindowFixture &app)
{
    QTest::mouseClick(app.find<QPushButton>("exportStart"), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(app.find<QPushButton>("exportStart")->isEnabled(), 120000);
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void theOpeningJobHasEveryStepInLittleRoom()
    {
        CommandDesk desk;
        QCOMPARE(desk.run("render " + sourceArgument("sample-data/secondary-sort.toml") + " -o page.html"), 0);
        QCOMPARE(desk.messages, "");
        const QByteArray page = desk.read("page.html");
        QCOMPARE_LT(page.size(), 1'500'000);
        QCOMPARE(stopCountsOf(page).last(), qsizetype(traceJob(sample("secondary-sort"))->steps.size()));
    }

    void aLargeJobIsShownOnItsFirstRowsAndSaysSo()
    {
        Job job = withRows(sample("secondary-sort"), 3000, scatteredPair);
        job.input.recordsPerMap = 1000;
        job.shuffle.bufferBytes = 20'000;
        const QTemporaryDir folder;
        const std::vector<Message> notes = writeWebPage({{{"large", job}}}, {folder.filePath("page.html")});
        QCOMPARE(notes.size(), 2U);
        QVERIFY(notes[0].text().contains("first rows only: 2000"));
        const QByteArray page = readFile(folder.filePath("page.html"));
        QCOMPARE_LT(page.size(), 1'500'000);
        QCOMPARE(stopCountsOf(page).mid(2), QList<qsizetype>({0, 0}));
        const QJsonObject run = blockOf(page, "run-data-0");
        QCOMPARE(run["editions"][0]["notes"][0].toString(), notes[0].text());
    }

    void aLargeProjectIsShownOnItsFirstRowsToo()
    {
        CommandDesk desk;
        desk.write("words.txt", QByteArray("a b c d e f g h i j k l m n o p\n").repeated(400));
        QCOMPARE(desk.run("render " + sourceArgument("sample-data/projects/word-ranking/job.toml") +
                          " --input words.txt --grain tour -o page.html"),
                 0);
        QVERIFY2(desk.messages.contains("first rows only: 125"), qPrintable(desk.messages));
        QCOMPARE(blockOf(desk.read("page.html"), "page-data")["runs"].toArray().size(), 2);
    }

    void aJobThatFailsNamesNoFolderOfTheAuthor()
    {
        CommandDesk desk;
        desk.write("data.txt", "1\nx\n");
        desk.write("job.toml", "format = 1\ninput.files = ['data.txt']\n[map]\nkey = ['n: IntWritable']\n"
                               "java = 'emit(Integer.parseInt(line));'\n");
        QCOMPARE(desk.run("render job.toml -o page.html"), 0);
        QVERIFY(desk.messages.contains("NumberFormatException"));
        const QByteArray run = QJsonDocument(blockOf(desk.read("page.html"), "run-data-0")).toJson();
        QVERIFY(run.contains("NumberFormatException"));
        QVERIFY(!run.contains(desk.path("").toUtf8()));
    }

    void theCommandRefuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a step") << "job.toml -o page.html --step 3"
                                << "--step is not for a web page";
        QTest::newRow("a varied picture") << "job.toml -o page.png --variation job.toml"
                                          << "Only a web page";
        QTest::newRow("a missing variation") << "job.toml -o page.html --variation A=none.toml"
                                             << "none.toml";
        QTest::newRow("a wrong variation") << "job.toml -o page.html --variation A=wrong.toml"
                                           << "variation “A”";
        QTest::newRow("its own input") << "job.toml -o data.html --overwrite"
                                       << "data.html";
        QTest::newRow("a varied lesson") << sourceArgument("resources/lessons/03-secondary-sort.toml") +
                                                " -o page.html --variation job.toml"
                                         << "not for a lesson";
    }

    void theCommandRefuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        CommandDesk desk;
        const QByteArray job = "format = 1\ninput.files = ['data.html']\n[map]\nkey = ['w: Text']\njava = ";
        desk.write("data.html", "a\n");
        desk.write("job.toml", job + "'emit(line);'\n");
        desk.write("wrong.toml", job + "'emit(nothing);'\n");
        const QStringList before = desk.entries();
        QCOMPARE_GT(desk.run("render " + arguments), 0);
        QVERIFY2(desk.messages.contains(cause), qPrintable(desk.messages));
        QCOMPARE(desk.entries(), before);
        QCOMPARE(desk.read("data.html"), "a\n");
    }

    void aCancelledPageLeavesNothing()
    {
        const QTemporaryDir folder;
        WebPageSpec spec{{{"job", sample("secondary-sort")}}};
        spec.progress = [&](double) { spec.cancellation.request(); };
        QVERIFY_THROWS_EXCEPTION(Error, writeWebPage(spec, {folder.filePath("page.html")}));
        QCOMPARE(entriesOf(folder.path()), QStringList());
    }

    void aThreadHasALanguageOfItsOwn()
    {
        const LanguageScope installed(Language::SimplifiedChinese);
        const Message name = nameOf(CodePlace::Partition);
        const ThreadLanguage own(Language::English);
        QString elsewhere;
        std::thread([&] { elsewhere = name.text(); }).join();
        QCOMPARE(name.text(), "the partitioner");
        QCOMPARE(elsewhere, "分区器");
    }

    void theWindowExportsTheJobAsEditedWithItsVariations()
    {
        const WindowFixture app;
        const Job small = withRows(sample("secondary-sort"), 5, scatteredPair);
        saveJob(small, app.path("other.toml"));
        app.load(small);
        app.edit([](Job &job) { job.partition.reducers = 5; });
        chooseWebPage(app);
        QVERIFY(!app.find<QCheckBox>("webWholeLesson")->isVisible());
        app.find<QLineEdit>("webTitle")->setText("Five");
        onNextDialog([&](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(app.path("other.toml"));
            qobject_cast<QDialog *>(dialog)->accept();
        });
        QTest::mouseClick(app.find<QPushButton>("webAddVariation"), Qt::LeftButton);
        exportAndWait(app);
        const QByteArray page = readFile(app.path("page.html"));
        QCOMPARE(blockOf(page, "page-data")["variations"].toArray(), QJsonArray({"Five", "other"}));
        for (const auto &[block, files] : {std::pair("run-data-0", 5), {"run-data-1", 3}}) {
            const QJsonObject run = blockOf(page, block);
            QCOMPARE(run["editions"][0]["files"].toArray().size(), files);
        }
    }

    void theWindowExportsTheOpenLessonWithoutItsSolution()
    {
        const WindowFixture app;
        app.workbench().openFile(writeFile(app.path("lesson.toml"), R"(format = 1
            input.text = "b\na\n"
            map = { key = ["w: Text"], java = "emit(line);" }
            [lesson]
            title = "Letters"
            [[lesson.page]]
            text = "Two letters."
            to = { step = "end" }
            [lesson.task]
            text = "Mark each line."
            may_change = ["reduce"]
            solution.reduce.java = 'write("secret", key);'
            second_data = "hidden\n"
        )"));
        QTRY_VERIFY(app.window()->findChild<QWidget *>("lessonPanel"));
        chooseWebPage(app);
        QVERIFY(app.find<QCheckBox>("webWholeLesson")->isChecked());
        exportAndWait(app);
        const QByteArray page = readFile(app.path("page.html"));
        const QByteArray held =
            QJsonDocument(QJsonArray{blockOf(page, "page-data"), blockOf(page, "run-data-0")}).toJson();
        QVERIFY(held.contains("Two letters.") && held.contains("Mark each line."));
        QVERIFY(!held.contains("secret") && !held.contains("hidden") && !page.contains("run-data-1"));
    }
};

QTEST_MAIN(WebPageTest)
#include "web_page_test.moc"
