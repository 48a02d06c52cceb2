#include "app/scene/close_ups/comparison.h"

#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

struct Criterion {
    QString name;
    /// Empty if the comparison never got this far.
    QString finding;
    bool decides = false;
    bool code = false;
    /// It compares the partitions, and so has little to say.
    bool isShort = false;
};

Criterion criterionOfJava(const Trace &trace, const Step &step, const CodePart &comparator, const Comparison *reached)
{
    const bool fails =
        step.kind() == StepKind::Failure && (trace.failedIn == CodePlace::Sort || trace.failedIn == CodePlace::Group);
    const int line = fails ? failedLineOf(trace, comparator) : reached ? reached->verdict.javaLine : 0;
    Message name = Message::verbatim(comparator.name);
    if (comparator.name.isEmpty())
        name = line > 0 ? Message("CloseUp", "Java, line %1").arg(line) : Message("CloseUp", "the comparator, in Java");
    else if (line > 0)
        name = Message("CloseUp", "%1, line %2").arg(QFileInfo(comparator.file).fileName()).arg(line);
    if (!reached || line > 0)
        return {name.text(), javaLine(comparator, line), reached != nullptr || fails, true};
    const int result = reached->verdict.result;
    const Message finding =
        result == 0
            ? Message("CloseUp", "a tie")
            : Message("CloseUp", "%1 goes first").arg(shortened(keyText(trace, result < 0 ? reached->a : reached->b)));
    return {name.text(), finding.text(), true, true};
}

std::vector<Criterion> criteriaOf(const Trace &trace, const Step &step)
{
    const Comparison *comparison = step.comparison();
    const bool byPartition = comparison && comparison->verdict.byPartition;
    std::vector<Criterion> criteria;
    if (step.phase == Phase::Sort && trace.plan.reducers > 1) {
        criteria.push_back({Message("CloseUp", "partition").text(), {}, byPartition, false, true});
        if (comparison) {
            const int a = trace.records[comparison->a].partition();
            const int b = trace.records[comparison->b].partition();
            criteria.back().finding = relation(QString::number(a), a - b, QString::number(b));
        }
    }

    bool reached = comparison && !byPartition;
    const CodePart &comparator = comparatorIn(trace, step.phase);
    const std::vector<OrderTerm> &rule = comparator.rule;
    if (rule.empty()) {
        criteria.push_back(criterionOfJava(trace, step, comparator, reached ? comparison : nullptr));
        return criteria;
    }
    for (int term = 0; term < std::ssize(rule); ++term) {
        const Message name =
            rule[term].descending ? Message("CloseUp", "%1, descending") : Message("CloseUp", "%1, ascending");
        const bool decides = reached && term == comparison->verdict.ruleTerm;
        criteria.push_back({name.arg(trace.outline.keyFields[rule[term].field]).text(),
                            reached ? termRelation(trace, comparator, *comparison, term) : QString(), decides});
        reached = reached && !decides;
    }
    return criteria;
}

} // namespace

void drawWorking(CloseUp &closeUp, const QRectF &room)
{
    const Theme &theme = closeUp.theme;
    const std::vector<Criterion> criteria = criteriaOf(closeUp.trace, closeUp.step);
    const double gap = closeUp.isUpright() ? 13 : 18;
    const auto weightOf = [&](const Criterion &criterion) {
        return criterion.code                             ? 3.0
               : criterion.isShort && closeUp.isUpright() ? (criteria.back().code ? 0.8 : 0.55)
                                                          : 1.0;
    };
    const double weight = std::transform_reduce(criteria.begin(), criteria.end(), 0.0, std::plus(), weightOf);
    const double gaps = gap * static_cast<double>(criteria.size() - 1);
    const double unit = std::min(criteria.size() > 2 ? 200.0 : 240.0, (room.width() - gaps) / weight);
    QRectF left = centredOn(room.center(), {unit * weight + gaps, workingHeight});
    for (int index = 0; index < std::ssize(criteria); ++index) {
        const Criterion &criterion = criteria[index];
        const QRectF cell = cutLeft(left, unit * weightOf(criterion), gap);
        if (index > 0)
            closeUp.canvas.arrow(Canvas::curve(leftOf(cell, gap - 3), leftOf(cell, 6)), {theme.border});
        closeUp.canvas.box(cell, criterion.decides ? theme.accentWash : theme.inset,
                           criterion.decides ? theme.accent : theme.border);
        QRectF inner = inset(cell, 6, 3);
        const QColor color = criterion.decides ? theme.accent : theme.text;
        closeUp.canvas.text(criterion.name, criterion.finding.isEmpty() ? inner : cutTop(inner, 16),
                            {criterion.finding.isEmpty() ? 15 : 13, theme.mutedText, Qt::AlignHCenter});
        closeUp.canvas.text(criterion.finding, inner,
                            {criterion.code ? 16 : 18, color, Qt::AlignHCenter, criterion.decides, criterion.code,
                             markId("finding", index)});
    }
}

CardState comparedState(const CloseUp &closeUp, RecordId record, CardState::Tone otherwise)
{
    if (!closeUp.isAbout(record))
        return {otherwise};
    CardState state{CardState::Tone::Active};
    const Comparison *comparison = closeUp.step.comparison();
    if (comparison && comparison->verdict.ruleTerm >= 0 && !comparison->verdict.byPartition)
        state.decidingField = comparatorIn(closeUp.trace, closeUp.step.phase).rule[comparison->verdict.ruleTerm].field;
    return state;
}

void drawVerdict(CloseUp &closeUp, const Message &result, QPointF centre, const QRectF &room)
{
    if (closeUp.fails())
        closeUp.canvas.pill(Message("CloseUp", "fails").text(), centre, room, closeUp.theme.danger);
    else if (!result.isEmpty())
        closeUp.canvas.pill(result.text(), centre, room, closeUp.theme.accent);
}

} // namespace shufflescope
