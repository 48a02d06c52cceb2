#pragma once

#include "core/input/cell_value.h"

#include <algorithm>
#include <vector>

namespace shufflescope {

/// The types of the cells met in one column.
class TypeTally {
public:
    void add(std::string_view cell, DecimalMark mark);

    /// A column of mostly numbers is one of numbers, so that a damaged cell is reported and does not make the others
    /// sort as text. Ids count as numbers here.
    [[nodiscard]] bool isMostlyNumbers() const { return m_numbers > 0 && m_numbers >= m_texts; }
    /// How many cells are of the rarer kind, numbers or other text.
    [[nodiscard]] qint64 oddCells() const { return std::min(m_numbers, m_texts); }
    /// The narrowest type that holds all the numbers; String if most cells are none.
    [[nodiscard]] ScalarType numberType() const { return m_numbers > m_texts ? m_widest : ScalarType::String; }

    /// A cell that says more than its number does: 007, or 2024.10 beside 2024.1. Empty if there is none.
    [[nodiscard]] std::string cellThatNeedsText() const;
    /// Whether the cells sort as text as they would as numbers, so that nothing is lost by keeping them as text.
    [[nodiscard]] bool sortsAlikeAsText() const { return !m_wholePartsDiffer; }

    /// Whether some numbers, such as $1,200.50, can be read only with that mark stated.
    [[nodiscard]] bool needsStated(DecimalMark mark) const;

private:
    struct Spelling {
        double number;
        std::string cell;
    };

    void addNumber(std::string_view cell, ScalarType type, double number);

    qint64 m_numbers = 0;
    qint64 m_texts = 0;
    ScalarType m_widest = ScalarType::Int;
    std::string m_id;
    std::vector<Spelling> m_spellings;
    size_t m_wholePartWidth = 0;
    bool m_wholePartsDiffer = false;
    /// Of the cells that are numbers only with a stated mark: those that fit just one, and those that differ by it.
    bool m_isFormatted = false;
    bool m_showsPoint = false;
    bool m_showsComma = false;
    bool m_dependsOnMark = false;
};

} // namespace shufflescope
