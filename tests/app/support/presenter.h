#pragma once

#include "app/window/lessons/lesson_panel.h"
#include "app/window/lessons/lesson_session.h"
#include "app/window/stage/stage.h"
#include "tests/app/support/window_fixture.h"

#include <QAction>
#include <QApplication>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QWindow>

namespace shufflescope::test {

/// Works the window as a lecturer does.
class Presenter {
protected:
    /// The key takes the way of a real one, past the shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_app->window()->windowHandle(), key, modifiers);
        settle();
    }

    void settle() const
    {
        m_app->waitForRun();
        // Each nested layout takes its own turn.
        for (int turn = 0; turn < 6; ++turn)
            QCoreApplication::processEvents();
    }

    /// The screen of a test has one size, so the window is given that of the projector.
    void resize(QSize size) const
    {
        m_app->window()->showNormal();
        m_app->window()->resize(size);
        settle();
    }

    void present(QSize size = {1366, 768}) const
    {
        press(Qt::Key_F5);
        resize(size);
    }

    void openProject(const QString &name) const
    {
        m_app->workbench().openFile(":/sample-data/projects/" + name + "/job.toml");
        settle();
    }

    /// Counted from 1.
    void openLesson(int number) const
    {
        const QPointer<QWidget> before = lessonPanel();
        onNextDialog([number](QWidget *list) {
            list->findChild<QTableWidget *>()->selectRow(number - 1);
            list->findChild<QPushButton *>("lessonStart")->click();
        });
        m_app->find<QAction>("lessons")->trigger();
        m_app->window()->activateWindow();
        if (!QTest::qWaitFor([&] { return lessonPanel() && lessonPanel() != before; }, 60000) ||
            !QTest::qWaitForWindowActive(m_app->window()))
            qFatal("The lesson did not open");
        settle();
    }

    [[nodiscard]] LessonPanel *lessonPanel() const { return m_app->window()->findChild<LessonPanel *>(); }
    [[nodiscard]] LessonSession &lesson() const { return lessonPanel()->session(); }
    [[nodiscard]] Stage *stage() const { return m_app->window()->findChild<Stage *>(); }
    [[nodiscard]] bool isShown(const QString &name) const
    {
        const auto *widget = m_app->window()->findChild<QWidget *>(name);
        return widget && widget->isVisible();
    }

    std::unique_ptr<WindowFixture> m_app;
};

} // namespace shufflescope::test
