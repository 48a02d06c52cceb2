#pragma once

#include "core/job/job.h"

#include <QObject>

#include <memory>

class QLockFile;
class QTimer;

namespace shufflescope {

class Document;

/// Keeps a copy of unsaved work in a file of its own, and finds the copies that killed windows left behind.
/// Each copy is locked by the window that writes or offers it. None is read before the user asks for it, so a job that
/// crashed the program cannot crash the next start.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Work {
        Job job;
        /// The file that the job had been opened from, if any.
        QString path;
    };

    Recovery(Document *document, QString folder, QObject *parent = nullptr);
    ~Recovery() override;

    [[nodiscard]] bool hasLeftover() const { return !m_leftover.isEmpty(); }
    /// Throws BadJob.
    [[nodiscard]] Work readLeftover() const;
    /// Removes it and looks for the next. The document's own copy is written first, in case it holds that work now.
    void dropLeftover();
    /// Removes this window's copy, once the user has saved the work or given it up.
    void forget();

signals:
    void leftoverChanged();

private:
    void keep();
    void claimLeftover();

    Document *m_document;
    QString m_folder;
    QString m_copy;
    QString m_leftover;
    std::unique_ptr<QLockFile> m_copyLock;
    std::unique_ptr<QLockFile> m_leftoverLock;
    QTimer *m_delay;
};

} // namespace shufflescope
