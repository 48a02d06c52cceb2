#pragma once

#include "core/job/job.h"

#include <QCoreApplication>

class QWidget;

namespace shufflescope {

class Document;

/// Moves the document to and from files, with the dialogs that this takes.
class JobFiles {
    Q_DECLARE_TR_FUNCTIONS(shufflescope::JobFiles)

public:
    JobFiles(Document *document, QWidget *window) : m_document(document), m_window(window) {}

    /// Each returns false if it failed or the user backed out, and then the document is as it was.
    bool open(const QString &path) const;
    bool adopt(Job job, const QString &path) const;
    bool save() const;
    bool saveAs() const;
    /// Offers to save unsaved work.
    [[nodiscard]] bool mayLeave() const;

    /// Empty if the user chose none.
    [[nodiscard]] QString askForJob() const;
    /// The latest first.
    [[nodiscard]] static QStringList recent();

private:
    bool saveOverChangedFile() const;
    bool saveTo(const QString &path) const;
    void report(const QString &what, const Error &error) const;

    Document *m_document;
    QWidget *m_window;
};

} // namespace shufflescope
