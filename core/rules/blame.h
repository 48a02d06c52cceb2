#pragma once

#include "core/job/job.h"
#include "core/record/field_text.h"

namespace shufflescope {

/// Runs the job's code. If that fails, and no call within it has said so yet, the error gets the records in hand.
template <typename Code, typename Records> auto blaming(const Code &code, const Records &recordsInHand)
{
    try {
        return code();
    } catch (Error &error) {
        if (error.kind == Error::Kind::JobFailed && error.records.isEmpty())
            error.records = recordsInHand();
        throw;
    }
}

inline QString keyText(const Shape &shape, Bytes key)
{
    return tupleText(fieldTexts(shape, key));
}

inline QString recordText(const Job &job, RecordView record)
{
    return tupleText(fieldTexts(job.key, record.key) + fieldTexts(job.value, record.value));
}

} // namespace shufflescope
