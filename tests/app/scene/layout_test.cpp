#include "app/render/web/run_data.h"
#include "app/scene/caption.h"
#include "app/scene/phase_bar.h"
#include "app/scene/picture.h"
#include "app/scene/tour/tour.h"
#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/stops.h"
#include "core/trace/project_tracing.h"
#include "core/trace/tracing.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/picture_jobs.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// What is wrong with a scene's text, if anything. Only a job's own long data may be elided, and has a tooltip then.
QString faultOf(const Scene &scene, bool mayElide)
{
    std::vector<const Mark *> texts;
    std::vector<const Mark *> cards;
    for (const Mark &mark : scene.marks) {
        if (mark.kind == Mark::Kind::Text)
            texts.push_back(&mark);
        else if (mark.traveller >= 0 && mark.stroke.isValid())
            cards.push_back(&mark);
    }
    for (const Mark *text : texts) {
        if (text->pixels < smallestTextPixels)
            return "too small: " + text->text;
        if (!QRectF({}, scene.size).contains(text->rect))
            return "clipped: " + text->text;
        const auto explains = [&](const Hotspot &spot) {
            return !spot.tooltip.isEmpty() && spot.rect.intersects(text->rect);
        };
        if (text->elided && (!mayElide || std::none_of(scene.hotspots.begin(), scene.hotspots.end(), explains)))
            return "elided: " + text->text;
        for (const Mark *other : texts) {
            if (other > text && text->rect.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other->rect))
                return "overlap: " + text->text + " and " + other->text;
        }
        for (const Mark *card : cards) {
            if (card->traveller != text->traveller && card->rect.intersects(text->rect))
                return "under a card: " + text->text;
        }
    }
    return {};
}

/// Of the close-up at every `stride` steps and each phase's end, and of all that the tour shows.
QString faultOf(const Trace &trace, QSizeF size, int stride, bool mayElide)
{
    std::vector<Stop> stops = tourOf(trace);
    for (int step = 0; step <= trace.lastStep(); ++step) {
        if (step % stride == 0 || trace.steps[step].grain == Grain::Phase)
            stops.push_back({Frame::closeUp(trace, step)});
        if (step % (7 * stride) == 0)
            stops.push_back({Frame::of(trace, step, Picture::Overview)});
    }
    int turn = 0;
    for (const Stop &stop : stops) {
        // Now and then with the job map above, which leaves the close-up the same room.
        const Look look{.followed = trace.records.empty() ? -1 : 0,
                        .showsJobMap = ++turn % 8 == 0 && size.height() >= 390 && !isUpright(size)};
        const Narration narration = narrate(trace, Moment::at(stop.frame, stop.caption));
        for (const Scene &scene : {pictureScene(trace, stop.frame, look, size + QSizeF(0, look.showsJobMap ? 138 : 0)),
                                   captionScene(narration, look, {size.width(), captionSceneHeight})}) {
            if (const QString fault = faultOf(scene, mayElide); !fault.isEmpty())
                return QString("step %1, %2, %3 wide: %4")
                    .arg(stop.frame.step)
                    .arg(narration.title)
                    .arg(size.width())
                    .arg(fault);
        }
    }
    // An upright picture is for the web page, which has a phase bar of its own.
    return isUpright(size) ? QString()
                           : faultOf(phaseBarScene(trace, {}, {}, {size.width() - 140, phaseBarHeight}), false);
}

QStringList textsOf(const Scene &scene)
{
    QStringList texts;
    for (const Mark &mark : scene.marks) {
        if (mark.kind == Mark::Kind::Text && mark.opacity > 0)
            texts += mark.text.simplified();
    }
    return texts;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void bundledJobs_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("language");
        for (const QString folder : {"sample-data", "resources/lessons"}) {
            for (const QFileInfo &file : QDir(sourcePath(folder)).entryInfoList({"*.toml"})) {
                if (!readFile(file.filePath()).contains("[input]"))
                    continue;
                for (const Language language : allLanguages)
                    QTest::newRow(qPrintable(file.baseName() + ' ' + codeOf(language)))
                        << file.filePath() << int(language);
            }
        }
    }

    void bundledJobs()
    {
        QFETCH(QString, file);
        QFETCH(int, language);
        const LanguageScope scope{Language(language)};
        const Job job = loadJob(file);
        const auto trace = traceJob(job);
        const int stride = Language(language) == Language::English ? 1 : 5;
        QCOMPARE(faultOf(*trace, job.lesson.isEmpty() ? usualPicture : pictureBesideLesson, stride, false), "");
        QCOMPARE(faultOf(*trace, presentedPicture, 11, false), "");
        QCOMPARE(
            faultOf(*trace,
                    Language(language) == Language::SimplifiedChinese ? presentedOnProjector : presentedBesidePanel, 11,
                    true),
            "");
        if (Language(language) == Language::English)
            QCOMPARE(faultOf(*trace, presentedOnProjector, 23, true), "");
    }

    void bundledJobsOnAWebPage_data() { bundledJobs_data(); }

    void bundledJobsOnAWebPage()
    {
        QFETCH(QString, file);
        QFETCH(int, language);
        const LanguageScope scope{Language(language)};
        const auto trace = traceJob(loadJob(file));
        for (const QSizeF size : pageShapes)
            QCOMPARE(faultOf(*trace, size, 13, true), "");
    }

    void awkwardCases_data()
    {
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("name");
        for (const auto &[name, job] : m_awkward) {
            for (const Language language : {Language::English, Language::SimplifiedChinese})
                QTest::newRow(qPrintable(name + ' ' + codeOf(language))) << int(language) << name;
        }
    }

    void awkwardCases()
    {
        QFETCH(int, language);
        QFETCH(QString, name);
        const LanguageScope scope{Language(language)};
        const auto trace = traceJob(m_awkward.at(name));
        const int stride = 1 + trace->lastStep() / 100;
        QCOMPARE(faultOf(*trace, usualPicture, stride, true), "");
        QCOMPARE(faultOf(*trace, smallestPicture, stride, true), "");
        QCOMPARE(faultOf(*trace, uprightPicture, 3 * stride, true), "");
    }

    void projects_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString folder : {"sample-data/projects", "tests/projects"}) {
            for (const QFileInfo &project : QDir(sourcePath(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                QTest::newRow(qPrintable(project.fileName())) << project.filePath() + "/job.toml";
        }
    }

    void projects()
    {
        QFETCH(QString, file);
        const Project project(*loadJob(file).project);
        try {
            project.check();
        } catch (const Error &) {
            QVERIFY2(file.contains("/mistake-"), "Only a mistake may fail to compile");
            return;
        }
        for (const TraceAttempt &job : traceProject(project).jobs) {
            if (!job.trace)
                continue;
            QCOMPARE(faultOf(*job.trace, usualPicture, 1 + job.trace->lastStep() / 20, true), "");
            QCOMPARE(faultOf(*job.trace, uprightPicture, 1 + job.trace->lastStep() / 5, true), "");
            for (int step = 0; step <= job.trace->lastStep(); ++step) {
                const Narration told = narrate(*job.trace, step);
                const QString text = told.event + told.outcome;
                QVERIFY2(!text.isEmpty() && !text.contains(QFileInfo(file).path()), qPrintable(text));
            }
        }
    }

    void checkSeesEachFault()
    {
        const Mark sound{.kind = Mark::Kind::Text, .rect = {10, 10, 40, 14}, .text = "a", .pixels = 12};
        const auto faultWith = [&](const std::function<void(Mark &)> &spoil) {
            Mark other = sound;
            other.rect.translate(0, 20);
            spoil(other);
            return faultOf(Scene{{100, 100}, {sound, other}}, false).section(':', 0, 0);
        };
        QCOMPARE(faultWith([](Mark &) {}), "");
        QCOMPARE(faultWith([](Mark &mark) { mark.pixels = 11; }), "too small");
        QCOMPARE(faultWith([](Mark &mark) { mark.rect.moveRight(101); }), "clipped");
        QCOMPARE(faultWith([](Mark &mark) { mark.rect.moveTop(20); }), "overlap");
        QCOMPARE(faultWith([](Mark &mark) { mark.elided = true; }), "elided");
    }

    void theResultShowsEveryLineThatFits()
    {
        for (const int reducers : {1, 5, 8}) {
            Job job = sample("secondary-sort");
            job.partition.reducers = reducers;
            const auto trace = traceJob(job);
            const QStringList shown =
                textsOf(pictureScene(*trace, Frame::closeUp(*trace, trace->lastStep()), {}, usualPicture));
            for (const TracedReducer &reducer : trace->reducers) {
                QVERIFY(shown.contains(reducer.partName));
                for (const TracedOutputLine &line : reducer.lines)
                    QVERIFY2(shown.contains(line.text.simplified()), qPrintable(line.text));
            }
        }
    }

    void everyCountOfWhatIsLeftOutOpens()
    {
        int counts = 0;
        for (const char *name : {"30 maps by 40 reducers", "a spill of 200 records", "many spills and passes"}) {
            const auto trace = traceJob(m_awkward.at(name));
            for (const Stop &stop : tourOf(*trace)) {
                const Scene scene = pictureScene(*trace, stop.frame, {}, smallestPicture);
                for (const Mark &mark : scene.marks) {
                    if (!mark.text.startsWith('+'))
                        continue;
                    ++counts;
                    const auto spot = std::ranges::find_if(scene.hotspots, [&](const Hotspot &one) {
                        return one.scroll != 0 && one.rect.contains(mark.rect.center());
                    });
                    QVERIFY(spot != scene.hotspots.end());
                    const Look opened{.scrolls = {{spot->list, spot->scroll}}};
                    QVERIFY2(pictureScene(*trace, stop.frame, opened, smallestPicture).marks != scene.marks,
                             qPrintable(name + (": " + titleOf(*trace, stop.frame) + mark.text)));
                }
            }
        }
        QVERIFY(counts > 20);
    }

    void aJobThatFailsShowsItsWholeInput()
    {
        Job job = withRows(sample("secondary-sort"), 10, scatteredPair);
        job.input.recordsPerMap = 5;
        job.mapJava = "emit(1 / first, second, second);";
        const auto trace = traceJob(job);
        const QStringList shown = textsOf(pictureScene(*trace, Frame::closeUp(*trace, 0), {}, usualPicture));
        QVERIFY(trace->failure);
        for (int row = 0; row < 10; ++row)
            QVERIFY(shown.contains(scatteredPair(row)));
    }

    void eightPartitionsHaveEightColours()
    {
        for (const Theme &theme : {Theme::light(), Theme::dark()}) {
            for (int a = 0; a < 8; ++a) {
                for (int b = 0; b < a; ++b) {
                    const QColor one = theme.partition(a);
                    const QColor other = theme.partition(b);
                    const int hues = std::abs(one.hsvHue() - other.hsvHue());
                    const bool oneIsGrey = (one.hsvSaturation() < 80) != (other.hsvSaturation() < 80);
                    QVERIFY2(oneIsGrey || std::min(hues, 360 - hues) >= 17, qPrintable(one.name() + other.name()));
                }
            }
        }
    }

    void theCombinerInAMergeShowsTheValuesOfItsCall()
    {
        const Lesson lesson = loadLesson(sourcePath("resources/lessons/10-combiners.toml"));
        const LessonPage &meanOfMeans = lesson.pages.at(4);
        const auto trace = traceJob(meanOfMeans.job);
        const Frame frame = Frame::closeUp(*trace, findStop(*trace, *meanOfMeans.to));
        const QStringList shown = textsOf(pictureScene(*trace, frame, {}, pictureBesideLesson));
        for (const char *number : {"80.0", "30.0", "85.0", "65.0"})
            QVERIFY2(shown.contains(number), number);
    }

private:
    std::map<QString, Job> m_awkward = awkwardJobs();
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
