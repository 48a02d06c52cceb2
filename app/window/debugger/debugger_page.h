#pragma once

#include "core/debugger/debugger.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QKeyEvent;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTimer;

namespace shufflescope {

class CallView;
class DebugSession;
class SourceView;
class VariablesView;
class Workbench;

/// The code, its variables, the call and the call stack. While it is shown, the player's keys step through the code.
class DebuggerPage : public QFrame {
    Q_OBJECT

public:
    explicit DebuggerPage(Workbench &workbench);

    void open(const debugger::Target &target);
    [[nodiscard]] const DebugSession &session() const { return *m_session; }

signals:
    void closeRequested();
    /// The picture or another page has taken its place.
    void left();

protected:
    bool eventFilter(QObject *object, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addWidgets();
    QBoxLayout *newTitleRow();
    QWidget *newCodeColumn();
    QWidget *newCallColumn();
    QWidget *newCaption();
    QBoxLayout *newControls();
    QPushButton *newButton(const QString &name, const Message &text, const Message &hint, std::function<void()> act);
    /// Empty if the key is not the page's.
    [[nodiscard]] std::function<void()> actionFor(const QKeyEvent &press);

    void openPlace(debugger::Target::Place place);
    void search(debugger::Direction direction);
    void toggleBreakpoint(int line);
    void movePlayer();

    void showAll();
    void showFrame();
    void showBreakpoints();
    void showCaption();

    Workbench &m_workbench;
    DebugSession *m_session;
    std::set<debugger::SourceLine> m_breakpoints;
    /// Of the frame that is chosen in the call stack.
    debugger::Source m_source;
    bool m_isMovingPlayer = false;
    /// A quick replay shows no sign of work.
    QTimer *m_patience;

    QLabel *m_title = nullptr;
    QWidget *m_body = nullptr;
    QLabel *m_fileName = nullptr;
    SourceView *m_code = nullptr;
    VariablesView *m_variables = nullptr;
    CallView *m_call = nullptr;
    QListWidget *m_stack = nullptr;
    QLineEdit *m_key = nullptr;
    QComboBox *m_keyRole = nullptr;
    QLabel *m_caption = nullptr;
    QLabel *m_consequence = nullptr;
    QPushButton *m_cancel = nullptr;
    QWidget *m_filler = nullptr;
    std::vector<QPushButton *> m_stepButtons;
};

} // namespace shufflescope
