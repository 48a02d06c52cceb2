// Verdicts where the order of ties decides the text of lines.

#include "core/marking/marks_file.h"
#include "core/marking/tie_search.h"
#include "tests/core/support/tied_rows.h"

using namespace shufflescope;
using namespace shufflescope::test;
using namespace shufflescope::test::homework;

namespace {

/// It writes each row as it reads it.
QByteArray runningTotal()
{
    return ranker("f[1]", "")
        .replace("for (Text v : vs) all.add(v.toString());",
                 QString("int sum = 0; for (Text v : vs) { String s = v.toString(); sum += " + score + ";" +
                         writing.arg("s + \" \" + sum") + "}")
                     .toUtf8());
}

bool isRightOutput(const AnswerKey &key, Project &project, const QStringList &lines, bool &isSettled)
{
    const JobOutput output{.files = {{"part-r-00000", "part", 0, lines.join('\n').toUtf8().split('\n')}}};
    int job = 0;
    const auto search = [&](size_t answer, const MatchRules &rules, const JobOutput &own) {
        return searchTieOrders({&project, key.output}, key.data.front(), answer, rules, own);
    };
    const std::optional<Difference> difference = differenceOf({output}, key.data.front(), key.rules, job, search);
    isSettled = !difference || !difference->isUnsettled;
    return !difference;
}

} // namespace

class TieSearchTest : public QObject {
    Q_OBJECT

private slots:
    void anyTieBreakIsRight_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("running total") << "int sum = 0; for (String s : all) { sum += " + score + ";" +
                                              writing.arg("s + \" \" + sum") + "}"
                                       << "sum = 0"
                                       << "sum = 1";
        QTest::newRow("total over all groups")
            << "for (String s : all) { n += " + score + ";" + writing.arg(name + " + \" \" + n") + "}"
            << "n += "
            << "n = ";
        QTest::newRow("rank") << byScore + "n = 0; for (String s : all)" + writing.arg("++n + \" \" + s") << "++n"
                              << "n++";
        QTest::newRow("top 3") << byScore + "for (String s : all.subList(0, 3))" + writing.arg("s") << "(0, 3)"
                               << "(4, 7)";
        QTest::newRow("last of the best") << "String best = \"\"; n = 0; for (String s : all) if (" + score +
                                                 " >= n) { best = s; n = " + score + "; }" + writing.arg("best")
                                          << ">= n"
                                          << "> 0";
        QTest::newRow("list without marks")
            << "String list = \"\"; for (String s : all) list += " + name + ";" + writing.arg("k + list") << "k + list"
            << "k + list + 1";
        QTest::newRow("two lists") << "String a = \"\", b = \"\"; for (String s : all) { a += " + name +
                                          " + \" \"; b += " + score + " + \" \"; }" + writing.arg("a + \"| \" + b")
                                   << "b += "
                                   << "b = ";
    }

    void anyTieBreakIsRight()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        std::mt19937 chance(1);
        Class group;
        for (int seed = 0; seed < 3; ++seed)
            group.add(QString("right-%1.java").arg(seed), perTeam(shuffledBy(seed), code));
        group.add("wrong.java", perTeam(shuffledBy(1), QString(code).replace(right, wrong)));
        group.mark(projectOf(perTeam("", code), teamRows(27, 3, chance)));
        VERIFY_VERDICTS(group);
    }

    void aTieBreakIsRightWithAnyNumberOfReducers()
    {
        const QString code = "n = 0; for (String s : all) { n += " + score + ";" + writing.arg("s + \" \" + n") + "}";
        std::mt19937 chance(2);
        Class group;
        for (const int reducers : {1, 2, 3})
            group.add(QString("right-%1.java").arg(reducers),
                      withReducerCount(perTeam(shuffledBy(reducers), code), reducers));
        for (const int reducers : {1, 2}) {
            group.mark(projectOf(withReducerCount(runningTotal(), reducers), teamRows(48, 4, chance)));
            VERIFY_VERDICTS(group);
        }
    }

    void namesNeedNotDifferInALongTie()
    {
        std::mt19937 chance(7);
        QString rows;
        for (int row = 0; row < 120; ++row)
            rows += QString("李%1,%2,%3\n")
                        .arg(QChar(u'一' + static_cast<int>(chance() % 90)))
                        .arg(row % 3)
                        .arg(chance() % 50);
        const auto totals = [&](const QString &sort, const QString &start) {
            return parseJob(("format = 2\n[input]\ncolumns = ['name: String', 'team: int', 'n: int']\ntext = '''\n" +
                             rows +
                             "'''\n[map]\nkey = ['team: int', 'name: String', 'n: int']\n[group]\nby = "
                             "['team']\n[sort]\nby = ['team'" +
                             sort + "]\n[reduce]\njava = 'int s = " + start +
                             "; for (Object v : values) write(key.getName(), s += key.getN());'")
                                .toUtf8(),
                            "/job.toml");
        };
        Class group;
        group.add("right.toml", totals(", 'n desc'", "0"));
        group.add("right-by-name.toml", totals(", 'name desc'", "0"));
        group.add("wrong.toml", totals(", 'n desc'", "1"));
        group.mark(totals("", "0"));
        VERIFY_VERDICTS(group);
    }

    void aLongListMustKeepTheOrderOfWhatDoesNotTie()
    {
        const auto list = [](const QString &order, const QString &more) {
            return perTeam(order + byScore + more, writing.arg("k + \" \" + all"));
        };
        std::mt19937 chance(8);
        Class group;
        group.add("right.java", list(shuffledBy(1), ""));
        group.add("backwards.java", list("", "Collections.reverse(all);"));
        group.mark(projectOf(list("", ""), teamRows(40, 2, chance)));
        VERIFY_VERDICTS(group);
    }

    void linesOfDifferentOrdersAreWrongTogether()
    {
        const auto firstAndAll = [](const QString &between) {
            return perTeam("", writing.arg("\"first \" + all.get(0)") + between + writing.arg("\"all \" + all"));
        };
        Class group;
        group.add("right.java", firstAndAll("").replace("c.write(new Text(\"first",
                                                        "Collections.rotate(all, 1); c.write(new Text(\"first"));
        group.add("mixed.java", firstAndAll("Collections.reverse(all);"));
        std::mt19937 chance(3);
        group.mark(projectOf(firstAndAll(""), teamRows(8, 2, chance)));
        VERIFY_VERDICTS(group);
    }

    void twoListsOfALineMustHaveOneOrder()
    {
        const QString lists = "String a = \"\", b = \"\"; for (String s : all) { a += " + name +
                              " + \",\"; b += " + score + " + \",\"; }" + writing.arg("a + \"\\t\" + b");
        Class group;
        group.add("right.java", perTeam(shuffledBy(1), lists));
        group.add("mixed.java",
                  perTeam("", QString(lists).replace("b += " + score + " + \",\"", "b = " + score + " + \",\" + b")));
        group.mark(projectOf(perTeam("", lists), "a,x,10\nb,x,20\nc,x,30\nd,x,40\n"));
        VERIFY_VERDICTS(group);
    }

    void aTieBreakByAFieldIsFoundWithoutNames()
    {
        const QString rises = "n = 0; int last = 0; for (String s : all) { if (" + score +
                              " >= last) n++; last = " + score + "; }" + writing.arg("k + \" \" + n");
        std::mt19937 chance(9);
        Class group;
        group.add("right-down.java", perTeam(byScore, rises));
        group.add("right-up.java", perTeam(byScore + "Collections.reverse(all);", rises));
        group.mark(projectOf(perTeam("", rises), teamRows(40, 2, chance)));
        VERIFY_VERDICTS(group);
    }

    void aLineThatFewOrdersGiveIsNotFailed()
    {
        const QString streak = "int most = 0; n = 0; for (String s : all) { n = s.endsWith(\"W\") ? n + 1 : 0;"
                               " most = Math.max(most, n); }" +
                               writing.arg("k + \" \" + most");
        QString rows;
        for (int row = 0; row < 30; ++row)
            rows += QString("n%1,x,%2\n").arg(10 + row).arg(row < 15 ? 'W' : 'L');
        Class group;
        group.add("alternating.java",
                  perTeam("Collections.sort(all); for (int i = 0; i < 15; i++) all.add(2 * i + 1, all.remove(15 + i));",
                          streak));
        group.mark(projectOf(perTeam("", streak), rows));
        const Mark &mark = group.marks["alternating"];
        QVERIFY2(mark.passed || mark.needsCheck(), qPrintable(mark.differenceText()));
    }

    void aChangeThatOnlyATieBreakBringsIsFound()
    {
        const QString isFalling =
            "List<String> was = new ArrayList<>(all);" + byScore + writing.arg("k + \" \" + was.equals(all)");
        Class group;
        group.add("right.java", perTeam(byScore, isFalling));
        group.mark(projectOf(perTeam("", isFalling), "a,x,30\nb,x,10\nc,x,50\nd,x,20\ne,x,40\n"));
        VERIFY_VERDICTS(group);
    }

    void aSurveyStopsWhenEveryOrderGivesNewLines()
    {
        std::mt19937 chance(13);
        const AnswerKey key = answerKeyOf(projectOf(runningTotal(), teamRows(5000, 50, chance)));
        QCOMPARE_LT(key.data.front().tieEffects.front().seen.size(), 30U);
    }

    void aSolutionOfTheOldApiKeepsItsGroups()
    {
        const Job job = projectCase("stage4-old-api");
        const AnswerKey key = answerKeyOf(job);
        Project project(*key.data.front().solution.project, Cancellation());
        const SolutionRunner runner{&project, key.output};
        QCOMPARE(linesOf(runner.run(key.data.front().solution, Reordering()).results),
                 linesOf(runner.run(key.data.front().solution).results));
    }

    void aNameInTheTopMayAlsoHaveALowerScore()
    {
        QString rows;
        for (int row = 0; row < 60; ++row)
            rows += QString("n%1,x,%2\n").arg(row % 30).arg(row < 30 ? 10 : 90);
        const QString top = byScore + "for (int i = 0; i < 3; i++)" + writing.arg("i + 1 + \" \" + all.get(i)");
        Class group;
        for (int seed = 0; seed < 3; ++seed)
            group.add(QString("right-%1.java").arg(seed), perTeam(shuffledBy(seed), top));
        group.mark(projectOf(perTeam("", top), rows));
        VERIFY_VERDICTS(group);
    }

    void rowsOfOneNameAreToldApartByTheirTotals()
    {
        QString rows;
        for (int row = 0; row < 30; ++row)
            rows += QString("n%1,x,%2\n").arg(row % 20).arg(10 + row);
        const QString totals = "for (String s : all)" + writing.arg(name + " + \" \" + (n += " + score + ")");
        Class group;
        for (int seed = 0; seed < 3; ++seed)
            group.add(QString("right-%1.java").arg(seed), perTeam(shuffledBy(seed), totals));
        group.mark(projectOf(perTeam("", totals), rows));
        VERIFY_VERDICTS(group);
    }

    void exactlyTheRunningTotalsOfOneOrderAreRight()
    {
        std::mt19937 chance(4);
        for (int round = 0; round < 6; round += 2) {
            const QString text = teamRows(6 + 4 * round, 2, chance);
            const AnswerKey key = answerKeyOf(projectOf(runningTotal(), text));
            Project project(*key.data.front().solution.project, Cancellation());
            QStringList rows = text.split('\n', Qt::SkipEmptyParts);
            const auto teamOf = [](const QString &row) { return row.section(',', 1, 1); };
            const auto totals = [&] {
                QStringList lines;
                QHash<QString, int> sums;
                for (const QString &row : rows)
                    lines += row + ' ' + QString::number(sums[teamOf(row)] += row.section(',', 2).toInt());
                return lines;
            };
            const auto someOrder = [&] {
                std::shuffle(rows.begin(), rows.end(), chance);
                std::ranges::stable_sort(rows, std::less(), teamOf);
                return totals();
            };
            for (int attempt = 0; attempt < 6; ++attempt) {
                QStringList lines = someOrder();
                if (attempt % 2 == 1) {
                    const qsizetype place = chance() % lines.size();
                    lines[place] = someOrder()[place];
                }
                QStringList named;
                for (const QString &line : lines)
                    named += line.section(' ', 0, 0);
                const QStringList all = std::exchange(rows, named);
                const bool isOneOrder = std::ranges::is_permutation(all, named) && totals() == lines;
                rows = all;
                bool isSettled = false;
                QCOMPARE(isRightOutput(key, project, lines, isSettled), isOneOrder);
                QVERIFY2(isSettled, qPrintable(lines.join('\n')));
            }
        }
    }

    void tiesOfAnEarlierJobOrOfACombinerAreFree()
    {
        const QString best = byScore + "c.write(k, new Text(all.get(0)));";
        const auto chained = [](QByteArray java) {
            return java.replace(
                "job.setOutputValueClass(Text.class);",
                "job.setOutputValueClass(Text.class); job.setCombinerClass(R.class);"
                " FileOutputFormat.setOutputPath(job, new Path(\"middle\")); job.waitForCompletion(true);"
                " job = Job.getInstance(); "
                "job.setInputFormatClass(org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat.class);"
                " job.setOutputKeyClass(Text.class); FileInputFormat.addInputPath(job, new Path(\"middle\"));"
                " FileOutputFormat.setOutputPath(job, new Path(args[1]));");
        };
        std::mt19937 chance(5);
        Class group;
        for (int seed = 0; seed < 3; ++seed)
            group.add(QString("right-%1.java").arg(seed), chained(perTeam(shuffledBy(seed), best)));
        group.add("worst.java", chained(perTeam("", QString(best).replace("get(0)", "get(all.size() - 1)"))));
        group.mark(projectOf(chained(perTeam("", best)), teamRows(60, 4, chance)));
        VERIFY_VERDICTS(group);
    }

    void whatCannotBeSettledIsLeftToTheTeacher()
    {
        const QString code = writing.arg("k + \" \" + all.hashCode()");
        std::mt19937 chance(6);
        const Job few = projectOf(perTeam("", code), teamRows(8, 2, chance));
        Class group;
        group.add("right.java", perTeam(shuffledBy(1), code));
        group.add("wrong.java", perTeam("all.remove(0);", code));
        group.mark(few);
        VERIFY_VERDICTS(group);

        Job many = projectOf(perTeam("", code), teamRows(12, 1, chance));
        group.mark(many);
        for (const Mark &mark : std::as_const(group.marks)) {
            QVERIFY(!mark.passed && mark.needsCheck());
            VERIFY_CONTAINS(mark.differenceText(), "Check this one yourself");
        }

        many.assignment.emplace().hidden = {{"one", {}, "n1,t1,10\n"}};
        group.mark(many);
        QVERIFY(group.marks["right"].needsCheck());
        QVERIFY(!group.marks["wrong"].needsCheck() && group.marks["wrong"].hiddenData == "one");

        saveMarks({group.marks["right"]}, MarksFormat::Csv, StagedOutput({group.path("marks.csv")}));
        VERIFY_CONTAINS(readFile(group.path("marks.csv")), "right,check,");
    }
};

QTEST_GUILESS_MAIN(TieSearchTest)
#include "tie_search_test.moc"
