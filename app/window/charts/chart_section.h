#pragma once

#include "core/base/message.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace shufflescope {

class Plot;
class Workbench;

/// A title, a caption and a plot. It does no work while it is hidden.
class ChartSection : public QWidget {
protected:
    ChartSection(Workbench &workbench, const QString &name, Plot *plot);

    /// Called when the run, the language, the theme or the zoom has changed.
    virtual void refill() = 0;
    /// Called when the player has moved.
    virtual void followStep(int /*step*/) {}

    void setTexts(const Message &title, const Message &caption);
    /// Puts a control between the title and the caption.
    void addControl(QWidget *control);

    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

    Workbench &m_workbench;

private:
    void refillIfVisible();

    QVBoxLayout *m_layout;
    QLabel *m_title;
    QLabel *m_caption;
    Plot *m_plot;
};

} // namespace shufflescope
