#include "tests/core/support/engine_runs.h"
#include "tests/core/support/project_runs.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// Writes each event as a word, with the line that was shown just before it.
struct CodeDiary final : Observer {
    void jobStarted(JobCode &code) override { outline = code.outline(); }
    void codeReached(const CodePoint &point) override
    {
        line = QString("@%1").arg(point.line);
        QStringList texts;
        for (const NamedField &variable : point.variables)
            texts += variable.name + '=' + variable.text;
        if (!texts.isEmpty())
            variables += texts.join(' ');
    }
    void emitted(RecordView) override { add("emit"); }
    void placed(const Placement &) override { add("place"); }
    void valueTaken(RecordView, bool skipped) override { add(skipped ? "skip" : "take"); }
    void lineWritten(const OutputLine &) override { add("write"); }

    void add(const QString &word) { words += word + std::exchange(line, {}); }

    JobOutline outline;
    QString line;
    QStringList words;
    QStringList variables;
};

CodeDiary watch(const Job &job)
{
    CodeDiary diary;
    if (outcomeOf(job, {.observer = &diary}).error)
        diary.words += "failed";
    return diary;
}

CodeDiary watch(const ProjectSpec &spec)
{
    CodeDiary diary;
    if (Project(spec).run({.observe = [&](const SubmittedJob &, JobCode &) { return &diary; }}).exitStatus != 0)
        diary.words += "failed";
    return diary;
}

/// What a project's partitioner with this body shows for the row "13612".
QString variablesOf(const QString &body)
{
    const QString members = R"(enum Side { LEFT }
        static class Loud { int n = 4; Loud next = this; public String toString() { throw new Error(); } }
        public static class P extends Partitioner<LongWritable, Text> {
            public int getPartition(LongWritable k, Text v, int n) { %1 } })";
    const QString setUp = "job.setPartitionerClass(P.class); job.setNumReduceTasks(2);";
    return watch(smallProject(members.arg(body), setUp, "13612\n")).variables.join('|');
}

} // namespace

/// What the engine tells of the user's code as it runs.
class ShownCodeTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheLinesOfSnippets()
    {
        Job job = jobOverPairs("1\t5\n1\t6\n2\t7\n");
        job.mapJava = "// Odd ones first.\nif (first == 1)\n  emit(first, second);\nelse\n  emit(first, -second);";
        job.partition = {.reducers = 2, .java = R"(
            public int getPartition(Key key, IntWritable value, int n) {
                String prefix = "p" + key.getFirst();
                if (prefix.equals("p1"))
                    return 0;
                int late = 1;
                return late;
            })"};
        job.reduceJava =
            "int sum = 0;\nfor (IntWritable v : values) {\n  sum += v.get();\n  break;\n}\nwrite(key, sum);";
        const CodeDiary diary = watch(job);
        QCOMPARE(diary.words.join(' '),
                 "emit@3 place@5 emit@3 place@5 emit@5 place@7 take@2 write@6 skip take@2 write@6");
        QCOMPARE(diary.variables.at(0), R"(key=(1) value=5 n=2 prefix="p1")");
        QCOMPARE(diary.variables.at(2), R"(key=(2) value=-7 n=2 prefix="p2" late=1)");
        QCOMPARE(diary.outline.mappers.at(0).line, 2);
        QCOMPARE(diary.outline.mappers.at(0).source, job.mapJava);
        QCOMPARE(diary.outline.partitioner.line, 2);
        QCOMPARE(diary.outline.reducer.line, 1);
    }

    void showsNothingOfRules() { QCOMPARE(watch(jobOverPairs("1\t5\n")).words.join(' '), "emit place take write"); }

    void showsTheLinesOfAProject()
    {
        const QString members = R"(public static class M extends Mapper<LongWritable, Text, Text, Text> {
            protected void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException {
                send(v, c); }
            void send(Text v, Context c) throws IOException, InterruptedException { c.write(v, v); } }
            public static class P extends Partitioner<Text, Text> { public int getPartition(Text k, Text v, int n) {
                if (k.toString().equals("a")) return 0;
                return k.getLength(); } }
            public static class R extends Reducer<Text, Text, Text, Text> {
            protected void reduce(Text k, Iterable<Text> vs, Context c) throws IOException, InterruptedException {
                for (Text v : vs)
                    c.write(k, v); } })";
        const QString mapper = "job.setMapperClass(M.class); job.setOutputKeyClass(Text.class);";
        const QString all =
            mapper + "job.setPartitionerClass(P.class); job.setReducerClass(R.class); job.setNumReduceTasks(2);";
        const auto wordsOf = [&](const QString &setUp, const QString &input) {
            return watch(smallProject(members, setUp, input)).words.join(' ');
        };
        QCOMPARE(wordsOf(all, "a\nb\n"), "emit@5 place@7 emit@5 place@8 take@11 write@12 take@11 write@12");
        QCOMPARE(wordsOf(mapper + "job.setNumReduceTasks(0);", "a\n"), "write@5");
        QCOMPARE(wordsOf(mapper, "a\n"), "emit@5 place take@0 write@0");

        const CodeDiary illegal = watch(smallProject(members, all, "long\n"));
        QCOMPARE(illegal.words.join(' '), "emit@5 failed");
        QCOMPARE(illegal.line, "@8");
    }

    void doesNotTakeTheDriversLineForAReducers()
    {
        const QString members = "public static class R extends Reducer<LongWritable, Text, LongWritable, Text> {}";
        QCOMPARE(watch(smallProject(members, "job.setReducerClass(R.class);", "a\n")).words.join(' '),
                 "emit@0 place take@0 write@0");
    }

    void showsAPartitionersVariables_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("locals");
        QTest::newRow("text") << "String prefix = v.toString().substring(0, 3); return 0;"
                              << R"( prefix="136")";
        QTest::newRow("primitives") << "char c = 'x'; float f = 0.1f; boolean b = n > 1; return 0;"
                                    << " c='x' f=0.1 b=true";
        QTest::newRow("objects") << R"(Integer i = 7; Side s = Side.LEFT; StringBuilder b = new StringBuilder("x");
                                       return 0;)"
                                 << R"( i=7 s=LEFT b="x")";
        QTest::newRow("arrays") << R"(String[] s = {"a", null}; int[] i = new int[9]; double[][] d = {{1}}; return 0;)"
                                << R"( s=["a", null] i=[0, 0, 0, 0, 0, 0, …] d=[[1.0]])";
        QTest::newRow("no toString, and a cycle") << "Loud l = new Loud(); return 0;"
                                                  << " l=(4, (4, (4, (…))))";
        QTest::newRow("nothing to say") << "Object o = new Object(); Runnable r = () -> {}; return 0;"
                                        << "";
        QTest::newRow("not assigned yet") << R"(String s; if (n == 2) return 0; s = "x"; String later = s; return 1;)"
                                          << "";
        QTest::newRow("left from the loop's last turn")
            << R"(for (int i = 0; ; i++) { if (i == 1) return 0; String s = "x"; })"
            << " i=1";
        QTest::newRow("out of scope") << "{ int gone = 1; } return 0;"
                                      << "";
        QTest::newRow("in a catch") << R"(int a = 1, b; try { b = a / 0; return b; }
                                          catch (ArithmeticException e) { return 0; })"
                                    << " a=1";
    }

    void showsAPartitionersVariables()
    {
        QFETCH(QString, body);
        QFETCH(QString, locals);
        QCOMPARE(variablesOf(body), R"(k=0 v="13612" n=2)" + locals);
    }

    void showsTheKeyAndTheLastFive()
    {
        QCOMPARE(variablesOf("int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6; return 0;"), "k=0 b=2 c=3 d=4 e=5 f=6");
    }
};

QTEST_GUILESS_MAIN(ShownCodeTest)
#include "shown_code_test.moc"
