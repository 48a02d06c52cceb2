#include "app/window/lessons/lesson_widgets.h"

#include "app/language/language.h"
#include "app/scene/theme.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>
#include <QTextDocumentFragment>

namespace shufflescope {

QString localText(const LessonText &text)
{
    return text.in(codeOf(currentLanguage()));
}

QString lessonHtml(const QString &text)
{
    static const QRegularExpression paragraphBreak(uR"(\n\s*\n)"_s);
    static const QRegularExpression code(u"`([^`]+)`"_s);
    static const QRegularExpression bold(uR"(\*\*(.+?)\*\*)"_s);
    // The spaces of a key such as (50, 51), at which no line should break.
    static const QRegularExpression inKey(uR"((?<=\d,) (?=[-\d., ]{1,20}\)))"_s);
    const QString codeSpan =
        uR"html(<span style="font-family: '%1'; background: rgba(128, 128, 128, 0.18)">)html"_s.arg(
            codeFont(smallestTextPixels).family());

    QString html;
    for (const QString &paragraph : text.trimmed().split(paragraphBreak)) {
        html += uR"(<p style="margin-top: %1px; margin-bottom: 0">)"_s.arg(html.isEmpty() ? 0 : 6);
        html += paragraph.toHtmlEscaped()
                    .replace(inKey, u"&nbsp;"_s)
                    .replace(code, codeSpan + uR"(\1</span>)"_s)
                    .replace(bold, uR"(<b>\1</b>)"_s)
                    .replace(u'\n', u"<br>"_s);
        html += u"</p>"_s;
    }
    return html;
}

QLabel *lessonLabel(const QString &name, WidgetLook look)
{
    QLabel *label = wrappingLabel(look, name);
    label->setTextFormat(Qt::RichText);
    return label;
}

void showLessonText(QLabel *label, const QString &text)
{
    label->setText(lessonHtml(text));
    label->setAccessibleName(QTextDocumentFragment::fromHtml(label->text()).toPlainText());
    label->setVisible(!text.isEmpty());
}

QString choiceLetter(int choice)
{
    return choice <= u'Z' - u'A' ? QString(QChar(u'A' + choice)) : QString::number(choice + 1);
}

QPushButton *lessonButton(const QString &name, WidgetLook look)
{
    auto *button = new QPushButton;
    button->setObjectName(name);
    setLook(button, look);
    return button;
}

QTableWidget *newTextTable()
{
    auto *table = new QTableWidget;
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);

    QHeaderView *columns = table->horizontalHeader();
    columns->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    columns->setHighlightSections(false);
    columns->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(table->fontMetrics().height() * 7 / 4);
    table->setStyleSheet(u"QTableView::item { padding: 0 6px; }"_s);
    // A row's height follows from the width at which its text wraps.
    QObject::connect(columns, &QHeaderView::sectionResized, table, &QTableWidget::resizeRowsToContents,
                     Qt::QueuedConnection);
    return table;
}

void fillTextTable(QTableWidget *table, const QStringList &headings, const std::vector<QStringList> &rows,
                   int wideColumn)
{
    table->setColumnCount(static_cast<int>(headings.size()));
    table->setRowCount(static_cast<int>(rows.size()));
    table->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(rows[row][column]));
    }
    table->horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    table->resizeRowsToContents();
}

} // namespace shufflescope
