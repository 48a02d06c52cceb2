#include "app/scene/phase_bar.h"

#include "app/scene/drawing/canvas.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace shufflescope {

std::array<int, stationCount> firstStepsAtStations(const Trace &trace, const Step &now)
{
    std::array<int, stationCount> firsts{};
    firsts.fill(-1);
    const auto isOnShow = [&](const Step &step) { return step.map == now.map && step.reducer == now.reducer; };
    for (int index = 0; index < std::max(1, trace.lastStep()); ++index) {
        int &first = firsts.at(static_cast<size_t>(stationOf(trace.steps[index])));
        if (first < 0 || (isOnShow(trace.steps[index]) && !isOnShow(trace.steps[first])))
            first = index;
    }
    return firsts;
}

Station stationOf(const Step &step)
{
    const StepKind kind = step.kind();
    if (kind == StepKind::JobStart || kind == StepKind::MapStart)
        return Station::Split;
    if (step.phase == Phase::Shuffle && kind != StepKind::ShuffleStart && kind != StepKind::Fetch)
        return Station::Merge;
    return static_cast<Station>(static_cast<int>(step.phase) + 1);
}

QString nameOf(Station station)
{
    const std::array names = {Message("Phase", "Split"),  Message("Phase", "Map"),  Message("Phase", "Partition"),
                              Message("Phase", "Buffer"), Message("Phase", "Sort"), Message("Phase", "Spill"),
                              Message("Phase", "Merge"),  Message("Phase", "Copy"), Message("Phase", "Group"),
                              Message("Phase", "Reduce")};
    return names.at(static_cast<size_t>(station)).text();
}

Scene phaseBarScene(const Trace &trace, const Frame &frame, const Look &look, QSizeF size)
{
    constexpr double gap = 3;
    const Theme &theme = look.theme;
    const Step &now = trace.steps[frame.step];
    const std::array<int, stationCount> firsts = firstStepsAtStations(trace, now);
    Canvas canvas(size, look);
    std::array<double, stationCount> widths{};
    for (int station = 0; station < stationCount; ++station)
        widths.at(station) = canvas.widthOf(nameOf(static_cast<Station>(station)), {.pixels = 12, .bold = true});
    const double padding = (size.width() + gap - 1 - std::reduce(widths.begin(), widths.end())) / stationCount - gap;

    QRectF left = inset(canvas.bounds(), 0.5, 0.5);
    for (int station = 0; station < stationCount; ++station) {
        const QRectF pill = cutLeft(left, widths.at(station) + padding, gap);
        const bool isHere = static_cast<Station>(station) == stationOf(now);
        const bool isReached = firsts.at(station) >= 0;
        canvas.box(pill, isHere ? theme.accent : theme.surface, isHere ? theme.accent : theme.border,
                   pill.height() / 2);
        canvas.text(nameOf(static_cast<Station>(station)), inset(pill, std::min(4.0, padding / 4), 0),
                    {padding > 16 ? 14 : 12,
                     isHere      ? theme.onAccent
                     : isReached ? theme.mutedText
                                 : theme.border,
                     Qt::AlignHCenter, isHere});
        if (isReached)
            canvas.scene().hotspots.push_back({.rect = pill, .step = firsts.at(station)});
    }
    return canvas.finish();
}

} // namespace shufflescope
