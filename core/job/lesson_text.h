#pragma once

#include <QMap>
#include <QStringList>

namespace shufflescope {

/// The codes of the languages in which a lesson may be written.
QStringList lessonLanguages();

/// A text of a lesson or an assignment, in as many languages as its author wrote. It is never HTML.
struct LessonText {
    /// By language code. Text that names no language counts as English.
    QMap<QString, QString> versions;

    [[nodiscard]] bool isEmpty() const { return versions.isEmpty(); }
    /// In that language if it is there, else in the nearest one that is.
    [[nodiscard]] QString in(const QString &language) const;

    bool operator==(const LessonText &) const = default;
};

} // namespace shufflescope
