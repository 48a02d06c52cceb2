#include "core/job/table_writing.h"

#include "core/base/bundled.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

#include <cmath>

namespace shufflescope::writing {
namespace {

/// The inside of a TOML string in double quotes. As a block, it keeps its tabs and line ends.
QString escaped(const QString &text, bool asBlock)
{
    QString result;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            result += u'\\' + QString(c);
        else if (!isControl(c) || (asBlock && (c == u'\t' || c == u'\n')))
            result += c;
        else if (c == u'\t')
            result += u"\\t"_s;
        else
            result += u"\\u%1"_s.arg(int(c.unicode()), 4, 16, QChar(u'0'));
    }
    return result;
}

} // namespace

bool isControl(QChar c)
{
    return c.unicode() < 0x20 || c.unicode() == 0x7F;
}

QString quoted(const QString &text)
{
    return u'"' + escaped(text, false) + u'"';
}

QString block(const QString &text)
{
    const bool needsEscapes =
        std::any_of(text.begin(), text.end(), [](QChar c) { return isControl(c) && c != u'\t' && c != u'\n'; });
    if (needsEscapes || text.contains(u"'''") || text.endsWith(u'\''))
        return u"\"\"\"\n"_s + escaped(text, true) + u"\"\"\""_s;
    if (text.contains(u'\n'))
        return u"'''\n"_s + text + u"'''"_s;
    return escaped(text, false) == text ? quoted(text) : u"'''"_s + text + u"'''"_s;
}

QString fraction(double number)
{
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    if (number == 0)
        return std::signbit(number) ? u"-0.0"_s : u"0.0"_s;
    return !std::isfinite(number) || text.contains(u'.') || text.contains(u'e') ? text : text + u".0"_s;
}

QString storedPath(const QString &file, const QString &jobPath)
{
    const QString relative =
        isBundled(file) || isBundled(jobPath) ? file : QFileInfo(jobPath).absoluteDir().relativeFilePath(file);
    return relative.isEmpty() ? u"."_s : isBundled(relative) && !isBundled(file) ? u"./"_s + relative : relative;
}

} // namespace shufflescope::writing
