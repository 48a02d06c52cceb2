#include "core/java/inspection.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool jumps(Op op)
{
    return op >= Op::Jump && op <= Op::CallFinally;
}

bool goesOn(Op op)
{
    return op != Op::Jump && op != Op::Loop && op != Op::EndFinally && op != Op::Throw && op != Op::Return;
}

bool writes(const Instruction &instruction, int index)
{
    const bool stores = instruction.op >= Op::PutStatic && instruction.op <= Op::PutElement;
    return instruction.op < Op::Jump && !stores && instruction.a == index;
}

/// Whether every way from the start of the variable's block to the instruction `at` assigns it.
bool isAssignedAt(const Function &function, const LocalRange &variable, int at)
{
    std::vector<bool> isSeen(variable.end - variable.begin);
    for (std::vector<int> open = {variable.begin}; !open.empty();) {
        const int next = open.back();
        open.pop_back();
        if (next == at)
            return false;
        if (next < variable.begin || next >= variable.end || isSeen[next - variable.begin])
            continue;
        isSeen[next - variable.begin] = true;
        for (const Handler &handler : function.handlers) {
            if (next >= handler.begin && next < handler.end)
                open.push_back(handler.target);
        }
        const Instruction &instruction = function.code[next];
        if (jumps(instruction.op))
            open.push_back(instruction.a);
        if (goesOn(instruction.op) && !writes(instruction, variable.index))
            open.push_back(next + 1);
    }
    return true;
}

} // namespace

std::vector<NamedValue> variablesOf(const Frame &frame)
{
    if (!frame.at)
        return {};
    const Function &function = *frame.function;
    const auto at = static_cast<int>(frame.at - function.code.data());
    std::vector<LocalRange> living;
    std::ranges::copy_if(function.locals, std::back_inserter(living), [&](const LocalRange &variable) {
        // The compiler keeps the result of a switch expression under that keyword.
        return at >= variable.begin && at < variable.end && variable.local->name != u"switch" &&
               (variable.isGiven || isAssignedAt(function, variable, at));
    });
    std::ranges::sort(living, {}, &LocalRange::index);
    std::vector<NamedValue> variables;
    variables.reserve(living.size());
    for (const LocalRange &variable : living)
        variables.push_back({variable.local->name, variable.local->type, frame.registers[variable.index]});
    return variables;
}

std::vector<NamedValue> fieldsOf(ClassTable &classes, Object *object)
{
    std::vector<NamedValue> fields;
    for (const Class *type = object->type; type; type = type->superclass) {
        auto place = fields.begin();
        for (Field *field : type->fields) {
            if (field->declaration && !field->isStatic())
                place = fields.insert(place, {field->name, classes.typeOf(field), object->fields()[field->slot]}) + 1;
        }
    }
    return fields;
}

int innermostLine(std::span<const Frame> frames, const std::function<bool(const QString &path)> &isWanted)
{
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        const Class *owner = frame->function->method->owner;
        if (!owner->isLibrary && owner->file && !frame->function->native && frame->line() > 0 &&
            isWanted(owner->file->path))
            return frame->line();
    }
    return 0;
}

} // namespace shufflescope::java
