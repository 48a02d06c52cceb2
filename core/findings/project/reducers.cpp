// Mistakes that show in what a project's reducer reads and writes.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"
#include "core/project/own_classes.h"

#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

std::vector<std::string> distinctKeysOf(GroupReader &group)
{
    constexpr size_t mostKeys = 20;
    std::vector<std::string> keys;
    while (group.hasNext() && keys.size() < mostKeys) {
        if (const Bytes key = group.next().key; std::ranges::count(keys, key) == 0)
            keys.emplace_back(key);
    }
    return keys;
}

/// A key whose field is in the output, and one whose same field is not.
std::optional<Finding> droppedTie(const CopiedRun &run, const std::vector<std::string> &keys, const CallOutput &output)
{
    std::vector<QStringList> texts;
    texts.reserve(keys.size());
    for (const std::string &key : keys)
        texts.push_back(run.probe().textsOf(key, true));
    for (int field = 0; field < texts.front().size(); ++field) {
        // A comparator that reads a field and ties it, as by ignoring case, does so on purpose.
        if (std::ranges::count(run.fieldsRead(CodePlace::Sort), field) > 0)
            continue;
        const auto isWritten = [&](const QStringList &key) { return output.mentions(key[field].toStdString()); };
        const auto written = std::ranges::find_if(
            texts, [&](const QStringList &key) { return !key[field].isEmpty() && isWritten(key); });
        const auto dropped = std::ranges::find_if_not(texts, isWritten);
        if (written == texts.end() || dropped == texts.end())
            continue;
        const std::vector pair = {keys[written - texts.begin()], keys[dropped - texts.begin()]};
        const std::vector<CitedRecord> records = run.citeKeys(pair);
        return Finding{.kind = Finding::Kind::TiedRowsDropped,
                       .evidence = Message("Findings",
                                           "%1 and %2 differ in %3, but they tie in the sort and so share one reduce "
                                           "call. It writes only %4. Is the second meant to be left out?")
                                       .arg(run.keyText(pair[0]))
                                       .arg(run.keyText(pair[1]))
                                       .arg(run.fieldName(field))
                                       .arg(output.quoted()),
                       .consequence = Message("Findings", "Without a grouping comparator, all keys that tie are one "
                                                          "group. Which of them is written is a matter of chance."),
                       .mend = Message("Findings",
                                       "To keep every row, write inside the loop over the values, where Hadoop refills "
                                       "the key. Or let the comparison go on to %1.")
                                   .arg(run.fieldName(field)),
                       .records = records,
                       .step = stepComparing(run.trace.get(), CodePlace::Sort, records)};
    }
    return std::nullopt;
}

Finding objectNameFinding(const EndedJob &job, const QString &name, const QString &className, const Location &line)
{
    const bool isOwn = isOwnClass(job.program, className);
    const bool isReduced = job.start.job().plan().reducers > 0;
    return {.kind = Finding::Kind::NoToString,
            .evidence = Message("Findings", "Line %1 of %2 holds %3.").arg(line.line).arg(line.file).arg(name),
            .consequence = Message("Findings", "Hadoop writes text by calling toString. That of Object gives only the "
                                               "class and a hash, which changes from run to run."),
            .mend = isOwn ? Message("Findings", "Give %1 a method public String toString() that joins its fields, for "
                                                "example with \"\\t\".")
                                .arg(simpleNameOf(className))
                          : Message("Findings", "Write what the object holds, and not the object itself: loop over "
                                                "it, or use Arrays.toString for an array."),
            .place = CodePlace::Reduce,
            .source = isOwn       ? declarationOf(job.program, className)
                      : isReduced ? job.placeOf(Role::Reducer, u"reduce"_s)
                                  : job.placeOf(Role::Mapper, u"map"_s),
            .candidateFixes = fixes::addToString(job.program, className)};
}

std::optional<Finding> objectNameIn(const EndedJob &job, const java::FileSystem::Entry &entry)
{
    static const QRegularExpression objectName(
        uR"((\[+L[\w.$]+;|\[+[A-Z]|(?<![\w.$])[\w.$]++)@[0-9a-f]{5,8}(?![\w.]))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qint64 pieceBytes = 1 << 20;
    QByteArray piece;
    for (qint64 offset = 0, line = 1; offset < entry.file->size(); offset += piece.size(), line += piece.count('\n')) {
        job.cancellation.throwIfRequested();
        piece.resize(std::min(pieceBytes, entry.file->size() - offset));
        entry.file->read(offset, {piece.data(), static_cast<size_t>(piece.size())});
        if (piece.size() == pieceBytes && piece.contains('\n'))
            piece.truncate(piece.lastIndexOf('\n') + 1);
        const QString text = piece.contains('@') ? QString::fromUtf8(piece) : QString();
        for (const QRegularExpressionMatch &match : objectName.globalMatch(text)) {
            const QString className = match.captured(1);
            // A toString of the user's may print the name and the hash beside the fields.
            if (hasOwnMethod(job.program, className, u"toString"_s))
                continue;
            if (className.startsWith(u'[') || className.startsWith(u"org.apache.hadoop.") ||
                className.startsWith(u"shufflescope.") || isOwnClass(job.program, className)) {
                return objectNameFinding(
                    job, match.captured(), className,
                    {entry.path, line + QStringView(text).first(match.capturedStart()).count(u'\n')});
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> findDroppedTies(const EndedJob &job, CopiedRun &run)
{
    const JobOutline &outline = run.outline();
    if (outline.group.exists() || outline.sort.source.isEmpty() || outline.reducer.source.isEmpty() ||
        run.uncombined() == nullptr)
        return std::nullopt;
    for (int reducer = 0; reducer < run.reducers(); ++reducer) {
        const auto replay = run.replay(*run.uncombined(), reducer, {});
        for (CallCursor calls(run, *run.uncombined(), reducer); calls.advance();) {
            const std::vector<std::string> keys = distinctKeysOf(calls.group());
            if (keys.size() < 2 || replay->outputOf(calls.number()).lineCount() != 1)
                continue;
            if (auto finding = droppedTie(run, keys, replay->output())) {
                finding->source = job.placeOf(Role::Reducer, u"reduce"_s);
                return finding;
            }
        }
    }
    return std::nullopt;
}

Finding secondLoopFinding(const CopiedRun &run, const Notice &secondLoop)
{
    const CitedGroup group = run.citeGroup(*secondLoop.key);
    return {.kind = Finding::Kind::ValuesReadTwice,
            .evidence = Message("Findings", "For the key %1, a second loop over the values finds none.")
                            .arg(run.keyText(*secondLoop.key)),
            .consequence =
                Message("Findings", "The values are a stream, not a list. The first loop uses them up, so the "
                                    "body of the second never runs."),
            .mend = Message("Findings", "Do both in one loop. Or let the first loop copy what the values hold into a "
                                        "list, and loop over that."),
            .records = group.records,
            .step = group.isTraced ? lastReadOf(*run.trace, *secondLoop.key) : std::nullopt,
            .place = CodePlace::Reduce,
            .source = secondLoop.at};
}

std::optional<Finding> findObjectNames(const EndedJob &job)
{
    for (const java::FileSystem::Entry &entry : job.result.output) {
        if (auto finding = objectNameIn(job, entry))
            return finding;
    }
    return std::nullopt;
}

} // namespace shufflescope::checks
