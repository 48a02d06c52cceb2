#include "core/input/source.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/storage/paths.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QStringEncoder>

#include <cstdio>
#include <map>

namespace shufflescope {
namespace {

[[noreturn]] void refuse(const QString &path, const Message &cause)
{
    throw Error(Error::Kind::BadInput, cause, {path});
}

void refuseBinaryFormats(const InputSource &source, const QByteArray &head)
{
    if (head.startsWith("PK\x03\x04") || head.startsWith("\xD0\xCF\x11\xE0")) {
        throw source.error(Message("Input",
                                   "This is a workbook or a ZIP archive, not text. In your spreadsheet program, "
                                   "save the sheet as CSV UTF-8 and use that file."));
    }
    if (head.startsWith("\x1F\x8B"))
        throw source.error(Message("Input", "This file is compressed. Unpack it first."));
}

InputSource fileSource(const QString &path, const QString &encoding, const std::filesystem::path &misencodedPath = {})
{
    const QFileInfo info(path);
    const bool isMisencoded = !misencodedPath.empty();
    // On its way from the command line or a drop, each byte that is not UTF-8 has become U+FFFD.
    if (!isMisencoded && !info.exists() && path.contains(QChar::ReplacementCharacter)) {
        refuse(path,
               Message("Input", "This path is not in UTF-8, so the file cannot be opened by it. Rename the file or "
                                "folder whose name shows “�”."));
    }
    if (!isMisencoded && !info.exists())
        refuse(path, Message("Input", "There is no such data file."));
    if (std::error_code unknown;
        isMisencoded ? !std::filesystem::is_regular_file(misencodedPath, unknown) : !info.isFile())
        refuse(path, Message("Input", "This is not an ordinary file. Save the data to one first."));
    InputSource source;
    source.file = path;
    source.misencodedPath = misencodedPath;
    const std::unique_ptr<QIODevice> device = source.open();
    source.size = device->size();
    const QByteArray head = device->read(4);
    refuseBinaryFormats(source, head);

    if (const auto marked = QStringConverter::encodingForData(head)) {
        source.encoding = QStringConverter::nameForEncoding(*marked);
        source.start = QByteArray(QStringEncoder(*marked).encode(QString(QChar::ByteOrderMark))).size();
    } else if (!encoding.isEmpty()) {
        const QByteArray name = encoding.toUtf8();
        if (QStringConverter::encodingForName(name.constData()) != QStringConverter::Utf8)
            source.encoding = name;
    }
    return source;
}

/// A job file is left out, so that a job may be kept in the folder that it reads.
std::vector<InputSource> folderSources(const QString &path, const QString &encoding, const Cancellation &cancellation)
{
    const QDir folder(path);
    if (!folder.isReadable())
        refuse(path, Message("Input", "The folder cannot be read."));
    // Sorted here, so that the order of the map tasks is the same on every system.
    std::multimap<QString, std::filesystem::path> names;
    for (const QString &name : folder.entryList(QDir::Files | QDir::System, QDir::Unsorted))
        names.emplace(name, std::filesystem::path());
    for (const MisencodedEntry &entry : misencodedEntriesIn(path)) {
        if (std::error_code unknown; !std::filesystem::is_directory(entry.path, unknown))
            names.emplace(entry.name, entry.path);
    }
    std::vector<InputSource> sources;
    for (const auto &[name, misencodedPath] : names) {
        cancellation.throwIfRequested();
        if (name.startsWith(u'_') || name.startsWith(u'.'))
            continue;
        if (InputSource source = fileSource(folder.filePath(name), encoding, misencodedPath);
            !isJobFile(*source.open()))
            sources.push_back(std::move(source));
    }
    if (sources.empty()) {
        refuse(path,
               Message("Input", "The folder holds no data file. Subfolders, job files, and names that start with _ "
                                "or a dot, are not read."));
    }
    return sources;
}

} // namespace

std::unique_ptr<QIODevice> InputSource::open() const
{
    if (file.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(text);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    auto device = std::make_unique<QFile>(file);
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    const Message unreadable = Message("Input", "The file cannot be read: %1");
    if (misencodedPath.empty()) {
        if (!device->open(mode))
            throw error(unreadable.arg(device->errorString()));
    } else if (FILE *stream = std::fopen(misencodedPath.string().c_str(), "rb");
               !stream || !device->open(stream, mode, QFile::AutoCloseHandle)) {
        throw error(unreadable.arg(qt_error_string()));
    }
    return device;
}

Error InputSource::error(const Message &cause, qint64 line) const
{
    if (file.isEmpty() && line > 0)
        return {Error::Kind::BadInput, Message("Input", "In the job's own data, line %1: %2").arg(line).arg(cause)};
    return {Error::Kind::BadInput, cause, {file, line}};
}

Message InputSource::name() const
{
    return file.isEmpty() ? Message("Input", "The job's own data") : Message::verbatim(QFileInfo(file).fileName());
}

std::vector<InputSource> listSources(const InputSpec &spec, const Cancellation &cancellation)
{
    std::vector<InputSource> sources;
    if (spec.text) {
        InputSource &source = sources.emplace_back();
        source.text = (spec.text->startsWith(QChar::ByteOrderMark) ? spec.text->sliced(1) : *spec.text).toUtf8();
        source.size = source.text.size();
    }
    for (const QString &path : spec.files) {
        cancellation.throwIfRequested();
        if (QFileInfo(path).isDir())
            std::ranges::move(folderSources(path, spec.encoding, cancellation), std::back_inserter(sources));
        else
            sources.push_back(fileSource(path, spec.encoding));
    }
    return sources;
}

} // namespace shufflescope
