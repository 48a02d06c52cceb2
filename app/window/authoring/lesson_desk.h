#pragma once

#include "core/authoring/lesson_draft.h"

#include <QObject>

#include <functional>

namespace shufflescope {

class Workbench;

/// What the forms of the lesson editor share: the draft, and its way to and from the window's job and player.
class LessonDesk : public QObject {
    Q_OBJECT

public:
    LessonDesk(Workbench &workbench, LessonDraft lesson, QObject *parent);

    [[nodiscard]] Workbench &workbench() const { return m_workbench; }
    [[nodiscard]] bool isModified() const { return m_isModified; }
    void markSaved() { m_isModified = false; }
    /// Makes a change to the draft. If it throws, `refused` tells why.
    void change(const std::function<void()> &edit);

    /// The document holds one of the lesson's jobs, so nothing is lost if it is replaced.
    [[nodiscard]] bool ownsDocument() const;
    /// The document holds an edit of one of them, which no page or task has taken.
    [[nodiscard]] bool hasLooseEdit() const { return m_ownsDocument && !ownsDocument(); }
    void adoptDocument();
    /// Puts a job in the window, and calls `then` once it has run. It asks before it replaces an edit.
    void show(const std::function<Job()> &job, std::function<void()> then = {});
    /// Whether the window has this job. False if that throws.
    [[nodiscard]] bool isInWindow(const std::function<Job()> &job) const;

    /// The step that a page's `from` or `to` names. -1 unless the player has the page's run, with such a step.
    [[nodiscard]] int stepOf(const DraftTable &page, const QString &key) const;
    void showPage(const DraftTable &page, const QString &key);
    /// Makes the player's step the `from` or `to` of a page, and the window's job its job.
    void takeStep(size_t page, const QString &key);

    LessonDraft draft;
    /// The code of the language that is being written.
    QString language;

signals:
    void changed();
    void refused(const QString &reason);
    /// The window's job or its run is another.
    void windowChanged();

private:
    [[nodiscard]] bool isPlaying(const DraftTable &page) const;

    Workbench &m_workbench;
    bool m_isModified = false;
    bool m_ownsDocument = false;
    std::function<void()> m_afterRun;
};

} // namespace shufflescope
