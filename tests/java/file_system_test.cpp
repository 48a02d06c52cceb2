#include "core/base/error.h"
#include "core/base/literals.h"
#include "core/java/files/file_system.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

#include <random>

#include <fstream>

using namespace shufflescope;
using namespace shufflescope::java;

namespace {

void writeOnDisk(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(bytes);
}

QMap<QString, QByteArray> filesOnDisk(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        QFile file(each.next());
        if (file.open(QFile::ReadOnly))
            files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    }
    return files;
}

QString described(const std::vector<FileSystem::Entry> &entries)
{
    QStringList parts;
    for (const FileSystem::Entry &entry : entries)
        parts += entry.path + u'=' + QString::fromUtf8(entry.file->readAll());
    return parts.join(u' ');
}

QString errorOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.message.text();
    }
    return u"no error"_s;
}

} // namespace

class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void pathsAreNormalised_data()
    {
        QTest::addColumn<QString>("normal");
        const std::pair<const char *, const char *> cases[] = {
            {"in", "/user/student/in"},
            {"./in/", "/user/student/in"},
            {"../x", "/user/x"},
            {"/../../etc", "/etc"},
            {"d:\\input\\flow.txt", "/d/input/flow.txt"},
            {"D:/in", "/d/in"},
            {"d:\\", "/d"},
            {"/x/../E:/in", "/e/in"},
            {"file:///D:/in", "/d/in"},
            {"file:/in", "/in"},
            {"file:d:/in", "/d/in"},
            {"file://d:/in", "/d/in"},
            {"hdfs://hdp01:9000/data//input", "/data/input"},
            {"hdfs://hdp01:9000", "/"},
            {"hdfs:/in", "/in"},
            {"12:30", "/user/student/12:30"},
            {"log/a:/b", "/user/student/log/a:/b"},
        };
        for (const auto &[path, normal] : cases)
            QTest::newRow(path) << QString::fromUtf8(normal);
    }
    void pathsAreNormalised()
    {
        QFETCH(QString, normal);
        QCOMPARE(FileSystem::normalPath(QString::fromUtf8(QTest::currentDataTag())), normal);
        QCOMPARE(FileSystem::normalPath(normal), normal);
    }

    void boundFilesNeverChange()
    {
        const QTemporaryDir disk;
        for (const char *name : {"a", "b", "c", "d", "deep/e"})
            writeOnDisk(disk.filePath(QString::fromUtf8(name)), name);
        const auto before = filesOnDisk(disk.path());
        FileSystem files;
        files.bind(u"/in"_s, disk.path());
        QCOMPARE(files.find(u"/in/a"_s)->boundPath(), QFileInfo(disk.filePath(u"a"_s)).canonicalFilePath());
        QCOMPARE(described(files.filesLeft()), u""_s);

        files.find(u"/in/a"_s)->append("+");
        files.create(u"/in/b"_s)->append("new");
        QVERIFY(files.remove(u"/in/c"_s));
        QVERIFY(files.move(u"/in/deep"_s, u"/moved"_s));
        QCOMPARE(described(files.filesUnder(u"/in"_s)), u"a=a+ b=new d=d"_s);
        QCOMPARE(described(files.filesLeft()), u"/in/a=a+ /in/b=new /moved/e=deep/e"_s);
        QVERIFY(files.remove(u"/in"_s));
        QVERIFY(!files.remove(u"/"_s));
        QCOMPARE(filesOnDisk(disk.path()), before);
    }

    void nothingOutsideABoundFolderIsSeen()
    {
        const QTemporaryDir disk;
        writeOnDisk(disk.filePath(u"data-private/secret"_s), "secret");
        writeOnDisk(disk.filePath(u"data/rows"_s), "rows");
        FileSystem files;
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(disk.filePath(u"data-private/secret"_s), disk.filePath(u"data/out"_s)));
        QVERIFY(QFile::link(disk.filePath(u"data-private"_s), disk.filePath(u"data/folder"_s)));
        QVERIFY(QFile::link(disk.filePath(u"data"_s), disk.filePath(u"data/circle"_s)));
        QVERIFY(QFile::link(disk.filePath(u"data/rows"_s), disk.filePath(u"data/same"_s)));
#else
        writeOnDisk(disk.filePath(u"data/same"_s), "rows");
#endif
        files.bind(u"/data"_s, disk.filePath(u"data"_s));
#ifndef Q_OS_WIN
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = files.find(u"/data/out"_s)->readAll());
#endif
        QCOMPARE(files.find(u"/data/same"_s)->readAll(), "rows");
        QVERIFY(!files.find(u"/data/folder"_s) && !files.find(u"/data/circle"_s));
        QVERIFY(!files.find(u"/data/../data-private/secret"_s));
        QVERIFY(!files.find(disk.filePath(u"data-private/secret"_s)));
    }

#ifdef Q_OS_LINUX
    void aNameThatIsNotUtf8IsRefusedAndNotSkipped()
    {
        const QTemporaryDir disk;
        std::ofstream(disk.path().toStdString() + "/\xB3\xC9.txt") << "rows";
        FileSystem files;
        files.bind(u"/data"_s, disk.path());
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = files.find(u"/data/%B3%C9.txt"_s)->readAll());
    }
#endif

    void boundFoldersMerge()
    {
        const QTemporaryDir disk;
        writeOnDisk(disk.filePath(u"in/a"_s), "a");
        FileSystem files;
        files.bindBytes(u"in/typed"_s, "typed");
        files.bind(u"."_s, disk.path());
        QCOMPARE(described(files.filesUnder(u"in"_s)), u"a=a typed=typed"_s);
        QVERIFY(errorOf([&] { files.bindBytes(u"in/a/b"_s, {}); }).contains(u"in its way"));
        QVERIFY(errorOf([&] { files.bind(u"x"_s, disk.filePath(u"absent"_s)); }).contains(u"no such file"));
    }

    void theHostIsAskedForWhatIsMissing()
    {
        QStringList asked;
        FileSystem files({.missing = [&](const QString &path, Need need) {
            asked += files.spellingOf(path);
            if (need == Need::JobInput)
                files.bindBytes(path, "rows");
        }});
        files.noteSpelling(u"d:\\input"_s);
        QVERIFY(!files.find(u"/unasked"_s));
        QVERIFY(!files.find(u"/out"_s, Need::Test));
        QCOMPARE(files.find(u"/d/input"_s, Need::JobInput)->readAll(), "rows");
        QVERIFY(!files.find(u"/d/input/below"_s, Need::JobInput));
        files.remove(u"/d"_s);
        QVERIFY(!files.find(u"/d/input"_s, Need::JobInput));
        QCOMPARE(asked, (QStringList{u"/out"_s, u"d:\\input"_s}));
    }

    void outputCanBeFollowed()
    {
        FileSystem files;
        files.create(u"tmp/part-r-00000"_s)->append("sum");
        const auto folder = files.find(u"tmp"_s);
        const auto output = files.filesUnder(u"tmp"_s);
        QVERIFY(!files.move(u"tmp"_s, u"tmp/inside"_s));
        QVERIFY(files.move(u"tmp"_s, u"/final/out"_s));
        QCOMPARE(files.pathOf(*folder), u"/final/out"_s);
        files.remove(u"/final"_s);
        QVERIFY(!files.pathOf(*folder));
        QCOMPARE(described(output), u"part-r-00000=sum"_s);
    }

    void anAliasStandsForItsTarget()
    {
        FileSystem files;
        files.bindBytes(u"/cache/stop.txt"_s, "the");
        files.alias(u"words"_s, u"/cache"_s);
        QCOMPARE(files.find(u"./words/stop.txt"_s)->readAll(), "the");
        QVERIFY(files.remove(u"words"_s));
        QVERIFY(!files.find(u"words"_s));
        QVERIFY(files.find(u"/cache"_s));
    }

    void largeFilesGoToTheScratchFolder()
    {
        const QTemporaryDir scratch;
        FileSystem files({.scratchFolder = [&] { return scratch.path(); }, .limits = {.memoryBytes = 1000}});
        files.create(u"small"_s)->append("small");
        QVERIFY(filesOnDisk(scratch.path()).isEmpty());

        // More files than are kept open, changed at random beside plain copies.
        std::mt19937 random(1);
        std::vector<QByteArray> copies(40);
        for (int round = 0; round < 2000; ++round) {
            const size_t which = random() % copies.size();
            const QString path = u"../../../escape-%1"_s.arg(which);
            const auto file = files.find(path) ? files.find(path) : files.create(path);
            QByteArray &copy = copies[which];
            const qsizetype at = random() % 200;
            if (random() % 5 == 0) {
                file->resize(at);
                copy.resize(at, '\0');
            } else {
                const QByteArray bytes = QByteArray::number(round);
                file->write(at, bytes);
                copy.resize(std::max(copy.size(), at + bytes.size()), '\0');
                copy.replace(at, bytes.size(), bytes);
            }
            QCOMPARE(file->readAll(), copy);
        }
        const QStringList names = filesOnDisk(scratch.path()).keys();
        QVERIFY(names.size() > 32);
        QVERIFY(std::ranges::all_of(names, [](const QString &name) { return name.toInt() > 0; }));
        for (const QString &name : files.list(u"/"_s))
            files.remove(u'/' + name);
        QVERIFY(filesOnDisk(scratch.path()).isEmpty());
    }

    void limitsStopEndlessOutput()
    {
        FileSystem files({.limits = {.bytes = 2 << 20, .files = 10, .openStreams = 3}});
        const auto file = files.create(u"endless"_s);
        file->resize(2 << 20);
        QVERIFY(errorOf([&] { file->append("x"); }).contains(u"more than 2 MB"));
        file->resize(0);
        QVERIFY(errorOf([&] { file->write(std::numeric_limits<qint64>::max(), "x"); }).contains(u"more than 2 MB"));
        file->append("room again");

        QVERIFY(errorOf([&] { files.makeFolders(u"a/"_s.repeated(10)); }).contains(u"more than 10 files"));
        files.remove(u"a"_s);
        QVERIFY(files.makeFolders(u"a/"_s.repeated(9)));

        for (int round = 0; round < 3; ++round) {
            files.close(files.open(file));
            files.open(file);
        }
        QVERIFY(errorOf([&] { files.open(file); }).contains(u"without closing"));
    }

    void oddNamesAndDeepTreesAreRefused()
    {
        FileSystem files;
        QVERIFY(!files.create(u"a"_s + QChar(QChar::Null)));
        QVERIFY(!files.create(u"n"_s.repeated(256)));
        QVERIFY(!files.makeFolders(u"/a"_s.repeated(201)));
        QVERIFY(files.makeFolders(u"/a"_s.repeated(150)));
        QVERIFY(!files.move(u"/a"_s, u"/b"_s.repeated(150)));
        QVERIFY(files.find(u"/a"_s));
    }

    void aFileThatShrinksOnDiskIsAnError()
    {
        const QTemporaryDir disk;
        writeOnDisk(disk.filePath(u"rows"_s), "one two");
        FileSystem files;
        files.bind(u"rows"_s, disk.filePath(u"rows"_s));
        writeOnDisk(disk.filePath(u"rows"_s), "one");
        QVERIFY(errorOf([&] { std::ignore = files.find(u"rows"_s)->readAll(); }).contains(u"was changed"));
    }

    void aGzipBombIsStopped()
    {
        ZlibStreams streams(1 << 20);
        std::vector<char> zeros(4 << 20);
        std::vector<char> packed(1 << 16);
        const int packer = streams.open(ZlibStreams::Format::JavaGzip, true);
        packed.resize(static_cast<size_t>(streams.run(packer, zeros, packed, ZlibStreams::Flush::Finish).made));
        const int unpacker = streams.open(ZlibStreams::Format::JavaGzip, false);
        QVERIFY(errorOf([&] {
                    streams.run(unpacker, packed, zeros, ZlibStreams::Flush::None);
                }).contains(u"unpacked to more than 4 MB"));
    }
};

QTEST_GUILESS_MAIN(FileSystemTest)
#include "file_system_test.moc"
