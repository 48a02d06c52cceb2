#include "app/window/project/path_bindings.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/session/worker_pool.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/project/zip_archive.h"

#include <QDir>
#include <QStringDecoder>

namespace shufflescope {
namespace {

bool isWithin(const QString &path, const QString &folder)
{
    return (java::FileSystem::normalPath(path) + u'/').startsWith(java::FileSystem::normalPath(folder) + u'/');
}

bool isSamePath(const QString &a, const QString &b)
{
    return java::FileSystem::normalPath(a) == java::FileSystem::normalPath(b);
}

/// None if the bytes are not UTF-8 text.
std::optional<QString> textOf(const QByteArray &bytes)
{
    // To Hadoop a byte order mark is part of the first row.
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decoder(bytes);
    return decoder.hasError() || bytes.contains('\0') ? std::nullopt : std::optional(text);
}

/// A job reads it, and its name is no file's. A file in it keeps its own name, for which a mapper may ask.
bool isInputFolder(const Workbench &workbench, const QString &path)
{
    const auto &run = workbench.runner().project();
    const QString normal = java::FileSystem::normalPath(path);
    const auto isReadBy = [&](const JobOutcome &ran) { return ran.result.job.inputPaths.contains(normal); };
    const auto isAsked = [&](const PathQuestion &question) {
        return question.need == java::Need::JobInput && isSamePath(question.path, path);
    };
    return run && !normal.section(u'/', -1).contains(u'.') &&
           (std::ranges::any_of(run->jobs, isReadBy) || std::ranges::any_of(run->result.missingPaths, isAsked));
}

std::vector<BoundPath> bindingsOf(const QString &path, const GivenData &data, bool isFolder)
{
    if (data.files.isEmpty())
        return {{path, {}, data.rows}};
    std::vector<BoundPath> bindings;
    for (const QString &file : data.files) {
        const QFileInfo info(QDir::cleanPath(file));
        // Only its own name tells Hadoop that a file is packed.
        const bool needsName =
            (isFolder && !info.isDir()) || data.files.size() > 1 || (file.endsWith(u".gz") && !path.endsWith(u".gz"));
        bindings.push_back({needsName ? path + u'/' + info.fileName() : path, info.filePath()});
    }
    return bindings;
}

} // namespace

std::vector<BoundPath> knownPathsOf(const Workbench &workbench)
{
    std::vector<BoundPath> paths = workbench.document().job().project.value_or(ProjectSpec()).files;
    // The run may be older than the job.
    const auto add = [&](const BoundPath &bound) {
        if (std::ranges::none_of(paths, [&](const BoundPath &known) { return isWithin(known.path, bound.path); }))
            paths.push_back(bound);
    };
    if (const auto &run = workbench.runner().project()) {
        std::ranges::for_each(run->result.boundOnTheWay, add);
        for (const PathQuestion &missing : run->result.missingPaths)
            add({missing.path});
    }
    return paths;
}

Job withDataAt(const Workbench &workbench, const QString &path, const GivenData &data)
{
    Job job = workbench.document().job();
    std::vector<BoundPath> &files = job.project->files;
    // The job's `input` would win over the answer, so it becomes a binding like any other.
    if (const auto &run = workbench.runner().project(); run && !job.project->input.isEmpty()) {
        const auto given = std::ranges::find(run->result.boundOnTheWay, job.project->input, &BoundPath::file);
        if (given != run->result.boundOnTheWay.end()) {
            std::erase_if(files, [&](const BoundPath &each) { return isSamePath(each.path, given->path); });
            files.push_back(*given);
            job.project->input.clear();
        }
    }
    const auto isReplaced = [&](const BoundPath &each) { return isWithin(each.path, path); };
    const auto place = std::ranges::find_if(files, isReplaced) - files.begin();
    std::erase_if(files, isReplaced);
    // Another file in the place of one in such a folder brings its own name too.
    const QString folder = path.section(u'/', 0, -2);
    const bool isInFolder = !data.files.isEmpty() && !folder.isEmpty() && isInputFolder(workbench, folder);
    const std::vector<BoundPath> bindings =
        bindingsOf(isInFolder ? folder : path, data, isInFolder || isInputFolder(workbench, path));
    files.insert(files.begin() + place, bindings.begin(), bindings.end());
    return job;
}

std::vector<DataFile> likelyInputsOf(const Workbench &workbench)
{
    constexpr size_t mostFiles = 200;
    static const QStringList others =
        u"bat cmd doc docx gradle iml jpg kts md pdf png properties sh toml xml yaml yml"_s.split(u' ');
    std::vector<DataFile> files;
    for (const DataFile &file : workbench.runner().listing()->data) {
        if (files.size() < mostFiles && !others.contains(QFileInfo(file.path).suffix(), Qt::CaseInsensitive))
            files.push_back(file);
    }
    return files;
}

GivenData dataOf(const DataFile &file)
{
    if (file.archive.isEmpty())
        return {{file.path}};
    const ZipArchive archive(file.archive);
    const std::vector<ZipArchive::Entry> entries = archive.entries();
    const auto entry = std::ranges::find(entries, file.pathInProject, &ZipArchive::Entry::path);
    qint64 mostBytes = 8 << 20;
    std::optional<QString> rows;
    if (entry == entries.end() || failureOf([&] { rows = textOf(archive.read(*entry, mostBytes)); }) || !rows) {
        throw Error(
            Error::Kind::BadInput,
            Message("Project", "Only a small UTF-8 text can be taken from a .zip. Unpack %1, and choose it then.")
                .arg(file.pathInProject));
    }
    return {.rows = *rows};
}

QString editableRowsAt(const Workbench &workbench, const QString &path)
{
    constexpr qint64 mostBytes = 256 << 10;
    for (const BoundPath &bound : knownPathsOf(workbench)) {
        if (!isSamePath(bound.path, path))
            continue;
        if (bound.text)
            return *bound.text;
        QFile file(bound.file);
        if (!QFileInfo(file).isFile() || file.size() > mostBytes || !file.open(QIODevice::ReadOnly))
            return {};
        return textOf(file.readAll()).value_or(QString());
    }
    return {};
}

} // namespace shufflescope
