#include "core/export/hadoop/java_release.h"

#include "core/base/literals.h"
#include "core/java/model/members.h"
#include "core/java/program.h"
#include "core/java/runtime/bytecode.h"
#include "core/java/syntax/lexer.h"

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

using java::Token;

int releaseOfMethod(java::ClassTable &classes, java::Method *method)
{
    static const QStringList since11 =
        u"String.isBlank String.strip String.stripLeading String.stripTrailing String.repeat String.lines List.of "
        "List.copyOf Set.of Set.copyOf Map.of Map.copyOf Map.entry Map.ofEntries Optional.isEmpty Optional.or "
        "Optional.stream Optional.ifPresentOrElse Optional.orElseThrow() Stream.takeWhile Stream.dropWhile "
        "Stream.ofNullable Objects.requireNonNullElse Objects.checkIndex Arrays.compare Arrays.mismatch Predicate.not "
        "StringBuilder.compareTo BigDecimal.sqrt BigInteger.sqrt Character.toString(int) Math.floorMod(long,int) "
        "Math.floorDiv(long,int)"_s.split(u' ');
    static const QStringList since17 = u"String.formatted String.indent String.transform Stream.toList "
                                       "CharSequence.isEmpty AbstractStringBuilder.isEmpty"_s.split(u' ');
    const QString owner = method->owner->simpleName + u'.';
    const auto isIn = [&](const QStringList &list) {
        return list.contains(owner + method->name) ||
               list.contains(owner + java::describe(classes, method).remove(u' '));
    };
    return !method->owner->isLibrary ? 8 : isIn(since17) ? 17 : isIn(since11) ? 11 : 8;
}

bool hasEscapedSpace(QStringView literal)
{
    for (qsizetype i = 0; (i = literal.indexOf(u'\\', i)) >= 0; i += 2) {
        if (literal[i + 1] == u's')
            return true;
    }
    return false;
}

int releaseOfSyntax(const QString &code)
{
    const std::vector<Token> tokens = java::tokeniseLeniently(code);
    int release = 8;
    bool isInCaseLabel = false;
    for (size_t i = 0; i + 3 < tokens.size(); ++i) {
        const Token &token = tokens[i];
        const bool isText = token.kind == Token::Kind::String || token.kind == Token::Kind::Character;
        const bool isPattern = token.is(u"instanceof") && tokens[i + 2].kind == Token::Kind::Name;
        if ((isText && (token.text.startsWith(uR"(""")") || hasEscapedSpace(token.text))) || isPattern ||
            (isInCaseLabel && (token.is(u"->") || token.is(u","))))
            return 17;
        isInCaseLabel = token.is(u"case") || (isInCaseLabel && !token.is(u":"));
        if (token.is(u"var") && tokens[i + 1].kind == Token::Kind::Name)
            release = 11;
    }
    return release;
}

} // namespace

int oldestJavaFor(const snippets::ClassFiles &classes)
{
    int release = 8;
    java::Program program(classes.sources());
    for (java::Class *type : program.classes().sourceClasses()) {
        const auto file =
            std::ranges::find(classes.files, type->outermost()->simpleName, &snippets::ClassFile::className);
        if (!file->place)
            continue;
        release = std::max(release, releaseOfSyntax(file->code.text()));
        for (java::Method *method : QList(type->methods.begin(), type->methods.end())) {
            if (method->isAbstract())
                continue;
            for (const java::Instruction &instruction : program.codeOf(*method).code) {
                if (instruction.op >= java::Op::Call && instruction.op <= java::Op::CallVirtual)
                    release = std::max(release, releaseOfMethod(program.classes(), instruction.k.as<java::Method>()));
            }
        }
    }
    return release;
}

} // namespace shufflescope::hadoop
