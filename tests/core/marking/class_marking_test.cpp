#include "core/job/job_file.h"
#include "core/marking/mark.h"
#include "core/project/sources.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <random>

using namespace shufflescope;
using namespace shufflescope::marking;
using namespace shufflescope::test;

namespace {

/// A folder of submissions, and their marks.
class Class {
public:
    /// QTemporaryDir cannot remove a name that is not UTF-8.
    ~Class() { std::filesystem::remove_all(QDir(m_folder.path()).filesystemPath()); }

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    void add(const QString &name, const QByteArray &content) const { writeFile(path(name), content); }
    void add(const QString &name, const Job &job) const { add(name, jobToToml(job, path(name))); }

    void mark(const Job &assignment)
    {
        try {
            mark(answerKeyOf(assignment));
        } catch (const Error &error) {
            QFAIL(qPrintable(error.text()));
        }
    }

    void mark(const AnswerKey &key)
    {
        for (const Mark &mark : markClass(listSubmissions(m_folder.path()), key))
            marks[mark.student] = mark;
    }

    /// The students whose names start with "right" must pass, and no others. Gives those of whom that is not true.
    [[nodiscard]] QString surprises() const
    {
        QStringList lines;
        for (const Mark &mark : marks) {
            if (mark.passed != mark.student.startsWith("right") || mark.passed != mark.differenceText().isEmpty())
                lines += mark.student + ": " + (mark.passed ? "passed" : mark.differenceText());
        }
        return marks.isEmpty() ? "nobody was marked" : lines.join('\n');
    }

    QMap<QString, Mark> marks;

private:
    QTemporaryDir m_folder;
};

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
#define VERIFY_VERDICTS(group) QVERIFY2((group).surprises().isEmpty(), qPrintable((group).surprises()))

Job sample(const QString &name)
{
    return loadJob(sourcePath("sample-data/" + name + ".toml"));
}

Job changed(Job job, const std::function<void(Job &)> &change)
{
    change(job);
    return job;
}

Job withPartition(Job job, int reducers, const QStringList &by = {})
{
    job.partition = {.reducers = reducers, .by = by};
    return job;
}

/// Rows of a name, a team and a score.
Job scores(const QByteArray &tables)
{
    return parseJob("format = 2\n[input]\ncolumns = ['name: String', 'team: String', 'score: double']\n"
                    "text = '''\nAn,x,9\nBo,y,7\nCy,x,9\nDi,x,3\nEd,y,8\nFa,x,9\nGu,x,9\nHe,y,7\n'''\n" +
                        tables,
                    "/job.toml");
}

QByteArray javaOf(const QString &members, const QString &setUp)
{
    return smallProject(members, setUp).sourceTexts.begin()->second.toUtf8();
}

/// It counts equal lines.
QByteArray counter(const QString &setUp = {})
{
    return javaOf("public static class M extends Mapper<LongWritable, Text, Text, IntWritable> {"
                  " protected void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException {"
                  " c.write(v, new IntWritable(1)); } }\n"
                  "public static class R extends Reducer<Text, IntWritable, Text, IntWritable> {"
                  " protected void reduce(Text k, Iterable<IntWritable> vs, Context c)"
                  " throws IOException, InterruptedException {"
                  " int n = 0; for (IntWritable v : vs) n += v.get(); c.write(k, new IntWritable(n)); } }",
                  "job.setMapperClass(M.class); job.setReducerClass(R.class); job.setOutputKeyClass(Text.class);"
                  " job.setOutputValueClass(IntWritable.class);" +
                      setUp);
}

QByteArray miscounter()
{
    return counter().replace("n = 0", "n = 1");
}

Job projectOf(const QByteArray &java, const QString &rows = "b\na\nb\nc\n")
{
    Job job;
    job.project = {.sourceTexts = {{"Driver.java", java}}, .files = {{.path = "in", .text = rows}}};
    return job;
}

/// Its reducer gets each line, such as "a,90", under a key that is made of the line's cells `f`.
QByteArray ranker(const QString &key, const QString &reduce, const QString &cleanup = {})
{
    return javaOf("public static class M extends Mapper<LongWritable, Text, Text, Text> {"
                  " protected void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException {"
                  " String[] f = v.toString().split(\",\"); c.write(new Text(" +
                      key +
                      "), v); } }\n"
                      "public static class R extends Reducer<Text, Text, Text, Text> {"
                      " int n; List<String> all = new ArrayList<>();"
                      " protected void reduce(Text k, Iterable<Text> vs, Context c)"
                      " throws IOException, InterruptedException { for (Text v : vs) all.add(v.toString());" +
                      reduce +
                      "}"
                      " protected void cleanup(Context c) throws IOException, InterruptedException {" +
                      cleanup + "} }",
                  "job.setMapperClass(M.class); job.setReducerClass(R.class); job.setOutputKeyClass(Text.class);"
                  " job.setOutputValueClass(Text.class);");
}

Job projectCase(const QString &name)
{
    return loadJob(sourcePath("tests/projects/" + name + "/job.toml"));
}

/// Hands in only the Java of a project, with texts replaced.
void addSources(const Class &group, const QString &student, const Job &job, const QMap<QString, QString> &changes = {})
{
    for (java::SourceFile &file : loadSources(*job.project).java) {
        for (const QString &old : changes.keys())
            file.text.replace(old, changes[old]);
        group.add(student + '/' + QFileInfo(file.path).fileName(), file.text.toUtf8());
    }
}

QString refusalOf(const Job &assignment)
{
    try {
        answerKeyOf(assignment);
    } catch (const Error &error) {
        return error.text();
    }
    return "It was accepted";
}

} // namespace

class ClassMarkingTest : public QObject {
    Q_OBJECT

private slots:
    void everyProjectIsItsOwnAnswer_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(sourcePath("tests/projects")).entryList({"stage*", "sound*"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyProjectIsItsOwnAnswer()
    {
        QFETCH(const QString, name);
        const Job job = projectCase(name);
        Class group;
        addSources(group, "right", job);
        group.add("wrong.java", miscounter());
        group.mark(job);
        VERIFY_VERDICTS(group);
    }

    void theNumberOfReducersIsFreeUnlessItIsTheTask()
    {
        const Job words = sample("word-count");
        Class group;
        group.add("right-one.toml", withPartition(words, 1));
        group.add("right-five.toml", withPartition(words, 5, {"word"}));
        group.add("right-no-combiner.toml", changed(words, [](Job &job) { job.combineJava.clear(); }));
        group.add("wrong.toml", changed(words, [](Job &job) { job.reduceJava.replace("sum = 0", "sum = 1"); }));
        for (const int reducers : {1, 2}) {
            group.mark(withPartition(words, reducers, {"word"}));
            VERIFY_VERDICTS(group);
        }
        group.mark(changed(words, [](Job &job) { job.assignment.emplace().freeReducers = false; }));
        QCOMPARE(group.marks["right-one"].differenceText(), "The number of reducers is 1, where 2 is expected.");
        QVERIFY(group.marks["right-no-combiner"].passed);

        const auto byTeam = [](const QByteArray &partition) {
            return scores("[map]\nkey = ['team: Text']\nvalue = ['name: Text']\n[partition]\n" + partition);
        };
        const Job teams = byTeam("reducers = 2\njava = 'public int getPartition(Text k, Text v, int n) {"
                                 " return k.toString().equals(\"x\") ? 0 : 1; }'");
        Class files;
        files.add("right.toml", teams);
        files.add("one.toml", byTeam(""));
        files.add("swapped.toml", changed(teams, [](Job &job) { job.partition.java.replace("0 : 1", "1 : 0"); }));
        files.mark(teams);
        VERIFY_VERDICTS(files);
    }

    void aSecondarySortNeedsWholeGroupsInOrder()
    {
        const Job pairs = sample("secondary-sort");
        Class group;
        group.add("right-one.toml", withPartition(pairs, 1));
        group.add("right-two.toml", withPartition(pairs, 2, {"first"}));
        group.add("descending.toml", changed(pairs, [](Job &job) { job.sort.by.back().descending = true; }));
        group.add("split.toml", withPartition(pairs, 3, {"first", "second"}));
        group.mark(pairs);
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["descending"].differenceText(), "wrong order");
        VERIFY_CONTAINS(group.marks["split"].differenceText(), "A group was split");
        VERIFY_CONTAINS(group.marks["split"].findingsText(), "group-split");

        group.mark(changed(pairs, [](Job &job) { job.assignment.emplace().orderCounts = false; }));
        QVERIFY(group.marks["descending"].passed);
    }

    void aTotalSortNeedsOneOrderButNotThatOfTies()
    {
        const Job sort = sample("simple-sort");
        Class group;
        group.add("right-buffer.toml", changed(sort, [](Job &job) { job.shuffle.bufferBytes = 100; }));
        group.add("right-ranges.toml", changed(sort, [](Job &job) { job.partition = {3, {}, {}, true, {}}; }));
        group.add("hashed.toml", withPartition(sort, 3, {"first"}));
        group.add("descending.toml", changed(sort, [](Job &job) { job.sort.by = {{"first", true}}; }));
        group.mark(sort);
        VERIFY_VERDICTS(group);
    }

    void anyShuffleOfTiesIsRightAndNoOtherIs()
    {
        std::mt19937 chance(1);
        for (int round = 0; round < 60; ++round) {
            QStringList rows;
            for (int row = 0; row < 14; ++row)
                rows += QString("%1 %2").arg(chance() % 4).arg(chance() % 3);
            Job job = sample("simple-sort");
            job.input.files.clear();
            job.input.text = rows.join('\n');
            const AnswerKey key = answerKeyOf(job);
            for (int attempt = 0; attempt < 20; ++attempt) {
                std::shuffle(rows.begin(), rows.end(), chance);
                const auto byKey = [](const QString &a, const QString &b) { return a[0] < b[0]; };
                std::stable_sort(rows.begin(), rows.end(), byKey);
                rows.swapItemsAt(attempt % 13, attempt % 13 + 1);
                const ResultFile file{"part-r-00000", "part", 0,
                                      rows.join('\n').replace(' ', '\t').toUtf8().split('\n')};
                int place = 0;
                QCOMPARE(!differenceOf({{.files = {file}}}, key.data.front(), key.rules, place),
                         std::is_sorted(rows.begin(), rows.end(), byKey));
            }
        }
    }

    void tiesMayDecideWhichRowIsWritten()
    {
        const auto best = [](const QByteArray &by, int count) {
            return scores("[map]\nkey = ['team: String', 'score: double', 'name: String']\n[group]\nby = ['team']\n"
                          "[sort]\nby = ['team', " +
                          by +
                          "]\n[reduce]\njava = 'int n = 0; for (Object v : values) "
                          "if (n++ < " +
                          QByteArray::number(count) + ") write(key);'");
        };
        for (const int count : {1, 2}) {
            Class group;
            group.add("right-up.toml", best("'score desc', 'name'", count));
            group.add("right-down.toml", best("'score desc', 'name desc'", count));
            group.add("worst.toml", best("'score'", count));
            group.add("more.toml", best("'score desc'", count + 1));
            group.mark(best("'score desc'", count));
            VERIFY_VERDICTS(group);
        }
    }

    void aRankedTieHasEachRowOnce()
    {
        for (const QString most : {"9", "3"}) {
            const auto ranks = [&](const QString &order, const QString &row) {
                return ranker("f[1]", order + "for (String s : all) if (++n <= " + most +
                                          ") c.write(new Text(\"\" + n), new Text(" + row + ")); all.clear();");
            };
            Class group;
            group.add("right.java", ranks("Collections.reverse(all);", "s"));
            group.add("right-swapped.java", ranks("Collections.swap(all, 0, all.size() / 2);", "s"));
            group.add("repeats.java", ranks("", "all.get(0)"));
            group.mark(projectOf(ranks("", "s"), "Xu,1\nLi,2\nWu,2\nMa,2\nSu,2\nHe,3\nYe,3\n"));
            VERIFY_VERDICTS(group);
            VERIFY_CONTAINS(group.marks["repeats"].differenceText(), "repeats a row");
        }
    }

    void aRankingInCleanupHasTiesAcrossGroups()
    {
        const QString rows = "Li,90\nWu,90\nMa,90\nHe,70\nXu,95\nSu,90\nYe,60\n";
        const QString top = "for (int i = 0; i < 3; i++) c.write(new Text(all.get(i)), null);";
        const QString sort = "all.sort((a, b) -> b.substring(3).compareTo(a.substring(3)));";
        Class group;
        group.add("right.java", ranker("f[0]", "", "Collections.reverse(all);" + sort + top));
        group.add("unsorted.java", ranker("f[0]", "", top));
        group.add("repeats.java", ranker("f[0]", "", sort + "all.set(2, all.get(1));" + top));
        group.mark(projectOf(ranker("f[0]", "", sort + top), rows));
        VERIFY_VERDICTS(group);

        Class byKey;
        byKey.add("right.java", ranker("f[1]", "", "Collections.swap(all, 2, 4);" + top));
        byKey.add("backwards.java", ranker("f[1]", "", "Collections.reverse(all);" + top));
        byKey.mark(projectOf(ranker("f[1]", "", top), rows));
        VERIFY_VERDICTS(byKey);
    }

    void theSolutionIsRightWithAnySplits()
    {
        Job totals = scores("[map]\nkey = ['team: Text']\nvalue = ['name: String', 'score: double']\n[reduce]\n"
                            "java = 'String s = \"\"; for (Object v : values) write(key, (s += v).hashCode());'");
        totals.input.text = "a,x,1\nb,x,2\nc,x,3\nd,x,4\ne,x,5\nf,x,6\ng,x,7\nh,x,8\ni,x,9\n";
        Class group;
        for (const int records : {1, 2, 4})
            group.add(QString("right-%1.toml").arg(records),
                      changed(totals, [&](Job &job) { job.input.recordsPerMap = records; }));
        group.add("wrong.toml", changed(totals, [](Job &job) { job.reduceJava.replace("+=", "+"); }));
        group.mark(totals);
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["wrong"].notesText(), "order of ties");
    }

    void aCountOfDistinctKeysNeedNotBeASort()
    {
        Class group;
        group.add("right.java", counter("job.setNumReduceTasks(2);"));
        const Job count = projectOf(counter(), "a\nb\nc\nd\n");
        group.mark(changed(count, [](Job &job) { job.assignment.emplace().freeReducers = true; }));
        VERIFY_VERDICTS(group);
        group.mark(changed(count, [](Job &job) { job.assignment.emplace().hidden = {{"twice", {}, "a\na\n"}}; }));
        VERIFY_VERDICTS(group);
    }

    void outputThatALaterJobReadsIsNoAnswer()
    {
        Class group;
        group.add("right.java",
                  counter().replace("System.exit(",
                                    "job.waitForCompletion(true); System.out.println(args[9]); System.exit("));
        group.add("goes-on.java", counter("job.waitForCompletion(true); job = Job.getInstance();"
                                          " FileInputFormat.addInputPath(job, new Path(args[1]));"
                                          " FileOutputFormat.setOutputPath(job, new Path(args[2]));"));
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
    }

    void severalProgramsAreAlwaysNamed()
    {
        Class group;
        for (const QString student : {"right-first", "right-same"})
            group.add(student + "/a/Driver.java", counter());
        group.add("right-first/b/Driver.java", miscounter());
        group.add("right-same/b/Driver.java", counter());
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        for (const Mark &mark : std::as_const(group.marks))
            VERIFY_CONTAINS(mark.notesText(), QString("%1/a/Driver.java\n%1/b/Driver.java").arg(mark.student));
    }

    void copiesOfAClassInOneFolderAreVersions()
    {
        Class group;
        for (const QString student : {"right-same", "right-copy"}) {
            group.add(student + "/Driver.java", counter().replace("n = 0", "n = Start.N"));
            group.add(student + "/Start - 副本.java", "public class Start { static int N = 0; }");
        }
        group.add("right-same/Start.java", "public class Start { static int N = 0; }");
        group.add("right-copy/Start.java", "public class Start { static int N = 1; }");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["right-same"].notesText(), "Start - 副本.java");
        VERIFY_CONTAINS(group.marks["right-copy"].notesText(), "Start.java");
    }

    void sourcesAreFoundInOddArchives()
    {
        Class group;
        writeZip(group.path("right-sources.jar"), {{"src/Driver.java", counter()}});
        writeZip(group.path("right-upward.zip"), {{"../src/Driver.java", counter()}});
        writeZip(group.path("compiled.jar"), {{"Driver.class", "x"}});
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["compiled"].differenceText(), "only compiled");
    }

#ifdef Q_OS_UNIX
    void aLinkIsNoSubmission()
    {
        Class group;
        group.add("right.java", counter());
        QVERIFY(QFile::link(group.path("right.java"), group.path("link.java")));
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["link"].differenceText(), "is a link");
        QCOMPARE(listSubmissions(group.path("."), {group.path("right.java")}).size(), size_t(1));
    }
#endif

    void tiesMayReorderAListWithinALine()
    {
        const auto list = [](const QByteArray &sort, const QByteArray &item) {
            return scores("[map]\nkey = ['team: String', 'score: double', 'name: String']\n[group]\nby = ['team']\n"
                          "[sort]\nby = ['team'" +
                          sort +
                          "]\n[reduce]\njava = 'List<String> all = new ArrayList<>(); "
                          "for (Object v : values) all.add(" +
                          item + "); write(key.getTeam(), all.toString());'");
        };
        const QByteArray item = "key.getName() + \":\" + key.getScore()";
        Class group;
        group.add("right.toml", list(", 'name'", item));
        group.add("right-too.toml", list(", 'score', 'name desc'", item));
        group.add("mixed.toml", changed(list(", 'name'", item), [](Job &job) {
                      job.reduceJava.replace("toString()",
                                             "toString().replace(\"An:9\", \"An:3\").replace(\"Di:3\", \"Di:9\")");
                  }));
        group.mark(list("", item));
        VERIFY_VERDICTS(group);

        Class ranked;
        ranked.add("right.toml", list(", 'score desc', 'name desc'", item));
        ranked.add("by-name.toml", list(", 'name'", item));
        ranked.mark(list(", 'score desc'", item));
        VERIFY_VERDICTS(ranked);
    }

    void aSumMayDifferInItsLastDigit()
    {
        const auto sum = [](const QByteArray &sort, const QByteArray &result) {
            Job job = scores("[map]\nkey = ['team: String', 'score: double']\n[group]\nby = ['team']\n[sort]\nby = "
                             "['team', " +
                             sort +
                             "]\n[reduce]\njava = 'double s = 0; for (Object v : values) s += "
                             "key.getScore(); write(key.getTeam(), " +
                             result + ");'");
            job.input.text = "A,x,0.1\nB,x,0.2\nC,x,0.3\n";
            return job;
        };
        Class group;
        group.add("right.toml", sum("'score desc'", "s"));
        group.add("near.toml", sum("'score'", "s + 0.0000001"));
        group.mark(sum("'score'", "s"));
        VERIFY_VERDICTS(group);
    }

    void aProjectsTiesAreFreeEvenIfItsComparatorIsNeverZero()
    {
        const auto byLength = [](const QString &comparison) {
            return javaOf("public static class M extends Mapper<LongWritable, Text, Text, NullWritable> {"
                          " protected void map(LongWritable k, Text v, Context c) throws IOException, "
                          "InterruptedException { c.write(v, NullWritable.get()); } }\n"
                          "public static class C extends WritableComparator { public C() { super(Text.class, true); }"
                          " public int compare(WritableComparable x, WritableComparable y) {"
                          " String a = x.toString(), b = y.toString(); return " +
                              comparison + "; } }",
                          "job.setMapperClass(M.class); job.setSortComparatorClass(C.class);"
                          " job.setOutputKeyClass(Text.class); job.setOutputValueClass(NullWritable.class);");
        };
        Class group;
        group.add("right-up.java", byLength("a.length() != b.length() ? a.length() - b.length() : a.compareTo(b)"));
        group.add("right-down.java", byLength("a.length() != b.length() ? a.length() - b.length() : b.compareTo(a)"));
        group.add("alphabet.java", byLength("a.compareTo(b)"));
        for (const char *solution : {"a.length() - b.length()", "a.length() > b.length() ? 1 : -1"}) {
            group.mark(projectOf(byLength(solution), "bb\nz\naa\ndd\ny\ncc\nabc\n"));
            VERIFY_VERDICTS(group);
        }
    }

    void rulesAndProjectsAnswerEachOther()
    {
        const Job rules = parseJob("format = 1\ninput.text = \"b\\na\\nb\\nc\\n\"\nmap.key = ['w: Text']\n"
                                   "map.value = ['n: int']\nmap.java = 'emit(line, 1);'\nreduce.java = 'int n = 0; "
                                   "for (Object v : values) n++; write(key, n);'",
                                   "/job.toml");
        Class group;
        group.add("right-rules.toml", changed(rules, [](Job &job) { job.input.text = "own\n"; }));
        group.add("right-project.toml", projectOf(counter(), "own\n"));
        group.add("right-java.java", counter());
        group.add("wrong.java", miscounter());
        for (const Job &assignment : {rules, projectOf(counter())}) {
            group.mark(assignment);
            VERIFY_VERDICTS(group);
            QCOMPARE(group.marks["wrong"].differenceText(), "Line 1 of part-r-00000 is:\na  2\nIt should be:\na  1");
        }
    }

    void theDataIsPutWhereverAProgramLooks()
    {
        Class group;
        group.add("right-windows.java", counter().replace("args[0]", "\"D:\\\\data\\\\words.txt\""));
        group.add("right-hdfs.java", counter().replace("args[0]", "\"hdfs://master:9000/input/*\""));
        group.add("right-shifted.java", counter().replace("args[1]", "args[2]").replace("args[0]", "args[1]"));
        group.add("right-careful.java",
                  counter("FileSystem fs = FileSystem.get(job.getConfiguration()); fs.exists(new Path(args[1]));"
                          " if (!fs.exists(new Path(args[0]))) return;"));
        group.add("right-own/Driver.java", counter().replace("args[0]", "\"words.txt\""));
        group.add("right-own/words.txt", "own\n");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);

        const Job join = projectCase("stage3-cache-file-join");
        Class joins;
        addSources(joins, "right-moved", join, {{"dorm/cache", "mine"}, {"\\\\dorm\\\\in", "\\\\data"}});
        addSources(joins, "right-renamed", join, {{"buildings.txt", "z.txt"}, {"price.txt", "a.txt"}});
        joins.mark(join);
        VERIFY_VERDICTS(joins);
    }

    void everySetOfHiddenDataCounts()
    {
        QTemporaryDir folder;
        Job assignment = projectOf(counter());
        assignment.assignment.emplace().hidden = {{"few", {}, "x\n"},
                                                  {"file", {writeFile(folder.filePath("h.txt"), "y\ny\n")}},
                                                  {.name = "many", .paths = {{"in", {}, "z\nz\nz\n"}}}};
        Class group;
        group.add("right.java", counter());
        group.add("capped.java", counter().replace("IntWritable(n)", "IntWritable(Math.min(n, 2))"));
        group.mark(assignment);
        VERIFY_VERDICTS(group);
        QVERIFY(group.marks["capped"].differenceText().startsWith("On the hidden data “many”: Line 1"));
        QCOMPARE(group.marks["capped"].job->project->files.front().text, "z\nz\nz\n");

        assignment.assignment->hidden.back().paths.front().path = "elsewhere";
        VERIFY_CONTAINS(refusalOf(assignment), "does not read the path elsewhere");
    }

    void theAnswerCannotBeHandedIn()
    {
        const QByteArray answer = "a\t1\nb\t2\nc\t1\n";
        Class group;
        group.add("right/Driver.java", counter());
        group.add("output/out/part-r-00000", answer);
        group.add("copies/Driver.java", counter("job.setNumReduceTasks(0);")
                                            .replace("args[0]", "\"answer.txt\"")
                                            .replace("c.write(v, new IntWritable(1))", "c.write(v, null)"));
        group.add("copies/answer.txt", answer);
        group.add("own-data.java",
                  counter("try (Writer w = new FileWriter(\"mine\")) { w.write(\"b\\na\\nb\\nc\\n\"); }")
                      .replace("args[0]", "\"mine\""));
        group.add("built-in.java", counter().replace("c.write(v, new IntWritable(1));",
                                                     "if (k.get() == 0) for (String w : \"a b b c\".split(\" \"))"
                                                     " c.write(new Text(w), new IntWritable(1));"));
        group.add("rules.toml", "format = 1\ninput.text = '''\n" + answer +
                                    "'''\nmap.key = ['w: Text']\n"
                                    "map.java = 'emit(line);'\n");
        group.add("borrows.toml", "format = 2\nproject.sources = ['right']\n");
        group.add("borrows-too/job.toml", "format = 2\nproject.sources = ['../right']\n");
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["own-data"].differenceText(), "does not read the assignment's data");
        VERIFY_CONTAINS(group.marks["built-in"].differenceText(), "does not come from the input");
        VERIFY_CONTAINS(group.marks["borrows"].differenceText(), "was not handed in");
    }

    void onlyWhatTheAssignmentAllowsMayChange()
    {
        Job pairs = sample("secondary-sort");
        pairs.assignment.emplace().mayChange = {JobPart::Sort};
        Class group;
        group.add("right.toml", changed(pairs, [](Job &job) { job.reduceJava += "// mine\n"; }));
        group.add("reduce.toml", changed(pairs, [](Job &job) { job.reduceJava += "int unused;"; }));
        group.mark(pairs);
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["reduce"].differenceText(), "changes the reduce code");

        Job shop = projectCase("stage1-dearest-item");
        shop.assignment.emplace().mayChangeFiles = {"mr/SameOrder.java"};
        Class projects;
        addSources(projects, "right", shop, {{"\n", "\r\n  "}});
        projects.add("right-alone.java", readFile(shop.project->sources.front() + "/shop/mr/SameOrder.java"));
        addSources(projects, "driver", shop, {{"Tasks(2)", "Tasks(1)"}});
        projects.add("other/Other.java", "class Other {}");
        projects.mark(shop);
        VERIFY_VERDICTS(projects);
        VERIFY_CONTAINS(projects.marks["driver"].differenceText(), "DearestMain.java");

        shop.assignment->mayChangeFiles = QStringList{"Same.java"};
        VERIFY_CONTAINS(refusalOf(shop), "no such file");
    }

    void aMessySubmissionGetsItsResultOrAReason()
    {
        QTemporaryDir folder;
        const QByteArray inner = readFile(writeZip(folder.filePath("inner.zip"), {{"src/Driver.java", counter()}}));
        // In GBK, these are 张三 and 词.
        const QByteArray name = "\xD5\xC5\xC8\xFD";
        const QByteArray inGbk = counter().replace("c.write(v, ", "if (\"\xB4\xCA\".equals(\"\\u8bcd\")) c.write(v, ");
        Class group;
        writeZip(group.path("right-nested.zip"), {{"lab.zip", inner}, {"broken.zip", "PK"}, {"report.docx", "x"}});
        writeZip(group.path("right-mac.ZIP"), {{"a/Driver.java", counter()}, {"__MACOSX/a/._Driver.java", "\1"}});
        writeZip(group.path("right-gbk.zip"), {{name + "\\Driver.java", inGbk}});
        writeZip(group.path("right-upward.zip"), {{"/Driver.java", counter()}, {"../escaped.java", "class E {}"}});
        writeZip(group.path("built.zip"),
                 {{"pom.xml", ""}, {"src/Driver.java", miscounter()}, {"target/Driver.java", counter()}});
        group.add("right-drivers/Hello.java", "class Hello { public static void main(String[] a) {} }");
        group.add("right-drivers/A.java", miscounter().replace("class Driver", "class A"));
        group.add("right-drivers/Z.java", counter().replace("class Driver", "class Z"));
        group.add("right-drivers/Draft.java", "class Draft {");
        group.add("right-versions/old/Driver.java", miscounter());
        group.add("right-versions/v2/Driver.java", counter());
        group.add("packed.rar", "Rar!");
        group.add("paper.docx", inner);
        group.add("damaged.zip", inner.left(40));
        group.add("compiled/Driver.class", "x");
        group.add("mapper.java", "class M {}");
        group.add("slip.java", counter().replace("int n = 0;", "int n = 0"));
        group.add("bad.toml", "format = 1\n[map]\nkee = 1\n");
        QVERIFY(QDir().mkdir(group.path("empty")));
        group.add("__MACOSX/._paper.docx", "x");
        group.add(".DS_Store", "x");
        const QStringList before = entriesOf(group.path("."));
        group.mark(projectOf(counter()));

        VERIFY_VERDICTS(group);
        QCOMPARE(group.marks.size(), before.size() - 2);
        QCOMPARE(entriesOf(group.path(".")), before);
        VERIFY_CONTAINS(group.marks["right-drivers"].notesText(), "Z.java");
        VERIFY_CONTAINS(group.marks["right-versions"].notesText(), "v2/Driver.java");
        VERIFY_CONTAINS(group.marks["right-nested"].notesText(), "broken.zip");
        QVERIFY(group.marks["right-gbk"].job->project->sourceTexts.contains("right-gbk.zip/张三/Driver.java"));
        const QMap<QString, QString> reasons = {{"packed", "not a .zip"},      {"paper", "is a document"},
                                                {"damaged", "cannot be read"}, {"compiled", "only compiled"},
                                                {"mapper", "has no driver"},   {"slip", "slip.java, line 3"},
                                                {"bad", "bad.toml, line 3"},   {"empty", "is empty"}};
        for (const QString &student : reasons.keys())
            VERIFY_CONTAINS(group.marks[student].differenceText(), reasons[student]);
    }

    void entriesOfOneNameAreKeptApart()
    {
        Class group;
        group.add("li/Driver.java", counter());
        group.add("li.java", miscounter());
        group.add("1.5/Driver.java", counter());
        const QString twice =
            writeZip(group.path("twice.zip"), {{"a/Driver.java", miscounter()}, {"b/Driver.java", counter()}});
        writeFile(twice, readFile(twice).replace("b/Driver.java", "a/Driver.java"));
        QStringList students = {"1.5", "li", "li.java", "twice"};
#ifdef Q_OS_LINUX
        std::ofstream(group.path("").toStdString() + "/\xD5\xC5\xC8\xFD.java") << counter().toStdString();
        group.add("张三.java", miscounter());
        students << "张三.java"
                 << "张三.java (2)";
#endif
        group.mark(projectOf(counter()));
        QCOMPARE(group.marks.keys(), students);
        QVERIFY(group.marks["li"].passed && !group.marks["li.java"].passed && group.marks["twice"].passed);
        VERIFY_CONTAINS(group.marks["twice"].notesText(), "is there twice");
#ifdef Q_OS_LINUX
        QVERIFY(group.marks["张三.java"].passed && !group.marks["张三.java (2)"].passed);
#endif
    }

    void aRunawayHarmsOnlyItsOwnRow()
    {
        Class group;
        group.add("right.java", counter());
        group.add("throws.java", counter().replace("n = 0", "n = 1 / (k.getLength() - 1)"));
        group.add("exits.java", counter().replace("int n = 0;", "int n = 0; System.exit(3);"));
        group.add("recurses.java", counter("main(args);"));
        group.add("floods.java", counter().replace("c.write(k, ", "k.set(new byte[1 << 20]); for (;;) c.write(k, "));
        writeZip(group.path("bomb.zip"), {{"Driver.java", QByteArray(33 << 20, ' ')}});
        group.mark(projectOf(counter()));
        VERIFY_VERDICTS(group);
        VERIFY_CONTAINS(group.marks["throws"].differenceText(), "ArithmeticException");
        VERIFY_CONTAINS(group.marks["bomb"].differenceText(), "too large");

        Class slow;
        slow.add("loops.java", counter("for (int i = 0; i >= 0; i = (i + 1) % 9) {}"));
        AnswerKey key = answerKeyOf(projectOf(counter()));
        key.timeLimit = std::chrono::milliseconds(100);
        slow.mark(key);
        VERIFY_CONTAINS(slow.marks["loops"].differenceText(), "loop that never ends");
    }

    void anAssignmentWithoutAnAnswerIsRefused()
    {
        const Job pairs = sample("secondary-sort");
        VERIFY_CONTAINS(refusalOf(changed(pairs, [](Job &job) { job.assignment.emplace().isStudentCopy = true; })),
                        "students' copy");
        VERIFY_CONTAINS(refusalOf(changed(pairs, [](Job &job) { job.reduceJava = "int n;"; })), "writes nothing");
        VERIFY_CONTAINS(refusalOf(changed(pairs,
                                          [](Job &job) {
                                              job.assignment.emplace().hidden = {{"odd", {}, "1 2\n1 x\n"}};
                                          })),
                        "hidden data “odd”");
    }
};

QTEST_GUILESS_MAIN(ClassMarkingTest)
#include "class_marking_test.moc"
