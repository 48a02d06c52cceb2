// Each place is pasted by itself, so together they need not make a program: they may be in different packages, hold
// the same class twice, or show a nested class with nothing around it. This moves them into one package, with each
// class once. It changes no statement.

#include "core/snippets/classes/pasted_files.h"

#include "core/base/literals.h"
#include "core/java/syntax/lexer.h"
#include "core/snippets/classes/beans.h"
#include "core/snippets/classes/imports.h"

#include <QSet>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using java::ClassDeclaration;
using java::Modifiers;
using java::ParsedFile;
using java::Token;

constexpr std::array classPlaces = {CodePlace::Sort, CodePlace::Group, CodePlace::Partition};

void removeModifiers(std::vector<Edit> &edits, const Modifiers &modifiers, const QStringList &words,
                     const ParsedFile &file)
{
    for (const Token &token : modifiers.tokens) {
        if (words.contains(token.text))
            edits.push_back({{file.beginOf(token), file.beginOf(*(&token + 1))}});
    }
}

/// What Hadoop calls has to be public.
void publishOverrides(std::vector<Edit> &edits, const ClassDeclaration &declaration, const ParsedFile &file)
{
    static const QStringList called = u"compareTo compare getPartition toString hashCode equals"_s.split(u' ');
    for (const java::MethodDeclaration &method : declaration.methods) {
        if (!called.contains(method.name) || method.modifiers.has(Modifiers::Public) ||
            method.modifiers.has(Modifiers::Static))
            continue;
        removeModifiers(edits, method.modifiers, {u"private"_s, u"protected"_s}, file);
        const qsizetype at = file.beginOf(method.tokens[method.modifiers.tokens.size()]);
        edits.push_back({{at, at}, u"public "_s});
    }
}

/// The Java of one place, on its way into files.
class PlaceSource {
public:
    PlaceSource(const ClassFiles &classes, CodePlace place)
        : m_classes(classes), m_place(place), m_paste(classes.roles.pastes.at(place)), m_file(m_paste.file()),
          m_holder(*m_file.classes.front())
    {
        for (const PastedClass &pasted : m_paste.classes()) {
            publishOverrides(m_edits, *pasted.declaration, m_file);
            if (pasted.path.size() == 1 && isOwnFile(*pasted.declaration))
                removeModifiers(m_edits, pasted.declaration->modifiers, {u"static"_s, u"private"_s, u"protected"_s},
                                m_file);
        }
        allowFilling(classes.roles.key, classes.job.key);
        allowFilling(classes.roles.value, classes.job.value);
        leaveBeanToItsPlace(classes.roles.key, classes.job.keyClass());
        leaveBeanToItsPlace(classes.roles.value, classes.job.valueClass());
    }

    [[nodiscard]] bool hasLooseMembers() const { return m_paste.classes().front().isLoose(); }
    /// Beside loose members, a static class may use their statics, and so stays with them.
    [[nodiscard]] bool isOwnFile(const ClassDeclaration &declaration) const
    {
        return !hasLooseMembers() || !declaration.modifiers.has(Modifiers::Static) ||
               isBean(m_classes.roles.key, declaration) || isBean(m_classes.roles.value, declaration);
    }
    [[nodiscard]] bool isLeftOut(const ClassDeclaration &declaration) const { return m_leftOut.contains(&declaration); }

    void addEdits(const std::vector<Edit> &edits) { m_edits.insert(m_edits.end(), edits.begin(), edits.end()); }
    void rename(const QString &name, const QString &newName)
    {
        for (const Token &token : m_file.tokens) {
            if (token.is(name))
                m_edits.push_back({rangeOf({&token, 1}, m_file), newName});
        }
    }

    /// With the comments above it.
    [[nodiscard]] java::TextRange extentOf(const ClassDeclaration &declaration) const
    {
        const std::span<const Token> tokens = declaration.allTokens();
        const bool isFirst = tokens.data() == m_file.tokens.data();
        return {isFirst ? 0 : m_file.endOf(*(tokens.data() - 1)), m_file.endOf(tokens.back())};
    }

    [[nodiscard]] ClassFile fileOf(const QString &name, java::TextRange range, std::vector<Edit> edits = {}) const
    {
        edits.insert(edits.end(), m_edits.begin(), m_edits.end());
        std::erase_if(edits,
                      [&](const Edit &edit) { return edit.range.begin < range.begin || edit.range.end > range.end; });
        edits.push_back({{0, range.begin}});
        edits.push_back({{range.end, m_file.text.size()}});
        ClassFile file{name, edited(CodeText::writtenByUser(m_file.text), edits).trimmed(), m_place};
        file.imports = importsFor(file.code.text());
        if (m_holder.tokens.data() != m_file.tokens.data())
            file.preamble =
                m_file.text.first(m_file.beginOf(m_file.tokens.front())).remove(QChar::ByteOrderMark).trimmed();
        return file;
    }

    [[nodiscard]] ClassFile looseMembers() const
    {
        std::vector<Edit> cuts;
        for (const auto &declaration : m_holder.classes) {
            if (isOwnFile(*declaration))
                cuts.push_back({extentOf(*declaration)});
        }
        for (const java::Import &import : m_file.imports)
            cuts.push_back({rangeOf(import.tokens, m_file)});
        const bool hasHeader = m_holder.tokens.data() != m_file.tokens.data();
        return fileOf(m_holder.name, {hasHeader ? m_file.endOf(*(m_holder.tokens.data() - 1)) : 0, m_file.text.size()},
                      cuts);
    }

private:
    static bool isBean(const std::optional<PlacedClass> &bean, const ClassDeclaration &declaration)
    {
        return bean && bean->pasted->declaration == &declaration;
    }

    /// emit sets every field that the job lists.
    void allowFilling(const std::optional<PlacedClass> &bean, const Shape &shape)
    {
        for (const Field &field : shape.fields) {
            if (const auto *own = bean && bean->place == m_place ? bean->pasted->field(field.name) : nullptr)
                removeModifiers(m_edits, own->modifiers, {u"final"_s}, m_file);
        }
    }

    /// A job has one key class and one value class, whatever else is declared under their names.
    void leaveBeanToItsPlace(const std::optional<PlacedClass> &bean, const QString &name)
    {
        const PastedClass *namesake = m_paste.classNamed(name);
        if (bean && namesake && namesake != bean->pasted) {
            m_leftOut += namesake->declaration;
            m_edits.push_back({extentOf(*namesake->declaration)});
        }
        if (bean && bean->place == m_place)
            return;
        for (const Token &token : m_holder.tokens) {
            const Token *first = &token;
            while (token.is(name) && first - m_holder.tokens.data() >= 2 && first[-1].is(u".") &&
                   first[-2].kind == Token::Kind::Name)
                first -= 2;
            const java::TextRange qualifier = {m_file.beginOf(*first), m_file.beginOf(token)};
            if (first != &token && !isFromPlatform(qualifier.in(m_file.text)))
                m_edits.push_back({qualifier});
        }
    }

    /// An import of a class of the job's own would name a package that it has left.
    [[nodiscard]] QStringList importsFor(const QString &code) const
    {
        QStringList imports;
        for (const java::Import &import : m_file.imports) {
            const QStringList parts = import.name.split(u'.');
            const bool isPlatform = isFromPlatform(import.name + u'.');
            const auto own = std::ranges::find_if(parts, [&](const QString &part) {
                return !isPlatform && m_classes.nameFor(part) != part && part.front().isUpper();
            });
            const bool isUsed = import.isOnDemand
                                    ? isPlatform || own != parts.end()
                                    : (isPlatform && parts.front() != u"lombok") || java::mentions(code, parts.back());
            if (!isUsed || (own != parts.end() && !import.isStatic))
                continue;
            const QString name = own == parts.end()
                                     ? import.name
                                     : m_classes.package + u'.' + parts.sliced(own - parts.begin()).join(u'.');
            imports += (import.isStatic ? u"static "_s : QString()) + name + (import.isOnDemand ? u".*"_s : QString());
        }
        return imports;
    }

    const ClassFiles &m_classes;
    CodePlace m_place;
    const Paste &m_paste;
    const ParsedFile &m_file;
    const ClassDeclaration &m_holder;
    std::vector<Edit> m_edits;
    QSet<const ClassDeclaration *> m_leftOut;
};

/// The first place that has the very same whole classes, as when one file is pasted for several.
CodePlace firstPlaceWithCodeOf(const ClassFiles &classes, CodePlace place)
{
    const bool isLoose = classes.roles.pastes.at(place).classes().front().isLoose();
    return *std::ranges::find_if(classPlaces, [&](CodePlace other) {
        return other == place || (!isLoose && classes.job.java(other) == classes.job.java(place));
    });
}

/// Returns the new name of each top-level class whose own is taken.
QHash<QString, QString> renameNamesakes(ClassFiles &classes, PlaceSource &source, const Paste &paste)
{
    QHash<QString, QString> newNames;
    for (const auto &declaration : paste.file().classes.front()->classes) {
        const QString &name = declaration->name;
        const auto isTaken = [&](const QString &wanted) {
            return std::ranges::count(classes.files, wanted, &ClassFile::className) > 0;
        };
        if (!isTaken(name) || source.isLeftOut(*declaration) || !source.isOwnFile(*declaration))
            continue;
        QString newName = classes.nameFor(name);
        while (isTaken(newName))
            newName = classes.nameFor(newName + u'2');
        source.rename(name, newNames[name] = newName);
        classes.notes.push_back(
            Message("Export", "Two pasted classes are named %1, so the second is now %2.").arg(name).arg(newName));
    }
    return newNames;
}

void addPlace(ClassFiles &classes, CodePlace place)
{
    const Paste &paste = classes.roles.pastes.at(place);
    PlaceSource source(classes, place);
    const QHash<QString, QString> newNames = renameNamesakes(classes, source, paste);
    for (const bool isKey : {true, false}) {
        const std::optional<PlacedClass> &bean = isKey ? classes.roles.key : classes.roles.value;
        if (bean && bean->place == place && !bean->pasted->isLoose())
            source.addEdits(completionOfBean(classes, isKey));
    }
    for (const PastedClass &pasted : paste.classes()) {
        if (pasted.isLoose() || source.isLeftOut(*pasted.declaration) ||
            !source.isOwnFile(*paste.classNamed(pasted.path.front())->declaration))
            continue;
        QStringList path = pasted.path;
        path.front() = newNames.value(path.front(), path.front());
        if (!classes.pathOf.contains(path.back()))
            classes.pathOf[path.back()] = path.join(u'.');
        if (path.size() == 1)
            classes.files.push_back(source.fileOf(path.front(), source.extentOf(*pasted.declaration)));
        for (const auto &[user, chosen] : classes.roles.classAt) {
            if (firstPlaceWithCodeOf(classes, user) == place && chosen->path == pasted.path)
                classes.classOf[user] = path.join(u'.');
        }
    }
    if (const QString &package = paste.file().package; !package.isEmpty() && package != classes.package) {
        classes.notes.push_back(
            Message("Export", "%1 has moved from the package %2 to %3, where all the job's classes are.")
                .arg(paste.classes().front().declaration->name)
                .arg(package)
                .arg(classes.package));
    }
}

void openMembersOf(std::vector<Edit> &edits, const ClassDeclaration &declaration, const ParsedFile &file,
                   const QSet<QStringView> &used)
{
    const auto open = [&](const auto &member) {
        if (used.contains(member.name))
            removeModifiers(edits, member.modifiers, {u"private"_s}, file);
    };
    std::ranges::for_each(declaration.fields, open);
    std::ranges::for_each(declaration.methods, open);
    for (const auto &nested : declaration.classes) {
        open(*nested);
        openMembersOf(edits, *nested, file, used);
    }
}

} // namespace

void addPastedClasses(ClassFiles &classes)
{
    for (const CodePlace place : classPlaces) {
        if (classes.roles.pastes.contains(place) && firstPlaceWithCodeOf(classes, place) == place)
            addPlace(classes, place);
    }
}

ClassFile looseMembersOf(const ClassFiles &classes, CodePlace place)
{
    return PlaceSource(classes, place).looseMembers();
}

void openUsedMembers(ClassFiles &classes)
{
    const std::vector<ClassFile> before = classes.files;
    for (ClassFile &file : classes.files) {
        if (std::ranges::count(classPlaces, file.place) == 0 && file.className != classes.job.keyClass() &&
            file.className != classes.job.valueClass())
            continue;
        QSet<QStringView> used;
        for (const auto &[place, path] : classes.classOf)
            used += QStringView(path).sliced(path.lastIndexOf(u'.') + 1);
        for (const ClassFile &other : before) {
            const std::vector<Token> tokens = java::tokeniseLeniently(other.code.text());
            for (size_t i = 2; other.className != file.className && i < tokens.size(); ++i) {
                const bool isMember = tokens[i - 1].is(u".") && !tokens[i - 2].is(u"this");
                if (isMember || classes.pathOf.contains(tokens[i].text.toString()))
                    used += tokens[i].text;
            }
        }
        const auto parsed = java::parseFile({}, file.code.text());
        std::vector<Edit> edits;
        openMembersOf(edits, *parsed->classes.front(), *parsed, used);
        file.code = edited(file.code, std::move(edits));
    }
}

} // namespace shufflescope::snippets
