#include "app/window/session/large_run.h"

#include "core/base/utf8.h"
#include "core/export/part_sink.h"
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
    for (int reducer = 0; reducer < job.partition.reducers; ++reducer)
        run->indexes.push_back(indexOf(run->partFile(reducer), cancellation));
    return run;
}

} // namespace shufflescope
