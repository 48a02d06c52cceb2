#include "app/render/wrapping.h"

#include "core/base/literals.h"

namespace shufflescope {

QStringList wrapWhole(Canvas &canvas, const QString &text, double width, const TextStyle &style)
{
    // A canvas measures only the first few hundred characters of a text.
    constexpr qsizetype piece = 400;
    constexpr qsizetype deepest = 32;
    QString rest = QString(text).replace(u'\t', u"    "_s);
    const qsizetype depth = std::ranges::find_if(rest, [](QChar unit) { return unit != u' '; }) - rest.begin();
    const QString indent(std::min(depth, deepest), u' ');
    const QString hanging = style.code ? indent + u"    "_s : indent;
    rest = rest.trimmed();
    if (rest.size() <= piece && canvas.widthOf(indent + rest, style) <= width)
        return {indent + rest};

    QStringList lines;
    while (!rest.isEmpty()) {
        const QString &margin = lines.isEmpty() ? indent : hanging;
        const QStringList wrapped = canvas.wrap(rest.left(piece), width - canvas.widthOf(margin, style), style);
        const qsizetype length = std::max<qsizetype>(1, wrapped.value(0).size());
        lines += margin + rest.left(length);
        rest = rest.mid(length).trimmed();
    }
    return lines;
}

} // namespace shufflescope
