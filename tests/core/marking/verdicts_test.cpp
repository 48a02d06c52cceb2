// Which outputs count as right.

#include "tests/core/support/marked_class.h"

#include <random>

using namespace shufflescope;
using namespace shufflescope::test;
using namespace shufflescope::test::homework;

namespace {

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

} // namespace

class VerdictsTest : public QObject {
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
        Job sort = sample("simple-sort");
        Class group;
        group.add("right-buffer.toml", changed(sort, [](Job &job) { job.shuffle.bufferBytes = 100; }));
        group.add("right-ranges.toml", changed(sort, [](Job &job) { job.partition = {3, {}, {}, true, {}}; }));
        group.add("hashed.toml", withPartition(sort, 3, {"first"}));
        group.add("descending.toml", changed(sort, [](Job &job) { job.sort.by = {{"first", true}}; }));
        // The solution alone does not say whether it is meant to sort or to group.
        group.mark(sort);
        QVERIFY(group.marks["hashed"].needsCheck() && !group.marks["descending"].needsCheck());
        sort.assignment.emplace().orderCounts = true;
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
    }

    void aCountOfDistinctKeysNeedNotBeASort()
    {
        Class group;
        group.add("right.java", counter("job.setNumReduceTasks(2);"));
        const Job count = projectOf(counter(), "a\nb\nc\nd\n");
        group.mark(count);
        VERIFY_VERDICTS(group);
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
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
