#include "app/window/data/plan_page.h"

#include "app/window/data/controls.h"
#include "app/window/data/field_table.h"
#include "app/window/data/first_rows_run.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"
#include "core/job/choices.h"
#include "core/job/names.h"
#include "core/job/validation.h"

#include <QBoxLayout>
#include <QLabel>

namespace shufflescope {
namespace {

void listChoices(QComboBox *list, const Job &job, CodePlace place)
{
    ListItems items;
    QString current;
    for (const OfferedChoice &choice : offeredChoices(job, place)) {
        items.emplace_back(choice.id, choice.title);
        if (choice.isCurrent)
            current = choice.id;
    }
    fillList(list, items, current);
}

Message summaryOf(const Job &job)
{
    const QString key = namesOf(job.key.fields).join(u", ");
    if (key.isEmpty())
        return Message("Data", "Make at least one column part of the key.");
    const QString grouping = groupingFields(job).join(u", ");
    return Message("Data", "The key is (%1). reduce is called once for each (%2).").arg(key).arg(grouping);
}

} // namespace

PlanPage::PlanPage()
    : m_hint(wrappingLabel(WidgetLook::Muted)), m_fields(new FieldTable(FieldTable::Mode::NewJob)), m_map(new ListBox),
      m_reducer(new ListBox), m_summary(wrappingLabel(WidgetLook::Note, u"planSummary"_s)),
      m_firstRows(new FirstRowsRun(FirstRowsRun::Sizing::ForAnimation))
{
    auto *left = new QVBoxLayout;
    left->setSpacing(8);
    left->addWidget(paragraph(Message("Data", "Key and value"), WidgetLook::Title));
    left->addWidget(m_hint);
    left->addWidget(m_map);
    left->addWidget(scrolled(m_fields), 1);
    left->addWidget(m_summary);
    addCaptioned(left, Message("Data", "Of each group, write"), m_reducer, u"planReducer"_s);
    nameControl(m_map, u"planMap"_s, Message("Data", "Map"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(20);
    row->addLayout(left, 1);
    row->addWidget(m_firstRows, 1);

    connect(m_fields, &FieldTable::edited, this, &PlanPage::showPlan);
    connect(m_map, &QComboBox::activated, this, [this] {
        m_mapChoice = m_map->currentData().toString();
        showPlan();
    });
    connect(m_reducer, &QComboBox::activated, this, [this] {
        m_reducerChoice = m_reducer->currentData().toString();
        showPlan();
    });
    keepTranslated(this, [this] {
        if (isVisible())
            showPlan();
    });
}

void PlanPage::setPreview(const TablePreview &preview)
{
    if (preview.reading.input.columns != m_preview.reading.input.columns) {
        m_fields->setFields(suggestFields(preview));
        m_mapChoice.clear();
        m_reducerChoice.clear();
    }
    m_preview = preview;
    showPlan();
    // The rows were made after the lists that stand below them.
    QWidget *previous = m_map;
    for (QWidget *control : m_fields->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, control), control);
    }
    setTabOrder(previous, m_reducer);
}

void PlanPage::finish(std::function<void(const Job &)> take)
{
    m_firstRows->whenRun(std::move(take));
}

Job PlanPage::plannedJob() const
{
    const Job job = jobForTable(m_preview, m_fields->fields());
    Job mapped = withChoice(job, CodePlace::Map, m_mapChoice);
    // Until the user picks a reducer, a map that counts is offered the one that adds up.
    if (mapped.value != job.value)
        mapped = withChoice(mapped, CodePlace::Reduce, u"sum count"_s);
    return withChoice(mapped, CodePlace::Reduce, m_reducerChoice);
}

void PlanPage::showPlan()
{
    const Job job = plannedJob();
    const bool hasColumns = !m_preview.reading.input.columns.empty();
    m_hint->setText(
        (hasColumns
             ? Message("Data", "Only the key is sorted, and the value travels with it. For the top three of each "
                               "class, group by the class, sort by score descending and write the first 3 records.")
             : Message("Data", "The data has no columns, so the map makes keys from each line."))
            .text());
    m_map->setVisible(!hasColumns);
    listChoices(m_map, job, CodePlace::Map);
    listChoices(m_reducer, job, CodePlace::Reduce);
    m_summary->setText(summaryOf(job).text());
    m_firstRows->setEnabled(!job.key.fields.empty());
    if (!job.key.fields.empty())
        m_firstRows->setJob(job);
    emit validityChanged(!findJobProblem(job));
}

} // namespace shufflescope
