#include "core/snippets/machine/job_machine.h"

#include "core/base/literals.h"
#include "core/comparators/recognition.h"
#include "core/java/natives/arguments.h"
#include "core/java/step_watcher.h"
#include "core/job/names.h"
#include "core/project/java_values.h"
#include "core/record/field_text.h"
#include "core/snippets/machine/line_writer.h"
#include "core/snippets/machine/snippet_comparator.h"

namespace shufflescope::snippets {
namespace {

using java::Object;
using java::Value;

/// What the code of Map, Partition, Combine or Reduce keeps from call to call.
struct PlaceState {
    /// Null until the first call.
    const java::Function *function = nullptr;
    std::optional<java::Machine::Root> receiver;
    std::optional<RecordObject> key;
    std::optional<RecordObject> value;

    // For the call that is under way.
    RecordSink *records = nullptr;
    LineSink *lines = nullptr;
    GroupReader *group = nullptr;
    /// The group's first value is read with its key, and the code has not asked for it yet.
    bool holdsFirstValue = false;
    std::string emitted;
};

/// A key's or a value's own methods count as the code of this place, when no place calls them.
constexpr CodePlace placeOfRecordClasses = CodePlace::Sort;

class JobMachine final : public Machine {
public:
    JobMachine(std::shared_ptr<LinkedJob> linked, std::span<const Effects> effects, Console console,
               Cancellation cancellation)
        : m_linked(std::move(linked)), m_job(m_linked->sources.job), m_effects(effects),
          m_runtime(*m_linked, std::move(console), std::move(cancellation), this)
    {
    }

    void start() override
    {
        if (!m_job.sort.java.isEmpty() || m_linked->key.storesItself)
            m_runtime.enter(CodePlace::Sort, [this] { comparatorFor(OrderUse::Sort); });
    }

    std::optional<ChainSpec> chainAt(CodePlace place) override
    {
        const OrderUse use = place == CodePlace::Sort ? OrderUse::Sort : OrderUse::Group;
        return m_runtime.enter(place,
                               [&] { return recogniseChain(m_java, comparatorFor(use).object(), m_linked->key.type); });
    }

    int compare(OrderUse use, Bytes a, Bytes b) override
    {
        return m_runtime.enter(placeOf(use, m_job), [&] { return comparatorFor(use).compare(a, b); });
    }

    void renewSortComparator() override
    {
        if (effectsAt(CodePlace::Sort).isPure)
            return;
        m_comparators[static_cast<size_t>(OrderUse::Sort)].reset();
        start();
    }

    int partition(RecordView record, int reducers) override
    {
        return m_runtime.enter(CodePlace::Partition, [&] {
            PlaceState &state = prepared(CodePlace::Partition);
            // A mapper makes a new key for each record, which matters only to Object's hashCode.
            if (m_linked->key.lacksHashCode && !effectsAt(CodePlace::Partition).isPure)
                state.key->renew();
            const std::array<Value, 4> arguments = {state.receiver->get(), state.key->fill(record.key),
                                                    state.value->fill(record.value), reducers};
            if (effectsAt(CodePlace::Partition).readsSpareBytes) {
                state.key->setTextsFromStrings();
                state.value->setTextsFromStrings();
            }
            return m_runtime.callForAnswer(*state.function, arguments);
        });
    }

    void map(std::string_view line, std::span<const Scalar> cells, RecordSink &out) override
    {
        stateOf(CodePlace::Map).records = &out;
        m_runtime.enter(CodePlace::Map, [&] {
            const PlaceState &state = prepared(CodePlace::Map);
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

    void startCombiner() override
    {
        if (!effectsAt(CodePlace::Combine).isPure)
            stateOf(CodePlace::Combine).function = nullptr;
    }

    void combine(GroupReader &group, RecordSink &out) override
    {
        stateOf(CodePlace::Combine).records = &out;
        walk(CodePlace::Combine, group);
    }

    void reduce(GroupReader &group, LineSink &out) override
    {
        stateOf(CodePlace::Reduce).lines = &out;
        walk(CodePlace::Reduce, group);
    }

    QString keyToString(Bytes key) override
    {
        if (!m_linked->key.ownToString)
            return fieldTexts(m_job.key, key).join(u'\t');
        return m_runtime.enter(placeOfRecordClasses,
                               [&] { return m_writer.textOf(RecordObject(m_java, m_linked->key).fill(key)); });
    }

    StoredRecord store(RecordView listed) override
    {
        return m_runtime.enter(placeOfRecordClasses, [&] {
            return StoredRecord{m_keys.stored(listed.key), m_values.stored(listed.value)};
        });
    }

    std::string readBack(Bytes stored, bool isKey) override
    {
        return m_runtime.enter(placeOfRecordClasses, [&] { return (isKey ? m_keys : m_values).readBack(stored); });
    }

    QStringList textsOf(Bytes bytes, bool isKey) override
    {
        try {
            return fieldTexts(isKey ? m_job.key : m_job.value, (isKey ? m_keys : m_values).getsOtherThanListedBytes()
                                                                   ? Bytes(readBack(bytes, isKey))
                                                                   : bytes);
        } catch (const Error &) {
            return {u"[%1]"_s.arg(QString::fromLatin1(QByteArrayView(bytes).toByteArray().left(40).toHex(' ')))};
        }
    }

    void expectStoredBytes() override
    {
        m_keys.expectStoredBytes();
        m_values.expectStoredBytes();
    }

    void setValueReuse(bool reuses) override { m_reusesValues = reuses; }
    void watchVariables() override { m_showsVariables = true; }
    [[nodiscard]] int runningLine() const override { return m_runtime.runningLine(); }
    [[nodiscard]] int returnedLine() const override { return m_runtime.returnedLine(); }
    [[nodiscard]] std::vector<NamedField> returnedVariables() override { return m_runtime.returnedVariables(); }

    // What the natives do.

    void emitRecord(const Value *fields)
    {
        PlaceState &state = running();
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
        if (!running().lines)
            m_java.raise(u"java.lang.IllegalStateException"_s, u"write"_s);
        // A toString that write calls may itself write.
        const auto inner = m_isWriting ? std::make_unique<LineWriter>(m_java, *m_linked) : nullptr;
        LineWriter &writer = inner ? *inner : m_writer;
        const QScopedValueRollback writing(m_isWriting, true);
        running().lines->writeLine(writer.line(java::objectOf(m_java, cells)));
    }

    [[nodiscard]] bool hasNextValue() { return running().group && running().group->hasNext(); }

    Object *nextValue()
    {
        if (!hasNextValue())
            m_java.raise(u"java.util.NoSuchElementException"_s, u"iterate past last value"_s);
        PlaceState &state = running();
        const RecordView record = state.group->next();
        m_state.stepsLeft = stepsPerCall;
        if (!std::exchange(state.holdsFirstValue, false))
            readRecord(state, record);
        return state.value->object();
    }

    Value plainDigits(const Value *decimal)
    {
        const Value digits = m_state.call(*m_linked->plainString, {decimal, 1});
        m_writer.noteDigits(digits.object());
        return digits;
    }

private:
    PlaceState &stateOf(CodePlace place) { return m_places[static_cast<size_t>(place)]; }
    PlaceState &running() { return stateOf(m_runtime.running()); }
    [[nodiscard]] const Effects &effectsAt(CodePlace place) const { return m_effects[static_cast<size_t>(place)]; }

    SnippetComparator &comparatorFor(OrderUse use)
    {
        std::optional<SnippetComparator> &comparator = m_comparators[static_cast<size_t>(use)];
        if (!comparator) [[unlikely]]
            comparator.emplace(m_runtime, placeOf(use, m_job), effectsAt(placeOf(use, m_job)), m_keys);
        return *comparator;
    }

    PlaceState &prepared(CodePlace place)
    {
        if (!stateOf(place).function) [[unlikely]]
            prepare(place);
        return stateOf(place);
    }

    Q_NEVER_INLINE void prepare(CodePlace place)
    {
        PlaceState &state = stateOf(place);
        const Entry &entry = m_linked->entry(place);
        const java::Function &function = m_linked->program.codeOf(*entry.method);
        // The constructor of a generated task would only make what its emit or write needs, and those are natives.
        state.receiver.emplace(m_java, place == CodePlace::Partition ? newInstance(m_java, entry.type)
                                                                     : m_state.newObject(entry.type));
        if (place == CodePlace::Map) {
            const QStringList columns = namesOf(m_job.input.columns);
            for (int number = 1; const java::Variable &parameter : entry.method->declaration->parameters) {
                const bool isRead = readsParameter(function, number++) || java::StepWatcher::current();
                m_mapParameters.emplace_back(columns.indexOf(parameter.name), isRead);
            }
        } else {
            const bool mayShowAll = place == CodePlace::Reduce || (m_showsVariables && place == CodePlace::Partition);
            state.key.emplace(m_java, m_linked->key, mayShowAll ? std::nullopt : effectsAt(place).keyFieldsToFill());
            state.value.emplace(m_java, m_linked->value,
                                mayShowAll ? std::nullopt : effectsAt(place).valueFieldsToFill());
            if (!m_iterable.get())
                m_iterable.set(m_state.newObject(m_state.classes.library(u"shufflescope.snippets.Values"_s)));
        }
        state.function = &function;
    }

    void readRecord(PlaceState &state, const RecordView &record)
    {
        m_keys.read(*state.key, record.key);
        if (!m_reusesValues)
            state.value->renew();
        m_values.read(*state.value, record.value);
    }

    void walk(CodePlace place, GroupReader &group)
    {
        stateOf(place).group = &group;
        m_runtime.enter(place, [&] {
            PlaceState &state = prepared(place);
            readRecord(state, group.current());
            state.holdsFirstValue = true;
            m_state.call(*state.function,
                         std::array<Value, 4>{state.receiver->get(), state.key->object(), m_iterable.get()});
        });
    }

    template <typename Plain> Value valueOfCell(Plain cell)
    {
        if constexpr (std::is_same_v<Plain, std::string_view>)
            return newString(m_java, FieldType::Text, cell);
        else
            return cell;
    }

    const std::shared_ptr<LinkedJob> m_linked;
    const Job &m_job;
    std::span<const Effects> m_effects;
    SnippetRuntime m_runtime;
    java::Machine &m_java = m_runtime.java();
    java::Machine::State &m_state = m_runtime.state();
    LineWriter m_writer{m_java, *m_linked};
    Serialiser m_keys{m_runtime, m_linked->key};
    Serialiser m_values{m_runtime, m_linked->value};
    /// By OrderUse.
    std::array<std::optional<SnippetComparator>, 3> m_comparators;
    std::array<PlaceState, allPlaces.size()> m_places;
    /// What combine and reduce get as `values`.
    java::Machine::Root m_iterable{m_java, nullptr};

    /// For each parameter of the map code, its column or -1 for the line, and whether the code reads it.
    std::vector<std::pair<qsizetype, bool>> m_mapParameters;
    std::vector<Value> m_arguments;
    bool m_isWriting = false;
    bool m_reusesValues = true;
    bool m_showsVariables = false;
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
