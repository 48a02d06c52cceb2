#include "app/window/data/fields_dialog.h"

#include "app/window/data/controls.h"
#include "app/window/data/emit_call.h"
#include "app/window/data/field_table.h"
#include "app/window/data/first_rows_run.h"
#include "app/window/session/document.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/choices.h"
#include "core/job/names.h"
#include "core/job/validation.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace shufflescope {
namespace {

/// The job's fields, and then the columns that could become fields.
std::vector<PlannedField> fieldsOf(const Job &job)
{
    std::vector<PlannedField> fields;
    for (const Field &field : job.key.fields)
        fields.push_back({field, FieldRole::AscendingKey});
    for (const Field &field : job.value.fields)
        fields.push_back({field, FieldRole::Value});
    for (const Column &column : job.input.columns) {
        if (job.mapJava.isEmpty() && !column.isSkipped() && job.key.indexOf(column.name) < 0 &&
            job.value.indexOf(column.name) < 0)
            fields.push_back({fieldFor(column, false), FieldRole::Unused});
    }
    return fields;
}

class FieldsDialog : public QDialog {
public:
    explicit FieldsDialog(Workbench &workbench)
        : QDialog(workbench.window()), m_document(workbench.document()), m_job(workbench.document().job()),
          m_fields(new FieldTable(hasMapCode() ? FieldTable::Mode::Free : FieldTable::Mode::Columns))
    {
        setObjectName(u"fieldsDialog"_s);
        m_fields->setFields(fieldsOf(m_job), hasMapCode() ? std::vector<Column>() : m_job.input.columns);
        auto *body = new QHBoxLayout;
        body->setSpacing(20);
        body->addLayout(newFieldColumn(), 5);
        body->addWidget(m_firstRows, 4);
        QPushButton *cancel = namedButton(u"fieldsCancel"_s, Message("Data", "Cancel"));
        auto *buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(m_apply);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(12);
        column->addLayout(body, 1);
        column->addLayout(buttons);
        m_apply->setDefault(true);

        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_apply, &QPushButton::clicked, this, [this, &workbench] {
            workbench.document().edit(editedJob());
            accept();
        });
        connect(this, &QDialog::finished, this, [this] { m_document.setDialogWork({}); });
        connect(m_fields, &FieldTable::edited, this, &FieldsDialog::showJob);
        connect(m_map, &QPlainTextEdit::textChanged, this, &FieldsDialog::showJob);
        for (QLineEdit *name : {m_keyClass, m_valueClass})
            connect(name, &QLineEdit::textEdited, this, &FieldsDialog::showJob);
        keepTranslated(this, [this] {
            setWindowTitle(Message("Data", "Key and value").text());
            showJob();
        });
    }

    void reject() override
    {
        QMessageBox box(QMessageBox::Question, windowTitle(),
                        Message("Data", "Discard the code that you typed?").text(),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
        if (!isCodeTyped() || box.exec() == QMessageBox::Discard)
            QDialog::reject();
    }

private:
    [[nodiscard]] bool hasMapCode() const { return !m_job.mapJava.isEmpty(); }

    [[nodiscard]] bool isCodeTyped() const { return m_map->document()->isUndoAvailable(); }

    QLayout *newFieldColumn()
    {
        QPushButton *add = namedButton(u"addField"_s, Message("Data", "+ Add a field"), WidgetLook::Link);
        add->setAutoDefault(false);
        connect(add, &QPushButton::clicked, this, &FieldsDialog::addField);
        m_keyClass->setText(m_job.key.className);
        m_valueClass->setText(m_job.value.className);
        auto *classes = new QHBoxLayout;
        addCaptioned(classes, Message("Data", "Class of the key"), m_keyClass, u"keyClass"_s);
        addCaptioned(classes, Message("Data", "Class of the value"), m_valueClass, u"valueClass"_s);
        nameControl(m_map, u"fieldsMapCode"_s, Message("Data", "Map code"));
        setLook(m_map, WidgetLook::Code);
        m_map->setTabChangesFocus(true);
        m_map->setPlainText(m_job.mapJava);

        auto *column = new QVBoxLayout;
        column->setSpacing(8);
        column->addWidget(paragraph(Message("Data", "Key and value"), WidgetLook::Title));
        column->addLayout(classes);
        column->addWidget(scrolled(m_fields), 3);
        column->addWidget(add, 0, Qt::AlignLeft);
        column->addWidget(m_emitHint);
        column->addWidget(m_map, 2);
        for (QWidget *widget : std::initializer_list<QWidget *>{add, m_emitHint, m_map}) {
            if (!hasMapCode())
                widget->hide();
        }
        return column;
    }

    void addField()
    {
        std::vector<PlannedField> fields = m_fields->fields();
        fields.push_back({{u"field%1"_s.arg(fields.size() + 1)}, FieldRole::Value});
        m_fields->setFields(fields);
        auto *name = m_fields->findChildren<QLineEdit *>().back();
        name->setFocus();
        name->selectAll();
        showJob();
    }

    [[nodiscard]] Shape shapeOf(FieldRole role, const QLineEdit *className) const
    {
        Shape shape;
        for (const PlannedField &planned : m_fields->fields()) {
            if (planned.role == role)
                shape.fields.push_back(planned.field);
        }
        shape.className = shape.fields.empty() ? QString() : className->text().trimmed();
        return shape;
    }

    [[nodiscard]] Job editedJob() const
    {
        Job job =
            withFields(m_job, shapeOf(FieldRole::AscendingKey, m_keyClass), shapeOf(FieldRole::Value, m_valueClass));
        job.mapJava = isCodeTyped() ? m_map->toPlainText() : mapCodeFollowingFields(m_job, job);
        return job;
    }

    void showMapCode()
    {
        const QSignalBlocker quiet(m_map);
        if (!isCodeTyped())
            m_map->setPlainText(editedJob().mapJava);
    }

    void showJob()
    {
        const Job job = editedJob();
        if (!isCodeTyped() && job.mapJava != m_map->toPlainText()) {
            // Queued, since the editor may be in the middle of an undo.
            QMetaObject::invokeMethod(this, &FieldsDialog::showMapCode, Qt::QueuedConnection);
        }
        m_keyClass->setPlaceholderText(job.keyClass());
        m_valueClass->setPlaceholderText(job.valueClass());
        const QStringList arguments = namesOf(job.key.fields) + namesOf(job.value.fields);
        m_emitHint->setText(
            Message("Data", "The map code fills the fields by calling emit(%1).").arg(arguments.join(u", ")).text());
        // Java that no longer compiles is let through, since the user has to go on and mend it.
        m_apply->setEnabled(!findJobProblem(job));
        m_firstRows->setJob(job);
        // A half-typed field may be more than a job file can spell, so then only the code is kept for recovery.
        Job kept = m_apply->isEnabled() ? job : m_job;
        kept.mapJava = job.mapJava;
        if (isVisible())
            m_document.setDialogWork(kept == m_job ? DialogWork() : DialogWork{.job = kept});
    }

    Document &m_document;
    const Job m_job;
    FieldTable *m_fields;
    QLineEdit *m_keyClass = new QLineEdit;
    QLineEdit *m_valueClass = new QLineEdit;
    QLabel *m_emitHint = wrappingLabel(WidgetLook::Muted);
    QPlainTextEdit *m_map = new QPlainTextEdit;
    FirstRowsRun *m_firstRows = new FirstRowsRun(FirstRowsRun::Sizing::AsGiven);
    QPushButton *m_apply = namedButton(u"fieldsApply"_s, Message("Data", "Apply"), WidgetLook::Primary);
};

} // namespace

void openFieldsDialog(Workbench &workbench)
{
    openOverWindow(new FieldsDialog(workbench), 66, 42);
}

} // namespace shufflescope
