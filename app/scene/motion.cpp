#include "app/scene/motion.h"

#include "app/scene/moment.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace shufflescope {
namespace {

/// When several travellers go different ways, the last sets out after this share of the time.
constexpr double latestStart = 0.55;

/// 0 up to `begin`, 1 from `end` on.
double ramp(double progress, double begin, double end)
{
    return std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
}

double eased(double progress)
{
    return (1 - std::cos(std::numbers::pi * progress)) / 2;
}

template <typename T> T mix(const T &from, const T &to, double share)
{
    return from + (to - from) * share;
}

QColor mixColors(const QColor &from, const QColor &to, double share)
{
    if (from == to || !from.isValid() || !to.isValid())
        return to;
    const auto channel = [share](float a, float b) { return static_cast<float>(mix<double>(a, b, share)); };
    return QColor::fromRgbF(channel(from.redF(), to.redF()), channel(from.greenF(), to.greenF()),
                            channel(from.blueF(), to.blueF()), channel(from.alphaF(), to.alphaF()));
}

bool canMorph(const Mark &from, const Mark &to)
{
    return from.kind == to.kind && from.path.elementCount() == to.path.elementCount();
}

Mark morph(const Mark &from, const Mark &to, double share)
{
    Mark mark = share > 0 ? to : from;
    mark.opacity = mix(from.opacity, to.opacity, share);
    mark.rect = {mix(from.rect.topLeft(), to.rect.topLeft(), share),
                 mix(from.rect.bottomRight(), to.rect.bottomRight(), share)};
    mark.fill = mixColors(from.fill, to.fill, share);
    mark.stroke = mixColors(from.stroke, to.stroke, share);
    mark.strokeWidth = mix(from.strokeWidth, to.strokeWidth, share);
    mark.pixels = qRound(mix<double>(from.pixels, to.pixels, share));
    if (from.kind == Mark::Kind::Text && from.text != to.text && share > 0)
        mark.rect = to.rect.translated(to.traveller == -1 ? QPointF() : mark.rect.center() - to.rect.center());
    for (int i = 0; i < to.path.elementCount(); ++i) {
        const QPointF point = mix<QPointF>(from.path.elementAt(i), to.path.elementAt(i), share);
        mark.path.setElementPositionAt(i, point.x(), point.y());
    }
    return mark;
}

/// Works out where each traveller is on its way.
class Journeys {
public:
    Journeys(const Scene &from, const Scene &to, double progress)
        : m_from(from), m_to(to), m_swaps(carriesOut(from)),
          m_progress(m_swaps ? ramp(progress, 0, swapShare) : progress)
    {
        stagger();
    }

    [[nodiscard]] QPointF start(Traveller who) const { return end(who, m_from, m_to); }
    [[nodiscard]] QPointF finish(Traveller who) const { return end(who, m_to, m_from); }
    [[nodiscard]] bool isInBoth(Traveller who) const
    {
        return m_from.places.contains(who) && m_to.places.contains(who);
    }
    /// The swap that the first scene announces takes place on this way.
    [[nodiscard]] bool swaps() const { return m_swaps; }

    [[nodiscard]] bool passes(Traveller who) const { return liftOf(m_from, who) > 0; }

    /// How far one traveller has come, from 0 to 1.
    [[nodiscard]] double progressOf(Traveller who) const
    {
        const double delay = m_delays.value(who);
        return ramp(m_progress, delay, delay + 1 - m_longestDelay);
    }

    [[nodiscard]] QPointF now(Traveller who) const
    {
        const double progress = progressOf(who);
        const QPointF way = finish(who) - start(who);
        if (const double lift = std::max(liftOf(m_from, who), liftOf(m_to, who)); lift > 0) {
            // One goes over and one under, and they step out of the row first, so neither hides the other.
            const double out = eased(std::min(ramp(progress, 0, 0.3), ramp(1 - progress, 0, 0.3)));
            return start(who) + way * eased(ramp(progress, 0.2, 0.8)) - QPointF(0, std::copysign(lift * out, way.x()));
        }
        // The S-curve of Canvas::curve, so that a card keeps to the guide drawn for it.
        const double t = eased(progress);
        return start(who) + QPointF(way.x() * (1.5 * t * (1 - t) + t * t * t), way.y() * t * t * (3 - 2 * t));
    }

private:
    [[nodiscard]] bool carriesOut(const Scene &scene) const
    {
        const auto [a, b, lift] = scene.swap;
        return isInBoth(a) && isInBoth(b) && (start(a).x() < start(b).x()) != (finish(a).x() < finish(b).x());
    }

    [[nodiscard]] double liftOf(const Scene &scene, Traveller who) const
    {
        return (scene.swap.first == who || scene.swap.second == who) && carriesOut(scene) ? scene.swap.lift : 0;
    }

    /// Without a dock, a traveller fades in or out where it is.
    static QPointF end(Traveller who, const Scene &scene, const Scene &other)
    {
        if (scene.places.contains(who))
            return scene.places[who];
        return scene.docks.value(who, other.docks.value(who, other.places[who]));
    }

    /// Travellers that go the same way, as in a list that scrolls, go together. The groups set out in turn, in the
    /// order of their goals.
    void stagger()
    {
        std::map<std::pair<int, int>, std::vector<Traveller>> byWay;
        for (const Scene *scene : {&m_from, &m_to}) {
            for (auto place = scene->places.begin(); place != scene->places.end(); ++place) {
                const QPoint way = (finish(place.key()) - start(place.key())).toPoint();
                if (!way.isNull())
                    byWay[{way.x(), way.y()}].push_back(place.key());
            }
        }
        constexpr size_t mostAtOnce = 3;
        if (byWay.size() <= mostAtOnce || (m_from.movesInStep && m_to.movesInStep))
            return;
        std::vector<std::pair<double, const std::vector<Traveller> *>> turns;
        for (const auto &[way, group] : byWay) {
            const QPointF goal = finish(std::ranges::min(group));
            turns.emplace_back(goal.x() + goal.y(), &group);
        }
        std::ranges::stable_sort(turns, {}, [](const auto &turn) { return turn.first; });
        m_longestDelay = latestStart;
        for (size_t turn = 0; turn < turns.size(); ++turn) {
            for (const Traveller who : *turns[turn].second)
                m_delays[who] = latestStart * static_cast<double>(turn) / static_cast<double>(turns.size() - 1);
        }
    }

    const Scene &m_from;
    const Scene &m_to;
    bool m_swaps;
    double m_progress;
    QHash<Traveller, double> m_delays;
    double m_longestDelay = 0;
};

/// Moves a traveller's mark, which was laid out around `centre`, to where the traveller is now.
void carry(Mark &mark, const Journeys &journeys, QPointF centre)
{
    const QPointF shift = journeys.now(mark.traveller) - centre;
    mark.rect.translate(shift);
    mark.path.translate(shift);
    const QPointF way = journeys.finish(mark.traveller) - journeys.start(mark.traveller);
    if (journeys.passes(mark.traveller))
        mark.layer = Mark::PassingCards;
    else if (way.manhattanLength() > 150)
        mark.layer = std::max<int>(mark.layer, Mark::RaisedCards);
}

} // namespace

Scene between(const Scene &from, const Scene &to, double progress)
{
    if (progress >= 1)
        return to;
    const Journeys journeys(from, to, progress);
    // All but the two cards waits until they have changed places.
    const double later = journeys.swaps() ? ramp(progress, swapShare, 1) : progress;
    const auto progressOf = [&](const Mark &mark) {
        return mark.traveller == -1 || journeys.swaps() ? later : journeys.progressOf(mark.traveller);
    };
    QHash<size_t, const Mark *> earlier;
    for (const Mark &mark : from.marks)
        earlier.insert(mark.id, &mark);

    Scene scene{to.size, {}, to.hotspots};
    QHash<Traveller, int> layers;
    for (const Mark &target : to.marks) {
        const Mark *source = earlier.value(target.id);
        const bool stays = source != nullptr && canMorph(*source, target);
        const double share = eased(progressOf(target));
        Mark mark = stays ? morph(*source, target, share) : target;
        if (stays)
            earlier.remove(target.id);
        else
            mark.opacity *= ramp(progressOf(target), 0.12, 0.4);
        if (const Traveller who = mark.traveller; who != -1) {
            carry(mark, journeys, stays ? mix(journeys.start(who), journeys.finish(who), share) : journeys.finish(who));
            layers[who] = mark.layer;
        }
        scene.marks.push_back(std::move(mark));
    }
    for (const Mark &source : from.marks) {
        if (!earlier.contains(source.id))
            continue;
        Mark mark = source;
        const Traveller who = mark.traveller;
        const bool departs = who != -1 && !journeys.isInBoth(who) && journeys.start(who) != journeys.finish(who);
        mark.opacity *= 1 - (departs ? ramp(progressOf(mark), 0.35, 0.8) : ramp(progressOf(mark), 0, 0.25));
        if (who != -1) {
            carry(mark, journeys, journeys.start(who));
            mark.layer = layers.value(who, mark.layer);
        }
        if (mark.opacity > 0)
            scene.marks.push_back(std::move(mark));
    }
    sortByLayer(scene.marks);
    return scene;
}

} // namespace shufflescope
