#include "core/snippets/completions.h"

#include "core/base/literals.h"
#include "core/java/model/class_table.h"
#include "core/job/names.h"
#include "core/snippets/classes/imports.h"
#include "core/snippets/paste.h"

#include <QSet>

namespace shufflescope::snippets {
namespace {

QString callText(const QString &name, bool takesArguments)
{
    return name + (takesArguments ? u"("_s : u"()"_s);
}

void addJobNames(std::vector<Completion> &offered, const Job &job, CodePlace place)
{
    QStringList emitted;
    const bool seesValue = place != CodePlace::Sort && place != CodePlace::Group;
    for (const Shape *shape : {&job.key, &job.value}) {
        for (const Field &field : shape->fields) {
            emitted += nameOf(scalarTypeOf(field.type)) + u' ' + field.name;
            if (!shape->isBean() || place == CodePlace::Map || (shape == &job.value && !seesValue))
                continue;
            offered.push_back({getterName(field.name) + u"()"_s, nameOf(field.type), true});
            if (place == CodePlace::Sort) {
                offered.push_back({field.name, nameOf(field.type), true});
                offered.push_back({field.name, nameOf(field.type), false});
            }
        }
    }
    if (place == CodePlace::Map) {
        offered.push_back({u"line"_s, u"String"_s});
        for (const Column &column : job.input.columns) {
            if (!column.isSkipped())
                offered.push_back({column.name, nameOf(column.type)});
        }
    } else {
        offered.push_back({job.keyClass(), u"class"_s});
        offered.push_back({job.valueClass(), u"class"_s});
    }
    if (place == CodePlace::Combine || place == CodePlace::Reduce) {
        offered.push_back({u"key"_s, job.keyClass()});
        offered.push_back({u"values"_s, u"Iterable<%1>"_s.arg(job.valueClass())});
    }
    if (place == CodePlace::Map || place == CodePlace::Combine)
        offered.push_back({u"emit("_s, emitted.join(u", ")});
    if (place == CodePlace::Reduce)
        offered.push_back({u"write("_s, u"Object... cells"_s});
    if (place == CodePlace::Map || place == CodePlace::Combine || place == CodePlace::Reduce)
        offered.push_back({u"context.write("_s, u"key, value"_s});
}

} // namespace

const std::vector<Completion> &libraryCompletions()
{
    static const std::vector<Completion> all = [] {
        const QStringList names =
            u"String Integer Long Float Double Character Math Objects StringBuilder StringTokenizer BigDecimal List "
            "ArrayList Map HashMap Iterator Text IntWritable LongWritable FloatWritable DoubleWritable NullWritable "
            "WritableComparable"_s.split(u' ');
        java::ClassTable classes;
        std::vector<Completion> offered;
        for (const QString &name : names) {
            const QString usual = usualClassNamed(name);
            const java::Class *type = classes.library(usual.isEmpty() ? u"java.lang."_s + name : usual);
            offered.push_back({name, u"class"_s});
            for (const java::Method *method : type->methods) {
                if (method->has(java::Modifiers::Public) && !method->isConstructor())
                    offered.push_back({callText(method->name, method->parameterCount() > 0), name, true});
            }
            for (const java::Field *field : type->fields) {
                if (field->has(java::Modifiers::Public))
                    offered.push_back({field->name, name, true});
            }
        }
        return offered;
    }();
    return all;
}

std::vector<Completion> completions(const Job &job, CodePlace place)
{
    std::vector<Completion> offered;
    addJobNames(offered, job, place);
    const std::optional<Paste> paste = Paste::tryParsing(job.sort.java, CodePlace::Sort);
    for (const PastedClass *key : paste ? paste->classesIn(Role::Key) : std::vector<const PastedClass *>()) {
        for (const java::MethodDeclaration &method : key->declaration->methods) {
            if (method.name != java::MethodDeclaration::constructorName && place != CodePlace::Map)
                offered.push_back({callText(method.name, !method.parameters.empty()), job.keyClass(), true});
        }
    }
    offered.insert(offered.end(), libraryCompletions().begin(), libraryCompletions().end());

    QSet<std::pair<QString, bool>> seen;
    std::erase_if(offered, [&](const Completion &completion) {
        const qsizetype before = seen.size();
        seen.insert({completion.text, completion.isMember});
        return seen.size() == before;
    });
    return offered;
}

} // namespace shufflescope::snippets
