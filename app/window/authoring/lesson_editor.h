#pragma once

#include "app/window/authoring/lesson_desk.h"
#include "app/window/style/widgets.h"

#include <QFrame>

class QComboBox;
class QMenu;

namespace shufflescope {

/// The panel in which a lesson is written, one page at a time, beside the animation.
class LessonEditor : public QFrame {
    Q_OBJECT

public:
    LessonEditor(Workbench &workbench, LessonDraft draft);

    [[nodiscard]] LessonDesk &desk() const { return *m_desk; }
    /// -1 for the title, a page from 0, or the task after them.
    [[nodiscard]] int place() const { return m_place; }
    /// Puts the job of that place in the window, at its stop.
    void showPlaceInWindow();
    /// It stays until the next edit.
    void showState(const QString &text, WidgetLook look);

signals:
    void trialRequested();
    void saveRequested(bool asksForName);
    void closeRequested();

protected:
    bool event(QEvent *event) override;

private:
    QMenu *newMenu();
    void goTo(int place);
    void rebuild();
    void addPage();
    void addTask();
    void movePage(int by);
    void removePlace();
    [[nodiscard]] int pageCount() const { return static_cast<int>(m_desk->draft.pages.size()); }

    LessonDesk *m_desk;
    int m_place = -1;
    QComboBox *m_places;
    QScrollArea *m_body;
    QLabel *m_state;
    bool m_hasHiddenResults = false;
};

} // namespace shufflescope
