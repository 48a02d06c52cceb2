#include "app/scene/overview/piles.h"

#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double columnGap = 3;
constexpr double segmentGap = 4;
/// Thinner slivers would blur, so fewer are drawn, each standing for several records.
constexpr double thinnestPitch = 2.4;

/// Each record's column and its distance from the top, in columns of a height.
std::vector<std::pair<int, double>> flow(const Pile &pile, double height, double pitch, bool columnForEachSegment)
{
    std::vector<std::pair<int, double>> cells;
    int column = 0;
    double top = 0;
    for (int index = 0; index < std::ssize(pile.records); ++index) {
        const bool startsSegment = std::ranges::binary_search(pile.gaps, index);
        top += startsSegment ? segmentGap : 0;
        if (index > 0 && (top + pitch > height + 0.01 || (startsSegment && columnForEachSegment))) {
            ++column;
            top = 0;
        }
        cells.emplace_back(column, top);
        top += pitch;
    }
    return cells;
}

/// Chips as large as fit. None if they could not be read.
std::vector<QRectF> chipRects(const Pile &pile, const QRectF &room, double leastWidth)
{
    for (const bool columnForEachSegment : {true, false}) {
        for (const double zoom : {1.9, 1.6, 1.3, 1.15, 1.0}) {
            const double pitch = Chips::readableHeight * zoom;
            if (pitch > room.height() ||
                pitch * leastWidth * static_cast<double>(pile.records.size()) > room.width() * room.height())
                continue;
            const auto cells = flow(pile, room.height(), pitch, columnForEachSegment);
            const double across = (room.width() + columnGap) / (cells.back().first + 1);
            if (across - columnGap < leastWidth * std::max(1.0, 0.85 * zoom) - 0.01)
                continue;
            const double width = std::min(across - columnGap, 1.4 * leastWidth * zoom);
            const double left = room.center().x() - ((cells.back().first + 1) * (width + columnGap) - columnGap) / 2;
            std::vector<QRectF> rects;
            rects.reserve(cells.size());
            for (const auto &[column, top] : cells)
                rects.emplace_back(left + column * (width + columnGap), room.top() + top, width, pitch - 0.6 * zoom);
            return rects;
        }
    }
    return {};
}

/// None if they would be too thin.
std::vector<QRectF> sliverRects(const Pile &pile, const QRectF &room, int scale)
{
    const auto gaps = static_cast<double>(pile.gaps.size());
    const double gap = std::min(segmentGap, 0.15 * room.height() / std::max(1.0, gaps));
    const double pitch = std::min(9.0, (room.height() - gap * gaps) / scale);
    std::vector<QRectF> rects;
    double top = room.top();
    for (int index = 0; pitch >= thinnestPitch && index < std::ssize(pile.records); ++index) {
        top += std::ranges::binary_search(pile.gaps, index) ? gap : 0;
        rects.emplace_back(room.left(), top, room.width(), pitch - std::min(1.0, pitch / 3.5));
        top += pitch;
    }
    return rects;
}

int countWritten(const Trace &trace, const TracedSegment &segment, const TaskState &state, int copied)
{
    const auto isMade = [&](RecordId record) { return trace.records[record].madeByCall <= state.combined; };
    return std::min(copied, static_cast<int>(std::ranges::count_if(segment.records, isMade)));
}

} // namespace

void Pile::add(const std::vector<RecordId> &segment)
{
    if (!records.empty() && !segment.empty())
        gaps.push_back(static_cast<int>(records.size()));
    records.insert(records.end(), segment.begin(), segment.end());
}

Pile spillsOf(const Trace &trace, int map, const TaskState &state)
{
    Pile pile;
    for (const int index : trace.maps[map].spills) {
        const TracedSpill &spill = trace.spills[index];
        std::vector<RecordId> file;
        int combined = 0;
        for (const int segment : spill.segments) {
            const std::vector<RecordId> &records = trace.segments[segment].records;
            file.insert(file.end(), records.begin(), records.end());
            combined += countWritten(trace, trace.segments[segment], state, INT_MAX);
        }
        pile.add(file);
        if (spill.number < state.spillsDone)
            pile.arrived += static_cast<int>(file.size());
        else if (index == state.draining.spill)
            pile.arrived += trace.plan.combines ? combined : state.draining.drained;
    }
    return pile;
}

Pile outputOf(const Trace &trace, int map, const TaskState &state)
{
    const TracedMerge *merge = state.merging.merge >= 0 ? &trace.merges[state.merging.merge] : nullptr;
    Pile pile;
    for (const int index : trace.maps[map].output) {
        const TracedSegment &segment = trace.segments[index];
        pile.add(segment.records);
        if (state.hasEnded || (merge && segment.partition < merge->partition))
            pile.arrived += static_cast<int>(segment.records.size());
        else if (merge && merge->output == index)
            pile.arrived += countWritten(trace, segment, state, state.merging.hasEnded ? INT_MAX : state.merging.taken);
    }
    return pile;
}

Pile copiedBy(const Trace &trace, int reducer, const TaskState &state)
{
    Pile pile;
    int fetched = 0;
    for (const int segment : trace.reducers[reducer].fetched) {
        pile.add(trace.segments[segment].records);
        if (++fetched <= state.reducing.fetched)
            pile.arrived = static_cast<int>(pile.records.size());
    }
    return pile;
}

Pile mergedBy(const Trace &trace, int reducer, const TaskState &state)
{
    Pile pile{streamOf(trace, reducer), {}, state.merging.taken};
    for (int pair = 0; pair < std::ssize(state.reducing.cuts); ++pair) {
        if (state.reducing.cuts[pair])
            pile.cuts.push_back(pair + 1);
    }
    return pile;
}

double readableWidth(const Pile &pile, double height, const Chips &chips)
{
    if (pile.records.empty())
        return 0;
    const auto columnsOf = [&](bool forEachSegment) {
        return flow(pile, height, Chips::readableHeight, forEachSegment).back().first + 1;
    };
    // Keeping the segments apart is worth one more column.
    const int columns = columnsOf(columnsOf(true) <= columnsOf(false) + 1);
    return height < Chips::readableHeight ? qInf() : columns * (chips.readableWidth() + columnGap) - columnGap;
}

PileDrawer::PileDrawer(Canvas &canvas, const Trace &trace, Chips &chips, bool travel)
    : m_canvas(canvas), m_trace(trace), m_chips(chips), m_travel(travel), m_isShown(trace.records.size())
{
}

void PileDrawer::drawRecord(RecordId record, const QRectF &rect, bool isActive)
{
    if (m_travel && !m_isShown[record])
        m_chips.draw(record, rect, isActive);
    else
        m_chips.drawStill(record, rect, m_isShown[record]);
}

void PileDrawer::drawSample(const Pile &pile, const QRectF &stack)
{
    const qint64 count = std::ssize(pile.records);
    const int rows = std::max(1, static_cast<int>(stack.height() / thinnestPitch));
    const double pitch = stack.height() / rows;
    const auto lookOf = [&](int row) {
        const qint64 index = row * count / rows;
        const RecordId record = pile.records[index];
        return std::pair(index < pile.arrived ? m_trace.records[record].partition() : -1, bool{m_isShown[record]});
    };
    // Rows that look alike are one block.
    for (int row = 0, end = 0; row < rows && lookOf(row).first >= 0; row = end) {
        while (end < rows && lookOf(end) == lookOf(row))
            ++end;
        const auto [partition, isFaint] = lookOf(row);
        m_canvas
            .box({stack.left(), stack.top() + row * pitch, stack.width(), (end - row) * pitch},
                 m_canvas.theme().partition(partition), {}, 0,
                 markId("block", qRound(stack.left()), qRound(stack.top()) * 1024 + row))
            .opacity = isFaint ? 0.35 : 1;
    }
    for (int index = 0; index < pile.arrived; ++index) {
        if (m_chips.isFollowed(pile.records[index]) && !m_isShown[pile.records[index]]) {
            const double y = stack.top() + stack.height() * (index + 0.5) / static_cast<double>(count);
            m_canvas.box(centredOn({stack.center().x(), y}, {stack.width() + 6, 4}), m_canvas.theme().highlight,
                         m_canvas.theme().text, 2);
        }
    }
}

void PileDrawer::frameSegments(const Pile &pile, const std::vector<QRectF> &rects)
{
    const auto startsColumn = [&](int index) { return rects[index].left() > rects[index - 1].left(); };
    if (pile.gaps.empty() || !std::ranges::all_of(pile.gaps, startsColumn))
        return;
    QRectF frame;
    for (int index = 0; index < pile.arrived; ++index) {
        frame |= rects[index];
        if (index + 1 == pile.arrived || std::ranges::binary_search(pile.gaps, index + 1)) {
            m_canvas.box(inset(std::exchange(frame, {}), -0.8, -0.8), {}, m_canvas.theme().mutedText, 2).opacity =
                m_isShown[pile.records[index]] ? 0.35 : 1;
        }
    }
}

void PileDrawer::draw(const Pile &pile, const QRectF &room, int scale, RecordId active)
{
    if (pile.arrived == 0) {
        m_canvas.box(room, {}, m_canvas.theme().border, 4).dashed = true;
        return;
    }
    const int count = static_cast<int>(pile.records.size());
    scale = std::max(scale, count);
    std::vector<QRectF> rects = m_travel ? chipRects(pile, room, m_chips.readableWidth()) : std::vector<QRectF>();
    if (rects.empty())
        rects = sliverRects(pile, room, scale);
    else
        frameSegments(pile, rects);
    if (rects.empty())
        drawSample(pile,
                   {room.topLeft(), QSizeF(room.width(), std::max(thinnestPitch, room.height() * count / scale))});
    for (int index = 0; index < pile.arrived; ++index) {
        const RecordId record = pile.records[index];
        if (!rects.empty())
            drawRecord(record, rects[index], record == active);
        m_isShown[record] = true;
    }
    for (const int cut : rects.empty() ? std::vector<int>() : pile.cuts) {
        const QRectF &first = rects[cut];
        m_canvas.with({Mark::Notes}, [&] {
            m_canvas.box({first.left(), first.top() - 1, first.width(), 1.2}, m_canvas.theme().mutedText, {}, 0);
        });
    }
}

} // namespace shufflescope
