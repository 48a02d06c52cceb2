#pragma once

#include "core/job/job.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace shufflescope {

class ListBox;
class RuleRows;
class Workbench;

/// One of the six places that take Java, shown either as Java or as a rule or ready choice.
/// A rule and Java are two different jobs, so that switch is an edit. A ready map, combiner or reducer is itself Java,
/// so there it only changes the view.
class PlaceSection : public QWidget {
    Q_OBJECT

public:
    PlaceSection(Workbench &workbench, CodePlace place);

    /// Shows the Java if there is any.
    void takeFocus(int javaLine);

private:
    [[nodiscard]] bool takesRule() const;
    void setTexts();
    void follow();
    void listChoices();
    void showJava(bool java);
    void switchToJava();
    void switchToRule();
    void markDecision();

    Workbench &m_workbench;
    CodePlace m_place;
    QLabel *m_title;
    QToolButton *m_asRule;
    QToolButton *m_asJava;
    /// Comparators have rows, and the other places a list.
    RuleRows *m_rows = nullptr;
    ListBox *m_list = nullptr;
    QWidget *m_editor = nullptr;
    /// The job before each of the last switches, so that switching back loses neither the rule nor the Java.
    std::optional<Job> m_lastRule;
    QString m_lastJava;
};

} // namespace shufflescope
