#pragma once

#include "core/job/lesson_text.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// The comments of a TOML text, to be handed out in the order of their lines.
class PendingComments {
public:
    explicit PendingComments(const QByteArray &toml);
    /// Those that have not been taken, up to this line.
    QString takeUpTo(qint64 line);

private:
    std::vector<std::pair<qint64, QString>> m_comments;
};

/// One table of a lesson that is being edited. It knows no key, so it keeps every setting that nobody changes, and the
/// comments above it.
class DraftTable {
public:
    /// The file at `anchor` is the one that its relative paths start from.
    explicit DraftTable(QString anchor = {}) : m_anchor(std::move(anchor)) {}
    /// All of `table` but the keys in `leftOut`.
    explicit DraftTable(const TomlValue &table, const QStringList &leftOut = {});

    /// It may be absent.
    [[nodiscard]] TomlValue operator[](const QString &key) const;
    /// These two are empty if the value is absent or of another kind. A word may be a whole number.
    [[nodiscard]] QString word(const QString &key) const;
    [[nodiscard]] LessonText text(const QString &key) const;
    /// `toml` is a value as a file spells it. An empty one removes the key.
    void set(const QString &key, const QString &toml);
    /// An empty text removes the key.
    void setWord(const QString &key, const QString &text);
    void setText(const QString &key, const LessonText &text);

    /// The lines of its header and its settings in the text that it was read from.
    [[nodiscard]] std::vector<qint64> lines() const;
    /// Gives comments to the header or the settings that were on this line.
    void takeComments(PendingComments &comments, qint64 line);

    /// With its header, for a file at `path`.
    [[nodiscard]] QString toml(const QString &header, const QString &path) const;

private:
    struct Setting {
        QString key;
        TomlValue value;
        QString comments = {};
    };

    QString m_anchor;
    qint64 m_line = 0;
    QString m_comments;
    std::vector<Setting> m_settings;
};

/// These give a value as a file spells it. The paths of `value` are for a file at `path`.
QString tomlOf(const TomlValue &value, const QString &path);
QString tomlOf(const LessonText &text, const QStringList &otherEntries = {});
QString tomlKey(const QString &key);
QString tomlList(const QStringList &items);
QString tomlTable(const QStringList &entries);

} // namespace shufflescope
