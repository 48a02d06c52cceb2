#include "app/window/charts/sweep_section.h"

#include "app/window/charts/chart_section.h"
#include "app/window/charts/plot.h"
#include "app/window/session/background.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/style/list_box.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/engine/map/ring_layout.h"
#include "core/project/project_run.h"

#include <QPushButton>

#include <bit>
#include <cmath>

namespace shufflescope {
namespace {

enum class Setting { Buffer, MergeFactor };

constexpr int runsPerSweep = 6;

/// Powers of two, up to the first that holds the largest map's output in one spill.
std::vector<qint64> bufferSizes(const ShuffleSpec &shuffle, qint64 largestMapBytes)
{
    constexpr qint64 smallest = 32;
    const double needed = static_cast<double>(largestMapBytes + metadataBytes + 1) / shuffle.spillPercent;
    const auto affordable = static_cast<double>(std::max(shuffle.bufferBytes / 2, defaultBufferBytes));
    const auto largest = static_cast<qint64>(std::bit_ceil(static_cast<quint64>(std::min(needed, affordable))));
    std::vector<qint64> sizes;
    for (qint64 size = std::max(smallest, largest >> (runsPerSweep - 1)); sizes.size() < runsPerSweep; size *= 2)
        sizes.push_back(size);
    return sizes;
}

/// Puts `own` in the place of the value that is nearest to it.
std::vector<qint64> including(std::vector<qint64> values, qint64 own)
{
    *std::ranges::min_element(values, {}, [own](qint64 value) {
        return std::abs(std::log(static_cast<double>(value) / static_cast<double>(own)));
    }) = own;
    return values;
}

QString shortSize(qint64 bytes)
{
    const int power = bytes < 1000 ? 0 : bytes < 1000 << 10 ? 1 : bytes < 1000 << 20 ? 2 : 3;
    const double scaled = std::ldexp(static_cast<double>(bytes), -10 * power);
    return QString::number(scaled, 'g', scaled < 99.5 ? 2 : 3) + u" KMG"_s.mid(power, 1).trimmed();
}

/// Of a project, it counts those of the job with that number.
qint64 spilledRecordsWith(Job job, int number, const ShuffleSpec &shuffle, const Cancellation &cancellation)
{
    if (!job.project) {
        job.shuffle = shuffle;
        return runJob(job, {.cancellation = cancellation}).counters[Counter::SpilledRecords];
    }
    job.project->overrides.bufferBytes = shuffle.bufferBytes;
    job.project->overrides.mergeFactor = shuffle.mergeFactor;
    const ProjectResult result = Project(*job.project, cancellation).run({.cancellation = cancellation});
    if (number >= std::ssize(result.jobs) || result.jobs[number].failure)
        throw Error(Error::Kind::JobFailed,
                    Message("Charts", "With another setting, this job does not run to its end."));
    return result.jobs[number].summary.counters[Counter::SpilledRecords];
}

std::vector<Bar> sweep(const Job &job, int number, const ShuffleSpec &shuffle, Setting setting, qint64 largestMapBytes,
                       const Cancellation &cancellation)
{
    const bool ofBuffer = setting == Setting::Buffer;
    const qint64 own = ofBuffer ? shuffle.bufferBytes : shuffle.mergeFactor;
    std::vector<Bar> bars;
    for (const qint64 value :
         including(ofBuffer ? bufferSizes(shuffle, largestMapBytes) : std::vector<qint64>{2, 3, 4, 6, 10, 20}, own)) {
        ShuffleSpec varied = shuffle;
        if (ofBuffer)
            varied.bufferBytes = value;
        else
            varied.mergeFactor = static_cast<int>(value);
        bars.push_back({.label = ofBuffer ? shortSize(value) : compactNumber(value),
                        .total = spilledRecordsWith(job, number, varied, cancellation),
                        .isMuted = value != own});
    }
    return bars;
}

qint64 largestMapBytes(const Runner &runner)
{
    std::vector<Counters> maps;
    if (runner.largeRun()) {
        for (const MapSummary &map : runner.largeRun()->summary.maps)
            maps.push_back(map.counters);
    } else {
        maps.resize(runner.trace()->maps.size());
        for (const TracedRecord &record : runner.trace()->records) {
            maps[record.map][Counter::MapOutputRecords] += record.line >= 0 ? 1 : 0;
            maps[record.map][Counter::MapOutputBytes] += record.line >= 0 ? record.bytes() : 0;
        }
    }
    qint64 largest = 0;
    for (const Counters &map : maps)
        largest = std::max(largest, map[Counter::MapOutputBytes] + metadataBytes * map[Counter::MapOutputRecords]);
    return largest;
}

class SweepSection : public ChartSection {
public:
    SweepSection(Workbench &workbench, BarPlot *plot)
        : ChartSection(workbench, u"sweepChart"_s, plot), m_plot(plot), m_background(new Background(this))
    {
        m_setting->setObjectName(u"sweepSetting"_s);
        m_setting->addItems({QString(), QString()});
        m_button->setObjectName(u"runSweep"_s);
        addControl(m_setting);
        addControl(m_button);
        connect(m_setting, &QComboBox::currentIndexChanged, this, [this] {
            forget();
            refill();
        });
        connect(m_button, &QPushButton::clicked, this, [this] {
            if (m_isRunning)
                forget();
            else
                start();
            refill();
        });
        connect(&workbench.runner(), &Runner::started, this, &SweepSection::forget);
        connect(&workbench.runner(), &Runner::shownJobChanged, this, &SweepSection::forget);
    }

private:
    /// The job of the whole run that has just ended well; else null.
    [[nodiscard]] const Job *sweptJob() const
    {
        const Runner &runner = m_workbench.runner();
        if (runner.isRunning() || runner.error())
            return nullptr;
        if (runner.isLarge())
            return runner.largeRun() ? &runner.largeRun()->job : nullptr;
        return runner.trace() && !runner.trace()->failure ? &runner.trace()->job : nullptr;
    }

    void forget()
    {
        m_background->cancel();
        m_isRunning = false;
        m_bars.clear();
        m_failure = {};
    }

    void start()
    {
        if (!sweptJob())
            return;
        m_isRunning = true;
        const auto end = [this](std::vector<Bar> bars, const Message &failure) {
            m_isRunning = false;
            m_bars = std::move(bars);
            m_failure = failure;
            refill();
        };
        const Runner &runner = m_workbench.runner();
        const ShuffleSpec shuffle = runner.isLarge() ? runner.largeRun()->shuffle : runner.trace()->plan.shuffle;
        m_background->start(
            [end, job = *sweptJob(), number = runner.shownJob(), shuffle,
             setting = static_cast<Setting>(m_setting->currentIndex()),
             bytes = largestMapBytes(runner)](const Cancellation &cancellation) {
                return [end, bars = sweep(job, number, shuffle, setting, bytes, cancellation)] { end(bars, {}); };
            },
            [end](const Error &error) { end({}, error.message); });
    }

    void refill() override
    {
        const bool isLarge = m_workbench.runner().isLarge();
        if (!isLarge && !m_isRunning && m_bars.empty() && m_failure.isEmpty())
            start();
        m_setting->setItemText(0, Message("Charts", "by buffer size, in bytes").text());
        m_setting->setItemText(1, Message("Charts", "by merge factor").text());
        m_setting->setAccessibleName(Message("Charts", "Setting to vary").text());
        m_button->setText(
            (m_isRunning ? Message("Charts", "Cancel") : Message("Charts", "Run the job %1 times").arg(runsPerSweep))
                .text());
        m_button->setVisible(isLarge && sweptJob() && m_bars.empty());
        setTexts(Message("Charts", "Spilled Records"),
                 !m_failure.isEmpty() ? m_failure
                 : sweptJob()         ? Message("Charts", "Each bar is a real run. The coloured one is this job.")
                                      : Message("Charts", "This needs a job that has run to its end."));
        // While a small job is swept again, its old bars stay, so that the chart does not flicker.
        if (isLarge || !m_isRunning)
            m_plot->setBars(m_bars);
        m_plot->setHidden(isLarge && m_bars.empty());
    }

    BarPlot *m_plot;
    Background *m_background;
    QComboBox *m_setting = new ListBox;
    QPushButton *m_button = new QPushButton;
    std::vector<Bar> m_bars;
    Message m_failure;
    bool m_isRunning = false;
};

} // namespace

QWidget *sweepSection(Workbench &workbench)
{
    return new SweepSection(workbench, new BarPlot(workbench.preferences()));
}

} // namespace shufflescope
