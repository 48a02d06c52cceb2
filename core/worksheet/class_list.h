#pragma once

#include "core/base/message.h"

#include <QStringList>

namespace shufflescope {

struct ClassList {
    /// In the list's order, each as a sheet names them: "2024001 张三". Namesakes are all kept.
    QStringList students;
    /// What was guessed or skipped.
    std::vector<Message> notes;
};

/// Reads a text or CSV file with a student on each row. A row is skipped only if it is blank, a header by its words,
/// or a title above a header. Under a header, only the columns of ids and names are taken.
/// Without an encoding the file is UTF-8, has a byte order mark, or is plainly GBK. Throws BadInput.
ClassList readClassList(const QString &file, const QString &encoding = {});

} // namespace shufflescope
