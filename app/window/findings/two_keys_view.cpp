#include "app/window/findings/two_keys_view.h"

#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "app/window/findings/findings_search.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/project/job_probe.h"
#include "core/rules/key_probe.h"
#include "core/rules/outline.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace shufflescope {
namespace {

constexpr std::array<QChar, 2> letters = {u'A', u'B'};

struct ExplainedResult {
    Message result;
    Message reason;
};

/// Asks the sort comparator, or in Phase::Group the grouping comparator.
using Judge = std::function<Verdict(Phase phase, Bytes a, Bytes b)>;

/// A project's driver is run up to the job of that number, since the comparators may need what it has set up.
Judge judgeOf(const Trace &trace, int job, const Cancellation &cancellation)
{
    if (!trace.job.project) {
        return [probe = std::shared_ptr(probeKeys(trace.job, trace.outline.splitPoints, cancellation))](
                   Phase phase, Bytes a, Bytes b) {
            return phase == Phase::Group ? probe->group(a, b) : probe->sort(a, b);
        };
    }
    struct ProbedProject {
        ProbedProject(const ProjectSpec &spec, int number, const Cancellation &stop)
            : project(spec, stop), probe(probeJob(project, number, stop))
        {
        }

        Project project;
        std::unique_ptr<JobProbe> probe;
    };
    const auto probed = std::make_shared<ProbedProject>(*trace.job.project, job, cancellation);
    if (!probed->probe)
        throw Error(Error::Kind::BadJob, Message("TwoKeys", "The program no longer runs this job."));
    return [probed](Phase phase, Bytes a, Bytes b) {
        return (phase == Phase::Group ? probed->probe->groupOrder() : probed->probe->sortOrder()).judge(a, b);
    };
}

/// What `ask` says, or else why the code failed.
ExplainedResult unlessItFails(const std::function<ExplainedResult()> &ask, const Message &failed)
{
    try {
        return ask();
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        return {failed, error.message};
    }
}

Message meaningOf(Phase phase, int result, QChar first, QChar second)
{
    if (phase == Phase::Group)
        return result == 0 ? Message("TwoKeys", "one group") : Message("TwoKeys", "two groups");
    if (result == 0)
        return Message("TwoKeys", "a tie");
    return Message("TwoKeys", "%1 goes first").arg(QString(result < 0 ? first : second));
}

/// `first` says which of the two is the comparator's first argument.
ExplainedResult tellComparison(const Trace &trace, const Judge &judge, Phase phase, std::array<RecordId, 2> records,
                               size_t first)
{
    const QChar a = letters[first];
    const QChar b = letters[1 - first];
    const auto compare = [&] {
        Comparison comparison{records[first], records[1 - first]};
        const Verdict &verdict = comparison.verdict =
            judge(phase, trace.records[comparison.a].key, trace.records[comparison.b].key);
        const QString line = javaLine(comparatorIn(trace, phase), verdict.javaLine);
        return ExplainedResult{Message("TwoKeys", "%1 against %2: %3, %4")
                                   .arg(QString(a))
                                   .arg(QString(b))
                                   .arg(signedNumber(verdict.result))
                                   .arg(meaningOf(phase, verdict.result, a, b)),
                               line.isEmpty() ? reasonOf(trace, phase, comparison)
                                              : Message("TwoKeys", "Line %1: %2").arg(verdict.javaLine).arg(line)};
    };
    return unlessItFails(compare, Message("TwoKeys", "%1 against %2 fails").arg(QString(a)).arg(QString(b)));
}

ExplainedResult tellPartition(const Trace &trace, RecordId record, QChar letter)
{
    const int partition = trace.records[record].partition();
    if (partition < 0)
        return {Message("TwoKeys", "%1 gets no partition").arg(QString(letter)),
                trace.failure ? trace.failure->message : Message()};
    return {Message("TwoKeys", "%1 goes to P%2").arg(QString(letter)).arg(partition),
            trace.records[record].madeByCall < 0 ? tellPlace(trace, record).event
                                                 : Message("TwoKeys", "What a combiner emits stays in its partition.")};
}

/// A trace with no steps, which holds the records of the findings' own trace and then `cited`.
std::shared_ptr<const Trace> recordsWith(const Findings &findings, int job, const std::array<CitedRecord, 2> &cited)
{
    auto listed = std::make_shared<Trace>();
    listed->job = findings.job;
    if (findings.job.project) {
        listed->plan = findings.jobs.at(job).plan;
        listed->outline = findings.jobs.at(job).outline;
    } else {
        const CompiledJob compiled(findings.job);
        listed->plan = planOf(compiled);
        listed->outline = outlineOf(compiled, findings.splitPoints);
    }
    listed->failure = findings.failure;
    if (const auto &trace = findings.trace) {
        listed->inputFiles = trace->inputFiles;
        // Records that other split points placed would be explained wrongly.
        if (trace->outline.splitPoints == findings.splitPoints) {
            listed->lines = trace->lines;
            listed->records = trace->records;
            listed->failure = trace->failure;
        }
    }
    for (const CitedRecord &record : cited) {
        listed->records.push_back(record.record);
        listed->records.back().line = static_cast<int>(listed->lines.size());
        listed->lines.push_back({0, record.origin.line, {}});
    }
    return listed;
}

} // namespace

TwoKeysView::TwoKeysView(Workbench &workbench, const FindingsSearch &search)
    : m_workbench(workbench), m_search(search), m_background(new Background(this)), m_fromStep(new QPushButton),
      m_details(new QWidget)
{
    auto *form = new QFormLayout;
    for (size_t i = 0; i < m_picks.size(); ++i) {
        m_picks[i] = new ListBox;
        m_picks[i]->setObjectName(u"key"_s + letters[i]);
        QLabel *letter = plainLabel(WidgetLook::Accent);
        letter->setText(letters[i]);
        form->addRow(letter, m_picks[i]);
        connect(m_picks[i], &QComboBox::currentIndexChanged, this, &TwoKeysView::ask);
    }
    m_fromStep->setObjectName(u"keysFromStep"_s);
    setLook(m_fromStep, WidgetLook::Link);
    connect(m_fromStep, &QPushButton::clicked, this, [this] {
        const Step &step = m_followed->steps[m_workbench.player().step()];
        list(m_followed);
        pick(step.record(), step.other());
    });

    auto *details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(0);
    m_sections = {addSection(u"sort"_s), addSection(u"group"_s), addSection(u"partition"_s)};

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    m_mapOnly =
        paragraph(Message("TwoKeys", "This job has no reducers, so its keys are neither sorted nor partitioned."),
                  WidgetLook::Heading);
    m_tooLarge = paragraph(
        Message("TwoKeys", "This job has too many records to list. Animate its first rows to choose among those."),
        WidgetLook::Heading);
    for (QLabel *hint : {m_mapOnly, m_tooLarge}) {
        layout->addWidget(hint);
        hint->hide();
    }
    layout->addLayout(form);
    layout->addWidget(m_fromStep, 0, Qt::AlignLeft);
    layout->addWidget(m_details);
    layout->addStretch();

    keepTranslated(this, [this] {
        m_picks[0]->setAccessibleName(tr("First key"));
        m_picks[1]->setAccessibleName(tr("Second key"));
        m_fromStep->setText(tr("Take the keys of this step"));
        listRecords();
        showAnswers();
    });
    connect(&workbench.runner(), &Runner::resultChanged, this, &TwoKeysView::followRun);
    connect(&search, &FindingsSearch::changed, this, &TwoKeysView::followRun);
    connect(&workbench.player(), &Player::stepChanged, this, &TwoKeysView::followStep);
}

TwoKeysView::Section TwoKeysView::addSection(const QString &name)
{
    auto *layout = static_cast<QVBoxLayout *>(m_details->layout());
    Section section{wrappingLabel(WidgetLook::Heading, name + u"Heading"_s)};
    layout->addSpacing(10);
    layout->addWidget(section.heading);
    for (size_t i = 0; i < letters.size(); ++i) {
        section.results[i] = wrappingLabel(WidgetLook::Accent, name + u"Result"_s + letters[i]);
        section.reasons[i] = wrappingLabel(WidgetLook::Muted, name + u"Reason"_s + letters[i]);
        layout->addSpacing(3);
        layout->addWidget(section.results[i]);
        layout->addWidget(section.reasons[i]);
    }
    return section;
}

void TwoKeysView::pick(RecordId a, RecordId b)
{
    m_picks[0]->setCurrentIndex(a);
    m_picks[1]->setCurrentIndex(b);
}

void TwoKeysView::pickCited(const CitedRecord &a, const CitedRecord &b)
{
    if (a.traced >= 0 && b.traced >= 0 && m_followed) {
        list(m_followed);
        return pick(a.traced, b.traced);
    }
    list(recordsWith(m_search.findings(), m_workbench.runner().shownJob(), {a, b}));
    const auto count = static_cast<RecordId>(m_trace->records.size());
    pick(count - 2, count - 1);
}

void TwoKeysView::list(std::shared_ptr<const Trace> trace)
{
    if (trace == m_trace)
        return;
    m_trace = std::move(trace);
    m_tooLarge->hide();
    listRecords();
    ask();
}

void TwoKeysView::showEvent(QShowEvent *)
{
    followRun();
}

void TwoKeysView::followRun()
{
    if (!isVisible())
        return;
    const Runner &runner = m_workbench.runner();
    const bool isProject = m_workbench.document().job().project.has_value();
    const bool isMapOnly = runner.trace() && runner.trace()->plan.reducers == 0;
    const std::shared_ptr<const Trace> trace = isMapOnly                             ? nullptr
                                               : runner.trace() || !runner.isLarge() ? runner.trace()
                                                                                     : m_search.findings().trace;
    m_mapOnly->setVisible(isMapOnly);
    // Two large jobs have no trace alike, but records that were cited of one mean nothing in the other.
    const auto run = std::pair(runner.currentProject(), runner.shownJob());
    if (const bool isOtherRun = std::exchange(m_followedRun, run) != run;
        std::exchange(m_followed, trace) != trace || isOtherRun)
        list(trace);
    m_tooLarge->setVisible(isProject && runner.isLarge() && !m_trace);
    m_details->setEnabled(!runner.isStale());
    followStep();
}

void TwoKeysView::listRecords()
{
    QStringList items;
    for (RecordId record = 0; m_trace && record < std::ssize(m_trace->records); ++record) {
        const int line = m_trace->records[record].line;
        items += m_trace->records[record].madeByCall >= 0 ? tr("%1 · combined").arg(keyOf(*m_trace, record))
                 : line < 0
                     ? keyOf(*m_trace, record)
                     : tr("%1 · line %2").arg(keyOf(*m_trace, record), QString::number(m_trace->lines[line].number));
    }
    for (int i = 0; i < std::ssize(m_picks); ++i) {
        QComboBox *box = m_picks[i];
        const QSignalBlocker quiet(box);
        const int before = box->currentIndex();
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(before >= 0 && before < box->count() ? before : std::min(i, box->count() - 1));
        box->setEnabled(!items.isEmpty());
    }
}

void TwoKeysView::followStep()
{
    const Player &player = m_workbench.player();
    m_fromStep->setEnabled(m_followed && m_followed == player.trace() &&
                           m_followed->steps[player.step()].record() >= 0 &&
                           m_followed->steps[player.step()].other() >= 0);
}

void TwoKeysView::ask()
{
    const std::array records = {m_picks[0]->currentIndex(), m_picks[1]->currentIndex()};
    const auto showNothing = [this](const auto &) { m_details->hide(); };
    if (records[0] < 0 || records[1] < 0) {
        m_background->cancel();
        m_details->hide();
        return;
    }
    m_background->start(
        [this, trace = m_trace, job = m_workbench.runner().shownJob(), records](const Cancellation &cancellation) {
            const Judge judge = judgeOf(*trace, job, cancellation);
            std::array<Answer, 3> answers;
            for (size_t i = 0; i < records.size(); ++i) {
                const std::array said = {tellComparison(*trace, judge, Phase::Sort, records, i),
                                         tellComparison(*trace, judge, Phase::Group, records, i),
                                         tellPartition(*trace, records[i], letters[i])};
                for (size_t section = 0; section < said.size(); ++section) {
                    answers[section].results[i] = said[section].result;
                    answers[section].reasons[i] = said[section].reason;
                }
            }
            return [this, answers] {
                m_answers = answers;
                showAnswers();
                m_details->show();
            };
        },
        showNothing);
}

void TwoKeysView::showAnswers()
{
    const bool groupsBySort = m_trace && !m_trace->outline.group.exists();
    m_sections[0].heading->setText(tr("Sort comparator"));
    m_sections[1].heading->setText(groupsBySort ? tr("Grouping, by the sort comparator") : tr("Grouping comparator"));
    m_sections[2].heading->setText(tr("Partitioner"));
    for (size_t section = 0; section < m_sections.size(); ++section) {
        const Answer &answer = m_answers[section];
        for (size_t i = 0; i < letters.size(); ++i) {
            m_sections[section].results[i]->setText(answer.results[i].text());
            m_sections[section].reasons[i]->setText(answer.reasons[i].text());
        }
        // A reason that holds for both stands once, under the second.
        m_sections[section].reasons[0]->setHidden(answer.reasons[0].text() == answer.reasons[1].text());
    }
}

} // namespace shufflescope
