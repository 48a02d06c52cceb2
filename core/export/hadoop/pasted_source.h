#pragma once

#include "core/job/job.h"

#include <map>

namespace shufflescope::hadoop {

/// One source file of the project, less its package line.
struct SourceFile {
    QString className;
    /// The class, with the comment above it.
    QString text;
    /// As in snippets::PastedClass. Those of the library are added later where they are missing.
    QStringList imports = {};
    /// A comment that stood above the package line.
    QString preamble = {};
};

/// A pasted class, cut loose from the file and the class around it, or bare members.
struct PastedSource {
    CodePlace place = CodePlace::Sort;
    /// Bare members have a class name only if a constructor gives one.
    bool isWholeClass = true;
    SourceFile file;

    /// The declarations of its members, without their bodies.
    [[nodiscard]] QString outline() const;
    /// Whether it has a method of this name, whose parameters match the pattern.
    [[nodiscard]] bool defines(const QString &method, const QString &parameters) const;
};

/// All that a job uses of the Java in its sort, group and partition places.
struct PastedJava {
    /// The comparators and the partitioner. A sort that is a compareTo is `key` instead.
    std::map<CodePlace, PastedSource> classes;
    std::optional<PastedSource> key;
    std::optional<PastedSource> value;
    /// Further classes that those use.
    std::vector<SourceFile> helpers;
    /// The one package of the project.
    QString package;
    /// What had to change for it to compile.
    std::vector<Message> notes;
};

/// Requires a job that compiles.
PastedJava pastedJavaOf(const Job &job);

} // namespace shufflescope::hadoop
