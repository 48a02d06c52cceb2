#pragma once

// Helpers for calling the classes of shufflescope.hadoop.

#include "core/base/literals.h"
#include "core/java/machine.h"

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
