#include "app/scene/close_ups/collecting.h"
#include "app/scene/close_ups/comparison.h"
#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double cardGap = 9;
constexpr double archHeight = 34;
constexpr double ringWidth = 176;

bool hasPivot(const Step &step)
{
    return step.slotA >= 0 && step.move == SortMove::Scan;
}

bool isInRange(const Step &step, int slot)
{
    return step.slotA < 0 || (slot >= step.range.first && slot < step.range.second);
}

Message verdictOf(const Step &step)
{
    if (step.kind == StepKind::SortSwap)
        return Message("CloseUp", "swap");
    if (step.kind == StepKind::SortEnd)
        return Message("CloseUp", "sorted");
    if (step.kind != StepKind::SortCompare)
        return {};
    if (step.verdict.byPartition && step.move == SortMove::Scan)
        return Message("CloseUp", "by partition");
    if (step.verdict.byPartition) {
        return step.swapped ? Message("CloseUp", "by partition: swap") : Message("CloseUp", "by partition: no swap");
    }
    const QString result = signedNumber(step.verdict.result);
    if (step.swapped)
        return Message("CloseUp", "returns %1: swap").arg(result);
    return step.move == SortMove::Scan ? Message("CloseUp", "returns %1").arg(result)
                                       : Message("CloseUp", "returns %1: no swap").arg(result);
}

/// Every slot as a bar, as high as its record's place in the end, so that the whole sort is seen at once.
void drawOverview(Sheet &sheet, const QRectF &room, const std::vector<RecordId> &slotted)
{
    const TracedSpill &spill = sheet.trace.spills[sheet.step.spill];
    const int count = static_cast<int>(slotted.size());
    QHash<RecordId, int> ranks;
    for (int rank = 0; rank < count; ++rank)
        ranks[spill.sorted[rank]] = rank;

    sheet.canvas.scene().hotspots.push_back(
        {room, Message("CloseUp",
                       "Every slot of the buffer. The higher a bar, the later its record comes in the sorted order.")
                   .text()});
    const int bars = std::min(count, static_cast<int>(room.width() / 3));
    const double pitch = room.width() / bars;
    const auto barOf = [&](int slot) { return static_cast<int>(qint64{slot} * bars / count); };
    std::vector<int> shown(bars);
    for (int slot = 0; slot < count; ++slot)
        shown[barOf(slot)] = slot;
    for (const int slot : {sheet.step.slotA, sheet.step.slotB}) {
        if (slot >= 0)
            shown[barOf(slot)] = slot;
    }
    for (int bar = 0; bar < bars; ++bar) {
        const RecordId record = slotted[shown[bar]];
        // A sort that failed has no end to measure by.
        const double height =
            spill.segments.empty() ? room.height() / 2 : 4 + (room.height() - 4) * ranks[record] / count;
        const QRectF rect(room.left() + bar * pitch, room.bottom() - height, pitch - std::min(2.0, pitch / 3), height);
        const bool active = sheet.isAbout(record);
        if (active)
            sheet.canvas.box({rect.left() - 3, room.top() - 1, rect.width() + 6, room.height() + 3},
                             sheet.theme.accentWash, sheet.theme.accent, 3);
        const QColor color =
            active ? sheet.theme.accent : sheet.theme.partition(sheet.trace.records[record].partition());
        sheet.canvas.box(rect, color, {}, 0, markId("bar", record)).opacity = active                              ? 1
                                                                              : isInRange(sheet.step, shown[bar]) ? 0.6
                                                                                                                  : 0.2;
    }
}

} // namespace

void drawSort(Sheet &sheet)
{
    const Step &step = sheet.step;
    const std::vector<RecordId> slotted = slotsShownAt(sheet.trace, step);
    const int count = static_cast<int>(slotted.size());
    const double legendWidth = sheet.cards.legendWidth() + 10;

    QRectF area = sheet.area;
    drawWorking(sheet, cutBottom(area, workingHeight, 6));
    const double besideCards = 32 + archHeight + 22;
    CardFormat format = sheet.cards.tall(std::min(140.0, area.height() - besideCards));
    const auto rowWidth = [&] { return legendWidth + count * (format.size.width() + cardGap) - cardGap; };
    if (rowWidth() > area.width()) {
        const QRectF overview = cutBottom(area, std::clamp(area.height() - 230, 26.0, 70.0), 4);
        drawOverview(sheet, overview, slotted);
        format = sheet.cards.tall(std::min(140.0, area.height() - besideCards));
    } else if (rowWidth() + ringWidth + 8 <= area.width()) {
        drawRing(sheet, cutLeft(area, ringWidth, 8), count);
    }

    area = centredOn(area.center(), {std::min(area.width(), rowWidth()), besideCards + format.size.height()});
    const QRectF verdictRoom = cutTop(area, 32, archHeight);
    QRectF rowRoom = cutTop(area, format.size.height(), 4);
    sheet.cards.drawLegend(format, cutLeft(rowRoom, legendWidth - 10, 10));

    std::vector<int> focus;
    for (int slot = 0; slot < count; ++slot) {
        if (sheet.isAbout(slotted[slot]))
            focus.push_back(slot);
    }
    const Strip row(sheet.canvas, {.area = rowRoom,
                                   .count = count,
                                   .size = format.size.width(),
                                   .gap = cardGap,
                                   .focus = focus,
                                   .preferredStart = step.slotA < 0 ? 0 : step.range.first,
                                   .scroll = sheet.scroll});
    for (int slot = 0; slot < count; ++slot)
        sheet.cards.dock(slotted[slot], row.placeOf(slot));
    for (const Strip::Cell &cell : row.cells()) {
        const RecordId record = slotted[cell.index];
        sheet.cards.draw(record, format, cell.rect.center(),
                         comparedState(sheet, record, isInRange(step, cell.index) ? Tone::Plain : Tone::Faint));
        const bool isPivot = hasPivot(step) && cell.index == step.range.first;
        sheet.caption(isPivot ? Message("CloseUp", "pivot") : Message::verbatim(QString::number(cell.index)),
                      {cell.rect.left(), area.top(), cell.rect.width(), 18}, Qt::AlignHCenter, isPivot);
    }

    QPointF verdictPlace = verdictRoom.center();
    if (focus.size() == 2 && row.rectOf(focus[0]) && row.rectOf(focus[1])) {
        drawArch(sheet, *row.rectOf(focus[0]), *row.rectOf(focus[1]), archHeight - 4);
        verdictPlace.setX((row.placeOf(focus[0]).x() + row.placeOf(focus[1]).x()) / 2);
    }
    const double reach = std::max(0.0, (280 - verdictRoom.width()) / 2);
    drawVerdict(sheet, verdictOf(step), verdictPlace, inset(verdictRoom, -reach, 0));
    if (step.swapped)
        sheet.canvas.scene().swapped = {step.a, step.b};
}

} // namespace shufflescope
