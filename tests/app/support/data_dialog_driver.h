#pragma once

#include "core/trace/trace.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace shufflescope::test {

/// Works the data dialogs as a user does. A control that is not offered in time ends the test program.
class DataDialogDriver {
protected:
    template <typename T> T *find(const QString &name) const { return m_app->find<T>(name); }

    [[nodiscard]] bool isOffered(const QString &name) const
    {
        const auto *widget = m_app->window()->findChild<QWidget *>(name);
        return widget && widget->isVisible() && widget->isEnabled();
    }

    void waitFor(const QString &name) const
    {
        if (!QTest::qWaitFor([&] { return isOffered(name); }, 20000))
            qFatal("%s is not offered", qPrintable(name));
    }

    void click(const QString &name) const
    {
        waitFor(name);
        QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton);
    }

    void pick(const QString &name, const QString &item) const
    {
        waitFor(name);
        auto *list = find<QComboBox>(name);
        const int index = list->findText(item);
        if (index < 0)
            qFatal("%s has no item %s", qPrintable(name), qPrintable(item));
        list->setCurrentIndex(index);
        emit list->activated(index);
    }

    void retype(const QString &name, const QString &text) const
    {
        waitFor(name);
        find<QLineEdit>(name)->setFocus();
        find<QLineEdit>(name)->selectAll();
        QTest::keyClicks(find<QLineEdit>(name), text);
    }

    /// Clicks the button that closes the dialog, and waits for the job to run.
    void finishWith(const QString &name) const
    {
        click(name);
        if (!QTest::qWaitFor([&] { return !m_app->window()->findChild<QPushButton *>(name); }, 20000))
            qFatal("The dialog stays open");
        m_app->waitForRun();
    }

    void open(const QString &name, const QByteArray &content) const
    {
        m_app->workbench().openFile(test::writeFile(m_app->path(name), content));
    }

    void drop(const QStringList &paths) const
    {
        QList<QUrl> urls;
        for (const QString &path : paths)
            urls += QUrl::fromLocalFile(path);
        QMimeData content;
        content.setUrls(urls);
        QDragEnterEvent enter({400, 300}, Qt::CopyAction | Qt::MoveAction, &content, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction | Qt::MoveAction, &content, Qt::LeftButton, {});
        QApplication::sendEvent(m_app->window(), &enter);
        QApplication::sendEvent(m_app->window(), &drop);
    }

    /// Cells are parted by spaces, and lines by commas.
    [[nodiscard]] QString result() const
    {
        if (m_app->runner().error())
            return m_app->runner().error()->text();
        QStringList lines;
        for (const TracedReducer &reducer : m_app->runner().trace()->reducers) {
            for (const TracedOutputLine &line : reducer.lines)
                lines += QString(line.text).replace('\t', ' ');
        }
        return lines.join(", ");
    }

    [[nodiscard]] const Job &job() const { return m_app->document().job(); }

    std::unique_ptr<test::WindowFixture> m_app;
};

} // namespace shufflescope::test
