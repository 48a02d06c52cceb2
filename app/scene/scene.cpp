#include "app/scene/scene.h"

#include "app/scene/moment.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shufflescope {
namespace {

constexpr double passingLift = 44;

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
    Journeys(const Scene &from, const Scene &to, double share) : m_from(from), m_to(to), m_share(share) {}

    [[nodiscard]] QPointF start(Traveller who) const { return end(who, m_from, m_to); }
    [[nodiscard]] QPointF finish(Traveller who) const { return end(who, m_to, m_from); }
    [[nodiscard]] bool isInBoth(Traveller who) const
    {
        return m_from.places.contains(who) && m_to.places.contains(who);
    }

    [[nodiscard]] QPointF now(Traveller who) const
    {
        // The S-curve of Canvas::curve, so that a card keeps to the guide drawn for it.
        const double t = m_share;
        const QPointF way = finish(who) - start(who);
        QPointF place = start(who) + QPointF(way.x() * (1.5 * t * (1 - t) + t * t * t), way.y() * t * t * (3 - 2 * t));
        if (passesPartner(m_from, who) || passesPartner(m_to, who))
            place.ry() -= std::copysign(passingLift, way.x()) * std::sin(std::numbers::pi * t);
        return place;
    }

    /// The swap that a scene announces takes place on this way.
    [[nodiscard]] bool carriesOut(const Scene &scene) const
    {
        const auto [a, b] = scene.swapped;
        return isInBoth(a) && isInBoth(b) && (start(a).x() < start(b).x()) != (finish(a).x() < finish(b).x());
    }

private:
    [[nodiscard]] bool passesPartner(const Scene &scene, Traveller who) const
    {
        return (scene.swapped.first == who || scene.swapped.second == who) && carriesOut(scene);
    }

    static QPointF end(Traveller who, const Scene &scene, const Scene &other)
    {
        if (scene.places.contains(who))
            return scene.places[who];
        if (scene.docks.contains(who))
            return scene.docks[who];
        // With no dock, it goes up towards the job map, where the rest of the job is.
        return other.docks.value(who, QPointF(other.places[who].x(), -20));
    }

    const Scene &m_from;
    const Scene &m_to;
    double m_share;
};

/// Moves a traveller's mark, which was laid out around `centre`, to where the traveller is now.
void carry(Mark &mark, const Journeys &journeys, QPointF centre)
{
    mark.rect.translate(journeys.now(mark.traveller) - centre);
    const QPointF way = journeys.finish(mark.traveller) - journeys.start(mark.traveller);
    if (way.manhattanLength() > 150)
        mark.layer = std::max<int>(mark.layer, Mark::RaisedCards);
}

} // namespace

void sortByLayer(std::vector<Mark> &marks)
{
    // A card's marks stay together, so that no card's text shows through another.
    const auto order = [](const Mark &mark) {
        return std::pair(mark.layer, mark.traveller == -1 ? INT_MIN : mark.traveller);
    };
    std::stable_sort(marks.begin(), marks.end(), [&](const Mark &a, const Mark &b) { return order(a) < order(b); });
}

Scene between(const Scene &from, const Scene &to, double progress)
{
    if (progress >= 1)
        return to;
    const QEasingCurve easing(QEasingCurve::InOutSine);
    const bool swaps = Journeys(from, to, 0).carriesOut(from);
    const Journeys journeys(from, to, easing.valueForProgress(swaps ? std::min(1.0, progress / swapShare) : progress));
    if (swaps)
        progress = std::max(0.0, (progress - swapShare) / (1 - swapShare));
    const double share = easing.valueForProgress(progress);
    QHash<size_t, const Mark *> earlier;
    for (const Mark &mark : from.marks)
        earlier.insert(mark.id, &mark);

    Scene scene{to.size, {}, to.hotspots};
    QHash<Traveller, int> layers;
    for (const Mark &target : to.marks) {
        const Mark *source = earlier.value(target.id);
        const bool stays = source != nullptr && canMorph(*source, target);
        Mark mark = stays ? morph(*source, target, share) : target;
        if (stays)
            earlier.remove(target.id);
        else
            mark.opacity *= std::min(1.0, 3 * progress);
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
        const bool departs = mark.traveller != -1 && !journeys.isInBoth(mark.traveller);
        mark.opacity *= std::clamp(departs ? 2 * (1 - progress) : 1 - 4 * progress, 0.0, 1.0);
        if (mark.traveller != -1) {
            carry(mark, journeys, journeys.start(mark.traveller));
            mark.layer = layers.value(mark.traveller, mark.layer);
        }
        if (mark.opacity > 0)
            scene.marks.push_back(std::move(mark));
    }
    sortByLayer(scene.marks);
    return scene;
}

} // namespace shufflescope
