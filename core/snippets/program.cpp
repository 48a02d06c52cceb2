#include "core/snippets/program.h"

#include "core/base/literals.h"
#include "core/java/model/class_table.h"
#include "core/java/runtime/bytecode.h"
#include "core/java/syntax/lexer.h"
#include "core/job/names.h"
#include "core/snippets/classes/imports.h"
#include "core/snippets/machine/job_machine.h"

#include <algorithm>
#include <mutex>

namespace shufflescope::snippets {
namespace {

/// The token that begins at a location in a place; empty if none does.
QString wordAt(const Job &job, const Location &where)
{
    const QString code = where.place ? job.java(*where.place) : QString();
    for (const java::Token &token : java::tokeniseLeniently(code)) {
        if (token.at.line == where.line && token.at.column == where.column)
            return token.text.toString();
    }
    return {};
}

/// The error's own message, unless it is at a call of a method of `context`.
Message explainedForContext(const Error &error, const Job &job, CodePlace place)
{
    const QString &code = job.java(place);
    const bool isUsersOwn = (place == CodePlace::Map && namesOf(job.input.columns).contains(u"context")) ||
                            java::mentions(code, u"context ="_s);
    const auto isAtError = [&](const java::Token &token) {
        return token.at.line == error.location.line && token.at.column == error.location.column;
    };
    for (const std::vector<java::Token> &call : java::findPhrase(code, u"context.?("_s)) {
        if (isUsersOwn || std::ranges::none_of(call, isAtError))
            continue;
        if (call[2].text != u"write") {
            return Message("Java", "Here context has only write(key, value). For the rest of it, choose File > Edit as "
                                   "a project.");
        }
        if (place == CodePlace::Reduce) {
            return Message("Java", "context.write takes a key and a value, and both must be Writables, such as "
                                   "new Text(name), new IntWritable(sum) or NullWritable.get().\n%1")
                .arg(error.message);
        }
        return Message("Java", "In this job, context.write takes a key of type %1 and a value of type %2.\n%3")
            .arg(job.keyClass())
            .arg(job.valueClass())
            .arg(error.message);
    }
    return error.message;
}

/// Some names are unknown for a reason that only a job of snippets has.
Error explained(Error error, const Job &job)
{
    const QString word = wordAt(job, error.location);
    const CodePlace place = error.location.place.value_or(CodePlace::Sort);
    const std::optional<Paste> paste = Paste::tryParsing(job.java(place), place);
    const bool isStatements = place == CodePlace::Map || place == CodePlace::Combine || place == CodePlace::Reduce;
    if (isStatements)
        error.message = explainedForContext(error, job, place);
    const auto line = static_cast<qsizetype>(error.location.line - 1);
    for (const java::Import &import : paste ? paste->file().imports : std::vector<java::Import>()) {
        const QString name = import.name.section(u'.', -1);
        const QString usual = usualClassNamed(name);
        if (usual.startsWith(u"org.apache.hadoop.") && usual != import.name && line >= 0 &&
            java::mentions(job.java(place).section(u'\n', line, line), name)) {
            error.message =
                Message("Java", "Here %1 means %2, which is probably the wrong import. The usual one is %3.")
                    .arg(name)
                    .arg(import.name)
                    .arg(usual);
        }
    }
    if (error.message.text() == java::unknownClass(word).text()) {
        error.message = Message("Java", "There is no class %1 here. The job's key is of type %2, and its value of type "
                                        "%3. Any other class of your own has to be pasted too.")
                            .arg(word)
                            .arg(job.keyClass())
                            .arg(job.valueClass());
    }
    return error;
}

class CompiledProgram final : public Program {
public:
    explicit CompiledProgram(const Job &job) : m_sources(job)
    {
        const std::shared_ptr<LinkedJob> linked = borrow();
        m_effects = effectsOf(*linked);
    }

    [[nodiscard]] std::unique_ptr<Machine> newMachine(Console console, Cancellation cancellation) const override
    {
        return machineFor(borrow(), m_effects, std::move(console), std::move(cancellation));
    }

    [[nodiscard]] bool isPure(CodePlace place) const override { return m_effects[static_cast<size_t>(place)].isPure; }
    [[nodiscard]] std::vector<int> keyFieldsRead(CodePlace place) const override
    {
        return m_effects[static_cast<size_t>(place)].keyFieldsRead;
    }

    [[nodiscard]] std::optional<ChainSpec> equivalentChain(CodePlace place,
                                                           const Cancellation &cancellation) const override
    {
        const std::scoped_lock lock(m_chainsMutex);
        if (!m_chains.contains(place))
            m_chains[place] = isPure(place) ? recognisedChain(place, cancellation) : std::nullopt;
        return m_chains[place];
    }

    [[nodiscard]] bool storesItself() const override
    {
        return m_sources.keyStoresItself || m_sources.valueStoresItself;
    }
    [[nodiscard]] bool keyLacksHashCode() const override { return borrow()->key.lacksHashCode; }

    [[nodiscard]] bool hasOwnToString() const override
    {
        const std::shared_ptr<LinkedJob> linked = borrow();
        return linked->key.ownToString || linked->value.ownToString;
    }

    [[nodiscard]] bool partitionerReadsValue() const override
    {
        const std::shared_ptr<LinkedJob> linked = borrow();
        const java::Method *method = linked->entry(CodePlace::Partition).method;
        return method && method->code && readsParameter(*method->code, 2) &&
               !m_effects[static_cast<size_t>(CodePlace::Partition)].valueFieldsRead.empty();
    }

    [[nodiscard]] std::vector<UncalledCompare> uncalledOverloads() const override
    {
        const std::shared_ptr<LinkedJob> linked = borrow();
        std::vector<UncalledCompare> uncalled;
        for (const CodePlace place : {CodePlace::Sort, CodePlace::Group}) {
            const Entry &entry = linked->entry(place);
            // A compare that the real override calls, or that merely stands beside it, misleads nobody.
            if (!entry.type || entry.rawMethod || !entry.method->owner->isLibrary)
                continue;
            for (const java::MethodDeclaration &method : entry.type->declaration->methods) {
                const auto isObject = [](const java::Variable &one) { return simpleNameOf(one.type) == u"Object"; };
                if (method.name == u"compare")
                    uncalled.push_back(
                        {m_sources.located(method.at.location(), place),
                         method.parameters.size() == 2 && std::ranges::all_of(method.parameters, isObject)});
            }
        }
        return uncalled;
    }

    [[nodiscard]] int firstLineOf(CodePlace place) const override
    {
        const QString code = m_sources.job.java(place);
        if (code.isEmpty())
            return 0;
        const std::shared_ptr<LinkedJob> linked = borrow();
        if (const java::Method *method = linked->entry(place).method; method && method->declaration) {
            const Location declared = m_sources.located(method->declaration->at.location(), place);
            if (declared.line > 0 && declared.place == place)
                return static_cast<int>(declared.line);
        }
        const std::vector<java::Token> tokens = java::tokeniseLeniently(code);
        return tokens.empty() ? 1 : tokens.front().at.line;
    }

    [[nodiscard]] Location declarationOf(const QString &className, const QString &method) const override
    {
        const std::shared_ptr<LinkedJob> linked = borrow();
        for (const java::Class *type : linked->program.classes().sourceClasses()) {
            if (type->simpleName != className)
                continue;
            const java::Method *own = type->methodsByName.value(method);
            const bool isWritten = own && own->declaration->at.line > 0;
            return m_sources.located((isWritten ? own->declaration->at : type->declaration->at).location(),
                                     CodePlace::Sort);
        }
        return {};
    }

private:
    [[nodiscard]] std::optional<ChainSpec> recognisedChain(CodePlace place, const Cancellation &cancellation) const
    {
        try {
            return newMachine({}, cancellation)->chainAt(place);
        } catch (const Error &error) {
            // The run itself will meet any other.
            if (error.kind == Error::Kind::Cancelled)
                throw;
        }
        return {};
    }

    /// Compiled code is for one thread at a time, so each machine borrows its own, and gives it back for the next.
    [[nodiscard]] std::shared_ptr<LinkedJob> borrow() const
    {
        std::unique_ptr<LinkedJob> linked;
        if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
            linked = std::move(m_idle.back());
            m_idle.pop_back();
        }
        if (!linked)
            linked = std::make_unique<LinkedJob>(m_sources, machineOutlets());
        return {linked.release(), [this](LinkedJob *returned) {
                    const std::scoped_lock lock(m_mutex);
                    m_idle.emplace_back(returned);
                }};
    }

    JobSources m_sources;
    std::array<Effects, allPlaces.size()> m_effects;
    mutable std::mutex m_chainsMutex;
    mutable std::map<CodePlace, std::optional<ChainSpec>> m_chains;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<LinkedJob>> m_idle;
};

std::optional<Error> firstError(const Job &job)
{
    try {
        const JobSources sources(job);
        const LinkedJob linked(sources, machineOutlets());
        return std::nullopt;
    } catch (const Error &error) {
        return explained(error, job);
    }
}

} // namespace

std::shared_ptr<const Program> compile(const Job &job)
{
    try {
        return std::make_shared<CompiledProgram>(job);
    } catch (const Error &error) {
        throw explained(error, job);
    }
}

std::vector<Error> diagnose(const Job &job)
{
    std::vector<Error> errors;
    // An error stands in the way of the next, so the search goes on without the Java of its place.
    Job rest = job;
    QString setAside;
    while (const std::optional<Error> error = firstError(rest)) {
        const CodePlace culprit = error->location.place.value_or(CodePlace::Sort);
        const QString word = wordAt(rest, error->location);
        const bool mayBeDeclaredThere = isJavaName(word) && java::mentions(setAside, word);
        const bool followsFromAnother = !errors.empty() && (mayBeDeclaredThere || error->location.line == 0);
        if (!followsFromAnother)
            errors.push_back(*error);
        if (rest.java(culprit).isEmpty())
            break;
        setAside += rest.java(culprit) + u'\n';
        rest.setJava(culprit, {});
    }
    return errors;
}

} // namespace shufflescope::snippets
