#include "core/java/program.h"

#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/compiler/emitter.h"
#include "core/java/compiler/reachability.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

Method *declaredMain(const Class *type)
{
    for (Method *method : type->methodsByName.values(u"main"_s)) {
        if (!method->isStatic() || !method->has(Modifiers::Public) || method->parameterCount() != 1)
            continue;
        const TypeName &parameter = method->declaration->parameters.front().type;
        if (parameter.dimensions == 1 && (parameter.name == u"String" || parameter.name == u"java.lang.String"))
            return method;
    }
    return nullptr;
}

} // namespace

Program::Program(std::vector<SourceFile> sources, const Natives &natives)
    : m_classes(std::make_unique<ClassTable>()), m_natives(standardNatives())
{
    m_natives.insert(m_natives.end(), natives.begin(), natives.end());
    for (SourceFile &source : sources)
        m_classes->addSource(source.path, source.text, source.origins);
}

Program::~Program() = default;

QStringList Program::mainClasses() const
{
    QStringList names;
    for (const Class *type : m_classes->sourceClasses()) {
        if (declaredMain(type))
            names += type->name;
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

Method *Program::mainMethod(const QString &mainClass)
{
    const Class *type = findClass(mainClass);
    Method *main = type ? declaredMain(type) : nullptr;
    if (!main)
        fail({}, Message("Java", "There is no class %1 with a main method.").arg(mainClass));
    // An imported class may be called String too.
    if (const Type *array = m_classes->withSignature(main)->parameters.front(); !isString(*m_classes, array->element))
        fail(main->declaration->at, Message("Java", "There is no class %1 with a main method.").arg(mainClass));
    return main;
}

std::vector<Error> Program::brokenFiles() const
{
    return m_classes->brokenFiles();
}

void Program::check(const QString &mainClass)
{
    compileReachable(*this, std::array{mainMethod(mainClass)});
}

Class *Program::findClass(const QString &name)
{
    return m_classes->byBinaryName(name, false);
}

Method *Program::libraryMethod(const QString &className, const QString &name)
{
    const std::vector<Method *> &methods = m_classes->library(className)->methods;
    const auto method = std::ranges::find(methods, name, &Method::name);
    if (method == methods.end())
        fail({}, Message("Java", "ShuffleScope's class library has no %1.").arg(className + u'.' + name));
    return m_classes->withSignature(*method);
}

const Function &Program::codeOf(Method &method)
{
    if (method.code)
        return *method.code;
    m_classes->withSignature(&method);
    if (!method.has(Modifiers::Native))
        return *(method.code = emitFunction(*m_classes, &method, Checker(*m_classes, &method).body()));

    const std::string name = QString(method.owner->name + u'.' + method.name).toStdString();
    const auto native = std::ranges::find(m_natives, name, &NativeMethod::name);
    if (native == m_natives.end() || !method.owner->isLibrary ||
        method.declaration->modifiers.annotation(u"Unsupported")) {
        fail(method.owner->isLibrary ? Position() : method.declaration->at,
             Message("Java", "ShuffleScope does not run %1 of %2.").arg(method.name).arg(method.owner->name));
    }
    Function *function = m_classes->newFunction();
    *function = {
        .method = &method, .native = native->function, .frameSize = static_cast<int>(method.parameters.size()) + 1};
    return *(method.code = function);
}

} // namespace shufflescope::java
