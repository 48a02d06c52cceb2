#include "core/java/natives/natives.h"

namespace shufflescope::java {

Natives standardNatives()
{
    Natives all;
    for (const auto list : {
             objectNatives,
             reflectionNatives,
             fileNatives,
             byteNatives,
             streamNatives,
             lineNatives,
             stringNatives,
             unicodeNatives,
             charsetNatives,
             numberNatives,
             mathNatives,
             regexNatives,
             magnitudeNatives,
         }) {
        const Natives natives = list();
        all.insert(all.end(), natives.begin(), natives.end());
    }
    return all;
}

} // namespace shufflescope::java
