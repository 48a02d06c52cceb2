#include "core/snippets/classes/job_classes.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/snippets/classes/beans.h"
#include "core/snippets/classes/pasted_files.h"
#include "core/snippets/rule_to_java.h"

namespace shufflescope::snippets {
namespace {

/// What emit takes, read from the objects `key` and `value`.
QString emitArgumentsOf(const Job &job)
{
    QStringList arguments;
    for (const auto &[shape, object] : {std::pair(&job.key, u"key"_s), {&job.value, u"value"_s}}) {
        for (const Field &field : shape->fields) {
            const QString own = shape->isBean() ? object + u'.' + field.name : object;
            arguments += own + (!isWritable(field.type)         ? u""_s
                                : field.type == FieldType::Text ? u".toString()"_s
                                                                : u".get()"_s);
        }
    }
    return arguments.join(u", ");
}

/// For code that calls context.write: a `context` that hands on to emit or write, so both ways give the same records.
/// It is a field, so that a column or a variable of that name hides it.
TemplateValues outputOf(const ClassFiles &classes, CodePlace place)
{
    if (!java::mentions(classes.job.java(place), u"context.write"_s))
        return {{u"makeOutput"_s, {}}, {u"output"_s, {}}};
    const QString name = classes.nameFor(u"Output"_s);
    const CodeText output = classes.filled(place == CodePlace::Reduce ? u"LineOutput.java"_s : u"RecordOutput.java"_s,
                                           {{u"arguments"_s, emitArgumentsOf(classes.job)}});
    return {{u"makeOutput"_s, u"this.context = new %1();"_s.arg(name)},
            {u"output"_s, CodeText(u"private %1 context;\n\n"_s.arg(name)) + output}};
}

/// The `code` of a task's template, and a name for Hadoop's own `context` that the code does not use.
TemplateValues statementsOf(const ClassFiles &classes, CodePlace place)
{
    const Job &job = classes.job;
    const QString &own = job.java(place);
    if (!own.isEmpty())
        requireStatements(own, place);
    const CodeText code = own.isEmpty() ? CodeText(ruleToJava(job, place)) : CodeText::writtenByUser(own);
    QString context = u"context"_s;
    while (java::mentions(code.text(), context))
        context += u'2';
    TemplateValues values = outputOf(classes, place);
    values.insert({{u"code"_s, code}, {u"context"_s, context}});
    return values;
}

void addEmitting(TemplateValues &values, const ClassFiles &classes)
{
    const Job &job = classes.job;
    const QString context = values.value(u"context"_s).text();
    QStringList taken = {u"outKey"_s, u"outValue"_s, context, u"NullWritable"_s};
    std::vector<Field> parameters;
    QStringList fields;
    QStringList statements;
    for (const bool isKey : {true, false}) {
        const QString variable = isKey ? u"outKey"_s : u"outValue"_s;
        QStringList arguments;
        for (Field field : (isKey ? job.key : job.value).fields) {
            while (taken.contains(field.name))
                field.name += u'2';
            taken += field.name;
            arguments += field.name;
            parameters.push_back(field);
        }
        if (arguments.isEmpty())
            continue;
        fields += u"private %1 %2 = %3;"_s.arg(isKey ? job.keyClass() : job.valueClass(), variable,
                                               creationOf(classes, isKey));
        statements += fillingStatements(classes, isKey, variable, arguments);
    }
    fields += u"private Context %1;"_s.arg(context);
    statements +=
        u"%1.write(outKey, %2);"_s.arg(context, job.value.fields.empty() ? u"NullWritable.get()"_s : u"outValue"_s);
    values[u"emitFields"_s] = fields.join(u'\n');
    values[u"emit"_s] =
        method(u"private void emit(%1) throws IOException, InterruptedException"_s.arg(plainParameters(parameters)),
               statements);
}

void addMapper(ClassFiles &classes, const QString &rowClass)
{
    const Job &job = classes.job;
    TemplateValues values = statementsOf(classes, CodePlace::Map);
    QStringList parameters;
    QStringList arguments;
    for (size_t index = 0; index < job.input.columns.size(); ++index) {
        if (const Column &column = job.input.columns[index]; !column.isSkipped()) {
            parameters += nameOf(column.type) + u' ' + column.name;
            arguments += u"row.%1(%2)"_s.arg(getterName(nameOf(column.type))).arg(index);
        }
    }
    if (!namesOf(job.input.columns).contains(u"line")) {
        parameters.prepend(u"String line"_s);
        arguments.prepend(rowClass == u"Text" ? u"row.toString()"_s : u"row.getLine()"_s);
    }
    values.insert(
        {{u"Row"_s, rowClass}, {u"parameters"_s, parameters.join(u", ")}, {u"arguments"_s, arguments.join(u", ")}});
    addEmitting(values, classes);
    classes.classOf[CodePlace::Map] = classes.addFromTemplate(u"JobMapper"_s, values, CodePlace::Map);
}

void addReducers(ClassFiles &classes)
{
    if (!classes.job.combineJava.isEmpty()) {
        TemplateValues values = statementsOf(classes, CodePlace::Combine);
        addEmitting(values, classes);
        classes.classOf[CodePlace::Combine] = classes.addFromTemplate(u"JobCombiner"_s, values, CodePlace::Combine);
    }
    classes.classOf[CodePlace::Reduce] =
        classes.addFromTemplate(u"JobReducer"_s, statementsOf(classes, CodePlace::Reduce), CodePlace::Reduce);
}

/// Puts a class around the loose members of a place, or around the Java of its rule. %1 in `head` is the class's name.
void addClassAround(ClassFiles &classes, CodePlace place, const QString &defaultName, const QString &head,
                    const QString &constructorBody = {})
{
    const bool isRule = classes.job.java(place).isEmpty();
    ClassFile file = isRule ? ClassFile{{}, ruleToJava(classes.job, place)} : looseMembersOf(classes, place);
    // Loose members have a name only if there is a constructor among them.
    if (file.className.isEmpty()) {
        file.className = classes.nameFor(defaultName);
        if (!constructorBody.isEmpty())
            file.code =
                CodeText(method(u"public %1()"_s.arg(file.className), {constructorBody}) + u"\n\n"_s) + file.code;
    }
    file.code = CodeText(head.arg(file.className) + u" {\n"_s) + file.code.trimmed().indented(4) + u"\n}"_s;
    const PastedClass *chosen = isRule ? nullptr : classes.roles.classAt.at(place);
    classes.classOf.try_emplace(place,
                                (QStringList{file.className} + (chosen ? chosen->path : QStringList())).join(u'.'));
    classes.files.push_back(file);
}

bool hasLooseMembers(const ClassFiles &classes, CodePlace place)
{
    return classes.roles.classAt.contains(place) && !classes.classOf.contains(place);
}

void addComparator(ClassFiles &classes, CodePlace place)
{
    const bool sorts = place == CodePlace::Sort;
    const QString comment = sorts ? u"/** Orders the keys within each partition. */"_s
                                  : u"/** Neighbouring keys for which this gives 0 share one call of reduce. */"_s;
    addClassAround(classes, place, sorts ? u"SortComparator"_s : u"GroupingComparator"_s,
                   comment + u"\npublic class %1 extends WritableComparator"_s,
                   u"super(%1.class, true);"_s.arg(classes.job.keyClass()));
}

void addPartitioner(ClassFiles &classes)
{
    const Job &job = classes.job;
    QStringList arguments = {job.keyClass(), job.valueClass()};
    const auto pasted = classes.roles.classAt.find(CodePlace::Partition);
    if (const auto *own =
            pasted == classes.roles.classAt.end() ? nullptr : pasted->second->method(u"getPartition", 3)) {
        for (qsizetype i = 0; i < arguments.size(); ++i) {
            if (const QString type = simpleNameOf(own->parameters[i].type); !java::isPrimitiveName(type))
                arguments[i] = type;
        }
    }
    const QString base = java::mentions(job.partition.java, u"super"_s) ? u"HashPartitioner"_s : u"Partitioner"_s;
    addClassAround(classes, CodePlace::Partition, u"JobPartitioner"_s,
                   u"/** Chooses the reducer of each record. */\npublic class %1 extends "_s + base + u'<' +
                       arguments.join(u", ") + u'>');
}

} // namespace

void addJobClasses(ClassFiles &classes, const QString &rowClass)
{
    const Job &job = classes.job;
    addPastedClasses(classes);
    addGeneratedBeans(classes);
    // A bean carries its rule as its compareTo.
    if (hasLooseMembers(classes, CodePlace::Sort) ||
        (job.sort.java.isEmpty() && job.key.isBare() && job.sortRule().front().descending))
        addComparator(classes, CodePlace::Sort);
    if (hasLooseMembers(classes, CodePlace::Group) || !job.group.by.empty())
        addComparator(classes, CodePlace::Group);
    if (hasLooseMembers(classes, CodePlace::Partition) || !job.partition.by.isEmpty())
        addPartitioner(classes);
    addMapper(classes, rowClass);
    addReducers(classes);
    openUsedMembers(classes);
}

} // namespace shufflescope::snippets
