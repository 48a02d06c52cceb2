#include "core/snippets/program.h"

#include "core/snippets/compiler/image.h"
#include "core/snippets/machine/machine.h"
#include "core/snippets/release.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// The key class comes first, since the other places build on it.
const std::vector<CodePlace> allPlaces = {CodePlace::Sort, CodePlace::Group,   CodePlace::Partition,
                                          CodePlace::Map,  CodePlace::Combine, CodePlace::Reduce};

class CompiledProgram final : public Program {
public:
    explicit CompiledProgram(std::unique_ptr<const Image> image) : m_image(std::move(image)) {}

    [[nodiscard]] std::unique_ptr<Machine> newMachine(Console console, Cancellation cancellation) const override
    {
        return machineFor(*m_image, std::move(console), std::move(cancellation));
    }

    [[nodiscard]] bool isPure(CodePlace place) const override { return m_image->entry(place).isPure; }
    [[nodiscard]] bool hasOwnToString() const override
    {
        return m_image->keyType->hasOwnToString || m_image->valueType->hasOwnToString;
    }
    [[nodiscard]] std::vector<int> keyFieldsRead(CodePlace place) const override
    {
        return m_image->entry(place).keyFieldsRead;
    }
    [[nodiscard]] bool partitionerReadsValue() const override
    {
        const Entry &entry = m_image->entry(CodePlace::Partition);
        return entry.reads(2) && !entry.valueFieldsRead.empty();
    }
    [[nodiscard]] std::vector<UncalledCompare> uncalledOverloads() const override { return m_image->uncalledOverloads; }
    [[nodiscard]] std::vector<Error> remarks() const override { return m_image->remarks; }

private:
    std::unique_ptr<const Image> m_image;
};

std::optional<Error> firstError(const Job &job, CodePlace place)
{
    try {
        compileImage(job, {place}, false);
        return std::nullopt;
    } catch (const Error &error) {
        return error;
    }
}

/// The name that begins at a location; empty if none does.
QString nameAt(const QString &java, const Location &where)
{
    const QString rest = java.section(u'\n', where.line - 1, where.line - 1).mid(where.column - 1);
    const auto end =
        std::find_if_not(rest.begin(), rest.end(), [](QChar c) { return c.isLetterOrNumber() || c == u'_'; });
    return rest.first(end - rest.begin());
}

std::unique_ptr<const Image> wholeImage(const Job &job)
{
    try {
        return compileImage(job, allPlaces, true);
    } catch (const Error &) {
        // The error may lie in a toString that only messages would use. Any other comes again.
        return compileImage(job, allPlaces, false);
    }
}

} // namespace

std::shared_ptr<const Program> compile(const Job &job)
{
    return std::make_shared<CompiledProgram>(wholeImage(job));
}

int libraryReleaseOf(const Job &job)
{
    return wholeImage(job)->libraryRelease;
}

std::vector<Error> diagnose(const Job &job)
{
    std::vector<Error> errors;
    for (const CodePlace place : allPlaces) {
        // An error in another place can stand in the way. Then this one is checked without that place's Java.
        Job rest = job;
        QString setAside;
        while (const std::optional<Error> error = firstError(rest, place)) {
            const CodePlace culprit = error->location.place.value_or(place);
            const bool isKnown =
                std::any_of(errors.begin(), errors.end(), [&](const Error &e) { return e.location.place == culprit; });
            const QString name = nameAt(rest.java(culprit), error->location);
            const bool mayBeDeclaredThere = !name.isEmpty() && setAside.contains(name);
            if (!isKnown && !mayBeDeclaredThere)
                errors.push_back(*error);
            if (culprit == place || rest.java(culprit).isEmpty())
                break;
            setAside += rest.java(culprit);
            rest.setJava(culprit, {});
        }
    }
    return errors;
}

} // namespace shufflescope::snippets
