#include "core/snippets/pasted_class.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/snippets/library/library.h"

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
}

} // namespace

std::vector<Completion> completions(const Job &job, CodePlace place)
{
    std::vector<Completion> offered;
    addJobNames(offered, job, place);
    if (const std::optional<PastedClass> key = describePasted(job.sort.java, CodePlace::Sort);
        key && key->role == PastedClass::Role::Key) {
        for (const PastedMethod &method : key->methods) {
            if (method.name != key->className && place != CodePlace::Map)
                offered.push_back({callText(method.name, !method.parameterTypes.isEmpty()), job.keyClass(), true});
        }
    }
    for (const LibraryMethod &method : library().methods) {
        if (method.owner->kind != Type::Kind::Throwable)
            offered.push_back({method.owner->name, u"class"_s});
        if (method.name != u"new")
            offered.push_back({callText(method.name, !method.parameters.empty()), method.owner->name, true});
    }
    for (const LibraryConstant &constant : library().constants) {
        offered.push_back({constant.owner->name, u"class"_s});
        offered.push_back({constant.name, constant.owner->name, true});
    }
    offered.push_back({u"WritableComparable"_s, u"class"_s});

    QSet<std::pair<QString, bool>> seen;
    std::erase_if(offered, [&](const Completion &completion) {
        const qsizetype before = seen.size();
        seen.insert({completion.text, completion.isMember});
        return seen.size() == before;
    });
    return offered;
}

} // namespace shufflescope::snippets
