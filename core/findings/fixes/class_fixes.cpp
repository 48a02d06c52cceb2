#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/java/model/generics.h"

namespace shufflescope::fixes {
namespace {

using checks::ownClassNamed;
using java::MethodDeclaration;
using java::Modifiers;
using java::Token;

bool isEnumField(java::ClassTable &classes, java::Field *field)
{
    const java::Class *type = classes.typeOf(field)->declaration;
    return type && type->isEnum;
}

/// `wish`, or else that with a number, such that the method has no such name yet.
QString unusedName(const MethodDeclaration &method, const QString &wish)
{
    QString name = wish;
    for (int number = 2; std::ranges::count(method.tokens, QStringView(name), &Token::text) > 0; ++number)
        name = wish + QString::number(number);
    return name;
}

/// The parameter gets another type and name, and its old ones go to a local variable, so the body stays as it is.
void adaptParameter(JavaEditor &editor, const MethodDeclaration &method, size_t index, const QString &type,
                    const QString &name, const QString &conversion)
{
    const Tokens old = typeTokensOf(method, index);
    editor.replace({old.data(), old.size() + 1}, type + u' ' + name);
    editor.addFirstStatement(method, u"%1 %2 = %3;"_s.arg(textOf(old), method.parameters[index].name, conversion));
}

} // namespace

java::Class *classAround(java::Program &program, const Location &line)
{
    java::Class *innermost = nullptr;
    for (java::Class *type : program.classes().sourceClasses()) {
        const Tokens tokens = type->declaration->tokens;
        if (type->file->path == line.file && tokens.front().at.line <= line.line &&
            line.line <= tokens.back().at.line && (!innermost || innermost->declaration->tokens.data() < tokens.data()))
            innermost = type;
    }
    return innermost;
}

std::vector<java::Field *> storedFieldsOf(const java::Class &type)
{
    std::vector<java::Field *> fields = type.fields;
    std::erase_if(fields, [](const java::Field *field) {
        return !field->declaration || field->isStatic() || field->has(Modifiers::Transient);
    });
    return fields;
}

Candidates makeConstructible(java::Program &program, const QString &className)
{
    java::Class *type = ownClassNamed(program, className);
    if (!type || type->isLocal || type->has(Modifiers::Abstract))
        return {};
    JavaEditor editor(program.classes(), *type);
    if (type->outerField) {
        const Token *keyword = type->declaration->tokens.data() - 1;
        editor.insertBefore((keyword - 1)->is(u"final") ? *(keyword - 1) : *keyword, u"static "_s);
    }
    const bool hasOthers = std::ranges::any_of(type->methods, [](const java::Method *method) {
        return method->isConstructor() && method->parameterCount() > 0;
    });
    if (hasOthers && !methodOf(*type, MethodDeclaration::constructorName, 0)) {
        // Only a Writable gets its fields in another way. A mapper's would stay 0, and spoil its results.
        if (!methodOf(*type, u"readFields", 1) && !storedFieldsOf(*type).empty())
            return {};
        editor.addConstructor(u"public %1() {\n}"_s.arg(type->simpleName));
    }
    return editor.result();
}

Candidates giveComparatorKeys(java::Program &program, const QString &className, const QString &keyClass)
{
    java::Class *type = ownClassNamed(program, className);
    if (!type)
        return {};
    JavaEditor editor(program.classes(), *type);
    const QString call = u"super(%1.class, true)"_s.arg(editor.nameFor(keyClass));
    const MethodDeclaration *constructor = methodOf(*type, MethodDeclaration::constructorName, 0);
    if (!constructor)
        editor.addConstructor(u"public %1() {\n\t%2;\n}"_s.arg(type->simpleName, call));
    else if (const Token *first = &constructor->body[1]; reads(first, {u"super", u"("}))
        editor.replace({first, closerOf(first + 1) + 1}, call);
    else
        editor.addFirstStatement(*constructor, call + u';');
    return editor.result();
}

Candidates hashGroupFields(const EndedJob &job, const checks::CheckedRun &run)
{
    java::Program &program = job.program;
    java::Class *type = ownClassNamed(program, job.classOf(Role::MapOutputKey).name);
    if (!type)
        return {};
    QStringList fields;
    checks::javaFailureOf([&] {
        for (const int field : run.fieldsRead(CodePlace::Group))
            fields += run.fieldName(field);
    });
    QStringList parts;
    for (java::Field *field : storedFieldsOf(*type)) {
        if (std::ranges::any_of(fields, [&](const QString &name) { return name.section(u'.', 0, 0) == field->name; }))
            parts += isEnumField(program.classes(), field) ? field->name + u".name()"_s : field->name;
    }
    if (parts.isEmpty())
        return {};
    JavaEditor editor(program.classes(), *type);
    const QString statement = u"return %1.hash(%2);"_s.arg(editor.nameFor(u"java.util.Objects"_s), parts.join(u", "));
    if (const MethodDeclaration *present = methodOf(*type, u"hashCode", 0); present && present->body.size() > 2)
        editor.replace(present->body.subspan(1, present->body.size() - 2), statement);
    else
        editor.addLastMember(u"@Override\npublic int hashCode() {\n\t%1\n}"_s.arg(statement));
    return editor.result();
}

Candidates hashEnumsByName(java::Program &program, const QString &className)
{
    java::Class *type = ownClassNamed(program, className);
    const MethodDeclaration *hashCode = type ? methodOf(*type, u"hashCode", 0) : nullptr;
    if (!hashCode)
        return {};
    JavaEditor editor(program.classes(), *type);
    for (java::Field *field : storedFieldsOf(*type)) {
        for (const Token &token : isEnumField(program.classes(), field) ? hashCode->body : Tokens()) {
            const Token *next = &token + 1;
            if (token.is(field->name) && (reads(next, {u".", u"hashCode"}) || next->is(u",") || next->is(u")")))
                editor.insertAfter(token, u".name()"_s);
        }
    }
    return editor.result();
}

Candidates addToString(java::Program &program, const QString &className)
{
    java::Class *type = ownClassNamed(program, className);
    if (!type || !type->superclass || !type->superclass->isLibrary)
        return {};
    JavaEditor editor(program.classes(), *type);
    QStringList parts;
    for (const java::Field *field : storedFieldsOf(*type)) {
        parts += field->declaration->type.dimensions == 0
                     ? field->name
                     : u"%1.toString(%2)"_s.arg(editor.nameFor(u"java.util.Arrays"_s), field->name);
    }
    if (parts.isEmpty())
        return {};
    const QString text = parts.size() == 1 ? u"String.valueOf(%1)"_s.arg(parts[0]) : parts.join(uR"( + "\t" + )");
    editor.addLastMember(u"@Override\npublic String toString() {\n\treturn %1;\n}"_s.arg(text));
    return editor.result();
}

Candidates changeInputClass(java::Program &program, const QString &className, const QString &from, const QString &to)
{
    java::Class *type = ownClassNamed(program, className);
    if (!type || !type->declaration->superclass || type->declaration->superclass->arguments.size() < 2)
        return {};
    const MethodDeclaration *method = methodOf(*type, u"map", 3);
    for (const QStringView name : {QStringView(u"reduce"), QStringView(u"getPartition")})
        method = method ? method : methodOf(*type, name, 3);
    Candidates candidates;
    for (size_t index = 0; method && index < 2; ++index) {
        if (std::ranges::count(method->body, QStringView(method->parameters[index].name), &Token::text) > 0)
            continue;
        JavaEditor editor(program.classes(), *type);
        const auto change = [&](const java::TypeName &name) {
            if (name.name == from.section(u'.', -1))
                editor.replace({tokenAt(type->declaration->tokens, name.at), 1}, editor.nameFor(to));
        };
        change(type->declaration->superclass->arguments[index]);
        const java::TypeName &declared = method->parameters[index].type;
        change(declared.arguments.empty() ? declared : declared.arguments.front());
        // Mapper<A, B, C, D>.Context names the classes once more.
        for (const java::TypeName &outer : method->parameters[2].type.qualifier) {
            if (index < outer.arguments.size())
                change(outer.arguments[index]);
        }
        std::ranges::move(editor.result(), std::back_inserter(candidates));
    }
    return candidates;
}

Candidates makeOverride(java::ClassTable &classes, const java::Method &meant, const java::Method &hook)
{
    const MethodDeclaration &method = *meant.declaration;
    if (method.body.empty() || method.parameters.size() != hook.parameterCount())
        return {};
    JavaEditor editor(classes, *meant.owner);
    editor.addOverride(method);
    if (method.name != hook.name)
        editor.replace({tokenAt(method.tokens, method.at), 1}, hook.name);
    if (!meant.has(Modifiers::Public) && (hook.has(Modifiers::Public) || !meant.has(Modifiers::Protected))) {
        const QString access = hook.has(Modifiers::Public) ? u"public"_s : u"protected"_s;
        const auto written = std::ranges::find_if(
            method.modifiers.tokens, [](const Token &token) { return token.is(u"private") || token.is(u"protected"); });
        if (written == method.modifiers.tokens.end())
            editor.insertBefore(method.tokens[method.modifiers.tokens.size()], access + u' ');
        else
            editor.replace({written, 1}, access);
    }
    for (size_t index = 0; index < method.parameters.size(); ++index) {
        const QString wanted = erasure(classes, hook.parameters[index])->name;
        const QString given = erasure(classes, meant.parameters[index])->name;
        const Tokens old = typeTokensOf(method, index);
        if (wanted == u"java.lang.Iterable" && given == u"java.util.Iterator") {
            const QString written = textOf(old);
            const QString name = unusedName(method, u"iterable"_s);
            const QString arguments = written.contains(u'<') ? written.sliced(written.indexOf(u'<')) : QString();
            adaptParameter(editor, method, index, u"Iterable"_s + arguments, name, name + u".iterator()"_s);
        } else if (hook.name == u"compare" && given == u"java.lang.Object") {
            editor.replace(old, editor.nameFor(wanted));
        } else if (hook.name == u"compare" && given != wanted) {
            const QString name = unusedName(method, index == 0 ? u"left"_s : u"right"_s);
            adaptParameter(editor, method, index, editor.nameFor(wanted), name, u"(%1) %2"_s.arg(textOf(old), name));
        }
    }
    return editor.result();
}

} // namespace shufflescope::fixes
