#include "core/snippets/classes/roles.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

Message whatToPaste(CodePlace place, const QString &keyClass)
{
    if (place == CodePlace::Sort) {
        return Message("Java", "The sort needs a method compareTo(%1 other), or compare(WritableComparable a, "
                               "WritableComparable b), and this code has neither.")
            .arg(keyClass);
    }
    if (place == CodePlace::Group)
        return Message(
            "Java",
            "Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.");
    return Message("Java",
                   "A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.");
}

[[noreturn]] void failOnMissingRole(const Paste &paste, CodePlace place, const QString &keyClass)
{
    for (const PastedClass &pasted : paste.classes()) {
        if (place != CodePlace::Partition && !pasted.isLoose() && pasted.method(u"compare"))
            paste.fail(pasted.declaration->at,
                       Message("Java", "The class %1 has to extend WritableComparator.").arg(pasted.declaration->name));
    }
    paste.fail(paste.file().tokens.front().at, whatToPaste(place, keyClass));
}

/// A pasted driver is not run, so it must not ask for a comparator that the job then lacks.
void requireDriverHeeded(const Job &job, const Paste &paste)
{
    for (const auto &[place, spec] : {std::pair(CodePlace::Sort, &job.sort), std::pair(CodePlace::Group, &job.group)}) {
        if (const java::Token *name = paste.classChosenFor(place); name && spec->isDefault()) {
            paste.fail(name->at,
                       Message("Java", "This code is a project: its driver sets %1 as %2, which this job does "
                                       "not have. Open it as a project, so that the driver runs. Or paste "
                                       "the same code for %2 too.")
                           .arg(name->text.toString())
                           .arg(nameOf(place)));
        }
    }
}

/// The class whose compareTo is the sort.
const PastedClass *sortingKeyIn(const Paste &paste, const Job &job)
{
    const std::vector<const PastedClass *> keys = paste.classesIn(Role::Key);
    if (keys.empty())
        failOnMissingRole(paste, CodePlace::Sort, job.keyClass());
    const PastedClass *named = paste.classNamed(job.keyClass());
    const PastedClass *key = std::ranges::count(keys, named) > 0 ? named : keys.front();
    if (!job.key.isBean()) {
        paste.fail(key->method(u"compareTo")->at,
                   Message("Java", "The key is Hadoop's own %1, whose compareTo cannot be replaced. Write compare("
                                   "WritableComparable a, WritableComparable b) instead, or give the key a class name.")
                       .arg(job.keyClass()));
    }
    if (const QString &name = key->declaration->name; !name.isEmpty() && name != job.keyClass()) {
        paste.fail(key->declaration->at,
                   Message("Java", "This class is named %1, but the job's key class is %2. Give both the same name.")
                       .arg(name)
                       .arg(job.keyClass()));
    }
    const java::MethodDeclaration *order = key->method(u"compareTo", 1);
    if (!order || order->modifiers.has(java::Modifiers::Static))
        paste.fail(key->method(u"compareTo")->at,
                   Message("Java", "compareTo takes one parameter, the other key, and is not static."));
    return key;
}

void requireListedFields(const Paste &paste, const PastedClass &bean, const Shape &shape)
{
    for (const Field &field : shape.fields) {
        const java::FieldDeclaration *own = bean.field(field.name);
        if (!own && !bean.isLoose()) {
            paste.fail(bean.declaration->at, Message("Java", "The job lists the field %1, which the class %2 does not "
                                                             "have. Give both the same fields.")
                                                 .arg(field.name)
                                                 .arg(bean.declaration->name));
        }
        if (!own)
            continue;
        const QString declared =
            (own->modifiers.has(java::Modifiers::Static) ? u"static "_s : QString()) + simpleNameOf(own->type);
        if (declared != nameOf(field.type)) {
            paste.fail(own->at, Message("Java", "The field %1 is declared as %2 here, but the job lists it as %3. Give "
                                                "both the same type.")
                                    .arg(field.name)
                                    .arg(declared)
                                    .arg(nameOf(field.type)));
        }
    }
}

} // namespace

std::vector<const PastedClass *> candidatesFor(const Paste &paste, CodePlace place, const QString &groupingClass)
{
    std::vector<const PastedClass *> found =
        paste.classesIn(place == CodePlace::Partition ? Role::Partitioner : Role::Comparator);
    const auto isChosenFor = [&](const PastedClass *pasted, CodePlace role) {
        const java::Token *name = paste.classChosenFor(role);
        return name && name->is(pasted->declaration->name);
    };
    for (const PastedClass *pasted : found) {
        if (isChosenFor(pasted, place))
            return {pasted};
    }
    // Beside a key class, a comparator may well be there for something else. Alone, it is what was meant.
    const std::vector<const PastedClass *> keys = paste.classesIn(Role::Key);
    if (found.size() + (place == CodePlace::Sort ? keys.size() : 0) < 2 || place == CodePlace::Partition)
        return found;
    std::erase_if(found, [&](const PastedClass *pasted) {
        // One within the key class counts only if that class registers it, which it then does when it runs.
        const auto holds = [&](const PastedClass *key) {
            return pasted->path.first(pasted->path.size() - 1) == key->path;
        };
        const bool groups = isChosenFor(pasted, CodePlace::Group) || pasted->path.endsWith(groupingClass);
        return (!pasted->isLoose() && std::ranges::any_of(keys, holds)) ||
               (place == CodePlace::Sort ? groups : isChosenFor(pasted, CodePlace::Sort));
    });
    return found;
}

Roles::Roles(const Job &job)
{
    QString groupingClass;
    for (const CodePlace place : {CodePlace::Group, CodePlace::Sort, CodePlace::Partition}) {
        if (job.java(place).isEmpty())
            continue;
        const Paste &paste = pastes.try_emplace(place, job.java(place), place).first->second;
        requireDriverHeeded(job, paste);
        const std::vector<const PastedClass *> candidates = candidatesFor(paste, place, groupingClass);
        if (candidates.size() > 1) {
            paste.fail(candidates[1]->declaration->at,
                       Message("Java", "More than one class here could be %1. Paste only the one that is meant.")
                           .arg(nameOf(place)));
        }
        if (!candidates.empty())
            classAt[place] = candidates.front();
        else if (place == CodePlace::Sort)
            key = {place, sortingKeyIn(paste, job)};
        else
            failOnMissingRole(paste, place, job.keyClass());
        if (place == CodePlace::Group)
            groupingClass = candidates.front()->declaration->name;
    }

    const auto findBean = [&](std::optional<PlacedClass> &bean, const Shape &shape, const QString &name) {
        for (const CodePlace place : {CodePlace::Sort, CodePlace::Group, CodePlace::Partition}) {
            const PastedClass *named = pastes.contains(place) ? pastes.at(place).classNamed(name) : nullptr;
            if (!bean && named && shape.isBean())
                bean = {place, named};
        }
        if (bean)
            requireListedFields(pastes.at(bean->place), *bean->pasted, shape);
    };
    findBean(key, job.key, job.keyClass());
    findBean(value, job.value, job.valueClass());
}

} // namespace shufflescope::snippets
