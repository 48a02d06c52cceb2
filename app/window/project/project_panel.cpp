#include "app/window/project/project_panel.h"

#include "app/window/project/driver_summary.h"
#include "app/window/project/source_editor.h"
#include "app/window/session/document.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QToolButton>

namespace shufflescope {

ProjectPanel::ProjectPanel(Workbench &workbench) : m_workbench(workbench), m_summary(driverSummary(workbench))
{
    setObjectName(u"projectPanel"_s);
    auto *tabs = new QHBoxLayout;
    tabs->setContentsMargins(6, 2, 6, 0);
    tabs->setSpacing(2);
    const auto addTab = [tabs](const QString &name, const Message &title) {
        auto *tab = new QToolButton;
        tab->setObjectName(name);
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setLook(tab, WidgetLook::Tab);
        keepTranslated(tab, [tab, title] { tab->setText(title.text()); });
        tabs->addWidget(tab);
        return tab;
    };
    QToolButton *jobTab = addTab(u"projectJobTab"_s, Message("Project", "Job"));
    m_codeTab = addTab(u"projectCodeTab"_s, Message("Project", "Code"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tabs);
    column->addWidget(m_summary, 1);

    jobTab->setChecked(true);
    connect(m_codeTab, &QToolButton::toggled, this, &ProjectPanel::showTab);
    connect(&workbench.document(), &Document::loaded, jobTab, [jobTab] { jobTab->setChecked(true); });
}

bool ProjectPanel::showsCode() const
{
    return m_codeTab->isChecked();
}

void ProjectPanel::reveal(const Location &where)
{
    m_codeTab->setChecked(true);
    m_editor->reveal(where);
}

void ProjectPanel::showTab()
{
    if (!m_editor) {
        m_editor = new SourceEditor(m_workbench);
        static_cast<QBoxLayout *>(layout())->addWidget(m_editor, 1);
    }
    m_summary->setHidden(showsCode());
    m_editor->setVisible(showsCode());
    emit tabChanged();
}

} // namespace shufflescope
