#pragma once

#include "core/base/error.h"

namespace shufflescope::snippets {

/// A spot in the Java of a place. Columns count UTF-16 units from 1. Generated code has line 0.
struct Position {
    CodePlace place = CodePlace::Sort;
    int line = 0;
    int column = 0;

    [[nodiscard]] Location location() const { return {{}, line, column, place}; }
};

/// Throws BadJob for wrong Java.
[[noreturn]] void reject(Position at, const Message &why);

/// The sentence for valid Java outside the subset. `construct` names it: "a lambda expression".
Message refusal(const Message &construct);
[[noreturn]] void refuse(Position at, const Message &construct);

/// Throws BadJob if `depth` is beyond the limit.
void checkNesting(int depth, Position at);

/// Counts one level of recursion for as long as it lives.
class Nesting {
public:
    Nesting(int &depth, Position at) : m_depth(depth)
    {
        checkNesting(depth + 1, at);
        ++m_depth;
    }
    ~Nesting() { --m_depth; }
    Q_DISABLE_COPY_MOVE(Nesting)

private:
    int &m_depth;
};

} // namespace shufflescope::snippets
