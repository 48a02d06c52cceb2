#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/choices/folds.h"
#include "core/job/choices/offers.h"
#include "core/job/names.h"

#include <algorithm>
#include <functional>
#include <set>

namespace shufflescope {
namespace {

constexpr size_t mostFieldsOffered = 12;
/// Code that names each of hundreds of fields would pass the limit of 64 KiB.
constexpr qsizetype longestCode = 20000;

/// Whether a pasted class says how it is printed, which a ready choice then respects.
bool hasPastedToString(const Job &job)
{
    const QString pasted = QStringList{job.sort.java, job.group.java, job.partition.java}.join(u'\n');
    return java::mentions(pasted, u"String toString("_s) || java::mentions(pasted, u"@Data"_s) ||
           java::mentions(pasted, u"@ToString"_s);
}

/// The arguments of write(…) for a whole key or value: the object itself, unless it holds a fraction.
QStringList plainCells(const Shape &shape, const QString &variable)
{
    const std::vector<Operand> operands = operandsOf(shape, variable);
    if (!operands.empty() && std::ranges::none_of(operands, &Operand::isFraction))
        return {variable};
    QStringList cells;
    for (const Operand &operand : operands)
        cells += plainCell(operand);
    return cells;
}

QString writeCall(const QStringList &cells)
{
    return u"write(%1);"_s.arg(cells.join(u", "));
}

/// How a reducer that copies records prints them.
struct RecordCells {
    QStringList key;
    QStringList value;
    QString firstKeyField;
};

RecordCells cellsByToString(const Job &job)
{
    const std::vector<Operand> key = operandsOf(job.key, u"key"_s);
    return {{u"key"_s},
            job.value.fields.empty() ? QStringList() : QStringList{u"value"_s},
            key.empty() ? QString() : key.front().java};
}

RecordCells cellsInPlainDigits(const Job &job)
{
    RecordCells cells = cellsByToString(job);
    if (job.key.fields.empty())
        return cells;
    const bool keepsBeans = hasPastedToString(job);
    if (!keepsBeans || job.key.isBare())
        cells.key = plainCells(job.key, u"key"_s);
    if (!keepsBeans || job.value.isBare())
        cells.value = plainCells(job.value, u"value"_s);
    cells.firstKeyField = plainCell(operandsOf(job.key, u"key"_s).front());
    return cells;
}

class ReducerList {
public:
    explicit ReducerList(const Job &job) : m_job(job)
    {
        // If Java does the grouping, the first field is the likeliest to be the same throughout a group.
        QStringList grouping = groupingFields(job);
        if (grouping.isEmpty())
            grouping = namesOf(job.key.fields).mid(0, 1);
        for (const Operand &operand : operandsOf(job.key, u"key"_s)) {
            if (grouping.contains(operand.name)) {
                m_groupHeadings += operand.name;
                m_groupCells += job.key.isBare() && !operand.isFraction() ? u"key"_s : plainCell(operand);
            } else {
                m_numbers.push_back(operand);
            }
        }
        for (const Operand &operand : operandsOf(job.value, u"value"_s))
            m_numbers.push_back(operand);
        std::erase_if(m_numbers, [](const Operand &operand) { return operand.type == ScalarType::String; });
        m_numbers.resize(std::min(m_numbers.size(), mostFieldsOffered));

        addRecords();
        addTotal(u"count"_s, Message("Choices", "The number of records"),
                 {u"long count = 0;\n"_s, {u"count++;"_s}, {}, u"count"_s}, u"count"_s);
        for (const Operand &operand : m_numbers)
            addTotalsOf(operand);
    }

    std::vector<OfferedChoice> choices;

private:
    void add(const QString &id, const Message &title, const QString &java, const QStringList &headings)
    {
        choices.push_back({id, title, m_job});
        choices.back().job.reduceJava = java;
        choices.back().job.outputColumns = headings;
    }

    /// Where there are fractions, a choice has a twin that leaves them to toString(), as Hadoop's default reducer does.
    /// To keep the list short, only that default and a twin that the job already has are offered.
    void addCopier(const QString &id, const Message &title, const QStringList &headings,
                   const std::function<QString(const RecordCells &)> &javaFor)
    {
        const QString plain = javaFor(cellsInPlainDigits(m_job));
        const QString twin = javaFor(cellsByToString(m_job));
        const Message twinTitle = Message("Choices", "%1, as Java prints it").arg(title);
        if (plain.size() > longestCode)
            return add(id, twinTitle, twin, headings);
        add(id, title, plain, headings);
        if (twin != plain && (twin.isEmpty() || twin.simplified() == m_job.reduceJava.simplified()))
            add(id + byToString, twinTitle, twin, headings);
    }

    void addRecords()
    {
        const QStringList headings = namesOf(m_job.key.fields) + namesOf(m_job.value.fields);
        addCopier(u"every"_s, Message("Choices", "Every record"), headings, [&](const RecordCells &cells) {
            const RecordCells byDefault = cellsByToString(m_job);
            const QStringList all = cells.key + cells.value;
            return all == byDefault.key + byDefault.value ? QString() : loopOver(m_job, {writeCall(all)});
        });
        if (!m_job.value.fields.empty() && m_job.key.fields.size() > 1) {
            const QString &first = m_job.key.fields.front().name;
            addCopier(u"values"_s, Message("Choices", "Every value, after %1").arg(first),
                      QStringList{first} + namesOf(m_job.value.fields), [&](const RecordCells &cells) {
                          return loopOver(m_job, {writeCall(QStringList{cells.firstKeyField} + cells.value)});
                      });
        }
        addCopier(u"first 1"_s, Message("Choices", "The first record"), headings,
                  [&](const RecordCells &cells) -> QString {
                      const QString next = u"values.iterator().next()"_s;
                      if (cells.value == QStringList{u"value"_s})
                          return writeCall(cells.key + QStringList{next}) + u'\n';
                      const QString taking =
                          cells.value.isEmpty() ? QString() : u"%1 value = %2;\n"_s.arg(m_job.valueClass(), next);
                      return taking + writeCall(cells.key + cells.value) + u'\n';
                  });

        std::set<int> limits = {2, 3, 5, 10};
        for (const std::vector<java::Token> &test : java::findPhrase(m_job.reduceJava, u"++written == ?"_s)) {
            if (const int own = test.back().text.toInt(); own > 1)
                limits.insert(own);
        }
        for (const int limit : limits) {
            addCopier(u"first %1"_s.arg(limit), Message("Choices", "The first %1 records").arg(limit), headings,
                      [&](const RecordCells &cells) -> QString {
                          const QString stop = u"if (++written == %1) break;"_s.arg(limit);
                          return u"int written = 0;\n"_s + loopOver(m_job, {writeCall(cells.key + cells.value), stop});
                      });
        }
    }

    void addTotal(const QString &id, const Message &title, const Total &total, const QString &heading)
    {
        const QString write = writeCall(m_groupCells + QStringList{total.cell});
        add(id, title, total.before + loopOver(m_job, total.steps) + total.after + write + u'\n',
            m_groupHeadings + QStringList{heading});
    }

    void addTotalsOf(const Operand &operand)
    {
        const auto addFold = [&](Fold fold, const Message &title) {
            const QString name = nameOf(fold);
            const bool isCount = fold == Fold::Sum && operand.name == u"count";
            addTotal(name + u' ' + operand.name, title.arg(operand.name), totalOf(fold, operand),
                     isCount ? operand.name : u"%1(%2)"_s.arg(name, operand.name));
        };
        addFold(Fold::Sum, Message("Choices", "The sum of %1"));
        addFold(Fold::Maximum, Message("Choices", "The maximum of %1"));
        addFold(Fold::Minimum, Message("Choices", "The minimum of %1"));
        addTotal(u"mean "_s + operand.name, Message("Choices", "The mean of %1").arg(operand.name), meanOf(operand),
                 u"mean(%1)"_s.arg(operand.name));
    }

    const Job &m_job;
    QStringList m_groupHeadings;
    QStringList m_groupCells;
    std::vector<Operand> m_numbers;
};

} // namespace

std::vector<OfferedChoice> combineChoices(const Job &job)
{
    std::vector<OfferedChoice> choices;
    const auto add = [&](const QString &id, const Message &title, const QString &java) {
        choices.push_back({id, title, job});
        choices.back().job.combineJava = java;
    };
    add(u"none"_s, Message("Choices", "No combiner"), {});
    const std::vector<Field> &fields = job.value.fields;
    const auto isText = [](const Field &field) { return scalarTypeOf(field.type) == ScalarType::String; };
    if (fields.empty() || std::any_of(fields.begin(), fields.end(), isText))
        return choices;
    const QString names = namesOf(fields).join(u", ");
    add(u"sum"_s, Message("Choices", "The sum of %1").arg(names), combinerOf(job, Fold::Sum));
    add(u"max"_s, Message("Choices", "The maximum of %1").arg(names), combinerOf(job, Fold::Maximum));
    add(u"min"_s, Message("Choices", "The minimum of %1").arg(names), combinerOf(job, Fold::Minimum));
    return choices;
}

std::vector<OfferedChoice> reduceChoices(const Job &job)
{
    return ReducerList(job).choices;
}

} // namespace shufflescope
