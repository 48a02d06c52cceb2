#pragma once

#include "app/scene/drawing/cards.h"
#include "app/scene/drawing/strip.h"
#include "app/scene/upright.h"
#include "core/trace/task_state.h"

namespace shufflescope {

/// What a close-up reads, and what it draws with.
struct CloseUp {
    const Trace &trace;
    Frame frame;
    const Step &step;
    /// Of the step's task, just after it, but before a swap that it decides on.
    TaskState state;
    const Theme &theme;
    Canvas &canvas;
    Cards &cards;
    /// The room under the title.
    QRectF area;

    /// A small heading over a part of the picture.
    void caption(const Message &text, const QRectF &room, Qt::Alignment align = Qt::AlignLeft,
                 bool active = false) const
    {
        canvas.text(text.text(), room, {13, active ? theme.accent : theme.mutedText, align, active});
    }

    [[nodiscard]] bool isUpright() const { return shufflescope::isUpright(canvas.bounds().size()); }
    [[nodiscard]] bool isAbout(RecordId record) const { return record == step.record() || record == step.other(); }
    [[nodiscard]] bool isAboutToSwap() const { return step.swaps() && frame.tick == step.tick; }
    [[nodiscard]] bool fails() const { return step.kind() == StepKind::Failure; }
    /// The colour of what is at work.
    [[nodiscard]] QColor accent() const { return fails() ? theme.danger : theme.accent; }
};

constexpr double captionHeight = 19;

// One function for each layout, in a file of its own.
void drawSplits(CloseUp &closeUp);
void drawMap(CloseUp &closeUp);
void drawPartition(CloseUp &closeUp);
void drawBuffer(CloseUp &closeUp);
void drawSort(CloseUp &closeUp);
void drawMerge(CloseUp &closeUp);
void drawMapOutput(CloseUp &closeUp);
/// Grouping and reduce() take turns for every record, so they share a layout in which nothing jumps.
void drawReducing(CloseUp &closeUp);
void drawResult(CloseUp &closeUp);

} // namespace shufflescope
