#include "core/input/preview/preview.h"

#include "core/base/literals.h"
#include "core/input/cell_reader.h"
#include "core/input/input.h"
#include "core/input/layout.h"
#include "core/input/preview/encodings.h"
#include "core/input/preview/ragged_rows.h"
#include "core/input/preview/table_guess.h"

namespace shufflescope {
namespace {

constexpr qint64 mostEditedBytes = 256 << 10;
constexpr size_t mostShownRows = 1000;
constexpr qsizetype mostShownCells = 20000;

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
            guessTable(m_preview, source(), guess, m_cancellation);
        m_preview.decided = m_input;
        if (m_input.columns.empty())
            showLines();
        else if (m_fromEnd > 0)
            showAlignedRows();
        else
            showTable();
        check();
        askOpenQuestion();
    }

private:
    [[nodiscard]] const InputSource &source() const { return m_sources.front(); }

    [[nodiscard]] bool goesOn(const LineReader &lines) const
    {
        m_cancellation.throwIfRequested();
        return lines.linesRead() < mostPreviewedRows && lines.place().offset < mostPreviewedBytes;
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

    [[nodiscard]] InputSpec asLines() const
    {
        InputSpec spec = m_input;
        spec.columns.clear();
        return spec;
    }

    void showTop(const TableLayout &layout)
    {
        m_preview.headerLine = layout.header ? layout.header->line : 0;
        m_preview.titleLines = layout.titleLines;
    }

    void showLines()
    {
        const TableLayout layout = findLayout(source(), m_input);
        showTop(layout);
        LineReader lines(source(), layout.data, source().size);
        for (std::string_view line; m_preview.rows.size() < mostShownRows && goesOn(lines) && lines.next(line);) {
            const qint64 number = lines.lineNumber(lines.linesRead());
            m_preview.rows.push_back({number, number, {textOf(line)}});
        }
        m_preview.cellOfColumn = {0};
    }

    void showAlignedRows()
    {
        TableLayout layout = findLayout(source(), asLines());
        const TableHead head = readTableHead(source(), asLines());
        layout.separator = head.separator;
        layout.decimalMark = head.decimalMark;
        showRows(layout);
    }

    /// The rows are shown even if they cannot be read, so that the user sees why.
    void showTable()
    {
        std::vector<TableLayout> layouts;
        try {
            layouts = findLayouts(m_input, m_cancellation);
        } catch (const Error &) {
            m_cancellation.throwIfRequested();
            showFirstFileAnyway();
            throw;
        }
        m_preview.cellOfColumn = layouts.front().cellOfColumn;
        showRows(layouts.front());
        std::erase_if(layouts, [](const TableLayout &layout) { return layout.firstRowLine == 0 && !layout.header; });
        const auto decide = [&](auto &setting, const auto &found) {
            const auto agrees = [&](const TableLayout &layout) { return found(layout) == found(layouts.front()); };
            if (!layouts.empty() && std::ranges::all_of(layouts, agrees))
                setting = found(layouts.front());
        };
        InputSpec &decided = m_preview.decided;
        decide(decided.separator, [](const TableLayout &layout) { return QString::fromStdString(layout.separator); });
        decide(decided.header, [](const TableLayout &layout) { return layout.header.has_value(); });
        decide(decided.titleRows, [](const TableLayout &layout) { return static_cast<int>(layout.titleLines); });
    }

    void showFirstFileAnyway()
    {
        try {
            const TableLayout layout = findLayout(source(), m_input);
            m_preview.cellOfColumn = layout.cellOfColumn;
            showRows(layout);
        } catch (const Error &) {
            const TableHead head = readTableHead(source(), m_input);
            m_preview.cellOfColumn = cellsInOrder(m_input.columns);
            if (m_preview.rows.empty())
                showRows({.source = source(), .data = head.start, .separator = head.separator});
        }
    }

    void showRows(const TableLayout &layout)
    {
        showTop(layout);
        m_preview.separator = QString::fromStdString(layout.separator);
        m_preview.decimalMark = layout.decimalMark;
        LineReader lines(source(), layout.data, source().size);
        CellReader reader(lines, layout.separator);
        std::vector<HeadRow> rows;
        bool hasQuotes = false;
        for (qsizetype cells = 0;
             rows.size() < mostShownRows && cells < mostShownCells && goesOn(lines) && reader.next();) {
            if (layout.leavesOut(reader.text()))
                continue;
            rows.push_back({{reader.cells().begin(), reader.cells().end()}});
            m_preview.rows.push_back({lines.lineNumber(reader.firstLine()), lines.lineNumber(lines.linesRead()), {}});
            for (const std::string_view cell : reader.cells())
                m_preview.rows.back().cells += textOf(cell);
            cells += std::ssize(reader.cells());
            hasQuotes = hasQuotes || reader.text().find('"') != std::string_view::npos;
        }
        if (isRagged(rows) && !hasQuotes && narrowestWidth(rows) > 1)
            m_preview.suggestedFromEnd = guessColumnsFromEnd(rows, layout.decimalMark);
    }

    void askOpenQuestion() const
    {
        if (m_preview.reading.questions.empty())
            return;
        const TypeQuestion &question = m_preview.reading.questions.front();
        const Message text = Message("Input", "Does the column “%1” hold numbers or text? As a number, “%2” would "
                                              "not stay as it is written. As text, 100 would come before 9.")
                                 .arg(m_input.columns[question.column].name)
                                 .arg(question.cell);
        throw DoubtfulInput({Error::Kind::BadInput, text}, {}, {Doubt::Kind::ColumnType, question.column});
    }

    void check()
    {
        InputSpec spec = m_fromEnd > 0 ? asLines() : m_input;
        spec.recordsPerMap = 0;
        const std::unique_ptr<Input> input = openInput(spec, m_cancellation);
        m_preview.notes = input->notes();
        for (int split = 0; split < std::ssize(input->splits()); ++split) {
            for (const std::unique_ptr<RowReader> reader = input->read(split); reader->next();) {
                m_cancellation.throwIfRequested();
                if (++m_preview.rowCount == mostPreviewedRows)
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
    preview.decided = reading.input;
    try {
        Previewer(preview, cancellation).run(guess);
    } catch (const DoubtfulInput &error) {
        preview.error = error.problem;
        preview.doubt = error.doubt;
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
