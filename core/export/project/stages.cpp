#include "core/export/project/stages.h"

#include "core/export/stages_writer.h"
#include "core/project/project_job.h"

namespace shufflescope {

void writeStagesOfJob(ProjectOptions &options, JobChoice choice, const OutputPath &place)
{
    struct Writing {
        std::optional<OutputFile> file;
        std::unique_ptr<Observer> writer;
    };
    const auto writing = std::make_shared<Writing>();
    options.observe = [=](const SubmittedJob &job, JobCode &code) -> Observer * {
        if (choice && job.number != choice)
            return nullptr;
        const auto textsOf = [&running = dynamic_cast<ProjectJob &>(code)](RecordView record) {
            return running.describer().fieldTexts(record);
        };
        writing->writer = newStagesWriter(textsOf, writing->file.emplace(place).device());
        return writing->writer.get();
    };
    options.jobEnded = [=](const JobResult &) {
        if (std::exchange(writing->writer, nullptr))
            writing->file->close();
    };
}

} // namespace shufflescope
