#pragma once

#include <QString>

#include <concepts>
#include <vector>

namespace shufflescope {

/// A sentence that is translated each time it is shown, so that stored errors and findings follow a change of language.
/// lupdate extracts every `Message("Context", "Text with %1")`, so both arguments must be literals.
class Message {
public:
    Message() = default;
    Message(const char *context, const char *source) : m_context(context), m_source(source) {}

    /// Text that is the same in every language, such as a key or a file name.
    static Message verbatim(const QString &text);

    /// Fills the next of %1 to %9. Arguments are never searched for further markers.
    [[nodiscard]] Message arg(const Message &inner) const;
    [[nodiscard]] Message arg(const QString &text) const { return arg(verbatim(text)); }
    [[nodiscard]] Message arg(std::integral auto number) const { return arg(QString::number(number)); }

    [[nodiscard]] bool isEmpty() const { return m_source == nullptr && m_verbatim.isEmpty(); }
    /// The sentence in the language now installed.
    [[nodiscard]] QString text() const;

private:
    const char *m_context = nullptr;
    const char *m_source = nullptr;
    QString m_verbatim;
    std::vector<Message> m_arguments;
};

} // namespace shufflescope
