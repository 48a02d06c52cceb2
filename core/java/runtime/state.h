#pragma once

#include "core/java/machine.h"
#include "core/java/model/class_table.h"
#include "core/java/runtime/bytecode.h"
#include "core/java/runtime/heap.h"

namespace shufflescope::java {

/// One running call.
struct Frame {
    const Function *function = nullptr;
    /// The instruction that is running; null in a native.
    const Instruction *at = nullptr;
    Value *registers = nullptr;

    [[nodiscard]] int line() const { return at ? function->lines[at - function->code.data()] : 0; }
};

/// The inside of a machine.
struct Machine::State {
    enum class Initialisation : std::uint8_t { NotBegun, Begun, Failed };

    State(Machine &owner, Program &source, MachineOptions settings);

    // interpreter.cpp
    Value call(const Function &function, std::span<const Value> arguments);
    [[nodiscard]] std::span<const Frame> frames() const { return {frameStore.data() + 1, top + 1}; }

    // state.cpp
    Object *newObject(Class *type);
    Object *newArray(Class *type, qsizetype length);
    Object *classObject(Class *type);
    /// The one String with this text that literals share. It is `candidate`, if there is none yet.
    Object *intern(const QString &text, Object *candidate = nullptr);
    /// Runs the static initialisers of the class and its superclasses, unless that has begun.
    void initialise(Class *type);
    [[nodiscard]] bool isInitialised(const Class *type) const
    {
        return static_cast<size_t>(type->id) < initialisations.size() &&
               initialisations[type->id] == Initialisation::Begun;
    }
    /// Accounts for the steps since the last time, and notices a cancellation.
    void countSteps();
    void collectGarbage();
    [[noreturn]] void failOnLimit(const Message &cause) const;
    [[noreturn]] void raise(const QString &className, Class *parameter, Object *argument);

    Machine &machine;
    Program &program;
    ClassTable &classes;
    MachineOptions options;
    Heap heap;

    std::unique_ptr<Value[], void (*)(void *)> stack;
    /// The first is an empty one, below every call.
    std::vector<Frame> frameStore;
    Frame *top = nullptr;
    /// How deep C++ has called back into Java.
    int nesting = 0;
    /// A StackOverflowError is being made, for which the stack has some room to spare.
    bool isOverflowing = false;

    std::function<void(const Method &, int)> returnWatcher;

    std::vector<Value> statics;
    /// These two by Class::id.
    std::vector<Initialisation> initialisations;
    std::vector<Object *> classObjects;
    /// By ClassTable::literalIndex; null until it is used.
    std::vector<Object *> literals;
    QHash<QString, Object *> interned;
    std::list<Object *> roots;
    std::uint32_t hashesGiven = 0;

    /// Counts down at every step. When it is negative, countSteps() takes it from the rest of the allowance.
    std::int64_t stepsUntilCount = 0;
    std::int64_t stepsLeft = defaultSteps;
    std::int64_t stepsAllowed = defaultSteps;
};

constexpr size_t stackValues = 1 << 20;
constexpr size_t mostFrames = 10'000;

} // namespace shufflescope::java
