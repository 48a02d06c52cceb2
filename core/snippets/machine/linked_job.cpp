#include "core/snippets/machine/linked_job.h"

#include "core/base/literals.h"
#include "core/java/compiler/reachability.h"
#include "core/java/model/generics.h"
#include "core/java/model/members.h"
#include "core/java/runtime/bytecode.h"
#include "core/snippets/classes/beans.h"
#include "core/snippets/classes/job_classes.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using java::Class;
using java::Method;

const QString hadoopIo = u"org.apache.hadoop.io."_s;

bool isWrittenByUser(const Method *method)
{
    return method && !method->owner->isLibrary && method->declaration && method->declaration->at.line > 0;
}

} // namespace

JobSources::JobSources(Job source) : job(std::move(source))
{
    ClassFiles classes(job);
    addJobClasses(classes, u"Text"_s);
    files = classes.sources();
    for (const ClassFile &file : classes.files) {
        if (file.place)
            placeOfFile[file.className + u".java"_s] = *file.place;
    }
    const auto binaryName = [&](QString path) { return classes.package + u'.' + path.replace(u'.', u'$'); };
    const auto nameOfRecord = [&](const Shape &shape, const QString &name) {
        return shape.isBean() ? binaryName(classes.pathOf.value(name, name)) : QString(hadoopIo + name);
    };
    keyClass = nameOfRecord(job.key, job.keyClass());
    valueClass = nameOfRecord(job.value, job.valueClass());
    for (const auto &[place, path] : classes.classOf)
        classOf[place] = binaryName(path);
    keyStoresItself = classes.roles.key && storesItself(*classes.roles.key->pasted, job.key);
    valueStoresItself = classes.roles.value && storesItself(*classes.roles.value->pasted, job.value);
}

Location JobSources::located(const Location &inFile, CodePlace running) const
{
    const auto own = placeOfFile.find(inFile.file);
    if (own == placeOfFile.end())
        return {.place = running};
    // A file that was pasted for several places is compiled once.
    return {{}, inFile.line, inFile.column, job.java(*own) == job.java(running) ? running : *own};
}

LinkedJob::LinkedJob(const JobSources &jobSources, const Outlets &outlets)
    : sources(jobSources), program(sources.files, outlets.library)
{
    CodePlace linking = CodePlace::Sort;
    try {
        for (const Error &broken : program.brokenFiles())
            throw broken;
        key = recordClass(sources.job.key, sources.keyClass, sources.keyStoresItself);
        value = recordClass(sources.job.value, sources.valueClass, sources.valueStoresItself);
        std::vector<Class *> made = {key.type, value.type};
        std::vector<Method *> starts;
        for (const CodePlace place : allPlaces) {
            linking = place;
            const bool hasNativeRule = place == CodePlace::Map || place == CodePlace::Partition;
            if (hasNativeRule ? sources.job.java(place).isEmpty()
                              : place != CodePlace::Sort && !sources.classOf.contains(place))
                continue;
            const bool compares = place == CodePlace::Sort || place == CodePlace::Group;
            const Entry &linked = m_entries[static_cast<size_t>(place)] = compares ? comparatorAt(place)
                                                                          : place == CodePlace::Partition
                                                                              ? partitioner()
                                                                              : taskAt(place, outlets);
            if (linked.type && (compares || place == CodePlace::Partition))
                made.push_back(linked.type);
            starts.push_back(linked.method);
            java::compileReachable(program, starts, made);
        }
    } catch (Error &error) {
        error.location = sources.located(error.location, linking);
        throw;
    }
}

Method *LinkedJob::implementationOf(Class *type, const QString &libraryClass, const QString &method, size_t parameters)
{
    java::ClassTable &classes = program.classes();
    Class *owner = classes.library(libraryClass);
    for (Method *declared : owner->methods) {
        if (declared->name == method && declared->parameterCount() == parameters && classes.isSubclass(type, owner))
            return java::findImplementation(classes, type, classes.withSignature(declared));
    }
    return nullptr;
}

RecordClass LinkedJob::recordClass(const Shape &shape, const QString &name, bool storesItself)
{
    RecordClass record{.shape = &shape, .type = program.findClass(name), .storesItself = storesItself};
    if (!shape.isBean())
        return record;
    java::ClassTable &classes = program.classes();
    classes.layOut(record.type);
    for (const Field &field : shape.fields) {
        java::Field *own = record.fields.emplace_back(java::findField(classes, record.type, field.name));
        // The machine fills these fields itself, so it has to be sure of their classes.
        const QString package = isWritable(field.type) ? hadoopIo : u"java.lang."_s;
        const java::Type *type = classes.typeOf(own);
        if (!type->isPrimitive() && (type->declaration == nullptr || !type->declaration->isLibrary ||
                                     type->declaration->name != package + nameOf(field.type))) {
            java::fail(own->declaration->at, Message("Java", "The field %1 is declared as %2 here, but the job lists "
                                                             "it as %3. Give both the same type.")
                                                 .arg(field.name)
                                                 .arg(java::erasure(classes, type)->name)
                                                 .arg(package + nameOf(field.type)));
        }
    }
    const QString object = u"java.lang.Object"_s;
    Method *toString = implementationOf(record.type, object, u"toString"_s, 0);
    record.ownToString = isWrittenByUser(toString) ? toString : nullptr;
    record.lacksHashCode = implementationOf(record.type, object, u"hashCode"_s, 0)->owner->name == object;
    return record;
}

Entry LinkedJob::comparatorAt(CodePlace place)
{
    Entry entry;
    if (sources.classOf.contains(place)) {
        entry.type = program.findClass(sources.classOf.at(place));
        entry.method = implementationOf(entry.type, hadoopIo + u"WritableComparator"_s, u"compare"_s, 2);
        Method *raw = implementationOf(entry.type, hadoopIo + u"RawComparator"_s, u"compare"_s, 6);
        if (!entry.method && !raw)
            java::fail(entry.type->declaration->at,
                       Message("Java", "The class %1 has to extend WritableComparator.").arg(entry.type->simpleName));
        entry.rawMethod = raw && raw->owner->name != hadoopIo + u"WritableComparator"_s ? raw : nullptr;
        entry.method = entry.method ? entry.method : raw;
        return entry;
    }
    entry.method = implementationOf(key.type, u"java.lang.Comparable"_s, u"compareTo"_s, 1);
    if (!entry.method) {
        Method *near = key.type->methodsByName.value(u"compareTo"_s);
        if (near)
            program.classes().withSignature(near);
        java::fail(
            near ? near->declaration->at : key.type->declaration->at,
            Message("Java", "The parameter of compareTo has to be of type %1 or Object.").arg(key.type->simpleName));
    }
    return entry;
}

Entry LinkedJob::partitioner()
{
    java::ClassTable &classes = program.classes();
    Entry entry{program.findClass(sources.classOf.at(CodePlace::Partition))};
    entry.method = implementationOf(entry.type, u"org.apache.hadoop.mapreduce.Partitioner"_s, u"getPartition"_s, 3);
    Method *own = entry.type->methodsByName.value(u"getPartition"_s);
    const auto takes = [&](size_t index, Class *type) {
        return classes.isSubclass(type, java::erasure(classes, classes.withSignature(entry.method)->parameters[index]));
    };
    if (!entry.method || (own && entry.method->owner != entry.type) || !takes(0, key.type) || !takes(1, value.type)) {
        if (own)
            classes.withSignature(own);
        java::fail(own ? own->declaration->at : entry.type->declaration->at,
                   Message("Java", "A partitioner is given the key and the value that the map emits, so this job needs "
                                   "getPartition(%1 key, %2 value, int numPartitions), in a class that extends "
                                   "Partitioner<%1, %2>.")
                       .arg(key.type->simpleName)
                       .arg(value.type->simpleName));
    }
    return entry;
}

void LinkedJob::replaceByNative(Method *method, java::NativeFunction native)
{
    java::Function *function = program.classes().newFunction();
    function->method = program.classes().withSignature(method);
    function->native = native;
    method->code = function;
}

Entry LinkedJob::taskAt(CodePlace place, const Outlets &outlets)
{
    Class *type = program.findClass(sources.classOf.at(place));
    if (place != CodePlace::Reduce) {
        replaceByNative(type->methodsByName.value(u"emit"_s), outlets.emitRecord);
        return {type, type->methodsByName.value(place == CodePlace::Map ? u"mapRow"_s : u"reduce"_s)};
    }
    replaceByNative(type->methodsByName.value(u"write"_s), outlets.writeLine);
    if (const QString name = u"toPlainString"_s; sources.job.reduceJava.contains(name)) {
        Method *method = program.libraryMethod(u"java.math.BigDecimal"_s, name);
        plainString = &program.codeOf(*method);
        replaceByNative(method, outlets.plainDigits);
    }
    return {type, type->methodsByName.value(u"reduce"_s)};
}

} // namespace shufflescope::snippets
