#include "app/window/session/recovery.h"

#include "app/window/session/worker_pool.h"
#include "core/base/literals.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <QUuid>
#include <QtConcurrentRun>

namespace shufflescope {
namespace {

constexpr std::chrono::milliseconds copyDelay(400);
constexpr std::chrono::milliseconds retryDelay(3000);

/// Null if a running window holds the lock, or if no lock file can be written.
std::unique_ptr<QLockFile> lock(const QString &copy)
{
    auto file = std::make_unique<QLockFile>(copy + u".lock"_s);
    file->setStaleLockTime(0);
    return file->tryLock() ? std::move(file) : nullptr;
}

QString newCopyIn(const QString &folder)
{
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".toml"_s);
}

} // namespace

Recovery::Recovery(Document *document, QString folder, QObject *parent)
    : QObject(parent), m_document(document), m_folder(std::move(folder)), m_copy(newCopyIn(m_folder)),
      m_delay(new QTimer(this))
{
    m_delay->setSingleShot(true);
    connect(m_delay, &QTimer::timeout, this, &Recovery::keep);
    for (const auto signal :
         {&Document::jobChanged, &Document::tourChanged, &Document::fileStateChanged, &Document::dialogWorkChanged}) {
        connect(document, signal, this, [this] {
            if (!m_delay->isActive())
                m_delay->start(copyDelay);
        });
    }
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        if (m_writing.isCanceled())
            return;
        setFailure(m_writing.result());
        if (m_failure && !m_delay->isActive())
            m_delay->start(retryDelay);
    });
    claimLeftover();
}

Recovery::~Recovery()
{
    m_writing.waitForFinished();
}

void Recovery::keep()
{
    const DialogWork &pending = m_document->dialogWork();
    const UnsavedWork work{pending.job.value_or(m_document->job()),
                           m_document->path(),
                           m_document->fileDigest(),
                           m_document->isModified() || pending.job,
                           pending.table,
                           m_document->editedDigests(),
                           m_document->unsavedLesson()};
    if (!work.isJobModified && !work.table && !work.lesson)
        return forget();
    if (m_writing.isRunning())
        return m_delay->start(copyDelay);
    if (!m_copyLock) {
        QDir().mkpath(m_folder);
        if (QFileInfo(m_folder).isDir())
            QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_copyLock = lock(m_copy);
    }
    m_writing.setFuture(
        QtConcurrent::run([work, copy = m_copy] { return failureOf([&] { writeRecoveryCopy(work, copy); }); }));
}

void Recovery::setFailure(const std::optional<Error> &failure)
{
    if (std::exchange(m_failure, failure).has_value() != failure.has_value())
        emit failureChanged();
}

void Recovery::forget()
{
    m_delay->stop();
    m_writing.waitForFinished();
    m_writing.setFuture({});
    removeRecoveryCopy(m_copy);
    m_copyLock.reset();
    setFailure({});
}

void Recovery::claimLeftover()
{
    m_leftover.clear();
    m_leftoverLock.reset();
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.toml"_s}, QDir::Files, QDir::Time)) {
        if (file == QFileInfo(m_copy))
            continue;
        m_leftoverLock = lock(file.filePath());
        // On a full disk no lock can be taken at all, and lost work must be offered all the same.
        if (m_leftoverLock || !lock(newCopyIn(m_folder))) {
            m_leftover = file.filePath();
            break;
        }
    }
    emit leftoverChanged();
}

void Recovery::takeOverLeftover()
{
    forget();
    m_copy = m_leftover;
    m_copyLock = std::move(m_leftoverLock);
    m_delay->start(copyDelay);
    claimLeftover();
}

void Recovery::dropLeftover()
{
    removeRecoveryCopy(m_leftover);
    claimLeftover();
}

} // namespace shufflescope
