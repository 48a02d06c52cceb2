#include "tests/app/support/session_steps.h"

#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QPushButton>
#include <QTest>

namespace shufflescope::test {

constexpr int patience = 60000;

QByteArrayList recoveryCopiesOf(const WindowFixture &app)
{
    QByteArrayList copies;
    for (const QFileInfo &copy : QDir(app.path("recovery")).entryInfoList(QStringList{"*.toml"}))
        copies += readFile(copy.filePath());
    return copies;
}

bool killAndRestore(WindowFixture &app, const QByteArray &text)
{
    if (!QTest::qWaitFor([&] { return recoveryCopiesOf(app).join().contains(text); }, patience))
        return false;
    app.restart();
    const auto *banner = app.find<QWidget>("recoveryBanner");
    if (!QTest::qWaitFor([&] { return banner->isVisible(); }, patience))
        return false;
    QTest::mouseClick(banner->findChild<QPushButton *>(), Qt::LeftButton);
    app.waitForRun();
    return !banner->isVisible();
}

void clickWhenOffered(const WindowFixture &app, const QString &name)
{
    const auto isOffered = [&] {
        const auto *button = app.window()->findChild<QAbstractButton *>(name);
        return button && button->isVisible() && button->isEnabled();
    };
    if (!QTest::qWaitFor(isOffered, patience))
        qFatal("%s is not offered", qPrintable(name));
    QTest::mouseClick(app.find<QAbstractButton>(name), Qt::LeftButton);
}

} // namespace shufflescope::test
