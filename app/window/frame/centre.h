#pragma once

#include <QPointer>
#include <QWidget>

class QGridLayout;

namespace shufflescope {

class Banner;
class Stage;
class Workbench;

/// The window's middle column: the stage, a large job's tasks or a page, with the bars and banners that go with them.
/// While it has the focus, all keys go to the player.
class Centre : public QWidget {
    Q_OBJECT

public:
    /// The banner shows and hides itself.
    Centre(Workbench &workbench, QWidget *recoveryBanner);

    [[nodiscard]] bool showsPage() const { return m_page; }
    /// Null brings the picture back.
    void showPage(QWidget *page);
    /// Of the bar that leads along a project's jobs, whether or not it is shown.
    [[nodiscard]] int chainBarHeight() const;
    void showChainBar(bool shown);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    void dressStage();
    void showPicture();
    void placeRunBanner();

    Workbench &m_workbench;
    QGridLayout *m_layout;
    QWidget *m_chainBar;
    Banner *m_runBanner;
    Stage *m_stage;
    QWidget *m_caption;
    QWidget *m_largeJob = nullptr;
    QPointer<QWidget> m_page;
};

} // namespace shufflescope
