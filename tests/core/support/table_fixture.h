#pragma once

#include "core/input/input.h"

#include <QTemporaryDir>

namespace shufflescope::test {

/// Cells are parted by slashes. A whole line stands in angle brackets.
QStringList rowsOf(RowReader &reader, bool withLines = false);
/// Rows are parted by spaces, and splits by " | ".
QString readAll(const InputSpec &spec, bool withLines = false);
/// The text of the error, or "No error, but " and the rows.
QString problemOf(const InputSpec &spec);

/// For tests whose data rows are a file's content, a job's settings and what is expected of them.
class TableFixture {
public:
    /// `settings` are lines of a job's [input] table.
    [[nodiscard]] InputSpec specFor(const QByteArray &content, const QByteArray &settings = {}) const;
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    static void addColumns();
    static void row(const char *name, const QByteArray &content, const QByteArray &settings, const QString &expected);

private:
    QTemporaryDir m_folder;
};

} // namespace shufflescope::test
