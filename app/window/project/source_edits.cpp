#include "app/window/project/source_edits.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/worker_pool.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/findings/fixes/fix.h"
#include "core/project/source_text.h"
#include "core/storage/replacement.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStringEncoder>

namespace shufflescope {
namespace {

bool standsFor(const QString &name, const QString &path)
{
    return path == name || path.endsWith(u'/' + name);
}

QByteArray digestOfText(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

/// A user's file as it is now. All of it throws Error.
class SourceOnDisk {
public:
    SourceOnDisk(const QString &path, const QString &encoding) : m_path(path), m_encoding(encoding)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Error::Kind::Storage, Message::verbatim(file.errorString()), {path});
        m_bytes = file.readAll();
    }

    [[nodiscard]] QString text() const { return decodeSource(m_bytes, m_encoding); }

    void replace(const QString &newText) const
    {
        // No character may be lost, whether it is old or new.
        const QByteArray bytes = encoded(newText);
        if (encoded(text()) != m_bytes || decodeSource(bytes, encodingName()) != newText) {
            throw Error(Error::Kind::Storage,
                        Message("Project", "Some of its characters cannot be written in its encoding, %1. “Save as” "
                                           "keeps your edit in a job file instead.")
                            .arg(encodingName()),
                        {m_path});
        }
        replaceFile(m_path, bytes);
    }

private:
    [[nodiscard]] QString encodingName() const { return QString::fromUtf8(encodingOfSource(m_bytes, m_encoding)); }

    [[nodiscard]] QByteArray encoded(const QString &content) const
    {
        const bool hasMark = QStringConverter::encodingForData(m_bytes).has_value();
        QStringEncoder encoder(encodingName().toUtf8().constData());
        return encoder(hasMark ? QChar(QChar::ByteOrderMark) + content : content);
    }

    QString m_path;
    QString m_encoding;
    QByteArray m_bytes;
};

bool mayOverwrite(QWidget *window, const QString &path, bool isKnownToHaveChanged)
{
    const Message question =
        isKnownToHaveChanged
            ? Message("Project", "“%1” was changed by another program after you began to edit it here. If you "
                                 "overwrite it, those changes are lost.")
            : Message("Project", "“%1” may have changed since you began to edit it here. If you overwrite it, any "
                                 "such changes are lost.");
    QMessageBox box(QMessageBox::Warning, Message("Project", "Save your Java").text(),
                    question.arg(QFileInfo(path).fileName()).text(), QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *overwrite = box.addButton(Message("Project", "Overwrite").text(), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

/// The file now holds `written`. Each step of the history keeps the text that it had, so Undo goes back past a Save.
void noteWritten(Document &document, const QString &path, const QString &replaced, const QString &written)
{
    document.setEditedDigest(path, digestOfText(written));
    document.reviseHistory([&](Job &job) {
        if (!job.project)
            return;
        const auto held = job.project->sourceTexts.try_emplace(path, replaced).first;
        if (held->second == written)
            job.project->sourceTexts.erase(held);
    });
}

void holdText(Document &document, ProjectSpec &spec, const ProjectListing &listing, const QString &path,
              const QString &before, const QString &after)
{
    if (!heldTextOf(spec, path))
        document.setEditedDigest(path, digestOfText(before));
    std::erase_if(spec.sourceTexts, [&](const auto &text) { return standsFor(text.first, path); });
    if (after != storedTextOf(spec, listing, path))
        spec.sourceTexts[path] = after;
}

} // namespace

QStringList sourcePathsOf(const ProjectSpec &spec, const ProjectListing &listing)
{
    QStringList paths;
    for (const auto &file : listing.stored)
        paths += file.first;
    for (const auto &held : spec.sourceTexts) {
        if (std::ranges::none_of(listing.stored, [&](const auto &file) { return standsFor(held.first, file.first); }))
            paths += held.first;
    }
    paths.sort();
    return paths;
}

std::optional<QString> heldTextOf(const ProjectSpec &spec, const QString &path)
{
    const auto held =
        std::ranges::find_if(spec.sourceTexts, [&](const auto &text) { return standsFor(text.first, path); });
    return held == spec.sourceTexts.end() ? std::nullopt : std::optional(held->second);
}

std::optional<QString> storedTextOf(const ProjectSpec &spec, const ProjectListing &listing, const QString &path)
{
    const auto listed = listing.stored.find(path);
    if (listed == listing.stored.end())
        return std::nullopt;
    QString text = listed->second;
    // If the file has gone, the next run says so.
    if (isUsersFile(path))
        failureOf([&] { text = SourceOnDisk(path, spec.encoding).text(); });
    return text;
}

bool isUsersFile(const QString &path)
{
    return !isBundled(path) && QDir::isAbsolutePath(path) && QFileInfo(path).isFile();
}

void editSource(Document &document, const ProjectListing &listing, const QString &path, const QString &before,
                const QString &after)
{
    Job job = document.job();
    holdText(document, *job.project, listing, path, before, after);
    document.edit(std::move(job), path);
}

bool editSources(Document &document, const ProjectListing &listing, const std::vector<FileChange> &changes)
{
    Job job = document.job();
    const auto fits = [&](const FileChange &change) {
        const std::optional<QString> held = heldTextOf(*job.project, change.path);
        return (held ? held : storedTextOf(*job.project, listing, change.path)) == change.before;
    };
    if (!job.project || !std::ranges::all_of(changes, fits))
        return false;
    for (const FileChange &change : changes)
        holdText(document, *job.project, listing, change.path, change.before, change.after());
    document.edit(std::move(job));
    return true;
}

void discardEdit(Document &document, const QString &path)
{
    Job job = document.job();
    job.project->sourceTexts.erase(path);
    document.edit(std::move(job));
}

QString changedUnderEdit(const Document &document, const ProjectListing &listing)
{
    if (!document.job().project)
        return {};
    for (const auto &[path, text] : document.job().project->sourceTexts) {
        const auto stored = listing.stored.find(path);
        const QByteArray edited = document.editedDigests().value(path);
        if (stored == listing.stored.end() || stored->second == text)
            continue;
        // Of an edit that came with the job file, only that file's time is known.
        const QFileInfo jobFile(document.path());
        if (edited.isEmpty() ? jobFile.exists() && QFileInfo(path).lastModified() > jobFile.lastModified()
                             : digestOfText(stored->second) != edited)
            return path;
    }
    return {};
}

QString withLineEndsOf(const QString &model, QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s);
    return model.contains(u"\r\n") ? text.replace(u'\n', u"\r\n"_s) : text;
}

SourceSaving saveSources(Document &document, QWidget *window)
{
    ProjectSpec spec = document.job().project.value_or(ProjectSpec());
    // A job file may name any file, but only one of the project's own is ever written.
    const auto isInProject = [&](const QString &path) {
        return path == QDir::cleanPath(path) && std::ranges::any_of(spec.sources, [&](const QString &source) {
                   return (path + u'/').startsWith(QDir::cleanPath(source) + u'/');
               });
    };
    std::erase_if(spec.sourceTexts, [&](const auto &text) {
        return !isUsersFile(text.first) || !text.first.endsWith(u".java", Qt::CaseInsensitive) ||
               !isInProject(text.first);
    });

    for (const auto &[path, text] : spec.sourceTexts) {
        const QString present = SourceOnDisk(path, spec.encoding).text();
        const QByteArray edited = document.editedDigests().value(path);
        if (present != text && digestOfText(present) != edited && !mayOverwrite(window, path, !edited.isEmpty()))
            return SourceSaving::Cancelled;
    }
    for (const auto &[path, text] : spec.sourceTexts) {
        const SourceOnDisk file(path, spec.encoding);
        file.replace(text);
        noteWritten(document, path, file.text(), text);
    }
    return spec.sourceTexts.empty() ? SourceSaving::NothingToSave : SourceSaving::Saved;
}

} // namespace shufflescope
