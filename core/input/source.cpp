#include "core/input/source.h"

#include "core/base/literals.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QStringEncoder>

namespace shufflescope {
namespace {

[[noreturn]] void refuse(const QString &path, const Message &cause)
{
    throw Error(Error::Kind::BadInput, cause, {path});
}

QStringList filesIn(const QString &path)
{
    const QDir folder(path);
    if (!folder.isReadable())
        refuse(path, Message("Input", "The folder cannot be read."));
    QStringList files;
    // Sorted here, so that the order of the map tasks is the same on every system.
    QStringList names = folder.entryList(QDir::Files | QDir::System, QDir::Unsorted);
    names.sort();
    for (const QString &name : names) {
        if (!name.startsWith(u'_') && !name.startsWith(u'.'))
            files += folder.filePath(name);
    }
    if (files.isEmpty())
        refuse(
            path,
            Message("Input",
                    "The folder holds no data file. Subfolders, and names that start with _ or a dot, are not read."));
    return files;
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

InputSource fileSource(const QString &path, const QString &encoding)
{
    const QFileInfo info(path);
    if (!info.exists())
        refuse(path, Message("Input", "There is no such data file."));
    if (!info.isFile())
        refuse(path, Message("Input", "This is not an ordinary file. Save the data to one first."));
    InputSource source;
    source.file = path;
    source.size = info.size();
    const QByteArray head = source.open()->read(4);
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
    if (!device->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw error(Message("Input", "The file cannot be read: %1").arg(device->errorString()));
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
        for (const QString &file : QFileInfo(path).isDir() ? filesIn(path) : QStringList{path}) {
            cancellation.throwIfRequested();
            sources.push_back(fileSource(file, spec.encoding));
        }
    }
    return sources;
}

} // namespace shufflescope
