#pragma once

// What a user does about unsaved work, in the real window.

#include <QStringList>

namespace shufflescope::test {

class WindowFixture;

/// The content of each recovery copy.
QByteArrayList recoveryCopiesOf(const WindowFixture &app);
/// Kills the window once a recovery copy holds `text`, starts another and accepts its offer. False if that fails.
[[nodiscard]] bool killAndRestore(WindowFixture &app, const QByteArray &text);
/// Waits until the button is offered, and clicks it. It ends the test program if it never is.
void clickWhenOffered(const WindowFixture &app, const QString &name);

} // namespace shufflescope::test
