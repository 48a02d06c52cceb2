#pragma once

// Runs the user's Java without the engine.

#include "core/snippets/program.h"

namespace shufflescope::test {

/// A job whose key is the bean Pair (int first, String name) and whose value is an IntWritable, with this Java.
Job pairJob(CodePlace place, const QString &java);
std::string pairKeyBytes(int first, const char *name = "");

struct JavaOutcome {
    /// What reduce wrote, with line ends; for a comparator or partitioner, the number that it returned.
    QString output;
    /// For each cell of the last line, N for a number or T for text.
    QString cells;
    /// What map or combine emitted, one record after another.
    std::string emitted;
    QStringList console;
    std::optional<Error> error;

    [[nodiscard]] QString errorText() const { return error ? error->text() : QString(); }
};

/// Compiles a job that has pairJob's shapes, and calls the code of a place once. Comparators are given the keys
/// (1, "a") and (2, "b"). A group holds the keys (1, "a"), (2, "b") and so on, with the values 10, 20 and so on.
JavaOutcome runJava(const Job &job, CodePlace place, int groupSize = 3, const Cancellation &cancellation = {});

} // namespace shufflescope::test
