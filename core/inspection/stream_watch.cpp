#include "core/inspection/stream_watch.h"

#include "core/base/literals.h"
#include "core/inspection/field_flow.h"
#include "core/inspection/tracked_call.h"
#include "core/java/model/members.h"
#include "core/project/java_calls.h"
#include "core/project/record_describer.h"
#include "core/project/shown_variables.h"

#include <algorithm>
#include <array>
#include <list>

namespace shufflescope::inspection {
namespace {

using java::Object;
using java::Value;
using Direction = FieldFlow::Direction;

/// Far fewer than a task may take, since a tracked step is slow.
constexpr std::int64_t stepsForOneCall = 1'000'000;

/// A call during which the stream moved, with those of its own calls that moved it.
struct StreamCall {
    ByteRun run;
    int mark = 0;
    const java::Method *method = nullptr;
    /// The job's own code made it. If that code is generated, the run has no source.
    bool isFromUser = false;
    bool isOnStream = false;
    /// The write or readFields of a Writable.
    bool isWritable = false;
    /// The argument that holds what is written or read.
    java::NamedValue subject = {};
    std::vector<StreamCall> inner = {};

    /// It has no bytes of its own to show, but passes the stream on: a bean, or an ArrayWritable.
    [[nodiscard]] bool delegates() const
    {
        return !inner.empty() && (!method->owner->isLibrary || std::ranges::any_of(inner, [&](const StreamCall &call) {
            return (isWritable && call.isWritable) || call.delegates();
        }));
    }
};

Value &fieldOf(java::Machine &machine, Object *object, const QString &name)
{
    return object->fields()[java::findField(machine.program().classes(), object->type, name)->slot];
}

/// Sets the run's encoding and its bytes of length, from the calls that the library made for it.
void describeEncoding(const StreamCall &call, ByteRun &run)
{
    const QString &name = call.method->name;
    const QString &owner = call.method->owner->simpleName;
    if (name.contains(u"VInt") || name.contains(u"VLong")) {
        run.encoding = u"VInt"_s;
    } else if (call.isOnStream || name == u"readUTF") {
        static const QStringList typed = u"Boolean Byte Short Char Int Long Float Double UTF"_s.split(u' ');
        const QString type = name.mid(name.startsWith(u"write") ? 5 : 4).remove(u"Unsigned"_s);
        run.encoding = typed.contains(type) ? type : QString();
        run.lengthBytes = type == u"UTF" ? std::min<qint64>(2, run.end - run.begin) : 0;
    } else if (!call.inner.empty()) {
        const StreamCall &first = call.inner.front();
        const bool hasLength = owner == u"Text" || owner == u"BytesWritable" || name.endsWith(u"String");
        if (hasLength || call.inner.size() == 1)
            describeEncoding(first, run);
        if (hasLength && (run.encoding == u"VInt" || run.encoding == u"Int")) {
            run.encoding += u" and bytes"_s;
            run.lengthBytes = first.run.end - first.run.begin;
        }
    }
}

/// One call of write or of readFields.
class StreamWatch final : public CallListener {
public:
    /// `position` is the field that tells how far the stream has come.
    StreamWatch(java::Machine &machine, Direction direction, Object *stream, const Value &position)
        : m_machine(machine), m_direction(direction), m_stream(stream), m_position(position),
          m_flow(machine, direction, stream)
    {
    }

    /// Gives the reason if it does not return.
    std::optional<Error> run(Object *record)
    {
        java::Method *method =
            hadoopMethod(m_machine, u"Inspected", m_direction == Direction::Writing ? u"write"_s : u"read"_s);
        return failureIn(m_machine, [&] {
            trackCall(m_machine, method, std::array<Value, 2>{record, m_stream}, *this);
        });
    }

    [[nodiscard]] std::vector<ByteRun> runsOf(Object *record) const
    {
        std::vector<ByteRun> runs;
        const auto filled = m_direction == Direction::Reading ? m_flow.fieldsFilled(record) : FieldsByMark();
        for (const StreamCall &call : m_open.front().inner)
            flatten(call, {}, true, filled, runs);
        return runs;
    }

    template <typename Code> static std::optional<Error> failureIn(java::Machine &machine, const Code &code)
    {
        machine.allowSteps(stepsForOneCall);
        try {
            code();
            return std::nullopt;
        } catch (const java::Thrown &thrown) {
            const java::Machine::Root kept(machine, thrown.exception);
            return machine.errorFor(thrown.exception);
        } catch (const java::Exit &exit) {
            return errorFor(exit);
        } catch (const Error &error) {
            if (error.kind != Error::Kind::JobFailed)
                throw;
            return error;
        }
    }

private:
    using FieldsByMark = std::map<int, QStringList>;

    void running(const java::Instruction &instruction, const Value *registers) override
    {
        m_flow.running(instruction, registers);
    }

    void entering(const java::Function &callee, const java::Instruction &call, const Value *registers) override
    {
        m_flow.entering(callee, call, registers);
        const bool isFromUser = m_open.back().method && !m_open.back().method->owner->isLibrary;
        StreamCall entered = {{.begin = m_position.whole}, ++m_marks, callee.method, isFromUser};
        if (isFromUser) {
            entered.run.source = m_machine.userLocation();
            entered.run.fields = m_flow.fieldsGiven();
        }
        entered.run.call = callee.method->owner->simpleName + u'.' + callee.method->name;
        const std::span arguments(registers + call.b, call.c);
        if (std::ranges::any_of(arguments, [&](Value argument) { return argument.object() == m_stream; }))
            describeArguments(entered, m_machine.program().classes().withSignature(call.k.as<java::Method>()),
                              arguments);
        m_open.push_back(std::move(entered));
    }

    void describeArguments(StreamCall &call, const java::Method *declared, std::span<const Value> arguments)
    {
        const int receivers = declared->isStatic() ? 0 : 1;
        call.isOnStream = receivers == 1 && arguments[0].object() == m_stream;
        if (call.isOnStream) {
            call.run.call = declared->name;
        } else if (receivers == 1) {
            call.isWritable = declared->name == u"write" || declared->name == u"readFields";
            call.subject = {{}, arguments[0].object()->type->rawType, arguments[0]};
        }
        for (size_t index = 0; !call.subject.type && index < declared->parameters.size(); ++index) {
            if (arguments[receivers + index].object() != m_stream)
                call.subject = {{}, declared->parameters[index], arguments[receivers + index]};
        }
        if (call.subject.type && m_direction == Direction::Writing)
            call.run.value = shownValue(m_machine, call.subject);
        else if (call.subject.type && call.subject.type->isReference())
            m_subjects.emplace_back(m_machine, call.subject.value.object());
    }

    void left(std::optional<Value> result) override
    {
        StreamCall ended = std::move(m_open.back());
        m_open.pop_back();
        ended.run.end = m_position.whole;
        ended.run.fails = !result;
        const bool hasMoved = ended.run.end > ended.run.begin;
        const bool hasRead = hasMoved && result && m_direction == Direction::Reading;
        m_flow.left(hasRead ? std::optional(ended.mark) : std::nullopt);
        if (const java::Type *type = ended.method->result; hasRead && type && !type->is(java::Type::Kind::Void))
            ended.run.value = shownValue(m_machine, {{}, type, *result});
        else if (hasRead && ended.subject.type)
            ended.run.value = shownValue(m_machine, ended.subject);
        if (hasMoved || !ended.inner.empty() || (!result && ended.isOnStream))
            m_open.back().inner.push_back(std::move(ended));
    }

    /// What a call does not know of itself, it has from the one around it.
    static void flatten(const StreamCall &call, const ByteRun &around, bool isOutermost, const FieldsByMark &filled,
                        std::vector<ByteRun> &runs)
    {
        ByteRun run = call.run;
        if (const auto fields = filled.find(call.mark); fields != filled.end())
            run.fields = fields->second;
        if (!call.isFromUser) {
            run.source = around.source;
            run.fields = around.fields;
        }
        run.within = around.within;
        if (!call.delegates()) {
            describeEncoding(call, run);
            runs.push_back(std::move(run));
            return;
        }
        if (call.isWritable && !isOutermost)
            run.within = run.call;
        for (const StreamCall &inner : call.inner)
            flatten(inner, run, false, filled, runs);
    }

    java::Machine &m_machine;
    Direction m_direction;
    Object *m_stream;
    const Value &m_position;
    FieldFlow m_flow;
    /// The first stands for the caller of write or readFields.
    std::vector<StreamCall> m_open{1};
    std::list<java::Machine::Root> m_subjects;
    int m_marks = 0;
};

std::vector<NamedField> namedFields(java::Machine &machine, Object *record)
{
    machine.allowSteps(stepsForOneCall);
    return attempt([&] { return namedFieldsOf(machine.call(hadoopMethod(machine, u"Fields", u"of"_s), {record})); })
        .value_or(std::vector<NamedField>());
}

std::vector<ChangedField> changesBetween(const std::vector<NamedField> &written, const std::vector<NamedField> &read)
{
    std::vector<ChangedField> changes;
    for (const NamedField &field : written) {
        // A nested bean that comes back as null has one field in place of all of its own.
        const auto other = std::ranges::find_if(read, [&](const NamedField &candidate) {
            return candidate.name == field.name || field.name.startsWith(candidate.name + u'.');
        });
        if (other != read.end() && other->text != field.text)
            changes.push_back({field.name, field.text, other->text});
    }
    return changes;
}

} // namespace

PartBytes watchRoundTrip(java::Machine &machine, Object *writable, Object *conf)
{
    const auto make = [&](const QString &method, std::initializer_list<Value> arguments) {
        machine.allowSteps(stepsForOneCall);
        return machine.call(hadoopMethod(machine, u"Inspected", method), arguments).object();
    };
    PartBytes part = {writable->type->simpleName};

    const java::Machine::Root out(machine, make(u"newOutput"_s, {}));
    Object *sink = fieldOf(machine, out.get(), u"sink"_s).object();
    const Value &length = fieldOf(machine, sink, u"end"_s);
    StreamWatch writing(machine, Direction::Writing, out.get(), length);
    if (std::optional<Error> failure = writing.run(writable))
        throw std::move(*failure);
    part.written = writing.runsOf(writable);
    part.bytes.assign(fieldOf(machine, sink, u"bytes"_s).object()->elements<char>().data(), length.whole);
    const std::vector<NamedField> fields = namedFields(machine, writable);

    java::Machine::Root blank(machine, nullptr);
    part.failure = StreamWatch::failureIn(machine, [&] { blank.set(make(u"blankLike"_s, {writable, conf})); });
    if (part.failure)
        return part;
    const java::Machine::Root in(machine, make(u"inputOf"_s, {out.get()}));
    const Value &position = fieldOf(machine, fieldOf(machine, in.get(), u"source"_s).object(), u"at"_s);
    StreamWatch reading(machine, Direction::Reading, in.get(), position);
    part.failure = reading.run(blank.get());
    part.read = reading.runsOf(blank.get());
    part.taken = position.whole;
    const std::vector<NamedField> readOnce = namedFields(machine, blank.get());
    part.changed = changesBetween(fields, readOnce);

    const auto readAgain = [&] { make(u"read"_s, {blank.get(), make(u"inputOf"_s, {out.get()})}); };
    if (!part.failure && !StreamWatch::failureIn(machine, readAgain))
        part.changedByReuse = changesBetween(readOnce, namedFields(machine, blank.get()));
    return part;
}

} // namespace shufflescope::inspection
