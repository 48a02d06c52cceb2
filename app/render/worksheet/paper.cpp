#include "app/render/worksheet/paper.h"

#include "app/render/wrapping.h"
#include "core/base/literals.h"

#include <numeric>

namespace shufflescope {
namespace {

constexpr QSizeF paperSize(992, 1403);
constexpr QRectF printedArea(76, 92, 840, 1226);
constexpr int bodyPixels = 15;
constexpr double cellPadding = 7;
constexpr double writingHeight = 31;
constexpr double blockGap = 10;
/// A listing may go over a page's end, but its start stays with its title.
constexpr qsizetype linesKeptWithTitle = 12;

Look printedLook()
{
    Look look;
    look.theme.text = Qt::black;
    look.theme.mutedText = QRgb(0x505050);
    look.theme.border = QRgb(0x808080);
    look.theme.inset = QRgb(0xEEEEEE);
    return look;
}

double heightOf(const TextStyle &style)
{
    return Canvas::lineHeight(style.pixels) + (style.code ? -1 : 2);
}

TextStyle cellStyle(bool isHeading)
{
    return {.pixels = isHeading ? bodyPixels - 1 : bodyPixels, .bold = isHeading};
}

} // namespace

Paper::Paper() : m_look(printedLook()), m_ruler(paperSize, m_look)
{
}

void Paper::addLines(const QString &text, const TextStyle &style)
{
    for (const QString &line : wrapWhole(m_ruler, text, printedArea.width(), style))
        m_bands.push_back({heightOf(style), [=](Canvas &canvas, QRectF room) { canvas.text(line, room, style); }});
}

void Paper::endBlock()
{
    m_bands.push_back({.height = blockGap, .keepsWithNext = false});
}

void Paper::title(const QString &text)
{
    addLines(text, {.pixels = 26, .bold = true});
    m_bands.push_back({blockGap});
}

void Paper::heading(const QString &text)
{
    endBlock();
    addLines(text, {.pixels = 18, .bold = true});
    m_bands.push_back({3});
}

void Paper::paragraph(const QString &text, bool isBold)
{
    addLines(text, {.pixels = bodyPixels, .bold = isBold});
    m_bands.push_back({4});
}

void Paper::listing(const QString &title, const QString &text)
{
    if (!title.isEmpty())
        addLines(title, {.pixels = bodyPixels - 1, .bold = true});
    qsizetype lines = 0;
    for (const QString &line : text.split(u'\n')) {
        addLines(u"  "_s + line, {.pixels = 13, .code = true});
        m_bands.back().keepsWithNext = ++lines < linesKeptWithTitle;
    }
    endBlock();
}

std::vector<double> Paper::widthsOf(const PaperTable &table)
{
    std::vector<double> widths;
    for (const double share : table.shares)
        widths.push_back(share * printedArea.width());
    if (!widths.empty())
        return widths;
    for (qsizetype column = 0; column < table.headings.size(); ++column) {
        double widest = m_ruler.widthOf(table.headings[column], cellStyle(true));
        for (const QStringList &row : table.rows)
            widest = std::max(widest, m_ruler.widthOf(row.value(column), cellStyle(false)));
        widths.push_back(widest + 2 * cellPadding + 2);
    }
    // Only the widest columns give way, so that a number is the last thing to wrap.
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (total() > printedArea.width())
        *std::ranges::max_element(widths) *= 0.95;
    const double spare = (printedArea.width() - total()) / static_cast<double>(widths.size());
    for (double &width : widths)
        width += spare;
    return widths;
}

void Paper::addRow(const QStringList &cells, const std::vector<double> &widths, bool isHeading)
{
    const TextStyle style = cellStyle(isHeading);
    std::vector<QStringList> wrapped;
    qsizetype lines = 1;
    bool hasBlank = false;
    for (const double width : widths) {
        const QString cell = cells.value(std::ssize(wrapped));
        wrapped.push_back(wrapWhole(m_ruler, cell, width - 2 * cellPadding, style));
        lines = std::max(lines, wrapped.back().size());
        hasBlank = hasBlank || cell.isEmpty();
    }
    // A row of very many lines goes on in a further band, which may be on the next page.
    constexpr qsizetype mostLines = 30;
    for (qsizetype first = 0; first < lines; first += mostLines) {
        const double textHeight = heightOf(style) * static_cast<double>(std::min(mostLines, lines - first));
        const auto draw = [=](Canvas &canvas, QRectF room) {
            for (size_t column = 0; column < widths.size(); ++column) {
                const QRectF cell = cutLeft(room, widths[column]);
                canvas.box(cell, isHeading ? canvas.theme().inset : QColor(), canvas.theme().border, 0);
                QRectF inner = centredOn(cell.center(), {cell.width() - 2 * cellPadding + 1, textHeight});
                for (const QString &line : wrapped[column].mid(first, mostLines))
                    canvas.text(line, cutTop(inner, heightOf(style)), style);
            }
        };
        m_bands.push_back({std::max(hasBlank ? writingHeight : 0, textHeight + 3), draw});
    }
}

void Paper::table(const PaperTable &table)
{
    const std::vector<double> widths = widthsOf(table);
    addRow(table.headings, widths, true);
    for (const QStringList &row : table.rows)
        addRow(row, widths, false);
    endBlock();
}

std::vector<std::vector<const Paper::Band *>> Paper::paginate() const
{
    std::vector<std::vector<const Band *>> pages(1);
    double used = 0;
    for (size_t index = 0; index < m_bands.size(); ++index) {
        const Band &band = m_bands[index];
        double needed = band.height;
        if (index == 0 || !m_bands[index - 1].keepsWithNext) {
            double block = band.height;
            for (size_t last = index; last + 1 < m_bands.size() && m_bands[last].keepsWithNext; ++last)
                block += m_bands[last + 1].height;
            needed = block <= printedArea.height() ? block : needed;
        }
        if (band.draw && used + needed > printedArea.height() + blockGap) {
            pages.emplace_back();
            used = 0;
        }
        pages.back().push_back(&band);
        used += band.height;
    }
    return pages;
}

std::vector<PdfPage> Paper::pages(const QString &owner, const QString &foot, bool fillsLastLeaf) const
{
    std::vector<std::vector<const Band *>> bandsOfPages = paginate();
    if (fillsLastLeaf && bandsOfPages.size() % 2 == 1)
        bandsOfPages.emplace_back();
    std::vector<PdfPage> pages;
    for (const std::vector<const Band *> &bands : bandsOfPages) {
        Canvas canvas(paperSize, m_look);
        const TextStyle margin{13, m_look.theme.mutedText};
        canvas.text(owner, {printedArea.left(), printedArea.top() - 34, printedArea.width(), 20}, margin);
        QRectF room = printedArea;
        if (bands.empty())
            canvas.text(Message("Worksheet", "This page is for your working.").text(), cutTop(room, 30), margin);
        for (const Band *band : bands) {
            const QRectF strip = cutTop(room, band->height);
            if (band->draw)
                band->draw(canvas, strip);
        }
        QRectF bottom(printedArea.left(), printedArea.bottom() + 16, printedArea.width(), 20);
        const QRectF number = cutRight(bottom, 80);
        canvas.text(foot, bottom, margin);
        canvas.text(u"%1 / %2"_s.arg(pages.size() + 1).arg(bandsOfPages.size()), number,
                    {13, m_look.theme.mutedText, Qt::AlignRight});
        pages.push_back({{}, {{canvas.finish()}}});
    }
    return pages;
}

} // namespace shufflescope
