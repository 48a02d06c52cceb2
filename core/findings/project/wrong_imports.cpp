// An IDE offers every class of a name, and the first is often not Hadoop's, or is of its other API. Such an import is
// blamed only if the right one helps: the project is compiled or run again with it, and the failure must be gone.

#include "core/base/literals.h"
#include "core/findings/fixes/fix_trial.h"
#include "core/findings/project/project_checks.h"
#include "core/java/model/class_table.h"

#include <QDirIterator>

namespace shufflescope::checks {
namespace {

struct ImportInFile {
    const java::ParsedFile *file = nullptr;
    const java::Import *import = nullptr;
};

/// Another class for every import of one.
struct Swap {
    QString wrong;
    QString right;
    std::vector<ImportInFile> imports;

    [[nodiscard]] QString simpleName() const { return wrong.section(u'.', -1); }
};
using Swaps = std::vector<Swap>;

bool isOfOldApi(const QString &name)
{
    return name.startsWith(u"org.apache.hadoop.mapred.");
}

bool isHadoops(const QString &name)
{
    return name.startsWith(u"org.apache.hadoop.");
}

/// The full names of Hadoop's classes, by their simple names.
const QMultiHash<QString, QString> &hadoopClasses()
{
    static const QMultiHash<QString, QString> classes = [] {
        const QString root = u":/java/"_s;
        QMultiHash<QString, QString> all;
        for (QDirIterator files(root + u"org/apache/hadoop"_s, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = files.next().sliced(root.size()).section(u'.', 0, 0).replace(u'/', u'.');
            all.insert(name.section(u'.', -1), name);
        }
        return all;
    }();
    return classes;
}

Swaps possibleSwaps(java::Program &program)
{
    std::map<QString, std::vector<ImportInFile>> imports;
    bool usesHadoop = false;
    for (const java::Class *type : program.classes().sourceClasses()) {
        if (type->enclosing || type->declaration != type->file->classes.front().get())
            continue;
        for (const java::Import &import : type->file->imports) {
            usesHadoop = usesHadoop || isHadoops(import.name);
            if (!import.isStatic && !import.isOnDemand && !ownClassNamed(program, import.name))
                imports[import.name].push_back({type->file, &import});
        }
    }
    // A program for another framework may use all the same names.
    if (!usesHadoop)
        return {};
    const bool mayBeOld = imports.contains(u"org.apache.hadoop.mapred.JobClient"_s);
    Swaps swaps;
    for (const auto &[name, places] : imports) {
        QStringList others = hadoopClasses().values(name.section(u'.', -1));
        others.removeIf(
            [&, &wrong = name](const QString &other) { return other == wrong || (isOfOldApi(other) && !mayBeOld); });
        others.sort();
        if (!others.isEmpty())
            swaps.push_back({name, mayBeOld ? others.front() : others.back(), places});
    }
    return swaps;
}

Fix fixOf(const Swaps &swaps)
{
    std::map<QString, FileChange> changes;
    for (const Swap &swap : swaps) {
        for (const auto &[file, import] : swap.imports) {
            FileChange &change = changes.try_emplace(file->path, FileChange{file->path, file->text, {}}).first->second;
            const auto name = import->tokens.subspan(1, import->tokens.size() - 2);
            change.edits.push_back({file->beginOf(name.front()), file->endOf(name.back()), swap.right});
        }
    }
    Fix fix;
    for (auto &[path, change] : changes) {
        std::ranges::sort(change.edits, {}, &TextEdit::begin);
        fix.files.push_back(std::move(change));
    }
    return fix;
}

class ImportSwapper {
public:
    ImportSwapper(const Project &project, const ProjectOptions &options, const Error &failure)
        : m_project(project), m_options(options), m_failure(failure)
    {
    }

    [[nodiscard]] bool isMendedBy(const Swaps &swaps) const
    {
        if (swaps.empty())
            return false;
        const Project changed(m_project.spec(), fixes::withFix(m_project.sources(), fixOf(swaps)));
        try {
            changed.check();
            if (m_failure.kind == Error::Kind::BadJob)
                return true;
            const std::optional<Error> failure = changed.run(m_options).firstFailure();
            return !failure || !mentions(failure->javaException, swaps);
        } catch (const Error &error) {
            if (error.kind != Error::Kind::BadJob)
                throw;
            return false;
        }
    }

private:
    [[nodiscard]] bool mentions(const QString &exception, const Swaps &swaps) const
    {
        return exception == m_failure.javaException ||
               std::ranges::any_of(swaps, [&](const Swap &swap) { return exception.contains(swap.right); });
    }

    const Project &m_project;
    const ProjectOptions &m_options;
    const Error &m_failure;
};

/// As few of the swaps as mend the failure. Empty if none do.
Swaps mendingSwaps(const ImportSwapper &swapper, const Swaps &all)
{
    constexpr size_t mostTriedAlone = 12;
    for (const Swap &swap : std::span(all).first(std::min(all.size(), mostTriedAlone))) {
        if (swapper.isMendedBy({swap}))
            return {swap};
    }
    for (const bool toOldApi : {false, true}) {
        Swaps some = all;
        std::erase_if(some,
                      [&](const Swap &swap) { return isHadoops(swap.wrong) && isOfOldApi(swap.right) != toOldApi; });
        if (some.size() < 2 || !swapper.isMendedBy(some))
            continue;
        for (size_t i = some.size(); i-- > 0;) {
            Swaps fewer = some;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            if (swapper.isMendedBy(fewer))
                some = std::move(fewer);
        }
        return some;
    }
    return {};
}

} // namespace

std::optional<Finding> explainByImports(const Project &project, const ProjectOptions &options, const Error &failure,
                                        const std::vector<ConfiguredClass> &jobsClasses)
{
    Swaps suspects = possibleSwaps(project.program());
    // A run may be long, so only a class that had a part in the failure is worth one.
    std::erase_if(suspects, [&](const Swap &swap) {
        return failure.kind != Error::Kind::BadJob && !failure.javaException.contains(swap.wrong) &&
               std::ranges::count(jobsClasses, swap.wrong, &ConfiguredClass::name) == 0;
    });
    const Swaps swaps = mendingSwaps(ImportSwapper(project, options, failure), suspects);
    if (swaps.empty())
        return std::nullopt;

    const Swap &first = swaps.front();
    QStringList right;
    for (const Swap &swap : swaps)
        right += swap.right;
    const auto inFailingFile = std::ranges::find_if(
        first.imports, [&](const ImportInFile &use) { return use.file->path == failure.location.file; });
    const ImportInFile &blamed = inFailingFile == first.imports.end() ? first.imports.front() : *inFailingFile;
    const Message evidence =
        isHadoops(first.wrong)
            ? Message("Findings", "%1 is imported as %2, which belongs to the other of Hadoop's two APIs.")
            : Message("Findings", "%1 is imported as %2, which is another library's class of that name.");
    // javac may have the other library, where ShuffleScope has not.
    const Message consequence =
        !isHadoops(first.wrong) ? Message("Findings", "Hadoop cannot work with that class, so the program cannot run.")
        : failure.kind == Error::Kind::BadJob ? Message("Findings", "So the program does not compile.")
                                              : Message("Findings", "The program compiles, but fails when it runs.");
    return explaining(failure, {.kind = Finding::Kind::WrongImport,
                                .evidence = evidence.arg(first.simpleName()).arg(first.wrong),
                                .consequence = consequence,
                                .mend = Message("Findings", "Import %1 instead, in every file.").arg(right.join(u", ")),
                                .source = {blamed.file->path, blamed.import->at.line},
                                .candidateFixes = {fixOf(swaps)}});
}

} // namespace shufflescope::checks
