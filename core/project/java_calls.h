#pragma once

// Helpers for calling the classes of shufflescope.hadoop.

#include "core/base/literals.h"
#include "core/java/machine.h"

#include <algorithm>
#include <optional>

namespace shufflescope {

inline java::Method *hadoopMethod(const java::Machine &machine, QStringView className, const QString &name)
{
    return machine.program().libraryMethod(u"shufflescope.hadoop."_s + className.toString(), name);
}

/// Empty for null.
inline QString stringOf(java::Value string)
{
    return string.object() ? string.object()->text().toString() : QString();
}

inline QStringList stringsOf(java::Value array)
{
    QStringList texts;
    for (const java::Object *string :
         array.object() ? array.object()->elements<java::Object *>() : std::span<java::Object *>())
        texts += stringOf(string);
    return texts;
}

/// How a job fails whose code calls System.exit.
inline Error errorFor(const java::Exit &exit)
{
    return {Error::Kind::JobFailed, Message("Project", "The job's code called System.exit(%1).").arg(exit.status)};
}

/// Puts two keys for a raw comparator into the byte[] of `keys`, one after the other, and makes that larger if need be.
/// The second key does not start at 0, so a comparator that ignores its offsets goes wrong here as on Hadoop.
/// Behind the keys is some room, since there a comparator that reads too far finds a value.
inline java::Object *joinedKeys(java::Machine &machine, java::Machine::Root &keys, std::string_view a,
                                std::string_view b)
{
    constexpr qsizetype room = 64;
    if (const qsizetype needed = std::ssize(a) + std::ssize(b) + room; keys.get()->length < needed)
        keys.set(machine.newByteArray(needed + room));
    std::ranges::copy(b, std::ranges::copy(a, keys.get()->elements<char>().data()).out);
    return keys.get();
}

/// For Java that only describes something: if it fails in any way but by a cancellation, there is no result.
template <typename Code> auto attempt(const Code &code) -> std::optional<decltype(code())>
{
    try {
        return code();
    } catch (const java::Thrown &) {
        return std::nullopt;
    } catch (const java::Exit &) {
        return std::nullopt;
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        return std::nullopt;
    }
}

} // namespace shufflescope
