#include "app/window/results/counters_view.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"
#include "core/trace/clock.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QScrollArea>

namespace shufflescope {
namespace {

class CounterTable : public QWidget {
public:
    explicit CounterTable(Workbench &workbench) : m_workbench(workbench)
    {
        auto *rows = new QVBoxLayout(this);
        rows->setContentsMargins(6, 0, 6, 0);
        rows->setSpacing(3);
        for (const Counter counter : allCounters()) {
            QLabel *name = plainLabel();
            name->setText(nameOf(counter));
            name->setWordWrap(true);
            QLabel *value = plainLabel(WidgetLook::Heading);
            value->setObjectName(idOf(counter));
            auto *row = new QHBoxLayout;
            row->addWidget(name, 1);
            row->addWidget(value, 0, Qt::AlignTop);
            rows->addLayout(row);
            m_values.push_back(value);
        }
        connect(&workbench.player(), &Player::stepChanged, this, &CounterTable::count);
        connect(&workbench.runner(), &Runner::resultChanged, this, &CounterTable::count);
        count();
    }

private:
    /// Those that this step raised stand out.
    void count()
    {
        const Player &player = m_workbench.player();
        std::optional<Counters> now;
        std::optional<Counters> before;
        if (player.trace() && player.showsOverview()) {
            // The overview shows every task at one time, where a close-up follows one task after another.
            now = before = countersAtTick(*player.trace(), player.moment().to.tick);
        } else if (player.trace()) {
            now = player.trace()->steps[player.step()].counters;
            before = player.trace()->steps[std::max(0, player.step() - 1)].counters;
        } else if (const auto &run = m_workbench.runner().largeRun()) {
            now = before = run->summary.counters;
        }
        for (const Counter counter : allCounters()) {
            QLabel *value = m_values[static_cast<size_t>(counter)];
            value->setText(now ? QLocale().toString((*now)[counter]) : u"–"_s);
            setLook(value, now && (*now)[counter] != (*before)[counter] ? WidgetLook::Accent : WidgetLook::Heading);
        }
    }

    Workbench &m_workbench;
    std::vector<QLabel *> m_values;
};

/// The counters that a project's job keeps itself. They are known only at its end.
void addOwnCounters(QBoxLayout *column, const Runner &runner)
{
    QLabel *label = wrappingLabel(WidgetLook::Plain, u"ownCounters"_s);
    column->addWidget(label);
    label->setTextFormat(Qt::RichText);
    label->setContentsMargins(6, 0, 6, 0);
    const auto count = [label, &runner] {
        const JobOutcome *job = runner.isLarge() && runner.trace() ? nullptr : runner.shownOutcome();
        QString rows;
        QString group;
        for (const OwnCounter &counter : job ? job->result.ownCounters : std::vector<OwnCounter>()) {
            if (std::exchange(group, counter.group) != counter.group)
                rows += u"<tr><td colspan=2><i>"_s + group.toHtmlEscaped() + u"</i></td></tr>"_s;
            rows += u"<tr><td>%1</td><td align=right><b>%2</b></td></tr>"_s.arg(counter.name.toHtmlEscaped(),
                                                                                QLocale().toString(counter.value));
        }
        const QString heading = Message("ResultsPanel", "The job's own, at its end").text().toHtmlEscaped();
        label->setText(u"<b>%1</b><table width=\"100%\">%2</table>"_s.arg(heading, rows));
        label->setHidden(rows.isEmpty());
    };
    QObject::connect(&runner, &Runner::resultChanged, label, count);
    keepTranslated(label, count);
}

} // namespace

QWidget *countersView(Workbench &workbench, const std::vector<Workbench::WidgetFactory> &sections)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(new CounterTable(workbench));
    addOwnCounters(layout, workbench.runner());
    for (const Workbench::WidgetFactory &create : sections)
        layout->addWidget(create());
    layout->addStretch();
    QScrollArea *area = scrollingColumn(column);
    keepTranslated(area, [area] { area->setAccessibleName(Message("ResultsPanel", "Counters").text()); });
    return area;
}

} // namespace shufflescope
