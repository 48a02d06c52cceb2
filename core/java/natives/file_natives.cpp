// The natives of Disk, OpenFile and Zlib in shufflescope.files, which say what each does.

#include "core/java/files/file_system.h"
#include "core/java/natives/array_part.h"
#include "core/java/natives/natives.h"

namespace shufflescope::java {

namespace {

/// About what it costs, in steps of the interpreter, to look up a path or to reach the disk.
constexpr std::int64_t stepsPerCall = 200;

FileSystem &filesOf(Machine &machine)
{
    machine.charge(stepsPerCall);
    return *machine.service<FileSystem *>();
}

QString pathAt(Machine &machine, Value string)
{
    const QStringView path = textOf(machine, string);
    machine.charge(path.size());
    return path.toString();
}

Value normalize(Machine &machine, const Value *arguments)
{
    const QString path = pathAt(machine, arguments[0]);
    if (path.contains(u':'))
        filesOf(machine).noteSpelling(path);
    return machine.newString(FileSystem::normalPath(path));
}

Value find(Machine &machine, const Value *arguments)
{
    const auto file = filesOf(machine).find(pathAt(machine, arguments[0]), static_cast<Need>(arguments[1].integer()));
    return !file ? 0 : file->isFolder() ? 2 : 1;
}

Value size(Machine &machine, const Value *arguments)
{
    const auto file = filesOf(machine).find(pathAt(machine, arguments[0]));
    return file ? file->size() : 0;
}

Value list(Machine &machine, const Value *arguments)
{
    const QStringList names = filesOf(machine).list(pathAt(machine, arguments[0]));
    machine.charge(10 * names.size());
    return machine.newStrings(names);
}

/// For the methods that take a path and say whether they did their work.
template <auto method> Value change(Machine &machine, const Value *arguments)
{
    return static_cast<bool>((filesOf(machine).*method)(pathAt(machine, arguments[0])));
}

Value move(Machine &machine, const Value *arguments)
{
    return filesOf(machine).move(pathAt(machine, arguments[0]), pathAt(machine, arguments[1]));
}

Value alias(Machine &machine, const Value *arguments)
{
    filesOf(machine).alias(pathAt(machine, arguments[0]), pathAt(machine, arguments[1]));
    return {};
}

Value open(Machine &machine, const Value *arguments)
{
    FileSystem &files = filesOf(machine);
    const QString path = pathAt(machine, arguments[0]);
    const auto file = files.find(path);
    if (!file || file->isFolder())
        machine.raise(u"java.io.FileNotFoundException"_s, path);
    return files.open(file);
}

File &openedFile(Machine &machine, Value stream)
{
    machine.charge(10);
    File *file = machine.service<FileSystem *>()->opened(stream.integer());
    if (!file)
        machine.raise(u"java.io.IOException"_s, u"Stream Closed"_s);
    return *file;
}

/// The file, for a change at a place that is known not to be negative.
File &fileToChange(Machine &machine, Value stream, qint64 place)
{
    File &file = openedFile(machine, stream);
    if (place < 0)
        machine.raise(u"java.io.IOException"_s, u"Invalid argument"_s);
    // Filling a gap, or copying a bound file, is work too. A gap beyond the limit has a better message of its own.
    machine.charge((std::clamp<qint64>(place - file.size(), 0, 32 << 20) + (file.isBound() ? file.size() : 0)) / 256);
    return file;
}

Value readAt(Machine &machine, const Value *arguments)
{
    return openedFile(machine, arguments[0]).read(arguments[1].whole, byteArguments(machine, arguments + 2));
}

Value writeAt(Machine &machine, const Value *arguments)
{
    const qint64 offset = arguments[1].whole;
    fileToChange(machine, arguments[0], offset).write(offset, byteArguments(machine, arguments + 2));
    return {};
}

Value lengthOf(Machine &machine, const Value *arguments)
{
    return openedFile(machine, arguments[0]).size();
}

Value resize(Machine &machine, const Value *arguments)
{
    fileToChange(machine, arguments[0], arguments[1].whole).resize(arguments[1].whole);
    return {};
}

Value release(Machine &machine, const Value *arguments)
{
    filesOf(machine).close(arguments[0].integer());
    return {};
}

Value openZlib(Machine &machine, const Value *arguments)
{
    const auto format = static_cast<ZlibStreams::Format>(arguments[0].integer());
    return filesOf(machine).zlibStreams().open(format, arguments[1].whole != 0);
}

Value runZlib(Machine &machine, const Value *arguments)
{
    ZlibStreams &streams = filesOf(machine).zlibStreams();
    if (!streams.isOpen(arguments[0].integer()))
        machine.raise(u"java.io.IOException"_s, u"Stream closed"_s);
    const ZlibStreams::Progress progress =
        streams.run(arguments[0].integer(), byteArguments(machine, arguments + 1),
                    byteArguments(machine, arguments + 4), static_cast<ZlibStreams::Flush>(arguments[7].integer()));
    // What was unpacked before the damage is handed over first. zlib tells of it again at the next call.
    if (!progress.fault.isEmpty() && progress.made == 0)
        machine.raise(u"java.util.zip.ZipException"_s, progress.fault);
    return qint64(progress.used) << 32 | qint64(progress.made) << 1 | (progress.hasEnded ? 1 : 0);
}

Value closeZlib(Machine &machine, const Value *arguments)
{
    filesOf(machine).zlibStreams().close(arguments[0].integer());
    return {};
}

} // namespace

Natives fileNatives()
{
    return {
        {"shufflescope.files.Disk.normalize", normalize},
        {"shufflescope.files.Disk.find", find},
        {"shufflescope.files.Disk.size", size},
        {"shufflescope.files.Disk.list", list},
        {"shufflescope.files.Disk.makeFolders", change<&FileSystem::makeFolders>},
        {"shufflescope.files.Disk.create", change<&FileSystem::create>},
        {"shufflescope.files.Disk.remove", change<&FileSystem::remove>},
        {"shufflescope.files.Disk.move", move},
        {"shufflescope.files.Disk.alias", alias},
        {"shufflescope.files.OpenFile.open", open},
        {"shufflescope.files.OpenFile.readAt", readAt},
        {"shufflescope.files.OpenFile.writeAt", writeAt},
        {"shufflescope.files.OpenFile.lengthOf", lengthOf},
        {"shufflescope.files.OpenFile.resize", resize},
        {"shufflescope.files.OpenFile.release", release},
        {"shufflescope.files.Zlib.open", openZlib},
        {"shufflescope.files.Zlib.run", runZlib},
        {"shufflescope.files.Zlib.release", closeZlib},
    };
}

} // namespace shufflescope::java
