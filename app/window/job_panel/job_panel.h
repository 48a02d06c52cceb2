#pragma once

#include "core/base/error.h"

#include <QFrame>

#include <map>

class QScrollArea;

namespace shufflescope {

class PlaceSection;
class Workbench;

/// Every part of the job, each with the controls that change it.
class JobPanel : public QFrame {
    Q_OBJECT

public:
    explicit JobPanel(Workbench &workbench);

    /// Scrolls to a place and gives it the focus, with the cursor on `javaLine` if that is above 0.
    void reveal(CodePlace place, int javaLine);

private:
    QScrollArea *m_area;
    std::map<CodePlace, PlaceSection *> m_sections;
};

} // namespace shufflescope
