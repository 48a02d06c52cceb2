#pragma once

#include "core/base/message.h"

#include <vector>

namespace shufflescope {

/// Puts `text` in place of a stretch of a file. An empty stretch makes it an insertion.
struct TextEdit {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString text;
};

struct FileChange {
    QString path;
    /// The whole text that the edits refer to.
    QString before;
    /// In the order of the text, and none overlaps another.
    std::vector<TextEdit> edits;

    [[nodiscard]] QString after() const;
};

/// A change to a project's Java that removes a finding.
struct Fix {
    std::vector<FileChange> files;
    /// With it the program gets past this mistake, and then fails in another way.
    bool leavesFailure = false;
    /// It makes keys tie, and so is wrong if the program then writes fewer lines.
    bool mayDropTies = false;
};

struct DiffLine {
    enum class Kind : char { Kept = ' ', Removed = '-', Added = '+' };

    Kind kind = Kind::Kept;
    /// With its line end, if it has one.
    QString text;
};

/// Changed lines that lie close together, with some kept ones around them.
struct Hunk {
    /// Its first line in the old text and in the new one, from 1.
    int oldLine = 1;
    int newLine = 1;
    std::vector<DiffLine> lines;
};

std::vector<Hunk> hunksOf(const FileChange &change, int contextLines);
/// As `diff -u` prints it.
QString unifiedDiffOf(const Fix &fix);

} // namespace shufflescope
