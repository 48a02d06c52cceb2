#include "app/window/session/job_files.h"

#include "app/window/project/source_edits.h"
#include "app/window/session/document.h"
#include "app/window/session/samples.h"
#include "app/window/session/settings.h"
#include "app/window/style/notice.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace shufflescope {
namespace {

constexpr int maxRecentFiles = 8;

bool isOwnFile(const QString &path)
{
    return !path.isEmpty() && !isBundled(path);
}

void remember(const QString &path)
{
    QStringList paths = JobFiles::recent();
    paths.removeAll(path);
    paths.prepend(path);
    keepSetting(u"recentFiles"_s, paths.mid(0, maxRecentFiles));
}

QDir lastFolder()
{
    const QStringList paths = JobFiles::recent();
    return paths.isEmpty() ? QDir::home() : QFileInfo(paths.first()).dir();
}

} // namespace

QStringList JobFiles::recent()
{
    return QSettings().value(u"recentFiles"_s).toStringList();
}

QString JobFiles::askForJob() const
{
    return QFileDialog::getOpenFileName(m_window, tr("Open a job"), lastFolder().path(),
                                        tr("Jobs and lessons (*.toml);;All files (*)"));
}

bool JobFiles::open(const QString &path) const
{
    if (!mayLeave())
        return false;
    // Read only now, since the answer to the question may have been to save this very file.
    const QString absolute = QFileInfo(path).absoluteFilePath();
    try {
        m_document->load(loadDraft(absolute), absolute);
    } catch (const Error &error) {
        report(tr("The job could not be opened."), error);
        return false;
    }
    if (isOwnFile(absolute))
        remember(absolute);
    return true;
}

bool JobFiles::adopt(Job job, const QString &path) const
{
    if (!mayLeave())
        return false;
    // A project without a job file is opened again by its folder or its .zip.
    const bool isOneSource = path.isEmpty() && job.project && job.project->sources.size() == 1;
    const QString origin = isOneSource ? job.project->sources.front() : path;
    m_document->load(std::move(job), path);
    if (isOwnFile(origin))
        remember(origin);
    return true;
}

bool JobFiles::save() const
{
    try {
        const SourceSaving sources = saveSources(*m_document, m_window);
        if (sources == SourceSaving::Cancelled)
            return false;
        // A project needs no job file as long as only its Java has changed.
        if (sources == SourceSaving::Saved && !m_document->isModified())
            return true;
    } catch (const Error &error) {
        report(tr("Your Java could not be saved."), error);
        return false;
    }
    if (!isOwnFile(m_document->path()))
        return saveAs();
    return m_document->isChangedOnDisk() ? saveOverChangedFile() : saveTo(m_document->path());
}

bool JobFiles::saveOverChangedFile() const
{
    const QString question =
        m_document->fileDigest().isEmpty()
            ? tr("“%1” may have changed on disk since this job was opened. If you overwrite it, any such changes are "
                 "lost.")
            : tr("“%1” was changed by another window or program. If you overwrite it, those changes are lost.");
    QMessageBox box(QMessageBox::Warning, tr("Save the job"), question.arg(jobTitle(*m_document)), QMessageBox::Cancel,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton *elsewhere = box.addButton(tr("Save under another name…"), QMessageBox::AcceptRole);
    const QPushButton *overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    if (box.clickedButton() == elsewhere)
        return saveAs();
    return box.clickedButton() == overwrite && saveTo(m_document->path());
}

bool JobFiles::saveAs() const
{
    QFileDialog dialog(m_window, tr("Save the job"), {}, tr("Jobs (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"toml"_s);
    const QString source = m_document->job().project ? m_document->job().project->sources.value(0) : QString();
    const QDir folder = !isOwnFile(source)          ? lastFolder()
                        : QFileInfo(source).isDir() ? QDir(source)
                                                    : QFileInfo(source).dir();
    const QString suggested =
        isOwnFile(m_document->path()) ? m_document->path() : folder.filePath(m_document->baseName() + u".toml"_s);
    // The dialog of Windows takes only the name from selectFile().
    dialog.setDirectory(QFileInfo(suggested).path());
    dialog.selectFile(suggested);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool JobFiles::saveTo(const QString &path) const
{
    QString dataFile;
    try {
        dataFile = saveJob(withOwnCopyOfSample(m_document->job()), path);
    } catch (const Error &error) {
        report(tr("The job could not be saved."), error);
        return false;
    }
    m_document->markSaved(path);
    remember(path);
    if (!dataFile.isEmpty()) {
        showNotice(m_window, tr("The data is too large for a job file, so it was saved beside the job as “%1”. Keep "
                                "the two files together.")
                                 .arg(QFileInfo(dataFile).fileName()));
    }
    return true;
}

bool JobFiles::mayLeave() const
{
    if (!m_document->isModified())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"),
                    tr("Save the changes to “%1”?").arg(jobTitle(*m_document)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void JobFiles::report(const QString &what, const Error &error) const
{
    QMessageBox box(QMessageBox::Warning, u"ShuffleScope"_s, what + u"\n\n"_s + error.text(), QMessageBox::Ok,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace shufflescope
