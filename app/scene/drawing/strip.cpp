#include "app/scene/drawing/strip.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// From the first index to just past the last.
using Run = std::pair<int, int>;

double omissionSize(const Strip::Plan &plan)
{
    if (plan.direction == Qt::Vertical)
        return 16;
    return plan.count > 999 ? 46 : plan.count > 99 ? 38 : 30;
}

int capacityBeside(const Strip::Plan &plan, int omissions)
{
    const double length = plan.direction == Qt::Horizontal ? plan.area.width() : plan.area.height();
    return static_cast<int>((length + plan.gap + 0.01 - omissions * omissionSize(plan)) / (plan.size + plan.gap));
}

std::vector<Run> shownRuns(const Strip::Plan &plan, int scroll)
{
    if (plan.count <= capacityBeside(plan, 0))
        return {{0, plan.count}};

    std::vector<int> focus = plan.focus.empty() ? std::vector{0} : plan.focus;
    for (int &index : focus)
        index = std::clamp(index, 0, plan.count - 1);
    std::sort(focus.begin(), focus.end());

    const int capacity = std::max(1, capacityBeside(plan, 2));
    const int lowest = focus.back() - capacity + 1;
    if (lowest <= focus.front() || scroll != 0) {
        int start = plan.preferredStart >= 0 ? plan.preferredStart : lowest + plan.lookAhead;
        start = std::max(lowest, std::min(start, focus.front()));
        start = std::clamp(std::clamp(start, 0, plan.count - capacity) + scroll, 0, plan.count - capacity);
        // At either end of the list one count is not needed, and its room may hold another item.
        const int atAnEnd = std::max(capacity, capacityBeside(plan, 1));
        if (start + capacity <= atAnEnd)
            return {{0, atAnEnd}};
        if (start >= plan.count - atAnEnd)
            return {{plan.count - atAnEnd, plan.count}};
        return {{start, start + capacity}};
    }

    // Each focus gets a page of its own. Pages start at fixed indexes, so they keep still while a cursor crosses them.
    const int pages = static_cast<int>(focus.size());
    const int pageSize = std::max(1, capacityBeside(plan, pages + 1) / pages);
    std::vector<Run> runs;
    for (const int index : focus) {
        const int start = index / pageSize * pageSize;
        if (runs.empty() || runs.back().first != start)
            runs.emplace_back(start, std::min(plan.count, start + pageSize));
    }
    return runs;
}

} // namespace

Strip::Strip(Canvas &canvas, const Plan &plan) : m_centre(plan.area.center())
{
    const size_t list = markId("list", qRound(plan.area.left()), qRound(plan.area.top()));
    const std::vector<Run> runs = shownRuns(plan, canvas.look().scrolls.value(list));
    const int page = std::max(1, runs.front().second - runs.front().first - 1);
    if (runs.front() != Run(0, plan.count))
        canvas.scene().hotspots.push_back({.rect = plan.area, .list = list});
    QRectF left = plan.area;
    const auto take = [&](double size, double gap) {
        return plan.direction == Qt::Horizontal ? cutLeft(left, size, gap) : cutTop(left, size, gap);
    };
    int next = 0;
    const auto omitUpTo = [&](int end) {
        if (end <= next)
            return;
        QRectF rect = take(omissionSize(plan), 0);
        rect.translate(plan.direction == Qt::Horizontal ? QPointF(-plan.gap / 2, 0) : QPointF(0, -plan.gap / 2));
        m_omissions.push_back({end, rect});
        // One more than is left out, since the count at the far end may give way to an item.
        const int distance = std::min(page, end - next + 1);
        canvas.omission(plan.countsOmissions ? u'+' + QString::number(end - next) : u"• • •"_s, rect, list,
                        end < plan.count ? -distance : distance);
    };
    for (const auto &[first, end] : runs) {
        omitUpTo(first);
        for (next = first; next < end; ++next)
            m_cells.push_back({next, take(plan.size, plan.gap)});
    }
    omitUpTo(plan.count);
}

Strip::Plan Strip::columns(const QRectF &area, int count, double least, double most, double gap)
{
    Plan plan{.area = area, .count = count, .size = least, .gap = gap};
    const bool allFit = count <= capacityBeside(plan, 0);
    const int shown = allFit ? count : std::max(1, capacityBeside(plan, 2));
    const double omissions = allFit ? 0 : 2 * omissionSize(plan);
    plan.size = std::min(most, (area.width() - omissions + plan.gap) / shown - plan.gap);
    plan.area = centredOn(area.center(), {shown * (plan.size + plan.gap) - plan.gap + omissions, area.height()});
    return plan;
}

std::optional<QRectF> Strip::rectOf(int index) const
{
    const auto cell = std::find_if(m_cells.begin(), m_cells.end(), [index](const Cell &c) { return c.index == index; });
    return cell == m_cells.end() ? std::nullopt : std::optional(cell->rect);
}

QPointF Strip::placeOf(int index) const
{
    if (const std::optional<QRectF> rect = rectOf(index))
        return rect->center();
    for (const Cell &omission : m_omissions) {
        if (index < omission.index)
            return omission.rect.center();
    }
    return m_centre;
}

} // namespace shufflescope
