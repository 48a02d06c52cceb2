// What the input does to a map. To tell a header or a blank line from a wrong separator, the maps are run again and
// carry on after each row that fails. Then it is known whether the other rows are any better.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/steps.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

constexpr int mostBadRows = 20;

/// It is how code fails that takes a line apart, and not how a broken program does.
bool isAboutText(const QString &exception)
{
    const QString type = exception.section(u':', 0, 0);
    return type.endsWith(u"IndexOutOfBoundsException") || type.endsWith(u"NumberFormatException") ||
           type.endsWith(u"NoSuchElementException") || type.endsWith(u"ParseException");
}

Message separatorOf(const QString &row)
{
    if (row.contains(u'\t'))
        return Message("Findings", "a tab");
    for (const QChar mark : u",;|，"_s) {
        if (row.contains(mark))
            return Message("Findings", "“%1”").arg(QString(mark));
    }
    return row.contains(u"  ")  ? Message("Findings", "several spaces")
           : row.contains(u' ') ? Message("Findings", "a space")
                                : Message();
}

/// Whether to skip the first line of every file would drop no data.
bool eachFileHasHeader(const std::vector<MapMoment> &bad, qsizetype files)
{
    static const QRegularExpression number(u"(^|[\\s,;|，])-?[0-9.]+($|[\\s,;|，])"_s);
    return files == std::ranges::count_if(bad, [](const MapMoment &row) {
               return row.row.line == 1 && !QString::fromStdString(row.text).contains(number);
           });
}

void word(Finding &finding, const EndedJob &job, const std::vector<MapMoment> &bad, qint64 rows, qsizetype files)
{
    const MapMoment &first = bad.front();
    const QString text = QString::fromStdString(first.text);
    const auto isBlank = [](const MapMoment &row) { return QString::fromStdString(row.text).trimmed().isEmpty(); };
    const auto failsLater = [&](const MapMoment &row) { return row.row.line == 2 && !isBlank(row); };
    const auto failsInBody = [&](const MapMoment &row) { return row.row.line > 1 && !isBlank(row); };
    // Where many lines fail, it says nothing that the first is among them.
    const bool isHeader = first.row.line == 1 && std::ranges::none_of(bad, failsLater) &&
                          3 * std::ranges::count_if(bad, failsInBody) <= rows;
    if (isBlank(first)) {
        finding.evidence = Message("Findings", "Line %1 of %2 is blank, and map fails on it.");
        finding.mend =
            Message("Findings", "Skip such lines at the start of map: if (value.toString().trim().isEmpty()) "
                                "return;");
        finding.candidateFixes = fixes::skipBlankLines(job);
    } else if (std::ssize(bad) >= rows) {
        finding.evidence =
            Message("Findings", "Map fails on line %1 of %2, “%3”, and on every other line that was tried.");
        const Message separator = separatorOf(text);
        finding.mend = separator.isEmpty()
                           ? Message("Findings", "Check that map splits at the separator that the file has, and reads "
                                                 "the right fields. They count from 0.")
                           : Message("Findings", "This line has %1 between its fields. Check that map splits at that, "
                                                 "and reads the right fields. They count from 0.")
                                 .arg(separator);
    } else if (isHeader) {
        finding.evidence = Message("Findings", "Map fails on the first line of %2, “%3”, but not on the next. It looks "
                                               "like a header.");
        if (eachFileHasHeader(bad, files)) {
            finding.mend =
                Message("Findings", "Skip it at the start of map: if (key.get() == 0) return; The key is the "
                                    "line's offset in its file.");
            finding.candidateFixes = fixes::skipHeader(job);
        } else {
            finding.mend =
                Message("Findings", "If it is a header, let map know it by its text and skip it. If it is data, fix "
                                    "it. To skip the first line of every file could drop a row of data.");
        }
    } else {
        finding.evidence = Message("Findings", "Map fails on line %1 of %2, “%3”, though it can read other lines.");
        finding.mend = Message("Findings", "Fix that line, or let map check the number of fields and their content, "
                                           "and skip a line that does not fit.");
    }
    for (const MapMoment &row : bad)
        finding.records.push_back(citeRow(u'"' + QString::fromStdString(row.text) + u'"', row.row));
    finding.evidence = finding.evidence.arg(first.row.line)
                           .arg(QFileInfo(first.row.file).fileName())
                           .arg(citeRow(text, {}).record.keyFields.front());
}

} // namespace

std::optional<Finding> explainBadLine(const EndedJob &job)
{
    const Error &failure = *job.result.failure;
    if (failure.input.line == 0 || failure.javaException.isEmpty())
        return std::nullopt;
    const MapLog maps(job.start.job(), {.settings = {u"shufflescope.check.bad-rows"_s, QString::number(mostBadRows)}},
                      job.cancellation);
    std::vector<MapMoment> bad;
    for (const auto &[notice, moment] : maps.notices()) {
        // The job may have failed in a spill, while the map stood on a good row.
        if (notice.what == u"bad-row" && (!bad.empty() || notice.cause->location.line == failure.location.line))
            bad.push_back(moment);
    }
    const qint64 rows = maps.rowCount() - (maps.failure() ? 1 : 0);
    if (bad.empty() || (std::ssize(bad) >= rows && !isAboutText(failure.javaException)))
        return std::nullopt;
    Finding finding = {.kind = Finding::Kind::BadLine,
                       .consequence = Message("Findings", "One exception in map fails the whole job."),
                       .place = CodePlace::Map};
    word(finding, job, bad, rows, maps.fileCount());
    return explaining(failure, finding);
}

std::optional<Finding> findGarbledText(const EndedJob &job, const CopiedRun &run)
{
    const std::optional<MapMoment> &moment = run.maps().garbledRow();
    if (!moment)
        return std::nullopt;
    Finding finding = {
        .kind = Finding::Kind::GarbledText,
        .evidence = Message("Findings", "Line %1 of %2 is not UTF-8, so map gets it as “%3”.")
                        .arg(moment->row.line)
                        .arg(QFileInfo(moment->row.file).fileName())
                        .arg(citeRow(QString::fromStdString(moment->text), {}).record.keyFields.front()),
        .consequence = Message("Findings", "Text.toString always reads UTF-8. The characters that it cannot read are "
                                           "lost, and different words can become one key."),
        .mend = Message("Findings", "Save the file as UTF-8. Or name its encoding in map, as in new "
                                    "String(value.getBytes(), 0, value.getLength(), \"GBK\")."),
        .records = run.citeAt(*moment),
        .place = CodePlace::Map,
        .source = job.placeOf(Role::Mapper, u"map"_s)};
    finding.step = stepEmitting(run.trace.get(), finding.records);
    return finding;
}

} // namespace shufflescope::checks
