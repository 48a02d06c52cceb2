#include "core/marking/given_data.h"

#include "core/base/literals.h"
#include "core/input/source.h"
#include "core/project/path_binder.h"
#include "core/project/source_text.h"

#include <QDirIterator>

namespace shufflescope::marking {
namespace {

/// One for each file, with a normal path.
std::vector<BoundPath> singleFilesOf(BoundPath bound)
{
    bound.path = java::FileSystem::normalPath(bound.path);
    if (!bound.text && !QFileInfo::exists(bound.file)) {
        throw Error(Error::Kind::BadInput, Message("Files", "There is no such file or folder, or it cannot be read."),
                    {bound.file});
    }
    if (bound.text || !QFileInfo(bound.file).isDir())
        return {bound};
    QStringList found;
    for (QDirIterator entries(bound.file, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        found += entries.next();
    found.sort();
    std::vector<BoundPath> files;
    for (const QString &file : found)
        files.push_back({bound.path + u'/' + QDir(bound.file).relativeFilePath(file), file});
    return files;
}

void addToFolder(GivenData &data, const QString &root, BoundPath file, const QString &name)
{
    file.path = freePath(root, name, [&](const QString &path) {
        return std::ranges::any_of(data, [&](const GivenFile &other) { return other.source.path == path; });
    });
    data.push_back({std::move(file), root, 0});
}

void replaceFirstInput(GivenData &data, const HiddenData &hidden)
{
    const auto first = std::ranges::find_if(data, [](const GivenFile &file) { return file.job.has_value(); });
    if (first == data.end())
        return;
    const GivenFile before = *first;
    std::erase_if(data, [&](const GivenFile &file) { return file.root == before.root; });
    GivenData added;
    if (hidden.text)
        addToFolder(added, before.root, {.path = {}, .text = hidden.text}, ownNameOf(before).remove(u".gz"_s));
    for (const QString &path : hidden.files) {
        for (const BoundPath &file : singleFilesOf({before.root, path}))
            addToFolder(added, before.root, file, lastNameOf(file.file));
    }
    if (added.size() == 1 && before.source.path == before.root && !added.front().source.path.endsWith(u".gz"))
        added.front().source.path = before.root;
    data.insert(data.begin(), added.begin(), added.end());
}

QString textOf(const BoundPath &source, const QString &encoding, qint64 mostBytes)
{
    if (source.text)
        return source.text->left(mostBytes);
    QFile file(source.file);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Error::Kind::BadInput, Message("Files", "There is no such file or folder, or it cannot be read."),
                    {source.file});
    }
    QByteArray bytes = file.read(std::min(file.size(), mostBytes));
    if (!file.atEnd())
        bytes.truncate(bytes.lastIndexOf('\n') + 1);
    return decodeSource(bytes, encoding);
}

} // namespace

QString lastNameOf(const QString &path)
{
    return path.section(u'/', -1);
}

bool liesAt(const QString &path, const QString &root)
{
    return path == root || path.startsWith(root + u'/');
}

QString ownNameOf(const GivenFile &file)
{
    const QString name = lastNameOf(file.source.path);
    return name.contains(u'.') || file.source.text ? name : lastNameOf(file.source.file);
}

QString freePath(const QString &folder, const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    QString path = folder + u'/' + name;
    for (int number = 2; isTaken(path); ++number)
        path = folder + u'/' + QString::number(number) + u'-' + name;
    return path;
}

GivenData dataOf(const InputSpec &input)
{
    const QString root = java::FileSystem::normalPath(u"in");
    GivenData data;
    for (const InputSource &source : listSources(input)) {
        if (source.file.isEmpty())
            addToFolder(data, root, {.path = {}, .text = input.text}, u"data.txt"_s);
        else
            addToFolder(data, root, {{}, source.file}, lastNameOf(source.file));
    }
    return data;
}

GivenData dataOf(const ProjectSpec &project, const ProjectResult &run)
{
    std::map<QString, BoundPath> files;
    for (const std::vector<BoundPath> *list : {&project.files, &run.boundOnTheWay}) {
        for (const BoundPath &bound : *list) {
            // The job's `input` may have taken the place of what the job file binds.
            if (list == &run.boundOnTheWay)
                std::erase_if(files, [path = java::FileSystem::normalPath(bound.path)](const auto &file) {
                    return liesAt(file.first, path);
                });
            for (BoundPath &file : singleFilesOf(bound))
                files[file.path] = file;
        }
    }
    for (const auto &[path, bytes] : run.boundFromArchives) {
        if (QString::fromUtf8(bytes).toUtf8() != (bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes)) {
            throw Error(Error::Kind::BadInput,
                        Message("Marking", "The data for %1 lies in a .zip and is not UTF-8. Unpack the assignment.")
                            .arg(path));
        }
        files[path] = {.path = path, .text = QString::fromUtf8(bytes)};
    }

    GivenData data;
    const auto takeAll = [&](const QString &root, const std::function<void(const BoundPath &)> &take) {
        std::erase_if(files, [&](const auto &file) {
            const bool isThere = liesAt(file.first, root);
            if (isThere)
                take(file.second);
            return isThere;
        });
    };
    for (const JobResult &result : run.jobs) {
        for (const QString &path : result.job.inputPaths) {
            const QString root = withoutPattern(path);
            takeAll(root, [&](const BoundPath &file) { data.push_back({file, root, result.job.number}); });
        }
        // That is the output of an earlier run, which the driver deletes.
        if (!result.job.outputPath.isEmpty())
            takeAll(result.job.outputPath, [](const BoundPath &) {});
    }
    for (const auto &[path, file] : files)
        data.push_back({file, path, std::nullopt});
    return data;
}

GivenData replacedBy(GivenData data, const HiddenData &hidden)
{
    if (hidden.text || !hidden.files.isEmpty())
        replaceFirstInput(data, hidden);
    const GivenData before = data;
    for (const BoundPath &bound : hidden.paths) {
        const QString path = java::FileSystem::normalPath(bound.path);
        std::erase_if(data, [&](const GivenFile &file) { return liesAt(file.source.path, path); });
    }
    for (const BoundPath &bound : hidden.paths) {
        for (const BoundPath &file : singleFilesOf(bound)) {
            const auto near =
                std::ranges::find_if(before, [&](const GivenFile &other) { return liesAt(file.path, other.root); });
            if (near == before.end()) {
                throw Error(Error::Kind::BadJob,
                            Message("Marking", "The solution does not read the path %1.").arg(bound.path));
            }
            data.push_back({file, near->root, near->job});
        }
    }
    // Paths whose names say nothing get their files by this order.
    GivenData ordered;
    for (const GivenFile &earlier : before) {
        if (std::ranges::count(ordered, earlier.root, &GivenFile::root) == 0)
            std::ranges::copy_if(data, std::back_inserter(ordered),
                                 [&](const GivenFile &file) { return file.root == earlier.root; });
    }
    return ordered;
}

GivenData withRowsChanged(GivenData data, const QString &encoding, qint64 mostBytes,
                          const std::function<QStringList(const QStringList &)> &change)
{
    for (GivenFile &file : data) {
        if (!file.job || ownNameOf(file).endsWith(u".gz"))
            continue;
        QStringList rows = textOf(file.source, encoding, mostBytes).split(u'\n');
        // A text may have been cut within its last row.
        if (rows.size() > 1 && (rows.back().isEmpty() || (file.source.text && file.source.text->size() > mostBytes)))
            rows.removeLast();
        file.source.text = change(rows).join(u'\n') + u'\n';
        file.source.file.clear();
    }
    return data;
}

GivenData withFewerRows(GivenData data, RowChoice choice, const QString &encoding)
{
    constexpr qint64 mostBytes = 64 << 10;
    return withRowsChanged(std::move(data), encoding, mostBytes, [&](const QStringList &rows) {
        const qsizetype half = (rows.size() + 1) / 2;
        if (choice == RowChoice::SecondHalf)
            return rows.first(1) + rows.sliced(std::min(half + 1, rows.size()));
        return rows.first(choice == RowChoice::FirstHalf ? half : 1);
    });
}

InputSpec withGivenData(InputSpec input, const GivenData &data)
{
    GivenData files = data;
    std::erase_if(files, [](const GivenFile &file) { return !file.job; });
    input.files.clear();
    input.text.reset();
    if (std::ranges::none_of(files, [](const GivenFile &file) { return file.source.text.has_value(); })) {
        for (const GivenFile &file : files)
            input.files += file.source.file;
        return input;
    }
    QString text;
    for (const GivenFile &file : files) {
        text += text.isEmpty() || text.endsWith(u'\n') ? QString() : u"\n"_s;
        text += textOf(file.source, input.encoding, std::numeric_limits<qint64>::max());
    }
    input.text = text;
    input.encoding.clear();
    return input;
}

} // namespace shufflescope::marking
