#pragma once

#include "app/window/common_actions.h"
#include "core/job/job.h"

#include <functional>

class QAction;
class QWidget;

namespace shufflescope {

class Document;
class Player;
class Preferences;
class Runner;

/// What the main window offers to the features that plug into it. It outlives every widget of the window, so a feature
/// may keep a reference; a feature's own objects take window() as their parent. Messages follow the language.
class Workbench {
public:
    /// Called once, when the widget is first about to be seen, so that the window starts fast.
    using WidgetFactory = std::function<QWidget *()>;

    enum class ActionPlace {
        TopBar,   ///< A button; an action that has a menu drops it down.
        FileMenu, ///< After Open and Save.
        ViewMenu,
        HelpMenu,
        Hidden, ///< Only its shortcut, or a widget that has it from commonActions().
    };

    virtual ~Workbench() = default;

    [[nodiscard]] virtual Document &document() const = 0;
    [[nodiscard]] virtual Runner &runner() const = 0;
    [[nodiscard]] virtual Player &player() const = 0;
    [[nodiscard]] virtual Preferences &preferences() const = 0;
    /// The parent for dialogs.
    [[nodiscard]] virtual QWidget *window() const = 0;

    /// Offers to save unsaved work, then loads the job. False if the user chose to stay.
    /// With no path it is untitled. It counts as unmodified until it is edited.
    virtual bool openJob(Job job, const QString &path = {}) = 0;
    /// Opens a job file, a project, or else a data file or folder, and shows any error to the user.
    virtual void openFile(const QString &path) = 0;

    /// Actions appear in the order in which they are added. `name` becomes the action's objectName, for tests.
    virtual QAction *addAction(ActionPlace place, const QString &name, const Message &text) = 0;
    [[nodiscard]] virtual CommonActions &commonActions() = 0;

    /// A tab of the right panel, which is about 230 px wide. Its title is one short word or two.
    virtual void addTab(const QString &name, const Message &title, WidgetFactory create) = 0;
    /// A count after the tab's title; 0 shows none.
    virtual void setTabBadge(const QString &name, int count) = 0;
    /// Opens the right panel on a tab. Built in are "output", "counters" and "console".
    virtual void showTab(const QString &name) = 0;
    /// A widget under the counters, in a column that scrolls.
    virtual void addCountersSection(WidgetFactory create) = 0;

    /// Puts a page in place of the stage and the right panel; the job panel stays. Null brings them back.
    /// The window takes ownership. It hides a page that it no longer shows, and it may be shown again.
    virtual void showPage(QWidget *page) = 0;
    /// Puts a panel about 300 px wide above the right panel's tabs, where it stays while presenting.
    /// Null removes it. Ownership is as for a page.
    virtual void showLessonPanel(QWidget *panel) = 0;

    /// It does not end a presentation, and so shows only after one.
    virtual void openJobPanel() = 0;
    /// Opens the job panel on the rule or Java of a place, with the cursor on `javaLine` if that is above 0.
    /// A presentation ends, unless its own panel of comparators can show the place.
    virtual void revealCode(CodePlace place, int javaLine = 0) = 0;
    /// The same for a file of a project, which never ends a presentation.
    virtual void revealSource(const Location &where) = 0;
};

} // namespace shufflescope
