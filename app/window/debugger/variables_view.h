#pragma once

#include "app/scene/theme.h"
#include "core/debugger/stop.h"

#include <QSet>
#include <QTreeWidget>

namespace shufflescope {

/// Names and values. What the user has opened stays open from stop to stop.
class VariablesView : public QTreeWidget {
    Q_OBJECT

public:
    VariablesView();

    /// Null for a frame whose variables were not kept.
    void showVariables(const debugger::Variables *variables, const Theme &theme);

private:
    void add(QTreeWidgetItem *parent, const debugger::Variables &variables, const Theme &theme);
    void addRemark(QTreeWidgetItem *parent, const QString &text, const Theme &theme);
    void fitNames();

    QSet<QString> m_opened;
};

} // namespace shufflescope
