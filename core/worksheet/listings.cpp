#include "core/worksheet/listings.h"

#include "core/base/literals.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shufflescope {
namespace {

constexpr qsizetype mostSideFileLines = 40;

bool mentions(const QString &code, const QString &pattern)
{
    return code.contains(QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption));
}

/// Without the lines that say nothing about what the code does.
QString essenceOf(const QString &source)
{
    static const QRegularExpression idle(uR"(\A\s*((package|import(?!\s+static))\s[^;]*;|@Override)?\s*\z)"_s);
    QStringList lines = QString(source).remove(u'\r').split(u'\n');
    lines.removeIf([](const QString &line) { return line.contains(idle); });
    return lines.join(u'\n');
}

/// Whether `code` names a class that `source` declares.
bool usesClassOf(const QString &code, const QString &source)
{
    static const QRegularExpression declaration(uR"(\b(?:class|enum|interface)\s+(\w+)[^;{.]*\{)"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression comment(uR"(/\*[\s\S]*?\*/|//.*)"_s);
    const QString uses = QString(code).remove(comment);
    for (const QRegularExpressionMatch &match : declaration.globalMatch(QString(source).remove(comment))) {
        if (mentions(uses, uR"(\b%1\b)"_s.arg(match.captured(1))))
            return true;
    }
    return false;
}

QString codeOf(const std::vector<Listing> &listings)
{
    QString code;
    for (const Listing &listing : listings)
        code += listing.text + u'\n';
    return code;
}

std::vector<Listing> snippetsOf(const Trace &trace)
{
    const Job &job = trace.job;
    const std::vector<Listing> all = {
        {Message("Summary", "Partitioner"), trace.plan.reducers > 1 ? job.partition.java : QString()},
        {Message("Summary", "Sort comparator"), job.sort.java},
        {Message("Summary", "Combiner"), job.combineJava},
        {Message("Summary", "Grouping comparator"), job.group.java},
        {Message("Summary", "Reducer"), job.reduceJava}};
    std::vector<Listing> listings;
    for (const Listing &listing : all) {
        if (!listing.text.isEmpty())
            listings.push_back({listing.title, essenceOf(listing.text)});
    }
    if (usesClassOf(codeOf(listings) + job.keyClass() + u' ' + job.valueClass(), job.mapJava))
        listings.push_back({Message("Summary", "Mapper"), essenceOf(job.mapJava)});
    return listings;
}

std::vector<Listing> sourcesOf(const SmallJob &job, const Trace &trace)
{
    using Role = ConfiguredClass::Role;
    const std::vector<java::SourceFile> &sources = job.project()->sources().java;
    std::vector<Listing> listings;
    QStringList listed;
    const auto list = [&](const QString &path) {
        const auto source = std::ranges::find(sources, path, &java::SourceFile::path);
        if (source != sources.end() && !listed.contains(path)) {
            listed += path;
            listings.push_back({Message::verbatim(QFileInfo(path).fileName()), essenceOf(source->text)});
        }
    };
    for (const ConfiguredClass &part : job.submitted().classes) {
        const bool comesBeforeTheSheet = part.role == Role::InputFormat || part.role == Role::Mapper;
        const bool isIdle = part.role == Role::Partitioner && trace.plan.reducers < 2;
        if (trace.plan.reducers == 0 || !(comesBeforeTheSheet || isIdle))
            list(part.declaredAt.file);
    }
    // The driver names every class, so those are not followed from it.
    const QString driver = job.submitted().submittedAt.file;
    for (qsizetype next = 0; next < listed.size(); ++next) {
        for (const java::SourceFile &source : sources) {
            if ((listed[next] != driver || listed.size() == 1) && usesClassOf(listings[next].text, source.text))
                list(source.path);
        }
    }
    const auto driverSource = std::ranges::find(sources, driver, &java::SourceFile::path);
    if (mentions(codeOf(listings), uR"(\b(getConfiguration|setConf|configure)\s*\()"_s) ||
        (driverSource != sources.end() && driverSource->text.contains(u"separator")))
        list(driver);
    if (const std::optional<QStringList> &args = job.project()->spec().args; args && listed.contains(driver))
        listings.push_back({Message("Worksheet", "The arguments of main()"), args->join(u' ')});
    return listings;
}

std::optional<QString> printableTextOf(const BoundPath &file)
{
    try {
        const QStringList lines = firstLinesOf(file, mostSideFileLines + 1);
        return lines.size() <= mostSideFileLines ? std::optional(lines.join(u'\n')) : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

void addSideFiles(const SmallJob &job, std::vector<Listing> &listings, std::vector<Message> &notes)
{
    for (const BoundPath &file : job.otherFiles()) {
        if (const std::optional<QString> text = printableTextOf(file))
            listings.push_back({Message::verbatim(file.path), *text});
        else
            notes.push_back(Message("Worksheet", "The code may read %1, which is too long to print or is not text. "
                                                 "Give it to the students yourself.")
                                .arg(file.path));
    }
}

} // namespace

std::vector<Listing> listingsFor(const SmallJob &job, const Trace &trace, std::vector<Message> &notes)
{
    std::vector<Listing> listings = job.project() ? sourcesOf(job, trace) : snippetsOf(trace);
    const QString code = codeOf(listings);
    if (mentions(code, uR"(\b(Random|random|currentTimeMillis|nanoTime|randomUUID)\s*\()"_s)) {
        notes.push_back(Message("Worksheet", "The code uses random numbers or the time. No student can work out an "
                                             "answer that depends on them."));
    }
    if (mentions(code, uR"(\b(BufferedReader|FileReader|FileInputStream|Scanner|Files|open)\b)"_s))
        addSideFiles(job, listings, notes);
    return listings;
}

} // namespace shufflescope
