#include "core/input/plain_numbers.h"

#include <QTest>

#include <cstring>
#include <random>

using namespace shufflescope;

namespace {

/// Mostly numbers, of up to 22 digits, and some that are broken.
std::string anySpelling(std::mt19937 &random)
{
    const auto oneOf = [&](std::initializer_list<const char *> texts) {
        return texts.begin()[random() % texts.size()];
    };
    const auto digits = [&] {
        std::string text(random() % 12, '0');
        for (char &digit : text)
            digit = static_cast<char>('0' + random() % 10);
        return text;
    };
    std::string text = oneOf({"", "", "", "-", "-", "+", "--", "-0", "inf"});
    text += digits();
    text += oneOf({"", ".", "."});
    text += digits();
    return text + oneOf({"", "", "", "\t1", ",", ".", "e", "e-3", "E5", "x", "\xE5"});
}

template <typename Number> bool readsAsTheLibrary(const std::string &text, const auto &take)
{
    const char *end = text.data() + text.size();
    Number expected{};
    const auto read = std::from_chars(text.data(), end, expected);
    const bool isNumber = read.ec == std::errc() && read.ptr[-1] >= '0' && read.ptr[-1] <= '9';
    Number value{};
    const char *stop = take(text.data(), end, value);
    return isNumber ? stop == read.ptr && std::memcmp(&value, &expected, sizeof value) == 0 : stop == nullptr;
}

} // namespace

class PlainNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void giveTheBitsThatFromCharsGives()
    {
        std::mt19937 random;
        for (int count = 0; count < 100'000; ++count) {
            const std::string text = anySpelling(random);
            QVERIFY2(readsAsTheLibrary<std::int32_t>(text, takeWhole<std::int32_t>), text.c_str());
            QVERIFY2(readsAsTheLibrary<std::int64_t>(text, takeWhole<std::int64_t>), text.c_str());
            QVERIFY2(readsAsTheLibrary<float>(text, takeFraction<float>), text.c_str());
            QVERIFY2(readsAsTheLibrary<double>(text, takeFraction<double>), text.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(PlainNumbersTest)
#include "plain_numbers_test.moc"
