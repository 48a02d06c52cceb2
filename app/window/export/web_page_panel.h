#pragma once

#include "app/window/export/export_task.h"
#include "core/storage/destination.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QListWidget;

namespace shufflescope {

class Workbench;

/// The settings of a web page: the open lesson, or else the job's title and its variations.
class WebPagePanel : public QWidget {
public:
    explicit WebPagePanel(Workbench &workbench);

    /// The page is of the open lesson, whatever has become of the window's job.
    [[nodiscard]] bool exportsLesson() const;
    /// For the settings and the job as they now stand. The variations' files are read by the work.
    [[nodiscard]] ExportTask::Work work(Destination destination) const;
    /// `changed` is called when exportsLesson() changes.
    void whenSubjectChanges(QObject *context, std::function<void()> changed) const;

private:
    void addVariations();

    Workbench &m_workbench;
    /// Empty if no lesson is open.
    QString m_lessonPath;
    QCheckBox *m_wholeLesson;
    QLineEdit *m_title;
    QListWidget *m_variations;
};

} // namespace shufflescope
