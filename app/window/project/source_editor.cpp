#include "app/window/project/source_editor.h"

#include "app/window/editor/code_edit.h"
#include "app/window/project/project_outcome.h"
#include "app/window/project/source_edits.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QUndoStack>

namespace shufflescope {
namespace {

/// The file's name, with as many of its folders as tell it from the others.
QString shortNameOf(const QString &path, const QMultiHash<QString, QString> &pathsByName)
{
    const QStringList namesakes = pathsByName.values(path.section(u'/', -1));
    for (int names = 1; names <= path.count(u'/'); ++names) {
        const QString end = path.section(u'/', -names);
        if (std::ranges::count_if(namesakes, [&](const QString &other) { return other.endsWith(u'/' + end); }) == 1)
            return end;
    }
    return path;
}

const CodePart &partThatDecides(const JobOutline &outline, CodePlace place)
{
    if (place == CodePlace::Partition)
        return outline.partitioner;
    return place == CodePlace::Group && outline.group.exists() ? outline.group : outline.sort;
}

} // namespace

SourceEditor::SourceEditor(Workbench &workbench)
    : m_workbench(workbench), m_files(new ListBox), m_code(new CodeEdit(CodeEdit::Form::Page)),
      m_state(wrappingLabel(WidgetLook::Muted, u"sourceState"_s)),
      m_revert(namedButton(u"revertSource"_s, Message("Project", "Discard the edit"), WidgetLook::Link))
{
    m_files->setObjectName(u"sourceFiles"_s);
    m_code->setObjectName(u"sourceCode"_s);
    m_code->completions = [] { return snippets::libraryCompletions(); };
    m_code->interceptPaste = [](const QString &) { return false; };
    m_code->setTabWidth(2);
    m_code->setIndentationWidth(4);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_state, 1);
    footer->addWidget(m_revert);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->addWidget(m_files);
    layout->addWidget(m_code, 1);
    layout->addLayout(footer);

    const Preferences *preferences = &workbench.preferences();
    // A page's own size of type is for a whole window.
    const auto dress = [this, preferences] { m_code->dress(preferences->theme(), preferences->zoom() * 13 / 16); };
    dress();
    connect(preferences, &Preferences::themeChanged, this, dress);
    connect(preferences, &Preferences::zoomChanged, this, dress);

    Document *document = &workbench.document();
    connect(m_code, &CodeEdit::edited, this, [this] { takeEdit(m_code->text()); });
    connect(m_code, &CodeEdit::undoRequested, document->undoStack(), &QUndoStack::undo);
    connect(m_code, &CodeEdit::redoRequested, document->undoStack(), &QUndoStack::redo);
    connect(m_revert, &QPushButton::clicked, this, [this, document] { discardEdit(*document, m_path); });
    connect(m_files, &QComboBox::activated, this, [this] { reveal({m_files->currentData().toString()}); });
    connect(document, &Document::loaded, this, [this] { m_path.clear(); });
    connect(document, &Document::jobChanged, this, &SourceEditor::followJob);
    connect(&workbench.runner(), &Runner::listed, this, &SourceEditor::followJob);
    connect(&workbench.runner(), &Runner::resultChanged, this, &SourceEditor::markLines);
    connect(&workbench.runner(), &Runner::withholdingChanged, this, &SourceEditor::markLines);
    connect(&workbench.player(), &Player::stepChanged, this, &SourceEditor::markLines);
    keepTranslated(this, [this] {
        m_files->setAccessibleName(Message("Project", "Source file").text());
        m_code->setAccessibleName(Message("Project", "Code").text());
        followJob();
    });
}

void SourceEditor::reveal(const Location &where)
{
    const bool isAnotherFile = std::exchange(m_path, where.file) != where.file;
    followJob();
    m_code->setFocus();
    if (isAnotherFile || where.line > 0) {
        const int line = static_cast<int>(std::clamp<qint64>(where.line, 1, m_code->lines()));
        m_code->setCursorPosition(line - 1, 0);
        m_code->scrollToLine(line);
        // An editor that was hidden has its width, and so its wrapped lines, only after the next layout.
        QMetaObject::invokeMethod(
            this, [this, line] { m_code->scrollToLine(std::max(1, line - 2)); }, Qt::QueuedConnection);
    }
    markLines();
}

void SourceEditor::followJob()
{
    const std::optional<ProjectSpec> &spec = m_workbench.document().job().project;
    if (!spec)
        return;
    listFiles();
    const std::optional<QString> held = heldTextOf(*spec, m_path);
    m_text = held ? *held : storedTextOf(*spec, *m_workbench.runner().listing(), m_path).value_or(QString());
    m_code->setEnabled(m_files->currentIndex() >= 0);
    m_code->setEolMode(m_text.contains(u"\r\n") ? QsciScintilla::EolWindows : QsciScintilla::EolUnix);
    m_code->showCode(m_text);
    describeFile();
}

void SourceEditor::listFiles()
{
    const ProjectSpec &spec = *m_workbench.document().job().project;
    const ProjectListing &listing = *m_workbench.runner().listing();
    const QStringList paths = sourcePathsOf(spec, listing);
    // A file that was just added is listed only with the next run.
    if (!paths.contains(m_path) && !spec.sources.contains(m_path)) {
        const QString driver = spec.main.isEmpty() ? listing.drivers.value(0) : spec.main;
        m_path = paths.filter(u'/' + driver.section(u'.', -1) + u".java"_s).value(0, paths.value(0));
    }
    QMultiHash<QString, QString> pathsByName;
    for (const QString &path : paths)
        pathsByName.insert(path.section(u'/', -1), path);
    m_files->clear();
    for (const QString &path : paths) {
        const QString name = shortNameOf(path, pathsByName);
        const bool isEdited = listing.stored.contains(path) && heldTextOf(spec, path);
        m_files->addItem(isEdited ? Message("Project", "%1 (edited)").arg(name).text() : name, path);
    }
    m_files->setCurrentIndex(m_files->findData(m_path));
}

void SourceEditor::describeFile()
{
    const bool isHeld = m_workbench.document().job().project->sourceTexts.contains(m_path);
    m_state->setText((!isUsersFile(m_path) ? Message("Project", "Edits run at once, and are saved in the job file.")
                      : isHeld             ? Message("Project", "Your file is not changed until you save.")
                               : Message("Project", "Edits run at once, whether you make them here or in your IDE."))
                         .text());
    m_revert->setVisible(isHeld && m_workbench.runner().listing()->stored.contains(m_path));
}

void SourceEditor::markLines()
{
    if (!isVisible())
        return;
    const Runner &runner = m_workbench.runner();
    const Trace *trace = m_workbench.player().trace().get();
    std::optional<Error> error = runner.error() || !trace ? runner.error() : trace->failure;
    if (!error && runner.currentProject())
        error = runner.currentProject()->result.failure;
    if (runner.areResultsWithheld() && !runner.error())
        error.reset();
    const Location where = error && error->location.file == m_path ? error->location : Location();
    m_code->markError(static_cast<int>(where.line), where.column);

    const std::optional<Decision> decision = trace ? decisionAt(*trace, m_workbench.player().step()) : std::nullopt;
    const CodePart *part = decision ? &partThatDecides(trace->outline, decision->place) : nullptr;
    m_code->markReturn(part && part->file == m_path && part->source == m_text ? decision->javaLine : 0);
}

void SourceEditor::takeEdit(const QString &text)
{
    if (text != m_text && m_workbench.document().job().project)
        editSource(m_workbench.document(), *m_workbench.runner().listing(), m_path, std::exchange(m_text, text), text);
}

} // namespace shufflescope
