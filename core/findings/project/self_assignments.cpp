// `x = x;` where `this.x = x;` was meant.

#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"

namespace shufflescope::checks {
namespace {

/// The first token of each such statement of the method.
std::vector<const java::Token *> selfAssignmentsIn(const java::Class &type, const java::MethodDeclaration &method)
{
    std::vector<const java::Token *> found;
    for (const java::Token &token : method.body) {
        if (token.kind != java::Token::Kind::Name || !fixes::reads(&token, {u"?", u"=", token.text, u";"}))
            continue;
        const java::Token &before = *(&token - 1);
        const auto isThatField = [&](const java::Field *field) { return token.is(field->name); };
        const auto setsField = [&](const java::Token &other) { return fixes::reads(&other, {u".", token.text, u"="}); };
        if ((before.is(u";") || before.is(u"{") || before.is(u"}") || before.is(u")")) &&
            std::ranges::any_of(type.fields, isThatField) && std::ranges::none_of(method.body, setsField))
            found.push_back(&token);
    }
    return found;
}

} // namespace

std::optional<Finding> findSelfAssignment(java::Program &program, java::Class &type)
{
    std::optional<Finding> finding;
    fixes::JavaEditor editor(program.classes(), type);
    for (const java::Method *method : type.methods) {
        // A method that the program cannot reach is not compiled.
        if (!method->code || !method->declaration || method->isStatic())
            continue;
        for (const java::Token *token : selfAssignmentsIn(type, *method->declaration)) {
            const QString name = token->text.toString();
            const bool isParameter =
                std::ranges::count(method->declaration->parameters, name, &java::Variable::name) > 0;
            if (isParameter)
                editor.insertBefore(*token, QStringLiteral("this."));
            if (finding)
                continue;
            const Message mend =
                isParameter
                    ? Message("Findings", "Write this.%1 = %1. Without “this.”, both names mean the parameter.")
                    : Message("Findings", "No parameter is called %1. Check the spelling, and assign the parameter to "
                                          "this.%1.");
            finding = Finding{
                .kind = Finding::Kind::AssignedToItself,
                .evidence =
                    Message("Findings", "In %1, the statement %2 = %2 changes nothing.").arg(type.simpleName).arg(name),
                .consequence = Message("Findings", "The field %1 is not set there. It keeps the value "
                                                   "that it had, which at first is 0, false or null.")
                                   .arg(name),
                .mend = mend.arg(name),
                .source = token->at.location()};
        }
    }
    if (finding)
        finding->candidateFixes = editor.result();
    return finding;
}

} // namespace shufflescope::checks
