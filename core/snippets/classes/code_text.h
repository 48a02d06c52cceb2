#pragma once

#include "core/java/syntax/parser.h"
#include "core/java/syntax/token_search.h"

#include <QStringList>

namespace shufflescope::snippets {

/// Java that is put together from what the user wrote and what is generated around it. Each character remembers where
/// in the user's text it stood, so an error in the result can name the user's own line and column.
class CodeText {
public:
    /// Generated text.
    CodeText(const QString &text = {}) : m_text(text), m_origins(text.size()) {}
    static CodeText writtenByUser(const QString &java);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }
    [[nodiscard]] java::Origins origins() const;

    [[nodiscard]] CodeText sliced(java::TextRange range) const;
    /// Without the blank lines at its start and the space at its end.
    [[nodiscard]] CodeText trimmed() const;
    [[nodiscard]] CodeText indented(qsizetype spaces) const;
    CodeText &operator+=(const CodeText &more);
    friend CodeText operator+(CodeText first, const CodeText &second) { return first += second; }

private:
    struct Origin {
        /// 0 for generated text.
        int line = 0;
        int column = 0;
    };

    QString m_text;
    std::vector<Origin> m_origins;
};

struct Edit {
    java::TextRange range;
    CodeText replacement = {};
};

/// Makes all the edits at once. One that lies within another is dropped; insertions at one place keep their order.
CodeText edited(const CodeText &code, std::vector<Edit> edits);

/// Where a run of the file's tokens stands in its text.
java::TextRange rangeOf(std::span<const java::Token> tokens, const java::ParsedFile &file);

/// "signature {", the statements indented, "}".
QString method(const QString &signature, const QStringList &statements);

} // namespace shufflescope::snippets
