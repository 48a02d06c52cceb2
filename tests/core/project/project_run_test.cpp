// What a run of a project tells its caller, and what the caller can change. project_cases_test compares with Hadoop.

#include "tests/core/support/project_runs.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;
using Role = ConfiguredClass::Role;

namespace {

QString mapperWith(const QString &body)
{
    return "static class M extends Mapper<LongWritable, Text, LongWritable, Text> { static int calls;\n"
           "protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException "
           "{\n" +
           body + " } }";
}

const QString useMapper = "job.setMapperClass(M.class);";

/// Its `note` is not stored, and everything that runs on it leaves a mark.
const QString bean = R"(static class Place { String city = "Oslo"; }
    static class Bean implements WritableComparable<Bean> {
        int size; String note; Place home = new Place(); List<Integer> more = new ArrayList<>(); static int reads;
        public void write(DataOutput out) throws IOException { out.writeInt(size); }
        public void readFields(DataInput in) throws IOException { size = in.readInt(); more.add(size); reads++; System.out.print("r"); }
        public int compareTo(Bean other) { return 6 / (size - other.size); }
        public String toString() { System.out.print("s"); return "bean " + size + " " + reads; }
    }
    static class M extends Mapper<LongWritable, Text, Bean, NullWritable> {
        protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
            Bean bean = new Bean(); bean.size = value.getLength(); bean.note = "lost"; context.write(bean, NullWritable.get());
        }
    })";
const QString useBean = useMapper + "job.setOutputKeyClass(Bean.class); job.setOutputValueClass(NullWritable.class);";

} // namespace

class ProjectRunTest : public QObject {
    Q_OBJECT

private slots:
    void reportsWhatTheDriverConfigured()
    {
        const ProjectRun run = runProject(
            smallProject(mapperWith(""), useMapper + "\njob.setJobName(\"sums\"); job.setNumReduceTasks(3);"), {},
            true);
        QCOMPARE(run.result.jobs.size(), 1);
        const SubmittedJob &job = run.result.jobs[0].job;
        QCOMPARE(job.name, "sums");
        QCOMPARE(job.reducers, 3);
        QCOMPARE(job.inputPaths, QStringList{"/user/student/in"});
        QCOMPARE(job.submittedAt.line, 8);
        const auto mapper = std::ranges::find(job.classes, Role::Mapper, &ConfiguredClass::role);
        QCOMPARE(mapper->name, "Driver$M");
        QCOMPARE(mapper->declaredAt.line, 2);
        QCOMPARE(mapper->setAt.file, "Driver.java");
        QCOMPARE(mapper->setAt.line, 6);
        QVERIFY(std::ranges::find(job.classes, Role::Reducer, &ConfiguredClass::role)->setAt.file.isEmpty());
        QVERIFY(std::ranges::find(job.classes, Role::Combiner, &ConfiguredClass::role) == job.classes.end());
        QCOMPARE(run.outlines.at(0).mappers.at(0).line, 3);
        QVERIFY(run.outlines.at(0).partitionsByHash);
    }

    void showsRecordsAsStoredWithoutDisturbingTheProgram()
    {
        const ProjectSpec spec = smallProject(bean, useBean, "ab\nc\n");
        const ProjectRun plain = runProject(spec);
        const ProjectRun watched = runProject(spec, {}, true);
        QCOMPARE(watched.rows, QStringList({"in:1:ab", "in:2:c"}));
        QCOMPARE(watched.records, QStringList({"size=2,note=null,home.city=Oslo,more=[2] -> ",
                                               "size=1,note=null,home.city=Oslo,more=[1] -> "}));
        QCOMPARE(watched.printed, plain.printed);
        QCOMPARE(outputOf(watched.result.jobs.at(0)), outputOf(plain.result.jobs.at(0)));
        QCOMPARE(watched.lines.join('\n') + '\n', outputOf(plain.result.jobs.at(0)));
    }

    void showsTheObjectsIfTheBytesCannotBeReadBack()
    {
        const ProjectRun run = runProject(
            smallProject(QString(bean).replace("in.readInt()", "(int) in.readLong()"), useBean, "ab\n"), {}, true);
        QCOMPARE(run.records, QStringList{"size=2,note=lost,home.city=Oslo,more=[] -> "});
        QCOMPARE(run.result.firstFailure()->javaException, "java.io.EOFException");
    }

    void blamesTheRowOfALaterSplit()
    {
        const QString body = "String row = value.toString(); value.set(\"changed\");\nInteger.parseInt(row);";
        const ProjectRun run =
            runProject(smallProject(mapperWith(body), useMapper + "FileInputFormat.setMaxInputSplitSize(job, 6);",
                                    "1\r\n22\r333\n4\n5\nsix\n7\n"));
        const Error error = *run.result.firstFailure();
        QCOMPARE(error.javaException, "java.lang.NumberFormatException: For input string: \"six\"");
        QCOMPARE(error.location.line, 5);
        QCOMPARE(error.input.file, "/user/student/in");
        QCOMPARE(error.input.line, 6);
        QCOMPARE(error.records, QStringList{"\"six\""});
        QVERIFY(!run.result.failure);
        QCOMPARE(run.result.exitStatus, 1);
    }

    void blamesBothKeysOfAComparison()
    {
        const Error error = *runProject(smallProject(bean, useBean, "ab\ncd\n")).result.firstFailure();
        QCOMPARE(error.javaException, "java.lang.ArithmeticException: / by zero");
        QCOMPARE(error.location.line, 7);
        QCOMPARE(error.records, QStringList(2, "(2, null, Oslo, [2])"));
    }

    void blamesTheRecordOfAReducer()
    {
        const QString reducer = "static class R extends Reducer<LongWritable, Text, Text, Text> { protected void "
                                "reduce(LongWritable key, Iterable<Text> values, Context context) {\n"
                                "if (key.get() > 0) throw new IllegalStateException(); } }";
        const Error error = *runProject(smallProject(reducer, "job.setReducerClass(R.class);")).result.firstFailure();
        QCOMPARE(error.location.line, 3);
        QCOMPARE(error.records, QStringList{"(2, a)"});
    }

    void blamesTheClassThatCannotBeConstructed()
    {
        const Error error =
            *runProject(smallProject("\n" + mapperWith("").mid(7).remove("static int calls;"), useMapper))
                 .result.firstFailure();
        QCOMPARE(error.javaException, "java.lang.NoSuchMethodException: Driver$M.<init>()");
        QCOMPARE(error.location.line, 3);
    }

    void givesEachTaskItsOwnStaticsOnRequest()
    {
        ProjectSpec spec = smallProject(
            mapperWith("context.write(key, new Text(\"\" + ++calls)); context.getCounter(\"g\", \"n\").increment(1);"),
            useMapper + "M.calls = 10;");
        spec.overrides.recordsPerMap = 2;
        QCOMPARE(outputOf(runProject(spec).result.jobs.at(0)), "0\t11\n2\t12\n4\t13\n");
        spec.statics = Statics::PerTask;
        const JobResult job = runProject(spec).result.jobs.at(0);
        QCOMPARE(outputOf(job), "0\t1\n2\t2\n4\t1\n");
        QCOMPARE(job.ownCounters.at(0).value, 3);
    }

    void tellsWhereHadoopWouldDiffer_data()
    {
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("note");
        QTest::newRow("nowhere") << "toUri().getPath()"
                                 << ""
                                 << "";
        QTest::newRow("cache file") << "toString()"
                                    << ""
                                    << "opens a cache file";
        QTest::newRow("compression") << "toUri().getPath()"
                                     << R"(job.getConfiguration().set("mapred.compress.map.output", "true");)"
                                     << "compressed";
    }

    void tellsWhereHadoopWouldDiffer()
    {
        QFETCH(QString, opened);
        QFETCH(QString, setUp);
        QFETCH(QString, note);
        const QString mapper = "static class M extends Mapper<LongWritable, Text, LongWritable, Text> {"
                               " protected void map(LongWritable k, Text v, Context c) throws java.io.IOException {"
                               " new java.io.FileReader(c.getLocalCacheFiles()[0]." +
                               opened + ").close(); } }";
        const QString useCache = R"(job.setMapperClass(M.class); job.addCacheFile(new Path("in").toUri());)";
        const ProjectResult result = runProject(smallProject(mapper, useCache + setUp)).result;
        QCOMPARE(result.exitStatus, 0);
        QCOMPARE(std::ssize(result.notes), note.isEmpty() ? 0 : 1);
        QVERIFY(note.isEmpty() || result.notes.front().text().contains(note));
    }

    void overridesWinOverTheDriver_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("plain lines") << "TextInputFormat";
        QTest::newRow("packed files") << "CombineTextInputFormat";
        QTest::newRow("own format") << "Own";
    }

    void overridesWinOverTheDriver()
    {
        QFETCH(QString, format);
        ProjectSpec spec = smallProject("static class Own extends TextInputFormat {}",
                                        "job.setInputFormatClass(" + format + ".class);", "a\nb\nc\nd\ne\n");
        spec.overrides = {.recordsPerMap = 2, .reducers = 2, .bufferBytes = 32};
        const ProjectRun run = runProject(spec, {}, true);
        const JobResult &job = run.result.jobs.at(0);
        QCOMPARE(run.rows, QStringList({"in:1:a", "in:2:b", "in:3:c", "in:4:d", "in:5:e"}));
        QCOMPARE(job.summary.maps.size(), 3);
        QCOMPARE(job.summary.maps[0].spillBytes.size(), 2);
        QCOMPARE(job.summary.reducers.size(), 2);
        QCOMPARE(job.job.reducers, 1);
        QCOMPARE(outputOf(job), "0\ta\n2\tb\n4\tc\n6\td\n8\te\n");
    }

    void readsOnlyTheFirstRowsOnRequest()
    {
        const ProjectSpec spec = smallProject("", "FileInputFormat.setMaxInputSplitSize(job, 2);", "a\nb\nc\nd\ne\n");
        QCOMPARE(outputOf(runProject(spec, {.rowLimit = 3}).result.jobs.at(0)), "0\ta\n2\tb\n4\tc\n");
    }

    void keepsTheOutputThatTheDriverDeletes()
    {
        const ProjectResult result =
            runProject(
                smallProject("", "job.submit(); org.apache.hadoop.fs.FileSystem.get(job.getConfiguration()).delete(new "
                                 "Path(args[1]), true);"))
                .result;
        QCOMPARE(outputOf(result.jobs.at(0)), "0\tb\n2\ta\n4\tc\n");
        QVERIFY(result.files.empty());
    }

    void stopsRunawayCode_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("words");
        const QString reducer = "static class R extends Reducer<Object, Object, Object, Object> { protected void "
                                "cleanup(Context context) throws IOException, InterruptedException { while (context != "
                                "null) context.write(new LongWritable(), new Text()); } }";
        const QString reader = "static class F extends TextInputFormat { public RecordReader<LongWritable, Text> "
                               "createRecordReader(InputSplit split, TaskAttemptContext context) { return new "
                               "LineRecordReader() { public boolean nextKeyValue() { return true; } }; } }";
        const QString writes = "far more records";
        QTest::newRow("main") << ""
                              << "while (job != null) {}"
                              << "steps";
        QTest::newRow("map") << mapperWith("try { while (key != null) {} } catch (Throwable e) {}") << useMapper
                             << "steps";
        QTest::newRow("comparator") << "static class C extends WritableComparator { public int compare(byte[] a, int "
                                       "b, int c, byte[] d, int e, int f) { while (true) {} } }"
                                    << "job.setSortComparatorClass(C.class);"
                                    << "steps";
        QTest::newRow("jobs") << ""
                              << "job.setOutputFormatClass(NullOutputFormat.class); while (job != null) "
                                 "Job.getInstance(job.getConfiguration()).submit();"
                              << "submitted 5 jobs";
        QTest::newRow("tasks") << ""
                               << "job.setNumReduceTasks(500);"
                               << "tasks";
        QTest::newRow("reducers") << ""
                                  << "job.setNumReduceTasks(-1);"
                                  << "-1 reducers";
        QTest::newRow("console") << ""
                                 << "while (job != null) System.err.println(job.getJobName());"
                                 << "printed too much";
        QTest::newRow("map output") << mapperWith("while (key != null) context.write(key, value);") << useMapper
                                    << writes;
        QTest::newRow("combiner output") << reducer << "job.setCombinerClass(R.class);" << writes;
        QTest::newRow("reducer output") << reducer << "job.setReducerClass(R.class);" << writes;
        QTest::newRow("reader") << mapperWith("") + reader << useMapper + "job.setInputFormatClass(F.class);"
                                << "record reader";
        QTest::newRow("job in a job") << mapperWith("try { Job.getInstance().submit(); } catch (Exception e) {}")
                                      << useMapper << "within another job";
        QTest::newRow("kept context")
            << "static Mapper.Context kept; static class C extends LongWritable.Comparator { public int compare(byte[] "
               "a, int b, int c, byte[] d, int e, int f) { try { kept.write(new LongWritable(), new Text()); } catch "
               "(Exception x) {} return 0; } }" +
                   mapperWith("kept = context; context.write(key, value);")
            << useMapper + "job.setSortComparatorClass(C.class);"
            << "uses a Context outside";
    }

    void stopsRunawayCode()
    {
        QFETCH(QString, members);
        QFETCH(QString, setUp);
        QFETCH(QString, words);
        const ProjectLimits limits = {
            .jobs = 5, .tasks = 100, .consoleCharacters = 1000, .recordsInARow = 1000, .steps = 2'000'000};
        const ProjectResult result = runProject(smallProject(members, setUp), {.limits = limits}).result;
        QVERIFY(result.failure);
        QVERIFY2(result.failure->text().contains(words), qPrintable(result.failure->text()));
        QCOMPARE(result.failure->kind, Error::Kind::JobFailed);
        QCOMPARE(result.failure->location.file, "Driver.java");
        QCOMPARE(result.exitStatus, 1);
    }

    void letsLongJobsRun()
    {
        const ProjectLimits limits = {
            .consoleCharacters = 10, .recordsInARow = 10, .steps = 100'000, .files = {.memoryBytes = 1000}};
        const ProjectSpec spec = smallProject(mapperWith("System.out.println(key); context.write(key, value);"),
                                              useMapper, QString("row\n").repeated(20'000));
        const ProjectResult result = runProject(spec, {.limits = limits}).result;
        QCOMPARE(result.firstFailure() ? result.firstFailure()->text() : QString(), QString());
        QCOMPARE(outputOf(result.jobs.at(0)).count('\n'), 20'000);
    }

    void endsTheJobWithTheProgram()
    {
        int ends = 0;
        const ProjectResult result = runProject(smallProject(mapperWith("System.exit(7);"), useMapper),
                                                {.jobEnded = [&](const JobResult &) { ++ends; }})
                                         .result;
        QCOMPARE(result.exitStatus, 7);
        QCOMPARE(ends, 1);
        QVERIFY(result.jobs.at(0).failure->text().contains("System.exit(7)"));
    }

    void canBeCancelled()
    {
        ProjectOptions options;
        options.console = [&](QStringView, bool) { options.cancellation.request(); };
        const Project project(smallProject(mapperWith("System.out.println(); while (key != null) {}"), useMapper));
        try {
            std::ignore = project.run(options);
            QFAIL("It was not cancelled.");
        } catch (const Error &error) {
            QCOMPARE(error.kind, Error::Kind::Cancelled);
        }
    }
};

QTEST_GUILESS_MAIN(ProjectRunTest)
#include "project_run_test.moc"
