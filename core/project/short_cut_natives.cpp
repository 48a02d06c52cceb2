// The framework's own Java would be most of what the interpreter runs for each record. So a task that nobody watches
// reads a row, decodes a record and writes a line with one call each. Engine.java has their contracts, and
// tests/core/project/project_short_cuts_test.cpp holds them to the Java.

#include "core/java/natives/library_fields.h"
#include "core/java/natives/line_natives.h"
#include "core/project/engine_natives.h"
#include "core/project/project_task.h"
#include "core/project/task_session.h"

namespace shufflescope {
namespace {

using java::LibraryField;
using java::Machine;
using java::Value;

Value takeBufferedLine(Machine &machine, const Value *arguments)
{
    constexpr QStringView ofTask = u"shufflescope.hadoop.NewMapTask";
    constexpr QStringView ofLines = u"shufflescope.hadoop.Lines";
    static const struct {
        LibraryField offset, line, lines, rowsLeft, hasRow, rows, start, position;
    } field = {{machine, ofTask, u"offset"},   {machine, ofTask, u"line"},     {machine, ofTask, u"lines"},
               {machine, ofTask, u"rowsLeft"}, {machine, ofTask, u"hasRow"},   {machine, ofTask, u"rows"},
               {machine, ofLines, u"start"},   {machine, ofLines, u"position"}};
    const Value task = arguments[0];
    const Value lines = field.lines.of(task);
    const Value line = field.line.of(task);
    if (!line.object() || !lines.object() || field.rowsLeft.of(task).whole <= 0 ||
        !java::nextLineInBuffer(machine, lines, field.offset.of(task), line))
        return false;
    --field.rowsLeft.of(task).whole;
    field.hasRow.of(task) = true;
    java::incrementCounter(machine, field.rows.of(task));
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::map).channels;
    channels.task->countRow(*channels.map, field.position.of(lines).whole - field.start.of(lines).whole);
    return true;
}

Value emptyWireIfItTakes(Machine &machine, const Value *arguments)
{
    constexpr QStringView owner = u"shufflescope.hadoop.Wire";
    static const struct {
        LibraryField keyClass, valueClass, written;
    } field = {{machine, owner, u"keyClass"}, {machine, owner, u"valueClass"}, {machine, owner, u"written"}};
    // The one field of a Class object is its java::Class.
    const auto isOf = [](Value object, Value type) {
        return object.object() && object.object()->type == type.object()->fields()[0].as<java::Class>();
    };
    const Value wire = arguments[0];
    if (!isOf(arguments[1], field.keyClass.of(wire)) || !isOf(arguments[2], field.valueClass.of(wire)))
        return false;
    java::byteSinkFields(machine).end.of(field.written.of(wire)) = 0;
    return true;
}

Value canDecode(Machine &machine, const Value *arguments)
{
    ProjectTask &task = *sessionWith(machine, &TaskChannels::isInGroup).channels.task;
    return task.findDecoders(objectOf(machine, arguments[0]), objectOf(machine, arguments[1]));
}

Value decodeRecord(Machine &machine, const Value *arguments)
{
    constexpr QStringView owner = u"shufflescope.hadoop.Groups";
    static const struct {
        LibraryField key, value, records;
    } field = {{machine, owner, u"key"}, {machine, owner, u"value"}, {machine, owner, u"records"}};
    const Value groups = arguments[0];
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::isInGroup).channels;
    if (!channels.task->decode(channels.groups->current(), field.key.of(groups).object(),
                               field.value.of(groups).object()))
        return false;
    java::incrementCounter(machine, field.records.of(groups));
    return true;
}

Value addToBatch(Machine &machine, const Value *arguments)
{
    constexpr qint64 batchBytes = 32 << 10;
    constexpr QStringView owner = u"shufflescope.hadoop.LineBatch";
    static const struct {
        LibraryField writer, lines, records;
    } field = {{machine, owner, u"writer"}, {machine, owner, u"lines"}, {machine, owner, u"records"}};
    const Value batch = arguments[0];
    java::appendLine(machine, field.writer.of(batch), field.lines.of(batch), arguments[1], arguments[2]);
    java::incrementCounter(machine, field.records.of(batch));
    const TaskChannels &channels = sessionWith(machine, &TaskChannels::output).channels;
    channels.task->countRecordWritten();
    channels.output->countRecord();
    return java::byteSinkFields(machine).end.of(field.lines.of(batch)).whole >= batchBytes;
}

} // namespace

java::Natives shortCutNatives()
{
    return {
        {"shufflescope.hadoop.Engine.takeBufferedLine", takeBufferedLine},
        {"shufflescope.hadoop.Engine.emptyWireIfItTakes", emptyWireIfItTakes},
        {"shufflescope.hadoop.Engine.canDecode", canDecode},
        {"shufflescope.hadoop.Engine.decodeRecord", decodeRecord},
        {"shufflescope.hadoop.Engine.addToBatch", addToBatch},
    };
}

} // namespace shufflescope
