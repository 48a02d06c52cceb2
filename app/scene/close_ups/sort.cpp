#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/large_ring.h"

#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double sortedCardGap = 6;
constexpr double verdictHeight = 26;
constexpr double archHeight = 30;
/// Under each card: where its entry points, and its part in quicksort.
constexpr double notesHeight = 34;
constexpr double besideCards = verdictHeight + archHeight + notesHeight;

bool isInRange(const Step &step, int slot)
{
    const SlotPair *pair = step.slotPair();
    return !pair || (slot >= pair->begin && slot < pair->end);
}

/// While quicksort scans a range: its pivot and its two cursors, which start at the two ends.
std::vector<std::pair<int, Message>> rolesOf(const CloseUp &closeUp)
{
    const SlotPair *pair = closeUp.step.slotPair();
    if (!pair || pair->move != SortMove::Scan)
        return {};
    const DrainingState &sort = closeUp.state.draining;
    std::vector<std::pair<int, Message>> roles = {{pair->begin, Message("CloseUp", "pivot")}};
    const int left = std::max(sort.leftCursor, pair->begin + 1);
    const int right = sort.rightCursor < 0 ? pair->end - 1 : sort.rightCursor;
    roles.emplace_back(left, left == right ? Message("CloseUp", "both") : Message("CloseUp", "left →"));
    if (left != right)
        roles.emplace_back(right, Message("CloseUp", "← right"));
    return roles;
}

Message verdictOf(const Step &step)
{
    if (step.kind() == StepKind::SortStart)
        return Message("CloseUp", "not sorted yet: the newest is on the left");
    if (step.kind() == StepKind::SortSwap)
        return Message("CloseUp", "swap");
    if (step.kind() == StepKind::SortEnd)
        return Message("CloseUp", "sorted");
    const auto *compare = step.as<event::SortCompare>();
    if (!compare)
        return {};
    const Verdict &verdict = compare->comparison.verdict;
    const bool scans = compare->pair.move == SortMove::Scan;
    if (verdict.byPartition) {
        return scans            ? Message("CloseUp", "by partition")
               : compare->swaps ? Message("CloseUp", "by partition: swap")
                                : Message("CloseUp", "by partition: no swap");
    }
    return (scans            ? Message("CloseUp", "returns %1")
            : compare->swaps ? Message("CloseUp", "returns %1: swap")
                             : Message("CloseUp", "returns %1: no swap"))
        .arg(signedNumber(verdict.result));
}

/// An arc that joins two cards.
void drawArch(CloseUp &closeUp, QPointF first, QPointF second, double foot)
{
    const auto [left, right] = std::minmax({first.x(), second.x()});
    // A cubic curve rises three quarters of the way to its control points.
    const double control = foot - (archHeight - 12) / 0.75;
    QPainterPath arch({left, foot});
    arch.cubicTo({left + 8, control}, {right - 8, control}, {right, foot});
    closeUp.canvas.arrow(arch, {closeUp.accent(), 2.5, false, markId("arch")}, true);
}

/// Every slot as a bar, as high as its record's place in the end, so that the whole sort is seen at once.
void drawBars(CloseUp &closeUp, QRectF room, const std::vector<RecordId> &slotted)
{
    const TracedSpill &spill = closeUp.trace.spills[closeUp.state.draining.spill];
    const int count = static_cast<int>(slotted.size());
    QHash<RecordId, int> ranks;
    for (int rank = 0; rank < count; ++rank)
        ranks[spill.sorted[rank]] = rank;

    closeUp.canvas.scene().hotspots.push_back(
        {room, Message("CloseUp",
                       "Every entry of the index. The higher a bar, the later its record comes in the sorted order.")
                   .text()});
    const int bars = std::min(count, static_cast<int>(room.width() / 3));
    const double pitch = room.width() / bars;
    const auto barOf = [&](int slot) { return static_cast<int>(qint64{slot} * bars / count); };
    std::vector<int> shown(bars);
    for (int slot = 0; slot < count; ++slot)
        shown[barOf(slot)] = slot;
    if (const SlotPair *pair = closeUp.step.slotPair()) {
        shown[barOf(pair->a)] = pair->a;
        shown[barOf(pair->b)] = pair->b;
    }
    const QRectF pointers = cutBottom(room, 7, 2);
    for (const auto &[slot, role] : rolesOf(closeUp)) {
        const double x = room.left() + (barOf(slot) + 0.5) * pitch;
        QPainterPath pointer({x, pointers.top()});
        pointer.lineTo(x + 5, pointers.bottom());
        pointer.lineTo(x - 5, pointers.bottom());
        closeUp.canvas.shape(pointer,
                             slot == closeUp.step.slotPair()->begin ? closeUp.theme.text : closeUp.theme.accent);
    }
    for (int bar = 0; bar < bars; ++bar) {
        const RecordId record = slotted[shown[bar]];
        // A sort that failed has no end to measure by.
        const double height =
            spill.segments.empty() ? room.height() / 2 : 4 + (room.height() - 4) * ranks[record] / count;
        const QRectF rect(room.left() + bar * pitch, room.bottom() - height, pitch - std::min(2.0, pitch / 3), height);
        const bool active = closeUp.isAbout(record);
        if (active)
            closeUp.canvas.box({rect.left() - 3, room.top() - 1, rect.width() + 6, room.height() + 3},
                               closeUp.theme.accentWash, closeUp.theme.accent, 3);
        const QColor color =
            active ? closeUp.theme.accent : closeUp.theme.partition(closeUp.trace.records[record].partition());
        closeUp.canvas.box(rect, color, {}, 0, markId("bar", record)).opacity = active ? 1
                                                                                : isInRange(closeUp.step, shown[bar])
                                                                                    ? 0.6
                                                                                    : 0.2;
    }
}

/// The least width of a card, and the width of the legend. In an upright picture the legend gives way to the cards,
/// and a pivot and two cursors must fit with the counts between them.
std::pair<double, double> fitSortedRow(CloseUp &closeUp, int count)
{
    const double legendWidth = closeUp.cards.legendWidth() + 6;
    const double usual = closeUp.cards.narrowestTall();
    const auto allFit = [&](double card, double legend) {
        return legend + count * (card + sortedCardGap) - sortedCardGap <= closeUp.area.width();
    };
    if (!closeUp.isUpright() || allFit(usual, legendWidth))
        return {usual, legendWidth};
    if (const double tight = closeUp.cards.narrowestTall(38); allFit(tight, 0))
        return {tight, 0};
    return {std::min(usual, (closeUp.area.width() - 4 * (count > 99 ? 46 : 30)) / 3 - sortedCardGap), 0};
}

} // namespace

void drawSort(CloseUp &closeUp)
{
    const Step &step = closeUp.step;
    const std::vector<RecordId> slotted =
        slotsAfter(closeUp.trace.spills[closeUp.state.draining.spill], closeUp.state.draining.swaps);
    const int count = static_cast<int>(slotted.size());
    QRectF area = closeUp.area;
    const auto [narrowest, legendWidth] = fitSortedRow(closeUp, count);
    const double leastRowWidth = legendWidth + count * (narrowest + sortedCardGap) - sortedCardGap;
    // In a narrow picture the ring gives way to the cards: to all, or to a pivot and two cursors with counts between.
    const double threeCards = legendWidth + 3 * (narrowest + sortedCardGap) + 4 * 46;
    if (closeUp.isUpright()) {
        if (leastRowWidth <= area.width())
            drawLargeRing(closeUp, cutTop(area, uprightRingHeight, 2));
    } else if (const double ring = ringRoomIn(area).width();
               area.width() - ring - 4 >= std::min(leastRowWidth, std::max(440.0, threeCards))) {
        drawLargeRing(closeUp, cutLeft(area, ring, 4));
    }
    const bool allFit = leastRowWidth <= area.width();
    const double barsHeight = allFit ? 0 : std::clamp(area.height() - 250, 30.0, 70.0);
    const double widthForEach = std::floor((area.width() - legendWidth + sortedCardGap) / count) - sortedCardGap;
    const CardFormat format =
        closeUp.cards.tall(std::min(110.0, area.height() - barsHeight - workingHeight - 6 - besideCards),
                           std::clamp(widthForEach, narrowest, 136.0));
    const double rowWidth = legendWidth + count * (format.size.width() + sortedCardGap) - sortedCardGap;
    drawWorking(closeUp, cutBottom(area, workingHeight, 6));
    if (!allFit)
        drawBars(closeUp, cutBottom(area, barsHeight), slotted);

    const QRectF across = area;
    area = centredOn(area.center(), {std::min(area.width(), rowWidth), besideCards + format.size.height()});
    const QRectF verdictRoom = cutTop(area, verdictHeight, archHeight);
    QRectF rowRoom = cutTop(area, format.size.height(), 3);
    if (legendWidth > 0)
        closeUp.cards.drawLegend(format, cutLeft(rowRoom, legendWidth - 6, 6));

    const std::vector<std::pair<int, Message>> roles = rolesOf(closeUp);
    std::vector<int> pair;
    for (int slot = 0; slot < count; ++slot) {
        if (closeUp.isAbout(slotted[slot]))
            pair.push_back(slot);
    }
    std::vector<int> focus = roles.empty() ? pair : std::vector<int>();
    for (const auto &[slot, role] : roles)
        focus.push_back(slot);
    const Strip row(closeUp.canvas, {.area = rowRoom,
                                     .count = count,
                                     .size = format.size.width(),
                                     .gap = sortedCardGap,
                                     .focus = focus,
                                     .preferredStart = step.slotPair() ? step.slotPair()->begin : 0});
    for (int slot = 0; slot < count; ++slot) {
        if (!row.rectOf(slot))
            closeUp.cards.dock(slotted[slot], row.placeOf(slot));
    }
    for (const Strip::Cell &cell : row.cells()) {
        const RecordId record = slotted[cell.index];
        closeUp.cards.draw(record, format, cell.rect.center(),
                           comparedState(closeUp, record, isInRange(step, cell.index) ? Tone::Plain : Tone::Faint));
        QRectF notes(cell.rect.left() - 2, area.top(), cell.rect.width() + 4, area.height());
        closeUp.canvas.with({Mark::Cards, 1, record}, [&] {
            closeUp.canvas.text(u'→' + QString::number(closeUp.trace.records[record].ring.keyStart), cutTop(notes, 15),
                                {smallestTextPixels, closeUp.theme.mutedText, Qt::AlignHCenter, false, false,
                                 markId("key start", record)});
        });
        for (const auto &[slot, role] : roles) {
            if (slot == cell.index)
                closeUp.caption(role, notes, Qt::AlignHCenter, true);
        }
    }

    QPointF verdictPlace = verdictRoom.center();
    if (pair.size() == 2 && row.rectOf(pair[0]) && row.rectOf(pair[1])) {
        drawArch(closeUp, row.placeOf(pair[0]), row.placeOf(pair[1]), rowRoom.top() - 8);
        verdictPlace.setX((row.placeOf(pair[0]).x() + row.placeOf(pair[1]).x()) / 2);
    }
    drawVerdict(closeUp, verdictOf(step), verdictPlace, across);
    if (closeUp.isAboutToSwap())
        closeUp.canvas.scene().swap = {step.record(), step.other(), format.size.height() / 2 + 10};
}

} // namespace shufflescope
