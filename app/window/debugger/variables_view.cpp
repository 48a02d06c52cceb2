#include "app/window/debugger/variables_view.h"

#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSignalBlocker>

#include <algorithm>

namespace shufflescope {
namespace {

QString pathOf(const QTreeWidgetItem *item)
{
    return item ? pathOf(item->parent()) + u'\n' + item->text(0) : QString();
}

} // namespace

VariablesView::VariablesView()
{
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setLook(this, WidgetLook::Code);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem *item) {
        m_opened.insert(pathOf(item));
        fitNames();
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *item) { m_opened.remove(pathOf(item)); });
    keepTranslated(this, [this] { setAccessibleName(tr("Variables")); });
}

void VariablesView::showVariables(const debugger::Variables *variables, const Theme &theme)
{
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    if (variables)
        add(invisibleRootItem(), *variables, theme);
    if (!variables || variables->empty()) {
        addRemark(invisibleRootItem(),
                  variables ? tr("There are no variables yet.") : tr("Step out to see the variables of this call."),
                  theme);
    }
    fitNames();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    for (int row = 0; variables && row < std::ssize(*variables); ++row) {
        if ((*variables)[row].isChanged)
            scrollToItem(topLevelItem(row));
    }
}

void VariablesView::fitNames()
{
    setColumnWidth(0, std::min(sizeHintForColumn(0) + fontMetrics().height(), width() * 2 / 5));
}

void VariablesView::add(QTreeWidgetItem *parent, const debugger::Variables &variables, const Theme &theme)
{
    QFont bold;
    bold.setBold(true);
    for (const debugger::Variable &variable : variables) {
        const QString text =
            variable.sameAs.isEmpty() ? variable.text : tr("the same object as %1").arg(variable.sameAs);
        auto *item = new QTreeWidgetItem(parent, {variable.name, text});
        item->setForeground(0, theme.mutedText);
        item->setToolTip(0, plainToolTip(variable.name));
        item->setToolTip(1, plainToolTip(variable.text));
        if (variable.isChanged) {
            item->setForeground(1, theme.accent);
            item->setFont(1, bold);
            item->setData(1, Qt::AccessibleDescriptionRole, tr("changed"));
        }
        add(item, variable.parts, theme);
        if (variable.partsLeftOut > 0)
            addRemark(item, tr("Not shown: %1 more.").arg(variable.partsLeftOut), theme);
        item->setExpanded(m_opened.contains(pathOf(item)));
    }
}

void VariablesView::addRemark(QTreeWidgetItem *parent, const QString &text, const Theme &theme)
{
    auto *item = new QTreeWidgetItem(parent, {text});
    item->setForeground(0, theme.mutedText);
    item->setFirstColumnSpanned(true);
}

} // namespace shufflescope
