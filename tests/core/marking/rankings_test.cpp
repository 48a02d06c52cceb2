// Verdicts where the solution does not show at once what counts as a tie, or which order counts.

#include "tests/core/support/tied_rows.h"

using namespace shufflescope;
using namespace shufflescope::test;
using namespace shufflescope::test::homework;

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

    void tiesThatAMapBreaksAreLeftToTheTeacher()
    {
        const auto bestOfMap = [](const QByteArray &comparison) {
            return ranker("f[1]", "", "for (String s : all)" + writing.arg("s"))
                .replace("c.write(new Text(f[1]), v); }",
                         "if (best == null || f[2].compareTo(best.split(\",\")[2]) " + comparison +
                             " 0) best = v.toString(); } String best; protected void cleanup(Context c) throws "
                             "IOException, InterruptedException { c.write(new Text(), new Text(best)); }");
        };
        Class group;
        group.add("last.java", bestOfMap(">="));
        group.add("worst.java", bestOfMap("<"));
        group.mark(projectOf(bestOfMap(">"), "a,x,10\nb,x,90\nc,x,90\nd,x,20\n"));
        QVERIFY(group.marks["last"].needsCheck());
        QVERIFY(!group.marks["worst"].passed && !group.marks["worst"].needsCheck());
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
