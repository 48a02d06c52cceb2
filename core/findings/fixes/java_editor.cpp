#include "core/findings/fixes/java_editor.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::fixes {

using java::Token;

const Token *tokenAt(Tokens tokens, java::Position at)
{
    return std::to_address(std::ranges::find_if(
        tokens, [&](const Token &token) { return token.at.line == at.line && token.at.column == at.column; }));
}

bool reads(const Token *first, std::initializer_list<QStringView> spellings)
{
    for (const QStringView spelling : spellings) {
        if (first->kind == Token::Kind::End || (spelling != u"?" && !first->is(spelling)))
            return false;
        ++first;
    }
    return true;
}

const Token *closerOf(const Token *opening)
{
    const Token *token = opening;
    for (int depth = 0; token->kind != Token::Kind::End; ++token) {
        depth += token->is(u"(") || token->is(u"[") || token->is(u"{") ? 1 : 0;
        depth -= token->is(u")") || token->is(u"]") || token->is(u"}") ? 1 : 0;
        if (depth == 0)
            break;
    }
    return token;
}

QString textOf(Tokens tokens)
{
    return QStringView(tokens.front().text.begin(), tokens.back().text.end()).toString();
}

Tokens typeTokensOf(const java::MethodDeclaration &method, size_t parameter)
{
    const java::Variable &variable = method.parameters[parameter];
    return {tokenAt(method.tokens, variable.type.at), tokenAt(method.tokens, variable.at)};
}

std::vector<Tokens> plainStatementsOf(Tokens body)
{
    std::vector<Tokens> statements;
    const Token *start = &body.front() + 1;
    for (const Token *token = start; token < &body.back(); ++token) {
        token = closerOf(token);
        const bool isControlled = start->is(u"if") || start->is(u"else") || start->is(u"for") || start->is(u"while");
        if (token->is(u";") && !isControlled)
            statements.emplace_back(start, token + 1);
        if (token->is(u";") || token->is(u"}"))
            start = token + 1;
    }
    return statements;
}

const java::MethodDeclaration *methodOf(const java::Class &type, QStringView name, size_t parameters)
{
    for (const java::MethodDeclaration &method : type.declaration->methods) {
        if (method.name == name && method.parameters.size() == parameters && !method.body.empty())
            return &method;
    }
    return nullptr;
}

JavaEditor::JavaEditor(java::ClassTable &classes, java::Class &type)
    : m_classes(classes), m_type(type), m_file(*type.file),
      m_lineEnd(m_file.text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s)
{
    const Tokens tokens = type.declaration->tokens;
    const QString outer = indentOf(tokens.front());
    const Token *firstMember = std::to_address(std::ranges::find(tokens, QStringView(u"{"), &Token::text)) + 1;
    const QString inner = indentOf(*firstMember);
    if (inner.size() > outer.size() && inner.startsWith(outer))
        m_level = inner.sliced(outer.size());
    else
        m_level = m_file.text.contains(u"\n\t") ? u"\t"_s : u"    "_s;
    m_memberIndent = startsLine(*firstMember) && firstMember != &tokens.back() ? inner : outer + m_level;
}

void JavaEditor::replace(Tokens tokens, const QString &text)
{
    m_edits.push_back({m_file.beginOf(tokens.front()), m_file.endOf(tokens.back()), text});
}

void JavaEditor::insertBefore(const Token &token, const QString &text)
{
    m_edits.push_back({m_file.beginOf(token), m_file.beginOf(token), text});
}

void JavaEditor::insertAfter(const Token &token, const QString &text)
{
    m_edits.push_back({m_file.endOf(token), m_file.endOf(token), text});
}

void JavaEditor::remove(Tokens statement)
{
    const qsizetype end = m_file.endOf(statement.back());
    const qsizetype feed = m_file.text.indexOf(u'\n', end);
    if (startsLine(statement.front()) && feed >= 0 && m_file.text.sliced(end, feed - end).trimmed().isEmpty())
        m_edits.push_back({lineStartOf(statement.front()), feed + 1, {}});
    else
        replace(statement, {});
}

void JavaEditor::addStatementAfter(Tokens statement, const QString &code)
{
    addLinesAfter(statement.back(), code, indentOf(statement.front()));
}

void JavaEditor::addFirstStatement(const java::MethodDeclaration &method, const QString &code)
{
    const Token &next = method.body[1];
    const bool showsIndent = method.body.size() > 2 && startsLine(next);
    addLinesAfter(method.body.front(), code, showsIndent ? indentOf(next) : indentOf(method.tokens.front()) + m_level);
}

void JavaEditor::addConstructor(const QString &code)
{
    const std::vector<java::MethodDeclaration> &methods = m_type.declaration->methods;
    if (methods.empty())
        return addLastMember(code);
    const auto constructor =
        std::ranges::find(methods, java::MethodDeclaration::constructorName, &java::MethodDeclaration::name);
    // It goes after what comes before, so that the method keeps the comment above it.
    const Token &previous = *((constructor == methods.end() ? methods.front() : *constructor).tokens.data() - 1);
    const qsizetype nextLine = m_file.text.indexOf(u'\n', m_file.endOf(previous)) + 1;
    const bool hasGap = m_file.text.sliced(nextLine).section(u'\n', 0, 0).trimmed().isEmpty();
    addLinesAfter(previous, (previous.is(u"{") ? code : u'\n' + code) + (hasGap ? QString() : u"\n"_s), m_memberIndent);
}

void JavaEditor::addLastMember(const QString &code)
{
    const Token &previous = *(&m_type.declaration->tokens.back() - 1);
    addLinesAfter(previous, previous.is(u"{") ? code : u'\n' + code, m_memberIndent);
}

void JavaEditor::addOverride(const java::MethodDeclaration &method)
{
    const Token &first = method.tokens.front();
    if (!method.modifiers.annotation(u"Override"))
        insertBefore(first, u"@Override"_s + (startsLine(first) ? m_lineEnd + indentOf(first) : u" "_s));
}

QString JavaEditor::nameFor(const QString &className)
{
    const QString full = QString(className).replace(u'$', u'.');
    const auto meaningOf = [&](const QString &simpleName) {
        try {
            const java::Type *type = m_classes.findType(simpleName, m_type.scope, &m_type, m_type.declaration->at);
            return !type ? QString() : type->declaration ? type->declaration->name : simpleName;
        } catch (const Error &) {
            // The name is ambiguous, or is imported from a library that is missing.
            return simpleName;
        }
    };
    if (meaningOf(full.section(u'.', -1)) == className)
        return full.section(u'.', -1);
    const QString outermost = className.section(u'$', 0, 0);
    const QString meaning = meaningOf(outermost.section(u'.', -1));
    if (meaning.isEmpty() && outermost.contains(u'.'))
        addImport(outermost);
    return meaning.isEmpty() || meaning == outermost ? full.sliced(outermost.lastIndexOf(u'.') + 1) : full;
}

Candidates JavaEditor::result() const
{
    std::vector<TextEdit> edits = m_edits;
    std::ranges::stable_sort(edits, {}, [](const TextEdit &edit) { return std::pair(edit.begin, edit.end); });
    const auto overlap = [](const TextEdit &a, const TextEdit &b) { return a.end > b.begin; };
    if (edits.empty() || std::ranges::adjacent_find(edits, overlap) != edits.end())
        return {};
    return {Fix{.files = {FileChange{m_file.path, m_file.text, edits}}}};
}

qsizetype JavaEditor::lineStartOf(const Token &token) const
{
    return QStringView(m_file.text).first(m_file.beginOf(token)).lastIndexOf(u'\n') + 1;
}

QString JavaEditor::indentOf(const Token &token) const
{
    const QStringView rest = QStringView(m_file.text).sliced(lineStartOf(token));
    const auto *code = std::ranges::find_if(rest, [](QChar unit) { return unit != u' ' && unit != u'\t'; });
    return QStringView(rest.begin(), code).toString();
}

bool JavaEditor::startsLine(const Token &token) const
{
    return lineStartOf(token) + indentOf(token).size() == m_file.beginOf(token);
}

qsizetype JavaEditor::placeAfter(const Token &token) const
{
    const qsizetype end = m_file.endOf(token);
    const QStringView gap = QStringView(m_file.text).sliced(end, m_file.beginOf(*(&token + 1)) - end);
    const QStringView rest = gap.first(std::max<qsizetype>(0, gap.indexOf(u'\n')));
    // A block comment may go on past the end of the line.
    if (!rest.trimmed().startsWith(u"//") && rest.lastIndexOf(u"/*") > rest.lastIndexOf(u"*/"))
        return end;
    return end + rest.size() - (rest.endsWith(u'\r') ? 1 : 0);
}

QString JavaEditor::indented(const QString &code, const QString &indent) const
{
    QStringList lines = code.split(u'\n');
    for (QString &line : lines) {
        const qsizetype levels = std::ranges::find_if(line, [](QChar unit) { return unit != u'\t'; }) - line.begin();
        if (!line.isEmpty())
            line = indent + m_level.repeated(levels) + line.sliced(levels);
    }
    return lines.join(m_lineEnd);
}

void JavaEditor::addLinesAfter(const Token &token, const QString &code, const QString &indent)
{
    QString text = m_lineEnd + indented(code, indent);
    if (const Token &next = *(&token + 1); next.is(u"}") && next.at.line == token.at.line)
        text += m_lineEnd + indentOf(token);
    m_edits.push_back({placeAfter(token), placeAfter(token), text});
}

void JavaEditor::addImport(const QString &name)
{
    if (m_imported.contains(name))
        return;
    m_imported += name;
    const QString line = u"import %1;"_s.arg(name);
    const java::Import *before = nullptr;
    for (const java::Import &import : m_file.imports) {
        if (!import.isStatic && import.name < name && (!before || before->name < import.name))
            before = &import;
    }
    const Token &first = m_file.tokens.front();
    if (before)
        addStatementAfter(before->tokens, line);
    else if (!m_file.imports.empty())
        insertBefore(m_file.imports.front().tokens.front(), line + m_lineEnd);
    else if (first.is(u"package"))
        addLinesAfter(*std::ranges::find(m_file.tokens, QStringView(u";"), &Token::text), u'\n' + line, {});
    else
        m_edits.push_back({0, 0, line + m_lineEnd});
}

} // namespace shufflescope::fixes
