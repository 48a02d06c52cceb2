#include "app/window/authoring/lesson_forms.h"

#include "app/scene/narration.h"
#include "app/window/authoring/form_widgets.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/session/document.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace shufflescope {
namespace {

Message describeStop(const LessonDesk &desk, const DraftTable &page, const QString &key)
{
    if (!page[key].exists()) {
        return key == u"to" ? Message("Authoring", "Nowhere: the page is only read.")
                            : Message("Authoring", "Where the page before stopped, or at the start.");
    }
    if (!desk.isInWindow([&] { return jobOf(desk.draft, page); }))
        return Message("Authoring", "In another job than the one in the window.");
    const int step = desk.stepOf(page, key);
    if (step < 0)
        return Message("Authoring", "At no step of the run in the window.");
    const Narration narration = narrate(*desk.workbench().player().trace(), step);
    return Message::verbatim(narration.title + u'\n' + narration.event);
}

void addStopField(QBoxLayout *column, LessonDesk &desk, size_t index, const QString &key, const Message &label)
{
    const DraftTable &page = desk.draft.pages[index];
    addWindowField(column, desk,
                   {key, label.text(), Message("Authoring", "Take the present step").text(),
                    [&desk, &page, key] { return describeStop(desk, page, key).text(); },
                    [&desk, index, key] { desk.takeStep(index, key); },
                    [&desk, &page, key] { desk.showPage(page, key); }});
}

void addShownCodeField(QBoxLayout *column, LessonDesk &desk, DraftTable &page)
{
    std::vector<std::pair<QString, QString>> words = {{{}, Message("Authoring", "None").text()}};
    if (const std::optional<ProjectSpec> &project = desk.draft.job.project) {
        for (const auto &file : project->sourceTexts)
            words.emplace_back(file.first, file.first);
    } else {
        for (int part = 0; part <= static_cast<int>(JobPart::Reduce); ++part)
            words.emplace_back(jobPartNames()[part], labelOf(static_cast<JobPart>(part)));
    }
    addWordField(column, desk, page, u"show"_s, Message("Authoring", "Code to show").text(), words);
}

} // namespace

QBoxLayout *newFormColumn(QWidget *form)
{
    auto *column = new QVBoxLayout(form);
    column->setContentsMargins({});
    column->setSpacing(5);
    return column;
}

void addTextField(QBoxLayout *column, LessonDesk &desk, DraftTable &table, const QString &key, const QString &label,
                  int lines)
{
    auto *box = new TextBox(u"edit-"_s + key, table.text(key), desk.language, lines);
    box->edited = [&desk, &table, key, box] { desk.change([&] { table.setText(key, box->text()); }); };
    addLabelled(column, label, box);
}

void addWordField(QBoxLayout *column, LessonDesk &desk, DraftTable &table, const QString &key, const QString &label,
                  const std::vector<std::pair<QString, QString>> &words)
{
    auto *box = new ListBox;
    box->setObjectName(u"edit-"_s + key);
    for (const auto &[word, text] : words)
        box->addItem(text, word);
    if (const QString own = table.word(key); !own.isEmpty()) {
        if (box->findData(own) < 0)
            box->addItem(own, own);
        box->setCurrentIndex(box->findData(own));
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&desk, &table, key, box](int index) {
        desk.change([&] {
            table.setWord(key, index == 0 ? QString() : box->currentData().toString());
            // That is a line of the file which was shown before.
            if (key == u"show")
                table.set(u"show_at"_s, {});
        });
    });
    addLabelled(column, label, box);
}

void addWindowField(QBoxLayout *column, LessonDesk &desk, const WindowField &field)
{
    QLabel *heading = wrappingLabel(WidgetLook::Heading);
    heading->setText(field.label);
    QLabel *state = wrappingLabel(WidgetLook::Muted, u"state-"_s + field.name);
    const auto refresh = [state, describe = field.describe] { state->setText(describe()); };
    QObject::connect(&desk, &LessonDesk::changed, state, refresh);
    QObject::connect(&desk, &LessonDesk::windowChanged, state, refresh);
    refresh();

    QPushButton *take = lessonButton(u"take-"_s + field.name, WidgetLook::Link);
    take->setText(field.takeText);
    QPushButton *show = namedButton(u"show-"_s + field.name, Message("Authoring", "Show"), WidgetLook::Link);
    QObject::connect(take, &QPushButton::clicked, take, field.take);
    QObject::connect(show, &QPushButton::clicked, show, field.show);
    auto *links = new QHBoxLayout;
    links->addWidget(take);
    links->addStretch();
    links->addWidget(show);
    column->addWidget(heading);
    column->addWidget(state);
    column->addLayout(links);
}

QWidget *newTitleForm(LessonDesk &desk)
{
    auto *form = new QWidget;
    QBoxLayout *column = newFormColumn(form);
    addTextField(column, desk, desk.draft.head, u"title"_s, Message("Authoring", "Title of the lesson").text(), 1);
    addTextField(column, desk, desk.draft.head, u"summary"_s, Message("Authoring", "Summary for the list").text(), 2);
    column->addWidget(paragraph(Message("Authoring", "Choose a page in the list above. On each page, students read, "
                                                     "predict, watch the animation up to a step, and read why."),
                                WidgetLook::Muted));
    column->addWidget(paragraph(Message("Authoring", "One language is enough. A blank line starts a paragraph, "
                                                     "`backticks` mark code and **stars** mark bold."),
                                WidgetLook::Muted));
    column->addStretch();
    return form;
}

QWidget *newPageForm(LessonDesk &desk, size_t index)
{
    DraftTable &page = desk.draft.pages[index];
    auto *form = new QWidget;
    QBoxLayout *column = newFormColumn(form);
    addTextField(column, desk, page, u"text"_s, Message("Authoring", "Text").text(), 3);
    addStopField(column, desk, index, u"to"_s, Message("Authoring", "The animation stops at"));
    column->addWidget(newPredictionForm(desk, page));
    addTextField(column, desk, page, u"explanation"_s, Message("Authoring", "Explanation, shown at the stop").text(),
                 2);
    addStopField(column, desk, index, u"from"_s, Message("Authoring", "The animation starts at"));
    addWordField(column, desk, page, u"pace"_s, Message("Authoring", "Size of a step").text(),
                 {{u"comparison"_s, Message("Authoring", "One comparison").text()},
                  {u"record"_s, Message("Authoring", "One record").text()},
                  {u"phase"_s, Message("Authoring", "One phase").text()}});
    addWordField(column, desk, page, u"picture"_s, Message("Authoring", "Picture").text(),
                 {{u"close-ups"_s, Message("Authoring", "Close-ups").text()},
                  {u"overview"_s, Message("Authoring", "Overview").text()},
                  {u"overview-first"_s, Message("Authoring", "Overview, then close-ups").text()}});
    addShownCodeField(column, desk, page);

    QPushButton *clear =
        namedButton(u"clearStops"_s, Message("Authoring", "Forget the start and the stop"), WidgetLook::Link);
    QObject::connect(clear, &QPushButton::clicked, clear, [&desk, &page] {
        desk.change([&] {
            for (const QString &key : {u"from"_s, u"to"_s, u"follow"_s})
                page.set(key, {});
        });
    });
    column->addWidget(clear, 0, Qt::AlignLeft);
    column->addStretch();
    return form;
}

} // namespace shufflescope
