// Finds the method that Hadoop would call in each place, and links all that it leads to.

#include "core/snippets/compiler/image.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/bodies.h"
#include "core/snippets/compiler/linker.h"
#include "core/snippets/rule_to_java.h"
#include "core/snippets/runtime/arithmetic.h"
#include "core/snippets/syntax/parser.h"
#include "core/snippets/syntax/roles.h"

#include <algorithm>
#include <utility>

namespace shufflescope::snippets {
namespace {

/// A place on its way to becoming an Entry.
struct Start {
    CodePlace place;
    /// What each call runs, and what runs once before the first.
    Effects calls = {};
    Effects setup = {};
};

std::vector<Local> parametersFor(ClassTable &table, CodePlace place)
{
    if (place != CodePlace::Map) {
        const Type *values = table.bytecode.types.withArguments(builtins().named(u"Iterable"), {table.valueType});
        return {{u"key"_s, table.keyType}, {u"values"_s, values}};
    }
    std::vector<Local> parameters = {{u"line"_s, builtins().string}};
    for (const Column &column : table.job.input.columns)
        parameters.push_back({column.isSkipped() ? QString() : column.name, builtins().named(nameOf(column.type))});
    return parameters;
}

void startStatements(ClassTable &table, Start &start, Entry &entry)
{
    const CodePlace place = start.place;
    const bool isDefault = table.job.java(place).isEmpty();
    Routine routine;
    compileStatements(table, routine, place,
                      isDefault ? generatedTokens(ruleToJava(table.job, place), place) : tokensOf(table.job, place),
                      parametersFor(table, place));
    start.calls = *routine.effects;
    entry.function = routine.function;
    entry.parametersRead = start.calls.registersRead;
}

void startAt(ClassTable &table, MethodInfo &method, Start &start, Entry &entry)
{
    if (table.resultOf(method) != builtins().intType)
        reject(method.declaration->result.at,
               Message("Java", "The method %1 has to return %2.").arg(method.declaration->name).arg(u"int"_s));
    if (!method.routine.effects)
        compileMethod(table, method);
    start.calls.calls = {&method};
    entry.function = method.routine.function;
    entry.parametersRead = method.routine.effects->registersRead;
}

/// The erased types of the parameters: "byte[],int".
QString signatureOf(const MethodDeclaration &method)
{
    QStringList types;
    for (const Variable &parameter : method.parameters)
        types += parameter.type.erasure();
    return types.join(u',');
}

MethodInfo &compareMethod(ClassTable &table, ClassInfo &info)
{
    MethodInfo *found = nullptr;
    for (MethodInfo &method : info.methods) {
        const MethodDeclaration &declaration = *method.declaration;
        if (declaration.name != u"compare")
            continue;
        const QString signature = signatureOf(declaration);
        if (signature == u"byte[],int,int,byte[],int,int")
            refuse(declaration.at, Message("Java", "a raw-byte comparator (%1)").arg(u"compare(byte[], …)"_s));
        if (signature == u"WritableComparable,WritableComparable" && !declaration.isStatic)
            found = &method;
    }
    if (!info.type->isA(builtins().named(u"WritableComparator")))
        reject(info.declaration->at,
               Message("Java", "The class %1 has to extend WritableComparator.").arg(info.type->name));
    return found != nullptr
               ? *found
               : table.addOverload(
                     info, u"int compare(WritableComparable a, WritableComparable b) { return a.compareTo(b); }"_s);
}

MethodInfo &partitionMethod(ClassTable &table, ClassInfo &info)
{
    if (info.declaration->method(u"getPartition") == nullptr && info.type->isA(builtins().named(u"HashPartitioner")))
        return table.addOverload(
            info, u"int getPartition(Object key, Object value, int n) { return super.getPartition(key, value, n); }"_s);
    for (MethodInfo &method : info.methods) {
        if (method.declaration->name != u"getPartition" || method.declaration->parameters.size() != 3 ||
            method.declaration->isStatic)
            continue;
        const TypeList &types = table.parametersOf(method);
        if (table.keyType->isA(types[0]) && table.valueType->isA(types[1]) && types[2] == builtins().intType)
            return method;
    }
    const MethodDeclaration *near = info.declaration->method(u"getPartition");
    reject(near != nullptr ? near->at : info.declaration->at,
           Message("Java", "A partitioner is given the key and the value that the map emits, so this job needs "
                           "getPartition(%1 key, %2 value, int numPartitions).")
               .arg(table.keyType->name)
               .arg(table.valueType->name));
}

/// Whether a comparator's constructor calls super(Key.class, true), without which Hadoop has no keys to compare.
bool asksForKeys(const ClassTable &table, const MethodInfo &constructor)
{
    const ClassInfo &info = *constructor.owner;
    if (constructor.isGenerated() || !constructor.declaration->body)
        return info.declaration->name.isEmpty();
    const Statement body = parseStatements(constructor.source->tokens, *constructor.declaration->body);
    const Expression *call = constructorCall(body);
    if (call != nullptr && call->text == u"this")
        refuse(call->at, Message("Java", "this(…) in the constructor of a comparator"));
    if (call == nullptr || call->operands.size() < 2 || call->operands.back().isKeyword(u"false"))
        return false;
    const Expression &keyClass = call->operands.front();
    if (keyClass.kind != Expression::Kind::ClassLiteral || !call->operands.back().isKeyword(u"true") ||
        table.find(keyClass.type.name, info) != table.keyType)
        reject(call->at, Message("Java", "For this job's key, the constructor has to call super(%1.class, true).")
                             .arg(table.keyType->name));
    return true;
}

void startClass(ClassTable &table, Start &start, Entry &entry)
{
    ClassInfo &info = table.classFor(start.place);
    table.checkSupported(info, info.declaration->at);
    if (info.type == table.keyType && start.place == CodePlace::Sort) {
        MethodInfo *compareTo = protocolMethod(table, info, Protocol::CompareTo);
        if (compareTo->isGenerated())
            reject(info.declaration->method(u"compareTo")->at,
                   Message("Java", "compareTo takes one parameter, the other key, and is not static."));
        return startAt(table, *compareTo, start, entry);
    }
    const bool partitions = start.place == CodePlace::Partition;
    startAt(table, partitions ? partitionMethod(table, info) : compareMethod(table, info), start, entry);
    MethodInfo *constructor = info.method(u"new", 0);
    if (constructor == nullptr)
        reject(info.declaration->at,
               Message("Java", "Hadoop makes the object itself, so %1 needs a constructor without parameters.")
                   .arg(info.type->name));
    if (!partitions && !asksForKeys(table, *constructor))
        entry.lacksKeys = (constructor->isGenerated() ? info.declaration->at : constructor->declaration->at).location();
    info.hasObjects = true;
    start.setup.calls = {constructor};
    entry.receiver = info.type;
    entry.constructor = &table.functionOf(constructor->routine);
}

std::vector<int> fieldsRead(const Reach &reach, const Shape &shape)
{
    std::vector<int> indexes;
    for (const FieldInfo *field : reach.fields) {
        if (field->isStored && field->owner->shape == &shape)
            indexes.push_back(field->slot);
    }
    std::sort(indexes.begin(), indexes.end());
    return shape.isBare() ? std::vector{0} : indexes;
}

/// At worst it throws an exception, which ends a function that has no way to go on.
bool isTrivial(const Instruction &in)
{
    constexpr std::array plain = {Op::Move,  Op::Constant, Op::GetField, Op::CompareFields,
                                  Op::Unbox, Op::Cast,     Op::Return};
    return isArithmetic(in.op) || (in.op >= Op::Jump && in.op < Op::Loop) ||
           std::count(plain.begin(), plain.end(), in.op) > 0;
}

void describe(ClassTable &table, const Start &start, Entry &entry)
{
    const Reach reach = link(table, start.calls, false);
    // Changing an object is harmless if it cannot outlast the call: the keys are filled anew for each.
    const bool seesLastingObjects = std::any_of(reach.fields.begin(), reach.fields.end(), [&](const FieldInfo *field) {
        const Type *type = table.typeOf(*field)->unboxed();
        return !field->isStored && type->isReference() && type != builtins().string;
    });
    const bool keeps = reach.stores || (reach.mutates && seesLastingObjects);
    const Reach withSetup = link(table, start.calls, true);
    entry.isPure = !keeps && !withSetup.prints && !link(table, start.setup, true).prints;
    entry.needsAllFields = keeps;
    entry.isTrivial = entry.isPure && entry.function->handlers.empty() &&
                      std::all_of(entry.function->code.begin(), entry.function->code.end(), isTrivial);
    entry.readsStatics = std::any_of(reach.fields.begin(), reach.fields.end(),
                                     [](const FieldInfo *field) { return field->declaration->isStatic; });
    entry.keyFieldsRead = fieldsRead(withSetup, table.job.key);
    entry.valueFieldsRead = fieldsRead(withSetup, table.job.value);
    if (start.place == CodePlace::Partition && !entry.reads(1))
        entry.keyFieldsRead.clear();
}

void noteUncalled(ClassTable &table, const Start &start, Image &image)
{
    if (image.entry(start.place).receiver == nullptr || start.place == CodePlace::Partition)
        return;
    // A compare that the real override calls, or that merely stands beside it, misleads nobody.
    if (!start.calls.calls.front()->isGenerated())
        return;
    for (const MethodDeclaration &method : table.classFor(start.place).declaration->methods) {
        if (method.name == u"compare")
            image.uncalledOverloads.push_back({method.at.location(), signatureOf(method) == u"Object,Object"});
    }
}

} // namespace

std::unique_ptr<const Image> compileImage(const Job &job, const std::vector<CodePlace> &places, bool withKeyText)
{
    auto image = std::make_unique<Image>();
    ClassTable table(job, image->bytecode);
    image->key = job.key;
    image->value = job.value;
    image->keyType = table.keyType;
    image->valueType = table.valueType;

    Effects beans;
    for (const Type *type : {table.keyType, table.valueType}) {
        if (ClassInfo *bean = table.classOf(type)) {
            table.checkSupported(*bean, bean->declaration->at);
            beans.initialised.push_back(bean);
            QStringList names;
            for (const Field &field : bean->shape->fields)
                names += field.name;
            const std::vector<Error> remarks = storageRemarks(*bean->source, *bean->declaration, names);
            image->remarks.insert(image->remarks.end(), remarks.begin(), remarks.end());
        }
    }
    if (withKeyText)
        beans.protocols.emplace_back(Protocol::ToString, table.keyType);

    std::vector<Start> starts;
    for (const CodePlace place : places) {
        if (job.java(place).isEmpty() && place != CodePlace::Reduce)
            continue;
        Start &start = starts.emplace_back(Start{place});
        const bool isClass = place == CodePlace::Sort || place == CodePlace::Group || place == CodePlace::Partition;
        (isClass ? startClass : startStatements)(table, start, image->entries[static_cast<size_t>(place)]);
        start.setup.initialised = beans.initialised;
    }

    const auto createdCount = [&] {
        return std::count_if(table.classes.begin(), table.classes.end(),
                             [](const ClassInfo &c) { return c.isCreatedByCode; });
    };
    for (std::ptrdiff_t known = -1; std::exchange(known, createdCount()) != createdCount();) {
        for (const Start &start : starts) {
            link(table, start.calls, true);
            link(table, start.setup, true);
        }
        link(table, beans, true);
    }
    for (const Start &start : starts) {
        describe(table, start, image->entries[static_cast<size_t>(start.place)]);
        noteUncalled(table, start, *image);
    }
    // A static field that one place only reads may be changed by another.
    const bool anyKeeps = std::any_of(image->entries.begin(), image->entries.end(),
                                      [](const Entry &entry) { return entry.needsAllFields; });
    for (Entry &entry : image->entries)
        entry.isPure = entry.isPure && !(anyKeeps && entry.readsStatics);
    joinInitialisers(table);
    image->libraryRelease = table.libraryRelease;
    return image;
}

} // namespace shufflescope::snippets
