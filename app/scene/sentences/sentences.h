#pragma once

#include "app/scene/moment.h"

namespace shufflescope {

/// Each of these covers the steps of its phases.
Sentences tellMapping(const Trace &trace, int stepIndex);
Sentences tellPlace(const Trace &trace, RecordId record);
Sentences tellBuffer(const Trace &trace, int stepIndex);
Sentences tellSort(const Trace &trace, const Step &step);
Sentences tellSpill(const Trace &trace, const Step &step);
Sentences tellMerge(const Trace &trace, const Step &step);
Sentences tellGrouping(const Trace &trace, const Step &step);
Sentences tellReduce(const Trace &trace, int stepIndex);

/// Why the comparator of a phase gave its result. It may be empty.
Message reasonOf(const Trace &trace, Phase phase, const Comparison &comparison);
/// The reason, followed by `consequence`, which gets the result as %1 and the key that goes first as %2.
Message explained(const Trace &trace, const Step &step, const Message &consequence);
Sentences tellCombining(const Trace &trace, const TracedCall &call);

/// What a task's part holds in the end.
Message completed(const TracedOutput &output);

/// Two whole sentences, with the space between them that the language wants.
Message joined(const Message &first, const Message &second);
/// Some fields, a key, and a key with its value, short enough for a sentence.
QString inSentence(const QStringList &fields, bool firstIsNumber);
QString keyOf(const Trace &trace, RecordId record);
QString recordOf(const Trace &trace, RecordId record);

} // namespace shufflescope
