#include "core/java/runtime/state.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"
#include "core/java/step_meter.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace shufflescope::java {
namespace {

Message memoryMessage(std::int64_t limit)
{
    return Message("Java",
                   "The program keeps more than %1 MiB of objects. Look for a list or a text that grows without end.")
        .arg(limit >> 20);
}

bool isDefault(const Method *method)
{
    return !method->isAbstract() && !method->isStatic();
}

} // namespace

// calloc leaves the stack's pages untouched until a call gets that deep.
Machine::State::State(Machine &owner, Program &source, MachineOptions settings)
    : machine(owner), program(source), classes(source.classes()), options(std::move(settings)),
      stack(static_cast<Value *>(std::calloc(stackValues, sizeof(Value))), std::free), frameStore(mostFrames),
      top(frameStore.data())
{
    static const Function empty;
    if (!stack)
        throw std::bad_alloc();
    *top = {&empty, nullptr, stack.get()};
    classes.layOut(classes.string());
}

Object *Machine::State::newObject(Class *type)
{
    if (type->slotCount < 0)
        classes.layOut(type);
    return heap.allocate(type, sizeof(Object) + type->slotCount * sizeof(Value));
}

Object *Machine::State::newArray(Class *type, qsizetype length)
{
    if (length < 0)
        machine.raise(u"java.lang.NegativeArraySizeException"_s, QString::number(length));
    const qint64 bytes = qint64{length} * type->elementBytes;
    // Some of what is in use is garbage, so here only a clear excess counts.
    if (bytes > options.heapBytes || length > std::numeric_limits<std::int32_t>::max() ||
        static_cast<qint64>(heap.bytesInUse()) + bytes > 2 * options.heapBytes)
        failOnLimit(memoryMessage(options.heapBytes));
    stepsUntilCount -= bytes / 64;
    Object *array = heap.allocate(type, sizeof(Object) + bytes);
    array->length = static_cast<std::int32_t>(length);
    return array;
}

Object *Machine::State::classObject(Class *type)
{
    if (std::ssize(classObjects) <= type->id)
        classObjects.resize(type->id + 1);
    if (!classObjects[type->id]) {
        classObjects[type->id] = newObject(classes.library(u"java.lang.Class"_s));
        classObjects[type->id]->fields()[0] = type;
    }
    return classObjects[type->id];
}

Object *Machine::State::intern(const QString &text, Object *candidate)
{
    if (Object *known = interned.value(text))
        return known;
    return interned[text] = candidate ? candidate : machine.newString(text);
}

void Machine::State::initialise(Class *type)
{
    if (isInitialised(type))
        return;
    initialisations.resize(std::max<size_t>(initialisations.size(), type->id + 1));
    if (initialisations[type->id] == Initialisation::Failed)
        machine.raise(u"java.lang.NoClassDefFoundError"_s, u"Could not initialize class "_s + type->name);
    classes.layOut(type);
    statics.resize(classes.staticCount());
    initialisations[type->id] = Initialisation::Begun;
    try {
        if (type->superclass)
            initialise(type->superclass);
        for (Class *ancestor : classes.ancestorsOf(type)) {
            if (!type->isInterface && ancestor->isInterface && std::ranges::any_of(ancestor->methods, isDefault))
                initialise(ancestor);
        }
        if (Method *initialiser = type->methodsByName.value(Method::staticInitialiserName.toString()))
            call(program.codeOf(*initialiser), {});
    } catch (const Thrown &thrown) {
        initialisations[type->id] = Initialisation::Failed;
        if (classes.isSubclass(thrown.exception->type, classes.library(u"java.lang.Error"_s)))
            throw;
        raise(u"java.lang.ExceptionInInitializerError"_s, classes.library(u"java.lang.Throwable"_s), thrown.exception);
    }
}

void Machine::State::countSteps()
{
    constexpr std::int64_t stepsBetweenCounts = 1 << 14;
    const std::int64_t taken = stepsBetweenCounts - std::exchange(stepsUntilCount, stepsBetweenCounts);
    stepsLeft -= taken;
    StepMeter::add(taken);
    options.cancellation.throwIfRequested();
    if (stepsLeft < 0) {
        failOnLimit(Message("Java", "The code took more than %1 million steps without getting anywhere, and was "
                                    "stopped. Look for a loop that never ends.")
                        .arg(stepsAllowed / 1'000'000));
    }
}

void Machine::State::collectGarbage()
{
    const auto mark = [this](const auto &values) {
        for (const auto value : values)
            heap.mark(value);
    };
    mark(std::span(stack.get(), top->registers + top->function->frameSize));
    mark(statics);
    mark(classObjects);
    mark(interned);
    mark(roots);
    heap.sweep();
    if (std::cmp_greater(heap.bytesInUse(), options.heapBytes))
        failOnLimit(memoryMessage(options.heapBytes));
}

void Machine::State::failOnLimit(const Message &cause) const
{
    throw Error(Error::Kind::JobFailed, cause, machine.userLocation());
}

void Machine::State::raise(const QString &className, Class *parameter, Object *argument)
{
    const Root kept(machine, argument);
    Class *type = classes.library(className);
    initialise(type);
    for (Method *constructor : type->methodsByName.values(MethodDeclaration::constructorName.toString())) {
        if (constructor->parameterCount() == 1 &&
            erasure(classes, classes.withSignature(constructor)->parameters[0]) == parameter) {
            Object *exception = newObject(type);
            call(program.codeOf(*constructor), std::array<Value, 2>{exception, argument});
            throw Thrown{exception};
        }
    }
    failOnLimit(Message("Java", "ShuffleScope's class library has no %1.")
                    .arg(className + u'(' + parameter->simpleName + u')'));
}

} // namespace shufflescope::java
