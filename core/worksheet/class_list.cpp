#include "core/worksheet/class_list.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/input/cell_reader.h"
#include "core/input/preview/encodings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <span>

namespace shufflescope {
namespace {

using ListRows = std::vector<QStringList>;

constexpr qint64 mostListBytes = 1 << 20;
constexpr qsizetype mostTitleRows = 10;

bool isHeadingOf(const QString &cell, const QString &pattern)
{
    static const QRegularExpression marks(uR"([\s_.:：*'’-])"_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(QString(cell).remove(marks))
        .hasMatch();
}

bool isNameHeading(const QString &cell)
{
    return isHeadingOf(cell, u"(students?|full|first|last|given|family|sur|fore|english|chinese)?names?|students?|"
                             u"(学生|學生|中文|英文)?(姓名|名字)|学生|學生|姓|名|姓氏"_s);
}

bool isIdHeading(const QString &cell)
{
    return isHeadingOf(cell, u"(student)?id(number)?|(student|roll|matric(ulation)?)(no|number)|"
                             u"(学生|學生)?(学号|學號)|学工号|学号/工号|学籍号|考号|考號|座號"_s);
}

bool identifies(const QString &heading)
{
    return isNameHeading(heading) || isIdHeading(heading);
}

qsizetype filledCellsOf(const QStringList &row)
{
    return row.size() - row.count(QString());
}

bool callsItselfAList(const QStringList &row)
{
    static const QRegularExpression words(uR"(名[单單册冊]|\b(class|student) list\b|\broster\b)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return filledCellsOf(row) == 1 && row.join(u' ').contains(words);
}

/// A header of one cell may be several headings with spaces between them.
bool isListHeader(const QStringList &row)
{
    if (std::ranges::any_of(row, isNameHeading) || std::ranges::any_of(row, isIdHeading))
        return std::ranges::none_of(row, [](const QString &cell) { return cell.toLongLong() > 9999; });
    return filledCellsOf(row) == 1 && std::ranges::count_if(row.join(u' ').split(u' '), identifies) > 1;
}

QString joinedCells(const QStringList &cells)
{
    return cells.join(u' ').simplified();
}

/// GBK spells every usual character with two bytes above 127. Big5 and the European encodings often have only one.
bool isPlainlyGbk(const QByteArray &bytes)
{
    qsizetype runs = 0;
    qsizetype oddRuns = 0;
    qsizetype length = 0;
    for (const char byte : bytes + '\n') {
        if (static_cast<uchar>(byte) >= 0x80) {
            ++length;
        } else if (length > 0) {
            ++runs;
            oddRuns += std::exchange(length, 0) % 2;
        }
    }
    return runs > 0 && 5 * oddRuns <= runs;
}

void settleEncoding(InputSource &source, std::vector<Message> &notes)
{
    const std::vector<EncodingSample> samples = sampleEncodings(source, {});
    const QByteArray bytes = source.open()->readAll();
    if (source.start > 0 || QByteArrayView(bytes).isValidUtf8())
        return;
    QStringList readings;
    for (const auto &[encoding, line] : samples) {
        if (line && encoding == u"GB18030" && isPlainlyGbk(bytes)) {
            source.encoding = encoding.toUtf8();
            notes.push_back(Message("Worksheet", "The class list was read as GBK: “%1”. If that is wrong, choose its "
                                                 "encoding.")
                                .arg(cutShort(*line, 40)));
            return;
        }
        if (line)
            readings += u"%1 “%2”"_s.arg(encoding, cutShort(*line, 24));
    }
    throw source.error(Message("Worksheet", "The class list is not in UTF-8. Choose the encoding that reads it "
                                            "correctly: %1")
                           .arg(readings.join(u", ")));
}

/// The one that the most lines have. A space never is one, since names have spaces.
std::string separatorOfList(const InputSource &source)
{
    std::vector<std::pair<std::string, int>> counts = {{"\t", 0}, {",", 0}, {";", 0}, {"，", 0}, {"、", 0}};
    LineReader lines(source);
    for (std::string_view line; lines.next(line);) {
        for (auto &[separator, count] : counts)
            count += line.find(separator) == std::string_view::npos ? 0 : 1;
    }
    return std::ranges::max_element(counts, {}, &std::pair<std::string, int>::second)->first;
}

ListRows rowsOfList(const InputSource &source, const std::string &separator)
{
    ListRows rows;
    LineReader lines(source);
    for (CellReader cells(lines, separator); cells.next();) {
        QStringList row;
        for (const std::string_view cell : cells.cells()) {
            // A spreadsheet keeps an id's leading zeros as ="007".
            static const QRegularExpression quotedId(uR"re(\A="(\d+)"\z)re"_s);
            row += QString::fromUtf8(QByteArrayView(cell)).simplified().replace(quotedId, u"\\1"_s);
        }
        if (filledCellsOf(row) > 0)
            rows.push_back(row);
    }
    return rows;
}

/// The columns of each student on a row: a list may stand in several blocks, side by side.
std::vector<std::vector<qsizetype>> blocksUnder(const QStringList &header)
{
    std::vector<std::vector<qsizetype>> blocks(1);
    QStringList seen;
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (!identifies(header[column]))
            continue;
        if (seen.contains(header[column])) {
            blocks.emplace_back();
            seen.clear();
        }
        seen += header[column];
        blocks.back().push_back(column);
    }
    return blocks;
}

QStringList studentsUnder(const QStringList &header, std::span<const QStringList> rows)
{
    // An id alone tells a student little, and the names may stand under a heading that we do not know.
    const auto blocks = blocksUnder(std::ranges::any_of(header, isNameHeading) ? header : QStringList());
    std::vector<QStringList> studentsOfBlock(blocks.size());
    for (const QStringList &row : rows) {
        if (joinedCells(row) == joinedCells(header))
            continue;
        bool isNamed = false;
        // A row that is wider than its header has a separator inside a name, so its cells are out of place.
        for (size_t block = 0; block < blocks.size() && filledCellsOf(row.mid(header.size())) == 0; ++block) {
            QStringList cells;
            for (const qsizetype column : blocks[block])
                cells += row.value(column);
            if (filledCellsOf(cells) > 0) {
                studentsOfBlock[block] += joinedCells(cells);
                isNamed = true;
            }
        }
        if (!isNamed)
            studentsOfBlock.front() += joinedCells(row);
    }
    QStringList students;
    for (const QStringList &block : studentsOfBlock)
        students += block;
    return students;
}

/// The index of the header, if only titles stand above it; else -1.
qsizetype headerAmong(const ListRows &rows)
{
    for (qsizetype index = 0; index < std::min<qsizetype>(mostTitleRows, std::ssize(rows)); ++index) {
        if (!isListHeader(rows[index]))
            continue;
        // In a list of one column, a row above the header could as well be a student.
        const qsizetype width = filledCellsOf(rows[index]);
        // A word that the next student has too, such as the role "Student", is no heading.
        const QStringList next = index + 1 < std::ssize(rows) ? rows[index + 1] : QStringList();
        if (next != rows[index] && std::ranges::any_of(next, [&](const QString &cell) {
                return identifies(cell) && rows[index].contains(cell);
            }))
            return -1;
        const auto isTitle = [&](const QStringList &row) {
            return filledCellsOf(row) < width || callsItselfAList(row);
        };
        return std::all_of(rows.begin(), rows.begin() + index, isTitle) ? index : -1;
    }
    return -1;
}

void noteNamesakes(ClassList &list)
{
    QStringList namesakes;
    QSet<QString> seen;
    for (const QString &student : list.students) {
        if (seen.contains(student) && !namesakes.contains(student))
            namesakes += student;
        seen.insert(student);
    }
    if (!namesakes.isEmpty()) {
        list.notes.push_back(Message("Worksheet", "These are on the class list more than once, and get a sheet each "
                                                  "time. The sheet’s number tells them apart: %1")
                                 .arg(namesakes.join(u", ")));
    }
}

} // namespace

ClassList readClassList(const QString &file, const QString &encoding)
{
    if (QFileInfo(file).isDir())
        throw Error(Error::Kind::BadInput, Message("Worksheet", "A class list is one file, not a folder."), {file});
    InputSpec spec;
    spec.files = {file};
    spec.encoding = encoding;
    InputSource source = listSources(spec).front();
    if (source.size > mostListBytes)
        throw source.error(Message("Worksheet", "This file is too large for a class list."));
    ClassList list;
    if (encoding.isEmpty())
        settleEncoding(source, list.notes);

    const std::string separator = separatorOfList(source);
    const ListRows rows = rowsOfList(source, separator);
    if (const qsizetype header = headerAmong(rows); header >= 0) {
        for (const QStringList &row : std::span(rows).first(header + 1))
            list.notes.push_back(Message("Worksheet", "This row of the class list is no student: %1")
                                     .arg(cutShort(joinedCells(row), 60)));
        list.students = studentsUnder(rows[header], std::span(rows).subspan(header + 1));
    } else if (separator == "、" || (rows.size() == 1 && filledCellsOf(rows.front()) > 2)) {
        for (const QStringList &row : rows)
            list.students += row;
        list.students.removeAll(QString());
        list.notes.push_back(Message("Worksheet", "The class list has several students on a line."));
    } else {
        std::ranges::transform(rows, std::back_inserter(list.students), joinedCells);
    }
    if (list.students.isEmpty())
        throw source.error(Message("Worksheet", "The class list names no student."));
    noteNamesakes(list);
    return list;
}

} // namespace shufflescope
