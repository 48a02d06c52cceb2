#include "core/job/assignment_table.h"

#include "core/job/names.h"
#include "core/job/project_table.h"
#include "core/job/table_reading.h"
#include "core/job/table_writing.h"

#include <QSet>

namespace shufflescope {
namespace {

using namespace writing;

std::optional<bool> readOptionalSwitch(const TomlValue &value)
{
    return value.exists() ? std::optional(value.boolean()) : std::nullopt;
}

void readMayChange(const TomlValue &list, AssignmentSpec &assignment)
{
    for (const TomlValue &item : list.items()) {
        const QString name = item.text();
        if (const qsizetype part = jobPartNames().indexOf(name); part >= 0)
            assignment.mayChange.push_back(static_cast<JobPart>(part));
        else if (name.endsWith(u".java", Qt::CaseInsensitive))
            assignment.mayChangeFiles += name;
        else
            item.fail(withChoices(Message("Job", "“%1” is neither a part of a job nor a .java file.").arg(name), name,
                                  jobPartNames()));
    }
}

/// Between a file and a piece of its code.
constexpr QStringView pieceMark = u": ";

void readPieces(const TomlValue &list, bool areEmptied, HandoutChoices &handout)
{
    for (const TomlValue &item : list.items()) {
        const QString text = item.text();
        const qsizetype mark = text.lastIndexOf(pieceMark);
        if (mark < 0) {
            item.fail(
                Message("Job", "“%1” must be a file, a colon, a space and a method, as in “Sum.java: Sum.add(int)”.")
                    .arg(text));
        }
        handout.isEmptied[{text.left(mark), text.mid(mark + pieceMark.size())}] = areEmptied;
    }
}

QStringList piecesOf(const HandoutChoices &handout, bool areEmptied)
{
    QStringList texts;
    for (const auto &[piece, isEmptied] : handout.isEmptied) {
        if (isEmptied == areEmptied)
            texts += piece.first + pieceMark.toString() + piece.second;
    }
    return texts;
}

HiddenData readHiddenData(const QString &name, const TomlValue &table)
{
    table.allowOnly({u"files"_s, u"text"_s, u"paths"_s});
    HiddenData data{name};
    for (const TomlValue &file : table[u"files"].items())
        data.files += readPath(file);
    if (const TomlValue text = table[u"text"]; text.exists())
        data.text = text.text();
    data.paths = readBoundPaths(table[u"paths"]);
    return data;
}

std::optional<Message> findHiddenDataProblem(const HiddenData &data, bool isProject)
{
    if (data.name.trimmed().isEmpty())
        return Message("Job", "Each set of hidden data needs a name.");
    if (data.text && !data.files.isEmpty())
        return Message("Job", "The hidden data “%1” has both “files” and “text”. Keep one of them.").arg(data.name);
    if (!isProject && !data.paths.empty())
        return Message("Job", "The hidden data “%1” has “paths”, which only a project can have.").arg(data.name);
    if (!data.text && data.files.isEmpty() && data.paths.empty())
        return Message("Job", "The hidden data “%1” is empty. Give it “files” or “text”.").arg(data.name);
    if (std::ranges::any_of(data.paths, [](const BoundPath &bound) { return bound.path.isEmpty(); }))
        return Message("Job", "One of the program's paths is empty.");
    return std::nullopt;
}

std::optional<Message> findMayChangeProblem(const AssignmentSpec &assignment, bool isProject)
{
    if (!isProject && !assignment.mayChangeFiles.isEmpty()) {
        return Message("Job", "“may_change” names the file %1, but only a project has source files.")
            .arg(assignment.mayChangeFiles.front());
    }
    for (const JobPart part : assignment.mayChange) {
        if (isProject && part < JobPart::Maps) {
            return Message("Job", "In a project, “may_change” names code by its .java file, and not as “%1”.")
                .arg(jobPartNames()[static_cast<int>(part)]);
        }
    }
    return std::nullopt;
}

void setLessonText(Table &table, const QString &key, const LessonText &text)
{
    if (text.versions.keys() == QStringList{u"en"_s}) {
        table.set(key, block(text.versions.first()));
        return;
    }
    for (const QString &language : text.versions.keys())
        table.set(QString(key + u'.' + language), block(text.versions[language]));
}

void setOptionalSwitch(Table &table, QStringView key, std::optional<bool> value)
{
    if (value)
        table.set(key, *value ? u"true"_s : u"false"_s);
}

QString hiddenDataTables(const HiddenData &data, const QString &path, CommentWriter &comments)
{
    const QString name = u"assignment.hidden."_s + quoted(data.name);
    // This comes first, or the outer table would take its comments for those of settings that are gone.
    const QString paths = boundPathsTable(name + u".paths"_s, data.paths, path, comments);

    QStringList files;
    for (const QString &file : data.files)
        files += storedPath(file, path);
    Table table(bareKey(name), comments, u'[' + name + u']');
    if (files.isEmpty() && !data.text && data.paths.empty())
        table.set(u"files", u"[]"_s);
    table.setTexts(u"files", files);
    if (data.text)
        table.set(u"text", block(*data.text));
    return table.text() + paths;
}

} // namespace

std::optional<AssignmentSpec> readAssignment(const TomlValue &root)
{
    const TomlValue table = root[u"assignment"];
    if (!table.exists())
        return std::nullopt;
    if (root[u"format"].integer() < 2) {
        root[u"format"].fail(
            Message("Job", "A job file with an [assignment] table starts with the line “format = 2”."));
    }
    table.allowOnly(
        u"title text may_change to_write given keep_comments free_reducers order_counts student_copy hidden"_s.split(
            u' '));

    AssignmentSpec assignment;
    assignment.title = readLessonText(table[u"title"]);
    assignment.text = readLessonText(table[u"text"]);
    // The writer keeps a table that says nothing by giving it an empty title.
    for (LessonText *text : {&assignment.title, &assignment.text})
        text->versions.removeIf([](QMap<QString, QString>::iterator version) { return version->isEmpty(); });
    readMayChange(table[u"may_change"], assignment);
    readPieces(table[u"given"], false, assignment.handout);
    readPieces(table[u"to_write"], true, assignment.handout);
    assignment.handout.keepsComments = readOptionalSwitch(table[u"keep_comments"]).value_or(false);
    assignment.freeReducers = readOptionalSwitch(table[u"free_reducers"]);
    assignment.orderCounts = readOptionalSwitch(table[u"order_counts"]);
    assignment.isStudentCopy = readOptionalSwitch(table[u"student_copy"]).value_or(false);
    const TomlValue hidden = table[u"hidden"];
    if (hidden.exists() && hidden.kind() != TomlValue::Kind::Table)
        hidden.fail(Message("Job", "Start each set of hidden data with its name, as in [assignment.hidden.ties]."));
    for (const QString &name : hidden.keys())
        assignment.hidden.push_back(readHiddenData(name, hidden[name]));
    return assignment;
}

std::optional<JobProblem> findAssignmentProblem(const Job &job)
{
    if (!job.assignment)
        return std::nullopt;
    const AssignmentSpec &assignment = *job.assignment;
    if (const std::optional<Message> problem = findMayChangeProblem(assignment, job.project.has_value()))
        return JobProblem{*problem, u"assignment.may_change"_s};

    const QString setting = u"assignment.hidden"_s;
    if (assignment.isStudentCopy && !assignment.hidden.empty())
        return JobProblem{Message("Job", "The students' copy of an assignment cannot have hidden data."), setting};
    QSet<QString> names;
    for (const HiddenData &data : assignment.hidden) {
        if (const std::optional<Message> problem = findHiddenDataProblem(data, job.project.has_value()))
            return JobProblem{*problem, data.name.contains(u'.') ? setting : setting + u'.' + data.name};
        if (names.contains(data.name))
            return JobProblem{Message("Job", "Two sets of hidden data are called “%1”.").arg(data.name), setting};
        names += data.name;
    }
    return std::nullopt;
}

QString assignmentTables(const AssignmentSpec &assignment, const QString &path, CommentWriter &comments)
{
    // These come first, or [assignment] would take their comments for those of data that is gone.
    QString hidden;
    for (const HiddenData &data : assignment.hidden)
        hidden += hiddenDataTables(data, path, comments);

    QStringList mayChange;
    for (const JobPart part : assignment.mayChange)
        mayChange += jobPartNames()[static_cast<int>(part)];
    Table table(u"assignment"_s, comments);
    if (assignment.title.isEmpty())
        table.set(u"title", quoted({}));
    setLessonText(table, u"title"_s, assignment.title);
    setLessonText(table, u"text"_s, assignment.text);
    table.setTexts(u"may_change", mayChange + assignment.mayChangeFiles);
    table.setTexts(u"to_write", piecesOf(assignment.handout, true));
    table.setTexts(u"given", piecesOf(assignment.handout, false));
    table.setUnlessDefault(u"keep_comments", assignment.handout.keepsComments ? u"true"_s : u"false"_s,
                           !assignment.handout.keepsComments);
    setOptionalSwitch(table, u"free_reducers", assignment.freeReducers);
    setOptionalSwitch(table, u"order_counts", assignment.orderCounts);
    table.setUnlessDefault(u"student_copy", assignment.isStudentCopy ? u"true"_s : u"false"_s,
                           !assignment.isStudentCopy);
    return table.text() + hidden;
}

} // namespace shufflescope
