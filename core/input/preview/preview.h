#pragma once

#include "core/base/cancellation.h"
#include "core/input/cell_value.h"
#include "core/input/doubt.h"
#include "core/job/job.h"

namespace shufflescope {

/// A column that is text until the user says whether it holds numbers, since either could be wrong.
struct TypeQuestion {
    size_t column = 0;
    ScalarType numberType = ScalarType::Int;
    /// A cell that a number would not keep as it is.
    QString cell;

    bool operator==(const TypeQuestion &) const = default;
};

/// How the user wants some data read.
struct TableReading {
    InputSpec input;
    /// If above 0, the rows differ in width, and the last so many columns are counted from a row's end. A job's
    /// `columns` cannot say that, so map code has to cut such rows.
    int columnsFromEnd = 0;
    std::vector<TypeQuestion> questions = {};

    bool operator==(const TableReading &) const = default;
};

struct PreviewRow {
    /// A quoted cell may make a row span several lines.
    qint64 line = 0;
    qint64 lastLine = 0;
    /// In the file's order. Without columns, the whole line.
    QStringList cells;
};

/// A line of the data as one encoding reads it.
struct EncodingSample {
    QString encoding;
    /// None if it is not text in that encoding.
    std::optional<QString> line;
};

/// What the user is shown of some data before a job reads it. The rows are the first ones of the first file.
struct TablePreview {
    /// With what was guessed filled in.
    TableReading reading;
    /// The reading's input for a job: it says the separator, header and titles, wherever all the files agree in them.
    InputSpec decided;
    QString separator;
    /// 0 if there is no header.
    qint64 headerLine = 0;
    /// The header was guessed, and could be a record.
    bool isHeaderUnsure = false;
    qint64 titleLines = 0;
    DecimalMark decimalMark = DecimalMark::Point;
    std::vector<int> cellOfColumn;
    std::vector<PreviewRow> rows;
    /// If the rows differ in width, and map code could cut them: how many columns had best be counted from the end.
    int suggestedFromEnd = 0;

    /// The first file, or empty for the job's own text.
    QString file;
    int fileCount = 0;
    /// In all files, up to the first error. A very large input is not counted to its end.
    qint64 rowCount = 0;
    bool isCountedWhole = false;
    /// All the data, if it is one file or text that is small enough to edit.
    std::optional<QString> text;

    std::vector<Message> notes;
    /// The first thing that would stop a job.
    std::optional<Error> error;
    /// Set if the error is a question that the user can answer.
    std::optional<Doubt> doubt;
    /// Offered if the first file is not text in the chosen encoding.
    std::vector<EncodingSample> encodings;

    /// The index of a column's cell in a row, or -1.
    [[nodiscard]] qsizetype cellIndex(const PreviewRow &row, size_t column) const;
    [[nodiscard]] QString cell(const PreviewRow &row, size_t column) const
    {
        return row.cells.value(cellIndex(row, column));
    }
};

enum class Guess {
    Nothing,
    Columns,
    /// No columns at all, if the data reads as prose.
    ColumnsOrLines,
};

/// Reads the start of the data as a job would. It throws only Cancelled.
TablePreview previewTable(const TableReading &reading, Guess guess, const Cancellation &cancellation = {});

/// The encodings that the window offers, UTF-8 first, each with what it is used for.
std::vector<std::pair<QString, Message>> offeredEncodings();

/// A row that reads back as these cells, with quotes where they are needed.
QString joinCells(QStringList cells, const QString &separator);

/// The preview's text with one cell replaced. Requires a preview that has its text.
QString withCellReplaced(const TablePreview &preview, const PreviewRow &row, qsizetype cell, const QString &content);

} // namespace shufflescope
