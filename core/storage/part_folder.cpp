#include "core/storage/part_folder.h"

#include "core/base/literals.h"
#include "core/storage/destination.h"
#include "core/storage/paths.h"

#include <QDirIterator>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace shufflescope {
namespace {

bool isOutputName(const QString &fileName)
{
    // Hadoop's local runner leaves a hidden checksum beside each file.
    static const QRegularExpression name(uR"(\A(part-r-\d{5}|_SUCCESS|\.(part-r-\d{5}|_SUCCESS)\.crc)\z)"_s,
                                         pathCase == Qt::CaseInsensitive ? QRegularExpression::CaseInsensitiveOption
                                                                         : QRegularExpression::NoPatternOption);
    return name.match(fileName).hasMatch();
}

/// The name of an entry of the folder that is neither a job's output nor one of `reports`; empty if there is none.
QString foreignEntryOf(const QString &folder, const QStringList &reports)
{
    for (const QFileInfo &entry :
         QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        const bool isWrittenAgain = isOutputName(entry.fileName()) || reports.contains(entry.filePath(), pathCase);
        if (!isWrittenAgain || !entry.isFile() || entry.isSymLink())
            return entry.fileName();
    }
    const std::vector<MisencodedEntry> unlisted = misencodedEntriesIn(folder);
    return unlisted.empty() ? QString() : unlisted.front().name;
}

/// The same at any depth, for a program's files. `fresh` is the folder that is to take this one's place.
QString foreignFileUnder(const QString &folder, const QString &fresh)
{
    static const QRegularExpression taskFile(uR"(\A\.?(_SUCCESS|(part|.*-[mr])-\d{5}(\.gz|\.deflate)?)(\.crc)?\z)"_s);
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        QString path = QDir(folder).relativeFilePath(entry.filePath());
        const bool isOutput =
            entry.isFile() && (taskFile.match(entry.fileName()).hasMatch() || QFileInfo(fresh + u'/' + path).isFile());
        if (entry.isSymLink() || entry.isJunction() || !(isOutput || (entry.isDir() && entry.isReadable())))
            return path;
    }
    const std::vector<MisencodedEntry> unlisted = misencodedEntriesIn(folder, Depth::Subfolders);
    return unlisted.empty() ? QString() : unlisted.front().name;
}

/// Whether the name means an entry of its folder, and nothing else.
bool isPlainName(const QString &name)
{
    // Windows reads these as a drive, a stream or a device, and drops dots and spaces at the end.
    static const QRegularExpression specialOnWindows(
        uR"([<>:"|?*\x00-\x1f]|[. ]\z|\A(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[\d¹²³]) *(\.|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    return name != u"." && name != u".." && !name.contains(u'\\') && !name.contains(QChar::Null) &&
           name.isValidUtf16() && !(isWindows && name.contains(specialOnWindows));
}

} // namespace

PartFolder::PartFolder(const Destination &destination, const QStringList &reports, Content content)
    : m_folder(std::make_unique<Replacement>(destination.path)), m_content(content), m_overwrite(destination.overwrite),
      m_sources(destination.sources)
{
    for (const QString &report : reports)
        m_reports += resolvedPath(report);
    // This comes after the scratch folder: making that brings back an output that a killed run had moved aside.
    requireReplaceable();
    if (content == Content::Parts)
        requireOnlyOutput();
    if (!QDir().mkdir(place().path))
        throw cannotWrite(destination.path, qt_error_string());
}

PartFolder::~PartFolder() = default;

OutputPath PartFolder::place() const
{
    return m_folder->place();
}

OutputPath PartFolder::placeOf(const QString &path) const
{
    const QStringList names = path.split(u'/', Qt::SkipEmptyParts);
    OutputPath file{place().path + u'/' + names.join(u'/'), QDir::cleanPath(place().name) + u'/' + names.join(u'/')};
    if (!std::ranges::all_of(names, isPlainName))
        throw Error(Error::Kind::Storage,
                    Message("Storage", "The program wrote %1, which is no name for a file on this system.").arg(path));
    if (QFileInfo::exists(file.path))
        throw Error(Error::Kind::Storage, Message("Storage", "Two files need this one name."), {file.name});
    if (!QDir().mkpath(QFileInfo(file.path).path()))
        throw cannotWrite(file.name, qt_error_string());
    return file;
}

QString PartFolder::stagedPath(const QString &report) const
{
    const QFileInfo info(resolvedPath(report));
    const bool isInside = isSamePath(info.path(), m_folder->target());
    if (isSamePath(info.filePath(), m_folder->target()) || (isInside && isOutputName(info.fileName())))
        throw Error(Error::Kind::Storage, Message("Storage", "The job's output needs this name. Choose another."),
                    {report});
    return isInside ? QDir(place().path).filePath(info.fileName()) : QString();
}

void PartFolder::commit() const
{
    if (m_content == Content::Parts)
        writeOutputFile({place().path + u"/_SUCCESS"_s, place().name}, {});
    requireCommittable();
    m_folder->commit();
}

void PartFolder::requireCommittable() const
{
    requireReplaceable();
    requireOnlyOutput();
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
}

void PartFolder::requireOnlyOutput() const
{
    const QString &path = m_folder->target();
    const QString other =
        m_content == Content::Parts ? foreignEntryOf(path, m_reports) : foreignFileUnder(path, place().path);
    if (!other.isEmpty()) {
        throw Error(
            Error::Kind::Storage,
            Message("Storage", "The folder holds %1, which is not a job's output, so it is not replaced.").arg(other),
            {path});
    }
}

QString partFileName(int reducer)
{
    return u"part-r-%1"_s.arg(reducer, 5, 10, QChar(u'0'));
}

} // namespace shufflescope
