// Verdicts where the solution does not show at once what counts as a tie, or which order counts.

#include "tests/core/support/tied_rows.h"

#include <zlib.h>

using namespace shufflescope;
using namespace shufflescope::test;
using namespace shufflescope::test::homework;

namespace {

QByteArray gzipped(QByteArray text)
{
    constexpr int withGzipHeader = 16;
    QByteArray packed(text.size() + 100, '\0');
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + withGzipHeader, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef *>(text.data());
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.chopped(stream.avail_out);
}

} // namespace

class RankingsTest : public QObject {
    Q_OBJECT

private slots:
    void aRankingInCleanupNeedNotShowItsScores()
    {
        const QString rows = "Li,x,90\nWu,x,90\nMa,x,90\nHe,x,70\nXu,x,95\nSu,x,90\nYe,x,60\n";
        for (const char *count : {"1", "3", "7"}) {
            const QString top = "for (String s : all.subList(0, " + QString(count) + "))" + writing.arg(name);
            Class group;
            for (int seed = 0; seed < 3; ++seed)
                group.add(QString("right-%1.java").arg(seed), ranker("f[0]", "", shuffledBy(seed) + byScore + top));
            group.add("unsorted.java", ranker("f[0]", "", top));
            group.add("worst.java", ranker("f[0]", "", byScore + "Collections.reverse(all);" + top));
            group.mark(projectOf(ranker("f[0]", "", byScore + top), rows));
            VERIFY_VERDICTS(group);

            // These rely on the sort, with a filter or without.
            for (const QString filter : {"", "all.removeIf(s -> s.endsWith(\"70\")); all.add(\"end\");"}) {
                Class byName;
                byName.add("right.java", ranker("f[0]", "", filter + top));
                byName.add("backwards.java", ranker("f[0]", "", "Collections.reverse(all);" + filter + top));
                byName.mark(projectOf(ranker("f[0]", "", filter + top), rows));
                VERIFY_VERDICTS(byName);
            }
        }
    }

    void rowsOfTwoGroupsMayTakeTurnsInARanking()
    {
        const QString top = "for (String s : all.subList(0, 8))" + writing.arg("++n + \" \" + s");
        std::mt19937 chance(10);
        Class group;
        for (int seed = 0; seed < 3; ++seed)
            group.add(QString("right-%1.java").arg(seed), ranker("f[1]", "", shuffledBy(seed) + byScore + top));
        group.add("worst.java", ranker("f[1]", "", byScore + "Collections.reverse(all);" + top));
        group.mark(projectOf(ranker("f[1]", "", byScore + top), teamRows(60, 3, chance)));
        VERIFY_VERDICTS(group);
    }

    void otherScoresAreWrongHoweverLongTheTie()
    {
        const QString top = "for (String s : all.subList(0, 3))" + writing.arg("s");
        std::mt19937 chance(12);
        Class group;
        group.add("right.java", perTeam(shuffledBy(1) + byScore, top));
        group.add("worst.java", perTeam(byScore + "Collections.reverse(all);", top));
        group.add("short.java", perTeam(byScore, QString(top).replace("0, 3", "0, 2")));
        group.mark(projectOf(perTeam(byScore, top), teamRows(210, 1, chance)));
        VERIFY_VERDICTS(group);
    }

    void otherScoresAreWrongWhereAHeapBreaksTheTies()
    {
        const auto heap = [](const QString &comparison) {
            return perTeam("", "PriorityQueue<String> q = new PriorityQueue<>((a, b) -> " + comparison +
                                   "); for (String s : all) { q.add(s); if (q.size() > 3) q.poll(); }"
                                   " while (!q.isEmpty())" +
                                   writing.arg("q.poll()"));
        };
        std::mt19937 chance(14);
        Class group;
        group.add("worst.java", heap("b.split(\",\")[2].compareTo(a.split(\",\")[2])"));
        group.mark(projectOf(heap("a.split(\",\")[2].compareTo(b.split(\",\")[2])"), teamRows(50, 2, chance)));
        VERIFY_VERDICTS(group);
    }

    void aRankingOfAllGroupsCannotBeSpreadOverFiles()
    {
        const QByteArray ranking = ranker("f[1]", "all.subList(n + 1, all.size()).clear(); n++;",
                                          byScore + "for (String s : all)" + writing.arg("s.substring(2)"));
        Class group;
        group.add("right.java", ranking);
        group.add("two-files.java", withReducerCount(ranking, 2));
        group.mark(projectOf(ranking, "a,w,90\nb,w,90\nc,x,80\nd,y,70\ne,z,70\n"));
        VERIFY_VERDICTS(group);
    }

    void tiesThatAMapBreaksAreLeftToTheTeacher_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<bool>("showsScore");
        QTest::addColumn<bool>("isSecondJob");
        const QString rows = "a,x,10\nb,x,90\nc,x,90\nd,x,20\n";
        QTest::newRow("with the score") << rows << true << false;
        QTest::newRow("only the name") << rows << false << false;
        QTest::newRow("the first row ties, and the last has no line end") << "b,x,90\na,x,10\nc,x,90" << true << false;
        QTest::newRow("in a second job") << rows << true << true;
        QTest::newRow("only the name, in a second job") << rows << false << true;
        QTest::newRow("packed") << rows << false << false;
    }

    void tiesThatAMapBreaksAreLeftToTheTeacher()
    {
        QFETCH(const QString, rows);
        QFETCH(const bool, showsScore);
        QFETCH(const bool, isSecondJob);
        const auto bestOfMap = [&](const QByteArray &comparison) {
            QByteArray java =
                ranker("f[1]", "", "for (String s : all)" + writing.arg(showsScore ? "s.substring(0, 6)" : name));
            java.replace("c.write(new Text(f[1]), v); }",
                         "if (best == null || f[2].trim().compareTo(best.split(\",\")[2]) " + comparison +
                             " 0) best = v.toString().trim(); } String best; protected void cleanup(Context c) throws "
                             "IOException, InterruptedException { c.write(new Text(), new Text(best)); }");
            if (isSecondJob) {
                java.replace("job.setMapperClass(M.class);",
                             "job.setMapperClass(org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper.class);"
                             " job.setOutputKeyClass(Text.class); job.setOutputValueClass(IntWritable.class);"
                             " FileOutputFormat.setOutputPath(job, new Path(\"middle\")); job.waitForCompletion(true);"
                             " job = Job.getInstance(); FileInputFormat.addInputPath(job, new Path(\"middle\"));"
                             " FileOutputFormat.setOutputPath(job, new Path(args[1])); job.setMapperClass(M.class);");
            }
            return java;
        };
        Class group;
        group.add("last.java", bestOfMap(">="));
        group.add("worst.java", bestOfMap("<"));
        Job solution = projectOf(bestOfMap(">"), rows);
        const QTemporaryDir folder;
        if (QTest::currentDataTag() == std::string_view("packed")) {
            writeFile(folder.filePath("rows.gz"), gzipped(rows.toUtf8()));
            solution.project->files = {{"in", folder.path()}};
        }
        group.mark(solution);
        QVERIFY2(group.marks["last"].needsCheck(), qPrintable(group.marks["last"].differenceText()));
        QVERIFY(!group.marks["worst"].passed);
        QCOMPARE(group.marks["worst"].needsCheck(), !showsScore);
    }

    void aMapThatOnlyAddsUpLeavesNothingToCheck()
    {
        const auto adder = [](const QByteArray &start) {
            return ranker("f[1]", "", "for (String s : all)" + writing.arg("s"))
                .replace("c.write(new Text(f[1]), v); }",
                         "if (k.get() > 0) sum += f[2].length(); } int sum = " + start +
                             "; protected void cleanup(Context c) throws IOException, InterruptedException {"
                             " c.write(new Text(), new Text(\"\" + sum)); }");
        };
        Class group;
        group.add("right.java", adder("0"));
        group.add("wrong.java", adder("100"));
        group.mark(projectOf(adder("0"), "name,team,score\na,x,1\nb,x,22\nc,x,333\n"));
        VERIFY_VERDICTS(group);
    }

    void aSolutionThatMayOnlyGroupFailsNobodyForTheirReducers()
    {
        const QString every = "for (String s : all)" + writing.arg("s");
        std::mt19937 chance(11);
        Job grouping = projectOf(perTeam("", every), teamRows(12, 4, chance));
        Class group;
        group.add("right.java", withReducerCount(perTeam(shuffledBy(1), every), 2));
        group.add("short.java", withReducerCount(perTeam("all.remove(0);", every), 2));
        group.mark(grouping);
        QVERIFY(group.marks["right"].needsCheck() && !group.marks["short"].needsCheck());
        grouping.assignment.emplace().freeReducers = true;
        group.mark(grouping);
        VERIFY_VERDICTS(group);
    }

    void groupsThatMayOrMayNotTieAreLeftToTheTeacher()
    {
        const QString last =
            "TreeMap<String, String> map = new TreeMap<>(); for (String s : all) map.put(s.split(\",\")[1], " + name +
            "); for (String s : map.values())" + writing.arg("s");
        Class group;
        group.add("first.java", ranker("f[0]", "", "Collections.reverse(all);" + last));
        group.add("wrong.java", ranker("f[0]", "", last + writing.arg("\"more\"")));
        group.mark(projectOf(ranker("f[0]", "", last), "a,x,1\nb,y,1\nc,x,1\nd,y,1\n"));
        QVERIFY(group.marks["first"].needsCheck());
        QVERIFY(!group.marks["wrong"].passed && !group.marks["wrong"].needsCheck());
    }
};

QTEST_GUILESS_MAIN(RankingsTest)
#include "rankings_test.moc"
