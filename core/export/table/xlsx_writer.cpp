#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/export/table/table_writer.h"
#include "core/export/table/workbook.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>
#include <optional>

namespace shufflescope {
namespace {

/// The number, if Excel can hold it. Excel keeps 15 digits, and has no NaN, infinity, -0 or denormal number.
std::optional<double> excelNumber(const TableCell &cell)
{
    if (!cell.isFiniteNumber())
        return {};
    const double number = QByteArrayView(cell.text).toDouble();
    const bool isWhole = cell.text.find('.') == std::string_view::npos;
    const bool fits =
        number == 0 ? !std::signbit(number) : std::isnormal(number) && std::abs(number) < (isWhole ? 1e15 : 1e308);
    return fits ? std::optional(number) : std::nullopt;
}

/// libxlsxwriter stores 16 digits. A double may need 17, and a BigDecimal any number.
bool losesLastDigit(const TableCell &cell)
{
    constexpr int storedDigits = 16;
    const std::string_view digits = cell.text.substr(0, cell.text.find('E'));
    const size_t first = digits.find_first_of("123456789");
    if (first == std::string_view::npos)
        return false;
    const std::string_view significant = digits.substr(first, digits.find_last_of("123456789") + 1 - first);
    return std::ssize(significant) - std::ranges::count(significant, '.') > storedDigits;
}

class XlsxWriter : public TableWriter {
public:
    XlsxWriter(const OutputPath &file, QStringList headings, int rowsInSheet)
        : m_book(file), m_headings(std::move(headings)), m_rowsInSheet(rowsInSheet)
    {
        addResultSheet();
    }

    void addRow(std::span<const TableCell> cells) override
    {
        if (std::ssize(cells) > Workbook::columnsInSheet) {
            throw Error(Error::Kind::Storage,
                        Message("Export", "A row has %1 cells, and a sheet holds only %2. Export CSV or JSON instead.")
                            .arg(cells.size())
                            .arg(Workbook::columnsInSheet));
        }
        if (m_next.row == m_rowsInSheet)
            addResultSheet();
        m_next.column = 0;
        for (const TableCell &cell : cells) {
            addCell(cell);
            ++m_next.column;
        }
        ++m_next.row;
    }

    std::vector<Message> finish(const CounterList &counters) override
    {
        const int sheet = m_book.addSheet(Message("Export", "Counters").text(),
                                          {Message("Export", "Counter").text(), Message("Export", "Value").text()});
        int row = 0;
        for (const auto &[id, value] : counters.entries) {
            m_book.writeText({sheet, ++row, 0}, id);
            m_book.writeNumber({sheet, row, 1}, static_cast<double>(value), QString::number(value).size());
        }
        m_book.close();
        return notes();
    }

private:
    void addResultSheet()
    {
        const Message name =
            ++m_resultSheets == 1 ? Message("Export", "Result") : Message("Export", "Result %1").arg(m_resultSheets);
        m_next = {m_book.addSheet(name.text(), m_headings), m_headings.isEmpty() ? 0 : 1};
    }

    void addCell(const TableCell &cell)
    {
        if (const std::optional<double> number = excelNumber(cell)) {
            m_book.writeNumber(m_next, *number, std::ssize(cell.text));
            m_roundedNumbers += losesLastDigit(cell) ? 1 : 0;
            return;
        }
        m_numbersAsText += cell.isNumber ? 1 : 0;
        const QString text = textOfUtf8(cell.text);
        if (const qsizetype written = m_book.writeText(m_next, text); written < text.size())
            continueText(QStringView(text).sliced(written));
    }

    void continueText(QStringView rest)
    {
        if (m_longTexts++ == 0) {
            m_continued.sheet = m_book.addSheet(
                continuedSheet().text(), {Message("Export", "Cell").text(), Message("Export", "Continued").text()});
        }
        ++m_continued.row;
        m_continued.column = 0;
        m_book.writeText(m_continued, m_book.addressOf(m_next));
        while (!rest.isEmpty()) {
            ++m_continued.column;
            rest = rest.sliced(m_book.writeText(m_continued, rest));
        }
    }

    static Message continuedSheet() { return Message("Export", "Long texts"); }

    [[nodiscard]] std::vector<Message> notes() const
    {
        std::vector<Message> notes;
        if (m_resultSheets > 1) {
            notes.push_back(Message("Export", "The result has more rows than one sheet holds, so it fills %1 sheets.")
                                .arg(m_resultSheets));
        }
        if (m_numbersAsText > 0) {
            notes.push_back(Message("Export",
                                    "Numbers that Excel cannot hold, such as NaN or those of more than 15 digits, are "
                                    "stored as text (%1 in all).")
                                .arg(m_numbersAsText));
        }
        if (m_roundedNumbers > 0) {
            notes.push_back(
                Message("Export",
                        "Fractions of 17 digits or more are rounded to 16 (%1 in all). CSV and JSON keep every "
                        "digit.")
                    .arg(m_roundedNumbers));
        }
        if (m_longTexts > 0) {
            notes.push_back(Message("Export", "Texts too long for a cell go on in the sheet “%1” (%2 in all).")
                                .arg(continuedSheet())
                                .arg(m_longTexts));
        }
        return notes;
    }

    Workbook m_book;
    QStringList m_headings;
    int m_rowsInSheet;
    Workbook::Place m_next;
    Workbook::Place m_continued;
    int m_resultSheets = 0;
    qint64 m_numbersAsText = 0;
    qint64 m_roundedNumbers = 0;
    qint64 m_longTexts = 0;
};

} // namespace

std::unique_ptr<TableWriter> openXlsx(const OutputPath &file, const QStringList &headings, int rowsInSheet)
{
    return std::make_unique<XlsxWriter>(file, headings, rowsInSheet);
}

} // namespace shufflescope
