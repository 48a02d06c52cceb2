// For trying things out: run_java FILE.java... [-- ARGUMENT...]

#include "tests/java/support/program_runs.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace shufflescope;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    std::vector<java::SourceFile> sources;
    while (!arguments.isEmpty() && arguments.front() != "--")
        sources.push_back(test::readSource(arguments.takeFirst()));
    if (sources.empty())
        qFatal("Usage: run_java FILE.java... [-- ARGUMENT...]");
    const test::ProgramRun run = test::runProgram(std::move(sources), arguments.mid(1));
    QTextStream(stdout) << run.output;
    QTextStream(stderr) << run.errorOutput << (run.error ? run.error->text() + '\n' : QString());
    return run.error ? 1 : run.status;
}
