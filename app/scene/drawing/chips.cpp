#include "app/scene/drawing/chips.h"

#include "app/scene/drawing/cards.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/trace/journey.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double stripeWidth = 3;
constexpr double margins = stripeWidth + 5;

} // namespace

QString briefText(const TracedRecord &record, QStringView separator)
{
    constexpr qsizetype longest = 24;
    const bool showsValue = record.keyFields.size() == 1 && record.valueFields.size() == 1;
    return cutShort((showsValue ? record.keyFields + record.valueFields : record.keyFields).join(separator), longest);
}

Chips::Chips(Canvas &canvas, const Trace &trace) : m_canvas(canvas), m_trace(trace)
{
    if (canvas.look().followed >= 0)
        m_followed = lineageOf(trace, canvas.look().followed);
    // Beyond a few hundred records no chip has room for text, and measuring them all would be slow.
    constexpr size_t mostMeasured = 300;
    const size_t stride = 1 + 16 * (trace.records.size() / mostMeasured);
    for (size_t record = 0; record < trace.records.size(); record += stride) {
        const double width = canvas.widthOf(briefText(trace.records[record], u", "), {smallestTextPixels});
        m_readableWidth = std::max(m_readableWidth, std::ceil(width + margins + 0.5));
    }
}

bool Chips::isFollowed(RecordId record) const
{
    return holds(m_followed, record);
}

void Chips::drawMarks(RecordId record, const QRectF &rect, const QColor &outline, int copy)
{
    const Theme &theme = m_canvas.theme();
    const TracedRecord &traced = m_trace.records[record];
    const QColor color = theme.partition(traced.partition());
    const size_t id = markId("chip", record, copy);
    if (rect.height() < readableHeight - 1.5 || rect.width() < m_readableWidth - 0.5) {
        m_canvas.box(rect, color, outline, 0, id).strokeWidth = 2;
        return;
    }
    m_canvas.box(rect, theme.partitionWash(traced.partition()), outline, 2, id).strokeWidth = 2;
    QRectF rest = rect;
    m_canvas.box(cutLeft(rest, stripeWidth), color, {}, 0, id + 1);
    const int pixels = std::clamp(static_cast<int>(0.72 * rect.height()), smallestTextPixels, 20);
    m_canvas.text(briefText(traced, u", "), inset(rest, 2, 0), {pixels, {}, Qt::AlignHCenter, false, false, id + 2});
}

void Chips::draw(RecordId record, const QRectF &rect, bool isActive)
{
    const Theme &theme = m_canvas.theme();
    const QColor outline = isFollowed(record) ? theme.highlight : isActive ? theme.accent : QColor();
    m_canvas.scene().places[record] = rect.center();
    m_canvas.with({outline.isValid() ? Mark::RaisedCards : Mark::Cards, 1, record},
                  [&] { drawMarks(record, rect, outline, 0); });
}

void Chips::drawStill(RecordId record, const QRectF &rect, bool isFaint)
{
    const QColor outline = !isFaint && isFollowed(record) ? m_canvas.theme().highlight : QColor();
    m_canvas.with({Mark::Lines, isFaint ? 0.35 : 1},
                  [&] { drawMarks(record, rect, outline, 1 + qRound(rect.left()) * 4096 + qRound(rect.top())); });
}

} // namespace shufflescope
