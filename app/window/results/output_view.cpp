#include "app/window/results/output_view.h"

#include "app/window/inspection/inspection_feature.h"
#include "app/window/project/project_outcome.h"
#include "app/window/results/output_table.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/widgets.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace shufflescope {
namespace {

/// Hadoop puts the kind and the number of a task at the end of its files' names.
ShownPart partNamed(const QString &name, bool isText)
{
    static const QRegularExpression numbered(uR"(-(?:([mr])-)?(\d{5})(\.\w+)?\z)"_s);
    const QRegularExpressionMatch match = numbered.match(name);
    const int task = match.captured(2).toInt();
    const QString label = (match.captured(1) == u"m" ? u"M%1"_s : u"P%1"_s).arg(task);
    return {name,
            task,
            match.hasMatch() ? label : QString(),
            {},
            (isText ? Message("OutputView", "empty") : Message("OutputView", "not a text file")).text()};
}

std::vector<ShownPart> partsOf(const Trace &trace, const JobOutcome *ofProject)
{
    std::vector<ShownPart> parts;
    for (const OutputFileView &file : outputFilesOf(trace)) {
        if (file.name.isEmpty() && file.lines.empty())
            continue;
        ShownPart &part = parts.emplace_back(partNamed(file.name, file.unseen == 0));
        if (file.name.isEmpty())
            part.name = Message("OutputView", "given to the output format").text();
        for (const TracedOutputLine *line : file.lines)
            part.lines.push_back({line->text, line->call, line->step, line});
    }
    for (const UntracedFile &file : ofProject ? ofProject->untraced : std::vector<UntracedFile>()) {
        ShownPart &part = parts.emplace_back(partNamed(file.name, file.lines.has_value()));
        for (const QString &line : file.lines.value_or(QStringList()))
            part.lines.push_back({line});
    }
    return parts;
}

class OutputView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OutputView)

public:
    explicit OutputView(Workbench &workbench)
        : m_runner(workbench.runner()), m_player(workbench.player()), m_table(new OutputTable(workbench.preferences()))
    {
        m_table->setObjectName(u"outputLines"_s);
        m_part->setObjectName(u"outputPart"_s);
        m_page->setObjectName(u"outputPage"_s);
        m_note->setWordWrap(true);
        m_note->setMargin(3);
        auto *pager = new QHBoxLayout(m_pager);
        pager->setContentsMargins(3, 0, 3, 0);
        pager->addWidget(m_part, 1);
        pager->addWidget(m_page);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addWidget(m_pager);
        layout->addWidget(m_table, 1);
        layout->addWidget(whyButton(workbench), 0, Qt::AlignLeft);
        layout->addWidget(m_note);

        connect(&m_runner, &Runner::resultChanged, this, &OutputView::reload);
        connect(&m_player, &Player::stepChanged, m_table, &OutputTable::setStep);
        connect(m_table, &OutputTable::stepChosen, &m_player, &Player::jumpTo);
        connect(m_part, &QComboBox::activated, this, &OutputView::showPage);
        connect(m_page, &QSpinBox::valueChanged, this, &OutputView::showPage);
        keepTranslated(this, [this] {
            m_table->setAccessibleName(tr("Output by part file"));
            m_part->setAccessibleName(tr("Part file"));
            m_page->setAccessibleName(tr("Page"));
            m_page->setToolTip(tr("Page"));
            reload();
        });
    }

private:
    /// The table's context menu does the same.
    QPushButton *whyButton(Workbench &workbench)
    {
        QPushButton *button = namedButton(u"whyThisLine"_s, Message("OutputView", "Why is this here?"));
        connect(button, &QPushButton::clicked, this, [&workbench] { explainChosenLine(workbench); });
        auto *action = new QAction(m_table);
        connect(action, &QAction::triggered, button, &QPushButton::click);
        keepTranslated(m_table, [action] { action->setText(tr("Why is this here?")); });
        m_table->addAction(action);
        m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
        return button;
    }

    void reload()
    {
        const std::shared_ptr<const Trace> &trace = m_runner.trace();
        const std::shared_ptr<const LargeRun> &run = m_runner.largeRun();
        const bool isPaged = !trace && run && !run->partNames.isEmpty();
        m_pager->setVisible(isPaged);
        if (isPaged) {
            const int chosen = m_part->currentIndex();
            m_part->clear();
            m_part->addItems(run->partNames);
            m_part->setCurrentIndex(std::clamp(chosen, 0, m_part->count() - 1));
            return showPage();
        }
        m_table->setParts(trace ? partsOf(*trace, m_runner.isLarge() ? nullptr : m_runner.shownOutcome())
                                : std::vector<ShownPart>());
        m_table->setStep(m_player.step());
        if (!trace)
            return setNote(run ? tr("The job wrote no file in its output folder.")
                               : tr("The result appears here when the job has run."));
        if (!trace->failure && trace->reducers.empty())
            return setNote(
                tr("This job has no reducers, so each MapTask writes a file. Click a line to see it written."));
        setNote(trace->failure
                    ? tr("The job fails, so there is no _SUCCESS. Only ReduceTasks that finish keep their part files.")
                    : tr("Each band is one reduce call. Click a line to see it written."));
    }

    void showPage()
    {
        const LargeRun &run = *m_runner.largeRun();
        const int reducer = m_part->currentIndex();
        const qint64 lines = run.lineCount(reducer);
        const QSignalBlocker quiet(m_page);
        m_page->setRange(1, static_cast<int>(std::max<qint64>(0, lines - 1) / LargeRun::linesPerPage + 1));
        const qint64 page = m_page->value() - 1;
        ShownPart part = partNamed(run.partNames[reducer], !run.binaryParts.contains(run.partNames[reducer]));
        try {
            for (const QString &text : run.page(reducer, page))
                part.lines.push_back({text});
            const QLocale locale;
            setNote(tr("Page %1 of %2. Lines in this file: %3.")
                        .arg(locale.toString(page + 1), locale.toString(m_page->maximum()), locale.toString(lines)));
        } catch (const Error &error) {
            setNote(error.text());
        }
        m_table->setParts({std::move(part)});
        m_table->scrollToTop();
    }

    void setNote(const QString &text)
    {
        m_note->setText(m_runner.isStale() ? tr("This is the result of an earlier run.") : text);
        setLook(m_note, m_runner.isStale() ? WidgetLook::Danger : WidgetLook::Muted);
    }

    const Runner &m_runner;
    Player &m_player;
    OutputTable *m_table;
    QWidget *m_pager = new QWidget(this);
    ListBox *m_part = new ListBox;
    QSpinBox *m_page = new QSpinBox;
    QLabel *m_note = plainLabel(WidgetLook::Muted);
};

} // namespace

QWidget *outputView(Workbench &workbench)
{
    return new OutputView(workbench);
}

} // namespace shufflescope
