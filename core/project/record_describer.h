#pragma once

#include "core/engine/job_code.h"
#include "core/java/files/file_system.h"
#include "core/java/machine.h"

namespace shufflescope {

/// The fields that Fields.java lists in a String[].
std::vector<NamedField> namedFieldsOf(java::Value list);

/// Shows a key or a value as a reducer would get it, by reading its bytes back with the user's own readFields. That
/// happens on a machine with no files and no console, so the program cannot tell that it is watched.
class RecordDescriber {
public:
    RecordDescriber(java::Program &program, QStringList settings, const Cancellation &cancellation);

    /// Nothing if the user's code cannot read them back.
    std::optional<std::vector<NamedField>> readBack(Bytes bytes, bool isKey);
    /// For an error: "(50, 51)", or else the bytes in hexadecimal.
    QString keyText(Bytes key);
    QString recordText(RecordView record);
    /// The key's fields, then the value's, none of them cut short.
    QStringList fieldTexts(RecordView record);

private:
    QStringList textsOf(Bytes bytes, bool isKey, qsizetype longest);

    java::FileSystem m_files;
    java::Machine m_machine;
    /// Emptied when the machine has been given them.
    QStringList m_settings;
    int m_failures = 0;
};

} // namespace shufflescope
