#include "app/scene/close_ups/code_panel.h"
#include "app/scene/close_ups/output_files.h"
#include "app/scene/close_ups/split_lines.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double arrowGap = 16;

void drawArrowDown(CloseUp &closeUp, const QRectF &above)
{
    QPainterPath down({above.center().x(), above.bottom() + 2});
    down.lineTo(above.center().x(), above.bottom() + arrowGap - 5);
    closeUp.canvas.arrow(down, {closeUp.accent()});
}

/// The key and the value that map() is called with. Returns where they are.
QRectF drawArguments(CloseUp &closeUp, QRectF room)
{
    const int index = closeUp.state.mapping.line;
    if (index < 0) {
        closeUp.caption(Message("CloseUp", "setup() and cleanup() get no line"), room, Qt::AlignHCenter);
        return room;
    }
    const TracedLine &line = closeUp.trace.lines[index];
    QRectF names = cutTop(room, captionHeight - 2);
    const QRectF boxes = room;
    const auto drawArgument = [&](const Message &name, const QString &text, double width) {
        closeUp.caption(name, cutLeft(names, width, 8));
        const QRectF box = cutLeft(room, width, 8);
        closeUp.canvas.box(box, closeUp.theme.surface, closeUp.theme.mutedText, 6);
        closeUp.canvas.text(text, inset(box, 8, 0), {.pixels = 20, .code = true});
    };
    if (!line.key.isEmpty()) {
        bool isOffset = false;
        line.key.toLongLong(&isOffset);
        drawArgument(isOffset ? Message("CloseUp", "key: byte offset") : Message("CloseUp", "key"), line.key,
                     isOffset ? 104 : 0.3 * room.width());
    }
    drawArgument(line.key.isEmpty() ? Message("CloseUp", "line %1").arg(line.number)
                                    : Message("CloseUp", "value: line %1").arg(line.number),
                 line.text, room.width());
    return boxes;
}

/// The card, under the names of its fields and over the words key and value.
void drawEmitted(CloseUp &closeUp, QRectF room, QPointF source)
{
    const RecordId record = closeUp.state.mapping.inHand;
    if (record < 0) {
        const Message instead = closeUp.fails() ? Message("CloseUp", "map() fails")
                                : closeUp.step.kind() == StepKind::EmitNothing
                                    ? Message("CloseUp", "nothing is emitted")
                                    : Message();
        return closeUp.caption(instead, room, Qt::AlignHCenter);
    }
    const CardFormat format = closeUp.cards.wide(room.width(), 24, true);
    room = centredOn(room.center(), {format.size.width(), room.height()});
    closeUp.cards.drawFieldNames(format, cutTop(room, 15, 2));
    const QRectF card = cutTop(room, format.size.height(), 5);
    closeUp.cards.draw(record, format, card.center(), {CardState::Tone::Active, true});
    closeUp.cards.dock(record, source);
    const auto brace = [&](const Message &name, const std::vector<QRectF> &rooms, const QString &type) {
        if (rooms.empty())
            return;
        const QRectF span(QPointF(card.left() + rooms.front().left(), room.top()),
                          QPointF(card.left() + rooms.back().right(), room.bottom()));
        closeUp.canvas.line(span.topLeft(), span.topRight(), {closeUp.theme.accent, 2});
        const Message typed = Message("CloseUp", "%1: %2").arg(name).arg(type);
        const bool hasRoom =
            !type.isEmpty() && closeUp.canvas.widthOf(typed.text(), {.pixels = 13, .bold = true}) < span.width();
        closeUp.caption(hasRoom ? typed : name, inset(span, -2, 0), Qt::AlignHCenter, true);
    };
    brace(Message("CloseUp", "key"), format.keyRooms, closeUp.trace.outline.keyClass);
    brace(Message("CloseUp", "value"), format.valueRooms, closeUp.trace.outline.valueClass);
}

} // namespace

void drawMap(CloseUp &closeUp)
{
    const Trace &trace = closeUp.trace;
    const Step &step = closeUp.step;
    QRectF area = closeUp.area;
    const double linesWidth = std::clamp(naturalWidthOfLines(closeUp, step.map), 110.0, 0.36 * area.width());
    const QRectF lines = closeUp.isUpright() ? cutTop(area, 128, arrowGap) : cutLeft(area, linesWidth, 26);
    const QRectF line = drawSplitLines(closeUp, step.map, lines);

    const QRectF arguments = drawArguments(closeUp, cutTop(area, 50, arrowGap));
    if (closeUp.state.mapping.line >= 0 && closeUp.isUpright()) {
        drawArrowDown(closeUp, lines);
    } else if (closeUp.state.mapping.line >= 0) {
        closeUp.canvas.arrow(Canvas::curve(rightOf(line, 2), leftOf(arguments, 5)),
                             {closeUp.accent(), 2, false, markId("to map")});
    }
    drawArrowDown(closeUp, arguments);

    const std::vector<const TracedOutputLine *> written = linesWrittenAt(trace, closeUp.frame.step);
    const bool writesFile = trace.plan.reducers == 0 || !written.empty();
    const QRectF result = cutBottom(area, writesFile ? 0.45 * area.height() : 74, arrowGap);
    const auto *emitted = step.as<event::Emit>();
    const CodePart mapper = step.map < std::ssize(trace.outline.mappers) ? trace.outline.mappers[step.map] : CodePart();
    drawCodePanel(closeUp, area, mapper,
                  {emitted           ? emitted->codeLine
                   : written.empty() ? 0
                                     : written.back()->codeLine},
                  mapper.name.isEmpty()
                      ? Message("CloseUp", "This job has no map code: each field takes the column of its name.")
                      : Message("CloseUp", "The mapper is Hadoop’s own class %1.").arg(mapper.name));
    drawArrowDown(closeUp, area);
    if (writesFile)
        drawFileInUse(closeUp, result, area.center());
    else
        drawEmitted(closeUp, result, area.center());
}

} // namespace shufflescope
