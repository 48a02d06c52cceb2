#include "app/scene/job_map.h"

#include "app/scene/drawing/slivers.h"
#include "app/scene/drawing/strip.h"
#include "app/scene/map_only_map.h"
#include "app/scene/narration.h"
#include "app/scene/wording.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

enum Column { Input, Spills, MapMerge, Network, ReducerMerge, Groups, Output, ColumnCount };

/// A part of the map: a column, a task and, among the spills, which one.
using Place = std::tuple<int, int, int>;

Place placeOf(const Trace &trace, const Step &step)
{
    switch (step.phase) {
    case Phase::Map:
    case Phase::Partition:
    case Phase::Buffer:
        return {Input, step.map, 0};
    case Phase::Sort:
    case Phase::Spill:
        return {Spills, step.map, trace.spills[step.spill].number};
    case Phase::Merge:
        return {MapMerge, step.map, 0};
    case Phase::Shuffle:
        return {step.merge < 0 ? Network : ReducerMerge, step.reducer, 0};
    case Phase::Group:
        return {Groups, step.reducer, 0};
    case Phase::Reduce:
        break;
    }
    return {Output, step.reducer, 0};
}

class JobMap {
public:
    JobMap(const Trace &trace, int step, const Look &look, QSizeF size);
    Scene draw();

private:
    void drawHeadings(QRectF room);
    Strip lanes(const QRectF &room, int count, int focus);
    void drawMap(int map, const QRectF &lane);
    void drawSpills(int map, const QRectF &room);
    void drawReducer(int reducer, const QRectF &lane);
    void drawRibbons(const Strip &maps, const Strip &reducers);
    /// Makes a part clickable, and outlines it if the step is there.
    void mark(const Place &place, const QRectF &rect);
    /// How many of a part's records have been there: none, `present` if the step is in it, or all.
    [[nodiscard]] int litIn(const Place &place, int present) const;
    [[nodiscard]] QRectF cell(Column column, const QRectF &lane) const;
    [[nodiscard]] std::vector<RecordId> recordsOf(const std::vector<int> &segments) const;

    const Trace &m_trace;
    const Step &m_step;
    int m_stepIndex;
    Canvas m_canvas;
    Slivers m_slivers;
    std::map<Place, int> m_firstSteps;
    std::array<QRectF, ColumnCount> m_columns;
    /// The most records that any map emits, and that any reducer gets.
    int m_mostInMap = 1;
    int m_mostInReducer = 1;
};

JobMap::JobMap(const Trace &trace, int step, const Look &look, QSizeF size)
    : m_trace(trace), m_step(trace.steps[step]), m_stepIndex(step), m_canvas(size, look.theme),
      m_slivers(m_canvas, trace, look.followed < 0 ? std::vector<RecordId>() : lineageOf(trace, look.followed))
{
    Place previous{-1, -1, -1};
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Place place = placeOf(trace, trace.steps[index]);
        if (std::exchange(previous, place) != place)
            m_firstSteps.try_emplace(place, index);
        // Most steps of a large job are inside a sort or a merge, where the place stays the same.
        const Step &passed = trace.steps[index];
        if (passed.kind == StepKind::SortStart)
            index += trace.spills[passed.spill].comparisons;
        else if (passed.kind == StepKind::MergeStart)
            index += static_cast<int>(trace.merges[passed.merge].taken.size());
    }
    std::vector<int> emitted(trace.maps.size());
    for (const TracedRecord &record : trace.records)
        m_mostInMap = std::max(m_mostInMap, record.madeByCall < 0 ? ++emitted[record.map] : 0);
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer)
        m_mostInReducer = std::max(m_mostInReducer, static_cast<int>(streamOf(trace, reducer).size()));
}

QRectF JobMap::cell(Column column, const QRectF &lane) const
{
    return {m_columns.at(column).left(), lane.top(), m_columns.at(column).width(), lane.height()};
}

int JobMap::litIn(const Place &place, int present) const
{
    if (place == placeOf(m_trace, m_step))
        return present;
    const auto first = m_firstSteps.find(place);
    return first != m_firstSteps.end() && first->second < m_stepIndex ? INT_MAX : 0;
}

void JobMap::mark(const Place &place, const QRectF &rect)
{
    if (const auto first = m_firstSteps.find(place); first != m_firstSteps.end())
        m_canvas.scene().hotspots.push_back({inset(rect, -2, -2), titleOf(m_trace, first->second), -1, first->second});
    if (place != placeOf(m_trace, m_step))
        return;
    const QColor color = m_step.kind == StepKind::Failure ? m_canvas.theme().danger : m_canvas.theme().accent;
    m_canvas.with({Mark::Notes},
                  [&] { m_canvas.box(inset(rect, -4, -3), {}, color, 6, markId("here")).strokeWidth = 2.5; });
}

std::vector<RecordId> JobMap::recordsOf(const std::vector<int> &segments) const
{
    std::vector<RecordId> records;
    for (const int segment : segments)
        records.insert(records.end(), m_trace.segments[segment].records.begin(),
                       m_trace.segments[segment].records.end());
    return records;
}

void JobMap::drawHeadings(QRectF room)
{
    const std::array<QString, ColumnCount> names = {nameOf(Phase::Map),   Message("Scene", "Sort and spill").text(),
                                                    nameOf(Phase::Merge), nameOf(Phase::Shuffle),
                                                    nameOf(Phase::Merge), nameOf(Phase::Group),
                                                    nameOf(Phase::Reduce)};
    constexpr std::array<double, ColumnCount> shares = {0.105, 0.235, 0.105, 0.175, 0.105, 0.105, 0.17};
    constexpr double gap = 14;
    cutLeft(room, 52);
    const double width = room.width() + gap;
    for (int column = 0; column < ColumnCount; ++column) {
        m_columns.at(column) = cutLeft(room, shares.at(column) * width - gap, gap);
        const bool here = std::get<0>(placeOf(m_trace, m_step)) == column;
        m_canvas.text(names.at(column), inset(m_columns.at(column), -4, 0),
                      {14, here ? m_canvas.theme().accent : m_canvas.theme().mutedText, Qt::AlignHCenter, here, false,
                       markId("column", column)});
    }
}

Strip JobMap::lanes(const QRectF &room, int count, int focus)
{
    const double gap = count <= 4 ? 8 : count <= 6 ? 3 : 1;
    return {m_canvas,
            {.area = room,
             .direction = Qt::Vertical,
             .count = count,
             .size = std::max(13.9, (room.height() + gap) / std::max(1, count) - gap),
             .gap = gap,
             .focus = {focus},
             .lookAhead = 2}};
}

void JobMap::drawSpills(int map, const QRectF &room)
{
    const std::vector<int> &spills = m_trace.maps[map].spills;
    const int count = static_cast<int>(spills.size());
    if (count == 0)
        return;
    size_t most = 1;
    for (const int spill : spills)
        most = std::max(most, m_trace.spills[spill].arrivals.size());
    const double pitch = std::min(52.0, room.width() / count);
    const double left = room.center().x() - pitch * count / 2;
    // Spills too many to tell apart are sampled.
    const int stride = static_cast<int>(std::ceil(3 / pitch));
    for (int number = 0; number < count; ++number) {
        const Place place{Spills, map, number};
        const bool here = place == placeOf(m_trace, m_step);
        if (number % stride != 0 && !here)
            continue;
        const TracedSpill &spill = m_trace.spills[spills[number]];
        const QRectF rect =
            inset({left + number * pitch, room.top(), pitch * stride, room.height()}, std::min(5.0, pitch / 8), 0);
        const bool sorting = here && m_step.phase == Phase::Sort;
        const QRectF stack =
            m_slivers.draw(sorting ? slotsShownAt(m_trace, m_step) : recordsOf(spill.segments), rect,
                           std::max(static_cast<int>(most), std::min(m_mostInMap, 12)), litIn(place, INT_MAX));
        mark(place, stack);
    }
}

void JobMap::drawMap(int map, const QRectF &lane)
{
    const TracedMap &traced = m_trace.maps[map];
    m_canvas.text(Message("Scene", "map %1").arg(map).text(), {lane.left(), lane.top(), 46, lane.height()},
                  {lane.height() < 16 ? 12 : 13, m_canvas.theme().mutedText});
    std::vector<RecordId> emitted;
    for (const int spill : traced.spills)
        emitted.insert(emitted.end(), m_trace.spills[spill].arrivals.begin(), m_trace.spills[spill].arrivals.end());
    int stored = litIn({Input, map, 0}, 0);
    if (m_step.map == map) {
        const Step &start = m_trace.steps[m_firstSteps.at({Input, map, 0})];
        stored =
            static_cast<int>(m_step.counters[Counter::MapOutputRecords] - start.counters[Counter::MapOutputRecords]);
    }
    mark({Input, map, 0}, m_slivers.draw(emitted, cell(Input, lane), m_mostInMap, stored));
    drawSpills(map, cell(Spills, lane));

    int merged = INT_MAX;
    if (m_step.map == map && m_step.merge >= 0) {
        const TracedMerge &merge = m_trace.merges[m_step.merge];
        const bool isFinal = m_trace.segments[merge.output].name.kind == SegmentName::Kind::MapOutput;
        merged = isFinal ? std::min(m_step.count, static_cast<int>(m_trace.segments[merge.output].records.size())) : 0;
        for (int partition = 0; partition < merge.partition; ++partition)
            merged += static_cast<int>(m_trace.segments[traced.output[partition]].records.size());
    }
    const Place place{MapMerge, map, 0};
    mark(place, m_slivers.draw(recordsOf(traced.output), cell(MapMerge, lane), m_mostInMap, litIn(place, merged)));
}

void JobMap::drawReducer(int reducer, const QRectF &lane)
{
    const Theme &theme = m_canvas.theme();
    const std::vector<RecordId> &stream = streamOf(m_trace, reducer);
    const Place merging{ReducerMerge, reducer, 0};
    mark(merging, m_slivers.draw(stream, cell(ReducerMerge, lane), m_mostInReducer, litIn(merging, m_step.count)));

    std::vector<int> cuts;
    for (const int call : m_trace.reducers[reducer].calls)
        cuts.push_back(m_trace.calls[call].offset);
    const Place grouping{Groups, reducer, 0};
    mark(grouping, m_slivers.drawGroups(stream, cuts, cell(Groups, lane), litIn(grouping, m_step.count + 1)));
    mark({Network, reducer, 0}, cell(Network, lane));

    const QRectF file =
        centredOn(cell(Output, lane).center(), {m_columns[Output].width(), std::min(26.0, lane.height())});
    const bool written = litIn({Output, reducer, 0}, 1) > 0;
    m_canvas.box(file, written ? theme.partitionWash(reducer) : theme.surface,
                 written ? theme.partition(reducer) : theme.border, 6);
    m_canvas.text(outputName(m_trace.reducers[reducer].partName), inset(file, 2, 0),
                  {lane.height() < 16 ? 12 : 13, written ? theme.text : theme.mutedText, Qt::AlignHCenter});
    mark({Output, reducer, 0}, file);
}

void JobMap::drawRibbons(const Strip &maps, const Strip &reducers)
{
    const QRectF &network = m_columns[Network];
    for (const Strip::Cell &from : maps.cells()) {
        const std::vector<int> &output = m_trace.maps[from.index].output;
        const int total = static_cast<int>(recordsOf(output).size());
        const double perRecord = Slivers::pitchFor(from.rect.height(), m_mostInMap);
        double top = from.rect.center().y() - perRecord * total / 2;
        for (int reducer = 0; reducer < std::ssize(output); ++reducer) {
            const double height = perRecord * static_cast<double>(m_trace.segments[output[reducer]].records.size());
            const std::optional<QRectF> to = reducers.rectOf(reducer);
            if (height > 0 && to) {
                QColor color = m_canvas.theme().partition(reducer);
                color.setAlphaF(from.index < litIn({Network, reducer, 0}, m_step.count) ? 0.7F : 0.18F);
                m_canvas.line(
                    Canvas::curve({network.left() - 10, top + height / 2}, {network.right() + 10, to->center().y()}),
                    {color, std::clamp(0.45 * height, 1.5, 14.0)});
            }
            top += height;
        }
    }
}

Scene JobMap::draw()
{
    m_canvas.box(inset(m_canvas.bounds(), 0.5, 0.5), m_canvas.theme().surface, m_canvas.theme().border);
    QRectF area = m_canvas.bounds().adjusted(12, 4, -12, -7);
    drawHeadings(cutTop(area, 19, 3));
    // A strip writes its counts across its own width, so each is given a column in which they are not in the way.
    const Strip maps = lanes(cell(Input, area), static_cast<int>(m_trace.maps.size()), m_step.map);
    const Strip reducers = lanes(cell(Output, area), static_cast<int>(m_trace.reducers.size()), m_step.reducer);
    const auto across = [&](const QRectF &rect) {
        return QRectF(area.left(), rect.top(), area.width(), rect.height());
    };
    for (const Strip::Cell &lane : maps.cells())
        drawMap(lane.index, across(lane.rect));
    for (const Strip::Cell &lane : reducers.cells())
        drawReducer(lane.index, across(lane.rect));
    drawRibbons(maps, reducers);
    return m_canvas.finish();
}

} // namespace

Scene jobMapScene(const Trace &trace, int step, const Look &look, QSizeF size)
{
    if (trace.plan.reducers == 0)
        return mapOnlyScene(trace, step, look, size);
    return JobMap(trace, step, look, size).draw();
}

} // namespace shufflescope
