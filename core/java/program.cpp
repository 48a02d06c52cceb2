#include "core/java/program.h"

#include "core/java/compiler/image.h"
#include "core/java/machine/machine.h"

namespace shufflescope::java {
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
    [[nodiscard]] std::vector<Location> uncalledOverloads() const override { return m_image->uncalledOverloads; }
    [[nodiscard]] std::vector<Error> remarks() const override { return m_image->remarks; }

private:
    std::unique_ptr<const Image> m_image;
};

} // namespace

std::shared_ptr<const Program> compile(const Job &job)
{
    try {
        return std::make_shared<CompiledProgram>(compileImage(job, allPlaces, true));
    } catch (const Error &) {
        // The error may lie in a toString that only messages would use. Any other comes again.
        return std::make_shared<CompiledProgram>(compileImage(job, allPlaces, false));
    }
}

std::vector<Error> diagnose(const Job &job)
{
    std::vector<Error> errors;
    Job rest = job;
    // Each round finds one error and takes the Java of its place away.
    while (true) {
        try {
            compileImage(rest, allPlaces, false);
            return errors;
        } catch (const Error &error) {
            const CodePlace place = error.location.place.value_or(CodePlace::Sort);
            if (rest.java(place).isEmpty())
                return errors.empty() ? std::vector{error} : errors;
            errors.push_back(error);
            rest.setJava(place, {});
        }
    }
}

} // namespace shufflescope::java
