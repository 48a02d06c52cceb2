#include "app/window/compare/compare_page.h"

#include "app/scene/narration.h"
#include "app/window/compare/paired_output.h"
#include "app/window/project/project_changes.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/large_run.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace shufflescope {
namespace {

QLabel *fixedLabel(WidgetLook look, const Message &text)
{
    QLabel *label = plainLabel(look);
    keepTranslated(label, [label, text] { label->setText(text.text()); });
    return label;
}

std::array<Message, 2> runNames()
{
    return {Message("Compare", "Pinned"), Message("Compare", "Now")};
}

QGridLayout *twoColumns()
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

} // namespace

ComparePage::ComparePage(Workbench &workbench) : m_workbench(workbench), m_background(new Background(this))
{
    setObjectName(u"comparePage"_s);
    setLook(this, WidgetLook::Card);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addLayout(buildHeader());

    m_body = new QWidget;
    m_columns = new QHBoxLayout(m_body);
    m_columns->setContentsMargins({});
    m_columns->setSpacing(20);
    m_columns->addWidget(buildRuns(), 1);
    m_columns->addWidget(buildCounters(), 0, Qt::AlignTop);
    QScrollArea *area = scrollingColumn(m_body);
    area->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(area, 1);

    keepTranslated(this, [this] {
        setAccessibleName(tr("Compare two runs"));
        m_output->setAccessibleName(tr("Output of both runs"));
        m_swap->setToolTip(tr("Go back to the pinned job, and pin this one"));
        showOutcome();
    });
    connect(&workbench.preferences(), &Preferences::presentingChanged, this, &ComparePage::showOutcome);
    connect(&workbench.runner(), &Runner::finished, this, &ComparePage::compare);
    connect(&workbench.document(), &Document::loaded, this, [this] {
        m_background->cancel();
        m_pinned.reset();
        m_outcome.reset();
        showOutcome();
        emit closeRequested();
    });
}

QLayout *ComparePage::buildHeader()
{
    m_pin = namedButton(u"pinRun"_s, Message("Compare", "Pin this run"));
    m_swap = namedButton(u"swapRuns"_s, Message("Compare", "Swap"));
    QPushButton *close = namedButton(u"closeCompare"_s, Message("Compare", "Back to the animation"));
    connect(m_pin, &QPushButton::clicked, this, [this] {
        m_pinned.reset();
        compare();
    });
    connect(m_swap, &QPushButton::clicked, this, &ComparePage::swapRuns);
    connect(close, &QPushButton::clicked, this, &ComparePage::closeRequested);

    auto *header = new QHBoxLayout;
    header->addWidget(fixedLabel(WidgetLook::Title, Message("Compare", "Compare two runs")), 1);
    for (QPushButton *each : {m_pin, m_swap, close})
        header->addWidget(each);
    return header;
}

QWidget *ComparePage::buildRuns()
{
    m_changes = twoColumns();
    m_changes->setVerticalSpacing(2);
    m_hint = wrappingLabel(WidgetLook::Note, u"compareHint"_s);
    m_partingHeading = wrappingLabel(WidgetLook::Heading, u"partingHeading"_s);
    m_showStep = namedButton(u"showPartingStep"_s, Message("Compare", "Show the step"), WidgetLook::Link);
    connect(m_showStep, &QPushButton::clicked, this, [this] {
        emit closeRequested();
        m_workbench.player().jumpTo(*m_outcome->parting);
    });
    m_outputHeading = wrappingLabel(WidgetLook::Heading, u"outputHeading"_s);
    m_output = new PairedOutput(m_workbench.preferences());
    m_output->setObjectName(u"pairedOutput"_s);

    QGridLayout *names = twoColumns();
    QGridLayout *narrations = twoColumns();
    for (int side = 0; side < 2; ++side) {
        names->addWidget(fixedLabel(WidgetLook::Accent, runNames().at(side)), 0, side);
        m_narrations.at(side) =
            wrappingLabel(WidgetLook::Note, side == 0 ? u"pinnedNarration"_s : u"presentNarration"_s);
        m_narrations.at(side)->setAlignment(Qt::AlignTop);
        m_narrations.at(side)->setTextFormat(Qt::RichText);
        narrations->addWidget(m_narrations.at(side), 0, side);
    }
    auto *parting = new QHBoxLayout;
    parting->addWidget(m_partingHeading, 1);
    parting->addWidget(m_showStep);

    auto *runs = new QWidget;
    auto *column = new QVBoxLayout(runs);
    column->setContentsMargins({});
    column->addLayout(names);
    column->addWidget(m_hint);
    column->addLayout(m_changes);
    column->addLayout(parting);
    column->addLayout(narrations);
    column->addWidget(m_outputHeading);
    column->addWidget(m_output, 1);
    column->addStretch();
    return runs;
}

QWidget *ComparePage::buildCounters()
{
    auto *counters = new QWidget;
    QGridLayout *grid = m_counters = new QGridLayout(counters);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->addWidget(fixedLabel(WidgetLook::Heading, Message("Compare", "Counters")), 0, 0);
    for (int side = 0; side < 2; ++side)
        grid->addWidget(fixedLabel(WidgetLook::Accent, runNames().at(side)), 0, 1 + side, Qt::AlignRight);
    for (const Counter counter : allCounters()) {
        const auto &row = m_counterRows.emplace_back(std::array{plainLabel(), plainLabel(), plainLabel()});
        row[0]->setText(nameOf(counter));
        row[1]->setObjectName(u"pinned_"_s + idOf(counter));
        row[2]->setObjectName(u"present_"_s + idOf(counter));
        for (int column = 0; column < std::ssize(row); ++column) {
            grid->addWidget(row.at(column), static_cast<int>(m_counterRows.size()), column,
                            column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
    return counters;
}

void ComparePage::resizeEvent(QResizeEvent *)
{
    constexpr int widthForCountersBeside = 720;
    const bool isWide = width() >= widthForCountersBeside * m_workbench.preferences().zoom();
    m_columns->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ComparePage::showEvent(QShowEvent *)
{
    compare();
}

ComparePage::Run ComparePage::Run::atJob(int number) const
{
    if (!project)
        return *this;
    const JobOutcome &one = project->jobs[std::min<size_t>(number, project->jobs.size() - 1)];
    const std::shared_ptr<const Trace> &traced = one.attempt.trace;
    return {job, traced ? traced->steps.back().counters : one.result.summary.counters, traced, project, &one};
}

std::optional<ComparePage::Run> ComparePage::presentRun() const
{
    const Runner &runner = m_workbench.runner();
    if (runner.isRunning() || runner.error())
        return std::nullopt;
    if (runner.project())
        return Run{m_workbench.document().job(), {}, {}, runner.project()}.atJob(runner.shownJob());
    if (runner.largeRun())
        return Run{runner.largeRun()->job, runner.largeRun()->summary.counters, nullptr};
    return Run{runner.trace()->job, runner.trace()->steps.back().counters, runner.trace()};
}

void ComparePage::compare()
{
    if (!isVisible())
        return;
    const std::optional<Run> present = presentRun();
    m_background->cancel();
    // While the job has an error, the last comparison stays, as the last good run does.
    m_body->setEnabled(present.has_value());
    if (!present) {
        showOutcome();
        return;
    }
    // A job and the project that was made from it have no settings in common.
    if (!m_pinned || m_pinned->job.project.has_value() != present->job.project.has_value())
        m_pinned = present;
    m_background->start(
        [this, runs = std::array{m_pinned->atJob(m_workbench.runner().shownJob()), *present}](const Cancellation &) {
            Outcome outcome{runs, runs[0].project ? changesBetween(*runs[0].project, *runs[1].project)
                                                  : changesBetween(runs[0].job, runs[1].job)};
            if (runs[0].trace && runs[1].trace) {
                outcome.parting = partingStep(*runs[0].trace, *runs[1].trace);
                outcome.parts = pairOutputs(*runs[0].trace, *runs[1].trace);
            }
            return [this, outcome] {
                m_outcome = outcome;
                showOutcome();
                m_output->setRuns({outcome.runs[0].trace, outcome.runs[1].trace}, outcome.parts);
            };
        },
        [this](const Error &) { m_body->setEnabled(false); });
}

void ComparePage::swapRuns()
{
    const std::optional<Run> present = presentRun();
    if (!present || !m_pinned)
        return;
    Run pinned = *std::exchange(m_pinned, present);
    if (pinned.project)
        pinned.job.project = specToRepeat(*pinned.project, m_workbench.runner().listing()->stored);
    m_workbench.document().edit(std::move(pinned.job));
}

void ComparePage::showOutcome()
{
    const bool differs = m_outcome && (!m_outcome->changes.empty() || m_outcome->parting);
    m_pin->setEnabled(m_body->isEnabled() && differs);
    m_swap->setEnabled(m_body->isEnabled() && m_outcome && !m_outcome->changes.empty());
    m_hint->setHidden(differs);
    if (!m_outcome)
        m_hint->setText(tr("The comparison appears as soon as the job has run."));
    else if (m_workbench.preferences().isPresenting())
        m_hint->setText(tr("This run is pinned. Now press C, change a comparator, and see what it does."));
    else
        m_hint->setText(tr("This run is pinned. Now change something in the job panel, such as a comparator or "
                           "the buffer, and see what it does."));
    showChanges();
    showParting();
    showCounters();
    showOwnCounters();
    m_outputHeading->setText(outputSummary());
    m_output->setVisible(m_outcome && !m_outcome->parts.empty());
}

void ComparePage::showChanges()
{
    qDeleteAll(std::exchange(m_changeLabels, {}));
    if (!m_outcome)
        return;
    int row = 0;
    for (const JobChange &change : m_outcome->changes) {
        for (int side = 0; side < 2; ++side) {
            QLabel *label = m_changeLabels.emplace_back(wrappingLabel(WidgetLook::Plain, u"jobChange"_s));
            label->setText(
                tr("%1: %2").arg(change.part.text(), (side == 0 ? change.before : change.after).text().left(400)));
            label->setAlignment(Qt::AlignTop);
            m_changes->addWidget(label, row, side);
        }
        ++row;
    }
}

void ComparePage::showParting()
{
    const std::optional<int> step = m_outcome ? m_outcome->parting : std::nullopt;
    m_partingHeading->setVisible(step || (m_outcome && !m_outcome->changes.empty() && !m_outcome->parts.empty()));
    m_partingHeading->setText(step ? tr("The runs first differ at step %1").arg(*step)
                                   : tr("The runs agree in every step"));
    m_showStep->setVisible(step.has_value());
    for (size_t side = 0; side < m_narrations.size(); ++side) {
        m_narrations[side]->setVisible(step.has_value());
        if (step) {
            const Narration told = narrate(*m_outcome->runs[side].trace, *step);
            m_narrations[side]->setText(u"%1<br>%2<br><b>%3</b>"_s.arg(
                told.title.toHtmlEscaped(), told.event.toHtmlEscaped(), told.outcome.toHtmlEscaped()));
        }
    }
}

void ComparePage::showCounters()
{
    for (const Counter counter : allCounters()) {
        const auto &row = m_counterRows[static_cast<size_t>(counter)];
        const bool differs = m_outcome && m_outcome->runs[0].counters[counter] != m_outcome->runs[1].counters[counter];
        for (size_t side = 0; side < 2; ++side)
            row[1 + side]->setText(m_outcome ? QString::number(m_outcome->runs[side].counters[counter]) : QString());
        for (QLabel *label : row)
            setLook(label, differs ? WidgetLook::Heading : WidgetLook::Muted);
    }
}

void ComparePage::showOwnCounters()
{
    constexpr int mostRows = 30;
    qDeleteAll(std::exchange(m_ownCounterLabels, {}));
    // A counter that was never raised is not there, and so counts as 0.
    std::map<std::pair<QString, QString>, std::array<qint64, 2>> values;
    for (size_t side = 0; side < 2 && m_outcome && m_outcome->runs[side].outcome; ++side) {
        for (const OwnCounter &counter : m_outcome->runs[side].outcome->result.ownCounters)
            values[{counter.group, counter.name}][side] = counter.value;
    }
    int row = static_cast<int>(m_counterRows.size());
    for (const auto &[name, both] : values) {
        if (++row > mostRows)
            break;
        const QStringList cells = {cutShort(name.second, 24), QString::number(both[0]), QString::number(both[1])};
        for (int column = 0; column < cells.size(); ++column) {
            QLabel *label = plainLabel(both[0] != both[1] ? WidgetLook::Heading : WidgetLook::Muted);
            label->setObjectName(u"comparedOwnCounter"_s);
            m_ownCounterLabels.push_back(label);
            label->setText(cells[column]);
            label->setToolTip(plainToolTip(name.first + u'/' + name.second));
            m_counters->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

QString ComparePage::outputSummary() const
{
    if (!m_outcome)
        return {};
    const auto &[pinned, present] = m_outcome->runs;
    if (!pinned.trace || !present.trace)
        return tr("For a job too large to animate, only the settings and the counters are compared.");
    if (pinned.trace->failure || present.trace->failure)
        return tr("A run that fails has no whole output to compare");
    qint64 differing = 0;
    for (const std::vector<LinePair> &part : m_outcome->parts)
        differing += std::ranges::count(part, true, &LinePair::differs);
    if (differing > 0)
        return differing == 1 ? tr("One line of the output differs")
                              : tr("%1 lines of the output differ").arg(differing);
    const bool groupsDiffer =
        pinned.counters[Counter::ReduceInputGroups] != present.counters[Counter::ReduceInputGroups];
    return groupsDiffer ? tr("The output has the same lines, from other groups") : tr("The output is the same");
}

} // namespace shufflescope
