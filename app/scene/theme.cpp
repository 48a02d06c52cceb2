#include "app/scene/theme.h"

#include "app/language/language.h"
#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

#include <array>
#include <mutex>

namespace shufflescope {
namespace {

/// Eight hues, no two of one family. The first four are Okabe and Ito's, which colour-blind readers can tell apart.
/// They are deepened so that labels read on the light theme, and lightened for the dark one.
constexpr std::array<QRgb, 8> lightPartitions = {0x0072B2, 0xB85C00, 0x007F5C, 0xA8457F,
                                                 0xE6B800, 0x3D4654, 0xD7191C, 0x8CC63F};
constexpr std::array<QRgb, 8> darkPartitions = {0x4FA8E8, 0xF0A030, 0x35C79A, 0xE08FBD,
                                                0xF0E442, 0xC3CAD6, 0xF0504A, 0x6B9B1E};

#ifdef Q_OS_WIN
/// Windows has no Noto, so the package brings it.
void addBundledFonts()
{
    for (const QFileInfo &file : QDir(QCoreApplication::applicationDirPath() + u"/fonts"_s).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}
#endif

QFont fontOf(QStringList families, int pixels, bool bold)
{
#ifdef Q_OS_WIN
    static std::once_flag once;
    std::call_once(once, addBundledFonts);
#endif
    if (currentLanguage() == Language::TraditionalChinese)
        families.replaceInStrings(u" SC"_s, u" TC"_s).replaceInStrings(u"YaHei"_s, u"JhengHei"_s);
    // The Chinese faces set apostrophes and quotation marks a whole character wide; this one is otherwise the same.
    else if (currentLanguage() == Language::English)
        families.replaceInStrings(u" CJK SC"_s, u" CJK JP"_s).replaceInStrings(u"Microsoft YaHei"_s, u"Segoe"_s);
    QFont font(families);
    font.setPixelSize(pixels);
    font.setBold(bold);
    // Unhinted text has the same width at every zoom, so one layout serves the screen and every export.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace

Theme Theme::light()
{
    return {.isDark = false,
            .backdrop = QRgb(0xF3F4F8),
            .surface = QRgb(0xFFFFFF),
            .inset = QRgb(0xF6F7FA),
            .border = QRgb(0xD5DAE3),
            .text = QRgb(0x1B2230),
            .mutedText = QRgb(0x586376),
            .accent = QRgb(0x5A3FD1),
            .accentWash = QRgb(0xECE8FC),
            .onAccent = QRgb(0xFFFFFF),
            .danger = QRgb(0xB3261E),
            .dangerWash = QRgb(0xFCE9E7),
            .success = QRgb(0x1B7A43),
            .metadata = QRgb(0x98A2B3),
            .highlight = QRgb(0xFFC81F)};
}

Theme Theme::dark()
{
    return {.isDark = true,
            .backdrop = QRgb(0x12151C),
            .surface = QRgb(0x1C212B),
            .inset = QRgb(0x242A36),
            .border = QRgb(0x3A4252),
            .text = QRgb(0xE9ECF2),
            .mutedText = QRgb(0xA3ADBF),
            .accent = QRgb(0xB1A0FF),
            .accentWash = QRgb(0x2F2A52),
            .onAccent = QRgb(0x17122E),
            .danger = QRgb(0xFF8F86),
            .dangerWash = QRgb(0x472523),
            .success = QRgb(0x6FD79B),
            .metadata = QRgb(0x6B7689),
            .highlight = QRgb(0xFFD84D)};
}

QColor Theme::partition(int number) const
{
    const auto &palette = isDark ? darkPartitions : lightPartitions;
    return palette.at(static_cast<size_t>(number) % palette.size());
}

QColor Theme::partitionWash(int number) const
{
    const QColor full = partition(number);
    const float share = isDark ? 0.2F : 0.14F;
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(surface.redF(), full.redF()), mix(surface.greenF(), full.greenF()),
                            mix(surface.blueF(), full.blueF()));
}

QColor Theme::onPartition(int number) const
{
    return qGray(partition(number).rgb()) > 130 ? light().text : light().surface;
}

QFont textFont(int pixels, bool bold)
{
    return fontOf({u"Noto Sans CJK SC"_s, u"Microsoft YaHei UI"_s, u"PingFang SC"_s}, pixels, bold);
}

QFont codeFont(int pixels, bool bold)
{
    QFont font = fontOf({u"Noto Sans Mono CJK SC"_s, u"Consolas"_s, u"Menlo"_s}, pixels, bold);
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace shufflescope
