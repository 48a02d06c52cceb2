#pragma once

#include <QString>

#include <functional>

class QLabel;
class QScrollArea;
class QWidget;

namespace shufflescope {

/// The looks that the window's style sheet has, beyond each widget's plain one. All follow theme and zoom.
enum class WidgetLook {
    Plain,
    Card,          ///< A QFrame: a rounded surface with a border.
    Note,          ///< A QFrame or QLabel on the accent's wash.
    Warning,       ///< A QFrame or QLabel on the danger's wash.
    Title,         ///< A QLabel, large and bold.
    Heading,       ///< A QLabel, bold.
    Muted,         ///< A QLabel.
    Accent,        ///< A QLabel, bold.
    Danger,        ///< A QLabel.
    Success,       ///< A QLabel.
    Code,          ///< Any widget, in the code font.
    Primary,       ///< A QPushButton filled with the accent.
    Link,          ///< A QPushButton or QToolButton that is only accent text.
    Field,         ///< A QPushButton that looks like a field, to be clicked for a change.
    Tab,           ///< A checkable QToolButton among others, of which one is checked.
    Choice,        ///< A QRadioButton as a card, with no indicator.
    PointedChoice, ///< The same, while the clicker points at it.
};
void setLook(QWidget *widget, WidgetLook look);

/// A label that never reads its text as HTML.
QLabel *plainLabel(WidgetLook look = WidgetLook::Plain, QWidget *parent = nullptr);
/// A tooltip that shows `text` as it is, whatever it holds.
QString plainToolTip(const QString &text);

/// An area that gives `content` its own width and scrolls it up and down.
QScrollArea *scrollingColumn(QWidget *content);

/// Calls `setTexts` now, and again after each change of language for as long as the widget lives.
void keepTranslated(QWidget *widget, std::function<void()> setTexts);

} // namespace shufflescope
