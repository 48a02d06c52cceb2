#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/lesson/job_parts.h"
#include "core/trace/comparison.h"
#include "tests/core/support/files.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QString somewhere = "/jobs/job.toml";

const QByteArray commented = R"(# Marks by class

# Second paragraph
format = 1  # the first

# Where it comes from
[input]  # 输入
files = ["a#b.txt"]  # not the # in the name
# One a cell
columns = [
    # the room
    "room: String",  # 一班 or 二班
    "_",  # first skipped
    "_",  # second skipped
    "mark: int",
    # "age: int",
]  # four

[map]
key = ["room: String", "mark: int"]
java = '''
// # no comment of TOML's
emit(room, mark);'''  # after the Java

[sort]
# Best first
by = ["room", "mark desc"]  # ties stay

[partition]
reducers = 1  # one file

# Nothing here yet
[shuffle]

# For the class
[lesson]  # in the lesson
title = "A"
# the end
)";

QByteArray savedAgain(const QByteArray &toml)
{
    return jobToToml(parseJob(toml, somewhere), somewhere);
}

} // namespace

class JobSavingTest : public QObject {
    Q_OBJECT

private slots:
    void commentsStayWhereTheyAre() { QCOMPARE(savedAgain(commented), commented); }

    void aCommentFollowsItsItemAndOutlastsItsSetting()
    {
        Job job = parseJob(commented, somewhere);
        job.input.columns = {{"mark", ScalarType::Int}, {"room", ScalarType::Long}};
        job.sort = {};
        job.lesson.clear();
        const QByteArray toml = jobToToml(job, somewhere);
        for (const char *text : {"    # the room\n    \"room: long\",  # 一班 or 二班\n", "    # second skipped\n",
                                 "# Best first\n# ties stay\n", "# For the class\n"})
            QVERIFY2(toml.contains(text), toml.constData());
    }

    void noCommentIsLostWhereverItStands()
    {
        // A comment may stand at each @, and each string holds what looks like one.
        const QByteArrayList layouts = {
            "@format = 1@[map]@'key' = [@'a: int'@,@\"b: Text\",@]@java = '''\n# x\n'''@value = [@]@[ lesson ]@a = "
            "[@1]@"
            "[[lesson.page]]@[input]@text = \"#\\\"#\"@separator = ''@[sort]@[shuffle]@merge_factor = 10@"
            "[partition]@reducers = 3@split_points = [@[@1,@'#']@,@[1, ']']]@",
            "@input . files = [@'a',@'a']@map = { key = [@'a: int'@], java = '#' }@format = 1@group.by = ['a']@"
            "[combine]@java = ''@[reduce]@columns = [@]@"};
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            QByteArray toml;
            QByteArrayList comments;
            for (const QByteArray &piece : layouts[round % 2].split('@')) {
                toml += piece;
                for (int lines = random.bounded(1, 4); lines > 0; --lines) {
                    if (random.bounded(2) == 0) {
                        comments += "it's \"[" + QByteArray::number(comments.size()) + "]";
                        toml += QByteArray(random.bounded(2), ' ') + '#' + comments.back();
                    }
                    toml += '\n';
                }
            }
            const QByteArray saved = savedAgain(toml);
            for (const QByteArray &comment : comments)
                QVERIFY2(saved.count(comment) == 1, (comment + '\n' + toml + "----\n" + saved).constData());
            QVERIFY2(savedAgain(saved) == saved, (saved + "----\n" + savedAgain(saved)).constData());
        }
    }

    void commentsChangeNoMarkAndNoComparison()
    {
        const Job job = parseJob(commented, somewhere);
        Job bare = job;
        bare.comment.clear();
        bare.comments.clear();
        QVERIFY(changedParts(job, bare).empty());
        QVERIFY(changesBetween(job, bare).empty());
    }

    void anInvalidJobIsSavedAndOpensOnlyAsADraft()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("job.toml"), commented);
        Job job = loadJob(path);
        job.sort.by = {{"third"}};
        saveJob(job, path);
        QVERIFY(loadDraft(path) == job);
        try {
            loadJob(path);
            QFAIL("It was not refused");
        } catch (const Error &error) {
            QVERIFY2(error.text().contains("job.toml, line 27: The key has no field"), qPrintable(error.text()));
        }
    }

    void neverReplacesItsInputOrAFileWithOneThatWouldNotOpen()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("job.toml"), commented);
        const QString data = writeFile(folder.filePath("a#b.txt"), "mine");
        Job job = loadJob(path);
        QVERIFY_THROWS_EXCEPTION(Error, saveJob(job, data));
        job.sort.by = {{"three odd words"}};
        QVERIFY_THROWS_EXCEPTION(Error, saveJob(job, path));
        QCOMPARE(readFile(path), commented);
        QCOMPARE(readFile(data), "mine");
    }

    void dataOverTheLimitGoesBesideTheJob()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("big.toml");
        const QString taken = writeFile(folder.filePath("_big-data.txt"), "mine");
        Job job = parseJob(commented, path);
        job.input.files.clear();
        job.input.encoding = "GB18030";
        job.input.text = QString("一班,1,2,90\n").repeated(maxJobFileBytes / 13);

        const QString data = saveJob(job, path);
        QCOMPARE(data, folder.filePath("_big-data-2.txt"));
        QVERIFY(readFile(data) == job.input.text->toUtf8());
        QCOMPARE(loadJob(path).input.files, {data});
        QCOMPARE(loadJob(path).input.encoding, "");
        QCOMPARE(readFile(taken), "mine");

        QCOMPARE(saveJob(job, path), "");
        QCOMPARE(entriesOf(folder.path()).size(), 3);
    }
};

QTEST_GUILESS_MAIN(JobSavingTest)
#include "job_saving_test.moc"
