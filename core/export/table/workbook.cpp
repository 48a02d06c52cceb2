#include "core/export/table/workbook.h"

#include "core/base/literals.h"

#include <QFileInfo>

#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstring>
#include <utility>

namespace shufflescope {
namespace {

constexpr qsizetype charactersInCell = 32767;
constexpr qsizetype narrowestColumn = 8;
constexpr qsizetype widestColumn = 60;

/// XLSX spells a character that XML cannot hold as _x0001_, so an underscore that looks like that needs it too.
bool needsEscape(QStringView rest)
{
    const char16_t unit = rest.front().unicode();
    if (unit == u'_')
        return rest.size() >= 7 && rest[1] == u'x' && rest[6] == u'_';
    return (unit < u' ' && unit != u'\t' && unit != u'\n') || unit >= 0xFFFE;
}

} // namespace

Workbook::Workbook(const OutputPath &file) : m_name(file.name)
{
    // The library prints numbers with sprintf, which would use the decimal comma of a locale that Qt installed.
    if (*std::localeconv()->decimal_point != '.')
        std::setlocale(LC_NUMERIC, "C");
    QByteArray folder = QFileInfo(file.path).absolutePath().toUtf8();
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    m_book = workbook_new_opt(file.path.toUtf8().constData(), &options);
    if (m_book == nullptr)
        throw std::bad_alloc();
    m_bold = workbook_add_format(m_book);
    format_set_bold(m_bold);
    m_allDigits = workbook_add_format(m_book);
    format_set_num_format(m_allDigits, "0");
}

Workbook::~Workbook()
{
    if (m_book == nullptr)
        return;
    // The library closes its temporary files only when it packs them.
    for (const SheetState &sheet : m_sheets)
        std::fclose(std::exchange(sheet.handle->optimize_tmpfile, nullptr));
    lxw_workbook_free(m_book);
}

int Workbook::addSheet(const QString &name, const QStringList &headings)
{
    lxw_worksheet *handle = workbook_add_worksheet(m_book, name.toUtf8().constData());
    if (handle == nullptr)
        check(LXW_ERROR_CREATING_TMPFILE);
    const int sheet = static_cast<int>(m_sheets.size());
    m_sheets.push_back({handle, name});
    for (int column = 0; column < headings.size(); ++column)
        writeText({sheet, 0, column}, headings[column], true);
    if (!headings.isEmpty())
        worksheet_freeze_panes(handle, 1, 0);
    return sheet;
}

void Workbook::writeNumber(Place place, double number, qsizetype printedLength)
{
    // Excel's default format shows a whole number of twelve digits, such as an id, as 1.23457E+11.
    const bool isLongWhole = std::abs(number) >= 1e11 && std::abs(number) < 1e15 && number == std::trunc(number);
    check(worksheet_write_number(m_sheets[place.sheet].handle, place.row, place.column, number,
                                 isLongWhole ? m_allDigits : nullptr));
    widen(place, isLongWhole ? 16 : printedLength);
}

qsizetype Workbook::writeText(Place place, QStringView text, bool bold)
{
    QString stored;
    qsizetype taken = 0;
    qsizetype width = 0;
    while (taken < text.size()) {
        const QStringView rest = text.sliced(taken);
        const QStringView character = rest.first(rest.front().isHighSurrogate() && rest.size() > 1 ? 2 : 1);
        const QString escape = needsEscape(rest) ? QString::asprintf("_x%04X_", rest.front().unicode()) : QString();
        const QStringView spelling = escape.isEmpty() ? character : escape;
        if (stored.size() + spelling.size() > charactersInCell)
            break;
        stored += spelling;
        taken += character.size();
        constexpr char16_t firstWideCharacter = 0x2E80;
        width += rest.front().unicode() >= firstWideCharacter ? 2 : 1;
    }
    check(worksheet_write_string(m_sheets[place.sheet].handle, place.row, place.column, stored.toUtf8().constData(),
                                 bold ? m_bold : nullptr));
    widen(place, width);
    return taken;
}

QString Workbook::addressOf(Place place) const
{
    std::array<char, LXW_MAX_CELL_NAME_LENGTH> cell{};
    lxw_rowcol_to_cell(cell.data(), place.row, place.column);
    return u"'%1'!%2"_s.arg(m_sheets[place.sheet].name, QString::fromLatin1(cell.data()));
}

void Workbook::close()
{
    constexpr long largestPlainZipEntry = 0x7FFFFFFF;
    for (const SheetState &sheet : m_sheets) {
        // The library does not look at the result of its own writes.
        FILE *rows = sheet.handle->optimize_tmpfile;
        if (std::fflush(rows) != 0 || std::ferror(rows) != 0)
            throw cannotWrite(m_name, QString::fromLocal8Bit(std::strerror(errno)));
        if (const long bytes = std::ftell(rows); bytes < 0 || bytes >= largestPlainZipEntry)
            m_book->options.use_zip64 = LXW_TRUE;
        for (int column = 0; column < std::ssize(sheet.widths); ++column) {
            const auto width = static_cast<double>(std::clamp(sheet.widths[column], narrowestColumn, widestColumn));
            check(worksheet_set_column(sheet.handle, column, column, width + 2, nullptr));
        }
    }
    errno = 0;
    check(workbook_close(std::exchange(m_book, nullptr)));
    if (errno == ENOSPC || errno == EFBIG)
        throw cannotWrite(m_name, QString::fromLocal8Bit(std::strerror(errno)));
}

void Workbook::check(int status) const
{
    if (status != LXW_NO_ERROR)
        throw cannotWrite(m_name, QString::fromUtf8(lxw_strerror(static_cast<lxw_error>(status))));
}

void Workbook::widen(Place place, qsizetype width)
{
    std::vector<qsizetype> &widths = m_sheets[place.sheet].widths;
    if (place.column >= std::ssize(widths))
        widths.resize(place.column + 1);
    widths[place.column] = std::max(widths[place.column], width);
}

} // namespace shufflescope
