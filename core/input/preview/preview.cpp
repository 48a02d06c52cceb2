#include "core/input/preview/preview.h"

#include "core/base/literals.h"
#include "core/input/cell_reader.h"
#include "core/input/input.h"
#include "core/input/layout.h"
#include "core/input/preview/column_guess.h"
#include "core/input/preview/encodings.h"
#include "core/job/names.h"

namespace shufflescope {
namespace {

constexpr qint64 mostEditedBytes = 256 << 10;
constexpr size_t mostShownRows = 1000;
constexpr qsizetype mostShownCells = 20000;
constexpr size_t mostGuessedColumns = 200;
constexpr qint64 mostCheckedRows = 200000;
constexpr qint64 mostCheckedBytes = 16 << 20;

QString textOf(std::string_view utf8)
{
    return QString::fromUtf8(QByteArrayView(utf8));
}

class Previewer {
public:
    Previewer(TablePreview &preview, const Cancellation &cancellation)
        : m_preview(preview), m_input(preview.reading.input), m_fromEnd(preview.reading.columnsFromEnd),
          m_cancellation(cancellation)
    {
    }

    void run(Guess guess)
    {
        m_sources = listSources(m_input, m_cancellation);
        if (m_sources.empty())
            return;
        m_preview.file = source().file;
        m_preview.fileCount = static_cast<int>(m_input.text ? 0 : m_sources.size());
        readText();
        if (guess != Guess::Nothing)
            guessColumns(guess);
        if (m_input.columns.empty())
            showLines();
        else if (m_fromEnd > 0)
            showAlignedRows();
        else
            showRows();
        check();
    }

private:
    [[nodiscard]] const InputSource &source() const { return m_sources.front(); }

    [[nodiscard]] bool goesOn(const LineReader &lines) const
    {
        m_cancellation.throwIfRequested();
        return lines.linesRead() < mostCheckedRows && lines.place().offset < mostCheckedBytes;
    }

    void readText()
    {
        const bool isSmall = m_sources.size() == 1 && source().size <= mostEditedBytes;
        // Text that cannot be read must still be open to mending.
        if (isSmall && m_input.text)
            m_preview.text = m_input.text;
        std::string text;
        LineReader lines(source());
        try {
            for (std::string_view line; goesOn(lines) && lines.next(line);) {
                if (isSmall)
                    text.append(line) += '\n';
            }
        } catch (const Error &) {
            if (source().start == 0 && !m_input.text)
                m_preview.encodings = sampleEncodings(source(), m_cancellation);
            throw;
        }
        if (isSmall && lines.place().offset == source().size)
            m_preview.text = textOf(text);
    }

    /// Judges the head as if the columns were unknown.
    void readHead()
    {
        InputSpec bare = m_input;
        bare.columns.clear();
        m_head = readTableHead(source(), bare);
        m_header = guessHeaderRow(m_head, m_input.header);
        m_data = m_header ? m_head.rows[*m_header].next : LinePlace{source().start, 1};
    }

    [[nodiscard]] std::span<const HeadRow> headData() const
    {
        return std::span(m_head.rows).subspan(m_header ? *m_header + 1 : 0);
    }

    void guessColumns(Guess guess)
    {
        readHead();
        const size_t usual = headData().empty() ? m_head.width : commonWidth(headData());
        const size_t width = std::min(m_fromEnd > 0 ? narrowestWidth(headData()) : usual, mostGuessedColumns);
        const std::vector<TypeTally> tallies = tallyColumns(static_cast<qsizetype>(width));
        size_t used = m_fromEnd > 0 ? width : 0;
        for (const HeadRow &row : std::span(m_head.rows).subspan(m_header.value_or(0)))
            used = std::max(used, std::min(width, row.usedCells()));

        QStringList headings(static_cast<qsizetype>(used));
        for (qsizetype c = 0; m_header && c < headings.size(); ++c) {
            const std::vector<std::string> &cells = m_head.rows[*m_header].cells;
            if (const qsizetype cell = alignedCell(c, headings.size(), m_fromEnd, std::ssize(cells));
                cell >= 0 && cell < std::ssize(cells))
                headings[c] = shownCell(cells[cell]);
        }
        m_input.columns.clear();
        for (const QString &name : columnNamesFor(headings))
            m_input.columns.push_back({name, tallies[m_input.columns.size()].type()});

        const bool hasNumbers =
            std::any_of(tallies.begin(), tallies.end(), [](const TypeTally &t) { return t.isMostlyNumbers(); });
        const bool isProse = !hasNumbers && !m_header &&
                             (m_head.separator == runsOfSpaces || (m_head.separator != "\t" && isRagged(headData())));
        if (guess == Guess::ColumnsOrLines && isProse)
            m_input.columns.clear();
        else if (m_fromEnd == 0 && !m_input.columns.empty())
            settleWhatWasGuessed();
    }

    std::vector<TypeTally> tallyColumns(qsizetype columns)
    {
        std::vector<TypeTally> tallies(columns);
        LineReader lines(source(), m_data, source().size);
        CellReader rows(lines, m_head.separator);
        while (goesOn(lines) && rows.next()) {
            const auto cells = std::ssize(rows.cells());
            for (qsizetype c = 0; c < columns && columns <= cells; ++c)
                tallies[c].add(rows.cells()[alignedCell(c, columns, m_fromEnd, cells)], m_head.decimalMark);
        }
        return tallies;
    }

    /// A setting is left out where the reader finds the same, so that further files may differ in it.
    void settleWhatWasGuessed()
    {
        if (readTableHead(source(), m_input).separator != m_head.separator || m_input.columns.size() == 1)
            m_input.separator = QString::fromStdString(m_head.separator);
        if (findLayout(source(), m_input).data.line != m_data.line)
            m_input.header = m_header.has_value();
    }

    static bool isRagged(std::span<const HeadRow> rows)
    {
        const size_t narrowest = narrowestWidth(rows);
        return std::any_of(rows.begin(), rows.end(), [&](const HeadRow &row) { return row.usedCells() > narrowest; });
    }

    void showLines()
    {
        LineReader lines(source());
        for (std::string_view line; m_preview.rows.size() < mostShownRows && goesOn(lines) && lines.next(line);)
            m_preview.rows.push_back({lines.linesRead(), lines.linesRead(), {textOf(line)}});
        m_preview.cellOfColumn = {0};
    }

    void showRows()
    {
        const TableLayout layout = findLayout(source(), m_input);
        m_preview.cellOfColumn = layout.cellOfColumn;
        showRowsFrom(layout.data, layout.separator, layout.decimalMark);
    }

    void showAlignedRows()
    {
        readHead();
        showRowsFrom(m_data, m_head.separator, m_head.decimalMark);
    }

    void showRowsFrom(LinePlace data, const std::string &separator, DecimalMark mark)
    {
        m_preview.separator = QString::fromStdString(separator);
        m_preview.headerLine = data.line - 1;
        m_preview.hasDecimalCommas = mark != DecimalMark::Point;
        LineReader lines(source());
        for (std::string_view line; lines.place().offset < data.offset && lines.next(line);)
            m_preview.skippedLines += textOf(line);

        CellReader reader(lines, separator);
        std::vector<HeadRow> rows;
        bool hasQuotes = false;
        for (qsizetype cells = 0;
             rows.size() < mostShownRows && cells < mostShownCells && goesOn(lines) && reader.next();) {
            rows.push_back({{reader.cells().begin(), reader.cells().end()}, reader.firstLine(), lines.place()});
            m_preview.rows.push_back({reader.firstLine(), lines.linesRead(), {}});
            for (const std::string_view cell : reader.cells())
                m_preview.rows.back().cells += textOf(cell);
            cells += std::ssize(reader.cells());
            hasQuotes = hasQuotes || reader.text().find('"') != std::string_view::npos;
        }
        if (isRagged(rows) && !hasQuotes && narrowestWidth(rows) > 1)
            m_preview.suggestedFromEnd = guessColumnsFromEnd(rows, mark);
    }

    void check()
    {
        InputSpec spec = m_input;
        spec.recordsPerMap = 0;
        if (m_fromEnd > 0)
            spec.columns.clear();
        const std::unique_ptr<Input> input = openInput(spec, m_cancellation);
        m_preview.notes = input->notes();
        for (int split = 0; split < std::ssize(input->splits()); ++split) {
            for (const std::unique_ptr<RowReader> reader = input->read(split); reader->next();) {
                m_cancellation.throwIfRequested();
                if (++m_preview.rowCount == mostCheckedRows)
                    return;
            }
        }
        m_preview.isCountedWhole = true;
    }

    TablePreview &m_preview;
    InputSpec &m_input;
    const int m_fromEnd;
    const Cancellation &m_cancellation;
    std::vector<InputSource> m_sources;
    TableHead m_head;
    std::optional<size_t> m_header;
    LinePlace m_data;
};

} // namespace

qsizetype TablePreview::cellIndex(const PreviewRow &row, size_t column) const
{
    const qsizetype index = reading.columnsFromEnd > 0
                                ? alignedCell(static_cast<qsizetype>(column), std::ssize(reading.input.columns),
                                              reading.columnsFromEnd, row.cells.size())
                            : column < cellOfColumn.size() ? cellOfColumn[column]
                                                           : -1;
    return std::max<qsizetype>(index, -1);
}

TablePreview previewTable(const TableReading &reading, Guess guess, const Cancellation &cancellation)
{
    TablePreview preview;
    preview.reading = reading;
    try {
        Previewer(preview, cancellation).run(guess);
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        preview.error = error;
    }
    return preview;
}

QString joinCells(QStringList cells, const QString &separator)
{
    for (QString &cell : cells) {
        if (cell.contains(separator) || cell.contains(u'\n') || cell.startsWith(u'"') ||
            (separator == u" " && (cell.isEmpty() || cell.contains(u'\t'))))
            cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
    }
    return cells.join(separator);
}

QString withCellReplaced(const TablePreview &preview, const PreviewRow &row, qsizetype cell, const QString &content)
{
    QStringList cells = row.cells;
    cells.resize(std::max(cells.size(), cell + 1));
    cells[cell] = content;
    QStringList lines = preview.text->split(u'\n');
    lines.remove(row.line, row.lastLine - row.line);
    lines[row.line - 1] = preview.separator.isEmpty() ? content : joinCells(cells, preview.separator);
    return lines.join(u'\n');
}

} // namespace shufflescope
