#include "app/window/data/first_rows_run.h"

#include "app/window/data/controls.h"
#include "app/window/data/table_job.h"
#include "app/window/session/background.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"
#include "core/base/utf8.h"
#include "core/rules/run_job.h"
#include "core/trace/tracing.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace shufflescope {
namespace {

constexpr qint64 mostRows = 10000;
constexpr size_t mostLines = 200;
constexpr qsizetype mostCells = 50;

} // namespace

class FirstRowsRun::Collector : public ResultSink {
public:
    explicit Collector(std::vector<QStringList> &lines) : m_lines(lines) {}
    std::unique_ptr<PartWriter> openPart(int) override { return std::make_unique<Part>(m_lines); }

private:
    struct Part : PartWriter {
        explicit Part(std::vector<QStringList> &kept) : lines(kept) {}

        void writeLine(const OutputLine &line) override
        {
            if (lines.size() < mostLines)
                lines.push_back(textOfUtf8(line.text).split(u'\t').mid(0, mostCells));
        }

        std::vector<QStringList> &lines;
    };

    std::vector<QStringList> &m_lines;
};

FirstRowsRun::FirstRowsRun(Sizing sizing)
    : m_sizing(sizing), m_background(new Background(this)), m_remark(plainLabel(WidgetLook::Muted)),
      m_problem(wrappingLabel(WidgetLook::Warning, u"trialProblem"_s)), m_table(new QTableWidget)
{
    QLabel *title = plainLabel(WidgetLook::Heading);
    auto *header = new QHBoxLayout;
    header->addWidget(title, 1);
    header->addWidget(m_remark);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(m_problem);
    column->addWidget(m_table, 1);
    nameControl(m_table, u"trialResult"_s, Message("Data", "Result"));
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(3 * fontMetrics().height());
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    keepTranslated(this, [this, title] {
        title->setText(Message("Data", "Result").text());
        showOutcome();
    });
}

void FirstRowsRun::setJob(const Job &job)
{
    m_busy = true;
    m_background->start(
        [this, job, sizing = m_sizing](const Cancellation &cancellation) {
            return [this, outcome = run(job, sizing, cancellation)] { finish(outcome); };
        },
        [this, job](const Error &error) { finish({.job = job, .error = error}); });
}

void FirstRowsRun::whenRun(std::function<void(const Job &)> take)
{
    if (m_busy)
        m_waiting = std::move(take);
    else if (m_outcome)
        take(m_outcome->job);
}

FirstRowsRun::Outcome FirstRowsRun::run(const Job &job, Sizing sizing, const Cancellation &cancellation)
{
    Outcome outcome{job};
    Collector collector(outcome.lines);
    const JobOptions options{.result = &collector, .threads = 1, .rowLimit = mostRows, .cancellation = cancellation};
    Counters counters = runJob(job, options).counters;
    outcome.isPartial = counters[Counter::MapInputRecords] == mostRows;
    if (sizing == Sizing::ForAnimation && !outcome.isPartial &&
        counters[Counter::MapOutputRecords] <= maxAnimatedRecords) {
        outcome.job = withVisibleSpills(job, counters[Counter::MapInputRecords], counters[Counter::MapOutputRecords],
                                        counters[Counter::MapOutputBytes]);
        // The order of ties depends on the spills.
        outcome.lines.clear();
        counters = runJob(outcome.job, options).counters;
    }
    outcome.lineCount = counters[Counter::ReduceOutputRecords];
    return outcome;
}

void FirstRowsRun::finish(const Outcome &outcome)
{
    m_busy = false;
    m_outcome = outcome;
    showOutcome();
    if (const auto take = std::exchange(m_waiting, {}))
        take(outcome.job);
}

void FirstRowsRun::showOutcome()
{
    m_problem->setVisible(m_outcome && m_outcome->error);
    if (!m_outcome)
        return;
    const Outcome &outcome = *m_outcome;
    m_problem->setText(outcome.error ? outcome.error->text() : QString());
    const Message remark =
        outcome.error            ? Message()
        : outcome.isPartial      ? Message("Data", "of the first %1 rows only").arg(QLocale().toString(mostRows))
        : outcome.lineCount == 1 ? Message("Data", "1 line")
                                 : Message("Data", "%1 lines").arg(QLocale().toString(outcome.lineCount));
    m_remark->setText(remark.text());

    qsizetype columns = 0;
    for (const QStringList &line : outcome.lines)
        columns = std::max(columns, line.size());
    m_table->clear();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setRowCount(static_cast<int>(outcome.lines.size()));
    m_table->setColumnCount(static_cast<int>(columns));
    m_table->setHorizontalHeaderLabels(outcome.job.outputColumns);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < outcome.lines[row].size(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(outcome.lines[row][column].left(200)));
    }
}

} // namespace shufflescope
