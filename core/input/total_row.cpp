#include "core/input/total_row.h"

#include "core/base/literals.h"
#include "core/input/row_readers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

namespace shufflescope {
namespace {

bool endsInLabelledRow(const TableLayout &layout)
{
    static const QRegularExpression content(uR"([^\s,;|"])"_s);
    static const QRegularExpression label(uR"(^[\s,;|"]*(grand total|totals?|sum|[合总總][计計和])[:：]?[\s,;|"])"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 tailBytes = 4096;
    const InputSource &source = layout.source;
    // A multiple of four keeps the units of UTF-16 and UTF-32 whole.
    const qint64 offset = (source.size - tailBytes) / 4 * 4;
    const bool isWhole = offset <= layout.data.offset;
    LineReader lines(source, isWhole ? layout.data : LinePlace{offset, 0}, source.size);
    QString last;
    try {
        if (!isWhole)
            lines.skip();
        for (std::string_view line; lines.next(line);) {
            if (const QString text = QString::fromUtf8(QByteArrayView(line)); text.contains(content))
                last = text;
        }
    } catch (const Error &) {
        // The job's own reading reports the first bad line, which may be an earlier one.
        return false;
    }
    return last.contains(label);
}

double numberIn(const Scalar &cell)
{
    return std::visit(
        [](auto value) {
            if constexpr (std::is_arithmetic_v<decltype(value)>)
                return static_cast<double>(value);
            else
                return 0.0;
        },
        cell);
}

} // namespace

void refuseTotalRow(const TableLayout &layout, const std::vector<Column> &columns, const Cancellation &cancellation)
{
    if (columns.empty() || !endsInLabelledRow(layout))
        return;
    std::vector<double> sums(columns.size());
    std::vector<double> last(columns.size());
    qint64 rows = 0;
    qint64 line = 0;
    const std::unique_ptr<RowReader> reader = newRowReader(layout, columns, layout.data, layout.source.size);
    while (const Row *row = reader->next()) {
        cancellation.throwIfRequested();
        for (size_t c = 0; c < columns.size(); ++c)
            sums[c] += std::exchange(last[c], numberIn(row->cells[c]));
        line = reader->lineNumber();
        ++rows;
    }
    for (size_t c = 0; c < columns.size() && rows > 2; ++c) {
        if (last[c] != 0 && std::abs(last[c] - sums[c]) <= 1e-6 * std::abs(last[c])) {
            throw layout.source.error(
                Message("Input",
                        "This row holds the total of the column “%1”, and would count as one more record. Remove it.")
                    .arg(columns[c].name),
                line);
        }
    }
}

} // namespace shufflescope
