#pragma once

#include "core/export/table/table_writer.h"

#include <vector>

struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;

namespace shufflescope {

/// An XLSX file, written by libxlsxwriter a row at a time. Every call may throw Storage.
/// Within a sheet, rows must be written in order. Rows and columns count from 0.
class Workbook {
public:
    struct Place {
        int sheet = 0;
        int row = 0;
        int column = 0;
    };
    static constexpr int columnsInSheet = 16384;

    explicit Workbook(const OutputPath &file);
    ~Workbook();
    Q_DISABLE_COPY_MOVE(Workbook)

    /// Returns the sheet's number. Headings, if any, fill row 0 and stay in view.
    int addSheet(const QString &name, const QStringList &headings);
    void writeNumber(Place place, double number, qsizetype printedLength);
    /// Writes as much as a cell holds, never as a formula, and returns the length of that.
    qsizetype writeText(Place place, QStringView text, bool bold = false);
    /// "'Result'!B7"
    [[nodiscard]] QString addressOf(Place place) const;
    void close();

private:
    struct SheetState {
        lxw_worksheet *handle = nullptr;
        QString name;
        std::vector<qsizetype> widths = {};
    };

    void check(int status) const;
    void widen(Place place, qsizetype width);

    QString m_name;
    lxw_workbook *m_book = nullptr;
    lxw_format *m_bold = nullptr;
    lxw_format *m_allDigits = nullptr;
    std::vector<SheetState> m_sheets;
};

} // namespace shufflescope
