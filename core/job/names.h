#pragma once

#include "core/base/message.h"

#include <QStringList>

#include <vector>

namespace shufflescope {

/// The literals true, false and null count too.
bool isJavaKeyword(QStringView word);

/// Whether Java takes the text as the name of a variable or class. A keyword is none.
bool isJavaName(QStringView text);

/// A class that jobs and their Java already use, such as Text or Math.
bool isBuiltInClass(QStringView name);

/// The names of some columns or fields.
template <typename Named> QStringList namesOf(const std::vector<Named> &list)
{
    QStringList names;
    for (const Named &named : list)
        names += named.name;
    return names;
}

/// "getPrice" for "price".
QString getterName(const QString &field);

/// Valid, distinct names for the cells of a header: "Unit price" gives unitPrice, "class" gives className, 成绩 stays,
/// and an empty third cell gives column3.
QStringList columnNamesFor(const QStringList &headings);

/// Adds to an error about `word` the choice that was probably meant, or else the list of choices.
Message withChoices(const Message &cause, const QString &word, const QStringList &choices);

} // namespace shufflescope
