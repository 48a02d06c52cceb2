#include "app/window/session/recovery.h"

#include "app/window/session/document.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QTimer>
#include <QUuid>

namespace shufflescope {
namespace {

constexpr std::chrono::milliseconds copyDelay(400);

/// Null if a running window holds the lock.
std::unique_ptr<QLockFile> lock(const QString &copy)
{
    auto file = std::make_unique<QLockFile>(copy + u".lock"_s);
    file->setStaleLockTime(0);
    return file->tryLock() ? std::move(file) : nullptr;
}

QString originKey(const QString &copy)
{
    return u"recovery/"_s + QFileInfo(copy).baseName();
}

void removeCopy(const QString &copy)
{
    if (QFile::remove(copy))
        QSettings().remove(originKey(copy));
}

} // namespace

Recovery::Recovery(Document *document, QString folder, QObject *parent)
    : QObject(parent), m_document(document), m_folder(std::move(folder)),
      m_copy(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".toml"_s)),
      m_delay(new QTimer(this))
{
    m_delay->setSingleShot(true);
    m_delay->setInterval(copyDelay);
    connect(m_delay, &QTimer::timeout, this, &Recovery::keep);
    const auto keepSoon = [this] {
        if (!m_delay->isActive())
            m_delay->start();
    };
    connect(document, &Document::jobChanged, this, keepSoon);
    connect(document, &Document::fileStateChanged, this, keepSoon);
    claimLeftover();
}

Recovery::~Recovery() = default;

void Recovery::keep()
{
    if (!m_document->isModified())
        return forget();
    // A job whose parts don't fit together could not be read back, so the copy before it stays.
    if (findJobProblem(m_document->job()))
        return;
    if (!m_copyLock) {
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_copyLock = lock(m_copy);
    }
    try {
        saveJob(m_document->job(), m_copy);
        QSettings().setValue(originKey(m_copy), m_document->path());
    } catch (const Error &error) {
        qWarning("%s", qUtf8Printable(error.text()));
    }
}

void Recovery::forget()
{
    m_delay->stop();
    removeCopy(m_copy);
    m_copyLock.reset();
}

void Recovery::claimLeftover()
{
    m_leftover.clear();
    m_leftoverLock.reset();
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.toml"_s}, QDir::Files, QDir::Time)) {
        m_leftoverLock = lock(file.filePath());
        if (m_leftoverLock) {
            m_leftover = file.filePath();
            break;
        }
    }
    emit leftoverChanged();
}

Recovery::Work Recovery::readLeftover() const
{
    return {loadJob(m_leftover), QSettings().value(originKey(m_leftover)).toString()};
}

void Recovery::dropLeftover()
{
    keep();
    removeCopy(m_leftover);
    claimLeftover();
}

} // namespace shufflescope
