#include "app/window/data/controls.h"

#include "app/window/style/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

namespace shufflescope {

void fillList(QComboBox *list, const ListItems &items, const QVariant &current)
{
    // Items are changed in place, so that a list that is open stays so.
    while (list->count() > std::ssize(items))
        list->removeItem(list->count() - 1);
    for (int i = 0; i < std::ssize(items); ++i) {
        if (i == list->count())
            list->addItem({});
        list->setItemText(i, items[i].second.text());
        list->setItemData(i, items[i].first);
    }
    list->setCurrentIndex(list->findData(current));
}

void addCaptioned(QBoxLayout *row, const Message &caption, QWidget *control, const QString &name, int stretch)
{
    QLabel *label = plainLabel(WidgetLook::Muted);
    keepTranslated(label, [label, caption] { label->setText(caption.text()); });
    nameControl(control, name, caption);
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(label);
    column->addWidget(control);
    row->addLayout(column, stretch);
}

void nameControl(QWidget *control, const QString &name, const Message &accessibleName)
{
    control->setObjectName(name);
    keepTranslated(control, [control, accessibleName] { control->setAccessibleName(accessibleName.text()); });
}

QWidget *scrolled(QWidget *content)
{
    QScrollArea *area = scrollingColumn(content);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void openOverWindow(QDialog *dialog, int width, int height)
{
    const int line = QFontInfo(QApplication::font()).pixelSize();
    dialog->resize(
        QSize(width * line, height * line).boundedTo(dialog->parentWidget()->screen()->availableSize() * 0.88));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace shufflescope
