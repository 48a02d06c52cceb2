// `==` on two objects with the same content. The job is run again under a watcher, which lets such a test come out as
// `equals` would. It is a mistake only if the job then does something else, so `a == b || a.equals(b)` is none.

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/findings/call_output.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/steps.h"
#include "core/java/inspection.h"
#include "core/java/step_watcher.h"

#include <QLocale>
#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

/// Null unless the instruction compares two references.
const java::Class *classCompared(const java::Instruction &instruction)
{
    using enum java::Op;
    const java::Op op = instruction.op;
    const bool tests = op == Equal || op == NotEqual || op == JumpIfEqual || op == JumpIfNotEqual;
    return tests ? instruction.k.as<java::Class>() : nullptr;
}

/// A String, a Text, or a number in a box or in a Writable.
bool isPlainValue(const java::Class &type)
{
    static const QRegularExpression plain(uR"(\A(java\.lang\.(String|Integer|Long|Short|Character|Float|Double)|)"
                                          uR"(org\.apache\.hadoop\.io\.(Text|(Int|Long|Float|Double)Writable))\z)"_s);
    return type.isLibrary && plain.match(type.name).hasMatch();
}

/// Requires a plain value.
QString plainContentOf(java::ClassTable &classes, java::Object *object)
{
    if (object->type == classes.string())
        return u'"' + object->text().toString() + u'"';
    const std::vector<java::NamedValue> fields = java::fieldsOf(classes, object);
    const auto field = [&](const QString &name) { return *std::ranges::find(fields, name, &java::NamedValue::name); };
    if (object->type->simpleName == u"Text") {
        const char *bytes = field(u"bytes"_s).value.object()->elements<char>().data();
        return u'"' + QString::fromUtf8(bytes, field(u"length"_s).value.integer()) + u'"';
    }
    const java::NamedValue number = field(u"value"_s);
    return number.type->isWhole() ? QString::number(number.value.whole)
                                  : QString::number(number.value.fraction(), 'g', QLocale::FloatingPointShortest);
}

bool comparesPlainValues(java::Program &program)
{
    for (const java::Class *type : program.classes().sourceClasses()) {
        for (const java::Method *method : type->methods) {
            const auto isSuspect = [](const java::Instruction &instruction) {
                return classCompared(instruction) && isPlainValue(*classCompared(instruction));
            };
            if (method->code && std::ranges::any_of(method->code->code, isSuspect))
                return true;
        }
    }
    return false;
}

/// The first time that a line took two equal values for different.
struct MissedMatch {
    Location line;
    QString className;
    QString content;
    /// How many tests of references the line has.
    qsizetype testsOnLine = 0;
    /// The row that was being mapped, or else the record that reduce had taken last.
    std::optional<CitedRecord> row;
    std::optional<std::pair<std::string, std::string>> record;
};

bool isSameLine(const Location &a, const Location &b)
{
    return a.line == b.line && a.file == b.file;
}

/// One run of the job, in which equal values are the same object on each line that `isMended`.
class MendedRun final : private Observer, private java::StepWatcher {
public:
    MendedRun(const EndedJob &job, std::function<bool(const Location &)> isMended) : m_isMended(std::move(isMended))
    {
        isPaused = !m_isMended;
        m_hasFailed = javaFailureOf([&] {
                          JobCopy(job.start.job()).run([&](ProjectJob &copy) {
                              runJob(copy, {.observer = this, .cancellation = job.cancellation});
                          });
                      }).has_value();
    }

    /// Of all that the maps emitted and that the job wrote.
    [[nodiscard]] std::pair<size_t, bool> outcome() const { return {m_digest, m_hasFailed}; }

    std::vector<MissedMatch> missed;

private:
    void digest(Bytes bytes) { m_digest = qHashMulti(m_digest, QByteArrayView(bytes.data(), std::ssize(bytes))); }

    void lineWritten(const OutputLine &line) override { digest(line.text); }
    void lineWrittenAside(const QString &, const OutputLine &line) override { digest(line.text); }
    void outputCounted() override { digest("-"); }
    void emitted(RecordView record) override
    {
        digest(record.key);
        digest(record.value);
    }
    void rowRead(const ShownRow &row) override
    {
        m_row = {row.file, row.lineNumber};
        m_rowText = row.text;
        m_record.reset();
    }
    void rowsEnded() override { m_row = {}; }
    void valueTaken(RecordView record, bool) override { m_record.emplace(record.key, record.value); }

    void entered(java::Machine::State &) override {}
    void threw(java::Machine::State &, java::Object *) override {}
    void left(java::Machine::State &) override {}
    void reached(java::Machine::State &state) override
    {
        // A test neither calls nor throws, so this is the instruction after it, in the same frame.
        if (m_borrowed)
            *std::exchange(m_borrowed, nullptr) = m_ownValue;
        const java::Frame &frame = *state.top;
        const java::Instruction &test = *frame.at;
        const java::Class *declared = classCompared(test);
        if (!declared || !declared->isLibrary)
            return;
        java::Object *one = frame.registers[test.b].object();
        java::Object *other = frame.registers[test.c].object();
        if (one == other || !one || !other || one->type != other->type || !isPlainValue(*one->type) ||
            plainContentOf(state.classes, one) != plainContentOf(state.classes, other))
            return;
        const Location line = {frame.function->method->owner->outermost()->file->path, frame.line()};
        if (!m_isMended(line))
            return;
        note(state, line, one);
        const bool isOverwritten = (test.op == java::Op::Equal || test.op == java::Op::NotEqual) && test.a == test.c;
        m_borrowed = isOverwritten ? nullptr : &frame.registers[test.c];
        m_ownValue = std::exchange(frame.registers[test.c], one);
    }

    void note(java::Machine::State &state, const Location &line, java::Object *value)
    {
        constexpr qsizetype longestContent = 60;
        if (std::ranges::any_of(missed, [&](const MissedMatch &known) { return isSameLine(known.line, line); }))
            return;
        const java::Function &function = *state.top->function;
        qsizetype tests = 0;
        for (size_t i = 0; i < function.code.size(); ++i)
            tests += function.lines[i] == line.line && classCompared(function.code[i]) ? 1 : 0;
        missed.push_back({line, value->type->simpleName, cutShort(plainContentOf(state.classes, value), longestContent),
                          tests, std::nullopt, m_record});
        if (!m_record && m_row.line > 0)
            missed.back().row = citeRow(QString::fromStdString(m_rowText), m_row);
    }

    std::function<bool(const Location &)> m_isMended;
    size_t m_digest = 0;
    bool m_hasFailed = false;
    Location m_row = {};
    std::string m_rowText;
    std::optional<std::pair<std::string, std::string>> m_record;
    /// The register that holds the other operand for the length of one test.
    java::Value *m_borrowed = nullptr;
    java::Value m_ownValue;
};

/// Those on which the outcome of the job depends.
std::vector<MissedMatch> harmfulMisses(const EndedJob &job)
{
    constexpr size_t mostTriedSingly = 6;
    std::vector<MissedMatch> missed;
    std::pair<size_t, bool> meant;
    {
        const MendedRun mended(job, [](const Location &) { return true; });
        missed = mended.missed;
        meant = mended.outcome();
    }
    if (missed.empty())
        return {};
    const auto written = MendedRun(job, {}).outcome();
    // A job that reads the clock differs from run to run in any case.
    if (written == meant || MendedRun(job, {}).outcome() != written)
        return {};
    if (missed.size() == 1 || missed.size() > mostTriedSingly)
        return missed;
    std::vector<MissedMatch> harmful;
    for (const MissedMatch &miss : missed) {
        if (MendedRun(job, [&](const Location &line) { return !isSameLine(line, miss.line); }).outcome() != meant)
            harmful.push_back(miss);
    }
    return harmful.empty() ? missed : harmful;
}

} // namespace

std::optional<Finding> findIdentityTest(const EndedJob &job, const CopiedRun &run)
{
    const std::vector<MissedMatch> misses =
        comparesPlainValues(job.program) ? harmfulMisses(job) : std::vector<MissedMatch>();
    if (misses.empty())
        return std::nullopt;
    const MissedMatch &first = misses.front();
    std::map<qint64, qsizetype> testsByLine;
    for (const MissedMatch &miss : misses) {
        if (miss.line.file == first.line.file)
            testsByLine[miss.line.line] = miss.testsOnLine;
    }
    Finding finding = {
        .kind = Finding::Kind::ComparedByIdentity,
        .evidence = Message("Findings", "Line %1 compares two %2 objects with == or !=. Both hold %3, but they count "
                                        "as different.")
                        .arg(first.line.line)
                        .arg(first.className)
                        .arg(first.content),
        .consequence = Message("Findings", "On objects, == asks whether they are the same object, and not whether they "
                                           "hold the same. With equals, this job gives another result."),
        .mend = Message("Findings", "Write a.equals(b) in place of a == b, and !a.equals(b) in place of a != b."),
        .source = first.line,
        .candidateFixes = fixes::compareByEquals(job.program, first.line, testsByLine)};
    if (first.row) {
        finding.records = {*first.row};
    } else if (first.record && run.reducers() > 0) {
        finding.records = run.cite(1, [&](const Emitted &emitted) {
            return emitted.record.key == first.record->first && emitted.record.value == first.record->second;
        });
        if (finding.records.empty())
            finding.records = run.citeKeys({first.record->first});
        finding.step = areTraced(finding.records) ? lastReadOf(*run.trace, first.record->first) : std::nullopt;
    }
    return finding;
}

} // namespace shufflescope::checks
