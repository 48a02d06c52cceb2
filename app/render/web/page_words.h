#pragma once

#include <QJsonObject>

#include <functional>

namespace shufflescope {

/// A text as the script takes it: once for each language.
QJsonArray inEachLanguage(const std::function<QString()> &text);

/// The texts of the page's own controls, by the names that resources/web has for them.
QJsonObject pageWords();

} // namespace shufflescope
