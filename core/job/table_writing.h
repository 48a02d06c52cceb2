#pragma once

// How values and tables are spelt in a job file.

#include "core/base/literals.h"
#include "core/job/comments.h"

#include <algorithm>

namespace shufflescope::writing {

bool isControl(QChar c);
QString quoted(const QString &text);
/// Java or data, written so that it reads in the file as it does in the editor wherever TOML allows that.
QString block(const QString &text);
QString fraction(double number);
/// How the job file at `jobPath` names a file: relative to itself, where that can be.
QString storedPath(const QString &file, const QString &jobPath);

/// One table of the file. A setting at its default is left out, and so is a table without any, unless it has a comment.
class Table {
public:
    /// `name` is that of its comments, and also of the table unless it has a `header` of its own.
    Table(QString name, CommentWriter &comments, const QString &header = {})
        : m_name(std::move(name)), m_header(header.isEmpty() ? u'[' + m_name + u']' : header), m_comments(comments)
    {
    }

    void set(QStringView key, const QString &toml)
    {
        m_lines += m_comments.commented(nameOf(key), key.toString() + u" = "_s + toml);
    }

    void setUnlessDefault(QStringView key, const QString &toml, bool isDefault)
    {
        if (!isDefault || m_comments.has(nameOf(key)))
            set(key, toml);
    }

    void setNumber(QStringView key, qint64 number, qint64 fallback)
    {
        setUnlessDefault(key, QString::number(number), number == fallback);
    }

    void setList(QStringView key, const QStringList &items)
    {
        if (items.isEmpty())
            return;
        const QString inOneLine = items.join(u", ");
        const bool fits = inOneLine.size() <= longestInlineList && !m_comments.hasWithin(nameOf(key));
        set(key, fits ? u'[' + inOneLine + u']' : m_comments.list(nameOf(key), items));
    }

    void setText(QStringView key, const QString &text)
    {
        if (!text.isEmpty())
            set(key, quoted(text));
    }

    void setTexts(QStringView key, QStringList texts)
    {
        std::transform(texts.begin(), texts.end(), texts.begin(), quoted);
        setList(key, texts);
    }

    void setJava(const QString &java)
    {
        if (!java.isEmpty())
            set(u"java", block(java));
    }

    /// It ends with the comments of the settings that are gone.
    [[nodiscard]] QString text()
    {
        if (m_lines.isEmpty() && !m_comments.has(m_name)) {
            const QString rest = m_comments.rest(m_name);
            return rest.isEmpty() ? rest : u'\n' + rest;
        }
        const QString header = m_comments.setApart(m_name, m_header);
        return header + m_lines + m_comments.rest(m_name);
    }

private:
    static constexpr qsizetype longestInlineList = 100;

    [[nodiscard]] QString nameOf(QStringView key) const { return m_name + u'.' + bareKey(key.toString()); }

    QString m_name;
    QString m_header;
    CommentWriter &m_comments;
    QString m_lines;
};

} // namespace shufflescope::writing
