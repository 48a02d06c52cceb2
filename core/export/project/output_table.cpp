#include "core/export/project/output_table.h"

#include "core/base/literals.h"
#include "core/export/project/program_files.h"
#include "core/export/table/table_sink.h"

namespace shufflescope {
namespace {

using java::ZlibStreams;
using Entry = java::FileSystem::Entry;
using TakeText = std::function<void(std::string_view)>;

constexpr size_t longestLine = 64 << 20;

/// Hadoop's readers leave out these, such as _SUCCESS.
bool isHidden(const Entry &entry)
{
    const QString name = entry.path.section(u'/', -1);
    return name.startsWith(u'_') || name.startsWith(u'.');
}

bool hasOnlyParts(const JobResult &job)
{
    return std::ranges::all_of(job.output, [](const Entry &entry) {
        return isHidden(entry) || (entry.path.startsWith(u"part-") && !entry.path.contains(u'/'));
    });
}

Error notText(const Entry &entry)
{
    return {Error::Kind::BadJob,
            Message("Export", "%1 is not a text file, so it makes no table. Export the part files.").arg(entry.path)};
}

void forEachUnpackedBlock(const Entry &entry, const Cancellation &cancellation, const TakeText &take)
{
    const bool isGzip = entry.path.endsWith(u".gz");
    if (!isGzip && !entry.path.endsWith(u".deflate"))
        return forEachBlock(*entry.file, cancellation, take);

    ZlibStreams zlib(java::FileLimits().bytes);
    const int stream = zlib.open(isGzip ? ZlibStreams::Format::HadoopGzip : ZlibStreams::Format::Zlib, false);
    std::string unpacked(1 << 18, '\0');
    bool hasEnded = true;
    forEachBlock(*entry.file, cancellation, [&](std::string_view bytes) {
        std::string packed(bytes);
        for (std::span<char> rest = packed; true;) {
            cancellation.throwIfRequested();
            const ZlibStreams::Progress step = zlib.run(stream, rest, unpacked, ZlibStreams::Flush::None);
            if (!step.fault.isEmpty())
                throw notText(entry);
            if (step.used == 0 && step.made == 0)
                break;
            hasEnded = step.hasEnded;
            take(std::string_view(unpacked).substr(0, step.made));
            rest = rest.subspan(step.used);
        }
    });
    if (!hasEnded)
        throw notText(entry);
}

void forEachLine(const Entry &entry, const Cancellation &cancellation, const TakeText &take)
{
    std::string line;
    bool isAtStart = true;
    forEachUnpackedBlock(entry, cancellation, [&](std::string_view bytes) {
        if ((!bytes.empty() && std::exchange(isAtStart, false) && !looksLikeText(bytes)) || line.size() > longestLine)
            throw notText(entry);
        for (size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
            take(line += bytes.substr(0, end));
            line.clear();
        }
        line += bytes;
    });
    if (!line.empty())
        take(line);
}

} // namespace

QStringList headingsOf(const JobResult &job, const OutputColumns &columns)
{
    QStringList headings = columns.headings();
    if (!headings.isEmpty() && !hasOnlyParts(job))
        headings.prepend(headings.contains(u"file") ? u"output file"_s : u"file"_s);
    return headings;
}

void addRowsOf(const JobResult &job, const OutputColumns &columns, TableWriter &table, const Cancellation &cancellation)
{
    const bool namesFiles = !hasOnlyParts(job);
    std::vector<TableCell> row;
    for (const Entry &entry : job.output) {
        if (isHidden(entry))
            continue;
        const std::string name = entry.path.toStdString();
        forEachLine(entry, cancellation, [&](std::string_view line) {
            row.assign(namesFiles ? 1 : 0, {name});
            size_t column = 0;
            for (const std::string_view cell : cellsOf(line, columns.separator()))
                row.push_back({cell, !columns.isText(column++) && isPrintedNumber(cell)});
            table.addRow(row);
        });
        table.endPart();
    }
}

} // namespace shufflescope
