#include "core/export/hadoop/shuffle.h"

#include "core/base/literals.h"
#include "core/export/hadoop/beans.h"
#include "core/export/hadoop/java_text.h"
#include "core/record/field_text.h"
#include "core/snippets/rule_to_java.h"

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

/// Adds a class, unless that very class is there already. Returns the name under which it is found.
QString addOnce(Sources &sources, SourceFile file)
{
    const auto namesake = std::ranges::find(sources.files, file.className, &SourceFile::className);
    if (namesake != sources.files.end()) {
        if (namesake->text == file.text)
            return file.className;
        const QString name = sources.nameFor(file.className);
        sources.notes.push_back(Message("Export", "Two pasted classes are named %1, so the second is now %2.")
                                    .arg(file.className)
                                    .arg(name));
        file.text = replacedInCode(file.text, wordPattern(file.className), name);
        file.className = name;
    }
    sources.files.push_back(file);
    return file.className;
}

/// The class of a place: a pasted class as it is, or else a new one around the pasted members or the rule's Java.
/// %1 in `declaration` stands for its name.
SourceFile classFor(const Sources &sources, CodePlace place, const QString &defaultName, const QString &declaration)
{
    const PastedSource *pasted = sources.pasted(place);
    SourceFile file =
        pasted ? pasted->file : SourceFile{{}, withTrueFields(sources, snippets::ruleToJava(sources.job, place))};
    if (pasted && pasted->isWholeClass)
        return file;
    if (file.className.isEmpty())
        file.className = sources.nameFor(defaultName);
    file.text = withMembers(declaration.arg(file.className) + u" {\n}"_s, {file.text});
    return file;
}

QString addComparator(Sources &sources, CodePlace place)
{
    const bool sorts = place == CodePlace::Sort;
    const QString comment = sorts ? u"/** Orders the keys within each partition. */"_s
                                  : u"/** Neighbouring keys for which this gives 0 share one call of reduce. */"_s;
    SourceFile file = classFor(sources, place, sorts ? u"SortComparator"_s : u"GroupingComparator"_s,
                               comment + u"\npublic class %1 extends WritableComparator"_s);
    // Pasted Java names its class only if it is a whole class or has a constructor.
    if (const PastedSource *pasted = sources.pasted(place); !pasted || pasted->file.className.isEmpty()) {
        const QString constructor =
            method(u"public %1()"_s.arg(file.className), {u"super(%1.class, true);"_s.arg(sources.job.keyClass())});
        file.text.insert(outlineOf(file.text, 0).lastIndexOf(u'{') + 1, u'\n' + indented(constructor, 4) + u'\n');
    }
    return addOnce(sources, file);
}

QString literalOf(FieldType type, const QString &text)
{
    const ScalarType scalar = scalarTypeOf(type);
    if (scalar == ScalarType::String)
        return snippets::literal(type, text);
    if (scalar == ScalarType::Int || scalar == ScalarType::Long)
        return snippets::literal(type, text.toLongLong());
    // Qt spells Java's Infinity as inf.
    return snippets::literal(type, QString(text).remove(u"inity"_s).toDouble());
}

QString addRangePartitioner(Sources &sources, std::span<const std::string> splitPoints, const QString &sortComparator)
{
    const Shape &key = sources.job.key;
    const QString keyClass = sources.job.keyClass();
    QStringList points;
    for (const std::string &point : splitPoints) {
        QStringList literals = fieldTexts(key, point);
        for (qsizetype index = 0; index < literals.size(); ++index)
            literals[index] = literalOf(key.fields[index].type, literals[index]);
        points.append(u"point(%1),"_s.arg(literals.join(u", ")));
    }
    QString point = u"point"_s;
    while (key.indexOf(point) >= 0)
        point += u'2';
    const QString factory =
        method(u"private static %1 point(%2)"_s.arg(keyClass, plainParameters(key.fields)),
               {u"%1 %2 = new %1();"_s.arg(keyClass, point),
                u"%1.%2(%3);"_s.arg(point, setterOf(sources.java.key), namesOf(key.fields).join(u", ")),
                u"return %1;"_s.arg(point)});
    const QString order = sortComparator.isEmpty() ? u"WritableComparator.get(%1.class)"_s.arg(keyClass)
                                                   : u"new %1()"_s.arg(sortComparator);
    sources.addFromTemplate(u"RangePartitioner"_s,
                            {{u"points"_s, points.join(u'\n')}, {u"order"_s, order}, {u"factory"_s, factory}});
    return sources.files.back().className;
}

QString addPartitioner(Sources &sources)
{
    const Job &job = sources.job;
    const QString base = mentions(job.partition.java, u"super"_s) ? u"HashPartitioner"_s : u"Partitioner"_s;
    const QString declaration = u"/** Chooses the reducer of each record. */\npublic class %1 extends "_s + base +
                                u'<' + job.keyClass() + u", "_s + job.valueClass() + u'>';
    return addOnce(sources, classFor(sources, CodePlace::Partition, u"JobPartitioner"_s, declaration));
}

} // namespace

QStringList addShuffle(Sources &sources, std::span<const std::string> splitPoints)
{
    const Job &job = sources.job;
    // A bean carries its rule as its compareTo.
    const bool needsSortClass = job.sort.java.isEmpty() ? job.key.isBare() && job.sortRule().front().descending
                                                        : sources.pasted(CodePlace::Sort) != nullptr;
    const QString sort = needsSortClass ? addComparator(sources, CodePlace::Sort) : QString();
    QString partitioner;
    if (job.partition.autoSplitPoints || !job.partition.splitPoints.empty())
        partitioner = addRangePartitioner(sources, splitPoints, sort);
    else if (!job.partition.by.isEmpty() || !job.partition.java.isEmpty())
        partitioner = addPartitioner(sources);

    QStringList statements;
    const auto install = [&](QStringView role, const QString &className) {
        if (!className.isEmpty())
            statements.append(u"job.set%1Class(%2.class);"_s.arg(role, className));
    };
    install(u"Partitioner", partitioner);
    install(u"SortComparator", sort);
    install(u"Combiner", job.combineJava.isEmpty() ? QString() : sources.nameFor(u"JobCombiner"_s));
    install(u"GroupingComparator", job.group.isDefault() ? QString() : addComparator(sources, CodePlace::Group));
    return statements;
}

} // namespace shufflescope::hadoop
