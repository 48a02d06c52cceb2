#include "app/scene/close_ups/code_panel.h"

#include "app/scene/wording.h"
#include "core/base/lists.h"
#include "core/base/literals.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double numberWidth = 26;

qsizetype indentOf(const QString &line)
{
    return std::ranges::find_if_not(line, [](QChar unit) { return unit.isSpace(); }) - line.begin();
}

/// A line of the source, or a piece of one that is too long.
struct CodeRow {
    int line;
    QString text;
    bool isFirstPiece;
};

/// The first and the last line to show, from 1: the part's method, as far as its indentation tells, or a whole snippet.
std::pair<int, int> linesToShow(const QStringList &source, const CodePart &part, const std::vector<int> &active)
{
    const int count = static_cast<int>(source.size());
    int first = part.file.isEmpty() ? 1 : std::clamp(part.line, 1, count);
    int last = part.file.isEmpty() || part.line == 0 ? count : first;
    while (last < count &&
           !(source[last - 1].trimmed().endsWith(u'}') && indentOf(source[last - 1]) <= indentOf(source[first - 1])))
        ++last;
    // Another method of the file may be at work.
    for (const int line : active) {
        constexpr int context = 5;
        if (line < first || line > last)
            return {std::clamp(line - context, 1, count), std::min(count, line + context)};
    }
    return {first, last};
}

/// Lines lose the indentation that they share, and blank ones are left out.
std::vector<CodeRow> rowsOf(const QStringList &source, std::pair<int, int> lines, int columns)
{
    static const QRegularExpression betweenNames(uR"([ .]|(?<=[(<,]))"_s);
    qsizetype indent = INT_MAX;
    for (int line = lines.first; line <= lines.second; ++line) {
        if (!source[line - 1].trimmed().isEmpty())
            indent = std::min(indent, indentOf(source[line - 1]));
    }
    std::vector<CodeRow> rows;
    for (int line = lines.first; line <= lines.second; ++line) {
        QString rest = source[line - 1].mid(indent, 400);
        const QString hanging(std::min<qsizetype>(indentOf(rest) + 4, columns / 3), u' ');
        if (indentOf(rest) > columns / 2)
            rest = hanging + rest.trimmed();
        for (bool isFirst = true; !rest.trimmed().isEmpty(); isFirst = false) {
            qsizetype end = std::min<qsizetype>(rest.size(), columns);
            while (columnsOf(QStringView(rest).left(end)) > columns ||
                   (end < rest.size() && rest[end].isLowSurrogate()))
                --end;
            if (const qsizetype gap = rest.lastIndexOf(betweenNames, end); end < rest.size() && gap > columns / 2)
                end = gap;
            rows.push_back({line, rest.left(end), isFirst});
            rest = hanging + rest.mid(end).trimmed();
        }
    }
    return rows;
}

} // namespace

void drawCodePanel(CloseUp &closeUp, QRectF room, const CodePart &part, std::vector<int> activeLines,
                   const Message &explanation)
{
    const Theme &theme = closeUp.theme;
    closeUp.canvas.box(room, theme.inset, theme.border, 8, markId("code"));
    room = inset(room, 4, 4);
    if (part.source.trimmed().isEmpty())
        return closeUp.canvas.paragraph(explanation.text(), inset(room, 8, 0), {16, theme.mutedText, Qt::AlignHCenter});
    if (!part.file.isEmpty())
        closeUp.caption(Message::verbatim(QFileInfo(part.file).fileName()), inset(cutTop(room, 16), 6, 0));

    if (closeUp.fails())
        activeLines = {failedLineOf(closeUp.trace, part)};
    std::erase(activeLines, 0);
    const QStringList source = QString(part.source).remove(u'\r').replace(u'\t', u"    "_s).split(u'\n');
    const std::pair<int, int> lines = linesToShow(source, part, activeLines);
    const auto pitchOf = [](int pixels) { return Canvas::lineHeight(pixels) + 1; };
    int pixels = 23;
    std::vector<CodeRow> rows;
    do {
        --pixels;
        rows = rowsOf(source, lines, std::max(12, static_cast<int>(2 * (room.width() - numberWidth - 12) / pixels)));
    } while (pixels > smallestTextPixels && (pitchOf(pixels) * static_cast<double>(rows.size()) > room.height() ||
                                             (pixels > 14 && !std::ranges::all_of(rows, &CodeRow::isFirstPiece))));

    std::vector<int> focus;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (!activeLines.empty() && rows[row].line == activeLines.back() && rows[row].isFirstPiece)
            focus.push_back(row);
    }
    if (const double height = pitchOf(pixels) * static_cast<double>(rows.size()); height < room.height())
        room = centredOn(room.center(), {room.width(), height});
    const Strip list(closeUp.canvas, {.area = room,
                                      .direction = Qt::Vertical,
                                      .count = static_cast<int>(rows.size()),
                                      .size = pitchOf(pixels),
                                      .focus = focus,
                                      .lookAhead = 2,
                                      .countsOmissions = false});
    for (const Strip::Cell &cell : list.cells()) {
        const CodeRow &row = rows[cell.index];
        // The last is the one that is running, and the others have led to it.
        const bool hasRun = holds(activeLines, row.line);
        const bool isActive = hasRun && row.line == activeLines.back();
        if (isActive)
            closeUp.canvas.box(cell.rect, closeUp.fails() ? theme.dangerWash : theme.accentWash, {}, 2);
        QRectF rest = cell.rect;
        closeUp.canvas.with({Mark::Lines}, [&] {
            closeUp.canvas.text(
                row.isFirstPiece ? QString::number(row.line) : QString(), cutLeft(rest, numberWidth, 8),
                {smallestTextPixels, hasRun ? closeUp.accent() : theme.metadata, Qt::AlignRight, hasRun});
            closeUp.canvas.text(row.text, rest, {.pixels = pixels, .bold = isActive, .code = true});
        });
    }
}

QStringList methodLinesOf(const CodePart &part)
{
    constexpr int unlimitedColumns = 10'000;
    const QStringList source = QString(part.source).replace(u'\t', u"    "_s).remove(u'\r').split(u'\n');
    QStringList lines;
    for (const CodeRow &row : rowsOf(source, linesToShow(source, part, {}), unlimitedColumns))
        lines += row.text;
    return lines;
}

} // namespace shufflescope
