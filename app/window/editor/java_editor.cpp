#include "app/window/editor/java_editor.h"

#include "app/window/children.h"
#include "app/window/editor/adoption.h"
#include "app/window/editor/code_edit.h"
#include "app/window/editor/java_files.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QUndoStack>

namespace shufflescope {
namespace {

QString idOf(CodePlace place)
{
    const std::array ids = {u"map"_s, u"partition"_s, u"sort"_s, u"combine"_s, u"group"_s, u"reduce"_s};
    return ids.at(static_cast<size_t>(place));
}

/// What the job says about the Java of one place, short of running it.
struct Diagnosis {
    std::optional<Error> error;
    std::optional<RecordShapes> wanted;
    std::vector<Message> remarks;
};

Diagnosis diagnosisOf(const Job &job, CodePlace place)
{
    Diagnosis diagnosis{{}, shapesWantedBy(job, place), {}};
    for (const Error &error : javaErrorsOf(job)) {
        if (error.location.place == place)
            diagnosis.error = error;
    }
    if (place == CodePlace::Partition && job.partition.reducers == 1 && !job.partition.java.isEmpty())
        diagnosis.remarks.push_back(
            Message("Editor", "With one reducer, Hadoop does not call it. Choose more reducers below."));
    return diagnosis;
}

Message offerOf(const Job &job, const RecordShapes &wanted)
{
    if (wanted.key == job.key) {
        return Message("Editor", "This partitioner takes values of type %1, but the job's are %2.")
            .arg(wanted.value.typeName(u"Value"_s))
            .arg(job.valueClass());
    }
    QStringList fields;
    for (const Field &field : wanted.key.fields)
        fields += nameOf(field.type) + u' ' + field.name;
    return Message("Editor", "This code is for the key %1 (%2), which is not the job's key yet.")
        .arg(wanted.key.className)
        .arg(fields.join(u", "));
}

class JavaEditor : public QWidget {
public:
    JavaEditor(Workbench &workbench, CodePlace place, CodeEdit::Form form, QWidget *parent);

protected:
    void showEvent(QShowEvent *) override { followJob(); }

private:
    void build(CodeEdit::Form form);
    void dress();
    bool takePasted(const QString &text);
    void followJob();
    [[nodiscard]] std::optional<Error> failure() const;
    void showDiagnosis();
    void markReturn();
    void adopt();
    void openLarger();

    Workbench &m_workbench;
    Document &m_document;
    CodePlace m_place;
    CodeEdit *m_code;
    QFrame *m_offer = new QFrame;
    QLabel *m_offerText = wrappingLabel();
    QPushButton *m_adopt = new QPushButton;
    QLabel *m_error = wrappingLabel(WidgetLook::Warning, u"javaError"_s);
    QLabel *m_remarks = wrappingLabel(WidgetLook::Note, u"javaRemarks"_s);
    QPushButton *m_larger = namedButton(u"largerEditor"_s, Message("Editor", "Larger editor"), WidgetLook::Link);
    Background *m_diagnosing = new Background(this);
    Background *m_adopting = new Background(this);
    Diagnosis m_diagnosis;
    /// They stand until the job changes again.
    std::vector<Message> m_adoptionNotes;
};

JavaEditor::JavaEditor(Workbench &workbench, CodePlace place, CodeEdit::Form form, QWidget *parent)
    : QWidget(parent), m_workbench(workbench), m_document(workbench.document()), m_place(place),
      m_code(new CodeEdit(form))
{
    build(form);
    m_code->completions = [this] { return snippets::completions(m_document.job(), m_place); };
    m_code->interceptPaste = [this](const QString &text) { return takePasted(text); };
    connect(m_code, &CodeEdit::edited, this, [this] {
        Job job = m_document.job();
        job.setJava(m_place, m_code->text());
        m_document.edit(job, idOf(m_place) + u"Java"_s);
    });
    connect(m_code, &CodeEdit::undoRequested, m_document.undoStack(), &QUndoStack::undo);
    connect(m_code, &CodeEdit::redoRequested, m_document.undoStack(), &QUndoStack::redo);
    connect(m_adopt, &QPushButton::clicked, this, &JavaEditor::adopt);
    connect(m_larger, &QPushButton::clicked, this, &JavaEditor::openLarger);

    connect(&m_document, &Document::jobChanged, this, [this] {
        m_adopting->cancel();
        m_adoptionNotes.clear();
        followJob();
    });
    connect(&workbench.runner(), &Runner::finished, this, &JavaEditor::showDiagnosis);
    connect(&workbench.player(), &Player::stepChanged, this, &JavaEditor::markReturn);
    connect(&workbench.preferences(), &Preferences::themeChanged, this, &JavaEditor::dress);
    connect(&workbench.preferences(), &Preferences::zoomChanged, this, &JavaEditor::dress);
    m_code->showCode(m_document.job().java(m_place));
    keepTranslated(this, [this] {
        m_code->setAccessibleName(Message("Editor", "Java of %1").arg(nameOf(m_place)).text());

        dress();
        showDiagnosis();
    });
}

void JavaEditor::build(CodeEdit::Form form)
{
    const bool isField = form == CodeEdit::Form::Field;
    setObjectName(idOf(m_place) + (isField ? u"Editor"_s : u"LargeEditor"_s));
    setFocusProxy(m_code);
    m_adopt->setObjectName(u"adopt"_s);

    setLook(m_offer, WidgetLook::Note);
    setLook(m_adopt, WidgetLook::Primary);

    auto *frame = new QFrame;
    frame->setObjectName(u"codeFrame"_s);
    auto *inside = new QVBoxLayout(frame);
    inside->setContentsMargins(2, 4, 2, 4);
    inside->addWidget(m_code);
    auto *offer = new QVBoxLayout(m_offer);
    offer->addWidget(m_offerText);
    offer->addWidget(m_adopt, 0, Qt::AlignLeft);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_offer);
    layout->addWidget(m_remarks);
    layout->addWidget(frame, 1);
    layout->addWidget(m_error);
    layout->addWidget(m_larger, 0, Qt::AlignRight);
    m_larger->setVisible(isField);
}

void JavaEditor::dress()
{
    m_code->dress(m_workbench.preferences().theme(), m_workbench.preferences().zoom());
}

/// A whole class replaces all the code, here or in the place that it is meant for.
bool JavaEditor::takePasted(const QString &text)
{
    const bool isLarge = window() != m_workbench.window();
    if (isLarge && isClassFor(text, m_place)) {
        m_code->selectAll();
        m_code->replaceSelectedText(QString(text).remove(u'\r'));
        return true;
    }
    return takeClass(m_workbench, text, m_place);
}

void JavaEditor::followJob()
{
    m_code->showCode(m_document.job().java(m_place));
    m_diagnosing->cancel();
    if (!isVisible())
        return;
    markReturn();
    const auto take = [this](const Diagnosis &diagnosis) {
        m_diagnosis = diagnosis;
        showDiagnosis();
    };
    m_diagnosing->start(
        [take, job = m_document.job(), place = m_place](const Cancellation &) {
            return [take, diagnosis = diagnosisOf(job, place)] { take(diagnosis); };
        },
        [take](const Error &error) {
            take({error, {}, {}});
        });
}

/// How the present job failed in this place, if it did.
std::optional<Error> JavaEditor::failure() const
{
    const Runner &runner = m_workbench.runner();
    const std::optional<Error> error = runner.error() || !runner.trace() ? runner.error() : runner.trace()->failure;
    const bool isHere = error && error->kind == Error::Kind::JobFailed && error->location.place == m_place;
    return isHere && !runner.isRunning() ? error : std::nullopt;
}

void JavaEditor::showDiagnosis()
{
    const std::optional<RecordShapes> &wanted = m_diagnosis.wanted;
    m_offer->setVisible(wanted.has_value());
    if (wanted) {
        const bool ofKey = wanted->key != m_document.job().key;
        m_offerText->setText(offerOf(m_document.job(), *wanted).text());
        m_adopt->setText(
            (ofKey ? Message("Editor", "Use it as the key") : Message("Editor", "Change the value")).text());
    }

    // While the offer stands, it is the mend, and the errors that come of the mismatch would only distract.
    std::optional<Error> error = wanted ? std::nullopt : m_diagnosis.error ? m_diagnosis.error : failure();
    m_code->markError(error ? static_cast<int>(error->location.line) : 0, error ? error->location.column : 0);
    if (error)
        error->location.place.reset();
    m_error->setText(error ? error->text().left(600) : QString());
    m_error->setVisible(error.has_value());
    m_code->setAccessibleDescription(m_error->text());

    QStringList remarks;
    for (const std::vector<Message> *messages : {&m_adoptionNotes, &m_diagnosis.remarks}) {
        for (const Message &message : *messages)
            remarks += message.text();
    }
    m_remarks->setText(remarks.join(u'\n'));
    m_remarks->setVisible(!remarks.isEmpty());
}

void JavaEditor::markReturn()
{
    if (!isVisible())
        return;
    const Player &player = m_workbench.player();
    const Trace *trace = player.trace().get();
    const bool isThisCode = trace && trace->job.java(m_place) == m_document.job().java(m_place);
    const std::optional<Decision> decision = isThisCode ? decisionAt(*trace, player.step()) : std::nullopt;
    m_code->markReturn(decision && decision->place == m_place ? decision->javaLine : 0);
}

void JavaEditor::adopt()
{
    m_adopting->start(
        [this, job = m_document.job(), place = m_place](const Cancellation &cancellation) {
            return [this, adoption = adoptShapes(job, place, cancellation)] {
                m_code->setFocus();
                m_document.edit(adoption.job);
                m_adoptionNotes = adoption.notes;
            };
        },
        [this](const Error &error) { m_adoptionNotes = {error.message}; });
}

/// A window that holds only the Java of one place. It is kept when it is closed.
class LargeEditorDialog : public QDialog {
public:
    LargeEditorDialog(Workbench &workbench, CodePlace place) : QDialog(workbench.window()), m_place(place)
    {
        setObjectName(idOf(place) + u"EditorDialog"_s);
        addAction(workbench.commonActions().save);
        QPushButton *close = namedButton(u"closeEditor"_s, Message("Editor", "Close (Esc)"));
        close->setAutoDefault(false);
        auto *column = new QVBoxLayout(this);
        column->addWidget(new JavaEditor(workbench, place, CodeEdit::Form::Page, this), 1);
        column->addWidget(close, 0, Qt::AlignRight);
        keepTranslated(this, [this] { setWindowTitle(Message("Editor", "Java of %1").arg(nameOf(m_place)).text()); });
        connect(close, &QPushButton::clicked, this, &QDialog::hide);
        connect(&workbench.document(), &Document::loaded, this, &QDialog::hide);
        resize(workbench.window()->size() * 0.62);
    }

    [[nodiscard]] CodePlace place() const { return m_place; }

private:
    CodePlace m_place;
};

void JavaEditor::openLarger()
{
    auto *dialog = childOfType<LargeEditorDialog>(
        m_workbench.window(), [this](const LargeEditorDialog &open) { return open.place() == m_place; });
    if (!dialog)
        dialog = new LargeEditorDialog(m_workbench, m_place);
    dialog->show();
    dialog->activateWindow();
    dialog->findChild<CodeEdit *>()->setFocus();
}

} // namespace

QWidget *newJavaEditor(Workbench &workbench, CodePlace place, QWidget *parent)
{
    return new JavaEditor(workbench, place, CodeEdit::Form::Field, parent);
}

void focusJavaEditor(QWidget *editor, int line)
{
    auto *code = editor->findChild<CodeEdit *>();
    code->setFocus();
    if (line <= 0 || line > code->lines())
        return;
    code->setCursorPosition(line - 1, 0);
    code->SendScintilla(QsciScintilla::SCI_VCHOME);
    // A new editor wraps its lines only after the next layout.
    QTimer::singleShot(0, code, [code, line] { code->scrollToLine(std::max(1, line - 1)); });
}

} // namespace shufflescope
