#pragma once

#include "app/scene/pacing.h"
#include "app/scene/scene.h"

namespace shufflescope {

struct GivenLine {
    QString text;
    bool isCode = false;
};

/// What a class can be asked just before it sees a step.
struct SlideQuestion {
    int step = 0;
    Message text;
    /// One card, or two that are called A and B.
    std::vector<RecordId> cards;
    /// The rule or the code that decides, and what else is needed to work it out.
    std::vector<GivenLine> given;
    /// The step's own slide says this.
    Message answer;
};

/// For each stop of a tour, the question that it answers, if any.
std::vector<std::optional<SlideQuestion>> questionsBefore(const Trace &trace, const std::vector<Stop> &tour);

Scene questionScene(const Trace &trace, const SlideQuestion &question, const Look &look, QSizeF size);

} // namespace shufflescope
