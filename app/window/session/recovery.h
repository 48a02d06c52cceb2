#pragma once

#include "app/window/session/recovery_copy.h"

#include <QFutureWatcher>

#include <memory>

class QLockFile;
class QTimer;

namespace shufflescope {

/// Keeps a copy of unsaved work in a file of its own, and finds the copies that killed windows left behind.
/// Each copy is locked by the window that writes or offers it. None is read before the user asks for it, so a job that
/// crashed the program cannot crash the next start.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document *document, QString folder, QObject *parent = nullptr);
    ~Recovery() override;

    [[nodiscard]] bool hasLeftover() const { return !m_leftover.isEmpty(); }
    /// Throws BadJob.
    [[nodiscard]] UnsavedWork readLeftover() const { return readRecoveryCopy(m_leftover); }
    /// Makes it this window's own copy, once its work is in the document, and looks for the next. This writes nothing,
    /// so the work is safe on a full disk too.
    void takeOverLeftover();
    /// Removes it and looks for the next.
    void dropLeftover();
    /// Removes this window's copy, once the user has saved the work or given it up.
    void forget();

    /// Why the latest unsaved work has no copy. It is tried again until that succeeds or the work is saved.
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }

signals:
    void leftoverChanged();
    void failureChanged();

private:
    void keep();
    void setFailure(const std::optional<Error> &failure);
    void claimLeftover();

    Document *m_document;
    QString m_folder;
    QString m_copy;
    QString m_leftover;
    std::unique_ptr<QLockFile> m_copyLock;
    std::unique_ptr<QLockFile> m_leftoverLock;
    std::optional<Error> m_failure;
    QTimer *m_delay;
    /// A copy is written off the UI thread, so that waiting for the disk never holds up typing.
    QFutureWatcher<std::optional<Error>> m_writing;
};

} // namespace shufflescope
