#include "app/window/charts/charts_feature.h"

#include "app/scene/wording.h"
#include "app/window/charts/chart_section.h"
#include "app/window/charts/plot.h"
#include "app/window/charts/sweep_section.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace shufflescope {
namespace {

struct BarChart {
    QString name;
    Message title;
    Bars (*ofTrace)(const Trace &);
    Bars (*ofSummary)(const RunSummary &);
};

class BarSection : public ChartSection {
public:
    BarSection(Workbench &workbench, BarChart chart, BarPlot *plot)
        : ChartSection(workbench, chart.name, plot), m_chart(std::move(chart)), m_plot(plot)
    {
    }

private:
    void refill() override
    {
        const Runner &runner = m_workbench.runner();
        const Bars bars = runner.trace()      ? m_chart.ofTrace(*runner.trace())
                          : runner.largeRun() ? m_chart.ofSummary(runner.largeRun()->summary)
                                              : Bars();
        setTexts(m_chart.title, bars.caption);
        m_plot->setBars(bars.bars, m_workbench.player().step());
        m_plot->setHidden(bars.bars.empty() && runner.isLarge());
    }

    void followStep(int step) override { m_plot->setStep(step); }

    BarChart m_chart;
    BarPlot *m_plot;
};

class BufferSection : public ChartSection {
public:
    BufferSection(Workbench &workbench, BufferPlot *plot)
        : ChartSection(workbench, u"bufferChart"_s, plot), m_plot(plot)
    {
    }

private:
    void refill() override
    {
        const Runner &runner = m_workbench.runner();
        if (runner.trace())
            showFill(bufferFill(*runner.trace(), m_workbench.player().step()), runner.trace()->plan.shuffle);
        else if (runner.largeRun())
            showFill(bufferFill(runner.largeRun()->summary), runner.largeRun()->shuffle);
        else
            showFill({}, {});
    }

    void followStep(int) override { refill(); }

    void showFill(const BufferFill &fill, const ShuffleSpec &shuffle)
    {
        const Message state = Message("Charts", "%1 in use · spills: %2 of %3")
                                  .arg(byteSize(fill.bytes))
                                  .arg(fill.spilled)
                                  .arg(fill.peaks.size());
        setTexts(Message("Charts", "Buffer fill, MapTask %1").arg(fill.map), state);
        m_plot->setAccessibleDescription(state.text());
        m_plot->setFill(fill, shuffle);
    }

    BufferPlot *m_plot;
};

QWidget *barSection(Workbench &workbench, BarChart chart)
{
    return new BarSection(workbench, std::move(chart), new BarPlot(workbench.preferences()));
}

QWidget *bufferSection(Workbench &workbench)
{
    return new BufferSection(workbench, new BufferPlot(workbench.preferences()));
}

QWidget *reducersSection(Workbench &workbench)
{
    return barSection(workbench, {u"reducersChart"_s, Message("Charts", "Records per ReduceTask"), recordsPerReducer,
                                  recordsPerReducer});
}

QWidget *chartsView(Workbench &workbench)
{
    const auto notCounted = [](const RunSummary &) {
        return Bars{{}, Message("Charts", "Comparisons are counted only in a run that is animated.")};
    };
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(bufferSection(workbench));
    column->addWidget(reducersSection(workbench));
    column->addWidget(barSection(
        workbench, {u"comparisonsChart"_s, Message("Charts", "Comparisons by phase"), comparisonsByPhase, notCounted}));
    column->addWidget(
        barSection(workbench, {u"groupsChart"_s, Message("Charts", "Group sizes"), groupSizes, groupSizes}));
    column->addWidget(sweepSection(workbench));
    column->addStretch();
    QScrollArea *area = scrollingColumn(content);
    area->setObjectName(u"chartsView"_s);
    keepTranslated(area, [area] { area->setAccessibleName(Message("Charts", "Charts").text()); });
    return area;
}

} // namespace

void installCharts(Workbench &workbench)
{
    workbench.addTab(u"charts"_s, Message("Charts", "Charts"), [&workbench] { return chartsView(workbench); });
    workbench.addCountersSection([&workbench] { return bufferSection(workbench); });
    workbench.addCountersSection([&workbench] { return reducersSection(workbench); });
}

} // namespace shufflescope
