#pragma once

#include "app/scene/theme.h"
#include "core/snippets/completions.h"

#include <Qsci/qsciscintilla.h>

#include <functional>

class QsciLexerJava;

namespace shufflescope {

/// QScintilla, set up for a few lines of Java. It knows nothing of the job, and leaves undo to whoever does.
/// Lines and columns count from 1, columns in UTF-16 units; line 0 means none.
class CodeEdit : public QsciScintilla {
    Q_OBJECT

public:
    /// A field is as tall as its code, up to a limit, and Tab leaves it. In a page, Tab indents.
    enum class Form { Field, Page };

    static constexpr int returnMarker = 1;
    static constexpr int errorMarker = 2;
    static constexpr int errorIndicator = 8;

    explicit CodeEdit(Form form);

    void dress(const Theme &theme, double zoom);
    /// Shows other code without emitting edited(). The cursor stays where it is.
    void showCode(const QString &code);
    void markReturn(int line);
    /// With column 0 it marks the whole line.
    void markError(int line, int column);
    /// Puts the line at the top, as far as the code below it allows.
    void scrollToLine(int line);

    /// Asked when completion starts.
    std::function<std::vector<snippets::Completion>()> completions;
    /// Sees pasted or dropped text first, and returns whether it has dealt with it.
    std::function<bool(const QString &)> interceptPaste;

signals:
    /// The user changed the text. What an input method is still composing does not count.
    void edited();
    void undoRequested();
    void redoRequested();

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    /// The row on which a line starts, with wrapping.
    int rowOf(int line);
    /// Scrolls only if the line cannot be seen.
    void revealLine(int line);
    void pasteClipboard();
    void offerCompletions(bool isAsked);
    void fitToCode();

    Form m_form;
    QsciLexerJava *m_lexer;
    bool m_isQuiet = false;
    bool m_isComposing = false;
};

} // namespace shufflescope
