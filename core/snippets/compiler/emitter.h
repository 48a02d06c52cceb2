#pragma once

#include "core/snippets/compiler/class_table.h"

namespace shufflescope::snippets {

/// What is known at a point of the code: whether it can be reached, and which locals may still lack a value.
struct Flow {
    bool isReachable = true;
    QBitArray unassigned = {};
};

/// A point that lies ahead.
struct Label {
    std::vector<int> jumps;
    /// What all the ways to it have in common.
    Flow flow = {false};
};

/// Writes the instructions of one function. On the way it notes their effects, and throws BadJob where a variable is
/// read before it is sure to have a value.
class Emitter {
public:
    Emitter(ClassTable &table, ClassInfo &owner, Function &function)
        : m_table(table), m_owner(owner), m_function(function)
    {
    }

    Flow flow;
    Effects effects;
    /// Registers are a stack: this is the first free one, and lowering it frees those above.
    int top = 0;

    int newRegister();
    void setAssigned(int index, bool isAssigned);

    /// Returns the register that holds the value: `target` if given, and otherwise perhaps a variable's own.
    int evaluate(const Node &node, int target = -1);
    /// Jumps if the condition comes out as `when`, and otherwise goes on.
    void branch(const Node &condition, bool when, Label &label);
    void jump(Label &label);
    void bind(Label &label);
    void loopBack(int start, Position at);
    /// Return or Throw.
    void leave(Op op, const Node &value, Position at);
    void add(Op op, int a, int b, int c, Value k, Position at);
    [[nodiscard]] int here() const { return static_cast<int>(m_function.code.size()); }

private:
    void compute(const Node &node, int result);
    void choose(const Node &node, int result);
    /// Evaluates up to two operands. `isFollowed` says that an assignment comes before they are used.
    std::array<int, 2> operandsOf(const Node &node, bool isFollowed = false);
    void invoke(const Node &node, int result);
    int assign(const Node &node);
    int read(const Node &local);
    /// What it costs to run every instruction from `start` to here once.
    [[nodiscard]] int stepsSince(int start) const;
    void jumpIf(Op op, int b, int c, Label &label);
    void touch(const Node &node);
    void initialise(ClassInfo &info, Position at);
    void noteProtocols(unsigned traits, const Node &operand);

    ClassTable &m_table;
    ClassInfo &m_owner;
    Function &m_function;
    /// The register of each Previous in the assignments that are under way.
    std::vector<int> m_previous;
    /// For each instruction and for the next, the work of all those before it.
    std::vector<int> m_workBefore = {0};
};

} // namespace shufflescope::snippets
