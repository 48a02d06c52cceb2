#include "core/input/preview/table_guess.h"

#include "core/base/literals.h"
#include "core/input/cell_reader.h"
#include "core/input/layout.h"
#include "core/input/preview/column_guess.h"
#include "core/input/preview/header_guess.h"
#include "core/input/preview/ragged_rows.h"
#include "core/job/names.h"

namespace shufflescope {
namespace {

constexpr size_t mostGuessedColumns = 200;

InputSpec withoutColumns(InputSpec spec)
{
    spec.columns.clear();
    return spec;
}

class TableGuesser {
public:
    TableGuesser(TablePreview &preview, const InputSource &source, const Cancellation &cancellation)
        : m_preview(preview), m_input(preview.reading.input), m_fromEnd(preview.reading.columnsFromEnd),
          m_source(source), m_cancellation(cancellation), m_head(readTableHead(source, withoutColumns(m_input))),
          m_top(guessHeader(m_head, m_input)), m_rows(std::span(m_head.rows).subspan(m_top.rows())),
          m_data(m_top.rows() > 0 ? m_head.rows[m_top.rows() - 1].next : m_head.start)
    {
    }

    void run(Guess guess)
    {
        const QStringList names = columnNames();
        std::vector<TypeTally> tallies = tallyColumns(names.size(), m_head.decimalMark);
        m_input.columns.clear();
        m_preview.reading.questions.clear();
        const bool isProse = std::ranges::none_of(tallies, &TypeTally::isMostlyNumbers) && !m_top.hasHeader &&
                             (m_head.separator == runsOfSpaces || (m_head.separator != "\t" && isRagged(m_rows)));
        if (names.isEmpty() || (guess == Guess::ColumnsOrLines && isProse))
            return;

        // A comma may also join two numbers, so for that the user is asked.
        const auto needs = [&](DecimalMark mark) {
            return std::ranges::any_of(tallies, [&](const TypeTally &cells) { return cells.needsStated(mark); });
        };
        if (m_input.decimalMark.isEmpty() && needs(DecimalMark::StatedPoint) && !needs(DecimalMark::StatedComma) &&
            m_head.decimalMark != DecimalMark::UsuallyComma) {
            m_input.decimalMark = u"."_s;
            tallies = tallyColumns(names.size(), DecimalMark::StatedPoint);
        }
        for (const QString &name : names)
            addColumn(name, tallies[m_input.columns.size()]);
        m_preview.isHeaderUnsure = m_top.isUnsure;
        if (m_preview.fileCount <= 1 || m_fromEnd > 0 || !isReadAlikeWithoutSettings())
            writeSettings();
    }

private:
    [[nodiscard]] QStringList columnNames() const
    {
        const size_t usual = m_rows.empty() ? m_head.width : commonWidth(m_rows);
        const size_t width = std::min(m_fromEnd > 0 ? narrowestWidth(m_rows) : usual, mostGuessedColumns);
        size_t used = m_fromEnd > 0 ? width : 0;
        for (const HeadRow &row : std::span(m_head.rows).subspan(m_top.titles))
            used = std::max(used, std::min(width, row.usedCells()));

        QStringList headings(static_cast<qsizetype>(used));
        for (qsizetype c = 0; m_top.hasHeader && c < headings.size(); ++c) {
            const std::vector<std::string> &cells = m_head.rows[m_top.titles].cells;
            if (const qsizetype cell = alignedCell(c, headings.size(), m_fromEnd, std::ssize(cells));
                cell >= 0 && cell < std::ssize(cells))
                headings[c] = shownCell(cells[cell]);
        }
        return columnNamesFor(headings);
    }

    [[nodiscard]] std::vector<TypeTally> tallyColumns(qsizetype columns, DecimalMark mark) const
    {
        std::vector<TypeTally> tallies(columns);
        LineReader lines(m_source, m_data, m_source.size);
        CellReader rows(lines, m_head.separator);
        while (lines.linesRead() < mostPreviewedRows && lines.place().offset < mostPreviewedBytes && rows.next()) {
            m_cancellation.throwIfRequested();
            const auto cells = std::ssize(rows.cells());
            for (qsizetype c = 0; c < columns && columns <= cells; ++c)
                tallies[c].add(rows.cells()[alignedCell(c, columns, m_fromEnd, cells)], mark);
        }
        return tallies;
    }

    /// No type is picked that would change a cell. If text would change the order in its turn, the user is asked.
    void addColumn(const QString &name, const TypeTally &cells)
    {
        const ScalarType type = cells.numberType();
        const std::string kept = type == ScalarType::String ? "" : cells.cellThatNeedsText();
        if (!kept.empty() && !cells.sortsAlikeAsText())
            m_preview.reading.questions.push_back({m_input.columns.size(), type, shownCell(kept)});
        m_input.columns.push_back({name, kept.empty() ? type : ScalarType::String});
    }

    /// Several files may differ in their separators or titles, which only a job without those settings allows.
    [[nodiscard]] bool isReadAlikeWithoutSettings() const
    {
        try {
            const TableLayout first = findLayout(m_source, m_input);
            return first.separator == m_head.separator && first.data.line == m_data.line;
        } catch (const Error &) {
            return false;
        }
    }

    void writeSettings()
    {
        m_input.separator = QString::fromStdString(m_head.separator);
        m_input.header = m_top.hasHeader;
        const LinePlace belowTitles = m_top.titles > 0 ? m_head.rows[m_top.titles - 1].next : m_head.start;
        m_input.titleRows = static_cast<int>(belowTitles.line - 1);
    }

    TablePreview &m_preview;
    InputSpec &m_input;
    const int m_fromEnd;
    const InputSource &m_source;
    const Cancellation &m_cancellation;
    const TableHead m_head;
    const HeaderGuess m_top;
    const std::span<const HeadRow> m_rows;
    const LinePlace m_data;
};

} // namespace

void guessTable(TablePreview &preview, const InputSource &source, Guess guess, const Cancellation &cancellation)
{
    TableGuesser(preview, source, cancellation).run(guess);
}

} // namespace shufflescope
