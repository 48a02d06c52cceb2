#include "app/scene/caption.h"
#include "app/scene/close_up.h"
#include "app/scene/job_map.h"
#include "app/scene/narration.h"
#include "app/scene/pacing.h"
#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/stops.h"
#include "core/trace/project_tracing.h"
#include "core/trace/tracing.h"
#include "tests/app/support/language_scope.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// The close-up's room in a 1366×768 window with both panels open.
constexpr QSizeF usualCloseUp(820, 390);
constexpr QSizeF closeUpBesideLesson(764, 390);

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

QString faultOf(const Trace &trace, QSizeF closeUp, int stride, bool mayElide)
{
    const Look look{.followed = trace.records.empty() ? -1 : 0};
    for (int step = 0; step <= trace.lastStep(); ++step) {
        if (step % stride != 0 && trace.steps[step].grain != Grain::Phase)
            continue;
        for (const Scene &scene :
             {closeUpScene(trace, step, look, closeUp), jobMapScene(trace, step, look, {closeUp.width(), jobMapHeight}),
              captionScene(trace, step, look, {closeUp.width(), captionSceneHeight})}) {
            if (const QString fault = faultOf(scene, mayElide); !fault.isEmpty())
                return QString("step %1: %2").arg(step).arg(fault);
        }
    }
    return {};
}

Job sample(const QString &name)
{
    return loadJob(sourcePath("sample-data/" + name + ".toml"));
}

Job withRows(Job job, int rows, const std::function<QString(int)> &row)
{
    job.input.files.clear();
    job.input.text = "";
    for (int index = 0; index < rows; ++index)
        *job.input.text += row(index) + '\n';
    return job;
}

std::map<QString, Job> awkwardJobs()
{
    const auto pair = [](int row) { return QString("%1 %2").arg(row * 37 % 101).arg(row * 13 % 17); };
    std::map<QString, Job> jobs;
    const auto add = [&](const char *name, const Job &job) -> Job & { return jobs[name] = job; };

    Job &grid = add("8 maps by 8 reducers", withRows(sample("secondary-sort"), 96, pair));
    grid.input.recordsPerMap = 12;
    grid.partition.reducers = 8;

    Job &crowd = add("30 maps by 40 reducers", withRows(sample("secondary-sort"), 60, pair));
    crowd.input.recordsPerMap = 2;
    crowd.partition.reducers = 40;

    Job &oneSpill = add("a spill of 200 records", withRows(sample("secondary-sort"), 200, pair));
    oneSpill.input.recordsPerMap = 0;
    oneSpill.shuffle.bufferBytes = defaultBufferBytes;

    Job &passes = add("many spills and passes", withRows(sample("secondary-sort"), 60, pair));
    passes.input.recordsPerMap = 0;
    passes.shuffle = {80, 0.8, 12};

    Job &wide = add("five fields", withRows(sample("secondary-sort"), 20, pair));
    wide.key.fields = {{"first", FieldType::Int},
                       {"second", FieldType::Long},
                       {"aFieldWithALongName", FieldType::Double},
                       {"fourth", FieldType::String},
                       {"fifth", FieldType::Text}};
    wide.mapJava = "emit(first % 2, second % 2 * 10000000000L, 1.0 / 3, \"item \" + first, \"x\" + second, second);";
    wide.sort = {};

    add("long Chinese text", withRows(sample("word-count"), 6, [](int row) {
            return QString("环形缓冲区写满之前就开始溢写到本地磁盘").repeated(1 + row % 3) + " 分区 归并";
        }));
    add("empty partitions", withRows(sample("secondary-sort"), 10, [](int row) { return QString("3 %1").arg(row); }));
    add("empty input", withRows(sample("secondary-sort"), 0, pair));

    for (const char *name : {"course-total-order", "course-flow-by-prefix", "engine-heap-sort", "engine-large-records",
                             "engine-nothing-emitted", "engine-merge-passes", "error-division-by-zero",
                             "error-illegal-partition", "error-number-format", "java-whole-classes"})
        add(name, loadJob(sourcePath(QString("tests/conformance/%1/job.toml").arg(name))));

    const QString fails = "if (key.toString().length() == 5) throw new IllegalStateException(\"five\");";
    add("combiner fails", sample("word-count")).combineJava = fails;
    add("reduce fails", sample("word-count")).reduceJava = fails;
    add("grouping fails", sample("secondary-sort")).group = {
        {},
        "public int compare(WritableComparable a, WritableComparable b) { return 1 / (((IntPair) b).getFirst() - 60); "
        "}"};
    return jobs;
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
        QCOMPARE(faultOf(*traceJob(job), job.lesson.isEmpty() ? usualCloseUp : closeUpBesideLesson, 1, false), "");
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
        const int stride = 1 + trace->lastStep() / 150;
        QCOMPARE(faultOf(*trace, usualCloseUp, stride, true), "");
        QCOMPARE(faultOf(*trace, smallestCloseUp, stride, true), "");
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
            QCOMPARE(faultOf(*job.trace, usualCloseUp, 1 + job.trace->lastStep() / 20, true), "");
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

    void cardsTravelAndNeverJump()
    {
        const auto trace = traceJob(sample("word-count"));
        const auto bodies = [](const Scene &scene) {
            QHash<RecordId, Mark> found;
            for (const Mark &mark : scene.marks) {
                if (mark.traveller >= 0 && mark.stroke.isValid() && !mark.fill.isValid())
                    found[mark.traveller] = mark;
            }
            return found;
        };
        int moves = 0;
        Scene from = closeUpScene(*trace, 0, {}, usualCloseUp);
        for (int step = 1; step <= trace->lastStep(); ++step) {
            const Scene to = closeUpScene(*trace, step, {}, usualCloseUp);
            const auto [start, middle, end] = std::tuple(bodies(between(from, to, 0)), bodies(between(from, to, 0.5)),
                                                         bodies(between(from, to, 0.9999)));
            for (auto card = to.places.begin(); card != to.places.end(); ++card) {
                if (card.key() < 0)
                    continue;
                QVERIFY(QLineF(end[card.key()].rect.center(), *card).length() < 1);
                const QPointF origin = start[card.key()].rect.center();
                if (from.places.contains(card.key()))
                    QVERIFY(QLineF(origin, from.places[card.key()]).length() < 1);
                else
                    QCOMPARE(start[card.key()].opacity, 0);
                if (QLineF(origin, *card).length() > 20) {
                    QVERIFY(QLineF(middle[card.key()].rect.center(), origin).length() > 5);
                    QVERIFY(QLineF(middle[card.key()].rect.center(), *card).length() > 5);
                    ++moves;
                }
            }
            from = to;
        }
        QVERIFY(moves > 200);
    }

    void theCombinerInAMergeShowsTheValuesOfItsCall()
    {
        const Lesson lesson = loadLesson(sourcePath("resources/lessons/10-combiners.toml"));
        const LessonPage &meanOfMeans = lesson.pages.at(4);
        const auto trace = traceJob(meanOfMeans.job);
        QStringList shown;
        for (const Mark &mark :
             closeUpScene(*trace, findStop(*trace, *meanOfMeans.to), {}, closeUpBesideLesson).marks) {
            if (mark.opacity > 0)
                shown += mark.text;
        }
        for (const char *number : {"80.0", "30.0", "85.0", "65.0"})
            QVERIFY2(shown.contains(number), number);
    }

    void defaultJobPlaysInAboutTwoMinutes()
    {
        double seconds = 0;
        for (const Stop &stop : stopsOf(*traceJob(sample("secondary-sort")), Grain::Comparison))
            seconds += stop.travelSeconds + stop.restSeconds;
        QVERIFY2(seconds > 100 && seconds < 150, qPrintable(QString::number(seconds)));
    }

private:
    std::map<QString, Job> m_awkward = awkwardJobs();
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
