// Lets a test under Wine call a tool of the Linux machine. Copied to ffmpeg.exe, this runs ffmpeg, and so on.
//
// Wine can start a Linux program, but cannot give it a Windows pipe or tell QProcess when it ends. So this program
// waits for it, hands its streams on through files, and spells the paths among its arguments as Linux does.

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstdio>
#include <vector>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

template <typename Function> Function *wineFunction(const wchar_t *library, const char *name)
{
    return reinterpret_cast<Function *>(reinterpret_cast<void *>(GetProcAddress(GetModuleHandleW(library), name)));
}

QByteArray linuxPath(const QString &path)
{
    const auto convert = wineFunction<char *(const wchar_t *)>(L"kernel32", "wine_get_unix_file_name");
    return convert(QDir::toNativeSeparators(path).toStdWString().c_str());
}

QByteArray linuxArgument(const QString &argument)
{
    static const QRegularExpression withPath(R"(\A(file:|-D\w+=)?([A-Z]:[/\\].*))");
    const QRegularExpressionMatch match = withPath.match(argument);
    return match.hasMatch() ? match.captured(1).toUtf8() + linuxPath(match.captured(2)) : argument.toUtf8();
}

bool copy(QFile &from, QFile &to)
{
    for (QByteArray block = from.read(1 << 16); !block.isEmpty(); block = from.read(1 << 16)) {
        if (to.write(block) != block.size())
            return false;
    }
    return to.flush();
}

bool relay(FILE *stream, const QString &path)
{
    const bool isInput = stream == stdin;
    _setmode(fileno(stream), _O_BINARY);
    QFile pipe;
    QFile file(path);
    return pipe.open(stream, isInput ? QFile::ReadOnly : QFile::WriteOnly) &&
           file.open(isInput ? QFile::WriteOnly : QFile::ReadOnly) && (isInput ? copy(pipe, file) : copy(file, pipe));
}

} // namespace

int main(int argc, char *argv[])
{
    constexpr int cannotRun = 127;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    // ffmpeg is killed when a render is cancelled, so these files must not lie where a test looks for leftovers.
    const QTemporaryDir streams(qEnvironmentVariable("LOCALAPPDATA") + "/host-tool");
    if (arguments.contains("pipe:0") && !relay(stdin, streams.filePath("in")))
        return cannotRun;

    QByteArrayList command = {
        "/bin/sh",
        "-c",
        R"(cd "$1"; shift; touch "$0/in"; PATH=/usr/bin:/bin; "$@" <"$0/in" >"$0/out" 2>"$0/err")",
        linuxPath(streams.path()),
        linuxPath(QDir::currentPath()),
        QFileInfo(QCoreApplication::applicationFilePath()).baseName().toUtf8()};
    for (const QString &argument : arguments)
        command += linuxArgument(argument);
    std::vector<char *> pointers;
    for (QByteArray &word : command)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const int status = wineFunction<int(char **, int)>(L"ntdll", "__wine_unix_spawnvp")(pointers.data(), 1);
    return relay(stdout, streams.filePath("out")) && relay(stderr, streams.filePath("err")) ? status : cannotRun;
}
