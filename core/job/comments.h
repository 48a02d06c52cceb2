#pragma once

// A TOML parser drops comments, and a job is saved by writing all its settings anew. To keep the comments, the reader
// files each under the name of what it stands above or beside, and the writer asks for them by the same names:
//
//     sort               a table
//     sort.by            a setting
//     sort.by/price#0    an item of a list: its first word, and how many earlier items start with that word
//     sort.by/           the end of that list
//     tour.bookmark/#0   the first of the [[tour.bookmark]] tables, until attachBookmarkComments renames it
//     (empty)            the end of the file
//
// A comment whose name nobody asks for, since its setting is gone, is written as near to its old place as can be.

#include "core/job/job.h"

namespace shufflescope {

using Comments = std::map<QString, SettingComments>;

/// A key as it stands in such a name: without its quotes and spaces.
QString bareKey(QString key);

/// What readComments calls a [[tour.bookmark]] table. Positions count from 0.
QString nameOfBookmarkAt(int position);

struct CommentsOfFile {
    /// All but the comment that opens the file, and those within the lesson. An empty line of `above` is a blank one.
    Comments comments;
    /// The offset just past the lesson's lines, which are kept as text. 0 if there is no lesson.
    qsizetype lessonEnd = 0;
};

/// Requires valid TOML, as screenToml returns it.
CommentsOfFile readComments(const QByteArray &toml);

/// Hands out each comment of a job once, in the TOML lines that it belongs to.
class CommentWriter {
public:
    explicit CommentWriter(Comments comments) : m_comments(std::move(comments)) {}

    /// Whether there is a comment above or beside this very table or setting.
    [[nodiscard]] bool has(const QString &name) const { return m_comments.contains(name); }
    /// Whether there is one inside the list of this setting.
    [[nodiscard]] bool hasWithin(const QString &setting) const;

    /// `line` with its comments and a line end.
    QString commented(const QString &name, const QString &line);
    /// The same after a blank line, unless the comments bring their own.
    QString setApart(const QString &name, const QString &line);
    /// A list with one item a line.
    QString list(const QString &setting, const QStringList &items);
    /// What is left of the comments of `name` and of all within it, on lines of their own. The empty name takes all.
    QString rest(const QString &name, const QString &indent = {});

private:
    SettingComments take(const QString &name);

    Comments m_comments;
};

} // namespace shufflescope
