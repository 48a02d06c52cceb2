#include "app/window/authoring/form_widgets.h"
#include "app/window/authoring/lesson_forms.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/table_writing.h"
#include "core/lesson/lesson_file.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>

namespace shufflescope {
namespace {

QString labelOfMeasure(const Measure &measure)
{
    if (const auto *counter = std::get_if<Counter>(&measure))
        return nameOf(*counter);
    // In the order of StepFact.
    static const std::array labels = {Message("Authoring", "The record's key"),
                                      Message("Authoring", "The record's partition"),
                                      Message("Authoring", "The result of the comparison"),
                                      Message("Authoring", "Records in the call, merge or spill"),
                                      Message("Authoring", "The values of the call"),
                                      Message("Authoring", "What the call writes"),
                                      Message("Authoring", "Groups in the ReduceTask"),
                                      Message("Authoring", "Spills of the MapTask"),
                                      Message("Authoring", "Merge passes of the MapTask"),
                                      Message("Authoring", "The key that map was given"),
                                      Message("Authoring", "Bytes in the split"),
                                      Message("Authoring", "Records of the busiest ReduceTask"),
                                      Message("Authoring", "Number of jobs"),
                                      Message("Authoring", "Where the job fails"),
                                      Message("Authoring", "How the job ends")};
    return labels.at(static_cast<size_t>(std::get<StepFact>(measure))).text();
}

/// Some answers are words that no student would type. Their choices go into the lesson in all its languages at once.
std::vector<PredictionChoice> readyChoicesFor(const QString &measure)
{
    const auto choice = [](const QString &value, const QString &en, const QString &cn, const QString &tw) {
        return PredictionChoice{value, {{{u"en"_s, en}, {u"zh_CN"_s, cn}, {u"zh_TW"_s, tw}}}};
    };
    if (measure == u"result") {
        return {choice(u"negative"_s, u"Less than 0"_s, u"小于 0"_s, u"小於 0"_s),
                choice(u"zero"_s, u"0"_s, u"0"_s, u"0"_s),
                choice(u"positive"_s, u"More than 0"_s, u"大于 0"_s, u"大於 0"_s)};
    }
    if (measure == u"fails_in") {
        return {choice(u"map"_s, u"In a MapTask"_s, u"在 MapTask 中"_s, u"在 MapTask 中"_s),
                choice(u"reduce"_s, u"In a ReduceTask"_s, u"在 ReduceTask 中"_s, u"在 ReduceTask 中"_s),
                choice(u"none"_s, u"It does not fail"_s, u"不会失败"_s, u"不會失敗"_s)};
    }
    if (measure == u"outcome") {
        return {choice(u"success"_s, u"It succeeds"_s, u"成功"_s, u"成功"_s),
                choice(u"failure"_s, u"It fails"_s, u"失败"_s, u"失敗"_s)};
    }
    return {};
}

class PredictionForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Authoring)

public:
    PredictionForm(LessonDesk &desk, DraftTable &page) : m_desk(desk), m_page(page)
    {
        auto *asks = new QCheckBox(tr("Ask for a prediction"));
        asks->setObjectName(u"asksPrediction"_s);
        asks->setChecked(std::ranges::any_of(keys(), [&](const QString &key) { return page[key].exists(); }));
        auto *details = new QWidget;
        QBoxLayout *column = newFormColumn(details);
        addTextField(column, desk, page, u"question"_s, tr("Question"), 2);
        m_measures->setObjectName(u"edit-measure"_s);
        addLabelled(column, tr("The right answer"), m_measures);
        m_answer->setObjectName(u"edit-answer"_s);
        m_answer->setAccessibleName(tr("The right answer"));
        column->addWidget(m_answer);
        column->addWidget(m_verdict);
        addLabelled(column, tr("Choices"), m_choiceList);
        newFormColumn(m_choiceList);
        QBoxLayout *layout = newFormColumn(this);
        layout->addWidget(asks);
        layout->addWidget(details);
        details->setVisible(asks->isChecked());

        connect(asks, &QCheckBox::toggled, this, [this, details](bool on) {
            details->setVisible(on);
            setAsked(on);
        });
        connect(m_measures, &QComboBox::activated, this, &PredictionForm::takeMeasureChosen);
        connect(m_answer, &QLineEdit::textEdited, this,
                [this](const QString &text) { m_desk.change([&] { m_page.setWord(u"answer"_s, text.trimmed()); }); });
        connect(&desk, &LessonDesk::changed, this, &PredictionForm::refresh);
        connect(&desk, &LessonDesk::windowChanged, this, &PredictionForm::refresh);
        m_answer->setText(page.word(u"answer"_s));
        showChoices();
        refresh();
    }

private:
    struct ChoiceRow {
        QLineEdit *value;
        TextBox *text;
    };

    static QStringList keys() { return u"question choices measure answer"_s.split(u' '); }

    /// What is switched off is remembered for as long as the form is open.
    void setAsked(bool on)
    {
        m_desk.change([&] {
            for (const QString &key : keys()) {
                if (!on)
                    m_setAside[key] = m_page[key].exists() ? tomlOf(m_page[key], m_desk.draft.anchor) : QString();
                m_page.set(key, on ? m_setAside.value(key) : QString());
            }
        });
    }

    [[nodiscard]] std::vector<PredictionChoice> choices() const
    {
        try {
            return readLessonChoices(m_page[u"choices"_s]);
        } catch (const Error &) {
            return {};
        }
    }

    void setChoices(const std::vector<PredictionChoice> &choices)
    {
        QStringList items;
        for (const PredictionChoice &choice : choices) {
            const QString value = writing::quoted(choice.value);
            if (!choice.text.isEmpty())
                items += tomlOf(choice.text, {u"value = "_s + value});
            else if (!choice.value.isEmpty())
                items += value;
        }
        m_page.set(u"choices"_s, items.isEmpty() ? QString() : tomlList(items));
    }

    void takeMeasureChosen()
    {
        const QString measure = m_measures->currentData().toString();
        const std::vector<PredictionChoice> before = choices();
        const std::vector<PredictionChoice> ready = readyChoicesFor(m_page.word(u"measure"_s));
        const bool hasOwnChoices =
            !before.empty() && !std::ranges::equal(before, ready, {}, &PredictionChoice::text, &PredictionChoice::text);
        m_desk.change([&] {
            m_page.setWord(u"measure"_s, measure);
            m_page.setWord(u"answer"_s, measure.isEmpty() ? m_answer->text().trimmed() : QString());
            if (!hasOwnChoices)
                setChoices(readyChoicesFor(measure));
        });
        showChoices();
    }

    void showChoices()
    {
        m_rows.clear();
        qDeleteAll(m_choiceList->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        for (PredictionChoice choice : choices()) {
            if (choice.text == LessonText{{{u"en"_s, choice.value}}})
                choice.text = {};
            addRow(choice);
        }
        addRow({});
    }

    void addRow(const PredictionChoice &choice)
    {
        const QString number = QString::number(m_rows.size());
        const QString letter = choiceLetter(static_cast<int>(m_rows.size()));
        const ChoiceRow row = m_rows.emplace_back(ChoiceRow{
            new QLineEdit(choice.value), new TextBox(u"choice-text-"_s + number, choice.text, m_desk.language, 1)});
        row.value->setObjectName(u"choice-"_s + number);
        row.value->setPlaceholderText(tr("Answer"));
        row.value->setAccessibleName(tr("Choice %1").arg(letter));
        row.text->setAccessibleName(tr("Wording of choice %1").arg(letter));
        if (choice.text.isEmpty())
            row.text->setPlaceholderText(tr("Wording, if any"));
        row.text->edited = [this] { takeChoices(); };
        connect(row.value, &QLineEdit::textEdited, this, &PredictionForm::takeChoices);
        QLabel *label = plainLabel(WidgetLook::Accent);
        label->setText(letter);
        auto *line = new QWidget;
        auto *layout = new QHBoxLayout(line);
        layout->setContentsMargins({});
        layout->addWidget(label);
        for (QWidget *widget : std::array<QWidget *, 2>{row.value, row.text}) {
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->addWidget(widget, widget == row.value ? 2 : 3);
        }
        m_choiceList->layout()->addWidget(line);
    }

    void takeChoices()
    {
        std::vector<PredictionChoice> typed;
        for (const ChoiceRow &row : m_rows)
            typed.push_back({row.value->text().trimmed(), row.text->text()});
        m_desk.change([&] { setChoices(typed); });
        if (!typed.back().value.isEmpty() || !typed.back().text.isEmpty())
            addRow({});
    }

    /// Offers what can be read at the stop, each with the value that the run gives it.
    void refresh()
    {
        const int step = m_desk.stepOf(m_page, u"to"_s);
        const QString chosen = m_page.word(u"measure"_s);
        std::optional<QString> answer;
        m_measures->clear();
        m_measures->addItem(tr("I type it myself"), QString());
        const QStringList names = measureNames();
        for (int index = 0; index < names.size(); ++index) {
            const Measure measure = measureAt(index);
            const auto value =
                step < 0 ? std::nullopt : takeMeasure(*m_desk.workbench().player().trace(), step, measure);
            if (names[index] == chosen)
                answer = value;
            if (value || names[index] == chosen) {
                m_measures->addItem(value ? tr("%1: %2").arg(labelOfMeasure(measure), value->left(60))
                                          : labelOfMeasure(measure),
                                    names[index]);
            }
        }
        m_measures->setCurrentIndex(std::max(0, m_measures->findData(chosen)));
        m_answer->setVisible(chosen.isEmpty());
        if (chosen.isEmpty() && m_page[u"answer"_s].exists())
            answer = m_page.word(u"answer"_s);
        showVerdict(answer, step >= 0);
    }

    void showVerdict(const std::optional<QString> &answer, bool hasStop)
    {
        const auto say = [this](WidgetLook look, const QString &text) {
            setLook(m_verdict, look);
            m_verdict->setText(text);
        };
        const Prediction prediction{{}, choices(), {}, {}};
        if (!answer) {
            return say(WidgetLook::Muted, hasStop ? tr("Choose what the run should answer, from the list above.")
                                                  : tr("Once the page has its stop, the run offers answers."));
        }
        if (prediction.choices.empty())
            return say(WidgetLook::Success, tr("With no choices, students type the answer: %1").arg(*answer));
        try {
            say(WidgetLook::Success,
                tr("Choice %1 is right: %2").arg(choiceLetter(rightChoiceOf(prediction, *answer)), *answer));
        } catch (const Error &error) {
            say(WidgetLook::Danger, error.message.text());
        }
    }

    LessonDesk &m_desk;
    DraftTable &m_page;
    QHash<QString, QString> m_setAside;
    QComboBox *m_measures = new ListBox;
    QLineEdit *m_answer = new QLineEdit;
    QLabel *m_verdict = wrappingLabel(WidgetLook::Muted, u"state-answer"_s);
    QWidget *m_choiceList = new QWidget;
    /// The last is always empty, for one more.
    std::vector<ChoiceRow> m_rows;
};

} // namespace

QWidget *newPredictionForm(LessonDesk &desk, DraftTable &page)
{
    return new PredictionForm(desk, page);
}

} // namespace shufflescope
