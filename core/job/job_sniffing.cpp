#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"

#include <QIODevice>
#include <QRegularExpression>

namespace shufflescope {

// The exported project's DataInputFormat.java has the same patterns.
bool isJobFile(QIODevice &content)
{
    // Nearly all data is told apart by its first bytes: a job file opens with a comment, a table or a setting.
    static const QRegularExpression opening(uR"(\A\s*(#|\[|["']?[a-z]+["']?\s*[.=]|\z))"_s);
    constexpr qint64 openingBytes = 256;
    if (!opening.match(QString::fromUtf8(content.peek(openingBytes))).hasMatch())
        return false;

    // The text is searched and not parsed, so that a job with a slip in it is not read as data either.
    static const QRegularExpression format(uR"(^[ \t]*["']?format["']?[ \t]*=[ \t]*\+?\d)"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression table(
        uR"(^[ \t]*(\[[ \t]*["']?(input|map|project)\b|["']?(input|map|project)["']?[ \t]*[.=]))"_s,
        QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(content.read(std::min(content.size(), maxJobFileBytes)));
    return text.contains(format) && text.contains(table);
}

} // namespace shufflescope
