#include "core/java/syntax/token_search.h"

#include "core/java/syntax/lexer.h"

#include <algorithm>

namespace shufflescope::java {

TextRange rangeOf(const Token &token, const QString &code)
{
    const qsizetype begin = token.text.data() - code.constData();
    return {begin, begin + token.text.size()};
}

std::vector<std::vector<Token>> findPhrase(const QString &code, const QString &phrase)
{
    const std::vector<Token> tokens = tokeniseLeniently(code);
    const std::vector<Token> wanted = tokeniseLeniently(phrase);
    const auto fits = [](const Token &token, const Token &pattern) {
        return pattern.is(u"?") || token.is(pattern.text);
    };
    const auto length = std::ssize(wanted) - 1;
    const auto end = tokens.end() - 1;
    std::vector<std::vector<Token>> finds;
    for (auto at = tokens.begin(); (at = std::search(at, end, wanted.begin(), wanted.end() - 1, fits)) != end; ++at)
        finds.emplace_back(at, at + length);
    return finds;
}

bool mentions(const QString &code, const QString &phrase)
{
    return !findPhrase(code, phrase).empty();
}

std::vector<CallRanges> plainCallsOf(const QString &code, const QString &method)
{
    const std::vector<Token> tokens = tokeniseLeniently(code);
    std::vector<CallRanges> calls;
    for (size_t name = 0; name + 1 < tokens.size(); ++name) {
        if (!tokens[name].is(method) || !tokens[name + 1].is(u"(") || (name > 0 && tokens[name - 1].is(u".")))
            continue;
        const qsizetype begin = rangeOf(tokens[name + 1], code).end;
        QStringList arguments;
        qsizetype argumentBegin = begin;
        int depth = 0;
        for (size_t i = name + 2; depth >= 0 && i + 1 < tokens.size(); ++i) {
            const Token &token = tokens[i];
            depth += token.is(u"(") || token.is(u"[") || token.is(u"{") ? 1 : 0;
            depth -= token.is(u")") || token.is(u"]") || token.is(u"}") ? 1 : 0;
            if (depth > 0 || (depth == 0 && !token.is(u",")))
                continue;
            const TextRange mark = rangeOf(token, code);
            arguments += TextRange{argumentBegin, mark.begin}.in(code).trimmed();
            argumentBegin = mark.end;
            if (depth < 0)
                calls.push_back({{begin, mark.begin}, arguments});
        }
    }
    return calls;
}

QString withNamesReplaced(const QString &code, const QHash<QString, QString> &replacements)
{
    const std::vector<Token> tokens = tokeniseLeniently(code);
    QString result = code;
    for (size_t i = tokens.size(); i-- > 0;) {
        const bool followsDot = i > 0 && tokens[i - 1].is(u".");
        const auto found = replacements.find((followsDot ? QString(u'.') : QString()) + tokens[i].text.toString());
        if (tokens[i].kind == Token::Kind::Name && found != replacements.end())
            result.replace(rangeOf(tokens[i], code).begin, tokens[i].text.size(), found->sliced(followsDot ? 1 : 0));
    }
    return result;
}

} // namespace shufflescope::java
