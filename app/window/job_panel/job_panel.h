#pragma once

#include "core/base/error.h"

#include <QFrame>

#include <map>

class QScrollArea;

namespace shufflescope {

class PlaceSection;
class ProjectPanel;
class Workbench;

/// Every part of the job, each with the controls that change it.
class JobPanel : public QFrame {
    Q_OBJECT

public:
    explicit JobPanel(Workbench &workbench);

    /// Scrolls to a place and gives it the focus, with the cursor on `javaLine` if that is above 0.
    void reveal(CodePlace place, int javaLine);
    /// The same for a file of a project.
    void reveal(const Location &where);
    [[nodiscard]] bool showsCode() const;

signals:
    /// showsCode() may have changed.
    void contentChanged();

private:
    void followJob(Workbench &workbench);

    QScrollArea *m_area;
    /// Built for the first project.
    ProjectPanel *m_project = nullptr;
    std::map<CodePlace, PlaceSection *> m_sections;
};

} // namespace shufflescope
