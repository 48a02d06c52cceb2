#include "core/base/error.h"
#include "core/record/field_order.h"
#include "core/record/field_text.h"
#include "core/record/wire.h"

#include <QLocale>
#include <QTest>

#include <limits>
#include <random>

using namespace shufflescope;

namespace {

std::string payloadOf(FieldType type, const Scalar &value)
{
    std::string bytes;
    appendField(bytes, type, value);
    const char *in = bytes.data();
    return std::string(takeField(type, in));
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void printsDoublesAsJava_data()
    {
        QTest::addColumn<double>("number");
        const std::pair<double, const char *> cases[] = {
            {222.8, "222.8"}, {1e7, "1.0E7"}, {9999999, "9999999.0"}, {1e-4, "1.0E-4"},        {0.001, "0.001"},
            {2e23, "2.0E23"}, {-0.0, "-0.0"}, {5e-324, "4.9E-324"},   {-1.25e100, "-1.25E100"}};
        for (const auto &[number, text] : cases)
            QTest::newRow(text) << number;
    }

    void printsDoublesAsJava()
    {
        QFETCH(double, number);
        std::string text;
        appendJavaDouble(text, number);
        QCOMPARE(text.c_str(), QTest::currentDataTag());
    }

    void printsTheShortestDigitsOfADecimal()
    {
        std::mt19937_64 random;
        for (int round = 0; round < 50'000; ++round) {
            // Decimals of every length, and the doubles next to them, which need all their digits.
            const auto digits = static_cast<double>(random() % 10'000'000'000'000'000 >> random() % 53);
            const double decimal = digits / std::pow(10.0, static_cast<int>(random() % 12));
            for (const double number : {decimal, -decimal, std::nextafter(decimal, 0), std::nextafter(decimal, 1e9)}) {
                if (std::abs(number) < 1e-3 || std::abs(number) >= 1e7)
                    continue;
                const QByteArray shortest = QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
                std::string text;
                appendJavaDouble(text, number);
                QCOMPARE(QByteArray::fromStdString(text), shortest.contains('.') ? shortest : shortest + ".0");
            }
        }
    }

    void storesAStringInModifiedUtf8WhereverItDiffers()
    {
        for (const QString &odd : {QString(QChar(0)), QString("😀"), QString("é")}) {
            for (int length = 0; length < 20; ++length) {
                for (int place = 0; place <= length; ++place) {
                    const QString text = QString(length, 'a').insert(place, odd);
                    std::string fromUnits;
                    appendField(fromUnits, FieldType::String, QStringView(text));
                    QCOMPARE(payloadOf(FieldType::String, text.toStdString()), fromUnits.substr(2));
                }
            }
        }
    }

    void ordersZeroAndNaNAsDoubleCompare()
    {
        const auto compare = [](double a, double b) {
            return compareFields(FieldType::Double, payloadOf(FieldType::Double, a), payloadOf(FieldType::Double, b));
        };
        QCOMPARE(compare(-0.0, 0.0), -1);
        QCOMPARE(compare(-2.0, -1.0), -1);
        QCOMPARE(compare(-std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()), 1);
    }

    void comparesStringsByUtf16UnitsAndTextByBytes()
    {
        const auto compare = [](FieldType type, std::string_view a, std::string_view b) {
            return compareFields(type, payloadOf(type, a), payloadOf(type, b));
        };
        QCOMPARE(compare(FieldType::String, "a long opening 中", "a long opening 丰"), 0x4E2D - 0x4E30);
        QCOMPARE(compare(FieldType::String, "😀", "￥"), 0xD83D - 0xFFE5);
        QCOMPARE(compare(FieldType::Text, "😀", "￥"), 0xF0 - 0xEF);
        QCOMPARE(compare(FieldType::String, std::string_view("\0", 1), "a"), -'a');
        QCOMPARE(compare(FieldType::String, "中文😀", "中"), 3);
        QCOMPARE(compare(FieldType::Text, "中", "中文😀"), -7);
    }

    void textSurvivesBothEncodings()
    {
        const QString text = QChar(0xFEFF) + QString("a北😀") + QChar(0) + QString(300, 'x');
        for (const FieldType type : {FieldType::String, FieldType::Text}) {
            std::string bytes;
            appendField(bytes, type, QStringView(text));
            QCOMPARE(fieldTexts({{{"word", type}}}, bytes), QStringList{text});
        }
    }

    void printsWholeNumbersOfEveryLength()
    {
        const auto textOf = [](std::int64_t number) {
            std::string text;
            appendFieldText(text, FieldType::Long, payloadOf(FieldType::Long, number));
            return text;
        };
        // Every value of the lower four digits, of the upper four, and the neighbours of each power of ten.
        for (std::int64_t digits = 0; digits <= 10'000; ++digits) {
            for (const std::int64_t number : {digits, -digits, digits * 10'000, digits * 10'000 - 1, digits * 10'001})
                QCOMPARE(textOf(number), std::to_string(number));
        }
    }

    void loneSurrogateBecomesQuestionMark()
    {
        std::string bytes;
        appendUtf8(bytes, QString(QChar(0xD83D)) + "a" + QChar(0xDE00) + QChar(0xD83D));
        QCOMPARE(bytes.c_str(), "?a??");
    }

    void refusesStringThatJavaCannotStore()
    {
        QCOMPARE(payloadOf(FieldType::String, std::string(65535, 'x')).size(), 65535U);
        QVERIFY_THROWS_EXCEPTION(Error, payloadOf(FieldType::String, std::string(65536, 'x')));
    }

    void messageLeavesMarkersInArgumentsAlone()
    {
        QCOMPARE(Message("Test", "%1 and %2").arg(QString("%2")).arg(7).text(), "%2 and 7");
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
