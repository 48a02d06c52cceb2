#include "core/marking/submission.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/project/source_text.h"
#include "core/project/sources.h"
#include "core/project/zip_archive.h"
#include "core/storage/disk_entries.h"
#include "core/storage/paths.h"

#include <QBuffer>
#include <QCollator>
#include <QFileInfo>
#include <QSet>

namespace shufflescope::marking {
namespace {

namespace fs = std::filesystem;

constexpr qint64 mostTextBytes = 32 << 20;
constexpr qint64 mostArchiveBytes = 256 << 20;
constexpr int mostSubmittedFiles = 100'000;
constexpr int deepestArchive = 5;

/// A name that is not UTF-8 has come out of a .zip from Chinese Windows.
QString entryNameOf(const fs::path &path)
{
    const QFileInfo info(path.filename());
    return info.filesystemFilePath() == path.filename()
               ? info.filePath()
               : decodeSource(QByteArray::fromStdString(path.filename().string()), {});
}

bool hasSuffix(const QString &name, QStringView suffix)
{
    return name.endsWith(suffix, Qt::CaseInsensitive);
}

bool isSystemEntry(const QString &name)
{
    static const QStringList known =
        u"__MACOSX .DS_Store Thumbs.db desktop.ini .git .gitignore .idea .vscode .directory"_s.split(u' ');
    const auto starts = [&](const QString &start) { return name.startsWith(start); };
    return known.contains(name, Qt::CaseInsensitive) ||
           std::ranges::any_of(u"._ ~$ .~lock. .shufflescope-"_s.split(u' '), starts);
}

QString withoutSuffix(const QString &name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    return hasSuffix(name, u".tar.gz") && name.size() > 7 ? name.chopped(7) : dot > 0 ? name.left(dot) : name;
}

/// Where two would get one name, each keeps its suffix.
void tellApart(std::vector<Submission> &submissions)
{
    QHash<QString, int> counts;
    for (const Submission &submission : submissions)
        ++counts[submission.student.toCaseFolded()];
    QSet<QString> taken;
    for (Submission &submission : submissions) {
        const QString name = counts[submission.student.toCaseFolded()] > 1 ? submission.entry : submission.student;
        submission.student = name;
        for (int number = 2; taken.contains(submission.student); ++number)
            submission.student = name + u" (%1)"_s.arg(number);
        taken += submission.student;
    }
}

/// A limit of the whole submission. Any other Error concerns one file.
struct SubmissionTooLarge : Error {
    explicit SubmissionTooLarge(const Message &cause) : Error(Kind::BadJob, cause) {}
};

class SubmissionReader {
public:
    SubmissionReader(const Cancellation &cancellation, bool opensJars)
        : m_cancellation(cancellation), m_opensJars(opensJars)
    {
    }

    SubmittedFiles read(const Submission &submission)
    {
        if (kindOfEntry(submission.path) == EntryKind::Other)
            throw unreadable(submission.entry);
        addEntry(submission.path, submission.entry);
        return std::move(m_files);
    }

private:
    /// Gives a file's content, and takes its size from the argument.
    using Content = std::function<QByteArray(qint64 &bytesLeft)>;

    static Error unreadable(const QString &name)
    {
        return {Error::Kind::BadJob, Message("Marking", "%1 cannot be read.").arg(name)};
    }

    void addEntry(const fs::path &entry, const QString &name)
    {
        switch (kindOfEntry(entry)) {
        case EntryKind::File:
            return addFromDisk(entry, name);
        case EntryKind::Folder:
            return addFolder(entry, name);
        case EntryKind::Link:
            return m_files.notes.push_back(Message("Marking", "%1 is a link, and was not followed.").arg(name));
        case EntryKind::Other:
            return;
        case EntryKind::Unknown:
            throw unreadable(name);
        }
    }

    void addFolder(const fs::path &folder, const QString &name)
    {
        const auto entries = entriesIn(folder);
        if (!entries)
            throw unreadable(name);
        QSet<QString> names;
        for (const fs::path &entry : *entries) {
            count();
            names += entryNameOf(entry);
        }
        for (const fs::path &entry : *entries) {
            if (const QString own = entryNameOf(entry); !isLeftOutOfProject(own, names))
                noteFailure([&] { addEntry(entry, name + u'/' + own); });
        }
    }

    void addFromDisk(const fs::path &path, const QString &name)
    {
        add(name, 0, [&](qint64 &bytesLeft) {
            QFile file;
            if (!openEntry(file, path))
                throw unreadable(name);
            const qint64 size = file.size();
            if ((bytesLeft -= size) < 0)
                return QByteArray();
            QByteArray content = file.read(size);
            if (content.size() != size)
                throw unreadable(name);
            return content;
        });
    }

    void add(const QString &name, int depth, const Content &content)
    {
        if (hasSuffix(name, u".zip") || (m_opensJars && hasSuffix(name, u".jar"))) {
            if (depth == deepestArchive)
                throw Error(Error::Kind::BadJob, Message("Marking", "%1 lies within too many archives.").arg(name));
            addArchive(name, depth + 1, take(content, m_archiveBytesLeft));
        } else if (hasSuffix(name, u".java")) {
            keep(m_files.java, name, take(content, m_textBytesLeft));
        } else if (!hasSuffix(name, u".toml") || !addJobFile(name, take(content, m_textBytesLeft))) {
            m_files.others += name;
        }
    }

    bool addJobFile(const QString &name, QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        const bool isJob = buffer.open(QIODevice::ReadOnly) && isJobFile(buffer);
        if (isJob)
            keep(m_files.jobFiles, name, bytes);
        return isJob;
    }

    void addArchive(const QString &name, int depth, QByteArray bytes)
    {
        const ZipArchive archive(name, std::move(bytes));
        std::vector<ZipArchive::Entry> entries = archive.entries();
        QSet<QString> paths;
        for (ZipArchive::Entry &entry : entries) {
            count();
            // Even an entry that is called ../x stays below its archive.
            QStringList names = entry.path.split(u'/', Qt::SkipEmptyParts);
            names.removeAll(u"."_s);
            names.removeAll(u".."_s);
            entry.path = names.join(u'/');
            paths += entry.path;
        }
        for (const ZipArchive::Entry &entry : entries) {
            m_cancellation.throwIfRequested();
            if (isLeftOutOfProject(entry.path, paths))
                continue;
            noteFailure([&] {
                add(name + u'/' + entry.path, depth, [&](qint64 &bytesLeft) { return archive.read(entry, bytesLeft); });
            });
        }
    }

    /// As when an archive is unpacked, the last file of a name stays.
    void keep(std::map<QString, QByteArray> &files, const QString &name, const QByteArray &content)
    {
        if (files.contains(name) && files[name] != content)
            m_files.notes.push_back(Message("Marking", "%1 is there twice. The last one was used.").arg(name));
        files[name] = content;
    }

    QByteArray take(const Content &content, qint64 &bytesLeft)
    {
        QByteArray bytes;
        try {
            bytes = content(bytesLeft);
        } catch (const Error &) {
            if (bytesLeft >= 0)
                throw;
        }
        if (bytesLeft < 0) {
            throw SubmissionTooLarge(
                Message("Marking", "The submission is too large. It may hold %1 MB of Java and job files, and %2 MB "
                                   "of .zip files.")
                    .arg(mostTextBytes >> 20)
                    .arg(mostArchiveBytes >> 20));
        }
        return bytes;
    }

    /// A file that cannot be read may be one that the program does not need.
    void noteFailure(const std::function<void()> &work)
    {
        try {
            work();
        } catch (const SubmissionTooLarge &) {
            throw;
        } catch (const Error &error) {
            if (error.kind == Error::Kind::Cancelled)
                throw;
            m_files.notes.push_back(error.location.file.isEmpty()
                                        ? error.message
                                        : Message("Error", "%1: %2").arg(error.location.file).arg(error.message));
        }
    }

    void count()
    {
        m_cancellation.throwIfRequested();
        if (++m_count > mostSubmittedFiles)
            throw SubmissionTooLarge(
                Message("Marking", "The submission has more than %1 files.").arg(mostSubmittedFiles));
    }

    const Cancellation &m_cancellation;
    bool m_opensJars;
    SubmittedFiles m_files;
    qint64 m_textBytesLeft = mostTextBytes;
    qint64 m_archiveBytesLeft = mostArchiveBytes;
    int m_count = 0;
};

} // namespace

std::vector<Submission> listSubmissions(const QString &folder, const QStringList &others)
{
    const QFileInfo info(folder);
    if (!info.isDir()) {
        throw Error(Error::Kind::BadInput,
                    info.exists() ? Message("Marking", "This is no folder. Put the submissions into one, with a "
                                                       "folder, a .zip or a job file for each student.")
                                  : Message("Marking", "There is no such folder."),
                    {folder});
    }
    QStringList leftOut;
    std::ranges::transform(others, std::back_inserter(leftOut), resolvedPath);

    std::vector<Submission> submissions;
    const auto entries = entriesIn(info.filesystemAbsoluteFilePath());
    if (!entries)
        throw Error(Error::Kind::BadInput, Message("Marking", "%1 cannot be read.").arg(folder));
    for (const fs::path &entry : *entries) {
        const QString name = entryNameOf(entry);
        const EntryKind kind = kindOfEntry(entry);
        const QFileInfo own(entry);
        // A link to one of the others is a student's, unless the teacher named the link itself.
        const bool isOther =
            kind == EntryKind::Link
                ? std::ranges::any_of(others,
                                      [&](const QString &other) {
                                          return QFileInfo(other).absoluteFilePath() == own.absoluteFilePath();
                                      })
                : leftOut.contains(resolvedPath(own.filePath()), pathCase);
        if (!isSystemEntry(name) && !isOther)
            submissions.push_back({kind == EntryKind::Folder ? name : withoutSuffix(name), name, entry});
    }
    if (submissions.empty())
        throw Error(Error::Kind::BadInput, Message("Marking", "This folder holds no submission."), {folder});

    QCollator collator(QLocale(QLocale::Chinese, QLocale::China));
    collator.setNumericMode(true);
    std::ranges::sort(submissions, [&](const Submission &a, const Submission &b) {
        const int order = collator.compare(a.student, b.student);
        return order != 0 ? order < 0 : a.path < b.path;
    });
    tellApart(submissions);
    return submissions;
}

SubmittedFiles readSubmission(const Submission &submission, const Cancellation &cancellation)
{
    SubmittedFiles files = SubmissionReader(cancellation, false).read(submission);
    // Beside sources, a .jar is a library or was built from them.
    if (!files.java.empty() || !files.jobFiles.empty() ||
        std::ranges::none_of(files.others, [](const QString &path) { return hasSuffix(path, u".jar"); }))
        return files;
    return SubmissionReader(cancellation, true).read(submission);
}

} // namespace shufflescope::marking
