#include "app/window/frame/top_bar.h"

#include "app/window/frame/help.h"
#include "app/window/frame/job_picker.h"
#include "app/window/session/document.h"
#include "app/window/session/job_files.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QUndoStack>

namespace shufflescope {
namespace {

/// It is faint when disabled. The style's own way makes it brighter on a dark ground.
QIcon fadingIcon(const QString &file)
{
    const QPixmap full = QIcon(file).pixmap(64);
    QPixmap faint = full;
    QPainter painter(&faint);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(faint.rect(), QColor(0, 0, 0, 90));
    painter.end();
    QIcon icon(full);
    icon.addPixmap(faint, QIcon::Disabled);
    return icon;
}

} // namespace

TopBar::TopBar(Workbench &workbench, const JobFiles &files)
    : m_workbench(workbench), m_layout(new QHBoxLayout(this)), m_features(new QHBoxLayout)
{
    setObjectName(u"topBar"_s);
    setFixedHeight(44);
    setMinimumWidth(880);
    m_layout->setContentsMargins(14, 0, 8, 0);
    m_layout->setSpacing(2);
    QLabel *brand = plainLabel();
    brand->setText(u"ShuffleScope"_s);
    brand->setContentsMargins(0, 0, 10, 0);
    m_extras << brand;
    m_layout->addWidget(brand);
    m_layout->addWidget(jobPicker(workbench));
    m_layout->addSpacing(6);
    addFileMenu(files);
    m_layout->addLayout(m_features);
    m_layout->addStretch();
    addUndo();
    addZoom();
    addViewMenu();
    addLanguageMenu();
    addHelpMenu();
    m_layout->addWidget(newButton(workbench.commonActions().present));
}

bool TopBar::event(QEvent *event)
{
    const bool handled = QFrame::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LanguageChange)
        dropWhatDoesNotFit();
    // The buttons get their new texts after the bar does.
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &TopBar::dropWhatDoesNotFit, Qt::QueuedConnection);
    return handled;
}

void TopBar::dropWhatDoesNotFit()
{
    QToolButton *lastFeature = m_features->count() == 0
                                   ? nullptr
                                   : qobject_cast<QToolButton *>(m_features->itemAt(m_features->count() - 1)->widget());
    if (lastFeature) {
        lastFeature->show();
        m_viewMenu->removeAction(lastFeature->defaultAction());
    }
    for (const QList<QWidget *> &group : {m_zoom, m_undo, m_extras}) {
        for (QWidget *widget : group)
            widget->show();
    }
    for (const QList<QWidget *> &group : {m_extras, m_undo, m_zoom}) {
        const bool fits = m_layout->minimumSize().width() <= width();
        for (QWidget *widget : group)
            widget->setVisible(fits);
    }
    // If that is not enough, the last feature moves to the View menu.
    if (lastFeature && m_layout->minimumSize().width() > width()) {
        lastFeature->hide();
        m_viewMenu->addAction(lastFeature->defaultAction());
    }
}

void TopBar::place(Workbench::ActionPlace place, QAction *action)
{
    if (place == Workbench::ActionPlace::TopBar) {
        QWidget *before =
            m_features->count() == 0 ? m_fileButton : m_features->itemAt(m_features->count() - 1)->widget();
        QToolButton *button = newButton(action);
        m_features->addWidget(button);
        setTabOrder(before, button);
    } else if (place == Workbench::ActionPlace::ViewMenu) {
        m_viewMenu->addAction(action);
    } else {
        // Each of the two menus ends in a separator and one action of its own.
        QMenu *menu = place == Workbench::ActionPlace::FileMenu ? m_fileMenu : m_helpMenu;
        menu->insertAction(menu->actions().at(menu->actions().size() - 2), action);
    }
}

QAction *TopBar::newAction(const QString &name, const Message &text, const QList<QKeySequence> &keys,
                           std::function<void()> trigger)
{
    QAction *action = m_workbench.addAction(Workbench::ActionPlace::Hidden, name, text);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, std::move(trigger));
    return action;
}

QToolButton *TopBar::newButton(QAction *action)
{
    auto *button = new QToolButton(this);
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setAccessibleName(action->text());
        button->setPopupMode(action->menu() ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
    };
    follow();
    connect(action, &QAction::changed, button, follow);
    return button;
}

QMenu *TopBar::addMenu(const QString &name, std::function<QString()> title)
{
    auto *menu = new QMenu(this);
    menu->menuAction()->setObjectName(name);
    keepTranslated(this, [menu, title = std::move(title)] { menu->setTitle(title()); });
    m_layout->addWidget(newButton(menu->menuAction()));
    return menu;
}

void TopBar::addFileMenu(const JobFiles &files)
{
    m_fileMenu = addMenu(u"fileMenu"_s, [] { return tr("File"); });
    m_fileButton = m_layout->itemAt(m_layout->count() - 1)->widget();
    m_fileMenu->addAction(newAction(u"open"_s, Message("TopBar", "Open a job…"), {QKeySequence::Open}, [this, &files] {
        if (const QString path = files.askForJob(); !path.isEmpty())
            m_workbench.openFile(path);
    }));
    QMenu *recent = m_fileMenu->addMenu(QString());
    recent->setObjectName(u"recentFiles"_s);
    connect(m_fileMenu, &QMenu::aboutToShow, this, [this, recent] {
        recent->setTitle(tr("Recent jobs"));
        recent->clear();
        for (const QString &path : JobFiles::recent()) {
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), this,
                              [this, path] { m_workbench.openFile(path); });
        }
        recent->setDisabled(recent->isEmpty());
    });
    QAction *save = newAction(u"save"_s, Message("TopBar", "Save"), {QKeySequence::Save}, [&files] { files.save(); });
    m_workbench.commonActions().save = save;
    m_fileMenu->addAction(save);
    m_fileMenu->addAction(newAction(u"saveAs"_s, Message("TopBar", "Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                    [&files] { files.saveAs(); }));
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(newAction(u"rerun"_s, Message("TopBar", "Read the data again"), {Qt::CTRL | Qt::Key_R},
                                    [this] { m_workbench.runner().rerun(); }));
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(newAction(u"quit"_s, Message("TopBar", "Quit"), {Qt::CTRL | Qt::Key_Q},
                                    [this] { m_workbench.window()->close(); }));
}

void TopBar::addUndo()
{
    QUndoStack *edits = m_workbench.document().undoStack();
    QAction *undo = newAction(u"undo"_s, Message("TopBar", "Undo"), {Qt::CTRL | Qt::Key_Z}, [edits] { edits->undo(); });
    QAction *redo = newAction(u"redo"_s, Message("TopBar", "Redo"),
                              {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [edits] { edits->redo(); });
    connect(edits, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(edits, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    undo->setIcon(fadingIcon(u":/resources/icons/undo.svg"_s));
    redo->setIcon(fadingIcon(u":/resources/icons/redo.svg"_s));
    for (QAction *action : {undo, redo}) {
        action->setEnabled(false);
        m_layout->addWidget(m_undo.emplace_back(newButton(action)));
    }
    m_layout->addSpacing(8);
}

void TopBar::addZoom()
{
    Preferences *preferences = &m_workbench.preferences();
    QAction *out = newAction(u"zoomOut"_s, Message("TopBar", "Zoom out"), {Qt::CTRL | Qt::Key_Minus},
                             [preferences] { preferences->zoomOut(); });
    QAction *reset = newAction(u"resetZoom"_s, Message("TopBar", "Zoom to 100 %"), {Qt::CTRL | Qt::Key_0},
                               [preferences] { preferences->resetZoom(); });
    QAction *in =
        newAction(u"zoomIn"_s, Message("TopBar", "Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                  [preferences] { preferences->zoomIn(); });
    out->setIconText(u"−"_s);
    in->setIconText(u"+"_s);
    const auto showZoom = [reset, preferences] {
        reset->setIconText(u"%1 %"_s.arg(qRound(preferences->chosenZoom() * 100)));
    };
    showZoom();
    connect(preferences, &Preferences::zoomChanged, this, showZoom);
    for (QAction *action : {out, reset, in})
        m_layout->addWidget(m_zoom.emplace_back(newButton(action)));
    m_layout->addSpacing(8);
}

void TopBar::addViewMenu()
{
    const QList<QAction *> panels = {m_workbench.commonActions().jobPanelShown,
                                     m_workbench.commonActions().resultsShown};
    for (QAction *panel : panels) {
        m_extras << newButton(panel);
        m_layout->addWidget(m_extras.last());
    }

    QMenu *menu = m_viewMenu = addMenu(u"viewMenu"_s, [] { return tr("View"); });
    menu->addActions(panels);
    menu->addSeparator();
    Preferences *preferences = &m_workbench.preferences();
    auto *schemes = new QActionGroup(this);
    const auto addScheme = [&](const QString &name, const Message &text, Preferences::Scheme scheme) {
        QAction *action = newAction(name, text, {}, [preferences, scheme] { preferences->setScheme(scheme); });
        action->setCheckable(true);
        action->setChecked(preferences->scheme() == scheme);
        menu->addAction(schemes->addAction(action));
    };
    addScheme(u"systemTheme"_s, Message("TopBar", "The system's theme"), Preferences::Scheme::System);
    addScheme(u"lightTheme"_s, Message("TopBar", "Light theme"), Preferences::Scheme::Light);
    addScheme(u"darkTheme"_s, Message("TopBar", "Dark theme"), Preferences::Scheme::Dark);
    menu->addSeparator();
    QAction *still = newAction(u"reducedMotion"_s, Message("TopBar", "Reduce motion"), {},
                               [preferences] { preferences->setMotion(!preferences->hasMotion()); });
    still->setCheckable(true);
    still->setChecked(!preferences->hasMotion());
    menu->addAction(still);
    menu->addSeparator();
}

void TopBar::addLanguageMenu()
{
    QMenu *menu = addMenu(u"languageMenu"_s, [] { return nameOf(currentLanguage()); });
    auto *group = new QActionGroup(this);
    for (const Language language : allLanguages) {
        QAction *action = newAction(codeOf(language), Message::verbatim(nameOf(language)), {},
                                    [this, language] { m_workbench.preferences().setLanguage(language); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
    }
    keepTranslated(this, [group] { group->actions().at(static_cast<int>(currentLanguage()))->setChecked(true); });
}

void TopBar::addHelpMenu()
{
    m_helpMenu = addMenu(u"helpMenu"_s, [] { return tr("Help"); });
    m_helpMenu->addAction(
        newAction(u"keys"_s, Message("TopBar", "Keys"), {Qt::Key_F1}, [this] { showKeys(window()); }));
    m_helpMenu->addSeparator();
    m_helpMenu->addAction(
        newAction(u"about"_s, Message("TopBar", "About ShuffleScope"), {}, [this] { showAbout(window()); }));
}

} // namespace shufflescope
