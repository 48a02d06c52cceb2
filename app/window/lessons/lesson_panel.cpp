#include "app/window/lessons/lesson_panel.h"

#include "app/window/lessons/lesson_clicker.h"
#include "app/window/lessons/lesson_session.h"
#include "app/window/lessons/lesson_widgets.h"
#include "app/window/lessons/page_view.h"
#include "app/window/lessons/task_view.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

namespace shufflescope {
namespace {

constexpr int margin = 9;

QWidget *newCover(const Lesson &lesson)
{
    QLabel *label = lessonLabel(u"lessonText"_s);
    label->setAlignment(Qt::AlignTop);
    keepTranslated(label, [label, &lesson] {
        label->setText(lessonHtml(localText(lesson.summary) + u"\n\n"_s +
                                  LessonPanel::tr("This file is a lesson. It works on copies of the job, so the "
                                                  "file itself stays as it is.")));
    });
    return label;
}

} // namespace

LessonPanel::LessonPanel(std::unique_ptr<LessonSession> session)
    : m_session(session.release()), m_title(lessonLabel(u"lessonTitle"_s, WidgetLook::Heading)),
      m_place(plainLabel(WidgetLook::Muted)), m_more(new QToolButton), m_body(new QScrollArea), m_foot(new QGridLayout),
      m_back(lessonButton(u"lessonBack"_s, WidgetLook::Link)),
      m_second(lessonButton(u"lessonSecond"_s, WidgetLook::Link)),
      m_main(lessonButton(u"lessonMain"_s, WidgetLook::Primary))
{
    setObjectName(u"lessonPanel"_s);
    setLook(this, WidgetLook::Card);
    m_session->setParent(this);
    m_more->setObjectName(u"lessonMenu"_s);
    m_more->setText(u"⋯"_s);
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setMenu(newMenu());
    m_body->setWidgetResizable(true);
    m_body->setFrameShape(QFrame::NoFrame);
    m_body->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(m_place);
    head->addWidget(m_more);
    m_foot->setHorizontalSpacing(12);
    m_foot->setVerticalSpacing(2);
    m_foot->addWidget(m_back, 1, 0);
    m_foot->addWidget(m_second, 1, 1, Qt::AlignRight);
    m_foot->addWidget(m_main, 1, 2);
    m_foot->setColumnStretch(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->addLayout(head);
    layout->addWidget(m_body, 1);
    layout->addLayout(m_foot);

    QScrollBar *scroll = m_body->verticalScrollBar();
    connect(scroll, &QScrollBar::rangeChanged, this, [this, scroll](int, int end) {
        if (m_showsEnd)
            scroll->setValue(end);
    });
    connect(m_back, &QPushButton::clicked, this, [this] { m_session->goTo(m_session->place() - 1); });
    connect(m_second, &QPushButton::clicked, this, [this] {
        if (m_session->hasArrived())
            m_session->watch();
        else
            m_session->skipToStop();
    });
    connect(m_main, &QPushButton::clicked, this, &LessonPanel::makeMove);
    auto *shortcut = new QShortcut(Qt::CTRL | Qt::Key_Return, this);
    connect(shortcut, &QShortcut::activated, m_main, &QPushButton::click);
    m_main->setToolTip(shortcut->key().toString(QKeySequence::NativeText));
    connect(m_session, &LessonSession::placeChanged, this, &LessonPanel::showPlace);
    connect(m_session, &LessonSession::changed, this, &LessonPanel::refresh);
    installLessonClicker(*m_session, [this] { makeMove(); });
    showPlace();
    keepTranslated(this, [this] { refresh(); });
}

void LessonPanel::resizeEvent(QResizeEvent *)
{
    fitButtons();
}

void LessonPanel::fitButtons()
{
    int needed = 2 * m_foot->horizontalSpacing();
    for (const QPushButton *button : {m_back, m_second, m_main})
        needed += button->isHidden() ? 0 : button->sizeHint().width();
    m_foot->removeWidget(m_second);
    if (needed <= width() - 2 * (margin + 1))
        m_foot->addWidget(m_second, 1, 1, Qt::AlignRight);
    else
        m_foot->addWidget(m_second, 0, 0, 1, 3, Qt::AlignRight);
}

QMenu *LessonPanel::newMenu()
{
    auto *menu = new QMenu(this);
    const auto add = [&](const QString &name, const Message &text, auto *receiver, auto slot) {
        QAction *action = menu->addAction({}, receiver, slot);
        action->setObjectName(name);
        keepTranslated(menu, [action, text] { action->setText(text.text()); });
    };
    if (!m_session->isTrial()) {
        add(u"lessonAll"_s, Message("Lesson", "All lessons…"), this, &LessonPanel::listRequested);
        add(u"lessonGlossary"_s, Message("Lesson", "Glossary"), this, &LessonPanel::glossaryRequested);
    }
    add(u"lessonStartOver"_s, Message("Lesson", "Start over"), m_session, &LessonSession::startOver);
    add(u"lessonLeave"_s, Message("Lesson", "Leave the lesson"), this, &LessonPanel::leaveRequested);
    return menu;
}

LessonPanel::Move LessonPanel::nextMove() const
{
    if (m_session->place() == LessonSession::cover)
        return Move::Start;
    if (m_session->isAtTask())
        return m_session->mark() && !m_session->mark()->fault ? Move::NextLesson : Move::Check;
    if (!m_session->hasArrived())
        return m_session->isWatching() ? Move::Pause : Move::Watch;
    return m_session->place() + 1 < m_session->placeCount() ? Move::Next : Move::NextLesson;
}

void LessonPanel::makeMove()
{
    switch (nextMove()) {
    case Move::Start:
        return m_session->goTo(0);
    case Move::Watch:
        return m_session->watch();
    case Move::Pause:
        return m_session->pause();
    case Move::Next:
        return m_session->goTo(m_session->place() + 1);
    case Move::Check:
        return m_session->check();
    case Move::NextLesson:
        return emit nextLessonRequested();
    }
}

void LessonPanel::showPlace()
{
    m_showsEnd = false;
    if (m_session->isAtTask())
        m_body->setWidget(newTaskView(m_session));
    else
        m_body->setWidget(m_session->page() ? newPageView(m_session) : newCover(m_session->lesson()));
    m_body->widget()->setAutoFillBackground(false);
    takeFocus();
}

void LessonPanel::takeFocus()
{
    if (m_session->page())
        m_main->setFocus();
}

void LessonPanel::refresh()
{
    const LessonPage *page = m_session->page();
    const bool arrived = page && m_session->hasArrived();
    m_showsEnd = arrived || m_session->isAtTask();

    showLessonText(m_title, localText(m_session->lesson().title));
    setAccessibleName(tr("Lesson"));
    m_more->setAccessibleName(tr("Lesson menu"));
    m_more->setToolTip(m_more->accessibleName());
    m_body->setAccessibleName(tr("Lesson text"));
    if (page)
        m_place->setText(u"%1 / %2"_s.arg(m_session->place() + 1).arg(m_session->placeCount()));
    else
        m_place->setText(m_session->isAtTask() ? tr("Task") : QString());

    m_back->setText(tr("Back"));
    m_back->setVisible(m_session->place() > 0);
    m_second->setText(arrived ? tr("Watch again") : tr("Skip to the answer"));
    m_second->setVisible(page && page->to);
    m_main->setText(mainText());
    fitButtons();

    if (page && !arrived) {
        if (QWidget *choice = choiceButtonOf(m_body->widget(), m_session->pointedChoice()))
            m_body->ensureWidgetVisible(choice, 0, 0);
    }
}

QString LessonPanel::mainText() const
{
    switch (nextMove()) {
    case Move::Start:
        return tr("Start the lesson");
    case Move::Watch:
        return tr("Watch");
    case Move::Pause:
        return tr("Pause");
    case Move::Next:
        return tr("Next");
    case Move::Check:
        return m_session->isChecking() ? tr("Checking…") : tr("Check");
    case Move::NextLesson:
        break;
    }
    return m_session->isTrial() ? tr("End the trial") : tr("Next lesson");
}

} // namespace shufflescope
