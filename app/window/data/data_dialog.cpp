#include "app/window/data/data_dialog.h"

#include "app/window/data/controls.h"
#include "app/window/data/own_code.h"
#include "app/window/data/plan_page.h"
#include "app/window/data/table_draft.h"
#include "app/window/data/table_job.h"
#include "app/window/data/table_page.h"
#include "app/window/session/document.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>

namespace shufflescope {
namespace {

class DataDialog : public QDialog {
public:
    DataDialog(Workbench &workbench, const InputSpec &input, bool ofJob, DataStart start)
        : QDialog(workbench.window()), m_workbench(workbench), m_job(workbench.document().job()), m_ofJob(ofJob),
          m_draft(new TableDraft(input, ofJob, this)),
          m_table(new TablePage(m_draft, workbench.preferences(), ofJob ? m_job.sortRule() : std::vector<RuleTerm>()))
    {
        setObjectName(u"dataDialog"_s);
        m_pages->addWidget(m_table);
        m_pages->addWidget(m_plan);
        QPushButton *cancel = namedButton(u"dataCancel"_s, Message("Data", "Cancel"));
        auto *buttons = new QHBoxLayout;
        buttons->addWidget(m_back);
        buttons->addWidget(m_reuse);
        buttons->addStretch();
        for (QPushButton *button : {cancel, m_next, m_apply, m_finish})
            buttons->addWidget(button);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(12);
        column->addWidget(m_pages, 1);
        column->addLayout(buttons);
        for (QPushButton *button : {cancel, m_back, m_reuse, m_next, m_apply, m_finish})
            button->setAutoDefault(false);

        connect(cancel, &QPushButton::clicked, this, &DataDialog::reject);
        connect(m_back, &QPushButton::clicked, this, [this] { showPage(m_table); });
        connect(m_next, &QPushButton::clicked, this, [this] { onceReadable(&DataDialog::startPlan); });
        for (QPushButton *button : {m_apply, m_reuse})
            connect(button, &QPushButton::clicked, this, [this] { onceReadable(&DataDialog::applyToJob); });
        connect(m_finish, &QPushButton::clicked, this,
                [this] { m_plan->finish([this](const Job &job) { openJob(job); }); });
        connect(m_plan, &PlanPage::validityChanged, m_finish, &QWidget::setEnabled);
        connect(m_draft, &TableDraft::previewChanged, this, &DataDialog::showButtons);
        const auto noting = connect(m_draft, &TableDraft::changed, this, &DataDialog::noteTypedTable);
        connect(this, &QDialog::finished, this, [this, noting] {
            disconnect(noting);
            m_workbench.document().setDialogWork({});
        });
        noteTypedTable();
        keepTranslated(this, [this] {
            setWindowTitle(
                (m_ofJob ? Message("Data", "The job's data") : Message("Data", "A job for your data")).text());
        });
        showButtons();
        if (start == DataStart::Typing)
            m_table->startTyping();
        else if (start == DataStart::Generating)
            m_table->startGenerating();
    }

    /// Makes the table that the dialog was opened on count as typed, with the columns that the user gave it.
    void resume(const InputSpec &input)
    {
        m_draft->setText(input.text.value_or(QString()));
        m_draft->whenCurrent([this, columns = input.columns] {
            for (int index = 0; !m_ofJob && index < std::ssize(columns); ++index)
                m_draft->setColumn(index, columns[index]);
        });
    }

    void reject() override
    {
        if (m_table->mayDiscardData())
            QDialog::reject();
    }

protected:
    /// Enter in a field ends that field's edit, and not the page.
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || !focusWidget() || !focusWidget()->testAttribute(Qt::WA_InputMethodEnabled))
            QDialog::keyPressEvent(event);
    }

private:
    void noteTypedTable()
    {
        const InputSpec &input = m_draft->reading().input;
        const bool isUnsaved = input.text && !input.text->isEmpty() && !(m_ofJob && input == m_job.input);
        m_workbench.document().setDialogWork(isUnsaved ? DialogWork{.table = {{input, m_ofJob}}} : DialogWork());
    }

    [[nodiscard]] bool isReadable() const
    {
        return !m_draft->preview().error && (m_ofJob || m_draft->preview().rowCount > 0);
    }

    /// The present job on the draft's data, if it can run on that.
    [[nodiscard]] std::optional<Job> jobReadingDraft() const
    {
        if (m_job.project)
            return std::nullopt;
        return m_ofJob ? withEditedTable(m_job, m_draft->preview()) : withOtherTable(m_job, m_draft->preview());
    }

    void showButtons()
    {
        const bool planning = m_pages->currentWidget() == m_plan;
        const bool applies = m_ofJob && (m_draft->isBusy() || jobReadingDraft());
        m_back->setVisible(planning);
        m_finish->setVisible(planning);
        m_apply->setVisible(!planning && applies);
        m_next->setVisible(!planning && !applies);
        m_reuse->setVisible(!planning && !m_ofJob && isReadable() && jobReadingDraft());
        for (QPushButton *button : {m_apply, m_next})
            button->setEnabled(isReadable());
        (planning ? m_finish : applies ? m_apply : m_next)->setDefault(true);
    }

    void showPage(QWidget *page)
    {
        m_pages->setCurrentWidget(page);
        showButtons();
    }

    void onceReadable(void (DataDialog::*action)())
    {
        // This ends an edit that is still open, also where buttons take no focus.
        if (focusWidget())
            focusWidget()->clearFocus();
        m_draft->whenCurrent([this, action] {
            if (isVisible() && isReadable())
                (this->*action)();
        });
    }

    void startPlan()
    {
        m_plan->setPreview(m_draft->preview());
        showPage(m_plan);
    }

    void applyToJob()
    {
        if (const std::optional<Job> job = jobReadingDraft()) {
            m_workbench.document().edit(*job);
            accept();
        } else {
            startPlan();
        }
    }

    void openJob(const Job &planned)
    {
        std::optional<Job> job = withOwnCodeKept(Job(planned), m_workbench.document(), this);
        if (!job)
            return;
        if (m_ofJob) {
            // It stays the same file, so what the user wrote around the settings stays too.
            job->comment = m_job.comment;
            job->comments = m_job.comments;
            job->lesson = m_job.lesson;
            m_workbench.document().edit(*job);
        } else if (m_workbench.openJob(*job)) {
            m_workbench.document().markUnsaved();
        } else {
            return;
        }
        accept();
    }

    Workbench &m_workbench;
    const Job m_job;
    const bool m_ofJob;
    TableDraft *m_draft;
    TablePage *m_table;
    PlanPage *m_plan = new PlanPage;
    QStackedWidget *m_pages = new QStackedWidget;
    QPushButton *m_back = namedButton(u"dataBack"_s, Message("Data", "Back"));
    QPushButton *m_reuse = namedButton(u"dataReuse"_s, Message("Data", "Run the present job on this data"));
    QPushButton *m_next = namedButton(u"dataNext"_s, Message("Data", "Next: key and value"), WidgetLook::Primary);
    QPushButton *m_apply = namedButton(u"dataApply"_s, Message("Data", "Apply"), WidgetLook::Primary);
    QPushButton *m_finish = namedButton(u"dataFinish"_s, Message("Data", "Create the job"), WidgetLook::Primary);
};

constexpr int dialogWidth = 66;
constexpr int dialogHeight = 44;

} // namespace

void openNewDataDialog(Workbench &workbench, const InputSpec &input, DataStart start)
{
    openOverWindow(new DataDialog(workbench, input, false, start), dialogWidth, dialogHeight);
}

void openJobDataDialog(Workbench &workbench, DataStart start)
{
    openOverWindow(new DataDialog(workbench, workbench.document().job().input, true, start), dialogWidth, dialogHeight);
}

void reopenDataDialog(Workbench &workbench, const TypedTable &table)
{
    auto *dialog = new DataDialog(workbench, table.input, table.isOfJob, DataStart::Typing);
    dialog->resume(table.input);
    openOverWindow(dialog, dialogWidth, dialogHeight);
}

} // namespace shufflescope
