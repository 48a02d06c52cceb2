#include "app/window/authoring/lesson_editor.h"

#include "app/window/authoring/form_widgets.h"
#include "app/window/authoring/lesson_forms.h"
#include "app/window/session/document.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace shufflescope {

LessonEditor::LessonEditor(Workbench &workbench, LessonDraft draft)
    : m_desk(new LessonDesk(workbench, std::move(draft), this)), m_places(new ListBox),
      m_body(scrollingColumn(new QWidget)), m_state(wrappingLabel(WidgetLook::Muted, u"editorState"_s))
{
    setObjectName(u"lessonEditor"_s);
    setLook(this, WidgetLook::Card);
    m_places->setObjectName(u"editorPlace"_s);
    QComboBox *languages = newLanguageBox(m_desk->language);
    auto *more = new QToolButton;
    more->setObjectName(u"editorMenu"_s);
    more->setText(u"⋯"_s);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(newMenu());
    QPushButton *add = namedButton(u"addPage"_s, Message("Authoring", "Add a page"), WidgetLook::Link);
    QPushButton *tryIt = namedButton(u"tryLesson"_s, Message("Authoring", "Try it"));
    QPushButton *save = namedButton(u"saveLesson"_s, Message("Authoring", "Save"), WidgetLook::Primary);

    auto *head = new QHBoxLayout;
    head->addWidget(m_places, 1);
    head->addWidget(languages, 1);
    head->addWidget(more);
    auto *foot = new QHBoxLayout;
    foot->addWidget(add);
    foot->addStretch();
    foot->addWidget(tryIt);
    foot->addWidget(save);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 9, 9, 9);
    layout->addLayout(head);
    layout->addWidget(m_body, 1);
    layout->addWidget(m_state);
    layout->addLayout(foot);
    m_state->hide();

    connect(m_places, &QComboBox::activated, this, [this](int index) { goTo(index - 1); });
    connect(languages, &QComboBox::currentIndexChanged, this, [this, languages] {
        m_desk->language = languages->currentData().toString();
        rebuild();
    });
    connect(add, &QPushButton::clicked, this, &LessonEditor::addPage);
    connect(tryIt, &QPushButton::clicked, this, &LessonEditor::trialRequested);
    connect(save, &QPushButton::clicked, this, [this] { emit saveRequested(false); });
    connect(m_desk, &LessonDesk::changed, m_state, &QWidget::hide);
    connect(m_desk, &LessonDesk::refused, this, [this](const QString &why) { showState(why, WidgetLook::Warning); });
    keepTranslated(this, [this, languages, more] {
        m_places->setAccessibleName(tr("Part of the lesson"));
        languages->setAccessibleName(tr("Language of the text"));
        languages->setToolTip(languages->accessibleName());
        m_body->setAccessibleName(tr("Part of the lesson"));
        more->setAccessibleName(tr("Lesson menu"));
        rebuild();
    });
}

QMenu *LessonEditor::newMenu()
{
    auto *menu = new QMenu(this);
    const auto add = [&](const QString &name, const Message &text, const std::function<void()> &slot,
                         const std::function<bool()> &isPossible) {
        QAction *action = menu->addAction({}, this, slot);
        action->setObjectName(name);
        keepTranslated(menu, [action, text] { action->setText(text.text()); });
        connect(menu, &QMenu::aboutToShow, action, [action, isPossible] { action->setEnabled(isPossible()); });
    };
    const auto always = [] { return true; };
    add(
        u"movePageUp"_s, Message("Authoring", "Move this page earlier"), [this] { movePage(-1); },
        [this] { return m_place > 0 && m_place < pageCount(); });
    add(
        u"movePageDown"_s, Message("Authoring", "Move this page later"), [this] { movePage(1); },
        [this] { return m_place >= 0 && m_place + 1 < pageCount(); });
    add(
        u"removePlace"_s, Message("Authoring", "Remove this page or task…"), [this] { removePlace(); },
        [this] { return m_place >= 0; });
    menu->addSeparator();
    add(
        u"saveLessonAs"_s, Message("Authoring", "Save the lesson as…"), [this] { emit saveRequested(true); }, always);
    add(
        u"closeEditor"_s, Message("Authoring", "Close the editor"), [this] { emit closeRequested(); }, always);
    return menu;
}

bool LessonEditor::event(QEvent *event)
{
    // The form needs the whole column.
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        QAction *results = m_desk->workbench().commonActions().resultsShown;
        const bool isShown = event->type() == QEvent::ShowToParent;
        if (isShown || m_hasHiddenResults) {
            m_hasHiddenResults = isShown && results->isChecked();
            QMetaObject::invokeMethod(
                results, [results, isShown] { results->setChecked(!isShown); }, Qt::QueuedConnection);
        }
    }
    // Here the key saves the lesson, and not the job that the window shows.
    if ((event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) &&
        static_cast<QKeyEvent *>(event)->matches(QKeySequence::Save)) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            emit saveRequested(false);
        return true;
    }
    return QFrame::event(event);
}

void LessonEditor::showState(const QString &text, WidgetLook look)
{
    setLook(m_state, look);
    m_state->setText(text);
    m_state->setVisible(!text.isEmpty());
}

void LessonEditor::showPlaceInWindow()
{
    const LessonDraft &draft = m_desk->draft;
    if (m_place >= 0 && m_place < pageCount())
        m_desk->showPage(draft.pages[m_place], u"to"_s);
    else
        m_desk->show([&] { return m_place < 0 ? draft.job : jobOf(draft, *draft.task); });
}

void LessonEditor::goTo(int place)
{
    if (place == pageCount() && !m_desk->draft.task)
        return addTask();
    m_place = place;
    m_state->hide();
    showPlaceInWindow();
    rebuild();
}

void LessonEditor::rebuild()
{
    m_places->clear();
    m_places->addItem(tr("Title"));
    for (int page = 1; page <= pageCount(); ++page)
        m_places->addItem(tr("Page %1").arg(page));
    m_places->addItem(m_desk->draft.task ? tr("Task") : tr("Add a task"));
    m_places->setCurrentIndex(m_place + 1);
    m_body->setWidget(m_place < 0             ? newTitleForm(*m_desk)
                      : m_place < pageCount() ? newPageForm(*m_desk, m_place)
                                              : newTaskForm(*m_desk));
    m_body->widget()->setAutoFillBackground(false);
    if (auto *first = m_body->findChild<QPlainTextEdit *>())
        setFocusProxy(first);
}

void LessonEditor::addPage()
{
    LessonDraft &draft = m_desk->draft;
    // A new lesson has an empty page already.
    if (m_place < 0 && pageCount() > 0 && draft.pages.front().text(u"text"_s).isEmpty()) {
        goTo(0);
        return setFocus();
    }
    const int place = std::min(m_place + 1, pageCount());
    DraftTable page(draft.anchor);
    // It goes on with the run of the page before.
    for (const QString &key : place > 0 ? u"job chain_job"_s.split(u' ') : QStringList()) {
        if (const TomlValue value = draft.pages[place - 1][key]; value.exists())
            page.set(key, tomlOf(value, draft.anchor));
    }
    // The form of a page refers to the list that is about to change.
    delete m_body->takeWidget();
    m_desk->change([&] { draft.pages.insert(draft.pages.begin() + place, page); });
    m_place = place;
    rebuild();
    setFocus();
}

void LessonEditor::addTask()
{
    LessonDraft &draft = m_desk->draft;
    m_desk->change([&] {
        draft.task.emplace(draft.anchor);
        setSolution(draft, draft.job);
    });
    if (draft.task)
        goTo(pageCount());
}

void LessonEditor::movePage(int by)
{
    std::vector<DraftTable> &pages = m_desk->draft.pages;
    m_desk->change([&] { std::swap(pages[m_place], pages[m_place + by]); });
    m_place += by;
    rebuild();
}

void LessonEditor::removePlace()
{
    if (QMessageBox::question(window(), m_places->currentText(), tr("Remove it, with its text in every language?"),
                              QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    LessonDraft &draft = m_desk->draft;
    delete m_body->takeWidget();
    m_desk->change([&] {
        if (m_place == pageCount())
            draft.task.reset();
        else
            draft.pages.erase(draft.pages.begin() + m_place);
    });
    goTo(m_place - 1);
}

} // namespace shufflescope
