#include "app/scene/close_ups/close_up.h"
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

void drawMapOutput(CloseUp &closeUp)
{
    QRectF area = closeUp.area;
    closeUp.caption(Message("CloseUp", "file.out, on the local disk"), cutTop(area, captionHeight));
    closeUp.canvas.box(area, closeUp.theme.inset, closeUp.theme.border);
    area = inset(area, 8, 6);
    const double cardsWidth = area.width() - labelWidth - sizeWidth - 8;
    const CardFormat format = closeUp.cards.wide(closeUp.isUpright() ? cardsWidth - 1 : cardsWidth / 2 - cardGap,
                                                 closeUp.isUpright() ? 14 : 17);
    const int perRow = static_cast<int>((cardsWidth + cardGap) / (format.size.width() + cardGap));

    std::vector<CardRow> rows;
    for (const int index : closeUp.trace.maps[closeUp.step.map].output) {
        const TracedSegment &segment = closeUp.trace.segments[index];
        for (int first = 0; first == 0 || first < std::ssize(segment.records); first += perRow)
            rows.push_back({&segment, first});
    }
    constexpr double gap = 6;
    const Strip list(closeUp.canvas, {.area = area,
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
            closeUp.canvas.text(partitionLabel(segment->partition), label, {17, {}, Qt::AlignHCenter, true});
            closeUp.caption(Message::verbatim(byteSize(segment->bytes)), size, Qt::AlignRight);
        }
        if (segment->records.empty())
            closeUp.caption(Message("CloseUp", "an empty segment"), rest);
        const double joint = first > 0 ? gap : 0;
        closeUp.canvas.box({label.right(), label.top() - joint, 3, label.height() + joint},
                           closeUp.theme.partition(segment->partition), {}, 0);
        for (int i = first; i < std::min<qsizetype>(first + perRow, std::ssize(segment->records)); ++i)
            closeUp.cards.draw(segment->records[i], format, cutLeft(rest, format.size.width(), cardGap).center());
    }
}

} // namespace shufflescope
