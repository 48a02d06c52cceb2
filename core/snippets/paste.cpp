#include "core/snippets/paste.h"

#include "core/base/literals.h"
#include "core/java/syntax/lexer.h"
#include "core/java/syntax/parser.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using java::ClassDeclaration;
using java::Token;

template <typename Parse> auto parsedAt(const QString &code, CodePlace place, const Parse &parse)
{
    constexpr qsizetype mostBytes = 64 << 10;
    try {
        if (code.size() > mostBytes || code.toUtf8().size() > mostBytes)
            java::fail({}, Message("Java", "The code passes the limit on size: %1 KiB of Java in one place.")
                               .arg(mostBytes >> 10));
        return parse();
    } catch (Error &error) {
        error.location.place = place;
        throw;
    }
}

/// Otherwise the error would show only at the end of the code, or in what is generated around it.
void requireBalancedBraces(const std::vector<Token> &tokens)
{
    std::vector<java::Position> open;
    for (const Token &token : tokens) {
        if (token.is(u"{"))
            open.push_back(token.at);
        if (token.is(u"}") && open.empty())
            java::fail(token.at, Message("Java", "This } closes nothing. There is one too many, or a { is missing."));
        if (token.is(u"}"))
            open.pop_back();
    }
    if (!open.empty())
        java::fail(open.back(), Message("Java", "This %1 is never closed.").arg(u"{"_s));
}

bool extendsComparator(const ClassDeclaration &declaration)
{
    // The second is for Text.Comparator and its kin.
    return declaration.superclass && (simpleNameOf(*declaration.superclass) == u"WritableComparator" ||
                                      declaration.superclass->name.endsWith(u".Comparator"));
}

} // namespace

QString simpleNameOf(const java::TypeName &type)
{
    return type.name.section(u'.', -1) + u"[]"_s.repeated(type.dimensions);
}

const java::MethodDeclaration *PastedClass::method(QStringView name, std::optional<size_t> parameters) const
{
    for (const ClassDeclaration *owner : lineage) {
        for (const java::MethodDeclaration &candidate : owner->methods) {
            if (candidate.name == name && (!parameters || candidate.parameters.size() == parameters))
                return &candidate;
        }
    }
    return nullptr;
}

const java::MethodDeclaration *PastedClass::storingMethod(bool writes) const
{
    for (const ClassDeclaration *owner : lineage) {
        for (const java::MethodDeclaration &candidate : owner->methods) {
            if (candidate.name == (writes ? u"write"_s : u"readFields"_s) && candidate.parameters.size() == 1 &&
                simpleNameOf(candidate.parameters.front().type) == (writes ? u"DataOutput"_s : u"DataInput"_s))
                return &candidate;
        }
    }
    return nullptr;
}

const java::FieldDeclaration *PastedClass::field(QStringView name) const
{
    for (const ClassDeclaration *owner : lineage) {
        for (const java::FieldDeclaration &candidate : owner->fields) {
            if (candidate.name == name)
                return &candidate;
        }
    }
    return nullptr;
}

Role PastedClass::roleAt(CodePlace place) const
{
    if (declaration->kind != ClassDeclaration::Kind::Class || declaration->modifiers.has(java::Modifiers::Abstract))
        return Role::None;
    const ClassDeclaration &root = *lineage.back();
    const auto isRaw = [](const java::TypeName &type) { return simpleNameOf(type) == u"RawComparator"; };
    if (extendsComparator(root) || std::ranges::any_of(root.interfaces, isRaw))
        return Role::Comparator;
    if (method(u"getPartition") || (root.superclass && simpleNameOf(*root.superclass) == u"HashPartitioner"))
        return Role::Partitioner;
    const bool compares = isLoose() && method(u"compare");
    if (method(u"compareTo") && !(compares && place == CodePlace::Group))
        return Role::Key;
    return compares ? Role::Comparator : Role::None;
}

Paste::Paste(const QString &java, CodePlace place) : m_place(place)
{
    m_file = parsedAt(java, place, [&] {
        const QString noPath;
        requireBalancedBraces(java::tokenise(java, noPath));
        return java::parseLooseMembers(noPath, java);
    });
    const ClassDeclaration &holder = *m_file->classes.front();
    if (!holder.methods.empty() || !holder.fields.empty())
        m_classes.push_back({&holder});
    addClassesOf(holder, {});
    for (PastedClass &pasted : m_classes) {
        for (const PastedClass *next = &pasted; next && std::ranges::count(pasted.lineage, next->declaration) == 0;) {
            pasted.lineage.push_back(next->declaration);
            const std::optional<java::TypeName> &base = next->declaration->superclass;
            next = base && !extendsComparator(*next->declaration) ? classNamed(simpleNameOf(*base)) : nullptr;
        }
    }
}

std::optional<Paste> Paste::tryParsing(const QString &java, CodePlace place)
{
    try {
        return Paste(java, place);
    } catch (const Error &) {
        return std::nullopt;
    }
}

void Paste::addClassesOf(const ClassDeclaration &outer, const QStringList &path)
{
    for (const auto &declaration : outer.classes) {
        m_classes.push_back({declaration.get(), path + QStringList{declaration->name}});
        addClassesOf(*declaration, path + QStringList{declaration->name});
    }
}

const PastedClass *Paste::classNamed(const QString &name) const
{
    const auto found = std::ranges::find_if(m_classes, [&](const PastedClass &one) { return one.path.endsWith(name); });
    return found == m_classes.end() ? nullptr : &*found;
}

std::vector<const PastedClass *> Paste::classesIn(Role role) const
{
    std::vector<const PastedClass *> found;
    for (const PastedClass &pasted : m_classes) {
        if (pasted.roleAt(m_place) == role)
            found.push_back(&pasted);
    }
    return found;
}

const Token *Paste::classChosenFor(CodePlace place) const
{
    const QStringView setter = place == CodePlace::Sort    ? QStringView(u"setSortComparatorClass")
                               : place == CodePlace::Group ? QStringView(u"setGroupingComparatorClass")
                                                           : QStringView(u"setPartitionerClass");
    const auto end = m_file->tokens.end();
    const auto call = std::find_if(m_file->tokens.begin(), end, [&](const Token &token) { return token.is(setter); });
    const auto last = std::find_if(call, end, [](const Token &token) { return token.is(u"class") || token.is(u")"); });
    return last != end && last->is(u"class") && last - call > 2 ? &last[-2] : nullptr;
}

void Paste::fail(java::Position at, const Message &cause) const
{
    throw Error(Error::Kind::BadJob, cause, {{}, at.line, at.column, m_place});
}

void requireStatements(const QString &java, CodePlace place)
{
    parsedAt(java, place, [&] {
        const QString noPath;
        std::vector<Token> tokens = java::tokenise(java, noPath);
        requireBalancedBraces(tokens);
        tokens.back() = {Token::Kind::Symbol, u"}", tokens.back().at};
        tokens.insert(tokens.begin(), {Token::Kind::Symbol, u"{", tokens.front().at});
        try {
            java::parseBlock(tokens);
        } catch (const Error &) {
            const std::optional<Paste> members = Paste::tryParsing(java, place);
            if (!members || members->classes().empty() ||
                (members->classes().front().isLoose() && members->file().classes.front()->methods.empty()))
                throw;
            members->fail(
                members->file().classes.front()->at,
                Message(
                    "Java",
                    "Only statements can go here, not a method or a class. Map, combine and reduce take just the body "
                    "of their method. To run a whole Mapper or Reducer, open it with its driver as a project."));
        }
    });
}

} // namespace shufflescope::snippets
