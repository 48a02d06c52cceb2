#pragma once

#include <QFrame>

#include <memory>

class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace shufflescope {

class LessonSession;

/// A lesson beside the stage: its title, the present page or the task, and one main button that leads through it.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(std::unique_ptr<LessonSession> session);

    [[nodiscard]] LessonSession &session() const { return *m_session; }
    /// For a page. Showing its code gives the editor the focus, and Space would then be typed into it.
    void takeFocus();

signals:
    void listRequested();
    void glossaryRequested();
    void leaveRequested();
    /// The user has come to the end, and wants to go on.
    void nextLessonRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// What the main button does.
    enum class Move { Start, Watch, Pause, Next, Check, NextLesson };

    [[nodiscard]] Move nextMove() const;
    [[nodiscard]] QString mainText() const;
    QMenu *newMenu();
    void makeMove();
    void showPlace();
    void refresh();
    /// In a narrow panel they take two rows.
    void fitButtons();

    LessonSession *m_session;
    QLabel *m_title;
    QLabel *m_place;
    QToolButton *m_more;
    QScrollArea *m_body;
    QGridLayout *m_foot;
    QPushButton *m_back;
    QPushButton *m_second;
    QPushButton *m_main;
    /// The body keeps its end in view, where an answer or a mark has appeared.
    bool m_showsEnd = false;
};

} // namespace shufflescope
