// The edits say where a file changes, so a diff needs no search: each edit is widened to whole lines, and those of them
// that stay the same are taken off at both ends.

#include "core/findings/fixes/fix.h"

#include "core/base/literals.h"

#include <algorithm>
#include <span>

namespace shufflescope {
namespace {

QString editedStretch(const QString &text, qsizetype begin, qsizetype end, std::span<const TextEdit> edits)
{
    QString result;
    for (const TextEdit &edit : edits) {
        result += text.sliced(begin, edit.begin - begin) + edit.text;
        begin = edit.end;
    }
    return result + text.sliced(begin, end - begin);
}

qsizetype endOfLineAt(const QString &text, qsizetype offset)
{
    const qsizetype feed = text.indexOf(u'\n', offset);
    return feed < 0 ? text.size() : feed + 1;
}

QStringList linesWithEnds(const QString &text)
{
    QStringList lines;
    for (qsizetype at = 0; at < text.size(); at += lines.back().size())
        lines += text.sliced(at, endOfLineAt(text, at) - at);
    return lines;
}

/// Every line of the old text and of the new one.
std::vector<DiffLine> allDiffLines(const FileChange &change)
{
    const QString &text = change.before;
    std::vector<DiffLine> all;
    const auto add = [&](DiffLine::Kind kind, const QStringList &lines) {
        for (const QString &line : lines)
            all.push_back({kind, line});
    };
    qsizetype done = 0;
    for (auto first = change.edits.begin(), last = first; first != change.edits.end(); first = last) {
        const qsizetype begin = QStringView(text).first(first->begin).lastIndexOf(u'\n') + 1;
        qsizetype end = endOfLineAt(text, first->end);
        for (++last; last != change.edits.end() && (last->begin < end || end == text.size()); ++last)
            end = endOfLineAt(text, last->end);
        add(DiffLine::Kind::Kept, linesWithEnds(text.sliced(done, begin - done)));
        QStringList removed = linesWithEnds(text.sliced(begin, end - begin));
        QStringList added = linesWithEnds(editedStretch(text, begin, end, {first, last}));
        QStringList keptAfter;
        while (!removed.isEmpty() && !added.isEmpty() && removed.front() == added.front()) {
            add(DiffLine::Kind::Kept, {removed.takeFirst()});
            added.removeFirst();
        }
        while (!removed.isEmpty() && !added.isEmpty() && removed.back() == added.back()) {
            keptAfter.prepend(removed.takeLast());
            added.removeLast();
        }
        add(DiffLine::Kind::Removed, removed);
        add(DiffLine::Kind::Added, added);
        add(DiffLine::Kind::Kept, keptAfter);
        done = end;
    }
    add(DiffLine::Kind::Kept, linesWithEnds(text.sliced(done)));
    return all;
}

} // namespace

QString FileChange::after() const
{
    return editedStretch(before, 0, before.size(), edits);
}

std::vector<Hunk> hunksOf(const FileChange &change, int contextLines)
{
    const std::vector<DiffLine> lines = allDiffLines(change);
    const auto isChanged = [](const DiffLine &line) { return line.kind != DiffLine::Kind::Kept; };
    std::vector<Hunk> hunks;
    int oldLine = 1;
    int newLine = 1;
    bool wasShown = false;
    for (qsizetype i = 0; i < std::ssize(lines); ++i) {
        const bool isShown =
            std::any_of(lines.begin() + std::max<qsizetype>(0, i - contextLines),
                        lines.begin() + std::min<qsizetype>(std::ssize(lines), i + contextLines + 1), isChanged);
        if (isShown && !wasShown)
            hunks.push_back({oldLine, newLine, {}});
        if (isShown)
            hunks.back().lines.push_back(lines[i]);
        wasShown = isShown;
        oldLine += lines[i].kind == DiffLine::Kind::Added ? 0 : 1;
        newLine += lines[i].kind == DiffLine::Kind::Removed ? 0 : 1;
    }
    return hunks;
}

QString unifiedDiffOf(const Fix &fix)
{
    constexpr int contextLines = 3;
    QString diff;
    for (const FileChange &change : fix.files) {
        diff += u"--- %1\n+++ %1\n"_s.arg(change.path);
        for (const Hunk &hunk : hunksOf(change, contextLines)) {
            const auto allBut = [&](DiffLine::Kind kind) {
                return std::ssize(hunk.lines) - std::ranges::count(hunk.lines, kind, &DiffLine::kind);
            };
            diff += u"@@ -%1,%2 +%3,%4 @@\n"_s.arg(hunk.oldLine)
                        .arg(allBut(DiffLine::Kind::Added))
                        .arg(hunk.newLine)
                        .arg(allBut(DiffLine::Kind::Removed));
            for (const DiffLine &line : hunk.lines) {
                diff += QLatin1Char(static_cast<char>(line.kind)) + line.text;
                if (!line.text.endsWith(u'\n'))
                    diff += u"\n\\ No newline at end of file\n"_s;
            }
        }
    }
    return diff;
}

} // namespace shufflescope
