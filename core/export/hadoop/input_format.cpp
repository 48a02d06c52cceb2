#include "core/export/hadoop/input_format.h"

#include "core/base/literals.h"
#include "core/export/hadoop/charsets.h"
#include "core/snippets/rule_to_java.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

/// A method may have 64 KiB of code.
constexpr qsizetype mostExceptions = 500;

QString literalOf(std::string_view text)
{
    return snippets::stringLiteral(QString::fromUtf8(QByteArrayView(text)));
}

/// The rows that are no records, as the arguments of one call.
QString leftOutRowsOf(const TableLayout &layout)
{
    if (std::ssize(layout.leftOutRows) > mostExceptions) {
        throw layout.source.error(
            Message("Export", "A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.")
                .arg(mostExceptions));
    }
    QStringList rows;
    for (const std::string &row : layout.leftOutRows)
        rows.append(literalOf(row));
    return rows.join(u",\n                ");
}

/// The last line above the data.
QString headerOf(const TableLayout &layout)
{
    LineReader lines(layout.source);
    std::string_view line;
    while (lines.linesRead() < layout.data.line - 1 && lines.next(line)) {
    }
    return literalOf(line);
}

/// The Java statement that returns this layout.
QString statementOf(const snippets::ClassFiles &classes, const TableLayout &layout)
{
    QStringList calls = {u"return new %1(%2)"_s.arg(classes.nameFor(u"Layout"_s),
                                                    snippets::stringLiteral(javaCharsetFor(layout.source.encoding)))};
    if (layout.data.line > 1)
        calls.append(u".header(%1, %2)"_s.arg(QString::number(layout.data.line - 1), headerOf(layout)));
    if (!layout.cellOfColumn.empty()) {
        QStringList cells;
        for (const int cell : layout.cellOfColumn)
            cells.append(QString::number(cell));
        calls.append(u".separator(%1)"_s.arg(literalOf(layout.separator)));
        calls.append(u".cells(%1, %2)"_s.arg(layout.cellsPerRow).arg(layout.usedCells));
        calls.append(u".columnsAt(%1)"_s.arg(cells.join(u", ")));
    }
    if (!layout.leftOutRows.empty())
        calls.append(u".leaveOut(%1)"_s.arg(leftOutRowsOf(layout)));
    if (layout.decimalMark == DecimalMark::StatedPoint || layout.decimalMark == DecimalMark::StatedComma)
        calls.append(u".formattedNumbers('%1')"_s.arg(layout.decimalMark == DecimalMark::StatedPoint ? u"." : u","));
    else if (layout.decimalMark != DecimalMark::Point)
        calls.append(u".decimalCommas()"_s);
    return calls.join(u"\n        ") + u';';
}

/// The first file's layout serves for all, but for those that differ, which are told by their names.
QString layoutStatements(snippets::ClassFiles &classes, const std::vector<TableLayout> &layouts)
{
    const auto hasText = [](const TableLayout &layout) { return layout.source.size > layout.source.start; };
    const auto first = std::ranges::find_if(layouts, hasText);
    const QString usual = statementOf(classes, first == layouts.end() ? layouts.front() : *first);
    QHash<QString, QString> byName;
    QStringList cases;
    QStringList misfits;
    for (const TableLayout &layout : layouts) {
        if (!hasText(layout))
            continue;
        const QString name = QFileInfo(layout.source.file).fileName();
        const QString own = statementOf(classes, layout);
        if (!byName.contains(name)) {
            byName[name] = cases.size() < mostExceptions ? own : usual;
            if (byName[name] != usual)
                cases.append(
                    u"case %1:\n%2"_s.arg(snippets::stringLiteral(name), snippets::CodeText(own).indented(4).text()));
        }
        if (byName[name] != own)
            misfits.append(layout.source.file);
    }
    if (!misfits.isEmpty()) {
        classes.notes.push_back(
            Message("Export", "Before you run the project, save %1 and any files like it (%2 in all) with the "
                              "encoding, separator and header of %3.")
                .arg(misfits.front())
                .arg(misfits.size())
                .arg(first->source.file));
    }
    return cases.isEmpty() ? usual
                           : snippets::method(u"switch (file.getName())"_s,
                                              cases << u"default:\n"_s + snippets::CodeText(usual).indented(4).text());
}

/// Whether Hadoop may find other files at this path than the app does: it would read a job file in a folder, and hide
/// a file whose name starts with _ or a dot.
bool isListedOtherwise(const QString &path)
{
    const QFileInfo input(path);
    return input.isDir() || input.fileName().startsWith(u'_') || input.fileName().startsWith(u'.');
}

} // namespace

bool readsPlainLines(const InputSpec &input, const std::vector<TableLayout> &layouts)
{
    return input.columns.empty() && std::ranges::all_of(layouts, [](const TableLayout &layout) {
               return layout.source.isUtf8() && layout.data.line <= 1;
           });
}

QString addInputFormat(snippets::ClassFiles &classes, const std::vector<TableLayout> &layouts)
{
    QString format = u"TextInputFormat"_s;
    if (!readsPlainLines(classes.job.input, layouts)) {
        classes.addFromTemplate(u"RowInputFormat"_s, {{u"layouts"_s, layoutStatements(classes, layouts)}});
        classes.addFromTemplate(u"Layout"_s, {});
        classes.addFromTemplate(u"Row"_s, {});
        format = classes.nameFor(u"RowInputFormat"_s);
    }
    if (std::ranges::none_of(classes.job.input.files, isListedOtherwise))
        return format;
    classes.addFromTemplate(u"DataInputFormat"_s, {{u"InputFormat"_s, format}});
    return classes.nameFor(u"DataInputFormat"_s);
}

} // namespace shufflescope::hadoop
