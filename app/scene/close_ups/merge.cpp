#include "app/scene/close_ups/comparison.h"
#include "app/scene/drawing/chips.h"
#include "app/scene/wording.h"

#include <algorithm>
#include <bit>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double runLabelWidth = 78;
/// Between a run's label and its head: room for the mark of the winner.
constexpr double markWidth = 24;

const TracedSegment &inputOf(const CloseUp &closeUp, int input)
{
    return closeUp.trace.segments[closeUp.trace.merges[closeUp.state.merging.merge].inputs[input]];
}

/// -1 if the run is used up.
RecordId headOf(const CloseUp &closeUp, int input)
{
    const std::vector<RecordId> &records = inputOf(closeUp, input).records;
    const int taken = closeUp.state.merging.takenOf[input];
    return taken < std::ssize(records) ? records[taken] : -1;
}

/// The input whose head goes first in this step; -1 if there is none, as in a tie.
int winnerOf(const Step &step)
{
    if (const auto *take = step.as<event::MergeTake>())
        return take->input;
    const auto *compare = step.as<event::MergeCompare>();
    const int result = compare ? compare->comparison.verdict.result : 0;
    return result == 0 ? -1 : result < 0 ? compare->inputA : compare->inputB;
}

void drawTick(CloseUp &closeUp, QPointF centre)
{
    closeUp.canvas.box(centredOn(centre, {18, 18}), closeUp.theme.success, {}, 9, markId("winner"));
    QPainterPath tick(centre + QPointF(-4.5, 0));
    tick.lineTo(centre + QPointF(-1.5, 3.5));
    tick.lineTo(centre + QPointF(4.5, -3.5));
    closeUp.canvas.line(tick, {closeUp.theme.surface, 2, false, markId("winner's tick")});
}

/// Cards from left to right. `focus` is the one that must be in sight.
void drawRow(CloseUp &closeUp, QRectF row, const CardFormat &format, std::span<const RecordId> records, int focus,
             const std::function<CardState(RecordId)> &stateOf)
{

    const int count = static_cast<int>(records.size());
    const Strip cells(closeUp.canvas,
                      {.area = row, .count = count, .size = format.size.width(), .gap = 10, .focus = {focus}});
    for (int i = 0; i < count; ++i)
        closeUp.cards.dock(records[i], cells.placeOf(i));
    for (const Strip::Cell &cell : cells.cells())
        closeUp.cards.draw(records[cell.index], format, cell.rect.center(), stateOf(records[cell.index]));
}

void drawRuns(CloseUp &closeUp, QRectF room, const CardFormat &format)
{
    const MergingState &merging = closeUp.state.merging;
    const int inputs = static_cast<int>(merging.takenOf.size());
    const int winner = winnerOf(closeUp.step);
    std::vector<int> focus;
    for (int input = 0; input < inputs; ++input) {
        if (input == winner || (headOf(closeUp, input) >= 0 && closeUp.isAbout(headOf(closeUp, input))))
            focus.push_back(input);
    }

    const double height = format.size.height();
    const double gap = std::clamp((room.height() - 24) / inputs - height, 4.0, 22.0);
    room = centredOn(room.center(), {room.width(), std::min(room.height(), 24 + inputs * (height + gap) - gap)});
    const QRectF heads(room.left() + runLabelWidth + markWidth, room.top(), format.size.width(), room.height());
    closeUp.canvas.box(inset(heads, -4, -1), closeUp.theme.inset, closeUp.theme.mutedText, 8, markId("heads"));
    closeUp.cards.drawFieldNames(format, {heads.left(), heads.top() + 1, heads.width(), 16});
    closeUp.caption(Message("CloseUp", "heads"), {room.left(), room.top(), runLabelWidth + markWidth - 8, 18},
                    Qt::AlignRight);
    const Strip rows(closeUp.canvas, {.area = room.adjusted(0, 20, 0, -3.9),
                                      .direction = Qt::Vertical,
                                      .count = inputs,
                                      .size = height,
                                      .gap = gap,
                                      .focus = focus,
                                      .preferredStart = 0});
    for (const Strip::Cell &row : rows.cells()) {
        const TracedSegment &segment = inputOf(closeUp, row.index);
        const RecordId head = headOf(closeUp, row.index);
        QRectF rest = row.rect;
        closeUp.caption(inputName(closeUp.step, segment), cutLeft(rest, runLabelWidth, markWidth));
        const QRectF front = cutLeft(rest, format.size.width(), 10);
        if (head < 0) {
            closeUp.caption(Message("CloseUp", "used up"), front, Qt::AlignHCenter);
            continue;
        }
        closeUp.cards.draw(head, format, front.center(), comparedState(closeUp, head, Tone::Plain));
        const auto queue = std::span(segment.records).subspan(merging.takenOf[row.index] + 1);
        if (rest.width() >= format.size.width() + 2 * 46 ||
            (format.size.width() + 10) * static_cast<double>(queue.size()) <= rest.width() + 10)
            drawRow(closeUp, rest, format, queue, 0, [](RecordId) { return CardState{Tone::Faint}; });
        else if (closeUp.isUpright())
            closeUp.caption(Message::verbatim(u'+' + QString::number(queue.size())), rest);
        else
            closeUp.caption(Message("CloseUp", "%1 more").arg(queue.size()), rest);
        if (row.index == winner && closeUp.step.comparison())
            drawTick(closeUp, {heads.left() - 16, row.rect.center().y()});
    }
}

/// The heads as a tree: each goes before the two under it, so the top goes first of all.
void drawHeap(CloseUp &closeUp, QRectF room)
{
    constexpr unsigned mostNodes = 15;
    const Theme &theme = closeUp.theme;
    const std::vector<int> &heap = closeUp.state.merging.heap;
    closeUp.canvas.box(room, theme.inset, theme.border);
    room = inset(room, 4, 3);
    closeUp.caption(Message("CloseUp", "the heap of heads"), cutTop(room, captionHeight), Qt::AlignHCenter);
    const Step &next = closeUp.trace.steps[std::min(closeUp.frame.step + 1, closeUp.trace.lastStep())];
    closeUp.caption(next.kind() == StepKind::MergeCompare ? Message("CloseUp", "not yet in order")
                    : heap.empty()                        ? Message("CloseUp", "empty")
                                                          : Message("CloseUp", "the top goes first"),
                    cutBottom(room, captionHeight), Qt::AlignHCenter);
    const unsigned count = std::min<unsigned>(heap.size(), mostNodes);
    const double levelHeight = std::min(64.0, room.height() / std::max(1U, std::bit_width(count) + 0U));
    const auto cellOf = [&](unsigned node) {
        const unsigned first = std::bit_floor(node + 1);
        const double width = room.width() / first;
        return QRectF(room.left() + (node + 1 - first) * width, room.top() + (std::bit_width(first) - 1) * levelHeight,
                      width, levelHeight);
    };
    Chips chips(closeUp.canvas, closeUp.trace);
    for (unsigned node = 0; node < count; ++node) {
        const RecordId head = headOf(closeUp, heap[node]);
        const QRectF cell = cellOf(node);
        const QRectF chip = centredOn(
            cell.center(), {std::min(cell.width() - 3, 1.7 * chips.readableWidth()), std::min(28.0, levelHeight - 5)});
        if (node > 0) {
            closeUp.canvas.line(cellOf((node - 1) / 2).center() + QPointF(0, chip.height() / 2),
                                {chip.center().x(), chip.top()}, {theme.metadata, 1.5});
        }
        if (closeUp.isAbout(head))
            closeUp.canvas.box(inset(chip, -2, -2), {}, closeUp.accent(), 4).strokeWidth = 2;
        chips.drawStill(head, chip, false);
    }
}

/// What has been taken, with the combiner before the file if it runs. Takes its rows off the bottom of `room`.
void drawOutput(CloseUp &closeUp, QRectF &room, const CardFormat &format)
{
    const Trace &trace = closeUp.trace;
    const TracedMerge &merge = trace.merges[closeUp.state.merging.merge];
    const int call = closeUp.step.call();
    const auto drawList = [&](const Message &name, std::span<const RecordId> records) {
        QRectF row = cutBottom(room, format.size.height() + 10, 5);
        closeUp.caption(name, cutLeft(row, runLabelWidth, markWidth));
        closeUp.canvas.box(row.adjusted(-5, 0, 0, 0), closeUp.theme.backdrop, closeUp.theme.border);
        drawRow(closeUp, row.adjusted(0, 0, -5, 0), format, records, static_cast<int>(records.size()) - 1,
                [&](RecordId record) {
                    const bool isNew = call >= 0 ? trace.records[record].madeByCall == call : closeUp.isAbout(record);
                    return CardState{isNew ? Tone::Active : Tone::Plain};
                });
    };
    const auto taken = std::span(merge.taken).first(closeUp.state.merging.taken);
    if (merge.output < 0)
        return drawList(Message("CloseUp", "merged"), taken);
    const TracedSegment &output = trace.segments[merge.output];
    const Message name =
        output.name.kind == SegmentName::Kind::Pass ? nameOf(output.name) : Message("CloseUp", "file.out");
    if (merge.taken.empty() || trace.records[merge.taken.front()].foldedByCall < 0)
        return drawList(name, taken);

    const auto isDone = [&](int number) { return number >= 0 && number <= closeUp.state.combined; };
    const auto waiting =
        std::ranges::find_if_not(taken, [&](RecordId id) { return isDone(trace.records[id].foldedByCall); });
    const auto unmade =
        std::ranges::find_if_not(output.records, [&](RecordId id) { return isDone(trace.records[id].madeByCall); });
    drawList(name, {output.records.begin(), unmade});
    // During a call the row shows the values of that call, and not the record of the next key that has ended them.
    drawList(Message("CloseUp", "combiner"),
             call >= 0 ? std::span(trace.calls[call].records) : std::span<const RecordId>(waiting, taken.end()));
}

} // namespace

void drawMerge(CloseUp &closeUp)
{
    const int inputs = static_cast<int>(closeUp.state.merging.takenOf.size());
    QRectF area = closeUp.area;
    drawWorking(closeUp, cutBottom(area, workingHeight, 5));
    if (inputs >= 3 && closeUp.isUpright())
        drawHeap(closeUp, cutTop(area, inputs > 7 ? 150 : 124, 8));
    const double heapWidth = inputs >= 3 && !closeUp.isUpright() ? 0.27 * area.width() : 0;
    const double runsWidth = area.width() - heapWidth - runLabelWidth - markWidth - 8;
    size_t longestRun = 0;
    for (int input = 0; input < inputs; ++input)
        longestRun = std::max(longestRun, inputOf(closeUp, input).records.size());
    const double widest = std::min(340.0, runsWidth - (closeUp.isUpright() ? 34 : 62));
    // Large cards, unless smaller ones would show more.
    CardFormat format = closeUp.cards.wide(widest, 20, true);
    if (area.height() < 60.0 * (inputs + 1) || closeUp.trace.plan.combines ||
        (format.size.width() + 10) * static_cast<double>(longestRun) > runsWidth)
        format = closeUp.cards.wide(widest, 15, true);
    drawOutput(closeUp, area, format);
    if (heapWidth > 0)
        drawHeap(closeUp, cutRight(area, heapWidth, 8));
    drawRuns(closeUp, area, format);
}

} // namespace shufflescope
