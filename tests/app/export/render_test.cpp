#include "app/render/pdf_file.h"
#include "app/render/render.h"
#include "app/scene/drawing/canvas.h"
#include "app/scene/tour/tour.h"
#include "core/job/job_file.h"
#include "core/trace/tracing.h"
#include "tests/app/support/language_scope.h"
#include "tests/core/support/files.h"

#include <QDirIterator>
#include <QImageReader>
#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

struct Ran {
    int status = 0;
    QByteArray output;
    QString messages;
};

Ran run(const QString &program, const QStringList &arguments, const QString &folder, const QString &searchPath = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.remove("QT_QPA_PLATFORM");
    environment.remove("DISPLAY");
    if (!searchPath.isEmpty())
        environment.insert("PATH", searchPath);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

/// The mean difference of a colour channel, from 0 to 255.
double difference(const QImage &a, const QImage &b)
{
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb left = a.pixel(x, y);
            const QRgb right = b.pixel(x, y);
            sum +=
                qAbs(qRed(left) - qRed(right)) + qAbs(qGreen(left) - qGreen(right)) + qAbs(qBlue(left) - qBlue(right));
        }
    }
    return sum / (3.0 * a.width() * a.height());
}

/// What text and a PDF's rendering of it have in common, whatever the line breaks and ligatures.
QString lettersOf(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).removeIf([](QChar c) { return !c.isLetter(); });
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::shared_ptr<const Trace> m_trace;

    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList entries() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    void writeJob(const QByteArray &data)
    {
        writeFile(path("data.txt"), data);
        writeFile(path("job.toml"), "format = 1\n[input]\nfiles = ['data.txt']\n[map]\nkey = ['word: Text']\n"
                                    "java = 'emit(line);'\n");
        m_trace = traceJob(loadJob(path("job.toml")));
    }
    [[nodiscard]] Ran cli(const QString &arguments, const QString &searchPath = {}) const
    {
        return run(SHUFFLESCOPE_CLI, QProcess::splitCommand(arguments), m_folder->path(), searchPath);
    }
    [[nodiscard]] QImage slide(int step, QSize size, const Theme &theme = Theme::light()) const
    {
        return slideImage(*m_trace, Moment::at(Frame::closeUp(*m_trace, step)), {theme}, size);
    }
    /// The text of each page.
    [[nodiscard]] QStringList slidesOf(const QString &sample, const QString &options = {}) const
    {
        const QString job = sourcePath("sample-data/" + sample);
        if (cli("render -o deck.pdf --overwrite \"" + job + "\" " + options).status != 0)
            qFatal("No slides of %s", qPrintable(sample));
        QStringList pages = QString(run("pdftotext", {"-raw", "deck.pdf", "-"}, m_folder->path()).output)
                                .split('\f', Qt::SkipEmptyParts);
        for (QString &page : pages)
            page = page.simplified();
        return pages;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeJob("pear\n<b>&\1\napple\n");
    }

    void aPngIsTheSlideOfItsStep()
    {
        const Ran ran = cli("render job.toml -o a.PNG --step 3 --size 640x360 --theme dark");
        QVERIFY2(ran.status == 0, qPrintable(ran.messages));
        QCOMPARE(QImage(path("a.PNG")), slide(3, {640, 360}, Theme::dark()));
        QVERIFY(QImage(path("a.PNG")) != slide(2, {640, 360}, Theme::dark()));
    }

    void anSvgKeepsTheDataAsText()
    {
        QCOMPARE(cli("render job.toml -o a.svg --size 640x360").status, 0);
        QVERIFY(readFile(path("a.svg")).contains("&lt;b&gt;&amp;"));
        QSvgRenderer svg(path("a.svg"));
        QVERIFY(svg.isValid());
        QCOMPARE(svg.viewBox(), QRect(0, 0, 640, 360));
    }

    void slidesHaveTheirNarration()
    {
        QCOMPARE(cli("render job.toml -o phases.pdf --language zh_CN").status, 0);
        const QString phases = run("pdftotext", {"phases.pdf", "-"}, m_folder->path()).output;
        // A title and the settings come first.
        QCOMPARE(phases.count('\f'), 2 + std::ssize(tourOf(*m_trace)) + phases.count("想一想"));
        for (const char *text : {"溢写", "比较器", "map()", "reduce("})
            QVERIFY2(phases.contains(text), text);

        QCOMPARE(cli("render job.toml -o steps.pdf --grain comparison --steps 1-3").status, 0);
        const QStringList pages = QString(run("pdftotext", {"-raw", "steps.pdf", "-"}, m_folder->path()).output)
                                      .split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 3);
        for (int page = 0; page < 3; ++page)
            QVERIFY(lettersOf(pages[page]).contains(lettersOf(narrate(*m_trace, page + 1).event)));
    }

    void slidesAskBeforeTheyAnswer()
    {
        const QStringList pages = slidesOf("secondary-sort.toml");
        QVERIFY(pages[0].contains("secondary-sort") && pages[0].contains("Sorted by both fields"));
        QVERIFY(pages[1].contains("first, ascending; then second, ascending") && pages[1].contains("320 B"));
        for (qsizetype page = 0; page < pages.size(); ++page) {
            QVERIFY(pages[page].contains(QString("%1 / %2").arg(page + 1).arg(pages.size())));
            QCOMPARE(pages.value(page + 1).contains("Answer: "), pages[page].startsWith("Question"));
        }
        for (const char *question : {"Which partition", "Which record goes first?", "in the same group?"})
            QVERIFY2(!pages.filter(question).isEmpty(), question);

        const qsizetype asked = pages.indexOf(pages.filter("Which partition").front());
        const int hash = pages[asked].section("hash = ", 1).section(' ', 0, 0).toInt();
        QVERIFY(pages[asked + 1].contains(QString("Answer: P%1").arg(hash % 3)));
        for (const int earlier : {0, 1})
            QVERIFY(!pages[asked - earlier].contains(QString("P%1").arg(hash % 3)));
    }

    void slidesCoverEveryJobOfAChain()
    {
        const QString all = slidesOf("projects/word-ranking/job.toml").join(' ');
        QVERIFY(all.contains("Job 1 of 2: count the words") && all.contains("Job 2 of 2: rank them"));
        const QString one = slidesOf("projects/word-ranking/job.toml", "--job 2").join(' ');
        QVERIFY(!one.contains("Job 1 of 2") && one.contains("Job 2 of 2: rank them"));
    }

    void everyCharacterOfOurTextsCanBeCopiedFromAPdf_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : allLanguages)
            QTest::newRow(qPrintable(codeOf(language))) << language;
    }
    void everyCharacterOfOurTextsCanBeCopiedFromAPdf()
    {
        QFETCH(Language, language);
        const LanguageScope scope(language);
        std::set<QChar> all;
        for (QDirIterator files(sourcePath("i18n"), {"*.ts"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const QChar character : QString::fromUtf8(readFile(files.next())))
                all.insert(character);
        }
        std::erase_if(all, [](QChar character) { return character.isSpace(); });
#ifdef Q_OS_WIN
        // Noto lacks it, and only a message about Linux's file names has it.
        all.erase(QChar::ReplacementCharacter);
#endif
        QVERIFY(all.contains(u'用'));
        const QList<QChar> listed(all.begin(), all.end());
        const QString written(listed.constData(), listed.size());

        const Look look;
        PdfFile pdf("Characters", QPageSize(QPageSize::A4), 1);
        for (int style = 0; style < 4; ++style) {
            Canvas canvas({790, 1120}, look);
            QRectF room = canvas.bounds();
            for (qsizetype start = 0; start < written.size(); start += 50)
                canvas.text(written.mid(start, 50), cutTop(room, 20), {.bold = style % 2 == 1, .code = style > 1});
            pdf.add({{}, {{canvas.finish()}}});
        }
        pdf.write({path("all.pdf"), "all.pdf"});
        QString copied = run("pdftotext", {"-raw", "all.pdf", "-"}, m_folder->path()).output;
        copied.removeIf([](QChar character) { return character.isSpace(); });
        QCOMPARE(copied, written.repeated(4));
    }

    void aGifMovesFromItsFirstStepToItsLast()
    {
#ifdef Q_OS_WIN
        const QString name = "-y %03d %PATH% & 动画.gif";
#else
        const QString name = "-y pipe:1 %03d $(ls); 动画.gif";
#endif
        const Ran ran = cli("render job.toml --steps 2-4 --grain record --size 320x180 \"--output=" + name + '"');
        QVERIFY2(ran.status == 0, qPrintable(ran.messages));
        QCOMPARE(entries(), QStringList({name, "data.txt", "job.toml"}));
        QImageReader gif(path(name));
        QList<QImage> pictures;
        while (gif.canRead()) {
            if (const QImage frame = gif.read(); pictures.isEmpty() || frame != pictures.back())
                pictures.append(frame);
        }
        QVERIFY(pictures.size() > 3);
        QVERIFY(difference(pictures.front(), slide(2, {320, 180})) < 1);
        QVERIFY(difference(pictures.back(), slide(4, {320, 180})) < difference(pictures.back(), slide(2, {320, 180})));
    }

    void anMp4LastsAsLongAsItsStoryboard()
    {
        const Ran ran = cli("render job.toml -o a.mp4 --steps 0-3 --size 161x91 --speed 2");
        QVERIFY2(ran.status == 0, qPrintable(ran.messages));
        const Ran probe = run("ffprobe", {"-show_entries", "stream=width,height,duration", "-of", "csv=p=0", "a.mp4"},
                              m_folder->path());
        const QByteArrayList stream = probe.output.trimmed().split(',');
        QCOMPARE(stream.mid(0, 2), QByteArrayList({"162", "92"}));
        QVERIFY(qAbs(stream[2].toDouble() - secondsOf(storyboardOf(*m_trace, {Grain::Tour, 0, 3, 2}))) < 0.2);
    }

    void aCancelledRenderLeavesNothing()
    {
        for (const PictureFormat format : {PictureFormat::Pdf, PictureFormat::Gif, PictureFormat::Mp4}) {
            RenderOptions options{{160, 90}, {}, {Grain::Record, 0, 5}};
            options.progress = [&](double) { options.cancellation.request(); };
            QVERIFY_THROWS_EXCEPTION(Error, renderTrace(*m_trace, format, {path("out")}, options));
            QCOMPARE(entries(), QStringList({"data.txt", "job.toml"}));
        }
    }

    void aVideoWithoutFfmpegSaysWhatToInstall()
    {
        const Ran ran = cli("render job.toml -o a.mp4", m_folder->path());
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.messages.contains("install ffmpeg"));
        QCOMPARE(entries(), QStringList({"data.txt", "job.toml"}));
    }

#ifdef Q_OS_LINUX
    void aVideoIsJudgedByItsFileAndNotByWarnings_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("afterwards");
        QTest::addColumn<int>("status");
        for (const char *file : {"a.gif", "a.mp4"}) {
            QTest::addRow("%s with a warning", file) << file << QByteArray("echo 'no version information' >&2") << 0;
            QTest::addRow("%s cut short", file) << file << QByteArray("truncate -s -1 \"$video\"") << 2;
            QTest::addRow("%s empty", file) << file << QByteArray(": > \"$video\"") << 2;
            QTest::addRow("%s failed", file) << file << QByteArray("exit 1") << 2;
        }
    }

    void aVideoIsJudgedByItsFileAndNotByWarnings()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, afterwards);
        const QString real = QStandardPaths::findExecutable("ffmpeg");
        if (real.isEmpty())
            QSKIP("ffmpeg is not installed");
        const QString wrapper = writeFile(
            path("bin/ffmpeg"), "#!/bin/sh\n'" + real.toUtf8() +
                                    "' \"$@\"\n"
                                    "for last; do video=${last#file:}; done\ncase $video in *.palette) exit;; esac\n" +
                                    afterwards + '\n');
        QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner);
        const Ran ran = cli("render job.toml --size 320x180 --steps 0-1 -o " + file, path("bin:") + qgetenv("PATH"));
        QTEST(ran.status, "status");
        QCOMPARE(QFile::exists(path(file)), ran.status == 0);
    }
#endif

    void aLargeJobIsDrawnOnlyOnRowsThatWereAskedFor()
    {
        writeJob(QByteArray("a\n").repeated(maxAnimatedRecords + 1));
        const Ran ran = cli("render job.toml -o a.png");
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.messages.contains("--rows 2000"), qPrintable(ran.messages));
        QCOMPARE(cli("render job.toml -o a.png --rows 5 --size 320x180").status, 0);
    }

    void theListNamesEveryStep()
    {
        const QByteArrayList lines = cli("render job.toml --list").output.trimmed().split('\n');
        QCOMPARE(lines.size(), std::ssize(m_trace->steps));
        QVERIFY(lines[1].startsWith("1\t" + narrate(*m_trace, 1).title.toUtf8()));
    }

    void theListOfTheTourEndsInSeconds()
    {
        const auto listed = [this] { return cli("render job.toml --list --grain tour").output.trimmed().split('\n'); };
        const std::vector<Stop> tour = tourOf(*m_trace);
        const QByteArrayList lines = listed();
        QCOMPARE(lines.size(), std::ssize(tour));
        for (int stop = 0; stop < lines.size(); ++stop) {
            const QByteArrayList cells = lines[stop].split('\t');
            QCOMPARE(cells.size(), 5);
            QCOMPARE(cells.first().toInt(), tour[stop].frame.step);
            QVERIFY(qAbs(cells.last().toDouble() - tour[stop].seconds()) < 0.02);
        }
        writeFile(path("job.toml"),
                  readFile(path("job.toml")).replace("format = 1", "format = 2") +
                      "\n[tour]\nonly_bookmarks = true\n[[tour.bookmark]]\nstep = 'emit'\nnote = 'Look'\n");
        QCOMPARE(listed().size(), 1);
        QVERIFY(listed().first().contains("\tLook\t"));
    }

    void exportWritesAndReplacesOnlyWhenAsked()
    {
        QCOMPARE(cli("export job.toml -o a.csv --as csv").status, 0);
        writeFile(path("other.txt"), "fig\n");
        QCOMPARE(cli("export job.toml -o a.csv --as csv --input other.txt").status, 2);
        QVERIFY(readFile(path("a.csv")).endsWith("apple\r\npear\r\n"));
        QCOMPARE(cli("export job.toml -o a.csv --as csv --input other.txt --overwrite").status, 0);
        QVERIFY(readFile(path("a.csv")).endsWith("word\r\nfig\r\n"));
    }

    void badCallsAreNamed_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("export job.toml -o a") << "--as";
        QTest::newRow("export job.toml -o a --as ods") << "csv, xlsx, json, hadoop";
        QTest::newRow("export job.toml -o data.txt --as csv --overwrite") << "input";
        QTest::newRow("export job.toml -o job.toml --as json --overwrite") << "own file";
        QTest::newRow("render job.toml -o a.jpg") << ".png";
        QTest::newRow("render job.toml -o a.png --step 999") << "from 0 to";
        QTest::newRow("render job.toml -o a.png --step -1") << "--step";
        QTest::newRow("render job.toml -o a.png --steps 1-2") << "one step";
        QTest::newRow("render job.toml -o a.pdf --steps 3-1") << "from 0 to";
        QTest::newRow("render job.toml -o a.png --size 99999x100") << "8192";
        QTest::newRow("render job.toml -o a.png --theme pink") << "light, dark";
        QTest::newRow("render job.toml -o a.gif --speed nan") << "--speed";
    }

    void badCallsAreNamed()
    {
        QFETCH(QString, cause);
        const Ran ran = cli(QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.messages.contains(cause), qPrintable(ran.messages));
        QCOMPARE(entries(), QStringList({"data.txt", "job.toml"}));
    }
};

QTEST_MAIN(RenderTest)
#include "render_test.moc"
