#pragma once

#include "tests/core/support/files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace shufflescope::test {

/// A working folder, a temporary folder of its own, and shufflescope-cli running there.
class CommandDesk {
public:
    static constexpr int patience = 120'000;

    CommandDesk()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_temporary.path());
        environment.insert("TMP", m_temporary.path());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_work.path());
    }

    [[nodiscard]] QString path(const QString &name) const { return m_work.filePath(name); }
    void write(const QString &name, const QByteArray &content) const { writeFile(path(name), content); }
    [[nodiscard]] QByteArray read(const QString &name) const { return readFile(path(name)); }
    [[nodiscard]] QStringList entries(const QString &folder = ".") const { return entriesOf(path(folder)); }
    [[nodiscard]] QStringList temporaries() const { return entriesOf(m_temporary.path()); }

    void start(const QString &arguments)
    {
        process.start(SHUFFLESCOPE_CLI, QStringList{"--language", "en"} + QProcess::splitCommand(arguments));
    }

    /// The exit status, or -1 for a crash.
    int finish()
    {
        const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
        printed = QString::fromUtf8(process.readAllStandardOutput());
        messages = QString::fromUtf8(process.readAllStandardError());
        return ended ? process.exitCode() : -1;
    }

    int run(const QString &arguments)
    {
        start(arguments);
        return finish();
    }

    QProcess process;
    /// Its standard output and standard error.
    QString printed;
    QString messages;

private:
    QTemporaryDir m_work;
    QTemporaryDir m_temporary;
};

} // namespace shufflescope::test
