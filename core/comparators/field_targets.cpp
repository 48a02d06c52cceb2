#include "core/comparators/field_targets.h"

#include "core/comparators/symbolic_run.h"
#include "core/comparators/written_layout.h"

namespace shufflescope {
namespace {

using symbolic::as;
using symbolic::Reference;
using symbolic::require;
using symbolic::SymbolicHeap;

/// Lists what a symbolic run of readFields has left in the key. Throws CannotFollow.
std::vector<FieldTarget> targetsIn(SymbolicHeap &heap, Reference key, const KeyLayout &layout)
{
    std::map<int, FieldTarget> byField;
    const auto add = [&](const symbolic::Symbol &value, FieldTarget target) {
        const int field = as<symbolic::FieldOfKey>(value).field;
        target.type = layout[field];
        require(byField.emplace(field, target).second);
    };
    for (const auto &[slot, value] : heap.writtenIn(key)) {
        if (slot == SymbolicHeap::content) {
            add(value, {.part = heap.classOf(key)});
        } else if (const auto *box = std::get_if<Reference>(&value)) {
            const java::Value valueOf = as<symbolic::Known>(heap.get(*box, SymbolicHeap::content)).value;
            add(heap.get(*box, 0), {.slot = slot, .valueOf = valueOf.as<java::Method>()});
        } else {
            add(value, {.slot = slot});
        }
    }
    for (const int slot : heap.inheritedIn(key)) {
        const Reference part = as<Reference>(heap.get(key, slot));
        require(heap.inheritedIn(part).empty() && !heap.writtenIn(part).empty());
        for (const auto &[inner, value] : heap.writtenIn(part)) {
            const std::optional<int> slotInPart = inner == SymbolicHeap::content ? std::nullopt : std::optional(inner);
            add(value, {.slot = slot, .part = heap.classOf(part), .slotInPart = slotInPart});
        }
    }
    require(byField.size() == layout.size());
    std::vector<FieldTarget> targets;
    targets.reserve(byField.size());
    for (const auto &[field, target] : byField)
        targets.push_back(target);
    return targets;
}

} // namespace

std::optional<std::vector<FieldTarget>> recogniseTargets(java::Machine &machine, java::Object *key)
{
    return symbolic::ifItCanBeFollowed([&] {
        const KeyLayout layout = writtenLayout(machine.program(), key->type);
        const symbolic::Assumptions none(layout.size());
        std::vector<ChainGuard> guards;
        symbolic::SymbolicRun run(machine, {layout, none, guards});
        const Reference filled = run.readFieldsOf(key);
        return targetsIn(run.heap(), filled, layout);
    });
}

} // namespace shufflescope
