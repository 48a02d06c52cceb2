#include "app/cli/terminal.h"

#include "core/base/literals.h"

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shufflescope::cli {
namespace {

/// Files and pipes get UTF-8 with LF on every system.
bool write(std::FILE *stream, const QByteArray &bytes)
{
#ifdef Q_OS_WIN
    // A console has a code page of its own, and shows all characters only when it is given UTF-16.
    if (isatty(fileno(stream)) != 0) {
        const QString text = QString::fromUtf8(bytes);
        const auto size = static_cast<unsigned>(2 * text.size());
        _setmode(fileno(stream), _O_U16TEXT);
        return _write(fileno(stream), text.utf16(), size) >= 0;
    }
    _setmode(fileno(stream), _O_BINARY);
#endif
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

bool write(std::FILE *stream, const QString &text)
{
    return write(stream, text.toUtf8());
}

Error cannotPrint()
{
    return {Error::Kind::Storage, Message("CommandLine", "Standard output cannot be written.")};
}

} // namespace

void printResult(const QString &text)
{
    if (!write(stdout, text + u'\n'))
        throw cannotPrint();
}

void printMessage(const QString &text)
{
    write(stderr, text + u'\n');
}

void printNotesOn(const ProjectResult &result)
{
    for (const Message &note : result.notes)
        printMessage(note.text());
    printMissingPaths(result.missingPaths);
}

void printMissingPaths(std::span<const PathQuestion> paths)
{
    for (const PathQuestion &missing : paths) {
        printMessage(Message("CommandLine", "%1 reads %2, and no file was given for that path. Use --input for the "
                                            "first job's input, or [project.files] in a job file for any path.")
                         .arg(missing.driver)
                         .arg(missing.path)
                         .text());
    }
}

ProgressBar::ProgressBar() : m_isOnTerminal(isatty(fileno(stderr)) != 0)
{
    m_sinceShown.start();
}

ProgressBar::~ProgressBar()
{
    wipe();
}

void ProgressBar::show(double done, const QString &label)
{
    constexpr int millisecondsBetweenUpdates = 100;
    constexpr int width = 30;
    if (!m_isOnTerminal || !m_sinceShown.hasExpired(millisecondsBetweenUpdates))
        return;
    m_sinceShown.restart();
    const QString filled(std::clamp(qRound(done * width), 0, width), u'#');
    const QString line = u"[%1] %2"_s.arg(filled.leftJustified(width, u'.'), label);
    write(stderr, u'\r' + line.leftJustified(m_shownLength));
    m_shownLength = line.size();
}

void ProgressBar::wipe()
{
    // Twice the length covers a label of wide characters too.
    constexpr qsizetype narrowestTerminal = 79;
    if (m_shownLength > 0)
        write(stderr, u'\r' + QString(std::min(2 * m_shownLength, narrowestTerminal), u' ') + u'\r');
    m_shownLength = 0;
}

void ProgressBar::showRun(const Progress &progress, const QString &prefix)
{
    const auto percent = [](double part) { return static_cast<int>(100 * part); };
    show((progress.ofMaps + progress.ofReducers) / 2,
         prefix + u"map %1% reduce %2%"_s.arg(percent(progress.ofMaps)).arg(percent(progress.ofReducers)));
}

ProjectOptions ProgressBar::projectOptions(const Cancellation &cancellation, ProgramOutput output)
{
    ProjectOptions options;
    options.cancellation = cancellation;
    options.progress = [this](const SubmittedJob &job, const Progress &progress) {
        showRun(progress, u"job %1: "_s.arg(job.number + 1));
    };
    options.console = [this, output](QStringView text, bool isError) {
        wipe();
        const QByteArray bytes = m_encoders.at(isError ? 1 : 0).encode(text);
        if (isError || output == ProgramOutput::ToStandardError)
            write(stderr, bytes);
        else if (!write(stdout, bytes))
            throw cannotPrint();
    };
    return options;
}

JobOptions ProgressBar::runOptions(const Cancellation &cancellation)
{
    JobOptions options;
    options.cancellation = cancellation;
    options.progress = [this](const Progress &progress) { showRun(progress, {}); };
    options.console = [this](CodePlace /*place*/, const QString &line) {
        wipe();
        printMessage(line);
    };
    return options;
}

} // namespace shufflescope::cli
