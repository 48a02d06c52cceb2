#include "app/scene/close_ups/code_panel.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double rowHeight = 40;
constexpr double frameHeight = 3 * rowHeight + 24;
constexpr double laneGap = 8;

/// A line of the working: what is done, and what it gives.
void drawRow(CloseUp &closeUp, QRectF room, const QString &operation, const QString &result, bool isAnswer, int index)
{
    const QColor color = isAnswer           ? closeUp.theme.accent
                         : result.isEmpty() ? closeUp.theme.mutedText
                                            : closeUp.theme.text;
    TextStyle style{room.width() < 260 ? 15 : 20, color, Qt::AlignRight, isAnswer, true, markId("result", index)};
    if (!result.isEmpty())
        room.setRight(closeUp.canvas.text(result, room, style).left() - 6);
    style.align = Qt::AlignLeft;
    style.id = markId("operation", index);
    closeUp.canvas.text(operation, room, style);
}

void drawHash(CloseUp &closeUp, const QRectF &room, const TracedRecord *record)
{
    const Trace &trace = closeUp.trace;
    QStringList hashed;
    for (const int field : hashedFields(trace, record))
        hashed += (record ? record->keyFields : trace.outline.keyFields).value(field);
    if (hashed.isEmpty())
        hashed += Message("Scene", "key").text();
    const auto gives = [record](qint64 number) { return record ? u"= "_s + QString::number(number) : QString(); };
    const Placement placement = record ? record->placement : Placement();

    QRectF rows = centredOn(room.center(), {room.width(), 3 * rowHeight});
    const QString call = u"hash("_s + hashed.join(u", ") + u')';
    const bool fits =
        closeUp.canvas.widthOf(call + gives(placement.hash), {.pixels = 15, .code = true}) + 6 < room.width();
    drawRow(closeUp, cutTop(rows, rowHeight), fits ? call : u"hash"_s, gives(placement.hash), false, 0);
    drawRow(closeUp, cutTop(rows, rowHeight), u"& 0x7fffffff"_s, gives(placement.hash & INT_MAX), false, 1);
    drawRow(closeUp, rows, Message("CloseUp", "% %1 ReduceTasks").arg(trace.plan.reducers).text(),
            gives(placement.partition), record != nullptr, 2);
}

/// The keys as a line from top to bottom, cut at the split points, level with the lanes. Returns where the key lies.
std::optional<QPointF> drawRanges(CloseUp &closeUp, const QRectF &room, const Strip &lanes, const TracedRecord *record)
{
    const std::vector<QStringList> &points = closeUp.trace.outline.splitPointFields;
    const double x = room.right() - 24;
    QPainterPath axis({x, room.top() + 2});
    axis.lineTo(x, room.bottom() - 4);
    closeUp.canvas.arrow(axis, {closeUp.theme.text, 2});
    for (const Strip::Cell &lane : lanes.cells()) {
        if (lane.index == 0 || lane.index > std::ssize(points))
            continue;
        const double y = lane.rect.top() - laneGap / 2;
        closeUp.canvas.line({x - 8, y}, {x + 8, y}, {closeUp.theme.text, 2});
        closeUp.canvas.text(tupleText(points[lane.index - 1]), {room.left(), y - 10, x - 14 - room.left(), 20},
                            {17, {}, Qt::AlignRight});
    }
    if (!record)
        return std::nullopt;
    const QPointF place(x, lanes.placeOf(record->partition()).y());
    closeUp.canvas.with({Mark::Notes}, [&] {
        closeUp.canvas.box(centredOn(place, {14, 14}), closeUp.theme.accent, closeUp.theme.surface, 7,
                           markId("key on line"));
    });
    return place;
}

/// The number that failed the job, from Hadoop's own words for it.
std::optional<int> illegalPartition(const CloseUp &closeUp)
{
    if (!closeUp.fails())
        return std::nullopt;
    const QString &exception = closeUp.trace.failure->javaException;
    if (!exception.startsWith(u"java.io.IOException: Illegal partition"))
        return std::nullopt;
    return exception.section(u'(', -1).chopped(1).toInt();
}

/// The code with the line that returned, and under it the variables and the result.
void drawJava(CloseUp &closeUp, QRectF room, const TracedRecord *record)
{
    const CodePart &partitioner = closeUp.trace.outline.partitioner;
    const std::optional<int> illegal = illegalPartition(closeUp);
    if (illegal || record) {
        const Message result = illegal ? Message("CloseUp", "returns %1, but the partitions are 0 to %2")
                                             .arg(signedNumber(*illegal))
                                             .arg(closeUp.trace.plan.reducers - 1)
                                       : Message("CloseUp", "returns %1").arg(record->partition());
        closeUp.canvas.text(result.text(), cutBottom(room, 24), {17, closeUp.accent(), Qt::AlignRight, true});
    }
    if (record && !record->partitionVariables.empty()) {
        QStringList variables;
        for (const NamedField &variable : record->partitionVariables)
            variables += variable.name + u" = "_s + shortened(variable.text);
        QRectF list = cutBottom(room, 17.0 * static_cast<double>(variables.size()), 4);
        for (const QString &variable : variables)
            closeUp.canvas.text(variable, inset(cutTop(list, 17), 6, 0), {.pixels = 14, .code = true});
    }
    drawCodePanel(closeUp, room, partitioner, {record ? record->placement.javaLine : 0},
                  Message("CloseUp", "The partitioner is Hadoop’s own class %1.").arg(partitioner.name));
}

/// Each reducer, with the number of records that this map has sent its way.
void drawLanes(CloseUp &closeUp, const Strip &lanes, QPointF source, int chosen)
{
    const Trace &trace = closeUp.trace;
    std::vector<int> counts(trace.plan.reducers);
    for (int index = trace.maps[closeUp.step.map].timeline.begin; index <= closeUp.frame.step; ++index) {
        if (const auto *place = trace.steps[index].as<event::Place>())
            ++counts[trace.records[place->record].partition()];
    }
    for (const Strip::Cell &lane : lanes.cells()) {
        const bool isChosen = lane.index == chosen;
        const QColor color = closeUp.theme.partition(lane.index);
        QRectF rest = centredOn(lane.rect.center(), {lane.rect.width(), std::min(44.0, lane.rect.height())});
        closeUp.canvas.with({Mark::Lines, isChosen ? 1 : 0.25}, [&] {
            closeUp.canvas.arrow(Canvas::curve(source, leftOf(rest, 6)), {color, isChosen ? 4.0 : 2.0});
        });
        closeUp.canvas.box(rest, closeUp.theme.partitionWash(lane.index), color, 6).strokeWidth = isChosen ? 3 : 1;
        closeUp.cards.drawTag(lane.index, cutLeft(rest, 36, 6));
        closeUp.canvas.text(QString::number(counts[lane.index]), cutRight(rest, 34, 2).adjusted(0, 0, -6, 0),
                            {14, closeUp.theme.mutedText, Qt::AlignRight});
        closeUp.canvas.text(taskName(false, lane.index).text(), rest, {.pixels = 14, .bold = isChosen});
    }
}

Strip planReducerLanes(CloseUp &closeUp, QRectF room, const TracedRecord *record)
{
    closeUp.caption(Message("CloseUp", "records so far"), cutTop(room, captionHeight - 3, 3), Qt::AlignRight);
    const int count = closeUp.trace.plan.reducers;
    return {closeUp.canvas,
            {.area = room,
             .direction = Qt::Vertical,
             .count = count,
             .size = std::max(22.0, (room.height() + laneGap) / count - laneGap),
             .gap = laneGap,
             .focus = {record ? record->partition() : 0},
             .lookAhead = 2}};
}

bool cutsRanges(const Trace &trace)
{
    const JobOutline &outline = trace.outline;
    return trace.plan.reducers > 1 && !outline.partitionsByHash &&
           (!outline.partitioner.exists() || !outline.splitPointFields.empty());
}

/// How the partition is worked out, unless that is by ranges.
void drawPartitioner(CloseUp &closeUp, const QRectF &room, const TracedRecord *record)
{
    const bool isCalled = closeUp.trace.plan.reducers > 1;
    if (isCalled && !closeUp.trace.outline.partitionsByHash)
        return drawJava(closeUp, room, record);
    const QRectF frame = centredOn(room.center(), {room.width(), frameHeight});
    closeUp.canvas.box(frame, closeUp.theme.inset, closeUp.theme.border);
    if (isCalled)
        return drawHash(closeUp, inset(frame, 12, 8), record);
    closeUp.canvas.paragraph(
        Message("CloseUp", "With one ReduceTask the partitioner is not called: all records go to P0.").text(),
        inset(frame, 12, 8), {17, closeUp.theme.mutedText, Qt::AlignHCenter});
}

void captionRanges(CloseUp &closeUp, const QRectF &room, Qt::Alignment align)
{
    closeUp.caption(Message("CloseUp", "keys in order, cut at the split points"), room, align);
}

/// From the top: the card, the partitioner, and the lanes. Ranges must be level with the lanes, so they stand beside.
void drawPartitionUpright(CloseUp &closeUp, const TracedRecord *record, bool showsCode)
{
    QRectF area = closeUp.area;
    const CardFormat format = closeUp.cards.wide(area.width(), 24, true);
    const QRectF names = centredOn(cutTop(area, 15, 2).center(), {format.size.width(), 15});
    closeUp.cards.drawFieldNames(format, names);
    const QRectF card = cutTop(area, format.size.height(), 24);
    if (const RecordId id = closeUp.state.mapping.inHand; id >= 0)
        closeUp.cards.draw(id, format, card.center(), {CardState::Tone::Active});
    QPainterPath down({card.center().x(), card.bottom() + 4});
    down.lineTo(card.center().x(), area.top() - 6);
    closeUp.canvas.arrow(down, {closeUp.accent()});

    const bool hasRanges = cutsRanges(closeUp.trace);
    const QRectF working = cutTop(area, hasRanges ? captionHeight : showsCode ? 240 : frameHeight, 6);
    const Strip lanes = planReducerLanes(closeUp, cutRight(area, hasRanges ? 176 : 230, 30), record);
    QPointF source(area.left() + 20, working.bottom() + 6);
    if (hasRanges) {
        captionRanges(closeUp, working, Qt::AlignHCenter);
        cutTop(area, captionHeight);
        source = drawRanges(closeUp, area, lanes, record).value_or(rightOf(area, 2));
    } else {
        drawPartitioner(closeUp, working, record);
    }
    drawLanes(closeUp, lanes, source, record ? record->partition() : -1);
}

} // namespace

void drawPartition(CloseUp &closeUp)
{
    const Trace &trace = closeUp.trace;
    const JobOutline &outline = trace.outline;
    const RecordId id = closeUp.state.mapping.inHand;
    const TracedRecord *record = id >= 0 && closeUp.state.mapping.isPlaced ? &trace.records[id] : nullptr;
    // Only Java needs the whole width.
    const bool showsCode =
        trace.plan.reducers > 1 && !outline.partitionsByHash && !outline.partitioner.source.isEmpty();
    if (closeUp.isUpright())
        return drawPartitionUpright(closeUp, record, showsCode);
    QRectF area =
        centredOn(closeUp.area.center(),
                  {showsCode ? closeUp.area.width() : std::min(720.0, closeUp.area.width()), closeUp.area.height()});
    const Strip lanes = planReducerLanes(closeUp, cutRight(area, 176, 50), record);

    const CardFormat format = closeUp.cards.tall(130, 0.25 * area.width());
    cutTop(area, captionHeight);
    QRectF card = centredOn(area.center(), {area.width(), format.size.height()});
    if (!showsCode || area.width() > 560)
        closeUp.cards.drawLegend(format, cutLeft(card, closeUp.cards.legendWidth(), 8));
    card.setWidth(format.size.width());
    if (id >= 0)
        closeUp.cards.draw(id, format, card.center(), {CardState::Tone::Active});
    area.setLeft(card.right() + 26);
    QPointF entry = leftOf(area, 6);

    QPointF source = rightOf(area, 2);
    if (cutsRanges(trace)) {
        captionRanges(closeUp, {area.left(), closeUp.area.top(), area.width(), captionHeight}, Qt::AlignRight);
        source = drawRanges(closeUp, area, lanes, record).value_or(source);
        entry = source - QPointF(12, 0);
    } else {
        drawPartitioner(closeUp, area, record);
    }
    closeUp.canvas.arrow(Canvas::curve(rightOf(card, 5), entry), {closeUp.accent()});
    drawLanes(closeUp, lanes, source, record ? record->partition() : -1);
}

} // namespace shufflescope
