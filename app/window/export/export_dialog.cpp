#include "app/window/export/export_dialog.h"

#include "app/render/ffmpeg.h"
#include "app/window/export/export_places.h"
#include "app/window/export/picture_panel.h"
#include "app/window/export/result_preview.h"
#include "app/window/export/web_page_panel.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/same_run.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace shufflescope {
namespace {

/// The index into exportChoices() of an item of the list, or of the choice under a heading.
constexpr int choiceRole = Qt::UserRole;

template <typename Widget> Widget *named(const QString &name, Widget *widget)
{
    widget->setObjectName(name);
    return widget;
}

ExportTask::Work resultWork(const Job &job, int shownJob, ExportFormat format, const Destination &destination)
{
    return [=](const Cancellation &cancellation, const std::function<void(double)> &report) {
        const auto progress = [&](const Progress &run) { report((run.ofMaps + run.ofReducers) / 2); };
        if (!job.project)
            return exportJob(job, format, destination, {.cancellation = cancellation, .progress = progress});
        const Project project(*job.project, cancellation);
        return exportProject(project, shownJob, format,
                             {destination.path, destination.overwrite, destination.sources + filesReadBy(project)},
                             {.cancellation = cancellation,
                              .progress = [&](const SubmittedJob &, const Progress &run) { progress(run); }});
    };
}

ExportTask::Work pictureWork(const std::shared_ptr<const Trace> &trace, PictureFormat format,
                             const Destination &destination, const RenderOptions &options)
{
    return [=](const Cancellation &cancellation, const std::function<void(double)> &report) {
        RenderOptions running = options;
        running.cancellation = cancellation;
        running.progress = report;
        renderTrace(*trace, format, destination, running);
        return std::vector<Message>();
    };
}

/// What an export may neither replace nor add to.
QStringList protectedPathsOf(const Workbench &workbench)
{
    const Job &job = workbench.document().job();
    QStringList paths = pathsReadBy(job);
    // Another file in a project's folder does no harm.
    if (job.project)
        paths.removeIf(
            [&](const QString &path) { return job.project->sources.contains(path) && QFileInfo(path).isDir(); });
    if (const auto &project = workbench.runner().project()) {
        for (const BoundPath &bound : project->result.boundOnTheWay)
            paths += bound.file;
    }
    return paths;
}

Message inputChangedNote()
{
    return Message("ExportDialog", "The data has changed on disk, so the job was run again.");
}

} // namespace

ExportDialog::ExportDialog(Workbench &workbench)
    : QDialog(workbench.window()), m_workbench(workbench), m_folder(startingFolder(workbench.document())),
      m_list(named(u"exportChoices"_s, new QListWidget)), m_title(plainLabel(WidgetLook::Title)),
      m_description(wrappingLabel(WidgetLook::Muted)), m_resultPreview(named(u"exportPreview"_s, new QPlainTextEdit)),
      m_picture(new PicturePanel({workbench.preferences().theme(), workbench.player().followed()})),
      m_webPage(new WebPagePanel(workbench)), m_notice(wrappingLabel(WidgetLook::Note, u"exportNotice"_s)),
      m_firstRows(namedButton(u"exportFirstRows"_s, Message("ExportDialog", "Animate the first rows"))),
      m_pathLabel(plainLabel()), m_path(named(u"exportPath"_s, new QLineEdit)),
      m_browse(namedButton(u"exportBrowse"_s, Message("ExportDialog", "Browse…"))),
      m_progress(named(u"exportProgress"_s, new QProgressBar)),
      m_copy(namedButton(u"exportCopy"_s, Message("ExportDialog", "Copy to the clipboard"))),
      m_showFolder(namedButton(u"exportShowFolder"_s, Message("ExportDialog", "Show the folder"))),
      m_close(named(u"exportClose"_s, new QPushButton)),
      m_export(namedButton(u"exportStart"_s, Message("ExportDialog", "Export")))
{
    setObjectName(u"exportDialog"_s);
    workbench.runner().rerunIfInputChanged();
    fillList();
    arrange();
    m_path->setText(QDir::toNativeSeparators(QDir(m_folder).filePath(workbench.document().baseName())));
    choose();
    keepTranslated(this, [this] { setTexts(); });

    Runner *runner = &workbench.runner();
    for (const auto signal : {&Runner::started, &Runner::resultChanged, &Runner::finished})
        connect(runner, signal, this, &ExportDialog::refreshPreview);
    connect(m_list, &QListWidget::currentRowChanged, this, &ExportDialog::choose);
    m_webPage->whenSubjectChanges(this, [this] { refreshControls(); });
    connect(m_path, &QLineEdit::textChanged, this, [this] { setStatus({}); });
    connect(m_firstRows, &QPushButton::clicked, runner, [runner] { runner->animateFirstRows(true); });
    connect(m_browse, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copyPicture);
    connect(m_showFolder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_exportedPath).path())); });
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &ExportDialog::startExport);
    connect(&m_task, &ExportTask::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_task, &ExportTask::finished, this, &ExportDialog::showOutcome);
}

void ExportDialog::reject()
{
    if (m_task.isRunning())
        m_task.cancel();
    else
        QDialog::reject();
}

void ExportDialog::fillList()
{
    for (int index = 0; index < std::ssize(exportChoices()); ++index) {
        if (!exportChoices()[index].group.isEmpty()) {
            auto *heading = new QListWidgetItem(m_list);
            heading->setData(choiceRole, index);
            heading->setFlags(Qt::NoItemFlags);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
        }
        (new QListWidgetItem(m_list))->setData(choiceRole, index);
    }
    m_list->setCurrentRow(1);
}

void ExportDialog::arrange()
{
    const int em = fontMetrics().height();
    m_list->setFixedWidth(10 * em);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_resultPreview->setReadOnly(true);
    m_resultPreview->setTabChangesFocus(true);
    m_resultPreview->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_resultPreview->setTabStopDistance(6 * em);
    setLook(m_resultPreview, WidgetLook::Code);
    m_pathLabel->setBuddy(m_path);
    m_progress->setRange(0, ExportTask::progressSteps);
    m_progress->setTextVisible(false);
    setLook(m_export, WidgetLook::Primary);
    for (QPushButton *button : {m_firstRows, m_browse, m_copy, m_showFolder, m_close})
        button->setAutoDefault(false);
    m_export->setDefault(true);

    auto *destination = new QHBoxLayout;
    destination->addWidget(m_pathLabel);
    destination->addWidget(m_path, 1);
    destination->addWidget(m_browse);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_firstRows, m_copy, m_showFolder})
        buttons->addWidget(button);
    buttons->addWidget(m_progress, 1);
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_export);
    auto *details = new QVBoxLayout;
    details->addWidget(m_title);
    details->addWidget(m_description);
    details->addWidget(m_resultPreview, 1);
    details->addWidget(m_picture, 1);
    details->addWidget(m_webPage, 1);
    details->addLayout(destination);
    details->addWidget(m_notice);
    details->addLayout(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(em / 2);
    layout->addWidget(m_list);
    layout->addSpacing(em / 4);
    layout->addLayout(details, 1);
    resize(QSize(45 * em, 29 * em).boundedTo(screen()->availableSize() * 0.92));
}

void ExportDialog::setTexts()
{
    setWindowTitle(tr("Export"));
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem *item = m_list->item(row);
        const ExportChoice &listed = exportChoices()[item->data(choiceRole).toInt()];
        item->setText((item->flags() == Qt::NoItemFlags ? listed.group : listed.title).text());
    }
    m_list->setAccessibleName(tr("What to export"));
    m_resultPreview->setAccessibleName(tr("Preview"));
    m_progress->setAccessibleName(tr("Progress"));
    refreshControls();
}

const ExportChoice &ExportDialog::choice() const
{
    return exportChoices()[m_list->currentItem()->data(choiceRole).toInt()];
}

std::shared_ptr<const Trace> ExportDialog::currentTrace() const
{
    const Runner &runner = m_workbench.runner();
    const std::shared_ptr<const Trace> &trace = m_workbench.player().trace();
    // A large job's first rows are traced before its long run ends, and hold even if that run is cancelled.
    const bool isSettled = runner.isLarge() || (!runner.isRunning() && !runner.error());
    const Job &job = m_workbench.document().job();
    if (job.project)
        return trace && runner.currentProject() && trace->job.project == job.project ? trace : nullptr;
    return trace && isSettled && isSameButForTour(trace->job, job) ? trace : nullptr;
}

Message ExportDialog::obstacle() const
{
    if (choice().isWebPage() && m_webPage->exportsLesson())
        return {};
    const Runner &runner = m_workbench.runner();
    const std::shared_ptr<const Trace> trace = currentTrace();
    const std::optional<Error> &error = trace && !runner.isLarge() ? trace->failure : runner.error();
    if (error && !runner.isRunning() && error->kind != Error::Kind::Cancelled) {
        if (error->kind != Error::Kind::JobFailed)
            return Message("ExportDialog", "The job has an error. Fix it first: %1").arg(error->text());
        if (choice().result() && *choice().result() != ExportFormat::Hadoop)
            return Message("ExportDialog", "The job fails, so it has no result: %1").arg(error->text());
    }
    if (!choice().picture())
        return {};
    if (!trace) {
        return runner.isLarge()
                   ? Message("ExportDialog", "This job is too large to animate, but its first rows can be.")
                   : Message("ExportDialog", "The job has not run to its end yet.");
    }
    return isVideo(*choice().picture()) ? whyNoVideo() : Message();
}

QString ExportDialog::chosenPath() const
{
    const QString path = typedPath(m_path->text(), m_folder);
    const QString suffix = u'.' + QFileInfo(choice().ending).suffix();
    return choice().isFolder() || path.endsWith(suffix, Qt::CaseInsensitive) ? path : path + suffix;
}

void ExportDialog::choose()
{
    QString path = m_path->text();
    const QString suffix = u'.' + QFileInfo(m_ending).suffix();
    path.chop(path.endsWith(m_ending) ? m_ending.size() : path.endsWith(suffix) ? suffix.size() : 0);
    m_ending = choice().ending;
    m_path->setText(path + m_ending);
    if (const PictureFormat *format = choice().picture())
        m_picture->setFormat(*format);
    refreshPreview();
}

void ExportDialog::refreshPreview()
{
    const bool isPicture = choice().picture() != nullptr;
    m_picture->setJobOf(m_workbench);
    m_picture->setStep(isPicture ? currentTrace() : nullptr, m_workbench.player().moment().to,
                       m_workbench.player().tour());
    m_resultPreview->setPlainText(
        !choice().result() || !obstacle().isEmpty()
            ? QString()
            : previewOf(std::get<ExportFormat>(choice().format), m_workbench.document().job(), m_workbench.runner()));
    m_picture->setVisible(isPicture);
    m_webPage->setVisible(choice().isWebPage());
    m_resultPreview->setVisible(choice().result() != nullptr);
    refreshControls();
}

void ExportDialog::refreshControls()
{
    const PictureFormat *picture = choice().picture();
    const bool isBusy = m_task.isRunning();
    const Message blocked = obstacle();
    const bool showsLargeJob = picture && m_workbench.runner().isLarge();
    m_title->setText(choice().title.text());
    m_description->setText(choice().description.text());
    m_pathLabel->setText(choice().isFolder() ? tr("New folder") : tr("File"));
    m_close->setText(isBusy ? tr("Cancel") : tr("Close"));

    QStringList notice;
    for (const Message &sentence : blocked.isEmpty() ? m_status : std::vector{blocked})
        notice.append(sentence.text());
    if (showsLargeJob && currentTrace())
        notice.append(
            tr("The picture shows the job on its first rows only: %1 of them.").arg(currentTrace()->lines.size()));
    m_notice->setText(notice.join(u'\n'));
    m_notice->setVisible(!notice.isEmpty());
    setLook(m_notice, m_statusIsFailure || !blocked.isEmpty() ? WidgetLook::Warning : WidgetLook::Note);

    for (QWidget *input : std::initializer_list<QWidget *>{m_list, m_picture, m_webPage, m_path, m_browse})
        input->setEnabled(!isBusy);
    m_progress->setVisible(isBusy);
    m_firstRows->setVisible(showsLargeJob && !currentTrace());
    m_copy->setVisible(picture && isStill(*picture) && blocked.isEmpty() && !isBusy);
    m_showFolder->setVisible(!m_exportedPath.isEmpty() && !isBusy);
    m_export->setEnabled(!isBusy && blocked.isEmpty() && !m_path->text().trimmed().isEmpty());
}

void ExportDialog::setStatus(std::vector<Message> sentences, bool isFailure)
{
    m_status = std::move(sentences);
    m_statusIsFailure = isFailure;
    refreshControls();
}

void ExportDialog::browse()
{
    const QFileInfo proposed(chosenPath());
    QString path;
    if (!choice().isFolder()) {
        path = QFileDialog::getSaveFileName(this, tr("Export to a file"), proposed.filePath(),
                                            u"*."_s + proposed.suffix(), nullptr, QFileDialog::DontConfirmOverwrite);
    } else if (const QString parent =
                   QFileDialog::getExistingDirectory(this, tr("Choose where the new folder goes"), proposed.path());
               !parent.isEmpty()) {
        path = QDir(parent).filePath(proposed.fileName());
    }
    if (!path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void ExportDialog::copyPicture()
{
    const RenderOptions options = m_picture->options();
    QGuiApplication::clipboard()->setImage(
        slideImage(*currentTrace(), stillOf(*currentTrace(), options.excerpt), options.look, options.size));
    setStatus({Message("ExportDialog", "The picture is on the clipboard.")});
}

void ExportDialog::startExport()
{
    const QString path = chosenPath();
    const bool exists = QFileInfo::exists(path);
    if ((exists && !confirmReplacing(this, path)) || !obstacle().isEmpty())
        return;
    // The preview must follow the data that is exported. A picture has to wait for that run, and be looked at anew.
    m_hasInputChanged = m_workbench.runner().rerunIfInputChanged();
    if (m_hasInputChanged && choice().picture())
        return setStatus({inputChangedNote()});
    const Document &document = m_workbench.document();
    Destination destination{path, exists, protectedPathsOf(m_workbench)};
    if (!document.path().isEmpty())
        destination.sources.append(document.path());
    const PictureFormat *picture = choice().picture();
    m_task.start(picture                ? pictureWork(currentTrace(), *picture, destination, m_picture->options())
                 : choice().isWebPage() ? m_webPage->work(destination)
                                        : resultWork(document.job(), m_workbench.runner().shownJob(),
                                                     std::get<ExportFormat>(choice().format), destination));
    m_exportedPath = path;
    m_progress->setValue(0);
    m_close->setFocus();
    setStatus({});
}

void ExportDialog::showOutcome(const ExportTask::Outcome &outcome)
{
    if (outcome.error) {
        m_exportedPath.clear();
        const bool wasCancelled = outcome.error->kind == Error::Kind::Cancelled;
        setStatus({wasCancelled ? Message("ExportDialog", "Cancelled. Nothing was written.")
                                : Message("ExportDialog", "Nothing was written. %1").arg(outcome.error->text())},
                  !wasCancelled);
        return;
    }
    rememberFolderOf(m_exportedPath);
    // The input's notes come first and may be many; the window shows those elsewhere.
    constexpr qsizetype mostNotes = 4;
    std::vector<Message> sentences = {
        Message("ExportDialog", "Exported %1.").arg(QFileInfo(m_exportedPath).fileName())};
    sentences.insert(sentences.end(), outcome.notes.end() - std::min<qsizetype>(mostNotes, std::ssize(outcome.notes)),
                     outcome.notes.end());
    if (m_workbench.runner().rerunIfInputChanged())
        sentences.push_back(Message("ExportDialog", "The data changed on disk during the export. Export it again."));
    else if (m_hasInputChanged)
        sentences.push_back(inputChangedNote());
    setStatus(sentences);
}

} // namespace shufflescope
