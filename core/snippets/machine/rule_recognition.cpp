// Most comparators only ask, field by field, whether one key's is less than, equal to or greater than the other's. Such
// code can be run on no keys at all: assume an answer for each field that it asks about, and follow the bytecode. If
// for every set of answers it returns the sign that some rule would, then it is that rule, and the engine may sort by
// the rule instead. Hadoop's sort and merge look only at signs, so no byte of the result changes.
//
// Anything else ends the attempt: a subtraction, which may overflow; `<` on a float, which knows no NaN; a loop; a
// field that is not listed.

#include "core/snippets/machine/rule_recognition.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"
#include "core/java/model/members.h"
#include "core/java/runtime/bytecode.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using java::Instruction;
using java::Method;
using java::Op;

/// What is known of a register.
struct Symbol {
    enum class Kind {
        Unknown,
        Comparator,
        Key,      ///< The first or the second, by `side`.
        Field,    ///< The listed field `number` of one of them, as it is declared.
        Unboxed,  ///< The number in such a field's box or Writable.
        Constant, ///< `number`
        Sign,     ///< Some int, other than the least, with the sign of `number`.
    };

    Kind kind = Kind::Unknown;
    std::int64_t number = 0;
    int side = 0;

    [[nodiscard]] bool isField() const { return kind == Kind::Field || kind == Kind::Unboxed; }
    [[nodiscard]] bool isInt() const { return kind == Kind::Constant || kind == Kind::Sign; }
};
using Kind = Symbol::Kind;

/// For each field, the sign of the first key's against the second's, once it has been assumed.
using Answers = std::vector<std::optional<int>>;

/// The code asks about a field that has no answer yet, or, without one, does something that cannot be followed.
struct Stuck {
    std::optional<size_t> field = {};
};

int signOf(std::int64_t number)
{
    return (number > 0) - (number < 0);
}

class SymbolicRun {
public:
    SymbolicRun(LinkedJob &linked, const Entry &entry, const Answers &answers)
        : m_linked(linked), m_classes(linked.program.classes()), m_entry(entry), m_answers(answers)
    {
    }

    /// Throws Stuck.
    int sign()
    {
        std::vector<Symbol> arguments = {{Kind::Key, 0, 0}, {Kind::Key, 0, 1}};
        if (m_entry.type)
            arguments.insert(arguments.begin(), {Kind::Comparator});
        const Symbol result = run(*m_entry.method, arguments, 0);
        require(result.isInt());
        return signOf(result.number);
    }

private:
    static void require(bool holds)
    {
        if (!holds)
            throw Stuck();
    }

    [[nodiscard]] FieldType typeOf(const Symbol &field) const { return m_linked.key.shape->fields[field.number].type; }

    /// A bare key is its own only field.
    [[nodiscard]] Symbol asField(const Symbol &symbol) const
    {
        return symbol.kind == Kind::Key && m_linked.key.shape->isBare() ? Symbol{Kind::Field, 0, symbol.side} : symbol;
    }

    [[nodiscard]] int orderOfFields(const Symbol &a, const Symbol &b) const
    {
        require(a.isField() && a.kind == b.kind && a.number == b.number && a.side != b.side);
        const std::optional<int> answer = m_answers[a.number];
        if (!answer)
            throw Stuck{a.number};
        return a.side == 0 ? *answer : -*answer;
    }

    /// As `<` and `==` see two registers.
    [[nodiscard]] int orderOf(const Symbol &a, const Symbol &b) const
    {
        if (a.isInt() && b.isInt()) {
            const auto isZero = [](const Symbol &one) { return one.number == 0; };
            require((a.kind == Kind::Constant && b.kind == Kind::Constant) || isZero(a) || isZero(b));
            return (a.number > b.number) - (a.number < b.number);
        }
        require(a.isField() && scalarTypeOf(typeOf(a)) <= ScalarType::Long);
        require(a.kind == Kind::Unboxed || typeOf(a) == FieldType::Int || typeOf(a) == FieldType::Long);
        return orderOfFields(a, b);
    }

    [[nodiscard]] Symbol fieldOf(const Symbol &object, std::int64_t slot) const
    {
        const std::vector<java::Field *> &fields = m_linked.key.fields;
        const auto listed = std::ranges::find(fields, slot, &java::Field::slot);
        require(object.kind == Kind::Key && listed != fields.end());
        return {Kind::Field, listed - fields.begin(), object.side};
    }

    /// The methods of the field's own class that order it as a rule does, or give the number in it.
    [[nodiscard]] Symbol onFields(Method &method, std::span<const Symbol> arguments) const
    {
        const Symbol first = asField(arguments.front());
        const ScalarType type = scalarTypeOf(typeOf(first));
        const QString &owner = method.owner->simpleName;
        if (arguments.size() == 1 && first.kind == Kind::Field && type != ScalarType::String) {
            require(method.name == u"get" || method.name == nameOf(type) + u"Value"_s);
            return {Kind::Unboxed, first.number, first.side};
        }
        require(arguments.size() == 2);
        const Symbol second = asField(arguments.back());
        if (method.isStatic()) {
            const bool fits = type <= ScalarType::Long ? owner == u"Integer" || owner == u"Long"
                                                       : owner == u"Double" || owner == u"Float";
            require(method.name == u"compare" && fits);
            return {Kind::Constant, orderOfFields(first, second)};
        }
        if (method.name == u"equals" && (type <= ScalarType::Long || type == ScalarType::String))
            return {Kind::Constant, orderOfFields(first, second) == 0};
        require(method.name == u"compareTo");
        return {Kind::Sign, orderOfFields(first, second)};
    }

    Symbol call(const Instruction &instruction, std::span<const Symbol> arguments, int depth)
    {
        auto *method = instruction.k.as<Method>();
        if (method->owner->isLibrary && !arguments.empty() && asField(arguments.front()).isField())
            return onFields(*method, arguments);
        if (instruction.op == Op::CallVirtual) {
            const Kind receiver = arguments.front().kind;
            require(receiver == Kind::Key || receiver == Kind::Comparator);
            method =
                java::findImplementation(m_classes, receiver == Kind::Key ? m_linked.key.type : m_entry.type, method);
        }
        require(method != nullptr);
        return run(*method, arguments, depth + 1);
    }

    Symbol run(Method &method, std::span<const Symbol> arguments, int depth)
    {
        constexpr int deepest = 8;
        const java::Function &function = m_linked.program.codeOf(method);
        require(depth < deepest && !function.native);
        // Through a bridge, a key may be cast on its way in.
        const auto parameters = arguments.last(method.parameters.size());
        for (size_t i = 0; i < parameters.size(); ++i)
            require(parameters[i].kind != Kind::Key ||
                    m_classes.isSubclass(m_linked.key.type, java::erasure(m_classes, method.parameters[i])));

        std::vector<Symbol> r(function.frameSize);
        std::ranges::copy(arguments, r.begin());
        for (size_t next = 0;;) {
            const Instruction &i = function.code[next++];
            require(--m_stepsLeft > 0);
            if (i.op == Op::Return)
                return r[i.b];
            if (i.op >= Op::Jump && i.op <= Op::JumpIfNotEqual)
                next = jumps(i, r) ? i.a : next;
            else if (i.op >= Op::Call && i.op <= Op::CallVirtual)
                r[i.a] = call(i, std::span(r).subspan(i.b, i.c), depth);
            else if (i.op == Op::Initialise)
                require(i.k.as<java::Class>()->isLibrary || i.k.as<java::Class>() == m_linked.key.type);
            else
                r[i.a] = resultOf(i, r);
        }
    }

    [[nodiscard]] bool jumps(const Instruction &i, const std::vector<Symbol> &r) const
    {
        if (i.op == Op::Jump)
            return true;
        const bool againstZero = i.op == Op::JumpIfZero || i.op == Op::JumpIfNotZero;
        const int order = orderOf(r[i.b], againstZero ? Symbol{Kind::Constant} : r[i.c]);
        return i.op == Op::JumpIfLess          ? order < 0
               : i.op == Op::JumpIfLessOrEqual ? order <= 0
                                               : (order == 0) == (i.op == Op::JumpIfZero || i.op == Op::JumpIfEqual);
    }

    [[nodiscard]] Symbol resultOf(const Instruction &i, const std::vector<Symbol> &r) const
    {
        const auto is = [](const Symbol &one, int number) {
            return one.kind == Kind::Constant && one.number == number;
        };
        const auto negated = [](const Symbol &one) {
            require(one.isInt() && one.number != std::numeric_limits<std::int32_t>::min());
            return Symbol{one.kind, -one.number};
        };
        switch (i.op) {
        case Op::Move:
            return r[i.b];
        case Op::Constant:
            return {Kind::Constant, i.k.whole};
        case Op::GetField:
            return fieldOf(r[i.b], i.k.whole);
        case Op::Cast:
            require(r[i.b].kind == Kind::Key && m_classes.isSubclass(m_linked.key.type, i.k.as<java::Class>()));
            return r[i.b];
        case Op::SubtractInt:
            require(is(r[i.b], 0));
            return negated(r[i.c]);
        case Op::MultiplyInt:
            require(is(r[i.b], -1) || is(r[i.c], -1));
            return negated(is(r[i.b], -1) ? r[i.c] : r[i.b]);
        default:
            throw Stuck();
        }
    }

    LinkedJob &m_linked;
    java::ClassTable &m_classes;
    const Entry &m_entry;
    const Answers &m_answers;
    int m_stepsLeft = 2000;
};

class Recogniser {
public:
    Recogniser(LinkedJob &linked, const Entry &entry) : m_linked(linked), m_entry(entry) {}

    std::vector<RuleTerm> rule()
    {
        const std::vector<Field> &fields = m_linked.key.shape->fields;
        std::vector<RuleTerm> terms;
        // Each round looks for the field that decides when all earlier terms are equal.
        for (Answers equal(fields.size()); signGiven(equal) != 0;) {
            const size_t known = terms.size();
            for (size_t field = 0; field < fields.size() && terms.size() == known; ++field) {
                const int ifLess = equal[field] ? 0 : signGiven(with(equal, field, -1)).value_or(0);
                if (ifLess == 0 || signGiven(with(equal, field, 1)) != -ifLess)
                    continue;
                terms.push_back({fields[field].name, ifLess > 0});
                equal[field] = 0;
            }
            if (terms.size() == known)
                return {};
        }
        return terms;
    }

private:
    static Answers with(Answers answers, size_t field, int answer)
    {
        answers[field] = answer;
        return answers;
    }

    /// The sign that the comparator returns whatever the open answers are, if there is one.
    std::optional<int> signGiven(const Answers &answers)
    {
        if (--m_runsLeft < 0)
            return std::nullopt;
        try {
            return SymbolicRun(m_linked, m_entry, answers).sign();
        } catch (const Stuck &stuck) {
            if (!stuck.field)
                return std::nullopt;
            const std::optional<int> sign = signGiven(with(answers, *stuck.field, -1));
            const bool agrees = sign && signGiven(with(answers, *stuck.field, 1)) == sign &&
                                signGiven(with(answers, *stuck.field, 0)) == sign;
            return agrees ? sign : std::nullopt;
        }
    }

    LinkedJob &m_linked;
    const Entry &m_entry;
    int m_runsLeft = 500;
};

} // namespace

std::vector<RuleTerm> ruleOf(LinkedJob &linked, const Entry &entry)
{
    return Recogniser(linked, entry).rule();
}

} // namespace shufflescope::snippets
