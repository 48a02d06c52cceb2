#pragma once

// Takes the solution out of Java source, and leaves declarations that still compile. Every cut is made at the parser's
// tokens, so nothing in a string or a comment is taken for code.

#include <QSet>
#include <QStringList>

#include <vector>

namespace shufflescope {

/// A part of a file that holds code: a method, a constructor, an initialiser block or the value of a field.
struct CodePiece {
    /// "SumReducer.reduce(Text, Iterable, Context)", unlike the others of its file.
    QString name;
    /// It only sets up and starts jobs, or only gets or sets fields. Students are usually given such code.
    bool isRoutine = false;
};

/// In the order of the file. Throws BadJob if it does not parse.
std::vector<CodePiece> codePiecesOf(const QString &path, const QString &source);

/// The source with the named pieces emptied. A private method that nothing then calls is left out. Throws BadJob.
QString withPiecesEmptied(const QString &path, const QString &source, const QSet<QString> &names);

/// The code need not parse.
QString withoutComments(const QString &code);

} // namespace shufflescope
