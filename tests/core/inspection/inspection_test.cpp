// The bytes of a record, and the way back from a line of output.

#include "core/inspection/provenance.h"
#include "core/inspection/record_bytes.h"
#include "core/job/job_file.h"
#include "core/trace/project_tracing.h"
#include "core/trace/queries.h"
#include "tests/core/support/files.h"
#include "tests/core/support/findings_jobs.h"
#include "tests/core/support/project_runs.h"

#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

using Traces = std::vector<std::shared_ptr<const Trace>>;

Traces tracesOf(const ProjectSpec &spec, const ProjectOptions &options = {})
{
    Traces traces;
    for (const TraceAttempt &job : traceProject(Project(spec), options).jobs)
        traces.push_back(job.trace);
    return traces;
}

Traces tracesOf(const QString &project)
{
    return tracesOf(*loadJob(sourcePath("tests/projects/" + project + "/job.toml")).project);
}

/// A job whose one record has a value V with these members.
ProjectSpec beanJob(const QString &fields, const QString &write, const QString &read, const QString &fill)
{
    return smallProject(QString("public static class V implements Writable { %1\n"
                                "public void write(DataOutput o) throws IOException { %2 }\n"
                                "public void readFields(DataInput i) throws IOException { %3 } }\n"
                                "public static class M extends Mapper<Object, Text, Text, V> { public void map(Object "
                                "k, Text t, Context c) throws IOException, InterruptedException { V v = new V(); %4 "
                                "c.write(t, v); } }")
                            .arg(fields, write, read, fill),
                        "job.setMapperClass(M.class); job.setMapOutputKeyClass(Text.class); "
                        "job.setMapOutputValueClass(V.class);",
                        "key\n");
}

/// "0-4 writeInt a=1; ...", with the bytes of a length after a plus.
QString told(const std::vector<ByteRun> &runs)
{
    QStringList texts;
    for (const ByteRun &run : runs) {
        texts += QString("%1-%2%3 %4 %5=%6")
                     .arg(run.begin)
                     .arg(run.end)
                     .arg(run.lengthBytes > 0 ? "+" + QString::number(run.lengthBytes) : "", run.call,
                          run.fields.join(','), run.fails ? "!" : run.value);
    }
    return texts.join("; ");
}

QString told(const std::optional<Parting> &parting)
{
    static const QStringList kinds = {"type", "field", "not kept", "left over", "past the end", "fails"};
    return parting
               ? QString("%1 %2-%3").arg(kinds[static_cast<int>(parting->kind)]).arg(parting->begin).arg(parting->end)
               : "";
}

/// All causes of a kind at any depth, in order.
std::vector<Cause> allOf(Cause::Kind kind, Provenance &provenance, const Cause &cause)
{
    std::vector<Cause> found;
    if (cause.kind == kind)
        found.push_back(cause);
    for (const Cause &inner : provenance.causesOf(cause))
        std::ranges::copy(allOf(kind, provenance, inner), std::back_inserter(found));
    return found;
}

std::vector<Cause> outputOf(Provenance &provenance, int job)
{
    std::vector<Cause> lines;
    for (const OutputFileView &file : outputFilesOf(*provenance.trace(job))) {
        for (const TracedOutputLine *line : file.lines)
            lines.push_back(provenance.outputLine(job, file.name, *line));
    }
    return lines;
}

QStringList inputOf(Provenance &provenance, const Cause &cause)
{
    QStringList texts;
    for (const Cause &line : allOf(Cause::Kind::InputLine, provenance, cause))
        texts += line.text;
    texts.sort();
    return texts;
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void callsAreLabelled_data()
    {
        for (const char *column : {"fields", "write", "read", "fill", "written", "taken", "parting"})
            QTest::addColumn<QString>(column);
        const char *two = "int a, b;";
        const char *both = "o.writeInt(a); o.writeInt(b);";
        const char *ones = "v.a = 1; v.b = 1;";
        const char *wroteOnes = "0-4 writeInt a=1; 4-8 writeInt b=1";
        QTest::newRow("equal values keep their own names") << two << both << "a = i.readInt(); b = i.readInt();" << ones
                                                           << wroteOnes << "0-4 readInt a=1; 4-8 readInt b=1"
                                                           << "";
        QTest::newRow("crosswise, though the values are equal")
            << two << both << "b = i.readInt(); a = i.readInt();" << ones << wroteOnes
            << "0-4 readInt b=1; 4-8 readInt a=1"
            << "field 0-4";
        QTest::newRow("bytes left over") << two << both << "a = i.readInt();" << ones << wroteOnes << "0-4 readInt a=1"
                                         << "left over 4-8";
        QTest::newRow("past the end") << two << "o.writeInt(a);"
                                      << "a = i.readInt(); b = i.readInt();" << ones << "0-4 writeInt a=1"
                                      << "0-4 readInt a=1; 4-4 readInt =!"
                                      << "past the end 4-4";
        QTest::newRow("through getters, locals and a setter")
            << "int a, b; int getA() { return a; } void set(int x, int y) { a = x; b = y; }"
            << "int x = getA(); o.writeInt(x); o.writeInt(b);"
            << "int x = i.readInt(), y = i.readInt(); set(x, y);"
            << ""
            << "0-4 writeInt a=0; 4-8 writeInt b=0"
            << "0-4 readInt a=0; 4-8 readInt b=0"
            << "";
        QTest::newRow("a constant has no field") << "int a;"
                                                 << "o.writeByte(7); o.writeInt(a);"
                                                 << "i.readByte(); a = i.readInt();"
                                                 << "v.a = 7;"
                                                 << "0-1 writeByte =7; 1-5 writeInt a=7"
                                                 << "0-1 readByte =7; 1-5 readInt a=7"
                                                 << "";
        QTest::newRow("texts") << "String s; Text t = new Text();"
                               << "o.writeUTF(s); t.write(o);"
                               << "s = i.readUTF(); t.readFields(i);"
                               << R"(v.s = "ab"; v.t.set("c");)"
                               << R"(0-4+2 writeUTF s="ab"; 4-6+1 Text.write t="c")"
                               << R"(0-4+2 readUTF s="ab"; 4-6+1 Text.readFields t="c")"
                               << "";
        QTest::newRow("one Text used twice")
            << "String s, u;"
            << "Text t = new Text(s); t.write(o); t.set(u); t.write(o);"
            << "Text t = new Text(); t.readFields(i); s = t.toString(); t.readFields(i); u = t.toString();"
            << R"(v.s = "a"; v.u = "b";)"
            << R"(0-2+1 Text.write s="a"; 2-4+1 Text.write u="b")"
            << R"(0-2+1 Text.readFields s="a"; 2-4+1 Text.readFields u="b")"
            << "";
        QTest::newRow("a list") << "List<Integer> l = new ArrayList<>();"
                                << "o.writeInt(l.size()); for (int n : l) o.writeShort(n);"
                                << "l.clear(); for (int n = i.readInt(); n > 0; n--) l.add((int) i.readShort());"
                                << "v.l.add(5); v.l.add(6);"
                                << "0-4 writeInt l=2; 4-6 writeShort l=5; 6-8 writeShort l=6"
                                << "0-4 readInt =2; 4-6 readShort l=5; 6-8 readShort l=6"
                                << "";
        QTest::newRow("other calls that agree") << "double d;"
                                                << "o.writeLong(Double.doubleToLongBits(d));"
                                                << "d = i.readDouble();"
                                                << "v.d = Double.MIN_VALUE;"
                                                << "0-8 writeLong d=1"
                                                << "0-8 readDouble d=4.9E-324"
                                                << "";
        QTest::newRow("an exception that is caught")
            << two << "o.writeInt(a);"
            << "try { a = i.readInt(); b = i.readInt(); } catch (EOFException e) { b = 0; }"
            << "v.a = 1;"
            << "0-4 writeInt a=1"
            << "0-4 readInt a=1; 4-4 readInt =!"
            << "";
        QTest::newRow("a Writable that was never made") << "Text t;"
                                                        << "t.write(o);"
                                                        << "t.readFields(i);"
                                                        << R"(v.t = new Text("a");)"
                                                        << R"(0-2+1 Text.write t="a")"
                                                        << ""
                                                        << "fails 0-2";
        QTest::newRow("a readFields that never ends")
            << two << both << "a = i.readInt(); while (a > 0) b++;" << ones << wroteOnes << "0-4 readInt a=1"
            << "fails 4-8";
    }

    void callsAreLabelled()
    {
        QFETCH(QString, fields);
        QFETCH(QString, write);
        QFETCH(QString, read);
        QFETCH(QString, fill);
        const Traces traces = tracesOf(beanJob(fields, write, read, fill), {.limits = {.steps = 10'000'000}});
        const RecordBytesReport report = bytesOfRecord(*traces.at(0), 0);
        QTEST(told(report.value.written), "written");
        QTEST(told(report.value.read), "taken");
        QTEST(told(report.value.parting), "parting");
        QCOMPARE(report.value.written.front().source.line, 3);
        QCOMPARE(told(report.key.written), R"(0-4+1 Text.write ="key")");
        QCOMPARE(report.key.written.front().source.line, 0);
    }

    void faultyBeansPart_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("mistake-int-read-as-long") << "byte 4: writeInt wrote these bytes, but readLong reads them";
        QTest::newRow("mistake-double-read-as-long") << "writeDouble wrote these bytes, but readLong reads them";
        QTest::newRow("mistake-local-hides-field")
            << "byte 0: readUTF reads the bytes of team, but that field does not";
    }

    void faultyBeansPart()
    {
        QFETCH(QString, sentence);
        const RecordBytesReport report = bytesOfRecord(*tracesOf(QTest::currentDataTag()).at(0), 0);
        const QString said = (report.key.parting ? report.key.parting : report.value.parting).value().sentence.text();
        QVERIFY2(said.contains(sentence), qPrintable(said));
    }

    void soundProjectsNeverPart_data()
    {
        QTest::addColumn<QString>("project");
        for (const QString &name : entriesOf(sourcePath("tests/projects")).filter("stage"))
            QTest::newRow(qPrintable(name)) << name;
    }

    /// The last record is a combiner's, where there is one.
    void soundProjectsNeverPart()
    {
        QFETCH(QString, project);
        for (const auto &trace : tracesOf(project)) {
            if (!trace || trace->records.empty())
                continue;
            const RecordBytesReport report = bytesOfRecord(*trace, static_cast<int>(trace->records.size()) - 1);
            for (const PartBytes &part : {report.key, report.value}) {
                QCOMPARE(told(part.parting), "");
                qint64 covered = 0;
                for (const ByteRun &run : part.written)
                    QCOMPARE(run.begin, std::exchange(covered, run.end));
                QCOMPARE(covered, std::ssize(part.bytes));
            }
        }
    }

    void aNestedBeanHasDottedNames()
    {
        const RecordBytesReport report = bytesOfRecord(*tracesOf("stage1-nested-bean-fields").at(0), 0);
        for (const auto *runs : {&report.key.written, &report.key.read}) {
            QStringList names;
            for (const ByteRun &run : std::span(*runs).first(8))
                names += run.fields;
            QCOMPARE(names.join(' '), "pet.name pet.age pet.kilos pet.insured urgency minutes balance returning");
        }
        QCOMPARE(report.key.written[0].within, "Pet.write");
        QCOMPARE(report.key.written[5].call, "WritableUtils.writeVInt");
    }

    void aWriteThatChangesItsObjectIsNotShown()
    {
        const Traces traces = tracesOf(beanJob("int a;", "o.writeInt(a++);", "a = i.readInt();", ""));
        QVERIFY_THROWS_EXCEPTION(Error, bytesOfRecord(*traces.at(0), 0));
    }

    void aListThatIsNeverClearedGrowsInTheSameObject()
    {
        const auto reuse = [](const QString &start) {
            const Traces traces = tracesOf(beanJob("List<Integer> l = new ArrayList<>();", "o.writeInt(l.get(0));",
                                                   start + "l.add(i.readInt());", "v.l.add(5);"));
            return bytesOfRecord(*traces.at(0), 0).value.changedByReuse;
        };
        QVERIFY(reuse("l.clear();").empty());
        const ChangedField grown = reuse("").at(0);
        QCOMPARE(QStringList({grown.name, grown.before, grown.after}), QStringList({"l", "[5]", "[5, 5]"}));
    }

    void firstRowsAreFoundAgain()
    {
        const ProjectSpec spec = *loadJob(sourcePath("tests/projects/stage3-sum-then-sort/job.toml")).project;
        const auto trace = tracesOf(spec, {.rowLimit = 2}).at(1);
        QCOMPARE(bytesOfRecord(*trace, 0, {}, {1000, 2}).key.bytes, trace->records[0].key);
    }

    void ordinaryJobsHaveBytes()
    {
        const auto fields = traceJob(jobOf("3 x", "'a: int', 'b: String'", "key = ['a: long', 'b: String']\n"));
        const RecordBytesReport generated = bytesOfRecord(*fields, 0);
        QCOMPARE(told(generated.key.written), R"(0-8 writeLong a=3; 8-11+2 writeUTF b="x")");
        QCOMPARE(told(generated.key.read), R"(0-8 readLong a=3; 8-11+2 readUTF b="x")");
        QCOMPARE(generated.key.written[0].source.line, 0);
        QVERIFY(generated.value.written.empty() && !generated.value.parting);

        const auto words = traceJob(loadJob(sourcePath("sample-data/word-count.toml")));
        const auto sum = std::ranges::find(words->records, QStringList{"2"}, &TracedRecord::valueFields);
        QVERIFY(sum->madeByCall >= 0);
        QCOMPARE(told(bytesOfRecord(*words, static_cast<int>(sum - words->records.begin())).value.read),
                 "0-4 IntWritable.readFields =2");
    }

    void aPastedKeyShowsItsLines()
    {
        const QString key = "[sort]\njava = '''class Key implements WritableComparable<Key> { int a; int b;\n"
                            "public int compareTo(Key o) { return a - o.a; }\n"
                            "public void write(DataOutput out) { out.writeInt(b); out.writeInt(a); }\n"
                            "public void readFields(DataInput in) { a = in.readInt(); b = in.readInt(); } }'''";
        const PartBytes part = bytesOfRecord(*traceJob(jobOf("1 2", pairColumns, pairKey + key)), 0).key;
        QCOMPARE(told(part.written), "0-4 writeInt b=2; 4-8 writeInt a=1");
        QCOMPARE(told(part.parting), "field 0-4");
        QCOMPARE(part.changed.size(), 2U);
        QCOMPARE(part.read[0].source.line, 4);
        QCOMPARE(part.read[0].source.place, CodePlace::Sort);
    }

    void aCountLeadsThroughCombinersToEachOccurrence()
    {
        Provenance provenance({traceJob(loadJob(sourcePath("sample-data/word-count.toml")))});
        const Trace &trace = *provenance.trace(0);
        const std::vector<Cause> output = outputOf(provenance, 0);
        QVERIFY(!output.empty());
        for (const Cause &line : output) {
            const QStringList cells = line.text.split('\t');
            const QStringList input = inputOf(provenance, line);
            QCOMPARE(input.size(), cells[1].toInt());
            QCOMPARE(input.filter(cells[0]), input);
            QVERIFY(!allOf(Cause::Kind::CombinerCall, provenance, line).empty());
            for (const Cause &call : allOf(Cause::Kind::CombinerCall, provenance, line))
                QCOMPARE(trace.steps.at(call.step).call(), call.index);
            for (const Cause &row : allOf(Cause::Kind::InputLine, provenance, line))
                QCOMPARE(trace.records[trace.steps.at(row.step).record()].line, row.index);
        }
    }

    void aJoinLeadsToBothFiles()
    {
        Provenance provenance(tracesOf("stage3-multiple-inputs-join"));
        QSet<QString> files;
        for (const Cause &line : allOf(Cause::Kind::InputLine, provenance, outputOf(provenance, 0).at(0))) {
            const QStringList place = line.title.text().split(", line ");
            files += place[0];
            const QByteArray all = readFile(sourcePath("tests/projects/stage3-multiple-inputs-join/" + place[0]));
            QCOMPARE(line.text, QString(all.split('\n').at(place[1].toInt() - 1)));
        }
        QCOMPARE(files, QSet<QString>({"airports.csv", "flights.txt"}));
    }

    void aChainLeadsIntoTheJobBefore()
    {
        const Traces traces = tracesOf("stage3-sum-then-sort");
        Provenance provenance(traces);
        const QStringList bills =
            QString(readFile(sourcePath("tests/projects/stage3-sum-then-sort/bills.txt"))).split('\n');
        const Cause best = outputOf(provenance, 1).at(0);
        const Cause earlier = allOf(Cause::Kind::OutputLine, provenance, best).at(1);
        QCOMPARE(earlier.job, 0);
        QStringList expected = bills.filter(earlier.text.section('\t', 0, 0) + ' ');
        expected.sort();
        QVERIFY(!expected.isEmpty());
        QCOMPARE(inputOf(provenance, earlier), expected);

        Provenance unrecorded({nullptr, traces[1]});
        QVERIFY(allOf(Cause::Kind::Doubt, unrecorded, best).at(0).title.text().contains("smaller input"));
    }

    void aChainLeadsThroughASequenceFile()
    {
        Provenance provenance(tracesOf("stage4-job-control-sequence-file"));
        const std::vector<Cause> output = outputOf(provenance, 1);
        QVERIFY(!output.empty());
        for (const Cause &line : output) {
            QVERIFY(allOf(Cause::Kind::Doubt, provenance, line).empty());
            QCOMPARE(allOf(Cause::Kind::InputLine, provenance, line).back().job, 0);
        }
    }

    void whatIsWrittenAsideNamesItsOwnFile()
    {
        const QString reducer = R"(public static class R extends Reducer<LongWritable, Text, LongWritable, Text> {
            public void reduce(LongWritable k, Iterable<Text> all, Context c) throws IOException, InterruptedException {
                var aside = new org.apache.hadoop.mapreduce.lib.output.MultipleOutputs<LongWritable, Text>(c);
                for (Text t : all) { c.write(k, t); aside.write(k, t, "copy"); }
                aside.close(); } })";
        Provenance reduced(tracesOf(smallProject(reducer, "job.setReducerClass(R.class);", "a\n")));
        const std::vector<Cause> twins = outputOf(reduced, 0);
        QCOMPARE(twins.at(0).title.text(), "Written to part-r-00000");
        QCOMPARE(twins.at(1).title.text(), "Written to copy-r-00000");
        QCOMPARE(inputOf(reduced, twins[1]), QStringList{"a"});
    }

    void whatIsWrittenOutsideACallIsInDoubt_data()
    {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("setUp");
        QTest::newRow("a map without reducers") << "Mapper"
                                                << "job.setMapperClass(T.class); job.setNumReduceTasks(0);";
        QTest::newRow("a map") << "Mapper"
                               << "job.setMapperClass(T.class);";
        QTest::newRow("a combiner") << "Reducer"
                                    << "job.setCombinerClass(T.class);";
        QTest::newRow("a reducer") << "Reducer"
                                   << "job.setReducerClass(T.class);";
    }

    void whatIsWrittenOutsideACallIsInDoubt()
    {
        QFETCH(QString, base);
        QFETCH(QString, setUp);
        const QString method = "protected void %1(Context c) throws IOException, InterruptedException { "
                               "c.write(new LongWritable(%2), new Text(\"%1\")); } ";
        Provenance provenance(tracesOf(smallProject("public static class T extends " + base +
                                                        "<LongWritable, Text, LongWritable, Text> { " +
                                                        method.arg("setup", "-1") + method.arg("cleanup", "99") + "}",
                                                    setUp)));
        const std::vector<Cause> lines = outputOf(provenance, 0);
        QCOMPARE(lines.size(), 5U);
        QCOMPARE(inputOf(provenance, lines[0]), QStringList());
        QCOMPARE(inputOf(provenance, lines[1]), QStringList{"b"});
        QVERIFY(allOf(Cause::Kind::Doubt, provenance, lines[1]).empty());
        QCOMPARE(inputOf(provenance, lines[4]), QStringList({"a", "b", "c"}));
        QVERIFY(allOf(Cause::Kind::Doubt, provenance, lines[0]).at(0).title.text().contains("setup()"));
        QVERIFY(allOf(Cause::Kind::Doubt, provenance, lines[4]).at(0).title.text().contains("cannot be known"));
    }

    void whatAnOldMapperWritesInCloseIsInDoubt()
    {
        const QString mapper = R"(public static class M extends org.apache.hadoop.mapred.MapReduceBase
            implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, LongWritable, Text> {
            org.apache.hadoop.mapred.OutputCollector<LongWritable, Text> out;
            public void map(LongWritable k, Text t, org.apache.hadoop.mapred.OutputCollector<LongWritable, Text> o,
                            org.apache.hadoop.mapred.Reporter r) { out = o; }
            public void close() throws IOException { out.collect(new LongWritable(), new Text()); } })";
        Provenance provenance(
            tracesOf(smallProject(mapper, R"(job.getConfiguration().set("mapred.mapper.class", M.class.getName());
                job.getConfiguration().set("mapred.reducer.class", "org.apache.hadoop.mapred.lib.IdentityReducer");)")));
        QCOMPARE(inputOf(provenance, outputOf(provenance, 0).at(0)), QStringList({"a", "b", "c"}));
    }

    void aLargeGroupComesInRangesAndSaysWhatWasRead()
    {
        Provenance provenance({traceJob(
            jobOf(rowsOf(1990, [](int row) { return QString("1 %1").arg(row); }), pairColumns,
                  "key = ['a: IntWritable']\nvalue = ['b: IntWritable']\n[reduce]\n"
                  "java = 'int n = 0; for (IntWritable v : values) { if (++n == 2) write(v); if (n == 3) break; }'"))});
        const Cause line = outputOf(provenance, 0).at(0);
        const std::vector<Cause> ranges = provenance.causesOf(provenance.causesOf(line).at(0));
        QCOMPARE(ranges.size(), 40U);
        QCOMPARE(ranges.back().title.text(), "1951 to 1990 of 1990");
        const std::vector<Cause> records = provenance.causesOf(ranges[0]);
        QCOMPARE(records[1].title.text(), "Record from MapTask 0");
        QVERIFY(records[2].title.text().endsWith("read after the line was written"));
        QVERIFY(records[3].title.text().endsWith("never read"));
    }
};

QTEST_GUILESS_MAIN(InspectionTest)
#include "inspection_test.moc"
