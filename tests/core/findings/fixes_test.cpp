// The edits that findings offer: that they help, what they say, and that they leave the rest of the file alone.

#include "core/findings/fixes/fix_trial.h"
#include "core/findings/project_findings.h"
#include "core/job/job_file.h"
#include "tests/core/support/project_runs.h"
#include "tests/core/support/small_programs.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QString casesFolder = SHUFFLESCOPE_SOURCE_DIR "/tests/projects/";

/// Only their authors can say what these should do.
const QStringList casesWithoutFix = {
    "mistake-gbk-input",           "mistake-joined-numbers-key", "mistake-output-exists",    "mistake-second-loop",
    "mistake-sorted-by-time-only", "mistake-static-set-in-main", "mistake-tied-rows-dropped"};

QString complaintsOf(const Findings &findings)
{
    QStringList texts;
    for (const Finding &finding : findings.list)
        texts += finding.evidence.text();
    return texts.join('\n') + (findings.failure ? findings.failure->text() : QString());
}

/// `written` is a part of the fixed file, with any space as one. If it is empty, no fix may be offered.
void addMistake(const char *name, const QString &members, const QString &setUp, const QString &written,
                const QString &input = rows)
{
    QTest::newRow(name) << members << setUp << input << written;
}

QString comparatorWith(const QString &constructor)
{
    return pairKey(byBoth) + pairs + "public static class G extends WritableComparator { " + constructor +
           " public int compare(WritableComparable a, WritableComparable b) { return ((K) a).s.compareTo(((K) b).s); } "
           "}";
}

void addDeclarations()
{
    const QString byG = unreduced + "job.setGroupingComparatorClass(G.class);";
    addMistake("super without true", comparatorWith("G() { super(K.class); }"), byG, "G() { super(K.class, true); }");
    addMistake("a constructor without super", comparatorWith("G() {}"), byG, "G() { super(K.class, true); }");
    addMistake("neither static nor a constructor",
               "final class R extends Reducer<Object, Object, Object, Object> { R(int n) {} }" + counts, reduced,
               "static final class R extends Reducer<Object, Object, Object, Object> { public R() { }");
    addMistake("an inner class that needs its outer object",
               "int n; class R extends Reducer<Object, Object, Object, Object> { int m = n; }" + counts, reduced, {});
    addMistake("a constructor whose argument is needed",
               "static class R extends Reducer<Object, Object, Object, Object> { int n; R(int n) { this.n = n; } }" +
                   counts,
               reduced, {});
    addMistake("a hash of only what forms the group",
               pairKey(byBoth, "") + pairs +
                   grouping("WritableComparable a, WritableComparable b", "return ((K) a).s.compareTo(((K) b).s);"),
               byG + "job.setNumReduceTasks(3);", "return Objects.hash(s);");
    addMistake("a hash that would part what ties",
               pairKey("s.compareToIgnoreCase(o.s)", "") + pairs +
                   reducer("K", "NullWritable", "int n = 0; for (Object v : vs) n++; c.write(k.s, n);"),
               reduced + "job.setNumReduceTasks(3);", {}, "ant 1\nAnt 1\nbee 1\n");
    addMistake("a compare that overloads", pairKey(byBoth) + pairs + grouping("K a, K b", "return a.s.compareTo(b.s);"),
               byG, "compare(WritableComparable left, WritableComparable right) { K a = (K) left; K b = (K) right;");
    addMistake("a compare of objects",
               pairKey(byBoth) + pairs + grouping("Object a, Object b", "return ((K) a).s.compareTo(((K) b).s);"), byG,
               "@Override public int compare(WritableComparable a, WritableComparable b)");
    addMistake("a private cleanUp", counts + reducer("Text", "IntWritable", "", "private void cleanUp(Context c) {}"),
               reduced, "@Override protected void cleanup(Context c)");
    addMistake("values of another class, which reduce reads",
               counts + reducer("Text", "Text", "for (Text v : vs) c.write(k, v);"), reduced, {});
    addMistake("an array among the fields",
               "static class B { int n; int[] all = {1}; static int made; }" + counts +
                   reducer("Text", "IntWritable", "c.write(k, new B());"),
               reduced, R"(return n + "\t" + Arrays.toString(all);)");
}

void addBodies()
{
    addMistake(
        "fields in the wrong order",
        beanJob("int a, b;", "o.writeInt(a); o.writeInt(b);", "b = i.readInt(); a = i.readInt();", "v.a = 1; v.b = 2;"),
        unreduced, "a = i.readInt(); b = i.readInt();");
    addMistake("a field that is not read",
               beanJob("int a; String b;", "o.writeInt(a); o.writeUTF(b);", "this.a = i.readInt();", "v.b = w[0];"),
               unreduced, "this.a = i.readInt(); this.b = i.readUTF();");
    addMistake("a write that does more",
               beanJob("int a;", "if (a > 0) o.writeInt(1); o.writeInt(a);", "a = i.readInt();", "v.a = 2;"), unreduced,
               {});
    addMistake("a difference that overflows", pairKey("o.n - n") + pairs, unreduced, "return Integer.compare(o.n, n);",
               "a 2000000000\nb -2000000000\nc 0\n");
    addMistake("never 0, ascending", pairKey("(n > o.n) ? 1 : -1") + pairs, unreduced, "Integer.compare(n, o.n);");
    addMistake("never 0, in the last of several choices",
               pairKey("n > o.n ? 1 : (n < o.n ? -1 : s.length() >= o.s.length() ? -1 : 1)") + pairs, unreduced,
               "-1 : Integer.compare(o.s.length(), s.length()));");
    addMistake("a difference that is cut off", pairKey("(int) (n / 8.0 - o.n / 8.0)") + pairs, unreduced, {});
    addMistake("a key that is kept for cleanup",
               counts + reducer("Text", "IntWritable", sum + "if (t > most) { most = t; best = k; }",
                                "int most; Text best; " + cleanup("c.write(best, most);")),
               reduced, "best = new Text(k);");
    addMistake(
        "beans that are kept in a map",
        beanJob("int a;", "o.writeInt(a);", "a = i.readInt();", "v.a = Integer.parseInt(w[1]);", "a") +
            reducer("Text", "V",
                    "Map<Integer, V> m = new TreeMap<>(); for (V v : vs) m.put(Math.abs(v.a), v); c.write(k, m);"),
        reduced, "m.put(Math.abs(v.a), WritableUtils.clone(v, c.getConfiguration()));");
    addMistake("never 0, so that ties are kept",
               pairKey("n > o.n ? -1 : 1") + pairs + reducer("K", "NullWritable", "c.write(k, null);"), reduced, {});
    addMistake("never 0, so that a TreeSet keeps ties",
               pairKey("n > o.n ? -1 : 1") + pairs +
                   reducer("K", "NullWritable",
                           "for (Object v : vs) all.add(WritableUtils.clone(k, c.getConfiguration()));",
                           "Set<K> all = new TreeSet<>(); " + cleanup("for (K k : all) c.write(k.s, k.n);")),
               reduced, {}, "a 1\nb 1\nc 2\n");
    addMistake("a first line of damaged data", counts, unreduced, {}, "ant 12kn 3\n" + rows);
    addMistake("another remainder beside the partition",
               counts +
                   partitioner("Text", "IntWritable", "int h = -k.hashCode(); int odd = v.get() % 2; return h % 3;"),
               inThree, "int odd = v.get() % 2; return (");
    addMistake("a header under an Object key", QString(counts).replace("LongWritable", "Object"), unreduced,
               "if (((LongWritable) at).get() == 0) {", "name n\n" + rows);
    addMistake("a blank line after many rows", counts, unreduced, "if (line.toString().trim().isEmpty()) {",
               rows.repeated(400) + "\n" + rows);
}

void addSlips()
{
    const auto reducing = [](const QString &body, const QString &members = {}) {
        return counts + reducer("Text", "IntWritable", body, members);
    };
    addMistake("a sum and a count that are never reset",
               reducing("for (IntWritable v : vs) { t += v.get(); n++; } c.write(k, t / n);", "double t; int n;"),
               reduced, "{ t = 0; n = 0; for");
    addMistake("== with a literal", reducing("if (k != null && k.toString() == \"bee\") c.write(k, null);"), reduced,
               "if (k != null && \"bee\".equals(k.toString()))");
    addMistake("!= of two variables", reducing("Long a = 1000L, b = 1000L; c.write(k, a != b);"), reduced,
               "c.write(k, !Objects.equals(a, b));");
    addMistake("== of objects beside == of numbers",
               reducing("int a = 1; long b = 1; if (a == b && k.toString() == \"bee\") c.write(k, null);"), reduced,
               {});
    addMistake("two fields without this",
               beanJob("int a, b; void set(int a, int b) { a = a; b = b; }", "o.writeInt(a); o.writeInt(b);",
                       "a = i.readInt(); b = i.readInt();", "v.set(1, 2);"),
               unreduced, "this.a = a; this.b = b;");
}

void addDrivers()
{
    addMistake("a mapper that is never set",
               "public static class Lines extends Mapper<LongWritable, Text, Text, Text> { "
               "protected void map(LongWritable at, Text line, Context c) throws IOException, InterruptedException { "
               "c.write(line, line); } }",
               "job.setOutputKeyClass(Text.class);", "job.setMapperClass(Lines.class);");
    addMistake("a reducer that is never set", counts + reducer("Text", "IntWritable", sum + "c.write(k, t);"),
               unreduced, "job.setMapperClass(M.class); job.setReducerClass(");
    addMistake("neither class of the map's output", counts, "job.setMapperClass(M.class);",
               "job.setMapperClass(M.class); job.setMapOutputKeyClass(Text.class); "
               "job.setMapOutputValueClass(IntWritable.class); System.exit");
    addMistake("a wrong class, beside a comment and a string",
               counts + "String s = \"job.setMapOutputValueClass(Text.class);\";",
               unreduced + "/* job.setMapOutputValueClass(Text.class); */ job.setMapOutputValueClass(Text.class);",
               "/* job.setMapOutputValueClass(Text.class); */ job.setMapOutputValueClass(IntWritable.class);");
    addMistake("partitions that this input lacks",
               counts + partitioner("Text", "IntWritable", "if (v.get() > 99) return 2; return v.get() > 9 ? 1 : 0;"),
               unreduced + "job.setPartitionerClass(P.class);", "job.setNumReduceTasks(3);");
    addMistake("a call under an if", counts, "if (args.length > 0) job.setMapperClass(M.class);", {});
    addMistake("a partitioner without a remainder", counts + partitioner("Text", "IntWritable", "return k.charAt(0);"),
               inThree, {});
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void aCaseIsSoundOnceItIsFixed_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(casesFolder).entryList({"mistake-*"}, QDir::Dirs))
            QTest::newRow(qPrintable(name)) << name;
    }

    void aCaseIsSoundOnceItIsFixed()
    {
        QFETCH(QString, name);
        const Project project(*loadJob(casesFolder + name + "/job.toml").project);
        const std::optional<Fix> fix = findingsOf(project).list.at(0).fix;
        QCOMPARE(fix.has_value(), !casesWithoutFix.contains(name));
        if (!fix)
            return;
        QVERIFY(!fix->leavesFailure);
        const Project fixed(project.spec(), fixes::withFix(project.sources(), *fix));
        QCOMPARE(complaintsOf(findingsOf(fixed)), QString());
    }

    void offersOnlyWhatIsPlainlyRight_data()
    {
        for (const char *column : {"members", "setUp", "input", "written"})
            QTest::addColumn<QString>(column);
        addDeclarations();
        addBodies();
        addSlips();
        addDrivers();
    }

    void offersOnlyWhatIsPlainlyRight()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(QString, input);
        QFETCH(QString, written);
        const Project project(smallProject(members, setUp, input));
        const Findings findings = findingsOf(project);
        QVERIFY2(findings.list.size() == 1, qPrintable(complaintsOf(findings)));
        const std::optional<Fix> &fix = findings.list.front().fix;
        QVERIFY2(fix.has_value() == !written.isEmpty(), qPrintable(fix ? unifiedDiffOf(*fix) : complaintsOf(findings)));
        if (!fix)
            return;
        QVERIFY2(fix->files.front().after().simplified().contains(written), qPrintable(unifiedDiffOf(*fix)));
        QCOMPARE(complaintsOf(findingsOf(Project(project.spec(), fixes::withFix(project.sources(), *fix)))), QString());
    }

    void keepsIndentationLineEndsAndComments_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("lineEnd");
        QTest::newRow("tabs") << "\t"
                              << "\n";
        QTest::newRow("two spaces, from Windows") << "  "
                                                  << "\r\n";
    }

    void keepsIndentationLineEndsAndComments()
    {
        QFETCH(QString, level);
        QFETCH(QString, lineEnd);
        const auto styled = [&](QString text) { return text.replace('\t', level).replace('\n', lineEnd); };
        const QString head = "import org.apache.hadoop.io.WritableComparable;\n"
                             "import org.apache.hadoop.io.WritableComparator; // the base, as in io/*\n";
        const QString opening =
            "\nclass Orders {\n\tstatic class G extends WritableComparator { // all of in/* in one\n";
        const QString rest =
            "\t\t/** Always. */\n\t\tpublic int compare(WritableComparable a, WritableComparable b) {\n"
            "\t\t\treturn 0;\n\t\t}\n\t}\n}";
        ProjectSpec spec = smallProject(counts, unreduced + "job.setGroupingComparatorClass(Orders.G.class);", rows);
        spec.sourceTexts["Orders.java"] = styled(head + opening + rest);
        const std::optional<Fix> fix = findingsOf(Project(spec)).list.at(0).fix;
        QVERIFY(fix);
        QCOMPARE(fix->files.at(0).after(),
                 styled("import org.apache.hadoop.io.Text;\n" + head + opening +
                        "\t\tpublic G() {\n\t\t\tsuper(Text.class, true);\n\t\t}\n\n" + rest));
    }

    void skipsNoFirstLineThatIsData()
    {
        ProjectSpec spec = smallProject(counts, unreduced, "name n\n" + rows);
        const QString folder = spec.files.front().path;
        spec.files = {{folder + "/a.txt", {}, "name n\n" + rows}, {folder + "/b.txt", {}, "name n\n" + rows}};
        QVERIFY(findingsOf(Project(spec)).list.at(0).fix);
        spec.files.back().text = rows;
        QVERIFY(!findingsOf(Project(spec)).list.at(0).fix);
    }

    void twoMistakesAreFixedInTurn()
    {
        const QString members = counts + "class R extends Reducer<Object, Object, Object, Object> {}";
        const Project project(
            smallProject(members, "job.setMapperClass(M.class); job.setReducerClass(R.class);", rows));
        const Finding first = findingsOf(project).list.at(0);
        QVERIFY(first.fix && first.fix->leavesFailure);
        const Project better(project.spec(), fixes::withFix(project.sources(), *first.fix));
        const Finding second = findingsOf(better).list.at(0);
        QCOMPARE(idOf(second.kind), "cannot-be-constructed");
        QVERIFY(second.fix && !second.fix->leavesFailure);
    }

    void printsAUnifiedDiff()
    {
        const QString before = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk";
        const Fix fix = {{{"A.java", before, {{1, 1, "\nnew"}, {2, 4, ""}, {20, 21, "K"}}}}};
        QCOMPARE(fix.files.front().after(), "a\nnew\nc\nd\ne\nf\ng\nh\ni\nj\nK");
        QCOMPARE(unifiedDiffOf(fix), "--- A.java\n+++ A.java\n"
                                     "@@ -1,5 +1,5 @@\n a\n+new\n-b\n c\n d\n e\n"
                                     "@@ -8,4 +8,4 @@\n h\n i\n j\n-k\n\\ No newline at end of file\n"
                                     "+K\n\\ No newline at end of file\n");
    }
};

QTEST_GUILESS_MAIN(FixesTest)
#include "fixes_test.moc"
