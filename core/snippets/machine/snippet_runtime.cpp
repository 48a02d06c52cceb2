#include "core/snippets/machine/snippet_runtime.h"

#include "core/base/literals.h"
#include "core/java/step_watcher.h"
#include "core/project/shown_variables.h"
#include "core/snippets/machine/record_object.h"

namespace shufflescope::snippets {
namespace {

constexpr std::int64_t heapBytes = 256 << 20;

/// The ready choices count in BigDecimals, whose own words for this name only a letter.
bool refusesInfinityOrNaN(const QString &exception)
{
    const QString start = u"java.lang.NumberFormatException: Character %1 is neither"_s;
    return exception.startsWith(start.arg(u"I")) || exception.startsWith(start.arg(u"N"));
}

} // namespace

SnippetRuntime::SnippetRuntime(LinkedJob &linked, Console console, Cancellation cancellation, std::any host)
    : m_linked(linked), m_console(std::move(console)),
      m_java(linked.program, {.console = [this](QStringView text, bool) { print(text); },
                              .cancellation = std::move(cancellation),
                              .heapBytes = heapBytes,
                              .services = {std::move(host), &m_files}}),
      m_state(m_java.state())
{
    m_java.allowSteps(stepsPerCall);
}

void SnippetRuntime::configure()
{
    m_isConfigured = true;
    m_java.call(frameworkMethod(m_java, u"configure"_s), {m_linked.sources.job.partition.reducers});
}

void SnippetRuntime::preferFrameOf(const java::Function *own)
{
    for (const java::Frame &frame : std::span(m_state.top + 2, 2)) {
        if (m_returned.function->method->owner->isLibrary && frame.function == own)
            m_returned = frame;
    }
}

int SnippetRuntime::runningLine() const
{
    return java::innermostLine(m_state.frames(), [this](const QString &path) {
        return m_linked.sources.placeOfFile.contains(path) &&
               m_linked.sources.located({path}, m_running).place == m_running;
    });
}

int SnippetRuntime::returnedLine() const
{
    const java::Class *owner = m_returned.function ? m_returned.function->method->owner : nullptr;
    const bool isOwn = owner && owner->file && !owner->isLibrary &&
                       m_linked.sources.located({owner->file->path}, m_returnedFrom).place == m_returnedFrom;
    return isOwn ? m_returned.line() : 0;
}

std::vector<NamedField> SnippetRuntime::returnedVariables()
{
    return shownVariables(m_java, m_returned);
}

void SnippetRuntime::print(QStringView text)
{
    m_java.charge(stepsPerRecord + text.size());
    if (!m_console || m_isSilent)
        return;
    for (qsizetype end = 0; (end = text.indexOf(u'\n')) >= 0; text = text.mid(end + 1))
        m_console(m_running, std::exchange(m_begunLine, {}).append(text.first(end)));
    m_begunLine += text;
}

void SnippetRuntime::rethrowAsError()
{
    try {
        throw;
    } catch (const java::Thrown &thrown) {
        Error error = m_java.errorFor(thrown.exception);
        m_state.stepsAllowed = stepsPerCall;
        if (refusesInfinityOrNaN(error.javaException))
            error.message = Message("Java", "%1\nInfinity and NaN cannot be written in digits.").arg(error.message);
        error.location = m_linked.sources.located(error.location, m_running);
        throw error;
    } catch (const java::Exit &exit) {
        throw Error(Error::Kind::JobFailed,
                    Message("Java", "The code ended its task with System.exit(%1).").arg(exit.status),
                    {.place = m_running});
    } catch (Error &error) {
        if (m_linked.sources.placeOfFile.contains(error.location.file))
            error.location = m_linked.sources.located(error.location, m_running);
        throw;
    }
}

} // namespace shufflescope::snippets
