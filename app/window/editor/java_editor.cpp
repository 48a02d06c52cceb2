#include "app/window/editor/java_editor.h"

#include <QWidget>

namespace shufflescope {

QWidget *newJavaEditor(Workbench &, CodePlace, QWidget *parent)
{
    return new QWidget(parent);
}

void focusJavaEditor(QWidget *editor, int)
{
    editor->setFocus();
}

} // namespace shufflescope
