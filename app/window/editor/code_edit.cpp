#include "app/window/editor/code_edit.h"

#include "core/base/literals.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerjava.h>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int fewestLines = 3;
constexpr int mostLines = 14;

/// The stock lexer also indents after any line with a word such as `class` or `private`, and so after each line of a
/// driver.
class BraceIndentingLexer : public QsciLexerJava {
public:
    using QsciLexerJava::QsciLexerJava;
    const char *blockStartKeyword(int * /*style*/) const override { return nullptr; }
};

/// QScintilla sizes fonts in points only.
QFont inPoints(QFont font, const QWidget &widget)
{
    font.setFamily(QFontInfo(font).family());
    font.setPointSizeF(font.pixelSize() * 72.0 / widget.logicalDpiY());
    return font;
}

} // namespace

CodeEdit::CodeEdit(Form form) : m_form(form), m_lexer(new BraceIndentingLexer(this))
{
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(m_lexer);
    setFrameShape(NoFrame);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    // A narrow field has no room for deep tabs. Wrapped lines take the same indent.
    setTabWidth(form == Form::Field ? 2 : 4);
    setBackspaceUnindents(true);
    setBraceMatching(StrictBraceMatch);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, 4L);
    markerDefine(Background, returnMarker);
    markerDefine(Background, errorMarker);
    indicatorDefine(SquigglePixmapIndicator, errorIndicator);
    SendScintilla(SCI_SETMARGINMASKN, 1, 0L);
    SendScintilla(SCI_AUTOCSETIGNORECASE, 1);
    SendScintilla(SCI_AUTOCSETORDER, SC_ORDER_CUSTOM);
    SendScintilla(SCI_AUTOCSETSEPARATOR, '\n');
    // The window has its own keys for these.
    for (const auto command : {QsciCommand::Undo, QsciCommand::Redo, QsciCommand::ZoomIn, QsciCommand::ZoomOut}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }

    connect(this, &QsciScintilla::textChanged, this, [this] {
        // Scintilla is in the middle of its change, and may not be asked for its layout yet.
        QMetaObject::invokeMethod(this, &CodeEdit::fitToCode, Qt::QueuedConnection);
        if (!m_isQuiet)
            emit edited();
    });
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, [this] {
        if (!m_isQuiet)
            offerCompletions(false);
    });
}

void CodeEdit::dress(const Theme &theme, double zoom)
{
    const auto top = static_cast<int>(SendScintilla(SCI_DOCLINEFROMVISIBLE, firstVisibleLine()));
    const int pixels = std::max(smallestTextPixels, qRound((m_form == Form::Field ? 13 : 16) * zoom));
    const QFont font = inPoints(codeFont(pixels), *this);
    m_lexer->setDefaultFont(font);
    m_lexer->setDefaultPaper(theme.inset);
    m_lexer->setDefaultColor(theme.text);
    m_lexer->setFont(font);
    m_lexer->setPaper(theme.inset);
    m_lexer->setColor(theme.text);
    m_lexer->setColor(theme.accent, QsciLexerCPP::Keyword);
    m_lexer->setColor(theme.partition(0), QsciLexerCPP::Number);
    for (const int style : {QsciLexerCPP::DoubleQuotedString, QsciLexerCPP::SingleQuotedString})
        m_lexer->setColor(theme.success, style);
    for (const int style :
         {QsciLexerCPP::Comment, QsciLexerCPP::CommentLine, QsciLexerCPP::CommentDoc, QsciLexerCPP::CommentLineDoc,
          QsciLexerCPP::CommentDocKeyword, QsciLexerCPP::CommentDocKeywordError})
        m_lexer->setColor(theme.mutedText, style);
    // Only this passes the lexer's defaults on to the styles that it does not own.
    setLexer(m_lexer);

    setMarginsFont(font);
    setMarginsBackgroundColor(theme.inset);
    setMarginsForegroundColor(theme.mutedText);
    setCaretForegroundColor(theme.text);
    setCaretWidth(2);
    setSelectionBackgroundColor(theme.accent);
    setSelectionForegroundColor(theme.onAccent);
    setMatchedBraceBackgroundColor(theme.border);
    setMatchedBraceForegroundColor(theme.text);
    setUnmatchedBraceBackgroundColor(theme.inset);
    setUnmatchedBraceForegroundColor(theme.danger);
    setMarkerBackgroundColor(theme.isDark ? theme.accentWash.lighter(140) : theme.accentWash.darker(108), returnMarker);
    setMarkerBackgroundColor(theme.dangerWash, errorMarker);
    setIndicatorForegroundColor(theme.danger, errorIndicator);
    setExtraAscent(m_form == Form::Field ? -2 : 0);
    fitToCode();
    scrollToLine(top + 1);
}

void CodeEdit::showCode(const QString &code)
{
    if (m_isComposing || code == text())
        return;
    const QScopedValueRollback quiet(m_isQuiet, true);
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    const int top = firstVisibleLine();
    setText(code);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    SendScintilla(SCI_SETEMPTYSELECTION, SendScintilla(SCI_FINDCOLUMN, std::min(line, lines() - 1), index));
    setFirstVisibleLine(top);
}

void CodeEdit::markReturn(int line)
{
    markerDeleteAll(returnMarker);
    if (line <= 0)
        return;
    markerAdd(line - 1, returnMarker);
    if (!hasFocus())
        revealLine(line);
}

void CodeEdit::markError(int line, int column)
{
    markerDeleteAll(errorMarker);
    SendScintilla(SCI_SETINDICATORCURRENT, errorIndicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    if (line <= 0)
        return;
    const int index = std::min(line, lines()) - 1;
    markerAdd(index, errorMarker);

    // The word at the column, else its one character, else the last of the line.
    static const QRegularExpression word(uR"(\w+|\S|\s)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression last(uR"(\S(?=\s*$))"_s);
    static const QRegularExpression whole(uR"(\S(.*\S)?)"_s);
    const QString code = text(index);
    const bool isPastEnd = column > 0 && QStringView(code).mid(column - 1).trimmed().isEmpty();
    const QRegularExpressionMatch found = column <= 0 ? whole.match(code)
                                          : isPastEnd ? last.match(code)
                                                      : word.match(code, column - 1);
    const long start = SendScintilla(SCI_POSITIONFROMLINE, index);
    SendScintilla(SCI_INDICATORFILLRANGE, start + code.left(found.capturedStart()).toUtf8().size(),
                  static_cast<long>(found.captured().toUtf8().size()));
    if (!hasFocus())
        revealLine(line);
}

int CodeEdit::rowOf(int line)
{
    // Lines are wrapped lazily, and this finishes that.
    SendScintilla(SCI_ENSUREVISIBLE, std::min(line, lines()) - 1);
    return static_cast<int>(SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1));
}

void CodeEdit::scrollToLine(int line)
{
    setFirstVisibleLine(rowOf(line));
}

void CodeEdit::revealLine(int line)
{
    const auto rows = static_cast<int>(SendScintilla(SCI_LINESONSCREEN));
    if (rowOf(line) < firstVisibleLine() || rowOf(line + 1) > firstVisibleLine() + rows)
        setFirstVisibleLine(std::max(0, rowOf(line) - rows / 3));
}

void CodeEdit::fitToCode()
{
    setMarginWidth(0, QString::number(lines()) + u' ');
    if (m_form != Form::Field)
        return;
    long rows = 0;
    for (int line = 0; line < lines() && rows < mostLines; ++line)
        rows += SendScintilla(SCI_WRAPCOUNT, line);
    setFixedHeight(std::clamp(static_cast<int>(rows), fewestLines, mostLines) * textHeight(0));
}

void CodeEdit::offerCompletions(bool isAsked)
{
    static const QRegularExpression typing(uR"((?:(\w+|[)\]])(\.))?([^\W\d]\w*)?$)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression inCommentOrText(uR"(//|/\*|^\s*\*|^[^"]*("[^"]*"[^"]*)*"[^"]*$)"_s);
    const auto cursor = static_cast<int>(SendScintilla(SCI_GETCURRENTPOS));
    const auto lineStart =
        static_cast<int>(SendScintilla(SCI_POSITIONFROMLINE, SendScintilla(SCI_LINEFROMPOSITION, cursor)));
    const QString before = text(lineStart, cursor).remove(QChar::Null).right(200);
    const QRegularExpressionMatch found = typing.match(before);
    const QString receiver = found.captured(1);
    const QString prefix = found.captured(3);
    const bool isMember = !receiver.isEmpty();
    const bool isNumber = isMember && receiver.front().isDigit();
    const bool isWanted = isAsked || (isMember ? !isNumber : prefix.size() >= 3);

    QStringList offers;
    if (isWanted && !before.contains(inCommentOrText)) {
        const std::vector<snippets::Completion> all = completions();
        // A word that is already whole needs no list, which would take the next Return for itself.
        const bool isWhole = std::ranges::find(all, prefix, &snippets::Completion::text) != all.end();
        const bool isOfClass = std::ranges::any_of(
            all, [&](const snippets::Completion &known) { return known.isMember && known.detail == receiver; });
        for (const snippets::Completion &completion : all) {
            if (!isWhole && completion.isMember == isMember && (!isOfClass || completion.detail == receiver) &&
                completion.text.startsWith(prefix, isMember ? Qt::CaseInsensitive : Qt::CaseSensitive))
                offers += completion.text;
        }
    }

    if (offers.isEmpty())
        cancelList();
    else
        SendScintilla(SCI_AUTOCSHOW, static_cast<uintptr_t>(prefix.toUtf8().size()),
                      offers.join(u'\n').toUtf8().constData());
}

void CodeEdit::pasteClipboard()
{
    if (!interceptPaste(QApplication::clipboard()->text()))
        paste();
}

bool CodeEdit::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Escape && !isListActive())
            return false;
    }
    return QsciScintilla::event(event);
}

bool CodeEdit::focusNextPrevChild(bool next)
{
    // QScintilla's own keeps every Tab.
    return m_form == Form::Field && !isListActive() && QWidget::focusNextPrevChild(next);
}

void CodeEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo))
        emit undoRequested();
    else if (event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y))
        emit redoRequested();
    else if (event->matches(QKeySequence::Paste))
        pasteClipboard();
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        offerCompletions(true);
    else if (event->key() == Qt::Key_Escape && !isListActive())
        event->ignore();
    else
        QsciScintilla::keyPressEvent(event);
}

void CodeEdit::inputMethodEvent(QInputMethodEvent *event)
{
    {
        // Scintilla puts the text that is being composed into the document.
        const QScopedValueRollback quiet(m_isQuiet, true);
        QsciScintilla::inputMethodEvent(event);
    }
    m_isComposing = !event->preeditString().isEmpty();
    if (!m_isComposing)
        emit edited();
}

void CodeEdit::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Cut"), this, &QsciScintilla::cut)->setEnabled(hasSelectedText());
    menu->addAction(tr("Copy"), this, &QsciScintilla::copy)->setEnabled(hasSelectedText());
    menu->addAction(tr("Paste"), this, &CodeEdit::pasteClipboard);
    menu->addAction(tr("Select all"), this, [this] { selectAll(); });
    menu->popup(event->globalPos());
}

void CodeEdit::dragEnterEvent(QDragEnterEvent *event)
{
    // Files are for the window.
    if (event->mimeData()->hasUrls())
        event->ignore();
    else
        QsciScintilla::dragEnterEvent(event);
}

void CodeEdit::dropEvent(QDropEvent *event)
{
    if (event->source() != this && interceptPaste(event->mimeData()->text()))
        event->accept();
    else
        QsciScintilla::dropEvent(event);
}

void CodeEdit::resizeEvent(QResizeEvent *event)
{
    QsciScintilla::resizeEvent(event);
    QMetaObject::invokeMethod(this, &CodeEdit::fitToCode, Qt::QueuedConnection);
}

void CodeEdit::wheelEvent(QWheelEvent *event)
{
    if (verticalScrollBar()->maximum() == 0 || event->modifiers().testFlag(Qt::ControlModifier))
        event->ignore();
    else
        QsciScintilla::wheelEvent(event);
}

} // namespace shufflescope
