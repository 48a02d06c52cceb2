#include "core/debugger/sentences.h"
#include "core/trace/project_tracing.h"
#include "tests/core/support/conformance_jobs.h"
#include "tests/core/support/project_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::debugger;
using namespace shufflescope::test;

namespace {

using Place = Target::Place;

/// One for each job of the program, or a single one if it has none.
std::vector<Subject> subjectsOf(const ProjectSpec &spec, qint64 rowLimit = 0)
{
    const Project project(spec);
    const ProjectTrace traced = traceProject(project, {.rowLimit = rowLimit});
    const Subject bare{.project = spec, .sources = project.sources().java, .isFirstRows = rowLimit > 0};
    std::vector<Subject> subjects(std::max<size_t>(1, traced.jobs.size()), bare);
    for (int job = 0; job < std::ssize(traced.jobs); ++job) {
        subjects[job].trace = traced.jobs[job].trace;
        if (!subjects[job].trace && traced.result.jobs[job].failure)
            subjects[job].largeFailure = {{.project = spec}, job};
    }
    return subjects;
}

/// The steps of a kind, in order.
std::vector<int> stepsOf(const Trace &trace, StepKind kind)
{
    std::vector<int> steps;
    for (int step = 0; step <= trace.lastStep(); ++step) {
        if (trace.steps[step].kind() == kind)
            steps.push_back(step);
    }
    return steps;
}

/// Holds a view, and moves it as a user does. A move that leads nowhere throws.
struct Walk {
    explicit Walk(Subject shown) : subject(shown), debugger(std::move(shown)) {}

    Walk &open(const Target &target) { return take(debugger.open(target)); }
    Walk &open(StepKind kind, int number) { return open({stepsOf(*subject.trace, kind).at(number)}); }
    Walk &go(Move move, int times = 1)
    {
        return times == 0 ? *this : take(debugger.move(view, move)).go(move, times - 1);
    }
    Walk &search(const Breakpoints &breakpoints, Direction direction = Direction::Forwards)
    {
        return take(debugger.search(view.stop.index, breakpoints, direction));
    }
    Walk &take(const std::optional<View> &next)
    {
        view = next.value();
        return *this;
    }

    [[nodiscard]] int line() const { return view.stop.at.line; }
    [[nodiscard]] QString title() const { return titleOf(view.call).text(); }
    [[nodiscard]] QString caption() const
    {
        QStringList texts;
        for (const Message &sentence : captionOf(view))
            texts += sentence.text();
        return texts.join(' ');
    }
    [[nodiscard]] Variable variable(const QString &name) const
    {
        const Variables &variables = *view.stack.front().variables;
        const auto found = std::ranges::find(variables, name, &Variable::name);
        return found == variables.end() ? Variable{name, "no such variable"} : *found;
    }
    [[nodiscard]] QString text(const QString &name) const { return variable(name).text; }

    Subject subject;
    Debugger debugger;
    View view;
};

/// Its lines are those of Driver.java, from 2.
constexpr auto orderClasses = R"(public static class Order implements WritableComparable<Order> { int id; int price;
    public void write(DataOutput out) throws IOException { out.writeInt(id); out.writeInt(price); }
    public void readFields(DataInput in) throws IOException {
        id = in.readInt();
        price = in.readInt(); }
    public int compareTo(Order o) { return id != o.id ? id - o.id : o.price - price; } }
public static class ById extends WritableComparator { public ById() { super(Order.class, true); }
    public int compare(WritableComparable a, WritableComparable b) { return ((Order) a).id - ((Order) b).id; } }
public static class M extends Mapper<Object, Text, Order, Text> { static int rows; Order order = new Order();
    static int number(String cell) {
        return Integer.parseInt(cell); }
    public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
        rows++;
        order.id = number(line.toString().split(" ")[0]);
        order.price = number(line.toString().split(" ")[1]);
        context.write(order, line);
    } }
public static class R extends Reducer<Order, Text, IntWritable, IntWritable> {
    public void reduce(Order key, Iterable<Text> items, Context context) throws IOException, InterruptedException {
        Order best = key;
        List<Text> kept = new ArrayList<>();
        for (Text item : items) {
            kept.add(item);
        }
        context.write(new IntWritable(best.id), new IntWritable(best.price));
    } })";

ProjectSpec orders(const QString &input = "1 30\n2 50\n2 70\n1 20\n2 10\n")
{
    return smallProject(orderClasses,
                        "job.setMapperClass(M.class); job.setReducerClass(R.class); "
                        "job.setMapOutputKeyClass(Order.class); job.setGroupingComparatorClass(ById.class);",
                        input);
}

/// A program whose driver runs these lines, from line 4, before its job.
Subject driverWith(const QString &lines)
{
    return subjectsOf(smallProject("", lines)).front();
}

Breakpoints onLine(int line)
{
    return {{{{"Driver.java"}, line}}};
}

bool runsLine(const View &view, qint64 line)
{
    return std::ranges::any_of(view.stack, [&](const StackFrame &frame) { return frame.at.line == line; });
}

/// The recorder found its lines, verdicts and partitions by other means than the debugger does.
void checkAgainstTrace(Debugger &debugger, const Trace &trace, int index)
{
    const Step &step = trace.steps[index];
    const std::optional<View> view = debugger.open({index});
    const QByteArray where = "step " + QByteArray::number(index);
    if (const auto *emitted = step.as<event::Emit>(); emitted && emitted->codeLine > 0) {
        QVERIFY2(view && runsLine(*view, emitted->codeLine), where);
        QCOMPARE(view->call.row, view->call.role == Role::Map ? trace.records[emitted->record].line : -1);
    } else if (step.comparison() && step.comparison()->verdict.javaLine > 0) {
        QVERIFY2(view, where);
        QCOMPARE(view->call.record, step.comparison()->a);
        QCOMPARE(view->call.other, step.comparison()->b);
        QCOMPARE(debugger.at(view->call.last).value().result.toInt(), step.comparison()->verdict.result);
    } else if (step.as<event::Place>() && view && view->call.method == "getPartition()") {
        QCOMPARE(view->call.record, step.record());
        QCOMPARE(debugger.at(view->call.last).value().result.toInt(), trace.records[step.record()].partition());
    } else if (const auto *read = step.as<event::ValueRead>(); read && read->codeLine > 0) {
        QVERIFY2(view, where);
        QCOMPARE(view->stop.step, index);
    } else if (step.as<event::Failure>() && view && view->stop.kind == Stop::Kind::Throw) {
        const Error &failure = *trace.failure;
        QVERIFY2(runsLine(*view, failure.location.line) ||
                     failure.javaException.contains(view->result.section(':', 0, 0)),
                 where);
    } else if (step.call() >= 0 && view && (view->call.role == Role::Reduce || view->call.role == Role::Combine)) {
        QCOMPARE(view->call.group, step.call());
    }
    if (view) {
        QCOMPARE(view->call.map, step.map);
        QCOMPARE(view->call.reducer, step.reducer);
    }
}

/// The last step of each kind has the most behind it that a replay could get wrong.
void checkAgainstTrace(const Subject &subject)
{
    Debugger debugger(subject);
    std::map<StepKind, int> last;
    for (int step = 1; step <= subject.trace->lastStep(); ++step)
        last[subject.trace->steps[step].kind()] = step;
    for (const auto &[kind, step] : last)
        checkAgainstTrace(debugger, *subject.trace, step);
}

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectsReplayAgreesWithItsTrace_data()
    {
        QTest::addColumn<QString>("name");
        const QDir projects(sourcePath("tests/projects"));
        for (const QString &name : projects.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (projects.exists(name + "/expected"))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void aProjectsReplayAgreesWithItsTrace()
    {
        QFETCH(QString, name);
        const std::vector<Subject> jobs =
            subjectsOf(*loadJob(sourcePath("tests/projects/" + name + "/job.toml")).project);
        QCOMPARE(Walk(jobs.front()).open({.place = Place::Driver}).view.call.role, Role::Driver);
        for (const size_t job : std::set<size_t>{0, jobs.size() - 1}) {
            if (jobs[job].trace)
                checkAgainstTrace(jobs[job]);
        }
    }

    void aReplayOfSnippetsAgreesWithItsTrace_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList kinds = {"course-*", "error-*", "java-*", "mistake-*", "student-*", "engine-combiner-*"};
        for (const QString &name : QDir(sourcePath("tests/conformance")).entryList(kinds, QDir::Dirs))
            QTest::newRow(qPrintable(name)) << name;
    }

    void aReplayOfSnippetsAgreesWithItsTrace()
    {
        QFETCH(QString, name);
        const auto whole = traceJob(conformanceJob(name));
        const Subject subject{.trace = whole ? whole : traceFirstRows(conformanceJob(name)), .isFirstRows = !whole};
        QVERIFY(subject.trace);
        checkAgainstTrace(subject);
    }

    void stepsGoOverIntoOutAndBack()
    {
        Walk walk(subjectsOf(orders()).front());
        QCOMPARE(walk.open(StepKind::Emit, 1).line(), 17);
        QCOMPARE(walk.title(), "MapTask 0 · map(), call 2");
        QCOMPARE(walk.go(Move::CallStart).line(), 14);
        QCOMPARE(walk.go(Move::Over).caption(), "Line 14 changed M.rows. Line 15 runs next.");
        QCOMPARE(walk.go(Move::Into).caption(), "M.number() begins. Line 12 runs next.");
        QCOMPARE(walk.go(Move::Over).caption(), "M.number() returns 2.");
        QCOMPARE(walk.view.stack.at(1).at.line, 15);
        QCOMPARE(walk.go(Move::Out).line(), 16);
        QCOMPARE(walk.go(Move::Back).line(), 15);
        QCOMPARE(walk.go(Move::Over, 3).caption(), "M.map() ends here.");
        QCOMPARE(walk.go(Move::Over).title(), "MapTask 0 · map(), call 3");
        QCOMPARE(walk.go(Move::Back).go(Move::BackInto).title(), "MapTask 0 · write(), call 2");
    }

    void staticsAndReusedObjectsAreThoseOfTheRun()
    {
        Walk walk(subjectsOf(orders()).front());
        walk.open(StepKind::Emit, 3).go(Move::CallStart);
        QCOMPARE(walk.text("M.rows"), "3");
        // The sort has made two keys of its own.
        QCOMPARE(walk.text("this.order"), "Order #3 {id = 2, price = 70}");
        QCOMPARE(walk.text("offset"), "LongWritable #1 {15}");
        QCOMPARE(walk.text("line"), "Text #1 \"1 20\"");
    }

    void namesOfOneObjectChangeTogether()
    {
        Walk walk(subjectsOf(orders()).front());
        QCOMPARE(walk.open(StepKind::ValueRead, 3).title(), "ReduceTask 0 · reduce(), call 2");
        QVERIFY(walk.text("key").endsWith("{id = 2, price = 50}"));
        QCOMPARE(walk.variable("best").sameAs, "key");
        QCOMPARE(walk.variable("kept").parts.at(0).sameAs, "item");
        QCOMPARE(walk.view.stop.progress.valuesTaken, 2);
        QCOMPARE(walk.view.stop.progress.linesWritten, 1);
        QCOMPARE(walk.caption(), "Line 23 took the next value, and Hadoop refilled the same object: key. "
                                 "best is the same object as key, not a copy, so it has changed too.");
    }

    void aRecordOpensItsWriteAndReadFields()
    {
        Walk walk(subjectsOf(orders()).front());
        const int step = stepsOf(*walk.subject.trace, StepKind::ValueRead).at(3);
        QVERIFY(walk.open({step, Place::Write}).text("this").endsWith("{id = 2, price = 50}"));
        QCOMPARE(walk.open({step, Place::ReadFields}).line(), 5);
        QCOMPARE(walk.view.call.reducer, 0);
        walk.take(walk.debugger.at(walk.view.call.last));
        QVERIFY(walk.text("this").endsWith("{id = 2, price = 50}"));
    }

    void aBreakpointSearchesBothWays()
    {
        Walk walk(subjectsOf(orders()).front());
        QCOMPARE(walk.open({}).search(onLine(26)).title(), "ReduceTask 0 · reduce(), call 1");
        QCOMPARE(walk.search(onLine(26)).title(), "ReduceTask 0 · reduce(), call 2");
        QVERIFY(!walk.debugger.search(walk.view.stop.index, onLine(26), Direction::Forwards));
        QCOMPARE(walk.search(onLine(14), Direction::Backwards).title(), "MapTask 0 · map(), call 5");

        walk.search({.key = "(2, 70)", .keyRole = Role::Map}, Direction::Backwards);
        QCOMPARE(walk.title(), "MapTask 0 · map(), call 3");
        walk.search({.key = "1，20", .keyRole = Role::Compare});
        QVERIFY((walk.text("this") + walk.text("o")).contains("{id = 1, price = 20}"));
        QCOMPARE(walk.search({.key = "02", .keyRole = Role::Reduce}).title(), "ReduceTask 0 · reduce(), call 2");
        QVERIFY(!walk.debugger.search(-1, {.key = "3"}, Direction::Forwards));
    }

    void goingBackFarGivesWhatGoingOnGave()
    {
        Walk walk(driverWith("int sum = 0;\nfor (int i = 0; i < 400; i++)\nsum += i;"));
        walk.open({}).search(onLine(6));
        QStringList seen;
        for (int stop = 0; stop < 700; ++stop, walk.go(Move::Over))
            seen += walk.caption() + walk.text("sum");
        QCOMPARE(walk.text("sum"), QString::number(349 * 350 / 2));
        while (!seen.isEmpty()) {
            walk.go(Move::Back);
            QCOMPARE(walk.caption() + walk.text("sum"), seen.takeLast());
        }
    }

    void valuesAreShownAsJavaHoldsThem_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *value, const char *text) { QTest::newRow(value) << value << text; };
        row(R"("a\tb")", R"("a\tb")");
        row("1e10", "1.0E10");
        row("new java.math.BigDecimal(\"-0.050\")", "-0.050");
        row("new int[] {1, 2}", "int[] [1, 2]");
        row("new StringBuilder(\"ab\").append(1)", "StringBuilder \"ab1\"");
        row("new LinkedList<>(Arrays.asList(2, 1))", "LinkedList [2, 1]");
        row("new ArrayDeque<>(Arrays.asList(2, 1))", "ArrayDeque [2, 1]");
        row("new TreeSet<>(Arrays.asList(3, 1, 2))", "TreeSet [1, 2, 3]");
        row("new HashSet<>(Arrays.asList(17, 2))", "HashSet [17, 2]");
        row("new LinkedHashMap<>(Collections.singletonMap(\"a\", 1))", "LinkedHashMap {\"a\" = 1}");
        row("new ArrayList<>(Collections.nCopies(9, 0))", "ArrayList (9) [0, 0, 0, 0, 0, 0, …]");
        row("new TreeMap<>(Collections.singletonMap(1, 2)).firstEntry()", "Entry {key = 1, value = 2}");
        row("new StringTokenizer(\"a b\")", "StringTokenizer {text = \"a b\", position = 0}");
        row("new Path(\"in/a.txt\")", "Path \"in/a.txt\"");
    }

    void valuesAreShownAsJavaHoldsThem()
    {
        QFETCH(QString, value);
        QFETCH(QString, text);
        QCOMPARE(Walk(driverWith("Object x = " + value + ";")).open({}).search(onLine(5)).text("x"), text);
    }

    void aFailureOpensWhereItWasThrown()
    {
        Walk walk(subjectsOf(orders("1 30\n2 price\n")).front());
        QCOMPARE(walk.open({.place = Place::Failure}).caption(),
                 "Line 12 throws NumberFormatException: For input string: \"price\".");
        QCOMPARE(walk.text("cell"), "\"price\"");
        QCOMPARE(walk.go(Move::Out).view.stop.kind, Stop::Kind::Throw);
        QCOMPARE(walk.go(Move::Back, 2).line(), 15);
    }

    void aDriversFailureIsNotTheExceptionThatItCaught()
    {
        Walk walk(driverWith("try { Integer.parseInt(\"x\"); } catch (Exception e) { }\nString s = args[2];"));
        QCOMPARE(walk.open({.place = Place::Failure}).line(), 5);
        QVERIFY(walk.view.result.startsWith("ArrayIndexOutOfBoundsException"));
    }

    void aLoopWithoutEndOpensWhereItWasStopped()
    {
        Walk walk(driverWith("int i = 0;\nwhile (i < 5)\nSystem.out.println(\"x\".repeat(100000));"));
        QCOMPARE(walk.open({.place = Place::Failure}).line(), 6);
        QCOMPARE(walk.go(Move::Back).text("i"), "0");
    }

    void anEndlessLoopIsNotFollowedToItsLimit()
    {
        const ProjectSpec spec = smallProject("", "long i = 0;\nwhile (i >= 0)\ni++;");
        Walk walk({.project = spec, .sources = Project(spec).sources().java, .isStoppedByLimit = true});
        QVERIFY(walk.open({}).caption().endsWith("Is this a loop that never ends?"));
        const qint64 rounds = walk.text("i").toLongLong();
        QVERIFY(rounds > 0 && rounds < 1'000'000);
        QCOMPARE(walk.go(Move::Back, 2).text("i"), QString::number(rounds - 1));
    }

    void aLargeJobOpensAtItsFailure()
    {
        Walk walk(subjectsOf(orders(QString("1 30\n").repeated(5000) + "2 price\n")).front());
        QVERIFY(!walk.subject.trace);
        QCOMPARE(walk.open({}).title(), "MapTask 0 · map(), call 5001");
        QCOMPARE(walk.text("cell"), "\"price\"");
        QCOMPARE(walk.search(onLine(17), Direction::Backwards).text("M.rows"), "5000");
    }

    void largeSnippetsOpenAtTheirFailure()
    {
        Job job = loadJob(sourcePath("sample-data/secondary-sort.toml"));
        job.input.files.clear();
        job.input.text = QString("1 2\n").repeated(3000) + "9 0\n";
        job.input.recordsPerMap = 0;
        job.reduceJava = "for (LongWritable value : values)\n    write(100 / value.get());";
        Walk walk({.largeFailure = LargeFailure{job}});
        QCOMPARE(walk.open({}).line(), 2);
        QVERIFY(walk.view.result.startsWith("ArithmeticException"));
        QVERIFY(walk.text("key").contains("first = 9"));
    }

    void theFirstRowsOfALargeJobAreReplayed()
    {
        Walk walk(subjectsOf(orders(QString("1 30\n").repeated(5000)), 1000).front());
        QCOMPARE(walk.open(StepKind::Emit, 999).text("M.rows"), "1000");
    }

    void aChangedInputIsRefused()
    {
        const QTemporaryDir folder;
        ProjectSpec spec = orders();
        spec.files = {{.path = "in", .file = writeFile(folder.filePath("in"), "1 30 pen\n")}};
        Debugger debugger(subjectsOf(spec).front());
        writeFile(folder.filePath("in"), "1 30 ink\n");
        QVERIFY_THROWS_EXCEPTION(Error, debugger.open({}));
    }

    void aCancelledReplayCanBeAskedAgain()
    {
        Walk walk(subjectsOf(orders()).front());
        Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Error, walk.debugger.open({}, cancellation));
        QCOMPARE(walk.open({}).title(), "Driver · main()");
    }
};

QTEST_GUILESS_MAIN(DebuggerTest)
#include "debugger_test.moc"
