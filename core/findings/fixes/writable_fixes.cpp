#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/java/model/generics.h"

namespace shufflescope::fixes {
namespace {

using java::MethodDeclaration;
using java::Token;

/// "Int" for int, as in writeInt and readInt. Empty if DataOutput has no call for the type.
QString streamSuffixOf(const java::TypeName &type)
{
    if (type.dimensions > 0 || (type.name != u"String" && !java::isPrimitiveName(type.name)))
        return {};
    return type.name == u"String" ? u"UTF"_s : type.name.first(1).toUpper() + type.name.sliced(1);
}

/// False if a field is of a type that takes more than one call.
bool addWriteAndReadFields(JavaEditor &editor, const java::Class &type)
{
    QString writes;
    QString readings;
    for (const java::Field *field : storedFieldsOf(type)) {
        const QString suffix = streamSuffixOf(field->declaration->type);
        if (suffix.isEmpty())
            return false;
        const QString name = field->name == u"in" || field->name == u"out" ? u"this."_s + field->name : field->name;
        writes += u"\tout.write%1(%2);\n"_s.arg(suffix, name);
        readings += u"\t%2 = in.read%1();\n"_s.arg(suffix, name);
    }
    const QString input = editor.nameFor(u"java.io.DataInput"_s);
    const QString output = editor.nameFor(u"java.io.DataOutput"_s);
    const QString exception = editor.nameFor(u"java.io.IOException"_s);
    editor.addLastMember(u"@Override\npublic void write(%1 out) throws %2 {\n%3}"_s.arg(output, exception, writes));
    editor.addLastMember(
        u"@Override\npublic void readFields(%1 in) throws %2 {\n%3}"_s.arg(input, exception, readings));
    return !writes.isEmpty();
}

/// What a statement of write or readFields does with one field.
struct Transfer {
    Tokens statement;
    QString field;
    /// "Int" for writeInt or readInt. Empty for a field that stores itself, as a Text does.
    QString suffix;
};

const Token *pastThis(const Token *token)
{
    return reads(token, {u"this", u"."}) ? token + 2 : token;
}

/// For `out.writeInt(count);` and `name.write(out);`.
std::optional<Transfer> writingIn(Tokens statement, const QString &stream)
{
    const Token *first = pastThis(statement.data());
    if (reads(first, {u"?", u".", u"write", u"(", stream, u")", u";"}))
        return Transfer{statement, first->text.toString(), {}};
    if (!reads(first, {stream, u".", u"?", u"("}) || !first[2].text.startsWith(u"write") || first[2].is(u"write"))
        return std::nullopt;
    const Token *field = pastThis(first + 4);
    if (!reads(field, {u"?", u")", u";"}))
        return std::nullopt;
    return Transfer{statement, field->text.toString(), first[2].text.sliced(5).toString()};
}

/// For `count = in.readInt();`, also with a cast or as a local variable, and `name.readFields(in);`.
std::optional<Transfer> readingIn(Tokens statement, const QString &stream)
{
    const Token *field = pastThis(statement.data());
    if (reads(field, {u"?", u".", u"readFields", u"(", stream, u")", u";"}))
        return Transfer{statement, field->text.toString(), {}};
    const bool isLocal = reads(field, {u"?", u"?", u"="});
    field += isLocal ? 1 : 0;
    if (!reads(field, {u"?", u"="}))
        return std::nullopt;
    const Token *call = reads(field + 2, {u"(", u"?", u")"}) ? field + 5 : field + 2;
    if (!reads(call, {stream, u".", u"?", u"(", u")", u";"}) || !call[2].text.startsWith(u"read"))
        return std::nullopt;
    return Transfer{statement, field->text.toString(), call[2].text.sliced(4).toString()};
}

/// Empty unless the method does nothing else.
std::vector<Transfer> transfersOf(const MethodDeclaration &method,
                                  std::optional<Transfer> (*transferIn)(Tokens, const QString &))
{
    std::vector<Transfer> transfers;
    size_t tokens = 2;
    for (const Tokens statement : plainStatementsOf(method.body)) {
        if (const auto transfer = transferIn(statement, method.parameters.front().name)) {
            transfers.push_back(*transfer);
            tokens += statement.size();
        }
    }
    return tokens == method.body.size() ? transfers : std::vector<Transfer>();
}

/// Where both methods are plain lists of fields, readFields gets the list of write.
void mirrorWrite(JavaEditor &editor, const MethodDeclaration &write, const MethodDeclaration &readFields)
{
    const std::vector<Transfer> written = transfersOf(write, writingIn);
    const std::vector<Transfer> read = transfersOf(readFields, readingIn);
    if (read.empty() || read.size() > written.size())
        return;
    const QString &stream = readFields.parameters.front().name;
    const bool saysThis = read.front().statement.front().is(u"this");
    for (size_t i = 0; i < written.size(); ++i) {
        const Transfer &model = written[i];
        const QString field = saysThis || model.field == stream ? u"this."_s + model.field : model.field;
        const QString code = model.suffix.isEmpty() ? u"%1.readFields(%2);"_s.arg(field, stream)
                                                    : u"%1 = %2.read%3();"_s.arg(field, stream, model.suffix);
        if (i >= read.size())
            editor.addStatementAfter(read.back().statement, code);
        else if (read[i].field != model.field || read[i].suffix != model.suffix ||
                 !pastThis(read[i].statement.data())->is(model.field))
            editor.replace(read[i].statement, code);
    }
}

/// Gives an object to each field that readFields reads into, and that no code makes before.
void initialiseFields(JavaEditor &editor, const java::Class &type, const MethodDeclaration &readFields)
{
    const MethodDeclaration *constructor = methodOf(type, MethodDeclaration::constructorName, 0);
    const auto has = [](Tokens body, std::initializer_list<QStringView> phrase) {
        return std::ranges::any_of(body, [&](const Token &token) { return reads(&token, phrase); });
    };
    for (const java::Field *field : storedFieldsOf(type)) {
        const java::FieldDeclaration &declared = *field->declaration;
        if (!declared.initialiser && has(readFields.body, {field->name, u".", u"readFields"}) &&
            !has(readFields.body, {field->name, u"="}) && !(constructor && has(constructor->body, {field->name, u"="})))
            editor.insertAfter(*tokenAt(declared.tokens, declared.at), u" = new %1()"_s.arg(declared.type.name));
    }
}

} // namespace

Candidates makeWritable(java::Program &program, const QString &className, bool isKey)
{
    java::Class *type = checks::ownClassNamed(program, className);
    // Only its author can say how a key is to be sorted.
    if (!type || (isKey && !methodOf(*type, u"compareTo", 1)))
        return {};
    JavaEditor editor(program.classes(), *type);
    const Tokens tokens = type->declaration->tokens;
    const Token *brace = std::to_address(std::ranges::find(tokens, QStringView(u"{"), &Token::text));
    const std::vector<java::TypeName> &interfaces = type->declaration->interfaces;
    QStringList names;
    for (size_t i = 0; i < interfaces.size(); ++i) {
        const QString simpleName = interfaces[i].name.section(u'.', -1);
        const Token *end = i + 1 < interfaces.size() ? tokenAt(tokens, interfaces[i + 1].at) - 1 : brace;
        if (!isKey || (simpleName != u"Writable" && simpleName != u"Comparable"))
            names += textOf({tokenAt(tokens, interfaces[i].at), end});
    }
    if (isKey) {
        names += u"%1<%2>"_s.arg(editor.nameFor(u"org.apache.hadoop.io.WritableComparable"_s),
                                 textOf(typeTokensOf(*methodOf(*type, u"compareTo", 1), 0)));
    } else {
        names += editor.nameFor(u"org.apache.hadoop.io.Writable"_s);
    }
    if (interfaces.empty())
        editor.insertAfter(*(brace - 1), u" implements "_s + names.front());
    else
        editor.replace({tokenAt(tokens, interfaces.front().at), brace}, names.join(u", "));
    if (!methodOf(*type, u"write", 1) && !methodOf(*type, u"readFields", 1) && !addWriteAndReadFields(editor, *type))
        return {};
    return editor.result();
}

Candidates matchReadFieldsToWrite(java::Program &program, const QString &className)
{
    java::Class *type = checks::ownClassNamed(program, className);
    const MethodDeclaration *write = type ? methodOf(*type, u"write", 1) : nullptr;
    const MethodDeclaration *readFields = type ? methodOf(*type, u"readFields", 1) : nullptr;
    if (!write || !readFields)
        return {};
    JavaEditor editor(program.classes(), *type);
    initialiseFields(editor, *type, *readFields);
    mirrorWrite(editor, *write, *readFields);
    return editor.result();
}

} // namespace shufflescope::fixes
