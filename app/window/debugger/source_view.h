#pragma once

#include "app/window/editor/code_edit.h"

#include <vector>

namespace shufflescope {

/// Code that cannot be edited, with the line that is running and a margin for breakpoints.
class SourceView : public CodeEdit {
    Q_OBJECT

public:
    static constexpr int breakpointMarker = 3;

    SourceView();

    void dressFor(const Theme &theme, double zoom);
    /// The cursor goes there too.
    void showLine(int line, bool throws);
    void markBreakpoints(const std::vector<int> &lines);
    [[nodiscard]] int cursorLine() const;

signals:
    void lineChosen(int line);

protected:
    bool focusNextPrevChild(bool next) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void revealRunningLine();

    int m_line = 0;
};

} // namespace shufflescope
