#include "core/marking/marks_file.h"

#include "core/base/literals.h"
#include "core/export/table/workbook.h"

namespace shufflescope::marking {
namespace {

QStringList markHeadings()
{
    return {u"student"_s, u"passed"_s, u"first difference"_s, u"findings"_s, u"notes"_s};
}

QStringList cellsOf(const Mark &mark)
{
    // An exception's message may have any length.
    constexpr qsizetype longest = 5000;
    const QString verdict = mark.passed ? u"yes"_s : mark.needsCheck() ? u"check"_s : u"no"_s;
    QStringList cells = {mark.student, verdict, mark.differenceText(), mark.findingsText(), mark.notesText()};
    for (QString &cell : cells)
        cell = cell.size() > longest ? cell.left(longest) + u'…' : cell;
    return cells;
}

std::vector<Message> writeMarks(const std::vector<Mark> &marks, MarksFormat format, const OutputPath &file)
{
    if (format == MarksFormat::Xlsx) {
        Workbook book(file);
        Workbook::Place place{book.addSheet(Message("Marking", "Marks").text(), markHeadings())};
        for (const Mark &mark : marks) {
            ++place.row;
            place.column = 0;
            for (const QString &cell : cellsOf(mark)) {
                book.writeText(place, cell);
                ++place.column;
            }
        }
        book.close();
        return {};
    }
    const std::unique_ptr<TableWriter> table = openCsv(file, markHeadings());
    for (const Mark &mark : marks) {
        std::vector<std::string> texts;
        for (const QString &cell : cellsOf(mark))
            texts.push_back(cell.toStdString());
        std::vector<TableCell> row;
        row.reserve(texts.size());
        for (const std::string &text : texts)
            row.push_back({text});
        table->addRow(row);
    }
    return table->finish({});
}

} // namespace

std::optional<MarksFormat> marksFormatOf(const QString &path)
{
    if (path.endsWith(u".xlsx", Qt::CaseInsensitive))
        return MarksFormat::Xlsx;
    return path.endsWith(u".csv", Qt::CaseInsensitive) ? std::optional(MarksFormat::Csv) : std::nullopt;
}

std::vector<Message> saveMarks(const std::vector<Mark> &marks, MarksFormat format, const StagedOutput &output,
                               const Cancellation &cancellation)
{
    std::vector<Message> notes = writeMarks(marks, format, output.place());
    cancellation.throwIfRequested();
    output.commit();
    return notes;
}

} // namespace shufflescope::marking
