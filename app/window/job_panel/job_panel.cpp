#include "app/window/job_panel/job_panel.h"

#include "app/window/data/data_feature.h"
#include "app/window/job_panel/field_button.h"
#include "app/window/job_panel/place_section.h"
#include "app/window/job_panel/sliders.h"
#include "app/window/project/project_panel.h"
#include "app/window/session/document.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/trace/trace.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLocale>
#include <QScrollArea>

namespace shufflescope {
namespace {

/// A part of the job that a dialog changes: its title, a remark, and a button that sums it up.
struct Summary {
    QLabel *title = plainLabel(WidgetLook::Heading);
    ElidedLabel *remark = new ElidedLabel(WidgetLook::Muted);
    FieldButton *button = new FieldButton;

    Summary(QBoxLayout *column, const QString &name)
    {
        button->setObjectName(name);
        remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        auto *header = new QHBoxLayout;
        header->setSpacing(8);
        header->addWidget(title);
        header->addWidget(remark, 1);
        auto *layout = new QVBoxLayout;
        layout->setSpacing(3);
        layout->addLayout(header);
        layout->addWidget(button);
        column->addLayout(layout);
    }
};

QString inputText(const InputSpec &input)
{
    if (input.text)
        return JobPanel::tr("kept in the job");
    return input.files.size() > 1 ? JobPanel::tr("%1 files").arg(input.files.size())
                                  : QFileInfo(input.files.value(0)).fileName();
}

QString fieldNames(const Shape &shape)
{
    QStringList names;
    for (const Field &field : shape.fields)
        names << field.name;
    return names.join(u", ");
}

/// What the reader skipped in the run on show. It is part of the result, so it stays in sight.
QString skippedText(const Runner &runner)
{
    constexpr qsizetype mostShown = 3;
    QStringList notes;
    if (!runner.error() && (runner.largeRun() || runner.trace())) {
        for (const Message &note : runner.largeRun() ? runner.largeRun()->summary.notes : runner.trace()->outline.notes)
            notes += note.text();
    }
    if (notes.size() > mostShown + 1)
        notes = notes.first(mostShown) << JobPanel::tr("Further notes: %1.").arg(notes.size() - mostShown);
    return notes.join(u'\n');
}

void addData(QBoxLayout *column, Workbench &workbench)
{
    const Summary data(column, u"editData"_s);
    QLabel *skipped = wrappingLabel(WidgetLook::Muted, u"skippedRows"_s);
    column->addWidget(skipped);
    const auto describe = [data, skipped, &workbench] {
        skipped->setText(skippedText(workbench.runner()));
        skipped->setHidden(skipped->text().isEmpty());
        const std::optional<InputSize> size = inputSizeOf(workbench.runner());
        data.title->setText(JobPanel::tr("Data"));
        data.remark->setText(!size             ? QString()
                             : size->rows == 1 ? JobPanel::tr("1 row")
                                               : JobPanel::tr("%1 rows").arg(QLocale().toString(size->rows)));
        data.button->setTexts(inputText(workbench.document().job().input), JobPanel::tr("Edit"));
        data.button->setAccessibleDescription(data.title->text());
    };
    keepTranslated(data.button, describe);
    QObject::connect(&workbench.document(), &Document::jobChanged, data.button, describe);
    QObject::connect(&workbench.runner(), &Runner::resultChanged, data.button, describe);
    QObject::connect(data.button, &QPushButton::clicked, data.button, [&workbench] { editData(workbench); });
}

void addKeyAndValue(QBoxLayout *column, Workbench &workbench)
{
    const Summary record(column, u"editFields"_s);
    const auto describe = [record, &workbench] {
        const Job &job = workbench.document().job();
        const QString value = fieldNames(job.value);
        record.title->setText(JobPanel::tr("Key and value"));
        record.remark->setText(job.keyClass());
        record.button->setTexts(fieldNames(job.key) + (value.isEmpty() ? value : u" → "_s + value),
                                JobPanel::tr("Edit"));
        record.button->setAccessibleDescription(record.title->text());
    };
    keepTranslated(record.button, describe);
    QObject::connect(&workbench.document(), &Document::jobChanged, record.button, describe);
    QObject::connect(record.button, &QPushButton::clicked, record.button, [&workbench] { editFields(workbench); });
}

} // namespace

JobPanel::JobPanel(Workbench &workbench)
{
    setObjectName(u"jobPanel"_s);
    setLook(this, WidgetLook::Card);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(10, 4, 10, 4);
    column->setSpacing(6);
    addData(column, workbench);
    addKeyAndValue(column, workbench);
    for (const CodePlace place : {CodePlace::Map, CodePlace::Sort, CodePlace::Group, CodePlace::Partition,
                                  CodePlace::Combine, CodePlace::Reduce}) {
        m_sections[place] = new PlaceSection(workbench, place);
        column->addWidget(m_sections[place]);
    }
    column->addWidget(jobSliders(workbench));
    column->addStretch();

    m_area = scrollingColumn(content);
    m_area->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->addWidget(m_area);
    connect(&workbench.document(), &Document::jobChanged, this, [this, &workbench] { followJob(workbench); });
}

void JobPanel::followJob(Workbench &workbench)
{
    const bool isProject = workbench.document().job().project.has_value();
    if (isProject && !m_project) {
        m_project = new ProjectPanel(workbench);
        layout()->addWidget(m_project);
        connect(m_project, &ProjectPanel::tabChanged, this, &JobPanel::contentChanged);
    }
    m_area->setHidden(isProject);
    if (m_project)
        m_project->setVisible(isProject);
}

bool JobPanel::showsCode() const
{
    return m_project && !m_project->isHidden() && m_project->showsCode();
}

void JobPanel::reveal(const Location &where)
{
    if (m_project)
        m_project->reveal(where);
}

void JobPanel::reveal(CodePlace place, int javaLine)
{
    PlaceSection *section = m_sections.at(place);
    section->takeFocus(javaLine);
    // A new editor has its height only after the next layout.
    QMetaObject::invokeMethod(
        this, [this, section] { m_area->ensureWidgetVisible(section, 0, 8); }, Qt::QueuedConnection);
}

} // namespace shufflescope
