#include "core/base/utf8.h"
#include "core/export/table/table_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace shufflescope {
namespace {

QByteArray compact(const QJsonArray &array)
{
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

/// Qt writes only whole documents, and a result may not fit in memory, so it is asked for one string at a time.
QByteArray jsonString(std::string_view text)
{
    return compact({textOfUtf8(text)}).sliced(1).chopped(1);
}

class JsonWriter : public TableWriter {
public:
    JsonWriter(const OutputPath &file, const QStringList &headings) : m_file(file)
    {
        m_file.write("{\n\"columns\": " + compact(QJsonArray::fromStringList(headings)) + ",\n\"rows\": [");
    }

    void addRow(std::span<const TableCell> cells) override
    {
        QByteArray row = m_rows++ == 0 ? "\n[" : ",\n[";
        for (const TableCell &cell : cells) {
            if (&cell != cells.data())
                row += ',';
            // Java's digits are valid JSON, and copying them keeps every long exact.
            if (cell.isFiniteNumber())
                row += QByteArrayView(cell.text);
            else
                row += jsonString(cell.text);
        }
        m_file.write(row + ']');
    }

    void endPart() override
    {
        m_rowsPerReducer.append(m_rows - m_rowsOfEarlierParts);
        m_rowsOfEarlierParts = m_rows;
    }

    std::vector<Message> finish(const CounterList &counters) override
    {
        m_file.write("\n],\n\"rows_per_reducer\": " + compact(m_rowsPerReducer) +
                     ",\n\"counters\": " + countersToJson(counters).trimmed() + "\n}\n");
        m_file.close();
        return {};
    }

private:
    OutputFile m_file;
    qint64 m_rows = 0;
    qint64 m_rowsOfEarlierParts = 0;
    QJsonArray m_rowsPerReducer;
};

} // namespace

std::unique_ptr<TableWriter> openJson(const OutputPath &file, const QStringList &headings)
{
    return std::make_unique<JsonWriter>(file, headings);
}

} // namespace shufflescope
