#include "app/window/session/document.h"

#include "core/base/literals.h"
#include "core/job/same_run.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QUndoStack>

namespace shufflescope {
namespace {

QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

} // namespace

class Document::Edit : public QUndoCommand {
public:
    Edit(Document *document, Job after, QString gesture)
        : m_document(document), m_before(document->job()), m_after(std::move(after)), m_gesture(std::move(gesture))
    {
    }

    void undo() override { m_document->setJob(m_before); }
    void redo() override { m_document->setJob(m_after); }
    [[nodiscard]] int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Edit *>(command);
        if (next->m_gesture != m_gesture || m_gestureEnd.hasExpired())
            return false;
        m_after = next->m_after;
        m_gestureEnd = next->m_gestureEnd;
        setObsolete(m_after == m_before);
        return true;
    }

    void reviseWith(const std::function<void(Job &)> &revise) const
    {
        revise(m_before);
        revise(m_after);
    }

private:
    Document *m_document;
    // The stack gives out its commands only as constants.
    mutable Job m_before;
    mutable Job m_after;
    QString m_gesture;
    QDeadlineTimer m_gestureEnd{std::chrono::seconds(2)};
};

Document::Document(QObject *parent) : QObject(parent), m_undo(new QUndoStack(this))
{
    connect(m_undo, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

QString Document::baseName() const
{
    const QStringList &named = m_job.project ? m_job.project->sources : m_job.input.files;
    const QString name = QFileInfo(m_path.isEmpty() ? named.value(0) : m_path).completeBaseName();
    return name.isEmpty() ? u"job"_s : name;
}

bool Document::isModified() const
{
    return !m_undo->isClean();
}

bool Document::isChangedOnDisk() const
{
    return QFileInfo(m_path).isFile() && (m_fileDigest.isEmpty() || digestOf(m_path) != m_fileDigest);
}

void Document::edit(Job job, const QString &gesture)
{
    job.tour = m_job.tour;
    if (job != m_job)
        m_undo->push(new Edit(this, std::move(job), gesture));
}

void Document::editTour(TourSpec tour, const QString &gesture)
{
    if (tour == m_job.tour)
        return;
    Job job = m_job;
    job.tour = std::move(tour);
    m_undo->push(new Edit(this, std::move(job), gesture));
}

void Document::load(Job job, const QString &path)
{
    m_job = std::move(job);
    m_path = path;
    m_fileDigest = digestOf(path);
    m_savedJob = m_job;
    m_title = {};
    m_editedDigests.clear();
    m_undo->clear();
    emit loaded();
    emit jobChanged();
    emit tourChanged();
    emit fileStateChanged();
}

void Document::setTitle(std::function<QString()> title)
{
    m_title = std::move(title);
    emit fileStateChanged();
}

void Document::markSaved(const QString &path)
{
    m_path = path;
    m_fileDigest = digestOf(path);
    m_savedJob = m_job;
    m_undo->setClean();
    emit fileStateChanged();
}

void Document::markUnsaved()
{
    m_savedJob.reset();
    m_undo->resetClean();
}

void Document::reviseHistory(const std::function<void(Job &)> &revise)
{
    for (int step = 0; step < m_undo->count(); ++step)
        static_cast<const Edit *>(m_undo->command(step))->reviseWith(revise);
    revise(m_job);
    if (m_job == m_savedJob)
        m_undo->setClean();
    else
        m_undo->resetClean();
    emit jobChanged();
}

void Document::setUnsavedLesson(std::optional<UnsavedLesson> lesson)
{
    m_unsavedLesson = std::move(lesson);
    emit dialogWorkChanged();
}

void Document::setDialogWork(DialogWork work)
{
    m_dialogWork = std::move(work);
    emit dialogWorkChanged();
}

void Document::setJob(const Job &job)
{
    const Job before = std::exchange(m_job, job);
    if (!isSameButForTour(before, m_job))
        emit jobChanged();
    if (before.tour != m_job.tour)
        emit tourChanged();
}

} // namespace shufflescope
