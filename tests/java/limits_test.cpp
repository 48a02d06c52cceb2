// What a program cannot do to the app that runs it, and what it need not get right to run.

#include "tests/java/support/program_runs.h"

#include <QTest>

using namespace shufflescope;

namespace {

java::SourceFile mainWith(const QString &statements, const QString &members = {})
{
    return {"Main.java",
            "import java.util.*;\npublic class Main {\npublic static void main(String[] args) throws Exception {\n" +
                statements + "\n}\n" + members + "}"};
}

QString errorOf(const test::ProgramRun &run)
{
    return run.error ? run.error->text() : "No error, but " + run.output;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void stopsRunawayCode_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &statements, const QString &expected) {
            QTest::newRow(name) << statements << expected;
        };
        row("endless exceptions", "while (true) { try { throw new Error(); } catch (Throwable e) { } }", "never ends");
        row("endless copying", "byte[] b = new byte[1 << 20]; while (true) b = b.clone();", "never ends");
        row("growing list",
            "List<long[]> l = new ArrayList<>(); try { while (true) l.add(new long[9]); } finally { "
            "System.out.println(1); }",
            "more than 8 MiB");
        row("doubling string", "String s = \"x\"; while (true) s += s;", "more than 8 MiB");
        row("huge array", "int[][] a = new int[100000][100000];", "more than 8 MiB");
    }

    void stopsRunawayCode()
    {
        QFETCH(QString, statements);
        QFETCH(QString, expected);
        const test::ProgramRun run = test::runProgram({mainWith(statements)}, {}, {.heapBytes = 8 << 20}, 2'000'000);
        QVERIFY2(errorOf(run).startsWith("Main.java, line 4: ") && errorOf(run).contains(expected),
                 qPrintable(errorOf(run)));
        QCOMPARE(run.error->kind, Error::Kind::JobFailed);
        QCOMPARE(run.output, QString());
    }

    void noticesACancellation()
    {
        const Cancellation cancellation;
        cancellation.request();
        const test::ProgramRun run =
            test::runProgram({mainWith("while (true) { }")}, {}, {.cancellation = cancellation});
        QVERIFY(run.error && run.error->kind == Error::Kind::Cancelled);
    }

    void overflowsTheStackAsJavaDoes()
    {
        const QString members =
            "static void down() { down(); }\n"
            "public static void viaNative() throws Exception { Main.class.getMethod(\"viaNative\").invoke(null); }";
        const test::ProgramRun run = test::runProgram({mainWith(
            "try { down(); } catch (StackOverflowError e) { System.out.print(\"caught\"); }\nviaNative();", members)});
        QCOMPARE(run.output, "caught");
        QVERIFY(run.error && run.error->javaException == "java.lang.reflect.InvocationTargetException");
    }

    void keepsLivingObjectsThroughCollections()
    {
        const QString statements =
            "Map<Integer, String[]> kept = new HashMap<>(); long sum = 0;"
            "for (int i = 0; i < 200000; i++) kept.put(i % 1000, new String[] {\"n\" + i, new String(new char[i % "
            "400])});"
            "for (String[] s : kept.values()) sum += Integer.parseInt(s[0].substring(1)) + s[1].length();"
            "System.out.print(sum);";
        QCOMPARE(errorOf(test::runProgram({mainWith(statements)}, {}, {.heapBytes = 8 << 20})),
                 "No error, but 199719000");
    }

    void keepsTheLibrarysInsidesHidden_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("expected");
        QTest::newRow("hidden package") << "shufflescope.runtime.Mirror.invoke(1, null, null);"
                                        << "neither in this project";
        QTest::newRow("by its name") << "Class.forName(\"shufflescope.runtime.Mirror\");"
                                     << "ClassNotFoundException";
        QTest::newRow("private field") << "Object o = Main.class.address;"
                                       << "not public";
        QTest::newRow("by reflection") << "Class.class.getDeclaredField(\"address\");"
                                       << "does not run this";
        QTest::newRow("private native") << "Throwable.class.getDeclaredMethod(\"namesOfCall\", long.class);"
                                        << "NoSuchMethodException";
        QTest::newRow("through a hidden type")
            << "Class<?> symbol = java.lang.reflect.Method.class.getDeclaredConstructors()[0].getParameterTypes()[0];"
               "symbol.getDeclaredConstructor(Class.class, long.class);"
            << "NoSuchMethodException";
        QTest::newRow("polluted list")
            << "List raw = new ArrayList(); raw.add(1L); List<int[]> l = raw; l.get(0)[5] = 1;"
            << "ClassCastException";
    }

    void keepsTheLibrarysInsidesHidden()
    {
        QFETCH(QString, statements);
        QFETCH(QString, expected);
        const QString error = errorOf(test::runProgram({mainWith(statements)}));
        QVERIFY2(error.contains(expected), qPrintable(error));
    }

    void refusesDeepNesting()
    {
        for (const QString &statements : {QString("int n = ") + QString("(").repeated(5000),
                                          QString("{").repeated(5000) + QString("}").repeated(5000),
                                          "int n = 1" + QString(" + args.length").repeated(5000) + ';',
                                          "int n = " + QString("- ").repeated(5000) + "1;"})
            QVERIFY(errorOf(test::runProgram({mainWith(statements)})).contains("nested more than"));
    }

    void compilesOnlyWhatMainCanReach()
    {
        java::SourceFile main =
            mainWith("System.out.print(Tool.name());", "HTable unused(Put put) { return nonsense; }");
        main.text.prepend("import org.apache.hadoop.hbase.client.*; import com.example.Missing; ");
        const java::SourceFile tool = {
            "Tool.java", "class Tool { static String name() { return \"ok\"; } static void other() { int } }"};
        QCOMPARE(errorOf(test::runProgram({main, tool, {"Broken.java", "class Broken {"}})), "No error, but ok");
    }

    void refusesAGapBeforeAnythingRuns()
    {
        java::SourceFile main = mainWith("System.out.print(1);\nif (args.length > 9) new Missing();");
        main.text.prepend("import com.example.Missing; ");
        const test::ProgramRun run = test::runProgram({main});
        QCOMPARE(
            errorOf(run),
            "Main.java, line 5: com.example.Missing is neither in this project nor in ShuffleScope's class library.");
        QCOMPARE(run.output, QString());
        QVERIFY(errorOf(test::runProgram({mainWith("new Broken();"), {"Broken.java", "class Broken {\nint n\n}"}}))
                    .startsWith("Broken.java, line 2"));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
