#include "core/export/table/table_sink.h"

#include "core/record/field_text.h"
#include "core/snippets/program.h"

#include <QByteArrayView>

namespace shufflescope {
namespace {

class PartRows : public PartWriter {
public:
    PartRows(TableWriter &table, qsizetype headingCount) : m_table(table), m_headingCount(headingCount) {}

    void writeLine(const OutputLine &line) override
    {
        m_row.clear();
        const bool keepsCells = std::ssize(line.cells) == m_headingCount;
        size_t start = 0;
        for (const OutputCell &cell : line.cells) {
            const std::string_view text = line.text.substr(start, cell.end - start);
            if (keepsCells || text.find('\t') == std::string_view::npos)
                m_row.push_back({text, cell.isNumber});
            else
                addPieces(text);
            start = cell.end + 1;
        }
        m_table.addRow(m_row);
    }

    void finish() override { m_table.endPart(); }

private:
    void addPieces(std::string_view text)
    {
        for (size_t start = 0; start <= text.size();) {
            const std::string_view piece = text.substr(start, text.find('\t', start) - start);
            m_row.push_back({piece, isPrintedNumber(piece)});
            start += piece.size() + 1;
        }
    }

    TableWriter &m_table;
    qsizetype m_headingCount;
    std::vector<TableCell> m_row;
};

class TableSink : public ResultSink {
public:
    TableSink(TableWriter &table, qsizetype headingCount) : m_table(table), m_headingCount(headingCount) {}

    std::unique_ptr<PartWriter> openPart(int /*reducer*/) override
    {
        return std::make_unique<PartRows>(m_table, m_headingCount);
    }

private:
    TableWriter &m_table;
    qsizetype m_headingCount;
};

} // namespace

bool isPrintedNumber(std::string_view text)
{
    const QByteArrayView digits(text);
    bool parsed = false;
    if (const qint64 whole = digits.toLongLong(&parsed); parsed)
        return std::to_string(whole) == text;
    std::string printed;
    appendJavaDouble(printed, digits.toDouble(&parsed));
    return parsed && printed == text;
}

QStringList headingsOf(const Job &job)
{
    const bool printsFields = job.reduceJava.isEmpty() && !snippets::compile(job)->hasOwnToString();
    return job.outputColumns.isEmpty() && printsFields ? fieldNamesOf(job) : job.outputColumns;
}

QStringList fieldNamesOf(const Job &job)
{
    QStringList names;
    for (const Shape *shape : {&job.key, &job.value}) {
        for (const Field &field : shape->fields)
            names.append(field.name);
    }
    return names;
}

std::unique_ptr<ResultSink> tableSink(TableWriter &table, qsizetype headingCount)
{
    return std::make_unique<TableSink>(table, headingCount);
}

} // namespace shufflescope
