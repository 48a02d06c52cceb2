#pragma once

#include "core/snippets/runtime/runtime.h"

namespace shufflescope::snippets {

/// Thrown for a regular expression or a format that cannot be used.
struct BadPattern {
    /// The simple name of Java's exception, and its message. Empty if the pattern is valid but outside the subset.
    QString exception;
    QString text;
    Message construct = {};

    /// As the exception, or else as a refusal.
    [[noreturn]] void raise(Runtime &runtime) const;
};

/// A java.util.regex pattern. QRegularExpression would not do: it reads some patterns differently, and it cannot be
/// made to count its work against the limit on steps, nor be cancelled.
class Regex {
public:
    /// Throws BadPattern.
    explicit Regex(QStringView pattern);

    /// The start and the end of the match and of each group, or -1 for a group that took no part.
    using Match = std::vector<int>;

    /// Finds the first match that starts at or after `from`; or, if `whole`, one that is all of `text`.
    bool find(Runtime &runtime, QStringView text, int from, Match &match, bool whole = false) const;
    [[nodiscard]] int groupCount() const { return m_groupCount; }
    /// The steps that it took to make.
    [[nodiscard]] qsizetype cost() const { return m_cost; }
    /// No pattern, valid or not, takes more steps to read.
    static constexpr int mostSteps = 20000;

    using Ranges = std::vector<std::pair<char32_t, char32_t>>;
    struct Step {
        enum class Kind { OneOf, Either, Jump, Save, LeaveIfStuck, Anchor };
        Kind kind = Kind::Jump;
        /// The set, the slot or the anchor's letter; for Either, how far on the preferred way lies.
        int first = 0;
        /// How far on the other way lies.
        int second = 0;
    };

private:
    std::vector<Step> m_code;
    std::vector<Ranges> m_sets;
    int m_groupCount = 0;
    int m_slotCount = 0;
    qsizetype m_cost = 0;
};

} // namespace shufflescope::snippets
