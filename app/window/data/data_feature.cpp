#include "app/window/data/data_feature.h"

#include "app/window/data/data_dialog.h"
#include "app/window/data/fields_dialog.h"
#include "app/window/data/table_page.h"
#include "app/window/editor/java_files.h"
#include "app/window/project/data_questions.h"
#include "app/window/project/project_opening.h"
#include "app/window/session/document.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace shufflescope {
namespace {

QStringList localFilesIn(const QMimeData &content)
{
    QStringList paths;
    for (const QUrl &url : content.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

bool holdsData(const QMimeData *content)
{
    return content && (content->hasUrls() ? !localFilesIn(*content).isEmpty() : content->hasText());
}

void openText(Workbench &workbench, QString text)
{
    InputSpec input;
    input.text = text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    if (text.isEmpty())
        openNewDataDialog(workbench, input, DataStart::Typing);
    else
        offerData(workbench, {.rows = text}, [&workbench, input] { openNewDataDialog(workbench, input); });
}

/// It returns at once, so that the program that a drop comes from is not kept waiting.
void take(Workbench &workbench, const QMimeData &content)
{
    const auto open = [&workbench, paths = localFilesIn(content), text = content.text()] {
        if (paths.size() == 1)
            workbench.openFile(paths.front());
        else if (!paths.isEmpty())
            openFiles(workbench, paths);
        else if (!takeProjectText(workbench, text) && !takeClass(workbench, text))
            openText(workbench, text);
    };
    QMetaObject::invokeMethod(workbench.window(), open, Qt::QueuedConnection);
}

/// Takes the drops and pastes that no widget of the window wants.
class DataReceiver : public QObject {
public:
    explicit DataReceiver(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench)
    {
        workbench.window()->setAcceptDrops(true);
        workbench.window()->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)) {
            const QMimeData *content = QApplication::clipboard()->mimeData();
            if (holdsData(content))
                take(m_workbench, *content);
            return true;
        }
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        if (drop->source() || !holdsData(drop->mimeData()))
            return false;
        // A move would let the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            take(m_workbench, *drop->mimeData());
        return true;
    }

private:
    Workbench &m_workbench;
};

} // namespace

void installData(Workbench &workbench)
{
    QWidget *window = workbench.window();
    auto *menu = new QMenu(window);
    const auto add = [&](const QString &name, const Message &text, const std::function<void()> &trigger) {
        QAction *action = workbench.addAction(Workbench::ActionPlace::Hidden, name, text);
        QObject::connect(action, &QAction::triggered, window, trigger);
        menu->addAction(action);
        return action;
    };
    add(u"openDataFiles"_s, Message("Data", "Files…"), [&workbench, window] {
        openData(workbench, askForDataFiles(window));
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    add(u"openDataFolder"_s, Message("Data", "A folder…"),
        [&workbench, window] { openData(workbench, askForDataFolder(window)); });
    QAction *paste = add(u"pasteData"_s, Message("Data", "Paste a table"), [&workbench] {
        if (const QMimeData *content = QApplication::clipboard()->mimeData(); holdsData(content))
            take(workbench, *content);
    });
    add(u"typeData"_s, Message("Data", "Type a table…"), [&workbench] { openText(workbench, u""_s); });
    menu->addSeparator();
    QAction *generate = add(u"generateJobData"_s, Message("Data", "Generate rows for this job…"),
                            [&workbench] { openJobDataDialog(workbench, DataStart::Generating); });
    QObject::connect(&workbench.document(), &Document::jobChanged, generate,
                     [&workbench, generate] { generate->setEnabled(!workbench.document().job().project); });
    QObject::connect(menu, &QMenu::aboutToShow, paste,
                     [paste] { paste->setEnabled(holdsData(QApplication::clipboard()->mimeData())); });
    workbench.addAction(Workbench::ActionPlace::TopBar, u"openData"_s, Message("Data", "Open data"))->setMenu(menu);
    new DataReceiver(workbench);
}

void openFiles(Workbench &workbench, const QStringList &paths)
{
    if (takeProjectFiles(workbench, paths))
        return;
    if (std::ranges::all_of(paths, isJavaFile))
        openJavaFiles(workbench, paths);
    else
        openData(workbench, paths);
}

void openData(Workbench &workbench, const QStringList &paths)
{
    InputSpec input;
    input.files = paths;
    if (!paths.isEmpty())
        offerData(workbench, {paths}, [&workbench, input] { openNewDataDialog(workbench, input); });
}

void editData(Workbench &workbench)
{
    openJobDataDialog(workbench);
}

void editFields(Workbench &workbench)
{
    openFieldsDialog(workbench);
}

} // namespace shufflescope
