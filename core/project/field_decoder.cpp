#include "core/project/field_decoder.h"

#include "core/project/java_values.h"

namespace shufflescope {

std::optional<FieldDecoder> FieldDecoder::of(java::Machine &machine, java::Object *sample)
{
    std::optional<std::vector<FieldTarget>> targets = recogniseTargets(machine, sample);
    return targets ? std::optional(FieldDecoder(machine, sample->type, std::move(*targets))) : std::nullopt;
}

bool FieldDecoder::fill(java::Object *object, Bytes stored) const
{
    if (!object || object->type != m_type)
        return false;
    const char *in = stored.data();
    for (const FieldTarget &target : m_targets) {
        const Bytes field = takeStored(target.type, in);
        // Java has its own way to count the faults in bytes that are not UTF-8.
        if (target.type == Stored::Text && (!target.part || target.slotInPart) && !QByteArrayView(field).isValidUtf8())
            return false;
        java::Value self = object;
        java::Value &place = target.slot ? object->fields()[*target.slot] : self;
        if (!target.part) {
            place = valueOf(target, field);
            continue;
        }
        // The program is free to change the object, and may have put something else there.
        java::Object *part = place.object();
        if (!part || part->type != target.part)
            return false;
        if (target.slotInPart)
            part->fields()[*target.slotInPart] = valueOf(target, field);
        else
            setText(*m_machine, part, field);
    }
    return true;
}

java::Value FieldDecoder::valueOf(const FieldTarget &target, Bytes field) const
{
    if (isText(target.type))
        return newString(*m_machine, target.type == Stored::Text ? FieldType::Text : FieldType::String, field);
    const java::Value number =
        isFraction(target.type) ? java::Value(fractionIn(target.type, field)) : wholeIn(target.type, field);
    return target.valueOf ? m_machine->call(target.valueOf, {number}) : number;
}

} // namespace shufflescope
