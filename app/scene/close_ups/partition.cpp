#include "app/scene/close_ups/collecting.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double rowHeight = 30;

/// A line of the working: what is done, and what it gives.
void drawRow(Sheet &sheet, QRectF room, const QString &operation, const QString &result, bool isAnswer, int index)
{
    const QColor color = isAnswer ? sheet.theme.accent : result.isEmpty() ? sheet.theme.mutedText : sheet.theme.text;
    TextStyle style{room.width() < 175 ? 13 : room.width() < 210 ? 14 : 17,
                    color,
                    Qt::AlignRight,
                    isAnswer,
                    true,
                    markId("result", index)};
    if (!result.isEmpty())
        room.setRight(sheet.canvas.text(result, room, style).left() - 6);
    style.align = Qt::AlignLeft;
    style.id = markId("operation", index);
    sheet.canvas.text(operation, room, style);
}

void drawHash(Sheet &sheet, const QRectF &room, const TracedRecord *record)
{
    const Trace &trace = sheet.trace;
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
        sheet.canvas.widthOf(call + gives(placement.hash), {.pixels = 13, .code = true}) + 6 < room.width();
    drawRow(sheet, cutTop(rows, rowHeight), fits ? call : u"hash"_s, gives(placement.hash), false, 0);
    drawRow(sheet, cutTop(rows, rowHeight), u"& 0x7fffffff"_s, gives(placement.hash & INT_MAX), false, 1);
    drawRow(sheet, rows, Message("CloseUp", "% %1 reducers").arg(trace.plan.reducers).text(),
            gives(placement.partition), record != nullptr, 2);
}

void drawRanges(Sheet &sheet, const QRectF &room, const TracedRecord *record)
{
    const std::vector<QStringList> &points = sheet.trace.outline.splitPointFields;
    const int chosen = record ? record->partition() : -1;
    const Strip list(sheet.canvas, {.area = room,
                                    .direction = Qt::Vertical,
                                    .count = static_cast<int>(points.size()) + 1,
                                    .size = 25,
                                    .gap = 3,
                                    .focus = {chosen},
                                    .lookAhead = 1});
    const auto point = [&](int index) { return tupleText(points[index]); };
    for (const Strip::Cell &cell : list.cells()) {
        if (cell.index == chosen)
            sheet.canvas.box(inset(cell.rect, -3, -1), sheet.theme.accentWash, sheet.theme.accent, 6);
        QRectF rest = cell.rect;
        sheet.cards.drawTag(cell.index, inset(cutLeft(rest, 40, 8), 0, 1));
        const Message range = points.empty()    ? Message("CloseUp", "every key")
                              : cell.index == 0 ? Message("CloseUp", "before %1").arg(point(0))
                                                : Message("CloseUp", "from %1").arg(point(cell.index - 1));
        sheet.canvas.text(range.text(), rest, {.pixels = 15, .bold = cell.index == chosen});
    }
}

/// The number that failed the job, from Hadoop's own words for it.
std::optional<int> illegalPartition(const Sheet &sheet)
{
    if (sheet.step.kind != StepKind::Failure)
        return std::nullopt;
    const QString &exception = sheet.trace.failure->javaException;
    if (!exception.startsWith(u"java.io.IOException: Illegal partition"))
        return std::nullopt;
    return exception.section(u'(', -1).chopped(1).toInt();
}

void drawJavaLine(Sheet &sheet, QRectF room, const TracedRecord *record)
{
    const int line = record ? record->placement.javaLine : 0;
    sheet.canvas.text(u"getPartition()"_s, cutTop(room, 24),
                      {.pixels = 14, .color = sheet.theme.mutedText, .code = true});
    if (const std::optional<int> illegal = illegalPartition(sheet)) {
        sheet.canvas.text(Message("CloseUp", "returns %1").arg(signedNumber(*illegal)).text(), cutBottom(room, 26),
                          {17, sheet.theme.danger, Qt::AlignRight, true});
        const Message legal = Message("CloseUp", "The partitions are 0 to %1.").arg(sheet.trace.plan.reducers - 1);
        return sheet.canvas.paragraph(legal.text(), room, {16});
    }
    if (!record)
        return;
    sheet.canvas.text(Message("CloseUp", "returns %1").arg(record->partition()).text(), cutBottom(room, 26),
                      {17, sheet.theme.accent, Qt::AlignRight, true});
    const CodePart &partitioner = sheet.trace.outline.partitioner;
    sheet.canvas.paragraph(line > 0 ? javaLine(partitioner, line) : partitioner.name, room,
                           {.pixels = 16, .code = true});
}

} // namespace

void drawPartitioner(Sheet &sheet, const QRectF &room)
{
    const Step &step = sheet.step;
    const JobOutline &outline = sheet.trace.outline;
    const bool placed = step.a >= 0 && step.phase != Phase::Map && sheet.trace.records[step.a].partition() >= 0;
    const TracedRecord *record = placed ? &sheet.trace.records[step.a] : nullptr;

    const QColor busy = step.kind == StepKind::Failure ? sheet.theme.danger : sheet.theme.accent;
    sheet.canvas.box(room, sheet.theme.inset, step.phase == Phase::Partition ? busy : sheet.theme.border);
    const QRectF inner = inset(room, room.width() < 200 ? 8 : 12, 8);
    if (sheet.trace.plan.reducers == 1) {
        sheet.canvas.paragraph(Message("CloseUp", "One reducer, so it is not called: all go to P0.").text(), inner,
                               {15, sheet.theme.mutedText, Qt::AlignHCenter});
    } else if (outline.partitionsByHash) {
        drawHash(sheet, inner, record);
    } else if (outline.partitioner.exists()) {
        drawJavaLine(sheet, inner, record);
    } else {
        drawRanges(sheet, inner, record);
    }
}

} // namespace shufflescope
