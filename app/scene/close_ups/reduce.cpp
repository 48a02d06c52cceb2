#include "app/scene/close_ups/output_files.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

/// One of the two objects that Hadoop refills, with what it held before.
QRectF drawObject(Sheet &sheet, QRectF &room, const Message &name, const QStringList &fieldNames, const QString &now,
                  const QString &before, int index)
{
    sheet.caption(name, cutTop(room, captionHeight));
    const QRectF box = cutTop(room, 66, 2);
    sheet.canvas.box(box, sheet.theme.accentWash, sheet.theme.accent).strokeWidth = index == 0 ? 2.5 : 1;
    QRectF inner = inset(box, 8, 4);
    if (fieldNames.size() > 1)
        sheet.canvas.text(fieldNames.join(u", "), cutTop(inner, 16), {12, sheet.theme.mutedText, Qt::AlignHCenter});
    const TextStyle style{index == 0 ? 26 : 22, {}, Qt::AlignHCenter, index == 0};
    if (sheet.canvas.widthOf(now, style) * 17 / style.pixels < box.width() - 16)
        sheet.canvas.text(now, inner, style);
    else
        sheet.canvas.paragraph(now, inner, {fieldNames.size() > 1 ? 15 : 18, {}, Qt::AlignHCenter, index == 0});
    const QRectF past = cutTop(room, captionHeight, 10);
    if (!before.isNull() && before != now)
        sheet.caption(Message("CloseUp", "was %1").arg(before), past, Qt::AlignHCenter);
    return box;
}

/// Returns where the card is whose fields the two objects hold.
QRectF drawValues(Sheet &sheet, QRectF room, const CardFormat &format)
{
    const Step &step = sheet.step;
    const TracedCall &call = sheet.trace.calls[step.call];
    const std::vector<RecordId> &stream = streamOf(sheet.trace, step.reducer);
    // A call that failed may not have reached even its first record.
    const int count = std::max(1, static_cast<int>(call.records.size()));
    const int current = std::max(0, step.count - 1);
    const double needed = captionHeight + count * (format.size.height() + 6);
    room.setTop(room.top() + std::clamp((room.height() - needed) / 2, 0.0, room.height() / 5));
    sheet.caption(Message("CloseUp", "values, read once"), cutTop(room, captionHeight));
    const Strip list(sheet.canvas, {.area = room,
                                    .direction = Qt::Vertical,
                                    .count = count,
                                    .size = format.size.height(),
                                    .gap = 6,
                                    .focus = {current},
                                    .lookAhead = 2,
                                    .scroll = sheet.scroll});
    for (int i = 0; i < std::ssize(stream); ++i) {
        const int position = i - call.offset;
        if (position < 0 || position >= count) {
            sheet.cards.dock(stream[i], {room.center().x(), position < 0 ? room.top() - 30 : room.bottom()});
        } else if (!list.rectOf(position)) {
            sheet.cards.dock(stream[i], list.placeOf(position));
        } else {
            const bool passed = position < current || (step.kind == StepKind::CallEnd && position > current);
            sheet.cards.draw(stream[i], format, list.placeOf(position),
                             {position == current ? Tone::Active
                              : passed            ? Tone::Faint
                                                  : Tone::Plain});
        }
    }
    return centredOn(list.placeOf(current), format.size);
}

} // namespace

void drawReduceCall(Sheet &sheet)
{
    const Step &step = sheet.step;
    const Trace &trace = sheet.trace;
    constexpr double gap = 44;
    QRectF area = sheet.area;
    const CardFormat format = sheet.cards.wide(0.29 * area.width());
    QRectF objects = cutLeft(area, 0.26 * area.width(), gap);
    const QRectF card = drawValues(sheet, cutLeft(area, std::max(format.size.width(), 124.0), gap), format);

    const TracedRecord &now = trace.records[step.a];
    cutTop(objects, objects.height() / (now.valueFields.isEmpty() ? 5 : 8));
    const bool refilled = step.kind == StepKind::ValueRead && step.count > 1;
    const TracedRecord *before = refilled ? &trace.records[trace.calls[step.call].records[step.count - 2]] : nullptr;
    const auto drawRefilled = [&](const Message &name, QStringList TracedRecord::*fields, int index) {
        const QRectF box = drawObject(sheet, objects, name, index == 0 ? now.keyNames : now.valueNames,
                                      tupleText(now.*fields), before ? tupleText(before->*fields) : QString(), index);
        sheet.canvas.arrow(Canvas::curve(leftOf(card, 4), rightOf(box, 7)),
                           {sheet.theme.accent, 2, false, markId("refill", index)});
    };
    drawRefilled(Message("CloseUp", "key: one object"), &TracedRecord::keyFields, 0);
    if (!now.valueFields.isEmpty())
        drawRefilled(Message("CloseUp", "value: one object"), &TracedRecord::valueFields, 1);

    if (const std::optional<QPointF> line = drawFileInUse(sheet, area, card.center()))
        sheet.canvas.arrow(Canvas::curve(rightOf(card, 4), *line), {sheet.theme.accent, 2, false, markId("write")});
}

} // namespace shufflescope
