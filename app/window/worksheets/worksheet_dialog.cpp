#include "app/window/worksheets/worksheet_dialog.h"

#include "app/render/worksheet/worksheet_pdf.h"
#include "app/window/export/export_places.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/session/samples.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/input/preview/preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace shufflescope {
namespace {

QSpinBox *numberField(const QString &name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

/// A row of the form. Its label names the first field.
void addFormRow(QFormLayout *form, const Message &title, std::initializer_list<QWidget *> fields)
{
    auto *row = new QHBoxLayout;
    for (QWidget *field : fields)
        row->addWidget(field, field == *fields.begin() ? 1 : 0);
    QLabel *label = plainLabel();
    label->setText(title.text());
    label->setBuddy(*fields.begin());
    form->addRow(label, row);
}

} // namespace

WorksheetDialog::WorksheetDialog(Workbench &workbench)
    : QDialog(workbench.window()), m_workbench(workbench), m_folder(startingFolder(workbench.document())),
      m_form(new QWidget), m_listPath(new QLineEdit), m_encoding(new QComboBox), m_students(new QListWidget),
      m_sheets(numberField(u"worksheetCount"_s, 1, WorksheetOptions::mostSheets, 1)),
      m_records(numberField(u"worksheetRecords"_s, WorksheetOptions::leastRecords, WorksheetOptions::mostRecords,
                            WorksheetOptions().records)),
      m_seed(numberField(u"worksheetSeed"_s, 0, INT_MAX, WorksheetOptions().seed)), m_path(new QLineEdit),
      m_notice(wrappingLabel(WidgetLook::Note, u"worksheetNotice"_s)), m_progress(new QProgressBar),
      m_open(namedButton(u"worksheetOpen"_s, Message("Worksheet", "Open the sheets"))), m_close(new QPushButton),
      m_start(namedButton(u"worksheetStart"_s, Message("Worksheet", "Make the sheets"), WidgetLook::Primary))
{
    setObjectName(u"worksheetDialog"_s);
    setWindowTitle(tr("Worksheets"));
    m_listPath->setObjectName(u"worksheetClass"_s);
    m_listPath->setPlaceholderText(tr("A text or CSV file, if the sheets are to have names"));
    m_encoding->setObjectName(u"worksheetEncoding"_s);
    m_encoding->addItem(tr("UTF-8 or GBK"), QString());
    for (const auto &[encoding, title] : offeredEncodings())
        m_encoding->addItem(title.text(), encoding);
    m_students->setObjectName(u"worksheetStudents"_s);
    m_path->setObjectName(u"worksheetPath"_s);
    m_path->setText(
        QDir::toNativeSeparators(QDir(m_folder).filePath(workbench.document().baseName() + u"-worksheets.pdf"_s)));
    m_close->setObjectName(u"worksheetClose"_s);
    arrange();
    showStatus({});

    connect(m_listPath, &QLineEdit::textChanged, this, &WorksheetDialog::readList);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &WorksheetDialog::readList);
    connect(m_path, &QLineEdit::textChanged, this, &WorksheetDialog::readList);
    connect(m_open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(sheetsPath())); });
    connect(m_close, &QPushButton::clicked, this, &WorksheetDialog::reject);
    connect(m_start, &QPushButton::clicked, this, &WorksheetDialog::start);
    connect(&m_task, &ExportTask::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_task, &ExportTask::finished, this, &WorksheetDialog::showOutcome);
}

void WorksheetDialog::reject()
{
    if (m_task.isRunning())
        m_task.cancel();
    else
        QDialog::reject();
}

void WorksheetDialog::arrange()
{
    QPushButton *browseList = namedButton(u"worksheetBrowseClass"_s, Message("ExportDialog", "Browse…"));
    QPushButton *browseSheets = namedButton(u"worksheetBrowse"_s, Message("ExportDialog", "Browse…"));
    connect(browseList, &QPushButton::clicked, this, &WorksheetDialog::browseForList);
    connect(browseSheets, &QPushButton::clicked, this, &WorksheetDialog::browseForSheets);
    for (QPushButton *button : {browseList, browseSheets, m_open, m_close})
        button->setAutoDefault(false);
    m_start->setDefault(true);
    m_progress->setRange(0, ExportTask::progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_notice->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *form = new QFormLayout(m_form);
    form->setContentsMargins({});
    addFormRow(form, Message("Worksheet", "Class list"), {m_listPath, browseList});
    addFormRow(form, Message("Worksheet", "Encoding"), {m_encoding});
    addFormRow(form, Message("Worksheet", "Students"), {m_students});
    addFormRow(form, Message("Worksheet", "Number of sheets"), {m_sheets});
    addFormRow(form, Message("Worksheet", "Records on a sheet"), {m_records});
    addFormRow(form, Message("Worksheet", "Seed"), {m_seed});
    addFormRow(form, Message("Worksheet", "File"), {m_path, browseSheets});
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_open);
    buttons->addWidget(m_progress, 1);
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_start);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(paragraph(Message("Worksheet", "A4 sheets to work by hand: partitions, a spill, the groups and "
                                                     "the output. Each has other data, and another seed changes it "
                                                     "all. The answer key is a second file."),
                                WidgetLook::Muted));
    layout->addWidget(m_form, 1);
    layout->addWidget(m_notice);
    layout->addLayout(buttons);
    const int em = fontMetrics().height();
    resize(QSize(34 * em, 27 * em).boundedTo(screen()->availableSize() * 0.92));
}

QString WorksheetDialog::pathIn(const QLineEdit *field) const
{
    return field->text().trimmed().isEmpty() ? QString() : typedPath(field->text(), m_folder);
}

QString WorksheetDialog::sheetsPath() const
{
    const QString path = pathIn(m_path);
    return path.endsWith(u".pdf", Qt::CaseInsensitive) ? path : path + u".pdf"_s;
}

void WorksheetDialog::browseForList()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a class list"), m_folder);
    if (!path.isEmpty())
        m_listPath->setText(QDir::toNativeSeparators(path));
}

void WorksheetDialog::browseForSheets()
{
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), sheetsPath(), u"*.pdf"_s, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void WorksheetDialog::readList()
{
    m_hasWritten = false;
    m_class.reset();
    m_students->clear();
    if (pathIn(m_listPath).isEmpty())
        return showStatus({});
    const std::optional<Error> error =
        failureOf([&] { m_class = readClassList(pathIn(m_listPath), m_encoding->currentData().toString()); });
    if (!m_class)
        return showStatus({Message::verbatim(error ? error->text() : QString())}, true);
    for (const QString &student : m_class->students)
        m_students->addItem(u"%1.  "_s.arg(m_students->count() + 1) + student);
    m_sheets->setValue(m_students->count());
    showStatus(m_class->notes);
}

void WorksheetDialog::showStatus(const std::vector<Message> &sentences, bool isFailure)
{
    QStringList lines;
    for (const Message &sentence : sentences)
        lines += sentence.text();
    m_notice->setText(lines.join(u'\n'));
    m_notice->setVisible(!lines.isEmpty());
    setLook(m_notice, isFailure ? WidgetLook::Warning : WidgetLook::Note);

    const bool isBusy = m_task.isRunning();
    const bool namesList = !pathIn(m_listPath).isEmpty();
    m_form->setEnabled(!isBusy);
    m_encoding->setEnabled(namesList);
    m_students->setEnabled(namesList);
    m_sheets->setEnabled(!namesList);
    m_progress->setVisible(isBusy);
    m_open->setVisible(m_hasWritten && !isBusy);
    m_close->setText(isBusy ? tr("Cancel") : tr("Close"));
    m_start->setEnabled(!isBusy && !pathIn(m_path).isEmpty() && (m_class || !namesList));
}

void WorksheetDialog::start()
{
    // The list may have been saved again since it was shown.
    readList();
    if (!m_start->isEnabled())
        return;
    const Document &document = m_workbench.document();
    QStringList sources = {document.path(), pathIn(m_listPath)};
    sources.removeAll(QString());
    WorksheetFiles files{{sheetsPath(), false, sources}, {keyPathFor(sheetsPath()), false, sources}};
    for (Destination *file : {&files.sheets, &files.key}) {
        file->overwrite = QFileInfo::exists(file->path);
        if (file->overwrite && !confirmReplacing(this, file->path))
            return;
    }
    WorksheetOptions chosen{m_class ? m_class->students : QStringList(m_sheets->value(), QString()), m_seed->value(),
                            m_records->value()};
    if (m_workbench.runner().shownOutcome())
        chosen.job = m_workbench.runner().shownJob();
    m_task.start([job = document.job(), title = printedTitleOf(document), chosen,
                  files](const Cancellation &cancellation, const std::function<void(double)> &report) {
        WorksheetOptions options = chosen;
        options.cancellation = cancellation;
        options.progress = report;
        return exportWorksheets(job, title, options, files);
    });
    m_progress->setValue(0);
    m_close->setFocus();
    showStatus({});
}

void WorksheetDialog::showOutcome(const ExportTask::Outcome &outcome)
{
    m_hasWritten = !outcome.error;
    if (outcome.error && outcome.error->kind == Error::Kind::Cancelled)
        return showStatus({Message("ExportDialog", "Cancelled. Nothing was written.")});
    if (outcome.error)
        return showStatus({Message("ExportDialog", "Nothing was written. %1").arg(outcome.error->text())}, true);
    rememberFolderOf(sheetsPath());
    std::vector<Message> sentences = {Message("Worksheet", "Sheets: %1, in %2. The answer key is in %3.")
                                          .arg(m_sheets->value())
                                          .arg(QFileInfo(sheetsPath()).fileName())
                                          .arg(QFileInfo(keyPathFor(sheetsPath())).fileName())};
    sentences.insert(sentences.end(), outcome.notes.begin(), outcome.notes.end());
    showStatus(sentences);
}

} // namespace shufflescope
