#include "core/authoring/lesson_draft.h"

#include "core/job/job_file.h"
#include "core/job/step_names.h"
#include "core/job/table_writing.h"
#include "core/job/validation.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/variations.h"

#include <QDir>

namespace shufflescope {
namespace {

void handOutComments(LessonDraft &draft, const QByteArray &toml)
{
    std::vector<DraftTable *> tables = {&draft.head};
    for (auto &variation : draft.variations)
        tables.push_back(&variation.second);
    for (DraftTable &page : draft.pages)
        tables.push_back(&page);
    if (draft.task)
        tables.push_back(&*draft.task);
    std::multimap<qint64, DraftTable *> byLine;
    for (DraftTable *table : tables) {
        for (const qint64 line : table->lines())
            byLine.emplace(line, table);
    }
    PendingComments comments(toml);
    for (const auto &[line, table] : byLine)
        table->takeComments(comments, line);
    draft.closingComments = comments.takeUpTo(std::numeric_limits<qint64>::max());
}

TomlValue parsedTable(const QString &toml, const QString &anchor)
{
    return TomlValue::parse(QString(u"table = "_s + toml).toUtf8(), anchor)[u"table"];
}

Job variationNamed(const LessonDraft &draft, const QString &name, size_t depth = 0)
{
    if (name.isEmpty())
        return draft.job;
    const auto found = std::ranges::find(draft.variations, name, &std::pair<QString, DraftTable>::first);
    if (found == draft.variations.end())
        throw Error(Error::Kind::BadJob, Message("Lesson", "There is no table [lesson.jobs.%1].").arg(name));
    if (depth > draft.variations.size())
        throw Error(Error::Kind::BadJob, Message("Lesson", "The variation “%1” extends itself.").arg(name));
    const TomlValue tables = TomlValue::parse(found->second.toml(u"[job]"_s, draft.anchor).toUtf8(), draft.anchor);
    return varied(variationNamed(draft, found->second[u"extends"_s].optionalText(), depth + 1), tables[u"job"],
                  {u"extends"_s});
}

/// Only what a variation can change.
Job runningPartOf(Job job)
{
    job.comment.clear();
    job.comments.clear();
    job.lesson.clear();
    job.tour = {};
    job.assignment.reset();
    return job;
}

QString projectChanges(const TomlValue &from, const TomlValue &to, const QString &anchor)
{
    QStringList entries;
    for (const QString &key : u"main args statics files"_s.split(u' ')) {
        if (to[key].exists() && !to[key].hasSameContent(from[key]))
            entries += key + u" = "_s + tomlOf(to[key], anchor);
    }
    if (from[u"statics"].exists() && !to[u"statics"].exists())
        entries += u"statics = \"shared\""_s;
    QStringList files = from[u"texts"].keys() + to[u"texts"].keys();
    files.removeDuplicates();
    QStringList texts;
    for (const QString &file : std::as_const(files)) {
        if (const QString text = to[u"texts"][file].optionalText(); text != from[u"texts"][file].optionalText())
            texts += tomlKey(file) + u" = "_s + writing::block(text);
    }
    if (!texts.isEmpty())
        entries += u"texts = "_s + tomlTable(texts);
    return tomlTable(entries);
}

/// The tables that turn one job into another.
QString changesBetween(const Job &from, const Job &to, const QString &anchor)
{
    validateJob(to);
    const TomlValue before = TomlValue::parse(jobToToml(runningPartOf(from), anchor), anchor);
    const TomlValue after = TomlValue::parse(jobToToml(runningPartOf(to), anchor), anchor);
    QStringList entries;
    for (const QString &table : u"project input map sort group partition combine reduce shuffle"_s.split(u' ')) {
        if (before[table].exists() == after[table].exists() && before[table].hasSameContent(after[table]))
            continue;
        entries += table + u" = "_s +
                   (table == u"project"     ? projectChanges(before[table], after[table], anchor)
                    : after[table].exists() ? tomlOf(after[table], anchor)
                                            : tomlTable({}));
    }
    const QString changes = tomlTable(entries);
    const auto leadsThere = [&] {
        const Job reached = varied(from, parsedTable(changes, anchor));
        return !to.project || reached.project == to.project;
    };
    if (from.project.has_value() != to.project.has_value() || !leadsThere()) {
        throw Error(Error::Kind::BadJob,
                    Message("Authoring", "The job in the window is not a variation of this lesson's job. Go back to "
                                         "the lesson's job, and change that."));
    }
    return changes;
}

QString variationFor(LessonDraft &draft, const Job &job)
{
    QStringList names = {QString()};
    for (const auto &variation : draft.variations)
        names += variation.first;
    for (const QString &name : std::as_const(names)) {
        if (runningPartOf(variationNamed(draft, name)) == runningPartOf(job))
            return name;
    }
    const DraftTable tables(parsedTable(changesBetween(draft.job, job, draft.anchor), draft.anchor));
    qsizetype number = names.size();
    while (names.contains(u"job-%1"_s.arg(number)))
        ++number;
    return draft.variations.emplace_back(u"job-%1"_s.arg(number), tables).first;
}

/// What the reader would refuse in the words of the file, in those of the editor.
void requireFilledIn(const LessonDraft &draft)
{
    const auto require = [](bool isThere, const Message &otherwise) {
        if (!isThere)
            throw Error(Error::Kind::BadJob, otherwise);
    };
    require(draft.head[u"title"_s].exists(), Message("Authoring", "The lesson needs a title."));
    require(!draft.pages.empty() || draft.task, Message("Authoring", "The lesson needs a page or a task."));
    for (size_t index = 0; index < draft.pages.size(); ++index) {
        const DraftTable &page = draft.pages[index];
        require(page[u"text"_s].exists(), Message("Authoring", "Page %1 needs a text.").arg(index + 1));
        const bool hasAnswer = page[u"measure"_s].exists() || page[u"answer"_s].exists();
        require(page[u"question"_s].exists() == hasAnswer,
                Message("Authoring", "The prediction on page %1 needs a question and its answer.").arg(index + 1));
        require(!hasAnswer || page[u"to"_s].exists(),
                Message("Authoring", "Page %1 has a question, so it needs a step at which it stops.").arg(index + 1));
    }
    if (!draft.task)
        return;
    require((*draft.task)[u"text"_s].exists(), Message("Authoring", "The task needs a text."));
    require((*draft.task)[u"second_data"_s].exists(), Message("Authoring", "The task needs a second data set."));
}

/// `cause` with the page or the task that holds a line of the draft's file.
Message placed(const Message &cause, qint64 line, const TomlValue &lesson)
{
    if (const TomlValue task = lesson[u"task"]; task.exists() && line >= task.location().line)
        return Message("Authoring", "The task: %1").arg(cause);
    const auto page = std::ranges::count_if(lesson[u"page"].items(),
                                            [&](const TomlValue &each) { return each.location().line <= line; });
    return page > 0 ? Message("Authoring", "Page %1: %2").arg(page).arg(cause) : cause;
}

} // namespace

LessonDraft newLessonDraft(Job job)
{
    const QString anchor = QDir::home().filePath(u"lesson.toml"_s);
    job.lesson.clear();
    return {.job = std::move(job), .anchor = anchor, .head = DraftTable(anchor), .pages = {DraftTable(anchor)}};
}

LessonDraft loadLessonDraft(const QString &path)
{
    return lessonDraftOf(loadDraft(path), path);
}

LessonDraft lessonDraftOf(Job job, const QString &path)
{
    const QByteArray toml = std::exchange(job.lesson, {}).toUtf8();
    if (toml.isEmpty()) {
        throw Error(Error::Kind::BadJob, Message("Lesson", "This job has no [lesson] table, so it is not a lesson."),
                    {path});
    }
    const TomlValue lesson = TomlValue::parse(toml, path)[u"lesson"];
    LessonDraft draft{std::move(job), path, DraftTable(lesson, {u"jobs"_s, u"page"_s, u"task"_s})};
    for (const QString &name : lesson[u"jobs"].keys())
        draft.variations.emplace_back(name, DraftTable(lesson[u"jobs"][name]));
    for (const TomlValue &page : lesson[u"page"].items())
        draft.pages.emplace_back(page);
    if (const TomlValue task = lesson[u"task"]; task.exists())
        draft.task.emplace(task);
    handOutComments(draft, toml);
    return draft;
}

Job lessonFileOf(const LessonDraft &draft, const QString &path)
{
    QStringList tables = {draft.head.toml(u"[lesson]"_s, path)};
    for (const auto &[name, table] : draft.variations)
        tables += table.toml(u"[lesson.jobs."_s + tomlKey(name) + u']', path);
    for (const DraftTable &page : draft.pages)
        tables += page.toml(u"[[lesson.page]]"_s, path);
    if (draft.task)
        tables += draft.task->toml(u"[lesson.task]"_s, path);
    Job job = draft.job;
    job.lesson = tables.join(u'\n') + draft.closingComments;
    return job;
}

Job jobOf(const LessonDraft &draft, const DraftTable &place)
{
    return variationNamed(draft, place[u"job"_s].optionalText());
}

Job solutionOf(const LessonDraft &draft)
{
    return varied(jobOf(draft, *draft.task), (*draft.task)[u"solution"_s]);
}

void setJob(LessonDraft &draft, DraftTable &place, const Job &job)
{
    if (runningPartOf(jobOf(draft, place)) == runningPartOf(job))
        return;
    const std::optional<Job> solution =
        draft.task && &place == &*draft.task ? std::optional(solutionOf(draft)) : std::nullopt;
    if (solution)
        changesBetween(job, *solution, draft.anchor);
    const QString before = place.word(u"job"_s);
    place.setWord(u"job"_s, variationFor(draft, job));
    // A variation that was made here goes with the last place that names it.
    if (before.startsWith(u"job-") && !lessonFileOf(draft, draft.anchor).lesson.contains(writing::quoted(before)))
        std::erase_if(draft.variations, [&](const auto &variation) { return variation.first == before; });
    if (const QString piece = place[u"show_at"_s].optionalText(); job.project && !piece.isEmpty()) {
        const auto file = job.project->sourceTexts.find(place[u"show"_s].optionalText());
        if (file == job.project->sourceTexts.end() || file->second.count(piece) != 1)
            place.set(u"show_at"_s, {});
    }
    if (solution)
        setSolution(draft, *solution);
}

void setSolution(LessonDraft &draft, const Job &solution)
{
    DraftTable &task = *draft.task;
    const Job given = jobOf(draft, task);
    task.set(u"solution"_s, changesBetween(given, solution, draft.anchor));
    QStringList names = task[u"may_change"_s].texts();
    for (const JobPart part : changedParts(given, solution))
        names += jobPartNames()[static_cast<int>(part)];
    if (given.project)
        names += changedFiles(*given.project, *solution.project);
    names.removeDuplicates();
    // A task names only files that it hands out. With none named, any Java may change.
    if (given.project && std::ranges::any_of(solution.project->sourceTexts, [&](const auto &file) {
            return !given.project->sourceTexts.contains(file.first);
        }))
        names.clear();
    std::ranges::transform(names, names.begin(), writing::quoted);
    task.set(u"may_change"_s, tomlList(names));
}

QString stopTomlAt(const Trace &trace, int step)
{
    if (step == trace.lastStep())
        return tomlTable({u"step = \"end\""_s});
    const Step &taken = trace.steps[step];
    const RecordId record = subjectOf(trace, taken);
    LessonStop stop{.kind = taken.kind(), .map = taken.map, .reducer = taken.reducer};
    stop.key = record < 0 ? QString() : trace.records[record].keyFields.join(u", ");
    int found = findStop(trace, stop);
    for (; found >= 0 && found < step; found = findStop(trace, stop))
        ++stop.nth;
    // No stop names this very step, so it is counted back from the end.
    if (found != step)
        return tomlTable({u"step = \"end\""_s, u"back = %1"_s.arg(trace.lastStep() - step)});

    QStringList entries = {u"step = "_s + writing::quoted(stepNames().at(static_cast<int>(taken.kind())))};
    if (stop.map >= 0)
        entries += u"map = %1"_s.arg(stop.map);
    if (stop.reducer >= 0)
        entries += u"reducer = %1"_s.arg(stop.reducer);
    if (!stop.key.isEmpty())
        entries += u"key = "_s + writing::quoted(stop.key);
    if (stop.nth > 1)
        entries += u"nth = %1"_s.arg(stop.nth);
    return tomlTable(entries);
}

TriedLesson tryLessonDraft(const LessonDraft &draft, const Cancellation &cancellation)
{
    requireFilledIn(draft);
    const QByteArray toml = jobToToml(lessonFileOf(draft, draft.anchor), draft.anchor);
    try {
        Lesson lesson = parseLesson(toml, draft.anchor);
        lesson.path.clear();
        std::vector<RehearsedPage> pages = rehearse(lesson, cancellation);
        return {std::move(lesson), std::move(pages)};
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        throw Error(error.kind,
                    placed(error.message, error.location.line, TomlValue::parse(toml, draft.anchor)[u"lesson"]));
    }
}

} // namespace shufflescope
