#include "core/storage/output_file.h"

#include "core/storage/system_calls.h"

#include <QDir>

namespace shufflescope {

OutputFile::OutputFile(const OutputPath &place) : m_file(place.path), m_name(place.name)
{
    m_file.setObjectName(m_name);
    if (!m_file.open(QIODevice::WriteOnly))
        throw cannotWrite(m_name, m_file.errorString());
}

void OutputFile::write(QByteArrayView bytes)
{
    constexpr qint64 bytesPerWriteBack = 8 << 20;
    const qint64 before = m_file.pos();
    writeAll(m_file, bytes, m_name);
    if (m_file.pos() / bytesPerWriteBack != before / bytesPerWriteBack)
        system_calls::startWritingBack(m_file.handle());
}

void OutputFile::close()
{
    // A writer that took the device may have let a failure pass, and a later flush would not show it.
    const bool hasFailed = m_file.error() != QFile::NoError;
    const QString earlierReason = m_file.errorString();
    if (!m_file.flush())
        throw cannotWrite(m_name, m_file.errorString());
    if (hasFailed)
        throw cannotWrite(m_name, earlierReason);
    m_file.close();
    if (m_file.error() != QFile::NoError)
        throw cannotWrite(m_name, m_file.errorString());
}

void writeOutputFile(const OutputPath &place, QByteArrayView content)
{
    OutputFile file(place);
    file.write(content);
    file.close();
}

void writeAll(QFile &file, QByteArrayView bytes, const QString &shownPath)
{
    // After a short write, only the next one tells why.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw cannotWrite(shownPath, file.errorString());
        bytes = bytes.sliced(written);
    }
}

Error cannotWrite(const QString &path, const QString &reason)
{
    return {Error::Kind::Storage,
            Message("Storage", "Cannot write to %1: %2").arg(QDir::toNativeSeparators(path)).arg(reason)};
}

} // namespace shufflescope
