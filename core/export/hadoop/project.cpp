#include "core/export/hadoop/project.h"

#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/export/hadoop/beans.h"
#include "core/export/hadoop/input_format.h"
#include "core/export/hadoop/java_text.h"
#include "core/export/hadoop/shuffle.h"
#include "core/export/hadoop/tasks.h"
#include "core/job/validation.h"
#include "core/rules/split_points.h"
#include "core/snippets/program.h"
#include "core/snippets/release.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace shufflescope {
namespace {

using namespace hadoop;

const QString ownDataPath = u"input/data.txt"_s;

/// A name that Maven, a shell and a Java string all take as it is.
QString artifactOf(QString name)
{
    name.replace(QRegularExpression(u"[^A-Za-z0-9_]+"_s), u"-"_s).remove(QRegularExpression(u"^-|-$"_s));
    return name.isEmpty() ? u"job"_s : name;
}

QStringList settingsOf(Sources &sources)
{
    constexpr qint64 mebibyte = 1 << 20;
    const Job &job = sources.job;
    const ShuffleSpec usual;
    QStringList settings = {u"conf.setInt(\"mapreduce.job.reduces\", %1);"_s.arg(job.partition.reducers)};
    const bool bufferFits = job.shuffle.bufferBytes % mebibyte == 0;
    if (bufferFits && job.shuffle.bufferBytes != usual.bufferBytes)
        settings += u"conf.setInt(\"mapreduce.task.io.sort.mb\", %1);"_s.arg(job.shuffle.bufferBytes / mebibyte);
    if (job.shuffle.spillPercent != usual.spillPercent)
        settings += u"conf.setFloat(\"mapreduce.map.sort.spill.percent\", %1f);"_s.arg(job.shuffle.spillPercent);
    if (job.shuffle.mergeFactor != usual.mergeFactor)
        settings += u"conf.setInt(\"mapreduce.task.io.sort.factor\", %1);"_s.arg(job.shuffle.mergeFactor);
    if (!bufferFits || job.input.recordsPerMap > 0) {
        sources.notes.push_back(Message("Export",
                                        "Hadoop cuts its input by size and counts its buffer in MiB, so it will make "
                                        "other map tasks or spills than this job does. Tied records may come in "
                                        "another order."));
    }
    return settings;
}

/// Writes every class. `layouts` and `splitPoints` settle only the content of the files, and whether a reader is
/// needed.
void addClasses(Sources &sources, const QString &artifact, const std::vector<TableLayout> &layouts,
                std::span<const std::string> splitPoints)
{
    addTasks(sources, readsPlainLines(sources.job.input, layouts));
    const QStringList shuffle = addShuffle(sources, splitPoints);
    addBeans(sources);
    const QString inputFormat = addInputFormat(sources, layouts);
    sources.addFromTemplate(u"JobDriver"_s, {{u"artifact"_s, artifact},
                                             {u"settings"_s, settingsOf(sources).join(u'\n')},
                                             {u"shuffle"_s, shuffle.join(u'\n')},
                                             {u"InputFormat"_s, inputFormat}});
}

/// The job's data, if it is in no file that the user could give to Hadoop: its own text, or a bundled sample.
std::optional<QString> ownDataOf(const InputSpec &input)
{
    QFile bundled(input.files.value(0));
    if (input.files.size() == 1 && isBundled(bundled.fileName()) && bundled.open(QIODevice::ReadOnly))
        return QString::fromUtf8(bundled.readAll());
    return input.text;
}

QString readmeOf(const Sources &sources, const QString &artifact)
{
    QStringList notes;
    // Indented as code, so that names from the job stay text.
    for (const Message &note : sources.notes)
        notes.append(u"    "_s + note.text().simplified());
    const QString ownData =
        u"The job's own data is in `%1`; copy it to the cluster and give it as INPUT."_s.arg(ownDataPath);
    return sources.filled(u"README.md"_s, {{u"artifact"_s, artifact},
                                           {u"folder"_s, sources.folder()},
                                           {u"ownData"_s, ownDataOf(sources.job.input) ? ownData : QString()}}) +
           (notes.isEmpty() ? QString() : u"\n## Notes from the export\n\n%1\n"_s.arg(notes.join(u"\n\n")));
}

/// The oldest of Java 8, 11 and 17 that compiles the sources. Many clusters still run 8, which loads no newer class.
int releaseOf(const Sources &sources)
{
    int release = snippets::libraryReleaseOf(sources.job);
    for (const SourceFile &file : sources.files) {
        if (matches(codeOnly(file.text), wordPattern(u"var"_s) + uR"(\s+[\w$]+\s*[=:])"_s))
            release = std::max(release, 10);
        // The escape \s, for a space.
        if (matches(literalsIn(file.text).join(u' '), uR"((?<!\\)(\\\\)*\\s)"_s))
            release = std::max(release, 15);
    }
    return release <= 8 ? 8 : release <= 11 ? 11 : 17;
}

HadoopProject projectOf(const Job &job, const std::vector<Message> &remarks, const QString &artifact,
                        const std::vector<TableLayout> &layouts, std::span<const std::string> splitPoints)
{
    Sources sources(job);
    sources.notes.insert(sources.notes.end(), remarks.begin(), remarks.end());
    addClasses(sources, artifact, layouts, splitPoints);
    const int release = releaseOf(sources);
    if (release > 8) {
        sources.notes.push_back(Message("Export", "The job's code uses something that Java 8 lacks, so the project is "
                                                  "set to Java %1. Hadoop has to run on that version or a later one.")
                                    .arg(release));
    }
    HadoopProject project{{}, sources.notes};
    for (const TableLayout &layout : layouts)
        project.notes.insert(project.notes.end(), layout.notes.begin(), layout.notes.end());
    for (const SourceFile &file : sources.files)
        project.files[sources.folder() + file.className + u".java"_s] = sources.textOf(file);
    project.files[u"pom.xml"_s] =
        sources.filled(u"pom.xml"_s, {{u"artifact"_s, artifact}, {u"release"_s, QString::number(release)}});
    project.files[u"README.md"_s] = readmeOf(sources, artifact);
    if (const std::optional<QString> data = ownDataOf(job.input))
        project.files[ownDataPath] = *data;
    return project;
}

/// Throws BadJob unless the job compiles.
std::vector<Message> remarksOn(const Job &job)
{
    validateJob(job);
    std::vector<Message> notes;
    for (const Error &remark : snippets::compile(job)->remarks())
        notes.push_back(remark.message);
    if (!notes.empty()) {
        notes.push_back(Message("Export",
                                "Hadoop runs write and readFields of %1 as they are written. Until they store "
                                "every field, in one order, its result can differ from the one shown here.")
                            .arg(job.keyClass()));
    }
    return notes;
}

} // namespace

HadoopProject hadoopProjectOf(const Job &job, const QString &name, const Cancellation &cancellation)
{
    const std::vector<Message> remarks = remarksOn(job);
    const std::vector<TableLayout> layouts = findLayouts(job.input, cancellation);
    const bool hasRanges = job.partition.autoSplitPoints || !job.partition.splitPoints.empty();
    return projectOf(job, remarks, artifactOf(name), layouts,
                     hasRanges ? splitPointsOf(job, cancellation) : std::vector<std::string>());
}

QStringList projectFileNames(const Job &job)
{
    const std::vector<Message> remarks = remarksOn(job);
    TableLayout layout;
    layout.data.line = 1 + job.input.titleRows.value_or(0) + (job.input.header == true ? 1 : 0);
    if (!job.input.encoding.isEmpty())
        layout.source.encoding = job.input.encoding.toUtf8();
    QStringList names;
    for (const auto &[path, content] : projectOf(job, remarks, artifactOf({}), {layout}, {}).files)
        names.append(path);
    return names;
}

bool isExportedProject(const QString &folder)
{
    QFile pom(QDir(folder).filePath(u"pom.xml"_s));
    if (!pom.open(QIODevice::ReadOnly) || !pom.read(1024).contains("Exported from ShuffleScope"))
        return QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    static const QRegularExpression ours(QRegularExpression::anchoredPattern(
        uR"(pom\.xml|README\.md|input/data\.txt|src/main/java/.+\.java|target/.+)"_s));
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (!ours.match(QDir(folder).relativeFilePath(files.next())).hasMatch())
            return false;
    }
    return true;
}

} // namespace shufflescope
