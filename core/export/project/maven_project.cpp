#include "core/export/project/maven_project.h"

#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/java/model/class_table.h"
#include "core/project/exported_pom.h"

#include <QDir>
#include <QRegularExpression>

namespace shufflescope {
namespace {

using java::ParsedFile;

/// A library that ShuffleScope stands in for, and that hadoop-client does not bring in that package.
struct Dependency {
    QStringView package;
    QStringView group;
    QStringView artifact;
    QStringView version;
    /// A cluster has it already, or needs it no more.
    bool isProvided = false;
};

constexpr std::array dependencies = {
    Dependency{u"lombok.", u"org.projectlombok", u"lombok", u"1.18.36", true},
    Dependency{u"org.apache.commons.lang.", u"commons-lang", u"commons-lang", u"2.6"},
    Dependency{u"org.apache.commons.beanutils.", u"commons-beanutils", u"commons-beanutils", u"1.9.4"},
    Dependency{u"org.apache.commons.logging.", u"commons-logging", u"commons-logging", u"1.2", true},
    Dependency{u"org.apache.logging.log4j.", u"org.apache.logging.log4j", u"log4j-api", u"2.24.3"},
    Dependency{u"com.opencsv.", u"com.opencsv", u"opencsv", u"5.9"},
};

/// A name that Maven and a shell take as it is.
QString artifactOf(QString name)
{
    name.replace(QRegularExpression(u"[^A-Za-z0-9_]+"_s), u"-"_s).remove(QRegularExpression(u"^-|-$"_s));
    return name.isEmpty() ? u"job"_s : name;
}

/// Whether the tokens from `start` on spell a name with dots.
bool spellsAt(const std::vector<java::Token> &tokens, size_t start, QStringView name)
{
    for (size_t at = start; at < tokens.size() && name.startsWith(tokens[at].text) && !name.isEmpty(); ++at)
        name = name.sliced(tokens[at].text.size());
    return name.isEmpty();
}

/// Also in an import, and in a string such as Class.forName takes.
bool mentions(const ParsedFile &file, const QString &fullName)
{
    for (size_t at = 0; at < file.tokens.size(); ++at) {
        const java::Token &token = file.tokens[at];
        if (token.kind == java::Token::Kind::String ? token.text.sliced(1).startsWith(fullName)
                                                    : spellsAt(file.tokens, at, fullName))
            return true;
    }
    return false;
}

bool names(const ParsedFile &file, const java::Class &type)
{
    const bool isInView = file.package == type.package() || std::ranges::any_of(file.imports, [&](const auto &import) {
                              return import.isOnDemand && import.name == type.package();
                          });
    const auto isItsName = [&](const java::Token &token) { return token.is(type.simpleName); };
    return (isInView && std::ranges::any_of(file.tokens, isItsName)) || mentions(file, type.name);
}

/// By their paths in the Maven project.
std::map<QString, const ParsedFile *> filesNeeded(const Project &project, const Cancellation &cancellation)
{
    std::vector<const ParsedFile *> needed = {project.program().findClass(project.driver())->file};
    const std::vector<java::Class *> &classes = project.program().classes().sourceClasses();
    for (size_t next = 0; next < needed.size(); ++next) {
        cancellation.throwIfRequested();
        for (const java::Class *type : classes) {
            if (!type->enclosing && std::ranges::count(needed, type->file) == 0 && names(*needed[next], *type))
                needed.push_back(type->file);
        }
    }

    // javac wants a public class in a file of its name, whatever the user's file or pasted text was called.
    std::map<const ParsedFile *, QString> paths;
    for (const java::Class *type : classes) {
        if (!type->enclosing && (type->has(java::Modifiers::Public) || !paths.contains(type->file)))
            paths[type->file] = u"src/main/java/"_s + QString(type->name).replace(u'.', u'/') + u".java"_s;
    }
    std::map<QString, const ParsedFile *> files;
    for (const ParsedFile *file : needed)
        files.emplace(paths.at(file), file);
    return files;
}

QString filled(const QString &name, const std::map<QString, QString> &values)
{
    QFile file(u":/templates/project/"_s + name);
    std::ignore = file.open(QIODevice::ReadOnly);
    // Every other piece is the name of a value. What is put in is not looked at again.
    QStringList pieces = QString::fromUtf8(file.readAll()).split(QRegularExpression(uR"(\{\{|\}\})"_s));
    for (qsizetype i = 1; i < pieces.size(); i += 2)
        pieces[i] = values.at(pieces[i]);
    return pieces.join(QString());
}

QString pomOf(const std::map<QString, const ParsedFile *> &files, const QString &artifact, const QString &driver)
{
    QString listed;
    QString processors;
    for (const Dependency &dependency : dependencies) {
        const QString package = dependency.package.toString();
        if (std::ranges::none_of(files, [&](const auto &file) { return mentions(*file.second, package); }))
            continue;
        listed += filled(u"dependency.xml"_s, {{u"group"_s, dependency.group.toString()},
                                               {u"artifact"_s, dependency.artifact.toString()},
                                               {u"version"_s, dependency.version.toString()},
                                               {u"scope"_s, dependency.isProvided ? u"provided"_s : u"compile"_s}});
        if (dependency.artifact == u"lombok")
            processors = u"    <maven.compiler.proc>full</maven.compiler.proc>\n"_s;
    }
    return filled(u"pom.xml"_s, {{u"artifact"_s, artifact},
                                 {u"dependencies"_s, listed},
                                 {u"processors"_s, processors},
                                 {u"driver"_s, driver.toHtmlEscaped()}});
}

/// ShuffleScope lets an unused import pass, and javac does not.
void noteUnknownImports(java::Program &program, const ParsedFile &file, std::vector<Message> &notes)
{
    for (const java::Import &import : file.imports) {
        const auto starts = [&](QStringView package) { return QString(import.name + u'.').startsWith(package); };
        bool isKnown = starts(u"java.") || starts(u"javax.") || starts(u"org.apache.hadoop.") ||
                       std::ranges::any_of(dependencies, starts, &Dependency::package) ||
                       std::ranges::any_of(program.classes().sourceClasses(),
                                           [&](const java::Class *type) { return type->package() == import.name; });
        for (QString name = import.name; !isKnown && !name.isEmpty(); name = name.section(u'.', 0, -2))
            isKnown = program.classes().topLevel(name, false) != nullptr;
        if (!isKnown) {
            notes.push_back(Message("Export", "%1 imports %2. If Maven cannot find that, remove the import, or add "
                                              "its library to pom.xml.")
                                .arg(QFileInfo(file.path).fileName())
                                .arg(import.name));
        }
    }
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(uR"(\A[\w./:=,-]+\z)"_s);
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

/// Adds the data that is in no file of the user's: typed rows, or a bundled sample's.
void addOwnData(const ProjectSpec &spec, HadoopProject &project)
{
    std::vector<BoundPath> bound = spec.files;
    bound.push_back({u"in"_s, spec.input});
    int count = 0;
    for (const BoundPath &each : bound) {
        QFile sample(each.file);
        if (!each.text && !(isBundled(each.file) && sample.open(QIODevice::ReadOnly)))
            continue;
        const QString name = u"input/data-%1.txt"_s.arg(++count);
        project.files[name] = each.text ? *each.text : QString::fromUtf8(sample.readAll());
        project.notes.push_back(
            Message("Export", "%1 has the data that the program reads as %2.").arg(name).arg(each.path));
    }
}

QString indented(const QString &text)
{
    return u"    "_s + QString(text).replace(u'\r', u'\n').replace(u'\n', u"\n    "_s);
}

} // namespace

HadoopProject mavenProjectOf(const Project &project, const QString &name, const Cancellation &cancellation)
{
    project.check();
    const std::map<QString, const ParsedFile *> files = filesNeeded(project, cancellation);
    HadoopProject result;
    for (const auto &[path, file] : files) {
        result.files[path] = file->text;
        noteUnknownImports(project.program(), *file, result.notes);
    }
    QStringList leftOut;
    for (const java::SourceFile &source : project.sources().java) {
        if (std::ranges::none_of(files, [&](const auto &file) { return file.second->path == source.path; }))
            leftOut += QFileInfo(source.path).fileName();
    }
    if (!leftOut.isEmpty()) {
        result.notes.push_back(Message("Export", "The driver does not use these files, so they are left out: %1")
                                   .arg(cutShort(leftOut.join(u", "), 400)));
    }
    addOwnData(project.spec(), result);

    const QString artifact = artifactOf(name);
    QString command = u"hadoop jar target/%1.jar"_s.arg(artifact);
    for (const QString &argument : project.spec().args.value_or(QStringList{u"in"_s, u"out"_s}))
        command += u' ' + shellWord(argument);
    QString notes;
    for (const Message &note : result.notes)
        notes += u'\n' + indented(note.text()) + u'\n';
    result.files[u"pom.xml"_s] = pomOf(files, artifact, project.driver());
    result.files[u"README.md"_s] =
        filled(u"README.md"_s, {{u"artifact"_s, artifact}, {u"command"_s, indented(command)}}) +
        (notes.isEmpty() ? QString() : u"\n## Notes from the export\n"_s + notes);
    return result;
}

bool isExportedMavenProject(const QString &folder)
{
    return hasExportedPom(folder) ||
           QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

} // namespace shufflescope
