#pragma once

// An edit of a project's file lives in the job, as a text that stands in for that file. So it is run, undone and
// recovered like any other edit, and the user's own file is left alone until Save.

#include "core/job/project_spec.h"

class QWidget;

namespace shufflescope {

class Document;
struct FileChange;
struct ProjectListing;

/// The stored files, and those that only the job holds, sorted.
QStringList sourcePathsOf(const ProjectSpec &spec, const ProjectListing &listing);
/// The job's own text for a file; none if the stored one counts.
std::optional<QString> heldTextOf(const ProjectSpec &spec, const QString &path);
/// None for a file that only the job holds. One on the disk is read anew, since the listing may be older.
std::optional<QString> storedTextOf(const ProjectSpec &spec, const ProjectListing &listing, const QString &path);

/// Whether Save writes to this file. An edit of a sample, of a .zip or of pasted text stays in the job.
bool isUsersFile(const QString &path);

/// Changes a file of the document's project, as one edit. `before` is the text that the user has changed.
void editSource(Document &document, const ProjectListing &listing, const QString &path, const QString &before,
                const QString &after);

/// Changes several files as one edit, which is never joined with another. False, with nothing changed, if one of them
/// no longer has the text that its change was made for.
bool editSources(Document &document, const ProjectListing &listing, const std::vector<FileChange> &changes);

/// Goes back to the stored file, as one edit.
void discardEdit(Document &document, const QString &path);

/// A file that has changed on disk since the user began the edit that stands in for it. Empty if there is none.
QString changedUnderEdit(const Document &document, const ProjectListing &listing);

/// Gives `text` the line ends of `model`.
QString withLineEndsOf(const QString &model, QString text);

enum class SourceSaving { NothingToSave, Saved, Cancelled };
/// Writes each edit to the user's file in that file's encoding, asking first if it has changed meanwhile, and takes the
/// edit out of the job. Throws Storage; the edits that were not written stay in the job.
SourceSaving saveSources(Document &document, QWidget *window);

} // namespace shufflescope
