#include "core/java/files/file_system.h"

#include "core/base/error.h"
#include "core/base/literals.h"
#include "core/java/files/file_store.h"
#include "core/storage/paths.h"

#include <QDir>

#include <algorithm>

namespace shufflescope::java {

namespace {

/// As on Linux. The depth also bounds every recursion over the tree.
constexpr qsizetype longestName = 255;
constexpr qsizetype deepestPath = 200;
constexpr qsizetype mostNotes = 10'000;

bool isAsciiLetter(QChar unit)
{
    return unit.unicode() < 128 && unit.isLetter();
}

bool startsWithDrive(QStringView path)
{
    return path.size() >= 2 && isAsciiLetter(path[0]) && path[1] == u':' && (path.size() == 2 || path[2] == u'/');
}

QStringView withoutSchemeAndHost(QStringView path)
{
    const qsizetype colon = path.indexOf(u':');
    const auto fitsScheme = [](QChar unit) {
        return isAsciiLetter(unit) || unit.isDigit() || QStringView(u"+-.").contains(unit);
    };
    if (colon < 2 || !std::ranges::all_of(path.first(colon), fitsScheme))
        return path;
    QStringView rest = path.sliced(colon + 1);
    if (!rest.startsWith(u"//"))
        return rest.startsWith(u'/') || path.first(colon) == u"file" ? rest : path;
    rest = rest.sliced(2);
    if (startsWithDrive(rest))
        return rest;
    return rest.contains(u'/') ? rest.sliced(rest.indexOf(u'/')) : QStringView(u"/");
}

QString joined(const QStringList &names)
{
    return u'/' + names.join(u'/');
}

bool isFitName(const QString &name)
{
    return name.size() <= longestName && !name.contains(QChar::Null);
}

} // namespace

QString FileSystem::normalPath(QStringView path)
{
    const QString slashed = path.toString().replace(u'\\', u'/');
    const QStringView local = withoutSchemeAndHost(slashed);
    const bool isAbsolute = local.startsWith(u'/') || startsWithDrive(local);
    QStringList names = isAbsolute ? QStringList() : home.toString().split(u'/', Qt::SkipEmptyParts);
    for (const QStringView name : local.tokenize(u'/', Qt::SkipEmptyParts)) {
        if (name != u".." && name != u".")
            names += names.isEmpty() && startsWithDrive(name) ? QString(name[0].toLower()) : name.toString();
        else if (name == u".." && !names.isEmpty())
            names.removeLast();
    }
    return joined(names);
}

FileSystem::FileSystem(FileSystemOptions options)
    : m_missing(std::move(options.missing)),
      m_store(std::make_shared<FileStore>(options.limits, std::move(options.scratchFolder))),
      m_root(std::make_shared<File>(m_store, true, true)), m_zlibStreams(options.limits.unpackedBytes)
{
    attach(namesOf(home.toString()), std::make_shared<File>(m_store, true, true), true);
}

void FileSystem::bind(const QString &path, const QString &diskPath)
{
    const QFileInfo info(diskPath);
    if (!(info.isFile() || info.isDir()) || !info.isReadable()) {
        throw Error(Error::Kind::BadInput, Message("Files", "There is no such file or folder, or it cannot be read."),
                    {.file = diskPath});
    }
    bindFile(namesOf(path), fileOnDisk(info.canonicalFilePath(), info.canonicalFilePath()));
}

void FileSystem::bindBytes(const QString &path, QByteArray bytes)
{
    const auto file = std::make_shared<File>(m_store, false, true);
    file->m_size = bytes.size();
    file->m_bytes = std::move(bytes);
    bindFile(namesOf(path), file);
}

void FileSystem::copyFrom(const FileSystem &original)
{
    m_root = copyOf(original.m_root);
    m_aliases = original.m_aliases;
    m_spellings = original.m_spellings;
    m_removed = original.m_removed;
    m_lastStream = original.m_lastStream;
    for (auto stream = original.m_streams.begin(); stream != original.m_streams.end(); ++stream)
        m_streams.insert(stream.key(), copyOf(stream.value()));
}

/// The copy counts as bound, so its content is copied only if it is written to.
std::shared_ptr<File> FileSystem::copyOf(const std::shared_ptr<File> &original) const
{
    const auto copy = std::make_shared<File>(m_store, original->isFolder(), true);
    copy->m_size = original->m_size;
    copy->m_bytes = original->m_bytes;
    copy->m_refusal = original->m_refusal;
    copy->m_boundRoot = original->m_boundRoot;
    copy->m_height = original->m_height;
    if (original->isBound()) {
        copy->m_diskPath = original->m_diskPath;
        copy->m_original = original->m_original;
    } else if (!original->m_diskPath.isEmpty()) {
        copy->m_original = original;
    }
    for (const auto &[name, child] : original->m_children)
        copy->m_children[name] = copyOf(child);
    return copy;
}

void FileSystem::bindFile(const QStringList &names, const std::shared_ptr<File> &file)
{
    const std::shared_ptr<File> present = lookUp(names);
    if (present && present->isFolder() && file->isFolder()) {
        for (const auto &[name, child] : childrenOf(*file))
            bindFile(names + QStringList{name}, child);
    } else if ((present && present->isFolder() != file->isFolder()) || !attach(names, file, true)) {
        throw Error(
            Error::Kind::BadJob,
            Message("Files", "The path %1 cannot be given to the program: another file or folder is in its way.")
                .arg(joined(names)));
    }
}

std::shared_ptr<File> FileSystem::fileOnDisk(const QString &diskPath, const QString &boundRoot) const
{
    const QFileInfo info(diskPath);
    const auto file = std::make_shared<File>(m_store, info.isDir(), true);
    file->m_diskPath = diskPath;
    file->m_boundRoot = boundRoot;
    file->m_size = info.isDir() ? 0 : info.size();
    return file;
}

/// A bound folder is listed when it is first entered, so binding a large tree costs nothing.
std::map<QString, std::shared_ptr<File>> &FileSystem::childrenOf(File &folder) const
{
    if (!folder.isFolder() || folder.m_diskPath.isEmpty())
        return folder.m_children;
    const QDir disk(std::exchange(folder.m_diskPath, {}));
    const QString inside = folder.m_boundRoot.endsWith(u'/') ? folder.m_boundRoot : folder.m_boundRoot + u'/';
    const auto refuse = [&](const QString &name, const Message &cause) {
        const auto file = folder.m_children[QString(name).replace(u'\\', u"%5C"_s)] =
            std::make_shared<File>(m_store, false, true);
        file->m_size = 1;
        file->m_refusal = std::make_shared<Error>(Error::Kind::BadInput, cause, Location{disk.filePath(name)});
    };
    const Message badName =
        Message("Files", "A program cannot open a file whose name has a backslash, or is not UTF-8. Rename it.");
    for (const QFileInfo &info : disk.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString target = info.canonicalFilePath();
        // A link to a folder could make a circle.
        const bool isPlainFolder = info.isDir() && !info.isSymLink() && !info.isJunction();
        if (!info.isFile() && !isPlainFolder)
            continue;
        if (info.fileName().contains(u'\\'))
            refuse(info.fileName(), badName);
        else if (!target.startsWith(inside))
            refuse(info.fileName(), Message("Files", "This link leads out of the folder that the program was given, so "
                                                     "it is not followed. Put a copy of the file there instead."));
        else
            folder.m_children[info.fileName()] = fileOnDisk(target, folder.m_boundRoot);
    }
    for (const MisencodedEntry &entry : misencodedEntriesIn(disk.path()))
        refuse(entry.name, badName);
    return folder.m_children;
}

void FileSystem::alias(const QString &path, const QString &target)
{
    const QString name = normalPath(path);
    if (target.isEmpty())
        m_aliases.erase(name);
    else if (std::ssize(m_aliases) < mostNotes)
        m_aliases[name] = normalPath(target);
}

void FileSystem::noteSpelling(const QString &path)
{
    if (m_spellings.size() >= mostNotes || path.size() > longestName)
        return;
    const QString normal = normalPath(path);
    if (m_spellings.contains(normal))
        return;
    // Hadoop has put its default file system and the working folder before what the program wrote.
    const bool isRelative = path.startsWith(u"hdfs:") && normal.startsWith(home.toString() + u'/');
    m_spellings.insert(normal, isRelative                              ? normal.sliced(home.size() + 1)
                               : path.startsWith(u"hdfs://localhost/") ? normal
                                                                       : path);
}

QStringList FileSystem::namesOf(const QString &path) const
{
    QString normal = normalPath(path);
    if (!m_aliases.empty()) {
        // Only the few paths above this one can be its alias.
        for (qsizetype end = normal.size(), tries = 0; end > 0 && tries < deepestPath; ++tries) {
            if (const auto found = m_aliases.find(normal.first(end)); found != m_aliases.end()) {
                normal.replace(0, end, found->second);
                break;
            }
            end = normal.lastIndexOf(u'/', end - 1);
        }
    }
    return normal.split(u'/', Qt::SkipEmptyParts);
}

std::shared_ptr<File> FileSystem::lookUp(const QStringList &names) const
{
    std::shared_ptr<File> file = m_root;
    for (const QString &name : names) {
        const auto &children = childrenOf(*file);
        const auto found = children.find(name);
        if (found == children.end())
            return nullptr;
        file = found->second;
    }
    return file;
}

/// Whether the program itself is why nothing is there: it took the path away, or has a file where its folder would be.
bool FileSystem::wasRemoved(QStringList names) const
{
    for (; !names.isEmpty(); names.removeLast()) {
        const std::shared_ptr<File> file = lookUp(names);
        if (m_removed.contains(joined(names)) || (file && !file->isFolder()))
            return true;
    }
    return false;
}

std::shared_ptr<File> FileSystem::find(const QString &path, Need need)
{
    const QStringList names = namesOf(path);
    if (std::shared_ptr<File> file = lookUp(names))
        return file;
    const bool canBeBound = names.size() <= deepestPath && std::ranges::all_of(names, isFitName);
    if (need == Need::Nothing || !m_missing || !canBeBound || wasRemoved(names))
        return nullptr;
    m_missing(joined(names), need);
    return lookUp(names);
}

QStringList FileSystem::list(const QString &path)
{
    QStringList names;
    if (const std::shared_ptr<File> folder = find(path)) {
        for (const auto &child : childrenOf(*folder))
            names += child.first;
    }
    return names;
}

void FileSystem::collect(File &folder, const QString &prefix, std::vector<Entry> &entries) const
{
    for (const auto &[name, child] : childrenOf(folder)) {
        if (child->isFolder())
            collect(*child, prefix + name + u'/', entries);
        else
            entries.push_back({prefix + name, child});
    }
}

std::vector<FileSystem::Entry> FileSystem::filesUnder(const QString &path)
{
    std::vector<Entry> entries;
    if (const std::shared_ptr<File> folder = find(path))
        collect(*folder, {}, entries);
    return entries;
}

/// A bound folder that was never entered has no children yet, and nothing of the program's.
void FileSystem::collectLeft(File &folder, const QString &prefix, std::vector<Entry> &entries) const
{
    for (const auto &[name, child] : folder.m_children) {
        if (child->isFolder() && child->m_wasMoved)
            collect(*child, prefix + name + u'/', entries);
        else if (child->isFolder())
            collectLeft(*child, prefix + name + u'/', entries);
        else if (!child->isBound() || child->m_wasMoved)
            entries.push_back({prefix + name, child});
    }
}

std::vector<FileSystem::Entry> FileSystem::filesLeft()
{
    std::vector<Entry> entries;
    collectLeft(*m_root, u"/"_s, entries);
    return entries;
}

std::optional<QString> FileSystem::pathWithin(const File &folder, const File &file)
{
    if (&folder == &file)
        return QString();
    for (const auto &[name, child] : folder.m_children) {
        if (const std::optional<QString> rest = pathWithin(*child, file))
            return u'/' + name + *rest;
    }
    return std::nullopt;
}

std::optional<QString> FileSystem::pathOf(const File &file) const
{
    return &file == m_root.get() ? u"/"_s : pathWithin(*m_root, file);
}

/// Puts a file or folder in place of whatever has its name, and makes the folders above it.
bool FileSystem::attach(const QStringList &names, const std::shared_ptr<File> &file, bool isBinding)
{
    if (names.isEmpty() || names.size() + file->m_height > deepestPath || !std::ranges::all_of(names, isFitName))
        return false;
    File *folder = m_root.get();
    for (qsizetype depth = 0; folder->isFolder(); ++depth) {
        folder->m_height = std::max(folder->m_height, names.size() - depth + file->m_height);
        auto &children = childrenOf(*folder);
        if (depth == names.size() - 1) {
            children[names.last()] = file;
            return true;
        }
        if (!children.contains(names[depth]))
            children.emplace(names[depth], std::make_shared<File>(m_store, true, isBinding));
        folder = children[names[depth]].get();
    }
    return false;
}

void FileSystem::detach(const QStringList &names)
{
    lookUp(names.first(names.size() - 1))->m_children.erase(names.last());
    if (m_removed.size() < mostNotes)
        m_removed.insert(joined(names));
}

std::shared_ptr<File> FileSystem::makeFolders(const QString &path)
{
    const QStringList names = namesOf(path);
    if (const std::shared_ptr<File> present = lookUp(names))
        return present->isFolder() ? present : nullptr;
    const auto folder = std::make_shared<File>(m_store, true, false);
    return attach(names, folder, false) ? folder : nullptr;
}

std::shared_ptr<File> FileSystem::create(const QString &path)
{
    const QStringList names = namesOf(path);
    if (const std::shared_ptr<File> present = lookUp(names); present && present->isFolder())
        return nullptr;
    const auto file = std::make_shared<File>(m_store, false, false);
    return attach(names, file, false) ? file : nullptr;
}

bool FileSystem::remove(const QString &path)
{
    // As with a link, deleting an alias leaves what it stands for.
    if (m_aliases.erase(normalPath(path)) > 0)
        return true;
    const QStringList names = namesOf(path);
    if (names.isEmpty() || !lookUp(names))
        return false;
    detach(names);
    return true;
}

bool FileSystem::move(const QString &from, const QString &to)
{
    const QStringList source = namesOf(from);
    const QStringList target = namesOf(to);
    const std::shared_ptr<File> file = lookUp(source);
    if (!file || lookUp(target) || target.mid(0, source.size()) == source || !attach(target, file, false))
        return false;
    detach(source);
    file->m_wasMoved = true;
    return true;
}

int FileSystem::open(std::shared_ptr<File> file)
{
    if (m_streams.size() >= m_store->limits.openStreams || m_lastStream == std::numeric_limits<int>::max()) {
        throw Error(Error::Kind::JobFailed,
                    Message("Files", "The program has opened more than %1 files without closing them, and was stopped.")
                        .arg(m_store->limits.openStreams));
    }
    m_streams.emplace(++m_lastStream, std::move(file));
    return m_lastStream;
}

} // namespace shufflescope::java
