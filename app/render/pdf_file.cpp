// A PDF's text is glyphs, and each font has a table, ToUnicode, that says which character a glyph stands for. Qt fills
// it with the lowest character that the font draws with that glyph. Chinese fonts draw the Kangxi radical U+2F64 with
// the glyph of 用, U+7528, so a reader would get the radical, and a search for the word would find nothing. We know
// which characters were painted, and put those into the tables. Each entry keeps its length, so no offset moves.

#include "app/render/pdf_file.h"

#include "app/scene/painter.h"
#include "core/base/literals.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>

namespace shufflescope {
namespace {

using PaintedCharacters = std::map<std::pair<bool, bool>, std::set<char16_t>>;

QHash<quint32, char16_t> lowestCharacterOfEachGlyph(const QRawFont &face)
{
    QString characters;
    for (char16_t code = 0xFFFD; code > 0; --code) {
        if (!QChar::isSurrogate(code))
            characters += QChar(code);
    }
    const QList<quint32> glyphs = face.glyphIndexesForString(characters);
    QHash<quint32, char16_t> lowest;
    for (qsizetype index = 0; index < std::min(glyphs.size(), characters.size()); ++index)
        lowest[glyphs[index]] = characters[index].unicode();
    return lowest;
}

/// The face may be another than the font's own, if that lacks the character.
QRawFont faceThatDraws(QChar character, const QFont &font)
{
    QTextLayout layout(character, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    return runs.isEmpty() ? QRawFont::fromFont(font) : runs.front().rawFont();
}

/// For each character that Qt names, the one that was painted.
QHash<char16_t, char16_t> paintedInPlaceOf(const PaintedCharacters &painted)
{
    constexpr int anySize = 16;
    std::map<QString, QHash<quint32, char16_t>> lowestByFamily;
    QHash<char16_t, char16_t> meant;
    for (const auto &[style, characters] : painted) {
        const QFont font = markFont(anySize, style.first, style.second);
        for (const char16_t character : characters) {
            const QRawFont face = faceThatDraws(character, font);
            const auto [lowest, isNew] = lowestByFamily.try_emplace(face.familyName() + face.styleName());
            if (isNew)
                lowest->second = lowestCharacterOfEachGlyph(face);
            const quint32 glyph = face.glyphIndexesForString(QChar(character)).value(0);
            const char16_t named = lowest->second.value(glyph);
            // Two that share a glyph may both be painted. Then a letter wins over a radical.
            if (glyph != 0 &&
                (!meant.contains(named) || (QChar::isLetter(character) && !QChar::isLetter(meant[named]))))
                meant[named] = character;
        }
    }
    return meant;
}

/// A table's line is `<glyph> <glyph> <character>`, or `<first glyph> <last glyph> [<character> ...]`.
void mendCharacterTables(QByteArray &pdf, const QHash<char16_t, char16_t> &meant)
{
    static const QRegularExpression entry(uR"((?:^<(\w{4})> <\1> |\[|\G> )<\K\w{4}(?=>))"_s,
                                          QRegularExpression::MultilineOption);
    for (qsizetype begin = 0; (begin = pdf.indexOf("beginbfrange\n", begin + 1)) >= 0;) {
        const qsizetype end = std::max(begin, pdf.indexOf("endbfrange", begin));
        const QString table = QString::fromLatin1(pdf.sliced(begin, end - begin));
        for (const QRegularExpressionMatch &match : entry.globalMatch(table)) {
            const char16_t named = match.capturedView().toUShort(nullptr, 16);
            if (named != 0 && meant.contains(named)) {
                pdf.replace(begin + match.capturedStart(), 4,
                            QByteArray::number(uint{meant[named]}, 16).rightJustified(4, '0'));
            }
        }
    }
}

} // namespace

PdfFile::PdfFile(const QString &title, const QPageSize &paper, double scale) : m_writer(&m_bytes), m_scale(scale)
{
    m_bytes.open(QIODevice::WriteOnly);
    m_writer.setCreator(u"ShuffleScope"_s);
    m_writer.setTitle(title);
    m_writer.setResolution(dotsPerInch);
    m_writer.setPageLayout({paper, QPageLayout::Portrait, {}});
}

void PdfFile::add(const PdfPage &page)
{
    if (m_painter.isActive())
        m_writer.newPage();
    else
        m_painter.begin(&m_writer);
    if (page.ground.isValid())
        m_painter.fillRect(0, 0, m_writer.width() + 1, m_writer.height() + 1, page.ground);
    for (const auto &[scene, corner] : page.parts) {
        m_painter.save();
        m_painter.scale(m_scale, m_scale);
        m_painter.translate(corner);
        m_painter.setClipRect(QRectF({}, scene.size));
        paintScene(m_painter, scene);
        m_painter.restore();
        for (const Mark &mark : scene.marks) {
            for (const QChar unit : mark.text) {
                if (!unit.isSurrogate())
                    m_painted[{mark.bold, mark.code}].insert(unit.unicode());
            }
        }
    }
}

void PdfFile::write(const OutputPath &place)
{
    m_painter.end();
    QByteArray pdf = m_bytes.data();
    mendCharacterTables(pdf, paintedInPlaceOf(m_painted));
    writeOutputFile(place, pdf);
}

} // namespace shufflescope
