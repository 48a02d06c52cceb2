#pragma once

#include "app/window/workbench.h"

#include <QFrame>

class QBoxLayout;
class QButtonGroup;
class QGridLayout;
class QToolButton;

namespace shufflescope {

/// The tabs on the right. Each is built when it is first shown.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    explicit ResultsPanel(Workbench &workbench);

    void addTab(const QString &name, const Message &title, Workbench::WidgetFactory create);
    void setBadge(const QString &name, int count);
    void showTab(const QString &name);
    void addCountersSection(Workbench::WidgetFactory create);

private:
    struct Tab {
        QString name;
        Message title;
        Workbench::WidgetFactory create;
        QToolButton *button = nullptr;
        QWidget *widget = nullptr;
        int badge = 0;
    };

    static void showTitle(const Tab &tab);

    QBoxLayout *m_layout;
    QGridLayout *m_strip;
    QButtonGroup *m_buttons;
    std::vector<Tab> m_tabs;
    std::vector<Workbench::WidgetFactory> m_countersSections;
};

} // namespace shufflescope
