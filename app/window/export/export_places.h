#pragma once

// Where the files go that a dialog writes.

#include <QString>

class QWidget;

namespace shufflescope {

class Document;

/// That of the last export, or else the job's own, but never one in which a new file would become the job's input.
QString startingFolder(const Document &document);
void rememberFolderOf(const QString &exportedPath);

/// The absolute path that the user means by what they typed. A name without a folder goes into `folder`.
QString typedPath(const QString &text, const QString &folder);

[[nodiscard]] bool confirmReplacing(QWidget *parent, const QString &path);

} // namespace shufflescope
