#pragma once

// The class library is Java, under resources/java. A method that it declares `native` is one of these C++ functions.

#include "core/java/runtime/value.h"

#include <string_view>
#include <vector>

namespace shufflescope::java {

class Machine;

/// `arguments` start with `this`, if the method has one, which is never null. They have the declared types, but any
/// reference among them may be null and any index out of range: a native checks both, or is private to Java that does.
using NativeFunction = Value (*)(Machine &machine, const Value *arguments);

struct NativeMethod {
    /// The class's binary name and the method's: "java.lang.String.charAt". Native overloads share one function.
    std::string_view name;
    NativeFunction function;
};

using Natives = std::vector<NativeMethod>;

/// Object, Class, Throwable and the calls into the machine itself.
Natives objectNatives();
Natives reflectionNatives();
/// The private file system, and the loops over bytes that streams and Writables need.
Natives fileNatives();
Natives byteNatives();
/// The quick way through the streams that every record passes.
Natives streamNatives();
Natives lineNatives();
/// The rest of java.lang, with charsets, regular expressions and BigInteger.
Natives stringNatives();
Natives unicodeNatives();
Natives charsetNatives();
Natives numberNatives();
Natives mathNatives();
Natives regexNatives();
Natives magnitudeNatives();

/// All of the above, which every program has.
Natives standardNatives();

} // namespace shufflescope::java
