#include "core/marking/order_seeker.h"

namespace shufflescope::marking {
namespace {

constexpr int mostClimbs = 400;

qint64 moveCountOf(const Arrangement &order)
{
    return std::ssize(order) * std::ssize(order);
}

/// Move number `to * size + from` brings the item at `from` forward to `to`, or swaps it with a later one.
/// So the moves that fill the first place come first.
void applyMove(Arrangement &order, qint64 move)
{
    const auto to = order.begin() + move / std::ssize(order);
    const auto from = order.begin() + move % std::ssize(order);
    if (from > to)
        std::rotate(to, from, from + 1);
    else if (to - from > 1)
        std::iter_swap(from, to);
}

/// How many different items can stand in a place, once those before it are settled.
qsizetype choicesAt(const Arrangement &order, qsizetype place)
{
    return std::ssize(std::set<int>(order.begin() + place, order.end()));
}

} // namespace

const Arrangement *OrderSeeker::orderIn(const Orders &orders, const Tie &tie, size_t likelyIndex)
{
    if (likelyIndex < orders.size() && orders[likelyIndex].id == tie.id)
        return &orders[likelyIndex].order;
    const auto found = std::ranges::find(orders, tie.id, &OrderedTie::id);
    return found == orders.end() ? nullptr : &found->order;
}

Arrangement OrderSeeker::bestOrderOf(const Tie &tie) const
{
    const Arrangement *known = orderIn(m_best, tie);
    return known ? *known : m_implied.arrange(tie, m_bestGuess);
}

Arrangement OrderSeeker::propose(const Tie &tie)
{
    if (m_state != State::Seeking)
        return bestOrderOf(tie);
    Arrangement order;
    if (m_way == Way::Guessing)
        order = m_implied.arrange(tie, m_guess);
    else if (const Arrangement *planned = orderIn(m_way == Way::Climbing ? *m_climbed : *m_listed, tie, m_met.size()))
        order = *planned;
    else
        order = m_way == Way::Climbing ? bestOrderOf(tie) : tie.ascending;
    m_met.push_back({tie.id, tie.offset, order});
    return order;
}

void OrderSeeker::hear(const Outcome &outcome)
{
    if (m_state != State::Seeking)
        return;
    Orders met = std::exchange(m_met, {});
    const bool isBetter = outcome.isRight || m_bestAgreement < outcome.agreement;
    if (isBetter) {
        m_best = met;
        m_bestAgreement = outcome.agreement;
        m_bestGuess = m_way == Way::Guessing ? m_guess : m_bestGuess;
        m_movesInVain = 0;
    }
    if (outcome.isRight || met.empty() || outcome.readWhenWrong <= met.front().offset) {
        m_state = outcome.isRight ? State::Found : State::Impossible;
        return;
    }
    if (m_way == Way::Guessing && ++m_guess < ImpliedOrder::guesses)
        return;
    if (m_way == Way::Listing)
        planListing(std::move(met), outcome);
    if (m_way != Way::Listing || isBetter)
        planClimb();
    m_way = m_listed && (m_way != Way::Listing || !m_climbed) ? Way::Listing : Way::Climbing;
    if (m_state == State::Seeking && !m_listed && !m_climbed)
        m_state = State::GivenUp;
}

void OrderSeeker::planClimb()
{
    qint64 moves = 0;
    for (const OrderedTie &tie : m_best)
        moves += moveCountOf(tie.order);
    m_climbed.reset();
    while (m_climbs < mostClimbs && m_movesInVain++ < moves) {
        qint64 move = m_move++ % moves;
        size_t index = 0;
        for (; move >= moveCountOf(m_best[index].order); ++index)
            move -= moveCountOf(m_best[index].order);
        Arrangement order = m_best[index].order;
        applyMove(order, move);
        if (order != m_best[index].order) {
            m_climbed = m_best;
            (*m_climbed)[index].order = std::move(order);
            ++m_climbs;
            return;
        }
    }
}

void OrderSeeker::planListing(Orders orders, const Outcome &outcome)
{
    const auto placesRead = [](const OrderedTie &tie, int records) {
        return std::clamp<qsizetype>(qsizetype(records) - tie.offset, 0, std::ssize(tie.order));
    };
    // The orders of the records that were read between two lines must all be tried.
    qint64 leastRuns = 1;
    for (const OrderedTie &tie : orders) {
        for (qsizetype place = placesRead(tie, outcome.readWhileRight);
             place < placesRead(tie, outcome.readWhenWrong) && leastRuns <= m_mostRuns; ++place)
            leastRuns *= choicesAt(tie.order, place);
    }
    if (leastRuns > m_mostRuns) {
        m_listed.reset();
        return;
    }
    // A tie that is dropped here starts again from its ascending order.
    for (; !orders.empty(); orders.pop_back()) {
        Arrangement &order = orders.back().order;
        std::sort(order.begin() + placesRead(orders.back(), outcome.readWhenWrong), order.end(), std::greater());
        if (std::next_permutation(order.begin(), order.end())) {
            m_listed = std::move(orders);
            return;
        }
    }
    m_state = State::Impossible;
}

} // namespace shufflescope::marking
