#pragma once

#include "app/scene/drawing/cards.h"
#include "app/scene/drawing/strip.h"

namespace shufflescope {

/// What a close-up reads, and what it draws with.
struct Sheet {
    const Trace &trace;
    const Step &step;
    int stepIndex;
    const Theme &theme;
    Canvas &canvas;
    Cards &cards;
    /// The room under the title.
    QRectF area;
    int scroll;

    /// A small heading over a part of the picture.
    void caption(const Message &text, const QRectF &room, Qt::Alignment align = Qt::AlignLeft,
                 bool active = false) const
    {
        canvas.text(text.text(), room, {14, active ? theme.accent : theme.mutedText, align, active});
    }

    [[nodiscard]] bool isAbout(RecordId record) const { return record == step.a || record == step.b; }
};

constexpr double captionHeight = 22;

// One function for each layout, in the file of its phase. Map, partition and buffer take turns for every record,
// so they share a layout in which nothing jumps.
void drawSplits(Sheet &sheet);
void drawCollecting(Sheet &sheet);
void drawMapOnly(Sheet &sheet);
void drawSort(Sheet &sheet);
void drawSpill(Sheet &sheet);
void drawMapOutput(Sheet &sheet);
void drawMerge(Sheet &sheet);
void drawFetching(Sheet &sheet);
void drawGrouping(Sheet &sheet);
void drawReduceCall(Sheet &sheet);
void drawPartFiles(Sheet &sheet);

} // namespace shufflescope
