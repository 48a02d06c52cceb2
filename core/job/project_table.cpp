#include "core/job/project_table.h"

#include "core/job/table_reading.h"
#include "core/job/table_writing.h"

#include <QDir>
#include <QFileInfo>

namespace shufflescope {
namespace {

using namespace writing;

void refuseRules(const TomlValue &root)
{
    const auto refuse = [](const TomlValue &value) {
        if (value.exists()) {
            value.fail(Message("Job", "A project cannot have “%1”, since its driver sets up each job. Only "
                                      "input.records_per_map, partition.reducers and [shuffle] can override it.")
                           .arg(value.name()));
        }
    };
    for (const QString &table : u"map sort group combine reduce"_s.split(u' '))
        refuse(root[table]);
    for (const auto &[table, allowed] :
         {std::pair(u"input"_s, u"records_per_map"_s), {u"partition"_s, u"reducers"_s}}) {
        for (const QString &key : root[table].keys()) {
            if (key != allowed)
                refuse(root[table][key]);
        }
    }
}

Statics readStatics(const TomlValue &value)
{
    if (!value.exists() || value.text() == u"shared")
        return Statics::Shared;
    if (value.text() != u"per-task")
        value.fail(Message("Job", "“statics” is either \"shared\" or \"per-task\"."));
    return Statics::PerTask;
}

BoundPath readBoundPath(const QString &path, const TomlValue &value)
{
    if (std::ranges::any_of(path, isControl))
        value.fail(backslashAdvice());
    if (value.kind() != TomlValue::Kind::Table)
        return {path, readPath(value)};
    // TOML reads the bare key in.txt as a table “in” with the entry “txt”.
    if (value.keys() != QStringList{u"text"_s}) {
        value.fail(Message("Job",
                           "Under [project.files], put the program's path in quotes, and give it a file or rows: "
                           "\"in/a.txt\" = \"a.txt\", or \"in/a.txt\" = { text = \"one row\" }."));
    }
    return {.path = path, .text = value[u"text"].text()};
}

/// A source text stands in for a file if its name is spelt as a path to one.
bool isPathToFile(const QString &name)
{
    return name.startsWith(u"./") || name.startsWith(u"../") || QDir::isAbsolutePath(name);
}

ProjectOverrides readOverrides(const TomlValue &root, ProjectOverrides overrides = {})
{
    const TomlValue shuffle = root[u"shuffle"];
    shuffle.allowOnly({u"buffer_bytes"_s, u"spill_percent"_s, u"merge_factor"_s});
    if (const TomlValue records = root[u"input"][u"records_per_map"]; records.exists())
        overrides.recordsPerMap = records.integer();
    if (const TomlValue reducers = root[u"partition"][u"reducers"]; reducers.exists())
        overrides.reducers = clampedInt(reducers, 0);
    if (const TomlValue bytes = shuffle[u"buffer_bytes"]; bytes.exists())
        overrides.bufferBytes = bytes.integer();
    if (const TomlValue share = shuffle[u"spill_percent"]; share.exists())
        overrides.spillPercent = share.number();
    if (const TomlValue factor = shuffle[u"merge_factor"]; factor.exists())
        overrides.mergeFactor = clampedInt(factor, 0);
    return overrides;
}

/// In single quotes where that spares a Windows path its doubled backslashes.
QString quotedKey(const QString &key)
{
    const bool isLiteral = key.contains(u'\\') && !key.contains(u'\'') && std::ranges::none_of(key, isControl);
    return isLiteral ? u'\'' + key + u'\'' : quoted(key);
}

QString textsTable(const std::map<QString, QString> &texts, const QString &path, CommentWriter &comments)
{
    Table table(u"project.texts"_s, comments);
    // Files come first, whether the system begins their paths with a slash or with a drive.
    std::vector<std::pair<QString, QString>> ordered(texts.begin(), texts.end());
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const auto &entry) { return QDir::isAbsolutePath(entry.first); });
    for (const auto &[name, text] : ordered) {
        const QString stored = QDir::isAbsolutePath(name) ? storedPath(name, path) : name;
        table.set(quotedKey(stored == name || isPathToFile(stored) ? stored : u"./"_s + stored), block(text));
    }
    return table.text();
}

QString overrideTables(const ProjectOverrides &overrides, CommentWriter &comments)
{
    const auto set = [](Table &table, QStringView key, const auto &number) {
        if (number)
            table.set(key, QString::number(*number));
    };
    Table input(u"input"_s, comments);
    set(input, u"records_per_map", overrides.recordsPerMap);
    Table partition(u"partition"_s, comments);
    set(partition, u"reducers", overrides.reducers);
    Table shuffle(u"shuffle"_s, comments);
    set(shuffle, u"buffer_bytes", overrides.bufferBytes);
    if (overrides.spillPercent)
        shuffle.set(u"spill_percent", fraction(*overrides.spillPercent));
    set(shuffle, u"merge_factor", overrides.mergeFactor);
    return input.text() + partition.text() + shuffle.text();
}

} // namespace

std::vector<BoundPath> readBoundPaths(const TomlValue &table)
{
    std::vector<BoundPath> files;
    for (const QString &path : table.keys())
        files.push_back(readBoundPath(path, table[path]));
    return files;
}

ProjectSpec withProjectSettings(ProjectSpec project, const TomlValue &tables, const QStringList &otherKeys)
{
    refuseRules(tables);
    tables.allowOnly(u"project input partition shuffle"_s.split(u' ') + otherKeys);
    const TomlValue table = tables[u"project"];
    table.allowOnly(u"main args statics files texts"_s.split(u' '));
    if (const TomlValue main = table[u"main"]; main.exists())
        project.main = main.text();
    if (const TomlValue args = table[u"args"]; args.exists())
        project.args = args.texts();
    if (const TomlValue statics = table[u"statics"]; statics.exists())
        project.statics = readStatics(statics);
    if (const TomlValue files = table[u"files"]; files.exists()) {
        project.files = readBoundPaths(files);
        project.input.clear();
    }
    const TomlValue texts = table[u"texts"];
    for (const QString &name : texts.keys()) {
        if (const QString text = texts[name].text(); text.isEmpty())
            project.sourceTexts.erase(name);
        else
            project.sourceTexts[name] = text;
    }
    project.overrides = readOverrides(tables, project.overrides);
    return project;
}

ProjectSpec readProject(const TomlValue &root)
{
    if (root[u"format"].integer() < 2)
        root[u"format"].fail(Message("Job", "A job file with a [project] table starts with the line “format = 2”."));
    refuseRules(root);
    root.allowOnly(u"format project input partition shuffle tour lesson assignment"_s.split(u' '));
    const TomlValue table = root[u"project"];
    table.allowOnly(u"sources main args encoding statics input files texts"_s.split(u' '));

    ProjectSpec project;
    for (const TomlValue &source : table[u"sources"].items())
        project.sources += readPath(source);
    project.main = table[u"main"].optionalText();
    if (const TomlValue args = table[u"args"]; args.exists())
        project.args = args.texts();
    project.encoding = table[u"encoding"].optionalText();
    project.statics = readStatics(table[u"statics"]);
    if (const TomlValue input = table[u"input"]; input.exists())
        project.input = readPath(input);

    project.files = readBoundPaths(table[u"files"]);
    const TomlValue texts = table[u"texts"];
    const QDir folder = QFileInfo(root.location().file).absoluteDir();
    for (const QString &name : texts.keys())
        project.sourceTexts[isPathToFile(name) ? QDir::cleanPath(folder.absoluteFilePath(name)) : name] =
            texts[name].text();
    project.overrides = readOverrides(root);
    return project;
}

QString boundPathsTable(const QString &name, const std::vector<BoundPath> &files, const QString &path,
                        CommentWriter &comments)
{
    Table table(bareKey(name), comments, u'[' + name + u']');
    for (const BoundPath &bound : files) {
        table.set(quotedKey(bound.path),
                  bound.text ? u"{ text = "_s + block(*bound.text) + u" }"_s : quoted(storedPath(bound.file, path)));
    }
    return table.text();
}

QString projectTables(const ProjectSpec &project, const QString &path, CommentWriter &comments)
{
    // These come first, or [project] would take their comments for those of settings that are gone.
    const QString files = boundPathsTable(u"project.files"_s, project.files, path, comments);
    const QString texts = textsTable(project.sourceTexts, path, comments);

    QStringList sources;
    for (const QString &source : project.sources)
        sources += storedPath(source, path);
    Table table(u"project"_s, comments);
    if (sources.isEmpty())
        table.set(u"sources", u"[]"_s);
    table.setTexts(u"sources", sources);
    table.setText(u"main", project.main);
    if (project.args == QStringList())
        table.set(u"args", u"[]"_s);
    table.setTexts(u"args", project.args.value_or(QStringList()));
    table.setText(u"encoding", project.encoding);
    const bool isShared = project.statics == Statics::Shared;
    table.setUnlessDefault(u"statics", quoted(isShared ? u"shared"_s : u"per-task"_s), isShared);
    if (!project.input.isEmpty())
        table.setText(u"input", storedPath(project.input, path));
    return table.text() + files + overrideTables(project.overrides, comments) + texts;
}

} // namespace shufflescope
