// A snippet that is taken for a chain of fields must have the interpreter's sign for every two keys, and so must the
// prefixes of those keys.

#include "core/record/wire.h"
#include "core/rules/task_rules.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace shufflescope;

namespace {

Job jobSortedBy(const QString &body)
{
    Job job;
    job.key = {{{"i", FieldType::Int},
                {"s", FieldType::String},
                {"d", FieldType::Double},
                {"b", FieldType::BoxedLong},
                {"t", FieldType::Text},
                {"w", FieldType::FloatWritable}},
               "K"};
    job.input.text = "";
    job.mapJava = ";";
    job.sort.java = "public int compareTo(K o) { " + body + " }";
    return job;
}

/// Each term's field, with "-" if it falls, and "?" if it has a guard.
QString chainTextOf(const Job &job, CodePlace place = CodePlace::Sort)
{
    const ChainSpec chain = snippets::compile(job)->equivalentChain(place, {}).value_or(ChainSpec());
    QStringList terms;
    for (const ChainTerm &term : chain.terms) {
        const bool isGuarded = std::ranges::count(chain.guards, term.field, &ChainGuard::field) > 0;
        terms += (term.descending ? "-" : "") + job.key.fields[term.field].name + (isGuarded ? "?" : "");
    }
    return terms.join(' ');
}

template <typename T> T oneOf(std::mt19937 &dice, std::initializer_list<T> values)
{
    return values.begin()[dice() % values.size()];
}

std::string awkwardKey(std::mt19937 &dice)
{
    const auto text = [&] {
        return Scalar(
            oneOf<std::string_view>(dice, {"", "a", "ab", "abcdefghijklm", "abcdefghijkln", "\uFF21", "\U0001F600"}));
    };
    std::string key;
    appendField(key, FieldType::Int,
                Scalar(oneOf(dice, {INT_MIN, -(1 << 30), 1 - (1 << 30), -1, 1, (1 << 30) - 1, 1 << 30, INT_MAX})));
    appendField(key, FieldType::String, text());
    appendField(key, FieldType::Double, Scalar(oneOf<double>(dice, {-2.5, -0.0, 0.0, 0.5, INFINITY, NAN})));
    appendField(key, FieldType::BoxedLong,
                Scalar(oneOf<std::int64_t>(dice, {INT64_MIN, 1, 1000, std::int64_t(1) << 32, INT64_MAX})));
    appendField(key, FieldType::Text, text());
    appendField(key, FieldType::FloatWritable, Scalar(oneOf<float>(dice, {-0.0F, 0.0F, 2.0F, NAN})));
    return key;
}

/// One way to look at a field, sound or not, which leaves a number in `c`.
QString term(std::mt19937 &dice)
{
    QString text = oneOf<const char *>(dice, {"Integer.compare(@i, #i)",
                                              "@i - #i",
                                              "@i < #i ? -1 : @i == #i ? 0 : 1",
                                              "@i > #i ? 1 : -1",
                                              "@s.compareTo(#s)",
                                              "@s.equals(#s) ? 0 : 1",
                                              "@s.compareToIgnoreCase(#s)",
                                              "@s == #s ? 0 : @s.compareTo(#s)",
                                              "Double.compare(@d, #d)",
                                              "@d < #d ? -1 : @d > #d ? 1 : 0",
                                              "(int) (@d - #d)",
                                              "(int) Math.signum(@d - #d)",
                                              "@d >= #d ? 1 : -1",
                                              "@d - #d > 0 ? 1 : @d == #d ? 0 : -1",
                                              "(int) (@b - #b)",
                                              "@b - #b < 0 ? -1 : @b - #b > 0 ? 1 : 0",
                                              "(short) (@i - #i)",
                                              "@w.get() > #w.get() ? 1 : @w.get() < #w.get() ? -1 : 0",
                                              "@b.compareTo(#b)",
                                              "Long.compare(@b, #b)",
                                              "@b == #b ? 0 : @b > #b ? 1 : -1",
                                              "Integer.compare(@b.intValue(), #b.intValue())",
                                              "@t.compareTo(#t)",
                                              "@t.toString().compareTo(#t.toString())",
                                              "@w.compareTo(#w)",
                                              "Float.compare(@w.get(), #w.get())",
                                              "@w.equals(#w) ? 0 : @w.compareTo(#w)",
                                              "Integer.compare(@i, @i)"});
    const bool swaps = dice() % 2 == 0;
    text.replace('@', swaps ? "o." : "this.").replace('#', swaps ? "this." : "o.");
    return "c = " + QString(oneOf<const char *>(dice, {"", "", "-", "-1 * "})) + "(" + text + ");";
}

} // namespace

class SnippetChainsTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTheUsualComparators()
    {
        QCOMPARE(chainTextOf(jobSortedBy("int c = s.compareTo(o.s); return c != 0 ? c : -Double.compare(d, o.d);")),
                 "s -d");
        QCOMPARE(chainTextOf(jobSortedBy("if (i != o.getI()) return i < o.i ? 1 : -1; return b.compareTo(o.b);")),
                 "-i b");
        QCOMPARE(chainTextOf(jobSortedBy("int x = w.compareTo(o.w), y = t.compareTo(o.t); return y == 0 ? x : y;")),
                 "t w");
        QCOMPARE(chainTextOf(jobSortedBy("return i - o.i;")), "i?");
        QCOMPARE(chainTextOf(jobSortedBy("return d > o.d ? -1 : 1;")), "-d?");
        QCOMPARE(chainTextOf(jobSortedBy("return (int) (d - o.d);")), "");
        QCOMPARE(chainTextOf(jobSortedBy("System.out.println(i); return Integer.compare(i, o.i);")), "");

        Job job = jobSortedBy("return t.compareTo(o.t);");
        job.group.java =
            "public int compare(WritableComparable a, WritableComparable b) { return -super.compare(a, b); }";
        QCOMPARE(chainTextOf(job, CodePlace::Group), "-t");
        job.group.java = "class G extends WritableComparator { G() { super(K.class); }" + job.group.java + "}";
        QCOMPARE(chainTextOf(job, CodePlace::Group), "");
    }

    void agreesWithTheInterpreter()
    {
        std::mt19937 dice(1);
        int recognised = 0;
        for (int round = 0; round < 200; ++round) {
            QString body = "int c; " + term(dice);
            for (unsigned more = dice() % 3; more > 0; --more)
                body +=
                    QString("if (%1) return c; ").arg(oneOf(dice, {"c != 0", "c != 0", "c != 0", "c > 0", "c == 1"})) +
                    term(dice);
            const CompiledJob compiled(jobSortedBy(body + "return c;"));
            if (compiled.program->equivalentChain(CodePlace::Sort, {}) == std::nullopt)
                continue;
            ++recognised;
            const TaskRules code(compiled, {});
            for (int pair = 0; pair < 300; ++pair) {
                const std::string a = awkwardKey(dice);
                const std::string b = awkwardKey(dice);
                const auto interpreted = code.sort.judge(a, b).result <=> 0;
                const auto byKeys = [&] { return code.sort.compare(a, b); };
                const int byPrefixes = comparePrefixes(code.sort.prefixOf(a, {}), code.sort.prefixOf(b, {}), byKeys);
                QVERIFY2((byKeys() <=> 0) == interpreted, qPrintable(body));
                QVERIFY2((byPrefixes <=> 0) == interpreted, qPrintable(body));
            }
        }
        QVERIFY(recognised > 50);
    }
};

QTEST_GUILESS_MAIN(SnippetChainsTest)
#include "snippet_chains_test.moc"
