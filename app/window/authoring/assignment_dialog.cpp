#include "app/window/authoring/assignment_dialog.h"

#include "app/window/authoring/assignment_saving.h"
#include "app/window/authoring/changes_page.h"
#include "app/window/authoring/form_widgets.h"
#include "app/window/authoring/hidden_data_page.h"
#include "app/window/editor/code_edit.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/assignment_table.h"
#include "core/job/job_file.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTimer>

namespace shufflescope {
namespace {

/// All that is learnt by running an assignment as it stands.
struct TriedAssignment {
    std::vector<HiddenDataRun> hidden;
    Job copy;
    std::optional<Error> copyError;
    bool isSolved = false;
};

template <typename Work> std::optional<Error> errorOfWork(const Work &work)
{
    try {
        work();
        return {};
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        return error;
    }
}

TriedAssignment tryAssignment(const Solution &solution, const AssignmentSpec &assignment,
                              const Cancellation &cancellation)
{
    TriedAssignment tried;
    for (const HiddenData &data : assignment.hidden) {
        HiddenDataRun &run = tried.hidden.emplace_back();
        run.error = errorOfWork([&] { run.lines = outputOnHiddenData(solution, data, cancellation); });
    }
    tried.copyError = errorOfWork([&] {
        tried.copy = studentCopyOf(solution, assignment);
        tried.isSolved = isSolvedAsHandedOut(tried.copy, solution, cancellation);
    });
    return tried;
}

class AssignmentDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Authoring)

public:
    AssignmentDialog(Workbench &workbench, Solution solution)
        : QDialog(workbench.window()), m_workbench(workbench),
          m_solution(std::make_shared<const Solution>(std::move(solution))),
          m_assignment(workbench.document().job().assignment.value_or(newAssignmentFor(*m_solution))),
          m_before(m_assignment)
    {
        setObjectName(u"assignmentDialog"_s);
        setWindowTitle(tr("Make an assignment"));
        const auto edited = [this] { tryLater(); };
        m_hidden = new HiddenDataPage(*m_solution, m_assignment.hidden, edited);
        m_tabs->setObjectName(u"assignmentSteps"_s);
        m_tabs->addTab(newTextPage(), tr("1. Text"));
        m_tabs->addTab(newChangesPage(*m_solution, m_assignment, edited), tr("2. What may change"));
        m_tabs->addTab(m_hidden, tr("3. Hidden data"));
        m_tabs->addTab(newCopyPage(), tr("4. Students' copy"));

        QPushButton *cancel = namedButton(u"cancelAssignment"_s, Message("Authoring", "Cancel"));
        auto *foot = new QHBoxLayout;
        foot->addWidget(m_state, 1);
        foot->addWidget(cancel, 0, Qt::AlignBottom);
        foot->addWidget(m_main, 0, Qt::AlignBottom);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_tabs, 1);
        layout->addLayout(foot);
        for (QPushButton *button : findChildren<QPushButton *>())
            button->setAutoDefault(false);
        resize((QSize(48, 34) * fontMetrics().height()).boundedTo(workbench.window()->size()));

        m_main->setObjectName(u"assignmentNext"_s);
        setLook(m_main, WidgetLook::Primary);
        m_delay->setSingleShot(true);
        connect(m_delay, &QTimer::timeout, this, &AssignmentDialog::tryNow);
        connect(m_tabs, &QTabWidget::currentChanged, this, &AssignmentDialog::showState);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_main, &QPushButton::clicked, this, &AssignmentDialog::goOn);
        tryLater();
        m_title->setFocus();
    }

    void reject() override
    {
        if (m_assignment == m_before ||
            QMessageBox::question(this, windowTitle(), tr("Discard what you have entered for this assignment?"),
                                  QMessageBox::Discard | QMessageBox::Cancel,
                                  QMessageBox::Cancel) == QMessageBox::Discard)
            QDialog::reject();
    }

private:
    QWidget *newTextPage()
    {
        const QString language = languageToWriteIn(m_assignment.title);
        QComboBox *languages = newLanguageBox(language);
        m_title = new TextBox(u"assignmentTitle"_s, m_assignment.title, language, 1);
        auto *text = new TextBox(u"assignmentText"_s, m_assignment.text, language, 10);
        m_title->edited = text->edited = [this, text] {
            m_assignment.title = m_title->text();
            m_assignment.text = text->text();
            tryLater();
        };
        connect(languages, &QComboBox::currentIndexChanged, this, [this, languages, text] {
            for (TextBox *box : {m_title, text})
                box->setLanguage(languages->currentData().toString());
        });
        auto *page = new QWidget;
        auto *layout = new QVBoxLayout(page);
        layout->addWidget(paragraph(Message("Authoring", "The open job is your solution. You get two files: your own, "
                                                         "to mark with, and a copy for students that has no solution "
                                                         "and no hidden data.")));
        addLabelled(layout, tr("Language of the text"), languages);
        layout->setAlignment(languages, Qt::AlignLeft);
        languages->setMinimumWidth(10 * fontMetrics().height());
        addLabelled(layout, tr("Title"), m_title);
        addLabelled(layout, tr("What students should do"), text);
        layout->addWidget(paragraph(Message("Authoring", "One language is enough. A blank line starts a paragraph, "
                                                         "`backticks` mark code and **stars** mark bold."),
                                    WidgetLook::Muted));
        layout->addStretch();
        QScrollArea *area = scrollingColumn(page);
        area->setAccessibleName(tr("1. Text"));
        return area;
    }

    QWidget *newCopyPage()
    {
        auto *comments = new QCheckBox(tr("Keep my comments in the Java"));
        comments->setObjectName(u"keepComments"_s);
        comments->setChecked(m_assignment.handout.keepsComments);
        m_shownPart->setObjectName(u"copyPart"_s);
        m_shownPart->setAccessibleName(tr("Part of the copy"));
        m_shownPart->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_code->setObjectName(u"copyCode"_s);
        m_code->setAccessibleName(tr("4. Students' copy"));
        m_code->dress(m_workbench.preferences().theme(), m_workbench.preferences().zoom() * 13 / 16);
        m_code->setReadOnly(true);
        connect(m_shownPart, &QComboBox::activated, this, &AssignmentDialog::showCopy);
        connect(comments, &QCheckBox::toggled, this, [this](bool keeps) {
            m_assignment.handout.keepsComments = keeps;
            tryLater();
        });
        auto *head = new QHBoxLayout;
        head->addWidget(m_shownPart);
        head->addStretch();
        head->addWidget(comments);
        auto *page = new QWidget;
        auto *layout = new QVBoxLayout(page);
        layout->addWidget(paragraph(Message("Authoring", "This is all that students get. Read it before you save.")));
        layout->addLayout(head);
        layout->addWidget(m_code, 1);
        return page;
    }

    void tryLater()
    {
        m_runs->cancel();
        m_tried.reset();
        m_hidden->showRuns({});
        m_delay->start(300);
        showState();
    }

    void tryNow()
    {
        m_runs->start(
            [this, solution = m_solution,
             assignment = m_assignment](const Cancellation &cancellation) -> Background::Delivery {
                return [this, tried = tryAssignment(*solution, assignment, cancellation)] { take(tried); };
            },
            [this](const Error &error) {
                take({{}, {}, error});
            });
    }

    void take(const TriedAssignment &tried)
    {
        m_tried = tried;
        m_hidden->showRuns(tried.hidden);
        const int shown = std::max(0, m_shownPart->currentIndex());
        m_shownPart->clear();
        if (tried.copy.project) {
            for (const auto &[file, text] : tried.copy.project->sourceTexts)
                m_shownPart->addItem(file, text);
        }
        m_shownPart->addItem(tr("The whole file"),
                             QString::fromUtf8(jobToToml(tried.copy, QDir::root().filePath(u"copy.toml"_s))));
        m_shownPart->setCurrentIndex(std::min(shown, m_shownPart->count() - 1));
        showCopy();
        showState();
    }

    void showCopy()
    {
        m_code->setReadOnly(false);
        m_code->showCode(m_shownPart->currentData().toString());
        m_code->setReadOnly(true);
    }

    /// Why it cannot be saved; empty if it can. Requires m_tried.
    [[nodiscard]] QString obstacle() const
    {
        if (m_assignment.title.isEmpty())
            return tr("The assignment needs a title.");
        for (size_t index = 0; index < m_tried->hidden.size(); ++index) {
            if (m_tried->hidden[index].error)
                return tr("The hidden data “%1” cannot be used. Step 3 says why.").arg(m_assignment.hidden[index].name);
        }
        Job job = m_workbench.document().job();
        job.assignment = m_assignment;
        if (const std::optional<JobProblem> problem = findAssignmentProblem(job))
            return problem->message.text();
        if (m_tried->copyError) {
            return tr("The students' copy does not compile. Tick other parts in step 2.") + u'\n' +
                   m_tried->copyError->text();
        }
        return {};
    }

    [[nodiscard]] QString remarks() const
    {
        QStringList remarks = {tr("✓ The students' copy compiles.")};
        if (m_tried->isSolved)
            remarks += tr("But it already writes the right output, so students have nothing to do.");
        if (m_assignment.hidden.empty())
            remarks += tr("There is no hidden data.");
        if (!pathsReadBy(m_tried->copy).isEmpty())
            remarks += tr("Its data does not fit into a job file, and is copied to a folder beside it.");
        return remarks.join(u'\n');
    }

    [[nodiscard]] bool isAtLastStep() const { return m_tabs->currentIndex() == m_tabs->count() - 1; }

    void showState()
    {
        const QString reason = m_tried ? obstacle() : QString();
        m_main->setText(isAtLastStep() ? tr("Save both files…") : tr("Next"));
        m_main->setEnabled(!isAtLastStep() || (m_tried && reason.isEmpty()));
        setLook(m_state, !m_tried                                 ? WidgetLook::Muted
                         : reason.isEmpty() && !m_tried->isSolved ? WidgetLook::Success
                                                                  : WidgetLook::Danger);
        m_state->setText(!isAtLastStep()    ? QString()
                         : !m_tried         ? tr("Running the solution…")
                         : reason.isEmpty() ? remarks()
                                            : reason);
    }

    void goOn()
    {
        if (!isAtLastStep())
            m_tabs->setCurrentIndex(m_tabs->currentIndex() + 1);
        else if (saveAssignment(m_workbench, this, m_assignment, m_tried->copy))
            accept();
    }

    Workbench &m_workbench;
    std::shared_ptr<const Solution> m_solution;
    AssignmentSpec m_assignment;
    AssignmentSpec m_before;
    /// None until the assignment, as it now stands, has been tried.
    std::optional<TriedAssignment> m_tried;
    Background *m_runs = new Background(this);
    QTimer *m_delay = new QTimer(this);
    QTabWidget *m_tabs = new QTabWidget;
    TextBox *m_title = nullptr;
    HiddenDataPage *m_hidden = nullptr;
    QComboBox *m_shownPart = new QComboBox;
    CodeEdit *m_code = new CodeEdit(CodeEdit::Form::Page);
    QLabel *m_state = wrappingLabel(WidgetLook::Muted, u"assignmentState"_s);
    QPushButton *m_main = new QPushButton;
};

} // namespace

void showAssignmentDialog(Workbench &workbench, Solution solution)
{
    auto *dialog = new AssignmentDialog(workbench, std::move(solution));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace shufflescope
