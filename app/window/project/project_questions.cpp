#include "app/window/project/project_questions.h"

#include "app/window/data/controls.h"
#include "app/window/project/question_dialog.h"
#include "app/window/session/document.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace shufflescope {

void askForDriver(Workbench &workbench, const QStringList &drivers)
{
    auto *dialog =
        new QuestionDialog(workbench, u"driverDialog"_s,
                           Message("Project", "This project has several drivers. Which one do you want to run?"));
    auto *list = new QListWidget;
    nameControl(list, u"driverChoices"_s, Message("Project", "Driver"));
    list->addItems(drivers);
    list->setCurrentRow(0);
    dialog->body->addWidget(list);
    dialog->addButton(u"runDriver"_s, Message("Project", "Run it"), WidgetLook::Primary, [dialog] { dialog->accept(); })
        ->setDefault(true);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&workbench, list] {
        Job job = workbench.document().job();
        job.project->main = list->currentItem()->text();
        workbench.document().edit(std::move(job));
    });
    list->setFocus();
    openOverWindow(dialog, 38, 22);
}

void askForEncoding(Workbench &workbench, const std::vector<EncodingOffer> &offers,
                    const std::function<void(const QString &encoding)> &take)
{
    auto *dialog = new QuestionDialog(
        workbench, u"encodingDialog"_s,
        Message("Project", "This Java was saved in another encoding. Pick the one in which its text looks right."));
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    for (const EncodingOffer &offer : offers) {
        const int row = grid->rowCount();
        const bool isLikeliest = &offer == &offers.front();
        QPushButton *button =
            namedButton(u"use"_s + offer.encoding, offer.title, isLikeliest ? WidgetLook::Primary : WidgetLook::Plain);
        button->setAccessibleDescription(offer.line);
        button->setDefault(isLikeliest);
        auto *sample = new ElidedLabel;
        sample->setObjectName(u"sample"_s + offer.encoding);
        sample->setText(offer.line);
        grid->addWidget(button, row, 0);
        grid->addWidget(sample, row, 1);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, take, encoding = offer.encoding] {
            dialog->acceptThen([take, encoding] { take(encoding); });
        });
    }
    dialog->body->addLayout(grid);
    dialog->body->addStretch();
    openOverWindow(dialog, 52, 24);
}

} // namespace shufflescope
