#include "app/render/storyboard.h"
#include "app/scene/tour/tour.h"
#include "core/lesson/bookmarks.h"
#include "core/trace/tracing.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/picture_jobs.h"

#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

Narration captionOf(const Trace &trace, const Stop &stop)
{
    return narrate(trace, Moment::at(stop.frame, stop.caption));
}

QString textOf(const Job &job)
{
    const auto trace = traceJob(job);
    QString text;
    for (const Stop &stop : tourOf(*trace))
        text += captionOf(*trace, stop).event + ' ' + captionOf(*trace, stop).outcome + '\n';
    return text;
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleTakesFiveMinutesAndCanBeRead_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("language");
        for (const char *name : {"secondary-sort", "simple-sort", "word-count", "dearest-item", "phones-by-traffic"}) {
            for (const Language language : allLanguages)
                QTest::newRow(qPrintable(name + (' ' + codeOf(language)))) << name << int(language);
        }
    }

    void aSampleTakesFiveMinutesAndCanBeRead()
    {
        QFETCH(QString, name);
        QFETCH(int, language);
        const LanguageScope scope{Language(language)};
        const auto trace = traceJob(sample(name));
        const std::vector<Stop> stops = tourOf(*trace);
        QVERIFY2(stops.size() >= (name == "secondary-sort" ? 20U : 18U) && stops.size() <= 35,
                 QTest::toString(stops.size()));
        QVERIFY2(secondsOf(stops) <= 300, QTest::toString(secondsOf(stops)));
        for (const Stop &stop : stops) {
            const Narration told = captionOf(*trace, stop);
            const QString text = told.event + told.outcome;
            const double chinese = static_cast<double>(text.count(QRegularExpression("\\p{Han}")));
            QVERIFY2(stop.seconds() >= 1.5 + 0.15 * chinese + 0.05 * (static_cast<double>(text.size()) - chinese),
                     qPrintable(text));
        }
    }

    void theOpeningJobShowsEveryPictureOnExamplesThatTeach()
    {
        const auto trace = traceJob(sample("secondary-sort"));
        QSet<Picture> pictures;
        QSet<QString> examples;
        for (const Stop &stop : tourOf(*trace)) {
            const Step &step = trace->steps[stop.frame.step];
            pictures += stop.frame.picture;
            if (step.kind() == StepKind::SortCompare && step.comparison()->verdict.ruleTerm == 1)
                examples += "the second field decides";
            if (step.kind() == StepKind::BufferFull && step.record() >= 0)
                examples += "a record sets off a spill";
            if (step.kind() == StepKind::CallStart && trace->calls[step.call()].records.size() > 2)
                examples += "a group of several";
            if (step.kind() == StepKind::Store && trace->records[step.record()].ring.equator == 160)
                examples += "the new equator";
        }
        QCOMPARE(pictures.size(), int(Picture::Result) + 1);
        QCOMPARE(examples.size(), 4);
    }

    void everyJobHasAShortTourThatNeverGoesBackInTime()
    {
        std::map<QString, Job> jobs = awkwardJobs();
        jobs["2,000 records"] = withRows(sample("secondary-sort"), 2000, scatteredPair);
        jobs["2,000 records in one spill"] = jobs["2,000 records"];
        jobs["2,000 records in one spill"].input.recordsPerMap = 0;
        jobs["2,000 records in one spill"].shuffle = {};
        Job &fullest = jobs["2,000 records in several long spills"] = jobs["2,000 records"];
        fullest.input.recordsPerMap = 500;
        fullest.shuffle.bufferBytes = 4000;
        fullest.reduceJava =
            "int read = 0; for (LongWritable value : values) { write(key, value); if (++read == 3) break; }";
        const size_t opening = tourOf(*traceJob(sample("secondary-sort"))).size();
        for (const auto &[name, job] : jobs) {
            const auto trace = traceJob(job);
            const std::vector<Stop> stops = tourOf(*trace);
            QVERIFY2(stops.size() <= opening && secondsOf(stops) <= 300, qPrintable(name));
            QVERIFY2(std::ranges::is_sorted(stops, {}, [](const Stop &stop) { return stop.frame.tick; }),
                     qPrintable(name));
            QCOMPARE(stops.back().frame.step, trace->lastStep());
        }
    }

    void bookmarksJoinTheTourOrReplaceIt()
    {
        const auto trace = traceJob(sample("secondary-sort"));
        const int late = trace->maps[1].timeline.begin + 2;
        TourSpec spec{{bookmarkAt(*trace, late), bookmarkAt(*trace, 6), {.step = "emit", .map = 7}}};
        spec.bookmarks[0].note = "Ask the class";
        spec.bookmarks[1].overview = true;
        QCOMPARE(tourOf(*trace, spec).size(), tourOf(*trace).size() + 2);

        spec.onlyBookmarks = true;
        const std::vector<Stop> stops = tourOf(*trace, spec);
        QCOMPARE(stops.size(), 2U);
        QCOMPARE(stops[0].frame, Frame::of(*trace, 6, Picture::Overview));
        QCOMPARE(stops[1].frame, Frame::closeUp(*trace, late));
        QCOMPARE(captionOf(*trace, stops[1]).outcome, "Ask the class");
    }

    void twoBookmarksOnOneStepAreOneStop()
    {
        const auto trace = traceJob(sample("secondary-sort"));
        const std::vector<Stop> stops =
            tourOf(*trace, {{{.step = "value-read", .note = "One."}, {.step = "call-end", .note = "Two."}}, true});
        QCOMPARE(stops.size(), 1U);
        QCOMPARE(captionOf(*trace, stops[0]).outcome, "One. Two.");
    }

    void aMapThatEmitsNothingIsSaidTo()
    {
        Job job = sample("secondary-sort");
        job.mapJava = "if (first < 0) emit(first, second, second);";
        const QString text = textOf(job);
        QVERIFY(text.contains("It emits nothing.") && text.contains("reduce() is never called"));
        QVERIFY(!text.contains("network"));
    }

    void onlyTheReducerWithMostRecordsIsCalledTheLast()
    {
        // Six groups take longer than one group of seven.
        const auto row = [](int index) { return QString("%1 %2").arg(index < 7 ? 0 : 1 + 3 * index).arg(index); };
        QVERIFY(!textOf(withRows(sample("secondary-sort"), 13, row)).contains("ends last"));
        QVERIFY(textOf(withRows(sample("secondary-sort"), 15, row))
                    .contains("ReduceTask 1 has the most to do, with 8 of the 15"));
    }

    void steppingByHandPlaysInAFewMinutes()
    {
        const double seconds = secondsOf(stopsOf(*traceJob(sample("secondary-sort")), Grain::Comparison));
        QVERIFY2(seconds > 100 && seconds < 150, QTest::toString(seconds));
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
