#include "core/lesson/lesson_file.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/job_tables.h"
#include "core/job/names.h"
#include "core/job/project_table.h"
#include "core/job/step_names.h"
#include "core/job/table_reading.h"
#include "core/lesson/variations.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int largestNumber = 1000000;

void allowOnly(const TomlValue &table, QStringView keys)
{
    table.allowOnly(keys.toString().split(u' '));
}

TomlValue required(const TomlValue &value)
{
    if (!value.exists())
        value.fail(Message("Lesson", "The lesson needs “%1” here.").arg(value.name()));
    return value;
}

int indexAmong(const TomlValue &value, const QStringList &names)
{
    const QString name = value.text();
    if (!names.contains(name))
        value.fail(withChoices(Message("Lesson", "“%1” cannot be “%2”.").arg(value.name()).arg(name), name, names));
    return static_cast<int>(names.indexOf(name));
}

int readNumber(const TomlValue &value, int least, int fallback)
{
    if (!value.exists())
        return fallback;
    if (value.integer() < least || value.integer() > largestNumber)
        value.fail(Message("Lesson", "“%1” must be from %2 to %3.").arg(value.name()).arg(least).arg(largestNumber));
    return static_cast<int>(value.integer());
}

/// A key or an answer, which an author may well write as a bare number.
QString readWord(const TomlValue &value)
{
    return value.kind() == TomlValue::Kind::Integer ? QString::number(value.integer()) : value.optionalText();
}

LessonText readText(const TomlValue &value, const QStringList &otherKeys = {})
{
    return readLessonText(value, otherKeys);
}

/// The file's own job and its named variations.
class Variations {
public:
    Variations(Job own, TomlValue tables) : m_own(std::move(own)), m_tables(std::move(tables))
    {
        m_own.lesson.clear();
        // One that no page uses yet is checked too.
        for (const QString &name : m_tables.keys())
            read(name, {});
    }

    /// The file's own job if the name is absent.
    Job named(const TomlValue &name, const QStringList &extending = {})
    {
        if (!name.exists())
            return m_own;
        if (m_tables.keys().isEmpty())
            name.fail(Message("Lesson", "There is no table [lesson.jobs.%1].").arg(name.text()));
        indexAmong(name, m_tables.keys());
        if (extending.contains(name.text()))
            name.fail(Message("Lesson", "The variation “%1” extends itself.").arg(name.text()));
        if (extending.size() > longestChain)
            name.fail(Message("Lesson", "Variations extend one another more than %1 deep.").arg(longestChain));
        return read(name.text(), extending);
    }

private:
    static constexpr int longestChain = 20;

    Job read(const QString &name, QStringList extending)
    {
        const TomlValue tables = m_tables[name];
        return varied(named(tables[u"extends"], extending << name), tables, {u"extends"_s});
    }

    Job m_own;
    TomlValue m_tables;
};

std::optional<LessonStop> readStop(const TomlValue &table)
{
    if (!table.exists())
        return {};
    if (table.kind() != TomlValue::Kind::Table)
        table.fail(Message("Lesson", "“%1” needs a stop in braces, such as { step = \"end\" }.").arg(table.name()));
    allowOnly(table, u"step phase map reducer key other_key nth back");
    LessonStop stop;
    if (const TomlValue step = table[u"step"]; step.exists())
        stop.kind = static_cast<StepKind>(indexAmong(step, stepNames()));
    if (const TomlValue phase = table[u"phase"]; phase.exists())
        stop.phase = static_cast<Phase>(indexAmong(phase, phaseNames()));
    stop.map = readNumber(table[u"map"], 0, -1);
    stop.reducer = readNumber(table[u"reducer"], 0, -1);
    stop.key = readWord(table[u"key"]);
    stop.otherKey = readWord(table[u"other_key"]);
    stop.nth = readNumber(table[u"nth"], -largestNumber, 1);
    if (stop.nth == 0)
        table[u"nth"].fail(Message("Lesson", "“nth” counts from 1, or back from -1."));
    stop.back = readNumber(table[u"back"], 0, 0);
    return stop;
}

std::optional<CodePlace> readPlace(const TomlValue &name)
{
    if (!name.exists())
        return {};
    const std::optional<CodePlace> place = placeOf(static_cast<JobPart>(indexAmong(name, jobPartNames())));
    if (!place)
        name.fail(Message("Lesson", "“%1” has no rule or code to show.").arg(name.text()));
    return place;
}

/// The file of a project that `show` names, at the line where `show_at` stands.
Location readSource(const TomlValue &table, const ProjectSpec &project)
{
    const TomlValue piece = table[u"show_at"];
    if (!table[u"show"].exists() && !piece.exists())
        return {};
    const QString &text = sourceNamed(project, required(table[u"show"]));
    const QString file = table[u"show"].text();
    return {file, piece.exists() ? text.first(onlyPlaceOf(piece, text, file)).count(u'\n') + 1 : 0};
}

void refuseWithoutProject(const TomlValue &table, QStringView keys)
{
    for (const QStringView key : keys.split(u' ')) {
        if (const TomlValue value = table[key]; value.exists())
            value.fail(Message("Lesson", "“%1” is only for a lesson whose job is a project.").arg(value.name()));
    }
}

PredictionChoice readChoice(const TomlValue &item)
{
    if (item.kind() != TomlValue::Kind::Table)
        return {readWord(item), {{{u"en"_s, readWord(item)}}}};
    PredictionChoice choice = {readWord(item[u"value"]), readText(item, {u"value"_s})};
    if (choice.text.isEmpty())
        item.fail(Message("Lesson", "A choice in braces needs its text, such as en = \"Yes\"."));
    return choice;
}

std::optional<Prediction> readPrediction(const TomlValue &page)
{
    const TomlValue measure = page[u"measure"];
    const TomlValue answer = page[u"answer"];
    if (!page[u"question"].exists() && !page[u"choices"].exists() && !measure.exists() && !answer.exists())
        return {};
    Prediction prediction = {readText(required(page[u"question"])), {}, {}, readWord(answer)};
    if (measure.exists() == answer.exists())
        page.fail(Message("Lesson", "A question needs either “measure” or “answer”."));
    if (!page[u"to"].exists())
        page.fail(Message("Lesson", "A question needs “to”: the stop at which its answer is shown."));
    if (measure.exists())
        prediction.measure = measureAt(indexAmong(measure, measureNames()));
    prediction.choices = readLessonChoices(page[u"choices"]);
    return prediction;
}

LessonPage readPage(const TomlValue &table, Variations &variations)
{
    allowOnly(
        table,
        u"text job chain_job from to pace picture follow show show_at question choices measure answer explanation");
    LessonPage page;
    page.line = table.location().line;
    page.job = variations.named(table[u"job"]);
    page.text = readText(required(table[u"text"]));
    page.prediction = readPrediction(table);
    page.from = readStop(table[u"from"]);
    page.to = readStop(table[u"to"]);
    page.follow = readWord(table[u"follow"]);
    if (const TomlValue pace = table[u"pace"]; pace.exists())
        page.pace = std::array{Grain::Phase, Grain::Record, Grain::Comparison}.at(
            indexAmong(pace, {u"phase"_s, u"record"_s, u"comparison"_s}));
    if (const TomlValue picture = table[u"picture"]; picture.exists())
        page.picture =
            static_cast<PagePicture>(indexAmong(picture, u"close-ups overview overview-first"_s.split(u' ')));
    if (page.job.project) {
        page.placeInChain = readNumber(table[u"chain_job"], 1, 1) - 1;
        page.source = readSource(table, *page.job.project);
    } else {
        refuseWithoutProject(table, u"chain_job show_at");
        page.show = readPlace(table[u"show"]);
    }
    page.explanation = readText(table[u"explanation"]);
    return page;
}

void readProjectTask(const TomlValue &table, LessonTask &task)
{
    for (const TomlValue &item : table[u"may_change"].items()) {
        // Code is named by its file, and only the numbers that override a driver by their parts.
        if (const qsizetype part = jobPartNames().indexOf(item.text()); part >= static_cast<int>(JobPart::Maps)) {
            task.mayChange.push_back(static_cast<JobPart>(part));
        } else {
            sourceNamed(*task.job.project, item);
            task.mayChangeFiles += item.text();
        }
    }
    task.source = readSource(table, *task.job.project);
    if (task.source.file.isEmpty())
        task.source.file = task.mayChangeFiles.value(0);
    const TomlValue data = required(table[u"second_data"]);
    if (data.kind() != TomlValue::Kind::Table)
        data.fail(Message("Lesson", "For a project, “second_data” is a table of files, as [project.files] is."));
    task.secondFiles = readBoundPaths(data);
}

LessonTask readTask(const TomlValue &table, Variations &variations)
{
    allowOnly(table, u"text job solution may_change show show_at second_data compare minimise max_share max_maps "
                     u"hints explanation");
    LessonTask task;
    task.line = table.location().line;
    task.text = readText(required(table[u"text"]));
    task.job = variations.named(table[u"job"]);
    task.solution = varied(task.job, required(table[u"solution"]));
    if (task.job.project) {
        readProjectTask(table, task);
    } else {
        refuseWithoutProject(table, u"show show_at");
        for (const TomlValue &part : required(table[u"may_change"]).items())
            task.mayChange.push_back(static_cast<JobPart>(indexAmong(part, jobPartNames())));
        task.secondData = table[u"second_data"].text();
    }
    if (const TomlValue compare = table[u"compare"]; compare.exists())
        task.match = static_cast<OutputMatch>(indexAmong(compare, {u"files"_s, u"joined"_s, u"any-order"_s}));

    for (const TomlValue &counter : table[u"minimise"].items())
        task.minimise.push_back(allCounters()[indexAmong(counter, counterIds())]);
    if (const TomlValue share = table[u"max_share"]; share.exists()) {
        task.maxShare = share.number();
        if (!(task.maxShare > 0 && task.maxShare <= 1))
            share.fail(Message("Lesson", "“max_share” must be above 0 and at most 1."));
    }
    task.maxMaps = readNumber(table[u"max_maps"], 1, 0);
    for (const TomlValue &hint : table[u"hints"].items())
        task.hints.push_back(readText(hint));
    task.explanation = readText(table[u"explanation"]);
    return task;
}

} // namespace

std::optional<LessonStop> readLessonStop(const TomlValue &table)
{
    return readStop(table);
}

std::vector<PredictionChoice> readLessonChoices(const TomlValue &list)
{
    std::vector<PredictionChoice> choices;
    for (const TomlValue &item : list.items())
        choices.push_back(readChoice(item));
    return choices;
}

Lesson loadLesson(const QString &path)
{
    return parseLesson(readJobFile(path), path);
}

Lesson parseLesson(const QByteArray &toml, const QString &path)
{
    const Job job = parseJob(toml, path);
    const TomlValue root = TomlValue::parse(toml, path);
    const TomlValue table = root[u"lesson"];
    if (!table.exists())
        throw Error(Error::Kind::BadJob, Message("Lesson", "This job has no [lesson] table, so it is not a lesson."),
                    {path});
    allowOnly(table, u"title summary jobs page task");
    // Saving a student's edit would write it into the teacher's own file.
    const auto isOnDisk = [](const auto &file) { return QDir::isAbsolutePath(file.first); };
    if (job.project && (!job.project->sources.isEmpty() || std::ranges::any_of(job.project->sourceTexts, isOnDisk))) {
        root[u"project"].fail(Message("Lesson", "A lesson holds its own Java. Put each file under [project.texts], by "
                                                "its name alone, and leave out “sources”."));
    }

    Lesson lesson;
    lesson.path = QFileInfo(path).absoluteFilePath();
    lesson.title = readText(required(table[u"title"]));
    lesson.summary = readText(table[u"summary"]);
    Variations variations(job, table[u"jobs"]);
    const TomlValue pages = table[u"page"];
    if (pages.kind() == TomlValue::Kind::Table)
        pages.fail(Message("Lesson", "Start each page with [[lesson.page]], in double brackets."));
    for (const TomlValue &page : pages.items())
        lesson.pages.push_back(readPage(page, variations));
    if (const TomlValue task = table[u"task"]; task.exists())
        lesson.task = readTask(task, variations);
    if (lesson.pages.empty() && !lesson.task)
        table.fail(Message("Lesson", "A lesson needs at least one [[lesson.page]] or a [lesson.task]."));
    return lesson;
}

std::vector<GlossaryTerm> loadGlossary(const QString &path)
{
    std::vector<GlossaryTerm> glossary;
    const TomlValue terms = TomlValue::parse(readJobFile(path), path)[u"term"];
    for (const TomlValue &term : terms.items())
        glossary.push_back({readText(term[u"name"]), readText(term[u"meaning"])});
    return glossary;
}

} // namespace shufflescope
