#include "core/export/hadoop/tasks.h"

#include "core/base/literals.h"
#include "core/export/hadoop/beans.h"
#include "core/export/hadoop/java_text.h"
#include "core/job/names.h"
#include "core/snippets/rule_to_java.h"

namespace shufflescope::hadoop {
namespace {

QString codeOf(const Job &job, CodePlace place)
{
    return job.java(place).isEmpty() ? snippets::ruleToJava(job, place) : job.java(place);
}

/// The `emitFields` and `emit` of a template.
TemplateValues emitting(const Sources &sources)
{
    const Job &job = sources.job;
    QStringList taken = {u"outKey"_s, u"outValue"_s, u"context"_s, u"NullWritable"_s};
    const auto asParameters = [&](std::vector<Field> fields) {
        for (Field &field : fields) {
            while (taken.contains(field.name))
                field.name += u'2';
            taken.append(field.name);
        }
        return fields;
    };
    std::vector<Field> all = asParameters(job.key.fields);
    QStringList fields = {u"private final %1 outKey = new %1();"_s.arg(job.keyClass())};
    QStringList statements = {u"outKey.%1(%2);"_s.arg(setterOf(sources.java.key), namesOf(all).join(u", "))};
    const std::vector<Field> value = asParameters(job.value.fields);
    if (!value.empty()) {
        fields.append(u"private final %1 outValue = new %1();"_s.arg(job.valueClass()));
        statements.append(u"outValue.%1(%2);"_s.arg(setterOf(sources.java.value), namesOf(value).join(u", ")));
    }
    fields.append(u"private Context context;"_s);
    statements.append(u"context.write(outKey, %1);"_s.arg(value.empty() ? u"NullWritable.get()"_s : u"outValue"_s));
    all.insert(all.end(), value.begin(), value.end());
    const QString signature = u"private void emit(%1) throws IOException, InterruptedException"_s;
    return {{u"emitFields"_s, fields.join(u'\n')},
            {u"emit"_s, method(signature.arg(plainParameters(all)), statements)}};
}

TemplateValues mapping(const Sources &sources, bool readsPlainLines)
{
    const Job &job = sources.job;
    const QString code = codeOf(job, CodePlace::Map);
    QStringList parameters;
    QStringList arguments;
    bool columnHidesLine = false;
    for (size_t index = 0; index < job.input.columns.size(); ++index) {
        const Column &column = job.input.columns[index];
        if (column.isSkipped())
            continue;
        columnHidesLine = columnHidesLine || column.name == u"line";
        parameters.append(nameOf(column.type) + u' ' + column.name);
        arguments.append(u"row.%1(%2)"_s.arg(getterName(nameOf(column.type))).arg(index));
    }
    if (mentions(code, u"line"_s) && !columnHidesLine) {
        parameters.append(u"String line"_s);
        arguments.append(readsPlainLines ? u"row.toString()"_s : u"row.getLine()"_s);
    }
    return {{u"Row"_s, readsPlainLines ? u"Text"_s : sources.nameFor(u"Row"_s)},
            {u"code"_s, code},
            {u"parameters"_s, parameters.join(u", ")},
            {u"arguments"_s, arguments.join(u", ")}};
}

TemplateValues reducing(const Job &job, CodePlace place)
{
    const QString code = codeOf(job, place);
    QString context = u"context"_s;
    while (mentions(code, context))
        context += u'2';
    return {{u"code"_s, code}, {u"context"_s, context}};
}

} // namespace

void addTasks(Sources &sources, bool readsPlainLines)
{
    const auto addEmitter = [&](const QString &name, TemplateValues values) {
        values.insert(emitting(sources));
        sources.addFromTemplate(name, values);
    };
    addEmitter(u"JobMapper"_s, mapping(sources, readsPlainLines));
    if (!sources.job.combineJava.isEmpty())
        addEmitter(u"JobCombiner"_s, reducing(sources.job, CodePlace::Combine));
    sources.addFromTemplate(u"JobReducer"_s, reducing(sources.job, CodePlace::Reduce));
}

} // namespace shufflescope::hadoop
