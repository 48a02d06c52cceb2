#include "core/engine/part_folder.h"

#include "core/base/literals.h"
#include "core/engine/segment/spill_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope {
namespace {

class PartFile final : public PartWriter {
public:
    /// Errors name `shownPath`, since the user knows nothing of the staged one.
    PartFile(const QString &path, QString shownPath) : m_file(path), m_shownPath(std::move(shownPath))
    {
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            throw cannotWrite(m_shownPath, m_file.errorString());
    }

    void writeLine(const OutputLine &line) override
    {
        constexpr size_t bytesPerWrite = 256 << 10;
        m_pending.append(line.text);
        *m_pending.extend(1) = '\n';
        if (m_pending.size() >= bytesPerWrite)
            flush();
    }

    void finish() override
    {
        flush();
        m_file.close();
        if (m_file.error() != QFile::NoError)
            throw cannotWrite(m_shownPath, m_file.errorString());
    }

private:
    void flush()
    {
        writeAll(m_file, m_pending.bytes(), m_shownPath);
        m_pending.clear();
    }

    QFile m_file;
    QString m_shownPath;
    ByteBuffer m_pending;
};

/// An absolute path without links, as far as it exists.
QString resolved(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists())
        return info.canonicalFilePath();
    const QFileInfo clean(QDir::cleanPath(info.absoluteFilePath()));
    return clean.path() == clean.filePath() ? clean.filePath()
                                            : QDir(resolved(clean.path())).filePath(clean.fileName());
}

QString nearestExistingParent(const QString &path)
{
    const QString parent = QFileInfo(path).path();
    return parent == path || QFileInfo::exists(parent) ? parent : nearestExistingParent(parent);
}

bool isOutputName(const QString &fileName)
{
    // Hadoop's local runner leaves a hidden checksum beside each file.
    static const QRegularExpression name(uR"(\A(part-r-\d{5}|_SUCCESS|\.(part-r-\d{5}|_SUCCESS)\.crc)\z)"_s);
    return name.match(fileName).hasMatch();
}

bool isJobOutput(const QFileInfo &entry)
{
    return entry.isFile() && !entry.isSymLink() && isOutputName(entry.fileName());
}

void requireReplaceable(const QString &path, IfExists ifExists, const QStringList &inputs)
{
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymLink())
        return;
    if (!info.isDir())
        throw refusal(Message("Storage", "This already exists and is not a folder. Choose another name."));
    if (ifExists == IfExists::Refuse) {
        throw refusal(
            Message("Storage", "The output folder already exists. Choose another, or replace it with --overwrite."));
    }
    if (holdsInput(path, inputs))
        throw refusal(Message("Storage", "The folder holds this job's input, so it is not replaced."));
    if (!info.isReadable() || !info.isWritable())
        throw refusal(Message("Storage", "You have no permission to change the folder, so it is not replaced."));
    const auto entries =
        QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (const auto other = std::find_if_not(entries.begin(), entries.end(), isJobOutput); other != entries.end()) {
        throw refusal(Message("Storage", "The folder holds %1, which is not a job's output, so it is not replaced.")
                          .arg(other->fileName()));
    }
}

} // namespace

PartFolder::PartFolder(const QString &path, IfExists ifExists, const InputSpec &input)
    : m_path(resolved(path)), m_ifExists(ifExists), m_inputs(input.files)
{
    // The scratch folder comes first: making it brings back an output that a killed run had moved aside.
    m_scratch = std::make_unique<ScratchFolder>(nearestExistingParent(m_path));
    requireReplaceable(m_path, m_ifExists, m_inputs);
    m_staged = m_scratch->filePath(u"output"_s);
    if (!QDir().mkdir(m_staged))
        throw cannotWrite(m_path, qt_error_string());
}

std::unique_ptr<PartWriter> PartFolder::openPart(int reducer)
{
    const QString name = u'/' + partFileName(reducer);
    return std::make_unique<PartFile>(m_staged + name, m_path + name);
}

QString PartFolder::stagedPath(const QString &file) const
{
    const QFileInfo info(resolved(file));
    const bool isInside = info.path() == m_path;
    if (info.filePath() == m_path || (isInside && isOutputName(info.fileName())))
        throw Error(Error::Kind::Storage, Message("Storage", "The job's output needs this name. Choose another."),
                    {file});
    return isInside ? QDir(m_staged).filePath(info.fileName()) : file;
}

void PartFolder::commit()
{
    PartFile(m_staged + u"/_SUCCESS"_s, m_path).finish();
    requireReplaceable(m_path, m_ifExists, m_inputs);
    QDir().mkpath(QFileInfo(m_path).path());
    m_scratch->moveIntoPlace(m_staged, m_path);
}

QString partFileName(int reducer)
{
    return u"part-r-%1"_s.arg(reducer, 5, 10, QChar(u'0'));
}

bool holdsInput(const QString &path, const QStringList &inputs)
{
    const QString place = resolved(path);
    const auto isHeld = [&](const QFileInfo &input) {
        const QString real = input.canonicalFilePath();
        return real == place || real.startsWith(place + u'/');
    };
    return std::any_of(inputs.begin(), inputs.end(), [&](const QString &input) {
        const QFileInfoList files = QDir(input).entryInfoList(QDir::Files);
        return isHeld(QFileInfo(input)) || std::any_of(files.begin(), files.end(), isHeld);
    });
}

bool wouldBecomeInput(const QString &path, const QStringList &sources)
{
    const QFileInfo file(path);
    if (file.fileName().startsWith(u'_') || file.fileName().startsWith(u'.'))
        return false;
    return std::ranges::any_of(sources, [&](const QString &source) {
        return QFileInfo(source).isDir() && QFileInfo(source).canonicalFilePath() == file.dir().canonicalPath();
    });
}

} // namespace shufflescope
