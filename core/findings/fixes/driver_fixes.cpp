// The run has told on which line the driver chose each class. A new call goes beside such a one, on the same object.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/java/model/generics.h"

namespace shufflescope::fixes {
namespace {

using java::Token;

/// A statement such as `job.setMapperClass(M.class);` that stands directly in a block.
struct SetterCall {
    Tokens statement;

    [[nodiscard]] QString receiver() const { return statement.front().text.toString(); }
    [[nodiscard]] Tokens arguments() const { return statement.subspan(4, statement.size() - 6); }
};

std::vector<SetterCall> callsIn(const java::Class &type, QStringView setter)
{
    std::vector<SetterCall> calls;
    const Tokens tokens = type.declaration->tokens;
    for (const Token &token : tokens.subspan(1)) {
        const Token &previous = *(&token - 1);
        if (!reads(&token, {u"?", u".", setter, u"("}) ||
            !(previous.is(u";") || previous.is(u"{") || previous.is(u"}")))
            continue;
        if (const Token *closer = closerOf(&token + 3); reads(closer, {u")", u";"}) && closer > &token + 4)
            calls.push_back({{&token, closer + 2}});
    }
    return calls;
}

/// The call by which the driver chose a class, and the class that holds it.
struct Choice {
    java::Class *driver = nullptr;
    SetterCall call;
};

std::optional<Choice> choiceAt(const EndedJob &job, Role role, QStringView setter)
{
    const Location line = job.classOf(role).setAt;
    java::Class *driver = classAround(job.program, line);
    for (const SetterCall &call : driver ? callsIn(*driver, setter) : std::vector<SetterCall>()) {
        if (call.statement.front().at.line <= line.line && line.line <= call.statement.back().at.line)
            return Choice{driver, call};
    }
    return std::nullopt;
}

QString setterOf(Role role)
{
    return role == Role::MapOutputKey     ? u"setMapOutputKeyClass"_s
           : role == Role::MapOutputValue ? u"setMapOutputValueClass"_s
           : role == Role::OutputKey      ? u"setOutputKeyClass"_s
                                          : u"setOutputValueClass"_s;
}

/// What the mapper's type arguments say that it writes. Empty if they name no class that can have objects.
QString declaredMapOutput(const EndedJob &job, Role role)
{
    java::ClassTable &classes = job.program.classes();
    const java::Class *mapper = checks::ownClassNamed(job.program, job.classOf(Role::Mapper).name);
    const java::Type *seen =
        mapper ? asSupertype(classes, mapper->thisType, classes.library(u"org.apache.hadoop.mapreduce.Mapper"_s))
               : nullptr;
    if (!seen || seen->arguments.size() != 4)
        return {};
    const java::Class *written = erasure(classes, seen->arguments[role == Role::MapOutputKey ? 2 : 3]);
    const bool isVague = written->isInterface || written->has(java::Modifiers::Abstract) || written == classes.object();
    return isVague ? QString() : written->name;
}

} // namespace

Candidates declareWrittenClass(const EndedJob &job, Role role, const QString &className)
{
    const bool isOfMap = role == Role::MapOutputKey || role == Role::MapOutputValue;
    std::optional<Choice> anchor = choiceAt(job, role, setterOf(role));
    if (!anchor && !isOfMap)
        anchor = choiceAt(job, Role::Reducer, u"setReducerClass");
    if (!anchor)
        anchor = choiceAt(job, Role::Mapper, u"setMapperClass");
    if (!anchor && isOfMap)
        anchor = choiceAt(job, Role::OutputKey, setterOf(Role::OutputKey));
    if (!anchor)
        return {};
    JavaEditor editor(job.program.classes(), *anchor->driver);
    const auto declare = [&](Role part, const QString &name) {
        const QString literal = editor.nameFor(name) + u".class"_s;
        if (const auto present = choiceAt(job, part, setterOf(part)); present && present->driver == anchor->driver)
            editor.replace(present->call.arguments(), literal);
        else
            editor.addStatementAfter(anchor->call.statement,
                                     u"%1.%2(%3);"_s.arg(anchor->call.receiver(), setterOf(part), literal));
    };
    declare(role, className);
    // Unless the driver names it, the map's class follows the job's, and must stay what it was.
    const Role ofMap = role == Role::OutputKey ? Role::MapOutputKey : Role::MapOutputValue;
    if (!isOfMap && choiceAt(job, Role::Reducer, u"setReducerClass") && !choiceAt(job, ofMap, setterOf(ofMap)))
        declare(ofMap, job.classOf(ofMap).name);
    // Hadoop looks at the key first, and would stop at the value next.
    const QString value = role == Role::MapOutputKey ? declaredMapOutput(job, Role::MapOutputValue) : QString();
    if (!value.isEmpty() && value != job.classOf(Role::MapOutputValue).name)
        declare(Role::MapOutputValue, value);
    return editor.result();
}

Candidates setReducerCount(const EndedJob &job, qint64 count)
{
    // A partitioner that returns larger numbers than this lacks a remainder, and not reducers.
    constexpr qint64 mostReducers = 32;
    const auto anchor = choiceAt(job, Role::Partitioner, u"setPartitionerClass");
    if (!anchor || count > mostReducers)
        return {};
    Candidates candidates;
    bool isSet = false;
    for (const SetterCall &call : callsIn(*anchor->driver, u"setNumReduceTasks")) {
        if (call.receiver() != anchor->call.receiver())
            continue;
        isSet = true;
        JavaEditor editor(job.program.classes(), *anchor->driver);
        if (textOf(call.arguments()) == QString::number(job.result.job.reducers))
            editor.replace(call.arguments(), QString::number(count));
        std::ranges::move(editor.result(), std::back_inserter(candidates));
    }
    if (isSet)
        return candidates;
    JavaEditor editor(job.program.classes(), *anchor->driver);
    editor.addStatementAfter(anchor->call.statement,
                             u"%1.setNumReduceTasks(%2);"_s.arg(anchor->call.receiver(), QString::number(count)));
    return editor.result();
}

Candidates setClass(const EndedJob &job, Role role, const QString &setter, const QString &className)
{
    std::optional<Choice> anchor = choiceAt(job, Role::Mapper, u"setMapperClass");
    for (const Role other : {Role::MapOutputValue, Role::MapOutputKey, Role::OutputValue, Role::OutputKey}) {
        if (!anchor)
            anchor = choiceAt(job, other, setterOf(other));
    }
    if (!anchor)
        return {};
    Tokens previous = anchor->call.statement;
    JavaEditor editor(job.program.classes(), *anchor->driver);
    // By custom the mapper comes right after the jar.
    const std::vector<SetterCall> jars = callsIn(*anchor->driver, u"setJarByClass");
    if (role == Role::Mapper && jars.size() == 1 && jars.front().receiver() == anchor->call.receiver())
        previous = jars.front().statement;
    editor.addStatementAfter(previous,
                             u"%1.%2(%3.class);"_s.arg(anchor->call.receiver(), setter, editor.nameFor(className)));
    return editor.result();
}

Candidates removeCombiner(const EndedJob &job)
{
    // A combiner that was written for the purpose should be mended, and the reducer may depend on what it does.
    const auto choice = choiceAt(job, Role::Combiner, u"setCombinerClass");
    if (!choice || job.classOf(Role::Combiner).name != job.classOf(Role::Reducer).name)
        return {};
    JavaEditor editor(job.program.classes(), *choice->driver);
    editor.remove(choice->call.statement);
    return editor.result();
}

} // namespace shufflescope::fixes
