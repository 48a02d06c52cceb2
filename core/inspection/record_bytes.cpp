// How to come by the objects of a record, which a trace does not keep.

#include "core/inspection/record_bytes.h"

#include "core/base/literals.h"
#include "core/inspection/parting.h"
#include "core/inspection/stream_watch.h"
#include "core/project/engine_natives.h"
#include "core/project/project_task.h"
#include "core/record/wire.h"
#include "core/snippets/machine/job_machine.h"
#include "core/snippets/machine/record_object.h"

namespace shufflescope {
namespace {

using inspection::watchRoundTrip;

bool isOf(const RecordBytesReport &report, const TracedRecord &record)
{
    return report.key.bytes == record.key && report.value.bytes == record.value;
}

/// Ends the run of a project, which has given all that it can.
struct Enough {
    std::optional<RecordBytesReport> report = {};
    std::optional<Error> failure = {};
};

/// Counts records as the Recorder does, and looks at the objects of one while its task still holds them.
class RecordCatcher final : public Observer {
public:
    explicit RecordCatcher(RecordId wanted) : m_toPass(wanted) {}

    ProjectJob *job = nullptr;

private:
    void emitted(RecordView /*record*/) override { count(); }
    void combinerStarted() override { m_isCombining = true; }
    void segmentEnded(qint64 /*bytes*/) override { m_isCombining = false; }
    void recordWritten(RecordView /*record*/) override
    {
        if (m_isCombining)
            count();
    }

    void count()
    {
        if (m_toPass-- > 0)
            return;
        java::Machine &machine = *job->session().machine;
        const auto [key, value, conf] = job->task->lastWritten();
        try {
            throw Enough{RecordBytesReport{watchRoundTrip(machine, key, conf), watchRoundTrip(machine, value, conf)}};
        } catch (const Error &error) {
            // As an Error it would only fail the job.
            throw Enough{.failure = error};
        }
    }

    int m_toPass;
    bool m_isCombining = false;
};

std::optional<RecordBytesReport> catchRecord(const Project &project, int job, RecordId record, ProjectOptions options)
{
    RecordCatcher catcher(record);
    options.observe = [&](const SubmittedJob &submitted, JobCode &code) -> Observer * {
        catcher.job = &dynamic_cast<ProjectJob &>(code);
        return submitted.number == job ? &catcher : nullptr;
    };
    options.jobEnded = [job](const JobResult &result) {
        if (result.job.number == job)
            throw Enough();
    };
    try {
        (void)project.run(options);
    } catch (Enough &enough) {
        if (enough.failure)
            throw std::move(*enough.failure);
        return std::move(enough.report);
    }
    return std::nullopt;
}

/// The bytes of the fields as the job lists them, from their texts in a trace.
std::string listedBytesOf(const Shape &shape, const QStringList &texts)
{
    std::string bytes;
    for (qsizetype index = 0; index < std::ssize(shape.fields); ++index) {
        const FieldType type = shape.fields[index].type;
        const QString text = texts.value(index);
        const QString fraction = QString(text).replace(u"Infinity"_s, u"inf"_s);
        switch (scalarTypeOf(type)) {
        case ScalarType::Int:
            appendField(bytes, type, Scalar(std::int32_t{text.toInt()}));
            break;
        case ScalarType::Long:
            appendField(bytes, type, Scalar(std::int64_t{text.toLongLong()}));
            break;
        case ScalarType::Float:
            appendField(bytes, type, Scalar(fraction.toFloat()));
            break;
        case ScalarType::Double:
            appendField(bytes, type, Scalar(fraction.toDouble()));
            break;
        case ScalarType::String:
            appendField(bytes, type, QStringView(text));
        }
    }
    return bytes;
}

/// A job of rules and snippets has its classes even if no Java runs in it, and its objects are their listed fields.
RecordBytesReport fromListedFields(const Job &job, const TracedRecord &record, const Cancellation &cancellation)
{
    const snippets::JobSources sources(job);
    snippets::Outlets outlets = snippets::machineOutlets();
    std::ranges::copy(driverNatives(), std::back_inserter(outlets.library));
    snippets::LinkedJob linked(sources, outlets);
    java::FileSystem files;
    java::Machine machine(linked.program,
                          {.cancellation = cancellation, .services = {static_cast<Session *>(nullptr), &files}});

    // Generated code has no line of the user's.
    const auto locate = [&](Location &location) {
        location = sources.located(location, sources.placeOfFile.value(location.file, CodePlace::Sort));
        location = location.line > 0 ? location : Location();
    };
    const auto watch = [&](const snippets::RecordClass &type, const std::string &stored, const QStringList &texts) {
        snippets::RecordObject object(machine, type);
        PartBytes part = watchRoundTrip(
            machine, object.fill(type.storesItself ? listedBytesOf(*type.shape, texts) : stored), nullptr);
        for (std::vector<ByteRun> *runs : {&part.written, &part.read}) {
            for (ByteRun &run : *runs)
                locate(run.source);
        }
        if (part.failure)
            locate(part.failure->location);
        return part;
    };
    try {
        return {watch(linked.key, record.key, record.keyFields), watch(linked.value, record.value, record.valueFields)};
    } catch (const java::Thrown &thrown) {
        Error error = machine.errorFor(thrown.exception);
        locate(error.location);
        throw error;
    }
}

} // namespace

RecordBytesReport bytesOfRecord(const Trace &trace, RecordId record, const Cancellation &cancellation,
                                const std::vector<qint64> &rowLimits)
{
    const TracedRecord &traced = trace.records.at(record);
    std::optional<RecordBytesReport> report;
    if (trace.job.project) {
        const Project project(*trace.job.project, cancellation);
        for (const qint64 rows : rowLimits) {
            report = catchRecord(project, trace.placeInChain, record, {.cancellation = cancellation, .rowLimit = rows});
            if (report && isOf(*report, traced))
                break;
        }
    } else {
        report = fromListedFields(trace.job, traced, cancellation);
    }
    if (!report || !isOf(*report, traced)) {
        throw Error(Error::Kind::JobFailed,
                    Message("Bytes", "The code was run again, and did not write the same bytes for this record. Has a "
                                     "file changed, does the code read the clock, or does write change its object?"));
    }
    for (PartBytes *part : {&report->key, &report->value})
        part->parting = inspection::partingOf(*part);
    return std::move(*report);
}

} // namespace shufflescope
