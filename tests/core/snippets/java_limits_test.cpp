// The limits that are particular to snippets. tests/java/limits_test.cpp has those of the machine itself.

#include "tests/core/support/java_runs.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Declares `big`, a String of a million a's.
const QString bigString = "String big = \"a\".repeat(1 << 20); ";

/// Uses up nine tenths of the steps quickly, since what is written is charged by the byte.
const QString nearlySpent = "Text huge = new Text(new byte[1 << 20]); for (int i = 0; i < 46; i++) write(huge); ";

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
        row("endless loop in try", nearlySpent + "for (;;) try { for (;;) ; } catch (Throwable t) { }",
            "50 million steps");
        row("endless writes", nearlySpent + "for (;;) write();", "50 million steps");
        row("endless printing", nearlySpent + "for (;;) System.out.println();", "50 million steps");
        row("giant lines", bigString + "write(" + QString("big, ").repeated(100) + "1);", "50 million steps");
        row("giant array", "try { long[] a = new long[Integer.MAX_VALUE]; } catch (OutOfMemoryError e) { }", "256 MiB");
        row("brackets", "write(" + QString(20000, '(') + "1" + QString(20000, ')') + ");", "nested more than");
        row("operators", "write(1" + QString("+1").repeated(25000) + ");", "nested more than");
        row("prefixes", "write(" + QString(25000, '!') + "true);", "nested more than");
        row("casts", "write(" + QString("(int)").repeated(10000) + "1);", "nested more than");
        row("calls", "key" + QString(".toString()").repeated(5000) + ";", "nested more than");
        row("assignments", "int a; " + QString("a=").repeated(25000) + "1;", "nested more than");
        row("blocks", QString(20000, '{') + QString(20000, '}'), "nested more than");
        row("ifs", QString("if (true) ").repeated(5000) + ";", "nested more than");
        row("array literals", "int[] a = " + QString(20000, '{') + QString(20000, '}') + ";", "nested more than");
        row("dimensions", "int" + QString("[]").repeated(20000) + " a;", "nested more than");
        row("type arguments", "Object o = new " + QString("Map<").repeated(10000) + ";", "nested more than");
        row("size", "//" + QString(22000, QChar(u'中')), "64 KiB");
    }

    void stopsBadCode()
    {
        QFETCH(QString, code);
        QFETCH(QString, limit);
        const QString text = reduce(code).errorText();
        QVERIFY2(text.contains(limit), qUtf8Printable(text));
    }

    void stopsRecursionThroughWrite()
    {
        Job job = pairJob(CodePlace::Sort, "public int compareTo(Pair o) { return 0; } static Runnable again;\n"
                                           "public String toString() { again.run(); return name; }");
        job.reduceJava = "Pair.again = () -> { try { write(key); } catch (Exception e) { } }; write(key);";
        const QString text = runJava(job, CodePlace::Reduce).errorText();
        QVERIFY2(text.contains("StackOverflowError"), qUtf8Printable(text));
    }

    void runsWhatStaysWithinTheLimits()
    {
        QCOMPARE(reduce("long sum = 0; for (int i = 0; i < 1000000; i++) sum += i; write(sum);").output,
                 "499999500000\n");
        QCOMPARE(reduce("write(" + QString(190, '(') + "1" + QString(190, ')') + ");").output, "1\n");
        QCOMPARE(reduce("int a = 1; write(a" + QString("+a").repeated(190) + ");").output, "191\n");
        QCOMPARE(reduce(QString("if (key.getFirst() > 0) ").repeated(190) + "write(1);").output, "1\n");
        QCOMPARE(reduce(QString("if (key == null) ; else ").repeated(190) + "write(1);").output, "1\n");
    }

    void aReducerEarnsItsLimitsWithEachValue()
    {
        QCOMPARE(reduce("for (IntWritable v : values) {" + nearlySpent + "}", 2).errorText(), QString());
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
