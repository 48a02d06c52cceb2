#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// What happens in a step, and what follows from it.
struct Sentences {
    Message event;
    Message outcome = {};
};

/// Each of these covers the steps of its phases.
Sentences tellCollecting(const Trace &trace, const Step &step);
/// The steps of a job without reducers, and those in which any map writes to a file.
Sentences tellMapOnly(const Trace &trace, int stepIndex);
Sentences tellSort(const Trace &trace, const Step &step);
Sentences tellSpill(const Trace &trace, const Step &step);
Sentences tellMerge(const Trace &trace, const Step &step);
Sentences tellGrouping(const Trace &trace, const Step &step);
Sentences tellReduce(const Trace &trace, int stepIndex);

/// Why a comparison gave its result, followed by `consequence`, which gets that result as %1.
Message explained(const Trace &trace, const Step &step, const Message &consequence);
Sentences tellCombining(const Trace &trace, const Step &step);

/// What a task's part holds in the end.
Message completed(const TracedOutput &output);

/// Two whole sentences, with the space between them that the language wants.
Message joined(const Message &first, const Message &second);
/// Some fields, a key, and a key with its value, short enough for a sentence.
QString inSentence(const QStringList &fields, bool firstIsNumber);
QString keyOf(const Trace &trace, RecordId record);
QString recordOf(const Trace &trace, RecordId record);

} // namespace shufflescope
