#include "core/worksheet/worksheet.h"

#include "core/base/literals.h"
#include "core/trace/queries.h"
#include "core/worksheet/listings.h"
#include "core/worksheet/row_mixer.h"
#include "core/worksheet/ties.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace shufflescope {
namespace {

/// The search ends after so many changes that helped nothing. A sheet that is still unfit gets more.
constexpr int usualPatience = 10;
constexpr int longPatience = 60;
constexpr int unfitFault = 16;
constexpr int startsOfEachKind = 8;
constexpr qsizetype mostRowsOfAFile = 60;

/// What a student has to deal with: the mapped records or, without a shuffle, the lines.
int sizeOf(const Trace &trace)
{
    return static_cast<int>(trace.plan.reducers == 0 ? trace.lines.size() : mappedRecordsOf(trace).size());
}

qsizetype rowsIn(const std::vector<InputRows> &input)
{
    qsizetype rows = 0;
    for (const InputRows &file : input)
        rows += file.rows.size();
    return rows;
}

QStringList recordTextsOf(const Trace &trace)
{
    QStringList texts;
    for (const RecordId record : mappedRecordsOf(trace))
        texts += (trace.records[record].keyFields + trace.records[record].valueFields).join(u'\t');
    if (trace.plan.reducers == 0)
        std::ranges::transform(trace.lines, std::back_inserter(texts), &TracedLine::text);
    texts.sort();
    return texts;
}

QStringList outputTextsOf(const Trace &trace)
{
    QStringList texts;
    for (const OutputFileView &file : outputFilesOf(trace)) {
        for (const TracedOutputLine *line : file.lines)
            texts += line->text;
    }
    return texts;
}

/// 0 if the shuffle has something to do at every stage.
int dullnessOf(const Trace &trace)
{
    int groups = 0;
    int largeGroups = 0;
    int busyReducers = 0;
    for (const TracedReducer &reducer : trace.reducers) {
        busyReducers += reducer.calls.empty() ? 0 : 1;
        for (const int call : reducer.calls) {
            ++groups;
            largeGroups += trace.calls[call].records.size() > 1 ? 1 : 0;
        }
    }
    const auto isInOrder = [](const TracedSpill &spill) { return spill.arrivals == spill.sorted; };
    return 4 * std::max(0, 3 - groups) +
           (largeGroups == 0   ? 6
            : largeGroups == 1 ? 1
                               : 0) +
           4 * std::max(0, std::min(3, trace.plan.reducers) - busyReducers) + (tiesOf(trace).empty() ? 2 : 0) +
           (std::ranges::any_of(trace.spills, isInOrder) ? 2 : 0);
}

QRandomGenerator generatorFor(int seed, const QString &student, qsizetype namesakesBefore)
{
    const QString text = u"%1 %2 "_s.arg(seed).arg(namesakesBefore) + student;
    return {qFromBigEndian<quint32>(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).constData())};
}

class SheetSearch {
public:
    SheetSearch(SmallJob &job, const WorksheetOptions &options) : m_job(job), m_options(options)
    {
        using enum RowMixer::Freedom;
        constexpr double recordsOfProse = 3;
        for (const InputRows &file : job.pool()) {
            m_wholeRows.emplace_back(file.rows, None);
            // In a join, each id of the table that is referred to must stay one of a kind.
            const bool isReferredTo = job.pool().size() > 1 && m_wholeRows.back().hasUniqueIds();
            m_mixers.emplace_back(file.rows, job.recordsPerRow() >= recordsOfProse ? Words
                                             : isReferredTo                        ? None
                                                                                   : Columns);
        }
    }

    Worksheet sheetFor(const QString &student, QRandomGenerator random)
    {
        CandidateInput best = start(random);
        for (int idle = 0; best.fault > 0 && idle < (best.fault < unfitFault ? usualPatience : longPatience); ++idle) {
            CandidateInput next = tried(changed(best, random));
            // A row that adds no record is no help, as with a mapper that keeps only its top few.
            const bool isSideways = next.fault == best.fault && rowsIn(next.input) <= rowsIn(best.input);
            if (next.trace && (next.fault < best.fault || isSideways)) {
                idle = next.fault < best.fault ? -1 : idle;
                best = std::move(next);
            }
        }
        m_repeats += m_givenRecords.contains(recordTextsOf(*best.trace)) ? 1 : 0;
        m_givenRecords.insert(recordTextsOf(*best.trace));
        m_givenOutputs.insert(outputTextsOf(*best.trace));
        return {student, best.input, best.trace, tieNumbersOf(*best.trace, random)};
    }

    /// The sheets whose records an earlier one has too.
    [[nodiscard]] int repeats() const { return m_repeats; }

private:
    struct CandidateInput {
        std::vector<InputRows> input;
        /// Null if the rows make no sheet.
        std::shared_ptr<const Trace> trace = {};
        int fault = 0;
    };

    CandidateInput tried(std::vector<InputRows> input)
    {
        m_options.cancellation.throwIfRequested();
        const std::shared_ptr<const Trace> trace = m_job.run(input);
        if (!trace || sizeOf(*trace) == 0)
            return {};
        const QStringList output = outputTextsOf(*trace);
        const qsizetype excess = std::max<qsizetype>(0, output.size() - 2 * qsizetype{m_options.records});
        int fault = unfitFault * std::max(0, std::abs(sizeOf(*trace) - m_options.records) - 1) +
                    static_cast<int>(excess) + (output.isEmpty() ? 8 : 0) + (m_givenOutputs.contains(output) ? 5 : 0) +
                    (m_givenRecords.contains(recordTextsOf(*trace)) ? 4 * unfitFault : 0);
        // A row that stands twice makes a tie, but not one that can be seen in any answer.
        for (const InputRows &file : input)
            fault += 3 * static_cast<int>(QStringList(file.rows).removeDuplicates());
        return {std::move(input), trace, fault + (trace->plan.reducers > 0 ? dullnessOf(*trace) : 0)};
    }

    QString rowFor(size_t file, const QStringList &present, QRandomGenerator &random) const
    {
        QString row = m_mixers[file].newRow(random);
        for (int attempt = 0; attempt < usualPatience && present.contains(row); ++attempt)
            row = m_mixers[file].newRow(random);
        return row;
    }

    /// If the job refuses rows that were mixed, only whole ones are used from then on.
    CandidateInput start(QRandomGenerator &random)
    {
        constexpr double mostRecordsPerRow = 4;
        const double rows = m_options.records / std::min(mostRecordsPerRow, m_job.recordsPerRow());
        const auto rowsOfEach = std::max(1, qRound(rows / static_cast<double>(m_mixers.size())));
        for (int attempt = 0; attempt < 3 * startsOfEachKind; ++attempt) {
            if (attempt == startsOfEachKind)
                m_mixers = m_wholeRows;
            std::vector<InputRows> input = m_job.pool();
            for (size_t file = 0; file < input.size(); ++file) {
                QStringList &chosen = input[file].rows;
                const qsizetype count = attempt < 2 * startsOfEachKind ? rowsOfEach : 1;
                for (chosen.clear(); chosen.size() < count;)
                    chosen += rowFor(file, chosen, random);
            }
            if (CandidateInput candidate = tried(input); candidate.trace)
                return candidate;
        }
        throw Error(Error::Kind::BadInput,
                    Message("Worksheet", "No worksheet can be made: on a few rows of its input, the job fails or "
                                         "map() emits nothing."));
    }

    std::vector<InputRows> changed(const CandidateInput &candidate, QRandomGenerator &random) const
    {
        std::vector<InputRows> input = candidate.input;
        const size_t file = random.bounded(static_cast<int>(input.size()));
        QStringList &rows = input[file].rows;
        const int row = random.bounded(static_cast<int>(rows.size()));
        const int other = random.bounded(static_cast<int>(rows.size()));
        const int surplus = sizeOf(*candidate.trace) - m_options.records;
        const bool resizes = random.bounded(4) > 0;
        if (resizes && surplus > 1 && rows.size() > 1)
            rows.removeAt(row);
        else if (resizes && surplus < -1 && rows.size() < mostRowsOfAFile)
            rows.insert(row, rowFor(file, rows, random));
        else if (row != other && random.bounded(3) > 0)
            rows[row] = m_mixers[file].blend(rows[row], rows[other], random);
        else
            rows[row] = rowFor(file, rows, random);
        return input;
    }

    SmallJob &m_job;
    const WorksheetOptions &m_options;
    /// One for each file of the pool.
    std::vector<RowMixer> m_mixers;
    std::vector<RowMixer> m_wholeRows;
    QSet<QStringList> m_givenRecords;
    QSet<QStringList> m_givenOutputs;
    int m_repeats = 0;
};

} // namespace

WorksheetSet makeWorksheets(const Job &job, const WorksheetOptions &options)
{
    const QStringList &students = options.students;
    if (students.isEmpty() || students.size() > WorksheetOptions::mostSheets) {
        throw Error(Error::Kind::BadInput, Message("Worksheet", "There can be from 1 to %1 worksheets, not %2.")
                                               .arg(WorksheetOptions::mostSheets)
                                               .arg(students.size()));
    }
    SmallJob small(job, options.job, options.cancellation);
    SheetSearch search(small, options);
    WorksheetSet set{options.seed};
    for (qsizetype index = 0; index < students.size(); ++index) {
        const qsizetype namesakes = students.first(index).count(students[index]);
        set.sheets.push_back(search.sheetFor(students[index], generatorFor(options.seed, students[index], namesakes)));
        if (options.progress)
            options.progress(static_cast<double>(index + 1) / static_cast<double>(students.size()));
    }
    if (search.repeats() > 0) {
        set.notes.push_back(Message("Worksheet", "The input has too few different rows. Sheets with the same records "
                                                 "as another: %1.")
                                .arg(search.repeats()));
    }
    set.listings = listingsFor(small, *set.sheets.front().trace, set.notes);
    set.filesRead = small.filesRead();
    return set;
}

} // namespace shufflescope
