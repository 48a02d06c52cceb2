#include "app/window/project/project_questions.h"

#include "app/window/data/controls.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>

namespace shufflescope {
namespace {

bool isSamePath(const QString &a, const QString &b)
{
    return java::FileSystem::normalPath(a) == java::FileSystem::normalPath(b);
}

Job withBinding(const Workbench &workbench, const BoundPath &bound)
{
    Job job = workbench.document().job();
    std::vector<BoundPath> &files = job.project->files;
    // The job's `input` would win over the answer, so it becomes a binding like any other.
    if (const auto &run = workbench.runner().project()) {
        const auto given = std::ranges::find(run->result.boundOnTheWay, job.project->input, &BoundPath::file);
        if (given != run->result.boundOnTheWay.end()) {
            std::erase_if(files, [&](const BoundPath &each) { return isSamePath(each.path, given->path); });
            files.push_back(*given);
            job.project->input.clear();
        }
    }
    const auto old =
        std::ranges::find_if(files, [&](const BoundPath &each) { return isSamePath(each.path, bound.path); });
    if (old == files.end())
        files.push_back(bound);
    else
        *old = bound;
    return job;
}

/// A heading, what the caller adds to `body`, and a row of buttons.
class Question : public QDialog {
public:
    Question(Workbench &workbench, const QString &name, const Message &heading) : QDialog(workbench.window())
    {
        setObjectName(name);
        setWindowTitle(u"ShuffleScope"_s);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(paragraph(heading, WidgetLook::Heading));
        layout->addLayout(body, 1);
        layout->addLayout(m_buttons);
        m_buttons->addStretch();
        addButton(u"cancelQuestion"_s, Message("Project", "Cancel"), WidgetLook::Plain, [this] { reject(); });
        // The answer would be about another job.
        connect(&workbench.document(), &Document::loaded, this, &QDialog::reject);
    }

    QPushButton *addButton(const QString &name, const Message &text, WidgetLook look, std::function<void()> click,
                           QBoxLayout *row = nullptr)
    {
        QPushButton *button = namedButton(name, text, look);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, std::move(click));
        (row ? row : m_buttons)->addWidget(button);
        return button;
    }

    QVBoxLayout *body = new QVBoxLayout;

private:
    QHBoxLayout *m_buttons = new QHBoxLayout;
};

class PathDialog : public Question {
public:
    PathDialog(Workbench &workbench, const PathQuestion &question)
        : Question(workbench, u"pathDialog"_s, wordingOf(question)), m_workbench(workbench), m_path(question.path)
    {
        setAcceptDrops(true);
        const ProjectSpec &spec = *workbench.document().job().project;
        const QFileInfo source(spec.sources.value(0, QDir::homePath()));
        const QString start = source.isDir() ? source.filePath() : source.path();

        auto *choices = new QHBoxLayout;
        const auto chooseFile = [this, start] { takeFile(QFileDialog::getOpenFileName(this, m_path, start)); };
        const auto chooseFolder = [this, start] { takeFile(QFileDialog::getExistingDirectory(this, m_path, start)); };
        addButton(u"choosePathFile"_s, Message("Project", "Choose a file…"), WidgetLook::Primary, chooseFile, choices)
            ->setDefault(true);
        addButton(u"choosePathFolder"_s, Message("Project", "Choose a folder…"), WidgetLook::Plain, chooseFolder,
                  choices);
        choices->addStretch();
        body->addWidget(paragraph(Message("Project", "Choose it, or drop it here. The program can read it, but never "
                                                     "changes it."),
                                  WidgetLook::Muted));
        body->addLayout(choices);
        body->addSpacing(8);
        body->addWidget(paragraph(Message("Project", "Or type or paste its rows:")));
        body->addWidget(m_rows, 1);

        nameControl(m_rows, u"pathRows"_s, Message("Project", "Rows"));
        setLook(m_rows, WidgetLook::Code);
        m_rows->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_rows->setAcceptDrops(false);
        for (const BoundPath &bound : spec.files) {
            if (bound.text && isSamePath(bound.path, m_path))
                m_rows->setPlainText(*bound.text);
        }
        QPushButton *use = addButton(u"usePathRows"_s, Message("Project", "Use these rows"), WidgetLook::Plain, [this] {
            accept();
            m_workbench.document().edit(withBinding(m_workbench, typed()));
        });
        use->setDisabled(m_rows->document()->isEmpty());
        connect(m_rows, &QPlainTextEdit::textChanged, this, [this, use] {
            use->setDisabled(m_rows->document()->isEmpty());
            m_workbench.document().setDialogWork({.job = withBinding(m_workbench, typed())});
        });
        connect(this, &QDialog::finished, this, [this] { m_workbench.document().setDialogWork({}); });
    }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override
    {
        const QList<QUrl> urls = event->mimeData()->urls();
        // A move would let the file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(urls.size() == 1 && urls.front().isLocalFile());
    }

    void dropEvent(QDropEvent *event) override
    {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        takeFile(event->mimeData()->urls().value(0).toLocalFile());
    }

private:
    [[nodiscard]] BoundPath typed() const
    {
        // The plain text would lose no-break spaces.
        return {m_path, {}, m_rows->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n')};
    }

    void takeFile(const QString &file)
    {
        if (file.isEmpty())
            return;
        accept();
        bindFile(m_workbench, m_path, file);
    }

    Workbench &m_workbench;
    QString m_path;
    QPlainTextEdit *m_rows = new QPlainTextEdit;
};

} // namespace

Message wordingOf(const PathQuestion &question)
{
    return Message("Project", "%1 reads %2. Which file is that?").arg(question.driver).arg(question.path);
}

void bindFile(Workbench &workbench, const QString &path, const QString &file)
{
    // Only its own name tells Hadoop that a file is packed.
    const bool needsName = file.endsWith(u".gz") && !path.endsWith(u".gz");
    const BoundPath bound{needsName ? path + u'/' + QFileInfo(file).fileName() : path, QDir::cleanPath(file)};
    workbench.document().edit(withBinding(workbench, bound));
}

void askForPath(Workbench &workbench, const PathQuestion &question)
{
    openOverWindow(new PathDialog(workbench, question), 42, 26);
}

void askForDriver(Workbench &workbench, const QStringList &drivers)
{
    auto *dialog = new Question(workbench, u"driverDialog"_s,
                                Message("Project", "This project has several drivers. Which one do you want to run?"));
    auto *list = new QListWidget;
    nameControl(list, u"driverChoices"_s, Message("Project", "Driver"));
    list->addItems(drivers);
    list->setCurrentRow(0);
    dialog->body->addWidget(list);
    dialog->addButton(u"runDriver"_s, Message("Project", "Run it"), WidgetLook::Primary, [dialog] { dialog->accept(); })
        ->setDefault(true);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&workbench, list] {
        Job job = workbench.document().job();
        job.project->main = list->currentItem()->text();
        workbench.document().edit(std::move(job));
    });
    list->setFocus();
    openOverWindow(dialog, 38, 22);
}

void askForEncoding(Workbench &workbench, const std::vector<EncodingOffer> &offers,
                    const std::function<void(const QString &encoding)> &take)
{
    auto *dialog = new Question(
        workbench, u"encodingDialog"_s,
        Message("Project", "This Java was saved in another encoding. Pick the one in which its text reads rightly."));
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    for (const EncodingOffer &offer : offers) {
        const int row = grid->rowCount();
        QPushButton *button = namedButton(u"use"_s + offer.encoding, offer.title, WidgetLook::Field);
        button->setAccessibleDescription(offer.line);
        button->setDefault(&offer == &offers.front());
        auto *sample = new ElidedLabel;
        sample->setObjectName(u"sample"_s + offer.encoding);
        sample->setText(offer.line);
        grid->addWidget(button, row, 0);
        grid->addWidget(sample, row, 1);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, take, encoding = offer.encoding] {
            dialog->accept();
            // Taking it may ask about unsaved work, and meanwhile this dialog is deleted.
            QMetaObject::invokeMethod(
                dialog->parent(), [take, encoding] { take(encoding); }, Qt::QueuedConnection);
        });
    }
    dialog->body->addLayout(grid);
    dialog->body->addStretch();
    openOverWindow(dialog, 52, 24);
}

} // namespace shufflescope
