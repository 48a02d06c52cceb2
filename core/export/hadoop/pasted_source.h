#pragma once

#include "core/java/pasted_class.h"

namespace shufflescope::hadoop {

/// One source file of the project, less its package line.
struct SourceFile {
    QString className;
    /// The class, with the comment above it.
    QString text;
    /// As in PastedClass. Those of the library are added later where they are missing.
    QStringList imports = {};
    /// A comment that stood above the package line.
    QString preamble = {};
};

/// The Java of the sort, group or partition place, cut loose from the file that it was pasted from.
struct PastedSource {
    java::PastedClass syntax;
    /// A top-level class or, if `syntax` says so, bare members. Bare members have a class name only if a constructor
    /// gives one.
    SourceFile file;
    /// What had to change for it to compile.
    std::vector<Message> notes;

    /// The declarations of its members, without their bodies.
    [[nodiscard]] QString outline() const;
};

/// Requires Java that compiles for that place.
PastedSource pastedSourceOf(const Job &job, CodePlace place, const QString &code);

} // namespace shufflescope::hadoop
