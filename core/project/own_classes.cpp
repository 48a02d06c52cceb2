#include "core/project/own_classes.h"

#include "core/java/model/class_table.h"

namespace shufflescope {
namespace {

/// With its superclasses known. Null if there is none, or if its declaration has an error.
const java::Class *ownClass(java::Program &program, const QString &name)
{
    try {
        java::Class *type = program.findClass(name);
        if (!type || type->isLibrary || !type->declaration)
            return nullptr;
        program.classes().ancestorsOf(type);
        return type;
    } catch (const Error &) {
        return nullptr;
    }
}

const java::Method *ownMethod(const java::Class *type, const QString &name)
{
    for (; type && !type->isLibrary; type = type->superclass) {
        for (const java::Method *method : type->methods) {
            if (method->name == name && method->declaration && !method->isAbstract())
                return method;
        }
    }
    return nullptr;
}

} // namespace

QString simpleNameOf(const QString &className)
{
    return className.sliced(std::max(className.lastIndexOf(u'.'), className.lastIndexOf(u'$')) + 1);
}

bool isOwnClass(java::Program &program, const QString &className)
{
    return ownClass(program, className) != nullptr;
}

Location declarationOf(java::Program &program, const QString &className)
{
    const java::Class *type = ownClass(program, className);
    return type ? Location{type->file->path, type->declaration->at.line} : Location();
}

bool hasOwnMethod(java::Program &program, const QString &className, const QString &method)
{
    return ownMethod(ownClass(program, className), method) != nullptr;
}

CodePart partOf(java::Program &program, const QString &className, const QString &method)
{
    const java::Class *type = ownClass(program, className);
    if (!type) {
        // Hadoop's comparators are all called Comparator, so the class around one says more.
        return {.name = className.sliced(className.lastIndexOf(u'.') + 1).replace(u'$', u'.')};
    }
    const java::Method *own = ownMethod(type, method);
    const java::ParsedFile *file = (own ? own->owner : type)->file;
    return {.name = simpleNameOf(className),
            .source = file->text,
            .file = file->path,
            .line = own ? own->declaration->at.line : type->declaration->at.line};
}

} // namespace shufflescope
