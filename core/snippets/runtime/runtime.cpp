#include "core/snippets/runtime/runtime.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

/// About what a small object takes in a JVM.
constexpr std::int64_t headerBytes = 32;
constexpr size_t cachedPerType = 256;

} // namespace

void stop(const Message &why)
{
    throw Abrupt{nullptr, why};
}

Runtime::Runtime(const Bytecode &bytecode, Host &runtimeHost, Cancellation cancellation)
    : host(runtimeHost), m_bytecode(bytecode), m_cancellation(std::move(cancellation)), m_statics(bytecode.staticCount),
      m_isInitialised(bytecode.classCount), m_strings(bytecode.strings.size())
{
    // The registers never move, so that the library can point to its arguments while it calls Java.
    size_t largest = 4;
    for (const Function &function : bytecode.functions)
        largest = std::max<size_t>(largest, function.frameSize);
    m_registers.resize(largest * m_frames.size());
    m_frame->registers = m_registers.data();
}

void Runtime::interrupt() const
{
    m_cancellation.throwIfRequested();
    stop(
        Message("Java", "The code passed the limit of 10 million steps in one call. Is there a loop that never ends?"));
}

void Runtime::spendBytes(std::int64_t bytes)
{
    budget.bytes -= bytes;
    if (budget.bytes < 0) {
        stop(Message("Java", "The code passed the limit on memory: %1 MiB of strings and arrays in one call.")
                 .arg(maxBytesPerCall / mebibyte));
    }
    heap.grow(bytes);
}

void Runtime::collect()
{
    if (heap.collect({std::span(m_registers.data(), arguments()), m_statics, m_pinned}) > maxKeptBytes) {
        stop(Message("Java", "The code passed the limit on memory: it keeps more than %1 MiB of objects at once.")
                 .arg(maxKeptBytes / mebibyte));
    }
}

Object *Runtime::pin(Object *object)
{
    m_pinned.emplace_back(object);
    return object;
}

Object *Runtime::allocate(const Type *type)
{
    spendBytes(headerBytes + type->slotCount * static_cast<std::int64_t>(sizeof(Value)));
    Object *object = heap.allocate(type);
    object->parts.resize(type->slotCount);
    return object;
}

Object *Runtime::newString(QStringView text)
{
    spendUnits(text.size());
    Object *string = allocate(builtins().string);
    string->units.assign(text.utf16(), text.size());
    return string;
}

Object *Runtime::stringConstant(size_t index)
{
    if (m_strings[index] == nullptr)
        m_strings[index] = pin(newString(m_bytecode.strings[index]));
    return m_strings[index];
}

Object *Runtime::literal(QStringView text)
{
    return stringConstant(std::find(libraryLiterals.begin(), libraryLiterals.end(), text) - libraryLiterals.begin());
}

Object *Runtime::newArray(const Type *type, std::int64_t length)
{
    const bool isWide = type->element->kind == Kind::Long || type->element->kind == Kind::Double;
    spendBytes(length * (isWide ? 8 : 4));
    heap.grow(length * (isWide ? 0 : 4));
    Object *array = allocate(type);
    array->parts.resize(length);
    return array;
}

Object *Runtime::newArrays(const Type *type, std::span<const Value> lengths)
{
    Object *array = newArray(type, lengths.front().whole);
    if (lengths.size() > 1) {
        for (Value &slot : array->parts)
            slot = newArrays(type->element, lengths.subspan(1));
    }
    return array;
}

Object *Runtime::cachedBox(const Type *type, Value value)
{
    if (type->element->isFraction() || value.whole < -128 || value.whole > 127)
        return nullptr;
    m_boxes.resize((static_cast<size_t>(Kind::Boolean) + 1) * cachedPerType);
    Object *&cached = m_boxes[static_cast<size_t>(type->element->kind) * cachedPerType + (value.whole + 128)];
    if (cached == nullptr) {
        cached = pin(heap.allocate(type));
        cached->scalar = value;
    }
    return cached;
}

Object *Runtime::box(const Type *type, Value value)
{
    if (Object *cached = cachedBox(type, value))
        return cached;
    Object *made = allocate(type);
    made->scalar = value;
    return made;
}

Object *Runtime::classObject(const Type *type)
{
    Object *&known = m_classObjects[type];
    if (known == nullptr) {
        known = pin(heap.allocate(builtins().named(u"Class")));
        known->scalar = type;
    }
    return known;
}

Object *Runtime::soleObject(const Type *type)
{
    Object *&known = m_soleObjects[type];
    if (known == nullptr)
        known = pin(heap.allocate(type));
    return known;
}

void Runtime::initialise(const Type *type)
{
    if (m_isInitialised[type->classIndex])
        return;
    m_isInitialised[type->classIndex] = true;
    call(*type->initialiseClass, {});
}

Object &Runtime::newException(QStringView className, const QString &message)
{
    Object *exception = allocate(builtins().named(className));
    exception->parts = {message.isNull() ? Value() : Value(newString(message))};
    return *exception;
}

void Runtime::raise(QStringView className, const QString &message)
{
    throw Abrupt{&newException(className, message)};
}

void Runtime::raiseNullPointer()
{
    throw Abrupt{
        &newException(u"NullPointerException"),
        Message("Java", "java.lang.NullPointerException: a value is null where an object or a number is needed.")};
}

void Runtime::checkCast(Value reference, const Type *type)
{
    const Object *object = reference.object();
    if (object != nullptr && !object->type->isA(type)) {
        raise(u"ClassCastException",
              u"class %1 cannot be cast to class %2"_s.arg(object->type->qualifiedName, type->qualifiedName));
    }
}

Value &Runtime::element(Value array, Value index)
{
    std::vector<Value> &elements = nonNull(array).parts;
    if (index.whole < 0 || index.whole >= std::ssize(elements)) {
        raise(u"ArrayIndexOutOfBoundsException",
              u"Index %1 out of bounds for length %2"_s.arg(index.whole).arg(elements.size()));
    }
    return elements[index.whole];
}

} // namespace shufflescope::snippets
