#pragma once

#include "core/job/job.h"

namespace shufflescope::snippets {

struct PastedMethod {
    QString name;
    /// Simple names without type arguments: "int", "WritableComparable", "byte[]".
    QStringList parameterTypes;
};

/// What the Java of the sort, group or partition place is, by its syntax alone.
struct PastedClass {
    enum class Role {
        Unknown,
        Key,        ///< It has compareTo, so it is the key class or members of it.
        Comparator, ///< A WritableComparator or members of one.
        Partitioner,
    };

    Role role = Role::Unknown;
    /// Empty for a lone method or bare members.
    QString className;
    /// The top-level class that holds it, as in "Driver" or "Driver.Inner"; empty if it is top-level itself.
    QString enclosingClass;
    /// Declared `static`, as when a nested class is pasted alone.
    bool isStatic = false;
    QString package;
    /// As written, without `import` and the semicolon: "java.util.*", "static java.lang.Math.abs".
    QStringList imports;
    /// The names of the annotations on the class, without the @: "Data", "Getter".
    QStringList annotations;
    /// Where the class's declaration lies in the source, annotations and modifiers included, in UTF-16 units.
    /// For bare members, the text after any imports.
    qsizetype begin = 0;
    /// Just past its opening brace.
    qsizetype bodyBegin = 0;
    qsizetype end = 0;
    std::vector<PastedMethod> methods;
    /// For a comparator, the class that its constructor names or that it casts to; empty if there is none.
    QString comparedClass;
    /// For a whole key class: its name and instance fields, in the order in which its write method stores them, or
    /// else as declared. Unset if a field has a type that no job can list.
    std::optional<Shape> keyShape;
    /// Where the pasted write and readFields leave a field out or disagree on the order. Each is a whole sentence.
    std::vector<Message> remarks;

    [[nodiscard]] bool isWholeClass() const { return !className.isEmpty(); }
    [[nodiscard]] bool defines(QStringView method) const;
};

/// Of several classes in `source`, it describes the one that `place` runs. Unset if the source cannot be parsed.
std::optional<PastedClass> describePasted(const QString &source, CodePlace place);

/// The place that a whole source file is meant for; unset if it has no comparator, key class or partitioner.
/// A WritableComparator counts as grouping unless its name says that it sorts.
std::optional<CodePlace> placeFor(const QString &source);

struct Completion {
    /// What to insert: "getFirst()", "first", "emit(".
    QString text;
    /// The type or the signature, to show beside it.
    QString detail;
    /// It follows a dot; otherwise it stands alone.
    bool isMember = false;
};

/// The names that the code of a place can use: getters, fields, columns, emit or write, and the library's methods.
std::vector<Completion> completions(const Job &job, CodePlace place);

} // namespace shufflescope::snippets
