#include "core/base/literals.h"
#include "core/job/choices/offers.h"
#include "core/job/names.h"
#include "core/job/validation.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Each choice carries a job, so a very wide table does not get one for every column.
constexpr size_t mostColumnsOffered = 12;

bool columnsFill(const Shape &shape, const std::vector<Column> &columns)
{
    return std::all_of(shape.fields.begin(), shape.fields.end(), [&](const Field &field) {
        return std::any_of(columns.begin(), columns.end(), [&](const Column &column) {
            return column.name == field.name && widensTo(column.type, scalarTypeOf(field.type));
        });
    });
}

/// Keeps the job's fields if the columns can fill them. Else the key is the columns that it names, or the first.
Job fromColumns(const Job &job, const std::vector<Column> &columns)
{
    Job plain = job;
    plain.mapJava.clear();
    const bool keepsKey = !job.key.fields.empty() && columnsFill(job.key, columns);
    if (keepsKey && columnsFill(job.value, columns))
        return plain;
    const Shape key = keepsKey ? job.key : Shape{{fieldFor(columns.front(), true)}};
    Shape value;
    for (const Column &column : columns) {
        if (key.indexOf(column.name) < 0)
            value.fields.push_back(fieldFor(column, columns.size() == key.fields.size() + 1));
    }
    return withFields(plain, key, value);
}

/// A job that emits a key with the count 1.
Job counting(const Job &job, const Field &key, const QString &java)
{
    Job result = withFields(job, {{key}}, {{{u"count"_s, FieldType::IntWritable}}});
    result.mapJava = java;
    return result;
}

QString wordsOf(const QString &text, const std::vector<Column> &columns)
{
    QString words = u"words"_s;
    while (namesOf(columns).contains(words))
        words += u'_';
    return u"StringTokenizer %1 = new StringTokenizer(%2);\n"
           "while (%1.hasMoreTokens())\n"
           "    emit(%1.nextToken(), 1);\n"_s.arg(words, text);
}

} // namespace

std::vector<OfferedChoice> mapChoices(const Job &job)
{
    std::vector<Column> columns = job.input.columns;
    std::erase_if(columns, [](const Column &column) { return column.isSkipped(); });
    const Field word{u"word"_s, FieldType::Text};
    if (columns.empty()) {
        Job lines = withFields(job, {{{u"text"_s, FieldType::Text}}}, {});
        lines.mapJava = u"emit(line);\n"_s;
        return {{u"lines"_s, Message("Choices", "Each line as a key"), lines},
                {u"words"_s, Message("Choices", "Each word, with the count 1"),
                 counting(job, word, wordsOf(u"line"_s, {}))}};
    }

    std::vector<OfferedChoice> choices = {
        {u"columns"_s, Message("Choices", "Each field from its column"), fromColumns(job, columns)}};
    columns.resize(std::min(columns.size(), mostColumnsOffered));
    for (const Column &column : columns) {
        choices.push_back({u"count "_s + column.name,
                           Message("Choices", "Each row's %1, with the count 1").arg(column.name),
                           counting(job, fieldFor(column, true), u"emit(%1, 1);\n"_s.arg(column.name))});
    }
    for (const Column &column : columns) {
        if (column.type == ScalarType::String) {
            choices.push_back({u"words "_s + column.name,
                               Message("Choices", "Each word of %1, with the count 1").arg(column.name),
                               counting(job, word, wordsOf(column.name, job.input.columns))});
        }
    }
    return choices;
}

} // namespace shufflescope
