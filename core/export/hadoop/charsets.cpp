#include "core/export/hadoop/charsets.h"

#include "core/base/literals.h"

#include <QHash>
#include <QStringDecoder>

namespace shufflescope::hadoop {

QString javaCharsetFor(const QByteArray &encoding)
{
    // Without a byte order mark, Qt takes the machine's order and Java takes big-endian.
    const auto builtIn = QStringConverter::encodingForName(encoding.constData());
    if (builtIn && (*builtIn == QStringConverter::Utf16 || *builtIn == QStringConverter::Utf32)) {
        return QString::fromLatin1(QStringConverter::nameForEncoding(*builtIn)) +
               (QSysInfo::ByteOrder == QSysInfo::LittleEndian ? u"LE"_s : u"BE"_s);
    }
    static const QHash<QString, QString> javaNames = {{u"big5"_s, u"MS950"_s},
                                                      {u"big5-hkscs"_s, u"x-MS950-HKSCS"_s},
                                                      {u"euc-jp"_s, u"x-eucJP-Open"_s},
                                                      {u"gbk"_s, u"x-mswin-936"_s},
                                                      {u"ksc_5601"_s, u"MS949"_s},
                                                      {u"macintosh"_s, u"x-MacRoman"_s},
                                                      {u"shift_jis"_s, u"windows-31j"_s},
                                                      {u"tis-620"_s, u"x-windows-874"_s}};
    // Qt's own name stands for all the aliases, such as sjis and cp932. A few encodings have none.
    const QStringDecoder decoder(encoding.constData());
    const QString name = QString::fromLatin1(decoder.name() != nullptr ? decoder.name() : encoding.constData());
    return javaNames.value(name.toLower(), name);
}

} // namespace shufflescope::hadoop
