// Runs bytecode. A call from Java to Java pushes a Frame and stays in the same loop, so deep recursion needs no C++
// stack. Only a native that calls back, or a static initialiser, starts another loop above the first.
//
// The loop is "threaded": in place of a switch, each instruction jumps straight to the code for the next, through a
// table of labels. That is an extension of GCC and Clang, and it saves two jumps for every instruction.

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

using JumpTable = std::array<const void *, opCount>;

JumpTable jumpTable(std::initializer_list<std::pair<Op, const void *>> labels, const void *forOthers)
{
    JumpTable table;
    table.fill(forOthers);
    for (const auto &[op, label] : labels)
        table.at(static_cast<size_t>(op)) = label;
    return table;
}

/// With `IsWatched` it tells the thread's StepWatcher what it does.
template <bool IsWatched> class Interpreter {
public:
    explicit Interpreter(Machine::State &state)
        : m_state(state), m_caller(state.top), m_lastFrame(&state.frameStore.back() - spareFrames()),
          m_lastRegister(state.stack.get() + stackValues - 300 * spareFrames())
    {
    }

    /// Gives the new top frame. `top` must be the machine's.
    Q_ALWAYS_INLINE Frame *push(Frame *top, const Function &function, Value *registers)
    {
        if (top >= m_lastFrame || function.frameSize > m_lastRegister - registers) [[unlikely]]
            overflow();
        top[1] = {&function, function.code.data(), registers};
        return m_state.top = top + 1;
    }

    void reportEntry() const
    {
        if constexpr (IsWatched)
            stepWatcher->entered(m_state);
    }

    [[noreturn]] Q_NEVER_INLINE void overflow()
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
    /// Room is kept for the loop that makes a StackOverflowError.
    [[nodiscard]] int spareFrames() const { return m_state.isOverflowing ? 1 : 100; }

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

    /// For a Cast or an InstanceOf.
    Q_ALWAYS_INLINE bool isInstance(const Instruction &test, const Object *object) const
    {
        if (object->type != test.lastClass) [[unlikely]] {
            test.lastAnswer = m_state.classes.isSubclass(object->type, test.k.as<Class>());
            test.lastClass = object->type;
        }
        return test.lastAnswer.whole != 0;
    }

    /// For a Call or a CallDirect.
    Q_ALWAYS_INLINE const Function *namedCallee(const Instruction &call) const
    {
        if (call.lastAnswer.whole == 0) [[unlikely]]
            call.lastAnswer = &m_state.program.codeOf(*call.k.as<Method>());
        return call.lastAnswer.as<Function>();
    }

    Q_ALWAYS_INLINE const Function *virtualCallee(const Instruction &call, const Object *receiver) const
    {
        if (receiver->type != call.lastClass) [[unlikely]] {
            call.lastAnswer = &virtualCode(m_state, receiver->type, call.k.as<Method>());
            call.lastClass = receiver->type;
        }
        return call.lastAnswer.as<Function>();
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

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_GCC("-Wpedantic")
    QT_WARNING_DISABLE_CLANG("-Wgnu-label-as-value")
    Value execute()
    {
        // clang-format off
        static const JumpTable labels = jumpTable({
            {Op::AddInt, &&AddInt}, {Op::SubtractInt, &&SubtractInt}, {Op::MultiplyInt, &&MultiplyInt},
            {Op::ShiftLeftInt, &&ShiftLeftInt}, {Op::ShiftRightInt, &&ShiftRightInt},
            {Op::ShiftUnsignedInt, &&ShiftUnsignedInt}, {Op::Add, &&Add}, {Op::Subtract, &&Subtract}, {Op::And, &&And},
            {Op::Or, &&Or}, {Op::ToByte, &&ToByte}, {Op::ToInt, &&ToInt}, {Op::AddIntConstant, &&AddIntConstant},
            {Op::Move, &&Move}, {Op::Constant, &&Constant}, {Op::String, &&String}, {Op::GetStatic, &&GetStatic},
            {Op::PutStatic, &&PutStatic}, {Op::GetField, &&GetField}, {Op::PutField, &&PutField},
            {Op::GetElement, &&GetElement}, {Op::PutElement, &&PutElement}, {Op::Length, &&Length},
            {Op::InstanceOf, &&InstanceOf}, {Op::Cast, &&Cast}, {Op::Allocate, &&Allocate},
            {Op::Initialise, &&Initialise}, {Op::Jump, &&Jump}, {Op::JumpIfZero, &&JumpIfZero},
            {Op::JumpIfNotZero, &&JumpIfNotZero}, {Op::JumpIfLess, &&JumpIfLess},
            {Op::JumpIfLessOrEqual, &&JumpIfLessOrEqual}, {Op::JumpIfEqual, &&JumpIfEqual},
            {Op::JumpIfNotEqual, &&JumpIfNotEqual}, {Op::Loop, &&Loop}, {Op::CallFinally, &&CallFinally},
            {Op::EndFinally, &&EndFinally}, {Op::Call, &&Call}, {Op::CallDirect, &&CallDirect},
            {Op::CallVirtual, &&CallVirtual}, {Op::Return, &&Return}, {Op::Throw, &&Throw},
        }, &&Other);
        // clang-format on
        Frame *frame = m_state.top;
        const Instruction *next = frame->at;
        const Instruction *code = frame->function->code.data();
        Value *r = frame->registers;
        const Function *callee = nullptr;
        while (true) {
            const Instruction *const i = frame->at = next++;
            if (IsWatched && (stepWatcher->hearsLibrary || !frame->function->method->owner->isLibrary))
                stepWatcher->reached(m_state);
            goto *labels[static_cast<size_t>(i->op)];
            // clang-format off
        AddInt: r[i->a] = compute(Op::AddInt, r[i->b], r[i->c]); continue;
        SubtractInt: r[i->a] = compute(Op::SubtractInt, r[i->b], r[i->c]); continue;
        MultiplyInt: r[i->a] = compute(Op::MultiplyInt, r[i->b], r[i->c]); continue;
        ShiftLeftInt: r[i->a] = compute(Op::ShiftLeftInt, r[i->b], r[i->c]); continue;
        ShiftRightInt: r[i->a] = compute(Op::ShiftRightInt, r[i->b], r[i->c]); continue;
        ShiftUnsignedInt: r[i->a] = compute(Op::ShiftUnsignedInt, r[i->b], r[i->c]); continue;
        Add: r[i->a] = compute(Op::Add, r[i->b], r[i->c]); continue;
        Subtract: r[i->a] = compute(Op::Subtract, r[i->b], r[i->c]); continue;
        And: r[i->a] = compute(Op::And, r[i->b], r[i->c]); continue;
        Or: r[i->a] = compute(Op::Or, r[i->b], r[i->c]); continue;
        ToByte: r[i->a] = compute(Op::ToByte, r[i->b], {}); continue;
        ToInt: r[i->a] = compute(Op::ToInt, r[i->b], {}); continue;
        AddIntConstant: r[i->a] = compute(Op::AddInt, r[i->b], i->k); continue;
        Move: r[i->a] = r[i->b]; continue;
        Constant: r[i->a] = i->k; continue;
        String: r[i->a] = literal(i->k.integer()); continue;
        GetStatic: r[i->a] = m_state.statics[i->k.whole]; continue;
        PutStatic: m_state.statics[i->k.whole] = r[i->a]; continue;
        GetField: r[i->a] = present(r[i->b])->fields()[i->k.whole]; continue;
        PutField: present(r[i->b])->fields()[i->k.whole] = r[i->a]; continue;
        GetElement: r[i->a] = elementOf(m_state, present(r[i->b]), static_cast<Type::Kind>(i->k.whole), r[i->c].integer()); continue;
        PutElement: setElement(m_state, present(r[i->b]), static_cast<Type::Kind>(i->k.whole), r[i->c].integer(), r[i->a]); continue;
        Length: r[i->a] = present(r[i->b])->length; continue;
        InstanceOf: r[i->a] = r[i->b].object() && isInstance(*i, r[i->b].object()); continue;
        Cast: r[i->a] = !r[i->b].object() || isInstance(*i, r[i->b].object()) ? r[i->b] : other(*i, r); continue;
        Allocate: r[i->a] = m_state.newObject(i->k.as<Class>()); continue;
        Initialise: if (!m_state.isInitialised(i->k.as<Class>())) m_state.initialise(i->k.as<Class>()); continue;
        Jump: next = code + i->a; continue;
        JumpIfZero: if (r[i->b].whole == 0) next = code + i->a; continue;
        JumpIfNotZero: if (r[i->b].whole != 0) next = code + i->a; continue;
        JumpIfLess: if (r[i->b].whole < r[i->c].whole) next = code + i->a; continue;
        JumpIfLessOrEqual: if (r[i->b].whole <= r[i->c].whole) next = code + i->a; continue;
        JumpIfEqual: if (r[i->b].whole == r[i->c].whole) next = code + i->a; continue;
        JumpIfNotEqual: if (r[i->b].whole != r[i->c].whole) next = code + i->a; continue;
        Loop: step(); next = code + i->a; continue;
        CallFinally: r[i->b] = next - code; next = code + i->a; continue;
        EndFinally: next = code + r[i->b].whole; continue;
        Other: r[i->a] = other(*i, r); continue;
        Call: step(); callee = namedCallee(*i); goto Enter;
        CallDirect: step(); present(r[i->b]); callee = namedCallee(*i); goto Enter;
        CallVirtual: step(); callee = virtualCallee(*i, present(r[i->b])); goto Enter;
        // clang-format on
        Enter:
            if (callee->native) {
                r[i->a] = callee->native(m_state.machine, r + i->b);
            } else if (callee->returnedSlot >= 0 && (!IsWatched || callee->method->owner->isLibrary)) {
                r[i->a] = r[i->b].object()->fields()[callee->returnedSlot];
            } else {
                frame = push(frame, *callee, r += i->b);
                next = code = callee->code.data();
                reportEntry();
            }
            continue;
        Return:
            if (m_state.returnWatcher) [[unlikely]]
                reportReturn(*frame->function, *i);
            if ((m_state.top = --frame) == m_caller)
                return r[i->b];
            frame->registers[frame->at->a] = r[i->b];
            next = frame->at + 1;
            code = frame->function->code.data();
            r = frame->registers;
            continue;
        Throw:
            if (Object *exception = present(r[i->b]); !unwind(exception))
                throw Thrown{exception};
            frame = m_state.top;
            next = frame->at;
            code = frame->function->code.data();
            r = frame->registers;
        }
    }
    QT_WARNING_POP

    Machine::State &m_state;
    /// The frame below this loop's first.
    Frame *const m_caller;
    const Frame *const m_lastFrame;
    const Value *const m_lastRegister;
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
    interpreter.push(state.top, function, kept + arguments.size());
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
