#pragma once

#include "core/job/job.h"

#include <QMap>
#include <QObject>

#include <functional>

class QUndoStack;

namespace shufflescope {

/// A table in the data dialog that is in no file, and how it is to be read.
struct TypedTable {
    InputSpec input;
    /// It is an edit of the present job's data, and not the start of a new job.
    bool isOfJob = false;
};

/// What the user has entered in an open dialog and not yet applied.
struct DialogWork {
    /// The document's job as the dialog would leave it.
    std::optional<Job> job = {};
    std::optional<TypedTable> table = {};
};

/// A lesson in the lesson editor that has changed since it was saved.
struct UnsavedLesson {
    /// The job with its [lesson] table, whose relative paths start from `anchor`.
    Job job;
    QString anchor;
    /// Empty if it has no file yet.
    QString path;
};

/// The job that the window shows, the file that it came from, and the edits made to it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);

    /// It may be invalid, since the user is free to pass through a wrong job on the way to a right one.
    [[nodiscard]] const Job &job() const { return m_job; }
    /// Empty if the job has no file. A bundled job's path starts with ":/".
    [[nodiscard]] const QString &path() const { return m_path; }
    /// A file name without folder or suffix, to build the names of exports from. Never empty.
    [[nodiscard]] QString baseName() const;
    /// Empty unless setTitle() gave one.
    [[nodiscard]] QString title() const { return m_title ? m_title() : QString(); }
    [[nodiscard]] bool isModified() const;
    /// A hash of the file as it was when it was opened or last saved. Empty if that is not known.
    [[nodiscard]] const QByteArray &fileDigest() const { return m_fileDigest; }
    /// Whether there is a file at path() that is not known to be the one that was opened or last saved.
    [[nodiscard]] bool isChangedOnDisk() const;
    [[nodiscard]] const DialogWork &dialogWork() const { return m_dialogWork; }
    [[nodiscard]] const std::optional<UnsavedLesson> &unsavedLesson() const { return m_unsavedLesson; }
    [[nodiscard]] QUndoStack *undoStack() const { return m_undo; }

    /// Replaces the job as one step that can be undone; an equal job changes nothing.
    /// Edits in quick succession with the same `gesture`, as from a slider or typing, are undone together.
    /// The tour stays as it is, whatever `job` holds, so no edit can drop the bookmarks.
    void edit(Job job, const QString &gesture = {});
    /// The same for the tour alone. It emits tourChanged and not jobChanged, so nothing runs again.
    void editTour(TourSpec tour, const QString &gesture = {});
    /// Starts on another job and forgets the edits. It asks nothing; Workbench::openJob does.
    void load(Job job, const QString &path);
    /// Names a job that has no file, until another is loaded. `title` gives it in the language then installed.
    void setTitle(std::function<QString()> title);
    /// Notes that the job has been written to `path`.
    void markSaved(const QString &path);
    /// Notes that the job is in no file as it stands, so that closing it asks first.
    void markUnsaved();
    /// For a job that was restored, and so was opened earlier than it was loaded.
    void setFileDigest(const QByteArray &digest) { m_fileDigest = digest; }
    /// For each of a project's files, a hash of its text as it was when the user began to edit it here.
    [[nodiscard]] const QMap<QString, QByteArray> &editedDigests() const { return m_editedDigests; }
    void setEditedDigest(const QString &file, const QByteArray &digest) { m_editedDigests[file] = digest; }
    /// Changes the job and every step of its history alike, after something that they refer to has changed.
    void reviseHistory(const std::function<void(Job &)> &revise);
    /// It goes into the recovery copy, and nowhere else. A dialog clears it when it closes.
    void setDialogWork(DialogWork work);
    /// The same for the lesson editor, which stays open while other jobs are loaded.
    void setUnsavedLesson(std::optional<UnsavedLesson> lesson);

signals:
    /// Another job was loaded. jobChanged follows.
    void loaded();
    /// After every edit, undo, redo and load, but for those that change only the tour.
    void jobChanged();
    /// job().tour changed, or another job was loaded.
    void tourChanged();
    /// The path, the title or isModified() changed.
    void fileStateChanged();
    /// dialogWork() or unsavedLesson() changed.
    void dialogWorkChanged();

private:
    class Edit;
    void setJob(const Job &job);

    Job m_job;
    QString m_path;
    std::function<QString()> m_title;
    QByteArray m_fileDigest;
    /// As it was opened or last saved, unless markUnsaved() followed.
    std::optional<Job> m_savedJob;
    QMap<QString, QByteArray> m_editedDigests;
    DialogWork m_dialogWork;
    std::optional<UnsavedLesson> m_unsavedLesson;
    QUndoStack *m_undo;
};

} // namespace shufflescope
