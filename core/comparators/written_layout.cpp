// Only the calls that are given the stream can add to a key's bytes, and which values they write does not matter here.
// So this follows the stream through `write`, along both ways of every branch, and lists what is called on it. All ways
// must give the same list. A way that throws makes no record, and so does not count.

#include "core/comparators/written_layout.h"

#include "core/base/literals.h"
#include "core/comparators/symbol.h"
#include "core/java/model/members.h"
#include "core/java/runtime/bytecode.h"

#include <algorithm>

namespace shufflescope {
namespace {

using java::Instruction;
using java::Method;
using java::Op;
using symbolic::require;

class LayoutWalk {
public:
    /// What a register holds.
    enum class Holds { Anything, Key, Stream };

    LayoutWalk(java::Program &program, java::Class *keyClass)
        : m_program(program), m_classes(program.classes()), m_keyClass(keyClass)
    {
    }

    /// What a call writes. Throws CannotFollow.
    KeyLayout call(Op op, Method *method, std::span<const Holds> arguments)
    {
        if (std::ranges::count(arguments, Holds::Stream) == 0)
            return {};
        if (op != Op::Call && arguments.front() == Holds::Stream) {
            const auto type = method->name.startsWith(u"write") ? storedNamed(method->name.mid(5)) : std::nullopt;
            require(type.has_value());
            return {*type};
        }
        if (op == Op::CallVirtual)
            method = arguments.front() == Holds::Key ? java::findImplementation(m_classes, m_keyClass, method)
                                                     : onlyImplementationOf(method);
        require(method != nullptr);
        if (method->owner->isLibrary && method->owner->name == u"org.apache.hadoop.io.Text") {
            require(method->name == u"write" || method->name == u"writeString");
            return {Stored::Text};
        }
        const java::Function &function = m_program.codeOf(*method);
        // After a catch, part of a field may have been written.
        require(!function.native && function.handlers.empty());
        std::vector<Holds> registers(function.frameSize);
        std::ranges::copy(arguments, registers.begin());
        const std::optional<KeyLayout> layout = writtenFrom(function, 0, registers);
        require(layout.has_value());
        return *layout;
    }

private:
    /// A field may hold an object of any subclass. Of the library's classes, only Hadoop's own Writables are known to
    /// have none that the program has yet to load.
    Method *onlyImplementationOf(Method *method)
    {
        const java::Class *owner = method->owner;
        const bool isKnown = !owner->isLibrary || (owner->package() == u"org.apache.hadoop.io" && !owner->isInterface);
        return isKnown && !method->isAbstract() && m_classes.namesakesBelow(method).isEmpty() ? method : nullptr;
    }

    /// What the function writes from the instruction `next` on. Unset if it always throws.
    std::optional<KeyLayout> writtenFrom(const java::Function &function, int next, std::vector<Holds> registers)
    {
        KeyLayout layout;
        const auto append = [&](const KeyLayout &more) { layout.insert(layout.end(), more.begin(), more.end()); };
        while (true) {
            const Instruction &i = function.code[next++];
            require(--m_stepsLeft > 0);
            if (i.op == Op::Return) {
                require(function.method->result->kind == java::Type::Kind::Void || registers[i.b] != Holds::Stream);
                return layout;
            }
            if (i.op == Op::Throw)
                return std::nullopt;
            if (i.op == Op::Jump) {
                next = i.a;
            } else if (i.op >= Op::JumpIfZero && i.op <= Op::JumpIfNotEqual) {
                const std::optional<KeyLayout> jumping = writtenFrom(function, i.a, registers);
                const std::optional<KeyLayout> staying = writtenFrom(function, next, registers);
                if (!jumping && !staying)
                    return std::nullopt;
                require(!jumping || !staying || *jumping == *staying);
                append(jumping ? *jumping : *staying);
                return layout;
            } else if (i.op >= Op::Call && i.op <= Op::CallVirtual) {
                append(call(i.op, i.k.as<Method>(), std::span(registers).subspan(i.b, i.c)));
                registers[i.a] = Holds::Anything;
            } else if (i.op >= Op::PutStatic && i.op <= Op::PutElement) {
                require(registers[i.a] != Holds::Stream);
            } else if (i.op != Op::Initialise) {
                require(i.op < Op::Jump);
                registers[i.a] = i.op == Op::Move || i.op == Op::Cast ? registers[i.b] : Holds::Anything;
            }
        }
    }

    java::Program &m_program;
    java::ClassTable &m_classes;
    java::Class *m_keyClass;
    /// It also bounds the depth of the recursion.
    int m_stepsLeft = 2000;
};

} // namespace

KeyLayout writtenLayout(java::Program &program, java::Class *keyClass)
{
    using Holds = LayoutWalk::Holds;
    Method *write = program.libraryMethod(u"org.apache.hadoop.io.Writable"_s, u"write"_s);
    return LayoutWalk(program, keyClass).call(Op::CallVirtual, write, std::array{Holds::Key, Holds::Stream});
}

std::optional<Stored> storedNamed(QStringView ending)
{
    constexpr std::array<QStringView, 9> endings = {u"Boolean", u"Byte",  u"Short",  u"Char", u"Int",
                                                    u"Long",    u"Float", u"Double", u"UTF"};
    const auto *found = std::ranges::find(endings, ending);
    return found == endings.end() ? std::nullopt : std::optional(static_cast<Stored>(found - endings.begin()));
}

} // namespace shufflescope
