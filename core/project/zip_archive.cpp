#include "core/project/zip_archive.h"

#include "core/base/error.h"
#include "core/project/source_text.h"

#include <QScopeGuard>

#include <zip.h>

#include <array>

namespace shufflescope {

ZipArchive::ZipArchive(const QString &path) : m_file(path), m_archive(nullptr, zip_discard)
{
    // Qt opens the file, since it knows how to spell any name on any system.
    const uchar *bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    if (!bytes && m_file.error() != QFile::NoError)
        fail(qUtf8Printable(m_file.errorString()));
    open(QByteArrayView(bytes, bytes ? m_file.size() : 0));
}

ZipArchive::ZipArchive(const QString &name, QByteArray bytes)
    : m_file(name), m_bytes(std::move(bytes)), m_archive(nullptr, zip_discard)
{
    open(m_bytes);
}

void ZipArchive::open(QByteArrayView bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    if (!m_archive) {
        zip_source_free(source);
        fail(zip_error_strerror(&error));
    }
}

std::vector<ZipArchive::Entry> ZipArchive::entries() const
{
    std::vector<Entry> files;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        // Windows writes names in the user's own encoding, and does not say which.
        const char *name = zip_get_name(m_archive.get(), index, ZIP_FL_ENC_RAW);
        const QString path = decodeSource(name ? name : "", {}).replace(u'\\', u'/');
        if (!path.isEmpty() && !path.endsWith(u'/'))
            files.push_back({path, static_cast<quint64>(index)});
    }
    return files;
}

QByteArray ZipArchive::read(const Entry &entry, qint64 &bytesLeft) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file)
        fail(zip_strerror(m_archive.get()));
    QByteArray content;
    std::array<char, 1 << 16> block;
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0)
            fail(zip_file_strerror(file.get()));
        if ((bytesLeft -= count) < 0) {
            throw Error(
                Error::Kind::BadJob,
                Message("Project", "The archive is too large when unpacked. Reading stopped at %1.").arg(entry.path),
                {.file = m_file.fileName()});
        }
        content.append(block.data(), count);
    }
    return content;
}

void ZipArchive::fail(const char *reason) const
{
    throw Error(Error::Kind::BadJob,
                Message("Project", "The archive cannot be read: %1").arg(QString::fromUtf8(reason)),
                {.file = m_file.fileName()});
}

} // namespace shufflescope
