#include "tests/app/support/project_steps.h"

#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTableView>
#include <QTest>

namespace shufflescope::test {

QString copyOfSample(const WindowFixture &app, const QString &sample)
{
    const QDir folder(app.path(sample));
    folder.mkpath("src");
    QDirIterator files(":/sample-data/projects/" + sample, {"*.java"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        writeFile(folder.filePath("src/" + file.fileName()), readFile(file.filePath()));
    }
    return folder.path();
}

void replaceInFile(const QString &path, const QByteArray &old, const QByteArray &replacement)
{
    QByteArray content = readFile(path);
    if (!content.contains(old))
        qFatal("%s has no %s", qPrintable(path), old.constData());
    writeFile(path, content.replace(content.indexOf(old), old.size(), replacement));
}

void dropOn(QWidget *widget, const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls += QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
    QCoreApplication::processEvents();
}

void pasteOn(const WindowFixture &app, const QString &text)
{
    QApplication::clipboard()->setText(text);
    QTest::keyClick(app.window(), Qt::Key_V, Qt::ControlModifier);
    QCoreApplication::processEvents();
    app.waitForRun();
}

QWidget *awaitDialog(const QString &name)
{
    const auto isOpen = [&] {
        return QApplication::activeModalWidget() && QApplication::activeModalWidget()->objectName() == name;
    };
    if (!QTest::qWaitFor(isOpen, 60000))
        qFatal("The dialog %s did not open", qPrintable(name));
    return QApplication::activeModalWidget();
}

QStringList outputLinesOf(const WindowFixture &app)
{
    const QAbstractItemModel *model = app.find<QTableView>("outputLines")->model();
    QStringList lines;
    for (int column = 0; column < model->columnCount(); ++column) {
        for (int row = 0; row < model->rowCount(); ++row) {
            if (const QString text = model->index(row, column).data().toString(); text.contains('\t'))
                lines << text;
        }
    }
    return lines;
}

QString visibleTextOf(const QWidget *root)
{
    QStringList texts;
    for (const QLabel *label : root->findChildren<QLabel *>()) {
        if (label->isVisible())
            texts += label->text();
    }
    return texts.join('\n');
}

} // namespace shufflescope::test
