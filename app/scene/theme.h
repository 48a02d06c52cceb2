#pragma once

#include <QColor>
#include <QFont>

namespace shufflescope {

/// The colours of the picture, the window and the charts.
struct Theme {
    bool isDark = false;
    QColor backdrop;
    QColor surface;
    /// A quiet fill on a surface, as behind code.
    QColor inset;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor accentWash;
    /// Text on a fill of `accent`.
    QColor onAccent;
    QColor danger;
    QColor dangerWash;
    QColor success;
    QColor metadata;
    /// Marks the record that is being followed.
    QColor highlight;

    static Theme light();
    static Theme dark();

    /// From a palette of eight, which repeats. Always shown with the label P0, P1.
    [[nodiscard]] QColor partition(int number) const;
    [[nodiscard]] QColor partitionWash(int number) const;
    /// Text on a fill of partition().
    [[nodiscard]] QColor onPartition(int number) const;
};

constexpr int smallestTextPixels = 12;

/// The app's fonts, with the Chinese glyph forms of the language now installed.
QFont textFont(int pixels, bool bold = false);
QFont codeFont(int pixels, bool bold = false);

} // namespace shufflescope
