#include "core/export/part_sink.h"

#include "core/record/byte_buffer.h"
#include "core/storage/part_folder.h"

#include <QDir>

namespace shufflescope {
namespace {

class PartFile final : public PartWriter {
public:
    explicit PartFile(const OutputPath &place) : m_file(place) {}

    void writeLine(const OutputLine &line) override
    {
        constexpr size_t bytesPerWrite = 256 << 10;
        m_pending.append(line.text);
        *m_pending.extend(1) = '\n';
        if (m_pending.size() >= bytesPerWrite)
            writePending();
    }

    void finish() override
    {
        writePending();
        m_file.close();
    }

private:
    void writePending()
    {
        m_file.write(m_pending.bytes());
        m_pending.clear();
    }

    OutputFile m_file;
    ByteBuffer m_pending;
};

class PartSink final : public ResultSink {
public:
    explicit PartSink(OutputPath folder) : m_folder(std::move(folder)) {}

    std::unique_ptr<PartWriter> openPart(int reducer) override
    {
        const QString name = partFileName(reducer);
        return std::make_unique<PartFile>(
            OutputPath{QDir(m_folder.path).filePath(name), QDir(m_folder.name).filePath(name)});
    }

    [[nodiscard]] bool takesPartsConcurrently() const override { return true; }

private:
    OutputPath m_folder;
};

} // namespace

std::unique_ptr<ResultSink> partSink(const OutputPath &folder)
{
    return std::make_unique<PartSink>(folder);
}

} // namespace shufflescope
