#pragma once

// The edits that may mend each mistake. A check adds them to its finding as candidates, and fix_trial.h keeps the first
// that helps. Each gives nothing if the code is not of a shape in which one edit is plainly right.
//
// A class is given by its binary name, and need not be the user's.

#include "core/findings/fixes/java_editor.h"
#include "core/findings/project/project_checks.h"

namespace shufflescope::fixes {

using checks::EndedJob;
using checks::Role;

// Declarations: class_fixes.cpp
/// Adds `static`, a constructor without arguments, or both.
Candidates makeConstructible(java::Program &program, const QString &className);
Candidates giveComparatorKeys(java::Program &program, const QString &className, const QString &keyClass);
/// Gives the key a hashCode of the fields that form its group, in place of any that it has.
Candidates hashGroupFields(const EndedJob &job, const checks::CheckedRun &run);
Candidates hashEnumsByName(java::Program &program, const QString &className);
Candidates addToString(java::Program &program, const QString &className);
/// Changes the class that a mapper, partitioner or reducer is declared to take, if its code never reads that argument.
Candidates changeInputClass(java::Program &program, const QString &className, const QString &from, const QString &to);
/// Gives `meant` the name and the parameters of the method that Hadoop calls.
Candidates makeOverride(java::ClassTable &classes, const java::Method &meant, const java::Method &hook);

// write and readFields: writable_fixes.cpp
Candidates makeWritable(java::Program &program, const QString &className, bool isKey);
Candidates matchReadFieldsToWrite(java::Program &program, const QString &className);

// The driver's calls: driver_fixes.cpp
/// `role` is a key or a value of the map's output or of the job's.
Candidates declareWrittenClass(const EndedJob &job, Role role, const QString &className);
Candidates setReducerCount(const EndedJob &job, qint64 count);
/// Adds the call of `setter` that gives the job a class for that role.
Candidates setClass(const EndedJob &job, Role role, const QString &setter, const QString &className);
Candidates removeCombiner(const EndedJob &job);

// Expressions and statements: body_fixes.cpp
Candidates dropSignOfHash(const EndedJob &job);
Candidates bracketMask(const EndedJob &job);
/// For a comparison in the method around that line which subtracts two numbers, or never gives 0.
Candidates compareNumbers(java::Program &program, const Location &line);
/// The same for the sort. A comparator that never gives 0 may be what keeps the rows that tie.
Candidates compareNumbersToSort(const EndedJob &job, const Location &line);
/// Lets reduce keep copies of its key and values.
Candidates copyWhatIsKept(const EndedJob &job);
/// Sets number fields of the class to 0 as the method starts.
Candidates resetFields(java::Program &program, java::Class &type, const java::MethodDeclaration &method,
                       const std::vector<const java::FieldDeclaration *> &fields);
/// Puts equals in place of == and != in the file of `first`. Each line comes with its count of tests of two references.
Candidates compareByEquals(java::Program &program, const Location &first,
                           const std::map<qint64, qsizetype> &testsByLine);
Candidates skipHeader(const EndedJob &job);
Candidates skipBlankLines(const EndedJob &job);

/// The innermost of the user's classes that holds the line, or null.
java::Class *classAround(java::Program &program, const Location &line);
/// Those that the class itself declares and that are neither static nor transient.
std::vector<java::Field *> storedFieldsOf(const java::Class &type);

} // namespace shufflescope::fixes
