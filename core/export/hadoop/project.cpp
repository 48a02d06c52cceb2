#include "core/export/hadoop/project.h"

#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/export/hadoop/broken_parts.h"
#include "core/export/hadoop/input_format.h"
#include "core/export/hadoop/java_release.h"
#include "core/export/hadoop/range_partitioner.h"
#include "core/job/validation.h"
#include "core/project/exported_pom.h"
#include "core/rules/split_points.h"
#include "core/snippets/classes/job_classes.h"
#include "core/snippets/program.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace shufflescope {
namespace {

using namespace hadoop;
using snippets::ClassFiles;

const QString ownDataPath = u"input/data.txt"_s;

/// A name that Maven, a shell and a Java string all take as it is.
QString artifactOf(QString name)
{
    name.replace(QRegularExpression(u"[^A-Za-z0-9_]+"_s), u"-"_s).remove(QRegularExpression(u"^-|-$"_s));
    return name.isEmpty() ? u"job"_s : name;
}

QStringList settingsOf(ClassFiles &classes)
{
    constexpr qint64 mebibyte = 1 << 20;
    const Job &job = classes.job;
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
        classes.notes.push_back(
            Message("Export", "Hadoop cuts its input by size and counts its buffer in MiB, so it will make MapTasks or "
                              "spills that differ from those of this job. Tied records may come in another order."));
    }
    return settings;
}

/// The driver's statements that install the partitioner, the comparators and the combiner.
QStringList shuffleSettingsOf(const ClassFiles &classes)
{
    QStringList statements;
    for (const auto &[place, role] :
         {std::pair(CodePlace::Partition, u"Partitioner"_s), std::pair(CodePlace::Sort, u"SortComparator"_s),
          std::pair(CodePlace::Combine, u"Combiner"_s), std::pair(CodePlace::Group, u"GroupingComparator"_s)}) {
        if (classes.classOf.contains(place))
            statements += u"job.set%1Class(%2.class);"_s.arg(role, classes.classOf.at(place));
    }
    return statements;
}

/// Writes every class. `layouts` and `splitPoints` settle only the content of the files, and whether a reader is
/// needed.
void addClasses(ClassFiles &classes, const QString &artifact, const std::vector<TableLayout> &layouts,
                std::span<const std::string> splitPoints)
{
    const Job &job = classes.job;
    snippets::addJobClasses(classes, readsPlainLines(job.input, layouts) ? u"Text"_s : classes.nameFor(u"Row"_s));
    if (job.partition.autoSplitPoints || !job.partition.splitPoints.empty())
        addRangePartitioner(classes, splitPoints);
    const QString inputFormat = addInputFormat(classes, layouts);
    classes.addFromTemplate(u"JobDriver"_s, {{u"artifact"_s, artifact},
                                             {u"settings"_s, settingsOf(classes).join(u'\n')},
                                             {u"shuffle"_s, shuffleSettingsOf(classes).join(u'\n')},
                                             {u"InputFormat"_s, inputFormat}});
    removeBrokenParts(classes);
}

QString folderOf(const ClassFiles &classes)
{
    return u"src/main/java/%1/"_s.arg(QString(classes.package).replace(u'.', u'/'));
}

/// The job's data, if it is in no file that the user could give to Hadoop: its own text, or a bundled sample.
std::optional<QString> ownDataOf(const InputSpec &input)
{
    QFile bundled(input.files.value(0));
    if (input.files.size() == 1 && isBundled(bundled.fileName()) && bundled.open(QIODevice::ReadOnly))
        return QString::fromUtf8(bundled.readAll());
    return input.text;
}

QString readmeOf(const ClassFiles &classes, const QString &artifact)
{
    QStringList notes;
    // Indented as code, so that names from the job stay text.
    for (const Message &note : classes.notes)
        notes.append(u"    "_s + note.text().simplified());
    const QString ownData =
        u"The job's own data is in `%1`; copy it to the cluster and give it as INPUT."_s.arg(ownDataPath);
    return classes
               .filled(u"README.md"_s, {{u"artifact"_s, artifact},
                                        {u"folder"_s, folderOf(classes)},
                                        {u"ownData"_s, ownDataOf(classes.job.input) ? ownData : QString()}})
               .text() +
           (notes.isEmpty() ? QString() : u"\n## Notes from the export\n\n%1\n"_s.arg(notes.join(u"\n\n")));
}

QString pomOf(const ClassFiles &classes, const QString &artifact, int release)
{
    const auto usesLombok = [](const snippets::ClassFile &file) {
        return std::ranges::any_of(file.imports, [](const QString &import) { return import.startsWith(u"lombok."); });
    };
    const bool needsLombok = std::ranges::any_of(classes.files, usesLombok);
    return classes
        .filled(u"pom.xml"_s, {{u"artifact"_s, artifact},
                               {u"release"_s, QString::number(release)},
                               {u"lombok"_s, needsLombok ? classes.filled(u"lombok.xml"_s, {}) : QString()}})
        .text();
}

HadoopProject projectOf(const Job &job, const QString &artifact, const std::vector<TableLayout> &layouts,
                        std::span<const std::string> splitPoints)
{
    ClassFiles classes(job);
    addClasses(classes, artifact, layouts, splitPoints);
    const int release = oldestJavaFor(classes);
    if (release > 8) {
        classes.notes.push_back(Message("Export", "The job's code uses something that Java 8 lacks, so the project is "
                                                  "set to Java %1. Hadoop has to run on that version or a later one.")
                                    .arg(release));
    }
    HadoopProject project{{}, classes.notes};
    for (const TableLayout &layout : layouts)
        project.notes.insert(project.notes.end(), layout.notes.begin(), layout.notes.end());
    for (const java::SourceFile &file : classes.sources())
        project.files[folderOf(classes) + file.path] = file.text;
    project.files[u"pom.xml"_s] = pomOf(classes, artifact, release);
    project.files[u"README.md"_s] = readmeOf(classes, artifact);
    if (const std::optional<QString> data = ownDataOf(job.input))
        project.files[ownDataPath] = *data;
    return project;
}

void requireThatItCompiles(const Job &job)
{
    validateJob(job);
    snippets::compile(job);
}

} // namespace

HadoopProject hadoopProjectOf(const Job &job, const QString &name, const Cancellation &cancellation)
{
    requireThatItCompiles(job);
    const std::vector<TableLayout> layouts = findLayouts(job.input, cancellation);
    const bool hasRanges = job.partition.autoSplitPoints || !job.partition.splitPoints.empty();
    return projectOf(job, artifactOf(name), layouts,
                     hasRanges ? splitPointsOf(job, cancellation) : std::vector<std::string>());
}

QStringList projectFileNames(const Job &job)
{
    requireThatItCompiles(job);
    TableLayout layout;
    layout.data.line = 1 + job.input.titleRows.value_or(0) + (job.input.header == true ? 1 : 0);
    if (!job.input.encoding.isEmpty())
        layout.source.encoding = job.input.encoding.toUtf8();
    QStringList names;
    for (const auto &[path, content] : projectOf(job, artifactOf({}), {layout}, {}).files)
        names.append(path);
    return names;
}

Job asProject(const Job &job, const Cancellation &cancellation)
{
    ProjectSpec spec;
    for (const auto &[path, text] : hadoopProjectOf(job, {}, cancellation).files) {
        if (path.endsWith(u".java"))
            spec.sourceTexts[QFileInfo(path).fileName()] = text;
    }
    spec.main = ClassFiles(job).nameFor(u"JobDriver"_s);
    QStringList inputs;
    if (const std::optional<QString> data = ownDataOf(job.input)) {
        inputs += u"in"_s;
        spec.files.push_back({.path = inputs.back(), .text = data});
    }
    // The reader knows a file's layout by its name, so each keeps that, in a folder of its own.
    for (const QString &file : inputs.isEmpty() ? job.input.files : QStringList()) {
        const QFileInfo input(file);
        const QString folder = job.input.files.size() == 1 ? u"in"_s : u"in%1"_s.arg(inputs.size() + 1);
        spec.files.push_back({input.isDir() ? folder : QString(folder + u'/' + input.fileName()), file});
        const bool isHidden = input.fileName().startsWith(u'_') || input.fileName().startsWith(u'.');
        inputs += isHidden ? spec.files.back().path : folder;
    }
    spec.args = {inputs.join(u','), u"out"_s};
    if (job.input.recordsPerMap > 0)
        spec.overrides.recordsPerMap = job.input.recordsPerMap;
    if (job.shuffle.bufferBytes != ShuffleSpec().bufferBytes)
        spec.overrides.bufferBytes = job.shuffle.bufferBytes;
    Job project;
    project.comment = job.comment;
    project.project = std::move(spec);
    return project;
}

bool isExportedProject(const QString &folder)
{
    if (!hasExportedPom(folder))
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
