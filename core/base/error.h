#pragma once

#include "core/base/message.h"

#include <QStringList>

#include <exception>
#include <optional>

namespace shufflescope {

/// The six places of a job that take Java.
enum class CodePlace { Map, Partition, Sort, Combine, Group, Reduce };

/// Where an error lies. Lines and columns count from 1; 0 means unknown.
struct Location {
    QString file = {};
    qint64 line = 0;
    int column = 0;
    /// If set, `line` and `column` count within the Java of that place.
    std::optional<CodePlace> place = {};
};

/// The one exception that core throws.
class Error : public std::exception {
public:
    enum class Kind {
        BadJob,    ///< The job file, or its Java, is wrong.
        BadInput,  ///< A data file is missing or cannot be read as the job says.
        Storage,   ///< Output or a temporary file cannot be written or read back.
        JobFailed, ///< The job failed as it would on Hadoop, or its code passed a limit while running.
        Cancelled,
    };

    Error(Kind errorKind, Message cause, Location where = {})
        : kind(errorKind), message(std::move(cause)), location(std::move(where))
    {
    }

    [[nodiscard]] const char *what() const noexcept override { return "shufflescope::Error"; }
    /// The place, the message and the records in hand, in the language now installed.
    [[nodiscard]] QString text() const;

    Kind kind;
    Message message;
    Location location;
    /// For a Java exception, its toString(): "java.lang.ArithmeticException: / by zero".
    QString javaException;
    /// For JobFailed, the line, record or two keys that the code was given, as shown to the user.
    QStringList records;
    /// For a failure in a map task, the line of input that it had reached. The job's own text has no file.
    Location input;
};

/// "the sort comparator", "the map code" and so on.
Message nameOf(CodePlace place);

} // namespace shufflescope
