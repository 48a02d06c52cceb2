#include "core/base/literals.h"
#include "core/job/choices/offers.h"
#include "core/job/names.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Rule = std::vector<RuleTerm>;

/// What Hadoop's HashPartitioner does. It names no class of the job, so it suits any key class that is pasted later.
QString wholeKeyPartitioner()
{
    return u"public class WholeKeyPartitioner<K, V> extends Partitioner<K, V> {\n"
           "    @Override\n"
           "    public int getPartition(K key, V value, int numPartitions) {\n"
           "        return (key.hashCode() & Integer.MAX_VALUE) % numPartitions;\n"
           "    }\n"
           "}\n"_s;
}

Rule ruleOf(const QStringList &fields, bool descending = false)
{
    Rule rule;
    for (const QString &field : fields)
        rule.push_back({field, descending});
    return rule;
}

/// The beginnings of the sort order, since only they form whole groups, and then each other field alone.
std::vector<QStringList> fieldSets(const Job &job)
{
    std::vector<QStringList> sets;
    QStringList start;
    for (const RuleTerm &term : job.sortRule())
        sets.push_back(start += term.field);
    for (const QString &field : namesOf(job.key.fields)) {
        if (field != start.value(0))
            sets.push_back({field});
    }
    return sets;
}

} // namespace

std::vector<OfferedChoice> sortChoices(const Job &job)
{
    std::vector<OfferedChoice> choices;
    const auto add = [&](const QString &id, const Message &title, const Rule &rule) {
        choices.push_back({id, title, job});
        choices.back().job.sort = {rule};
    };
    const QStringList fields = namesOf(job.key.fields);
    add(u"ascending"_s,
        fields.size() == 1 ? Message("Choices", "%1, ascending").arg(fields.front())
                           : Message("Choices", "Every field, ascending"),
        ruleOf(fields));
    for (qsizetype i = 0; i < fields.size(); ++i) {
        Rule rule = ruleOf(fields);
        rule[i].descending = true;
        add(u"descending "_s + fields[i], Message("Choices", "%1, descending").arg(fields[i]), rule);
    }
    if (fields.size() > 1)
        add(u"descending"_s, Message("Choices", "Every field, descending"), ruleOf(fields, true));
    for (qsizetype i = 1; i < fields.size(); ++i) {
        Rule rule = ruleOf(fields);
        std::rotate(rule.begin(), rule.begin() + i, rule.begin() + i + 1);
        add(u"leading "_s + fields[i], Message("Choices", "%1 before the other fields, ascending").arg(fields[i]),
            rule);
        rule.front().descending = true;
        add(u"leading descending "_s + fields[i],
            Message("Choices", "%1 before the other fields, descending").arg(fields[i]), rule);
    }
    return choices;
}

std::vector<OfferedChoice> groupChoices(const Job &job)
{
    std::vector<OfferedChoice> choices = {{u"none"_s, Message("Choices", "Same as the sort comparator"), job}};
    choices.back().job.group = {};
    for (const QStringList &fields : fieldSets(job)) {
        choices.push_back({u"by "_s + fields.join(u' '), Message("Choices", "By %1").arg(fields.join(u", ")), job});
        choices.back().job.group = {ruleOf(fields)};
    }
    return choices;
}

std::vector<OfferedChoice> partitionChoices(const Job &job)
{
    std::vector<OfferedChoice> choices;
    const auto add = [&](const QString &id, const Message &title, const QStringList &fields) -> PartitionSpec & {
        choices.push_back({id, title, job});
        return choices.back().job.partition = {job.partition.reducers, fields, {}, false, {}};
    };
    if (job.partition.reducers == 1)
        add(u"none"_s, Message("Choices", "None: one ReduceTask gets all"), {});

    const QStringList wholeKey = namesOf(job.key.fields);
    std::vector<QStringList> sets = {groupingFields(job), job.partition.by};
    // A bean's hashCode() may be the user's own, so the hash of all its fields is another choice.
    const bool isBean = job.key.isBean();
    if (isBean)
        sets.push_back(wholeKey);
    for (const QString &field : wholeKey)
        sets.push_back({field});
    std::stable_sort(sets.begin(), sets.end(), [&](const QStringList &a, const QStringList &b) {
        return std::pair(a.size(), wholeKey.indexOf(a.value(0))) < std::pair(b.size(), wholeKey.indexOf(b.value(0)));
    });
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
    for (const QStringList &fields : sets) {
        if (!fields.isEmpty() && (isBean || fields != wholeKey))
            add(u"hash "_s + fields.join(u' '), Message("Choices", "Hash of %1").arg(fields.join(u", ")), fields);
    }
    const bool callsHashCode = isBean || job.partition.java == wholeKeyPartitioner();
    add(u"hash"_s, Message("Choices", "Hash of the whole key"), callsHashCode ? QStringList() : wholeKey).java =
        callsHashCode ? wholeKeyPartitioner() : QString();
    add(u"ranges"_s, Message("Choices", "Ranges of keys (total sort)"), {}).autoSplitPoints = true;
    if (!job.partition.splitPoints.empty())
        add(u"points"_s, Message("Choices", "Ranges at the job's split points"), {}).splitPoints =
            job.partition.splitPoints;
    return choices;
}

} // namespace shufflescope
