// Mistakes in how reduce adds up its values. Ranks, running numbers and totals for cleanup also live in fields, so only
// the plainest shape is looked at: one loop over the values, which does its adding with no condition and writes
// nothing.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

using fixes::closerOf;
using fixes::reads;
using fixes::Tokens;
using java::Token;

bool holdsToken(Tokens tokens, QStringView spelling)
{
    return std::ranges::count(tokens, spelling, &Token::text) > 0;
}

/// A statement such as `sum += value.get();`.
struct Addition {
    const Token *variable = nullptr;
    /// "1" for `++`.
    QString amount;
    Tokens statement;
};

std::optional<Addition> additionIn(Tokens statement)
{
    const Token *name = reads(statement.data(), {u"this", u"."}) ? &statement[2] : statement.data();
    if (reads(name, {u"++", u"?", u";"}))
        return Addition{name + 1, u"1"_s, statement};
    if (reads(name, {u"?", u"++", u";"}))
        return Addition{name, u"1"_s, statement};
    const Token *amount = reads(name, {u"?", u"+="})                    ? name + 2
                          : reads(name, {u"?", u"=", name->text, u"+"}) ? name + 4
                                                                        : &statement.back();
    if (amount >= &statement.back())
        return std::nullopt;
    return Addition{name, fixes::textOf({amount, &statement.back()}), statement};
}

/// The first loop over the values that stands directly in the job's reduce.
struct ValueLoop {
    java::Class *reducer = nullptr;
    const java::MethodDeclaration *reduce = nullptr;
    /// With its round brackets.
    Tokens head;
    Tokens body;
    std::vector<Addition> additions = {};
};

std::optional<ValueLoop> valueLoopOf(const EndedJob &job)
{
    java::Class *type = ownClassNamed(job.program, job.classOf(Role::Reducer).name);
    const java::MethodDeclaration *reduce = type ? fixes::methodOf(*type, u"reduce", 3) : nullptr;
    reduce = type && !reduce ? fixes::methodOf(*type, u"reduce", 4) : reduce;
    if (!reduce)
        return std::nullopt;
    const Token *end = &reduce->body.back();
    for (const Token *token = &reduce->body[1]; token < end; token = closerOf(token) + 1) {
        const bool startsStatement = token[-1].is(u";") || token[-1].is(u"{") || token[-1].is(u"}");
        if (!startsStatement || !(reads(token, {u"for", u"("}) || reads(token, {u"while", u"("})))
            continue;
        const Token *first = closerOf(token + 1) + 1;
        const Tokens head(token + 1, first);
        if (first >= end || !holdsToken(head, reduce->parameters[1].name))
            continue;
        const bool isBlock = first->is(u"{");
        const Token *last = isBlock ? closerOf(first) : std::ranges::find(first, end, QStringView(u";"), &Token::text);
        ValueLoop loop = {type, reduce, head, {first, last + 1}};
        for (const Tokens statement : isBlock ? fixes::plainStatementsOf(loop.body) : std::vector<Tokens>{loop.body}) {
            if (const std::optional<Addition> addition = additionIn(statement))
                loop.additions.push_back(*addition);
        }
        return loop;
    }
    return std::nullopt;
}

const java::FieldDeclaration *fieldAddedTo(const ValueLoop &loop, const Addition &addition)
{
    const std::vector<java::FieldDeclaration> &fields = loop.reducer->declaration->fields;
    const auto found =
        std::ranges::find_if(fields, [&](const java::FieldDeclaration &f) { return addition.variable->is(f.name); });
    return found == fields.end() ? nullptr : &*found;
}

/// Whether, after that addition, the field is only read, and for more than a condition.
bool isOnlyReadAfter(const ValueLoop &loop, const Addition &addition)
{
    const QStringView name = addition.variable->text;
    const Token *afterLoop = &loop.body.back() + 1;
    if (holdsToken({loop.reduce->tokens.data(), addition.statement.data()}, name) ||
        holdsToken({&addition.statement.back() + 1, afterLoop}, name))
        return false;
    bool isUsed = false;
    for (const Token *token = afterLoop; token < &loop.reduce->body.back(); ++token) {
        if (reads(token, {u"if", u"("}))
            token = closerOf(token + 1);
        else if (reads(token, {name, u"="}) || reads(token, {name, u"-="}))
            return false;
        isUsed = isUsed || token->is(name);
    }
    return isUsed;
}

bool isMeantForOneKey(const ValueLoop &loop, const Addition &addition)
{
    static const QRegularExpression lasting(u"running|cumul|rank|sofar|index|serial"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const java::FieldDeclaration *field = fieldAddedTo(loop, addition);
    if (!field || field->name.contains(lasting) || !isOnlyReadAfter(loop, addition))
        return false;
    const auto usesField = [&](const java::MethodDeclaration &method) {
        return &method != loop.reduce && method.name != u"setup" && holdsToken(method.body, field->name);
    };
    // Beside the key's own sum in a local variable, the field is plainly a running total.
    const auto isOwnSum = [&](const Addition &other) {
        return other.amount == addition.amount && !fieldAddedTo(loop, other);
    };
    return std::ranges::none_of(loop.reducer->declaration->methods, usesField) &&
           std::ranges::none_of(loop.additions, isOwnSum);
}

/// Gives a new reducer only one group, and takes what that call writes.
class SoleCall final : public GroupStream, public LineSink {
public:
    explicit SoleCall(GroupReader &group) : m_group(group) {}

    bool nextGroup() override { return ++m_asked == 1; }
    [[nodiscard]] RecordView current() const override { return m_group.current(); }
    [[nodiscard]] bool hasNext() const override { return m_group.hasNext(); }
    RecordView next() override { return m_group.next(); }
    void writeLine(const OutputLine &line) override
    {
        if (m_asked == 1)
            output.writeLine(line);
    }

    CallOutput output;

private:
    GroupReader &m_group;
    int m_asked = 0;
};

/// The first call that writes something else than it does alone, with its evidence and records.
std::optional<Finding> firstLeak(CopiedRun &run, int reducer, const QString &field)
{
    constexpr qint64 callsTried = 50;
    const auto inTurn = run.replay(*run.uncombined(), reducer, {});
    for (CallCursor calls(run, *run.uncombined(), reducer); calls.advance() && calls.number() < callsTried;) {
        if (calls.number() == 0)
            continue;
        SoleCall alone(calls.group());
        run.reduce(alone, alone);
        if (inTurn->outputOf(calls.number()).isIdenticalTo(alone.output) || inTurn->failure())
            continue;
        // The user knows the line that the job writes with its combiner.
        const auto real = run.replay(run.combined(), reducer, {});
        real->outputOf(calls.number());
        const ReduceReplay &shown = real->key() == inTurn->key() ? *real : *inTurn;
        const CitedGroup group = run.citeGroup(shown.key());
        return Finding{.kind = Finding::Kind::SumNeverReset,
                       .evidence = Message("Findings", "For the key %1, reduce writes %2, but its own values give %3. "
                                                       "The field %4 still holds the sum of the keys before it. Is a "
                                                       "running total meant?")
                                       .arg(run.keyText(shown.key()))
                                       .arg(shown.output().quoted())
                                       .arg(alone.output.quoted())
                                       .arg(field),
                       .records = group.records,
                       .step = group.isTraced ? lastReadOf(*run.trace, shown.key()) : std::nullopt,
                       .place = CodePlace::Reduce};
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> findUnresetSum(const EndedJob &job, CopiedRun &run)
{
    const std::optional<ValueLoop> loop = valueLoopOf(job);
    if (!loop || holdsToken(loop->body, u"write") || holdsToken(loop->body, u"collect"))
        return std::nullopt;
    std::vector<const java::FieldDeclaration *> fields;
    for (const Addition &addition : loop->additions) {
        if (isMeantForOneKey(*loop, addition))
            fields.push_back(fieldAddedTo(*loop, addition));
    }
    if (fields.empty() || run.uncombined() == nullptr)
        return std::nullopt;
    std::optional<Finding> finding;
    // A reducer that fails on a group alone needs the earlier calls, and so keeps its fields on purpose.
    javaFailureOf([&] {
        for (int reducer = 0; !finding && reducer < run.reducers(); ++reducer)
            finding = firstLeak(run, reducer, fields.front()->name);
    });
    if (!finding)
        return std::nullopt;
    finding->consequence = Message("Findings", "One reducer object serves all the keys of a task, so a field keeps its "
                                               "value from one call to the next.");
    finding->mend = Message("Findings", "Reset %1 at the start of reduce, or make it a local variable there.")
                        .arg(fields.front()->name);
    finding->source = fields.front()->at.location();
    finding->candidateFixes = fixes::resetFields(job.program, *loop->reducer, *loop->reduce, fields);
    return finding;
}

std::optional<Message> adviceOnCountingCombiner(const EndedJob &job)
{
    const std::optional<ValueLoop> loop = valueLoopOf(job);
    if (!loop || job.classOf(Role::Combiner).name != job.classOf(Role::Reducer).name || loop->additions.size() != 1 ||
        loop->additions.front().amount != u"1")
        return std::nullopt;
    // A loop that also reads its values may be on its way to a mean.
    const auto colon = std::ranges::find(loop->head, QStringView(u":"), &Token::text);
    if (colon != loop->head.end() ? holdsToken(loop->body, (colon - 1)->text)
                                  : holdsToken(loop->body, u"=") || holdsToken(loop->body, u"get"))
        return std::nullopt;
    const Tokens statement = loop->additions.front().statement;
    return Message("Findings", "%1 counts its values, with %2 on line %3, and is also the combiner. So reduce counts "
                               "the combiner's results, and not the records. Let map write 1 and add the values up, or "
                               "take the combiner out.")
        .arg(loop->reducer->simpleName)
        .arg(fixes::textOf(statement.first(statement.size() - 1)))
        .arg(statement.front().at.line);
}

} // namespace shufflescope::checks
