#include "core/rules/emissions.h"

#include "core/rules/mapper.h"
#include "core/rules/partitioner.h"

namespace shufflescope {
namespace {

template <typename Take> struct CallingSink final : RecordSink {
    explicit CallingSink(Take taker) : take(std::move(taker)) {}
    void emitRecord(RecordView record) override { take(record); }
    Take take;
};

} // namespace

MapPass forEachEmission(const CompiledJob &compiled, const Input &input,
                        std::optional<std::span<const std::string>> splitPoints, const Cancellation &cancellation,
                        const std::function<bool(const Emission &)> &visit)
{
    MapPass pass;
    bool goesOn = true;
    try {
        for (int split = 0; goesOn && split < std::ssize(input.splits()); ++split) {
            const TaskRules code(compiled, cancellation);
            Mapper mapper(code);
            const Partitioner partitioner(code, splitPoints.value_or(std::span<const std::string>()));
            const Split &source = input.splits()[split];
            const auto reader = input.read(split);
            CallingSink sink([&](RecordView record) {
                goesOn =
                    goesOn && visit({record, splitPoints ? partitioner.place(record) : Placement{}, source, *reader});
            });
            for (const Row *row = nullptr; goesOn && (row = reader->next()) != nullptr; ++pass.wholeRows) {
                cancellation.throwIfRequested();
                mapper.map(*row, sink);
            }
        }
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed && error.kind != Error::Kind::BadInput)
            throw;
        pass.failure = error;
    }
    return pass;
}

} // namespace shufflescope
