#include "app/window/results/console_view.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/large_run.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace shufflescope {
namespace {

struct PrintedLine {
    QString text;
    /// A large run has no steps, so its lines have -1.
    int step = -1;
    /// Unset if the line was printed outside the job on show, or by a large one.
    std::optional<CodePlace> place = {};
};

std::vector<PrintedLine> printedLinesOf(const Runner &runner)
{
    std::vector<PrintedLine> lines;
    const Trace *trace = runner.trace().get();
    const auto addOutside = [&](bool isBefore) {
        // The first rows of a large job are another run than the one that printed these.
        if (!runner.project() || (trace && runner.isLarge()))
            return;
        for (const DriverLine &line : runner.project()->console) {
            if ((line.afterJobs <= runner.shownJob()) == isBefore)
                lines.push_back({line.text, !trace ? -1 : isBefore ? 0 : trace->lastStep()});
        }
    };
    addOutside(true);
    if (trace) {
        for (const ConsoleLine &line : trace->console)
            lines.push_back({line.text, line.step, line.place});
    } else if (runner.largeRun()) {
        for (const QString &text : runner.largeRun()->console)
            lines.push_back({text});
    }
    addOutside(false);
    return lines;
}

class ConsoleModel : public QAbstractTableModel {
public:
    ConsoleModel(Workbench &workbench, QObject *parent) : QAbstractTableModel(parent), m_workbench(workbench) {}

    void reload()
    {
        beginResetModel();
        m_lines = printedLinesOf(m_workbench.runner());
        endResetModel();
    }

    [[nodiscard]] int stepAt(int row) const { return m_lines[row].step; }

    /// -1 if nothing has been printed by then.
    [[nodiscard]] int lastRowBy(int step) const
    {
        const auto isPrinted = [step](const PrintedLine &line) { return line.step <= step; };
        return static_cast<int>(std::partition_point(m_lines.begin(), m_lines.end(), isPrinted) - m_lines.begin()) - 1;
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return (section == 0 ? Message("ConsoleView", "Step") : Message("ConsoleView", "Printed")).text();
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const PrintedLine &line = m_lines[index.row()];
        const int step = m_workbench.player().step();
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? QVariant(line.step) : QVariant(line.text);
        if (role == Qt::ToolTipRole && !line.place)
            return plainToolTip(line.text);
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                Message("ConsoleView", "Printed by %1:\n%2").arg(nameOf(*line.place)).arg(line.text).text());
        if (role == Qt::ForegroundRole && (line.step > step || index.column() == 0))
            return m_workbench.preferences().theme().mutedText;
        if (role == Qt::BackgroundRole && line.step == step)
            return m_workbench.preferences().theme().accentWash;
        return {};
    }

private:
    Workbench &m_workbench;
    std::vector<PrintedLine> m_lines;
};

} // namespace

int consoleLineCount(const Runner &runner)
{
    return static_cast<int>(printedLinesOf(runner).size());
}

QWidget *consoleView(Workbench &workbench)
{
    auto *panel = new QWidget;
    auto *model = new ConsoleModel(workbench, panel);
    auto *view = new QTreeView;
    view->setObjectName(u"consoleLines"_s);
    setLook(view, WidgetLook::Code);
    view->setModel(model);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    view->header()->setResizeContentsPrecision(0);
    QLabel *note = plainLabel(WidgetLook::Muted);
    note->setWordWrap(true);
    note->setMargin(6);
    note->setAlignment(Qt::AlignTop);
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(note);
    layout->addWidget(view, 1);

    const Runner *runner = &workbench.runner();
    const auto reload = [=] {
        model->reload();
        const bool empty = model->rowCount() == 0;
        view->setHidden(empty);
        view->setColumnHidden(0, !runner->trace());
        view->setAccessibleName(Message("ResultsPanel", "Console").text());
        const bool isCut = runner->project() ? runner->project()->console.size() == ProjectTrace::maxConsoleLines
                                             : !runner->trace() && model->rowCount() == LargeRun::maxConsoleLines;
        note->setVisible(empty || isCut);
        note->setText((empty
                           ? Message("ConsoleView", "What the job's Java prints with System.out.println appears here.")
                           : Message("ConsoleView", "Only the first %1 lines are kept.").arg(LargeRun::maxConsoleLines))
                          .text());
    };
    keepTranslated(panel, reload);
    QObject::connect(runner, &Runner::resultChanged, panel, reload);

    Player *player = &workbench.player();
    QObject::connect(player, &Player::stepChanged, view, [view, model](int step) {
        view->scrollTo(model->index(model->lastRowBy(step), 1));
        view->viewport()->update();
    });
    const auto jump = [player, model](const QModelIndex &index) { player->jumpTo(model->stepAt(index.row())); };
    QObject::connect(view, &QTreeView::clicked, player, jump);
    QObject::connect(view, &QTreeView::activated, player, jump);
    return panel;
}

} // namespace shufflescope
