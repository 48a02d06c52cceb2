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
void drawBands(Sheet &sheet, const Strip &row)
{
    const std::vector<int> groups = groupsSoFar(sheet.state.reducing);
    const std::vector<Strip::Cell> &cells = row.cells();
    const auto groupAt = [&](size_t cell) {
        return cell < cells.size() && cells[cell].index < std::ssize(groups) ? groups[cells[cell].index] : 0;
    };
    const int called = sheet.step.call() >= 0 ? sheet.trace.calls[sheet.step.call()].number + 1 : 0;
    for (size_t first = 0; groupAt(first) > 0;) {
        const int group = groupAt(first);
        size_t last = first;
        while (groupAt(last + 1) == group)
            ++last;
        QRectF band = cells[first]
                          .rect.united(cells[last].rect)
                          .adjusted(-bandMargin + 1, -bandMargin, bandMargin - 1, nameHeight + 2);
        const bool isLit = group == called;
        sheet.canvas.box(band, isLit ? sheet.theme.accentWash : sheet.theme.backdrop,
                         isLit ? sheet.theme.accent : sheet.theme.border, 9, markId("band", group));
        sheet.canvas.text(Message("CloseUp", "group %1").arg(group).text(),
                          inset(cutBottom(band, nameHeight + 1), -4, 0),
                          {13, isLit ? sheet.theme.accent : sheet.theme.mutedText, Qt::AlignHCenter, false, false,
                           markId("group", group)});
        first = last + 1;
    }
}

} // namespace

void drawGroups(Sheet &sheet, QRectF &area)
{
    const Step &step = sheet.step;
    const std::vector<bool> &cuts = sheet.state.reducing.cuts;
    const std::vector<RecordId> &stream = streamOf(sheet.trace, step.reducer);
    const int count = static_cast<int>(stream.size());
    const int reached = static_cast<int>(cuts.size()) + (step.phase == Phase::Group && sheet.fails() ? 1 : 0);

    const CardFormat format = sheet.cards.tall(
        std::clamp((sheet.isUpright() ? 0.22 : 0.27) * area.height(), 77.0, 120.0), sheet.isUpright() ? 104 : 136);
    const QRectF verdictRoom = cutTop(area, 26, bandMargin + 2);
    QRectF rowRoom = cutTop(area, format.size.height(), nameHeight + 8);
    // The two cards that are compared, and the counts beside them, come before the legend.
    if (!sheet.isUpright() || 2 * (format.size.width() + 46) + sheet.cards.legendWidth() + 36 <= rowRoom.width())
        sheet.cards.drawLegend(format, cutLeft(rowRoom, sheet.cards.legendWidth(), 12));
    const Strip row(sheet.canvas, {.area = rowRoom.adjusted(0, 0, -bandMargin, 0),
                                   .count = count,
                                   .size = format.size.width(),
                                   .gap = signWidth,
                                   .focus = {reached - 1, reached},
                                   .lookAhead = 2});
    if (count > 0)
        drawBands(sheet, row);
    for (int i = 0; i < count; ++i)
        sheet.cards.dock(stream[i], row.placeOf(i));
    for (const Strip::Cell &cell : row.cells()) {
        const RecordId record = stream[cell.index];
        sheet.cards.draw(record, format, cell.rect.center(),
                         comparedState(sheet, record, cell.index <= reached ? Tone::Plain : Tone::Faint));
        if (cell.index == 0 || cell.index > std::ssize(cuts) || !row.rectOf(cell.index - 1))
            continue;
        const bool isNew = step.comparison() && cell.index == reached;
        sheet.canvas.with({Mark::Notes}, [&] {
            sheet.canvas.text(cuts[cell.index - 1] ? u"≠"_s : u"="_s,
                              centredOn(leftOf(cell.rect, signWidth / 2), {signWidth - 4, 20}),
                              {16, isNew ? sheet.theme.accent : sheet.theme.text, Qt::AlignHCenter, true, false,
                               markId("sign", cell.index)});
        });
    }

    const QPointF place = row.placeOf(reached);
    if (const Comparison *comparison = step.comparison()) {
        const int result = comparison->verdict.result;
        drawVerdict(sheet,
                    result != 0 ? Message("CloseUp", "returns %1: a new group").arg(signedNumber(result))
                                : Message("CloseUp", "returns 0: the same group"),
                    {place.x() - (format.size.width() + signWidth) / 2, verdictRoom.center().y()}, verdictRoom);
    } else if (step.kind() == StepKind::ValueRead) {
        const auto position = std::ranges::find(stream, step.record()) - stream.begin();
        drawVerdict(sheet, Message("CloseUp", "reduce() takes this one"),
                    {row.placeOf(static_cast<int>(position)).x(), verdictRoom.center().y()}, verdictRoom);
    } else {
        drawVerdict(sheet, {}, {place.x(), verdictRoom.center().y()}, verdictRoom);
    }
}

} // namespace shufflescope
