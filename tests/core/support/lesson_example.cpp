#include "tests/core/support/lesson_example.h"

#include "tests/core/support/files.h"

namespace shufflescope::test {

QByteArray documentedLesson()
{
    const QByteArray fence = "```toml\n";
    const QByteArray page = readFile(sourcePath("docs/lessons.md"));
    const QByteArray rest = page.mid(page.indexOf(fence) + fence.size());
    return rest.left(rest.indexOf("```"));
}

} // namespace shufflescope::test
