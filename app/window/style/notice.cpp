#include "app/window/style/notice.h"

#include "core/base/literals.h"

#include <QMessageBox>

namespace shufflescope {

void showNotice(QWidget *window, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, u"ShuffleScope"_s, text, QMessageBox::Ok, window);
    box->setObjectName(u"notice"_s);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace shufflescope
