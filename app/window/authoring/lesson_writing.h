#pragma once

#include "core/authoring/lesson_draft.h"

#include <QObject>

namespace shufflescope {

class Background;
class LessonEditor;
class LessonPanel;
class Workbench;
struct UnsavedLesson;

/// Opens, tries, saves and closes the one lesson that is being written.
class LessonWriting : public QObject {
    Q_OBJECT

public:
    explicit LessonWriting(Workbench &workbench);

    /// With no path it starts a lesson on the open job.
    void start(const QString &path);
    /// As restoreLesson().
    bool restore(const UnsavedLesson &lesson);

protected:
    /// Keeps the window from closing on unsaved work.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void startOrReturn();
    void open(LessonDraft draft, const QString &path);
    void makeEditor(LessonDraft draft);
    void showEditor();
    /// `then` is called only if students could open the lesson. Otherwise the editor says why not, after `lead`.
    void check(const QString &lead, const std::function<void(const TriedLesson &)> &then);
    void startTrial(const TriedLesson &tried);
    void endTrial();
    bool save(bool asksForName);
    /// Offers to save unsaved work.
    bool mayClose();
    void close();

    Workbench &m_workbench;
    Background *m_work;
    LessonEditor *m_editor = nullptr;
    /// Empty until the lesson has a file that may be written.
    QString m_path;
    QByteArray m_contentOnDisk;
    QWidget *m_trial = nullptr;
    LessonPanel *m_trialPanel = nullptr;
};

} // namespace shufflescope
