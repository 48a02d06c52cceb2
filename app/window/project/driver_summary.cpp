#include "app/window/project/driver_summary.h"

#include "app/window/job_panel/field_button.h"
#include "app/window/job_panel/sliders.h"
#include "app/window/project/data_questions.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/project/own_classes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace shufflescope {
namespace {

using Role = ConfiguredClass::Role;

Message nameOf(Role role)
{
    // In the order of Role.
    const std::array names = {
        Message("Project", "Input format"), Message("Project", "Mapper"),          Message("Project", "Map key"),
        Message("Project", "Map value"),    Message("Project", "Partitioner"),     Message("Project", "Sort"),
        Message("Project", "Combiner"),     Message("Project", "Combiner groups"), Message("Project", "Grouping"),
        Message("Project", "Reducer"),      Message("Project", "Output key"),      Message("Project", "Output value"),
        Message("Project", "Output format")};
    return names.at(static_cast<size_t>(role));
}

/// A default that says nothing about the shuffle is left out.
bool isWorthShowing(const ConfiguredClass &part)
{
    const bool isAtAnEnd = part.role == Role::InputFormat || part.role >= Role::OutputKey;
    return !isAtAnEnd || !part.setAt.file.isEmpty();
}

/// As QProcess::splitCommand reads it.
QString commandLineOf(QStringList arguments)
{
    for (QString &argument : arguments) {
        argument.replace(u'"', u"\"\"\""_s);
        if (std::ranges::any_of(argument, [](QChar unit) { return unit.isSpace(); }))
            argument = u'"' + argument + u'"';
    }
    return arguments.join(u' ');
}

class DriverSummary : public QWidget {
public:
    explicit DriverSummary(Workbench &workbench) : m_workbench(workbench)
    {
        m_driver->setObjectName(u"driver"_s);
        m_arguments->setObjectName(u"arguments"_s);
        m_perTask->setObjectName(u"staticsPerTask"_s);
        m_column->setContentsMargins(10, 0, 10, 4);
        m_column->setSpacing(4);
        m_column->addWidget(paragraph(Message("Project", "Driver and arguments"), WidgetLook::Heading));
        m_column->addWidget(m_driver);
        m_column->addWidget(m_arguments);
        m_column->addWidget(m_results);
        m_column->addWidget(projectSliders(workbench));
        m_column->addWidget(m_perTask);
        m_column->addStretch();

        connect(m_driver, &QComboBox::activated, this,
                [this] { edit([this](ProjectSpec &spec) { spec.main = m_driver->currentData().toString(); }); });
        connect(m_arguments, &QLineEdit::editingFinished, this, [this] {
            if (!m_arguments->isModified())
                return;
            m_arguments->setModified(false);
            edit([this](ProjectSpec &spec) { spec.args = QProcess::splitCommand(m_arguments->text()); });
        });
        connect(m_perTask, &QCheckBox::clicked, this, [this](bool on) {
            edit([on](ProjectSpec &spec) { spec.statics = on ? Statics::PerTask : Statics::Shared; });
        });
        connect(&workbench.document(), &Document::loaded, this, [this] { m_arguments->setModified(false); });
        connect(&workbench.document(), &Document::jobChanged, this, &DriverSummary::showSettings);
        connect(&workbench.runner(), &Runner::listed, this, &DriverSummary::showSettings);
        connect(&workbench.runner(), &Runner::resultChanged, this, &DriverSummary::showResults);
        keepTranslated(this, [this] {
            m_driver->setAccessibleName(Message("Project", "Driver").text());
            m_arguments->setAccessibleName(Message("Project", "Arguments").text());
            m_arguments->setPlaceholderText(m_arguments->accessibleName());
            m_perTask->setText(Message("Project", "Statics as on a cluster").text());
            m_perTask->setToolTip(Message("Project", "Each task has static fields of its own. In an IDE, all tasks "
                                                     "share those of the driver.")
                                      .text());
            showSettings();
            showResults();
        });
    }

private:
    [[nodiscard]] const std::optional<ProjectSpec> &spec() const { return m_workbench.document().job().project; }

    void edit(const std::function<void(ProjectSpec &)> &change)
    {
        Job job = m_workbench.document().job();
        if (job.project)
            change(*job.project);
        m_workbench.document().edit(std::move(job));
    }

    void showSettings()
    {
        if (!spec())
            return;
        const QStringList &drivers = m_workbench.runner().listing()->drivers;
        m_driver->clear();
        for (const QString &driver : drivers)
            m_driver->addItem(driver, driver);
        const auto isNamed = [&](const QString &driver) {
            return spec()->main.isEmpty() ? drivers.size() == 1 : driver.endsWith(u'.' + spec()->main);
        };
        const auto named = std::ranges::find_if(drivers, isNamed);
        const int exact = m_driver->findData(spec()->main);
        m_driver->setCurrentIndex(exact >= 0 || named == drivers.end() ? exact
                                                                       : static_cast<int>(named - drivers.begin()));
        if (!m_arguments->isModified())
            m_arguments->setText(commandLineOf(spec()->args.value_or(QStringList{u"in"_s, u"out"_s})));
        m_perTask->setChecked(spec()->statics == Statics::PerTask);
    }

    void showResults()
    {
        // One of its buttons may be in the middle of its click.
        QWidget *old = std::exchange(m_results, new QWidget);
        delete m_column->replaceWidget(old, m_results);
        old->setParent(nullptr);
        old->deleteLater();
        if (!spec())
            return;
        auto *column = new QVBoxLayout(m_results);
        column->setContentsMargins(0, 4, 0, 0);
        column->setSpacing(3);
        addData(column);
        const Runner &runner = m_workbench.runner();
        if (const JobOutcome *job = runner.shownOutcome())
            addClasses(column, *job);
        m_results->show();

        QWidget *before = m_arguments;
        for (QPushButton *button : m_results->findChildren<QPushButton *>())
            setTabOrder(std::exchange(before, button), button);
    }

    void addData(QBoxLayout *column)
    {
        constexpr size_t mostPaths = 20;
        const ProjectOutcome *run = m_workbench.runner().project().get();
        const std::vector<BoundPath> paths = knownPathsOf(m_workbench);
        QPushButton *add = namedButton(u"addPath"_s, Message("Project", "Add a path…"), WidgetLook::Link);
        connect(add, &QPushButton::clicked, this, [this] { askForAnotherPath(m_workbench); });
        auto *header = new QHBoxLayout;
        header->addWidget(paragraph(Message("Project", "Data"), WidgetLook::Heading), 1);
        header->addWidget(add);
        column->addLayout(header);
        const QString driver = simpleNameOf(run ? run->driver : m_driver->currentText());
        for (const BoundPath &bound : std::span(paths).first(std::min(paths.size(), mostPaths))) {
            auto *path = new ElidedLabel(WidgetLook::Muted);
            path->setText(bound.path);
            column->addWidget(path);
            column->addLayout(pathRow(bound, driver));
        }
        for (size_t i = 0; run && i < std::min(run->result.notes.size(), mostPaths); ++i) {
            column->addWidget(paragraph(run->result.notes[i], WidgetLook::Muted));
            column->itemAt(column->count() - 1)->widget()->setObjectName(u"projectNote"_s);
        }
    }

    QLayout *pathRow(const BoundPath &bound, const QString &driver)
    {
        const QString content = bound.text             ? Message("Project", "rows kept in the job").text()
                                : bound.file.isEmpty() ? Message("Project", "not found").text()
                                                       : QFileInfo(bound.file).fileName();
        auto *button = new FieldButton;
        button->setObjectName(u"boundPath"_s);
        button->setTexts(content, {});
        button->setAccessibleDescription(bound.path);
        button->setToolTip(plainToolTip(bound.path + u" ← "_s +
                                        (bound.file.isEmpty() ? content : QDir::toNativeSeparators(bound.file))));
        connect(button, &QPushButton::clicked, this, [this, bound, driver] {
            askForPath(m_workbench, {driver, bound.path});
        });
        auto *row = new QHBoxLayout;
        row->setSpacing(0);
        row->addWidget(button, 1);
        if (std::ranges::find(spec()->files, bound) != spec()->files.end()) {
            auto *forget = new QToolButton;
            forget->setObjectName(u"forgetPath"_s);
            forget->setText(u"×"_s);
            forget->setAccessibleName(Message("Project", "Forget this choice").text());
            forget->setToolTip(forget->accessibleName());
            connect(forget, &QToolButton::clicked, this,
                    [this, bound] { edit([&](ProjectSpec &changed) { std::erase(changed.files, bound); }); });
            row->addWidget(forget);
        }
        return row;
    }

    void addClasses(QBoxLayout *column, const JobOutcome &outcome)
    {
        const SubmittedJob &job = outcome.result.job;
        column->addSpacing(4);
        column->addWidget(paragraph(m_workbench.runner().isStale() ? Message("Project", "In the last good run")
                                                                   : Message("Project", "What the driver set"),
                                    WidgetLook::Heading));
        auto *grid = new QGridLayout;
        grid->setColumnStretch(1, 1);
        grid->setVerticalSpacing(2);
        column->addLayout(grid);
        for (const ConfiguredClass &part : job.classes) {
            if (!isWorthShowing(part))
                continue;
            // One of Hadoop's own classes has no source here, so it leads to the line that chose it.
            const Location target = !part.declaredAt.file.isEmpty() ? part.declaredAt
                                    : !part.setAt.file.isEmpty()    ? part.setAt
                                                                    : job.submittedAt;
            const QString name = part.declaredAt.file.isEmpty() ? part.name.section(u'.', -1).replace(u'$', u'.')
                                                                : simpleNameOf(part.name);
            const bool isForgotten = part.setAt.file.isEmpty() && part.declaredAt.file.isEmpty() &&
                                     (name == u"Mapper" || name == u"Reducer");
            addPart(grid, part.role, isForgotten ? Message("Project", "not set").text() : name, part.name, target);
            if (part.role == Role::Partitioner)
                addKeyOrder(grid, outcome);
        }
    }

    /// With no sort comparator, the user's key class decides the order.
    void addKeyOrder(QGridLayout *grid, const JobOutcome &outcome)
    {
        const std::vector<ConfiguredClass> &classes = outcome.result.job.classes;
        const auto key = std::ranges::find(classes, Role::MapOutputKey, &ConfiguredClass::role);
        if (key == classes.end() || key->declaredAt.file.isEmpty() ||
            std::ranges::find(classes, Role::SortComparator, &ConfiguredClass::role) != classes.end())
            return;
        const std::shared_ptr<const Trace> &trace = outcome.attempt.trace;
        addPart(grid, Role::SortComparator, simpleNameOf(key->name), key->name,
                trace ? Location{trace->outline.sort.file, trace->outline.sort.line} : key->declaredAt);
    }

    void addPart(QGridLayout *grid, Role role, const QString &name, const QString &wholeName, const Location &target)
    {
        QLabel *title = plainLabel(WidgetLook::Muted);
        title->setText(nameOf(role).text());
        auto *button = new FieldButton;
        button->setObjectName(u"configuredClass"_s);
        button->setTexts(name, {});
        button->setAccessibleDescription(title->text());
        button->setToolTip(plainToolTip(wholeName));
        connect(button, &QPushButton::clicked, this, [this, target] { m_workbench.revealSource(target); });
        const int row = grid->rowCount();
        grid->addWidget(title, row, 0);
        grid->addWidget(button, row, 1);
    }

    Workbench &m_workbench;
    QVBoxLayout *m_column = new QVBoxLayout(this);
    ListBox *m_driver = new ListBox;
    QLineEdit *m_arguments = new QLineEdit;
    QWidget *m_results = new QWidget;
    QCheckBox *m_perTask = new QCheckBox;
};

} // namespace

QWidget *driverSummary(Workbench &workbench)
{
    QScrollArea *area = scrollingColumn(new DriverSummary(workbench));
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace shufflescope
