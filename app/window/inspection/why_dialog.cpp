#include "app/window/inspection/why_dialog.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/trace/queries.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>
#include <deque>

namespace shufflescope {
namespace {

constexpr int rowsUnfoldedAtOnce = 2 * Provenance::longestList + 10;
constexpr qsizetype longestText = 200;

/// It is translated as it is shown, and has rows for its causes only once it has been opened.
class CauseItem : public QTreeWidgetItem {
public:
    CauseItem(Cause shown, Provenance &provenance) : cause(std::move(shown)), m_causes(provenance.causesOf(cause))
    {
        setChildIndicatorPolicy(m_causes.empty() ? DontShowIndicator : ShowIndicator);
    }

    [[nodiscard]] int causeCount() const { return childCount() + static_cast<int>(m_causes.size()); }
    void addCauses(Provenance &provenance)
    {
        for (Cause &inner : std::exchange(m_causes, {}))
            addChild(new CauseItem(std::move(inner), provenance));
    }

    /// Null if none of its rows stands out.
    [[nodiscard]] CauseItem *latestChild() const
    {
        for (int index = 0; index < childCount(); ++index) {
            if (auto *item = static_cast<CauseItem *>(child(index)); item->cause.isLatest)
                return item;
        }
        return nullptr;
    }

    [[nodiscard]] QString sentence() const
    {
        if (cause.text.isEmpty())
            return cause.title.text();
        return Message("Why", "%1:  %2").arg(cause.title).arg(cutShort(cause.text, longestText).simplified()).text();
    }

    [[nodiscard]] QVariant data(int column, int role) const override
    {
        if (role == Qt::DisplayRole)
            return sentence();
        if (role == Qt::FontRole && cause.kind == Cause::Kind::InputLine && treeWidget()) {
            QFont font = treeWidget()->font();
            font.setBold(true);
            return font;
        }
        return role == Qt::ToolTipRole ? plainToolTip(sentence()) : QTreeWidgetItem::data(column, role);
    }

    const Cause cause;

private:
    std::vector<Cause> m_causes;
};

std::vector<std::shared_ptr<const Trace>> tracesOf(const Runner &runner)
{
    if (!runner.project())
        return {runner.trace()};
    std::vector<std::shared_ptr<const Trace>> traces;
    // The first rows of a large job come from another run than the other jobs do.
    for (const JobOutcome &job : runner.project()->jobs)
        traces.push_back(runner.isLarge() ? nullptr : job.attempt.trace);
    traces.at(runner.shownJob()) = runner.trace();
    return traces;
}

} // namespace

WhyDialog::WhyDialog(Workbench &workbench)
    : InspectionDialog(workbench, u"whyDialog"_s, Message("Why", "Why is this here?"), {580, 400},
                       Qt::AlignRight | Qt::AlignBottom),
      m_tree(new QTreeWidget), m_detail(wrappingLabel(WidgetLook::Note, u"whyDetail"_s)),
      m_firstRows(
          paragraph(Message("Why", "This is the job on the first rows of its input only."), WidgetLook::Danger)),
      m_showStep(namedButton(u"whyStep"_s, Message("Why", "Show the step"), WidgetLook::Primary)),
      m_showBytes(namedButton(u"whyBytes"_s, Message("Why", "Its bytes")))
{
    m_tree->setObjectName(u"whyTree"_s);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_content->addWidget(m_firstRows);
    m_content->addWidget(m_tree, 1);
    m_content->addWidget(m_detail);
    m_content->addWidget(paragraph(Message("Why", "This follows the records. What your code keeps in its own fields "
                                                  "between calls, or reads from other files, is not followed."),
                                   WidgetLook::Muted));
    for (QPushButton *button : {m_showStep, m_showBytes}) {
        button->setAutoDefault(false);
        m_buttons->addWidget(button);
    }

    connect(m_tree, &QTreeWidget::itemExpanded, this, &WhyDialog::unfold);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &WhyDialog::followChoice);
    connect(m_tree, &QTreeWidget::itemActivated, this, &WhyDialog::showStep);
    connect(m_showStep, &QPushButton::clicked, this, &WhyDialog::showStep);
    connect(m_showBytes, &QPushButton::clicked, this,
            [this] { emit bytesWanted(m_provenance->trace(chosen()->job), chosen()->index); });
    connect(this, &QDialog::finished, this, [this] {
        m_tree->clear();
        m_provenance.reset();
    });
    keepTranslated(this, [this] {
        m_tree->setAccessibleName(Message("Why", "The way back to the input").text());
        m_tree->doItemsLayout();
        followChoice();
    });
}

void WhyDialog::openOn(const TracedOutputLine *line)
{
    const Runner &runner = m_workbench.runner();
    m_tree->clear();
    m_provenance.emplace(tracesOf(runner));
    const std::vector<OutputFileView> files = outputFilesOf(*runner.trace());
    const auto file = std::ranges::find_if(
        files, [&](const OutputFileView &other) { return std::ranges::count(other.lines, line) > 0; });
    if (file == files.end()) {
        return openWith(
            Message("Why", "The driver, a combiner or the program's own output format wrote this file, so which call "
                           "made this line cannot be known."));
    }
    const int job = runner.project() ? runner.shownJob() : 0;
    auto *root = new CauseItem(m_provenance->outputLine(job, file->name, *line), *m_provenance);
    m_tree->addTopLevelItem(root);
    unfold(root);
    // A doubt is the answer itself, and has to be read whole.
    auto *writer = static_cast<CauseItem *>(root->child(0));
    QTreeWidgetItem *answer = writer->cause.kind == Cause::Kind::Doubt ? writer : root;
    for (CauseItem *latest = writer->latestChild(); latest; latest = latest->latestChild())
        answer = latest;
    say({});
    m_firstRows->setVisible(runner.isLarge());
    openAbout(runner.trace());
    m_tree->setCurrentItem(answer);
    m_tree->setFocus();
}

void WhyDialog::unfold(QTreeWidgetItem *item)
{
    const QSignalBlocker quiet(m_tree);
    int rows = 0;
    for (std::deque<QTreeWidgetItem *> waiting = {item}; !waiting.empty(); waiting.pop_front()) {
        auto *next = static_cast<CauseItem *>(waiting.front());
        const bool isRange = next->cause.kind == Cause::Kind::Range && !next->cause.isLatest;
        const bool staysShut = isRange || rows + next->causeCount() > rowsUnfoldedAtOnce;
        if (next != item && staysShut)
            continue;
        rows += next->causeCount();
        next->addCauses(*m_provenance);
        next->setExpanded(true);
        const CauseItem *latest = next->latestChild();
        for (int index = 0; index < next->childCount(); ++index) {
            if (!latest || latest == next->child(index))
                waiting.push_back(next->child(index));
        }
    }
}

const Cause *WhyDialog::chosen() const
{
    const auto *item = static_cast<CauseItem *>(m_tree->currentItem());
    return item ? &item->cause : nullptr;
}

void WhyDialog::followChoice()
{
    const Cause *cause = chosen();
    m_showStep->setEnabled(cause && cause->step >= 0);
    m_showBytes->setEnabled(cause && cause->kind == Cause::Kind::Record);
    m_detail->setText(cause ? static_cast<CauseItem *>(m_tree->currentItem())->sentence() : QString());
}

void WhyDialog::showStep()
{
    if (!chosen() || chosen()->step < 0)
        return;
    const Cause cause = *chosen();
    m_workbench.runner().showJob(cause.job);
    Player &player = m_workbench.player();
    player.jumpTo(cause.step);
    player.follow(cause.kind == Cause::Kind::Record ? cause.index : -1);
}

} // namespace shufflescope
