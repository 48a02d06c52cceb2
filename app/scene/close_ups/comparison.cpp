#include "app/scene/close_ups/comparison.h"

#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

struct Test {
    QString name;
    /// Empty if the comparison never got this far.
    QString finding;
    bool decides = false;
    bool code = false;
};

Test testOfJava(const Trace &trace, const Step &step, const CodePart &comparator, bool reached)
{
    const bool fails =
        step.kind == StepKind::Failure && (trace.failedIn == CodePlace::Sort || trace.failedIn == CodePlace::Group);
    int line = reached ? step.verdict.javaLine : 0;
    if (fails && !comparator.source.isEmpty() && trace.failure->location.file.endsWith(comparator.file))
        line = static_cast<int>(trace.failure->location.line);

    Message name = Message::verbatim(comparator.name);
    if (comparator.name.isEmpty())
        name = line > 0 ? Message("CloseUp", "Java, line %1").arg(line) : Message("CloseUp", "the comparator, in Java");
    else if (line > 0)
        name = Message("CloseUp", "%1, line %2").arg(QFileInfo(comparator.file).fileName()).arg(line);
    const QString finding = reached && line == 0 && !comparator.name.isEmpty()
                                ? relation(keyText(trace, step.a), step.verdict.result, keyText(trace, step.b))
                                : javaLine(comparator, line);
    return {name.text(), finding, reached || fails, true};
}

std::vector<Test> testsOf(const Trace &trace, const Step &step)
{
    const bool compares = isComparison(step);
    const Verdict &verdict = step.verdict;
    std::vector<Test> tests;
    if (step.phase == Phase::Sort && trace.plan.reducers > 1) {
        tests.push_back({Message("CloseUp", "partition").text(), {}, compares && verdict.byPartition});
        if (compares) {
            const int a = trace.records[step.a].partition();
            const int b = trace.records[step.b].partition();
            tests.back().finding = relation(QString::number(a), a - b, QString::number(b));
        }
    }

    bool reached = compares && !verdict.byPartition;
    const CodePart &comparator = comparatorAt(trace, step);
    const std::vector<OrderTerm> &rule = comparator.rule;
    if (rule.empty()) {
        tests.push_back(testOfJava(trace, step, comparator, reached));
        return tests;
    }
    for (int term = 0; term < std::ssize(rule); ++term) {
        const Message name =
            rule[term].descending ? Message("CloseUp", "%1, descending") : Message("CloseUp", "%1, ascending");
        const bool decides = reached && term == verdict.ruleTerm;
        tests.push_back({name.arg(trace.outline.keyFields[rule[term].field]).text(),
                         reached ? termRelation(trace, step, term) : QString(), decides});
        reached = reached && !decides;
    }
    return tests;
}

} // namespace

void drawWorking(Sheet &sheet, const QRectF &room)
{
    const Theme &theme = sheet.theme;
    const std::vector<Test> tests = testsOf(sheet.trace, sheet.step);
    constexpr double gap = 22;
    const auto weightOf = [](const Test &test) { return test.code ? 3.0 : 1.0; };
    const double weight = std::transform_reduce(tests.begin(), tests.end(), 0.0, std::plus(), weightOf);
    const double gaps = gap * static_cast<double>(tests.size() - 1);
    const double unit = std::min(tests.size() > 2 ? 200.0 : 240.0, (room.width() - gaps) / weight);
    QRectF left = centredOn(room.center(), {unit * weight + gaps, workingHeight});
    for (int index = 0; index < std::ssize(tests); ++index) {
        const Test &test = tests[index];
        const QRectF cell = cutLeft(left, unit * weightOf(test), gap);
        if (index > 0)
            sheet.canvas.arrow(Canvas::curve(leftOf(cell, gap - 3), leftOf(cell, 6)), {theme.border});
        sheet.canvas.box(cell, test.decides ? theme.accentWash : theme.inset,
                         test.decides ? theme.accent : theme.border);
        QRectF inner = inset(cell, 6, 4);
        const QColor color = test.decides ? theme.accent : theme.text;
        sheet.canvas.text(test.name, test.finding.isEmpty() ? inner : cutTop(inner, 18),
                          {test.finding.isEmpty() ? 15 : 13, theme.mutedText, Qt::AlignHCenter});
        sheet.canvas.text(
            test.finding, inner,
            {test.code ? 16 : 18, color, Qt::AlignHCenter, test.decides, test.code, markId("finding", index)});
    }
}

CardState comparedState(const Sheet &sheet, RecordId record, CardState::Tone otherwise)
{
    if (!sheet.isAbout(record))
        return {otherwise};
    CardState state{CardState::Tone::Active};
    if (const int term = sheet.step.verdict.ruleTerm; term >= 0 && !sheet.step.verdict.byPartition)
        state.decidingField = comparatorAt(sheet.trace, sheet.step).rule[term].field;
    return state;
}

void drawVerdict(Sheet &sheet, const Message &result, QPointF centre, const QRectF &room)
{
    if (sheet.step.kind == StepKind::Failure)
        sheet.canvas.pill(Message("CloseUp", "fails").text(), centre, room, sheet.theme.danger);
    else if (!result.isEmpty())
        sheet.canvas.pill(result.text(), centre, room, sheet.theme.accent);
}

void drawArch(Sheet &sheet, const QRectF &first, const QRectF &second, double height)
{
    const auto [left, right] = std::minmax({first.center().x(), second.center().x()});
    const double foot = first.top() - 8;
    // A cubic curve rises three quarters of the way to its control points.
    const double control = foot - (height - 8) / 0.75;
    QPainterPath arch({left, foot});
    arch.cubicTo({left + 8, control}, {right - 8, control}, {right, foot});
    const QColor color = sheet.step.kind == StepKind::Failure ? sheet.theme.danger : sheet.theme.accent;
    sheet.canvas.arrow(arch, {color, 2.5, false, markId("arch")}, true);
}

} // namespace shufflescope
