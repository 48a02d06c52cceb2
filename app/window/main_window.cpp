#include "app/window/main_window.h"

#include "app/window/authoring/authoring_feature.h"
#include "app/window/charts/charts_feature.h"
#include "app/window/compare/compare_feature.h"
#include "app/window/data/data_feature.h"
#include "app/window/debugger/debugger_feature.h"
#include "app/window/editor/java_files.h"
#include "app/window/export/export_feature.h"
#include "app/window/findings/findings_feature.h"
#include "app/window/frame/banners.h"
#include "app/window/frame/blank_screen.h"
#include "app/window/frame/columns.h"
#include "app/window/frame/comparator_panel.h"
#include "app/window/frame/keyboard.h"
#include "app/window/frame/top_bar.h"
#include "app/window/inspection/inspection_feature.h"
#include "app/window/job_panel/job_panel.h"
#include "app/window/lessons/lessons_feature.h"
#include "app/window/marking/marking_feature.h"
#include "app/window/project/project_feature.h"
#include "app/window/results/results_panel.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/recovery.h"
#include "app/window/session/runner.h"
#include "app/window/session/samples.h"
#include "app/window/session/settings.h"
#include "app/window/stage/player.h"
#include "app/window/stage/tour_feature.h"
#include "app/window/style/style_sheet.h"
#include "app/window/style/widgets.h"
#include "app/window/worksheets/worksheets_feature.h"
#include "core/base/literals.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QUndoStack>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

/// At 1366×768 it brings the widgets' smallest type from 13 px to 18. Each new value restyles the whole window, so it
/// goes in steps.
double presentingScaleFor(QSize window)
{
    const double share = std::min(window.width() / 1200.0, window.height() / 768.0);
    return std::max(1.0, std::round(1.35 * share * 20) / 20);
}

} // namespace

MainWindow::MainWindow(const QString &recoveryFolder, std::optional<Language> language)
    : m_preferences(std::make_unique<Preferences>()), m_document(std::make_unique<Document>()),
      m_player(std::make_unique<Player>()), m_runner(std::make_unique<Runner>(m_document.get(), m_player.get())),
      m_recovery(std::make_unique<Recovery>(m_document.get(), recoveryFolder)), m_files(m_document.get(), this)
{
    if (language)
        installLanguage(*language);
    followPreferences();
    setWindowIcon(QIcon(u":/resources/icons/shufflescope.svg"_s));
    // The job runs while the widgets are built.
    m_files.open(firstSamplePath());

    m_columns = new Columns(*this, recoveryBanner(*this, *m_recovery));
    addPresenting();
    m_topBar = new TopBar(*this, m_files);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_columns, 1);

    installKeyboard(*this);
    installBlankScreen(*this);
    installTour(*this);
    installInspection(*this);
    installLessons(*this);
    installData(*this);
    installJavaFiles(*this);
    installProjects(*this);
    installExport(*this);
    installWorksheets(*this);
    installCompare(*this);
    installDebugger(*this);
    installFindings(*this);
    installCharts(*this);
    installMarking(*this);
    installAuthoring(*this);
    m_columns->focusPicture();

    // The user may be back from editing the data in another program.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_runner->rerunIfInputChanged();
    });

    const auto showTitle = [this] {
        setWindowTitle(jobTitle(*m_document) + u"[*] – ShuffleScope"_s);
        setWindowModified(m_document->isModified());
    };
    keepTranslated(this, showTitle);
    connect(m_document.get(), &Document::fileStateChanged, this, showTitle);
}

MainWindow::~MainWindow()
{
    // Widgets and features refer to the members, so they go first.
    disconnect(m_document.get(), nullptr, nullptr, nullptr);
    disconnect(m_document->undoStack(), nullptr, nullptr, nullptr);
    hide();
    while (!children().isEmpty())
        delete children().last();
}

void MainWindow::followPreferences()
{
    const auto restyle = [this] { applyStyle(m_preferences->theme(), m_preferences->zoom()); };
    const auto setMotion = [this] { m_player->setMotion(m_preferences->hasMotion()); };
    connect(m_preferences.get(), &Preferences::themeChanged, this, restyle);
    connect(m_preferences.get(), &Preferences::zoomChanged, this, restyle);
    connect(m_preferences.get(), &Preferences::languageChanged, this, restyle);
    connect(m_preferences.get(), &Preferences::motionChanged, this, setMotion);
    restyle();
    setMotion();
}

void MainWindow::addPresenting()
{
    QAction *present = addAction(ActionPlace::Hidden, u"present"_s, Message("MainWindow", "Present (F11)"));
    m_commonActions.present = present;
    present->setCheckable(true);
    present->setShortcut(Qt::Key_F11);
    connect(present, &QAction::toggled, this, &MainWindow::setPresenting);

    // A clicker's start button sends one of these, and may be pressed again during the talk.
    QAction *start = addAction(ActionPlace::Hidden, u"startPresenting"_s, {});
    start->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    connect(start, &QAction::triggered, present, [present] { present->setChecked(true); });

    QAction *leave = addAction(ActionPlace::Hidden, u"escape"_s, {});
    leave->setShortcut(Qt::Key_Escape);
    connect(leave, &QAction::triggered, this, [this, present] {
        if (!present->isChecked())
            m_player->follow(-1);
        if (!isTypedIn(QApplication::focusWidget()))
            present->setChecked(false);
        m_columns->focusPicture();
    });
}

void MainWindow::setPresenting(bool presenting)
{
    m_topBar->setHidden(presenting);
    // The window is about to fill its screen.
    m_preferences->setPresentingScale(presenting ? std::optional(presentingScaleFor(screen()->size())) : std::nullopt);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    if (m_preferences->isPresenting())
        m_preferences->setPresentingScale(presentingScaleFor(size()));
}

void MainWindow::showAsLastTime()
{
    if (!restoreGeometry(QSettings().value(u"geometry"_s).toByteArray())) {
        const QSize room = screen()->availableSize();
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(room));
        if (size() != wanted || room == wanted)
            setWindowState(Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    show();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files.mayLeave());
    if (!event->isAccepted())
        return;
    m_recovery->forget();
    keepSetting(u"geometry"_s, saveGeometry());
}

bool MainWindow::openJob(Job job, const QString &path)
{
    return m_files.adopt(std::move(job), path);
}

void MainWindow::openFile(const QString &path)
{
    if (path.endsWith(u".toml", Qt::CaseInsensitive))
        m_files.open(path);
    else
        openFiles(*this, {QFileInfo(path).absoluteFilePath()});
}

QAction *MainWindow::addAction(ActionPlace place, const QString &name, const Message &text)
{
    auto *action = new QAction(this);
    action->setObjectName(name);
    keepTranslated(this, [action, text] { action->setText(text.text()); });
    // On the window itself, its shortcut also works while the top bar is hidden.
    QWidget::addAction(action);
    if (place != ActionPlace::Hidden)
        m_topBar->place(place, action);
    return action;
}

void MainWindow::addTab(const QString &name, const Message &title, WidgetFactory create)
{
    m_columns->results().addTab(name, title, std::move(create));
}

void MainWindow::setTabBadge(const QString &name, int count)
{
    m_columns->results().setBadge(name, count);
}

void MainWindow::showTab(const QString &name)
{
    m_columns->results().showTab(name);
    m_columns->openResults();
}

void MainWindow::addCountersSection(WidgetFactory create)
{
    m_columns->results().addCountersSection(std::move(create));
}

void MainWindow::showPage(QWidget *page)
{
    m_columns->showPage(page);
}

void MainWindow::showLessonPanel(QWidget *panel)
{
    m_columns->showLessonPanel(panel);
}

void MainWindow::openJobPanel()
{
    m_columns->openJobPanel();
}

void MainWindow::revealCode(CodePlace place, int javaLine)
{
    if (m_preferences->isPresenting() && (place == CodePlace::Sort || place == CodePlace::Group))
        return m_columns->openComparators().reveal(place, javaLine);
    m_commonActions.present->setChecked(false);
    m_columns->openJobPanel();
    m_columns->jobPanel().reveal(place, javaLine);
}

void MainWindow::revealSource(const Location &where)
{
    if (m_preferences->isPresenting())
        return m_columns->openComparators().reveal(where);
    m_columns->openJobPanel();
    m_columns->jobPanel().reveal(where);
}

} // namespace shufflescope
