#include "app/scene/close_ups/comparison.h"
#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double cardGap = 12;
constexpr double archHeight = 30;
constexpr double bracketHeight = 40;

/// The number of each record's group, for the records that the grouping has reached.
std::vector<int> groupsSoFar(const Sheet &sheet)
{
    std::vector<int> groups = {1};
    int first = sheet.stepIndex;
    while (sheet.trace.steps[first].kind != StepKind::GroupStart)
        --first;
    for (int index = first; index <= sheet.stepIndex; ++index) {
        const Step &step = sheet.trace.steps[index];
        if (step.kind == StepKind::GroupCompare)
            groups.push_back(groups.back() + (step.verdict.result != 0 ? 1 : 0));
    }
    return groups;
}

void drawBrackets(Sheet &sheet, const Strip &row, const std::vector<int> &groups, double top)
{
    const std::vector<Strip::Cell> &cells = row.cells();
    const auto groupAt = [&](size_t cell) {
        return cell < cells.size() && cells[cell].index < std::ssize(groups) ? groups[cells[cell].index] : 0;
    };
    for (size_t first = 0; groupAt(first) > 0;) {
        const int group = groupAt(first);
        size_t last = first;
        while (groupAt(last + 1) == group)
            ++last;
        const QRectF span(QPointF(cells[first].rect.left(), top), QPointF(cells[last].rect.right(), top + 10));
        const bool growing = group == groups.back() && sheet.step.kind != StepKind::GroupEnd;
        const QColor color = growing ? sheet.theme.accent : sheet.theme.text;
        QPainterPath bracket(span.topLeft());
        for (const QPointF corner : {span.bottomLeft(), span.bottomRight(), span.topRight()})
            bracket.lineTo(corner);
        sheet.canvas.line(bracket, {color, 2.5, false, markId("bracket", group)});
        sheet.canvas.text(Message("CloseUp", "group %1").arg(group).text(),
                          {span.left() - 5, span.bottom() + 4, span.width() + 10, 20},
                          {15, color, Qt::AlignHCenter, growing, false, markId("group", group)});
        first = last + 1;
    }
}

} // namespace

void drawGrouping(Sheet &sheet)
{
    const Step &step = sheet.step;
    const std::vector<RecordId> &stream = streamOf(sheet.trace, step.reducer);
    const int count = static_cast<int>(stream.size());
    const std::vector<int> groups = groupsSoFar(sheet);

    QRectF area = sheet.area;
    drawWorking(sheet, cutBottom(area, workingHeight, 4));
    const double besideCards = 32 + archHeight + bracketHeight;
    const CardFormat format = sheet.cards.tall(std::min(140.0, area.height() - besideCards));
    const double legendWidth = sheet.cards.legendWidth();
    const double rowWidth = legendWidth + count * (format.size.width() + cardGap);
    area = centredOn(area.center(), {std::min(area.width(), rowWidth), besideCards + format.size.height()});
    const QRectF verdictRoom = cutTop(area, 32, archHeight);
    QRectF rowRoom = cutTop(area, format.size.height(), 6);
    sheet.cards.drawLegend(format, cutLeft(rowRoom, legendWidth, cardGap));

    const Strip row(sheet.canvas, {.area = rowRoom,
                                   .count = count,
                                   .size = format.size.width(),
                                   .gap = cardGap,
                                   .focus = {step.count - 1, step.count},
                                   .lookAhead = 2,
                                   .scroll = sheet.scroll});
    for (int i = 0; i < count; ++i) {
        const auto tone = i <= step.count ? CardState::Tone::Plain : CardState::Tone::Faint;
        if (row.rectOf(i))
            sheet.cards.draw(stream[i], format, row.placeOf(i), comparedState(sheet, stream[i], tone));
        else
            sheet.cards.dock(stream[i], row.placeOf(i));
    }
    drawBrackets(sheet, row, groups, area.top());

    const std::optional<QRectF> previous = row.rectOf(step.count - 1);
    const std::optional<QRectF> next = row.rectOf(step.count);
    if (step.b < 0 || !previous || !next)
        return;
    const double between = (previous->right() + next->left()) / 2;
    const bool cuts = step.verdict.result != 0;
    if (cuts)
        sheet.canvas.line({between, verdictRoom.bottom()}, {between, area.top() + 14}, {sheet.theme.accent, 2.5, true});
    else
        drawArch(sheet, *previous, *next, archHeight - 2);
    drawVerdict(sheet,
                cuts ? Message("CloseUp", "returns %1: a new group").arg(signedNumber(step.verdict.result))
                     : Message("CloseUp", "returns 0: the same group"),
                {between, verdictRoom.center().y()}, sheet.area);
}

} // namespace shufflescope
