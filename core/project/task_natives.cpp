#include "core/java/natives/library_fields.h"
#include "core/java/natives/line_natives.h"
#include "core/project/engine_natives.h"
#include "core/project/java_calls.h"
#include "core/project/project_task.h"
#include "core/project/task_session.h"

namespace shufflescope {
namespace {

using java::Machine;
using java::Value;

/// While the engine is at work it may call a comparator or the combiner, which must not call it in turn.
class EngineCall : public Override<TaskChannels> {
public:
    template <typename Channel>
    EngineCall(Machine &machine, Channel TaskChannels::*channel) : Override(sessionWith(machine, channel).channels, {})
    {
    }
};

Bytes bytesOf(Machine &machine, Value array, Value length)
{
    const std::span all = objectOf(machine, array)->elements<char>();
    if (length.whole < 0 || length.whole > std::ssize(all))
        machine.raise(u"java.lang.ArrayIndexOutOfBoundsException"_s);
    return {all.data(), static_cast<size_t>(length.whole)};
}

/// From an array, the key's length and the end.
RecordView recordOf(Machine &machine, const Value *arguments)
{
    const Bytes bytes = bytesOf(machine, arguments[0], arguments[2]);
    const size_t keyBytes = std::min(static_cast<size_t>(arguments[1].whole), bytes.size());
    return {bytes.substr(0, keyBytes), bytes.substr(keyBytes)};
}

/// Shows the line of the mapper or the reducer, if anybody wants it.
void showRunningLine(const TaskChannels &channels)
{
    if (channels.output && channels.output->wantsCode())
        channels.output->showCode({channels.task->watcher()->runningLine()});
}

/// Shows a record that a map has written, and where the user's partitioner returned for it.
void showPartitioned(const TaskChannels &channels, RecordView record)
{
    channels.map->showRecord(record);
    if (const CodeWatcher *watcher = channels.task->watcher(); watcher && watcher->partitioned() && channels.output)
        channels.output->showCode(*watcher->partitioned());
}

Value countRow(Machine &machine, const Value *arguments)
{
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::map).channels;
    channels.task->countRow(*channels.map, arguments[0].whole);
    return {};
}

Value showRow(Machine &machine, const Value *arguments)
{
    const Session &session = sessionWith(machine, &TaskChannels::map);
    const Location place =
        session.job().places().placeOf(textOf(machine, arguments[0]), arguments[1].whole, arguments[2].whole);
    session.channels.map->showRow(
        {place.file, place.line, bytesOf(machine, arguments[3], arguments[4]), stringOf(arguments[5])});
    return {};
}

Value showEndOfRows(Machine &machine, const Value *)
{
    sessionWith(machine, &TaskChannels::map).channels.map->showEndOfRows();
    return {};
}

Value beginRecord(Machine &machine, const Value *)
{
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::map).channels;
    if (CodeWatcher *watcher = channels.task->watcher())
        watcher->awaitPartition(channels.output && channels.output->wantsCode());
    showRunningLine(channels);
    return {};
}

Value showRecord(Machine &machine, const Value *arguments)
{
    showPartitioned(EngineCall(machine, &TaskChannels::map).saved, recordOf(machine, arguments));
    return {};
}

Value emitRecord(Machine &machine, const Value *arguments)
{
    static const struct {
        java::LibraryField written, keyLength;
    } field = {{machine, u"shufflescope.hadoop.Wire", u"written"},
               {machine, u"shufflescope.hadoop.Wire", u"keyLength"}};
    const auto &[bytes, end] = java::byteSinkFields(machine);
    const Value sink = field.written.of(arguments[0]);
    const std::array<Value, 3> place = {bytes.of(sink), field.keyLength.of(arguments[0]), end.of(sink)};
    const RecordView record = recordOf(machine, place.data());
    java::incrementCounter(machine, arguments[1]);
    const Session &session = sessionWith(machine, &TaskChannels::map);
    const int partition = arguments[2].integer();
    // The task has checked the partition against its settings, but the program can change those.
    if (partition < 0 || partition >= session.job().plan().reducers)
        machine.raise(u"java.io.IOException"_s, u"Illegal partition (%1)"_s.arg(partition));
    session.channels.task->countRecordWritten(std::ssize(record.key) + std::ssize(record.value));
    Placement placement{partition, arguments[3].integer()};
    const EngineCall call(machine, &TaskChannels::map);
    if (const CodeWatcher *watcher = call.saved.task->watcher(); watcher && watcher->partitioned()) {
        placement.javaLine = watcher->partitioned()->line;
        showPartitioned(call.saved, record);
    }
    call.saved.map->emitRecord(record, placement);
    return {};
}

Value emitCombined(Machine &machine, const Value *arguments)
{
    const RecordView record = recordOf(machine, arguments);
    const EngineCall call(machine, &TaskChannels::combined);
    call.saved.task->countRecordWritten(std::ssize(record.key) + std::ssize(record.value));
    call.saved.combined->emitRecord(record);
    return {};
}

Value nextGroup(Machine &machine, const Value *)
{
    EngineCall call(machine, &TaskChannels::groups);
    call.saved.isInGroup = false;
    return call.saved.isInGroup = call.saved.groups->nextGroup();
}

Value hasNextInGroup(Machine &machine, const Value *)
{
    // A reducer may keep the values for a later call, or another task, and finds them empty there.
    const auto *session = machine.service<Session *>();
    return session && session->channels.isInGroup && session->channels.groups->hasNext();
}

Value takeRecord(Machine &machine, const Value *arguments)
{
    if (hasNextInGroup(machine, arguments).whole == 0)
        return false;
    const EngineCall call(machine, &TaskChannels::isInGroup);
    const bool isSkipped = arguments[0].whole != 0;
    if (!isSkipped)
        showRunningLine(call.saved);
    isSkipped ? call.saved.groups->skip() : call.saved.groups->next();
    call.saved.task->countRecordRead();
    return true;
}

Value copyRecord(Machine &machine, const Value *arguments)
{
    const RecordView record = sessionWith(machine, &TaskChannels::isInGroup).channels.groups->current();
    const qsizetype size = std::ssize(record.key) + std::ssize(record.value);
    java::Object *room = objectOf(machine, arguments[0]);
    if (room->length < size)
        room = machine.newByteArray(size + size / 4);
    std::ranges::copy(record.value, std::ranges::copy(record.key, room->elements<char>().data()).out);
    if (const std::span sizes = objectOf(machine, arguments[1])->elements<std::int32_t>(); sizes.size() == 2) {
        sizes[0] = static_cast<std::int32_t>(record.key.size());
        sizes[1] = static_cast<std::int32_t>(record.value.size());
    }
    return room;
}

Value countOutput(Machine &machine, const Value *)
{
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::output).channels;
    channels.task->countRecordWritten();
    channels.output->countRecord();
    return {};
}

Value showOutput(Machine &machine, const Value *arguments)
{
    // MultipleOutputs works in a combiner too, but there its lines have no place in the picture.
    const bool isAside = arguments[0].object() != nullptr;
    if (const auto *session = machine.service<Session *>(); isAside && !(session && session->channels.output))
        return {};
    const Bytes text = bytesOf(machine, arguments[1], arguments[2]);
    std::vector<OutputCell> cells;
    for (size_t tab = text.find('\t'); tab != Bytes::npos; tab = text.find('\t', tab + 1))
        cells.push_back({static_cast<std::uint32_t>(tab)});
    cells.push_back({static_cast<std::uint32_t>(text.size())});
    // With another separator, a number shares its cell.
    const auto isWholeCell = [&](Bytes cell) {
        return !cell.empty() && cell.find_first_not_of("0123456789.-E") == Bytes::npos;
    };
    cells.front().isNumber |= arguments[3].whole != 0 && isWholeCell(text.substr(0, cells.front().end));
    cells.back().isNumber |= arguments[4].whole != 0 && isWholeCell(text.substr(text.rfind('\t') + 1));

    const TaskChannels &channels = sessionWith(machine, &TaskChannels::output).channels;
    showRunningLine(channels);
    if (isAside) {
        channels.output->writeAside(stringOf(arguments[0]), {text, cells});
    } else {
        channels.task->countRecordWritten();
        channels.output->writeLine({text, cells});
    }
    return {};
}

Value wantsLineSample(Machine &machine, const Value *)
{
    const auto *session = machine.service<Session *>();
    return session && session->channels.output && session->job().wantsLineSample;
}

Value sampleLine(Machine &machine, const Value *arguments)
{
    const Bytes text = bytesOf(machine, arguments[0], arguments[1]);
    const std::span separator = objectOf(machine, arguments[4])->elements<char>();
    WrittenLine line{.separator = {separator.data(), separator.size()},
                     .fields = {namedFieldsOf(arguments[5]), namedFieldsOf(arguments[6])}};
    if (const qint64 keyEnd = arguments[2].whole; keyEnd >= 0)
        line.key = text.substr(0, keyEnd);
    if (const qint64 valueStart = arguments[3].whole; valueStart >= 0)
        line.value = text.substr(std::min<size_t>(valueStart, text.size()));
    sessionWith(machine, &TaskChannels::output).job().sampleLine(line);
    return {};
}

} // namespace

java::Natives taskNatives()
{
    return {
        {"shufflescope.hadoop.Engine.countRow", countRow},
        {"shufflescope.hadoop.Engine.showRow", showRow},
        {"shufflescope.hadoop.Engine.showEndOfRows", showEndOfRows},
        {"shufflescope.hadoop.Engine.beginRecord", beginRecord},
        {"shufflescope.hadoop.Engine.showRecord", showRecord},
        {"shufflescope.hadoop.Engine.emitRecord", emitRecord},
        {"shufflescope.hadoop.Engine.emitCombined", emitCombined},
        {"shufflescope.hadoop.Engine.nextGroup", nextGroup},
        {"shufflescope.hadoop.Engine.hasNextInGroup", hasNextInGroup},
        {"shufflescope.hadoop.Engine.takeRecord", takeRecord},
        {"shufflescope.hadoop.Engine.copyRecord", copyRecord},
        {"shufflescope.hadoop.Engine.countOutput", countOutput},
        {"shufflescope.hadoop.Engine.showOutput", showOutput},
        {"shufflescope.hadoop.Engine.wantsLineSample", wantsLineSample},
        {"shufflescope.hadoop.Engine.sampleLine", sampleLine},
    };
}

} // namespace shufflescope
