#pragma once

#include "app/language/language.h"
#include "app/window/session/job_files.h"
#include "app/window/workbench.h"

#include <QWidget>

namespace shufflescope {

class Columns;
class Recovery;
class TopBar;

/// Holds the document, its runner and the player, and puts the window's parts and features together around them.
/// It starts on the secondary sort job.
class MainWindow : public QWidget, public Workbench {
    Q_OBJECT

public:
    /// `language` holds for this run only, in place of the one that the user last chose.
    explicit MainWindow(const QString &recoveryFolder, std::optional<Language> language = {});
    ~MainWindow() override;

    /// Shows the window where it was when it was last closed.
    void showAsLastTime();

    [[nodiscard]] Document &document() const override { return *m_document; }
    [[nodiscard]] Runner &runner() const override { return *m_runner; }
    [[nodiscard]] Player &player() const override { return *m_player; }
    [[nodiscard]] Preferences &preferences() const override { return *m_preferences; }
    [[nodiscard]] QWidget *window() const override { return QWidget::window(); }

    bool openJob(Job job, const QString &path) override;
    void openFile(const QString &path) override;
    QAction *addAction(ActionPlace place, const QString &name, const Message &text) override;
    [[nodiscard]] CommonActions &commonActions() override { return m_commonActions; }
    void addTab(const QString &name, const Message &title, WidgetFactory create) override;
    void setTabBadge(const QString &name, int count) override;
    void showTab(const QString &name) override;
    void addCountersSection(WidgetFactory create) override;
    void showPage(QWidget *page) override;
    void showLessonPanel(QWidget *panel) override;
    void openJobPanel() override;
    void revealCode(CodePlace place, int javaLine) override;
    void revealSource(const Location &where) override;

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void followPreferences();
    void addPresenting();
    void setPresenting(bool presenting);

    /// Declared in the order in which they depend on each other. They outlive the widgets.
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<Player> m_player;
    std::unique_ptr<Runner> m_runner;
    std::unique_ptr<Recovery> m_recovery;
    JobFiles m_files;
    CommonActions m_commonActions;
    TopBar *m_topBar = nullptr;
    Columns *m_columns = nullptr;
};

} // namespace shufflescope
