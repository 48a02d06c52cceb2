#include "app/scene/close_ups/sheet.h"
#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double labelWidth = 44;
constexpr double sizeWidth = 56;
constexpr double cardGap = 6;

/// One row of cards; a long segment takes several.
struct CardRow {
    const TracedSegment *segment;
    int first;
};

} // namespace

void drawMapOutput(Sheet &sheet)
{
    QRectF area = sheet.area;
    sheet.caption(Message("CloseUp", "file.out, on the local disk"), cutTop(area, captionHeight));
    sheet.canvas.box(area, sheet.theme.inset, sheet.theme.border);
    area = inset(area, 8, 6);
    const double cardsWidth = area.width() - labelWidth - sizeWidth - 8;
    const CardFormat format =
        sheet.cards.wide(sheet.isUpright() ? cardsWidth - 1 : cardsWidth / 2 - cardGap, sheet.isUpright() ? 14 : 17);
    const int perRow = static_cast<int>((cardsWidth + cardGap) / (format.size.width() + cardGap));

    std::vector<CardRow> rows;
    for (const int index : sheet.trace.maps[sheet.step.map].output) {
        const TracedSegment &segment = sheet.trace.segments[index];
        for (int first = 0; first == 0 || first < std::ssize(segment.records); first += perRow)
            rows.push_back({&segment, first});
    }
    constexpr double gap = 6;
    const Strip list(sheet.canvas, {.area = area,
                                    .direction = Qt::Vertical,
                                    .count = static_cast<int>(rows.size()),
                                    .size = format.size.height(),
                                    .gap = gap,
                                    .countsOmissions = false});
    for (const Strip::Cell &cell : list.cells()) {
        const auto [segment, first] = rows[cell.index];
        QRectF rest = cell.rect;
        const QRectF label = cutLeft(rest, labelWidth, 8);
        const QRectF size = cutRight(rest, sizeWidth);
        if (first == 0 || cell.index == list.cells().front().index) {
            sheet.canvas.text(partitionLabel(segment->partition), label, {17, {}, Qt::AlignHCenter, true});
            sheet.caption(Message::verbatim(byteSize(segment->bytes)), size, Qt::AlignRight);
        }
        if (segment->records.empty())
            sheet.caption(Message("CloseUp", "an empty segment"), rest);
        const double joint = first > 0 ? gap : 0;
        sheet.canvas.box({label.right(), label.top() - joint, 3, label.height() + joint},
                         sheet.theme.partition(segment->partition), {}, 0);
        for (int i = first; i < std::min<qsizetype>(first + perRow, std::ssize(segment->records)); ++i)
            sheet.cards.draw(segment->records[i], format, cutLeft(rest, format.size.width(), cardGap).center());
    }
}

} // namespace shufflescope
