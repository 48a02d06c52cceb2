#include "app/scene/close_ups/sheet.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/storage/part_folder.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

/// The lines with their tabs as spaces, so that their cells line up in a fixed-width font.
QStringList alignCells(const QStringList &lines)
{
    std::vector<int> widths;
    for (const QString &line : lines) {
        const QStringList cells = line.split(u'\t');
        widths.resize(std::max<size_t>(widths.size(), cells.size()));
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(cells[i]));
    }
    QStringList aligned;
    for (const QString &line : lines) {
        QStringList cells = line.split(u'\t');
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            cells[i] += QString(widths[i] - columnsOf(cells[i]) + 2, u' ');
        aligned += cells.join(QString());
    }
    return aligned;
}

/// Draws a part file as far as it is written. New lines come from `source`; returns where the last of them is.
std::optional<QPointF> drawPartFile(Sheet &sheet, QRectF room, int reducer, QPointF source)
{
    const std::vector<TracedOutputLine> &lines = sheet.trace.reducers[reducer].lines;
    const int written = static_cast<int>(std::count_if(
        lines.begin(), lines.end(), [&](const TracedOutputLine &line) { return line.step <= sheet.stepIndex; }));
    sheet.canvas.text(partFileName(reducer), cutTop(room, captionHeight),
                      {.color = sheet.theme.mutedText, .id = markId("part name", reducer)});
    sheet.canvas.box(room, sheet.theme.inset, sheet.theme.partition(reducer), 8, markId("part", reducer));
    if (written == 0 && sheet.step.call < 0)
        sheet.caption(Message("CloseUp", "empty"), room, Qt::AlignHCenter);
    const Strip list(sheet.canvas, {.area = inset(room, 5, 6),
                                    .direction = Qt::Vertical,
                                    .count = written,
                                    .size = 22,
                                    .focus = {sheet.step.call >= 0 ? written - 1 : 0},
                                    .scroll = sheet.scroll});
    QStringList texts;
    for (const Strip::Cell &cell : list.cells())
        texts += lines[cell.index].text.left(400);
    texts = alignCells(texts);
    int columns = 1;
    for (const QString &text : texts)
        columns = std::max(columns, columnsOf(text));
    const int pixels = std::clamp(static_cast<int>(2 * (room.width() - 24) / columns), smallestTextPixels, 17);

    std::optional<QPointF> newest;
    for (const Strip::Cell &cell : list.cells()) {
        const bool isNew = lines[cell.index].step == sheet.stepIndex;
        const Traveller traveller = -2 - (cell.index * maxReducers + reducer);
        sheet.canvas.scene().places[traveller] = cell.rect.center();
        sheet.canvas.scene().docks[traveller] = isNew ? source : cell.rect.center();
        sheet.canvas.with({Mark::Cards, 1, traveller}, [&] {
            if (isNew)
                sheet.canvas.box(cell.rect, sheet.theme.accentWash, {}, 4, markId("new line", traveller));
            sheet.canvas.text(texts.takeFirst(), inset(cell.rect, 6, 0),
                              {pixels, {}, Qt::AlignLeft, isNew, true, markId("output", traveller)});
        });
        if (isNew)
            newest = leftOf(cell.rect, 10);
    }
    return newest;
}

/// One of the two objects that Hadoop refills, with what it held before.
QRectF drawObject(Sheet &sheet, QRectF &room, const Message &name, const QString &now, const QString &before, int index)
{
    sheet.caption(name, cutTop(room, captionHeight));
    const QRectF box = cutTop(room, 66, 2);
    sheet.canvas.box(box, sheet.theme.accentWash, sheet.theme.accent).strokeWidth = index == 0 ? 2.5 : 1;
    const TextStyle style{index == 0 ? 26 : 22, {}, Qt::AlignHCenter, index == 0};
    if (sheet.canvas.widthOf(now, style) * 17 / style.pixels < box.width() - 16)
        sheet.canvas.text(now, inset(box, 8, 4), style);
    else
        sheet.canvas.paragraph(now, inset(box, 8, 4), {18, {}, Qt::AlignHCenter, index == 0});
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
        const QRectF box = drawObject(sheet, objects, name, tupleText(now.*fields),
                                      before ? tupleText(before->*fields) : QString(), index);
        sheet.canvas.arrow(Canvas::curve(leftOf(card, 4), rightOf(box, 7)),
                           {sheet.theme.accent, 2, false, markId("refill", index)});
    };
    drawRefilled(Message("CloseUp", "key: one object"), &TracedRecord::keyFields, 0);
    if (!now.valueFields.isEmpty())
        drawRefilled(Message("CloseUp", "value: one object"), &TracedRecord::valueFields, 1);

    if (const std::optional<QPointF> line = drawPartFile(sheet, area, step.reducer, card.center()))
        sheet.canvas.arrow(Canvas::curve(rightOf(card, 4), *line), {sheet.theme.accent, 2, false, markId("write")});
}

void drawPartFiles(Sheet &sheet)
{
    const int reducers = static_cast<int>(sheet.trace.reducers.size());
    int columns = 0;
    for (const TracedReducer &reducer : sheet.trace.reducers) {
        for (const TracedOutputLine &line : reducer.lines)
            columns = std::max(columns, columnsOf(line.text) + static_cast<int>(line.cells.size()));
    }
    Strip::Plan plan = Strip::columns(sheet.area, reducers, std::clamp(50 + 7.0 * columns, 150.0, 270.0), 460);
    plan.count = sheet.step.reducer < 0 ? reducers : sheet.step.reducer + 1;
    plan.focus = {sheet.step.reducer};
    plan.scroll = sheet.scroll;
    const Strip files(sheet.canvas, plan);
    for (const Strip::Cell &cell : files.cells())
        drawPartFile(sheet, cell.rect, cell.index, cell.rect.center());
}

} // namespace shufflescope
