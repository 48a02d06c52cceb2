#include "app/render/web/page_html.h"

#include "app/render/web/page_words.h"
#include "core/base/literals.h"
#include "core/base/message.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace shufflescope {
namespace {

QString webResource(const QString &name)
{
    QFile file(u":/web/"_s + name);
    return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The modules as one. So their top-level names must differ, and only main.js may run code as it is loaded.
QString joinedScript()
{
    static const QRegularExpression linkage(uR"(^import [^;]*;\n|^export )"_s, QRegularExpression::MultilineOption);
    QStringList names = QDir(u":/web"_s).entryList({u"*.js"_s});
    names.move(names.indexOf(u"main.js"), names.size() - 1);
    QString script;
    for (const QString &name : names)
        script += webResource(name).remove(linkage);
    return script;
}

QString policySourceOf(const QString &inlineText)
{
    const QByteArray hash = QCryptographicHash::hash(inlineText.toUtf8(), QCryptographicHash::Sha256);
    return u"'sha256-%1'"_s.arg(QString::fromLatin1(hash.toBase64()));
}

QString dataBlock(const QString &id, const QByteArray &packed)
{
    return u"<script type=\"text/plain\" id=\"%1\">%2</script>\n"_s.arg(id, QString::fromLatin1(packed));
}

/// What stays on the screen where the script does not run, as in the preview of a chat app.
QString adviceWithoutScript()
{
    const Message advice =
        Message("WebPage", "If nothing appears, open this file in a web browser from 2023 or later.");
    QString html;
    for (const auto &version : inEachLanguage([&] { return advice.text(); }))
        html += u"<p>%1</p>"_s.arg(version.toString().toHtmlEscaped());
    return html;
}

} // namespace

QByteArray packedJson(const QJsonObject &json)
{
    // Before the zlib stream, qCompress puts the length.
    constexpr qsizetype lengthBytes = 4;
    return qCompress(QJsonDocument(json).toJson(QJsonDocument::Compact)).sliced(lengthBytes).toBase64();
}

QByteArray pageHtml(const QString &title, const QByteArray &packedPage, const QByteArrayList &packedRuns)
{
    const QString style = webResource(u"page.css"_s);
    const QString script = joinedScript();
    QString data = dataBlock(u"page-data"_s, packedPage);
    for (qsizetype run = 0; run < packedRuns.size(); ++run)
        data += dataBlock(u"run-data-%1"_s.arg(run), packedRuns[run]);
    // One call fills all the markers, so that none in the title is taken for one.
    return webResource(u"page.html"_s)
        .arg(policySourceOf(script), policySourceOf(style), title.toHtmlEscaped(), style, adviceWithoutScript(), data,
             script)
        .toUtf8();
}

} // namespace shufflescope
