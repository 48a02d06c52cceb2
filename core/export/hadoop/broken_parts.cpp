#include "core/export/hadoop/broken_parts.h"

#include "core/base/literals.h"
#include "core/java/model/class_table.h"
#include "core/java/program.h"

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

using snippets::ClassFile;
using snippets::Edit;

bool fails(const std::function<void()> &step)
{
    try {
        step();
        return false;
    } catch (const Error &) {
        return true;
    }
}

class Pruner {
public:
    explicit Pruner(snippets::ClassFiles &classes) : m_files(classes), m_program(classes.sources()) {}

    /// The names of what it took out. That may have broken something else.
    QStringList prune()
    {
        for (java::Class *type : m_program.classes().sourceClasses()) {
            if (m_files.pathOf.contains(type->simpleName) || isLoosePaste(*type))
                pruneMembersOf(type);
        }
        std::erase_if(m_files.files, [&](const ClassFile &file) { return m_removedFiles.contains(file.className); });
        for (ClassFile &file : m_files.files) {
            const QString path = file.className + u".java"_s;
            if (!m_edits.contains(path))
                continue;
            // The edits count from the start of the whole file, and its code comes last.
            const qsizetype header = m_files.sourceOf(file).text().size() - file.code.trimmed().text().size() - 1;
            for (Edit &edit : m_edits[path])
                edit.range = {edit.range.begin - header, edit.range.end - header};
            file.code = snippets::edited(file.code.trimmed(), m_edits[path]);
        }
        return m_removed;
    }

private:
    [[nodiscard]] bool isLoosePaste(const java::Class &type) const
    {
        const auto file = std::ranges::find(m_files.files, type.outermost()->simpleName, &ClassFile::className);
        return file->place && m_files.roles.pastes.contains(*file->place);
    }

    void remove(const java::Class *owner, std::span<const java::Token> tokens, const QString &name)
    {
        const java::ParsedFile &file = *owner->file;
        m_edits[file.path].push_back({{file.endOf(tokens.data()[-1]), file.endOf(tokens.back())}});
        m_removed += name;
    }

    void pruneMembersOf(java::Class *type)
    {
        java::ClassTable &classes = m_program.classes();
        if (fails([&] { classes.ancestorsOf(type); })) {
            if (type->enclosing)
                return remove(type, type->declaration->allTokens(), type->simpleName);
            m_removedFiles += type->simpleName;
            m_removed += type->simpleName;
            return;
        }
        for (java::Method *method : QList(type->methods.begin(), type->methods.end())) {
            if (method->isAbstract() || !fails([&] { m_program.codeOf(*method); }))
                continue;
            if (method->declaration && isWritten(*type, method->declaration->tokens))
                pruneMethod(*method);
        }
        for (java::Field *field : type->fields) {
            const java::FieldDeclaration *own = field->declaration;
            if (own && isWritten(*type, own->tokens) && fails([&] { classes.typeOf(field); }))
                remove(type, own->tokens, type->simpleName + u'.' + field->name);
        }
    }

    /// Lombok's members and an enum's are in a text of their own.
    static bool isWritten(const java::Class &type, std::span<const java::Token> tokens)
    {
        return !tokens.empty() && tokens.front().at.file == &type.file->path;
    }

    /// One that may have to be there, to implement an interface, keeps its first line.
    void pruneMethod(java::Method &method)
    {
        const java::MethodDeclaration &declaration = *method.declaration;
        const QString name =
            method.owner->simpleName + u'.' + (method.isConstructor() ? method.owner->simpleName : method.name);
        if (method.isStatic() || method.isConstructor() || !method.result || declaration.body.empty())
            return remove(method.owner, declaration.tokens, name);
        m_edits[method.owner->file->path].push_back({snippets::rangeOf(declaration.body, *method.owner->file),
                                                     u"{ throw new UnsupportedOperationException(); }"_s});
        m_removed += name;
    }

    snippets::ClassFiles &m_files;
    java::Program m_program;
    QHash<QString, std::vector<Edit>> m_edits;
    QStringList m_removedFiles;
    QStringList m_removed;
};

} // namespace

void removeBrokenParts(snippets::ClassFiles &classes)
{
    QStringList removed;
    // It ends when a round finds nothing new.
    for (qsizetype known = -1; std::exchange(known, removed.size()) != removed.size(); removed.removeDuplicates())
        removed += Pruner(classes).prune();
    if (removed.isEmpty())
        return;
    classes.notes.push_back(Message("Export",
                                    "These pasted parts are left out, since they do not compile by themselves "
                                    "and the job does not run them: %1")
                                .arg(removed.join(u", ")));
    for (ClassFile &file : classes.files) {
        file.imports.removeIf([&](const QString &import) {
            return !import.endsWith(u'*') && !java::mentions(file.code.text(), import.section(u'.', -1));
        });
    }
    for (const QString &name : removed)
        classes.pathOf.remove(name);
}

} // namespace shufflescope::hadoop
