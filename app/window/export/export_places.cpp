#include "app/window/export/export_places.h"

#include "app/window/session/document.h"
#include "app/window/session/settings.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/storage/paths.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace shufflescope {
namespace {

constexpr QStringView folderSetting = u"export/folder";

} // namespace

QString startingFolder(const Document &document)
{
    const bool hasOwnFile = !document.path().isEmpty() && !isBundled(document.path());
    for (const QString &folder :
         {QSettings().value(folderSetting).toString(), hasOwnFile ? QFileInfo(document.path()).path() : QString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir() && !wouldBecomeInput(folder + u"/export"_s, document.job().input.files))
            return folder;
    }
    return QDir::homePath();
}

void rememberFolderOf(const QString &exportedPath)
{
    keepSetting(folderSetting, QFileInfo(exportedPath).path());
}

QString typedPath(const QString &text, const QString &folder)
{
    QString path = QDir::fromNativeSeparators(text.trimmed());
    if (path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

bool confirmReplacing(QWidget *parent, const QString &path)
{
    const Message text = Message("ExportDialog", "%1 already exists. Replace it? What it holds now will be lost.");
    QMessageBox question(QMessageBox::Warning, parent->windowTitle(), text.arg(QDir::toNativeSeparators(path)).text(),
                         QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const QPushButton *replace =
        question.addButton(Message("ExportDialog", "Replace").text(), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

} // namespace shufflescope
