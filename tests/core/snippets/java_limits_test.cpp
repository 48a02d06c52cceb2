#include "tests/core/support/java_runs.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Declares `big`, a String of a million a's.
const QString bigString = "String big = \"a\"; for (int i = 0; i < 20; i++) big += big; ";

/// Uses up nine tenths of the steps quickly, which keeps these tests short in a build that is not optimised.
const QString nearlySpent = bigString + "for (int i = 0; i < 135; i++) big.startsWith(big); ";

JavaOutcome reduce(const QString &code, int groupSize = 3)
{
    return runJava(pairJob(CodePlace::Reduce, code), CodePlace::Reduce, groupSize);
}

} // namespace

class JavaLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void stopsBadCode_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char *name, const QString &code, const char *limit) {
            QTest::newRow(name) << code << limit;
        };
        row("endless loop", "while (true) { }", "10 million steps");
        row("endless loop in try", nearlySpent + "for (;;) try { for (;;) ; } catch (Throwable t) { }",
            "10 million steps");
        row("endless exceptions", nearlySpent + "for (int z = 0;;) try { z = 1 / z; } catch (Exception e) { }",
            "10 million steps");
        row("long loop body", nearlySpent + "int n = 0; for (;;) {" + QString("n++;").repeated(5000) + "}",
            "10 million steps");
        row("endless writes", nearlySpent + "for (;;) write();", "10 million steps");
        row("endless printing", nearlySpent + "for (;;) System.out.println();", "10 million steps");
        row("slow search", nearlySpent + "big.indexOf(big.substring(500000) + 'b');", "10 million steps");
        row("catastrophic pattern", nearlySpent + "big.substring(0, 60).matches(\"(a*)*b\");", "10 million steps");
        row("colliding keys",
            nearlySpent + "Map<Long, Long> m = new HashMap<>(); for (long i = 0;; i++) m.put(i << 32 | i, i);",
            "10 million steps");
        row("doubling string", "String s = \"x\"; while (true) s += s;", "64 MiB");
        row("growing builder", bigString + "StringBuilder b = new StringBuilder(); while (true) b.append(big);",
            "64 MiB");
        row("giant array", "try { long[] a = new long[Integer.MAX_VALUE]; } catch (OutOfMemoryError e) { }", "64 MiB");
        row("giant grid", "int[][][] a = new int[2000][2000][2000];", "64 MiB");
        row("giant width", "String.format(\"%2000000000d\", 1);", "64 MiB");
        row("giant replacement", bigString + "big.replace(\"a\", big);", "64 MiB");
        row("giant lines", bigString + "write(" + QString("big, ").repeated(100) + "1);", "64 MiB");
        row("giant pattern", "\"a\".matches(\"((a{1000}){1000}){1000}\");", "regular expression this large");
        row("brackets", "write(" + QString(20000, '(') + "1" + QString(20000, ')') + ");", "limit on nesting");
        row("operators", "write(1" + QString("+1").repeated(25000) + ");", "limit on nesting");
        row("prefixes", "write(" + QString(25000, '!') + "true);", "limit on nesting");
        row("casts", "write(" + QString("(int)").repeated(10000) + "1);", "limit on nesting");
        row("calls", "key" + QString(".toString()").repeated(5000) + ";", "limit on nesting");
        row("assignments", "int a; " + QString("a=").repeated(25000) + "1;", "limit on nesting");
        row("blocks", QString(20000, '{') + QString(20000, '}'), "limit on nesting");
        row("ifs", QString("if (true) ").repeated(5000) + ";", "limit on nesting");
        row("array literals", "int[] a = " + QString(20000, '{') + QString(20000, '}') + ";", "limit on nesting");
        row("dimensions", "int" + QString("[]").repeated(20000) + " a;", "limit on nesting");
        row("type arguments", "Object o = new " + QString("Map<").repeated(10000) + ";", "limit on nesting");
        row("size", "//" + QString(22000, QChar(u'中')), "64 KiB");
    }

    void stopsBadCode()
    {
        QFETCH(QString, code);
        QFETCH(QString, limit);
        const QString text = reduce(code).errorText();
        QVERIFY2(text.contains(limit), qUtf8Printable(text));
    }

    void stopsRecursion_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("limit");
        QTest::newRow("direct") << "int f() { try { return f(); } catch (StackOverflowError e) { return 0; } }"
                                << "call depth";
        QTest::newRow("through the library") << "int f() { return toString().length(); } public String toString() { "
                                                "return String.format(\"%s\", this); }"
                                             << "call depth";
        QTest::newRow("wide") << "int f() { " + nearlySpent +
                                     "return g(99); } int g(int n) { return n == 0 ? 0 : g(n - 1) + g(n - 1); }"
                              << "10 million steps";
        QString constants = "int f() { return c0; } static final int ";
        for (int i = 0; i < 3000; ++i)
            constants += QString("c%1 = c%2, ").arg(i).arg(i + 1);
        QTest::newRow("constants") << constants + "c3000 = 1;"
                                   << "limit on nesting";
        QTest::newRow("classes") << QString("class A {").repeated(5000) << "limit on nesting";
    }

    void stopsRecursion()
    {
        QFETCH(QString, members);
        QFETCH(QString, limit);
        const Job job = pairJob(CodePlace::Sort, "public int compareTo(Pair o) { return f(); }" + members);
        const QString text = runJava(job, CodePlace::Sort).errorText();
        QVERIFY2(text.contains(limit), qUtf8Printable(text));
    }

    void runsWhatStaysWithinTheLimits()
    {
        QCOMPARE(reduce("long sum = 0; for (int i = 0; i < 1000000; i++) sum += i; write(sum);").output,
                 "499999500000\n");
        QCOMPARE(reduce("write(" + QString(190, '(') + "1" + QString(190, ')') + ");").output, "1\n");
        QCOMPARE(reduce("int a = 1; write(a" + QString("+a").repeated(190) + ");").output, "191\n");
        QCOMPARE(reduce(QString("if (key.getFirst() > 0) ").repeated(190) + "write(1);").output, "1\n");
        QCOMPARE(reduce(QString("if (key == null) ; else ").repeated(1000) + "write(1);").output, "1\n");
    }

    void aReducerEarnsItsLimitsWithEachValue()
    {
        QCOMPARE(reduce("for (IntWritable v : values) {" + nearlySpent + "long[] a = new long[5000000]; } write(key);")
                     .output,
                 "3\tc\n");
    }

    void boundsWhatIsKeptFromValueToValue()
    {
        const QString chain = "Object[] last = null; for (IntWritable v : values) { Object[] next = {last, new "
                              "long[2000000], null}; next[2] = next; %1 } write(1);";
        QCOMPARE(reduce(chain.arg(""), 20).output, "1\n");
        QVERIFY(reduce(chain.arg("last = next;"), 20).errorText().contains("keeps more than 256 MiB"));
    }

    void noticesCancellation()
    {
        const Cancellation cancellation;
        cancellation.request();
        const Job job = pairJob(CodePlace::Map, "for (;;) try { for (;;) ; } catch (Throwable t) { }");
        const JavaOutcome outcome = runJava(job, CodePlace::Map, 1, cancellation);
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(JavaLimitsTest)
#include "java_limits_test.moc"
