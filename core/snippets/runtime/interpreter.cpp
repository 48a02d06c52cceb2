// The part of Runtime that runs instructions. A call in Java is no call in C++, so the machine's stack stays shallow.

#include "core/snippets/runtime/runtime.h"

#include "core/base/literals.h"
#include "core/snippets/library/library.h"
#include "core/snippets/runtime/arithmetic.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// Unwinding takes about as long as this many steps.
constexpr int stepsPerThrow = 100;

[[noreturn]] void stopRecursion()
{
    stop(Message("Java",
                 "The code passed the limit on call depth: more than %1 calls lie within one another. Is there a "
                 "recursion that never ends?")
             .arg(maxDepth));
}

} // namespace

inline void Runtime::push(const Function &function, Value *registers)
{
    if (m_frame == &m_frames.back())
        stopRecursion();
    ++m_frame;
    m_frame->function = &function;
    m_frame->registers = registers;
    m_frame->size = function.frameSize;
}

Value Runtime::call(const Function &function, std::initializer_list<Value> values)
{
    spendSteps(function.cost);
    std::copy(values.begin(), values.end(), arguments());
    return run(function);
}

// One switch over the common instructions is what makes this fast.
Value Runtime::run(const Function &function) // NOLINT(readability-function-size)
{
    Value *r = arguments();
    push(function, r);
    Frame *const entry = m_frame;
    const Instruction *next = function.code.data();
    while (true) {
        try {
            while (true) {
                const Instruction &in = *next++;
                switch (in.op) {
                case Op::AddInt:
                    r[in.a] = static_cast<std::int32_t>(r[in.b].whole + r[in.c].whole);
                    break;
                case Op::SubtractInt:
                    r[in.a] = static_cast<std::int32_t>(r[in.b].whole - r[in.c].whole);
                    break;
                case Op::Compare:
                    r[in.a] = threeWay(r[in.b], r[in.c]);
                    break;
                case Op::Divide:
                case Op::Remainder:
                    if (r[in.c].whole == 0)
                        raise(u"ArithmeticException", u"/ by zero"_s);
                    r[in.a] = compute(in.op, r[in.b], r[in.c]);
                    break;
                case Op::Move:
                    r[in.a] = r[in.b];
                    break;
                case Op::Constant:
                    r[in.a] = in.k;
                    break;
                case Op::GetField:
                    r[in.a] = nonNull(r[in.b]).parts[in.k.whole];
                    break;
                case Op::CompareFields:
                    r[in.a] = threeWay(nonNull(r[in.b]).parts[in.k.whole], nonNull(r[in.c]).parts[in.k.whole]);
                    break;
                case Op::Unbox:
                    r[in.a] = nonNull(r[in.b]).scalar;
                    break;
                case Op::Cast:
                    if (r[in.b].whole != 0 && r[in.b].object()->type != in.k.as<const Type>())
                        checkCast(r[in.b], in.k.as<const Type>());
                    r[in.a] = r[in.b];
                    break;
                case Op::Native: {
                    const auto *method = in.k.as<const LibraryMethod>();
                    r[in.a] = method->run({*this, r + in.b, *method});
                    break;
                }
                case Op::Jump:
                    next += in.a;
                    break;
                case Op::JumpIfZero:
                    if (r[in.b].whole == 0)
                        next += in.a;
                    break;
                case Op::JumpIfNotZero:
                    if (r[in.b].whole != 0)
                        next += in.a;
                    break;
                case Op::JumpIfLess:
                    if (r[in.b].whole < r[in.c].whole)
                        next += in.a;
                    break;
                case Op::JumpIfLessOrEqual:
                    if (r[in.b].whole <= r[in.c].whole)
                        next += in.a;
                    break;
                case Op::JumpIfEqual:
                    if (r[in.b].whole == r[in.c].whole)
                        next += in.a;
                    break;
                case Op::JumpIfNotEqual:
                    if (r[in.b].whole != r[in.c].whole)
                        next += in.a;
                    break;
                case Op::Loop:
                    spendSteps(in.k.whole);
                    collectIfDue();
                    next += in.a;
                    break;
                case Op::Call: {
                    const auto *callee = in.k.as<const Function>();
                    spendSteps(callee->cost);
                    collectIfDue();
                    m_frame->resume = next;
                    push(*callee, r + in.b);
                    r += in.b;
                    next = callee->code.data();
                    break;
                }
                case Op::Return: {
                    const Value result = r[in.b];
                    if (m_frame-- == entry) {
                        m_returnedLine = in.line;
                        return result;
                    }
                    r = m_frame->registers;
                    next = m_frame->resume;
                    r[next[-1].a] = result;
                    break;
                }
                default:
                    if (isArithmetic(in.op))
                        r[in.a] = compute(in.op, r[in.b], r[in.c]);
                    else
                        perform(in, r);
                }
            }
        } catch (Abrupt &abrupt) {
            next = unwind(abrupt, next, entry);
            if (next == nullptr)
                throw;
            r = m_frame->registers;
        } catch (...) {
            m_frame = entry - 1;
            throw;
        }
    }
}

const Instruction *Runtime::unwind(Abrupt &abrupt, const Instruction *next, const Frame *entry)
{
    budget.steps -= stepsPerThrow;
    while (true) {
        const Function &function = *m_frame->function;
        if (abrupt.location.line == 0 && next[-1].line > 0)
            abrupt.location = {{}, next[-1].line, 0, function.place};
        const auto index = next - 1 - function.code.data();
        for (const Handler &handler : function.handlers) {
            if (abrupt.exception != nullptr && index >= handler.begin && index < handler.end &&
                abrupt.exception->type->isA(handler.type)) {
                m_frame->registers[handler.exceptionRegister] = abrupt.exception;
                return &function.code[handler.target];
            }
        }
        if (m_frame-- == entry)
            return nullptr;
        next = m_frame->resume;
    }
}

void Runtime::perform(const Instruction &in, Value *r)
{
    const auto *type = in.k.as<const Type>();
    switch (in.op) {
    case Op::String:
        r[in.a] = stringConstant(in.k.whole);
        break;
    case Op::ClassObject:
        r[in.a] = classObject(type);
        break;
    case Op::GetStatic:
        r[in.a] = m_statics[in.k.whole];
        break;
    case Op::PutStatic:
        m_statics[in.k.whole] = r[in.a];
        break;
    case Op::PutField:
        nonNull(r[in.b]).parts[in.k.whole] = r[in.a];
        break;
    case Op::GetElement:
        r[in.a] = element(r[in.b], r[in.c]);
        break;
    case Op::PutElement: {
        Value &slot = element(r[in.b], r[in.c]);
        const Type *held = r[in.b].object()->type->element;
        if (held->isReference() && r[in.a].whole != 0 && !r[in.a].object()->type->isA(held))
            raise(u"ArrayStoreException", r[in.a].object()->type->qualifiedName);
        slot = r[in.a];
        break;
    }
    case Op::Length:
        r[in.a] = nonNull(r[in.b]).parts.size();
        break;
    case Op::Box:
        r[in.a] = box(type, r[in.b]);
        break;
    case Op::InstanceOf:
        r[in.a] = r[in.b].whole != 0 && r[in.b].object()->type->isA(type);
        break;
    case Op::Allocate:
        r[in.a] = allocate(type);
        break;
    case Op::NewArray:
        for (const Value length : std::span(r + in.b, in.c)) {
            if (length.whole < 0)
                raise(u"NegativeArraySizeException", QString::number(length.whole));
        }
        r[in.a] = newArrays(type, std::span(r + in.b, in.c));
        break;
    case Op::ArrayOf: {
        Object *array = newArray(type, in.c);
        std::copy_n(r + in.b, in.c, array->parts.begin());
        r[in.a] = array;
        break;
    }
    case Op::Concatenate: {
        Object *joined = allocate(builtins().string);
        r[in.b + in.c] = joined;
        for (int i = 0; i < in.c; ++i)
            appendString(*this, joined->units, (*in.k.as<const TypeList>())[i], r[in.b + i]);
        r[in.a] = joined;
        break;
    }
    case Op::HasNext:
        nonNull(r[in.b]);
        r[in.a] = host.hasNextValue();
        break;
    case Op::Next:
        nonNull(r[in.b]);
        if (!host.hasNextValue())
            raise(u"NoSuchElementException", u"iterate past last value"_s);
        r[in.a] = host.nextValue();
        break;
    case Op::Write:
        host.writeLine(*in.k.as<const TypeList>(), r + in.b);
        break;
    case Op::Emit:
        host.emitRecord(r + in.b);
        break;
    case Op::Initialise:
        initialise(type);
        break;
    case Op::Throw:
        throw Abrupt{&nonNull(r[in.b])};
    default:
        Q_UNREACHABLE();
    }
}

} // namespace shufflescope::snippets
