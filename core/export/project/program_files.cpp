#include "core/export/project/program_files.h"

#include "core/storage/output_file.h"
#include "core/storage/part_folder.h"

namespace shufflescope {
namespace {

constexpr size_t bytesThatTell = 1024;

} // namespace

bool looksLikeText(std::string_view start)
{
    return start.substr(0, bytesThatTell).find('\0') == std::string_view::npos;
}

bool looksLikeText(const java::File &file)
{
    std::string start(bytesThatTell, ' ');
    file.read(0, start);
    return looksLikeText(start);
}

void forEachBlock(const java::File &file, const Cancellation &cancellation,
                  const std::function<void(std::string_view)> &take)
{
    std::string block(std::min<qint64>(file.size(), 1 << 20), '\0');
    for (qint64 offset = 0, size = 0; (size = file.read(offset, block)) > 0; offset += size) {
        cancellation.throwIfRequested();
        take(std::string_view(block).substr(0, size));
    }
}

void copyFiles(const std::vector<java::FileSystem::Entry> &files, const PartFolder &folder,
               const Cancellation &cancellation)
{
    for (const auto &[path, file] : files) {
        cancellation.throwIfRequested();
        OutputFile copy(folder.placeOf(path));
        forEachBlock(*file, cancellation, [&](std::string_view bytes) { copy.write(bytes); });
        copy.close();
    }
}

} // namespace shufflescope
