#include "core/input/layout.h"

#include "core/input/header_row.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A header that names only some columns cannot place them, so it must at least agree with their order.
void requireSameOrder(const TableLayout &layout, const HeadRow &header, const std::vector<int> &named,
                      const std::vector<Column> &columns)
{
    for (int i = 0; i < std::ssize(columns); ++i) {
        if (named[i] < 0 || named[i] == i)
            continue;
        int unnamed = 0;
        while (named[unnamed] >= 0 || columns[unnamed].isSkipped())
            ++unnamed;
        throw layout.source.error(
            Message("Input",
                    "The header has no “%1”, so the columns cannot be matched by name. Nor can they be taken "
                    "in order: “%2” is cell %3 here, but column %4 of the job. Rename the heading or the column.")
                .arg(columns[unnamed].name)
                .arg(columns[i].name)
                .arg(named[i] + 1)
                .arg(i + 1),
            header.line);
    }
}

void takeHeader(TableLayout &layout, const TableHead &head, size_t index, const std::vector<Column> &columns)
{
    const HeadRow &header = head.rows[index];
    const std::vector<int> named = cellsNamedBy(header, columns);
    if (namesEveryColumn(named, columns))
        layout.cellOfColumn = named;
    else
        requireSameOrder(layout, header, named, columns);
    layout.data = header.next;

    std::string text;
    for (size_t i = 0; i < header.usedCells(); ++i)
        text += (i == 0 ? "" : ", ") + header.cells[i];
    const Message note = index == 0
                             ? Message("Input", "%1: skipped the header in line %2 (%3).")
                             : Message("Input", "%1: skipped the header in line %2 (%3) and the title above it.");
    layout.notes.push_back(note.arg(layout.source.name()).arg(header.line).arg(shownCell(text)));
}

/// A column of numbers such as 1,5 could as well be two columns.
void refuseCommaInOnlyColumn(const TableLayout &layout, std::span<const HeadRow> rows, const Column &column)
{
    const bool isWhole = column.type == ScalarType::Int || column.type == ScalarType::Long;
    const auto isOneNumber = [&](const HeadRow &row) {
        const std::string text = row.cells.size() == 2 ? row.cells[0] + ',' + row.cells[1] : row.cells[0];
        return row.cells.size() <= 2 &&
               (isWhole ? mayGroupThousands(text, ',')
                        : parseCell(text, ScalarType::Double, DecimalMark::UsuallyComma).has_value());
    };
    if (column.type != ScalarType::String && !rows.empty() && std::all_of(rows.begin(), rows.end(), isOneNumber)) {
        throw layout.source.error(
            Message("Input",
                    "The comma may part two cells or belong to one number. Set “separator” to \",\" for two "
                    "cells or to \";\" for a decimal comma, or save the numbers without thousands separators."),
            rows.front().line);
    }
}

} // namespace

TableLayout findLayout(const InputSource &source, const InputSpec &spec)
{
    TableLayout layout{source, {source.start, 1}};
    if (spec.columns.empty())
        return layout;
    const TableHead head = readTableHead(source, spec);
    if (head.failure)
        throw Error(*head.failure);
    layout.separator = head.separator;
    layout.decimalMark = head.decimalMark;
    layout.cellOfColumn = cellsInOrder(spec.columns);

    const std::optional<size_t> header = findHeaderRow(head, spec.columns, spec.header);
    if (header)
        takeHeader(layout, head, *header, spec.columns);
    const auto rows = std::span(head.rows).subspan(header ? *header + 1 : 0);
    if (spec.columns.size() == 1 && spec.separator.isEmpty() && head.separator == "," &&
        !(header && head.rows[*header].cells.size() > 1))
        refuseCommaInOnlyColumn(layout, rows, spec.columns.front());

    const size_t needed = *std::max_element(layout.cellOfColumn.begin(), layout.cellOfColumn.end()) + 1;
    layout.cellsPerRow =
        std::max(needed, commonWidth(header && head.rows[*header].cells.size() == head.width ? head.rows : rows));
    layout.usedCells = needed;
    for (const HeadRow &row : rows) {
        if (row.cells.size() == layout.cellsPerRow)
            layout.usedCells = std::max(layout.usedCells, row.usedCells());
    }
    if (header && layout.usedCells > std::max(needed, head.rows[*header].cells.size())) {
        throw source.error(
            Message("Input",
                    "The header has %1 cells and the rows have %2, so the cells may not lie under their headings. "
                    "Give each cell a heading, or quote the cells that hold the separator.")
                .arg(head.rows[*header].cells.size())
                .arg(layout.usedCells),
            head.rows[*header].line);
    }
    if (layout.usedCells > spec.columns.size()) {
        layout.notes.push_back(
            Message("Input", "%1: the rows have %2 cells, and those beyond the job's columns are ignored.")
                .arg(source.name())
                .arg(layout.usedCells));
    }
    return layout;
}

} // namespace shufflescope
