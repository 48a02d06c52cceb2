#include "core/export/table/table_writer.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

/// Whether a spreadsheet would work the text out rather than show it. It shows a negative number as it is.
bool readsAsFormula(std::string_view text)
{
    constexpr std::array<std::string_view, 8> signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const std::string_view start = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (std::ranges::none_of(signs, [&](std::string_view sign) { return start.starts_with(sign); }))
        return false;
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return !(isNumber && qIsFinite(number) && text.starts_with('-'));
}

class CsvWriter : public TableWriter {
public:
    CsvWriter(const OutputPath &file, const QStringList &headings) : m_file(file)
    {
        // Without the byte order mark, Excel reads the file in the system's legacy encoding.
        m_file.write("\xEF\xBB\xBF");
        for (const QString &heading : headings)
            addCell(heading.toStdString());
        if (!headings.isEmpty())
            endRow();
    }

    void addRow(std::span<const TableCell> cells) override
    {
        for (const TableCell &cell : cells)
            addCell(cell.text);
        endRow();
    }

    std::vector<Message> finish(const CounterList & /*counters*/) override
    {
        m_file.close();
        if (m_guardedCells == 0)
            return {};
        return {Message("Export",
                        "An apostrophe now precedes each cell that a spreadsheet would take for a formula (%1 in all). "
                        "XLSX and JSON keep such text unchanged.")
                    .arg(m_guardedCells)};
    }

private:
    void addCell(std::string_view text)
    {
        // Spreadsheets set to another list separator cut at semicolons and tabs.
        const bool quoted =
            text.find_first_of("\",;\t\r\n") != std::string_view::npos || text.starts_with(' ') || text.ends_with(' ');
        if (quoted)
            m_row += '"';
        if (readsAsFormula(text)) {
            m_row += '\'';
            ++m_guardedCells;
        }
        for (const char byte : text)
            m_row.append(byte == '"' ? 2 : 1, byte);
        m_row += quoted ? "\"," : ",";
    }

    void endRow()
    {
        // Readers skip an empty line, so a row of nothing is written as one empty cell.
        if (m_row.size() <= 1)
            m_row = "\"\",";
        m_row.pop_back();
        m_row += "\r\n";
        m_file.write(m_row);
        m_row.clear();
    }

    OutputFile m_file;
    std::string m_row;
    qint64 m_guardedCells = 0;
};

} // namespace

std::unique_ptr<TableWriter> openCsv(const OutputPath &file, const QStringList &headings)
{
    return std::make_unique<CsvWriter>(file, headings);
}

} // namespace shufflescope
