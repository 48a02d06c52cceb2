#include "app/render/worksheet/worksheet_pdf.h"

#include "app/render/worksheet/exercises.h"
#include "app/render/worksheet/givens.h"
#include "core/base/literals.h"

#include <QDir>

namespace shufflescope {
namespace {

/// Of all the time that an export takes.
constexpr double shareOfSearch = 0.7;

void addExercises(Paper &paper, const Worksheet &sheet, bool isSolved)
{
    const Trace &trace = *sheet.trace;
    // If the partitions are asked for, the records are that exercise's table.
    if (trace.plan.reducers == 0) {
        paper.heading(Message("Summary", "Input").text());
        paper.table(lineTableOf(trace));
    } else if (!canWorkOutPartitions(trace)) {
        paper.heading(Message("Worksheet", "The records that map() has emitted").text());
        paper.table(recordTableOf(sheet));
    }
    int number = 0;
    for (const Exercise &exercise : exercisesOf(sheet)) {
        paper.heading(u"%1. "_s.arg(++number) + exercise.title.text());
        paper.paragraph(exercise.instruction.text());
        paper.table(isSolved ? exercise.solved : exercise.blank);
    }
}

void addSheet(Paper &paper, const Worksheet &sheet, const std::vector<Listing> &listings, const QString &title)
{
    paper.title(Message("Worksheet", "Worksheet: %1").arg(title).text());
    paper.paragraph(
        Message("Worksheet", "Name: %1").arg(sheet.student.isEmpty() ? QString(40, u'_') : sheet.student).text(), true);
    addRules(paper, sheet, listings);
    addHashLookUp(paper, *sheet.trace);
    addExercises(paper, sheet, false);
}

void addKey(Paper &paper, const Worksheet &sheet, const QString &title)
{
    paper.title(Message("Worksheet", "Answer key: %1").arg(title).text());
    if (!sheet.student.isEmpty())
        paper.paragraph(Message("Worksheet", "Name: %1").arg(sheet.student).text(), true);
    addExercises(paper, sheet, true);
    paper.heading(Message("Worksheet", "The input that gave this sheet").text());
    for (const InputRows &file : sheet.input)
        paper.listing(sheet.input.size() > 1 ? file.path : QString(), (file.head + file.rows).join(u'\n'));
}

QString titleWithJob(const QString &title, const Trace &trace)
{
    if (trace.chain.size() < 2)
        return title;
    return title + u" · "_s +
           Message("Slides", "Job %1 of %2").arg(trace.placeInChain + 1).arg(trace.chain.size()).text();
}

} // namespace

QString keyPathFor(const QString &sheetsPath)
{
    return (sheetsPath.endsWith(u".pdf", Qt::CaseInsensitive) ? sheetsPath.chopped(4) : sheetsPath) + u"-key.pdf"_s;
}

std::vector<Message> exportWorksheets(const Job &job, const QString &title, const WorksheetOptions &options,
                                      WorksheetFiles files)
{
    const auto placeOf = [](const Destination &file) {
        return QDir::cleanPath(QFileInfo(file.path).absoluteFilePath());
    };
    if (placeOf(files.sheets).compare(placeOf(files.key), Qt::CaseInsensitive) == 0)
        throw Error(Error::Kind::Storage, Message("Worksheet", "The sheets and their key need two different files."));
    const auto report = [&](double done) {
        if (options.progress)
            options.progress(done);
    };
    WorksheetOptions searching = options;
    searching.progress = [&](double done) { report(shareOfSearch * done); };
    const WorksheetSet set = makeWorksheets(job, searching);
    files.sheets.sources += set.filesRead;
    files.key.sources += set.filesRead;
    const StagedOutput sheetsOutput(files.sheets);
    const StagedOutput keyOutput(files.key);

    const QString heading = titleWithJob(title, *set.sheets.front().trace);
    PdfFile sheets(Message("Worksheet", "Worksheet: %1").arg(heading).text(), QPageSize(QPageSize::A4), Paper::scale);
    PdfFile key(Message("Worksheet", "Answer key: %1").arg(heading).text(), QPageSize(QPageSize::A4), Paper::scale);
    int number = 0;
    for (const Worksheet &sheet : set.sheets) {
        options.cancellation.throwIfRequested();
        const QString label = Message("Worksheet", "Sheet %1").arg(++number).text();
        const QString owner = sheet.student.isEmpty() ? label : label + u" · "_s + sheet.student;
        const QString foot = Message("Worksheet", "%1 · seed %2").arg(heading).arg(set.seed).text();
        Paper questions;
        addSheet(questions, sheet, set.listings, heading);
        for (const PdfPage &page : questions.pages(owner, foot, set.sheets.size() > 1))
            sheets.add(page);
        Paper answers;
        addKey(answers, sheet, heading);
        for (const PdfPage &page : answers.pages(owner, foot, false))
            key.add(page);
        report(shareOfSearch + (1 - shareOfSearch) * number / static_cast<double>(set.sheets.size()));
    }
    sheets.write(sheetsOutput.place());
    key.write(keyOutput.place());
    options.cancellation.throwIfRequested();
    keyOutput.commit();
    sheetsOutput.commit();
    return set.notes;
}

} // namespace shufflescope
