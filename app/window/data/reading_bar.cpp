#include "app/window/data/reading_bar.h"

#include "app/window/data/controls.h"
#include "app/window/data/table_draft.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QPushButton>

#include <algorithm>

namespace shufflescope {
namespace {

/// Two items of the list of separators that no job can have as one.
constexpr QStringView wholeLines = u"\n";
constexpr QStringView another = u"\r";

/// Adds `value` under its own name if the list lacks it, and returns its title.
Message titleIn(ListItems &items, const QString &value)
{
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto &item) { return item.first == value; });
    return found != items.end() ? found->second : items.emplace_back(value, Message::verbatim(value)).second;
}

void showSeparator(QComboBox *list, const TableDraft &draft)
{
    const TablePreview &preview = draft.preview();
    const QString &chosen = draft.reading().input.separator;
    ListItems items = {{u"\t"_s, Message("Data", "Tab")},        {u","_s, Message("Data", "Comma")},
                       {u";"_s, Message("Data", "Semicolon")},   {u"|"_s, Message("Data", "Vertical bar")},
                       {u" "_s, Message("Data", "Spaces")},      {u"    "_s, Message("Data", "Four spaces")},
                       {u"::"_s, Message("Data", "Two colons")}, {u"\x01"_s, Message("Data", "Ctrl+A, as in Hive")}};
    const Message found = preview.separator.isEmpty() ? Message() : titleIn(items, preview.separator);
    if (!chosen.isEmpty())
        titleIn(items, chosen);
    const bool isFound = chosen.isEmpty() && !found.isEmpty();
    items.emplace(items.begin(), u""_s,
                  isFound ? Message("Data", "Automatic: %1").arg(found) : Message("Data", "Automatic"));
    items.emplace_back(another.toString(), Message("Data", "Another…"));
    items.emplace_back(wholeLines.toString(), Message("Data", "None: whole lines"));
    const bool readsLines = preview.reading.input.columns.empty() && !preview.rows.empty();
    fillList(list, items, readsLines ? wholeLines.toString() : u""_s + chosen);
}

void showHeader(QComboBox *list, const TableDraft &draft)
{
    const std::optional<bool> chosen = draft.reading().input.header;
    const qint64 line = draft.preview().headerLine;
    const Message automatic = chosen || draft.preview().rows.empty() ? Message("Data", "Automatic")
                              : line > 0                             ? Message("Data", "Automatic: line %1").arg(line)
                                                                     : Message("Data", "Automatic: no header");
    fillList(list, {{-1, automatic}, {1, Message("Data", "Has a header")}, {0, Message("Data", "No header")}},
             chosen ? int(*chosen) : -1);
}

void showTitles(QComboBox *list, const TableDraft &draft)
{
    constexpr int mostOffered = 20;
    const std::optional<int> chosen = draft.reading().input.titleRows;
    ListItems items = {{-1, chosen || draft.preview().rows.empty()
                                ? Message("Data", "Automatic")
                                : Message("Data", "Automatic: %1").arg(draft.preview().titleLines)}};
    for (int count = 0; count <= std::max(mostOffered, chosen.value_or(0)); ++count)
        items.emplace_back(count, Message::verbatim(QString::number(count)));
    fillList(list, items, chosen.value_or(-1));
}

void showNumbers(QComboBox *list, const TableDraft &draft)
{
    const QString &chosen = draft.reading().input.decimalMark;
    const bool isFound = chosen.isEmpty() && !draft.preview().decided.decimalMark.isEmpty();
    const Message withPoint = Message::verbatim(u"$1,234.5"_s);
    fillList(list,
             {{u""_s, isFound ? Message("Data", "Automatic: %1").arg(withPoint) : Message("Data", "Plain")},
              {u"."_s, withPoint},
              {u","_s, Message::verbatim(u"1.234,5 €"_s)}},
             u""_s + chosen);
    list->setEnabled(!draft.preview().reading.input.columns.empty());
}

void showTotals(QComboBox *list, const TableDraft &draft)
{
    fillList(list,
             {{int(TotalRows::Refuse), Message("Data", "Ask")},
              {int(TotalRows::Skip), Message("Data", "Leave out")},
              {int(TotalRows::Keep), Message("Data", "Keep as records")}},
             int(draft.reading().input.totals));
    list->setEnabled(!draft.preview().reading.input.columns.empty());
}

void chooseSeparator(QComboBox *list, TableDraft *draft)
{
    QString chosen = list->currentData().toString();
    if (chosen == another) {
        chosen = QInputDialog::getText(list, Message("Data", "Separator").text(),
                                       Message("Data", "What separates two cells?").text());
        if (chosen.isEmpty())
            return showSeparator(list, *draft);
    }
    draft->setSeparator(chosen == wholeLines ? std::nullopt : std::optional(chosen));
}

void showEncoding(QComboBox *list, const TableDraft &draft)
{
    const InputSpec &input = draft.reading().input;
    ListItems items;
    for (const auto &[name, title] : offeredEncodings())
        items.emplace_back(name, title);
    const QString chosen = input.encoding.isEmpty() ? u"UTF-8"_s : input.encoding;
    titleIn(items, chosen);
    fillList(list, items, chosen);
    list->setEnabled(!input.text);
}

/// Runs `show` now, and after each change of the preview or the language.
void follow(TableDraft *draft, QWidget *widget, const std::function<void()> &show)
{
    keepTranslated(widget, show);
    QObject::connect(draft, &TableDraft::previewChanged, widget, show);
}

} // namespace

QWidget *newReadingBar(TableDraft *draft)
{
    auto *bar = new QWidget;
    auto *rows = new QVBoxLayout(bar);
    rows->setContentsMargins({});
    auto *upper = new QHBoxLayout;
    auto *lower = new QHBoxLayout;
    rows->addLayout(upper);
    rows->addLayout(lower);
    const auto add = [](QBoxLayout *row, const Message &caption, const QString &name) {
        auto *list = new ListBox;
        addCaptioned(row, caption, list, name, 1);
        return list;
    };
    QComboBox *separator = add(upper, Message("Data", "Separator"), u"separator"_s);
    QComboBox *header = add(upper, Message("Data", "Header"), u"header"_s);
    QComboBox *titles = add(upper, Message("Data", "Title rows"), u"titleRows"_s);
    QComboBox *encoding = add(lower, Message("Data", "Encoding"), u"encoding"_s);
    QComboBox *numbers = add(lower, Message("Data", "Numbers"), u"numberFormat"_s);
    QComboBox *totals = add(lower, Message("Data", "Rows of totals"), u"totalRows"_s);
    QObject::connect(separator, &QComboBox::activated, draft, [=] { chooseSeparator(separator, draft); });
    QObject::connect(titles, &QComboBox::activated, draft, [=] {
        const int chosen = titles->currentData().toInt();
        draft->setTitleRows(chosen < 0 ? std::nullopt : std::optional(chosen));
    });
    QObject::connect(numbers, &QComboBox::activated, draft,
                     [=] { draft->setDecimalMark(numbers->currentData().toString()); });
    QObject::connect(totals, &QComboBox::activated, draft,
                     [=] { draft->setTotals(static_cast<TotalRows>(totals->currentData().toInt())); });
    QObject::connect(header, &QComboBox::activated, draft, [=] {
        const int chosen = header->currentData().toInt();
        draft->setHeader(chosen < 0 ? std::nullopt : std::optional(chosen == 1));
    });
    QObject::connect(encoding, &QComboBox::activated, draft,
                     [=] { draft->setEncoding(encoding->currentData().toString()); });
    follow(draft, bar, [=] {
        showSeparator(separator, *draft);
        showHeader(header, *draft);
        showTitles(titles, *draft);
        showEncoding(encoding, *draft);
        showNumbers(numbers, *draft);
        showTotals(totals, *draft);
    });
    return bar;
}

QWidget *newEncodingChooser(TableDraft *draft)
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    grid->addWidget(
        paragraph(
            Message("Data", "This file was saved in another encoding. Pick the one in which its text looks right."),
            WidgetLook::Heading),
        0, 0, 1, 2);
    for (const auto &offered : offeredEncodings()) {
        const QString name = offered.first;
        QPushButton *button = namedButton(u"use"_s + name, offered.second, WidgetLook::Field);
        button->setAutoDefault(false);
        auto *sample = new ElidedLabel;
        sample->setObjectName(u"sample"_s + name);
        const int row = grid->rowCount();
        grid->addWidget(button, row, 0);
        grid->addWidget(sample, row, 1);
        QObject::connect(button, &QPushButton::clicked, draft, [=] { draft->setEncoding(name); });
        follow(draft, button, [=] {
            const std::vector<EncodingSample> &samples = draft->preview().encodings;
            const auto found = std::find_if(samples.begin(), samples.end(),
                                            [&](const EncodingSample &s) { return s.encoding == name; });
            const bool reads = found != samples.end() && found->line;
            button->setVisible(reads);
            sample->setVisible(reads);
            sample->setText(reads ? *found->line : QString());
            button->setAccessibleDescription(sample->text());
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return scrolled(content);
}

} // namespace shufflescope
