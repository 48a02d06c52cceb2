#pragma once

#include "core/job/job.h"

#include <QObject>

class QUndoStack;

namespace shufflescope {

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
    [[nodiscard]] bool isModified() const;
    [[nodiscard]] QUndoStack *undoStack() const { return m_undo; }

    /// Replaces the job as one step that can be undone; an equal job changes nothing.
    /// Edits in quick succession with the same `gesture`, as from a slider or typing, are undone together.
    void edit(Job job, const QString &gesture = {});
    /// Starts on another job and forgets the edits. It asks nothing; Workbench::openJob does.
    void load(Job job, const QString &path);
    /// Notes that the job has been written to `path`.
    void markSaved(const QString &path);
    /// Notes that the job is in no file as it stands, so that closing it asks first.
    void markUnsaved();

signals:
    /// Another job was loaded. jobChanged follows.
    void loaded();
    /// After every edit, undo, redo and load.
    void jobChanged();
    /// The path or isModified() changed.
    void fileStateChanged();

private:
    class Edit;
    void setJob(const Job &job);

    Job m_job;
    QString m_path;
    QUndoStack *m_undo;
};

} // namespace shufflescope
