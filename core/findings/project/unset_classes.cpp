// A class that was written for a job, and that its driver never sets. A folder may hold many jobs, so a class counts
// only if it lies beside the driver, fits this job's types, and is named nowhere else in the sources.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/java/model/generics.h"

#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

class UnsetSearch {
public:
    explicit UnsetSearch(const EndedJob &job)
        : m_job(job), m_classes(job.program.classes()),
          m_driver(fixes::classAround(job.program, job.choiceOf(Role::MapOutputKey)))
    {
    }

    /// The one class that was meant for that role, or null.
    java::Class *classFor(Role role)
    {
        java::Class *meant = nullptr;
        if (!m_driver || !isLeftToHadoop(role))
            return nullptr;
        for (java::Class *type : m_classes.sourceClasses()) {
            if (!isBesideDriver(*type) || !suits(type, role) || isMentioned(*type))
                continue;
            if (meant)
                return nullptr;
            meant = type;
        }
        return meant;
    }

private:
    [[nodiscard]] bool isLeftToHadoop(Role role) const
    {
        static const QRegularExpression standard(
            uR"(\Aorg\.apache\.hadoop\..*\.((Identity)?(Mapper|Reducer)|HashPartitioner)\z)"_s);
        const ConfiguredClass part = m_job.classOf(role);
        if (role == Role::GroupingComparator)
            return part.name.isEmpty() && !m_job.classOf(Role::Reducer).declaredAt.file.isEmpty() &&
                   !m_job.classOf(Role::InputFormat).name.contains(u".mapred.");
        return part.setAt.file.isEmpty() && standard.match(part.name).hasMatch() &&
               (role != Role::Partitioner || m_job.result.job.reducers > 1);
    }

    [[nodiscard]] bool isBesideDriver(const java::Class &type) const
    {
        if (type.isInterface || type.has(java::Modifiers::Abstract))
            return false;
        // A file with another driver in it belongs to that one.
        if (type.file == m_driver->file)
            return true;
        return !type.enclosing && !type.methodsByName.contains(u"main"_s) && type.file->classes.size() == 1 &&
               type.package() == m_driver->package() &&
               type.file->path.section(u'/', 0, -2) == m_driver->file->path.section(u'/', 0, -2);
    }

    [[nodiscard]] bool isMentioned(const java::Class &type) const
    {
        const fixes::Tokens own = type.declaration->tokens;
        const QRegularExpression literal(
            u"\\b%1\\s*\\.\\s*class\\b"_s.arg(QRegularExpression::escape(type.simpleName)));
        const auto names = [&](const java::Token &token) {
            return token.kind == java::Token::Kind::String ? token.text.contains(type.simpleName)
                                                           : token.is(type.simpleName);
        };
        for (const java::Class *other : m_classes.sourceClasses()) {
            if (other->enclosing)
                continue;
            for (const java::Token &token : other->declaration->tokens) {
                if (names(token) && !(other->file == type.file && &own.front() <= &token && &token <= &own.back()))
                    return true;
            }
        }
        // A call that was turned into a comment is left out on purpose, unless the job cannot run without it.
        return !m_job.result.failure && m_driver->file->text.contains(literal);
    }

    /// A class that the program does not use may name one that is missing.
    bool suits(java::Class *type, Role role)
    {
        try {
            return role == Role::GroupingComparator ? groupsKeys(type) : fitsTypes(type, role);
        } catch (const Error &) {
            return false;
        }
    }

    /// Only its name tells it from a sort comparator.
    bool groupsKeys(java::Class *type)
    {
        const java::Class *key = ownClassNamed(m_job.program, m_job.classOf(Role::MapOutputKey).name);
        const auto asksForKeys = [&](const java::Token &token) {
            return fixes::reads(&token, {u"super", u"(", key->simpleName, u".", u"class"});
        };
        return key && type->simpleName.contains(u"group", Qt::CaseInsensitive) &&
               m_classes.isSubclass(type, m_classes.library(u"org.apache.hadoop.io.WritableComparator"_s)) &&
               std::ranges::any_of(type->declaration->tokens, asksForKeys);
    }

    bool fitsTypes(java::Class *type, Role role)
    {
        const QString api = m_job.classOf(role).name.contains(u".mapred.") ? u"mapred"_s : u"mapreduce"_s;
        const QString base = role == Role::Mapper    ? u"Mapper"_s
                             : role == Role::Reducer ? u"Reducer"_s
                                                     : u"Partitioner"_s;
        const java::Type *seen =
            asSupertype(m_classes, type->thisType, m_classes.library(u"org.apache.hadoop.%1.%2"_s.arg(api, base)));
        const QStringList wanted = typesFor(role);
        if (!seen || std::ssize(seen->arguments) != wanted.size() ||
            type->simpleName.contains(u"combin", Qt::CaseInsensitive))
            return false;
        for (qsizetype i = 0; i < wanted.size(); ++i) {
            java::Class *ofJob = wanted[i].isEmpty() ? nullptr : m_job.program.findClass(wanted[i]);
            if (ofJob && !m_classes.isSubclass(ofJob, erasure(m_classes, seen->arguments[i])))
                return false;
        }
        return true;
    }

    /// The type arguments that suit the job. One that the job leaves open is empty.
    [[nodiscard]] QStringList typesFor(Role role) const
    {
        const QStringList shuffled = {m_job.classOf(Role::MapOutputKey).name, m_job.classOf(Role::MapOutputValue).name};
        if (role == Role::Partitioner)
            return shuffled;
        const auto declared = [this](Role part) {
            return m_job.classOf(part).setAt.file.isEmpty() ? QString() : m_job.classOf(part).name;
        };
        if (role == Role::Reducer)
            return shuffled + QStringList{declared(Role::OutputKey), declared(Role::OutputValue)};
        const QString format = m_job.classOf(Role::InputFormat).name;
        const QString text = u"org.apache.hadoop.io.Text"_s;
        if (format.endsWith(u".TextInputFormat"))
            return QStringList{u"org.apache.hadoop.io.LongWritable"_s, text} + shuffled;
        if (format.endsWith(u".KeyValueTextInputFormat"))
            return QStringList{text, text} + shuffled;
        return m_job.result.failure ? QStringList{QString(), QString()} + shuffled : QStringList();
    }

    const EndedJob &m_job;
    java::ClassTable &m_classes;
    const java::Class *m_driver;
};

struct UnsetPart {
    Role role;
    CodePlace place;
    QString setter;
    Message consequence;
};

std::vector<UnsetPart> partsThatMayBeUnset()
{
    return {{Role::Mapper, CodePlace::Map, u"setMapperClass"_s,
             Message("Findings", "Hadoop's own mapper runs instead, and passes on what it reads. For text, that is the "
                                 "offset of each line and the line.")},
            {Role::Partitioner, CodePlace::Partition, u"setPartitionerClass"_s,
             Message("Findings", "Hadoop's own partitioner runs instead, and goes by the hash of the key.")},
            {Role::GroupingComparator, CodePlace::Group, u"setGroupingComparatorClass"_s,
             Message("Findings", "Without a grouping comparator, only keys that tie in the sort share a reduce call.")},
            {Role::Reducer, CodePlace::Reduce, u"setReducerClass"_s,
             Message("Findings", "Hadoop's own reducer runs instead, and writes every record unchanged.")}};
}

} // namespace

std::vector<Finding> findUnsetClasses(const EndedJob &job)
{
    std::vector<Finding> found;
    // A file that cannot be read may be the driver that sets the class.
    if (!job.program.brokenFiles().empty())
        return found;
    UnsetSearch search(job);
    for (const UnsetPart &part : partsThatMayBeUnset()) {
        const java::Class *meant = search.classFor(part.role);
        if (!meant)
            continue;
        found.push_back(
            {.kind = Finding::Kind::ClassNeverSet,
             .evidence = Message("Findings", "%1 fits this job, but the driver never sets it, so it never runs.")
                             .arg(meant->simpleName),
             .consequence = part.consequence,
             .mend = Message("Findings", "Call job.%1(%2.class) before the job is submitted.")
                         .arg(part.setter)
                         .arg(meant->simpleName),
             .place = part.place,
             .source = job.result.job.submittedAt,
             .candidateFixes = fixes::setClass(job, part.role, part.setter, meant->name)});
    }
    return found;
}

} // namespace shufflescope::checks
