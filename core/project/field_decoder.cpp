#include "core/project/field_decoder.h"

#include "core/project/java_values.h"

#include <algorithm>

namespace shufflescope {
namespace {

bool becomesObject(const FieldTarget &target)
{
    return target.valueOf || (isText(target.type) && (!target.part || target.slotInPart));
}

java::Value numberIn(Stored type, Bytes field)
{
    return isFraction(type) ? java::Value(fractionIn(type, field)) : wholeIn(type, field);
}

} // namespace

std::optional<FieldDecoder> FieldDecoder::of(java::Machine &machine, java::Object *sample)
{
    std::optional<std::vector<FieldTarget>> targets = recogniseTargets(machine, sample);
    return targets ? std::optional(FieldDecoder(machine, sample->type, std::move(*targets))) : std::nullopt;
}

FieldDecoder::FieldDecoder(java::Machine &machine, const java::Class *type, std::vector<FieldTarget> targets)
    : m_machine(&machine), m_type(type), m_targets(std::move(targets))
{
    for (const FieldTarget &target : m_targets) {
        if (target.part && target.slot && std::ranges::count(m_partSlots, *target.slot) == 0)
            m_partSlots.push_back(*target.slot);
    }
}

bool FieldDecoder::fill(java::Object *object, Bytes stored, KeptFields kept) const
{
    if (!object || object->type != m_type || (m_partSlots.size() > 1 && sharesAPart(object)))
        return false;
    const char *in = stored.data();
    for (const FieldTarget &target : m_targets) {
        const Bytes field = takeStored(target.type, in);
        java::Value value;
        if (becomesObject(target)) {
            value = keptOrMade(kept, &target - m_targets.data(), [&] { return objectOf(target, field); });
            if (!value.object())
                return false;
        } else if (!isText(target.type)) {
            value = numberIn(target.type, field);
        }
        java::Value self = object;
        java::Value &place = target.slot ? object->fields()[*target.slot] : self;
        if (!target.part) {
            place = value;
            continue;
        }
        // The program is free to change the object, and may have put something else there.
        java::Object *part = place.object();
        if (!part || part->type != target.part)
            return false;
        if (target.slotInPart)
            part->fields()[*target.slotInPart] = value;
        else
            setText(*m_machine, part, field);
    }
    return true;
}

/// Then the order of the stores would matter, which the targets do not tell.
bool FieldDecoder::sharesAPart(java::Object *object) const
{
    const auto partIn = [&](int slot) { return object->fields()[slot].object(); };
    for (auto slot = m_partSlots.begin(); slot != m_partSlots.end(); ++slot) {
        if (std::any_of(m_partSlots.begin(), slot, [&](int earlier) { return partIn(earlier) == partIn(*slot); }))
            return true;
    }
    return false;
}

bool FieldDecoder::makesObjects() const
{
    return std::ranges::any_of(m_targets, becomesObject);
}

/// Null for bytes that are not UTF-8, since Java has its own way to count the faults in those.
java::Object *FieldDecoder::objectOf(const FieldTarget &target, Bytes field) const
{
    if (target.valueOf)
        return m_machine->call(target.valueOf, {numberIn(target.type, field)}).object();
    if (target.type == Stored::Utf)
        return newString(*m_machine, FieldType::String, field);
    return QByteArrayView(field).isValidUtf8() ? newString(*m_machine, FieldType::Text, field) : nullptr;
}

} // namespace shufflescope
