#include "app/window/project/data_questions.h"

#include "app/window/data/controls.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/question_dialog.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/session/worker_pool.h"
#include "app/window/style/list_box.h"
#include "app/window/style/notice.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace shufflescope {
namespace {

QStringList localFilesOf(const QDropEvent &event)
{
    QStringList files;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            files += url.toLocalFile();
    }
    return files;
}

class PathDialog : public QuestionDialog {
public:
    /// With no path, the user types one.
    PathDialog(Workbench &workbench, const Message &heading, const QString &path)
        : QuestionDialog(workbench, u"pathDialog"_s, heading), m_workbench(workbench), m_path(path)
    {
        setAcceptDrops(true);
        if (path.isEmpty())
            addPathField();
        body->addWidget(paragraph(Message("Project", "Choose it, or drop it here. The program can read it, but never "
                                                     "changes it."),
                                  WidgetLook::Muted));
        addChoosers();
        body->addSpacing(8);
        addRows();
        enableAnswers();
        connect(this, &QDialog::finished, this, [this] { m_workbench.document().setDialogWork({}); });
    }

    void reject() override
    {
        if (mayDiscardRows())
            QDialog::reject();
    }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override
    {
        // A move would let the file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(!m_path.isEmpty() && !localFilesOf(*event).isEmpty());
    }

    void dropEvent(QDropEvent *event) override
    {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        // The program that the drop comes from must not wait for the answer to a question.
        QMetaObject::invokeMethod(
            this, [this, files = localFilesOf(*event)] { takeFiles(files); }, Qt::QueuedConnection);
    }

private:
    void addPathField()
    {
        auto *field = new QLineEdit;
        nameControl(field, u"programPath"_s, Message("Project", "Path"));
        field->setPlaceholderText(u"hdfs://hdp01:9000/input"_s);
        field->setAcceptDrops(false);
        body->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, [this](const QString &path) {
            m_path = path.trimmed();
            noteTyping();
        });
        field->setFocus();
    }

    void addChoosers()
    {
        const QString first = m_workbench.document().job().project->sources.value(0);
        const QFileInfo source(first.isEmpty() || isBundled(first) ? QDir::homePath() : first);
        const QString start = source.isDir() ? source.filePath() : source.path();
        const auto files = [this, start] { takeFiles(QFileDialog::getOpenFileNames(this, m_path, start)); };
        const auto folder = [this, start] { takeFiles({QFileDialog::getExistingDirectory(this, m_path, start)}); };
        auto *row = new QHBoxLayout;
        body->addLayout(row);
        QPushButton *chooseFile =
            addButton(u"choosePathFile"_s, Message("Project", "Choose a file…"), WidgetLook::Primary, files, row);
        chooseFile->setDefault(true);
        m_choosers = {chooseFile, addButton(u"choosePathFolder"_s, Message("Project", "Choose a folder…"),
                                            WidgetLook::Plain, folder, row)};
        if (const std::vector<DataFile> own = likelyInputsOf(m_workbench); own.empty())
            row->addStretch();
        else
            row->addWidget(m_choosers.emplace_back(listOf(own)), 1);
    }

    QWidget *listOf(const std::vector<DataFile> &files)
    {
        auto *list = new ListBox;
        nameControl(list, u"ownFiles"_s, Message("Project", "A file of the project…"));
        list->addItem(list->accessibleName());
        for (const DataFile &file : files)
            list->addItem(QDir::toNativeSeparators(file.pathInProject));
        connect(list, &QComboBox::activated, this, [this, list, files](int index) {
            list->setCurrentIndex(0);
            if (index == 0 || !mayDiscardRows())
                return;
            if (const std::optional<Error> error = failureOf([&] { take(dataOf(files.at(index - 1))); }))
                showNotice(this, error->text());
        });
        return list;
    }

    void addRows()
    {
        m_rows->setPlainText(m_path.isEmpty() ? QString() : editableRowsAt(m_workbench, m_path));
        m_firstRows = rows();
        body->addWidget(paragraph(m_firstRows.isEmpty()
                                      ? Message("Project", "Or type or paste its rows:")
                                      : Message("Project", "Or change its rows. They are then kept in the job.")));
        body->addWidget(m_rows, 1);
        nameControl(m_rows, u"pathRows"_s, Message("Project", "Rows"));
        setLook(m_rows, WidgetLook::Code);
        m_rows->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_rows->setAcceptDrops(false);
        m_useRows = addButton(u"usePathRows"_s, Message("Project", "Use these rows"), WidgetLook::Plain,
                              [this] { take({.rows = rows()}); });
        connect(m_rows, &QPlainTextEdit::textChanged, this, &PathDialog::noteTyping);
    }

    [[nodiscard]] QString rows() const
    {
        // The plain text would lose no-break spaces.
        return m_rows->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    }

    [[nodiscard]] bool hasTypedRows() const { return !m_rows->document()->isEmpty() && rows() != m_firstRows; }

    void enableAnswers()
    {
        for (QWidget *chooser : m_choosers)
            chooser->setDisabled(m_path.isEmpty());
        m_useRows->setEnabled(!m_path.isEmpty() && hasTypedRows());
    }

    void noteTyping()
    {
        enableAnswers();
        DialogWork work;
        // Rows that have no path yet must survive a crash too.
        if (hasTypedRows())
            work.job = withDataAt(m_workbench, m_path.isEmpty() ? u"rows.txt"_s : m_path, {.rows = rows()});
        m_workbench.document().setDialogWork(std::move(work));
    }

    bool mayDiscardRows()
    {
        if (!hasTypedRows())
            return true;
        QMessageBox box(QMessageBox::Question, windowTitle(),
                        Message("Project", "Discard the rows that you typed?").text(),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setDefaultButton(QMessageBox::Cancel);
        return box.exec() == QMessageBox::Discard;
    }

    void takeFiles(const QStringList &files)
    {
        if (!files.value(0).isEmpty() && mayDiscardRows())
            take({files});
    }

    void take(const GivenData &data)
    {
        accept();
        m_workbench.document().edit(withDataAt(m_workbench, m_path, data));
    }

    Workbench &m_workbench;
    QString m_path;
    QString m_firstRows;
    QPlainTextEdit *m_rows = new QPlainTextEdit;
    std::vector<QWidget *> m_choosers;
    QPushButton *m_useRows = nullptr;
};

QStringList pathsThatTakeData(const Workbench &workbench)
{
    QStringList paths;
    for (const BoundPath &bound : knownPathsOf(workbench))
        paths += bound.path;
    // What comes from a .zip is in no binding.
    const auto &run = workbench.runner().project();
    return paths.isEmpty() && run && !run->jobs.empty() ? run->jobs.front().result.job.inputPaths : paths;
}

} // namespace

Message wordingOf(const PathQuestion &question)
{
    // A bare word, such as "in", would read as part of the sentence.
    const bool isWord = std::ranges::all_of(question.path, [](QChar unit) { return unit.isLetterOrNumber(); });
    return Message("Project", "%1 reads %2. Which file is that?")
        .arg(question.driver)
        .arg(isWord ? u'“' + question.path + u'”' : question.path);
}

void askForPath(Workbench &workbench, const PathQuestion &question)
{
    openOverWindow(new PathDialog(workbench, wordingOf(question), question.path), 42, 28);
}

void askForAnotherPath(Workbench &workbench)
{
    const Message heading = Message("Project", "Type a path as your program spells it. Which file is that?");
    openOverWindow(new PathDialog(workbench, heading, {}), 42, 28);
}

void offerData(Workbench &workbench, const GivenData &data, const std::function<void()> &startNewJob)
{
    const auto readAs = [&workbench, data](const QString &path) {
        workbench.document().edit(withDataAt(workbench, path, data));
    };
    const ProjectOutcome *run = workbench.runner().currentProject();
    if (const PathQuestion *question = run ? run->openQuestion() : nullptr)
        return readAs(question->path);
    const QStringList paths = pathsThatTakeData(workbench);
    if (!workbench.document().job().project || paths.isEmpty())
        return startNewJob();

    auto *dialog = new QuestionDialog(
        workbench, u"dataUseDialog"_s,
        Message("Project", "Should your project read this data? It takes the place of what is now at this path:"));
    auto *list = new QListWidget;
    nameControl(list, u"dataPaths"_s, Message("Project", "Path"));
    list->addItems(paths);
    list->setCurrentRow(0);
    dialog->body->addWidget(list);
    dialog->addButton(u"startNewJob"_s, Message("Project", "Start a new job with it"), WidgetLook::Plain,
                      [dialog, startNewJob] { dialog->acceptThen(startNewJob); });
    const auto read = [dialog, list, readAs] {
        dialog->accept();
        readAs(list->currentItem()->text());
    };
    dialog->addButton(u"readData"_s, Message("Project", "Read it"), WidgetLook::Primary, read)->setDefault(true);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, read);
    list->setFocus();
    openOverWindow(dialog, 38, 16);
}

} // namespace shufflescope
