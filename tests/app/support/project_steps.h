#pragma once

// What a student does with a project, in the real window.

#include <QStringList>

class QWidget;

namespace shufflescope::test {

class WindowFixture;

/// Copies a sample project's Java to a folder of the fixture's, with no job file and no data, and gives that folder.
QString copyOfSample(const WindowFixture &app, const QString &sample);
/// Replaces the first `old` in a file, as the user's IDE would. It ends the test program if there is none.
void replaceInFile(const QString &path, const QByteArray &old, const QByteArray &replacement);

void dropOn(QWidget *widget, const QStringList &paths);
void pasteOn(const WindowFixture &app, const QString &text);
/// Waits until that dialog is open. It ends the test program if it never is.
QWidget *awaitDialog(const QString &name);

/// The lines under Output that have a tab.
QStringList outputLinesOf(const WindowFixture &app);
/// The texts of all labels that can be seen in `root`.
QString visibleTextOf(const QWidget *root);

} // namespace shufflescope::test
