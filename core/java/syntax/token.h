#pragma once

#include "core/base/error.h"

namespace shufflescope::java {

/// A place in a source file. Lines and columns count from 1.
struct Position {
    /// The file's path, which its ParsedFile owns.
    const QString *file = nullptr;
    int line = 0;
    int column = 0;

    [[nodiscard]] Location location() const { return {file ? *file : QString(), line, column}; }
};

/// Throws the BadJob error that every mistake in a source file becomes.
[[noreturn]] inline void fail(Position at, const Message &cause)
{
    throw Error(Error::Kind::BadJob, cause, at.location());
}

struct Token {
    enum class Kind : std::uint8_t { Name, Keyword, Number, Character, String, Symbol, End };

    Kind kind = Kind::End;
    /// As it is written, quotes and all. A `>` always stands alone, since in `List<List<T>>` two of them are no shift.
    QStringView text;
    Position at;

    [[nodiscard]] bool is(QStringView spelling) const { return text == spelling; }
};

} // namespace shufflescope::java
