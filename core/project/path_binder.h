#pragma once

#include "core/project/project_run.h"

namespace shufflescope {

/// The part of a normal path before the first name that is a pattern.
QString withoutPattern(const QString &path);

/// Gives a program its files. What the job file binds is there from the start. For any other path that the program
/// reads, it tries the job's `input`, then the project's own file or folder of that name, and then it asks.
class PathBinder {
public:
    /// What it binds, misses and has to say goes into `result`. All that it is given must outlive it.
    PathBinder(const Project &project, const ProjectOptions &options, java::FileSystem &files, ProjectResult &result);

    /// Throws BadInput.
    void bindWhatIsGiven();
    /// The job's `input` has been bound elsewhere.
    void closeInput() { m_isInputOpen = false; }
    /// A job is about to list these.
    void needInput(const QStringList &paths);
    /// If `input` is a file and was bound to a path such as "in": a normal path to it that ends in its own name.
    [[nodiscard]] const QString &inputByOwnName() const { return m_inputByOwnName; }
    /// The file system has nothing at this normal path.
    void miss(const QString &path, java::Need need, const Location &askedAt);

private:
    void bind(const BoundPath &bound);
    void bindInput(const QString &path);
    bool bindInputByNames(QStringList paths);
    bool bindOwnFile(const QString &path);
    void bindFromArchive(const QString &path, const QString &archivePath, const QString &pathInArchive);

    const Project &m_project;
    const ProjectOptions &m_options;
    java::FileSystem &m_files;
    ProjectResult &m_result;
    bool m_isInputOpen;
    QString m_inputByOwnName;
    QSet<QString> m_asked;
    qint64 m_archiveBytesLeft = 256 << 20;
};

} // namespace shufflescope
