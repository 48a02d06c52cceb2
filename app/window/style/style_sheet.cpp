#include "app/window/style/style_sheet.h"

#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QToolTip>

namespace shufflescope {
namespace {

constexpr int textPixels = 14;

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.surface, theme.backdrop);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.metadata);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.inset);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    return palette;
}

/// What each @name in window.qss stands for.
QHash<QString, QString> namesFor(const Theme &theme)
{
    const auto look = [](WidgetLook value) { return u"[look=\"%1\"]"_s.arg(static_cast<int>(value)); };
    return {{u"backdrop"_s, theme.backdrop.name()},
            {u"surface"_s, theme.surface.name()},
            {u"inset"_s, theme.inset.name()},
            {u"border"_s, theme.border.name()},
            {u"text"_s, theme.text.name()},
            {u"mutedText"_s, theme.mutedText.name()},
            {u"faint"_s, theme.metadata.name()},
            {u"accent"_s, theme.accent.name()},
            {u"accentWash"_s, theme.accentWash.name()},
            {u"onAccent"_s, theme.onAccent.name()},
            {u"danger"_s, theme.danger.name()},
            {u"dangerWash"_s, theme.dangerWash.name()},
            {u"success"_s, theme.success.name()},
            {u"tick"_s, theme.isDark ? u"tick-dark"_s : u"tick-light"_s},
            {u"codeFont"_s, u'"' + codeFont(textPixels).families().join(u"\", \"") + u'"'},
            {u"Card"_s, look(WidgetLook::Card)},
            {u"Note"_s, look(WidgetLook::Note)},
            {u"Warning"_s, look(WidgetLook::Warning)},
            {u"Title"_s, look(WidgetLook::Title)},
            {u"Heading"_s, look(WidgetLook::Heading)},
            {u"Muted"_s, look(WidgetLook::Muted)},
            {u"Accent"_s, look(WidgetLook::Accent)},
            {u"Danger"_s, look(WidgetLook::Danger)},
            {u"Success"_s, look(WidgetLook::Success)},
            {u"Code"_s, look(WidgetLook::Code)},
            {u"Primary"_s, look(WidgetLook::Primary)},
            {u"Link"_s, look(WidgetLook::Link)},
            {u"Field"_s, look(WidgetLook::Field)},
            {u"Tab"_s, look(WidgetLook::Tab)},
            {u"Choice"_s, look(WidgetLook::Choice)},
            {u"PointedChoice"_s, look(WidgetLook::PointedChoice)}};
}

QString styleSheetOf(const Theme &theme, double zoom)
{
    QFile file(u":/resources/style/window.qss"_s);
    const QString source = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QHash<QString, QString> names = namesFor(theme);
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : QRegularExpression(u"@(\\d+|[a-zA-Z]+)"_s).globalMatch(source)) {
        const QString name = match.captured(1);
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += name.front().isDigit() ? u"%1px"_s.arg(qRound(name.toInt() * zoom)) : names.value(name);
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

} // namespace

void applyStyle(const Theme &theme, double zoom)
{
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst)
        QApplication::setStyle(u"Fusion"_s);
    const QFont font = textFont(qRound(textPixels * zoom));
    QApplication::setPalette(paletteOf(theme));
    QApplication::setFont(font);
    QToolTip::setFont(font);
    qApp->setStyleSheet(styleSheetOf(theme, zoom));
    // The first sheet brings back the system's own fonts for menus, lists and message boxes, which Windows has.
    if (isFirst)
        QApplication::setFont(font);
}

} // namespace shufflescope
