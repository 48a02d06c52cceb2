#include "app/window/authoring/form_widgets.h"

#include "app/language/language.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QLabel>
#include <QTextBlock>

namespace shufflescope {

TextBox::TextBox(const QString &name, LessonText text, const QString &language, int leastLines)
    : m_text(std::move(text)), m_leastLines(leastLines)
{
    setObjectName(name);
    setTabChangesFocus(true);
    setLanguage(language);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // toPlainText would change no-break spaces.
        const QString typed = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
        if (typed == m_text.versions.value(m_language))
            return;
        if (typed.trimmed().isEmpty())
            m_text.versions.remove(m_language);
        else
            m_text.versions[m_language] = typed;
        if (edited)
            edited();
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &TextBox::fitToText,
            Qt::QueuedConnection);
    fitToText();
}

void TextBox::setLanguage(const QString &language)
{
    const QSignalBlocker quiet(this);
    m_language = language;
    LessonText others = m_text;
    others.versions.remove(language);
    setPlaceholderText(others.in(language));
    setPlainText(m_text.versions.value(language));
}

void TextBox::fitToText()
{
    constexpr int mostLines = 12;
    ensurePolished();
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        // A block has no lines until it is measured.
        blockBoundingRect(block);
        lines += block.layout()->lineCount();
    }
    lines = std::clamp(lines, m_leastLines, mostLines);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 2) + 2 * frameWidth() + 10);
}

void TextBox::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    QMetaObject::invokeMethod(this, &TextBox::fitToText, Qt::QueuedConnection);
}

void TextBox::keyPressEvent(QKeyEvent *event)
{
    if (m_leastLines == 1 && event->matches(QKeySequence::InsertParagraphSeparator))
        focusNextChild();
    else
        QPlainTextEdit::keyPressEvent(event);
}

QString languageToWriteIn(const LessonText &text)
{
    const QString own = codeOf(currentLanguage());
    return text.isEmpty() || text.versions.contains(own) ? own : text.versions.firstKey();
}

QComboBox *newLanguageBox(const QString &language)
{
    auto *box = new ListBox;
    box->setObjectName(u"textLanguage"_s);
    for (const Language each : allLanguages)
        box->addItem(nameOf(each), codeOf(each));
    box->setCurrentIndex(box->findData(language));
    return box;
}

void addLabelled(QBoxLayout *column, const QString &label, QWidget *widget, int stretch)
{
    QLabel *heading = wrappingLabel(WidgetLook::Heading);
    heading->setText(label);
    widget->setAccessibleName(label);
    column->addWidget(heading);
    column->addWidget(widget, stretch);
}

QPlainTextEdit *newRowsEdit(const QString &name)
{
    auto *edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    setLook(edit, WidgetLook::Code);
    return edit;
}

QString labelOf(JobPart part)
{
    static const std::array labels = {
        Message("Authoring", "Map: key, value and code"), Message("Authoring", "Partitioner"),
        Message("Authoring", "Sort comparator"),          Message("Authoring", "Combiner"),
        Message("Authoring", "Grouping comparator"),      Message("Authoring", "Reduce"),
        Message("Authoring", "Number of MapTasks"),       Message("Authoring", "Number of ReduceTasks"),
        Message("Authoring", "Size of the buffer"),       Message("Authoring", "Merge factor")};
    return labels.at(static_cast<size_t>(part)).text();
}

} // namespace shufflescope
