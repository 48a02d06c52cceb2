#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/segment_file.h"
#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double labelWidth = 66;
constexpr double countWidth = 34;
constexpr double passageWidth = 150;
constexpr double cardGap = 6;

/// One input: its head on the right, and the rest queuing behind it.
void drawInput(Sheet &sheet, QRectF row, const CardFormat &format, const TracedSegment &segment, int taken)
{
    sheet.canvas.box(row.adjusted(0, -1, -format.size.width() - 11, 1), sheet.theme.inset, {}, 7);
    sheet.caption(inputName(sheet.step, segment), cutLeft(row, labelWidth).adjusted(6, 0, 0, 0));
    const int count = static_cast<int>(segment.records.size());
    if (taken == count)
        sheet.caption(Message("CloseUp", "used up"), cutRight(row, format.size.width()), Qt::AlignHCenter);
    int next = taken;
    for (; next < count && row.width() >= format.size.width() + (next + 1 < count ? countWidth : 0) - 1; ++next) {
        const RecordId record = segment.records[next];
        const QRectF cell = cutRight(row, format.size.width(), next == taken ? 14 : cardGap);
        sheet.cards.draw(record, format, cell.center(),
                         next == taken ? comparedState(sheet, record, Tone::Plain) : CardState{Tone::Faint});
    }
    if (next == count)
        return;
    const QRectF rest = cutRight(row, countWidth + 4);
    sheet.canvas.text(u'+' + QString::number(count - next), rest, {13, sheet.theme.mutedText, Qt::AlignRight});
    for (; next < count; ++next)
        sheet.cards.dock(segment.records[next], rest.center());
}

/// Returns where the heads are that the step compares, or where the one was that it took.
std::vector<QRectF> drawInputs(Sheet &sheet, QRectF room, const CardFormat &format)
{
    const Step &step = sheet.step;
    const TracedMerge &merge = sheet.trace.merges[step.merge];
    const int inputs = static_cast<int>(merge.inputs.size());
    const auto segmentOf = [&](int input) -> const auto &
    {
        return sheet.trace.segments[merge.inputs[input]];
    };
    std::vector<int> taken(inputs);
    for (int i = 0; i < step.count; ++i)
        ++taken[merge.takenFrom[i]];

    std::vector<int> focus;
    for (int input = 0; input < inputs; ++input) {
        const std::vector<RecordId> &records = segmentOf(input).records;
        if (taken[input] < std::ssize(records) && sheet.isAbout(records[taken[input]]))
            focus.push_back(input);
    }
    if (step.kind == StepKind::MergeTake)
        focus = {merge.takenFrom[step.count - 1]};

    room.adjust(0, captionHeight + 6, 0, -6);
    const double gap = std::clamp(room.height() / inputs - format.size.height(), 4.0, 40.0);
    room =
        centredOn(room.center(), {room.width(), std::min(room.height(), inputs * (format.size.height() + gap) - gap)});
    QRectF heading(room.left(), room.top() - captionHeight - 6, room.width(), captionHeight);
    sheet.caption(Message("CloseUp", "heads"), cutRight(heading, format.size.width()), Qt::AlignHCenter);
    QRectF column = room;
    sheet.canvas.box(inset(cutRight(column, format.size.width()), -7, -6), sheet.theme.inset, sheet.theme.mutedText, 10,
                     markId("heads"));
    const Strip rows(sheet.canvas, {.area = room,
                                    .direction = Qt::Vertical,
                                    .count = inputs,
                                    .size = format.size.height(),
                                    .gap = gap,
                                    .focus = focus,
                                    .preferredStart = 0});
    std::vector<QRectF> atWork;
    for (int input = 0; input < inputs; ++input) {
        if (std::optional<QRectF> row = rows.rectOf(input)) {
            drawInput(sheet, *row, format, segmentOf(input), taken[input]);
            if (std::find(focus.begin(), focus.end(), input) != focus.end())
                atWork.push_back(cutRight(*row, format.size.width()));
        } else {
            for (const RecordId record : segmentOf(input).records)
                sheet.cards.dock(record, rows.placeOf(input));
        }
    }
    return atWork;
}

/// A framed list that scrolls to its end. Returns where its last card is.
QPointF drawList(Sheet &sheet, QRectF room, const CardFormat &format, const Message &name,
                 std::span<const RecordId> records, int scroll)
{
    sheet.caption(name, cutTop(room, captionHeight));
    sheet.canvas.box(room, sheet.theme.inset, sheet.theme.border);
    const int count = static_cast<int>(records.size());
    const Strip list(sheet.canvas, {.area = inset(room, 7, 7),
                                    .direction = Qt::Vertical,
                                    .count = count,
                                    .size = format.size.height(),
                                    .gap = 4,
                                    .focus = {count - 1},
                                    .scroll = scroll});
    for (int i = 0; i < count; ++i) {
        if (list.rectOf(i)) {
            const bool isNew = sheet.step.kind != StepKind::MergeCompare && isJustWritten(sheet, records[i]);
            sheet.cards.draw(records[i], format, list.placeOf(i), {isNew ? Tone::Active : Tone::Plain});
        } else {
            sheet.cards.dock(records[i], list.placeOf(i));
        }
    }
    return list.placeOf(count - 1);
}

/// Draws what has been taken, with the combiner before the file if it runs. Returns where the last head went.
QPointF drawOutput(Sheet &sheet, QRectF room, const CardFormat &format)
{
    const Trace &trace = sheet.trace;
    const TracedMerge &merge = trace.merges[sheet.step.merge];
    const auto taken = std::span(merge.taken).first(sheet.step.count);
    if (merge.output < 0)
        return drawList(sheet, room, format, Message("CloseUp", "merged"), taken, sheet.scroll);
    const TracedSegment &output = trace.segments[merge.output];
    const Message name =
        output.name.kind == SegmentName::Kind::Pass ? nameOf(output.name) : Message("CloseUp", "file.out");
    if (merge.taken.empty() || trace.records[merge.taken.front()].foldedByCall < 0)
        return drawList(sheet, room, format, name, taken, sheet.scroll);

    const auto isDone = [&](int call) { return call >= 0 && call <= sheet.step.call; };
    const auto waiting = std::find_if_not(taken.begin(), taken.end(),
                                          [&](RecordId id) { return isDone(trace.records[id].foldedByCall); });
    const auto unmade = std::find_if_not(output.records.begin(), output.records.end(),
                                         [&](RecordId id) { return isDone(trace.records[id].madeByCall); });
    // During a call the box shows the values of that call, and not the record of the next key that has ended them.
    const std::span<const RecordId> queued(waiting, taken.end());
    const bool isCalled = sheet.step.kind == StepKind::MergeCombine;
    const std::span<const RecordId> shown = isCalled ? trace.calls[sheet.step.call].records : queued;
    const QRectF combiner = cutTop(room, 0.64 * room.height(), 4);
    const QPointF place = drawList(sheet, combiner, format, Message("CloseUp", "combiner"), shown, 0);
    if (isCalled && !queued.empty())
        sheet.cards.dock(queued.front(), place);
    drawList(sheet, room, format, name, {output.records.begin(), unmade}, sheet.scroll);
    dockFolded(sheet, combiner.center());
    return place;
}

} // namespace

void drawMerge(Sheet &sheet)
{
    const Step &step = sheet.step;
    QRectF area = sheet.area;
    const CardFormat format =
        sheet.cards.wide((area.width() - labelWidth - countWidth - 14 - 0.7 * passageWidth - 16) / 2);
    const QRectF output = cutRight(area, std::max(format.size.width() + 14, 96.0));
    const QPointF arrival = drawOutput(sheet, output, format);

    const double inputsNeed = labelWidth + countWidth + 18 + format.size.width();
    drawWorking(sheet, cutBottom(area, workingHeight, 4).adjusted(0, 0, -12, 0));
    const QRectF passage = cutRight(area, std::min(passageWidth, area.width() - inputsNeed));
    const std::vector<QRectF> heads = drawInputs(sheet, area, format);

    if (step.kind == StepKind::MergeTake && heads.size() == 1) {
        sheet.canvas.arrow(Canvas::curve(rightOf(heads[0], 9), {output.left() - 5, arrival.y()}),
                           {sheet.theme.accent, 2, true});
    }
    if (heads.size() != 2)
        return drawVerdict(sheet, {}, passage.center(), passage);
    const QPointF upper = rightOf(heads[0], 12);
    const QPointF lower = rightOf(heads[1], 12);
    QPainterPath bow(upper);
    bow.cubicTo(upper + QPointF(30, 0), lower + QPointF(30, 0), lower);
    sheet.canvas.arrow(bow, {sheet.theme.accent, 2.5}, true);
    drawVerdict(sheet, Message("CloseUp", "returns %1").arg(signedNumber(step.verdict.result)),
                {passage.center().x() + 14, (upper.y() + lower.y()) / 2}, passage.adjusted(12, 0, -3, 0));
}

void drawMapOutput(Sheet &sheet)
{
    const std::vector<int> &segments = sheet.trace.maps[sheet.step.map].output;
    QRectF area = sheet.area;
    sheet.caption(Message("CloseUp", "On disk: file.out"), cutTop(area, captionHeight));
    drawSegmentFile(sheet, area, segments, static_cast<int>(segments.size()), [](RecordId) { return true; });
}

} // namespace shufflescope
