#include "core/comparators/own_keys.h"

#include "core/base/literals.h"
#include "core/java/model/members.h"

namespace shufflescope {

std::optional<OwnKeys> ownKeysOf(java::Program &program, java::Object *comparator)
{
    java::ClassTable &classes = program.classes();
    java::Class *base = classes.library(u"org.apache.hadoop.io.WritableComparator"_s);
    java::Method *declared = program.libraryMethod(u"org.apache.hadoop.io.RawComparator"_s, u"compare"_s);
    const java::Method *forBytes = java::findImplementation(classes, comparator->type, classes.withSignature(declared));
    if (!forBytes || forBytes->owner != base)
        return std::nullopt;
    const auto keyIn = [&](const QString &field) {
        return comparator->fields()[java::findField(classes, base, field)->slot].object();
    };
    return OwnKeys{keyIn(u"first"_s), keyIn(u"second"_s)};
}

} // namespace shufflescope
