#pragma once

#include "tests/app/support/project_steps.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace shufflescope::test {

/// Works the window as a student does, who has the dearest item project in a folder.
class ProjectDriver {
protected:
    void start()
    {
        m_app = std::make_unique<WindowFixture>();
        m_folder = copyOfSample(*m_app, "dearest-item");
        writeFile(m_folder + "/in", orders());
    }

    static QByteArray orders() { return readFile(":/sample-data/orders.txt"); }
    [[nodiscard]] QString source(const QString &name) const { return m_folder + "/src/" + name + ".java"; }
    [[nodiscard]] QStringList output() const { return outputLinesOf(*m_app); }
    [[nodiscard]] QString banner() const { return visibleTextOf(m_app->find<QWidget>("runBanner")); }

    void drop(const QStringList &paths) const
    {
        dropOn(m_app->window(), paths);
        m_app->waitForRun();
    }

    void openSample(const QString &name) const
    {
        m_app->workbench().openFile(":/sample-data/projects/" + name + "/job.toml");
        m_app->waitForRun();
    }

    void click(const QString &name) const
    {
        QTest::mouseClick(m_app->find<QAbstractButton>(name), Qt::LeftButton);
        QCoreApplication::processEvents();
        m_app->waitForRun();
    }

    void trigger(const QString &action) const
    {
        m_app->find<QAction>(action)->trigger();
        m_app->waitForRun();
    }

    void takeBannersOffer(const QString &text) const
    {
        for (QPushButton *offer : m_app->find<QWidget>("runBanner")->findChildren<QPushButton *>()) {
            if (offer->isVisible() && offer->text() == text)
                return QTest::mouseClick(offer, Qt::LeftButton);
        }
        qFatal("The banner does not offer %s", qPrintable(text));
    }

    void saveAs(const QString &path) const
    {
        onNextDialog([path](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        });
        trigger("saveAs");
    }

    /// The project's output.
    const QStringList dearest = {"0000001\tPdt_01\t222.8", "0000002\tPdt_05\t722.4", "0000003\tPdt_06\t232.8"};
    std::unique_ptr<WindowFixture> m_app;
    /// A copy of the dearest item project, with its input as the file "in".
    QString m_folder;
};

} // namespace shufflescope::test
