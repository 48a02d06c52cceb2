#pragma once

#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"

#include <QTemporaryDir>
#include <QWidget>

#include <memory>

namespace shufflescope {
class MainWindow;
}

namespace shufflescope::test {

/// The real main window at 1366×768, in English and the light theme, with settings and recovery files of its own.
/// When the constructor returns, the window is active and the secondary sort job has run.
class WindowFixture {
public:
    WindowFixture();
    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    [[nodiscard]] Workbench &workbench() const;
    [[nodiscard]] QWidget *window() const { return workbench().window(); }
    [[nodiscard]] Document &document() const { return workbench().document(); }
    [[nodiscard]] Runner &runner() const { return workbench().runner(); }
    [[nodiscard]] Player &player() const { return workbench().player(); }
    [[nodiscard]] Preferences &preferences() const { return workbench().preferences(); }
    /// A path in a folder that lasts as long as the fixture.
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The window's widget or action with this objectName. It ends the test program if there is none.
    template <typename T> [[nodiscard]] T *find(const QString &name) const
    {
        T *found = window()->findChild<T *>(name);
        if (!found)
            qFatal("The window has no %s", qPrintable(name));
        return found;
    }

    /// These return once the job has run.
    void waitForRun() const;
    void load(const Job &job) const;
    void edit(const std::function<void(Job &)> &change) const;

    /// Destroys the window without closing it, as a crash would, and opens another on the same settings.
    void restart();

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

/// Calls `answer` with the next modal dialog that opens. Call it before whatever opens the dialog.
void onNextDialog(std::function<void(QWidget *dialog)> answer);

} // namespace shufflescope::test
