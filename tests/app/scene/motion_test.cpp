#include "app/scene/motion.h"
#include "app/scene/picture.h"
#include "app/scene/tour/tour.h"
#include "core/trace/tracing.h"
#include "tests/app/support/picture_jobs.h"

#include <QLineF>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// The outline of each card.
QHash<RecordId, Mark> bodiesOf(const Scene &scene)
{
    QHash<RecordId, Mark> found;
    for (const Mark &mark : scene.marks) {
        if (mark.traveller >= 0 && mark.stroke.isValid() && !mark.fill.isValid() &&
            (!found.contains(mark.traveller) || mark.opacity > found[mark.traveller].opacity))
            found[mark.traveller] = mark;
    }
    return found;
}

/// The text of one of two cards that a later box hides, if any is.
QString hiddenTextOf(const Scene &scene, RecordId a, RecordId b)
{
    for (auto text = scene.marks.begin(); text != scene.marks.end(); ++text) {
        if (text->kind != Mark::Kind::Text || (text->traveller != a && text->traveller != b) ||
            !text->text[0].isDigit())
            continue;
        const auto hides = [&](const Mark &box) {
            return box.kind == Mark::Kind::Box && box.fill.isValid() && box.opacity > 0.3 &&
                   box.rect.contains(text->rect.center());
        };
        if (text->opacity < 0.9 || std::any_of(text, scene.marks.end(), hides))
            return text->text;
    }
    return {};
}

/// The most solid cards that cover the middle of any one.
qsizetype deepestPile(const Scene &scene)
{
    const QHash<RecordId, Mark> bodies = bodiesOf(scene);
    qsizetype deepest = 0;
    for (const Mark &card : bodies) {
        deepest = std::max<qsizetype>(deepest, std::ranges::count_if(bodies, [&](const Mark &other) {
                                          return other.opacity > 0.6 && other.rect.contains(card.rect.center());
                                      }));
    }
    return deepest;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void cardsTravelAndNeverJump()
    {
        const auto trace = traceJob(sample("word-count"));
        int moves = 0;
        Scene from = pictureScene(*trace, Frame::closeUp(*trace, 0), {}, usualPicture);
        for (int step = 1; step <= trace->lastStep(); ++step) {
            const Scene to = pictureScene(*trace, Frame::closeUp(*trace, step), {}, usualPicture);
            constexpr int frames = 24;
            QHash<RecordId, Mark> before = bodiesOf(from);
            QHash<RecordId, double> longestLeaps;
            for (int frame = 0; frame <= frames; ++frame) {
                const QHash<RecordId, Mark> now = bodiesOf(between(from, to, double(frame) / frames));
                for (const Mark &card : now) {
                    if (!before.contains(card.traveller)) {
                        QVERIFY2(card.opacity < 0.5, QTest::toString(step));
                        continue;
                    }
                    const double leap = QLineF(before[card.traveller].rect.center(), card.rect.center()).length();
                    longestLeaps[card.traveller] = std::max(longestLeaps[card.traveller], leap);
                }
                before = now;
            }
            for (auto card = longestLeaps.begin(); card != longestLeaps.end(); ++card) {
                if (!from.places.contains(card.key()) || !to.places.contains(card.key()))
                    continue;
                const double way = QLineF(from.places[card.key()], to.places[card.key()]).length();
                QVERIFY2(*card <= 25 + 0.3 * way, QTest::toString(step));
                moves += way > 20 ? 1 : 0;
            }
            from = to;
        }
        QVERIFY(moves > 200);
    }

    void theNumbersOfTwoCardsStayInSightWhileTheySwap()
    {
        const auto trace = traceJob(sample("secondary-sort"));
        int swaps = 0;
        for (int step = 0; step < trace->maps[0].timeline.end; ++step) {
            const Step &now = trace->steps[step];
            if (!now.swaps())
                continue;
            ++swaps;
            const Scene from = pictureScene(*trace, Frame::closeUp(*trace, step), {}, usualPicture);
            const Scene to = pictureScene(*trace, Frame::closeUp(*trace, step + 1), {}, usualPicture);
            for (int frame = 0; frame < 20; ++frame)
                QCOMPARE(hiddenTextOf(between(from, to, frame / 20.0), now.record(), now.other()), "");
        }
        QVERIFY(swaps > 10);
    }

    void cardsNeverPileUp_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"secondary-sort", "word-count", "phones-by-traffic"})
            QTest::newRow(name) << name;
    }

    void cardsNeverPileUp()
    {
        QFETCH(QString, name);
        const auto trace = traceJob(sample(name));
        for (const std::vector<Stop> &stops : {tourOf(*trace), stopsOf(*trace, Grain::Phase)}) {
            for (size_t stop = 1; stop < stops.size(); ++stop) {
                for (int frame = 1; frame < 12; ++frame) {
                    const Moment hop = stops[stop].reachedFrom(stops[stop - 1].frame, frame / 12.0).hop();
                    const Scene scene = between(pictureScene(*trace, hop.from, {}, presentedPicture),
                                                pictureScene(*trace, hop.to, {}, presentedPicture), hop.progress);
                    QVERIFY2(deepestPile(scene) <= 3, QTest::toString(hop.to.step));
                    for (const Mark &mark : scene.marks) {
                        if (mark.kind == Mark::Kind::Text && mark.opacity > 0.5) {
                            QVERIFY2(mark.pixels >= smallestTextPixels &&
                                         QRectF({}, scene.size).contains(mark.rect.center()),
                                     qPrintable(mark.text));
                        }
                    }
                }
            }
        }
    }
};

QTEST_MAIN(MotionTest)
#include "motion_test.moc"
