#include "core/base/error.h"
#include "tests/app/support/language_scope.h"
#include "tests/core/support/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QSet<QString> markersOf(const QString &text)
{
    static const QRegularExpression marker("%[1-9]");
    QSet<QString> markers;
    for (const QRegularExpressionMatch &match : marker.globalMatch(text))
        markers += match.captured();
    return markers;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    /// Extracts the texts anew, so that one which never reached the .ts files is caught too.
    void initTestCase()
    {
        for (const QFileInfo &file : QDir(sourcePath("i18n")).entryInfoList({"*.ts"}))
            writeFile(m_updated.filePath(file.fileName()), readFile(file.filePath()));
        QCOMPARE(QProcess::execute(SHUFFLESCOPE_CMAKE, {"-DLUPDATE=" SHUFFLESCOPE_LUPDATE, "-DI18N=" + m_updated.path(),
                                                        "-P", sourcePath("cmake/update_translations.cmake")}),
                 0);
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString language : {"zh_CN", "zh_TW"})
            QTest::newRow(qPrintable(language)) << m_updated.filePath("shufflescope_" + language + ".ts");
    }

    void everyTextIsTranslated()
    {
        QFETCH(QString, path);
        QXmlStreamReader xml(readFile(path));
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("Unfinished: " + source));
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && markersOf(translation) == markersOf(source), qPrintable(source));
            }
        }
        QVERIFY(!xml.hasError() && !source.isEmpty());
    }

    void storedMessageFollowsTheLanguage()
    {
        const Message stored = nameOf(CodePlace::Partition);
        for (const auto &[language, text] :
             {std::pair(Language::SimplifiedChinese, "分区器"), std::pair(Language::TraditionalChinese, "分區器")}) {
            const LanguageScope scope(language);
            QCOMPARE(stored.text(), text);
            QCOMPARE(currentLanguage(), language);
        }
        QCOMPARE(stored.text(), "the partitioner");
    }

private:
    QTemporaryDir m_updated;
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
