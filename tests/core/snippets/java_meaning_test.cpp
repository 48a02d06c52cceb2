#include "tests/core/support/files.h"
#include "tests/core/support/java_runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

/// Compares with what javac and the JVM did, as recorded/record.py wrote it down.
class JavaMeaningTest : public QObject {
    Q_OBJECT

private slots:
    void doesWhatJavaDid_data()
    {
        QTest::addColumn<QJsonArray>("recorded");
        int line = 0;
        for (const QByteArray &text :
             readFile(sourcePath("tests/core/snippets/recorded/recorded.jsonl")).trimmed().split('\n'))
            QTest::addRow("line %d", ++line) << QJsonDocument::fromJson(text).array();
        QVERIFY(line > 1000);
    }

    void doesWhatJavaDid()
    {
        QFETCH(QJsonArray, recorded);
        const QString code = recorded[0].toString();
        const JavaOutcome outcome = runJava(pairJob(CodePlace::Reduce, code), CodePlace::Reduce);
        const bool isRejected = outcome.error && outcome.error->kind == Error::Kind::BadJob;
        const QString result = outcome.output + (outcome.error ? outcome.error->javaException : QString());
        const QString report = QString("%1\nJava: %2\nhere: %3 %4")
                                   .arg(code, recorded[1].toString("rejected"), result, outcome.errorText());
        QVERIFY2(isRejected == recorded[1].isNull(), qUtf8Printable(report));
        QVERIFY2(result == recorded[1].toString(), qUtf8Printable(report));
    }
};

QTEST_GUILESS_MAIN(JavaMeaningTest)
#include "java_meaning_test.moc"
