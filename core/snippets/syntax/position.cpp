#include "core/snippets/syntax/position.h"

#include "core/snippets/limits.h"

namespace shufflescope::snippets {

void reject(Position at, const Message &why)
{
    throw Error(Error::Kind::BadJob, why, at.location());
}

Message refusal(const Message &construct)
{
    return Message("Java", "This is valid Java that ShuffleScope does not run: %1.").arg(construct);
}

void refuse(Position at, const Message &construct)
{
    reject(at, refusal(construct));
}

void checkNesting(int depth, Position at)
{
    if (depth > maxDepth) {
        reject(at,
               Message("Java", "The code passes the limit on nesting: more than %1 brackets, blocks or operators lie "
                               "within one another. Split it into shorter statements.")
                   .arg(maxDepth));
    }
}

} // namespace shufflescope::snippets
