#include "app/window/project/question_dialog.h"

#include "app/window/session/document.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace shufflescope {

QuestionDialog::QuestionDialog(Workbench &workbench, const QString &name, const Message &heading)
    : QDialog(workbench.window())
{
    setObjectName(name);
    setWindowTitle(u"ShuffleScope"_s);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(paragraph(heading, WidgetLook::Heading));
    layout->addLayout(body, 1);
    layout->addLayout(m_buttons);
    m_buttons->addStretch();
    addButton(u"cancelQuestion"_s, Message("Project", "Cancel"), WidgetLook::Plain, [this] { reject(); });
    connect(&workbench.document(), &Document::loaded, this, [this] { done(Rejected); });
}

QPushButton *QuestionDialog::addButton(const QString &name, const Message &text, WidgetLook look,
                                       std::function<void()> click, QBoxLayout *row)
{
    QPushButton *button = namedButton(name, text, look);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(click));
    (row ? row : m_buttons)->addWidget(button);
    return button;
}

void QuestionDialog::acceptThen(std::function<void()> action)
{
    accept();
    QMetaObject::invokeMethod(parent(), std::move(action), Qt::QueuedConnection);
}

} // namespace shufflescope
