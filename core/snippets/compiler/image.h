#pragma once

#include "core/job/job.h"
#include "core/snippets/program.h"
#include "core/snippets/runtime/bytecode.h"

#include <QBitArray>

#include <memory>

namespace shufflescope::snippets {

constexpr size_t placeCount = 6;

/// How the code of a place is called.
struct Entry {
    /// Null if the place has no Java.
    const Function *function = nullptr;
    /// The comparator or partitioner on which it is called, and its constructor. Null for compareTo and statements.
    const Type *receiver = nullptr;
    const Function *constructor = nullptr;
    /// Set for a comparator that does not ask WritableComparator for keys, with which Hadoop fails.
    std::optional<Location> lacksKeys;
    /// Which of the function's first registers it reads.
    QBitArray parametersRead;
    std::vector<int> keyFieldsRead;
    std::vector<int> valueFieldsRead;
    bool isPure = true;
    bool readsStatics = false;
    /// Its instructions call nothing, make nothing and never loop, so no limit can concern it.
    bool isTrivial = false;
    /// It may leave an object where code reads it later, so all fields have to be right, not only those that it reads.
    bool needsAllFields = false;

    [[nodiscard]] bool reads(int parameter) const
    {
        return parameter < parametersRead.size() && parametersRead.testBit(parameter);
    }
};

/// The compiled Java of a job.
struct Image {
    Bytecode bytecode;
    Shape key;
    Shape value;
    const Type *keyType = nullptr;
    const Type *valueType = nullptr;
    std::array<Entry, placeCount> entries;
    std::vector<UncalledCompare> uncalledOverloads;
    std::vector<Error> remarks;
    int libraryRelease = 8;

    [[nodiscard]] const Entry &entry(CodePlace place) const { return entries[static_cast<size_t>(place)]; }
};

/// Compiles some places of a job: those with Java, and reduce in any case. `withKeyText` adds the key's toString even
/// if no code calls it. Throws BadJob.
std::unique_ptr<const Image> compileImage(const Job &job, const std::vector<CodePlace> &places, bool withKeyText);

} // namespace shufflescope::snippets
