#include "core/snippets/machine/job_machine.h"

#include "core/base/literals.h"
#include "core/comparators/recognition.h"
#include "core/java/files/file_system.h"
#include "core/java/model/members.h"
#include "core/java/natives/arguments.h"
#include "core/java/runtime/state.h"
#include "core/java/step_watcher.h"
#include "core/job/names.h"
#include "core/project/shown_variables.h"
#include "core/record/field_text.h"
#include "core/snippets/machine/java_values.h"
#include "core/snippets/machine/line_writer.h"
#include "core/snippets/machine/serialiser.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <utility>

namespace shufflescope::snippets {
namespace {

using java::Object;
using java::Value;

/// In one call of the user's code. Combine and reduce earn them anew with each value.
constexpr std::int64_t stepsPerCall = 50'000'000;
/// What leaves the code costs far more than a step within it. So does each of its bytes.
constexpr std::int64_t stepsPerRecord = 50;
constexpr std::int64_t heapBytes = 256 << 20;

/// What a place keeps from call to call. Calls of different places nest: emit may start a spill, which sorts.
struct PlaceState {
    CodePlace place = CodePlace::Map;
    bool isReady = false;
    std::optional<java::Machine::Root> receiver;
    std::optional<java::Machine::Root> comparator;
    const java::Function *function = nullptr;
    /// A comparator is given the bytes, and not `first` and `second`.
    bool comparesBytes = false;
    /// Two keys for a comparator; otherwise the key and the value.
    std::optional<RecordObject> first;
    std::optional<RecordObject> second;

    // For the call that is under way.
    RecordSink *records = nullptr;
    LineSink *lines = nullptr;
    GroupReader *group = nullptr;
    /// The group's first value is read with its key, and the code has not asked for it yet.
    bool holdsFirstValue = false;
    std::string emitted;
};

/// The ready choices count in BigDecimals, whose own words for this name only a letter.
bool refusesInfinityOrNaN(const QString &exception)
{
    const QString start = u"java.lang.NumberFormatException: Character %1 is neither"_s;
    return exception.startsWith(start.arg(u"I")) || exception.startsWith(start.arg(u"N"));
}

class JobMachine final : public Machine {
public:
    JobMachine(std::shared_ptr<LinkedJob> linked, std::span<const Effects> effects, Console console,
               Cancellation cancellation)
        : m_linked(std::move(linked)), m_job(m_linked->sources.job), m_effects(effects), m_console(std::move(console)),
          m_java(m_linked->program, {.console = [this](QStringView text, bool) { print(text); },
                                     .cancellation = std::move(cancellation),
                                     .heapBytes = heapBytes,
                                     .services = {this, &m_files}}),
          m_state(m_java.state())
    {
        m_java.allowSteps(stepsPerCall);
        for (const CodePlace place : allPlaces)
            stateOf(place).place = place;
    }

    void start() override
    {
        if (!m_job.sort.java.isEmpty() || m_linked->key.storesItself)
            enter(stateOf(CodePlace::Sort), [] {});
    }

    std::optional<ChainSpec> chainAt(CodePlace place) override
    {
        PlaceState &state = stateOf(place);
        return enter(state, [&] { return recogniseChain(m_java, state.comparator->get(), m_linked->key.type); });
    }

    int compareForSort(Bytes a, Bytes b) override { return compare(stateOf(CodePlace::Sort), a, b); }
    int compareForGroup(Bytes a, Bytes b) override { return compare(stateOf(CodePlace::Group), a, b); }

    int partition(RecordView record, int reducers) override
    {
        PlaceState &state = stateOf(CodePlace::Partition);
        return enter(state, [&] {
            // A mapper makes a new key for each record, which matters only to Object's hashCode.
            if (m_linked->key.lacksHashCode && !effectsOf(state).isPure)
                state.first->renew();
            return run(state, std::array<Value, 4>{state.receiver->get(), state.first->fill(record.key),
                                                   state.second->fill(record.value), reducers});
        });
    }

    void map(std::string_view line, std::span<const Scalar> cells, RecordSink &out) override
    {
        PlaceState &state = stateOf(CodePlace::Map);
        state.records = &out;
        enter(state, [&] {
            m_arguments.assign(1, state.receiver->get());
            for (const auto &[column, isRead] : m_mapParameters) {
                const auto valueOf = [this](auto cell) { return valueOfCell(cell); };
                m_arguments.push_back(!isRead      ? Value()
                                      : column < 0 ? valueOf(line)
                                                   : std::visit(valueOf, cells[column]));
            }
            m_state.call(*state.function, m_arguments);
        });
    }

    void combine(GroupReader &group, RecordSink &out) override
    {
        stateOf(CodePlace::Combine).records = &out;
        walk(stateOf(CodePlace::Combine), group);
    }

    void reduce(GroupReader &group, LineSink &out) override
    {
        stateOf(CodePlace::Reduce).lines = &out;
        walk(stateOf(CodePlace::Reduce), group);
    }

    QString keyToString(Bytes key) override
    {
        if (!m_linked->key.ownToString)
            return fieldTexts(m_job.key, key).join(u'\t');
        return enter(m_elsewhere, [&] { return m_writer.textOf(RecordObject(m_java, m_linked->key).fill(key)); });
    }

    StoredRecord store(RecordView listed) override
    {
        return enter(m_elsewhere, [&] {
            const auto stored = [&](const RecordClass &record, Bytes bytes) {
                const std::span<char> written =
                    record.storesItself ? serialiserOf(record).write(bytes)->elements<char>() : std::span<char>();
                return record.storesItself ? std::string(written.begin(), written.end()) : std::string(bytes);
            };
            return StoredRecord{stored(m_linked->key, listed.key), stored(m_linked->value, listed.value)};
        });
    }

    std::string readBack(Bytes stored, bool isKey) override
    {
        const RecordClass &record = isKey ? m_linked->key : m_linked->value;
        const QScopedValueRollback quiet(m_isQuiet, true);
        return enter(m_elsewhere, [&] {
            const RecordObject object(m_java, record);
            Serialiser &serialiser = serialiserOf(record);
            serialiser.read(object.object(), m_java.newBytes(stored));
            return object.listedBytes();
        });
    }

    QStringList textsOf(Bytes bytes, bool isKey) override
    {
        const RecordClass &record = isKey ? m_linked->key : m_linked->value;
        try {
            return fieldTexts(*record.shape,
                              m_getsStoredBytes && record.storesItself ? Bytes(readBack(bytes, isKey)) : bytes);
        } catch (const Error &) {
            return {u"[%1]"_s.arg(QString::fromLatin1(QByteArrayView(bytes).toByteArray().left(40).toHex(' ')))};
        }
    }

    void expectStoredBytes() override { m_getsStoredBytes = true; }
    void setValueReuse(bool reuses) override { m_reusesValues = reuses; }
    [[nodiscard]] int returnedLine() const override
    {
        const bool isOwn =
            m_returned.function && m_returned.function->method->owner->file &&
            m_linked->sources.located({m_returned.function->method->owner->file->path}, m_returnedFrom).place ==
                m_returnedFrom;
        return isOwn && !m_returned.function->method->owner->isLibrary ? m_returned.line() : 0;
    }

    void watchVariables() override { m_fillsAllFields = true; }
    [[nodiscard]] std::vector<NamedField> returnedVariables() override { return shownVariables(m_java, m_returned); }
    [[nodiscard]] int runningLine() const override
    {
        return java::innermostLine(m_state.frames(), [this](const QString &path) {
            return m_linked->sources.placeOfFile.contains(path) &&
                   m_linked->sources.located({path}, m_running->place).place == m_running->place;
        });
    }

    // What the natives do.

    void emitRecord(const Value *fields)
    {
        PlaceState &state = *m_running;
        // A lambda can carry emit to another place.
        if (!state.records)
            m_java.raise(u"java.lang.IllegalStateException"_s, u"emit"_s);
        state.emitted.clear();
        for (const Field &field : m_job.key.fields)
            appendValue(m_java, state.emitted, field.type, *fields++);
        const size_t keySize = state.emitted.size();
        for (const Field &field : m_job.value.fields)
            appendValue(m_java, state.emitted, field.type, *fields++);
        m_java.charge(stepsPerRecord + std::ssize(state.emitted));
        const Bytes record = state.emitted;
        state.records->emitRecord({record.substr(0, keySize), record.substr(keySize)});
    }

    void writeLine(Value cells)
    {
        m_java.charge(stepsPerRecord);
        if (!m_running->lines)
            m_java.raise(u"java.lang.IllegalStateException"_s, u"write"_s);
        // A toString that write calls may itself write.
        std::optional<LineWriter> inner;
        LineWriter &writer = m_isWriting ? inner.emplace(m_java, *m_linked) : m_writer;
        const QScopedValueRollback writing(m_isWriting, true);
        m_running->lines->writeLine(writer.line(java::objectOf(m_java, cells)));
    }

    [[nodiscard]] bool hasNextValue() const { return m_running->group && m_running->group->hasNext(); }

    Object *nextValue()
    {
        if (!hasNextValue())
            m_java.raise(u"java.util.NoSuchElementException"_s, u"iterate past last value"_s);
        PlaceState &state = *m_running;
        const RecordView record = state.group->next();
        m_state.stepsLeft = stepsPerCall;
        if (!std::exchange(state.holdsFirstValue, false))
            readRecord(state, record);
        return state.second->object();
    }

    Value plainDigits(const Value *decimal)
    {
        const Value digits = m_state.call(*m_linked->plainString, {decimal, 1});
        m_writer.noteDigits(digits.object());
        return digits;
    }

private:
    PlaceState &stateOf(CodePlace place) { return m_places[static_cast<size_t>(place)]; }
    [[nodiscard]] const Effects &effectsOf(const PlaceState &state) const
    {
        return m_effects[static_cast<size_t>(state.place)];
    }

    /// Runs `call` as one call of the user's code, with limits of its own, and turns what goes wrong into an Error.
    template <typename Call> Q_ALWAYS_INLINE std::invoke_result_t<Call> enter(PlaceState &state, const Call &call)
    {
        const QScopedValueRollback running(m_running, &state);
        const QScopedValueRollback steps(m_state.stepsLeft, stepsPerCall);
        const auto endLine = qScopeGuard([this] {
            if (!m_printed.isEmpty()) [[unlikely]]
                m_console(m_running->place, std::exchange(m_printed, {}));
        });
        try {
            if (!state.isReady) [[unlikely]]
                prepare(state);
            // Code that makes no call would never get to collect the Strings that it is given.
            if (m_state.heap.wantsCollection()) [[unlikely]]
                m_state.collectGarbage();
            return call();
        } catch (...) {
            rethrowAsError(state.place);
        }
    }

    [[noreturn]] Q_NEVER_INLINE void rethrowAsError(CodePlace place)
    {
        try {
            throw;
        } catch (const java::Thrown &thrown) {
            Error error = m_java.errorFor(thrown.exception);
            m_state.stepsAllowed = stepsPerCall;
            if (refusesInfinityOrNaN(error.javaException))
                error.message = Message("Java", "%1\nInfinity and NaN cannot be written in digits.").arg(error.message);
            error.location = m_linked->sources.located(error.location, place);
            throw error;
        } catch (const java::Exit &exit) {
            throw Error(Error::Kind::JobFailed,
                        Message("Java", "The code ended its task with System.exit(%1).").arg(exit.status),
                        {.place = place});
        } catch (Error &error) {
            if (m_linked->sources.placeOfFile.contains(error.location.file))
                error.location = m_linked->sources.located(error.location, place);
            throw;
        }
    }

    Q_NEVER_INLINE void prepare(PlaceState &state)
    {
        if (!std::exchange(m_isConfigured, true))
            m_java.call(frameworkMethod(m_java, u"configure"_s), {m_job.partition.reducers});
        if (&state != &m_elsewhere) {
            const Entry &entry = m_linked->entry(state.place);
            state.function = &m_linked->program.codeOf(*entry.method);
            if (state.place == CodePlace::Sort || state.place == CodePlace::Group)
                prepareComparator(state, entry);
            else
                prepareTask(state, entry);
        }
        state.isReady = true;
    }

    /// Pure code cannot tell that the fields which it never reads are not filled.
    [[nodiscard]] std::optional<std::vector<int>> fieldsWanted(const PlaceState &state, bool isKey) const
    {
        const Effects &effects = effectsOf(state);
        const bool mayPrintAll =
            state.place == CodePlace::Reduce || (m_fillsAllFields && state.place == CodePlace::Partition);
        return effects.isPure && !mayPrintAll && !java::StepWatcher::current()
                   ? std::optional(isKey ? effects.keyFieldsRead : effects.valueFieldsRead)
                   : std::nullopt;
    }

    void prepareComparator(PlaceState &state, const Entry &entry)
    {
        java::ClassTable &classes = m_state.classes;
        java::Class *keyType = m_linked->key.type;
        Object *comparator =
            entry.type ? newInstance(m_java, entry.type)
                       : m_java.call(frameworkMethod(m_java, u"orderOf"_s), {m_state.classObject(keyType)}).object();
        state.receiver.emplace(m_java, comparator);
        state.comparator.emplace(m_java, comparator);
        java::Class *base = classes.library(u"org.apache.hadoop.io.WritableComparator"_s);
        java::Method *raw =
            m_linked->implementationOf(comparator->type, u"org.apache.hadoop.io.RawComparator"_s, u"compare"_s, 6);
        if (raw->owner == base && (entry.type || comparator->type == base)) {
            const auto keyIn = [&](const QString &field) {
                return comparator->fields()[java::findField(classes, base, field)->slot].object();
            };
            if (!keyIn(u"first"_s))
                return failWithoutKeysLater(state, comparator->type);
            if (keyIn(u"first"_s)->type == keyType && !m_linked->key.storesItself) {
                state.first.emplace(m_java, m_linked->key, fieldsWanted(state, true), keyIn(u"first"_s));
                state.second.emplace(m_java, m_linked->key, fieldsWanted(state, true), keyIn(u"second"_s));
                if (effectsOf(state).isPure) {
                    state.first->recycleStrings();
                    state.second->recycleStrings();
                }
            }
        }
        state.comparesBytes = !state.first || state.first->lacksWritable();
        if (state.comparesBytes)
            state.function = &m_linked->program.codeOf(*raw);
        else if (!entry.type)
            state.receiver.reset();
    }

    /// Hadoop fails only when it first compares two keys.
    void failWithoutKeysLater(PlaceState &state, const java::Class *comparator)
    {
        const java::Method *constructor =
            comparator->methodsByName.value(java::MethodDeclaration::constructorName.toString());
        const java::Position at = constructor && constructor->declaration ? constructor->declaration->at
                                  : comparator->declaration               ? comparator->declaration->at
                                                                          : java::Position();
        Error error(Error::Kind::JobFailed,
                    Message("Java", "java.lang.NullPointerException: Hadoop has no key objects to give to this "
                                    "comparator. Its constructor has to call super(%1.class, true).")
                        .arg(m_job.keyClass()),
                    m_linked->sources.located(at.location(), state.place));
        error.javaException = u"java.lang.NullPointerException"_s;
        m_comparingFailures.insert_or_assign(state.place, error);
        state.comparesBytes = true;
    }

    void prepareTask(PlaceState &state, const Entry &entry)
    {
        // The constructor of a generated task would only make what its emit or write needs, and those are natives.
        state.receiver.emplace(m_java, state.place == CodePlace::Partition ? newInstance(m_java, entry.type)
                                                                           : m_state.newObject(entry.type));
        if (state.place != CodePlace::Map) {
            state.first.emplace(m_java, m_linked->key, fieldsWanted(state, true));
            state.second.emplace(m_java, m_linked->value, fieldsWanted(state, false));
            if (!m_values.get())
                m_values.set(m_state.newObject(m_state.classes.library(u"shufflescope.snippets.Values"_s)));
            return;
        }
        const QStringList columns = namesOf(m_job.input.columns);
        for (const java::Variable &parameter : entry.method->declaration->parameters) {
            const int number = static_cast<int>(m_mapParameters.size()) + 1;
            m_mapParameters.emplace_back(columns.indexOf(parameter.name),
                                         readsParameter(*state.function, number) || java::StepWatcher::current());
        }
    }

    Q_ALWAYS_INLINE int run(const PlaceState &state, std::span<const Value> arguments)
    {
        const int result = m_state.call(*state.function, arguments).integer();
        m_returned = m_state.top[1];
        m_returnedFrom = state.place;
        return result;
    }

    int compare(PlaceState &state, Bytes a, Bytes b)
    {
        return enter(state, [&] {
            if (state.comparesBytes) [[unlikely]]
                return compareBytes(state, a, b);
            const std::array<Value, 3> arguments = {state.receiver ? state.receiver->get() : nullptr,
                                                    state.first->fill(a), state.second->fill(b)};
            return run(state, std::span(arguments).subspan(state.receiver ? 0 : 1));
        });
    }

    Q_NEVER_INLINE int compareBytes(PlaceState &state, Bytes a, Bytes b)
    {
        if (const auto failure = m_comparingFailures.find(state.place); failure != m_comparingFailures.end())
            throw failure->second;
        const java::Machine::Root first(m_java, storedArray(m_linked->key, a));
        Object *second = storedArray(m_linked->key, b);
        const int result = run(state, std::array<Value, 7>{state.receiver->get(), first.get(), 0, first.get()->length,
                                                           second, 0, second->length});
        // The user's own method was the last that the library's called.
        const java::Function *own = m_linked->entry(state.place).method->code;
        for (const java::Frame &frame : std::span(m_state.top + 2, 2)) {
            if (m_returned.function->method->owner->isLibrary && frame.function == own)
                m_returned = frame;
        }
        return result;
    }

    Serialiser &serialiserOf(const RecordClass &record)
    {
        std::optional<Serialiser> &serialiser = m_serialisers[&record == &m_linked->key ? 0 : 1];
        return serialiser ? *serialiser : serialiser.emplace(m_java, record);
    }

    /// A byte[] of a key or value as Hadoop would hold it.
    Object *storedArray(const RecordClass &record, Bytes bytes)
    {
        if (m_getsStoredBytes || !record.storesItself)
            return m_java.newBytes(bytes);
        // On Hadoop it was written long ago, and only once.
        const QScopedValueRollback quiet(m_isQuiet, true);
        return serialiserOf(record).write(bytes);
    }

    void read(RecordObject &object, const RecordClass &record, Bytes bytes)
    {
        if (!record.storesItself && !object.lacksWritable()) {
            object.fill(bytes);
            return;
        }
        Serialiser &serialiser = serialiserOf(record);
        serialiser.read(object.object(), storedArray(record, bytes));
    }

    void readRecord(PlaceState &state, RecordView record)
    {
        read(*state.first, m_linked->key, record.key);
        if (!m_reusesValues)
            state.second->renew();
        read(*state.second, m_linked->value, record.value);
    }

    void walk(PlaceState &state, GroupReader &group)
    {
        state.group = &group;
        enter(state, [&] {
            readRecord(state, group.current());
            state.holdsFirstValue = true;
            m_state.call(*state.function,
                         std::array<Value, 4>{state.receiver->get(), state.first->object(), m_values.get()});
        });
    }

    template <typename Plain> Value valueOfCell(Plain cell)
    {
        if constexpr (std::is_same_v<Plain, std::string_view>)
            return newString(m_java, FieldType::Text, cell);
        else
            return cell;
    }

    void print(QStringView text)
    {
        m_java.charge(stepsPerRecord + text.size());
        if (!m_console || m_isQuiet)
            return;
        for (qsizetype end = 0; (end = text.indexOf(u'\n')) >= 0; text = text.mid(end + 1))
            m_console(m_running->place, std::exchange(m_printed, {}).append(text.first(end)));
        m_printed += text;
    }

    const std::shared_ptr<LinkedJob> m_linked;
    const Job &m_job;
    std::span<const Effects> m_effects;
    Console m_console;
    /// Empty, and the machine's own.
    java::FileSystem m_files;
    java::Machine m_java;
    java::Machine::State &m_state;
    LineWriter m_writer{m_java, *m_linked};
    java::Machine::Root m_values{m_java, nullptr};
    std::array<std::optional<Serialiser>, 2> m_serialisers;

    std::array<PlaceState, allPlaces.size()> m_places;
    /// For the calls of a key's or a value's own methods that no place makes.
    PlaceState m_elsewhere{CodePlace::Sort};
    /// The innermost call.
    PlaceState *m_running = nullptr;
    std::map<CodePlace, Error> m_comparingFailures;
    /// For each parameter of the map code, its column or -1 for the line, and whether the code reads it.
    std::vector<std::pair<qsizetype, bool>> m_mapParameters;
    std::vector<Value> m_arguments;
    /// The frame of the last comparison or partition call, as it returned.
    java::Frame m_returned;
    CodePlace m_returnedFrom = CodePlace::Sort;
    /// A line that has been begun on the console.
    QString m_printed;
    bool m_isConfigured = false;
    bool m_isQuiet = false;
    bool m_isWriting = false;
    bool m_getsStoredBytes = false;
    bool m_reusesValues = true;
    bool m_fillsAllFields = false;
};

JobMachine &hostOf(const java::Machine &machine)
{
    return *machine.service<JobMachine *>();
}

} // namespace

const Outlets &machineOutlets()
{
    static const Outlets outlets = {
        .emitRecord =
            [](java::Machine &machine, const Value *arguments) {
                hostOf(machine).emitRecord(arguments + 1);
                return Value();
            },
        .writeLine =
            [](java::Machine &machine, const Value *arguments) {
                hostOf(machine).writeLine(arguments[1]);
                return Value();
            },
        .plainDigits = [](java::Machine &machine,
                          const Value *arguments) { return hostOf(machine).plainDigits(arguments); },
        .library = {{"shufflescope.snippets.Values.hasNext",
                     [](java::Machine &machine, const Value *) { return Value(hostOf(machine).hasNextValue()); }},
                    {"shufflescope.snippets.Values.next",
                     [](java::Machine &machine, const Value *) { return Value(hostOf(machine).nextValue()); }}}};
    return outlets;
}

std::unique_ptr<Machine> machineFor(std::shared_ptr<LinkedJob> linked, std::span<const Effects> effects,
                                    Console console, Cancellation cancellation)
{
    return std::make_unique<JobMachine>(std::move(linked), effects, std::move(console), std::move(cancellation));
}

} // namespace shufflescope::snippets
