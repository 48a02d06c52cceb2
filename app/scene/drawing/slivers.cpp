#include "app/scene/drawing/slivers.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double tallestPitch = 7;
/// Thinner slivers would blur, so fewer are drawn, each standing for several records.
constexpr double thinnestPitch = 2.4;

} // namespace

Slivers::Slivers(Canvas &canvas, const Trace &trace, std::vector<RecordId> followed)
    : m_canvas(canvas), m_trace(trace), m_followed(std::move(followed))
{
}

double Slivers::pitchFor(double height, int capacity)
{
    return std::min(tallestPitch, height / capacity);
}

void Slivers::drawBlock(RecordId record, const QRectF &rect, bool lit)
{
    m_canvas.box(rect, m_canvas.theme().partition(m_trace.records[record].partition()), {}, 0).opacity = lit ? 1 : 0.25;
}

void Slivers::pointAtFollowed(const std::vector<RecordId> &records, const QRectF &stack)
{
    const auto found = std::find_first_of(records.begin(), records.end(), m_followed.begin(), m_followed.end());
    if (found == records.end())
        return;
    const double share = (static_cast<double>(found - records.begin()) + 0.5) / static_cast<double>(records.size());
    const QRectF bar = centredOn({stack.center().x(), stack.top() + share * stack.height()}, {stack.width() + 6, 4});
    m_canvas.with({Mark::Cards}, [&] { m_canvas.box(bar, m_canvas.theme().highlight, m_canvas.theme().text, 2); });
}

QRectF Slivers::draw(const std::vector<RecordId> &records, const QRectF &room, int capacity, int lit)
{
    const int count = static_cast<int>(records.size());
    const double height = std::max(thinnestPitch, count * pitchFor(room.height(), std::max(capacity, count)));
    const QRectF stack = centredOn(room.center(), {room.width(), height});
    if (count == 0) {
        m_canvas.box(stack, m_canvas.theme().border, {}, 0);
        return stack;
    }
    const int rows = std::min(count, static_cast<int>(height / thinnestPitch));
    const double pitch = height / rows;
    for (int row = 0; row < rows; ++row) {
        const int index = row * count / rows;
        drawBlock(records[index],
                  {stack.left(), stack.top() + row * pitch, stack.width(), pitch - std::min(1.0, pitch / 3.5)},
                  index < lit);
    }
    pointAtFollowed(records, stack);
    return stack;
}

QRectF Slivers::drawGroups(const std::vector<RecordId> &records, const std::vector<int> &starts, const QRectF &room,
                           int lit)
{
    const int count = static_cast<int>(records.size());
    const int groups = static_cast<int>(starts.size());
    if (groups == 0 || groups * thinnestPitch > room.height())
        return draw(records, room, count, lit);
    const double gap = std::min(3.0, 0.45 * room.height() / groups);
    const double pitch = pitchFor(room.height() - gap * (groups - 1), std::max(count, 12));
    const QRectF stack = centredOn(room.center(), {room.width(), pitch * count + gap * (groups - 1)});
    QRectF left = stack;
    for (int group = 0; group < groups; ++group) {
        const int end = group + 1 < groups ? starts[group + 1] : count;
        drawBlock(records[starts[group]], cutTop(left, pitch * (end - starts[group]), gap), starts[group] < lit);
    }
    pointAtFollowed(records, stack);
    return stack;
}

} // namespace shufflescope
