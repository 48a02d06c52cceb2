#include "core/input/table_head.h"

#include "core/input/cell_reader.h"
#include "core/job/names.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace shufflescope {
namespace {

constexpr size_t headRows = 100;
constexpr qint64 headBytes = 256 << 10;
/// Wider rows are not searched for the names of columns.
constexpr size_t widestHeader = 4096;

DecimalMark findDecimalMark(const std::vector<HeadRow> &rows)
{
    int commas = 0;
    int points = 0;
    int doubtfulPoints = 0;
    for (const HeadRow &row : rows) {
        for (const std::string &cell : row.cells) {
            if (cell.find(',') != std::string::npos && parseCell(cell, ScalarType::Double, DecimalMark::UsuallyComma))
                commas += mayGroupThousands(cell, ',') ? 0 : 1;
            else if (cell.find('.') != std::string::npos && parseCell(cell, ScalarType::Double, DecimalMark::Point))
                ++(mayGroupThousands(cell, '.') ? doubtfulPoints : points);
        }
    }
    // A point in every row is no thousands separator: some number would be too small to have one.
    const bool pointsThroughout = doubtfulPoints > 2 && doubtfulPoints + 1 >= std::ssize(rows);
    return commas == 0 && (points > 0 || pointsThroughout) ? DecimalMark::UsuallyPoint : DecimalMark::UsuallyComma;
}

TableHead readWith(const InputSource &source, std::string_view separator)
{
    TableHead head;
    head.separator = separator;
    LineReader lines(source);
    CellReader reader(lines, head.separator);
    try {
        while (head.rows.size() < headRows &&
               (head.rows.size() < 2 || lines.place().offset < head.rows[0].next.offset + headBytes) && reader.next())
            head.rows.push_back({{reader.cells().begin(), reader.cells().end()}, reader.firstLine(), lines.place()});
    } catch (const Error &error) {
        head.failure = error;
    }
    head.width = commonWidth(head.rows);
    if (separator == ";")
        head.decimalMark = findDecimalMark(head.rows);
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

TableHead readTableHead(const InputSource &source, const InputSpec &spec)
{
    if (!spec.separator.isEmpty())
        return readWith(source, spec.separator.toStdString());

    TableHead best = readWith(source, "\t");
    Fit bestFit = fitOf(best, spec.columns);
    // Of equally good ones the earlier wins, being the less likely to stand inside a cell.
    for (const std::string_view separator : {";", "|", ",", " "}) {
        if (bestFit.typed == std::ssize(best.rows) && bestFit.parted == bestFit.typed && !best.failure)
            break;
        TableHead head = readWith(source, separator);
        const Fit fit = fitOf(head, spec.columns);
        // With one column, rows fit under any separator that they lack. That is no reason to cut cells off the others.
        const bool partsOnlySome = spec.columns.size() == 1 && fit.parted == 0;
        if (!partsOnlySome &&
            (separator == runsOfSpaces ? spacesFitBetter(fit, bestFit, head, spec.columns)
                                       : fit.beats(bestFit) && !isSwallowedBy(best, head, spec.columns.size()))) {
            best = std::move(head);
            bestFit = fit;
        }
    }
    if (best.separator == runsOfSpaces) {
        TableHead wide = readWith(source, "    ");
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
    QStringList looseNames;
    for (qsizetype i = 0; i < names.size(); ++i) {
        // An empty cell names nothing, though it gets a name.
        looseNames += headings[i].isEmpty() ? QString() : comparable(names[i]);
    }
    for (size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].isSkipped())
            continue;
        qsizetype cell = headings.indexOf(columns[i].name);
        if (cell < 0)
            cell = looseNames.indexOf(comparable(columns[i].name));
        if (std::find(cells.begin(), cells.end(), cell) == cells.end())
            cells[i] = static_cast<int>(cell);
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
