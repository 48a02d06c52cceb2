#include "core/project/path_binder.h"

#include "core/base/literals.h"
#include "core/project/own_classes.h"
#include "core/project/zip_archive.h"

#include <QDir>
#include <QRegularExpression>

namespace shufflescope {
namespace {

using java::FileSystem;
using java::Need;

/// A program may try any number of paths, but nobody can be asked about them all.
constexpr int mostQuestions = 100;

qsizetype namesSharedAtEnd(const QStringList &a, const QStringList &b)
{
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

/// The project's file or folder whose path ends most like this one, unless several do so equally.
std::optional<DataFile> namesakeOf(const QString &path, const std::vector<DataFile> &files)
{
    const QStringList wanted = path.split(u'/', Qt::SkipEmptyParts);
    std::map<QString, DataFile> best;
    qsizetype mostShared = 1;
    for (const DataFile &file : files) {
        for (QStringList names = file.pathInProject.split(u'/'); !names.isEmpty(); names.removeLast()) {
            const qsizetype shared = namesSharedAtEnd(wanted, names);
            if (shared > mostShared)
                best.clear();
            if (shared >= mostShared) {
                const QString within = names.join(u'/');
                const QString whole = file.path.chopped(file.pathInProject.size()) + within;
                best[whole] = {whole, within, file.archive};
                mostShared = shared;
            }
        }
    }
    return best.size() == 1 ? std::optional(best.begin()->second) : std::nullopt;
}

} // namespace

QString withoutPattern(const QString &path)
{
    static const QRegularExpression wildcard(u"[*?\\[{]"_s);
    const qsizetype at = path.indexOf(wildcard);
    return at < 0 ? path : path.left(std::max<qsizetype>(path.lastIndexOf(u'/', at), 1));
}

PathBinder::PathBinder(const Project &project, const ProjectOptions &options, FileSystem &files, ProjectResult &result)
    : m_project(project), m_options(options), m_files(files), m_result(result),
      m_isInputOpen(!project.spec().input.isEmpty())
{
}

void PathBinder::bindWhatIsGiven()
{
    for (const BoundPath &bound : m_project.spec().files)
        bind(bound);
}

void PathBinder::needInput(const QStringList &paths)
{
    QStringList fixed;
    for (const QString &path : paths) {
        m_files.noteSpelling(path);
        fixed += withoutPattern(FileSystem::normalPath(path));
    }
    if (std::exchange(m_isInputOpen, false) && !paths.isEmpty() && !bindInputByNames(fixed)) {
        // The input fills the first gap. If there is none, it takes the place of what the job file binds.
        const auto gap = std::ranges::find_if(fixed, [&](const QString &path) { return !m_files.find(path); });
        const qsizetype chosen = gap == fixed.end() ? 0 : gap - fixed.begin();
        if (const auto present = m_files.find(fixed[chosen]); !present || present->isBound()) {
            if (present)
                m_files.remove(fixed[chosen]);
            bindInput(FileSystem::normalPath(paths[chosen]));
        }
    }
    for (const QString &path : fixed)
        m_files.find(path, Need::JobInput);
}

void PathBinder::miss(const QString &path, Need need, const Location &askedAt)
{
    // Before its first job, a driver may check its first argument, or list its input to add the files one by one.
    const bool isDefaultInput = !m_project.spec().args && path == FileSystem::normalPath(u"in");
    if (m_isInputOpen && (isDefaultInput || need == Need::List)) {
        m_isInputOpen = false;
        bindInput(path);
        return;
    }
    if (need == Need::Test && m_result.testedPaths.size() < mostQuestions)
        m_result.testedPaths += m_files.spellingOf(path);
    if (need == Need::Test || m_asked.contains(path) || m_asked.size() >= mostQuestions)
        return;
    m_asked.insert(path);
    if (bindOwnFile(path))
        return;

    const PathQuestion question = {simpleNameOf(m_project.driver()), m_files.spellingOf(path), need, askedAt};
    if (std::optional<BoundPath> answer = m_options.askForPath ? m_options.askForPath(question) : std::nullopt) {
        answer->path = question.path;
        bind(m_result.boundOnTheWay.emplace_back(*answer));
    } else {
        m_result.missingPaths.push_back(question);
    }
}

void PathBinder::bind(const BoundPath &bound)
{
    if (bound.text)
        m_files.bindBytes(bound.path, bound.text->toUtf8());
    else
        m_files.bind(bound.path, bound.file);
}

void PathBinder::bindInput(const QString &path)
{
    const QFileInfo input(m_project.spec().input);
    QString place = withoutPattern(path);
    // A pattern looks into a folder, and only its own name says that a file is packed.
    if (!input.isDir() && (place != path || (input.suffix() == u"gz" && !path.endsWith(u".gz"))))
        place += u'/' + input.fileName();
    bind(m_result.boundOnTheWay.emplace_back(BoundPath{m_files.spellingOf(place), input.filePath()}));
    // Such a path may as well be a folder's, and a mapper may ask for its file's name. So the file is found both ways.
    const QString name = input.fileName();
    if (!input.isDir() && !place.section(u'/', -1).contains(u'.') && !name.contains(u':') && !name.contains(u'\\'))
        m_files.alias(m_inputByOwnName = place + u'/' + name, place);
}

/// A job that names several files can be given the folder that has them all.
bool PathBinder::bindInputByNames(QStringList paths)
{
    paths.removeIf([&](const QString &path) { return m_files.find(path) != nullptr; });
    const QDir folder(m_project.spec().input);
    const QStringList names = folder.entryList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    QSet<QString> wanted;
    for (const QString &path : paths)
        wanted.insert(path.section(u'/', -1));
    if (paths.size() < 2 || wanted.size() < paths.size() || !QSet<QString>(names.begin(), names.end()).contains(wanted))
        return false;
    for (const QString &path : paths)
        bind(m_result.boundOnTheWay.emplace_back(
            BoundPath{m_files.spellingOf(path), folder.filePath(path.section(u'/', -1))}));
    return true;
}

bool PathBinder::bindOwnFile(const QString &path)
{
    const std::optional<DataFile> own = namesakeOf(path, m_project.sources().data);
    if (!own)
        return false;
    if (own->archive.isEmpty())
        bind(m_result.boundOnTheWay.emplace_back(BoundPath{m_files.spellingOf(path), own->path}));
    else
        bindFromArchive(path, own->archive, own->pathInProject);
    m_result.notes.push_back(Message("Project", "The program reads %1, and was given the project's own %2.")
                                 .arg(m_files.spellingOf(path))
                                 .arg(QDir::toNativeSeparators(own->pathInProject)));
    return true;
}

void PathBinder::bindFromArchive(const QString &path, const QString &archivePath, const QString &pathInArchive)
{
    const ZipArchive archive(archivePath);
    for (const ZipArchive::Entry &entry : archive.entries()) {
        m_options.cancellation.throwIfRequested();
        const bool isWithin = entry.path == pathInArchive || entry.path.startsWith(pathInArchive + u'/');
        if (!isWithin || entry.path.contains(u"/."))
            continue;
        const QString place = path + entry.path.sliced(pathInArchive.size());
        m_files.bindBytes(place, m_result.boundFromArchives[place] = archive.read(entry, m_archiveBytesLeft));
    }
}

} // namespace shufflescope
