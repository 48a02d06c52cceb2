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

const OrderSeeker::OrderedTie *OrderSeeker::find(const Orders &orders, const Tie &tie, size_t likelyIndex)
{
    if (likelyIndex < orders.size() && orders[likelyIndex].id == tie.id)
        return &orders[likelyIndex];
    const auto found = std::ranges::find(orders, tie.id, &OrderedTie::id);
    return found == orders.end() ? nullptr : &*found;
}

Arrangement OrderSeeker::bestOrderOf(const Tie &tie) const
{
    const OrderedTie *known = find(m_best, tie);
    return known ? known->order : m_implied.arrange(tie, m_bestGuess);
}

Arrangement OrderSeeker::propose(const Tie &tie)
{
    if (m_state != State::Seeking)
        return bestOrderOf(tie);
    // Most searches end with the first guess, and need none of these.
    if (m_way == Way::Guessing && m_guess == 1) {
        for (const std::pair<int, int> &items : m_implied.namesakesOf(tie))
            m_namesakes.push_back({tie.id, items});
    }
    if (m_way == Way::Guessing)
        m_met.push_back({tie.id, tie.offset, m_implied.arrange(tie, m_guess)});
    else if (const OrderedTie *planned = find(m_way == Way::Climbing ? *m_climbed : *m_listed, tie, m_met.size()))
        m_met.push_back(*planned);
    else
        m_met.push_back(m_way == Way::Climbing ? OrderedTie{tie.id, tie.offset, bestOrderOf(tie)} : firstListed(tie));
    return m_met.back().order;
}

OrderSeeker::OrderedTie OrderSeeker::firstListed(const Tie &tie) const
{
    OrderedTie listed{tie.id, tie.offset, bestOrderOf(tie), std::vector<int>(tie.items.size())};
    for (int place = static_cast<int>(listed.order.size()) - 1; place >= 0; --place)
        listed.ranks[listed.order[place]] = place;
    std::ranges::sort(listed.order, {}, [&](int item) { return listed.ranks[item]; });
    return listed;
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
        m_swapsInVain = 0;
    }
    if (outcome.isRight || met.empty() || outcome.readWhenWrong <= met.front().offset) {
        m_state = outcome.isRight ? State::Found : State::Impossible;
        return;
    }
    if (m_way == Way::Guessing && ++m_guess < ImpliedOrder::guesses)
        return;
    if (m_way == Way::Listing)
        planListing(std::move(met), outcome);
    if ((m_way != Way::Listing || isBetter) && !planSwapOfNamesakes())
        planClimb();
    // Where the listing can be done at all, it is the surer way.
    m_way = m_listed && (++m_runs % 4 != 0 || !m_climbed) ? Way::Listing : Way::Climbing;
    if (m_state == State::Seeking && !m_listed && !m_climbed)
        m_state = State::GivenUp;
}

bool OrderSeeker::planSwapOfNamesakes()
{
    while (m_swapsInVain++ < m_namesakes.size()) {
        const Namesakes &swap = m_namesakes[m_swap++ % m_namesakes.size()];
        Orders orders = m_best;
        if (const auto tie = std::ranges::find(orders, swap.tie, &OrderedTie::id); tie != orders.end()) {
            std::iter_swap(std::ranges::find(tie->order, swap.items.first),
                           std::ranges::find(tie->order, swap.items.second));
            m_climbed = std::move(orders);
            return true;
        }
    }
    return false;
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
    // A tie that is dropped here starts again from its first order.
    for (; !orders.empty(); orders.pop_back()) {
        Arrangement &order = orders.back().order;
        const auto rankOf = [&](int item) { return orders.back().ranks[item]; };
        std::ranges::sort(order.begin() + placesRead(orders.back(), outcome.readWhenWrong), order.end(), std::greater(),
                          rankOf);
        if (std::ranges::next_permutation(order, {}, rankOf).found) {
            m_listed = std::move(orders);
            return;
        }
    }
    m_state = State::Impossible;
}

} // namespace shufflescope::marking
