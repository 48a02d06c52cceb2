#include "core/job/toml_screening.h"

#include "core/base/error.h"

#include <algorithm>
#include <string>

namespace shufflescope {
namespace {

constexpr int maxNesting = 32;
constexpr int maxValues = 200000;

bool startsKey(char c)
{
    return QChar::isLetterOrNumber(static_cast<uchar>(c)) || c == '_' || c == '-' || c == '"' || c == '\'';
}

class TomlScreener {
public:
    TomlScreener(QByteArrayView text, const QString &path) : m_text(text), m_path(path) {}

    void run()
    {
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (c == '"' || c == '\'') {
                m_at = endOfTomlString(m_text, m_at);
            } else if (c == '#') {
                const qsizetype end = m_text.indexOf('\n', m_at);
                m_at = end < 0 ? m_text.size() : end;
            } else {
                take(c);
                ++m_at;
            }
        }
    }

private:
    void take(char c)
    {
        if (static_cast<uchar>(c) >= 0x80 || (c < ' ' && c != '\n' && c != '\t'))
            refuseCharacter();
        if (c == '[' && !m_inValue)
            checkHeader();
        if (c == '[' || c == '{') {
            m_open += c;
        } else if (c == ']' || c == '}') {
            if (m_open.empty() || m_open.back() != (c == ']' ? '[' : '{'))
                fail(Message("Job", "The bracket %1 closes nothing.").arg(QString(QLatin1Char(c))));
            m_open.pop_back();
        }
        m_dots = c == '.' ? m_dots + 1 : c == '=' || c == ',' || c == '\n' ? 0 : m_dots;
        m_inValue = c == '=' || (m_inValue && (c != '\n' || !m_open.empty()));
        if (std::ssize(m_open) > maxNesting || m_dots > maxNesting)
            fail(Message("Job", "Lists and tables are nested more than %1 deep.").arg(maxNesting));
        if ((c == '=' || c == ',' || c == '[' || c == '.') && ++m_values > maxValues)
            fail(Message("Job", "A job file may hold at most %1 values.").arg(maxValues));
    }

    void checkHeader() const
    {
        QByteArrayView rest = m_text.sliced(m_at + 1);
        if (m_open.empty() && rest.startsWith('['))
            return;
        while (rest.startsWith(' ') || rest.startsWith('\t'))
            rest = rest.sliced(1);
        if (rest.isEmpty() || !startsKey(rest.front()))
            fail(Message("Job", "The name of a table must follow the bracket, as in [input]."));
    }

    [[noreturn]] void refuseCharacter() const
    {
        constexpr qsizetype longestCharacter = 4;
        const QByteArrayView bytes = m_text.sliced(m_at, std::min(longestCharacter, m_text.size() - m_at));
        const char32_t character = QString::fromUtf8(bytes).toUcs4().value(0, QChar::ByteOrderMark);
        fail(Message("Job", "The character %1 (U+%2) may stand only inside quotes. Type the quotes, commas, brackets "
                            "and spaces of a job file in plain ASCII.")
                 .arg(QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString())
                 .arg(QString::number(character, 16).toUpper().rightJustified(4, u'0')));
    }

    [[noreturn]] void fail(const Message &cause) const
    {
        throw Error(Error::Kind::BadJob, cause, {m_path, m_text.first(m_at).count('\n') + 1});
    }

    QByteArrayView m_text;
    const QString &m_path;
    qsizetype m_at = 0;
    std::string m_open;
    int m_dots = 0;
    int m_values = 0;
    bool m_inValue = false;
};

void requireUtf8(const QByteArray &text, const QString &path)
{
    if (text.isValidUtf8())
        return;
    const QByteArrayList lines = text.split('\n');
    const auto bad = std::find_if_not(lines.begin(), lines.end(), [](const QByteArray &l) { return l.isValidUtf8(); });
    throw Error(Error::Kind::BadJob, Message("Job", "A job file must be saved as UTF-8, and this line is not."),
                {path, bad - lines.begin() + 1});
}

} // namespace

qsizetype endOfTomlString(QByteArrayView text, qsizetype start)
{
    const char quote = text[start];
    const QByteArray triple(3, quote);
    const bool multiLine = text.sliced(start).startsWith(triple);
    for (qsizetype i = start + (multiLine ? 3 : 1); i < text.size(); ++i) {
        if (text[i] == '\\' && quote == '"') {
            ++i;
        } else if (!multiLine && (text[i] == quote || text[i] == '\n')) {
            return text[i] == quote ? i + 1 : i;
        } else if (text[i] == quote && text.sliced(i).startsWith(triple)) {
            // Up to two more quotes belong to the string.
            const qsizetype latest = std::min(i + 5, text.size());
            while (i < latest && text[i] == quote)
                ++i;
            return i;
        }
    }
    return text.size();
}

QByteArray screenToml(const QByteArray &toml, const QString &path)
{
    QByteArray text = toml.startsWith("\xEF\xBB\xBF") ? toml.sliced(3) : toml;
    text.replace("\r\n", "\n");
    requireUtf8(text, path);
    TomlScreener(text, path).run();
    return text;
}

} // namespace shufflescope
