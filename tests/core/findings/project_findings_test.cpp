// The findings of whole programs: those in tests/projects, and small ones that lie just on either side of a verdict.

#include "core/findings/project_findings.h"
#include "core/job/job_file.h"
#include "core/trace/project_tracing.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"
#include "tests/core/support/small_programs.h"

#include <QDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QString casesFolder = SHUFFLESCOPE_SOURCE_DIR "/tests/projects/";

const QString listsWhatItsCombinerAdds = "stage4-old-api";

QStringList idsOf(const Findings &findings)
{
    QStringList ids;
    for (const Finding &finding : findings.list)
        ids += idOf(finding.kind);
    return ids;
}

QString allTextOf(const Findings &findings)
{
    QStringList texts;
    for (const Finding &finding : findings.list) {
        texts << finding.evidence.text() << finding.consequence.text() << finding.mend.text();
        for (const Message &remark : remarksOn(finding))
            texts += remark.text();
    }
    for (const Message &note : findings.notes)
        texts += note.text();
    return texts.join('\n') + (findings.failure ? '\n' + findings.failure->text() : "");
}

QString lineAt(const Project &project, const Location &where)
{
    const auto file = std::ranges::find(project.sources().java, where.file, &java::SourceFile::path);
    return file == project.sources().java.end() ? QString() : file->text.split('\n').value(where.line - 1);
}

/// `said` is a part of the finding's text.
void addProgram(const char *name, const QString &members, const QString &setUp, const QString &id = {},
                const QString &said = {}, const QString &input = rows)
{
    QTest::newRow(name) << members << setUp << input << id << said;
}

void addPartitioners()
{
    const auto placing = [](const QString &body) { return counts + partitioner("Text", "IntWritable", body); };
    addProgram("numbered from 1", placing("return k.charAt(0) - 'a' + 1;"), inThree, "illegal-partition",
               "counts from 1");
    addProgram("far too few reducers", placing("return (k.charAt(0) - 'a') * 3;"), inThree, "illegal-partition",
               "setNumReduceTasks(7)");
    addProgram("two partitions for three", placing("if (k.toString().equals(\"ant\")) return 0; return 1;"), inThree,
               "idle-reducers", "numbers: 2.");
    addProgram("a key that the input lacks",
               placing("switch (k.toString()) { case \"yak\": return 2; case \"ant\": return 1; default: return 0; }"),
               inThree);
    addProgram("a partition only for failures",
               placing("try { return Integer.parseInt(k.toString()) & 1; } catch (Exception e) { return 2; }"),
               inThree);
    addProgram("by the value", placing("return v.get() % n;"), inThree);
    addProgram("by chance", placing("return new Random().nextInt(n);"), inThree);
    addProgram("a secondary sort with one reducer",
               pairKey(byBoth) + pairs + partitioner("K", "NullWritable", "return (k.s.hashCode() & 255) % n;") +
                   grouping("WritableComparable a, WritableComparable b", "return ((K) a).s.compareTo(((K) b).s);") +
                   reducer("K", "NullWritable", "c.write(k, null);"),
               grouped + "job.setPartitionerClass(P.class);");
    addProgram("no hashCode with one reducer", pairKey(byBoth, "") + pairs, unreduced);
    addProgram("no hashCode, though no two keys are equal", pairKey(byBoth, "") + pairs,
               unreduced + "job.setNumReduceTasks(2);", "no-hash-code", "that of Object");
    addProgram("an enum's hash in one JVM",
               "enum Kind { A, B }\n" +
                   pairKey(byBoth, "public int hashCode() { return Kind.values()[n % 2].hashCode(); }") + pairs,
               unreduced + "job.setNumReduceTasks(2);", "no-hash-code", "another task");
    addProgram("ties that part, and are only copied",
               pairKey("Integer.compare(n, o.n)") + pairs +
                   reducer("K", "NullWritable", "for (Object v : vs) c.write(k, v);"),
               reduced + "job.setNumReduceTasks(4);");
}

void addWritables()
{
    addProgram("a toString that adds to Object's",
               "static class B { public String toString() { return super.toString() + \"[n=1]\"; } }" + counts +
                   reducer("Text", "IntWritable", "c.write(k, new B());"),
               reduced);
    addProgram("a field that is left out, and never needed",
               beanJob("int a, b;", "o.writeInt(a);", "a = i.readInt();", "v.a = 1; v.b = 2;", "a"), unreduced);
    addProgram("a field that is left out",
               beanJob("int a, b;", "o.writeInt(a);", "a = i.readInt();", "v.a = 1; v.b = Integer.parseInt(w[1]);",
                       "(b > 100)"),
               unreduced, "key-not-stored-as-written", "The field b of V is written as 3, but comes back as 0");
    addProgram(
        "two fields in the wrong order",
        beanJob("int a, b;", "o.writeInt(a); o.writeInt(b);", "b = i.readInt(); a = i.readInt();", "v.a = 1; v.b = 2;"),
        unreduced, "key-not-stored-as-written", "00 00 00 01 00 00 00 02");
    addProgram("a list that is never cleared",
               beanJob("List<String> l = new ArrayList<>();", "o.writeUTF(l.get(0));", "l.add(i.readUTF());",
                       "v.l.clear(); v.l.add(w[1]);"),
               unreduced, "key-not-stored-as-written", "Clear the collection");
    addProgram("a null for writeUTF", beanJob("String s;", "o.writeUTF(s);", "s = i.readUTF();", ""), unreduced,
               "key-not-stored-as-written", "write fails");
    addProgram("fields that are stored by a tag",
               beanJob("boolean left; int a, b;", "o.writeBoolean(left); o.writeInt(left ? a : b);",
                       "left = i.readBoolean(); if (left) a = i.readInt(); else b = i.readInt();",
                       "v.left = w[0].equals(\"ant\"); if (v.left) v.a = 1; else v.b = 2;"),
               unreduced);
    addProgram("fields that need not be stored",
               beanJob("int a, twice; transient int seen; String note; Random dice = new Random();",
                       "o.writeInt(a); o.writeUTF(note == null ? \"-\" : note);",
                       "a = i.readInt(); twice = 2 * a; note = i.readUTF();", "v.a = 4; v.seen++;"),
               unreduced);
    addProgram("an array in the output", counts + reducer("Text", "IntWritable", "c.write(k, new int[1]);"), reduced,
               "no-to-string", "[I@");
    addProgram("an address in the output", counts, unreduced, {}, {}, "ann@abcdef 1\n");
}

void addReducers()
{
    const auto reducing = [](const QString &body, const QString &members = {}) {
        return counts + reducer("Text", "IntWritable", body, members);
    };
    addProgram("a key that is kept for cleanup",
               reducing(sum + "if (t > most) { most = t; best = k; }",
                        "int most; Text best; " + cleanup("c.write(best, most);")),
               reduced, "saved-value-overwritten", "“cat 30”");
    addProgram("a rank in a static field", reducing("c.write(k, ++rank);", "static int rank;"), reduced);
    addProgram("a rank that two reducers share", reducing("c.write(k, ++rank);", "static int rank;"),
               reduced + "job.setNumReduceTasks(2);", "static-shared", "R.rank");
    addProgram("the iterator asked for again and again",
               reducing("String s = \"\"; while (vs.iterator().hasNext()) { s += vs.iterator().next(); "
                        "if (vs.iterator().hasNext()) s += \",\"; } c.write(k, s);"),
               reduced);
    addProgram("the first value, and then the rest", reducing("vs.iterator().next(); " + sum + "c.write(k, t);"),
               reduced);
    addProgram("a combiner that counts",
               reducing("int n = 0; for (Object v : vs) n++; c.write(k, new IntWritable(n));"), combined,
               "combiner-changes-result", "“ant 3” without the combiner");
    addProgram("a combiner that spoils cleanup",
               reducing("for (Object v : vs) n++;", "int n; " + cleanup("c.write(null, n);")) +
                   reducer("Text", "IntWritable", sum + "c.write(k, new IntWritable(t));", {}, "C"),
               reduced + "job.setCombinerClass(C.class);", "combiner-changes-result", "After its last call");
    QString tenths;
    for (int row = 1; row <= 600; ++row)
        tenths += QString("k%1 %2.1\n").arg(row % 2).arg(row * 37 % 101);
    addProgram("a sum of floats",
               mapper("Text", "FloatWritable", "c.write(new Text(w[0]), new FloatWritable(Float.parseFloat(w[1])));") +
                   reducer("Text", "FloatWritable",
                           "float t = 0; for (FloatWritable v : vs) t += v.get(); c.write(k, new FloatWritable(t));"),
               combined, {}, {}, tenths);
    addProgram("a compare that overloads",
               pairKey(byBoth) + pairs + grouping("K a, K b", "return a.s.compareTo(b.s);") +
                   reducer("K", "NullWritable", "c.write(k, null);"),
               grouped, "method-never-called", "compare(K, K)");
    addProgram(
        "a helper with a name like cleanup",
        reducing("cleanUp(c);", "void cleanUp(Context c) throws IOException, InterruptedException { c.write(1, 2); }"),
        reduced);
    addProgram("keys that tie whatever their case",
               pairKey("s.compareToIgnoreCase(o.s)") + pairs + reducer("K", "NullWritable", "c.write(k, null);"),
               reduced, {}, {}, "ant 1\nANT 1\nbee 1\n");
    addProgram("a reducer of the old API",
               "public static class R extends org.apache.hadoop.mapred.MapReduceBase implements "
               "org.apache.hadoop.mapred.Reducer<Object, Object, Object, Object> { public void reduce(Object k, "
               "Iterator<Object> vs, org.apache.hadoop.mapred.OutputCollector<Object, Object> out, "
               "org.apache.hadoop.mapred.Reporter r) throws IOException { out.collect(k, vs.next()); } }",
               "job.getConfiguration().set(\"mapred.reducer.class\", R.class.getName());");
    addProgram("values of another class", counts + reducer("Text", "Text", "for (Text v : vs) c.write(k, v);"), reduced,
               "type-mismatch", "R is declared to take Text, but it is given IntWritable");
}

void addUnsetClasses()
{
    const QString adds = reducer("Text", "IntWritable", sum + "c.write(k, t);");
    const QString byLetter = partitioner("Text", "IntWritable", "return k.charAt(0) % n;");
    addProgram(
        "a mapper that is never set", "public static class Lines extends Mapper<LongWritable, Text, Text, Text> {}",
        "job.setOutputKeyClass(Text.class);", "class-never-set", "Hadoop says: java.io.IOException: Type mismatch");
    addProgram("a reducer that is never set", counts + adds, unreduced, "class-never-set", "setReducerClass(R.class)");
    addProgram("a reducer of other types", counts + reducer("Text", "Text", ""), unreduced);
    addProgram("a reducer that another job sets",
               counts + adds + "static void other(Job job) { job.setReducerClass(R.class); }", unreduced);
    addProgram("a reducer that is left out in a comment", counts + adds,
               unreduced + "/* job.setReducerClass(R.class); */");
    addProgram("a reducer in a job without reducers", counts + adds, unreduced + "job.setNumReduceTasks(0);");
    addProgram("a partitioner that is never set", counts + byLetter, unreduced + "job.setNumReduceTasks(3);",
               "class-never-set", "setPartitionerClass(P.class)");
    addProgram("a partitioner that one reducer does not need", counts + byLetter, unreduced);
    const QString withG =
        pairKey(byBoth) + pairs + reducer("K", "NullWritable", "c.write(k, null);") +
        grouping("WritableComparable a, WritableComparable b", "return ((K) a).s.compareTo(((K) b).s);");
    addProgram("a grouping comparator that is never set", QString(withG).replace(" G", " Grouper"), reduced,
               "class-never-set", "setGroupingComparatorClass(Grouper.class)");
    addProgram("a comparator that may be for the sort", withG, reduced);
}

void addSlips()
{
    const auto reducing = [](const QString &body, const QString &members = {}) {
        return counts + reducer("Text", "IntWritable", body, members);
    };
    const QString adds = "for (IntWritable v : vs) t += v.get(); ";
    const QString writes = "c.write(k, new IntWritable(t));";
    addProgram("a sum that is never reset", reducing(adds + writes, "int t;"), reduced, "sum-never-reset",
               "writes “bee 47”, but its own values give “bee 17”");
    addProgram("the same, as the combiner too", reducing(adds + writes, "int t;"), combined, "sum-never-reset");
    addProgram("a sum that is reset first", reducing("t = 0; " + adds + writes, "int t;"), reduced);
    addProgram("a sum that is reset last", reducing(adds + writes + "t = 0;", "int t;"), reduced);
    addProgram("a total for cleanup", reducing(adds, "int t; " + cleanup("c.write(null, t);")), reduced);
    addProgram("a running number", reducing("for (Object v : vs) { n++; c.write(k, n); }", "int n;"), reduced);
    addProgram("the first few", reducing("for (Object v : vs) n++; if (n < 4) c.write(k, null);", "int n;"), reduced);
    addProgram(
        "a running total beside the key's own",
        reducing("int own = 0; for (IntWritable v : vs) { own += v.get(); t += v.get(); } c.write(own, t);", "int t;"),
        reduced);
    addProgram("a counting reducer as the combiner", reducing("int t = 0; for (Object v : vs) t++; " + writes),
               combined, "combiner-changes-result", "R counts its values, with t++");

    addProgram("== on Strings", reducing("if (k.toString() == \"bee\") c.write(k, null);"), reduced,
               "compared-by-identity", "Both hold \"bee\"");
    addProgram(
        "== on Texts in a map",
        mapper("Text", "Text", "c.write(new Text(\"\" + (line == ant)), line);", "Text ant = new Text(\"ant 7\");"),
        unreduced, "compared-by-identity", "line 3 of");
    const QString boxes = "Integer a = %1, b = %1; c.write(k, a != b);";
    addProgram("!= on large Integers", reducing(boxes.arg(1000)), reduced, "compared-by-identity", "Both hold 1000");
    addProgram("!= on small Integers", reducing(boxes.arg(100)), reduced);
    addProgram("== before equals", reducing("String s = k.toString(); c.write(k, s == \"bee\" || s.equals(\"bee\"));"),
               reduced);

    const auto setting = [](const QString &body) {
        return beanJob("int a; void set(int a) { " + body + " }", "o.writeInt(a);", "a = i.readInt();", "v.set(1);",
                       "a");
    };
    addProgram("a setter without this", setting("a = a;"), unreduced, "assigned-to-itself", "this.a = a");
    addProgram("a setter that sets the field anyway", setting("a = a; this.a = a;"), unreduced);
    addProgram("a constructor without this",
               "static class B { int n; B(int n) { n = n; } }" + reducing("c.write(k, new B(1).n);"), reduced,
               "assigned-to-itself", "In B,");
}

void addMappers()
{
    addProgram("another separator", counts, unreduced, "bad-line", "a tab between", "ant\t3\nbee\t4\n");
    addProgram("one short line", counts, unreduced, "bad-line", "line 2 of", "ant 3\nbee\ncat 4\n");
    addProgram("many short lines, and the first among them", counts, unreduced, "bad-line", "though it can read other",
               "ant\nbee 1\ncat\ndog\nelk\n");
    addProgram("a header and one short line", counts, unreduced, "bad-line", "like a header",
               "name n\n" + rows + "dog\n");
    addProgram("pairs in brackets", counts, unreduced, {}, {}, "(135,136) 1\n(135,137) 1\n(136,135) 1\n");
    addProgram("a map that is broken", mapper("Text", "Text", "out.set(line);", "Text out;"), unreduced);
    addProgram("a Map that is no map",
               "public static class M extends Mapper<LongWritable, Text, Text, Text> { "
               "protected void Map(LongWritable at, Text line, Context c) {} }",
               "job.setMapperClass(M.class); job.setOutputKeyClass(Text.class);", "method-never-called",
               "Hadoop says: java.io.IOException: Type mismatch");
    addProgram("numbers as keys", mapper("Text", "Text", "c.write(new Text(w[1]), line);"), unreduced,
               "numbers-sorted-as-text", "20 comes before 3");
    addProgram("joined numbers that are padded", counts, unreduced, {}, {}, "10_01 1\n09_30 1\n");
    addProgram("joined numbers", counts, unreduced, "numbers-sorted-as-text", "1_10 comes before 1_9",
               "1_10 1\n1_9 1\n");
    addProgram("any classes without reducers",
               "public static class M extends Mapper<Object, Text, String, Integer> { protected void map(Object at, "
               "Text line, Context c) throws IOException, InterruptedException { c.write(\"a\", 1); } }",
               "job.setMapperClass(M.class); job.setNumReduceTasks(0);");
}

} // namespace

class ProjectFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCaseHasItsFindingAndNoOther_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(casesFolder).entryList({"mistake-*", "sound-*", "stage*"}, QDir::Dirs)) {
            if (name != listsWhatItsCombinerAdds)
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void eachCaseHasItsFindingAndNoOther()
    {
        QFETCH(QString, name);
        const Project project(*loadJob(casesFolder + name + "/job.toml").project);
        const Findings findings = findingsOf(project);
        const QByteArray said = allTextOf(findings).toUtf8();
        if (!name.startsWith("mistake-")) {
            QVERIFY2(findings.list.empty() && findings.advice.empty(), said);
            QVERIFY2(cleanVerdictOf(findings).text() == "No findings.", said);
            return;
        }
        QVERIFY2(idsOf(findings) == QStringList(readFile(casesFolder + name + "/finding.txt").trimmed()),
                 idsOf(findings).join(' ').toUtf8() + '\n' + said);
        const Finding &finding = findings.list.front();
        QVERIFY(!lineAt(project, finding.source).trimmed().isEmpty());
        QCOMPARE(finding.hadoopMessage, findings.failure ? findings.failure->javaException : QString());
        if (!finding.step)
            return;
        // The window plays the trace of another run, so that one must have the same records and steps.
        const auto trace = traceProject(project).jobs.at(*finding.job).trace;
        QVERIFY(*finding.step <= trace->lastStep());
        for (const CitedRecord &cited : finding.records)
            QVERIFY(cited.traced < 0 || trace->records.at(cited.traced).key == cited.record.key);
    }

    /// It is among the correct programs, but its output does depend on how its input is split.
    void aReducerThatListsWhatTheCombinerAddsIsReported()
    {
        ProjectSpec spec = *loadJob(casesFolder + listsWhatItsCombinerAdds + "/job.toml").project;
        QCOMPARE(idsOf(findingsOf(Project(spec))), QStringList("combiner-changes-result"));
        const QByteArray fromOneMap = outputOf(runProject(spec).result.jobs.at(0));
        spec.overrides.recordsPerMap = 1;
        QVERIFY(outputOf(runProject(spec).result.jobs.at(0)).count("kg") > fromOneMap.count("kg"));
    }

    void leadsToTheLineToChange_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("dom-text") << "import org.w3c.dom.Text";
        QTest::newRow("old-input-format") << "import org.apache.hadoop.mapred.FileInputFormat";
        QTest::newRow("cleanup-misspelt") << "void cleanUp(";
        QTest::newRow("compare-never-zero") << "return ";
        QTest::newRow("mean-of-means") << "setCombinerClass";
        QTest::newRow("combiner-value-class") << "setCombinerClass";
        QTest::newRow("partitioner-one-reducer") << "setPartitionerClass";
        QTest::newRow("int-read-as-long") << "readLong";
        QTest::newRow("values-kept-in-list") << ".add(";
        QTest::newRow("second-loop") << "for (";
        QTest::newRow("static-set-in-main") << "static ";
        QTest::newRow("whole-key-hashed") << "hashCode";
    }

    void leadsToTheLineToChange()
    {
        QFETCH(QString, line);
        const Project project(*loadJob(casesFolder + "mistake-" + QTest::currentDataTag() + "/job.toml").project);
        const QString found = lineAt(project, findingsOf(project).list.at(0).source);
        QVERIFY2(found.contains(line), qPrintable(found));
    }

    void tellsAMistakeFromWhatLooksLikeOne_data()
    {
        for (const char *column : {"members", "setUp", "input", "id", "said"})
            QTest::addColumn<QString>(column);
        addPartitioners();
        addWritables();
        addReducers();
        addMappers();
        addUnsetClasses();
        addSlips();
    }

    void tellsAMistakeFromWhatLooksLikeOne()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(QString, input);
        QFETCH(QString, id);
        QFETCH(QString, said);
        ProjectSpec spec = smallProject(members, setUp, input);
        spec.overrides.recordsPerMap = 100;
        const Findings findings = findingsOf(Project(spec));
        const QString text = allTextOf(findings);
        QVERIFY2(idsOf(findings).join(' ') == id, qPrintable(idsOf(findings).join(' ') + '\n' + text));
        QVERIFY2(text.contains(said), qPrintable(text));
        if (id.isEmpty() && !QByteArray(QTest::currentDataTag()).endsWith("broken"))
            QVERIFY2(cleanVerdictOf(findings).text() == "No findings.", qPrintable(text));
    }

    void notesSkew_data()
    {
        for (const char *column : {"members", "setUp", "input", "said"})
            QTest::addColumn<QString>(column);
        const QString three = unreduced + "job.setNumReduceTasks(3);";
        const QString hot = QString("ant 1\n").repeated(24) + "bee 1\ncat 1\ndog 1\nelk 1\n";
        QString many;
        for (int row = 0; row < 30; ++row)
            many += QString("ant%1 1\n").arg(row % 10);
        QTest::newRow("one key") << counts << three << hot << "The group of the key ant alone has 24.";
        QTest::newRow("many keys") << counts + partitioner("Text", "IntWritable", "return k.charAt(0) % n;") << inThree
                                   << many + "bee 1\n"
                                   << "gets 30 of the 31 records, though";
        QTest::newRow("even") << counts << three << many << "";
        QTest::newRow("a few records") << counts << three << QString("ant 1\n").repeated(19) << "";
        QTest::newRow("one reducer") << counts << unreduced << hot << "";
        QTest::newRow("a combiner takes it away")
            << counts + reducer("Text", "IntWritable", sum + "c.write(k, new IntWritable(t));")
            << combined + "job.setNumReduceTasks(3);" << hot << "";
    }

    void notesSkew()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(QString, input);
        QFETCH(QString, said);
        const Findings findings = findingsOf(Project(smallProject(members, setUp, input)));
        QCOMPARE(idsOf(findings), QStringList());
        QCOMPARE(findings.advice.size(), said.isEmpty() ? 0U : 1U);
        for (const Finding &note : findings.advice) {
            QVERIFY2(note.evidence.text().contains(said), qPrintable(note.evidence.text()));
            QVERIFY(note.step && note.source.line > 0);
        }
    }

    void aLaterJobIsCheckedWithWhatTheDriverLeftIt()
    {
        const QString members = "static int sign;\n" + pairKey("n > o.n ? sign : -sign") + pairs;
        const QString setUp = "job.setJobName(\"copy\"); job.setMapperClass(Lines.class); job.setNumReduceTasks(0); "
                              "job.waitForCompletion(true); sign = 7; "
                              "job = Job.getInstance(new Configuration(), \"rank\"); M.use(job); "
                              "FileInputFormat.addInputPath(job, new Path(\"out\")); "
                              "FileOutputFormat.setOutputPath(job, new Path(\"ranked\"));";
        const QString lines = "public static class Lines extends Mapper<Object, Text, Text, Text> { protected void map("
                              "Object at, Text line, Context c) throws IOException, InterruptedException { "
                              "c.write(line, null); } }";
        const Findings findings = findingsOf(Project(smallProject(members + lines, setUp, rows)));
        QCOMPARE(idsOf(findings), QStringList({"inconsistent-comparator", "static-shared"}));
        QCOMPARE(findings.list.front().job, 1);
        QVERIFY(findings.list.front().evidence.text().contains("returns -7"));
        QVERIFY(allTextOf(findings).contains("This is in job 2 of the program, “rank”."));
    }

    void citesTheReducersThatTheRunItselfChose()
    {
        for (const char *name : {"mistake-no-hash-code", "mistake-enum-hash-code"}) {
            const Project project(*loadJob(casesFolder + name + "/job.toml").project);
            const CitedRecord cited = findingsOf(project).list.at(0).records.back();
            QCOMPARE(traceProject(project).jobs.at(0).trace->records.at(cited.traced).partition(),
                     cited.record.partition());
        }
    }

    void seesAMistakeOnTheLastOfManyRows()
    {
        QString input;
        for (int row = 0; row < 2500; ++row)
            input += QString("k %1\n").arg(row);
        const Project sound(smallProject(pairKey("n - o.n") + pairs, unreduced, input));
        const Findings sampled = findingsOf(sound);
        QVERIFY(sampled.list.empty() && sampled.restsOnSample);
        QVERIFY(cleanVerdictOf(sampled).text().contains("sample"));

        const Findings findings =
            findingsOf(Project(smallProject(pairKey("n - o.n") + pairs, unreduced, input + "k -2147483647\n")));
        QCOMPARE(idsOf(findings), QStringList("inconsistent-comparator"));
        QVERIFY(!findings.list.front().step);
        QVERIFY2(allTextOf(findings).contains("is from line 2501"), qPrintable(allTextOf(findings)));
    }

    void neverCallsAnUncheckedProgramClean_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::newRow("no job") << "if (args.length == 2) return;";
        QTest::newRow("main throws") << "Integer.parseInt(\"x\");";
        QTest::newRow("does not compile") << "job.nothing();";
        QTest::newRow("no input") << "FileInputFormat.setInputPaths(job, \"elsewhere\");";
        QTest::newRow("a later job is refused, and the driver hides it")
            << "job.waitForCompletion(true); job = Job.getInstance(); FileInputFormat.addInputPath(job, new "
               "Path(\"no\")); "
               "FileOutputFormat.setOutputPath(job, new Path(\"more\")); "
               "try { job.waitForCompletion(true); } catch (IOException e) {} if (args.length == 2) return;";
    }

    void neverCallsAnUncheckedProgramClean()
    {
        QFETCH(QString, setUp);
        const Findings findings = findingsOf(Project(smallProject("", setUp)));
        QCOMPARE(idsOf(findings), QStringList());
        QVERIFY(!cleanVerdictOf(findings).text().contains("no findings", Qt::CaseInsensitive));
    }

    void aProgramForAnotherFrameworkHasNoWrongImport()
    {
        const QString source = "import mini.io.Text; class Driver { public static void main(String[] args) { "
                               "new Text(); } }";
        const Findings findings = findingsOf(Project({.sourceTexts = {{"Driver.java", source}}}));
        QVERIFY(findings.failure);
        QCOMPARE(idsOf(findings), QStringList());
    }

    void findsAnOutputThatExistsThoughTheDriverHidesIt()
    {
        const QString setUp = "FileOutputFormat.setOutputPath(job, new Path(\"in\")); "
                              "try { job.submit(); } catch (IOException e) { return; }";
        QCOMPARE(idsOf(findingsOf(Project(smallProject("", setUp)))), QStringList("output-exists"));
    }

    void theChecksLeaveNoMarkOnTheProgram()
    {
        // The driver fails if any code has run more often than in a plain run, or has written the file again.
        const QString members =
            "static int calls;\n" + counts +
            reducer("Text", "IntWritable",
                    "calls++; try (Writer log = new FileWriter(\"log\", true)) { log.write('x'); }");
        const QString setUp = "new FileWriter(\"log\").close(); " + reduced +
                              "job.waitForCompletion(true); if (calls > 3 || new File(\"log\").length() != 3) "
                              "throw new Error(); if (args.length == 2) return;";
        const Findings findings = findingsOf(Project(smallProject(members, setUp, rows)));
        QCOMPARE(cleanVerdictOf(findings).text(), "No findings.");
        QCOMPARE(idsOf(findings), QStringList());
    }
};

QTEST_GUILESS_MAIN(ProjectFindingsTest)
#include "project_findings_test.moc"
