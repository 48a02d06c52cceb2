#pragma once

// Seeks an order of some ties in which the solution writes a student's lines. It proposes an order for each run and
// hears how near that came. First it tries the orders that the student's lines imply. Then it goes two ways at once:
//
// - Climbing changes the best order so far a little, and keeps the change if more of the lines agree. It first swaps
//   records that have the same name, and then moves any one record.
// - Listing goes through all the orders as a dictionary would, from the best guess on. If a wrong line was written
//   after three records had been read, it is wrong in every order that starts with those three, so all of them are
//   passed over. A listing that comes to its end proves that there is no such order.

#include "core/marking/implied_order.h"
#include "core/marking/student_lines.h"

namespace shufflescope::marking {

class OrderSeeker {
public:
    enum class State { Seeking, Found, Impossible, GivenUp };

    /// What came of a proposed order.
    struct Outcome {
        bool isRight = false;
        Agreement agreement = {};
        /// How many records had been read at the last right line, and at the first wrong one, if that is known.
        int readWhileRight = 0;
        int readWhenWrong = std::numeric_limits<int>::max();
    };

    /// The listing is given up if it must take more than `mostRuns`.
    OrderSeeker(const ImpliedOrder &implied, int mostRuns) : m_implied(implied), m_mostRuns(mostRuns) {}

    /// The order of a tie for the present run.
    Arrangement propose(const Tie &tie);
    /// Ends a run.
    void hear(const Outcome &outcome);

    [[nodiscard]] Arrangement bestOrderOf(const Tie &tie) const;
    [[nodiscard]] State state() const { return m_state; }

private:
    enum class Way { Guessing, Climbing, Listing };
    struct OrderedTie {
        quint64 id = 0;
        int offset = 0;
        Arrangement order;
        /// For the listing, each item's letter in the dictionary.
        std::vector<int> ranks = {};
    };
    /// In the order in which a run meets them.
    using Orders = std::vector<OrderedTie>;

    struct Namesakes {
        quint64 tie = 0;
        std::pair<int, int> items;
    };

    [[nodiscard]] OrderedTie firstListed(const Tie &tie) const;
    bool planSwapOfNamesakes();
    void planClimb();
    void planListing(Orders orders, const Outcome &outcome);
    static const OrderedTie *find(const Orders &orders, const Tie &tie, size_t likelyIndex = 0);

    const ImpliedOrder &m_implied;
    int m_mostRuns;
    State m_state = State::Seeking;
    Way m_way = Way::Guessing;
    int m_guess = 0;
    Orders m_met;

    Orders m_best;
    std::optional<Agreement> m_bestAgreement;
    int m_bestGuess = 0;

    /// The next order of each way. None once it has given up.
    std::optional<Orders> m_climbed;
    std::optional<Orders> m_listed = Orders();
    std::vector<Namesakes> m_namesakes;
    size_t m_swap = 0;
    size_t m_swapsInVain = 0;
    qint64 m_move = 0;
    qint64 m_movesInVain = 0;
    int m_climbs = 0;
    int m_runs = 0;
};

} // namespace shufflescope::marking
