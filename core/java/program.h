#pragma once

#include "core/base/error.h"
#include "core/java/natives/natives.h"
#include "core/java/syntax/parser.h"

#include <memory>

namespace shufflescope::java {

class ClassTable;
struct Class;
struct Function;
struct Method;

struct SourceFile {
    /// Names the file in errors. It need not match the file's package.
    QString path;
    QString text;
    Origins origins = {};
};

/// Some source files together with the class library. A class is loaded when it is first named, and a method is
/// compiled when it is first reached, so a program and its machines are for one thread at a time.
class Program {
public:
    /// `natives` are added to the standard ones. A file that cannot be parsed does no harm until it is needed.
    explicit Program(std::vector<SourceFile> sources, const Natives &natives = {});
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    /// The binary names of the sources' classes that have a `main`, sorted.
    [[nodiscard]] QStringList mainClasses() const;
    /// Throws BadJob if the class has none.
    [[nodiscard]] Method *mainMethod(const QString &mainClass);
    /// The syntax errors of the files whose declarations cannot be parsed.
    [[nodiscard]] std::vector<Error> brokenFiles() const;

    /// Compiles all of the sources that the class's `main` can reach. Throws BadJob with the file, line and column.
    void check(const QString &mainClass);

    /// By its binary name: "flow.Driver$SumReducer", or "[B" for an array. Null if there is none. Throws BadJob.
    [[nodiscard]] Class *findClass(const QString &name);
    /// The first method of that name that a class of the library declares itself, which must exist.
    [[nodiscard]] Method *libraryMethod(const QString &className, const QString &name);

    [[nodiscard]] ClassTable &classes() const { return *m_classes; }
    /// The code of a method that is not abstract. Throws BadJob if it has an error.
    const Function &codeOf(Method &method);

private:
    std::unique_ptr<ClassTable> m_classes;
    Natives m_natives;
};

} // namespace shufflescope::java
