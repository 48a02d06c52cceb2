#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"

namespace shufflescope::fixes {
namespace {

using java::MethodDeclaration;
using java::Token;

/// The end of the operand that starts at `first`: names, dots, and whatever stands in brackets.
const Token *endOfOperand(const Token *first)
{
    const Token *token = first;
    while (token->kind == Token::Kind::Name || token->kind == Token::Kind::Number || token->is(u"this") ||
           token->is(u".") || token->is(u"(") || token->is(u"[")) {
        token = closerOf(token);
        token += token->kind == Token::Kind::End ? 0 : 1;
    }
    return token;
}

/// Two operands and the operator between them.
struct Operation {
    Tokens left;
    Tokens right;

    [[nodiscard]] const Token &sign() const { return *(right.data() - 1); }
    [[nodiscard]] const Token *end() const { return right.data() + right.size(); }
};

std::optional<Operation> operationAt(const Token *first)
{
    const Token *sign = endOfOperand(first);
    if (sign == first || sign->kind != Token::Kind::Symbol || endOfOperand(sign + 1) == sign + 1)
        return std::nullopt;
    return Operation{{first, sign}, {sign + 1, endOfOperand(sign + 1)}};
}

/// Calls `edit` for each operation with which a returned or assigned value of getPartition starts.
Candidates editPartitioner(const EndedJob &job, const std::function<void(JavaEditor &, const Operation &)> &edit)
{
    java::Class *type = checks::ownClassNamed(job.program, job.classOf(Role::Partitioner).name);
    const MethodDeclaration *method = type ? methodOf(*type, u"getPartition", 3) : nullptr;
    if (!method)
        return {};
    JavaEditor editor(job.program.classes(), *type);
    for (const Token &token : method->body) {
        if (const auto operation = token.is(u"return") || token.is(u"=") ? operationAt(&token + 1) : std::nullopt)
            edit(editor, *operation);
    }
    return editor.result();
}

/// The two numbers that a returned value compares, such that it is negative if the first is the smaller.
std::optional<std::pair<Tokens, Tokens>> comparedIn(Tokens value)
{
    const Token *first = value.data();
    const Token *end = first + value.size();
    if (reads(first, {u"(", u"int", u")", u"("}))
        first += 3;
    if (first->is(u"(") && closerOf(first) + 1 == end) {
        ++first;
        --end;
    }
    const bool isBracketed = first->is(u"(") && (closerOf(first) + 1)->is(u"?");
    const auto operation = operationAt(isBracketed ? first + 1 : first);
    if (!operation)
        return std::nullopt;
    const Token &sign = operation->sign();
    if (sign.is(u"-") && operation->end() == end)
        return std::pair(operation->left, operation->right);
    const Token *rest = operation->end() + (isBracketed ? 1 : 0);
    if (!(sign.is(u"<") || sign.is(u">")) || !rest->is(u"?") || rest + 5 != end)
        return std::nullopt;
    const bool isNegativeIfTrue = reads(rest + 1, {u"-", u"1", u":", u"1"});
    if (!isNegativeIfTrue && !reads(rest + 1, {u"1", u":", u"-", u"1"}))
        return std::nullopt;
    return sign.is(u"<") == isNegativeIfTrue ? std::pair(operation->left, operation->right)
                                             : std::pair(operation->right, operation->left);
}

/// `condition` has %1 for one of map's parameters.
Candidates returnFromMapIf(const EndedJob &job, size_t parameter, const QString &condition)
{
    java::Class *type = checks::ownClassNamed(job.program, job.classOf(Role::Mapper).name);
    const MethodDeclaration *map = type ? methodOf(*type, u"map", 3) : nullptr;
    map = type && !map ? methodOf(*type, u"map", 4) : map;
    if (!map)
        return {};
    JavaEditor editor(job.program.classes(), *type);
    QString name = map->parameters[parameter].name;
    if (parameter == 0 && map->parameters[0].type.name == u"Object")
        name = u"((%1) %2)"_s.arg(editor.nameFor(u"org.apache.hadoop.io.LongWritable"_s), name);
    editor.addFirstStatement(*map, u"if (%1) {\n\treturn;\n}"_s.arg(condition.arg(name)));
    return editor.result();
}

} // namespace

Candidates dropSignOfHash(const EndedJob &job)
{
    return editPartitioner(job, [](JavaEditor &editor, const Operation &operation) {
        if (operation.sign().is(u"%") && operation.end()->is(u";"))
            editor.replace(operation.left, u"(%1 & Integer.MAX_VALUE)"_s.arg(textOf(operation.left)));
    });
}

Candidates bracketMask(const EndedJob &job)
{
    return editPartitioner(job, [](JavaEditor &editor, const Operation &operation) {
        if (operation.sign().is(u"&") && operation.end()->is(u"%")) {
            editor.insertBefore(operation.left.front(), u"("_s);
            editor.insertAfter(operation.right.back(), u")"_s);
        }
    });
}

Candidates compareNumbers(java::Program &program, const Location &line)
{
    java::Class *type = classAround(program, line);
    Candidates candidates;
    for (const Token &token : type ? type->declaration->tokens : Tokens()) {
        if (token.at.line != line.line || !token.is(u"return"))
            continue;
        const Token *end = &token + 1;
        while (end->kind != Token::Kind::End && !end->is(u";"))
            ++end;
        const Tokens value(&token + 1, end);
        const auto compared = value.empty() ? std::nullopt : comparedIn(value);
        // The first of these that compiles is the one for the numbers' type.
        for (const QString &box : compared ? QStringList{u"Integer"_s, u"Long"_s, u"Double"_s} : QStringList()) {
            JavaEditor editor(program.classes(), *type);
            editor.replace(value, u"%1.compare(%2, %3)"_s.arg(box, textOf(compared->first), textOf(compared->second)));
            std::ranges::move(editor.result(), std::back_inserter(candidates));
        }
    }
    return candidates;
}

Candidates skipHeader(const EndedJob &job)
{
    return returnFromMapIf(job, 0, u"%1.get() == 0"_s);
}

Candidates skipBlankLines(const EndedJob &job)
{
    return returnFromMapIf(job, 1, u"%1.toString().trim().isEmpty()"_s);
}

} // namespace shufflescope::fixes
