// No number of keys can show that a reducer is out of reach: the one key that leads there may be missing. So
// getPartition is run once for all keys. Each register holds a number or "unknown". The count of reducers is known,
// and whatever comes from the key, a field or a call is not. A branch on an unknown goes both ways, and `unknown % 3`
// or `unknown & 2` goes on with each result that it can have. If every path then returns a known number, those are all
// that there are. Whatever this cannot follow ends the search with no verdict.

#include "core/findings/project/reachable_partitions.h"

#include "core/base/literals.h"
#include "core/java/model/members.h"
#include "core/java/runtime/arithmetic.h"

#include <algorithm>

namespace shufflescope::checks {
namespace {

using java::Op;
using Number = std::optional<qint64>;

constexpr size_t mostStates = 50'000;
constexpr qint64 widestFork = 256;

struct State {
    int at = 0;
    std::vector<Number> registers;

    bool operator<(const State &other) const { return std::tie(at, registers) < std::tie(other.at, other.registers); }
};

class PartitionSearch {
public:
    explicit PartitionSearch(const java::Function &function) : m_function(function) {}

    std::optional<ReachablePartitions> from(State start)
    {
        go(std::move(start));
        while (!m_waiting.empty()) {
            const State state = std::move(m_waiting.back());
            m_waiting.pop_back();
            if (m_seen.size() > mostStates || !step(state))
                return std::nullopt;
        }
        return m_reach;
    }

private:
    void go(State state)
    {
        if (m_seen.insert(state).second)
            m_waiting.push_back(std::move(state));
    }

    void goTo(State state, int target)
    {
        state.at = target;
        go(std::move(state));
    }

    void assign(State state, Number number)
    {
        state.registers[m_function.code[state.at++].a] = number;
        go(std::move(state));
    }

    /// False if there can be no verdict.
    bool step(const State &state)
    {
        const java::Instruction &now = m_function.code[state.at];
        const std::vector<Number> &in = state.registers;
        for (const java::Handler &handler : m_function.handlers) {
            if (handler.begin <= state.at && state.at < handler.end) {
                State caught = state;
                caught.registers[handler.exceptionRegister].reset();
                goTo(std::move(caught), handler.target);
            }
        }
        switch (now.op) {
        case Op::Return:
            if (in[now.b])
                m_reach.partitions.insert(*in[now.b]);
            return in[now.b].has_value();
        case Op::Throw:
            return true;
        case Op::Constant:
            assign(state, now.k.whole);
            return true;
        case Op::Move:
            assign(state, in[now.b]);
            return true;
        case Op::AddIntConstant:
            assign(state, in[now.b] ? Number(compute(Op::AddInt, *in[now.b], now.k).whole) : std::nullopt);
            return true;
        case Op::String:
        case Op::ClassObject:
        case Op::GetStatic:
        case Op::GetField:
        case Op::GetElement:
        case Op::Length:
        case Op::Cast:
        case Op::InstanceOf:
        case Op::Allocate:
        case Op::Call:
        case Op::CallDirect:
        case Op::CallVirtual:
        case Op::NewArray:
        case Op::Concatenate:
            assign(state, std::nullopt);
            return true;
        case Op::PutStatic:
        case Op::PutField:
        case Op::PutElement:
        case Op::Initialise:
            goTo(state, state.at + 1);
            return true;
        case Op::Jump:
        case Op::Loop:
            goTo(state, now.a);
            return true;
        case Op::JumpIfZero:
            return branch(state, Op::Equal, 0);
        case Op::JumpIfNotZero:
            return branch(state, Op::NotEqual, 0);
        case Op::JumpIfLess:
            return branch(state, Op::Less, in[now.c]);
        case Op::JumpIfLessOrEqual:
            return branch(state, Op::LessOrEqual, in[now.c]);
        case Op::JumpIfEqual:
            return branch(state, Op::Equal, in[now.c]);
        case Op::JumpIfNotEqual:
            return branch(state, Op::NotEqual, in[now.c]);
        default:
            if (now.op <= Op::FractionToFloat)
                calculate(state);
            return now.op <= Op::FractionToFloat;
        }
    }

    bool branch(const State &state, Op test, Number right)
    {
        const java::Instruction &now = m_function.code[state.at];
        const Number left = state.registers[now.b];
        const bool isKnown = left && right;
        const bool holds = isKnown && compute(test, *left, *right).whole != 0;
        if (!isKnown || holds)
            goTo(state, now.a);
        if (!holds)
            goTo(state, state.at + 1);
        return true;
    }

    void calculate(const State &state)
    {
        const java::Instruction &now = m_function.code[state.at];
        const Number left = state.registers[now.b];
        const Number right = now.op >= Op::NegateFraction ? 0 : state.registers[now.c];
        if (dividesWholes(now.op) && right == 0)
            return;
        if (left && right)
            return assign(state, compute(now.op, *left, *right).whole);
        const Number known = left ? left : right;
        const bool masks = now.op == Op::And;
        if (!(masks || (now.op == Op::Remainder && right)) || !known || *known < 0 || *known > widestFork)
            return assign(state, std::nullopt);
        m_reach.masks |= masks;
        for (qint64 result = masks ? 0 : 1 - *known; result <= *known; ++result) {
            if (masks ? (result & *known) == result : result < *known)
                assign(state, result);
        }
    }

    const java::Function &m_function;
    std::set<State> m_seen;
    std::vector<State> m_waiting;
    ReachablePartitions m_reach;
};

} // namespace

std::optional<ReachablePartitions> reachablePartitions(java::Program &program, java::Class *partitioner, int reducers)
{
    // After `this`, the key and the value.
    constexpr size_t registerOfCount = 3;
    java::ClassTable &classes = program.classes();
    for (const QString &api :
         {u"org.apache.hadoop.mapreduce.Partitioner"_s, u"org.apache.hadoop.mapred.Partitioner"_s}) {
        if (!classes.isSubclass(partitioner, classes.library(api)))
            continue;
        java::Method *own = findImplementation(classes, partitioner, program.libraryMethod(api, u"getPartition"_s));
        if (!own || own->owner->isLibrary)
            continue;
        const java::Function &function = program.codeOf(*own);
        State start{0, std::vector<Number>(function.frameSize)};
        start.registers[registerOfCount] = reducers;
        return PartitionSearch(function).from(std::move(start));
    }
    return std::nullopt;
}

} // namespace shufflescope::checks
