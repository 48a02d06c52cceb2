#pragma once

#include "app/window/style/widgets.h"
#include "core/base/message.h"

#include <QBoxLayout>
#include <QDialog>

class QPushButton;

namespace shufflescope {

class Workbench;

/// A heading, what the caller adds to `body`, and a row of buttons. It closes if another job is loaded.
class QuestionDialog : public QDialog {
public:
    QuestionDialog(Workbench &workbench, const QString &name, const Message &heading);

    /// With no `row`, it goes beside Cancel.
    QPushButton *addButton(const QString &name, const Message &text, WidgetLook look, std::function<void()> click,
                           QBoxLayout *row = nullptr);
    /// Closes the dialog, and only then calls `action`, which may therefore open another.
    void acceptThen(std::function<void()> action);

    QVBoxLayout *body = new QVBoxLayout;

private:
    QHBoxLayout *m_buttons = new QHBoxLayout;
};

} // namespace shufflescope
