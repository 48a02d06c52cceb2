// Runs bytecode. A call from Java to Java pushes a Frame and stays in the same loop, so deep recursion needs no C++
// stack. Only a native that calls back, or a static initialiser, starts another loop above the first.

#include "core/base/literals.h"
#include "core/java/runtime/arithmetic.h"
#include "core/java/runtime/arrays.h"
#include "core/java/runtime/dispatch.h"
#include "core/java/step_watcher.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <utility>

namespace shufflescope::java {
namespace {

thread_local StepWatcher *stepWatcher = nullptr;

/// With `IsWatched` it tells the thread's StepWatcher what it does.
template <bool IsWatched> class Interpreter {
public:
    explicit Interpreter(Machine::State &state) : m_state(state), m_caller(state.top) {}

    void push(const Function &function, Value *registers)
    {
        const size_t spare = m_state.isOverflowing ? 1 : 100;
        if (m_state.top + spare >= &m_state.frameStore.back() ||
            static_cast<size_t>(registers - m_state.stack.get()) + function.frameSize + 300 * spare > stackValues)
            [[unlikely]]
            overflow();
        *++m_state.top = {&function, function.code.data(), registers};
    }

    void reportEntry() const
    {
        if constexpr (IsWatched)
            stepWatcher->entered(m_state);
    }

    [[noreturn]] void overflow()
    {
        if (m_state.isOverflowing)
            m_state.failOnLimit(Message("Java", "Too many calls are running inside one another."));
        const QScopedValueRollback overflowing(m_state.isOverflowing, true);
        m_state.machine.raise(u"java.lang.StackOverflowError"_s);
    }

    /// Runs the frame that has been pushed, until it returns.
    Value run()
    {
        while (true) {
            try {
                return execute();
            } catch (const Thrown &thrown) {
                if (!unwind(thrown.exception))
                    throw;
            }
        }
    }

private:
    /// Pops frames until one catches the exception, and moves that one to its handler.
    bool unwind(Object *exception)
    {
        constexpr int stepsForAnException = 200;
        m_state.stepsUntilCount -= stepsForAnException;
        for (Frame *&frame = m_state.top; frame > m_caller; --frame) {
            if constexpr (IsWatched)
                stepWatcher->threw(m_state, exception);
            const auto at = frame->at - frame->function->code.data();
            for (const Handler &handler : frame->function->handlers) {
                if (at >= handler.begin && at < handler.end &&
                    (!handler.type || m_state.classes.isSubclass(exception->type, handler.type))) {
                    frame->registers[handler.exceptionRegister] = exception;
                    frame->at = &frame->function->code[handler.target];
                    return true;
                }
            }
        }
        return false;
    }

    /// The only place where garbage is collected: every living object is then in a register or a root.
    Q_ALWAYS_INLINE void step()
    {
        if (--m_state.stepsUntilCount < 0) [[unlikely]]
            m_state.countSteps();
        if (m_state.heap.wantsCollection()) [[unlikely]]
            m_state.collectGarbage();
    }

    Q_ALWAYS_INLINE Object *present(Value reference) const
    {
        if (!reference.object()) [[unlikely]]
            raiseNullPointer();
        return reference.object();
    }

    [[noreturn]] Q_NEVER_INLINE void raiseNullPointer() const
    {
        m_state.machine.raise(u"java.lang.NullPointerException"_s);
    }

    Q_ALWAYS_INLINE bool isInstance(const Object *object, Class *type) const
    {
        return object->type == type || m_state.classes.isSubclass(object->type, type);
    }

    Q_ALWAYS_INLINE const Function &callee(const Instruction &call, const Value *arguments) const
    {
        auto *method = call.k.as<Method>();
        if (call.op != Op::Call) {
            Class *type = present(arguments[0])->type;
            if (call.op == Op::CallVirtual)
                return virtualCode(m_state, type, method);
        }
        return method->code ? *method->code : m_state.program.codeOf(*method);
    }

    Object *literal(int index) const
    {
        std::vector<Object *> &literals = m_state.literals;
        if (static_cast<size_t>(index) >= literals.size())
            literals.resize(index + 1);
        return literals[index] ? literals[index] : literals[index] = m_state.intern(m_state.classes.literal(index));
    }

    Q_NEVER_INLINE void reportReturn(const Function &function, const Instruction &at) const
    {
        // A bridge is not the method's own code.
        if (!function.method->owner->isLibrary && function.method->code == &function)
            m_state.returnWatcher(*function.method, function.lines[&at - function.code.data()]);
    }

    Q_NEVER_INLINE Object *concatenate(std::span<const Value> parts) const
    {
        const auto textOf = [](Value part) { return part.object() ? part.object()->text() : QStringView(u"null"); };
        qsizetype length = 0;
        for (const Value part : parts)
            length += textOf(part).size();
        Object *result = m_state.machine.newString(length);
        char16_t *end = result->elements<char16_t>().data();
        for (const Value part : parts)
            end = std::copy_n(textOf(part).utf16(), textOf(part).size(), end);
        return result;
    }

    /// The instructions that are rare, or slow in any case. None of them jumps.
    Q_NEVER_INLINE Value other(const Instruction &i, const Value *r) const
    {
        switch (i.op) {
        case Op::ClassObject:
            return m_state.classObject(i.k.as<Class>());
        case Op::NewArray:
            return newArrays(m_state, i.k.as<Class>(), {r + i.b, r + i.b + i.c});
        case Op::Concatenate:
            return concatenate({r + i.b, r + i.b + i.c});
        case Op::Cast:
            m_state.machine.raise(
                u"java.lang.ClassCastException"_s,
                u"class %1 cannot be cast to class %2"_s.arg(r[i.b].object()->type->name, i.k.as<Class>()->name));
        default:
            if (dividesWholes(i.op) && r[i.c].whole == 0)
                m_state.machine.raise(u"java.lang.ArithmeticException"_s, u"/ by zero"_s);
            return compute(i.op, r[i.b], r[i.c]);
        }
    }

    Value execute()
    {
        Frame *frame = m_state.top;
        const Instruction *next = frame->at;
        const Instruction *code = frame->function->code.data();
        Value *r = frame->registers;
        const auto resume = [&](int skipped) {
            frame = m_state.top;
            next = frame->at + skipped;
            code = frame->function->code.data();
            r = frame->registers;
        };
        while (true) {
            const Instruction &i = *(frame->at = next++);
            if (IsWatched && (stepWatcher->hearsLibrary || !frame->function->method->owner->isLibrary))
                stepWatcher->reached(m_state);
            // clang-format off
            switch (i.op) {
            case Op::AddInt: r[i.a] = compute(Op::AddInt, r[i.b], r[i.c]); break;
            case Op::SubtractInt: r[i.a] = compute(Op::SubtractInt, r[i.b], r[i.c]); break;
            case Op::MultiplyInt: r[i.a] = compute(Op::MultiplyInt, r[i.b], r[i.c]); break;
            case Op::ShiftLeftInt: r[i.a] = compute(Op::ShiftLeftInt, r[i.b], r[i.c]); break;
            case Op::ShiftUnsignedInt: r[i.a] = compute(Op::ShiftUnsignedInt, r[i.b], r[i.c]); break;
            case Op::Add: r[i.a] = compute(Op::Add, r[i.b], r[i.c]); break;
            case Op::And: r[i.a] = compute(Op::And, r[i.b], r[i.c]); break;
            case Op::Or: r[i.a] = compute(Op::Or, r[i.b], r[i.c]); break;
            case Op::ToByte: r[i.a] = compute(Op::ToByte, r[i.b], {}); break;
            case Op::AddIntConstant: r[i.a] = compute(Op::AddInt, r[i.b], i.k); break;
            case Op::Move: r[i.a] = r[i.b]; break;
            case Op::Constant: r[i.a] = i.k; break;
            case Op::String: r[i.a] = literal(i.k.integer()); break;
            case Op::GetStatic: r[i.a] = m_state.statics[i.k.whole]; break;
            case Op::PutStatic: m_state.statics[i.k.whole] = r[i.a]; break;
            case Op::GetField: r[i.a] = present(r[i.b])->fields()[i.k.whole]; break;
            case Op::PutField: present(r[i.b])->fields()[i.k.whole] = r[i.a]; break;
            case Op::GetElement: r[i.a] = elementOf(m_state, present(r[i.b]), static_cast<Type::Kind>(i.k.whole), r[i.c].integer()); break;
            case Op::PutElement: setElement(m_state, present(r[i.b]), static_cast<Type::Kind>(i.k.whole), r[i.c].integer(), r[i.a]); break;
            case Op::Length: r[i.a] = present(r[i.b])->length; break;
            case Op::InstanceOf: r[i.a] = r[i.b].object() && isInstance(r[i.b].object(), i.k.as<Class>()); break;
            case Op::Cast: r[i.a] = !r[i.b].object() || isInstance(r[i.b].object(), i.k.as<Class>()) ? r[i.b] : other(i, r); break;
            case Op::Allocate: r[i.a] = m_state.newObject(i.k.as<Class>()); break;
            case Op::Initialise: if (!m_state.isInitialised(i.k.as<Class>())) m_state.initialise(i.k.as<Class>()); break;
            case Op::Jump: next = code + i.a; break;
            case Op::JumpIfZero: if (r[i.b].whole == 0) next = code + i.a; break;
            case Op::JumpIfNotZero: if (r[i.b].whole != 0) next = code + i.a; break;
            case Op::JumpIfLess: if (r[i.b].whole < r[i.c].whole) next = code + i.a; break;
            case Op::JumpIfLessOrEqual: if (r[i.b].whole <= r[i.c].whole) next = code + i.a; break;
            case Op::JumpIfEqual: if (r[i.b].whole == r[i.c].whole) next = code + i.a; break;
            case Op::JumpIfNotEqual: if (r[i.b].whole != r[i.c].whole) next = code + i.a; break;
            case Op::Loop: step(); next = code + i.a; break;
            case Op::CallFinally: r[i.b] = next - code; next = code + i.a; break;
            case Op::EndFinally: next = code + r[i.b].whole; break;
            // clang-format on
            case Op::Call:
            case Op::CallDirect:
            case Op::CallVirtual:
                step();
                if (const Function &function = callee(i, r + i.b); function.native) {
                    r[i.a] = function.native(m_state.machine, r + i.b);
                } else if (function.returnedSlot >= 0 && (!IsWatched || function.method->owner->isLibrary)) {
                    r[i.a] = r[i.b].object()->fields()[function.returnedSlot];
                } else {
                    push(function, r + i.b);
                    reportEntry();
                    resume(0);
                }
                break;
            case Op::Return: {
                const Value result = r[i.b];
                if (m_state.returnWatcher) [[unlikely]]
                    reportReturn(*frame->function, i);
                if (--m_state.top == m_caller)
                    return result;
                resume(1);
                r[frame->at->a] = result;
                break;
            }
            case Op::Throw:
                if (Object *exception = present(r[i.b]); !unwind(exception))
                    throw Thrown{exception};
                resume(0);
                break;
            default:
                r[i.a] = other(i, r);
            }
        }
    }

    Machine::State &m_state;
    /// The frame below this loop's first.
    Frame *const m_caller;
};

template <bool IsWatched>
Q_ALWAYS_INLINE Value callOn(Machine::State &state, const Function &function, std::span<const Value> arguments)
{
    constexpr int deepestNesting = 100;
    Interpreter<IsWatched> interpreter(state);
    const QScopedValueRollback frames(state.top);
    const QScopedValueRollback deeper(state.nesting, state.nesting + 1);
    if (state.nesting > deepestNesting + (state.isOverflowing ? 10 : 0))
        interpreter.overflow();
    // One copy of the arguments keeps them alive for the caller, whatever the callee does with its parameters.
    Value *kept = state.top->registers + state.top->function->frameSize;
    interpreter.push(function, kept + arguments.size());
    std::ranges::copy(arguments, std::ranges::copy(arguments, kept).out);
    interpreter.reportEntry();
    return function.native ? function.native(state.machine, state.top->registers) : interpreter.run();
}

Q_NEVER_INLINE Value callWatched(Machine::State &state, const Function &function, std::span<const Value> arguments)
{
    const auto report = qScopeGuard([&] { stepWatcher->left(state); });
    return callOn<true>(state, function, arguments);
}

} // namespace

Value Machine::State::call(const Function &function, std::span<const Value> arguments)
{
    if (stepWatcher && !stepWatcher->isPaused) [[unlikely]]
        return callWatched(*this, function, arguments);
    return callOn<false>(*this, function, arguments);
}

StepWatcher::StepWatcher() : m_outer(std::exchange(stepWatcher, this))
{
}

StepWatcher::~StepWatcher()
{
    stepWatcher = m_outer;
}

StepWatcher *StepWatcher::current()
{
    return stepWatcher;
}

} // namespace shufflescope::java
