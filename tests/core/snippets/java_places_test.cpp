#include "core/job/job_file.h"
#include "core/snippets/completions.h"
#include "core/snippets/paste_summary.h"
#include "core/snippets/rule_to_java.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"
#include "tests/core/support/java_runs.h"

#include <QDir>
#include <QTest>

#include <algorithm>

using namespace shufflescope;
using namespace shufflescope::test;
using enum CodePlace;

namespace {

QString compareTo(const QString &body, const QString &members = {})
{
    return "public int compareTo(Pair o) { " + body + " }\n" + members;
}

QString compare(const QString &body, const QString &members = {})
{
    return "public int compare(WritableComparable a, WritableComparable b) { " + body + " }\n" + members;
}

QString getPartition(const QString &body, const QString &members = {})
{
    return "public int getPartition(Pair key, IntWritable value, int n) { " + body + " }\n" + members;
}

QString keyClass(const QString &members)
{
    return "public class Pair implements WritableComparable<Pair> {\nprivate int first; private String name;\n" +
           members + "\n}";
}

void addColumns()
{
    QTest::addColumn<CodePlace>("place");
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("expected");
}

void row(const char *name, CodePlace place, const QString &code, const QString &expected)
{
    QTest::newRow(name) << place << code << expected;
}

JavaOutcome runRow()
{
    QFETCH(CodePlace, place);
    QFETCH(QString, code);
    return runJava(pairJob(place, code), place);
}

} // namespace

class JavaPlacesTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data()
    {
        addColumns();
        row("Lombok", Sort,
            "import lombok.*;\n@Data @AllArgsConstructor\n" + keyClass(compareTo("return o.getFirst() * 10;")), "20");
        row("byte order mark and CRLF", Sort, QString(QChar(0xFEFF)) + compareTo("// first\r\nreturn 3;\r\n"), "3");
        row("compareTo(Object) is the override", Sort,
            compareTo("return 1;", "public int compareTo(Object o) { return 2 + compareTo((Pair) o); }"), "3");
        row("a field that is not stored", Sort,
            keyClass("int weight = 7, unset;" + compareTo("return weight + unset;")), "7");
        row("statics in order", Partition,
            getPartition("return a * 100 + b;", "static int a = 1; static { a += 2; } static int b = a++;"), "403");
        row("a helper class", Partition,
            getPartition("return Table.of(key.getName()) + Limits.LAST;",
                         "interface Limits { int LAST = 40; }\n"
                         "static class Table { static int[] codes = {2}; static int of(String s) { return "
                         "codes[s.length() - 1]; } }"),
            "42");
        row("static imports", Partition,
            "import static java.lang.Math.*;\nimport static java.lang.Integer.MAX_VALUE;\n" +
                getPartition("return abs(-3) + MAX_VALUE % 10;"),
            "10");
        row("overloads", Partition,
            getPartition("return f((byte) 1) * 1000 + f(1f) * 100 + f(value) * 10 + f(1, 2);",
                         "int f(long x) { return 1; } int f(Float x) { return 9; } int f(double x) { return 2; }\n"
                         "int f(Object x) { return 9; } int f(Writable x) { return 3; } int f(int... x) { return 2 + "
                         "x.length; }"),
            "1234");
        row("recursion", Partition,
            getPartition("return sum(190);", "int sum(int k) { return k == 0 ? 0 : k + sum(k - 1); }"), "18145");
        row("an exception from a callee", Partition,
            getPartition("try { return 1 + f(0); } catch (ArithmeticException e) { return n; }",
                         "int f(int k) { return 1 / k; }"),
            "7");
        row("HashPartitioner as it is", Partition, "class P extends HashPartitioner<Pair, IntWritable> {}",
            QString::number((31 + 'a') % 7));
        row("the driver names the class", Group,
            "public class Driver { static class A extends WritableComparator { A() { super(Pair.class, true); }" +
                compare("return 1;") +
                "} static class B extends WritableComparator { B() { super(Pair.class, true); }" +
                compare("return 2;") + "} void run(Job job) { job.setGroupingComparatorClass(Driver.B.class); } }",
            "2");
        row("a lambda and a list", Reduce,
            "List<Integer> all = new ArrayList<>(); values.forEach(v -> all.add(v.get()));"
            "all.sort(Comparator.reverseOrder()); write(all);",
            "[30, 20, 10]\n");
        row("context.write", Reduce, "for (IntWritable v : values) context.write(key, v);",
            "1\ta\t10\n2\tb\t20\n3\tc\t30\n");
        row("context.write leaves out what is null", Reduce,
            "context.write(key, NullWritable.get()); context.write(null, new Text(\"v\")); context.write(null, null);",
            "1\ta\nv\n");
        row("a context of the user's own", Reduce,
            "StringWriter context = new StringWriter(); context.write(\"own\"); write(context);", "own\n");
        row("no files of the user's", Reduce, "write(new File(\"/etc/passwd\").exists());", "false\n");
        row("raw bytes", Group,
            compare("return 0;", "public int compare(byte[] a, int s, int l, byte[] b, int t, int m) { return "
                                 "readInt(b, t) * 100 + l; }"),
            "207");
        row("a registered raw comparator", Sort,
            compareTo("return 0;", "static class Raw extends WritableComparator { Raw() { super(Pair.class); } public "
                                   "int compare(byte[] a, int s, int l, byte[] b, int t, int m) { return 8; } }\n"
                                   "static { WritableComparator.define(Pair.class, new Raw()); }"),
            "8");
        row("inherited fields", Sort,
            "class Base { int first; } class Pair extends Base implements WritableComparable<Pair> { String name; " +
                compareTo("return o.first;") + "}",
            "2");
        row("a Configurable partitioner", Partition,
            "class P extends Partitioner<Pair, IntWritable> implements Configurable { int limit;" +
                getPartition("return limit;") +
                "public Configuration getConf() { return null; }"
                "public void setConf(Configuration c) { limit = c.getInt(\"limit\", 4); } }",
            "4");
        row("a method that is not public", Sort, "private int compareTo(Pair o) { return 6; }", "6");
        row("final fields, and a write that is not Hadoop's", Sort,
            "class Pair { final int first; final String name; Pair(int f) { first = f; name = null; }"
            "void write(PrintStream out) {}" +
                compareTo("return o.first;") + "}",
            "2");
        row("an enum constant with a body", Sort,
            compareTo("return By.FIRST.of(o);", "enum By { FIRST { int of(Pair p) { return p.getName().length(); } };"
                                                "int of(Pair p) { return 0; } }"),
            "1");
        row("the key follows the values", Reduce,
            "String name = key.getName(); for (IntWritable v : values) write(key, v, name == key.getName());",
            "1\ta\t10\ttrue\n2\tb\t20\tfalse\n3\tc\t30\tfalse\n");
        row("objects outlive a collection", Reduce,
            "Map<String, int[][]> kept = new HashMap<>(); for (int i = 0; i < 30000; i++) kept.put(\"k\" + i % 100, "
            "new int[][] {{i}});"
            "write(kept.size(), kept.get(\"k7\")[0][0], key);",
            "100\t29907\t1\ta\n");
    }

    void runs()
    {
        const JavaOutcome outcome = runRow();
        QCOMPARE(outcome.errorText(), QString());
        QTEST(outcome.output, "expected");
    }

    void contextWriteGivesTheRecordsOfEmit()
    {
        for (const CodePlace place : {Map, Combine}) {
            const JavaOutcome emitted = runJava(pairJob(place, "emit(4, \"d\", 5);"), place);
            QVERIFY(!emitted.emitted.empty());
            for (const char *code : {"context.write(new Pair(4, \"d\"), new IntWritable(5));",
                                     "Pair p = new Pair(); p.set(4, \"d\"); context.write(p, new IntWritable(5));"}) {
                const JavaOutcome written = runJava(pairJob(place, code), place);
                QCOMPARE(written.errorText(), QString());
                QCOMPARE(written.emitted, emitted.emitted);
                QVERIFY(jobToToml(pairJob(place, code), {}).contains("format = 2"));
            }
        }
    }

    void passesOverWhatIsNeverCalled()
    {
        Job job = pairJob(Sort, compareTo("return 5;", "static void save() { new HTable(\"t\").close(); }"));
        QCOMPARE(runJava(job, Sort).output, "5");
        job.reduceJava = "Pair.save();";
        const JavaOutcome outcome = runJava(job, Sort);
        QVERIFY2(outcome.errorText().contains("line 2, column 26: There is no class HTable"),
                 qUtf8Printable(outcome.errorText()));
        QCOMPARE(outcome.error->location.place, Sort);
    }

    void explainsWrongJava_data()
    {
        addColumns();
        row("full-width semicolon", Sort, compareTo("return 0；"), "column 40: ； is a full-width");
        row("full-width bracket", Reduce, "write（key);", "type ( instead");
        row("typographic quote", Reduce, "write(\"a”);", "” is a full-width");
        row("no-break space", Reduce, "int\u00A0n;", "invisible character here (U+00A0)");
        row("semicolon", Reduce, "int n = 1\nwrite(n);", "line 1, column 10: “;” is missing");
        row("brace", Sort, "public int compareTo(Pair o) { if (true) { return 0; }", "This { is never closed");
        row("unknown getter", Sort, compareTo("return o.getSecond();"),
            "Pair has no “getSecond”. It has: set(), getFirst(), getName(), compareTo()");
        row("unknown variable", Map, "emit(frist, name, 1);", "These exist: line, first, name.");
        row("no cast", Group, compare("return a.getFirst();"), "((Pair) a).getFirst()");
        row("primitive compareTo", Sort, compareTo("return first.compareTo(o.first);"), "Integer.compare(a, b)");
        row("lossy", Sort, compareTo("return first - 1L;"), "Long.compare");
        row("missing return", Sort, compareTo("if (first < 0) return 1; else if (first >= 0) return 0;"),
            "must return a value");
        row("unreachable", Sort, compareTo("if (first < 0) return 1; else return 0; return 2;"),
            "can never be reached");
        row("ordering Strings", Sort, compareTo("return name < o.name ? 1 : 0;"), "use compareTo");
        row("emit", Map, "emit(first, new Text(name), 1);", "It takes (int first, String name, int count)");
        row("no Writable for the context", Reduce, "context.write(key, 3);", "both must be Writables");
        row("another key for the context", Map, "context.write(new Text(name), new IntWritable(1));",
            "a key of type Pair and a value of type IntWritable");
        row("more of the context", Reduce, "context.getCounter(\"a\", \"b\");", "Edit as a project");
        row("more of the context, beside write", Reduce, "context.write(key, key); context.progress();",
            "Edit as a project");
        row("a whole method in reduce", Reduce, "@Override\nprotected void reduce(Pair key) { }", "Only statements");
        row("a lone statement", Sort, "return first - o.first;", "paste the whole method");
        row("loop type", Reduce, "for (Text t : values) ;", "IntWritable, but Text is needed");
        row("another key class", Sort, "public int compareTo(FlowBean o) { return 0; }",
            "no class FlowBean here. The job's key is of type Pair");
        row("another class name", Sort, "class Flow { " + compareTo("return 0;") + "}",
            "named Flow, but the job's key class is Pair");
        row("another field type", Sort, compareTo("return 0;", "long first;"),
            "declared as long here, but the job lists it as int");
        row("key and value swapped", Partition, "public int getPartition(IntWritable k, Pair v, int n) { return 0; }",
            "getPartition(Pair key, IntWritable value, int numPartitions)");
        row("wrong import", Partition, "import org.w3c.dom.Text;\n" + getPartition("return new Text().getLength();"),
            "probably the wrong import");
        row("compareTo for grouping", Group, compareTo("return 0;"), "Grouping needs a method compare");
    }

    void explainsWrongJava()
    {
        QFETCH(CodePlace, place);
        QFETCH(QString, expected);
        const JavaOutcome outcome = runRow();
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::BadJob);
        QCOMPARE(outcome.error->location.place, place);
        QVERIFY2(outcome.errorText().contains(expected), qUtf8Printable(outcome.errorText()));
    }

    void failsAtTheLine_data()
    {
        addColumns();
        row("in a helper", Sort, compareTo("return f();", "int f() {\nreturn 1 / (first - 1); }"),
            "line 3: java.lang.ArithmeticException: / by zero");
        row("in a static initialiser", Partition, getPartition("return k;", "static int k = Integer.parseInt(\"x\");"),
            "line 2: java.lang.ExceptionInInitializerError\nCaused by: java.lang.NumberFormatException");
        row("null to emit", Map, "\nemit(1, null, 1);", "line 2: java.lang.NullPointerException");
        row("a long String field", Map, "emit(1, String.format(\"%70000s\", name), 1);",
            "line 1: java.io.UTFDataFormatException");
        row("no keys asked for", Group,
            "class G extends WritableComparator {\nG() { super(Pair.class); }" + compare("return 0;") + "}",
            "line 2, column 1: java.lang.NullPointerException: Hadoop has no key objects");
        row("an exit", Map, "System.exit(3);", "System.exit(3)");
        row("past the last value", Reduce, "for (Object v : values) ;\nvalues.iterator().next();",
            "line 2: java.util.NoSuchElementException");
    }

    void failsAtTheLine()
    {
        QFETCH(QString, expected);
        const JavaOutcome outcome = runRow();
        QVERIFY(outcome.error && outcome.error->kind == Error::Kind::JobFailed);
        QVERIFY2(outcome.errorText().contains(expected), qUtf8Printable(outcome.errorText()));
    }

    void knowsWhatIsPure_data()
    {
        addColumns();
        row("plain", Sort, compareTo("return name.compareTo(o.name);"), "pure");
        row("local builder", Group, compare("return new StringBuilder(a.toString()).reverse().length();"), "pure");
        row("table that is only read", Partition,
            getPartition("return T.get(1);",
                         "static Map<Integer, Integer> T = new HashMap<>(); static { T.put(1, 2); }"),
            "pure");
        row("table that is written", Partition, getPartition("return T[0]++;", "static final int[] T = {0};"),
            "impure");
        row("counter", Group, compare("return calls++;", "int calls;"), "impure");
        row("prints in a helper", Sort,
            compareTo("return (\"\" + o).length();", "public String toString() { System.out.println(); return name; }"),
            "impure");
        row("chance", Partition, getPartition("return new Random().nextInt(n);"), "impure");
        row("a list that is kept", Group, compare("seen.add(1); return 0;", "List<Integer> seen = new ArrayList<>();"),
            "impure");
        row("a lambda that is kept", Group,
            compare("return order.getAsInt();", "int calls; IntSupplier order = () -> calls++;"), "impure");
        row("a key that is kept", Group, compare("last.name = ((Pair) a).name; return 0;", "Pair last = new Pair();"),
            "impure");
        row("an override without a name", Group,
            compare("return step.next();", "static int calls; static class Step { int next() { return 0; } }"
                                           "Step step = new Step() { int next() { return calls++; } };"),
            "impure");
        row("prints at the start", Group, compare("return 0;", "static { System.err.println(1); }"), "impure");
    }

    void knowsWhatIsPure()
    {
        QFETCH(CodePlace, place);
        QFETCH(QString, code);
        QTEST(QString(snippets::compile(pairJob(place, code))->isPure(place) ? "pure" : "impure"), "expected");
    }

    void isNotPureIfAnotherPlaceChangesWhatItReads()
    {
        Job job = pairJob(Sort, compareTo("return sign;", "static int sign = 1;"));
        QVERIFY(snippets::compile(job)->isPure(Sort));
        job.mapJava = "Pair.sign = -1;";
        QVERIFY(!snippets::compile(job)->isPure(Sort));
    }

    void tellsWhatTheCodeReads()
    {
        Job job = pairJob(Sort, compareTo("return name.compareTo(o.name);"));
        job.group.java = "\npublic int compare(Pair a, Pair b) { return a.getFirst(); }";
        job.partition.java = getPartition("return super.getPartition(key, value, n);");
        auto program = snippets::compile(job);
        QCOMPARE(program->keyFieldsRead(Group), std::vector{1});
        QCOMPARE(program->keyFieldsRead(Partition), (std::vector{0, 1}));
        QVERIFY(!program->partitionerReadsValue());
        QCOMPARE(program->uncalledOverloads().size(), 1U);
        QCOMPARE(program->uncalledOverloads()[0].location.line, 2);

        job.group.java = compare("return compare((Pair) a, (Pair) b);", job.group.java);
        job.partition.java = getPartition("return value.get();");
        program = snippets::compile(job);
        QCOMPARE(program->keyFieldsRead(Group), std::vector{0});
        QVERIFY(program->keyFieldsRead(Partition).empty());
        QVERIFY(program->partitionerReadsValue());
        QVERIFY(program->uncalledOverloads().empty());
    }

    void tellsTheLineThatReturned()
    {
        const auto program =
            snippets::compile(pairJob(Sort, compareTo("if (first < o.first)\nreturn -1;\nreturn 1;",
                                                      "public String toString() { return \"<\" + name; }")));
        const auto machine = program->newMachine();
        machine->compare(OrderUse::Sort, pairKeyBytes(1), pairKeyBytes(2));
        QCOMPARE(machine->returnedLine(), 2);
        machine->compare(OrderUse::Sort, pairKeyBytes(2), pairKeyBytes(1));
        QCOMPARE(machine->returnedLine(), 3);
        QCOMPARE(machine->keyToString(pairKeyBytes(1, "中")), "<中");
    }

    void marksCellsThatAreNumbers()
    {
        Job job = pairJob(Reduce, "write(key, 1.5, \"007\", 'c', new IntWritable(3), (Long) 4L, true);");
        QCOMPARE(runJava(job, Reduce).cells, "NTNTTNNT");
        job.sort.java =
            compareTo("return 0;", "public String toString() { return name + \"\\t\" + first + \"\\t0\" + first; }");
        job.reduceJava = "write(key, 2);";
        QCOMPARE(runJava(job, Reduce).output, "a\t1\t01\t2\n");
        QCOMPARE(runJava(job, Reduce).cells, "TNTN");
    }

    void printsWholeLinesAndEmits()
    {
        const JavaOutcome outcome = runJava(pairJob(Map, "System.out.print(first); System.out.println(\"\\n\" + line); "
                                                         "System.err.printf(\"%s!\", name); emit('\\1', name, 65);"),
                                            Map);
        QCOMPARE(outcome.console, (QStringList{"1", "1 skipped a", "a!"}));
        QCOMPARE(outcome.emitted, pairKeyBytes(1, "a") + std::string("\0\0\0A", 4));
    }

    void diagnosesEachPlace()
    {
        Job job = pairJob(Sort, compareTo("return 0；", "int getAmount() { return 1; }"));
        job.group.java = compare("return ((Pair) a).getAmount();");
        job.mapJava = "emit(first, name, 1);";
        job.reduceJava = "write(nothing);";
        const std::vector<Error> errors = snippets::diagnose(job);
        QCOMPARE(errors.size(), 2U);
        QCOMPARE(errors[0].location.place, Sort);
        QCOMPARE(errors[1].location.place, Reduce);
    }

    void saysHowToCompareABareKey()
    {
        Job job = pairJob(Sort, "public int compareTo(Text o) { return 0; }");
        job.key = {{{"word", FieldType::Text}}};
        QVERIFY(snippets::diagnose(job).at(0).text().contains("The key is Hadoop's own Text"));
    }

    void knowsWhenWriteAndReadFieldsAreTheUsualOnes()
    {
        const auto storesItself = [](const QString &write, const QString &read) {
            const QString members = "public void write(DataOutput o) throws IOException {" + write +
                                    "} public void readFields(DataInput i) throws IOException {" + read + "}";
            return snippets::compile(pairJob(Sort, keyClass(members + compareTo("return 0;"))))->storesItself();
        };
        const QString reads = "this.first = i.readInt(); /* then */ name = i.readUTF();";
        QVERIFY(!storesItself("o.writeInt(first); o.writeUTF(this.name);", reads));
        QVERIFY(storesItself("o.writeUTF(name); o.writeInt(first);", reads));
        QVERIFY(storesItself("o.writeInt(first); o.writeUTF(name);", reads + "first++;"));
    }

    void summarisesPastedClasses()
    {
        const QString source =
            "package a.b;\nimport java.io.*;\n@Data class Flow { static int n; Text phone; long up, unused;\n"
            "void write(DataOutput o) { o.writeLong(up); phone.write(o); } int compareTo(Flow o) { return 0; } }\n";
        const std::optional<snippets::PasteSummary> key = snippets::summarisePaste(source, Sort);
        QVERIFY(key && key->role == snippets::Role::Key);
        QCOMPARE(key->line, 4);
        QCOMPARE(key->keyShape, (Shape{{{"up", FieldType::Long}, {"phone", FieldType::Text}}, "Flow"}));
        QCOMPARE(snippets::placesForClasses(source), std::vector{Sort});

        QCOMPARE(snippets::summarisePaste(compare(""), Group)->className, QString());
        QVERIFY(snippets::placesForClasses(compare("")).empty());
        QCOMPARE(snippets::placesForClasses("class SortDescending extends WritableComparator {}"),
                 (std::vector{Sort, Group}));
        QVERIFY(!snippets::summarisePaste("class {", Sort));
    }

    void offersTheNamesOfAPlace()
    {
        const auto offers = [](CodePlace place, const char *text) {
            const std::vector<snippets::Completion> all = snippets::completions(pairJob(place, {}), place);
            return std::any_of(all.begin(), all.end(), [&](const snippets::Completion &c) { return c.text == text; });
        };
        QVERIFY(offers(Group, "getName()") && offers(Group, "compareTo(") && !offers(Group, "emit("));
        QVERIFY(offers(Map, "emit(") && offers(Map, "line") && !offers(Map, "_"));
    }

    void rulesMeanTheirJava_data()
    {
        QTest::addColumn<Job>("job");
        const QDir cases(sourcePath("tests/conformance"));
        const auto load = [&](const QString &name) { return loadJob(cases.filePath(name + "/job.toml")); };
        for (const QString &name : cases.entryList(
                 {"course-*", "java-*", "engine-*-hash*", "engine-*-order", "engine-doubles", "random-00[0-3]"},
                 QDir::Dirs))
            QTest::newRow(qPrintable(name)) << load(name);

        Job ranges = load("course-total-order");
        ranges.partition = {3, {}, {{qint64(60), qint64(53)}, {qint64(50), qint64(52)}}};
        ranges.group = {};
        ranges.setJava(
            Sort, "public int compareTo(IntPair o) { return first != o.first ? o.first - first : o.second - second; }");
        QTest::newRow("split points and compareTo") << ranges;
        ranges.setJava(Sort, compare("return -super.compare(a, b);"));
        QTest::newRow("split points and compare") << ranges;
        ranges.setJava(Sort, "class Down extends WritableComparator { Down() { super(IntPair.class, true); }" +
                                 ranges.sort.java + "}");
        QTest::newRow("split points and a comparator class") << ranges;
    }

    void rulesMeanTheirJava()
    {
        QFETCH(Job, job);
        const EngineOutcome expected = outcomeOf(job);
        QCOMPARE(expected.errorText(), QString());
        for (const CodePlace place : {Map, Partition, Sort, Group, Reduce}) {
            if (!job.java(place).isEmpty())
                continue;
            Job asJava = job;
            asJava.setJava(place, snippets::ruleToJava(job, place));
            const EngineOutcome outcome = outcomeOf(asJava);
            QVERIFY2(outcome.digest() == expected.digest(), qUtf8Printable(asJava.java(place) + outcome.errorText()));
        }
    }
};

QTEST_GUILESS_MAIN(JavaPlacesTest)
#include "java_places_test.moc"
