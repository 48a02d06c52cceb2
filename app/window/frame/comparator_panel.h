#pragma once

#include "core/base/error.h"

#include <QFrame>

#include <map>

class QScrollArea;

namespace shufflescope {

class PlaceSection;
class SourceEditor;
class Workbench;

/// The sort and grouping comparators, to be changed during a presentation: a job's rules or Java, or a project's
/// source.
class ComparatorPanel : public QFrame {
    Q_OBJECT

public:
    explicit ComparatorPanel(Workbench &workbench);

    /// As in the job panel. The place is Sort or Group.
    void reveal(CodePlace place, int javaLine);
    void reveal(const Location &where);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *newProjectPart();
    void followJob();
    [[nodiscard]] Location sourceOf(CodePlace place) const;

    Workbench &m_workbench;
    QScrollArea *m_rules;
    std::map<CodePlace, PlaceSection *> m_sections;
    /// Built for the first project.
    QWidget *m_project = nullptr;
    SourceEditor *m_source = nullptr;
    /// The editor has not yet been led to a comparator of this project.
    bool m_isNewProject = true;
};

} // namespace shufflescope
