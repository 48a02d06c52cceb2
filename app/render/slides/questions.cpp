#include "app/render/slides/questions.h"

#include "app/render/job_summary.h"
#include "app/render/wrapping.h"
#include "app/scene/close_ups/code_panel.h"
#include "app/scene/drawing/cards.h"
#include "app/scene/wording.h"
#include "core/base/lists.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

namespace shufflescope {
namespace {

/// More code than this cannot be read from the back of a room.
constexpr size_t mostGivenLines = 15;

std::vector<GivenLine> givenOf(const Message &heading, const Message &rule, const CodePart &part)
{
    std::vector<GivenLine> given = {{heading.arg(rule).text()}};
    for (const QString &line : part.source.isEmpty() ? QStringList() : methodLinesOf(part))
        given.push_back({line, true});
    return given;
}

std::optional<SlideQuestion> askPartition(const Trace &trace, int step, RecordId id)
{
    const JobOutline &outline = trace.outline;
    const TracedRecord &record = trace.records[id];
    const bool isJava = !outline.partitionsByHash && outline.splitPointFields.empty();
    // Nobody can work out the hash of a text in their head.
    const bool hashesText = methodLinesOf(outline.partitioner).join(u' ').contains(u"hash", Qt::CaseInsensitive) &&
                            record.keyIsNumber.contains(false);
    if (trace.plan.reducers < 2 || (isJava && (outline.partitioner.source.isEmpty() || hashesText)))
        return std::nullopt;
    const Message heading = Message("Slides", "Partitioner: %1");
    std::vector<GivenLine> given =
        givenOf(heading, describePartitioner(trace), isJava ? outline.partitioner : CodePart());
    if (outline.partitionsByHash) {
        given.push_back({u"hash = "_s + QString::number(record.placement.hash), true});
        if (record.placement.hash < 0)
            given.push_back({u"hash & 0x7fffffff = "_s + QString::number(record.placement.hash & INT_MAX), true});
    }
    return SlideQuestion{
        step,
        Message("Slides", "There are %1 ReduceTasks. Which partition does this record go to?").arg(trace.plan.reducers),
        {id},
        given,
        Message::verbatim(partitionLabel(record.partition()))};
}

SlideQuestion askOrder(const Trace &trace, int step, const Comparison &comparison)
{
    // The cards stand in the order in which they were emitted, which gives nothing away.
    const auto [first, second] = std::minmax(comparison.a, comparison.b);
    const RecordId winner = comparison.verdict.result < 0 ? comparison.a : comparison.b;
    const Message heading = Message("Slides", "Sort comparator: %1");
    const Message inSort = Message("Slides", "The buffer is being sorted. Which record goes first?");
    const Message inMerge = Message("Slides", "Sorted segments are being merged. Which record goes first?");
    return {step,
            trace.steps[step].phase == Phase::Sort ? inSort : inMerge,
            {first, second},
            givenOf(heading, describeComparator(trace, trace.outline.sort), trace.outline.sort),
            Message("Slides", "%1, with the key %2")
                .arg(winner == first ? u"A"_s : u"B"_s)
                .arg(shortened(keyText(trace, winner)))};
}

SlideQuestion askGroup(const Trace &trace, int step, const Comparison &comparison)
{
    const JobOutline &outline = trace.outline;
    const Message heading = Message("Slides", "Grouping comparator: %1");
    const Message sortHeading = Message("Slides", "Sort comparator: %1");
    std::vector<GivenLine> given = givenOf(heading, describeGrouping(trace), outline.group);
    if (!outline.group.exists())
        std::ranges::copy(givenOf(sortHeading, describeComparator(trace, outline.sort), outline.sort),
                          std::back_inserter(given));
    const Message yes = Message("Slides", "yes, the same group");
    const Message no = Message("Slides", "no, a new group");
    return {step,
            Message("Slides", "These records are neighbours in a ReduceTask. Are they in the same group?"),
            {comparison.a, comparison.b},
            given,
            comparison.verdict.result == 0 ? yes : no};
}

std::optional<SlideQuestion> questionAt(const Trace &trace, int index)
{
    const Step &step = trace.steps[index];
    if (const auto *place = step.as<event::Place>())
        return askPartition(trace, index, place->record);
    const Comparison *comparison = step.comparison();
    if (!comparison)
        return std::nullopt;
    if (step.kind() == StepKind::GroupCompare)
        return askGroup(trace, index, *comparison);
    const bool isScan = step.slotPair() && step.slotPair()->move == SortMove::Scan;
    return comparison->verdict.result == 0 || isScan ? std::nullopt
                                                     : std::optional(askOrder(trace, index, *comparison));
}

void drawAskedCards(Canvas &canvas, const Trace &trace, const SlideQuestion &question, QRectF room)
{
    constexpr double gap = 24;
    const auto count = static_cast<double>(question.cards.size());
    Cards cards(canvas, trace, trace.steps[question.step], {});
    const double legend = cards.legendWidth();
    const CardFormat format = cards.tall(170, std::min(170.0, (room.width() - legend) / count - gap));
    room = centredOn(room.center(), {legend + count * (gap + format.size.width()), format.size.height()});
    cards.drawLegend(format, cutLeft(room, legend, gap / 2));
    char16_t letter = u'A';
    for (const RecordId record : question.cards) {
        const QRectF place = cutLeft(room, format.size.width(), gap);
        cards.draw(record, format, place.center(), {.untagged = question.cards.size() == 1});
        if (question.cards.size() > 1) {
            canvas.text(QChar(letter++), {place.left(), place.top() - 44, place.width(), 36},
                        {28, canvas.theme().accent, Qt::AlignHCenter, true});
        }
    }
}

void drawGiven(Canvas &canvas, const std::vector<GivenLine> &given, const QRectF &room)
{
    constexpr double margin = 14;
    std::vector<GivenLine> lines;
    int pixels = 25;
    const auto styleOf = [&](const GivenLine &line) { return TextStyle{.pixels = pixels, .code = line.isCode}; };
    const auto height = [&] { return Canvas::lineHeight(pixels) * static_cast<double>(lines.size()) + 2 * margin; };
    // Code that wraps is harder to read than code that is a little smaller.
    constexpr int leastForUnwrappedCode = 18;
    bool wrapsCode = false;
    do {
        --pixels;
        lines.clear();
        wrapsCode = false;
        for (const GivenLine &line : given) {
            const QStringList pieces = wrapWhole(canvas, line.text, room.width() - 2 * margin, styleOf(line));
            wrapsCode = wrapsCode || (line.isCode && pieces.size() > 1);
            for (const QString &piece : pieces)
                lines.push_back({piece, line.isCode});
        }
    } while (pixels > smallestTextPixels &&
             (height() > room.height() || (wrapsCode && pixels > leastForUnwrappedCode)));
    QRectF box = centredOn(room.center(), {room.width(), height()});
    canvas.box(box, canvas.theme().inset, canvas.theme().border);
    box = inset(box, margin, margin);
    for (const GivenLine &line : lines)
        canvas.text(line.text, cutTop(box, Canvas::lineHeight(pixels)), styleOf(line));
}

} // namespace

std::vector<std::optional<SlideQuestion>> questionsBefore(const Trace &trace, const std::vector<Stop> &tour)
{
    std::vector<std::optional<SlideQuestion>> questions;
    // The slide of a reduce() call shows where its group ends, so there is nothing left to ask about that.
    int shownCall = -1;
    for (const Stop &stop : tour) {
        const Step &step = trace.steps[stop.frame.step];
        std::optional<SlideQuestion> question;
        if (stop.frame.picture != Picture::Overview)
            question = questionAt(trace, stop.frame.step);
        const bool isKnown = step.kind() == StepKind::GroupCompare && shownCall >= 0 &&
                             holds(trace.calls[shownCall].records, step.record());
        if (question && (isKnown || question->given.size() > mostGivenLines))
            question.reset();
        questions.push_back(question);
        shownCall = step.call() >= 0 && step.reducer >= 0 ? step.call() : shownCall;
    }
    return questions;
}

Scene questionScene(const Trace &trace, const SlideQuestion &question, const Look &look, QSizeF size)
{
    Canvas canvas(size, look);
    canvas.box(inset(canvas.bounds(), 0.5, 0.5), look.theme.surface, look.theme.border);
    QRectF area = inset(canvas.bounds(), 24, 14);
    canvas.text(Message("Slides", "Question").text(), cutTop(area, 28), {20, look.theme.accent, Qt::AlignLeft, true});
    canvas.paragraph(question.text.text(), cutTop(area, 72, 6), {.pixels = 26, .bold = true});
    drawAskedCards(canvas, trace, question, cutLeft(area, 0.4 * area.width(), 12));
    drawGiven(canvas, question.given, area);
    return canvas.finish();
}

} // namespace shufflescope
