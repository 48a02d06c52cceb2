#pragma once

#include "core/base/message.h"

#include <QDialog>

#include <memory>

class QBoxLayout;
class QLabel;

namespace shufflescope {

class Workbench;
struct Trace;

/// A window beside the main one that tells of one run. It closes when that run is replaced, or must not be told of.
class InspectionDialog : public QDialog {
    Q_OBJECT

public:
    /// Says that in place of any content.
    void openWith(const Message &sentence);

protected:
    /// `size` is at a zoom of 1. The dialog first opens in that corner, or the middle, of the main window.
    InspectionDialog(Workbench &workbench, const QString &name, const Message &title, QSize size, Qt::Alignment place);

    /// The run that it was last opened about, if any.
    [[nodiscard]] const std::shared_ptr<const Trace> &subject() const { return m_subject; }
    void openAbout(std::shared_ptr<const Trace> trace);
    /// An empty sentence brings the content back.
    void say(const Message &sentence);

    Workbench &m_workbench;
    /// These two are for the subclass to fill.
    QBoxLayout *m_content;
    QBoxLayout *m_buttons;

private:
    [[nodiscard]] bool isOutdated() const;

    QLabel *m_status;
    Message m_sentence;
    std::shared_ptr<const Trace> m_subject;
    QSize m_size;
    Qt::Alignment m_place;
    /// The zoom for which it was last placed.
    double m_placedAt = 0;
};

} // namespace shufflescope
