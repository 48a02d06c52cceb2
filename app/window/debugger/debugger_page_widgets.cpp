// How the debugger's page is put together.

#include "app/window/debugger/call_view.h"
#include "app/window/debugger/debug_session.h"
#include "app/window/debugger/debugger_page.h"
#include "app/window/debugger/source_view.h"
#include "app/window/debugger/variables_view.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/runner.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace shufflescope {
namespace {

using debugger::Direction;
using debugger::Move;
using Place = debugger::Target::Place;

constexpr int gap = 6;

QBoxLayout *newColumn(QWidget *holder)
{
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    return layout;
}

/// The parts share the room by their weights alone.
QSplitter *newSplitter(Qt::Orientation orientation, const std::vector<std::pair<QWidget *, int>> &parts)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto &[part, weight] : parts) {
        part->setMinimumSize(100, 50);
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        splitter->addWidget(part);
        sizes += 1000 * weight;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

void DebuggerPage::addWidgets()
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, gap, 10, gap);
    layout->setSpacing(gap);
    layout->addLayout(newTitleRow());
    layout->addWidget(m_body = newSplitter(Qt::Horizontal, {{newCodeColumn(), 11}, {newCallColumn(), 8}}), 1);
    layout->addWidget(newCaption());
    layout->addWidget(m_filler = new QWidget, 1);
    layout->addLayout(newControls());
}

QPushButton *DebuggerPage::newButton(const QString &name, const Message &text, const Message &hint,
                                     std::function<void()> act)
{
    QPushButton *button = namedButton(name, text);
    button->setFocusPolicy(Qt::TabFocus);
    keepTranslated(button, [button, hint] { button->setToolTip(hint.text()); });
    connect(button, &QPushButton::clicked, this, std::move(act));
    return button;
}

QBoxLayout *DebuggerPage::newTitleRow()
{
    m_title = new ElidedLabel(WidgetLook::Title);
    m_title->setObjectName(u"debugTitle"_s);
    QPushButton *places = newButton(u"debugPlaces"_s, Message("Debugger", "Go to"), {}, [] {});
    auto *menu = new QMenu(places);
    places->setMenu(menu);
    const auto add = [&](Place place, const QString &name, const Message &text) {
        QAction *action = menu->addAction(QString(), this, [this, place] { openPlace(place); });
        action->setObjectName(name);
        keepTranslated(places, [action, text] { action->setText(text.text()); });
        return action;
    };
    QAction *driver = add(Place::Driver, u"debugDriver"_s, Message("Debugger", "The driver's main()"));
    add(Place::Write, u"debugWrite"_s, Message("Debugger", "write() of this record"));
    add(Place::ReadFields, u"debugReadFields"_s, Message("Debugger", "readFields() of this record"));
    QAction *failure = add(Place::Failure, u"debugFailure"_s, Message("Debugger", "The line that fails"));
    connect(menu, &QMenu::aboutToShow, this, [this, driver, failure] {
        const Runner &runner = m_workbench.runner();
        driver->setEnabled(runner.project() != nullptr);
        failure->setEnabled((runner.trace() && runner.trace()->failure) ||
                            (runner.error() && runner.error()->kind == Error::Kind::JobFailed) ||
                            (runner.project() && runner.project()->result.failure));
    });

    auto *row = new QHBoxLayout;
    row->addWidget(m_title, 1);
    row->addWidget(places);
    row->addWidget(newButton(u"debugClose"_s, Message("Debugger", "Close"),
                             Message("Debugger", "Back to the picture (D)"), [this] { emit closeRequested(); }));
    return row;
}

QWidget *DebuggerPage::newCodeColumn()
{
    m_fileName = new ElidedLabel(WidgetLook::Muted);
    m_fileName->setObjectName(u"debugFile"_s);
    m_code = new SourceView;
    m_code->setObjectName(u"debugCode"_s);
    connect(m_code, &SourceView::lineChosen, this, &DebuggerPage::toggleBreakpoint);
    m_variables = new VariablesView;
    m_variables->setObjectName(u"debugVariables"_s);
    auto *frame = new QFrame;
    frame->setObjectName(u"codeFrame"_s);
    QBoxLayout *layout = newColumn(frame);
    layout->setContentsMargins(gap, 2, 2, 2);
    layout->addWidget(m_fileName);
    layout->addWidget(m_code, 1);
    return newSplitter(Qt::Vertical, {{frame, 13}, {m_variables, 7}});
}

QWidget *DebuggerPage::newCallColumn()
{
    m_call = new CallView;
    m_stack = new QListWidget;
    m_stack->setObjectName(u"debugStack"_s);
    m_stack->setFocusPolicy(Qt::TabFocus);
    m_stack->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_stack, &QListWidget::currentRowChanged, this, &DebuggerPage::showFrame);
    QLabel *title = plainLabel(WidgetLook::Muted);
    keepTranslated(title, [this, title] {
        title->setText(tr("Call stack"));
        m_stack->setAccessibleName(title->text());
        m_code->setAccessibleName(tr("Code. F9 sets a breakpoint on the cursor's line."));
    });
    auto *stack = new QWidget;
    QBoxLayout *layout = newColumn(stack);
    layout->addWidget(title);
    layout->addWidget(m_stack, 1);
    return newSplitter(Qt::Vertical, {{m_call, 15}, {stack, 5}});
}

QWidget *DebuggerPage::newCaption()
{
    m_caption = wrappingLabel(WidgetLook::Plain, u"debugCaption"_s);
    m_consequence = wrappingLabel(WidgetLook::Heading, u"debugConsequence"_s);
    m_cancel = newButton(u"debugCancel"_s, Message("Debugger", "Cancel"), {}, [this] { m_session->cancel(); });
    auto *note = new QFrame;
    setLook(note, WidgetLook::Note);
    auto *row = new QHBoxLayout(note);
    row->setContentsMargins(10, 4, 10, 4);
    auto *sentences = new QVBoxLayout;
    sentences->setSpacing(0);
    sentences->addWidget(m_caption);
    sentences->addWidget(m_consequence);
    row->addLayout(sentences, 1);
    row->addWidget(m_cancel);
    return note;
}

QBoxLayout *DebuggerPage::newControls()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    const auto addMove = [&](Move move, const QString &name, const Message &text, const Message &hint) {
        row->addWidget(
            m_stepButtons.emplace_back(newButton(name, text, hint, [this, move] { m_session->move(move); })));
    };
    addMove(Move::Back, u"debugBack"_s, Message("Debugger", "Back"), Message("Debugger", "Step back one line (←)"));
    addMove(Move::Over, u"debugOver"_s, Message("Debugger", "Over"), Message("Debugger", "Run this line (→)"));
    addMove(Move::Into, u"debugInto"_s, Message("Debugger", "Into"),
            Message("Debugger", "Go into your own method that this line calls (I)"));
    addMove(Move::Out, u"debugOut"_s, Message("Debugger", "Out"), Message("Debugger", "Finish this method (U)"));
    setLook(m_stepButtons[1], WidgetLook::Primary);
    row->addStretch(1);

    m_key = new QLineEdit;
    m_key->setObjectName(u"debugKey"_s);
    m_key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_key->setMinimumWidth(60);
    connect(m_key, &QLineEdit::returnPressed, this, [this] {
        setFocus();
        search(Direction::Forwards);
    });
    m_keyRole = new QComboBox;
    m_keyRole->setObjectName(u"debugKeyRole"_s);
    m_keyRole->setFocusPolicy(Qt::TabFocus);
    m_keyRole->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    keepTranslated(m_key, [this] {
        m_key->setPlaceholderText(tr("Stop at a key"));
        m_key->setAccessibleName(tr("A breakpoint on a key: type the key, or its first fields"));
        m_key->setToolTip(m_key->accessibleName());
        const int chosen = std::max(0, m_keyRole->currentIndex());
        m_keyRole->clear();
        m_keyRole->addItems(
            {tr("in any call"), tr("is emitted"), tr("is partitioned"), tr("is compared"), tr("is reduced")});
        m_keyRole->setCurrentIndex(chosen);
        m_keyRole->setAccessibleName(tr("Where the key counts"));
    });
    row->addWidget(m_key, 2);
    row->addWidget(m_keyRole);
    m_stepButtons.push_back(
        newButton(u"debugPrevious"_s, Message("Debugger", "Last time"),
                  Message("Debugger", "Go back to a breakpoint: a marked line, or the key (Shift+N)"),
                  [this] { search(Direction::Backwards); }));
    row->addWidget(m_stepButtons.back());
    m_stepButtons.push_back(newButton(u"debugNext"_s, Message("Debugger", "Next time"),
                                      Message("Debugger", "Go on to a breakpoint: a marked line, or the key (N)"),
                                      [this] { search(Direction::Forwards); }));
    row->addWidget(m_stepButtons.back());
    return row;
}

} // namespace shufflescope
