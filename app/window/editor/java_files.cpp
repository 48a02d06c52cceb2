#include "app/window/editor/java_files.h"

#include "app/window/project/project_opening.h"
#include "app/window/session/document.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/snippets/paste_summary.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStringDecoder>

#include <algorithm>
#include <map>

namespace shufflescope {
namespace {

/// Far more than the Java of one place may have, so that the compiler is the one to name that limit.
constexpr qint64 mostSourceBytes = 1 << 20;

QString withPlainLineEnds(QString source)
{
    return source.replace(u"\r\n"_s, u"\n"_s);
}

std::vector<CodePlace> placesOf(const QString &source)
{
    return source.size() <= mostSourceBytes ? snippets::placesForClasses(source) : std::vector<CodePlace>();
}

bool hasKeyClass(const QString &source)
{
    const std::optional<snippets::PasteSummary> summary = snippets::summarisePaste(source, CodePlace::Sort);
    return summary && summary->role == snippets::Role::Key && !summary->className.isEmpty();
}

/// Unset if the user gives no answer.
std::optional<CodePlace> askWhatComparatorIsFor(QWidget *parent, const QString &className)
{
    QMessageBox box(QMessageBox::Question, Message("Editor", "Sort or group?").text(),
                    Message("Editor", "%1 is a comparator. What is it for? In your driver, it is set by "
                                      "setSortComparatorClass or by setGroupingComparatorClass.")
                        .arg(className)
                        .text(),
                    QMessageBox::Cancel, parent);
    box.setObjectName(u"comparatorQuestion"_s);
    box.setTextFormat(Qt::PlainText);
    QPushButton *sorts = box.addButton(Message("Editor", "Sorting").text(), QMessageBox::AcceptRole);
    QPushButton *groups = box.addButton(Message("Editor", "Grouping").text(), QMessageBox::AcceptRole);
    sorts->setObjectName(u"forSorting"_s);
    groups->setObjectName(u"forGrouping"_s);
    box.exec();
    return box.clickedButton() == sorts    ? std::optional(CodePlace::Sort)
           : box.clickedButton() == groups ? std::optional(CodePlace::Group)
                                           : std::nullopt;
}

/// The places that get a file of whole classes. None if the user declines.
std::vector<CodePlace> choosePlaces(QWidget *parent, const QString &source, std::optional<CodePlace> pastedAt)
{
    if (pastedAt && isClassFor(source, *pastedAt))
        return {*pastedAt};
    std::vector<CodePlace> places = placesOf(source);
    if (!isClassFor(source, CodePlace::Sort) || !isClassFor(source, CodePlace::Group))
        return places;
    const std::optional<CodePlace> role =
        askWhatComparatorIsFor(parent, snippets::summarisePaste(source, CodePlace::Group)->className);
    if (!role)
        return {};
    if (role == CodePlace::Sort || !hasKeyClass(source))
        std::erase(places, role == CodePlace::Sort ? CodePlace::Group : CodePlace::Sort);
    return places;
}

void takeClasses(Workbench &workbench, const std::map<CodePlace, QString> &sources)
{
    Job job = workbench.document().job();
    for (const auto &[place, source] : sources) {
        // A sort comparator joins the key class that it compares.
        const bool joinsKey = place == CodePlace::Sort && hasKeyClass(job.sort.java) && !hasKeyClass(source) &&
                              !isClassFor(job.sort.java, CodePlace::Group);
        job.setJava(place, (joinsKey ? job.sort.java + u'\n' : QString()) + withPlainLineEnds(source));
    }
    workbench.document().edit(job);
    // The key class is the one that may ask to be adopted.
    const CodePlace shown = sources.contains(CodePlace::Sort) ? CodePlace::Sort : sources.begin()->first;
    workbench.revealCode(shown,
                         snippets::summarisePaste(job.java(shown), shown).value_or(snippets::PasteSummary()).line);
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

bool hasClassForJob(const QString &source)
{
    return !placesOf(source).empty();
}

bool isClassFor(const QString &source, CodePlace place)
{
    return std::ranges::count(placesOf(source), place) > 0;
}

bool takeClass(Workbench &workbench, const QString &source, std::optional<CodePlace> pastedAt)
{
    std::map<CodePlace, QString> sources;
    for (const CodePlace place : choosePlaces(workbench.window(), source, pastedAt))
        sources[place] = source;
    if (!sources.empty())
        takeClasses(workbench, sources);
    return hasClassForJob(source);
}

void openJavaFiles(Workbench &workbench, const QStringList &paths)
{
    std::map<CodePlace, QString> sources;
    QStringList problems;
    for (const QString &path : paths) {
        try {
            const QString source = readSource(path);
            const Location where{QFileInfo(path).fileName()};
            if (!hasClassForJob(source))
                throw Error(Error::Kind::BadInput,
                            Message("Editor", "No key class, comparator or partitioner was found in it."), where);
            for (const CodePlace place : choosePlaces(workbench.window(), source, std::nullopt)) {
                if (place == CodePlace::Sort && sources.contains(place) &&
                    hasKeyClass(sources[place]) != hasKeyClass(source))
                    sources[place] += u'\n' + source;
                else if (!sources.try_emplace(place, source).second)
                    throw Error(Error::Kind::BadInput,
                                Message("Editor", "Another file already gives %1.").arg(nameOf(place)), where);
            }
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
