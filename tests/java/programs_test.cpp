// Whole programs, against what javac and a JVM made of them. record.py records those.

#include "core/java/model/class_table.h"
#include "tests/java/support/program_runs.h"

#include <QDirIterator>
#include <QTest>

using namespace shufflescope;

namespace {

QStringList javaFilesIn(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"*.java"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths += QDir(folder).relativeFilePath(files.next()).chopped(5);
    paths.sort();
    return paths;
}

void addRows(const QString &folder)
{
    QTest::addColumn<QString>("path");
    const QString root = SHUFFLESCOPE_SOURCE_DIR "/tests/java/" + folder;
    for (const QString &name : javaFilesIn(root))
        QTest::newRow(qPrintable(name)) << root + '/' + name;
}

void compileAll(java::Program &program, const java::Class *type, QStringList &errors)
{
    for (java::Method *method : type->methods) {
        const bool isUnsupported = method->declaration && method->declaration->modifiers.annotation(u"Unsupported");
        // core/project and core/snippets supply these, and their own tests call them.
        const bool comesFromAbove =
            method->has(java::Modifiers::Native) &&
            (type->name == u"shufflescope.hadoop.Engine" || type->name.startsWith(u"shufflescope.snippets."));
        try {
            if (!method->isAbstract() && !isUnsupported && !comesFromAbove)
                program.codeOf(*method);
        } catch (const Error &error) {
            errors += error.text();
        }
    }
    for (const java::Class *member : type->memberClasses)
        compileAll(program, member, errors);
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void printsWhatAJvmPrints_data() { addRows("programs"); }
    void printsWhatAJvmPrints()
    {
        QFETCH(QString, path);
        const test::ProgramRun run = test::runProgram({test::readSource(path + ".java")});
        QVERIFY2(!run.error, qPrintable(run.error ? run.error->text() : QString()));
        QCOMPARE(run.output.split('\n'), test::readSource(path + ".out").text.split('\n'));
    }

    void rejectsWhatJavacRejects_data() { addRows("rejected"); }
    void rejectsWhatJavacRejects()
    {
        QFETCH(QString, path);
        const java::SourceFile source = test::readSource(path + ".java");
        const test::ProgramRun run = test::runProgram({source});
        QVERIFY(run.error && run.error->kind == Error::Kind::BadJob && run.output.isEmpty());
        const qint64 line = source.text.first(source.text.indexOf("// error")).count('\n') + 1;
        QVERIFY2(run.error->location.line == line, qPrintable(run.error->text()));
    }

    /// A program compiles only what it calls, so nothing else would notice a mistake in a rare method.
    void compilesTheWholeLibrary()
    {
        java::Program program({});
        QStringList errors;
        for (QString name : javaFilesIn(":/java")) {
            try {
                compileAll(program, program.classes().library(name.replace('/', '.')), errors);
            } catch (const Error &error) {
                errors += error.text();
            }
        }
        errors.removeDuplicates();
        for (const QString &error : errors)
            qWarning("%s", qUtf8Printable(error));
        QCOMPARE(errors.size(), 0);
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
