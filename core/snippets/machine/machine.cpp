#include "core/snippets/machine/machine.h"

#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/snippets/machine/line_writer.h"
#include "core/snippets/machine/record_object.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>
#include <utility>

namespace shufflescope::snippets {
namespace {

/// A record that leaves the code costs far more than a step within it.
constexpr int stepsPerRecord = 8;

/// What a place keeps from call to call. Calls of different places nest: emit may start a spill, which sorts.
struct Site {
    CodePlace place = CodePlace::Map;
    const Entry *entry = nullptr;
    bool isReady = false;
    /// It is ready, and its code is trivial.
    bool skipsEntry = false;
    /// Why it could not be made ready.
    std::optional<Error> failure;
    Object *receiver = nullptr;
    /// Two keys for a comparator; otherwise the key and the value.
    std::optional<RecordObject> first;
    std::optional<RecordObject> second;

    // For the call that is under way.
    RecordSink *records = nullptr;
    LineSink *lines = nullptr;
    GroupReader *group = nullptr;
    Object *values = nullptr;
    /// The group's first value, which is read with its key, until the code asks for it.
    Object *firstValue = nullptr;
    std::string emitted;
};

Error failureOf(const Abrupt &abrupt, CodePlace place)
{
    Error error(Error::Kind::JobFailed, abrupt.message, abrupt.location);
    error.location.place = abrupt.location.place.value_or(place);
    if (abrupt.exception != nullptr) {
        error.javaException = exceptionText(*abrupt.exception);
        if (error.message.isEmpty())
            error.message = Message::verbatim(error.javaException.left(1000));
    }
    return error;
}

Error missingKeys(const Location &where, const QString &keyClass)
{
    Error error(Error::Kind::JobFailed,
                Message("Java",
                        "java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its "
                        "constructor has to call super(%1.class, true).")
                    .arg(keyClass),
                where);
    error.javaException = u"java.lang.NullPointerException"_s;
    return error;
}

class JobMachine final : public Machine, private Host {
public:
    JobMachine(const Image &image, Console console, Cancellation cancellation)
        : m_image(image), m_console(std::move(console)), m_runtime(image.bytecode, *this, std::move(cancellation))
    {
        for (size_t i = 0; i < placeCount; ++i) {
            m_sites[i].place = static_cast<CodePlace>(i);
            m_sites[i].entry = &image.entries[i];
        }
    }

    int compareForSort(Bytes a, Bytes b) override { return callWithPair(siteOf(CodePlace::Sort), a, b, 0); }
    int compareForGroup(Bytes a, Bytes b) override { return callWithPair(siteOf(CodePlace::Group), a, b, 0); }

    int partition(RecordView record, int reducers) override
    {
        return callWithPair(siteOf(CodePlace::Partition), record.key, record.value, reducers);
    }

    void map(std::string_view line, std::span<const Scalar> cells, RecordSink &out) override
    {
        Site &site = siteOf(CodePlace::Map);
        site.records = &out;
        enter(site, [&] {
            Value *arguments = m_runtime.arguments();
            if (site.entry->reads(0))
                arguments[0] = valueOf(line);
            for (int i = 0; i < std::ssize(cells); ++i) {
                if (site.entry->reads(i + 1))
                    arguments[i + 1] = std::visit([this](auto cell) { return valueOf(cell); }, cells[i]);
            }
            return m_runtime.run(*site.entry->function);
        });
    }

    void combine(GroupReader &group, RecordSink &out) override
    {
        siteOf(CodePlace::Combine).records = &out;
        callWithGroup(siteOf(CodePlace::Combine), group);
    }

    void reduce(GroupReader &group, LineSink &out) override
    {
        siteOf(CodePlace::Reduce).lines = &out;
        callWithGroup(siteOf(CodePlace::Reduce), group);
    }

    QString keyToString(Bytes key) override
    {
        const Type *type = m_image.keyType;
        if (!type->hasOwnToString || type->protocols[static_cast<size_t>(Protocol::ToString)] == nullptr)
            return fieldTexts(m_image.key, key).join(u'\t');
        std::u16string text;
        enter(m_textSite, [&] {
            if (!m_textSite.first)
                m_textSite.first.emplace(m_runtime, m_image.key, type, std::nullopt, false);
            appendString(m_runtime, text, type, m_textSite.first->fill(key));
            return Value();
        });
        return QString::fromStdU16String(text);
    }

    void setValueReuse(bool reuses) override { m_reusesValues = reuses; }
    [[nodiscard]] int returnedLine() const override { return m_returnedLine; }

private:
    Site &siteOf(CodePlace place) { return m_sites[static_cast<size_t>(place)]; }

    /// Runs `call` as one call of the user's code, with limits of its own.
    template <typename Call> Value enter(Site &site, Call call)
    {
        Site *const outerSite = std::exchange(m_site, &site);
        const Runtime::Budget outerBudget = std::exchange(m_runtime.budget, {});
        const auto leave = [&] {
            if (!m_printed.isEmpty())
                print(u"\n");
            m_site = outerSite;
            m_runtime.budget = outerBudget;
        };
        try {
            if (!site.isReady)
                prepare(site);
            m_runtime.collectIfDue();
            const Value result = call();
            leave();
            return result;
        } catch (const Abrupt &abrupt) {
            leave();
            throw failureOf(abrupt, site.place);
        } catch (...) {
            leave();
            throw;
        }
    }

    void prepare(Site &site)
    {
        const Entry &entry = *site.entry;
        if (entry.lacksKeys)
            throw missingKeys(*entry.lacksKeys, m_image.keyType->name);
        if (site.failure)
            throw *site.failure;
        try {
            if (entry.receiver != nullptr) {
                m_runtime.initialise(entry.receiver);
                site.receiver = m_runtime.pin(m_runtime.allocate(entry.receiver));
                m_runtime.call(*entry.constructor, {site.receiver});
            }
            if (site.place != CodePlace::Map)
                prepareRecords(site);
        } catch (const Abrupt &abrupt) {
            site.failure = failureOf(abrupt, site.place);
            throw;
        }
        site.isReady = true;
        site.skipsEntry = entry.isTrivial;
    }

    void prepareRecords(Site &site)
    {
        const Entry &entry = *site.entry;
        const bool compares = site.place == CodePlace::Sort || site.place == CodePlace::Group;
        const bool walksGroups = !compares && site.place != CodePlace::Partition;
        const auto make = [&](std::optional<RecordObject> &object, bool isKey) {
            const Type *type = isKey ? m_image.keyType : m_image.valueType;
            const bool needsAll = entry.needsAllFields || (walksGroups && type->hasOwnToString);
            object.emplace(m_runtime, isKey ? m_image.key : m_image.value, type,
                           needsAll ? std::nullopt : std::optional(isKey ? entry.keyFieldsRead : entry.valueFieldsRead),
                           entry.isPure && !walksGroups);
        };
        make(site.first, true);
        make(site.second, compares);
        site.values = m_runtime.soleObject(builtins().values);
    }

    Q_ALWAYS_INLINE int runWithPair(Site &site, Bytes first, Bytes second, int reducers)
    {
        Value *arguments = m_runtime.arguments();
        if (site.receiver != nullptr)
            *arguments++ = site.receiver;
        arguments[0] = site.first->fill(first);
        arguments[1] = site.second->fill(second);
        arguments[2] = reducers;
        const int result = m_runtime.run(*site.entry->function).integer();
        m_returnedLine = m_runtime.returnedLine();
        return result;
    }

    Q_NEVER_INLINE int enterWithPair(Site &site, Bytes first, Bytes second, int reducers)
    {
        return enter(site, [&] { return runWithPair(site, first, second, reducers); }).integer();
    }

    /// A sort makes this call hundreds of millions of times, and most comparators need none of what enter() does.
    int callWithPair(Site &site, Bytes first, Bytes second, int reducers)
    {
        if (!site.skipsEntry)
            return enterWithPair(site, first, second, reducers);
        try {
            return runWithPair(site, first, second, reducers);
        } catch (const Abrupt &abrupt) {
            throw failureOf(abrupt, site.place);
        }
    }

    void callWithGroup(Site &site, GroupReader &group)
    {
        site.group = &group;
        enter(site, [&] {
            const RecordView record = group.current();
            site.firstValue = fillValue(site, record.value);
            m_runtime.arguments()[0] = site.first->fill(record.key);
            m_runtime.arguments()[1] = site.values;
            return m_runtime.run(*site.entry->function);
        });
    }

    Object *fillValue(Site &site, Bytes value) const
    {
        if (!m_reusesValues)
            site.second->renew();
        return site.second->fill(value);
    }

    template <typename Plain> Value valueOf(Plain plain)
    {
        if constexpr (std::is_same_v<Plain, std::string_view>) {
            Object *string = m_runtime.heap.allocate(builtins().string);
            m_runtime.heap.grow(2 * std::ssize(plain));
            assignDecoded(string->units, plain);
            return string;
        } else {
            return plain;
        }
    }

    void appendFields(std::string &out, const Shape &shape, const Value *&next)
    {
        for (const Field &field : shape.fields) {
            const Value value = *next++;
            switch (scalarTypeOf(field.type)) {
            case ScalarType::Int:
                appendField(out, field.type, Scalar(value.integer()));
                break;
            case ScalarType::Long:
                appendField(out, field.type, Scalar(value.whole));
                break;
            case ScalarType::Float:
                appendField(out, field.type, Scalar(static_cast<float>(value.fraction())));
                break;
            case ScalarType::Double:
                appendField(out, field.type, Scalar(value.fraction()));
                break;
            case ScalarType::String:
                appendText(out, field.type, m_runtime.nonNull(value).units);
                break;
            }
        }
    }

    void appendText(std::string &out, FieldType type, std::u16string_view text)
    {
        m_runtime.spendWork(4 * text.size());
        m_encoded.clear();
        appendEncoded(m_encoded, text);
        try {
            // A surrogate without its partner survives in a String field, but not in UTF-8.
            if (type == FieldType::String &&
                std::any_of(text.begin(), text.end(), [](char16_t c) { return QChar::isSurrogate(c); }))
                appendField(out, type, QStringView(text));
            else
                appendField(out, type, Scalar(std::string_view(m_encoded)));
        } catch (const Error &tooLong) {
            throw Abrupt{&m_runtime.newException(u"UTFDataFormatException"), tooLong.message};
        }
    }

    void emitRecord(const Value *fields) override
    {
        Site &site = *m_site;
        m_runtime.spendSteps(stepsPerRecord + std::ssize(m_image.key.fields) + std::ssize(m_image.value.fields));
        site.emitted.clear();
        appendFields(site.emitted, m_image.key, fields);
        const size_t keySize = site.emitted.size();
        appendFields(site.emitted, m_image.value, fields);
        const Bytes record = site.emitted;
        site.records->emitRecord({record.substr(0, keySize), record.substr(keySize)});
    }

    void writeLine(const TypeList &types, const Value *cells) override
    {
        m_runtime.spendSteps(stepsPerRecord);
        m_site->lines->writeLine(m_writer.line(types, cells));
    }

    bool hasNextValue() override { return m_site->group != nullptr && m_site->group->hasNext(); }

    Value nextValue() override
    {
        Site &site = *m_site;
        const RecordView record = site.group->next();
        m_runtime.budget = {};
        if (site.firstValue != nullptr)
            return std::exchange(site.firstValue, nullptr);
        site.first->fill(record.key);
        return fillValue(site, record.value);
    }

    void print(QStringView text) override
    {
        if (!m_console)
            return;
        for (qsizetype end = 0; (end = text.indexOf(u'\n')) >= 0; text = text.mid(end + 1))
            m_console(m_site->place, std::exchange(m_printed, {}).append(text.first(end)));
        m_printed += text;
    }

    const Image &m_image;
    Console m_console;
    Runtime m_runtime;
    LineWriter m_writer{m_runtime};
    std::array<Site, placeCount> m_sites;
    Site m_textSite{CodePlace::Sort, nullptr, true};
    /// The innermost call.
    Site *m_site = nullptr;
    /// A line that has been begun on the console.
    QString m_printed;
    std::string m_encoded;
    bool m_reusesValues = true;
    int m_returnedLine = 0;
};

} // namespace

std::unique_ptr<Machine> machineFor(const Image &image, Console console, Cancellation cancellation)
{
    return std::make_unique<JobMachine>(image, std::move(console), std::move(cancellation));
}

} // namespace shufflescope::snippets
