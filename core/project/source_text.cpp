#include "core/project/source_text.h"

#include "core/base/error.h"

#include <QStringDecoder>

namespace shufflescope {
namespace {

bool isValidIn(const char *encoding, QByteArrayView bytes)
{
    QStringDecoder decoder(encoding);
    if (!decoder.isValid())
        return false;
    // The line ends make a character that is cut off at the end an error too.
    const QString text = decoder(bytes.toByteArray().append("\n\n\n"));
    return !decoder.hasError() && text.endsWith(u'\n');
}

} // namespace

QByteArray encodingOfSource(QByteArrayView bytes, const QString &given)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (!given.isEmpty())
        return given.toUtf8();
    return isValidIn("UTF-8", bytes) ? "UTF-8" : isValidIn("GB18030", bytes) ? "GB18030" : "ISO-8859-1";
}

QString decodeSource(QByteArrayView bytes, const QString &given)
{
    QStringDecoder decoder(encodingOfSource(bytes, given).constData());
    if (!decoder.isValid())
        throw Error(Error::Kind::BadJob, Message("Project", "The encoding %1 is not known.").arg(given));
    return decoder(bytes);
}

} // namespace shufflescope
