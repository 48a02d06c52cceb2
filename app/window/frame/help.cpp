#include "app/window/frame/help.h"

#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/base/message.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QScrollArea>

namespace shufflescope {

void showKeys(QWidget *parent)
{
    const auto keys = [](const QList<QKeySequence> &sequences) {
        QStringList names;
        for (const QKeySequence &sequence : sequences)
            names << sequence.toString(QKeySequence::NativeText);
        return names.join(u"  /  ");
    };
    const std::vector<std::pair<QString, Message>> rows = {
        {keys({Qt::Key_Space}), Message("Help", "Play or pause")},
        {u"→  /  ↓  /  PageDown  /  Enter"_s, Message("Help", "One step forward")},
        {u"←  /  ↑  /  PageUp"_s, Message("Help", "One step back")},
        {u"Shift + →  /  Shift + ←"_s, Message("Help", "Next or previous phase")},
        {u"Home  /  End"_s, Message("Help", "Start or end of the job")},
        {u"F"_s, Message("Help", "Follow the record that moves in this step")},
        {u"N"_s, Message("Help", "Next step of the record that you follow")},
        {u"X"_s, Message("Help", "Show the bytes of the record that you follow, or of this step's")},
        {u"Y"_s, Message("Help", "Go back from a line of the output to its input lines")},
        {u"O"_s, Message("Help", "Show the overview or the close-up")},
        {u"J"_s, Message("Help", "Show or hide the job map")},
        {u"M"_s, Message("Help", "Bookmark this step")},
        {u"D"_s, Message("Help", "Open or close the debugger at this step")},
        {u"→  /  ←  /  I  /  U"_s, Message("Help", "In the debugger: step over, back, into or out")},
        {u"Shift + ←  /  Home"_s, Message("Help", "In the debugger: back into a method, or to the start of the call")},
        {u"F9  /  N  /  Shift + N"_s, Message("Help", "In the debugger: set a breakpoint; go to the next or the last")},
        {u"F11  /  F5"_s, Message("Help", "Present on the whole screen")},
        {u"C"_s, Message("Help", "While presenting: show or hide the comparators")},
        {u"B  /  ."_s, Message("Help", "While presenting: blank the screen until the next key")},
        {u"A  /  B  /  C"_s, Message("Help", "Pick an answer to a lesson's question")},
        {u"Esc"_s, Message("Help", "Stop presenting or following; give the keys back to the player")},
        {u"F7  /  F8"_s, Message("Help", "Show or hide the job panel or the results panel")},
        {keys({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Minus, Qt::CTRL | Qt::Key_0}),
         Message("Help", "Zoom in, out or to 100 %")},
        {keys({Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}), Message("Help", "Undo or redo an edit")},
        {keys({QKeySequence::Open, QKeySequence::Save}), Message("Help", "Open or save a job")},
        {u"Tab"_s, Message("Help", "Go to the next control; Space and the arrows then work on it")}};

    QDialog dialog(parent);
    dialog.setWindowTitle(Message("Help", "Keys").text());
    auto *list = new QWidget;
    auto *form = new QFormLayout(list);
    form->setContentsMargins(8, 4, 8, 4);
    form->setHorizontalSpacing(28);
    for (const auto &[names, meaning] : rows) {
        QLabel *key = plainLabel(WidgetLook::Heading);
        QLabel *text = plainLabel();
        key->setText(names);
        text->setText(meaning.text());
        form->addRow(key, text);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(scrollingColumn(list));
    layout->addWidget(buttons);
    const QSize whole = list->sizeHint() + QSize(48, buttons->sizeHint().height() + 40);
    dialog.resize(whole.boundedTo(parent->size()));
    dialog.exec();
}

void showAbout(QWidget *parent)
{
    QMessageBox::about(parent, Message("Help", "About ShuffleScope").text(),
                       Message("Help", "ShuffleScope %1 shows what MapReduce does between map and reduce.\n\n"
                                       "It is free software under the GNU General Public License, version 3, and uses "
                                       "Qt %2, QScintilla, toml++, libxlsxwriter, libzip and zlib.")
                           .arg(QStringLiteral(SHUFFLESCOPE_VERSION))
                           .arg(QString::fromLatin1(qVersion()))
                           .text());
}

} // namespace shufflescope
