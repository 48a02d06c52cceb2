#include "core/export/hadoop/range_partitioner.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/record/field_text.h"
#include "core/snippets/classes/beans.h"
#include "core/snippets/rule_to_java.h"

namespace shufflescope::hadoop {
namespace {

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

} // namespace

void addRangePartitioner(snippets::ClassFiles &classes, std::span<const std::string> splitPoints)
{
    const Shape &key = classes.job.key;
    const QString keyClass = classes.job.keyClass();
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
    const QString factory = snippets::method(
        u"private static %1 point(%2)"_s.arg(keyClass, snippets::plainParameters(key.fields)),
        {u"%1 %2 = %3;"_s.arg(keyClass, point, snippets::creationOf(classes, true)),
         snippets::fillingStatements(classes, true, point, namesOf(key.fields)).back(), u"return %1;"_s.arg(point)});
    const auto sort = classes.classOf.find(CodePlace::Sort);
    const QString order = sort == classes.classOf.end()
                              ? u"WritableComparator.get(%1.class)"_s.arg(keyClass)
                              : u"ReflectionUtils.newInstance(%1.class, null)"_s.arg(sort->second);
    classes.classOf[CodePlace::Partition] = classes.addFromTemplate(
        u"RangePartitioner"_s, {{u"points"_s, points.join(u'\n')}, {u"order"_s, order}, {u"factory"_s, factory}});
}

} // namespace shufflescope::hadoop
