#pragma once

// What a program knows of the user's classes, by their binary names. None of these throws.

#include "core/engine/job_outline.h"
#include "core/java/program.h"

namespace shufflescope {

/// "SumReducer" for "flow.Driver$SumReducer".
QString simpleNameOf(const QString &className);

bool isOwnClass(java::Program &program, const QString &className);

/// It has no file unless the class is the user's.
Location declarationOf(java::Program &program, const QString &className);

/// Whether the class, or a superclass that is also the user's, has a method of that name.
bool hasOwnMethod(java::Program &program, const QString &className, const QString &method);

/// The class as the picture quotes it: at that method if the user wrote it, and else at the class's first line.
CodePart partOf(java::Program &program, const QString &className, const QString &method);

} // namespace shufflescope
