#include "core/base/message.h"

#include "core/base/thread_translator.h"

#include <QCoreApplication>
#include <QTranslator>

namespace shufflescope {
namespace {

QString translatedPattern(const char *context, const char *source)
{
    if (threadTranslator == nullptr)
        return QCoreApplication::translate(context, source);
    const QString translated = threadTranslator->translate(context, source);
    return translated.isEmpty() ? QString::fromUtf8(source) : translated;
}

} // namespace

Message Message::verbatim(const QString &text)
{
    Message message;
    message.m_verbatim = text;
    return message;
}

Message Message::arg(const Message &inner) const
{
    Message filled = *this;
    filled.m_arguments.push_back(inner);
    return filled;
}

QString Message::text() const
{
    if (m_source == nullptr)
        return m_verbatim;
    // Chained QString::arg calls would fill a "%2" inside the user's own text, so this makes one pass.
    const QString pattern = translatedPattern(m_context, m_source);
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int marker = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (marker >= 1 && marker <= std::ssize(m_arguments)) {
            result += m_arguments[marker - 1].text();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace shufflescope
