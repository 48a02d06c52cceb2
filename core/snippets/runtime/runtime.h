#pragma once

#include "core/base/cancellation.h"
#include "core/snippets/limits.h"
#include "core/snippets/runtime/bytecode.h"
#include "core/snippets/runtime/heap.h"

namespace shufflescope::snippets {

/// Thrown in C++ when the user's code ends abruptly.
struct Abrupt {
    /// The Java exception; null for a passed limit or a refusal, which no catch clause sees.
    Object *exception = nullptr;
    /// What to tell the user. For most exceptions it is empty, since their own text says it.
    Message message = {};
    /// The innermost line of the user's own, once it is known.
    Location location = {};
};

/// Ends the user's code with a message.
[[noreturn]] void stop(const Message &why);

/// What the code can do to the job around it.
class Host {
public:
    virtual ~Host() = default;
    virtual void emitRecord(const Value *fields) = 0;
    virtual void writeLine(const TypeList &types, const Value *cells) = 0;
    virtual bool hasNextValue() = 0;
    /// Requires hasNextValue().
    virtual Value nextValue() = 0;
    virtual void print(QStringView text) = 0;
};

/// Runs bytecode, and holds what a JVM would: the stack, the heap and the static fields. It also keeps the limits.
///
/// Dead objects are collected only as a function is entered, at the turn of a loop, and when asked. So C++ code may
/// hold a new object for as long as it calls no Java.
class Runtime {
public:
    /// What is left to one call of the user's code.
    struct Budget {
        std::int64_t steps = maxSteps;
        std::int64_t bytes = maxBytesPerCall;
    };

    Runtime(const Bytecode &bytecode, Host &host, Cancellation cancellation);

    /// Where to put the arguments for run().
    [[nodiscard]] Value *arguments() const { return m_frame->registers + m_frame->size; }
    /// Calls a function on the values at arguments(). Throws Abrupt, and whatever the host throws.
    Value run(const Function &function);
    /// The same from within the library, where it costs steps.
    Value call(const Function &function, std::initializer_list<Value> values);
    /// The line of the return that ended the last run().
    [[nodiscard]] int returnedLine() const { return m_returnedLine; }

    Budget budget;
    void spendSteps(std::int64_t steps)
    {
        budget.steps -= steps;
        if (budget.steps < 0 || m_cancellation.isRequested())
            interrupt();
    }
    /// For handling so many characters or elements.
    void spendWork(size_t amount) { spendSteps(static_cast<std::int64_t>(amount / workPerStep)); }
    /// To be called before the memory is taken.
    void spendBytes(std::int64_t bytes);
    void spendUnits(size_t count) { spendBytes(2 * static_cast<std::int64_t>(count)); }

    Heap heap;
    void collectIfDue()
    {
        if (heap.wantsCollection())
            collect();
    }
    /// Keeps an object for as long as the runtime lives.
    Object *pin(Object *object);

    /// An object with its fields at their defaults.
    Object *allocate(const Type *type);
    Object *newString(QStringView text);
    /// One of libraryLiterals, which is the same object as the user's literal of that text.
    Object *literal(QStringView text);
    Object *newArray(const Type *type, std::int64_t length);
    /// Integer.valueOf and its kin, with their caches.
    Object *box(const Type *type, Value value);
    /// The same, but null if the value is not one that Java caches.
    Object *cachedBox(const Type *type, Value value);
    Object *classObject(const Type *type);
    /// NullWritable.get() or the values of the group.
    Object *soleObject(const Type *type);
    /// Runs the static initialisers of a class, once.
    void initialise(const Type *type);

    /// A Java exception of this simple name. A null message is Java's null.
    Object &newException(QStringView className, const QString &message = {});
    [[noreturn]] void raise(QStringView className, const QString &message = {});
    Object &nonNull(Value reference)
    {
        if (reference.whole == 0)
            raiseNullPointer();
        return *reference.object();
    }
    void checkCast(Value reference, const Type *type);

    Host &host;

private:
    struct Frame {
        const Function *function = nullptr;
        Value *registers = nullptr;
        int size = 0;
        /// While it is calling, the instruction after the call.
        const Instruction *resume = nullptr;
    };

    void push(const Function &function, Value *registers);
    /// The instructions that are too rare or too large for the main loop.
    void perform(const Instruction &in, Value *r);
    /// Drops frames down to `entry` until one has a handler, and returns its first instruction; null if none has.
    const Instruction *unwind(Abrupt &abrupt, const Instruction *next, const Frame *entry);
    Value &element(Value array, Value index);
    Object *newArrays(const Type *type, std::span<const Value> lengths);
    Object *stringConstant(size_t index);
    void collect();
    [[noreturn]] void interrupt() const;
    [[noreturn]] void raiseNullPointer();

    const Bytecode &m_bytecode;
    Cancellation m_cancellation;
    std::vector<Value> m_registers;
    /// The first stands for the caller outside.
    std::array<Frame, maxDepth + 1> m_frames;
    Frame *m_frame = m_frames.data();
    int m_returnedLine = 0;
    std::vector<Value> m_statics;
    std::vector<bool> m_isInitialised;
    std::vector<Value> m_pinned;
    std::vector<Object *> m_strings;
    std::vector<Object *> m_boxes;
    std::map<const Type *, Object *> m_classObjects;
    std::map<const Type *, Object *> m_soleObjects;
};

} // namespace shufflescope::snippets
