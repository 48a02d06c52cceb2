#include "core/snippets/library/library.h"

#include "core/base/literals.h"

#include <QStringList>

namespace shufflescope::snippets {

LibraryMethod &Shelf::add(const char *signature, Native run, unsigned traits)
{
    QString text = QString::fromLatin1(signature);
    if (text.startsWith(u"new("))
        text.prepend(u"static This ");
    LibraryMethod &method = m_library.methods.emplace_back();
    method.owner = m_owner;
    method.run = run;
    method.traits = traits;
    method.isVarargs = text.contains(u"...");
    text.replace(u"..."_s, u"[]"_s).replace(u'(', u' ').replace(u',', u' ').remove(u')');
    QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    method.isStatic = words.removeOne(u"static"_s);
    method.name = words.takeAt(1);
    for (const QString &word : words) {
        method.variables.push_back(word == u"K" ? 0 : word == u"V" ? 1 : -1);
        method.parameters.push_back(method.variables.back() >= 0 ? builtins().object
                                    : word == u"This"            ? m_owner
                                    : word == u"Held"            ? m_owner->element
                                                                 : builtins().named(word));
        Q_ASSERT(method.parameters.back() != nullptr);
    }
    method.result = method.parameters.front();
    method.parameters.erase(method.parameters.begin());
    return method;
}

void Shelf::add(const char *signature, Op op)
{
    add(signature, nullptr).op = op;
}

void Shelf::addConstant(const char *name, const Type *type, Value value)
{
    m_library.constants.push_back({m_owner, QString::fromLatin1(name), type, value});
}

const Library &library()
{
    static const Library whole = [] {
        Library made;
        addStrings(made);
        addBuilders(made);
        addNumbers(made);
        addDecimals(made);
        addObjects(made);
        return made;
    }();
    return whole;
}

} // namespace shufflescope::snippets
