#include "core/trace/step.h"

namespace shufflescope {

const Comparison *Step::comparison() const
{
    return std::visit(
        [](const auto &happened) -> const Comparison * {
            if constexpr (requires { happened.comparison; })
                return &happened.comparison;
            return nullptr;
        },
        event);
}

const SlotPair *Step::slotPair() const
{
    if (const auto *compare = as<event::SortCompare>())
        return &compare->pair;
    const auto *swap = as<event::SortSwap>();
    return swap ? &swap->pair : nullptr;
}

RecordId Step::record() const
{
    return std::visit(
        [](const auto &happened) {
            if constexpr (requires { happened.comparison; })
                return happened.comparison.a;
            if constexpr (requires { happened.record; })
                return happened.record;
            return -1;
        },
        event);
}

RecordId Step::other() const
{
    return std::visit(
        [](const auto &happened) {
            if constexpr (requires { happened.comparison; })
                return happened.comparison.b;
            if constexpr (requires { happened.other; })
                return happened.other;
            return -1;
        },
        event);
}

int Step::call() const
{
    return std::visit(
        [](const auto &happened) {
            if constexpr (requires { happened.call; })
                return happened.call;
            return -1;
        },
        event);
}

bool Step::swaps() const
{
    const auto *compare = as<event::SortCompare>();
    return compare ? compare->swaps : kind() == StepKind::SortSwap;
}

} // namespace shufflescope
