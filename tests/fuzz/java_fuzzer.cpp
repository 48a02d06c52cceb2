// Compiles and runs arbitrary text as a whole Java program. Any Error is a proper answer.
//
// Changed bytes seldom get past the parser, so most mutations here swap whole tokens and lines. Those give programs
// that parse but are wrongly typed, which is where a mistake in the checker would let the machine misuse a register.

#include "core/java/syntax/lexer.h"
#include "tests/java/support/program_runs.h"

#include <QRandomGenerator>

#include <utility>

using namespace shufflescope;

namespace {

QString textOf(const std::uint8_t *data, size_t size)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
}

QString withTokenReplaced(const QString &source, QRandomGenerator &random)
{
    const QString path;
    const std::vector<java::Token> tokens = java::tokenise(source, path);
    const auto any = [&] { return tokens[random.bounded(static_cast<quint32>(tokens.size()))]; };
    const java::Token old = any();
    if (old.kind == java::Token::Kind::End)
        return source;
    const auto isWord = [](const java::Token &token) { return token.kind != java::Token::Kind::Symbol; };
    java::Token fresh = any();
    for (int tries = 0; tries < 5 && isWord(fresh) != isWord(old); ++tries)
        fresh = any();
    return QString(source).replace(old.text.begin() - source.begin(), old.text.size(), fresh.text.toString());
}

QString withLineMoved(const QString &source, QRandomGenerator &random)
{
    QStringList lines = source.split('\n');
    const auto any = [&] { return random.bounded(lines.size()); };
    const qsizetype from = any();
    const qsizetype to = any();
    lines.insert(to, lines[from]);
    if (random.bounded(2) == 0)
        lines.removeAt(any());
    return lines.join('\n');
}

} // namespace

extern "C" size_t LLVMFuzzerMutate(std::uint8_t *data, size_t size, size_t largest);

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t *data, size_t size, size_t largest, unsigned seed)
{
    QRandomGenerator random(seed);
    const int choice = random.bounded(10);
    try {
        const QByteArray changed =
            (choice < 7 ? withTokenReplaced : withLineMoved)(textOf(data, size), random).toUtf8();
        if (choice < 9 && std::cmp_less_equal(changed.size(), largest))
            return std::copy(changed.begin(), changed.end(), data) - data;
    } catch (const Error &) {
        // Text that has no tokens is changed byte by byte.
    }
    return LLVMFuzzerMutate(data, size, largest);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    constexpr std::int64_t steps = 50'000;
    const test::ProgramRun run =
        test::runProgram({{"Main.java", textOf(data, size)}}, {}, {.heapBytes = 4 << 20}, steps);
    if (run.error && run.error->text().isEmpty())
        qFatal("An error has no text");
    return 0;
}
