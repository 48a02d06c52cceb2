#pragma once

#include "core/java/program.h"
#include "core/snippets/classes/code_text.h"
#include "core/snippets/classes/roles.h"

namespace shufflescope::snippets {

/// One top-level class of a job, which becomes one source file.
struct ClassFile {
    QString className;
    /// The class, with the comment above it.
    CodeText code;
    /// The place whose Java it holds, if any.
    std::optional<CodePlace> place = {};
    /// As the user wrote them. Those that are missing are added at the end.
    QStringList imports = {};
    /// A comment that stood above the package line.
    QString preamble = {};
};

/// What goes into a template for each {{name}}.
using TemplateValues = QHash<QString, CodeText>;

/// The Java classes of a job while they are being written. All of them share one package.
class ClassFiles {
public:
    /// The job must outlive this. Throws BadJob.
    explicit ClassFiles(const Job &source);

    const Job &job;
    const Roles roles;
    QString package;
    std::vector<ClassFile> files;
    /// Where the classes depart from what was pasted.
    std::vector<Message> notes;
    /// The class of each place that has one, as Java names it within the package: "Driver.ByOrder".
    std::map<CodePlace, QString> classOf;
    /// The same for each pasted class at any depth, by its own name.
    QHash<QString, QString> pathOf;

    /// The name for a generated class, such as "JobMapper", changed if the job has a class of that name.
    [[nodiscard]] QString nameFor(const QString &generated) const;
    /// A file of :/templates/hadoop, filled in. A name that is not among `values` is that of a generated class.
    /// A value alone on its line takes that line's indent, and an empty one takes the line away.
    [[nodiscard]] CodeText filled(const QString &templateName, TemplateValues values) const;
    /// Adds a generated class from the template of its name, and returns the name that it got.
    QString addFromTemplate(const QString &generated, const TemplateValues &values,
                            std::optional<CodePlace> place = {});

    /// The whole text of a file, with its package and imports.
    [[nodiscard]] CodeText sourceOf(const ClassFile &file) const;
    /// Those of all files, each under the name of its class with ".java".
    [[nodiscard]] std::vector<java::SourceFile> sources() const;

private:
    /// The names of the job's beans and pasted classes.
    QStringList m_ownClasses;
};

} // namespace shufflescope::snippets
