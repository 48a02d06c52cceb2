#pragma once

// The usual case of reading and of writing a line, for natives that do more around it.

#include "core/java/machine.h"

namespace shufflescope::java {

/// Does what Lines.next would, once that has read a line into the same Text, and gives the line's offset to a
/// LongWritable. If the line is not all in the buffer, or is special in any way, it changes nothing and returns false.
bool nextLineInBuffer(Machine &machine, Value lines, Value offset, Value text);

/// LineWriter.append: adds a line to a ByteSink, unless it would have neither key nor value. It may run a toString.
bool appendLine(Machine &machine, Value writer, Value sink, Value key, Value value);

/// GenericCounter.increment
void incrementCounter(Machine &machine, Value counter, std::int64_t amount = 1);

} // namespace shufflescope::java
