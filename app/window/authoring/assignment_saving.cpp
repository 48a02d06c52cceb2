#include "app/window/authoring/assignment_saving.h"

#include "app/window/session/document.h"
#include "app/window/session/job_files.h"
#include "app/window/session/samples.h"
#include "app/window/style/notice.h"
#include "app/window/workbench.h"
#include "core/authoring/handout.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/storage/paths.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>

namespace shufflescope {
namespace {

QString suggestedTeacherPath(const Document &document)
{
    const bool hasOwnFile = !document.path().isEmpty() && !isBundled(document.path());
    if (hasOwnFile && document.job().assignment)
        return document.path();
    const QDir folder = hasOwnFile ? QFileInfo(document.path()).dir() : QDir(lastJobFolder());
    return folder.filePath(document.baseName() + u"-teacher.toml"_s);
}

bool mayReplaceCopy(QWidget *dialog, const QString &path)
{
    if (!QFileInfo::exists(path))
        return true;
    const Message question = Message("Authoring", "The students' copy “%1” exists already. Replace it?");
    QMessageBox box(QMessageBox::Question, dialog->windowTitle(), question.arg(QDir::toNativeSeparators(path)).text(),
                    QMessageBox::Yes | QMessageBox::Cancel, dialog);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

/// The teacher is told to hand out the whole folder.
void requireNoSecretIn(const QString &folder, const Job &teacher)
{
    if (holdsInput(folder, pathsReadBy(teacher) + hiddenPathsOf(teacher))) {
        throw Error(Error::Kind::Storage,
                    Message("Authoring", "This folder is for the students' copy, but it holds your sources or your "
                                         "data. Move them, or choose another name."),
                    {folder});
    }
}

QString reportOfSaving(const QString &teacherPath, const QString &copyPath)
{
    QString report = Message("Authoring", "Keep this file, and mark with it:\n%1\n\nHand this one out:\n%2")
                         .arg(QDir::toNativeSeparators(teacherPath))
                         .arg(QDir::toNativeSeparators(copyPath))
                         .text();
    const QStringList data = pathsReadBy(loadDraft(copyPath));
    if (!data.isEmpty())
        report += u"\n\n"_s + Message("Authoring", "Students also need the folder “data” beside it.").text();
    for (QDirIterator files(QFileInfo(copyPath).path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString file = files.next(); file != copyPath && !data.contains(file)) {
            const Message warning = Message("Authoring", "Its folder also holds files that are no part of it, such as "
                                                         "“%1”. Do not hand those out.");
            return report + u"\n\n"_s + warning.arg(files.fileName()).text();
        }
    }
    return report;
}

} // namespace

QString lastJobFolder()
{
    const QStringList paths = JobFiles::recent();
    return paths.isEmpty() ? QDir::homePath() : QFileInfo(paths.first()).path();
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggested)
{
    // The dialog of Windows takes only the name from selectFile().
    QFileDialog dialog(parent, title, QFileInfo(suggested).path(),
                       Message("Authoring", "Jobs and lessons (*.toml)").text());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"toml"_s);
    dialog.selectFile(suggested);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool saveAssignment(Workbench &workbench, QWidget *dialog, const AssignmentSpec &assignment, const Job &copy)
{
    Document &document = workbench.document();
    const QString path =
        askWhereToSave(dialog, Message("Authoring", "Save the teacher's file").text(), suggestedTeacherPath(document));
    const QString copyPath = studentCopyPathFor(path);
    if (path.isEmpty() || !mayReplaceCopy(dialog, copyPath))
        return false;
    Job teacher = document.job();
    teacher.assignment = assignment;
    try {
        requireNoSecretIn(QFileInfo(copyPath).path(), teacher);
        saveJob(withOwnCopyOfSample(teacher), path);
        document.edit(teacher);
        document.markSaved(path);
        QDir().mkpath(QFileInfo(copyPath).path());
        savePackedJob(copy, copyPath);
        showNotice(workbench.window(), reportOfSaving(path, copyPath));
        return true;
    } catch (const Error &error) {
        showNotice(dialog, Message("Authoring", "The assignment could not be saved.\n\n%1").arg(error.text()).text());
        return false;
    }
}

} // namespace shufflescope
