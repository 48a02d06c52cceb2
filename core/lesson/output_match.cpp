#include "core/lesson/output_match.h"

#include "core/base/literals.h"
#include "core/lesson/group_match.h"
#include "core/rules/key_probe.h"
#include "core/storage/part_folder.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

struct PlacedLine {
    const TracedOutputLine *line = nullptr;
    QString file;
    /// In its file, from 1.
    int number = 0;
};

/// The lines of one task's files or, with -1, of all in turn.
std::vector<PlacedLine> linesOf(const Trace &trace, int only)
{
    std::vector<PlacedLine> lines;
    for (const OutputFileView &file : outputFilesOf(trace)) {
        int number = 0;
        for (const TracedOutputLine *line : file.lines) {
            if (only < 0 || file.task == only)
                lines.push_back({line, file.name.isEmpty() ? partFileName(file.task) : file.name, ++number});
        }
    }
    return lines;
}

/// The model's lines, in runs whose order is free: those written while the key object held keys that tie.
/// Hadoop's sort is not stable, so a right answer may leave them in another order.
std::vector<QStringList> freeRunsOf(const Trace &model, int only, OutputMatch match)
{
    // A project's comparator has ended with its program, so there only keys with the same bytes count as a tie.
    const auto probe = model.job.project ? nullptr : probeKeys(model.job, model.outline.splitPoints);
    std::vector<QStringList> runs;
    const TracedOutputLine *previous = nullptr;
    for (const PlacedLine &written : linesOf(model, only)) {
        const TracedOutputLine &line = *written.line;
        const auto ties = [&] {
            if (line.call < 0 || line.call != previous->call || line.record == previous->record)
                return false;
            const std::string &before = model.records[previous->record].key;
            const std::string &key = model.records[line.record].key;
            return probe ? probe->sort(before, key).result == 0 : before == key;
        };
        if (!previous || (match != OutputMatch::AnyOrder && !ties()))
            runs.emplace_back();
        runs.back() += line.text;
        previous = &line;
    }
    return runs;
}

RunFault faultAt(const PlacedLine &written, const Message &reason)
{
    return {reason.arg(written.number).arg(written.file).arg(shownLine(written.line->text)), written.line->step,
            written.line->record};
}

std::optional<RunFault> compareLines(const Trace &run, const Trace &model, int only, OutputMatch match)
{
    std::vector<QStringList> expected = freeRunsOf(model, only, match);
    auto open = expected.begin();
    const std::vector<PlacedLine> lines = linesOf(run, only);
    for (const PlacedLine &written : lines) {
        if (open == expected.end())
            return faultAt(written, Message("Lesson", "Line %1 of %2 should not be there:\n%3"));
        if (!open->removeOne(written.line->text)) {
            RunFault fault = faultAt(written, Message("Lesson", "Line %1 of %2 is:\n%3\nIt should be:\n%4"));
            fault.reason = fault.reason.arg(shownLine(nearestLine(written.line->text, *open)));
            return fault;
        }
        if (open->isEmpty())
            ++open;
    }
    if (open == expected.end())
        return {};
    return RunFault{Message("Lesson", "The output lacks this line:\n%1").arg(shownLine(open->front())),
                    lines.empty() ? run.lastStep() : lines.back().line->step};
}

std::optional<RunFault> lineFault(const Trace &run, const Trace &model, OutputMatch match)
{
    if (match != OutputMatch::Files)
        return compareLines(run, model, -1, match);
    for (int task = 0; task < std::max(partCountOf(run), partCountOf(model)); ++task) {
        if (auto fault = compareLines(run, model, task, match))
            return fault;
    }
    return {};
}

} // namespace

QString nearestLine(const QString &wrong, const QStringList &candidates)
{
    const auto shared = [&](const QString &text) {
        return std::mismatch(wrong.begin(), wrong.end(), text.begin(), text.end()).first - wrong.begin();
    };
    return *std::max_element(candidates.begin(), candidates.end(),
                             [&](const QString &a, const QString &b) { return shared(a) < shared(b); });
}

QString shownLine(QString line)
{
    return line.replace(u'\t', u"  "_s);
}

std::optional<RunFault> outputFault(const Trace &run, const Trace &model, OutputMatch match)
{
    if (match == OutputMatch::Files && run.reducers.size() != model.reducers.size()) {
        return RunFault{Message("Lesson", "The number of reducers is %1, where %2 is expected.")
                            .arg(run.reducers.size())
                            .arg(model.reducers.size())};
    }
    const std::optional<RunFault> symptom = lineFault(run, model, match);
    if (!symptom)
        return {};
    return groupFault(run, model).value_or(*symptom);
}

} // namespace shufflescope
