// A project that nobody watches reads, decodes and writes its records by a shorter way. Nothing that it can see may
// differ.

#include "tests/core/support/project_runs.h"
#include "tests/core/support/small_programs.h"

#include <QTest>

#include <random>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

/// More than one buffer of the reader, with empty lines and every kind of line end.
QString manyLines()
{
    std::mt19937 dice(1);
    QString text;
    while (text.size() < 100'000) {
        text +=
            QString(static_cast<qsizetype>(dice() % 40), QChar(dice() % 9 == 0 ? u'中' : char16_t('a' + dice() % 26)));
        text += std::array{"\n", "\r\n", "\r"}.at(dice() % 3);
    }
    return text + "end";
}

QString whatHappened(const ProjectRun &run)
{
    const std::optional<Error> failure = run.result.firstFailure();
    return QString::fromUtf8(outputOf(run.result.jobs.at(0))) + run.printed +
           (failure ? QString("line %1: ").arg(failure->input.line) + failure->records.join(' ') : "");
}

} // namespace

class ProjectShortCutsTest : public QObject {
    Q_OBJECT

private slots:
    void givesWhatAWatchedRunGives_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<bool>("fails");
        const QString copy = "c.write(at, line);";
        const QString set = "job.getConfiguration().set";
        QTest::newRow("a copy") << copy << "" << false;
        QTest::newRow("many splits") << copy << "FileInputFormat.setMaxInputSplitSize(job, 7001);" << false;
        QTest::newRow("a longest line") << copy << set + R"(("mapreduce.input.linerecordreader.line.maxlength", "20");)"
                                        << false;
        QTest::newRow("a delimiter") << copy << set + R"(("textinputformat.record.delimiter", "\r\n");)" << false;
        QTest::newRow("the mapper changes its row") << copy + "at.set(-1); line.set(\"x\");"
                                                    << "" << false;
        QTest::newRow("the mapper reads on") << copy + "if (c.nextKeyValue()) c.write(c.getCurrentKey(), null);"
                                             << "" << false;
        QTest::newRow("counters and progress")
            << "c.write(c.getCounter(TaskCounter.MAP_INPUT_RECORDS).getValue(), "
               "c.getCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue() + \" \" + c.getProgress());"
            << "" << false;
        QTest::newRow("missing sides")
            << "c.write(null, line); c.write(NullWritable.get(), null); c.write(new IntWritable(-7), null);"
            << "" << false;
        QTest::newRow("a toString that throws") << "try { c.write(line, new Object() { public String toString() { "
                                                   "return w[0].substring(9); } }); } catch (RuntimeException e) {}"
                                                << "" << false;
        QTest::newRow("a failing row") << "if (at.get() > 70000) { line.clear(); throw new IOException(); }"
                                       << "" << true;
    }

    void givesWhatAWatchedRunGives()
    {
        QFETCH(const QString, map);
        QFETCH(const QString, setUp);
        const ProjectSpec spec =
            smallProject(mapper("Object", "Object", map),
                         "job.setMapperClass(M.class); job.setNumReduceTasks(0);" + setUp, manyLines());
        const ProjectRun quick = runProject(spec);
        QCOMPARE(quick.result.jobs.size(), 1);
        QTEST(quick.result.firstFailure().has_value(), "fails");
        QVERIFY(!whatHappened(quick).isEmpty());
        QCOMPARE(whatHappened(quick), whatHappened(runProject(spec, {}, true)));
    }

    void decodesRecordsAsReadFieldsWould_data()
    {
        QTest::addColumn<QString>("members");
        const auto bean = [](const QString &reduce) {
            return beanJob("Text t = new Text(); Integer n; double d;", "t.write(o); o.writeInt(n); o.writeDouble(d);",
                           "t.readFields(i); n = i.readInt(); d = i.readDouble();",
                           "v.t.set(w[1]); v.n = 20 * Integer.parseInt(w[1]); v.d = -v.n;",
                           "new String(t.getBytes()) + n + d") +
                   reducer("Text", "V", reduce);
        };
        QTest::newRow("spare bytes") << bean("for (V v : vs) c.write(new String(k.getBytes()), v);");
        QTest::newRow("boxes") << bean("for (V v : vs) c.write(k, v.n == Integer.valueOf(v.n.intValue()));");
        QTest::newRow("a part is replaced") << bean("for (V v : vs) { c.write(k, v); v.t = new Text() {}; }");
        QTest::newRow("a part is taken away") << bean("for (V v : vs) { System.out.println(v); v.t = null; }");
    }

    void decodesRecordsAsReadFieldsWould()
    {
        QFETCH(const QString, members);
        const ProjectSpec spec = smallProject(members, reduced, rows + "bumblebee 100\ncat 1\n");
        const ProjectRun quick = runProject(spec);
        QCOMPARE(quick.result.jobs.size(), 1);
        QVERIFY(!whatHappened(quick).isEmpty());
        QCOMPARE(whatHappened(quick), whatHappened(runProject(spec, {}, true)));
    }
};

QTEST_GUILESS_MAIN(ProjectShortCutsTest)
#include "project_short_cuts_test.moc"
