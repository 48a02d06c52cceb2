#include "app/scene/close_ups/segment_file.h"

#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double labelWidth = 44;
constexpr double sizeWidth = 56;
constexpr double cardGap = 6;

/// One row of cards; a long segment takes several.
struct CardRow {
    int segment = 0;
    int first = 0;
};

bool isCombining(const Step &step)
{
    return step.kind == StepKind::SpillCombine || step.kind == StepKind::MergeCombine;
}

} // namespace

bool isJustWritten(const Sheet &sheet, RecordId record)
{
    return isCombining(sheet.step) ? sheet.trace.records[record].madeByCall == sheet.step.call : record == sheet.step.a;
}

void dockFolded(Sheet &sheet, QPointF combiner)
{
    if (!isCombining(sheet.step))
        return;
    const TracedCall &call = sheet.trace.calls[sheet.step.call];
    const QPointF result =
        call.emitted.empty() ? combiner : sheet.canvas.scene().places.value(call.emitted[0], combiner);
    for (const RecordId record : call.records)
        sheet.cards.dock(record, result);
    for (const RecordId record : call.emitted)
        sheet.cards.dock(record, combiner);
}

void drawSegmentFile(Sheet &sheet, const QRectF &room, const std::vector<int> &segments, int lastClosed,
                     const std::function<bool(RecordId)> &isWritten)
{
    sheet.canvas.box(room, sheet.theme.inset, sheet.theme.border, 8, markId("file"));
    const QRectF inner = inset(room, 8, 6);
    const double cardsWidth = inner.width() - labelWidth - sizeWidth - 8;
    const CardFormat format = sheet.cards.wide(cardsWidth / 2 - cardGap);
    const int perRow = static_cast<int>((cardsWidth + cardGap) / (format.size.width() + cardGap));
    const auto recordsOf = [&](int index) -> const auto &
    {
        return sheet.trace.segments[segments[index]].records;
    };

    std::vector<CardRow> rows;
    int focus = 0;
    for (int index = 0; index < std::ssize(segments); ++index) {
        for (int first = 0; first == 0 || first < std::ssize(recordsOf(index)); first += perRow) {
            if (sheet.step.segment >= 0 && first < std::ssize(recordsOf(index)) && isWritten(recordsOf(index)[first]))
                focus = static_cast<int>(rows.size());
            rows.push_back({index, first});
        }
    }
    const Strip list(sheet.canvas, {.area = inner,
                                    .direction = Qt::Vertical,
                                    .count = static_cast<int>(rows.size()),
                                    .size = format.size.height(),
                                    .gap = 4,
                                    .focus = {focus},
                                    .scroll = sheet.scroll,
                                    .countsOmissions = false});

    for (int index = 0; index < std::ssize(rows); ++index) {
        const CardRow &row = rows[index];
        const TracedSegment &segment = sheet.trace.segments[segments[row.segment]];
        const std::optional<QRectF> shown = list.rectOf(index);
        QRectF rest = shown.value_or(QRectF());
        const QRectF label = cutLeft(rest, labelWidth, 8);
        const QRectF size = cutRight(rest, sizeWidth);
        if (shown && (row.first == 0 || index == list.cells().front().index)) {
            sheet.canvas.text(
                partitionLabel(segment.partition), label,
                {17, sheet.theme.text, Qt::AlignHCenter, true, false, markId("segment", segments[row.segment])});
            if (row.segment <= lastClosed)
                sheet.canvas.text(byteSize(segment.bytes), size, {13, sheet.theme.mutedText, Qt::AlignRight});
            if (row.segment <= lastClosed && segment.records.empty())
                sheet.caption(Message("CloseUp", "an empty segment"), rest);
        }
        if (shown) {
            const QRectF edge(label.right(), label.top() - (row.first > 0 ? 4 : 0), 3,
                              label.height() + (row.first > 0 ? 4 : 0));
            sheet.canvas.box(edge, sheet.theme.partition(segment.partition), {}, 0);
        }
        for (int i = row.first; i < std::min<qsizetype>(row.first + perRow, std::ssize(segment.records)); ++i) {
            const RecordId record = segment.records[i];
            const QRectF cell = cutLeft(rest, format.size.width(), cardGap);
            if (!isWritten(record))
                break;
            if (!shown)
                sheet.cards.dock(record, list.placeOf(index));
            else if (isJustWritten(sheet, record))
                sheet.cards.draw(record, format, cell.center(), {CardState::Tone::Active});
            else
                sheet.cards.draw(record, format, cell.center());
        }
    }
}

} // namespace shufflescope
