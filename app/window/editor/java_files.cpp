#include "app/window/editor/java_files.h"

#include "app/window/project/project_opening.h"
#include "app/window/session/document.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/snippets/pasted_class.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QStringDecoder>

#include <map>

namespace shufflescope {
namespace {

/// Far more than the Java of one place may have, so that the compiler is the one to name that limit.
constexpr qint64 mostSourceBytes = 1 << 20;

QString withPlainLineEnds(QString source)
{
    return source.replace(u"\r\n"_s, u"\n"_s);
}

/// The line on which the method that Hadoop calls is declared; 0 if there is none.
int lineOfEntry(const QString &source)
{
    static const QRegularExpression entry(uR"(\bint\s+(compareTo|compare|getPartition)\s*\()"_s);
    const qsizetype at = source.indexOf(entry);
    return at < 0 ? 0 : static_cast<int>(source.first(at).count(u'\n')) + 1;
}

void takeClasses(Workbench &workbench, const std::map<CodePlace, QString> &sources)
{
    Job job = workbench.document().job();
    for (const auto &entry : sources)
        job.setJava(entry.first, withPlainLineEnds(entry.second));
    workbench.document().edit(job);
    // The key class is the one that may ask to be adopted.
    const CodePlace shown = sources.contains(CodePlace::Sort) ? CodePlace::Sort : sources.begin()->first;
    workbench.revealCode(shown, lineOfEntry(job.java(shown)));
}

/// Throws BadInput.
QString readSource(const QString &path)
{
    QFile file(path);
    const Location where{QFileInfo(path).fileName()};
    if (!file.open(QFile::ReadOnly))
        throw Error(Error::Kind::BadInput, Message::verbatim(file.errorString()), where);
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString source = decoder(file.read(mostSourceBytes));
    if (decoder.hasError()) {
        throw Error(Error::Kind::BadInput,
                    Message("Editor", "This is not UTF-8. Open it in your own editor, copy it and paste it here."),
                    where);
    }
    return source;
}

QStringList javaFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (!isJavaFile(url.toLocalFile()))
            return {};
        paths += url.toLocalFile();
    }
    return paths;
}

class JavaFileFilter : public QObject {
public:
    explicit JavaFileFilter(Workbench &workbench) : QObject(workbench.window()), m_workbench(workbench) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste))
            return takeClass(m_workbench, QApplication::clipboard()->text());
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        const QStringList paths = javaFilesIn(*drop->mimeData());
        if (paths.isEmpty())
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop && !takeProjectFiles(m_workbench, paths))
            openJavaFiles(m_workbench, paths);
        return true;
    }

private:
    Workbench &m_workbench;
};

} // namespace

std::optional<CodePlace> placeOfClass(const QString &source, std::optional<CodePlace> pastedAt)
{
    const std::optional<CodePlace> meant = source.size() <= mostSourceBytes ? snippets::placeFor(source) : std::nullopt;
    const auto pasted = meant ? snippets::describePasted(source, *meant) : std::nullopt;
    if (!pasted || !pasted->isWholeClass())
        return std::nullopt;
    if (pastedAt != CodePlace::Sort && pastedAt != CodePlace::Group && pastedAt != CodePlace::Partition)
        return meant;

    // A comparator would do for the sort and the grouping, and a driver may hold classes for every place.
    using Role = snippets::PastedClass::Role;
    const auto here = snippets::describePasted(source, *pastedAt);
    const Role role = here ? here->role : Role::Unknown;
    const bool fitsHere = pastedAt == CodePlace::Partition ? role == Role::Partitioner
                          : pastedAt == CodePlace::Group
                              ? role == Role::Comparator
                              : role == Role::Comparator && !here->className.contains(u"group", Qt::CaseInsensitive);
    return fitsHere ? pastedAt : meant;
}

bool takeClass(Workbench &workbench, const QString &source, std::optional<CodePlace> pastedAt)
{
    const std::optional<CodePlace> place = placeOfClass(source, pastedAt);
    if (place)
        takeClasses(workbench, {{*place, source}});
    return place.has_value();
}

void openJavaFiles(Workbench &workbench, const QStringList &paths)
{
    std::map<CodePlace, QString> sources;
    QStringList problems;
    for (const QString &path : paths) {
        try {
            const QString source = readSource(path);
            const std::optional<CodePlace> place = placeOfClass(source);
            if (place && sources.try_emplace(*place, source).second)
                continue;
            throw Error(Error::Kind::BadInput,
                        place ? Message("Editor", "Another file already gives %1.").arg(nameOf(*place))
                              : Message("Editor", "No key class, comparator or partitioner was found in it."),
                        {QFileInfo(path).fileName()});
        } catch (const Error &error) {
            problems += error.text();
        }
    }
    if (!sources.empty())
        takeClasses(workbench, sources);
    if (problems.isEmpty())
        return;
    auto *box = new QMessageBox(QMessageBox::Information, Message("Editor", "Files left out").text(),
                                problems.join(u'\n'), QMessageBox::Ok, workbench.window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void installJavaFiles(Workbench &workbench)
{
    workbench.window()->setAcceptDrops(true);
    workbench.window()->installEventFilter(new JavaFileFilter(workbench));
}

} // namespace shufflescope
