#include "core/job/names.h"

#include "core/base/literals.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace shufflescope {
namespace {

bool isKeyword(QStringView word)
{
    return word == u"_" || isJavaKeyword(word);
}

bool isNamePart(QChar c)
{
    return c.isLetter() || c.isDigit() || c == u'_' || c == u'$';
}

/// Joins a heading's words in camel case.
QString joinedWords(const QString &heading)
{
    static const QRegularExpression gap(u"[^\\p{L}\\p{Nd}_]+|[^\\x{0}-\\x{FFFF}]+"_s);
    QString name;
    for (QString word : heading.normalized(QString::NormalizationForm_KC).split(gap, Qt::SkipEmptyParts)) {
        word.removeIf([](QChar c) { return !isNamePart(c); });
        if (word.isEmpty())
            continue;
        if (word == word.toUpper())
            word = word.toLower();
        word[0] = name.isEmpty() ? word[0].toLower() : word[0].toUpper();
        name += word;
    }
    name.removeIf([](QChar c) { return !isNamePart(c); });
    return name;
}

/// The fewest insertions, deletions and replacements of letters that turn one word into the other.
qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

QString nearMiss(const QString &word, const QStringList &choices)
{
    constexpr qsizetype longestWord = 64;
    if (word.size() > longestWord)
        return {};
    QString nearest;
    qsizetype limit = word.size() < 4 ? 2 : std::max<qsizetype>(3, word.size() / 3 + 1);
    for (const QString &choice : choices) {
        const qsizetype distance = editDistance(word.toLower(), choice.left(2 * longestWord).toLower());
        if (distance < limit && distance < choice.size()) {
            nearest = choice;
            limit = distance;
        }
    }
    return nearest;
}

} // namespace

bool isJavaKeyword(QStringView word)
{
    static const QStringList inOrder =
        u"abstract assert boolean break byte case catch char class const continue default do double else enum extends "
        "false final finally float for goto if implements import instanceof int interface long native new null package "
        "private protected public return short static strictfp super switch synchronized this throw throws transient "
        "true try void volatile while"_s.split(u' ');
    return std::binary_search(inOrder.begin(), inOrder.end(), word, std::less<QStringView>());
}

bool isJavaName(QStringView text)
{
    return !text.isEmpty() && !text.front().isDigit() && std::all_of(text.begin(), text.end(), isNamePart) &&
           !isKeyword(text);
}

bool isBuiltInClass(QStringView name)
{
    static const QStringList classes =
        u"Boolean Byte Character Class Comparable Configuration Context DataInput DataOutput Double DoubleWritable "
        "Exception Float FloatWritable HashMap HashPartitioner IOException IntWritable Integer Iterable Iterator Long "
        "LongWritable Map Mapper Math NullWritable Object Objects Override Partitioner Reducer Short String "
        "StringBuffer StringBuilder StringTokenizer System Text Writable WritableComparable WritableComparator "
        "record var yield"_s.split(u' ');
    return classes.contains(name);
}

QString getterName(const QString &field)
{
    return u"get"_s + field.left(1).toUpper() + field.mid(1);
}

QStringList columnNamesFor(const QStringList &headings)
{
    QStringList names;
    QSet<QString> getters;
    QHash<QString, int> copies;
    for (const QString &heading : headings) {
        QString stem = joinedWords(heading);
        if (stem.count(u'_') == stem.size())
            stem = u"column"_s + QString::number(names.size() + 1);
        else if (stem.front().isDigit())
            stem.prepend(u"column"_s);
        else if (stem == u"class")
            stem = u"className"_s;
        else if (isKeyword(stem) || stem == u"line")
            stem += u"Value"_s;
        QString name = stem;
        while (getters.contains(getterName(name)))
            name = stem + QString::number(++copies[stem] + 1);
        getters.insert(getterName(name));
        names += name;
    }
    return names;
}

Message withChoices(const Message &cause, const QString &word, const QStringList &choices)
{
    if (const QString meant = nearMiss(word, choices); !meant.isEmpty())
        return Message("Job", "%1 Did you mean “%2”?").arg(cause).arg(meant);
    return choices.isEmpty() ? cause : Message("Job", "%1 The choices are: %2.").arg(cause).arg(choices.join(u", "));
}

} // namespace shufflescope
