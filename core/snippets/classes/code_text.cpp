#include "core/snippets/classes/code_text.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::snippets {

CodeText CodeText::writtenByUser(const QString &java)
{
    CodeText code(java);
    Origin next = {1, 1};
    for (qsizetype i = 0; i < code.m_text.size(); ++i) {
        code.m_origins[i] = next;
        next = code.m_text[i] == u'\n' ? Origin{next.line + 1, 1} : Origin{next.line, next.column + 1};
    }
    // A byte order mark may stand only at the very start of a file.
    if (java.startsWith(QChar(QChar::ByteOrderMark)))
        code.m_text.front() = u' ';
    return code;
}

java::Origins CodeText::origins() const
{
    return [origins = m_origins](qsizetype offset) {
        const Origin origin = offset < std::ssize(origins) ? origins[offset] : Origin();
        return java::Position{nullptr, origin.line, origin.column};
    };
}

CodeText CodeText::sliced(java::TextRange range) const
{
    CodeText part;
    part.m_text = range.in(m_text);
    part.m_origins.assign(m_origins.begin() + range.begin, m_origins.begin() + range.end);
    return part;
}

CodeText CodeText::trimmed() const
{
    qsizetype end = m_text.size();
    while (end > 0 && m_text[end - 1].isSpace())
        --end;
    qsizetype begin = 0;
    for (qsizetype i = 0; i < end && m_text[i].isSpace(); ++i)
        begin = m_text[i] == u'\n' ? i + 1 : begin;
    return sliced({begin, end});
}

CodeText CodeText::indented(qsizetype spaces) const
{
    std::vector<Edit> margins;
    for (qsizetype i = 0; i < m_text.size(); ++i) {
        if ((i == 0 || m_text[i - 1] == u'\n') && m_text[i] != u'\n' && m_text[i] != u'\r')
            margins.push_back({{i, i}, QString(spaces, u' ')});
    }
    return edited(*this, std::move(margins));
}

CodeText &CodeText::operator+=(const CodeText &more)
{
    m_text += more.m_text;
    m_origins.insert(m_origins.end(), more.m_origins.begin(), more.m_origins.end());
    return *this;
}

CodeText edited(const CodeText &code, std::vector<Edit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const Edit &edit) {
        return std::tuple(edit.range.begin, edit.range.end != edit.range.begin, -edit.range.end);
    });
    CodeText result;
    qsizetype copied = 0;
    for (const Edit &edit : edits) {
        if (edit.range.begin < copied)
            continue;
        result += code.sliced({copied, edit.range.begin});
        result += edit.replacement;
        copied = edit.range.end;
    }
    return result += code.sliced({copied, code.text().size()});
}

java::TextRange rangeOf(std::span<const java::Token> tokens, const java::ParsedFile &file)
{
    return {file.beginOf(tokens.front()), file.endOf(tokens.back())};
}

QString method(const QString &signature, const QStringList &statements)
{
    const QString body = CodeText(statements.join(u'\n')).trimmed().indented(4).text();
    return signature + u" {\n"_s + body + (body.isEmpty() ? u"}"_s : u"\n}"_s);
}

} // namespace shufflescope::snippets
