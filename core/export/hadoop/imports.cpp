#include "core/export/hadoop/imports.h"

#include "core/base/literals.h"
#include "core/export/hadoop/java_text.h"

#include <map>

namespace shufflescope::hadoop {
namespace {

/// The package of each class that the templates use, or that a job's Java may name without importing it.
const std::map<QString, QString> &libraryClasses()
{
    static const std::map<QString, QString> classes = [] {
        const std::map<QString, QString> byPackage = {
            {u"java.io"_s,
             u"BufferedReader DataInput DataInputStream DataOutput IOException InputStream InputStreamReader "
             "Serializable"_s},
            {u"java.math"_s, u"BigDecimal MathContext"_s},
            {u"java.nio"_s, u"ByteBuffer"_s},
            {u"java.nio.charset"_s, u"Charset CharsetDecoder"_s},
            {u"java.util"_s,
             u"ArrayList Arrays Calendar Collection Collections Comparator Date HashMap HashSet Iterator "
             "LinkedHashMap LinkedList List Locale Map NoSuchElementException Objects Random Set "
             "StringJoiner StringTokenizer TreeMap TreeSet"_s},
            {u"java.util.regex"_s, u"Matcher Pattern"_s},
            {u"org.apache.hadoop.conf"_s, u"Configuration Configured"_s},
            {u"org.apache.hadoop.fs"_s, u"FileStatus FileSystem Path"_s},
            {u"org.apache.hadoop.io"_s, u"DoubleWritable FloatWritable IntWritable LongWritable NullWritable Text "
                                        "Writable WritableComparable WritableComparator"_s},
            {u"org.apache.hadoop.mapreduce"_s,
             u"InputSplit Job JobContext Mapper Partitioner RecordReader Reducer TaskAttemptContext"_s},
            {u"org.apache.hadoop.mapreduce.lib.input"_s,
             u"FileInputFormat FileSplit LineRecordReader TextInputFormat"_s},
            {u"org.apache.hadoop.io.compress"_s, u"CompressionCodecFactory"_s},
            {u"org.apache.hadoop.mapreduce.lib.output"_s, u"FileOutputFormat"_s},
            {u"org.apache.hadoop.mapreduce.lib.partition"_s, u"HashPartitioner"_s},
            {u"org.apache.hadoop.mapreduce.security"_s, u"TokenCache"_s},
            {u"org.apache.hadoop.util"_s, u"Tool ToolRunner"_s},
        };
        std::map<QString, QString> all;
        for (const auto &[package, names] : byPackage) {
            for (const QString &name : names.split(u' '))
                all[name] = package;
        }
        return all;
    }();
    return classes;
}

QString unqualifiedPattern(const QString &name)
{
    return u"(?<!\\.)"_s + wordPattern(name);
}

} // namespace

QStringList missingImports(const QString &source, const QStringList &imports, const QStringList &ownClasses)
{
    const QString code = codeOnly(source);
    const QString imported = imports.join(u';') + u';';
    QStringList missing;
    for (const auto &[name, package] : libraryClasses()) {
        const bool isKnown =
            ownClasses.contains(name) || imports.contains(package + u".*"_s) || imported.contains(u'.' + name + u';');
        if (!isKnown && code.contains(name) && matches(code, unqualifiedPattern(name)))
            missing.append(package + u'.' + name);
    }
    missing.sort();
    return missing;
}

QString withHiddenClassesQualified(QString source, const QStringList &ownClasses)
{
    for (const QString &name : ownClasses) {
        if (const auto found = libraryClasses().find(name); found != libraryClasses().end())
            source = replacedInCode(source, unqualifiedPattern(name), found->second + u".%1"_s);
    }
    return source;
}

bool isProvided(const QString &import)
{
    return matches(import, uR"(^(static )?(javax?|org\.apache\.hadoop|org\.slf4j)\.)"_s);
}

} // namespace shufflescope::hadoop
