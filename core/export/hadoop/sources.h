#pragma once

#include "core/export/hadoop/pasted_source.h"

#include <QHash>

namespace shufflescope::hadoop {

using TemplateValues = QHash<QString, QString>;

/// The Java classes of a project while they are being written. All of them share one package.
class Sources {
public:
    /// Requires a job that compiles, which must outlive this.
    explicit Sources(const Job &job);

    const Job &job;
    const PastedJava java;
    std::vector<SourceFile> files;
    std::vector<Message> notes;

    /// The comparator or partitioner of a place; null for a rule, and for a sort that is the key's compareTo.
    [[nodiscard]] const PastedSource *pasted(CodePlace place) const;
    /// The name of a generated class, such as "JobMapper", changed if the job has a class of that name.
    [[nodiscard]] QString nameFor(const QString &generated) const;

    /// A file of :/templates/hadoop with each {{name}} filled in. A name that is not among `values` is a generated
    /// class. A value alone on its line takes that line's indent, and an empty one takes the line away.
    [[nodiscard]] QString filled(const QString &templateName, TemplateValues values) const;
    /// Adds a generated class from the template of its name.
    void addFromTemplate(const QString &generated, const TemplateValues &values);
    /// "src/main/java/lab/orders/"
    [[nodiscard]] QString folder() const;
    /// The whole text of a file, with its package and imports.
    [[nodiscard]] QString textOf(const SourceFile &file) const;

private:
    /// The names of the job's beans and pasted classes.
    QStringList m_ownClasses;
};

} // namespace shufflescope::hadoop
