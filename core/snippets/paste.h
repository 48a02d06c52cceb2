#pragma once

// The Java of the sort, group or partition place may be a lone method, a class, or a whole file with a driver in it.
// A Paste is that text parsed, and can say which of its classes Hadoop would take for which job.

#include "core/base/error.h"
#include "core/java/syntax/tree.h"

namespace shufflescope::snippets {

enum class Role {
    None,
    Key,        ///< It has compareTo.
    Comparator, ///< A WritableComparator, or members of one.
    Partitioner,
};

/// A class of a paste, or the members that stand in it with no class around them.
struct PastedClass {
    const java::ClassDeclaration *declaration = nullptr;
    /// From the outermost class to this one: {"Driver", "SumReducer"}. Empty for loose members.
    QStringList path = {};
    /// Itself, and those of its superclasses that the paste has.
    std::vector<const java::ClassDeclaration *> lineage = {};

    [[nodiscard]] bool isLoose() const { return path.isEmpty(); }
    /// Its own or an inherited one; null if there is none. Without `parameters`, any number of them will do.
    [[nodiscard]] const java::MethodDeclaration *method(QStringView name, std::optional<size_t> parameters = {}) const;
    /// The write or the readFields that Hadoop calls.
    [[nodiscard]] const java::MethodDeclaration *storingMethod(bool writes) const;
    [[nodiscard]] const java::FieldDeclaration *field(QStringView name) const;
    [[nodiscard]] bool hasAnnotation(QStringView name) const { return declaration->modifiers.annotation(name); }
    [[nodiscard]] Role roleAt(CodePlace place) const;
};

class Paste {
public:
    /// Throws BadJob, with the place, line and column.
    Paste(const QString &java, CodePlace place);
    /// Unset if the text cannot be parsed.
    static std::optional<Paste> tryParsing(const QString &java, CodePlace place);

    [[nodiscard]] const java::ParsedFile &file() const { return *m_file; }
    /// Loose members first, if there are any, and then every class at any depth.
    [[nodiscard]] const std::vector<PastedClass> &classes() const { return m_classes; }
    [[nodiscard]] const PastedClass *classNamed(const QString &name) const;
    /// The classes that could be given to Hadoop in this role.
    [[nodiscard]] std::vector<const PastedClass *> classesIn(Role role) const;
    /// The last word of the class literal in a call such as job.setPartitionerClass(Name.class); null if there is none.
    [[nodiscard]] const java::Token *classChosenFor(CodePlace place) const;

    [[noreturn]] void fail(java::Position at, const Message &cause) const;

private:
    void addClassesOf(const java::ClassDeclaration &outer, const QStringList &path);

    CodePlace m_place;
    std::shared_ptr<const java::ParsedFile> m_file;
    std::vector<PastedClass> m_classes;
};

/// Throws BadJob unless the Java of the map, combine or reduce place is a list of statements.
void requireStatements(const QString &java, CodePlace place);

/// Without its package and its type arguments: "Text", "byte[]".
QString simpleNameOf(const java::TypeName &type);

} // namespace shufflescope::snippets
