#include "core/base/literals.h"
#include "core/job/choices/offers.h"
#include "core/job/names.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

constexpr size_t mostFieldsOffered = 12;

/// A field of the key or the value as the code of a combiner or reducer reads it.
struct Operand {
    QString name;
    ScalarType type;
    /// Gives a plain number or String.
    QString java;
};

std::vector<Operand> operandsOf(const Shape &shape, const QString &variable)
{
    std::vector<Operand> operands;
    for (const Field &field : shape.fields) {
        QString java = shape.isBare() ? variable : variable + u'.' + getterName(field.name) + u"()"_s;
        if (isWritable(field.type))
            java += field.type == FieldType::Text ? u".toString()"_s : u".get()"_s;
        operands.push_back({field.name, scalarTypeOf(field.type), java});
    }
    return operands;
}

QString loopOver(const Job &job, const QStringList &body)
{
    const QString head = u"for (%1 value : values)"_s.arg(job.valueClass());
    const QString lines = u"\n    "_s + body.join(u"\n    ") + u'\n';
    return body.size() == 1 ? head + lines : head + u" {"_s + lines + u"}\n"_s;
}

enum class Fold { Sum, Maximum, Minimum };

QString nameOf(Fold fold)
{
    return fold == Fold::Sum ? u"sum"_s : fold == Fold::Maximum ? u"max"_s : u"min"_s;
}

/// The declaration of a variable that folds numbers of a type.
QString startOf(Fold fold, ScalarType type, const QString &variable)
{
    static const QStringList boxes = {u"Integer"_s, u"Long"_s, u"Float"_s, u"Double"_s};
    const QString &box = boxes[static_cast<int>(type)];
    const QString least = type <= ScalarType::Long ? box + u".MIN_VALUE"_s : u'-' + box + u".MAX_VALUE"_s;
    const QString start = fold == Fold::Sum ? u"0"_s : fold == Fold::Maximum ? least : box + u".MAX_VALUE"_s;
    return u"%1 %2 = %3;\n"_s.arg(nameOf(type), variable, start);
}

QString stepOf(Fold fold, const QString &variable, const Operand &operand)
{
    return fold == Fold::Sum ? u"%1 += %2;"_s.arg(variable, operand.java)
                             : u"%1 = Math.%2(%1, %3);"_s.arg(variable, nameOf(fold), operand.java);
}

QString combinerOf(const Job &job, Fold fold)
{
    QString starts;
    QStringList steps;
    QStringList arguments;
    for (const Operand &operand : operandsOf(job.key, u"key"_s))
        arguments += operand.java;
    for (const Operand &operand : operandsOf(job.value, u"value"_s)) {
        const QString variable =
            nameOf(fold) + (job.value.fields.size() > 1 ? getterName(operand.name).sliced(3) : QString());
        starts += startOf(fold, operand.type, variable);
        steps += stepOf(fold, variable, operand);
        arguments += variable;
    }
    return starts + loopOver(job, steps) + u"emit(%1);\n"_s.arg(arguments.join(u", "));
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
                m_groupCells += job.key.isBare() ? u"key"_s : operand.java;
            } else {
                m_numbers.push_back(operand);
            }
        }
        for (const Operand &operand : operandsOf(job.value, u"value"_s))
            m_numbers.push_back(operand);
        std::erase_if(m_numbers, [](const Operand &operand) { return operand.type == ScalarType::String; });
        m_numbers.resize(std::min(m_numbers.size(), mostFieldsOffered));

        addRecords();
        addTotal(u"count"_s, Message("Choices", "The number of records"), u"long count = 0;\n"_s, {u"count++;"_s},
                 u"count"_s, u"count"_s);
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

    void addRecords()
    {
        const QStringList headings = namesOf(m_job.key.fields) + namesOf(m_job.value.fields);
        const bool hasValue = !m_job.value.fields.empty();
        add(u"every"_s, Message("Choices", "Every record"), {}, headings);
        if (hasValue && m_job.key.fields.size() > 1) {
            const Operand first = operandsOf(m_job.key, u"key"_s).front();
            const QStringList values = namesOf(m_job.value.fields);
            add(u"values"_s, Message("Choices", "Every value, after %1").arg(first.name),
                loopOver(m_job, {u"write(%1, value);"_s.arg(first.java)}), QStringList{first.name} + values);
        }
        add(u"first 1"_s, Message("Choices", "The first record"),
            hasValue ? u"write(key, values.iterator().next());\n"_s : u"write(key);\n"_s, headings);

        std::set<int> limits = {2, 3, 5, 10};
        static const QRegularExpression limitInCode(uR"(\+\+written == (\d{1,9})\))"_s);
        if (const int own = limitInCode.match(m_job.reduceJava).captured(1).toInt(); own > 1)
            limits.insert(own);
        for (const int limit : limits) {
            const QStringList body = {hasValue ? u"write(key, value);"_s : u"write(key);"_s,
                                      u"if (++written == %1) break;"_s.arg(limit)};
            add(u"first %1"_s.arg(limit), Message("Choices", "The first %1 records").arg(limit),
                u"int written = 0;\n"_s + loopOver(m_job, body), headings);
        }
    }

    void addTotal(const QString &id, const Message &title, const QString &start, const QStringList &steps,
                  const QString &result, const QString &heading)
    {
        const QString write = u"write(%1);\n"_s.arg((m_groupCells + QStringList{result}).join(u", "));
        add(id, title, start + loopOver(m_job, steps) + write, m_groupHeadings + QStringList{heading});
    }

    void addTotalsOf(const Operand &operand)
    {
        const auto addFold = [&](Fold fold, const Message &title, ScalarType type) {
            const QString name = nameOf(fold);
            const bool isCount = fold == Fold::Sum && operand.name == u"count";
            addTotal(name + u' ' + operand.name, title.arg(operand.name), startOf(fold, type, name),
                     {stepOf(fold, name, operand)}, name, isCount ? operand.name : u"%1(%2)"_s.arg(name, operand.name));
        };
        const ScalarType wide = operand.type <= ScalarType::Long ? ScalarType::Long : ScalarType::Double;
        addFold(Fold::Sum, Message("Choices", "The sum of %1"), wide);
        addFold(Fold::Maximum, Message("Choices", "The maximum of %1"), operand.type);
        addFold(Fold::Minimum, Message("Choices", "The minimum of %1"), operand.type);
        addTotal(u"mean "_s + operand.name, Message("Choices", "The mean of %1").arg(operand.name),
                 u"double sum = 0;\nlong count = 0;\n"_s, {stepOf(Fold::Sum, u"sum"_s, operand), u"count++;"_s},
                 u"sum / count"_s, u"mean(%1)"_s.arg(operand.name));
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
