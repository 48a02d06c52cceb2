#include "core/project/sources.h"

#include "core/base/literals.h"
#include "core/project/exported_pom.h"
#include "core/project/source_text.h"
#include "core/project/zip_archive.h"
#include "core/storage/paths.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qint64 mostSourceBytes = 32 << 20;
constexpr int mostEntries = 100'000;

bool isSource(const QString &name)
{
    return name.endsWith(u".java", Qt::CaseInsensitive);
}

bool isHidden(QStringView name)
{
    return name.startsWith(u'.') || name == u"__MACOSX";
}

/// Maven and Gradle copy a project's files into these folders, where they would count twice.
/// `isThere` says whether a file of that name is beside the folder.
bool isBuildFolder(QStringView name, const std::function<bool(const QString &)> &isThere)
{
    return (name == u"target" && isThere(u"pom.xml"_s)) || (name == u"build" && isThere(u"build.gradle"_s));
}

bool holdsJava(const std::filesystem::path &path)
{
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(path, error);
    while (!error && entry != end(entry) && entry->path().extension() != ".java")
        entry.increment(error);
    return path.extension() == ".java" || (!error && entry != end(entry));
}

class Loader {
public:
    Loader(const ProjectSpec &spec, const Cancellation &cancellation) : m_spec(spec), m_cancellation(cancellation) {}

    ProjectSources load()
    {
        for (const QString &path : m_spec.sources)
            addRoot(QDir::cleanPath(path));
        for (const auto &[name, text] : m_spec.sourceTexts)
            m_texts[standInPathOf(name)] = text;
        ProjectSources sources;
        for (auto &[path, text] : m_texts)
            sources.java.push_back({path, std::move(text)});
        for (auto &[path, file] : m_data)
            sources.data.push_back(std::move(file));
        return sources;
    }

private:
    void addRoot(const QString &path)
    {
        const QFileInfo info(path);
        if (info.isDir())
            addFolder(QDir(path), {});
        else if (!info.isFile())
            fail(path, Message("Project", "There is no such file or folder."));
        else if (path.endsWith(u".zip", Qt::CaseInsensitive))
            addArchive(path);
        else if (isSource(path))
            addSource(path);
        else
            fail(path, Message("Project", "A project's sources are folders, .java files and .zip files."));
    }

    /// Links are left out, since they may lead to anything of the user's.
    void addFolder(const QDir &folder, const QString &prefix)
    {
        for (const MisencodedEntry &entry : misencodedEntriesIn(folder.path())) {
            if (holdsJava(entry.path)) {
                fail(folder.filePath(entry.name),
                     Message("Project", "This name is not UTF-8, so the Java under it cannot be read. Rename it, or "
                                        "open the .zip that it came from."));
            }
        }
        const auto isThere = [&](const QString &name) { return folder.exists(name); };
        for (const QFileInfo &entry :
             folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            count(folder.path());
            const QString name = entry.fileName();
            // An export of the project itself would declare each of its classes again.
            if (isHidden(name) || (entry.isDir() && (isBuildFolder(name, isThere) || hasExportedPom(entry.filePath()))))
                continue;
            if (entry.isDir())
                addFolder(QDir(entry.filePath()), prefix + name + u'/');
            else if (isSource(name))
                addSource(entry.filePath());
            else
                addData({entry.filePath(), prefix + name});
        }
    }

    void addSource(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            fail(path, Message("Project", "The file cannot be read: %1").arg(file.errorString()));
        if ((m_bytesLeft -= file.size()) < 0)
            fail(path, Message("Project", "The project has more than %1 MB of Java.").arg(mostSourceBytes >> 20));
        m_texts[path] = decodeSource(file.readAll(), m_spec.encoding);
    }

    void addArchive(const QString &path)
    {
        const ZipArchive archive(path);
        const std::vector<ZipArchive::Entry> entries = archive.entries();
        QSet<QString> paths;
        for (const ZipArchive::Entry &entry : entries) {
            count(path);
            paths.insert(entry.path);
        }
        for (const ZipArchive::Entry &entry : entries) {
            m_cancellation.throwIfRequested();
            if (isLeftOutOfProject(entry.path, paths))
                continue;
            if (isSource(entry.path))
                m_texts[path + u'/' + entry.path] = decodeSource(archive.read(entry, m_bytesLeft), m_spec.encoding);
            else
                addData({path + u'/' + entry.path, entry.path, path});
        }
    }

    void addData(const DataFile &file)
    {
        if (!file.path.endsWith(u".class") && !file.path.endsWith(u".jar"))
            m_data[file.path] = file;
    }

    /// The one file whose path is that name or ends in it, or else the name itself.
    [[nodiscard]] QString standInPathOf(const QString &name) const
    {
        QStringList matches;
        for (const auto &[path, text] : m_texts) {
            if (path.endsWith(u'/' + name))
                matches += path;
        }
        return matches.size() == 1 && !m_texts.contains(name) ? matches.front() : name;
    }

    void count(const QString &place)
    {
        m_cancellation.throwIfRequested();
        if (++m_entries > mostEntries)
            fail(place,
                 Message("Project", "The project has more than %1 files. Choose the folder that holds its sources.")
                     .arg(mostEntries));
    }

    [[noreturn]] static void fail(const QString &path, const Message &cause)
    {
        throw Error(Error::Kind::BadJob, cause, {.file = path});
    }

    const ProjectSpec &m_spec;
    const Cancellation &m_cancellation;
    // By path, so that a file which is named twice counts once.
    std::map<QString, QString> m_texts;
    std::map<QString, DataFile> m_data;
    qint64 m_bytesLeft = mostSourceBytes;
    int m_entries = 0;
};

} // namespace

bool isLeftOutOfProject(const QString &path, const QSet<QString> &all)
{
    QString folder;
    for (const QString &name : path.split(u'/')) {
        if ((name != u"." && isHidden(name)) ||
            isBuildFolder(name, [&](const QString &beside) { return all.contains(folder + beside); }))
            return true;
        folder += name + u'/';
    }
    return false;
}

ProjectSources loadSources(const ProjectSpec &spec, const Cancellation &cancellation)
{
    return Loader(spec, cancellation).load();
}

} // namespace shufflescope
