#pragma once

#include <QString>

#include <array>
#include <optional>

namespace shufflescope {

enum class Language { English, SimplifiedChinese, TraditionalChinese };
inline constexpr std::array allLanguages = {Language::English, Language::SimplifiedChinese,
                                            Language::TraditionalChinese};

/// "en", "zh_CN" or "zh_TW".
QString codeOf(Language language);
std::optional<Language> languageWithCode(QStringView code);
/// Its name in that language itself.
QString nameOf(Language language);

/// The nearest to the user's system settings.
Language systemLanguage();
Language currentLanguage();
/// Switches the whole process, Qt's own texts too. Widgets then get a LanguageChange event.
void installLanguage(Language language);

} // namespace shufflescope
