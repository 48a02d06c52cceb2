#include "app/cli/terminal.h"

#include "core/base/literals.h"

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shufflescope::cli {
namespace {

bool write(std::FILE *stream, const QString &text)
{
    const QByteArray bytes = text.toLocal8Bit();
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void printResult(const QString &text)
{
    if (!write(stdout, text + u'\n'))
        throw Error(Error::Kind::Storage, Message("CommandLine", "Standard output cannot be written."));
}

void printMessage(const QString &text)
{
    write(stderr, text + u'\n');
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

JobOptions ProgressBar::runOptions(const Cancellation &cancellation)
{
    JobOptions options;
    options.cancellation = cancellation;
    options.progress = [this](const Progress &progress) {
        const auto percent = [](double part) { return static_cast<int>(100 * part); };
        show((progress.ofMaps + progress.ofReducers) / 2,
             u"map %1% reduce %2%"_s.arg(percent(progress.ofMaps)).arg(percent(progress.ofReducers)));
    };
    options.console = [this](CodePlace /*place*/, const QString &line) {
        wipe();
        printMessage(line);
    };
    return options;
}

} // namespace shufflescope::cli
