#include "app/scene/drawing/cards.h"

#include "app/scene/upright.h"
#include "core/base/lists.h"
#include "core/base/literals.h"
#include "core/trace/journey.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double tallTagHeight = 22;
constexpr double leastRowHeight = 15;
constexpr double fieldGap = 10;
constexpr int measuringPixels = 20;
constexpr qsizetype mostKeyRooms = 8;

/// The text of room `index` of `rooms`: the last one takes all the fields that are left.
QString textOfRoom(const QStringList &fields, int index, size_t rooms)
{
    return index + 1 < static_cast<int>(rooms) ? fields.value(index) : fields.mid(index).join(u", ");
}

QStringList named(QStringList names, const Message &unnamed)
{
    for (QString &name : names)
        name = name.isEmpty() ? unnamed.text() : name;
    return names;
}

QString describe(const Trace &trace, const TracedRecord &record)
{
    const QStringList names =
        named(record.keyNames, Message("Scene", "key")) + named(record.valueNames, Message("Scene", "value"));
    const QStringList texts = record.keyFields + record.valueFields;
    QStringList lines;
    for (qsizetype i = 0; i < names.size(); ++i)
        lines += names[i] + u" = "_s + texts[i].left(300);
    if (record.file >= 0 && trace.inputFiles.size() > 1)
        lines += Message("Scene", "from %1").arg(QFileInfo(trace.inputFiles[record.file]).fileName()).text();
    return lines.join(u'\n');
}

/// A polygon with its corners on a circle: a disc for the first file, then a triangle, a diamond and so on.
QPainterPath fileShape(int file, QPointF centre, double radius)
{
    constexpr std::array corners = {24, 3, 4, 5};
    const int count = corners.at(file % corners.size());
    QPainterPath shape(centre - QPointF(0, radius));
    for (int corner = 1; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / count;
        shape.lineTo(centre + radius * QPointF(std::sin(angle), -std::cos(angle)));
    }
    shape.closeSubpath();
    return shape;
}

/// Takes what `widths` have beyond `room` from the value's fields, as far as it can, so that the key stays whole.
void narrowValuesFirst(std::vector<double> &widths, size_t keyFields, double room)
{
    constexpr double ellipsisWidth = 18;
    for (size_t field = widths.size(); field > keyFields; --field) {
        double &width = widths[field - 1];
        const double excess = std::reduce(widths.begin(), widths.end()) - room;
        width -= std::max(0.0, std::min(excess, width - ellipsisWidth));
    }
}

} // namespace

QString partitionLabel(int partition)
{
    return u'P' + QString::number(partition);
}

int columnsOf(QStringView text)
{
    constexpr char16_t firstWideCharacter = 0x2E80;
    const auto wide = std::count_if(text.begin(), text.end(),
                                    [](QChar c) { return c.unicode() >= firstWideCharacter && !c.isSurrogate(); });
    return static_cast<int>(text.size() + wide);
}

Cards::Cards(Canvas &canvas, const Trace &trace, const Step &step, std::vector<int> emphasised)
    : m_canvas(canvas), m_trace(trace), m_step(step), m_emphasised(std::move(emphasised))
{
    if (const RecordId followed = canvas.look().followed; followed >= 0)
        m_followed = lineageOf(trace, followed);

    const auto widest = [&](QStringList TracedRecord::*fields, qsizetype field) {
        QStringView longest = u"0";
        int most = 1;
        for (const TracedRecord &record : trace.records) {
            if (field >= (record.*fields).size())
                continue;
            const QStringView text = QStringView((record.*fields)[field]).left(40);
            if (const int columns = columnsOf(text); columns > most) {
                most = columns;
                longest = text;
            }
        }
        return canvas.widthOf(longest.toString(), {.pixels = measuringPixels, .bold = true}) / measuringPixels;
    };
    m_keyNames = trace.outline.keyFields;
    m_valueNames = trace.outline.valueFields;
    for (const TracedRecord &record : trace.records) {
        if (record.keyNames.size() > m_keyNames.size())
            m_keyNames = record.keyNames;
        if (record.valueNames.size() > m_valueNames.size())
            m_valueNames = record.valueNames;
    }
    m_keyNames = named(m_keyNames.isEmpty() ? QStringList(QString()) : m_keyNames, Message("Scene", "key"));
    m_valueNames = named(m_valueNames, Message("Scene", "value"));
    for (qsizetype field = 0; field < std::min(m_keyNames.size(), mostKeyRooms); ++field)
        m_keyWidths.push_back(widest(&TracedRecord::keyFields, field));
    for (qsizetype field = 0; field < m_valueNames.size(); ++field) {
        const double width = widest(&TracedRecord::valueFields, field);
        if (field < mostKeyRooms)
            m_valueWidths.push_back(width);
        m_valueWidth += width + (field > 0 ? 0.6 : 0);
        m_widestValueField = std::max(m_widestValueField, width);
    }
    m_tagWidth = canvas.widthOf(partitionLabel(trace.plan.reducers - 1), {.pixels = 12, .bold = true}) + 11;
}

CardFormat Cards::tall(double maxHeight, double maxWidth) const
{
    const double room = maxHeight - tallTagHeight - 6;
    const auto fields = static_cast<double>(m_keyWidths.size());
    // A value's fields get a row each, and so their names in the legend, if all the key's do too.
    const auto valueFields = static_cast<double>(m_valueNames.size());
    const bool stacksValue = valueFields > 1 && (fields + valueFields) * leastRowHeight <= room;
    const double valueRows = stacksValue ? valueFields : std::min(valueFields, 1.0);
    const double valueWidth = stacksValue ? m_widestValueField : m_valueWidth;
    const double valueHeight =
        valueRows * std::clamp(room / (fields + valueRows), leastRowHeight + (stacksValue ? 0 : 2), 26.0);
    const double rows = std::clamp(std::floor((room - valueHeight) / leastRowHeight), 1.0, fields);
    const double keyWidth = *std::max_element(m_keyWidths.begin(), m_keyWidths.end());
    const double rowHeight = std::min((room - valueHeight) / rows, 36.0);

    CardFormat format{true};
    // Long fields get smaller type before they get a wide card, so that a row still holds a good number.
    const double comfortable = std::max(17.0, 44 / keyWidth);
    const double fitting = std::min({0.78 * rowHeight, comfortable, (maxWidth - 12) / keyWidth});
    format.keyPixels = std::clamp(static_cast<int>(fitting), smallestTextPixels, 26);
    format.valuePixels = std::clamp(valueWidth > 4 || stacksValue ? 13 : format.keyPixels - 1, smallestTextPixels, 18);
    format.valuePixels = std::clamp(static_cast<int>((maxWidth - 12) / std::max(1.0, valueWidth)), smallestTextPixels,
                                    format.valuePixels);
    const double needed = std::max(keyWidth * format.keyPixels, valueWidth * format.valuePixels) + 13;
    const double width = std::min(maxWidth, std::max(46.0, std::ceil(needed)));

    QRectF left(5, tallTagHeight + 3, width - 10, 0);
    for (int row = 0; row < rows; ++row)
        format.keyRooms.push_back(cutTop(left, rowHeight));
    for (int row = 0; row < valueRows; ++row)
        format.valueRooms.push_back(cutTop(left, valueHeight / valueRows).translated(0, 1));
    format.size = {width, left.top() + 3};
    return format;
}

double Cards::narrowestTall(double least) const
{
    const double widest = std::max(std::ranges::max(m_keyWidths), m_valueWidth);
    return std::clamp(std::ceil(widest * smallestTextPixels) + 13, least, 136.0);
}

CardFormat Cards::wide(double maxWidth, int mostPixels, bool named) const
{
    CardFormat format{.keyPixels = mostPixels + 1, .tagWidth = m_tagWidth + (mostPixels > 20 ? 6 : 0)};
    const double room = maxWidth - format.tagWidth - 4;
    std::vector<double> widths;
    const auto add = [&](const std::vector<double> &fields, const QStringList &names, int pixels) {
        for (int field = 0; field < std::ssize(fields); ++field) {
            const double name = named ? m_canvas.widthOf(names[field], {smallestTextPixels}) + 5 : 0;
            widths.push_back(std::max(fields[field] * pixels + fieldGap * pixels / 17, name));
        }
    };
    do {
        --format.keyPixels;
        format.valuePixels = std::max(smallestTextPixels, format.keyPixels - 2);
        widths.clear();
        add(m_keyWidths, m_keyNames, format.keyPixels);
        add(m_valueWidths, m_valueNames, format.valuePixels);
    } while (std::reduce(widths.begin(), widths.end()) > room && format.keyPixels > smallestTextPixels);

    if (isUpright(m_canvas.bounds().size()))
        narrowValuesFirst(widths, m_keyWidths.size(), room);
    const double needed = std::reduce(widths.begin(), widths.end());
    const double squeeze = std::min(1.0, room / needed);
    format.size = {format.tagWidth + 4 + needed * squeeze, std::round(1.15 * mostPixels) + 6};
    QRectF left(format.tagWidth + 2, 2, 0, format.size.height() - 4);
    for (size_t field = 0; field < widths.size(); ++field) {
        (field < m_keyWidths.size() ? format.keyRooms : format.valueRooms)
            .push_back(inset(cutLeft(left, widths[field] * squeeze), 2, 0));
    }
    return format;
}

size_t Cards::idOf(const char *part, RecordId record, const CardState &state, int field) const
{
    return markId(part, record, state.tone == Tone::Ghost ? -1 - field : field);
}

void Cards::draw(RecordId record, const CardFormat &format, QPointF centre, CardState state)
{
    const Theme &theme = m_canvas.theme();
    const TracedRecord &traced = m_trace.records[record];
    const bool ghost = state.tone == Tone::Ghost;
    const bool followed = !ghost && holds(m_followed, record);
    const bool failed =
        !ghost && m_step.kind() == StepKind::Failure && (record == m_step.record() || record == m_step.other());
    const bool active = failed || state.tone == Tone::Active;
    const bool tagged = !state.untagged && traced.partition() >= 0;
    const QRectF rect = centredOn(centre, format.size);
    const QColor color = tagged ? theme.partition(traced.partition()) : theme.metadata;

    if (!ghost)
        m_canvas.scene().places[record] = centre;
    m_canvas.scene().hotspots.push_back({rect, describe(m_trace, traced), record});
    const bool justFolded = m_step.kind() == StepKind::SpillCombine && traced.foldedByCall == m_step.call();
    const double opacity = ghost                                               ? (justFolded ? 0.8 : 0.35)
                           : state.tone == Tone::Faint && !followed && !failed ? 0.55
                                                                               : 1;
    m_canvas.with({ghost    ? Mark::Lines
                   : active ? Mark::RaisedCards
                            : Mark::Cards,
                   opacity, ghost ? -1 : record},
                  [&] {
                      if (followed)
                          m_canvas.box(inset(rect, -4, -4), theme.highlight, {}, 10, idOf("halo", record, state));
                      m_canvas.box(rect, tagged ? theme.partitionWash(traced.partition()) : theme.surface, {}, 7,
                                   idOf("card", record, state));
                      QRectF rest = rect;
                      const QRectF tag = format.tall ? cutTop(rest, tallTagHeight) : cutLeft(rest, format.tagWidth);
                      // The tag is rounded outside and square where it meets the fields.
                      m_canvas.box(tag, color, {}, 7, idOf("tag", record, state));
                      if (opacity == 1) {
                          QRectF inner = tag;
                          m_canvas.box(format.tall ? cutBottom(inner, 8) : cutRight(inner, 8), color, {}, 0,
                                       idOf("tag edge", record, state));
                      }
                      const QColor onTag = tagged ? theme.onPartition(traced.partition()) : theme.surface;
                      m_canvas.text(tagged ? partitionLabel(traced.partition()) : u"?"_s, tag,
                                    {format.tall || format.keyPixels > 20 ? 14 : 12, onTag, Qt::AlignHCenter, true,
                                     false, idOf("label", record, state)});
                      drawFields(record, format, rect.topLeft(), state);
                      const QColor outline = failed ? theme.danger : active ? theme.accent : color;
                      m_canvas.box(rect, {}, outline, 7, idOf("outline", record, state)).strokeWidth = active ? 3 : 1;
                      if (traced.file >= 0 && m_trace.inputFiles.size() > 1)
                          drawFileMark(traced.file, rect.topRight() + QPointF(-3, 3), idOf("file", record, state));
                  });
}

void Cards::drawFields(RecordId record, const CardFormat &format, QPointF corner, const CardState &state)
{
    const Theme &theme = m_canvas.theme();
    const TracedRecord &traced = m_trace.records[record];
    for (int field = 0; field < std::ssize(format.keyRooms); ++field) {
        const QRectF room = format.keyRooms[field].translated(corner);
        const bool emphasised = holds(m_emphasised, field);
        const bool decides = field == state.decidingField;
        if (decides)
            m_canvas.box(inset(room, -1, 1), theme.surface, theme.accent, 5, idOf("deciding", record, state, field));
        m_canvas.text(textOfRoom(traced.keyFields, field, format.keyRooms.size()), room,
                      {format.keyPixels, decides ? theme.accent : theme.text, Qt::AlignHCenter, emphasised, false,
                       idOf("key", record, state, field)});
    }
    if (traced.valueFields.isEmpty())
        return;
    const QRectF room = format.valueRooms.front().translated(corner);
    const bool beside = room.left() >= format.keyRooms.back().right() + corner.x();
    const QRectF divider = beside ? QRectF(room.left() - 2, room.top() + 4, 1, room.height() - 8)
                                  : QRectF(room.left() + 2, room.top() - 1, room.width() - 4, 1);
    QColor faint = theme.mutedText;
    faint.setAlphaF(0.35F);
    m_canvas.box(divider, faint, {}, 0, idOf("divider", record, state));
    for (int field = 0; field < std::ssize(format.valueRooms); ++field) {
        m_canvas.text(
            textOfRoom(traced.valueFields, field, format.valueRooms.size()),
            format.valueRooms[field].translated(corner),
            {format.valuePixels, theme.mutedText, Qt::AlignHCenter, false, false, idOf("value", record, state, field)});
    }
}

double Cards::legendWidth()
{
    double width = m_valueWidth == 0 ? 0 : m_canvas.widthOf(Message("Scene", "value").text(), {13});
    for (const QString &name : m_valueNames.size() > 1 ? m_keyNames + m_valueNames : m_keyNames)
        width = std::max(width, m_canvas.widthOf(name, {13}));
    return std::min(width + 1, 76.0);
}

void Cards::drawLegend(const CardFormat &format, const QRectF &room)
{
    const auto label = [&](const QString &name, const QRectF &level, const QColor &color, int index) {
        m_canvas.text(name, {room.left(), room.top() + level.top(), room.width(), level.height()},
                      {13, color, Qt::AlignRight, false, false, markId("legend", index)});
    };
    for (int field = 0; field < std::ssize(format.keyRooms); ++field) {
        label(textOfRoom(m_keyNames, field, format.keyRooms.size()), format.keyRooms[field],
              holds(m_emphasised, field) ? m_canvas.theme().text : m_canvas.theme().mutedText, field);
    }
    for (int field = 0; field < std::ssize(format.valueRooms); ++field) {
        label(format.valueRooms.size() > 1 ? m_valueNames[field] : Message("Scene", "value").text(),
              format.valueRooms[field], m_canvas.theme().mutedText, -1 - field);
    }
}

void Cards::drawFieldNames(const CardFormat &format, const QRectF &room)
{
    const auto label = [&](const QStringList &names, const std::vector<QRectF> &rooms, const QColor &color) {
        for (int field = 0; field < std::ssize(rooms); ++field) {
            m_canvas.text(textOfRoom(names, field, rooms.size()),
                          {room.left() + rooms[field].left() - 1, room.top(), rooms[field].width() + 2, room.height()},
                          {smallestTextPixels, color, Qt::AlignHCenter});
        }
    };
    label(m_keyNames, format.keyRooms, m_canvas.theme().text);
    label(m_valueNames, format.valueRooms, m_canvas.theme().mutedText);
}

void Cards::drawFileMark(int file, QPointF centre, size_t id)
{
    // From the far end of the palette, which few jobs need for their partitions.
    constexpr int colors = 7;
    const Theme &theme = m_canvas.theme();
    m_canvas.shape(fileShape(file, centre, 8), theme.surface, id == 0 ? 0 : id + 1);
    m_canvas.shape(fileShape(file, centre, 6), theme.partition(colors - file % colors), id);
}

void Cards::drawTag(int partition, const QRectF &rect)
{
    m_canvas.box(rect, m_canvas.theme().partition(partition), {}, 6);
    m_canvas.text(partitionLabel(partition), inset(rect, 1, 0),
                  {14, m_canvas.theme().onPartition(partition), Qt::AlignHCenter, true});
}

} // namespace shufflescope
