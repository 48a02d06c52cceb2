#include "tests/app/support/window_fixture.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace shufflescope::test {

WindowFixture::WindowFixture()
{
    QCoreApplication::setOrganizationName("ShuffleScope");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    QSettings().setValue("language", "en");
    QSettings().setValue("scheme", static_cast<int>(Preferences::Scheme::Light));
    restart();
}

WindowFixture::~WindowFixture()
{
    m_window.reset();
    installLanguage(Language::English);
}

void WindowFixture::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(path("recovery"));
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not become active");
    waitForRun();
}

Workbench &WindowFixture::workbench() const
{
    return *m_window;
}

void WindowFixture::waitForRun() const
{
    if (!QTest::qWaitFor([this] { return !runner().isRunning(); }, 120000))
        qFatal("The job did not finish");
    QCoreApplication::processEvents();
}

void WindowFixture::load(const Job &job) const
{
    document().load(job, {});
    waitForRun();
}

void WindowFixture::edit(const std::function<void(Job &)> &change) const
{
    Job job = document().job();
    change(job);
    document().edit(job);
    waitForRun();
}

void onNextDialog(std::function<void(QWidget *dialog)> answer)
{
    auto *poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        if (QWidget *dialog = QApplication::activeModalWidget()) {
            poll->stop();
            answer(dialog);
            poll->deleteLater();
        }
    });
    poll->start(5);
}

} // namespace shufflescope::test
