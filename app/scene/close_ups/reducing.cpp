#include "app/scene/close_ups/code_panel.h"
#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/groups.h"
#include "app/scene/close_ups/output_files.h"
#include "app/scene/wording.h"
#include "core/base/lists.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// reduce(key, [values]), with as many values as fit.
void drawSignature(CloseUp &closeUp, const TracedCall &call, const QRectF &room)
{
    const Trace &trace = closeUp.trace;
    const QString key = shortened(keyText(trace, streamOf(trace, closeUp.step.reducer)[call.offset]));
    const auto textWith = [&](size_t shown) {
        QStringList values;
        for (const RecordId record : std::span(call.records).first(shown)) {
            const QStringList &fields = trace.records[record].valueFields;
            values += fields.isEmpty() ? u"null"_s : shortened(tupleText(fields));
        }
        if (shown < call.records.size())
            values += u"…"_s;
        return u"reduce(%1, [%2])"_s.arg(key, values.join(u", "));
    };
    size_t shown = std::min<size_t>(call.records.size(), 16);
    while (shown > 0 && closeUp.canvas.widthOf(textWith(shown), {.pixels = 13, .bold = true}) > room.width())
        --shown;
    closeUp.canvas.text(textWith(shown), room, {.pixels = 17, .bold = true});
}

/// The one object that Hadoop refills with each key, and what it held before.
void drawKeyObject(CloseUp &closeUp, const TracedCall &call, QRectF room)
{
    const ReducingState &state = closeUp.state.reducing;
    const QString now = keyText(closeUp.trace, state.held);
    const Message name = Message("CloseUp", "the key object");
    closeUp.caption(name, cutLeft(room, closeUp.canvas.widthOf(name.text(), {13}) + 1, 8));
    const TextStyle style{18, closeUp.theme.accent, Qt::AlignHCenter, true};
    const QRectF box = cutLeft(room, std::min(room.width(), closeUp.canvas.widthOf(now, style) + 20), 8);
    closeUp.canvas.box(box, closeUp.theme.accentWash, closeUp.theme.accent, 6, markId("key object"));
    closeUp.canvas.text(now, inset(box, 4, 0), style);
    if (state.valuesRead < 2)
        return;
    const QString before = keyText(closeUp.trace, call.records[state.valuesRead - 2]);
    if (const Message past = Message("CloseUp", "was %1").arg(before);
        before != now && closeUp.canvas.widthOf(past.text(), {smallestTextPixels}) < room.width())
        closeUp.caption(past, room);
}

void drawCodeAtWork(CloseUp &closeUp, QRectF room)
{
    const Trace &trace = closeUp.trace;
    if (closeUp.step.phase == Phase::Group) {
        const CodePart &comparator = comparatorIn(trace, Phase::Group);
        if (!comparator.source.isEmpty()) {
            const Comparison *comparison = closeUp.step.comparison();
            return drawCodePanel(closeUp, room, comparator, {comparison ? comparison->verdict.javaLine : 0}, {});
        }
        closeUp.canvas.box(room, closeUp.theme.inset, closeUp.theme.border, 8, markId("code"));
        room = centredOn(room.center(), {room.width() - 16, captionHeight + 6 + workingHeight});
        closeUp.caption(trace.outline.group.exists() ? Message("CloseUp", "the grouping comparator")
                                                     : Message("CloseUp", "the sort comparator"),
                        cutTop(room, captionHeight, 6), Qt::AlignHCenter);
        return drawWorking(closeUp, room);
    }
    std::vector<int> lines;
    if (const auto *read = closeUp.step.as<event::ValueRead>())
        lines.push_back(read->codeLine);
    for (const TracedOutputLine *line : linesWrittenAt(trace, closeUp.frame.step))
        lines.push_back(line->codeLine);
    const CodePart &reducer = trace.outline.reducer;
    drawCodePanel(closeUp, room, reducer, lines,
                  reducer.name.isEmpty() || reducer.name == u"Reducer"
                      ? Message("CloseUp", "This job has no reduce code: every key and value is written as it comes.")
                      : Message("CloseUp", "The reducer is Hadoop’s own class %1.").arg(reducer.name));
}

} // namespace

void drawReducing(CloseUp &closeUp)
{
    QRectF area = closeUp.area;
    drawGroups(closeUp, area);
    const QRectF code =
        closeUp.isUpright() ? cutTop(area, 0.42 * area.height(), 6) : cutLeft(area, 0.56 * area.width(), 12);
    drawCodeAtWork(closeUp, code);

    const QRectF signature = cutTop(area, 22, 2);
    const QRectF object = cutTop(area, 26, 2);
    const StepKind kind = closeUp.step.kind();
    const int call = closeUp.state.reducing.call;
    // A comparison comes within a call if the call is about to get its first record.
    if (closeUp.step.call() >= 0 || (call >= 0 && kind == StepKind::GroupCompare &&
                                     holds(closeUp.trace.calls[call].records, closeUp.step.record()))) {
        drawSignature(closeUp, closeUp.trace.calls[call], signature);
        drawKeyObject(closeUp, closeUp.trace.calls[call], object);
    }
    drawFileInUse(closeUp, area, code.center());
}

} // namespace shufflescope
