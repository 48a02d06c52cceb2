#include "core/snippets/classes/imports.h"

#include "core/base/literals.h"
#include "core/java/syntax/lexer.h"
#include "core/snippets/classes/code_text.h"

#include <QDir>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

QString folderOf(QString package)
{
    return u":/java/"_s + package.replace(u'.', u'/');
}

/// The names in the code that have no dot before them.
std::vector<java::Token> unqualifiedNames(const QString &code)
{
    std::vector<java::Token> names;
    bool followsDot = false;
    for (const java::Token &token : java::tokeniseLeniently(code)) {
        if (token.kind == java::Token::Kind::Name && !followsDot)
            names.push_back(token);
        followsDot = token.is(u".");
    }
    return names;
}

} // namespace

QString usualClassNamed(const QString &simpleName)
{
    static const QHash<QString, QString> classes = [] {
        // Where two have a class of one name, the later one wins.
        const QStringList packages =
            u"org.slf4j java.time java.time.format java.text java.nio java.nio.charset java.math java.io "
            u"java.util.stream "
            "java.util.function java.util.regex java.util org.apache.hadoop.util org.apache.hadoop.conf "
            "org.apache.hadoop.fs org.apache.hadoop.io.compress org.apache.hadoop.mapreduce.security "
            "org.apache.hadoop.mapreduce.lib.input org.apache.hadoop.mapreduce.lib.output "
            "org.apache.hadoop.mapreduce.lib.partition org.apache.hadoop.mapreduce org.apache.hadoop.io"_s.split(u' ');
        QHash<QString, QString> all;
        for (const QString &package : packages) {
            for (const QString &file : QDir(folderOf(package)).entryList(QDir::Files, QDir::Unsorted))
                all[file.section(u'.', 0, 0)] = package + u'.' + file.section(u'.', 0, 0);
        }
        return all;
    }();
    return classes.value(simpleName);
}

QStringList missingImports(const QString &code, const QStringList &imports, const QStringList &ownClasses)
{
    QStringList missing;
    for (const java::Token &token : unqualifiedNames(code)) {
        const QString name = token.text.toString();
        const QString usual = usualClassNamed(name);
        const auto brings = [&](const QString &import) {
            return import.endsWith(u".*") ? QFile::exists(folderOf(import.chopped(1)) + name + u".java"_s)
                                          : import.endsWith(u'.' + name);
        };
        if (!usual.isEmpty() && !missing.contains(usual) && !ownClasses.contains(name) &&
            std::ranges::none_of(imports, brings))
            missing += usual;
    }
    missing.sort();
    return missing;
}

QString withHiddenClassesQualified(const QString &code, const QStringList &ownClasses)
{
    std::vector<Edit> edits;
    for (const java::Token &token : unqualifiedNames(code)) {
        const java::TextRange range = java::rangeOf(token, code);
        const QString usual = ownClasses.contains(token.text) ? usualClassNamed(token.text.toString()) : QString();
        if (!usual.isEmpty() && !QStringView(code).first(range.begin).endsWith(u"{{"))
            edits.push_back({range, usual});
    }
    return edited(code, edits).text();
}

bool isFromPlatform(const QString &fullName)
{
    static const QStringList roots = u"java. javax. org.apache. org.slf4j. com.google. lombok."_s.split(u' ');
    return std::ranges::any_of(roots, [&](const QString &root) { return fullName.startsWith(root); });
}

} // namespace shufflescope::snippets
