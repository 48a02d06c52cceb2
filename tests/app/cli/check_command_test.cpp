#include "tests/core/support/files.h"
#include "tests/core/support/lesson_example.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope::test;

namespace {

struct Checked {
    int status = -1;
    QString output;
    QString messages;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

Checked check(const QString &job, const QStringList &options = {})
{
    QProcess process;
    process.start(SHUFFLESCOPE_CLI, QStringList{"check", job, "--language", "en"} + options);
    process.waitForFinished(120'000);
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString jobIn(const QString &folder)
{
    return sourcePath("tests/" + folder + "/job.toml");
}

} // namespace

class CheckCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A job on a header and the numbers from 0 to 4999. `rest` goes on in the [map] table.
    [[nodiscard]] QString countingJob(const QByteArray &rest) const
    {
        QByteArray rows = "n\n";
        for (int i = 0; i < 5000; ++i)
            rows += QByteArray::number(i) + '\n';
        writeFile(m_folder.filePath("numbers.txt"), rows);
        return writeFile(m_folder.filePath("job.toml"), "format = 1\n[input]\nfiles = ['numbers.txt']\ncolumns = ['n: "
                                                        "int']\n[map]\nkey = ['n: int']\n" +
                                                            rest);
    }

private slots:
    void printsAList()
    {
        const QJsonObject found = check(jobIn("conformance/mistake-text-numbers"), {"--json"}).json()[0].toObject();
        QCOMPARE(found["id"].toString(), "numbers-sorted-as-text");
        QVERIFY(found["message"].toString().contains("1000 comes before 19"));
        QCOMPARE(found["records"][0]["line"].toInt(), 7);
        QVERIFY(found["step"].toInt() > 0);
        QCOMPARE(found["sampled"], false);

        for (const auto &[name, status] : {std::pair("course-word-count", 0), std::pair("error-division-by-zero", 1)}) {
            const Checked checked = check(jobIn(QString("conformance/") + name), {"--json"});
            QCOMPARE(checked.status, status);
            QCOMPARE(checked.json(), QJsonDocument(QJsonArray()));
        }
    }

    void printsAFixAsADiff()
    {
        const QString job = jobIn("projects/mistake-negative-partition");
        const QString diff = check(job, {"--json"}).json()[0]["diff"].toString();
        QVERIFY2(diff.startsWith("--- ") && diff.contains("return (room.toString().hashCode() & Integer.MAX_VALUE) %"),
                 qPrintable(diff));
        QVERIFY(check(job).output.remove('\r').contains(diff));
    }

    void skewIsANoteAndNoFinding()
    {
        const QString job = countingJob("java = 'emit(n < 4500 ? 0 : n);'\n[partition]\nreducers = 3\nby = ['n']\n");
        const QJsonDocument report = check(job, {"--json-report"}).json();
        QCOMPARE(report["findings"], QJsonArray());
        QCOMPARE(report["notes"][0]["id"], "skew");
        QVERIFY(check(job).output.contains("alone has 4500."));
    }

    void findsEachFault_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("text-numbers-leading-zero") << "numbers-sorted-as-text";
        QTest::newRow("text-numbers-money") << "numbers-sorted-as-text";
        QTest::newRow("text-numbers-one-empty") << "numbers-sorted-as-text";
        QTest::newRow("late-split-group") << "group-split-across-reducers";
        QTest::newRow("late-combiner") << "combiner-changes-result";
    }

    void findsEachFault()
    {
        QFETCH(QString, id);
        const Checked checked = check(jobIn(QString("faults/checks/") + QTest::currentDataTag()), {"--json"});
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.json().array().size(), 1);
        QCOMPARE(checked.json()[0]["id"].toString(), id);
    }

    void namesTheRowsOfALateFinding()
    {
        const QString job = jobIn("faults/checks/late-combiner");
        const QJsonObject found = check(job, {"--json"}).json()[0].toObject();
        QVERIFY(!found.contains("step"));
        QVERIFY(found["records"][1]["file"].toString().endsWith("d.txt"));
        QCOMPARE(found["records"][1]["line"].toInt(), 2001);
        QVERIFY(check(job).output.contains("(s0, 80) is from line 2001 of d.txt."));
    }

    void meetsLateErrors()
    {
        const Checked badRow = check(jobIn("faults/checks/late-bad-row"));
        QCOMPARE(badRow.status, 2);
        QVERIFY2(badRow.messages.contains("d.txt, line 2501"), qPrintable(badRow.messages));

        const Checked failing = check(countingJob("java = 'emit(n / (n - 4321));'"));
        QCOMPARE(failing.status, 1);
        QCOMPARE(failing.output, "");
        QVERIFY2(failing.messages.contains("line 4323 of") && failing.messages.contains("numbers.txt"),
                 qPrintable(failing.messages));
    }

    void saysWhatWasSkippedOrSampled()
    {
        const Checked whole = check(countingJob(""));
        QCOMPARE(whole.output.trimmed(), "No findings.");
        QVERIFY2(whole.messages.contains("header"), qPrintable(whole.messages));

        const QString job = countingJob("[sort]\njava = 'public int compareTo(Key o) { return n - o.n; }'");
        QVERIFY(check(job).output.contains("used only a sample"));
        const Checked list = check(job, {"--json"});
        QCOMPARE(list.json(), QJsonDocument(QJsonArray()));
        QVERIFY(list.messages.contains("sample"));
        const QJsonDocument report = check(job, {"--json-report"}).json();
        QCOMPARE(report["sampled"], true);
        QCOMPARE(report["unchecked"].toArray().size(), 1);
        QCOMPARE(report["skipped"].toArray().size(), 1);

        const QString overflowing = countingJob("java = 'emit(n == 4999 ? -2147483000 : n);'\n[sort]\n"
                                                "java = 'public int compareTo(Key o) { return n - o.n; }'");
        QCOMPARE(check(overflowing, {"--json"}).json()[0]["sampled"], true);
    }

    void triesALessonAsTheWindowDoes()
    {
        const QString path = m_folder.filePath("lesson.toml");
        QCOMPARE(check(writeFile(path, documentedLesson())).status, 0);
        const Checked faulty =
            check(writeFile(path, documentedLesson() + "\n[[lesson.page]]\ntext = 'Watch.'\nfollow = 'nobody'\n"));
        QCOMPARE(faulty.status, 2);
        QVERIFY2(faulty.messages.contains("No record has the key"), qPrintable(faulty.messages));
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "check_command_test.moc"
