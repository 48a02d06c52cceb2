#include "app/window/authoring/changes_page.h"

#include "app/window/authoring/form_widgets.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace shufflescope {
namespace {

class ChangesPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Authoring)

public:
    ChangesPage(const Solution &solution, AssignmentSpec &assignment, std::function<void()> edited)
        : m_solution(solution), m_assignment(assignment), m_edited(std::move(edited))
    {
        const bool isProject = solution.packed.job.project.has_value();
        QLabel *intro = wrappingLabel();
        intro->setText(isProject ? tr("Tick the files that students may change, and under each the code that they "
                                      "must write. That code is taken out of their copy. They get all the rest.")
                                 : tr("Tick the parts that students may change. Those parts are reset in their copy. "
                                      "They get all the rest."));
        m_tree->setObjectName(u"mayChange"_s);
        m_tree->setAccessibleName(tr("What may change"));
        m_tree->setColumnCount(2);
        m_tree->setHeaderHidden(true);
        m_tree->setRootIsDecorated(isProject);
        m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        m_isFree->setObjectName(u"anyProgram"_s);
        m_isFree->setChecked(assignment.mayChange.empty() && assignment.mayChangeFiles.isEmpty());
        fillTree(m_isFree->isChecked() ? newAssignmentFor(solution) : assignment);

        auto *rules = new QFormLayout;
        rules->addRow(tr("Number of ReduceTasks"), newRuleBox(u"freeReducers"_s, assignment.freeReducers,
                                                              tr("Any number is right"), tr("As in the solution")));
        rules->addRow(tr("Order of the lines"), newRuleBox(u"orderCounts"_s, assignment.orderCounts,
                                                           tr("As in the solution"), tr("Any order is right")));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(intro);
        layout->addWidget(m_tree, 1);
        layout->addWidget(m_isFree);
        layout->addLayout(rules);

        connect(m_tree, &QTreeWidget::itemChanged, this, &ChangesPage::takeTicks);
        connect(m_isFree, &QCheckBox::toggled, this, &ChangesPage::takeTicks);
        showEffects();
    }

private:
    static Qt::CheckState tick(bool isOn) { return isOn ? Qt::Checked : Qt::Unchecked; }
    static bool isTicked(const QTreeWidgetItem *item) { return item->checkState(0) == Qt::Checked; }

    void fillTree(const AssignmentSpec &ticked)
    {
        for (const auto &[file, pieces] : m_solution.pieces) {
            auto *item = m_files.emplace_back(new QTreeWidgetItem(m_tree, {file}));
            item->setCheckState(0, tick(mayChangeFile(ticked, m_solution, file)));
            for (const CodePiece &piece : pieces)
                (new QTreeWidgetItem(item, {piece.name}))
                    ->setCheckState(0, tick(isLeftToStudents(m_assignment.handout, file, piece)));
        }
        const JobPart first = m_solution.packed.job.project ? JobPart::Maps : JobPart::Map;
        for (int index = static_cast<int>(first); index <= static_cast<int>(JobPart::MergeFactor); ++index) {
            const auto part = static_cast<JobPart>(index);
            m_parts[part] = new QTreeWidgetItem(m_tree, {labelOf(part)});
            m_parts[part]->setCheckState(0, tick(std::ranges::count(ticked.mayChange, part) > 0));
        }
        m_tree->expandAll();
    }

    QComboBox *newRuleBox(const QString &name, std::optional<bool> &rule, const QString &yes, const QString &no)
    {
        auto *box = new QComboBox;
        box->setObjectName(name);
        box->addItems({tr("Decide from the solution"), yes, no});
        box->setCurrentIndex(!rule ? 0 : *rule ? 1 : 2);
        connect(box, &QComboBox::currentIndexChanged, this, [this, &rule](int index) {
            rule = index == 0 ? std::nullopt : std::optional(index == 1);
            m_edited();
        });
        return box;
    }

    void takeTicks()
    {
        m_assignment.mayChange.clear();
        m_assignment.mayChangeFiles.clear();
        m_assignment.handout.isEmptied.clear();
        for (const QTreeWidgetItem *file : m_files) {
            if (isTicked(file) && !m_isFree->isChecked())
                m_assignment.mayChangeFiles += file->text(0);
            const std::vector<CodePiece> &pieces = m_solution.pieces.at(file->text(0));
            for (int index = 0; index < file->childCount(); ++index) {
                // The file names only what differs from the default.
                if (const bool isEmptied = isTicked(file->child(index)); isEmptied == pieces[index].isRoutine)
                    m_assignment.handout.isEmptied[{file->text(0), pieces[index].name}] = isEmptied;
            }
        }
        for (const auto &[part, item] : m_parts) {
            if (isTicked(item) && !m_isFree->isChecked())
                m_assignment.mayChange.push_back(part);
        }
        showEffects();
        m_edited();
    }

    /// With nothing ticked, a file says that anything may change, and so the page says that too.
    void showEffects()
    {
        const QSignalBlocker quiet(m_tree);
        const bool isFree = m_assignment.mayChange.empty() && m_assignment.mayChangeFiles.isEmpty();
        for (QTreeWidgetItem *file : m_files) {
            const bool mayChange = isFree || isTicked(file);
            file->setText(1, mayChange ? tr("may change") : tr("given"));
            for (int index = 0; index < file->childCount(); ++index) {
                QTreeWidgetItem *piece = file->child(index);
                piece->setDisabled(!mayChange);
                piece->setText(1, mayChange && isTicked(piece) ? tr("students write it") : tr("given"));
            }
        }
        for (const auto &[part, item] : m_parts)
            item->setText(1, isFree || isTicked(item) ? tr("may change") : tr("given"));
        m_tree->viewport()->update();
    }

    const Solution &m_solution;
    AssignmentSpec &m_assignment;
    std::function<void()> m_edited;
    QTreeWidget *m_tree = new QTreeWidget;
    std::vector<QTreeWidgetItem *> m_files;
    std::map<JobPart, QTreeWidgetItem *> m_parts;
    QCheckBox *m_isFree = new QCheckBox(tr("Anything may change: also accept a program that a student writes anew"));
};

} // namespace

QWidget *newChangesPage(const Solution &solution, AssignmentSpec &assignment, std::function<void()> edited)
{
    return new ChangesPage(solution, assignment, std::move(edited));
}

} // namespace shufflescope
