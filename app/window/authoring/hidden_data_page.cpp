#include "app/window/authoring/hidden_data_page.h"

#include "app/window/authoring/form_widgets.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace shufflescope {
namespace {

QString firstRowsOf(const Job &job)
{
    const bool hasFile = job.project && !job.project->files.empty();
    return (hasFile ? job.project->files.front().text : job.input.text).value_or(QString()).section(u'\n', 0, 2);
}

} // namespace

HiddenDataPage::HiddenDataPage(const Solution &solution, std::vector<HiddenData> &sets, std::function<void()> edited)
    : m_solution(solution), m_sets(sets), m_edited(std::move(edited)), m_list(new QListWidget),
      m_remove(namedButton(u"removeHidden"_s, Message("Authoring", "Remove"))), m_name(new QLineEdit),
      m_inputs(new ListBox), m_files(wrappingLabel(WidgetLook::Note, u"hiddenFiles"_s)),
      m_rows(newRowsEdit(u"hiddenRows"_s)), m_verdict(wrappingLabel(WidgetLook::Plain, u"hiddenVerdict"_s)),
      m_output(newRowsEdit(u"hiddenOutput"_s))
{
    m_list->setObjectName(u"hiddenSets"_s);
    m_list->setAccessibleName(tr("Hidden data"));
    m_list->setFixedWidth(11 * fontMetrics().height());
    QPushButton *add = namedButton(u"addHidden"_s, Message("Authoring", "Add a set"));
    auto *left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    left->addWidget(add);
    left->addWidget(m_remove);
    auto *columns = new QHBoxLayout;
    columns->addLayout(left);
    columns->addWidget(m_editor = newEditor(), 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(paragraph(Message("Authoring", "Marking also runs each submission on these sets, which students "
                                                     "never see. Put in what catches a lucky answer: ties, negative "
                                                     "numbers, extremes.")));
    layout->addLayout(columns, 1);

    connect(add, &QPushButton::clicked, this, &HiddenDataPage::addSet);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const int row = m_list->currentRow();
        delete m_list->takeItem(row);
        m_sets.erase(m_sets.begin() + row);
        m_edited();
        showSet();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &HiddenDataPage::showSet);
    for (const HiddenData &set : sets)
        m_list->addItem(set.name);
    m_list->setCurrentRow(0);
    showSet();
}

QWidget *HiddenDataPage::newEditor()
{
    m_name->setObjectName(u"hiddenName"_s);
    m_name->setAccessibleName(tr("Name of the set"));
    m_inputs->setObjectName(u"hiddenInput"_s);
    m_inputs->setAccessibleName(tr("Input that it replaces"));
    m_rows->setAccessibleName(tr("Rows"));
    m_rows->setPlaceholderText(tr("Type or paste rows in the form of the job's own:") + u'\n' +
                               firstRowsOf(m_solution.packed.job));
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setAccessibleName(tr("Output of the solution"));
    QPushButton *choose = namedButton(u"chooseHidden"_s, Message("Authoring", "Choose files…"));
    auto *head = new QHBoxLayout;
    head->addWidget(m_name, 1);
    head->addWidget(m_inputs, 1);
    head->addWidget(choose);

    auto *editor = new QWidget;
    auto *layout = new QVBoxLayout(editor);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(m_files);
    layout->addWidget(m_rows, 3);
    layout->addWidget(m_verdict);
    layout->addWidget(m_output, 2);

    connect(choose, &QPushButton::clicked, this, &HiddenDataPage::chooseFiles);
    connect(m_inputs, &QComboBox::activated, this, &HiddenDataPage::showData);
    connect(m_rows, &QPlainTextEdit::textChanged, this, [this] {
        m_files->hide();
        setData({}, m_rows->toPlainText());
    });
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        current()->name = name.trimmed();
        m_edited();
    });
    return editor;
}

HiddenData *HiddenDataPage::current() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_sets) ? &m_sets[row] : nullptr;
}

void HiddenDataPage::addSet()
{
    QString name;
    for (size_t number = m_sets.size() + 1; name.isEmpty() || std::ranges::count(m_sets, name, &HiddenData::name) > 0;)
        name = tr("Test %1").arg(number++);
    m_sets.push_back({name});
    m_list->addItem(name);
    m_edited();
    m_list->setCurrentRow(m_list->count() - 1);
    m_rows->setFocus();
}

void HiddenDataPage::chooseFiles()
{
    QFileDialog dialog(this, tr("Choose hidden data"));
    dialog.setFileMode(m_inputs->currentData().toString().isEmpty() ? QFileDialog::ExistingFiles
                                                                    : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted)
        return;
    setData(dialog.selectedFiles(), {});
    showData();
}

void HiddenDataPage::setData(const QStringList &files, const QString &rows)
{
    HiddenData &set = *current();
    const std::optional<QString> text = rows.isEmpty() ? std::nullopt : std::optional(rows);
    if (const QString path = m_inputs->currentData().toString(); path.isEmpty()) {
        set.files = files;
        set.text = text;
    } else {
        std::erase_if(set.paths, [&](const BoundPath &bound) { return bound.path == path; });
        if (text || !files.isEmpty())
            set.paths.push_back({path, files.value(0), text});
    }
    m_edited();
}

void HiddenDataPage::showSet()
{
    const HiddenData *set = current();
    m_editor->setEnabled(set != nullptr);
    m_remove->setEnabled(set != nullptr);
    m_name->setText(set ? set->name : QString());
    showInputs();
    showData();
    showRun();
}

void HiddenDataPage::showInputs()
{
    QStringList roots;
    for (const marking::GivenFile &file : m_solution.packed.data)
        roots += file.root;
    // The files of one folder may be the tables of a join, so each can be replaced by itself.
    QStringList tables;
    for (const marking::GivenFile &file : m_solution.packed.data) {
        if (m_solution.packed.job.project && file.root == roots.front() && roots.count(file.root) > 1)
            tables += file.source.path;
    }
    roots = roots.mid(0, 1) + tables + roots;
    roots.removeDuplicates();
    m_inputs->clear();
    m_inputs->addItem(roots.isEmpty() ? QString() : roots.takeFirst(), QString());
    const HiddenData *set = current();
    for (const BoundPath &bound : set ? set->paths : std::vector<BoundPath>()) {
        m_inputs->addItem(bound.path, bound.path);
        roots.removeAll(java::FileSystem::normalPath(bound.path));
    }
    for (const QString &root : std::as_const(roots))
        m_inputs->addItem(root, root);
    if (set && (!set->paths.empty() || !tables.isEmpty()) && !set->text && set->files.isEmpty())
        m_inputs->setCurrentIndex(1);
    m_inputs->setVisible(m_inputs->count() > 1);
}

void HiddenDataPage::showData()
{
    QStringList files;
    QString rows;
    const QString path = m_inputs->currentData().toString();
    if (const HiddenData *set = current(); set && path.isEmpty()) {
        files = set->files;
        rows = set->text.value_or(QString());
    } else if (set) {
        if (const auto bound = std::ranges::find(set->paths, path, &BoundPath::path); bound != set->paths.end()) {
            files = bound->text ? QStringList() : QStringList(bound->file);
            rows = bound->text.value_or(QString());
        }
    }
    const QSignalBlocker quiet(m_rows);
    m_rows->setPlainText(rows);
    m_files->setText(tr("From %1. Rows that you type take their place.").arg(files.join(u", ")));
    m_files->setVisible(!files.isEmpty());
}

void HiddenDataPage::showRuns(std::vector<HiddenDataRun> runs)
{
    m_runs = std::move(runs);
    for (int row = 0; row < m_list->count(); ++row) {
        const QString mark = m_runs.empty() ? u"…"_s : m_runs[row].error ? u"×"_s : u"✓"_s;
        m_list->item(row)->setText(mark + u' ' + m_sets[row].name);
    }
    showRun();
}

void HiddenDataPage::showRun()
{
    constexpr int mostLines = 200;
    const int row = m_list->currentRow();
    if (row < 0 || row >= std::ssize(m_runs)) {
        setLook(m_verdict, WidgetLook::Muted);
        m_verdict->setText(row < 0 ? QString() : tr("Running the solution…"));
        m_output->clear();
        return;
    }
    const HiddenDataRun &run = m_runs[row];
    setLook(m_verdict, run.error ? WidgetLook::Danger : WidgetLook::Success);
    m_verdict->setText(run.error ? tr("× This set cannot be used.")
                                 : tr("✓ The solution runs. Lines that it writes: %1").arg(run.lines.size()));
    m_output->setLineWrapMode(run.error ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_output->setPlainText(run.error ? run.error->text() : QString::fromUtf8(run.lines.mid(0, mostLines).join('\n')));
}

} // namespace shufflescope
