#include "app/window/session/preferences.h"

#include "app/window/session/settings.h"
#include "core/base/literals.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::array zoomPercents = {80, 90, 100, 110, 125, 150, 175, 200};

/// Read once, before the window's own palette replaces the system's.
bool systemIsDark()
{
    static const bool dark = QGuiApplication::palette().window().color().lightness() <
                             QGuiApplication::palette().windowText().color().lightness();
    return dark;
}

} // namespace

Preferences::Preferences(QObject *parent) : QObject(parent), m_systemIsDark(systemIsDark())
{
    const QSettings settings;
    m_scheme = static_cast<Scheme>(std::clamp(settings.value(u"scheme"_s).toInt(), 0, static_cast<int>(Scheme::Dark)));
    m_zoomPercent = std::clamp(settings.value(u"zoom"_s, 100).toInt(), zoomPercents.front(), zoomPercents.back());
    m_motion = settings.value(u"motion"_s, true).toBool();
    m_jobMap = settings.value(u"jobMap"_s, true).toBool();
    installLanguage(languageWithCode(settings.value(u"language"_s).toString()).value_or(systemLanguage()));
}

Theme Preferences::theme() const
{
    const bool dark = m_scheme == Scheme::System ? m_systemIsDark : m_scheme == Scheme::Dark;
    return dark ? Theme::dark() : Theme::light();
}

void Preferences::setScheme(Scheme scheme)
{
    if (std::exchange(m_scheme, scheme) == scheme)
        return;
    keepSetting(u"scheme"_s, static_cast<int>(scheme));
    emit themeChanged();
}

void Preferences::zoomIn()
{
    setZoomPercent(*std::upper_bound(zoomPercents.begin(), zoomPercents.end() - 1, zoomPercent()));
}

void Preferences::zoomOut()
{
    setZoomPercent(*(std::lower_bound(zoomPercents.begin() + 1, zoomPercents.end(), zoomPercent()) - 1));
}

void Preferences::resetZoom()
{
    setZoomPercent(100);
}

void Preferences::setZoomPercent(int percent)
{
    if (std::exchange(isPresenting() ? m_presentingZoomPercent : m_zoomPercent, percent) == percent)
        return;
    if (!isPresenting())
        keepSetting(u"zoom"_s, percent);
    emit zoomChanged();
}

void Preferences::setPresentingScale(std::optional<double> scale)
{
    const std::optional<double> before = std::exchange(m_presentingScale, scale);
    if (before == scale)
        return;
    if (!before)
        m_presentingZoomPercent = 100;
    emit zoomChanged();
    if (before.has_value() != isPresenting())
        emit presentingChanged();
}

void Preferences::setMotion(bool on)
{
    if (std::exchange(m_motion, on) == on)
        return;
    keepSetting(u"motion"_s, on);
    emit motionChanged();
}

void Preferences::setJobMapShown(bool shown)
{
    if (std::exchange(isPresenting() ? m_presentingJobMap : m_jobMap, shown) == shown)
        return;
    if (!isPresenting())
        keepSetting(u"jobMap"_s, shown);
    emit jobMapChanged();
}

void Preferences::setLanguage(Language language)
{
    keepSetting(u"language"_s, codeOf(language));
    if (language == currentLanguage())
        return;
    installLanguage(language);
    emit languageChanged();
}

} // namespace shufflescope
