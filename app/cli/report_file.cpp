#include "app/cli/report_file.h"

#include "core/base/literals.h"
#include "core/storage/paths.h"

#include <QRegularExpression>

namespace shufflescope::cli {
namespace {

bool isEarlierReport(const QString &path)
{
    static const QRegularExpression opening(uR"(^\{\s*"(MAP_INPUT_RECORDS|maps)\b)"_s);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && opening.match(QString::fromUtf8(file.read(64))).hasMatch();
}

} // namespace

ReportFile::ReportFile(const QString &path, const PartFolder &folder, const QStringList &sources, bool overwrite)
    : m_place{folder.stagedPath(path), path}
{
    if (!m_place.path.isEmpty())
        return;
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
    if (holdsInput(path, sources))
        throw refusal(Message("CommandLine", "This is the job or its input, so it is not replaced."));
    if (wouldBecomeInput(path, sources))
        throw refusal(Message("CommandLine", "The job reads every file in this folder. Choose another folder."));
    requireWritableFile(path);
    if (QFileInfo(path).size() > 0 && !overwrite && !isEarlierReport(path))
        throw refusal(
            Message("CommandLine", "The file already exists. Choose another, or replace it with --overwrite."));
    m_place = m_replacement.emplace(path).place();
}

void ReportFile::commit() const
{
    if (m_replacement)
        m_replacement->commit();
}

} // namespace shufflescope::cli
