#include "core/java/machine.h"

#include "core/base/literals.h"
#include "core/java/model/members.h"
#include "core/java/runtime/dispatch.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

Object *fieldOf(ClassTable &classes, Object *exception, const QString &name)
{
    return exception->fields()[findField(classes, classes.library(u"java.lang.Throwable"_s), name)->slot].object();
}

Location userLocationOf(const Function &function, int line)
{
    const Class *owner = function.method->owner;
    return owner->isLibrary || line == 0 ? Location() : Location{owner->file->path, line};
}

/// A trace is a long[] with a function and a line for each call, the innermost first.
Location userLocationIn(Object *trace)
{
    const auto entries = trace ? trace->elements<std::int64_t>() : std::span<std::int64_t>();
    for (size_t i = 0; i < entries.size(); i += 2) {
        if (Location location = userLocationOf(*Value(entries[i]).as<Function>(), static_cast<int>(entries[i + 1]));
            !location.file.isEmpty())
            return location;
    }
    return {};
}

QString textOf(Machine &machine, Object *exception)
{
    const QString name = exception->type->name;
    try {
        const Object *text =
            machine.call(machine.program().libraryMethod(u"java.lang.Object"_s, u"toString"_s), {exception}).object();
        return text ? text->text().toString() : name;
    } catch (const Thrown &) {
        return name;
    }
}

} // namespace

Machine::Root::Root(Machine &machine, Object *object)
    : m_roots(machine.state().roots), m_place(m_roots.insert(m_roots.end(), object))
{
}

Machine::Root::~Root()
{
    m_roots.erase(m_place);
}

Machine::Machine(Program &program, MachineOptions options)
    : m_state(std::make_unique<State>(*this, program, std::move(options)))
{
}

Machine::~Machine() = default;

Program &Machine::program() const
{
    return m_state->program;
}

const MachineOptions &Machine::options() const
{
    return m_state->options;
}

Value Machine::call(Method *method, std::initializer_list<Value> arguments)
{
    if (!method->isStatic()) {
        const Object *receiver = arguments.begin()->object();
        if (!receiver)
            raise(u"java.lang.NullPointerException"_s);
        return m_state->call(method->isConstructor() ? program().codeOf(*method)
                                                     : virtualCode(*m_state, receiver->type, method),
                             arguments);
    }
    if (!m_state->isInitialised(method->owner)) {
        std::list<Root> kept;
        const Value *argument = arguments.begin();
        for (const Type *parameter : m_state->classes.withSignature(method)->parameters) {
            if (parameter->isReference())
                kept.emplace_back(*this, argument->object());
            ++argument;
        }
        m_state->initialise(method->owner);
    }
    return m_state->call(program().codeOf(*method), arguments);
}

void Machine::runMain(const QString &mainClass, const QStringList &arguments)
{
    call(program().mainMethod(mainClass), {newStrings(arguments)});
}

void Machine::allowSteps(std::int64_t steps)
{
    m_state->stepsLeft = m_state->stepsAllowed = steps;
}

void Machine::charge(std::int64_t steps)
{
    if ((m_state->stepsUntilCount -= steps) < 0)
        m_state->countSteps();
}

Object *Machine::newString(QStringView text)
{
    Object *string = newString(text.size());
    std::copy_n(text.utf16(), text.size(), string->elements<char16_t>().data());
    return string;
}

Object *Machine::newString(qsizetype length)
{
    return m_state->newArray(m_state->classes.string(), length);
}

Object *Machine::newArray(const QString &type, qsizetype length)
{
    return m_state->newArray(m_state->classes.library(type), length);
}

Object *Machine::newByteArray(qsizetype length)
{
    ClassTable &classes = m_state->classes;
    return m_state->newArray(classes.arrayOf(classes.primitive(Type::Kind::Byte)), length);
}

Object *Machine::newBytes(QByteArrayView bytes)
{
    Object *array = newByteArray(bytes.size());
    std::ranges::copy(bytes, array->elements<char>().data());
    return array;
}

Object *Machine::newStrings(const QStringList &texts)
{
    Object *array = m_state->newArray(m_state->classes.arrayOf(m_state->classes.string()), texts.size());
    std::ranges::transform(texts, array->elements<Object *>().data(),
                           [this](const QString &text) { return newString(text); });
    return array;
}

void Machine::raise(const QString &className, const QString &message)
{
    m_state->raise(className, m_state->classes.string(), message.isNull() ? nullptr : newString(message));
}

Location Machine::userLocation() const
{
    const std::span<const Frame> frames = m_state->frames();
    for (size_t depth = frames.size(); depth > 0; --depth) {
        const Frame &frame = frames[depth - 1];
        if (Location location = userLocationOf(*frame.function, frame.line()); !location.file.isEmpty())
            return location;
    }
    return {};
}

void Machine::watchReturns(std::function<void(const Method &method, int line)> watcher)
{
    m_state->returnWatcher = std::move(watcher);
}

Error Machine::errorFor(Object *exception)
{
    constexpr int mostCauses = 8;
    allowSteps();
    Root current(*this, exception);
    QStringList texts;
    Location location;
    while (current.get() && texts.size() < mostCauses) {
        if (Location own = userLocationIn(fieldOf(m_state->classes, current.get(), u"trace"_s)); !own.file.isEmpty())
            location = std::move(own);
        texts += textOf(*this, current.get());
        current.set(fieldOf(m_state->classes, current.get(), u"cause"_s));
    }
    Message message = Message::verbatim(texts.front());
    // A wrapper's text often has its cause's in it already.
    if (!texts.front().contains(texts.back()))
        message = Message("Java", "%1\nCaused by: %2").arg(message).arg(texts.back());
    Error error(Error::Kind::JobFailed, message, location);
    error.javaException = texts.front();
    return error;
}

} // namespace shufflescope::java
