#include "app/window/debugger/source_view.h"

#include <QContextMenuEvent>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int symbolMargin = 1;
constexpr int arrowMarker = 4;

} // namespace

SourceView::SourceView() : CodeEdit(Form::Page)
{
    completions = [] { return std::vector<snippets::Completion>(); };
    interceptPaste = [](const QString &) { return true; };
    setReadOnly(true);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setFocusPolicy(Qt::TabFocus);
    setBraceMatching(NoBraceMatch);
    markerDefine(Circle, breakpointMarker);
    markerDefine(RightTriangle, arrowMarker);
    setMarginMarkerMask(symbolMargin, 1 << breakpointMarker | 1 << arrowMarker);
    for (const int margin : {0, symbolMargin}) {
        setMarginSensitivity(margin, true);
        SendScintilla(SCI_SETMARGINCURSORN, margin, SC_CURSORARROW);
    }
    connect(this, &QsciScintilla::marginClicked, this, [this](int, int line) { emit lineChosen(line + 1); });
}

void SourceView::dressFor(const Theme &theme, double zoom)
{
    constexpr double size = 0.9;
    dress(theme, zoom * size);
    setMarginWidth(symbolMargin, qRound(16 * zoom));
    for (const auto &[marker, colour] : {std::pair(breakpointMarker, theme.danger), {arrowMarker, theme.accent}}) {
        setMarkerBackgroundColor(colour, marker);
        setMarkerForegroundColor(colour, marker);
    }
}

void SourceView::showLine(int line, bool throws)
{
    m_line = line;
    for (const int marker : {returnMarker, errorMarker, arrowMarker})
        markerDeleteAll(marker);
    markerAdd(line - 1, throws ? errorMarker : returnMarker);
    markerAdd(line - 1, arrowMarker);
    SendScintilla(SCI_SETEMPTYSELECTION, SendScintilla(SCI_POSITIONFROMLINE, line - 1));
    revealRunningLine();
    // New code is wrapped only later.
    QMetaObject::invokeMethod(this, &SourceView::revealRunningLine, Qt::QueuedConnection);
}

void SourceView::revealRunningLine()
{
    if (m_line <= 0)
        return;
    SendScintilla(SCI_ENSUREVISIBLE, m_line - 1);
    const auto row = static_cast<int>(SendScintilla(SCI_VISIBLEFROMDOCLINE, m_line - 1));
    const auto end = row + static_cast<int>(SendScintilla(SCI_WRAPCOUNT, m_line - 1));
    const auto rows = static_cast<int>(SendScintilla(SCI_LINESONSCREEN));
    if (row <= firstVisibleLine() || end >= firstVisibleLine() + rows)
        setFirstVisibleLine(std::max(0, row - rows / 2));
}

void SourceView::markBreakpoints(const std::vector<int> &lines)
{
    markerDeleteAll(breakpointMarker);
    for (const int line : lines)
        markerAdd(line - 1, breakpointMarker);
}

int SourceView::cursorLine() const
{
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS))) + 1;
}

bool SourceView::focusNextPrevChild(bool next)
{
    return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call): an editor keeps Tab.
}

void SourceView::contextMenuEvent(QContextMenuEvent *event)
{
    event->ignore();
}

void SourceView::resizeEvent(QResizeEvent *event)
{
    CodeEdit::resizeEvent(event);
    QMetaObject::invokeMethod(this, &SourceView::revealRunningLine, Qt::QueuedConnection);
}

} // namespace shufflescope
