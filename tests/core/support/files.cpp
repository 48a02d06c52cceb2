#include "tests/core/support/files.h"

#include <QDir>
#include <QFile>

#include <zip.h>

namespace shufflescope::test {

QString sourcePath(const QString &relative)
{
    return QDir(SHUFFLESCOPE_SOURCE_DIR).filePath(relative);
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString writeFile(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QString writeZip(const QString &path, const QMap<QByteArray, QByteArray> &entries)
{
    zip_t *archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE, nullptr);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        zip_file_add(archive, entry.key().constData(), zip_source_buffer(archive, entry->constData(), entry->size(), 0),
                     ZIP_FL_ENC_CP437);
    zip_close(archive);
    return path;
}

QStringList entriesOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

} // namespace shufflescope::test
