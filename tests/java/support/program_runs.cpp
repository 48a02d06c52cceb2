#include "tests/java/support/program_runs.h"

#include "core/java/files/file_system.h"

#include <QFile>
#include <QFileInfo>

namespace shufflescope::test {

ProgramRun runProgram(std::vector<java::SourceFile> sources, const QStringList &arguments, java::MachineOptions options,
                      std::int64_t steps)
{
    ProgramRun run;
    java::FileSystem files;
    options.services.emplace_back(&files);
    options.console = [&](QStringView text, bool isError) { (isError ? run.errorOutput : run.output) += text; };
    const QString named = QFileInfo(sources.front().path).baseName();
    try {
        java::Program program(std::move(sources));
        const QStringList mains = program.mainClasses();
        if (mains.isEmpty() && !program.brokenFiles().empty())
            throw program.brokenFiles().front();
        const QString main = mains.size() == 1 ? mains.front() : named;
        program.check(main);
        java::Machine machine(program, std::move(options));
        machine.allowSteps(steps);
        try {
            machine.runMain(main, arguments);
        } catch (const java::Thrown &thrown) {
            run.error = machine.errorFor(thrown.exception);
        }
    } catch (const java::Exit &exit) {
        run.status = exit.status;
    } catch (const Error &error) {
        run.error = error;
    }
    return run;
}

java::SourceFile readSource(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return {path, QString::fromUtf8(file.readAll())};
}

} // namespace shufflescope::test
