#include "app/window/project/project_opening.h"

#include "app/window/editor/java_files.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/project_questions.h"
#include "app/window/project/source_edits.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/session/worker_pool.h"
#include "app/window/style/notice.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/input/preview/preview.h"
#include "core/java/model/class_table.h"
#include "core/job/job_file.h"
#include "core/job/project_folder.h"

#include <QDirIterator>
#include <QInputDialog>
#include <QSet>
#include <QStringDecoder>

namespace shufflescope {
namespace {

bool mayHoldJava(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return isJavaFile(path) || path.endsWith(u".zip", Qt::CaseInsensitive);
    constexpr int mostEntries = 100'000;
    QDirIterator entries(path, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    for (int count = 0; count < mostEntries && entries.hasNext(); ++count) {
        if (isJavaFile(entries.next()))
            return true;
    }
    return false;
}

/// What some source files are, as far as their declarations tell.
struct SourceOutline {
    bool hasDriver = false;
    /// The first top-level class.
    QString className = {};
};

SourceOutline declaredIn(const std::vector<java::SourceFile> &sources)
{
    const java::Program program(sources);
    SourceOutline declared{!program.mainClasses().isEmpty()};
    for (const Error &broken : program.brokenFiles()) {
        // A driver with a syntax error is opened all the same, so that it can be mended.
        declared.hasDriver |= std::ranges::any_of(sources, [&](const java::SourceFile &file) {
            return file.path == broken.location.file && file.text.simplified().contains(u"static void main");
        });
    }
    if (!program.classes().sourceClasses().empty())
        declared.className = program.classes().sourceClasses().front()->simpleName;
    return declared;
}

/// False if there is a class that a job of rules can take without a driver.
bool refuseWithoutDriver(Workbench &workbench, const std::vector<java::SourceFile> &sources)
{
    if (std::ranges::any_of(sources, [](const java::SourceFile &file) { return hasClassForJob(file.text); }))
        return false;
    showNotice(workbench.window(),
               Message("Project", "This Java needs its driver: the class whose main method sets up the job. Drop your "
                                  "project's whole folder here, or paste the driver first and then the other classes.")
                   .text());
    return true;
}

void open(Workbench &workbench, const ProjectSpec &spec)
{
    Job job;
    job.project = spec;
    // Pasted Java is in no file.
    if (workbench.openJob(std::move(job)) && !spec.sourceTexts.empty())
        workbench.document().markUnsaved();
}

std::vector<java::SourceFile> readAs(ProjectSpec spec, const QString &encoding)
{
    spec.encoding = encoding;
    return loadSources(spec).java;
}

/// `found` are the sources, each in the encoding that it seems to have. Throws BadJob.
void openInRightEncoding(Workbench &workbench, const ProjectSpec &spec, const std::vector<java::SourceFile> &found)
{
    const auto isAscii = [](const QString &text) {
        return std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 128; });
    };
    QSet<QString> others;
    bool hasUtf8 = false;
    for (const java::SourceFile &file : readAs(spec, u"UTF-8"_s)) {
        const auto same = std::ranges::find(found, file.path, &java::SourceFile::path);
        if (same != found.end() && same->text != file.text)
            others.insert(file.path);
        else
            hasUtf8 |= !isAscii(file.text);
    }
    if (others.isEmpty())
        return open(workbench, spec);

    std::vector<EncodingOffer> offers;
    for (const auto &[encoding, title] : offeredEncodings()) {
        if (encoding.startsWith(u"UTF") || !QStringDecoder(encoding.toUtf8().constData()).isValid())
            continue;
        QString text;
        for (const java::SourceFile &file : readAs(spec, encoding))
            text += others.contains(file.path) ? file.text + u'\n' : QString();
        const QStringList lines = text.split(u'\n');
        const auto line = std::ranges::find_if_not(lines, isAscii);
        if (line != lines.end() && !text.contains(QChar::ReplacementCharacter))
            offers.push_back({encoding, title, line->trimmed().left(200)});
    }
    if (offers.empty())
        return open(workbench, spec);
    askForEncoding(workbench, offers, [&workbench, spec, hasUtf8](const QString &encoding) {
        ProjectSpec chosen = spec;
        // With none set, each file is read as UTF-8 or else as GB18030, which suits a project that has both.
        chosen.encoding = hasUtf8 && encoding == u"GB18030" ? QString() : encoding;
        open(workbench, chosen);
    });
}

void addToProject(Workbench &workbench, const QStringList &paths)
{
    Job job = workbench.document().job();
    for (const QString &path : paths) {
        if (!workbench.runner().listing()->stored.contains(path))
            job.project->sources += path;
    }
    workbench.document().edit(std::move(job));
    workbench.revealSource({paths.front()});
}

/// Throws BadJob.
bool takeSources(Workbench &workbench, const ProjectSpec &spec)
{
    const std::vector<java::SourceFile> sources = loadSources(spec).java;
    if (sources.empty())
        return false;
    if (std::ranges::all_of(spec.sources, isJavaFile) && !declaredIn(sources).hasDriver) {
        if (!workbench.document().job().project)
            return refuseWithoutDriver(workbench, sources);
        addToProject(workbench, spec.sources);
    } else {
        openInRightEncoding(workbench, spec, sources);
    }
    return true;
}

/// The job file that the user saved in a project's folder, with their answers. Of several, they pick one or none.
QString jobFileIn(const QString &folder, QWidget *window)
{
    const QStringList found = jobFilesIn(folder);
    bool isChosen = found.size() == 1;
    const QString name =
        found.size() < 2
            ? found.value(0)
            : QInputDialog::getItem(
                  window, Message("Project", "Open a project").text(),
                  Message("Project",
                          "This folder has several job files. Pick one, or cancel to open the project without any.")
                      .text(),
                  found, 0, false, &isChosen);
    return isChosen ? QDir(folder).filePath(name) : QString();
}

/// Whether the text opens as a source file does, and so is no table even if it does not parse.
bool startsAsJava(const QString &text)
{
    const QString start = text.left(1000).trimmed().section(u'\n', 0, 0).trimmed();
    return ((start.startsWith(u"package ") || start.startsWith(u"import ")) && start.endsWith(u';')) ||
           start.startsWith(u"public class ") || start.startsWith(u"public static class ");
}

} // namespace

bool isJavaFile(const QString &path)
{
    return path.endsWith(u".java", Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

bool takeProjectFiles(Workbench &workbench, const QStringList &paths)
{
    ProjectSpec spec;
    QStringList data;
    for (const QString &path : paths)
        (mayHoldJava(path) ? spec.sources : data) += QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (spec.sources.isEmpty())
        return false;
    if (const QString jobFile = paths.size() == 1 ? jobFileIn(spec.sources.front(), workbench.window()) : QString();
        !jobFile.isEmpty()) {
        workbench.openFile(jobFile);
        return true;
    }
    if (data.size() == 1)
        spec.input = data.front();
    try {
        return takeSources(workbench, spec);
    } catch (const Error &error) {
        showNotice(workbench.window(),
                   Message("Project", "The project could not be opened. %1").arg(error.text()).text());
        return true;
    }
}

bool takeProjectText(Workbench &workbench, const QString &text)
{
    constexpr qsizetype longestSource = 1 << 20;
    if (text.size() > longestSource || !text.contains(u'{'))
        return false;
    const SourceOutline declared = declaredIn({{u"Pasted.java"_s, text}});
    if (declared.className.isEmpty() && !declared.hasDriver && !startsAsJava(text) && !hasClassForJob(text))
        return false;
    const QString name = (declared.className.isEmpty() ? u"Pasted"_s : declared.className) + u".java"_s;

    Document &document = workbench.document();
    if (const std::optional<ProjectSpec> spec = document.job().project) {
        const std::shared_ptr<const ProjectListing> listing = workbench.runner().listing();
        QStringList namesakes = sourcePathsOf(*spec, *listing);
        namesakes.removeIf([&](const QString &path) { return QFileInfo(path).fileName() != name; });
        if (namesakes.size() > 1) {
            showNotice(workbench.window(), Message("Project", "The project has several files called %1. Open the one "
                                                              "that you mean under Code, and paste there.")
                                               .arg(name)
                                               .text());
            return true;
        }
        if (!namesakes.isEmpty() || !declared.hasDriver) {
            const QString path = namesakes.value(0, name);
            const QString before = storedTextOf(*spec, *listing, path).value_or(QString());
            editSource(document, *listing, path, before, withLineEndsOf(before, text));
            workbench.revealSource({path});
            return true;
        }
    }
    if (!declared.hasDriver)
        return refuseWithoutDriver(workbench, {{name, text}});
    open(workbench, {.sourceTexts = {{name, withLineEndsOf({}, text)}}});
    return true;
}

} // namespace shufflescope
