#include "core/input/table_head.h"

#include "core/input/cell_reader.h"
#include "core/job/names.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace shufflescope {
namespace {

constexpr size_t headRows = 100;
constexpr qint64 headBytes = 256 << 10;
/// Wider rows are not searched for the names of columns.
constexpr size_t widestHeader = 4096;

DecimalMark findDecimalMark(const TableHead &head, const QString &stated)
{
    if (!stated.isEmpty())
        return stated == u"," ? DecimalMark::StatedComma : DecimalMark::StatedPoint;
    if (head.separator != ";")
        return DecimalMark::Point;
    const auto isShown = [&](char mark) {
        return std::ranges::any_of(head.rows, [&](const HeadRow &row) {
            return std::ranges::any_of(row.cells, [&](const std::string &cell) {
                return cell.find(mark) != std::string::npos && parseCell(cell, ScalarType::Double, DecimalMark::Either);
            });
        });
    };
    if (isShown(',') == isShown('.'))
        return DecimalMark::Either;
    return isShown(',') ? DecimalMark::UsuallyComma : DecimalMark::UsuallyPoint;
}

TableHead readWith(const InputSource &source, const InputSpec &spec, std::string_view separator)
{
    TableHead head{placeBelowTitles(source, spec), std::string(separator)};
    LineReader lines(source, head.start, source.size);
    CellReader reader(lines, head.separator);
    try {
        while (head.rows.size() < headRows &&
               (head.rows.size() < 2 || lines.place().offset < head.rows[0].next.offset + headBytes) && reader.next())
            head.rows.push_back(
                {{reader.cells().begin(), reader.cells().end()}, lines.lineNumber(reader.firstLine()), lines.place()});
    } catch (const Error &error) {
        head.failure = error;
    }
    head.width = commonWidth(head.rows);
    head.decimalMark = findDecimalMark(head, spec.decimalMark);
    return head;
}

/// How well a separator explains a head, as counts of rows.
struct Fit {
    /// Rows of the usual width whose cells are of their columns' types.
    qsizetype typed = 0;
    /// Rows in which the separator stands.
    qsizetype parted = 0;

    [[nodiscard]] bool beats(const Fit &other) const
    {
        return typed != other.typed ? typed > other.typed : parted > other.parted;
    }
};

Fit fitOf(const TableHead &head, const std::vector<Column> &columns)
{
    Fit fit;

    std::vector<int> cells = cellsInOrder(columns);
    bool headerMayFollow = !columns.empty();
    for (const HeadRow &row : head.rows) {
        fit.parted += row.cells.size() > 1 ? 1 : 0;
        if (headerMayFollow) {
            if (const std::vector<int> named = cellsNamedBy(row, columns); namesEveryColumn(named, columns)) {
                cells = named;
                headerMayFollow = false;
                ++fit.typed;
                continue;
            }
        }
        const bool fits = row.cells.size() == head.width && fitsColumns(row, columns, cells, head.decimalMark);
        fit.typed += fits && (head.width > 1 || columns.size() == 1) ? 1 : 0;
        headerMayFollow = headerMayFollow && (fit.typed < 3);
    }
    // A separator that only a few rows have is part of their text.
    if (head.width < 2)
        fit.parted = 0;
    return fit;
}

/// Spaces stand inside cells too, so they part the cells only if the other separators clearly don't.
bool spacesFitBetter(const Fit &spaces, const Fit &other, const TableHead &head, const std::vector<Column> &columns)
{
    const bool hasNumbers = std::any_of(columns.begin(), columns.end(), [](const Column &column) {
        return !column.isSkipped() && column.type != ScalarType::String;
    });
    if (hasNumbers && spaces.typed > other.typed)
        return true;
    return (hasNumbers || columns.size() != 1) && 2 * other.parted < std::ssize(head.rows) && spaces.beats(other);
}

/// Whether `head` is a table in its own right, whose separator the cells of `rival` merely swallow. In “Beijing⇥21,540”
/// a comma makes the types fit, but the tab parts the cells and the number is at fault.
bool isSwallowedBy(const TableHead &head, const TableHead &rival, size_t columns)
{
    const auto isRegular = [&](const HeadRow &row) { return row.cells.size() == head.width; };
    const auto swallows = [&](const HeadRow &row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [&](const std::string &cell) { return cell.find(head.separator) != std::string::npos; });
    };
    const auto mostOf = [](const std::vector<HeadRow> &rows, const auto &holds) {
        return 3 * std::count_if(rows.begin(), rows.end(), holds) > 2 * std::ssize(rows);
    };
    return columns > 1 && head.width >= columns && mostOf(head.rows, isRegular) && mostOf(rival.rows, swallows);
}

/// Whether the head, cut at four spaces, is a regular table with single spaces inside its cells.
bool hasSpacesInCells(const TableHead &head, size_t columns)
{
    const auto isRegular = [&](const HeadRow &row) {
        return row.cells.size() == head.width && row.filledCells() == head.width;
    };
    const auto hasSpace = [](const HeadRow &row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [](const std::string &cell) { return cell.find(' ') != std::string::npos; });
    };
    return !head.failure && head.width >= std::max<size_t>(2, columns) &&
           std::all_of(head.rows.begin(), head.rows.end(), isRegular) &&
           std::any_of(head.rows.begin(), head.rows.end(), hasSpace);
}

QString comparable(QString name)
{
    return name.remove(u'_').toCaseFolded();
}

} // namespace

size_t HeadRow::filledCells() const
{
    return std::count_if(cells.begin(), cells.end(), [](const std::string &cell) { return !cell.empty(); });
}

size_t HeadRow::usedCells() const
{
    return cells.rend() -
           std::find_if(cells.rbegin(), cells.rend(), [](const std::string &cell) { return !cell.empty(); });
}

QString HeadRow::shown(std::string_view between) const
{
    std::string text;
    for (size_t i = 0; i < usedCells(); ++i)
        text.append(i == 0 ? "" : between).append(cells[i]);
    return shownCell(text);
}

LinePlace placeBelowTitles(const InputSource &source, const InputSpec &spec)
{
    if (spec.titleRows.value_or(0) == 0)
        return {source.start, 1};
    LineReader lines(source);
    for (std::string_view line; lines.linesRead() < spec.titleRows && lines.next(line);) {
    }
    return lines.place();
}

TableHead readTableHead(const InputSource &source, const InputSpec &spec)
{
    if (!spec.separator.isEmpty())
        return readWith(source, spec, spec.separator.toStdString());

    TableHead best = readWith(source, spec, "\t");
    Fit bestFit = fitOf(best, spec.columns);
    // Of equally good ones the earlier wins, being the less likely to stand inside a cell.
    for (const std::string_view separator : {"\x01", "::", ";", "|", ",", " "}) {
        if (bestFit.typed == std::ssize(best.rows) && bestFit.parted == bestFit.typed && !best.failure &&
            best.separator != "::")
            break;
        // The two rare ones are tried only for a preview, where the user sees what they do.
        const bool isRare = separator == "\x01" || separator == "::";
        const bool isDecimalMark = separator == "," && spec.decimalMark == u"," && spec.columns.size() == 1;
        if ((isRare && !spec.columns.empty()) || isDecimalMark)
            continue;
        TableHead head = readWith(source, spec, separator);
        const Fit fit = fitOf(head, spec.columns);
        // With one column, rows fit under any separator that they lack. That is no reason to cut cells off the others.
        const bool partsOnlySome = spec.columns.size() == 1 && fit.parted == 0;
        // Two colons also stand inside addresses and names, so they must give more cells than an equal rival.
        const bool winsTie = best.separator == "::" && !bestFit.beats(fit) && head.width >= best.width;
        if (!partsOnlySome &&
            (separator == runsOfSpaces
                 ? spacesFitBetter(fit, bestFit, head, spec.columns)
                 : winsTie || (fit.beats(bestFit) && !isSwallowedBy(best, head, spec.columns.size())))) {
            best = std::move(head);
            bestFit = fit;
        }
    }
    if (best.separator == runsOfSpaces) {
        TableHead wide = readWith(source, spec, "    ");
        if (hasSpacesInCells(wide, spec.columns.size()) && fitOf(wide, spec.columns).typed >= bestFit.typed)
            return wide;
    }
    return best;
}

size_t commonWidth(std::span<const HeadRow> rows)
{
    std::map<size_t, int> counts;
    for (const HeadRow &row : rows)
        ++counts[row.cells.size()];
    const auto most = std::max_element(rows.begin(), rows.end(), [&](const HeadRow &a, const HeadRow &b) {
        return counts[a.cells.size()] < counts[b.cells.size()];
    });
    return rows.empty() ? 0 : most->cells.size();
}

std::vector<int> cellsNamedBy(const HeadRow &header, const std::vector<Column> &columns)
{
    std::vector<int> cells(columns.size(), -1);
    if (header.cells.size() > widestHeader)
        return cells;
    QStringList headings;
    for (const std::string &cell : header.cells)
        headings += shownCell(cell);
    const QStringList names = columnNamesFor(headings);
    QHash<QString, int> cellOfHeading;
    QHash<QString, int> cellOfLooseName;
    // Backwards, so that the first of equal headings wins. An empty cell names nothing, though it gets a name.
    for (int i = static_cast<int>(names.size()) - 1; i >= 0; --i) {
        if (!headings[i].isEmpty()) {
            cellOfHeading[headings[i]] = i;
            cellOfLooseName[comparable(names[i])] = i;
        }
    }
    std::set<int> taken;
    for (size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].isSkipped())
            continue;
        const int cell = cellOfHeading.value(columns[i].name, cellOfLooseName.value(comparable(columns[i].name), -1));
        if (cell >= 0 && taken.insert(cell).second)
            cells[i] = cell;
    }
    return cells;
}

bool namesEveryColumn(const std::vector<int> &cells, const std::vector<Column> &columns)
{
    const auto named = std::count_if(cells.begin(), cells.end(), [](int cell) { return cell >= 0; });
    return named > 0 &&
           named == std::count_if(columns.begin(), columns.end(), [](const Column &c) { return !c.isSkipped(); });
}

std::vector<int> cellsInOrder(const std::vector<Column> &columns)
{
    std::vector<int> cells(columns.size());
    std::iota(cells.begin(), cells.end(), 0);
    return cells;
}

bool fitsColumns(const HeadRow &row, const std::vector<Column> &columns, const std::vector<int> &cells,
                 DecimalMark mark)
{
    for (size_t i = 0; i < columns.size(); ++i) {
        if (cells[i] >= std::ssize(row.cells))
            return false;
        if (!columns[i].isSkipped() && !parseCell(row.cells[cells[i]], columns[i].type, mark))
            return false;
    }
    return true;
}

} // namespace shufflescope
