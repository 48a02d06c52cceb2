#include "app/window/lessons/page_view.h"

#include "app/window/lessons/lesson_session.h"
#include "app/window/lessons/lesson_widgets.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace shufflescope {
namespace {

/// One of a question's choices: a card with its letter and a text that wraps. It is a radio button to the keyboard.
class ChoiceButton : public QRadioButton {
public:
    explicit ChoiceButton(int number) : m_label(lessonLabel({}))
    {
        setObjectName(u"lessonChoice"_s + QString::number(number));
        setLook(this, WidgetLook::Choice);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        QLabel *letter = plainLabel(WidgetLook::Accent);
        letter->setText(choiceLetter(number));
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins(10, 4, 6, 4);
        layout->setSpacing(10);
        for (QLabel *label : {letter, m_label}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            layout->addWidget(label, label == m_label ? 1 : 0);
        }
    }

    void setChoice(const QString &text)
    {
        showLessonText(m_label, text);
        setAccessibleName(m_label->accessibleName());
    }

    void setState(bool isPicked, bool isPointedAt)
    {
        // An exclusive button cannot be unchecked.
        setAutoExclusive(false);
        setChecked(isPicked);
        setAutoExclusive(true);
        setLook(this, isPointedAt ? WidgetLook::PointedChoice : WidgetLook::Choice);
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint &point) const override { return rect().contains(point); }

private:
    QLabel *m_label;
};

class PageView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonPage)

public:
    explicit PageView(LessonSession *session) : m_session(session), m_page(*session->page())
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_text);
        layout->addWidget(m_question);
        if (m_page.prediction)
            layout->addWidget(m_answers = newAnswers(*m_page.prediction));
        layout->addWidget(m_counter);
        layout->addWidget(m_verdict);
        layout->addWidget(m_explanation);
        layout->addStretch();

        connect(session, &LessonSession::changed, this, &PageView::refresh);
        connect(session, &LessonSession::stepChanged, this, &PageView::showCounter);
        keepTranslated(this, [this] { refresh(); });
    }

    [[nodiscard]] QWidget *choiceButton(int choice) const
    {
        return choice >= 0 && choice < std::ssize(m_choices) ? m_choices[choice] : nullptr;
    }

private:
    QWidget *newAnswers(const Prediction &prediction)
    {
        if (prediction.choices.empty()) {
            auto *typed = new QLineEdit(m_session->prediction());
            typed->setObjectName(u"lessonAnswer"_s);
            connect(typed, &QLineEdit::textEdited, m_session, &LessonSession::predict);
            connect(typed, &QLineEdit::returnPressed, m_session, &LessonSession::watch);
            keepTranslated(typed, [typed] {
                typed->setPlaceholderText(tr("Your prediction"));
                typed->setAccessibleName(typed->placeholderText());
            });
            return typed;
        }
        auto *list = new QWidget;
        auto *layout = new QVBoxLayout(list);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        for (const PredictionChoice &choice : prediction.choices) {
            const QString number = QString::number(layout->count());
            ChoiceButton *button = m_choices.emplace_back(new ChoiceButton(layout->count()));
            layout->addWidget(button);
            connect(button, &QAbstractButton::clicked, this, [this, number] { m_session->predict(number); });
            keepTranslated(button, [button, text = choice.text] { button->setChoice(localText(text)); });
        }
        return list;
    }

    [[nodiscard]] QString verdict() const
    {
        const auto &choices = m_page.prediction->choices;
        const RehearsedPage &right = m_session->rehearsed();
        const QString &given = m_session->prediction();
        const QString answer = choices.empty() ? right.answer : localText(choices[right.rightChoice].text);
        if (given.isEmpty())
            return tr("The answer: %1").arg(answer);
        if (m_session->isPredictionRight())
            return tr("✓ You were right: %1").arg(answer);
        return tr("× You said: %1\nThe answer: %2")
            .arg(choices.empty() ? given : localText(choices[given.toInt()].text), answer);
    }

    /// If not, the session has moved on and this view is about to go.
    [[nodiscard]] bool isCurrent() const { return m_session->page() == &m_page; }

    void showCounter()
    {
        const auto counter = isCurrent() && !m_session->hasArrived() ? m_session->watchedCounter() : std::nullopt;
        showLessonText(m_counter,
                       counter ? tr("%1 so far: %2").arg(nameOf(counter->first)).arg(counter->second) : QString());
    }

    void refresh()
    {
        if (!isCurrent())
            return;
        showCounter();
        const bool arrived = m_session->hasArrived();
        showLessonText(m_text, localText(m_page.text));
        showLessonText(m_question, m_page.prediction ? localText(m_page.prediction->question) : QString());
        showLessonText(m_verdict, arrived && m_page.prediction ? verdict() : QString());
        showLessonText(m_explanation, arrived ? localText(m_page.explanation) : QString());
        if (!m_answers)
            return;
        m_answers->setVisible(!arrived);
        const QString &picked = m_session->prediction();
        for (int i = 0; i < std::ssize(m_choices); ++i)
            m_choices[i]->setState(picked == QString::number(i), picked.isEmpty() && m_session->pointedChoice() == i);
        if (!m_session->prediction().isEmpty())
            setLook(m_verdict, m_session->isPredictionRight() ? WidgetLook::Success : WidgetLook::Danger);
    }

    LessonSession *m_session;
    const LessonPage &m_page;
    QLabel *m_text = lessonLabel(u"lessonText"_s);
    QLabel *m_question = lessonLabel(u"lessonQuestion"_s, WidgetLook::Heading);
    QWidget *m_answers = nullptr;
    std::vector<ChoiceButton *> m_choices;
    QLabel *m_counter = lessonLabel(u"lessonCounter"_s, WidgetLook::Accent);
    QLabel *m_verdict = lessonLabel(u"lessonVerdict"_s);
    QLabel *m_explanation = lessonLabel(u"lessonExplanation"_s, WidgetLook::Note);
};

} // namespace

QWidget *newPageView(LessonSession *session)
{
    return new PageView(session);
}

QWidget *choiceButtonOf(QWidget *view, int choice)
{
    const auto *page = dynamic_cast<const PageView *>(view);
    return page ? page->choiceButton(choice) : nullptr;
}

} // namespace shufflescope
