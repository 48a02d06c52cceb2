#include "core/storage/part_folder.h"

#include "core/base/literals.h"
#include "core/storage/destination.h"
#include "core/storage/paths.h"

#include <QRegularExpression>

namespace shufflescope {
namespace {

bool isOutputName(const QString &fileName)
{
    // Hadoop's local runner leaves a hidden checksum beside each file.
    static const QRegularExpression name(uR"(\A(part-r-\d{5}|_SUCCESS|\.(part-r-\d{5}|_SUCCESS)\.crc)\z)"_s);
    return name.match(fileName).hasMatch();
}

/// The name of an entry of the folder that is neither a job's output nor one of `reports`; empty if there is none.
QString foreignEntryOf(const QString &folder, const QStringList &reports)
{
    for (const QFileInfo &entry :
         QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        const bool isWrittenAgain = isOutputName(entry.fileName()) || reports.contains(entry.filePath());
        if (!isWrittenAgain || !entry.isFile() || entry.isSymLink())
            return entry.fileName();
    }
    const std::vector<MisencodedEntry> unlisted = misencodedEntriesIn(folder);
    return unlisted.empty() ? QString() : unlisted.front().name;
}

} // namespace

PartFolder::PartFolder(const Destination &destination, const QStringList &reports)
    : m_folder(std::make_unique<Replacement>(destination.path)), m_overwrite(destination.overwrite),
      m_sources(destination.sources)
{
    for (const QString &report : reports)
        m_reports += resolvedPath(report);
    // This comes after the scratch folder: making that brings back an output that a killed run had moved aside.
    requireReplaceable();
    if (!QDir().mkdir(place().path))
        throw cannotWrite(destination.path, qt_error_string());
}

PartFolder::~PartFolder() = default;

OutputPath PartFolder::place() const
{
    return m_folder->place();
}

QString PartFolder::stagedPath(const QString &report) const
{
    const QFileInfo info(resolvedPath(report));
    const bool isInside = info.path() == m_folder->target();
    if (info.filePath() == m_folder->target() || (isInside && isOutputName(info.fileName())))
        throw Error(Error::Kind::Storage, Message("Storage", "The job's output needs this name. Choose another."),
                    {report});
    return isInside ? QDir(place().path).filePath(info.fileName()) : QString();
}

void PartFolder::commit() const
{
    writeOutputFile({place().path + u"/_SUCCESS"_s, place().name}, {});
    requireReplaceable();
    m_folder->commit();
}

void PartFolder::requireReplaceable() const
{
    const QString &path = m_folder->target();
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
    const QFileInfo info(path);
    if (!info.exists() && !QFileInfo(place().name).isSymLink())
        return;
    if (!info.isDir())
        throw refusal(Message("Storage", "This already exists and is not a folder. Choose another name."));
    if (!m_overwrite) {
        throw refusal(
            Message("Storage", "The output folder already exists. Choose another, or replace it with --overwrite."));
    }
    if (holdsInput(path, m_sources))
        throw refusal(Message("Storage", "The folder holds this job's input, so it is not replaced."));
    if (!info.isReadable() || !info.isWritable())
        throw refusal(Message("Storage", "You have no permission to change the folder, so it is not replaced."));
    if (const QString other = foreignEntryOf(path, m_reports); !other.isEmpty()) {
        throw refusal(
            Message("Storage", "The folder holds %1, which is not a job's output, so it is not replaced.").arg(other));
    }
}

QString partFileName(int reducer)
{
    return u"part-r-%1"_s.arg(reducer, 5, 10, QChar(u'0'));
}

} // namespace shufflescope
