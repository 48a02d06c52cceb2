#include "app/window/job_panel/sliders.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/engine/map/ring_layout.h"
#include "core/job/choices.h"
#include "core/trace/trace.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLocale>
#include <QSlider>
#include <QToolButton>
#include <QWheelEvent>

namespace shufflescope {
namespace {

constexpr int mostMaps = 8;

/// A slider over a list of values, to which a job's own value is added.
class StopSlider : public QSlider {
public:
    explicit StopSlider(const QString &name) : QSlider(Qt::Horizontal)
    {
        setObjectName(name);
        setPageStep(1);
        setMinimumWidth(48);
    }

    /// `stops` is in the order of the slider, rising or falling.
    void setStops(std::vector<qint64> stops, qint64 current)
    {
        // Stops that moved under the pointer would make the handle jump.
        if (isSliderDown())
            return;
        if (std::find(stops.begin(), stops.end(), current) == stops.end()) {
            const bool falling = stops.size() > 1 && stops.front() > stops.back();
            stops.push_back(current);
            std::sort(stops.begin(), stops.end(), [falling](qint64 a, qint64 b) { return falling ? a > b : a < b; });
        }
        m_stops = std::move(stops);
        const QSignalBlocker quiet(this);
        setRange(0, static_cast<int>(m_stops.size()) - 1);
        setValue(static_cast<int>(std::find(m_stops.begin(), m_stops.end(), current) - m_stops.begin()));
    }

    [[nodiscard]] qint64 stop() const { return m_stops.at(static_cast<size_t>(value())); }

protected:
    /// The wheel scrolls the panel, and never changes the job by accident.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    std::vector<qint64> m_stops;
};

/// The rows for each map that give 1, 2, 3 and more maps.
std::vector<qint64> rowsPerMapStops(qint64 rows)
{
    std::vector<qint64> stops;
    for (int maps = 1; maps <= mostMaps; ++maps)
        stops.push_back(std::max<qint64>(1, (rows + maps - 1) / maps));
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

class Sliders : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Sliders)

public:
    Sliders(Workbench &workbench, bool isForProject)
        : m_document(workbench.document()), m_runner(workbench.runner()), m_isForProject(isForProject)
    {
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(0, 3, 0, 0);
        grid->setHorizontalSpacing(8);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance(u"100"_s));
        const auto addLine = [grid](const Row &row, int line) {
            grid->addWidget(row.title, line, 0);
            grid->addWidget(row.slider, line, 1);
            grid->addWidget(row.value, line, 2);
        };
        addLine(m_maps, 0);
        addLine(m_reducers, 1);
        auto *buffer = new QHBoxLayout;
        const int columns = isForProject ? 4 : 3;
        grid->addLayout(buffer, 2, 0, 1, columns);
        buffer->addWidget(m_buffer.title);
        buffer->addWidget(m_buffer.value, 1);
        m_buffer.value->setWordWrap(true);
        grid->addWidget(m_buffer.slider, 3, 0, 1, columns);
        addLine(m_mergeFactor, 4);

        if (isForProject)
            driveOverrides(grid, buffer);
        else
            driveJob();

        connect(&m_document, &Document::loaded, this, [this] { m_size.reset(); });
        connect(&m_document, &Document::jobChanged, this, &Sliders::follow);
        connect(&m_runner, &Runner::resultChanged, this, &Sliders::follow);
        connect(&m_runner, &Runner::withholdingChanged, this, &Sliders::follow);
        keepTranslated(this, [this] { follow(); });
    }

private:
    struct Row {
        StopSlider *slider;
        QLabel *value = plainLabel(WidgetLook::Muted);
        QLabel *title = plainLabel();
        /// Only for a project.
        QToolButton *reset = nullptr;

        void setTexts(const QString &name, const QString &text) const
        {
            title->setText(name);
            value->setText(text);
            slider->setAccessibleName(name);
            slider->setAccessibleDescription(text);
        }

        void markOverride(bool isOverridden) const
        {
            setLook(title, isOverridden ? WidgetLook::Accent : WidgetLook::Plain);
            setLook(value, isOverridden ? WidgetLook::Accent : WidgetLook::Muted);
            reset->setVisible(isOverridden);
            reset->setAccessibleName(tr("%1: go back to what the driver sets").arg(title->text()));
            reset->setToolTip(reset->accessibleName());
        }
    };

    /// The values on show.
    struct Settings {
        qint64 recordsPerMap = 0;
        int reducers = 1;
        ShuffleSpec shuffle;
    };

    void driveJob()
    {
        drive(m_maps, [this](Job &job, qint64 rows) { job.input.recordsPerMap = rows < m_size->rows ? rows : 0; });
        drive(m_reducers, [](Job &job, qint64 count) { job = withReducerCount(job, static_cast<int>(count)); });
        drive(m_mergeFactor, [](Job &job, qint64 factor) { job.shuffle.mergeFactor = static_cast<int>(factor); });
        drive(m_buffer, [](Job &job, qint64 bytes) { job.shuffle.bufferBytes = bytes; });
    }

    void driveOverrides(QGridLayout *grid, QBoxLayout *bufferLine)
    {
        grid->addWidget(driveOverride(m_maps, &ProjectOverrides::recordsPerMap), 0, 3);
        grid->addWidget(driveOverride(m_reducers, &ProjectOverrides::reducers), 1, 3);
        bufferLine->addWidget(driveOverride(m_buffer, &ProjectOverrides::bufferBytes));
        grid->addWidget(driveOverride(m_mergeFactor, &ProjectOverrides::mergeFactor), 4, 3);
        m_overridden =
            paragraph(Message("Sliders", "A marked setting overrides the driver's, in every job."), WidgetLook::Muted);
        grid->addWidget(m_overridden, 5, 0, 1, 4);
    }

    /// Gives the button that removes the override.
    template <typename Number> QWidget *driveOverride(Row &row, std::optional<Number> ProjectOverrides::*member)
    {
        row.slider->setObjectName(row.slider->objectName() + u"Override"_s);
        drive(row, [member](Job &job, qint64 value) { job.project->overrides.*member = static_cast<Number>(value); });
        row.reset = new QToolButton;
        row.reset->setObjectName(row.slider->objectName() + u"Reset"_s);
        row.reset->setText(u"×"_s);
        setLook(row.reset, WidgetLook::Link);
        // The slider beside it must not change its length while it is dragged.
        QSizePolicy policy = row.reset->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        row.reset->setSizePolicy(policy);
        connect(row.reset, &QToolButton::clicked, this, [this, member] {
            Job job = m_document.job();
            (job.project->overrides.*member).reset();
            m_document.edit(std::move(job));
        });
        return row.reset;
    }

    /// The overrides, and for the rest what the driver set for the job on show.
    Settings followOverrides(const ProjectOverrides &overrides)
    {
        const JobOutcome *shown = m_runner.shownOutcome();
        const SubmittedJob configured = shown ? shown->result.job : SubmittedJob();
        // A job without reducers stays one, and has no shuffle.
        for (const Row *row : {&m_reducers, &m_buffer, &m_mergeFactor})
            row->slider->setEnabled(shown && configured.reducers > 0);
        m_overridden->setHidden(overrides == ProjectOverrides());
        return {overrides.recordsPerMap.value_or(0),
                configured.reducers == 0 ? 0 : overrides.reducers.value_or(configured.reducers),
                overrides.appliedTo(configured.shuffle)};
    }

    void markOverrides(const ProjectOverrides &overrides) const
    {
        m_maps.markOverride(overrides.recordsPerMap.has_value());
        m_reducers.markOverride(overrides.reducers.has_value());
        m_buffer.markOverride(overrides.bufferBytes.has_value());
        m_mergeFactor.markOverride(overrides.mergeFactor.has_value());
    }

    void drive(const Row &row, std::function<void(Job &, qint64)> change)
    {
        StopSlider *slider = row.slider;
        row.value->setObjectName(slider->objectName() + u"Value"_s);
        row.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        connect(slider, &QSlider::sliderReleased, this, &Sliders::follow);
        connect(slider, &QSlider::valueChanged, this, [this, slider, change = std::move(change)] {
            Job job = m_document.job();
            change(job, slider->stop());
            m_document.edit(std::move(job), u"slider %1"_s.arg(quintptr(slider)));
        });
    }

    void follow()
    {
        const Job &job = m_document.job();
        if (job.project.has_value() != m_isForProject)
            return;
        if (const auto size = inputSizeOf(m_runner))
            m_size = size;
        const Settings now = job.project ? followOverrides(job.project->overrides)
                                         : Settings{job.input.recordsPerMap, job.partition.reducers, job.shuffle};
        const qint64 rows = m_size ? std::max<qint64>(1, m_size->rows) : 1;
        m_maps.slider->setEnabled(m_size.has_value());
        m_maps.slider->setStops(rowsPerMapStops(rows),
                                now.recordsPerMap > 0 ? std::min(rows, now.recordsPerMap) : rows);
        m_reducers.slider->setStops({1, 2, 3, 4, 5, 6, 7, 8}, now.reducers);
        m_mergeFactor.slider->setStops({2, 3, 4, 5, 6, 8, 10, 20, 100}, now.shuffle.mergeFactor);
        m_buffer.slider->setStops({96, 128, 160, 200, 240, 320, 400, 480, 560, 640, 800, 1024, 2048, 4096, 16384, 65536,
                                   1 << 20, 16 << 20, defaultBufferBytes},
                                  now.shuffle.bufferBytes);

        m_maps.setTexts(tr("Maps"), m_size ? QString::number(m_size->maps) : u"–"_s);
        m_reducers.setTexts(tr("Reducers"), QString::number(now.reducers));
        m_mergeFactor.setTexts(tr("Merge factor"), QString::number(now.shuffle.mergeFactor));
        m_buffer.setTexts(tr("Buffer"), bufferText(now.shuffle));
        if (job.project)
            markOverrides(job.project->overrides);
    }

    /// With the number of records that fit below the soft limit.
    [[nodiscard]] QString bufferText(const ShuffleSpec &shuffle) const
    {
        const qint64 bytes = shuffle.bufferBytes;
        const QString size =
            bytes % 1024 == 0 ? QLocale::c().formattedDataSize(bytes, bytes >= 1 << 30 ? 1 : 0) : u"%1 B"_s.arg(bytes);
        if (!m_size || m_size->records == 0 || m_runner.areResultsWithheld())
            return size;
        const double each = static_cast<double>(m_size->recordBytes) / static_cast<double>(m_size->records);
        const auto records = static_cast<qint64>(static_cast<double>(shuffle.softLimit()) / (each + metadataBytes));
        if (records >= m_size->records)
            return tr("%1, holds all records").arg(size);
        if (records >= 10000)
            return tr("%1, about %2k records").arg(size).arg(records / 1000);
        return records <= 1 ? tr("%1, about 1 record").arg(size) : tr("%1, about %2 records").arg(size).arg(records);
    }

    Document &m_document;
    const Runner &m_runner;
    bool m_isForProject;
    QLabel *m_overridden = nullptr;
    /// Kept while the job fails or runs, so that the sliders hold still.
    std::optional<InputSize> m_size;
    Row m_maps{new StopSlider(u"maps"_s)};
    Row m_reducers{new StopSlider(u"reducers"_s)};
    Row m_mergeFactor{new StopSlider(u"mergeFactor"_s)};
    Row m_buffer{new StopSlider(u"buffer"_s), new ElidedLabel(WidgetLook::Muted)};
};

InputSize sizeFrom(const Counters &counters, qint64 maps)
{
    return {counters[Counter::MapInputRecords], maps, counters[Counter::MapOutputRecords],
            counters[Counter::MapOutputBytes]};
}

} // namespace

std::optional<InputSize> inputSizeOf(const Runner &runner)
{
    if (const auto &run = runner.largeRun())
        return sizeFrom(run->summary.counters, std::ssize(run->summary.maps));
    const std::shared_ptr<const Trace> &trace = runner.trace();
    if (!trace || runner.isLarge() || (trace->failure && trace->steps.back().reducer < 0))
        return std::nullopt;
    return sizeFrom(trace->steps.back().counters, std::ssize(trace->maps));
}

QWidget *jobSliders(Workbench &workbench)
{
    return new Sliders(workbench, false);
}

QWidget *projectSliders(Workbench &workbench)
{
    return new Sliders(workbench, true);
}

} // namespace shufflescope
