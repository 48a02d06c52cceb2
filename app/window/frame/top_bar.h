#pragma once

#include "app/window/workbench.h"

#include <QFrame>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace shufflescope {

class JobFiles;

/// The list of jobs, the menus, the features' buttons, zoom and language.
class TopBar : public QFrame {
    Q_OBJECT

public:
    /// The workbench must have the common actions present, jobPanelShown and resultsShown.
    TopBar(Workbench &workbench, const JobFiles &files);

    void place(Workbench::ActionPlace place, QAction *action);

protected:
    bool event(QEvent *event) override;

private:
    QAction *newAction(const QString &name, const Message &text, const QList<QKeySequence> &keys,
                       std::function<void()> trigger);
    QToolButton *newButton(QAction *action);
    QMenu *addMenu(const QString &name, std::function<QString()> title);
    void dropWhatDoesNotFit();
    void addFileMenu(const JobFiles &files);
    void addUndo();
    void addZoom();
    void addViewMenu();
    void addLanguageMenu();
    void addHelpMenu();

    Workbench &m_workbench;
    QBoxLayout *m_layout;
    QBoxLayout *m_features;
    QWidget *m_fileButton = nullptr;
    QMenu *m_fileMenu = nullptr;
    QMenu *m_viewMenu = nullptr;
    QMenu *m_helpMenu = nullptr;
    /// What a narrow window does without, in this order. Their keys still work.
    QList<QWidget *> m_extras;
    QList<QWidget *> m_undo;
    QList<QWidget *> m_zoom;
};

} // namespace shufflescope
