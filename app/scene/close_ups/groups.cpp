#include "app/scene/close_ups/groups.h"

#include "app/scene/close_ups/comparison.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

/// Room for the sign between two cards.
constexpr double signWidth = 20;
constexpr double bandMargin = 4;
constexpr double nameHeight = 17;

/// The number of each record's group, for the records that the grouping has reached.
std::vector<int> groupsSoFar(const ReducingState &state)
{
    std::vector<int> groups = {1};
    for (const bool cuts : state.cuts)
        groups.push_back(groups.back() + (cuts ? 1 : 0));
    return groups;
}

/// A band behind each group. That of the call under way is lit.
void drawBands(CloseUp &closeUp, const Strip &row)
{
    const std::vector<int> groups = groupsSoFar(closeUp.state.reducing);
    const std::vector<Strip::Cell> &cells = row.cells();
    const auto groupAt = [&](size_t cell) {
        return cell < cells.size() && cells[cell].index < std::ssize(groups) ? groups[cells[cell].index] : 0;
    };
    const int called = closeUp.step.call() >= 0 ? closeUp.trace.calls[closeUp.step.call()].number + 1 : 0;
    for (size_t first = 0; groupAt(first) > 0;) {
        const int group = groupAt(first);
        size_t last = first;
        while (groupAt(last + 1) == group)
            ++last;
        QRectF band = cells[first]
                          .rect.united(cells[last].rect)
                          .adjusted(-bandMargin + 1, -bandMargin, bandMargin - 1, nameHeight + 2);
        const bool isLit = group == called;
        closeUp.canvas.box(band, isLit ? closeUp.theme.accentWash : closeUp.theme.backdrop,
                           isLit ? closeUp.theme.accent : closeUp.theme.border, 9, markId("band", group));
        closeUp.canvas.text(Message("CloseUp", "group %1").arg(group).text(),
                            inset(cutBottom(band, nameHeight + 1), -4, 0),
                            {13, isLit ? closeUp.theme.accent : closeUp.theme.mutedText, Qt::AlignHCenter, false, false,
                             markId("group", group)});
        first = last + 1;
    }
}

} // namespace

void drawGroups(CloseUp &closeUp, QRectF &area)
{
    const Step &step = closeUp.step;
    const std::vector<bool> &cuts = closeUp.state.reducing.cuts;
    const std::vector<RecordId> &stream = streamOf(closeUp.trace, step.reducer);
    const int count = static_cast<int>(stream.size());
    const int reached = static_cast<int>(cuts.size()) + (step.phase == Phase::Group && closeUp.fails() ? 1 : 0);

    const CardFormat format = closeUp.cards.tall(
        std::clamp((closeUp.isUpright() ? 0.22 : 0.27) * area.height(), 77.0, 120.0), closeUp.isUpright() ? 104 : 136);
    const QRectF verdictRoom = cutTop(area, 26, bandMargin + 2);
    QRectF rowRoom = cutTop(area, format.size.height(), nameHeight + 8);
    // The two cards that are compared, and the counts beside them, come before the legend.
    if (!closeUp.isUpright() || 2 * (format.size.width() + 46) + closeUp.cards.legendWidth() + 36 <= rowRoom.width())
        closeUp.cards.drawLegend(format, cutLeft(rowRoom, closeUp.cards.legendWidth(), 12));
    const Strip row(closeUp.canvas, {.area = rowRoom.adjusted(0, 0, -bandMargin, 0),
                                     .count = count,
                                     .size = format.size.width(),
                                     .gap = signWidth,
                                     .focus = {reached - 1, reached},
                                     .lookAhead = 2});
    if (count > 0)
        drawBands(closeUp, row);
    for (int i = 0; i < count; ++i)
        closeUp.cards.dock(stream[i], row.placeOf(i));
    for (const Strip::Cell &cell : row.cells()) {
        const RecordId record = stream[cell.index];
        closeUp.cards.draw(record, format, cell.rect.center(),
                           comparedState(closeUp, record, cell.index <= reached ? Tone::Plain : Tone::Faint));
        if (cell.index == 0 || cell.index > std::ssize(cuts) || !row.rectOf(cell.index - 1))
            continue;
        const bool isNew = step.comparison() && cell.index == reached;
        closeUp.canvas.with({Mark::Notes}, [&] {
            closeUp.canvas.text(cuts[cell.index - 1] ? u"≠"_s : u"="_s,
                                centredOn(leftOf(cell.rect, signWidth / 2), {signWidth - 4, 20}),
                                {16, isNew ? closeUp.theme.accent : closeUp.theme.text, Qt::AlignHCenter, true, false,
                                 markId("sign", cell.index)});
        });
    }

    const QPointF place = row.placeOf(reached);
    if (const Comparison *comparison = step.comparison()) {
        const int result = comparison->verdict.result;
        drawVerdict(closeUp,
                    result != 0 ? Message("CloseUp", "returns %1: a new group").arg(signedNumber(result))
                                : Message("CloseUp", "returns 0: the same group"),
                    {place.x() - (format.size.width() + signWidth) / 2, verdictRoom.center().y()}, verdictRoom);
    } else if (step.kind() == StepKind::ValueRead) {
        const auto position = std::ranges::find(stream, step.record()) - stream.begin();
        drawVerdict(closeUp, Message("CloseUp", "reduce() takes this one"),
                    {row.placeOf(static_cast<int>(position)).x(), verdictRoom.center().y()}, verdictRoom);
    } else {
        drawVerdict(closeUp, {}, {place.x(), verdictRoom.center().y()}, verdictRoom);
    }
}

} // namespace shufflescope
