#include "app/render/web/reel.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// An item's first number. It starts with the kinds of Mark.
enum ItemKind { HotspotItem = 3, PlaceItem, DockItem, SwapItem, InStepItem };

int inEighths(double pixels)
{
    return qRound(8 * pixels);
}

/// Places are finer than marks, since they decide which travellers go the same way.
int inPlaceUnits(double pixels)
{
    return qRound(256 * pixels);
}

QList<int> numbersOfRect(const QRectF &rect)
{
    return {inEighths(rect.x()), inEighths(rect.y()), inEighths(rect.width()), inEighths(rect.height())};
}

/// As ARGB. 0 is not painted.
int numberOfColor(const QColor &color)
{
    return color.isValid() ? static_cast<int>(color.rgba()) : 0;
}

QJsonArray jsonOfRows(const QList<QList<int>> &rows)
{
    QJsonArray json;
    for (const QList<int> &row : rows)
        json += jsonOf(row);
    return json;
}

} // namespace

QJsonArray jsonOf(const QList<int> &numbers)
{
    QJsonArray json;
    for (const int number : numbers)
        json += number;
    return json;
}

QList<int> ItemTable::itemOf(const Mark &mark, const Mark &dark, QPointF origin)
{
    const int style = m_styles.numberOf({numberOfColor(mark.fill), numberOfColor(mark.stroke), numberOfColor(dark.fill),
                                         numberOfColor(dark.stroke), mark.layer, qRound(1000 * mark.opacity),
                                         inEighths(mark.strokeWidth), inEighths(mark.radius), mark.dashed ? 1 : 0,
                                         mark.pixels, mark.bold ? 1 : 0, mark.code ? 1 : 0});
    QList<int> item = {static_cast<int>(mark.kind), style, mark.traveller, m_ids.numberOf(mark.id)};
    if (mark.kind != Mark::Kind::Path) {
        if (mark.kind == Mark::Kind::Text)
            item += m_texts.numberOf(mark.text);
        return item + numbersOfRect(mark.rect.translated(-origin));
    }
    // A letter for each point, and then the points, each relative to the one before.
    QString verbs;
    QList<int> points;
    QPoint last;
    for (int index = 0; index < mark.path.elementCount(); ++index) {
        const QPainterPath::Element element = mark.path.elementAt(index);
        const QPoint point(inEighths(element.x - origin.x()), inEighths(element.y - origin.y()));
        verbs += QStringView(u"MLC-")[element.type];
        points += {point.x() - last.x(), point.y() - last.y()};
        last = point;
    }
    return (item << m_texts.numberOf(verbs)) + points;
}

QList<int> ItemTable::itemsOf(const Scene &light, const Scene &dark)
{
    QList<int> items;
    const auto add = [&](const QList<int> &item) { items += m_items.numberOf(item); };
    for (const auto &[kind, points] : {std::pair(PlaceItem, &light.places), {DockItem, &light.docks}}) {
        QList<Traveller> travellers = points->keys();
        std::ranges::sort(travellers);
        for (const Traveller who : travellers)
            add({kind, who, inPlaceUnits(points->value(who).x()), inPlaceUnits(points->value(who).y())});
    }
    for (size_t index = 0; index < light.marks.size(); ++index) {
        const Mark &mark = light.marks[index];
        add(itemOf(mark, dark.marks.at(index), light.places.value(mark.traveller)));
    }
    for (const Hotspot &spot : light.hotspots) {
        // The page holds each list only as it stands, so none scrolls.
        if (spot.list != 0 && spot.record < 0)
            continue;
        add(QList<int>{HotspotItem, spot.record, spot.step, spot.job, m_texts.numberOf(spot.tooltip)} +
            numbersOfRect(spot.rect.translated(-light.places.value(spot.record))));
    }
    if (light.swap.first >= 0)
        add({SwapItem, light.swap.first, light.swap.second, inEighths(light.swap.lift)});
    if (light.movesInStep)
        add({InStepItem});
    return items;
}

QJsonObject ItemTable::toJson() const
{
    return {{u"items"_s, jsonOfRows(m_items.values())},
            {u"styles"_s, jsonOfRows(m_styles.values())},
            {u"texts"_s, QJsonArray::fromStringList(m_texts.values())}};
}

QList<int> piecesOf(const QList<int> &items, const QList<int> &before, int &tableCursor)
{
    QHash<int, int> positions;
    for (int position = 0; position < before.size(); ++position)
        positions.insert(before[position], position);
    QList<int> pieces;
    int cursor = 0;
    for (int next = 0; next < items.size();) {
        const auto lengthWhile = [&](auto matches) {
            int length = 0;
            while (next + length < items.size() && matches(length, items[next + length]))
                ++length;
            return length;
        };
        const int position = positions.value(items[next], -1);
        const int kept =
            position < 0 ? 0
                         : lengthWhile([&](int step, int item) { return before.value(position + step, -1) == item; });
        const int inRow = lengthWhile([&](int step, int item) { return item == items[next] + step; });
        if (kept >= inRow) {
            pieces += {position - cursor, kept};
            cursor = position + kept;
        } else {
            pieces += {items[next] - tableCursor, -inRow};
            tableCursor = items[next] + inRow;
        }
        next += std::max(kept, inRow);
    }
    return pieces;
}

} // namespace shufflescope
