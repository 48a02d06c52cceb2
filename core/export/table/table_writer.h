#pragma once

#include "core/base/message.h"
#include "core/export/counters_json.h"
#include "core/storage/output_file.h"

#include <QStringList>

#include <memory>
#include <span>
#include <string_view>

namespace shufflescope {

struct TableCell {
    /// UTF-8, as it stands in the part file.
    std::string_view text;
    /// The text is a number as Java prints it, which includes NaN and the infinities.
    bool isNumber = false;

    [[nodiscard]] bool isFiniteNumber() const { return isNumber && text.back() >= '0' && text.back() <= '9'; }
};

/// Streams a job's result into one file. Every call may throw Storage.
class TableWriter {
public:
    virtual ~TableWriter() = default;
    virtual void addRow(std::span<const TableCell> cells) = 0;
    /// Called after each reducer's last row.
    virtual void endPart() {}
    /// Completes the file. The notes tell of whatever the format could not hold as it was.
    virtual std::vector<Message> finish(const CounterList &counters) = 0;
};

/// Without headings, the table has no header row.
std::unique_ptr<TableWriter> openCsv(const OutputPath &file, const QStringList &headings);
std::unique_ptr<TableWriter> openJson(const OutputPath &file, const QStringList &headings);

constexpr int rowsInExcelSheet = 1048576;
/// Its temporary files lie beside `file.path`.
std::unique_ptr<TableWriter> openXlsx(const OutputPath &file, const QStringList &headings,
                                      int rowsInSheet = rowsInExcelSheet);

} // namespace shufflescope
