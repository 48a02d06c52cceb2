// Reads arbitrary bytes as a job file. A job that loads must come back the same after it has been saved.

#include "core/job/job_file.h"

using namespace shufflescope;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    const QString path = QStringLiteral("/jobs/job.toml");
    Job job;
    try {
        job = parseJob(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)), path);
    } catch (const Error &error) {
        if (error.text().isEmpty())
            qFatal("An error has no text");
        return 0;
    }
    const QByteArray saved = jobToToml(job, path);
    if (jobToToml(parseJob(saved, path), path) != saved)
        qFatal("A saved job reads back differently");
    return 0;
}
