#pragma once

// For natives that work on the fields of the library's own objects.

#include "core/base/literals.h"
#include "core/java/model/members.h"
#include "core/java/natives/array_part.h"

namespace shufflescope::java {

/// A field of a class of the library. Its slot is the same in every program, so it is looked up once.
class LibraryField {
public:
    LibraryField(Machine &machine, QStringView className, QStringView name)
    {
        ClassTable &classes = machine.program().classes();
        Class *type = classes.library(className.toString());
        classes.layOut(type);
        m_slot = findField(classes, type, name.toString())->slot;
    }

    [[nodiscard]] Value &of(Value object) const { return object.object()->fields()[m_slot]; }

private:
    int m_slot;
};

struct ByteSinkFields {
    LibraryField bytes;
    LibraryField end;
};

Q_ALWAYS_INLINE const ByteSinkFields &byteSinkFields(Machine &machine)
{
    constexpr QStringView owner = u"shufflescope.files.ByteSink";
    static const ByteSinkFields fields = {{machine, owner, u"bytes"}, {machine, owner, u"end"}};
    return fields;
}

/// Adds so many bytes to a ByteSink, and gives their place.
Q_ALWAYS_INLINE char *extendSink(Machine &machine, Value sink, qint64 count)
{
    const auto &[bytes, end] = byteSinkFields(machine);
    const qint64 start = end.of(sink).whole;
    if (start + count > objectOf(machine, bytes.of(sink))->length) [[unlikely]]
        machine.call(machine.program().libraryMethod(u"shufflescope.files.ByteSink"_s, u"makeRoom"_s), {sink, count});
    char *place = arrayPart<char>(machine, bytes.of(sink), start, count).data();
    end.of(sink) = start + count;
    return place;
}

} // namespace shufflescope::java
