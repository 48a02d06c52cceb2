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

/// An expression that is meant to be negative if `smaller` is less than `larger`, and positive if it is greater.
struct Comparison {
    Tokens whole;
    Tokens smaller;
    Tokens larger;
};

/// For `a - b;` and `(int) (a - b);`.
std::optional<Comparison> differenceAt(const Token *first)
{
    const Token *start = reads(first, {u"(", u"int", u")", u"("}) ? first + 3 : first;
    const int brackets = start->is(u"(") && reads(closerOf(start), {u")", u";"}) ? 1 : 0;
    const auto operation = operationAt(start + brackets);
    if (!operation || !operation->sign().is(u"-") ||
        !(brackets > 0 ? operation->end() == closerOf(start) : operation->end()->is(u";")))
        return std::nullopt;
    return Comparison{{first, operation->end() + brackets}, operation->left, operation->right};
}

/// For `a > b ? -1 : 1` and its kin.
std::optional<Comparison> choiceOfSignAt(const Token *first)
{
    const int brackets = first->is(u"(") && closerOf(first)->is(u")") && closerOf(first)[1].is(u"?") ? 1 : 0;
    const Token *sign = endOfOperand(first + brackets);
    if (sign == first + brackets || !(sign->is(u"<") || sign->is(u"<=") || sign->is(u">")))
        return std::nullopt;
    // The lexer gives >= as two tokens.
    const Token *second = reads(sign, {u">", u"="}) ? sign + 2 : sign + 1;
    const Tokens left(first + brackets, sign);
    const Tokens right(second, endOfOperand(second));
    const Token *mark = second + right.size() + brackets;
    if (right.empty() || !mark->is(u"?"))
        return std::nullopt;
    const bool isNegativeIfTrue = reads(mark + 1, {u"-", u"1", u":", u"1"});
    if ((!isNegativeIfTrue && !reads(mark + 1, {u"1", u":", u"-", u"1"})) || !(mark[5].is(u";") || mark[5].is(u")")))
        return std::nullopt;
    const Tokens whole(first, mark + 5);
    return sign->is(u">") == isNegativeIfTrue ? Comparison{whole, right, left} : Comparison{whole, left, right};
}

/// The body of the class's compare or compareTo that holds the line.
Tokens bodyAround(const java::Class &type, qint64 line)
{
    for (const MethodDeclaration &method : type.declaration->methods) {
        if (method.name.startsWith(u"compare") && method.tokens.front().at.line <= line &&
            line <= method.tokens.back().at.line)
            return method.body;
    }
    return {};
}

/// The name of the variable that takes each value in a loop over them. Null if there is no such loop.
const Token *loopVariableOf(const MethodDeclaration &reduce)
{
    const auto found = std::ranges::find_if(reduce.body, [&](const Token &token) {
        return reads(&token, {u"?", u":", reduce.parameters[1].name, u")"});
    });
    return found == reduce.body.end() ? nullptr : &*found;
}

/// An expression for a copy of the Writable in a variable.
QString copyOf(JavaEditor &editor, const QString &variable, const QString &className, const QString &context)
{
    if (className == u"org.apache.hadoop.io.Text")
        return u"new %1(%2)"_s.arg(editor.nameFor(className), variable);
    for (const QString &number : {u"Int"_s, u"Long"_s, u"Float"_s, u"Double"_s}) {
        if (className == u"org.apache.hadoop.io.%1Writable"_s.arg(number))
            return u"new %1(%2.get())"_s.arg(editor.nameFor(className), variable);
    }
    return u"%1.clone(%2, %3.getConfiguration())"_s.arg(editor.nameFor(u"org.apache.hadoop.io.WritableUtils"_s),
                                                        variable, context);
}

/// Whether the name is all that is assigned, or is an argument of a collection's add or put.
bool isKept(const Token &name)
{
    const Token *before = &name - 1;
    const Token *after = &name + 1;
    if (before->is(u"=") && after->is(u";"))
        return true;
    if (!(before->is(u"(") || before->is(u",")) || !(after->is(u")") || after->is(u",")))
        return false;
    while (!(before->is(u"(") && closerOf(before) >= after) && !before->is(u"{"))
        --before;
    return before->is(u"(") && (before[-1].is(u"add") || before[-1].is(u"put") || before[-1].is(u"offer"));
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

bool bordersEquality(const Token &token)
{
    static const QStringList borders = u"( ) && || ? : ; , = return ->"_s.split(u' ');
    return borders.contains(token.text);
}

/// The `==` or `!=` whose left operand starts at `first`, unless it plainly tests for null or a primitive.
std::optional<Operation> equalityAt(const Token *first)
{
    const auto endOf = [](const Token *start) {
        return endOfOperand(start->kind == Token::Kind::String ? start + 1 : start);
    };
    const Token *sign = endOf(first);
    if (sign == first || !(sign->is(u"==") || sign->is(u"!=")))
        return std::nullopt;
    const Token *end = endOf(sign + 1);
    if (end == sign + 1 || !bordersEquality(*end) || first->kind == Token::Kind::Number ||
        sign[1].kind == Token::Kind::Number)
        return std::nullopt;
    return Operation{{first, sign}, {sign + 1, end}};
}

/// A call that is as safe from null as the operator was.
QString equalsCallFor(JavaEditor &editor, const Operation &test)
{
    const auto isLiteral = [](Tokens operand) { return operand.size() == 1 && operand[0].kind == Token::Kind::String; };
    const QString left = textOf(test.left);
    const QString right = textOf(test.right);
    const QString call = isLiteral(test.left) ? u"%1.equals(%2)"_s.arg(left, right)
                         : isLiteral(test.right)
                             ? u"%1.equals(%2)"_s.arg(right, left)
                             : u"%1.equals(%2, %3)"_s.arg(editor.nameFor(u"java.util.Objects"_s), left, right);
    return test.sign().is(u"!=") ? u"!"_s + call : call;
}

} // namespace

Candidates dropSignOfHash(const EndedJob &job)
{
    return editPartitioner(job, [](JavaEditor &editor, const Operation &operation) {
        // A remainder by a fixed number that is not returned may have nothing to do with the partition.
        const bool isPartition =
            (operation.left.data() - 1)->is(u"return") || !operation.right.front().text.front().isDigit();
        if (operation.sign().is(u"%") && operation.end()->is(u";") && isPartition)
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
    for (const Token &token : type ? bodyAround(*type, line.line) : Tokens()) {
        const bool startsValue = token.is(u"return") || token.is(u"=");
        std::optional<Comparison> found = startsValue || token.is(u":") ? choiceOfSignAt(&token + 1) : std::nullopt;
        if (!found && startsValue)
            found = differenceAt(&token + 1);
        // The first of these that compiles is the one for the numbers' type.
        for (const QString &box : found ? QStringList{u"Integer"_s, u"Long"_s, u"Double"_s} : QStringList()) {
            JavaEditor editor(program.classes(), *type);
            editor.replace(found->whole,
                           u"%1.compare(%2, %3)"_s.arg(box, textOf(found->smaller), textOf(found->larger)));
            std::ranges::move(editor.result(), std::back_inserter(candidates));
        }
    }
    return candidates;
}

Candidates compareNumbersToSort(const EndedJob &job, const Location &line)
{
    // A reducer that reads every value and keeps no sorted keys loses nothing when its calls become fewer.
    const java::Class *type = checks::ownClassNamed(job.program, job.classOf(Role::Reducer).name);
    const MethodDeclaration *reduce = type ? methodOf(*type, u"reduce", 3) : nullptr;
    const auto mayDrop = [](const Token &token) {
        return token.is(u"TreeMap") || token.is(u"TreeSet") || token.is(u"break");
    };
    const bool readsAll = reduce && loopVariableOf(*reduce) && std::ranges::none_of(type->declaration->tokens, mayDrop);
    Candidates candidates = compareNumbers(job.program, line);
    for (Fix &fix : candidates)
        fix.mayDropTies = !readsAll;
    return candidates;
}

Candidates copyWhatIsKept(const EndedJob &job)
{
    java::Class *type = checks::ownClassNamed(job.program, job.classOf(Role::Reducer).name);
    const MethodDeclaration *reduce = type ? methodOf(*type, u"reduce", 3) : nullptr;
    if (!reduce)
        return {};
    const Token *value = loopVariableOf(*reduce);
    JavaEditor editor(job.program.classes(), *type);
    for (const Token &token : reduce->body) {
        const bool isKey = token.is(reduce->parameters[0].name);
        if ((isKey || (value && token.is(value->text))) && isKept(token)) {
            editor.replace({&token, 1}, copyOf(editor, token.text.toString(),
                                               job.classOf(isKey ? Role::MapOutputKey : Role::MapOutputValue).name,
                                               reduce->parameters[2].name));
        }
    }
    return editor.result();
}

Candidates resetFields(java::Program &program, java::Class &type, const MethodDeclaration &method,
                       const std::vector<const java::FieldDeclaration *> &fields)
{
    QStringList statements;
    for (const java::FieldDeclaration *field : fields)
        statements += field->name + (field->type.name == u"String" ? u" = \"\";"_s : u" = 0;"_s);
    JavaEditor editor(program.classes(), type);
    editor.addFirstStatement(method, statements.join(u'\n'));
    return editor.result();
}

Candidates compareByEquals(java::Program &program, const Location &first,
                           const std::map<qint64, qsizetype> &testsByLine)
{
    java::Class *type = classAround(program, first);
    if (!type)
        return {};
    JavaEditor editor(program.classes(), *type);
    std::map<qint64, qsizetype> edited;
    for (const Token &token : type->file->tokens) {
        const auto test = !token.is(u")") && bordersEquality(token) ? equalityAt(&token + 1) : std::nullopt;
        if (!test || !testsByLine.contains(test->left.front().at.line))
            continue;
        ++edited[test->left.front().at.line];
        editor.replace({test->left.data(), test->end()}, equalsCallFor(editor, *test));
    }
    // If the counts differ, one of the tests is of primitives, and the tokens cannot tell which.
    return edited == testsByLine ? editor.result() : Candidates();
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
