#include "app/window/data/reading_bar.h"

#include "app/window/data/controls.h"
#include "app/window/data/table_draft.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QGridLayout>
#include <QPushButton>

#include <algorithm>

namespace shufflescope {
namespace {

/// Stands for no separator among the list's items. No job can have it.
constexpr QStringView wholeLines = u"\n";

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
    ListItems items = {{u"\t"_s, Message("Data", "Tab")},      {u","_s, Message("Data", "Comma")},
                       {u";"_s, Message("Data", "Semicolon")}, {u"|"_s, Message("Data", "Vertical bar")},
                       {u" "_s, Message("Data", "Spaces")},    {u"    "_s, Message("Data", "Four spaces")}};
    const Message found = preview.separator.isEmpty() ? Message() : titleIn(items, preview.separator);
    if (!chosen.isEmpty())
        titleIn(items, chosen);
    const bool isFound = chosen.isEmpty() && !found.isEmpty();
    items.emplace(items.begin(), u""_s,
                  isFound ? Message("Data", "Automatic: %1").arg(found) : Message("Data", "Automatic"));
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
    list->setEnabled(!draft.preview().reading.input.columns.empty());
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
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    auto *separator = new ListBox;
    auto *header = new ListBox;
    auto *encoding = new ListBox;
    addCaptioned(row, Message("Data", "Separator"), separator, u"separator"_s, 2);
    addCaptioned(row, Message("Data", "Header"), header, u"header"_s, 2);
    addCaptioned(row, Message("Data", "Encoding"), encoding, u"encoding"_s, 3);
    QObject::connect(separator, &QComboBox::activated, draft, [=] {
        const QString chosen = separator->currentData().toString();
        draft->setSeparator(chosen == wholeLines ? std::nullopt : std::optional(chosen));
    });
    QObject::connect(header, &QComboBox::activated, draft, [=] {
        const int chosen = header->currentData().toInt();
        draft->setHeader(chosen < 0 ? std::nullopt : std::optional(chosen == 1));
    });
    QObject::connect(encoding, &QComboBox::activated, draft,
                     [=] { draft->setEncoding(encoding->currentData().toString()); });
    follow(draft, bar, [=] {
        showSeparator(separator, *draft);
        showHeader(header, *draft);
        showEncoding(encoding, *draft);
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
            Message("Data", "This file was saved in another encoding. Pick the one in which its text reads rightly."),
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
