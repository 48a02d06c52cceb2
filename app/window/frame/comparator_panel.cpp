#include "app/window/frame/comparator_panel.h"

#include "app/window/job_panel/place_section.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/source_editor.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace shufflescope {

ComparatorPanel::ComparatorPanel(Workbench &workbench) : m_workbench(workbench)
{
    setObjectName(u"comparatorPanel"_s);
    setLook(this, WidgetLook::Card);
    auto *rules = new QWidget;
    auto *column = new QVBoxLayout(rules);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(14);
    for (const CodePlace place : {CodePlace::Sort, CodePlace::Group})
        column->addWidget(m_sections[place] = new PlaceSection(workbench, place));
    column->addStretch();
    m_rules = scrollingColumn(rules);
    m_rules->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 6);
    layout->addWidget(m_rules);

    connect(&workbench.document(), &Document::loaded, this, [this] { m_isNewProject = true; });
    connect(&workbench.document(), &Document::jobChanged, this, &ComparatorPanel::followJob);
    connect(&workbench.runner(), &Runner::finished, this, &ComparatorPanel::followJob);
}

void ComparatorPanel::reveal(CodePlace place, int javaLine)
{
    PlaceSection *section = m_sections.at(place);
    section->takeFocus(javaLine);
    // A new editor has its height only after the next layout.
    QMetaObject::invokeMethod(
        this, [this, section] { m_rules->ensureWidgetVisible(section, 0, 8); }, Qt::QueuedConnection);
}

void ComparatorPanel::reveal(const Location &where)
{
    m_isNewProject = false;
    if (m_source)
        m_source->reveal(where);
}

void ComparatorPanel::showEvent(QShowEvent *)
{
    followJob();
}

QWidget *ComparatorPanel::newProjectPart()
{
    auto *places = new QHBoxLayout;
    places->setContentsMargins(6, 0, 6, 0);
    const auto addPlace = [this, places](const QString &name, const Message &text, CodePlace place) {
        QPushButton *button = namedButton(name, text);
        connect(button, &QPushButton::clicked, this, [this, place] { reveal(sourceOf(place)); });
        places->addWidget(button);
    };
    addPlace(u"toSortSource"_s, Message("ComparatorPanel", "Sort"), CodePlace::Sort);
    addPlace(u"toGroupSource"_s, Message("ComparatorPanel", "Grouping"), CodePlace::Group);
    auto *part = new QWidget;
    auto *column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addLayout(places);
    column->addWidget(m_source = new SourceEditor(m_workbench), 1);
    return part;
}

void ComparatorPanel::followJob()
{
    if (!isVisible())
        return;
    const bool isProject = m_workbench.document().job().project.has_value();
    if (isProject && !m_project)
        layout()->addWidget(m_project = newProjectPart());
    m_rules->setHidden(isProject);
    if (m_project)
        m_project->setVisible(isProject);
    if (isProject && m_isNewProject && m_workbench.runner().shownOutcome()) {
        // The clicker keeps its keys until the presenter clicks in the code.
        QWidget *focus = QApplication::focusWidget();
        reveal(sourceOf(CodePlace::Sort));
        if (focus)
            focus->setFocus();
    }
}

/// The comparator's method or class or, if the project has none of its own, the driver's line that would choose one.
Location ComparatorPanel::sourceOf(CodePlace place) const
{
    const JobOutcome *outcome = m_workbench.runner().shownOutcome();
    if (!outcome)
        return {};
    if (const std::shared_ptr<const Trace> &trace = outcome->attempt.trace) {
        const CodePart &part = place == CodePlace::Sort ? trace->outline.sort : trace->outline.group;
        if (!part.file.isEmpty())
            return {part.file, part.line};
    }
    using Role = ConfiguredClass::Role;
    const SubmittedJob &job = outcome->result.job;
    const auto roles = place == CodePlace::Sort ? std::vector{Role::SortComparator, Role::MapOutputKey}
                                                : std::vector{Role::GroupingComparator};
    for (const Role role : roles) {
        const auto found = std::ranges::find(job.classes, role, &ConfiguredClass::role);
        if (found != job.classes.end() && !found->declaredAt.file.isEmpty())
            return found->declaredAt;
        if (found != job.classes.end() && role != Role::MapOutputKey && !found->setAt.file.isEmpty())
            return found->setAt;
    }
    return job.submittedAt;
}

} // namespace shufflescope
