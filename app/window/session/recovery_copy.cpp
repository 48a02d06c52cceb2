#include "app/window/session/recovery_copy.h"

#include "app/window/session/settings.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/storage/replacement.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace shufflescope {
namespace {

/// A job's own comment has a space after its #, so it is never taken for this.
constexpr QByteArrayView notesMark = "#recovery ";

/// A copy without the first line has its job's path in the settings.
QString originKey(const QString &copy)
{
    return u"recovery/"_s + QFileInfo(copy).baseName();
}

} // namespace

void writeRecoveryCopy(const UnsavedWork &work, const QString &copy)
{
    QJsonObject notes{{u"path"_s, work.path},
                      {u"digest"_s, QString::fromLatin1(work.fileDigest.toHex())},
                      {u"modified"_s, work.isJobModified}};
    QJsonObject edited;
    for (const auto &[file, digest] : work.editedDigests.asKeyValueRange())
        edited[file] = QString::fromLatin1(digest.toHex());
    notes[u"edited"] = edited;
    if (work.table) {
        Job holder;
        holder.input = work.table->input;
        notes[u"table"] = QString::fromUtf8(jobToToml(holder, copy));
        notes[u"table_of_job"] = work.table->isOfJob;
    }
    if (work.lesson) {
        notes[u"lesson"] = QString::fromUtf8(jobToToml(work.lesson->job, work.lesson->anchor));
        notes[u"lesson_anchor"] = work.lesson->anchor;
        notes[u"lesson_path"] = work.lesson->path;
    }
    replaceFile(copy, notesMark.toByteArray() + QJsonDocument(notes).toJson(QJsonDocument::Compact) + '\n' +
                          jobToToml(work.job, copy));
}

UnsavedWork readRecoveryCopy(const QString &copy)
{
    QFile file(copy);
    if (!file.open(QIODevice::ReadOnly) || file.peek(notesMark.size()) != notesMark)
        return {loadDraft(copy), QSettings().value(originKey(copy)).toString(), {}, true, {}};

    const QJsonObject notes = QJsonDocument::fromJson(file.readLine().sliced(notesMark.size())).object();
    UnsavedWork work{parseDraft(file.readAll(), copy),
                     notes[u"path"].toString(),
                     QByteArray::fromHex(notes[u"digest"].toString().toLatin1()),
                     notes[u"modified"].toBool(true),
                     {}};
    const QJsonObject edited = notes[u"edited"].toObject();
    for (const QString &source : edited.keys())
        work.editedDigests[source] = QByteArray::fromHex(edited[source].toString().toLatin1());
    if (notes.contains(u"table"))
        work.table = {parseDraft(notes[u"table"].toString().toUtf8(), copy).input, notes[u"table_of_job"].toBool()};
    if (notes.contains(u"lesson")) {
        const QString anchor = notes[u"lesson_anchor"].toString();
        work.lesson = {parseDraft(notes[u"lesson"].toString().toUtf8(), anchor), anchor,
                       notes[u"lesson_path"].toString()};
    }
    return work;
}

void removeRecoveryCopy(const QString &copy)
{
    if (QFile::remove(copy) && QSettings().contains(originKey(copy)))
        keepSetting(originKey(copy), {});
}

} // namespace shufflescope
