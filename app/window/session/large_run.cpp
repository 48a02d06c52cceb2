#include "app/window/session/large_run.h"

#include "core/base/utf8.h"
#include "core/export/part_sink.h"
#include "core/export/project/program_files.h"
#include "core/project/project_run.h"
#include "core/storage/part_folder.h"
#include "core/storage/scratch_folder.h"

#include <QFile>

namespace shufflescope {
namespace {

/// Where each page of a part file starts.
struct PageIndex {
    std::vector<qint64> starts = {0};
    qint64 lines = 0;
};

void open(QFile &file)
{
    if (!file.open(QFile::ReadOnly)) {
        throw Error(Error::Kind::Storage,
                    Message("Runner", "The result cannot be read back: %1").arg(file.errorString()), {file.fileName()});
    }
}

PageIndex indexOf(const QString &path, const Cancellation &cancellation)
{
    QFile file(path);
    open(file);
    PageIndex index;
    qint64 offset = 0;
    for (QByteArray block; !(block = file.read(1 << 20)).isEmpty(); offset += block.size()) {
        cancellation.throwIfRequested();
        for (qsizetype end = block.indexOf('\n'); end >= 0; end = block.indexOf('\n', end + 1)) {
            if (++index.lines % LargeRun::linesPerPage == 0)
                index.starts.push_back(offset + end + 1);
        }
    }
    return index;
}

class StoredRun : public LargeRun {
public:
    [[nodiscard]] QString partFile(int reducer) const override
    {
        return QDir(folder()).filePath(partFileName(reducer));
    }
    [[nodiscard]] qint64 lineCount(int reducer) const override { return indexes[reducer].lines; }

    [[nodiscard]] QStringList page(int reducer, qint64 number) const override
    {
        QFile file(partFile(reducer));
        open(file);
        file.seek(indexes[reducer].starts[number]);
        QStringList lines;
        while (lines.size() < linesPerPage && !file.atEnd())
            lines << textOfUtf8(file.readLine().chopped(1).toStdString());
        return lines;
    }

    [[nodiscard]] QString folder() const { return m_scratch.path(); }

    std::vector<PageIndex> indexes;

private:
    ScratchFolder m_scratch;
};

/// The copy ends in a line end, unless it is empty.
void copyLines(const java::File &from, OutputFile &to, const Cancellation &cancellation)
{
    QByteArray block(1 << 20, '\n');
    qint64 size = 1;
    for (qint64 offset = 0; offset < from.size() && size > 0; offset += size) {
        cancellation.throwIfRequested();
        size = from.read(offset, block);
        to.write(QByteArrayView(block).first(size));
    }
    if (size > 0 && block[size - 1] != '\n')
        to.write("\n");
}

} // namespace

std::shared_ptr<const LargeRun> runLargeJob(const Job &job, const Cancellation &cancellation,
                                            const std::function<void(const Progress &)> &progress)
{
    const auto run = std::make_shared<StoredRun>();
    const auto print = [&](CodePlace, const QString &line) {
        if (run->console.size() < LargeRun::maxConsoleLines)
            run->console << line;
    };
    const std::unique_ptr<ResultSink> parts = partSink({run->folder(), run->folder()});
    run->job = job;
    run->summary =
        runJob(job, {.result = parts.get(), .cancellation = cancellation, .progress = progress, .console = print});
    run->shuffle = job.shuffle;
    for (int reducer = 0; reducer < job.partition.reducers; ++reducer) {
        run->partNames += partFileName(reducer);
        run->indexes.push_back(indexOf(run->partFile(reducer), cancellation));
    }
    return run;
}

std::shared_ptr<const LargeRun> keepLargeJob(const JobResult &result, const ProjectSpec &spec,
                                             const Cancellation &cancellation)
{
    const auto run = std::make_shared<StoredRun>();
    run->job.project = spec;
    run->shuffle = spec.overrides.appliedTo(result.job.shuffle);
    run->summary = result.summary;
    for (const auto &[name, file] : result.output) {
        if (name == u"_SUCCESS")
            continue;
        const QString path = run->partFile(static_cast<int>(run->partNames.size()));
        run->partNames += name;
        OutputFile copy({path, path});
        if (looksLikeText(*file))
            copyLines(*file, copy, cancellation);
        else
            run->binaryParts += name;
        copy.close();
        run->indexes.push_back(indexOf(path, cancellation));
    }
    return run;
}

} // namespace shufflescope
