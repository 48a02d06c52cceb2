#include "app/window/marking/marks_page.h"

#include "app/window/marking/marks_model.h"
#include "app/window/session/background.h"
#include "app/window/style/notice.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/marking/marks_file.h"
#include "core/storage/destination.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace shufflescope {
namespace {

/// A button would take & for the mark of a shortcut.
QString asButtonText(const QString &path)
{
    return QFileInfo(path).fileName().replace(u'&', u"&&"_s);
}

} // namespace

MarksPage::MarksPage(QWidget *parent) : QWidget(parent), m_model(new MarksModel(this)), m_worker(new Background(this))
{
    setObjectName(u"marksPage"_s);
    m_title = plainLabel(WidgetLook::Title);
    m_close = newButton(u"closeMarks"_s, &MarksPage::closeRequested);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_close);

    m_start = newButton(u"startMarking"_s, &MarksPage::start);
    setLook(m_start, WidgetLook::Primary);
    m_cancel = newButton(u"cancelMarking"_s, &MarksPage::stop);
    m_save = newButton(u"saveMarks"_s, &MarksPage::save);
    m_progress = new QProgressBar;
    m_progress->setObjectName(u"markingProgress"_s);
    m_progress->setTextVisible(false);
    auto *actions = new QHBoxLayout;
    actions->addWidget(m_start);
    actions->addWidget(m_cancel);
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    actions->addWidget(m_save);

    m_status = plainLabel();
    m_status->setObjectName(u"markingStatus"_s);
    m_rulesLabel = plainLabel(WidgetLook::Muted);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addLayout(newChoices());
    layout->addLayout(actions);
    for (QLabel *label : {m_status, m_rulesLabel}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label);
    }
    makeTable();
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    keepTranslated(this, [this] {
        m_title->setText(tr("Mark homework"));
        m_close->setText(tr("Close"));
        m_assignmentLabel->setText(tr("Assignment"));
        m_folderLabel->setText(tr("Submissions"));
        m_start->setText(tr("Mark"));
        m_cancel->setText(tr("Cancel"));
        m_save->setText(tr("Save the marks…"));
        m_table->setAccessibleName(tr("Marks"));
        m_progress->setAccessibleName(tr("Progress"));
        emit m_model->headerDataChanged(Qt::Horizontal, 0, MarksModel::ColumnCount - 1);
        refresh();
    });
}

MarksPage::~MarksPage()
{
    // Its work posts to this page.
    delete m_worker;
}

QPushButton *MarksPage::newButton(const QString &name, void (MarksPage::*act)())
{
    auto *button = new QPushButton;
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, act] { (this->*act)(); });
    return button;
}

QLayout *MarksPage::newChoices()
{
    m_assignmentLabel = plainLabel();
    m_folderLabel = plainLabel();
    m_assignmentButton = newButton(u"chooseAssignment"_s, &MarksPage::chooseAssignment);
    m_folderButton = newButton(u"chooseSubmissions"_s, &MarksPage::chooseFolder);
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const auto &[label, button] :
         {std::pair(m_assignmentLabel, m_assignmentButton), {m_folderLabel, m_folderButton}}) {
        setLook(button, WidgetLook::Field);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setBuddy(button);
        grid->addWidget(label, row, 0);
        grid->addWidget(button, row++, 1);
    }
    return grid;
}

void MarksPage::makeTable()
{
    m_table = new QTableView;
    m_table->setObjectName(u"marks"_s);
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(130);
    header->setSectionResizeMode(MarksModel::Passed, QHeaderView::ResizeToContents);
    header->setSectionResizeMode(MarksModel::FirstDifference, QHeaderView::Stretch);
    // Some systems send both for one click, but the first has hidden the page by then.
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_table, signal, this, [this](const QModelIndex &index) {
            if (isVisible())
                openRow(index.row());
        });
    }
}

void MarksPage::setAssignment(const Job &job, const QString &path)
{
    m_assignment = job;
    m_assignmentPath = path;
    refresh();
}

void MarksPage::chooseAssignment()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose the teacher's file of the assignment"), {},
                                                      tr("Job files (*.toml)"));
    if (path.isEmpty())
        return;
    if (const std::optional<Error> error = failureOf([&] { setAssignment(loadJob(path), path); }))
        showNotice(window(), error->text());
}

void MarksPage::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose the folder of submissions"), m_folder);
    if (!folder.isEmpty())
        m_folder = folder;
    refresh();
}

void MarksPage::post(const Cancellation &cancellation, std::function<void()> action)
{
    const auto unlessCancelled = [this, cancellation, action = std::move(action)] {
        if (cancellation.isRequested())
            return;
        action();
        refresh();
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

void MarksPage::start()
{
    m_model->start({});
    m_error.reset();
    m_rules = m_remark = {};
    m_sources = pathsReadBy(m_assignment) + hiddenPathsOf(m_assignment);
    m_isRunning = true;
    m_worker->start(
        [this, assignment = m_assignment, folder = m_folder](const Cancellation &cancellation) -> Background::Delivery {
            const std::vector<marking::Submission> submissions =
                marking::listSubmissions(folder, dataPathsOf(assignment));
            const marking::AnswerKey key = marking::answerKeyOf(assignment, cancellation);
            post(cancellation, [this, submissions, rules = describe(key.rules.back())] {
                m_model->start(submissions);
                m_rules = rules;
            });
            markClass(submissions, key, cancellation, [&](size_t row, const marking::Mark &mark) {
                post(cancellation, [this, row, mark] { m_model->setMark(static_cast<int>(row), mark); });
            });
            return [this] { stop(); };
        },
        [this](const Error &error) {
            m_error = error;
            stop();
        });
    refresh();
    m_table->setFocus();
}

void MarksPage::stop()
{
    m_worker->cancel();
    m_isRunning = false;
    refresh();
}

void MarksPage::save()
{
    const QString csv = tr("CSV table (*.csv)");
    QFileDialog dialog(this, tr("Save the marks"), QFileInfo(m_folder).dir().filePath(u"marks"_s));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("Excel workbook (*.xlsx)"), csv});
    dialog.setDefaultSuffix(u"xlsx"_s);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString &filter) { dialog.setDefaultSuffix(filter == csv ? u"csv"_s : u"xlsx"_s); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const std::optional<marking::MarksFormat> format = marking::marksFormatOf(path);
    if (!format)
        return showNotice(window(),
                          Message("Marking", "The name of the file of marks must end in .xlsx or .csv.").text());
    const std::optional<Error> error = failureOf([&] {
        const StagedOutput output({path, true, m_sources});
        const std::vector<Message> notes = saveMarks(m_model->marks(), *format, output);
        m_remark = Message("Marking", "The marks are saved as %1.").arg(QDir::toNativeSeparators(path));
        for (const Message &note : notes)
            showNotice(window(), note.text());
    });
    if (error)
        showNotice(window(), error->text());
    refresh();
}

void MarksPage::openRow(int row)
{
    const marking::Mark *found = m_model->markAt(row);
    if (!found)
        return;
    // Opening may ask a question, during which the table goes on changing.
    const marking::Mark mark = *found;
    m_remark = mark.job ? Message()
                        : Message("Marking", "There is no run of %1 to open. %2")
                              .arg(mark.student)
                              .arg(mark.differenceText().left(500));
    refresh();
    if (mark.job)
        emit runRequested(mark);
}

QString MarksPage::statusText() const
{
    const int marked = m_model->markedCount();
    const int all = m_model->rowCount();
    if (m_error)
        return m_error->text();
    if (m_isRunning)
        return all == 0 ? tr("Running the solution…") : tr("Marked %1 of %2…").arg(marked).arg(all);
    if (!m_remark.isEmpty())
        return m_remark.text();
    if (all == 0)
        return tr("The assignment is the solution, with its data. Each folder, .zip or job file among the submissions "
                  "is one student.");
    if (marked < all)
        return tr("Cancelled after %1 of %2. Mark again to get a list that can be saved.").arg(marked).arg(all);
    if (const int toCheck = m_model->toCheckCount(); toCheck > 0)
        return tr("Passed: %1 of %2. For you to check: %3. Click a student to see their run.")
            .arg(m_model->passedCount())
            .arg(all)
            .arg(toCheck);
    return tr("Passed: %1 of %2. Click a student to see their run.").arg(m_model->passedCount()).arg(all);
}

void MarksPage::refresh()
{
    const int all = m_model->rowCount();
    m_assignmentButton->setText(m_assignmentPath.isEmpty() ? tr("The job that you had open")
                                                           : asButtonText(m_assignmentPath));
    m_folderButton->setText(m_folder.isEmpty() ? tr("Choose a folder…") : asButtonText(m_folder));
    m_folderButton->setToolTip(m_folder.isEmpty() ? QString() : plainToolTip(QDir::toNativeSeparators(m_folder)));
    m_assignmentButton->setDisabled(m_isRunning);
    m_folderButton->setDisabled(m_isRunning);
    m_start->setDisabled(m_isRunning || m_folder.isEmpty());
    m_cancel->setVisible(m_isRunning);
    m_progress->setVisible(m_isRunning);
    m_progress->setMaximum(all);
    m_progress->setValue(m_model->markedCount());
    m_save->setEnabled(!m_isRunning && all > 0 && m_model->markedCount() == all);
    m_status->setText(statusText());
    setLook(m_status, m_error ? WidgetLook::Danger : WidgetLook::Plain);
    m_rulesLabel->setText(m_rules.text());
    m_rulesLabel->setHidden(m_rules.isEmpty());
}

} // namespace shufflescope
