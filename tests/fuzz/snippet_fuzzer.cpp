// Compiles and runs arbitrary text as Java. Its first byte chooses the place. Any Error is a proper answer.

#include "core/snippets/paste_summary.h"
#include "tests/core/support/java_runs.h"

#include <future>

using namespace shufflescope;

namespace {

/// Instrumented code takes many seconds to reach the limit on steps, so a long run is cancelled instead. One that
/// fails to notice shows up as a timeout.
test::JavaOutcome runBriefly(const Job &job, CodePlace place)
{
    const Cancellation cancellation;
    auto run = std::async(std::launch::async, [&] { return test::runJava(job, place, 3, cancellation); });
    if (run.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout)
        cancellation.request();
    return run.get();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const auto place = static_cast<CodePlace>(data[0] % 6);
    const QString source =
        QString::fromUtf8(reinterpret_cast<const char *>(data + 1), static_cast<qsizetype>(size - 1));
    if (source.isEmpty())
        return 0;
    const Job job = test::pairJob(place, source);
    const test::JavaOutcome outcome = runBriefly(job, place);
    if (outcome.error && outcome.error->kind != Error::Kind::Cancelled &&
        (outcome.errorText().isEmpty() || !outcome.error->location.place))
        qFatal("An error has no text or no place");
    // What is pasted as the key class also runs in the default reducer.
    if (place == CodePlace::Sort && !outcome.error)
        runBriefly(job, CodePlace::Reduce);
    snippets::summarisePaste(source, place);
    return 0;
}
